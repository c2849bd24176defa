import errno
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from corpus.errors import StorageError
from kb.library.later import Later
from ontology.messages import say

STORING = say("progress-store")


def writing(text):
    return lambda folder: (folder / "data").write_text(text)


def text_in(later, text):
    return (later.folder("store", writing(text), STORING) / "data").read_text()


def test_data_is_made_once_unless_it_is_damaged(tmp_path):
    work = []
    made = [Later(tmp_path, work.append).data("index", make, STORING) for make in (lambda: b"one", lambda: b"two")]
    assert (made, work) == ([b"one", b"one"], [STORING.in_("en")])
    (tmp_path / "later" / "index").write_bytes(b"0000one")
    assert Later(tmp_path).data("index", lambda: b"three") == b"three"


def test_a_folder_is_made_once_unless_it_is_damaged(tmp_path):
    assert [text_in(Later(tmp_path), text) for text in ("one", "two")] == ["one", "one"]
    next(tmp_path.rglob("data")).write_text("o")
    assert text_in(Later(tmp_path), "three") == "three"


def test_what_a_killed_process_left_half_made_is_not_used(tmp_path):
    text_in(Later(tmp_path), "one")
    next(tmp_path.rglob("build.json")).unlink()
    assert text_in(Later(tmp_path), "two") == "two"


@pytest.mark.parametrize("kind", ["data", "folder"])
def test_of_several_that_need_it_at_once_only_one_makes_it(tmp_path, kind):
    work = []

    def make(*_):
        time.sleep(0.05)
        return b"one"

    with ThreadPoolExecutor(4) as pool:
        made = set(pool.map(lambda _: getattr(Later(tmp_path, work.append), kind)("it", make, STORING), range(4)))
    assert (len(made), work) == (1, [STORING.in_("en")])


def test_a_build_that_cannot_be_written_still_gives_both(tmp_path):
    later = Later(tmp_path / "gone")
    assert later.data("index", lambda: b"one") == b"one"
    temporary = later.folder("store", writing("one"), STORING)
    assert text_in(later, "two") == "one"
    del later
    assert not temporary.exists()


def test_a_full_disk_is_named_and_leaves_nothing_behind(tmp_path):
    def full(folder):
        (folder / "data").write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(StorageError, match="No space left"):
        Later(tmp_path).folder("store", full, STORING)
    assert list(tmp_path.rglob("data")) == []
