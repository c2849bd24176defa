"""The stored profiles must say what reading the cards says."""

from kb.decks.profiles import StoredProfiles, all_profiles
from kb.oracle.construction.profile import Profile, work_out_profile
from tests.made_up_cards import atomic, atomic_file, index_of, two_faces
from tests.real_texts import real_library

SWARM = "As long as Swarm isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types."
CARDS = [
    atomic("Rat Horde", "Creature — Rat", "Орда Крыс", text="A deck can have any number of cards named Rat Horde."),
    atomic("Seven Moles", "Creature — Mole", text="A deck can have up to seven cards named Seven Moles."),
    atomic("Ada, Host", "Legendary Creature — Human", manaCost="{W/U}", text="Partner with Bo, Guest (Pay {B}.)"),
    atomic("Swarm", "Planeswalker", text=SWARM),
    atomic("Marsh", "Land — Swamp", text="Shuffle your sideboard.", legalities={"modern": "Banned"}),
    atomic("Spark", russian="Искра", manaCost="{R}", isGameChanger=True, identifiers={"scryfallOracleId": "1"}),
    atomic("Fen", "Land — Swamp", text="({T}: Add {B} or {G}.)", legalities={"modern": "Banned"}),
    *two_faces("Up", "Down", manaCost="{R}"),
    *two_faces("Up", "Away"),
    *two_faces("Scholar", "Lesson", "prepare"),
]


def facts(profile):
    return [getattr(profile, name) for name in Profile.__struct_fields__ if name != "load_card"]


def test_a_stored_profile_is_that_of_the_card_which_the_name_finds(tmp_path):
    index = index_of(tmp_path, {"cards.json": atomic_file(*CARDS)})
    stored = StoredProfiles(all_profiles(index), index)
    for name in ("Spark", "искра", "FEN", "Down", "Up // Away"):
        card = index.find(name).card
        assert facts(stored.get(name)) == facts(work_out_profile(card))
        assert stored.get(name).card == card
    assert [stored.get(name) for name in ("Up", "Lesson", "Sprak")] == [None] * 3
    assert [stored.get(name) for name in ("Rat Horde", "Seven Moles", "Ada, Host", "Swarm", "Marsh")] == [None] * 5


def test_real_cards_are_stored_as_they_read():
    library = real_library()
    stored = [(card, library.deck_profiles.get(card.name)) for card in list(library.cards)[::7]]
    assert sum(profile is None for _, profile in stored) < len(stored) / 50
    assert [card.name for card, profile in stored if profile and facts(profile) != facts(work_out_profile(card))] == []
