import pytest

from kb.home import Home
from kb.search import glossary
from tests.made_up_texts import RUSSIAN, english, later_english, write
from tests.real_texts import made_up_home

OLD, NEW = "2020-03-03", "2021-05-05"
ENTRIES = """
Глоссарий

Чашка (Cup)
То, во что наливают чай.

Захват
Как далеко гость передаёт.

Самовар
Большой чайник.
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("glossary")
    write(folder / "in" / "first.txt", english())
    write(folder / "in" / "later.txt", later_english().replace("What holds tea.", "What holds coffee."))
    write(folder / "in" / "russian.txt", RUSSIAN + ENTRIES)
    home = Home(folder / "home", borrow_from=[made_up_home().path])
    home.import_paths([folder / "in"])
    return home.open()


@pytest.mark.parametrize(
    ("typed", "term", "definition"),
    [
        ("cup", "Cup, Mug", "То, во что наливают чай."),
        ("чашка", "Cup, Mug", "То, во что наливают чай."),
        ("reach", "Reach", "Как далеко гость передаёт."),
        ("самовар", "Самовар", "Большой чайник."),
    ],
)
def test_a_translated_entry_is_found_by_either_name(library, typed, term, definition):
    page = glossary(library, OLD, typed, "ru")
    assert (page["term"], page["definition"], page["text"]["ru"]["source"]) == (term, definition, "translation")


def test_an_entry_whose_english_has_changed_is_marked_and_not_the_definition(library):
    page = glossary(library, NEW, "чашка", "ru")
    assert (page["text"]["ru"], page["definition"]) == (None, page["text"]["en"]["text"])
    assert page["translation"] == {
        "term": "Чашка (Cup)",
        "text": "То, во что наливают чай.",
        "edition": OLD,
        "status": "outdated",
    }
    assert glossary(library, NEW, "reach", "ru")["translation"]["status"] == "current"
