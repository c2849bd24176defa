from datetime import date

import pytest

from corpus.errors import BadInputError
from kb.cards import CardIndex
from kb.decks import DeckRequest, check_deck
from tests.made_up_cards import atomic, atomic_file, index_of, two_faces
from tests.scenarios.runner import BareRulebook

LEGEND = "Legendary Creature — Elf"
LEGAL = {"legalities": {"modern": "Legal", "commander": "Legal", "oathbreaker": "Legal"}}
SMALL = "Companion — Each permanent card in your starting deck has mana value 2 or less."


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    data = atomic_file(
        atomic("Peak", "Basic Land — Mountain", "Вершина", **LEGAL),
        atomic("Lagoon", "Basic Land — Island", **LEGAL),
        atomic("Spark", russian="Вспышка", manaCost="{R}", **LEGAL),
        atomic("Ripple", russian="Вспышка", manaCost="{U}", legalities={"modern": "Banned"}),
        atomic("Swarm Mice", "Creature", text="A deck can have any number of cards named Swarm Mice."),
        atomic("Red Queen", LEGEND, "Красная Королева", manaCost="{R}", **LEGAL),
        atomic("Red King", LEGEND, manaCost="{R}"),
        atomic("Storm Lord", LEGEND, manaCost="{U}{R}"),
        atomic("Red Friend", LEGEND, manaCost="{R}", text="Partner"),
        atomic("Blue Friend", LEGEND, manaCost="{U}", text="Partner"),
        atomic("Small Pet", LEGEND, manaCost="{2}{R}", text=SMALL),
        *two_faces("Scholar", "Lost Lesson", "prepare"),
    )
    index = index_of(tmp_path_factory.mktemp("cards"), {"cards.json": data})

    def check(form, text, today=date(2026, 1, 15), **fields):
        request = DeckRequest(format=form, list=text, **{"card_pool": "any"} | fields)
        return check_deck(request, BareRulebook(), index, today)

    return check


def test_every_violation_is_reported_with_its_lines(check):
    ruling = check("commander", "Commander\n1 Red Queen\n\nDeck\n1 Spark\n1 Ripple\n1 Lagoon\n90 Peak\n1 spark")
    assert [(found["rule"], found["cards"], found["lines"]) for found in ruling["violations"]] == [
        ("903.5a", [], []),
        ("903.5b", ["Spark"], [5, 9]),
        ("903.5c", ["Ripple"], [6]),
        ("903.5d", ["Lagoon"], [7]),
    ]
    assert any("{U} in the mana cost" in step["because"] for step in ruling["chain"])


@pytest.mark.parametrize(
    ("name", "suggestions", "ambiguous"),
    [
        ("Sprak (ABC) 1", ["Spark"], False),
        ("Вспышка", ["Ripple", "Spark"], True),
        ("Lost Lesson", ["Scholar // Lost Lesson"], False),
    ],
)
def test_a_doubtful_name_is_unknown_with_suggestions(check, name, suggestions, ambiguous):
    ruling = check("constructed", f"59 Peak\n1 {name}")
    (card,) = ruling["unknown_cards"]
    assert (ruling["verdict"], card["line"], card["suggestions"], card["ambiguous"]) == (
        "unknown",
        2,
        suggestions,
        ambiguous,
    )
    assert suggestions[0] in ruling["needs"][0]


def test_an_unread_line_may_make_up_a_short_deck_but_is_named_beside_a_certain_fault(check):
    short = check("constructed", "56 Peak\n1 Swarm Mice\nfour Sparks")
    assert (short["verdict"], short["unread_lines"]) == ("unknown", [{"line": 3, "text": "four Sparks"}])
    wrong = check("constructed", "56 Peak\n5 Spark\nfour Ripples")
    assert wrong["verdict"] == "illegal"
    assert "Line 3" in wrong["warnings"][0]


def test_cards_under_a_misspelt_heading_are_not_held_against_the_deck(check):
    ruling = check("commander", "99 Peak\nMaybebord\n2 Ripple", commanders=["Red Queen"])
    assert (ruling["verdict"], ruling["unread_lines"][0]["line"]) == ("unknown", 2)


