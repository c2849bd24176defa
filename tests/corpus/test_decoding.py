import codecs

import pytest

from corpus.decoding import decode, tidy_lines
from corpus.errors import SourceError

WESTERN = "1 Lim-Dûl’s “Vault” — café\n2 Æther Œuvre\n"
RUSSIAN = "4 Удар Молнии\n20 Гора\n«Ещё» — Llanowar Elves\n"


@pytest.mark.parametrize("text", [WESTERN, RUSSIAN, "Лес\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_unicode_is_read_with_or_without_a_mark(text, encoding, mark):
    assert decode((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (WESTERN, "cp1252"),
        ("Wait.”—“No.”\n", "cp1252"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN.upper(), "cp1251"),
        ("4 Шок\n", "cp1251"),
        ("4 Llanowar Elves\n20 Лес\n", "cp1251"),
        ("Гость передаёт только в пределах досягаемости.\n", "koi8-r"),
        ("Гость передаёт только в пределах досягаемости.\n", "cp866"),
        (RUSSIAN, "utf-32"),
    ],
)
def test_a_code_page_is_told_from_the_content(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028", "\x85"])
def test_every_line_end_becomes_a_line_feed(end):
    assert decode(f"один{end}two{end}{end}three".encode()) == "один\ntwo\n\nthree"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (RUSSIAN.encode()[:20], "cut short"),
        (codecs.BOM_UTF16_LE + b"a\x00b", "cut short"),
        (RUSSIAN.encode() + b"\xff" + RUSSIAN.encode(), "damaged"),
        (bytes(range(128)) * 4, "isn't text"),
    ],
    ids=["utf-8 cut", "utf-16 cut", "broken spot", "binary"],
)
def test_broken_bytes_are_refused_by_name(data, cause):
    with pytest.raises(SourceError, match=rf"list\.txt .*{cause}"):
        decode(data, "list.txt")


def test_odd_spaces_and_invisible_marks_are_tidied():
    assert tidy_lines("\u00a0 a\u00a0\tb\u00adc \n\u00a0") == ["a bc", ""]
