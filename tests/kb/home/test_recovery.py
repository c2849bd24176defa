"""Kills, full disks, damaged files and new releases."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kb.home
from corpus.errors import StorageError
from kb.editions.diff import lineages_of
from kb.home import LiveLibrary, program
from tests.made_up_texts import english, write

EDITIONS = ("2020-03-03", "2021-05-05")
DIES_AT = """
import os, sys
from kb.home import Home
Home(sys.argv[1]).import_paths([sys.argv[2]], lambda doing: doing.startswith(sys.argv[3]) and os._exit(9))
"""


def builds(home):
    return list((home.path / "builds").iterdir())


def test_a_kill_in_mid_import_leaves_the_old_state(own_home, tmp_path):
    third = write(tmp_path / "third.txt", english("June 6, 2022"))
    command = [sys.executable, "-c", DIES_AT, own_home.path, third, "Linking predicates"]
    assert subprocess.run(command, cwd=program.ROOT, check=False).returncode == 9
    assert len(builds(own_home)) == 2
    work = []
    assert (own_home.open(work.append).editions, work, len(builds(own_home))) == (EDITIONS, [], 1)
    assert not list(own_home.path.rglob("third.txt"))


@pytest.mark.parametrize("step", ["shutil.copyfileobj", "kb.home.deriving.write_links", "kb.home.write_manifest"])
def test_a_full_disk_leaves_the_old_state(own_home, tmp_path, monkeypatch, step):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = builds(own_home)
    monkeypatch.setattr(step, full)
    with pytest.raises(StorageError, match="No space left"):
        own_home.import_paths([write(tmp_path / "third.txt", english("June 6, 2022"))])
    assert (own_home.open().editions, len(own_home.sources()), builds(own_home)) == (EDITIONS, 4, before)


@pytest.mark.parametrize("pattern", ["build.json", "english/*/model.json", "cards/*", "translations/*/*.gz"])
def test_a_damaged_build_is_made_again(own_home, pattern):
    [damaged] = builds(own_home)
    for path in damaged.glob(pattern):
        path.write_bytes(b"x" * path.stat().st_size)
    library = own_home.open()
    assert library.folder != damaged
    assert library.files.is_whole(thorough=True)
    assert library.cards.find("Copper Kettle").card
    assert library.edition().rules["801.2a"]["text"] == "Sugar goes left."


def test_damage_that_shows_only_on_reading_is_repaired_in_use(own_home):
    library = own_home.open()
    path = library.folder / "english" / EDITIONS[1] / "model.json"
    status = path.stat()
    path.write_bytes(path.read_bytes().replace(b"goes left", b"goes west"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert library.edition().rules["801.2a"]["text"] == "Sugar goes left."


def reword(path):
    path.write_bytes(path.read_bytes().replace(b"Artifact", b"Creature"))


def rot(path):
    """Damage that leaves the file's size and time as they were."""
    status = path.stat()
    path.write_bytes(bytes(status.st_size))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize("damage", [reword, rot, lambda path: path.write_bytes(b""), Path.unlink], ids=range(4))
def test_a_card_database_that_is_damaged_while_open_is_repaired(own_home, damage):
    live = LiveLibrary(own_home)
    library = live.current()
    assert len(library.cards) == 1
    damage(library.folder / "cards" / "cards.sqlite")
    assert library.cards.find("Copper Kettle").card.faces[0].type_line == "Artifact"
    assert live.current().folder != library.folder
    assert live.current().files.is_whole(thorough=True)


def test_lineage_that_is_deleted_while_open_is_repaired(own_home):
    library = own_home.open()
    lineages_of(library)
    shutil.rmtree(library.folder / "editions")
    assert lineages_of(library).follow("801.3", *EDITIONS) == "801.4"


def test_a_lost_manifest_is_written_again_from_the_originals(own_home):
    before = {(source["id"], source["name"]) for source in own_home.sources()}
    (own_home.path / "manifest.json").write_text("{")
    assert {(source["id"], source["name"]) for source in own_home.sources()} == before
    assert (own_home.path / "manifest.json.damaged").read_text() == "{"


def test_a_damaged_original_is_reported_and_mended_by_importing_it_again(own_home, corpus):
    next(own_home.path.rglob("later.txt")).write_text("gone")
    (own_home.path / "manifest.json").unlink()
    health = own_home.open().health()
    assert health["editions"] == [EDITIONS[0]]
    assert "later.txt is damaged" in health["problems"][0]
    own_home.import_paths([corpus])
    assert (own_home.open().editions, own_home.open().notes) == (EDITIONS, [])


def test_a_folder_of_a_newer_release_is_left_untouched(own_home):
    manifest = own_home.path / "manifest.json"
    newer = json.dumps({"format": 2})
    manifest.write_text(newer)
    with pytest.raises(StorageError, match="newer rulechain"):
        own_home.open()
    assert (manifest.read_text(), len(list(own_home.path.glob("originals/*/*")))) == (newer, 4)


def test_a_new_release_rebuilds_only_the_parts_whose_code_changed(own_home, monkeypatch):
    def changed_cards(*names):
        return "new" if names == program.CARDS else program.code_fingerprint(*names)

    monkeypatch.setattr(kb.home, "program_fingerprint", lambda: "next release")
    monkeypatch.setattr("kb.home.parts.code_fingerprint", changed_cards)
    work = []
    assert own_home.open(work.append).editions == EDITIONS
    assert work == ["Indexing the cards"]


def test_a_data_folder_that_is_a_file_is_named(tmp_path):
    with pytest.raises(StorageError, match="taken"):
        kb.home.Home(write(tmp_path / "taken", "text")).open()
