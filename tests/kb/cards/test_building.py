from datetime import date
from itertools import permutations

from kb.legality.decks.card_pool import standing_of
from kb.legality.decks.deck import Day
from kb.oracle.construction.profile import profile_of
from tests.made_up_cards import atomic, atomic_file, index_of, json_lines, printing, two_faces

TODAY = Day(date(2026, 1, 15))
OLD = atomic_file(
    atomic(
        "Spark",
        russian="Искра",
        text="Old words.",
        colors=["R"],
        identifiers={"scryfallOracleId": "1"},
        legalities={"modern": "Legal", "legacy": "Legal", "brawl": "Legal"},
        rulings=[{"date": "2020-01-01", "text": "An old ruling."}],
    ),
    atomic("Bear", "Creature", text="Words that errata removed."),
    atomic("Herring", "Sorcery", text="A joke.", isFunny=True, legalities={}, colors=["U"]),
    *two_faces("Hot", "Cold"),
    date="2022-01-01",
)
NEW = json_lines(
    printing("Spark", oracle_id="1", oracle_text="New words.", legalities={"modern": "banned"}),
    printing(
        "Spark", oracle_id="1", oracle_text="New words.", lang="ru", printed_name="Искорка", printed_text="Слова."
    ),
    printing("Spark", oracle_id="1", oracle_text="New words.", flavor_name="Tiny Lightning"),
    printing("Bear", "Creature — Bear"),
    printing("Herring", "Creature — Fish", legalities={"modern": "legal"}),
)
RULINGS = json_lines({"object": "ruling", "oracle_id": "1", "published_at": "2025-01-01", "comment": "A new ruling."})
HALF = atomic_file(two_faces("Hot", "Cold", text="Newest.")[0], date="2026-09-09")
FILES = {"old.json": OLD, "cards-20260101000000.jsonl": NEW, "rulings.jsonl": RULINGS, "half.json": HALF}


def test_the_newest_file_wins_field_by_field(tmp_path):
    index = index_of(tmp_path, FILES)
    spark = index.find("Tiny Lightning").card
    (face,) = spark.faces
    assert (face.text, face.colors, face.russian_text) == ("New words.", {"R"}, "Слова.")
    assert face.russian_names == ("Искорка", "Искра")
    assert [ruling.text for ruling in spark.rulings] == ["A new ruling."]
    assert index.find("Bear").card.faces[0].text == ""


def test_each_format_is_read_from_the_newest_file_that_knows_it(tmp_path):
    spark = index_of(tmp_path, FILES).find("Spark").card
    said = {
        pool: standing_of(profile_of(spark), pool, TODAY) for pool in ("modern", "legacy", "standardbrawl", "pioneer")
    }
    assert (said["modern"].status, said["modern"].source.date) == ("banned", "2026-01-01")
    assert (said["legacy"].status, said["legacy"].source.date) == ("legal", "2022-01-01")
    assert said["standardbrawl"].status == "legal"
    assert said["pioneer"] is None


def test_brawl_is_not_arenas_game_of_that_name(tmp_path):
    data = json_lines(printing("Spark", legalities={"brawl": "legal", "standardbrawl": "not_legal"}))
    spark = index_of(tmp_path, {"new": data}).find("Spark").card
    assert standing_of(profile_of(spark), "standardbrawl", TODAY).status == "not_legal"


def test_an_older_file_supplies_a_missing_face(tmp_path):
    card = index_of(tmp_path, FILES).find("Cold").card
    assert (card.complete, card.faces[0].text) == (True, "Newest.")


def test_a_playtest_card_lends_nothing_to_the_real_card_of_its_name(tmp_path):
    card = index_of(tmp_path, FILES).find("Herring").card
    assert (card.faces[0].type_line, card.faces[0].colors, card.novelty) == ("Creature — Fish", None, False)