@pytest.mark.parametrize(
    ("text", "commanders", "size"),
    [
        ("99 Peak\n\n1 Red Queen", ["Red Queen"], 100),
        ("1 Red Queen\n\n1 Red King\n98 Peak", ["Red Queen"], 100),
        ("1 Red King\n98 Peak\nSideboard\n1 Red Queen", ["Red Queen"], 100),
        ("98 Peak\nSideboard\n1 Red Friend\n1 Blue Friend", ["Red Friend", "Blue Friend"], 100),
        ("99 Peak\n\nSIDEBOARD:\n3 Spark\n\n1 Red Queen", ["Red Queen"], 100),
        ("99 Peak\nSideboard\n1 Small Pet\n1 Red Queen", ["Red Queen"], 100),
        ("1 Red Queen\n99 Peak", ["Red Queen"], 100),
        ("1 Red Friend\n1 Blue Friend\n98 Peak", ["Red Friend", "Blue Friend"], 100),
        ("1 Red Queen\n1 Storm Lord\n98 Lagoon", ["Storm Lord"], 100),
        ("Red King\n1 Red Queen\n1 Red King\n98 Peak", ["Red King"], 100),
        ("// Commander: Red King\n1 Red Queen\n98 Peak", ["Red King"], 100),
        ("Commander\n1 Red Queen\n1 Red King\n98 Peak", ["Red Queen"], 100),
        ("Commander\n1 Red Queen\nDeck\n1 Red Queen\n99 Peak", ["Red Queen"], 100),
    ],
)
def test_a_commander_beyond_doubt_is_inferred_as_an_assumption(check, text, commanders, size):
    ruling = check("commander", text)
    assert (ruling["verdict"], ruling["deck"]["commanders"], ruling["deck"]["size"]) == ("legal", commanders, size)
    assert ruling["assumptions"]


@pytest.mark.parametrize(
    "text",
    [
        "1 Red Queen\n1 Red King\n98 Peak",
        "1 Red Queen\n98 Peak",
        "99 Peak",
        "1 Red Queen\n1 Nobody Known\n98 Peak",
        "1 Red Queen\n\n98 Peak\n\n1 Red King",
    ],
)
def test_a_commander_in_doubt_is_asked_for(check, text):
    ruling = check("commander", text)
    assert (ruling["verdict"], ruling["deck"]["commanders"]) == ("unknown", [])


@pytest.mark.parametrize(("name", "text"), [("Red Qeen", "1 Red Queen\n99 Peak"), ("Red Queen", "1 Red Qeen\n99 Peak")])
def test_a_misspelt_commander_does_not_count_twice(check, name, text):
    assert check("commander", text, commanders=[name])["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("text", "verdict", "size", "sideboard"),
    [
        ("60 Peak\n\n15 Swarm Mice", "legal", 60, 15),
        ("60 Peak\n\n16 Swarm Mice", "illegal", 60, 16),
        ("59 Peak\n\n15 Swarm Mice", "illegal", 59, 15),
        ("36 Swarm Mice\n\n24 Peak", "legal", 60, 0),
        ("45 Swarm Mice\n\n15 Peak", "legal", 60, 0),
        ("48 Swarm Mice\n\n32 Peak", "legal", 80, 0),
        ("36 Swarm Mice\n\n24 Peak\n\n4 Spark", "legal", 60, 4),
        ("30 Peak\n\n30 Peak\n\n30 Peak\n\n4 Spark", "legal", 94, 0),
        ("60 Peak\n\n// Creatures\n20 Swarm Mice", "legal", 80, 0),
        ("50 Peak\n\n12 Swarm Mice", "unknown", 62, 0),
    ],
)
def test_a_blank_line_is_read_by_what_it_parts(check, text, verdict, size, sideboard):
    ruling = check("constructed", text)
    assert (ruling["verdict"], ruling["deck"]["size"], ruling["deck"]["sideboard"]) == (verdict, size, sideboard)


@pytest.mark.parametrize(
    ("text", "verdict", "size"),
    [
        ("My best deck\n60 Peak", "legal", 60),
        ("Spark\n4 Spark\n56 Peak", "legal", 60),
        ("Spark\n4 Spark\n55 Peak", "illegal", 59),
        ("Spark\n59 Peak", "legal", 60),
        ("Sprak\n59 Peak", "unknown", 60),
        ("2026 Winter Open\n60 Peak", "legal", 60),
        ("Burn (4):\n4 Spark\nMana:\n56 Peak", "legal", 60),
    ],
)
def test_a_title_is_not_a_card(check, text, verdict, size):
    ruling = check("constructed", text)
    assert (ruling["verdict"], ruling["deck"]["size"]) == (verdict, size)


