import json

import pytest

from corpus.errors import NotFoundError
from kb.cards import CardIndex
from kb.cards.page import card_page
from tests.made_up_cards import atomic, atomic_file, index_of, two_faces
from tests.real_cards import real_cards
from tests.real_texts import library_of, real_library

ORACLE_ID = "0a1b2c3d-0000-4000-8000-123456789abc"
TEXT = "Flying\nThis creature can't block.\nThis creature wobbles gently.\n{T}: Scry 1."


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    data = atomic_file(
        atomic("Paper Hawk", "Creature", "Бумажный Ястреб", manaCost="{W}", text=TEXT, legalities={"modern": "Banned"}),
        atomic("Storm Bolt", russian="Разряд", legalities={"legacy": "Legal"}),
        atomic("Storm Colt", russian="Разряд"),
        atomic("Zed, the First", identifiers={"scryfallOracleId": ORACLE_ID}),
        atomic("A-Zed, the First"),
        atomic("Ada and Zed"),
        two_faces("Page", "Errand", "adventure")[0],
    )
    index = index_of(tmp_path_factory.mktemp("cards"), {"cards.json": data})
    return lambda name: card_page(name, library_of().edition(None), index)


def test_a_card_shows_how_each_sentence_was_read(page):
    shown = page("бумажный ястреб")
    (face,) = shown["faces"]
    assert (shown["name"], shown["russian_name"], shown["correction"]) == ("Paper Hawk", "Бумажный Ястреб", None)
    assert [(s["kind"], s["status"]) for s in face["sentences"]] == [
        ("keyword", "played"),
        ("static", "played"),
        ("static", "unread"),
        ("activated", "played"),
    ]
    assert "attack" in face["sentences"][2]["may_bear_on"]
    assert [(keyword["name"], keyword["rule"]) for keyword in face["keywords"]] == [("flying", "702.9")]


def test_legalities_come_with_their_date_or_not_at_all(page):
    assert page("Paper Hawk")["legalities"] == {
        "legacy": {"status": "not_legal", "source": "cards.json", "date": "2026-01-01", "stale": True},
        "modern": {"status": "banned", "source": "cards.json", "date": "2026-01-01", "stale": True},
    }
    assert page("Storm Colt")["legalities"] is None


def test_one_plain_slip_is_corrected_openly(page):
    shown = page("Papre Hawk")
    assert (shown["name"], shown["correction"]["asked"]) == ("Paper Hawk", "Papre Hawk")


@pytest.mark.parametrize("name", ["Storm Jolt", "Разряд", "Storm"])
def test_a_name_that_may_be_either_of_two_cards_gets_both(page, name):
    with pytest.raises(NotFoundError) as error:
        page(name)
    assert set(error.value.suggestions) == {"Storm Bolt", "Storm Colt"}


@pytest.mark.parametrize(
    ("name", "card"), [("zed", "Zed, the First"), ("Hawk", "Paper Hawk"), ("Ястреб", "Paper Hawk")]
)
def test_a_part_of_a_name_shows_the_one_card_that_it_can_mean(page, name, card):
    assert (page(name)["name"], page(name)["correction"]["asked"]) == (card, name)


def test_a_card_is_found_by_its_oracle_id(page):
    shown = page(ORACLE_ID.upper())
    assert (shown["name"], shown["oracle_id"], shown["correction"]) == ("Zed, the First", ORACLE_ID, None)
    with pytest.raises(NotFoundError):
        page(ORACLE_ID.replace("abc", "abd"))


def test_a_missing_face_shows_its_card_as_incomplete(page):
    assert {key: page("Errand")[key] for key in ("name", "complete", "face")} == {
        "name": "Page // Errand",
        "complete": False,
        "face": None,
    }


def test_without_card_data_the_error_says_so():
    with pytest.raises(NotFoundError, match="No card data"):
        card_page("Spark", library_of().edition(None), CardIndex())


def test_real_cards_come_with_rulings_and_the_text_of_their_keywords():
    edition, index = real_library().edition(None), real_cards()
    (flying, _) = card_page("Serra Angel", edition, index)["faces"][0]["keywords"]
    assert "702.9b" in [rule["rule"] for rule in flying["rules"]]
    assert card_page("Ragavan", edition, index)["name"] == "Ragavan, Nimble Pilferer"
    assert card_page("Fire/Ice", edition, index)["rulings"]
    for name in list(index.names())[::400]:
        assert json.dumps(card_page(name.card, edition, index))
