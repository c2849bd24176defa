"""Corrected files, restored manifests, full disks and replaced files."""

import errno
import json
import os
import stat

import pytest

from corpus.files import replacing
from tests.made_up_texts import RULES, english, write


def sugar(home, lang):
    return home.open().edition("2020-03-03").text("801.2a")[lang]["text"]


def originals(home):
    return sorted(path.name for path in home.path.glob("originals/*/*"))


@pytest.mark.parametrize("word", ["влево", "прочь"], ids=["sorts first", "sorts last"])
def test_a_corrected_translation_is_used_and_the_first_can_be_brought_back(own_home, corpus, tmp_path, word):
    text = (corpus / "russian.txt").read_text(encoding="utf-8").replace("налево", word)
    corrected = write(tmp_path / "russian.txt", text)
    assert "corrects it in 801.2a" in own_home.import_paths([corrected])["notes"][-1]
    assert word in sugar(own_home, "ru")
    assert own_home.import_paths([corpus, corrected])["imported"] == []
    assert len(own_home.import_paths([corpus / "russian.txt"])["imported"]) == 1
    assert "налево" in sugar(own_home, "ru")


def test_a_corrected_edition_is_used_though_it_is_shorter(own_home, tmp_path):
    own_home.import_paths([write(tmp_path / "first.txt", english(rules=RULES.replace("goes left", "is out")))])
    assert sugar(own_home, "en") == "Sugar is out."


def test_an_older_manifest_gets_back_the_files_that_it_does_not_list(own_home):
    before, path = originals(own_home), own_home.path / "manifest.json"
    older = json.loads(path.read_bytes())
    path.write_text(json.dumps(older | {"sources": older["sources"][:1], "build": "gone"}))
    assert sorted(source["name"] for source in own_home.sources()) == originals(own_home) == before


def test_remove_needs_no_room(own_home, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as disk:
        for step in ("pathlib.Path.write_bytes", "kb.home.write_manifest"):
            disk.setattr(step, full)
        assert own_home.remove("later.txt")["edition"] == "2021-05-05"
        assert own_home.remove("russian.txt")["kind"] == "translation"
        assert len(own_home.sources()) == 2
    assert originals(own_home) == ["cards.json.gz", "first.txt"]
    assert (own_home.open().editions, own_home.open().health()["problems"]) == (("2020-03-03",), [])
    assert len(list((own_home.path / "originals").iterdir())) == 2


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_its_link(tmp_path, mode):
    target, link = write(tmp_path / "graph.ttl", "old"), tmp_path / "latest.ttl"
    target.chmod(mode)
    link.symlink_to(target)
    with replacing(link) as file:
        file.write(b"new")
        assert stat.S_IMODE(os.fstat(file.fileno()).st_mode) == 0o600
    assert (link.is_symlink(), target.read_text(), stat.S_IMODE(target.stat().st_mode)) == (True, "new", mode)
    assert len(list(tmp_path.iterdir())) == 2
