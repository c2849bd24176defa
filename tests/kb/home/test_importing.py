import io
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from corpus.errors import BadInputError, NotFoundError, SourceError
from kb.home import Home, LiveLibrary
from kb.search import search
from tests.made_up_texts import RULES, RUSSIAN, card_file, english, later_english, write
from tests.real_texts import made_up_home


def graph_of(home):
    output = io.BytesIO()
    home.open().export(output, "nquads")
    return set(output.getvalue().splitlines())


def files_of(home):
    return {path.relative_to(home.path) for path in home.path.rglob("*") if path.name != "lock"}


def test_an_empty_home_opens_with_the_digest(home):
    library = home.open()
    assert (library.editions, library.has_rules, home.sources(), len(library.cards)) == (("2026-08-07",), False, [], 0)
    citation = library.edition().cite("809.3c")
    assert (citation.number, citation.verified, citation.text["en"]["source"]) == ("809.3c", True, "digest")


def test_files_are_recognised_by_content_and_strangers_in_a_folder_passed_over(home, tmp_path):
    folder = tmp_path / "in"
    write(folder / "cards.json", english().encode("utf-16"))
    write(folder / "deep" / "MagicCompRules.txt", RUSSIAN.encode("cp1251"))
    write(folder / "notes.txt", card_file())
    write(folder / "README.md", "# My rules\n")
    write(folder / ".git" / "index", b"\0\1")
    (folder / "deep" / "loop").symlink_to(folder)
    report = home.import_paths([folder])
    kinds = {source["name"]: source["kind"] for source in report["imported"]}
    assert kinds == {"cards.json": "edition", "MagicCompRules.txt": "translation", "notes.txt": "cards"}
    [passed_over] = report["passed_over"]
    assert "README.md is of no known kind" in passed_over
    assert home.open().edition().text("801.2a")["ru"]["text"] == "Сахар идёт налево."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        ("Dear diary,", "is of no known kind"),
        (bytes(range(256)), "isn't text"),
        (b"%PDF-1.7", "is a PDF"),
        ("<!DOCTYPE html><p>404", "is a web page"),
        (english("June 6, 2022")[:-400], "is cut short"),
        (card_file()[:-12], "cut short"),
        (None, "doesn't exist"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_file_is_refused_and_nothing_changes(own_home, tmp_path, content, cause):
    before = files_of(own_home)
    good = write(tmp_path / "good.txt", english("July 7, 2023"))
    bad = tmp_path / "bad.txt" if content is None else write(tmp_path / "bad.txt", content)
    with pytest.raises(SourceError, match=rf"bad\.txt .*{cause}"):
        own_home.import_paths([good, bad])
    assert files_of(own_home) == before


def test_a_folder_is_refused_if_it_has_nothing_of_ours_or_a_broken_edition(home, tmp_path):
    write(tmp_path / "in" / "notes.txt", "Nothing here.")
    with pytest.raises(SourceError, match="holds no rule text"):
        home.import_paths([tmp_path / "in"])
    write(tmp_path / "in" / "rules.txt", english()[:900])
    with pytest.raises(SourceError, match=r"rules\.txt is cut short"):
        home.import_paths([tmp_path / "in"])


def test_the_same_file_twice_changes_nothing(own_home, tmp_path):
    before, work = files_of(own_home), []
    report = own_home.import_paths([write(tmp_path / "renamed.txt", english())], work.append)
    assert (report["imported"], [source["name"] for source in report["unchanged"]]) == ([], ["first.txt"])
    assert (files_of(own_home), work) == (before, [])


def test_adding_an_edition_leaves_the_others_and_the_cards_alone(own_home, tmp_path):
    work = []
    own_home.import_paths([write(tmp_path / "third.txt", later_english("June 6, 2022"))], work.append)
    assert [line for line in work if line.startswith(("Reading", "Arranging", "Indexing the cards"))] == [
        "Reading third.txt",
        "Arranging the rules of 2022-06-06",
    ]
    assert len(list((own_home.path / "builds").iterdir())) == 1


def test_the_order_of_imports_and_one_that_is_undone_make_no_difference(corpus, tmp_path):
    stepwise = Home(tmp_path / "stepwise")
    stepwise.import_paths([corpus / "russian.txt", corpus / "cards.json.gz", corpus / "en" / "later.txt"])
    third = write(tmp_path / "third.txt", english("June 6, 2022"))
    source = stepwise.import_paths([third, corpus / "en" / "first.txt"])["imported"][0]
    assert stepwise.remove(source["id"][:6]) == source
    assert not list(stepwise.path.rglob("third.txt"))
    assert graph_of(stepwise) == graph_of(made_up_home())


def test_what_was_made_later_outlives_an_import_that_does_not_bear_on_it(own_home, tmp_path):
    def work_for_a_search_and_a_deck():
        work = []
        library = own_home.open(work.append)
        assert search(library, "2020-03-03", "sugar")["hits"][0]["rule"] == "801.2a"
        assert library.deck_profiles.get("Copper Kettle")
        return work

    assert len(work_for_a_search_and_a_deck()) == 3
    own_home.remove("later.txt")
    assert work_for_a_search_and_a_deck() == []
    own_home.import_paths([write(tmp_path / "first.txt", english(rules=RULES.replace("goes left", "is out")))])
    assert work_for_a_search_and_a_deck() == ["Indexing 2020-03-03 for search"]


def test_two_files_for_one_edition_are_reported_only_if_they_read_differently(own_home, tmp_path):
    plain = english().replace("’", "'").replace("“", '"').replace("”", '"').replace("–", "-")
    assert own_home.import_paths([write(tmp_path / "plain.txt", plain)])["notes"] == []
    changed = english(rules=RULES.replace("Sugar goes left", "Sugar goes to the right"))
    notes = own_home.import_paths([write(tmp_path / "changed.txt", changed)])["notes"]
    assert len(notes) == 2
    assert all("changed.txt" in note and "differ in 801.2a." in note for note in notes)
    assert own_home.open().edition("2020-03-03").rules["801.2a"]["text"] == "Sugar goes to the right."
    with pytest.raises(BadInputError, match="fits 3 sources"):
        own_home.remove("2020-03-03")


def test_removing_an_unknown_source_suggests_one(own_home):
    with pytest.raises(NotFoundError) as raised:
        own_home.remove("frist.txt")
    assert raised.value.suggestions[0] == "first.txt"


def test_two_imports_at_once_both_land(home, corpus):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda path: home.import_paths([path]), (corpus / "en").iterdir()))
    assert home.open().editions == ("2020-03-03", "2021-05-05")


def test_a_server_picks_up_an_import_with_no_failed_request(own_home, tmp_path):
    live = LiveLibrary(own_home)
    held = live.current()
    answers = set()
    with ThreadPoolExecutor() as pool:
        importing = pool.submit(own_home.import_paths, [write(tmp_path / "third.txt", english("June 6, 2022"))])
        while not wait([importing], timeout=0.002).done:
            answers.add(live.current().edition().rule_page("801.3")["edition"])
    assert "2021-05-05" in answers
    assert live.current().edition().id == "2022-06-06"
    # A request that began before the switch can still load what it needs; after it, the old build goes.
    assert held.edition("2020-03-03").rules["801.2b"]["text"] == "Milk goes right."
    old_build = held.folder
    assert old_build.exists()
    del held
    own_home.open()
    assert not old_build.exists()
