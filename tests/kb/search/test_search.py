import gc
import subprocess
import sys
import weakref

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.digest import Digest
from corpus.errors import BadInputError, NotFoundError
from corpus.records import DigestEntry
from kb.home import Home
from kb.search import LONGEST_QUERY, loading, search
from tests.kb.search.relevance import own_queries, share_found, shared_queries
from tests.real_texts import real_library


def found(library, query, edition=None, limit=5):
    return [hit["rule"] for hit in search(library, edition, query, limit)["hits"]]


def marked(hit):
    return [hit["snippet"][mark["start"] : mark["end"]] for mark in hit["marks"]]


@pytest.mark.parametrize(
    "typed",
    [
        *("702.2b", "7022b", "CR 702.2b.", "cr702.2B", "rule 702.2 b", "702,2b", "702 2 b", "702.2(b)", "702.2.b"),
        *("702.2б", "702.2в", "702ю2и", "правило 702.2b", "７０２.２b", "702.\u200b2b", "what does 702.2b say?"),
    ],
)
def test_rule_numbers_as_people_type_them(made_up, typed):
    hit = search(made_up, None, typed)["hits"][0]
    assert (hit["rule"], hit["match"]) == ("702.2b", "number")


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("702.2", ["702.2", "702.2a", "702.2b", "702.2c"]),
        ("702.2z", ["702.2", "702.2a", "702.2b", "702.2c"]),
        ("702.2с", ["702.2c"]),
        ("702.3a 100.2", ["702.3a", "100.2"]),
        ("702.2a-c", ["702.2a", "702.2b", "702.2c"]),
        ("702.2а–б", ["702.2a", "702.2b"]),
        ("702.2b - 702.2c", ["702.2b", "702.2c"]),
        ("702.2c-a", ["702.2c"]),
        ("702.2b-z", ["702.2b"]),
        ("CR 100.1-2", ["100.1", "100.2"]),
        ("100", ["100", "100.1", "100.2"]),
        ("100 sandwiches", ["100.1"]),
        ("999.10", []),
    ],
)
def test_what_a_number_brings(made_up, typed, rules):
    assert found(made_up, typed) == rules


@pytest.mark.parametrize(
    ("query", "corrected"),
    [
        ("trampling", None),
        ("пробивным ударом", None),
        ("трамплом", None),
        ("trаmple", None),
        ("tramlpe", "trample"),
        ("пробивной удра", "пробивной удар"),
        ("nhfvgk", "трампл"),
        ("ghj,bdyjq elfh", "пробивной удар"),
        ("екфьзду", "trample"),
        ("trample через блокирующих", None),
    ],
)
def test_a_keyword_is_found_however_it_is_typed(made_up, query, corrected):
    results = search(made_up, None, query)
    assert results["hits"][0]["rule"] == "702.2b"
    assert results["corrected"] == corrected
    assert "Trample" in [entry["term"] for entry in results["glossary"]]


def test_a_subrule_inherits_its_heading_even_one_newer_than_the_termbase(made_up):
    hit = search(made_up, None, "moonwalk", lang="ru")["hits"][0]
    assert hit["rule"] == "702.3a"
    assert hit["heading"] == "Способности с ключевыми словами / Moonwalk"
    assert hit["context"][1] == {"number": "702.3", "en": "Moonwalk", "ru": None}


def test_a_snippet_is_plain_text_with_offsets(made_up):
    hit = search(made_up, None, "урон защищающемуся игроку")["hits"][0]
    assert hit["snippet"] == hit["text"]["en"]["text"]
    assert "<b>" in hit["snippet"]
    assert marked(hit) == ["damage", "defending player"]


def test_a_long_rule_is_cut_round_the_match(made_up):
    hit = search(made_up, None, "sac wombats")["hits"][0]
    assert hit["snippet"].startswith("… ")
    assert len(hit["snippet"]) < len(hit["text"]["en"]["text"])
    assert marked(hit) == ["sacrificed wombat"]


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (("",), "q"),
        ((" \u200b",), "q"),
        (("a" * (LONGEST_QUERY + 1),), "q"),
        (("a", 0), "limit"),
        (("a", 101), "limit"),
    ],
)
def test_bad_input_names_its_field(made_up, arguments, field):
    with pytest.raises(BadInputError) as raised:
        search(made_up, None, *arguments)
    assert raised.value.field == field


def test_an_edition_that_is_not_imported_is_refused(made_up):
    with pytest.raises(NotFoundError):
        search(made_up, "1999-01-01", "trample")


PIECES = [
    "trample",
    "702.2",
    "b",
    "урон",
    "elfh",
    "ё",
    "+1/+1",
    "{T}",
    "'",
    ",",
    "İ",
    "ß",
    "\ud800",
    "\0",
    "٣",
    "-",
    " ",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=12), st.sampled_from(["en", "ru"]))
def test_any_query_gets_a_sound_answer(made_up, pieces, lang):
    results = search(made_up, None, "".join(pieces) + "?", 3, lang)
    assert orjson.loads(orjson.dumps(results)) == results
    assert len({hit["rule"] for hit in results["hits"]}) == len(results["hits"]) <= 3
    for hit in results["hits"]:
        edges = [edge for mark in hit["marks"] for edge in (mark["start"], mark["end"])]
        assert edges == sorted(set(edges))
        assert all(0 <= edge <= len(hit["snippet"]) for edge in edges)