def test_a_maybeboard_is_set_aside_openly(check):
    ruling = check("constructed", "60 Peak\nMaybeboard\n9 Spark\n1 Nobody Known")
    assert (ruling["verdict"], [line["line"] for line in ruling["set_aside"]]) == ("legal", [3, 4])


def test_a_russian_list_gets_a_russian_ruling(check):
    ruling = check("commander", "Командир\n1 Красная Королева\n\nКолода\n100 Вершина", lang="ru")
    assert ruling["summary"] == "В колоде 101 карта вместе с командиром, а нужно ровно 100."


def test_a_format_of_the_card_data_alone_is_unknown_and_any_other_is_bad_input(check):
    assert "aren't encoded" in check("oathbreaker", "60 Peak")["needs"][0]
    with pytest.raises(BadInputError) as error:
        check("comander", "60 Peak")
    assert (error.value.field, error.value.suggestions[0]) == ("format", "commander")
    with pytest.raises(BadInputError, match="has no commander"):
        check("modern", "60 Peak", commanders=["Red Queen"])


def test_without_card_data_only_the_size_can_be_judged():
    rulings = [
        check_deck(DeckRequest(format="modern", list=f"{n} Peak"), BareRulebook(), CardIndex()) for n in (59, 60)
    ]
    assert [ruling["verdict"] for ruling in rulings] == ["illegal", "unknown"]
    assert "No card data" in rulings[1]["needs"][0]


def test_a_hundred_cards_checked_as_brawl_hear_of_arenas_game(check):
    arenas, long = (check("brawl", f"{count} Peak", commanders=["Red Queen"]) for count in (99, 60))
    assert (arenas["verdict"], long["verdict"]) == ("illegal", "illegal")
    assert "Arena's Brawl" in arenas["summary"]
    assert "Arena" not in long["summary"]


def test_a_name_that_only_printings_have_says_which_download_has_it(check):
    stranger, slip = (check("constructed", f"56 Peak\n4 {name} (OM1) 140") for name in ("Kavu of the Web", "Sprak"))
    assert "OM1.json.gz" in stranger["needs"][1]
    assert [reason["code"] for reason in slip["reasons"]] == ["unknown_card"]


def test_a_russian_ruling_calls_cards_and_formats_by_their_russian_names(check):
    ruling = check("Командир", "Командир\n1 Красная Королева\nКолода\n2 Red Queen\n97 Вершина", lang="ru")
    assert (
        ruling["summary"] == "Карта «Красная Королева» (Red Queen) в строках 2, 4: 3 экземпляра, а можно не больше 1."
    )
    assert check("modern", "60 Peak", lang="ru")["summary"] == "Колода допустима в формате «Модерн»."
    assert "«Красная Королева» (Red Queen)" in check("modern", "60 Peak\n1 Красная Каролева", lang="ru")["needs"][0]


def test_the_report_lists_game_changers_and_ids_where_the_data_has_them(tmp_path, check):
    oracle_id = "0a1b2c3d-0000-4000-8000-123456789abc"
    data = atomic_file(
        atomic("Peak", "Basic Land — Mountain"),
        atomic("Red Queen", LEGEND, manaCost="{R}"),
        atomic("Gilded Orb", "Artifact", isGameChanger=True, identifiers={"scryfallOracleId": oracle_id}),
        atomic("Spare Orb", "Artifact", isGameChanger=True),
    )
    text = f"Commander\n1 Red Queen\nDeck\n1 {oracle_id}\n98 Peak\nMaybeboard\n1 Spare Orb"
    request = DeckRequest(format="commander", list=text, card_pool="any")
    ruling = check_deck(request, BareRulebook(), index_of(tmp_path, {"cards.json": data}))
    assert (ruling["verdict"], ruling["game_changers"]) == ("legal", ["Gilded Orb"])
    assert [card["oracle_id"] for card in ruling["deck"]["cards"]] == [None, oracle_id, None]
    assert check("commander", "99 Peak", commanders=["Red Queen"])["game_changers"] is None
