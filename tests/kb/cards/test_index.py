from concurrent.futures import ThreadPoolExecutor

import pytest

from corpus.errors import StorageError
from kb.cards import CardIndex
from tests.made_up_cards import atomic, atomic_file, index_of, two_faces
from tests.real_cards import real_cards

PLAYED = {"legalities": {"legacy": "Legal"}}
FUNNY = {"legalities": {}, "isFunny": True}


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    data = atomic_file(
        atomic("Jötun's Æther-Hoard", russian="Клад Ётуна"),
        atomic("Spark", russian="Искра"),
        atomic("A-Spark", russian="Искра"),
        atomic("Flare", russian="Вспышка"),
        atomic("Flash Fire", russian="Bспышкa"),
        atomic("Cop"),
        atomic("Litter", russian="Сор"),
        atomic("Grow Wild", **PLAYED),
        atomic("Grow, Wild", **FUNNY),
        atomic("Twin", "Sorcery", **FUNNY),
        atomic("Twin", "Enchantment", **PLAYED),
        atomic("Left Wing", "Creature", layout="meld", manaCost="{1}"),
        atomic("Both Wings", "Creature", layout="meld"),
        atomic("Zed, the First"),
        *two_faces("Hot", "Cold", russian=("Жар", "Холод")),
        *two_faces("Go", "Hot", **FUNNY),
        *two_faces("Scholar", "Spark", "prepare"),
        two_faces("Page", "Errand", "adventure")[0],
    )
    return index_of(tmp_path_factory.mktemp("cards"), {"cards.json": data})


@pytest.mark.parametrize(
    ("typed", "name", "face"),
    [
        ("JOTUN’S AETHER HOARD", "Jötun's Æther-Hoard", 0),
        ("  jotuns  aether-hoard ", "Jötun's Æther-Hoard", 0),
        ("клад етуна", "Jötun's Æther-Hoard", 0),
        ("Иcкpa", "Spark", 0),
        ("Sраrk", "Spark", 0),
        ("Cop", "Cop", 0),
        ("Сор", "Litter", 0),
        ("A-Spark", "A-Spark", 0),
        ("grow wild", "Grow Wild", 0),
        ("Grow, Wild", "Grow, Wild", 0),
        ("Hot", "Hot // Cold", 0),
        ("cold", "Hot // Cold", 1),
        ("Холод", "Hot // Cold", 1),
        ("Hot/Cold", "Hot // Cold", 0),
        ("Cold // Hot", "Hot // Cold", 0),
        ("Жар // Холод", "Hot // Cold", 0),
        ("Spark / Искра", "Spark", 0),
        ("Spark // Spark", "Spark", 0),
        ("Left Wing // Both Wings", "Left Wing", 0),
    ],
)
def test_a_name_is_found_however_it_is_typed(index, typed, name, face):
    match = index.find(typed)
    assert (match.card.name, match.face) == (name, face)


def test_an_un_card_never_shadows_the_real_card_of_its_name(index):
    assert index.find("Twin").card.faces[0].type_line == "Enchantment"


@pytest.mark.parametrize(("typed", "meant"), [("Sprak", "Spark"), ("Искраа", "Spark"), ("Zed", "Zed, the First")])
def test_a_typo_gets_suggestions_and_no_card(index, typed, meant):
    match = index.find(typed)
    assert (match.card, match.ambiguous, match.candidates[0]) == (None, False, meant)


def test_a_name_of_two_cards_is_ambiguous_even_if_one_is_spelt_with_latin_letters(index):
    match = index.find("Вспышка")
    assert (match.card, match.ambiguous, match.candidates) == (None, True, ("Flare", "Flash Fire"))


def test_a_face_that_the_data_lacks_is_not_taken_for_the_other(index):
    match = index.find("Errand")
    assert (match.card, match.missing_face, match.candidates) == (None, True, ("Page // Errand",))
    assert not index.find("Page").card.complete


@pytest.mark.parametrize("typed", ["", " ", "//", "%", "\x00", "\ud800", "x" * 10_000, "Spark // Flare"])
def test_nonsense_finds_no_card(index, typed):
    assert index.find(typed).card is None


def test_completion_keeps_to_the_language_typed(index):
    assert [name.name for name in index.complete("fla")] == ["Flare", "Flash Fire"]
    assert index.complete("Со", 1)[0].name == "Сор"
    assert index.complete("co", 1)[0].name == "Cop"
    assert index.complete("") == []


def test_completion_goes_on_to_names_that_hold_the_words_further_on(index):
    assert [name.name for name in index.complete("fir")] == ["Flash Fire", "Zed, the First"]
    assert [name.name for name in index.complete("oard")] == ["Jötun's Æther-Hoard"]
    assert [name.name for name in index.complete("ётун")] == ["Клад Ётуна"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Serra Angle", "Serra Angel"),
        ("Gaint Spider", "Giant Spider"),
        ("Lightening Bolt", "Lightning Bolt"),
        ("Ангел Серы", "Serra Angel"),
        ("Ragavan", "Ragavan, Nimble Pilferer"),
    ],
)
def test_a_misspelt_real_name_is_matched_whole_and_never_taken(typed, meant):
    match = real_cards().find(typed)
    assert (match.card, match.candidates[0]) == (None, meant)


def test_all_cards_and_names_can_be_listed(index):
    assert len(list(index)) == len(index) == 17
    assert ("Холод", "ru", "Hot // Cold", 1) in {name[:4] for name in index.names()}


def test_threads_share_an_index(index):
    names = [f"Spark{' ' * spaces}" for spaces in range(200)]
    with ThreadPoolExecutor(8) as pool:
        assert {match.card.name for match in pool.map(index.find, names)} == {"Spark"}


def test_an_empty_index_finds_nothing(tmp_path):
    for empty in (CardIndex(), CardIndex(tmp_path)):
        assert (empty.find("Spark").card, len(empty), empty.sources, empty.complete("s")) == (None, 0, (), [])


def test_a_damaged_database_is_a_storage_error(tmp_path):
    (tmp_path / "cards.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError):
        CardIndex(tmp_path)


def test_no_real_name_is_taken_for_another_card():
    index = real_cards()
    for name in list(index.names())[::7]:
        match = index.find(name.name, suggest=False)
        if name.name == name.card:
            assert match.card.name == name.card
        elif match.card:
            assert name.name.casefold() in {each.casefold() for each in _names_of(match.card)}


def test_a_russian_name_of_two_real_cards_is_ambiguous():
    assert real_cards().find("воскрешение").candidates == ("Raise Dead", "Resurrection")


def _names_of(card):
    faces = [name for face in card.faces for name in (face.name, *face.russian_names)]
    return [*faces, " // ".join(face.russian_names[0] for face in card.faces if face.russian_names)]