def test_importing_search_loads_nothing_heavy():
    program = "import sys, kb.search, kb.search.results; print(*{'numpy', 'pymorphy3', 'rapidfuzz'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"


def test_with_nothing_imported_the_digest_is_searched_in_both_languages(tmp_path, monkeypatch):
    digest = {
        "801.3": DigestEntry("Attack only those within your range.", "Атаковать можно лишь в своем радиусе влияния."),
        "702.19b": DigestEntry("What the blockers can't absorb goes on.", "Остаток повреждений идет дальше."),
        "903.8": DigestEntry("Each return costs two more.", "Каждый новый розыгрыш дороже на два."),
    }
    monkeypatch.setattr("kb.home.builder.load_digest", lambda: Digest(digest, {}, {}))
    library = Home(tmp_path).open()
    assert found(library, "трампл") == ["702.19b"]
    assert found(library, "cmdr tax") == found(library, "9038") == ["903.8"]
    for query, lang in (("attack out of range", "en"), ("атаковать вне радиуса влияния", "ru")):
        hit = search(library, None, query, 3, lang)["hits"][0]
        assert (hit["rule"], hit["snippet_lang"], hit["text"][lang]["source"]) == ("801.3", lang, "digest")
        assert hit["marks"]


@pytest.mark.parametrize(("query", "rule"), [("налог на командира", "903.10"), ("тотемная броня", "702.88a")])
def test_an_older_edition_answers_under_its_own_numbers(query, rule):
    assert found(real_library(), query, "2014-02-01")[0] == rule


def test_a_russian_snippet_marks_inflected_words():
    hit = search(real_library(), "2014-02-01", "цель вне радиуса влияния", lang="ru")["hits"][0]
    assert (hit["rule"], hit["snippet_lang"]) == ("801.4", "ru")
    assert "целями" in marked(hit)


def test_only_a_few_editions_keep_their_index(monkeypatch):
    monkeypatch.setattr(loading, "OTHER_EDITIONS", 1)
    library = real_library()
    default, old = (loading.searcher_of(library, library.edition(each)) for each in (None, "2014-02-01"))
    gone = weakref.ref(old)
    del old
    assert found(library, "trample", "2008-10-01")[0].startswith("502.9")
    gc.collect()
    assert gone() is None
    assert loading.searcher_of(library, library.edition()) is default


def test_an_outdated_translation_is_never_the_snippet():
    hits = search(real_library(), None, "император атака", 30, "ru")["hits"]
    outdated = [hit for hit in hits if hit["text"]["ru"] and hit["text"]["ru"]["status"] == "outdated"]
    assert outdated
    assert all(hit["snippet"].strip("… ") not in hit["text"]["ru"]["text"] for hit in outdated)


@pytest.mark.parametrize(
    "query",
    ["Serra Angel", "serra angel", "Sera Angel", "Serra anegl", "Ангел Серры", "Ангелом Серры"],
)
def test_a_card_brings_in_the_rules_of_its_keywords(query):
    results = search(real_library(), None, query)
    assert [card["name"] for card in results["cards"]] == ["Serra Angel"]
    assert [(hit["rule"], hit["match"]) for hit in results["hits"][:2]] == [("702.9b", "card"), ("702.20b", "card")]


def test_a_cards_rulings_come_closest_first_in_either_language():
    for query in ("Questing Beast prevent", "Questing Beast предотвратить"):
        (card,) = search(real_library(), None, query)["cards"]
        assert card["ruling_count"] > 1
        assert "prevented" in card["rulings"][0]["text"]


@pytest.mark.parametrize(
    "query",
    ["what is the command zone", "look through a graveyard", "can I cast a creature with flash", "Exile a token"],
)
def test_words_of_the_rules_are_not_taken_for_cards(query):
    assert search(real_library(), None, query)["cards"] == []


@pytest.mark.parametrize(("lang", "target"), [("en", 0.90), ("ru", 0.85)])
def test_a_right_rule_is_in_the_first_five(lang, target):
    assert share_found(real_library(), own_queries("players_held_out", lang)) >= target
    assert share_found(real_library(), own_queries("held_out", lang)) >= target
    assert share_found(real_library(), own_queries("scenes_held_out", lang)) >= 0.68
    assert share_found(real_library(), own_queries("random_rules", lang)) >= 0.83
    assert share_found(real_library(), shared_queries(lang)) >= target


def test_a_slip_that_makes_a_real_word_still_finds_the_card():
    assert [card["name"] for card in search(real_library(), None, "Ангел серы")["cards"]] == ["Serra Angel"]


def test_the_card_that_is_shown_is_the_one_that_a_query_is_read_as():
    results = search(real_library(), None, "Serra anegl flying")
    assert (results["corrected"], [card["name"] for card in results["cards"]]) == (
        "Serra Angel flying",
        ["Serra Angel"],
    )
