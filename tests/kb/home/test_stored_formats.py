"""What users have stored opens whole in every later release.

`format_1/` is a data folder of made-up texts as release 0.1.0 wrote it, without its builds. Never edit or regenerate
it: a new format gets a folder and a test of its own beside this one.
"""

import json
import shutil
from pathlib import Path

import pytest

from corpus.errors import StorageError
from kb.checker import reviews
from kb.home import Home, manifest
from tests.real_texts import made_up_home

FORMAT_1 = Path(__file__).with_name("format_1")


@pytest.fixture
def stored(tmp_path):
    return Home(shutil.copytree(FORMAT_1, tmp_path / "home"), borrow_from=[made_up_home().path])


def kept(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_a_folder_of_format_1_opens_whole(stored):
    library = stored.open()
    assert (library.editions, library.health()["problems"]) == (("2020-03-03",), [])
    text = library.edition().text("801.2a")
    assert (text["en"]["text"], text["ru"]["text"]) == ("Sugar goes left.", "Сахар идёт налево.")
    assert library.cards.find("Медный Чайник").card.name == "Copper Kettle"
    # Only the accepted wording in reviews.tsv puts this rule there.
    assert library.edition().locate("801.4") == ("801.3", True)
    listed = json.loads((FORMAT_1 / "manifest.json").read_bytes())["sources"]
    assert [{key: source[key] for key in listed[0]} for source in stored.sources()] == listed
    assert kept(stored.path / "originals") == kept(FORMAT_1 / "originals")


def test_each_format_that_is_written_has_a_folder_here():
    assert (manifest.FORMAT, reviews.FORMAT) == (1, 1)


@pytest.mark.parametrize(
    ("name", "now", "later"), [("manifest.json", '"format": 1', '"format": 2'), ("reviews.tsv", "format 1", "format 2")]
)
def test_a_newer_format_is_refused_and_left_untouched(stored, corpus, name, now, later):
    path = stored.path / name
    path.write_text(path.read_text(encoding="utf-8").replace(now, later), encoding="utf-8")
    before = kept(stored.path)
    for job in (stored.open, lambda: stored.import_paths([corpus]), lambda: stored.remove("tea-rules.txt")):
        with pytest.raises(StorageError, match=r"newer rulechain \(format 2\): upgrade"):
            job()
        assert kept(stored.path) == before


def test_a_wrong_checksum_in_the_manifest_loses_no_original(stored):
    path = stored.path / "manifest.json"
    checksum = json.loads(path.read_bytes())["sources"][0]["sha256"]
    path.write_bytes(path.read_bytes().replace(checksum.encode(), b"0" * 64))
    assert "is damaged or missing" in stored.open().health()["problems"][0]
    assert kept(stored.path / "originals") == kept(FORMAT_1 / "originals")