def test_the_order_of_import_makes_no_difference(tmp_path):
    files = {**FILES, "rival.json": atomic_file(two_faces("Hot", "Cold", text="Rival.")[0], date="2026-09-09")}
    orders = list(permutations(files))[::17]
    built = [list(index_of(tmp_path / str(n), {name: files[name] for name in order})) for n, order in enumerate(orders)]
    assert all(cards == built[0] for cards in built)


def test_arenas_and_flavour_names_are_read_from_printings_of_either_publisher(tmp_path):
    front, back = two_faces("Hot", "Cold", "transform", flavorName="Warm // Cool")
    cards = [
        atomic("Spark"),
        atomic("Spark", printedName="Web Spark"),
        front | {"facePrintedName": "Web Heat"},
        back | {"faceFlavorName": "Chill"},
    ]
    faces = [printing("Up", printed_name="Web Up"), printing("Down", flavor_name="Deep")]
    files = {
        "set.json": json_lines({"meta": {}, "data": {"baseSetSize": 1, "cards": cards}}),
        "cards.jsonl": json_lines(printing("Up // Down", layout="transform", card_faces=faces)),
    }
    index = index_of(tmp_path, files)
    found = [index.find(name) for name in ("Web Spark", "Warm", "Web Heat", "Chill", "Web Up // Deep", "Deep")]
    assert [match.card.faces[match.face].name for match in found] == ["Spark", "Hot", "Hot", "Cold", "Up", "Down"]


def test_a_card_that_has_a_new_name_is_still_one_card(tmp_path):
    same = {"identifiers": {"scryfallOracleId": "7"}}
    files = {
        "old.json": atomic_file(atomic("Guest Star", **same), date="2022-01-01"),
        "new.json": atomic_file(atomic("Local Hero", **same)),
    }
    index = index_of(tmp_path, files)
    assert (len(index), index.find("Guest Star").card.name) == (1, "Local Hero")


def test_scryfalls_notes_are_parted_from_the_official_rulings(tmp_path):
    texts = ["It soars.", "Spark may not lead in Duel Commander.", "We like its art."]
    rulings = [{"date": "2020-01-01", "text": text} for text in texts]
    files = {"cards.json": atomic_file(atomic("Spark", identifiers={"scryfallOracleId": "1"}, rulings=rulings))}
    alone = index_of(tmp_path / "alone", files).find("Spark").card
    assert [(ruling.text, ruling.confirmed) for ruling in alone.rulings] == [(texts[0], False), (texts[2], False)]
    ruling = {"object": "ruling", "oracle_id": "1", "published_at": "2020-01-01"}
    files["rulings.jsonl"] = json_lines(
        ruling | {"source": "wotc", "comment": texts[0]}, ruling | {"source": "scryfall", "comment": texts[2]}
    )
    both = index_of(tmp_path / "both", files).find("Spark").card
    assert [(ruling.text, ruling.confirmed) for ruling in both.rulings] == [(texts[0], True)]
    assert [note.text for note in both.notes] == texts[1:]


def test_a_game_changer_is_one_by_the_newest_file_that_marks_any(tmp_path):
    files = {
        "old.json": atomic_file(atomic("Spark", isGameChanger=True), atomic("Orb"), date="2025-03-01"),
        "new.json": atomic_file(atomic("Spark"), atomic("Orb", isGameChanger=True)),
        "silent.json": atomic_file(atomic("Orb"), atomic("Bear"), date="2026-02-01"),
    }
    assert {card.name: card.game_changer for card in index_of(tmp_path, files)} == {
        "Bear": None,
        "Orb": True,
        "Spark": False,
    }


def test_a_card_is_well_known_by_being_much_played_or_often_reprinted(tmp_path):
    data = atomic_file(
        atomic("Also Ran", edhrecRank=900, printings=["ONE"]),
        atomic("Never Seen"),
        atomic("Old Friend", printings=["ONE", "TWO", "SIX"]),
        atomic("Staple", edhrecRank=2, printings=["ONE"]),
    )
    best_known = index_of(tmp_path, {"cards.json": data}).best_known(4)
    assert [card.name for card in best_known] == ["Old Friend", "Staple", "Also Ran", "Never Seen"]
