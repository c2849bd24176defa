from kb.library.files import BuildFiles


def test_what_is_made_later_is_made_once_unless_it_is_damaged(tmp_path):
    assert [BuildFiles(tmp_path, {}).kept("index", lambda each=each: each) for each in (b"one", b"two")] == [b"one"] * 2
    (stored,) = tmp_path.rglob("index")
    stored.write_bytes(stored.read_bytes()[:-1])
    assert BuildFiles(tmp_path, {}).kept("index", lambda: b"three") == b"three"


def test_a_folder_that_cannot_be_written_still_gives_it(tmp_path):
    assert BuildFiles(tmp_path / "gone", {}).kept("index", lambda: b"one") == b"one"
