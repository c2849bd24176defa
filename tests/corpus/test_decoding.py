import pytest

from corpus.decoding import decode
from corpus.errors import SourceError
from corpus.lines import tidy_lines
from tests.made_up_texts import english
from tests.real_texts import edition_paths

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


@pytest.mark.parametrize("sign", ["\uf0b7", "臣缄窘滇"])
def test_utf_8_with_a_rare_sign_stays_utf_8(sign):
    assert decode((text := f"{english()}{sign} Tea\n").encode()) == text


def test_every_real_edition_is_read_exactly():
    for edition, path in edition_paths().items():
        data = path.read_bytes()
        text = decode(data)
        saved_as = ("utf-8", "utf-8-sig", "cp1252") if b"\0" not in data else ("utf-16-le", "utf-16-be")
        copies = [(mark + text).encode(encoding, "replace") for encoding in saved_as for mark in ("", "\ufeff")]
        assert data in copies, edition
        assert "â€" not in text, edition


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028", "\x85"])
def test_every_line_end_ends_a_line(end):
    assert tidy_lines(f"один{end}two{end}{end}three") == ["один", "two", "", "three"]


def test_broken_bytes_are_refused_by_name():
    with pytest.raises(SourceError, match=r"list\.txt is damaged"):
        decode(RUSSIAN.encode() + b"\xff" + RUSSIAN.encode(), "list.txt")


def test_odd_spaces_and_invisible_marks_are_tidied():
    assert tidy_lines("\u00a0 a\u00a0\tb\u00adc \n\u00a0") == ["a bc", ""]
