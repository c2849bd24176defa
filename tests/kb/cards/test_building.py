from itertools import permutations

from kb.legality.decks.card_pool import standing_of
from kb.legality.decks.profile import profile_of
from tests.made_up_cards import atomic, atomic_file, index_of, json_lines, printing, two_faces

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
    said = {pool: standing_of(profile_of(spark), pool) for pool in ("modern", "legacy", "standardbrawl", "pioneer")}
    assert (said["modern"].status, said["modern"].source.date) == ("banned", "2026-01-01")
    assert (said["legacy"].status, said["legacy"].source.date) == ("legal", "2022-01-01")
    assert said["standardbrawl"].status == "legal"
    assert said["pioneer"] is None


def test_brawl_is_not_arenas_game_of_that_name(tmp_path):
    data = json_lines(printing("Spark", legalities={"brawl": "legal", "standardbrawl": "not_legal"}))
    spark = index_of(tmp_path, {"new": data}).find("Spark").card
    assert standing_of(profile_of(spark), "standardbrawl").status == "not_legal"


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
