import pytest

from kb.game.layers import Unknown, both, either, layering
from kb.game.layers.truth import unknown
from ontology.messages import say
from tests.kb.game.layers.boards import board, thing

LEVELLER = thing("Enchantment", "{4}", text="All creatures lose all abilities and have base power and toughness 1/1.")
ANIMATOR = thing(
    "Enchantment",
    text="Each other enchantment is a creature in addition to its other types and has base power and base toughness "
    "each equal to its mana value.",
)
TWO_FACES = [
    {"name": "Day", "type_line": "Instant", "mana_cost": "{1}{W}"},
    {"name": "Night", "type_line": "Sorcery", "mana_cost": "{2}{B}"},
]


def test_an_unknown_is_never_taken_for_true_or_false():
    doubt = unknown(say("layers-who-is-defending"))
    assert (both(doubt, False), either(doubt, True), both(True, doubt)) == (False, True, doubt)
    with pytest.raises(TypeError):
        bool(doubt)


@pytest.mark.parametrize(("order", "power"), [(("leveller", "animator"), 4), (("animator", "leveller"), 1)])
def test_an_effect_that_has_begun_outlives_its_ability_and_timestamps_decide(order, power):
    found = board({name: {"leveller": LEVELLER, "animator": ANIMATOR}[name] for name in order})["leveller"]
    assert (found.power, found.abilities) == (power, ())


def test_effects_in_a_loop_apply_by_timestamp():
    first = thing("Enchantment", text="All Elves are Goblins.")
    second = thing("Enchantment", text="All Goblins are Elves.")
    found = board({"elf": thing("Creature — Elf"), "goblin": thing("Creature — Goblin"), "a": first, "b": second})
    assert found["elf"].subtypes.known == found["goblin"].subtypes.known == {"elf"}


def test_too_many_dependencies_are_reported_and_not_guessed(monkeypatch):
    monkeypatch.setattr(layering, "_MOST_TRIALS", 1)
    texts = ["All Elves are Goblins.", "All Goblins are Orcs.", "All Orcs are Elves."]
    objects = {"elf": thing("Creature — Elf Orc Goblin")} | {text: thing("Enchantment", text=text) for text in texts}
    assert isinstance(board(objects).disorder, Unknown)


def test_a_stolen_lord_serves_its_new_controller():
    objects = {
        "lord": thing("Creature", controller="B", text="Other creatures you control get +1/+1."),
        "ours": thing("Creature"),
        "theirs": thing("Creature", controller="B"),
        "aura": thing("Enchantment — Aura", text="You control enchanted creature.", attached_to="lord"),
    }
    found = board(objects)
    assert (found["ours"].power, found["theirs"].power) == (3, 2)


def test_a_chosen_creature_type_takes_no_abilities_from_a_land_creature():
    chooser = thing("Enchantment", text="Creatures you control are the chosen type.", chosen="Elves")
    found = board({"it": thing("Land Creature — Forest Dryad", text="Reach"), "chooser": chooser})["it"]
    assert (found.subtypes.known, found.has("reach")) == ({"forest", "elf"}, True)


def test_a_subtype_goes_with_its_card_type():
    found = board({"it": thing("Enchantment Creature — God", text="This creature isn't a creature.")})["it"]
    assert (found.types.known, found.subtypes.known) == ({"enchantment"}, set())


def test_a_negative_x_counts_as_zero():
    shadow = thing("Creature", size=5, text="This creature gets -X/-X, where X is your life total.")
    assert board({"it": shadow}, [{"name": "A", "life": -3}, "B"])["it"].power == 5


def test_a_player_has_a_granted_keyword():
    found = board({"ward": thing("Enchantment", text="You have hexproof.")})
    assert (found.has("A", "hexproof"), found.has("B", "hexproof")) == (True, False)


@pytest.mark.parametrize(("zone", "value", "colors"), [("graveyard", 5, {"W", "B"}), ("stack", 3, {"B"})])
def test_a_split_card_is_both_halves_off_the_stack(zone, value, colors):
    cards = {"Day // Night": {"layout": "split", "faces": TWO_FACES}}
    found = board({"it": {"card": "Night", "controller": "A", "zone": zone}}, cards=cards)["it"]
    assert (found.mana_value, found.colors.known) == (value, colors)


def test_a_back_face_has_the_mana_value_of_the_front_and_a_colour_only_if_the_data_gives_it():
    faces = [{"name": "Pup", "type_line": "Creature", "mana_cost": "{2}{G}"}, {"name": "Wolf", "type_line": "Creature"}]
    found = board(
        {"it": {"card": "Wolf", "controller": "A"}}, cards={"Pup // Wolf": {"layout": "transform", "faces": faces}}
    )["it"]
    assert found.mana_value == 3
    assert isinstance(found.colors.known, Unknown)


@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("Enchanted creature gets +1/+1 for each other creature you control.", 3),
        ("Enchanted creature gets +1/+1 for each other enchantment you control.", 2),
        ("Each Elf gets +1/+1 for each other Elf on the battlefield.", 3),
        ("Each creature gets +1/+1 for each other creature that shares a creature type with it.", 3),
    ],
)
def test_other_is_other_than_the_creature_that_it_is_said_of(text, power):
    aura = thing("Enchantment — Aura", text=text, attached_to="it")
    assert board({"it": thing("Creature — Elf"), "pal": thing("Creature — Elf"), "aura": aura})["it"].power == power


def test_other_creatures_are_other_than_the_target():
    text = "Target creature gets +2/+2 until end of turn. Other creatures get -1/-1 until end of turn."
    effect, cards = (
        {"card": "Rally", "controller": "A", "targets": ["it"]},
        {"Rally": {"type_line": "Instant", "text": text}},
    )
    found = board({"it": thing("Creature")}, cards=cards, effects=[effect])
    assert found["it"].power == 4


def test_an_endless_effect_of_entering_is_implied_by_being_there():
    text = "When this creature enters, target creature loses flying for as long as you control this creature."
    found = board({"it": thing("Creature", text="Flying"), "warden": thing("Creature", text=text)})
    assert isinstance(found["it"].has("flying"), Unknown)


@pytest.mark.parametrize("effect", [{"card": "Cart"}, {"text": "Cart becomes an artifact creature until end of turn."}])
def test_an_effect_finds_its_source_by_name(effect):
    cards = {"Cart": {"type_line": "Artifact — Vehicle", "text": "Crew 1", "power": 3, "toughness": 3}}
    found = board({"it": {"card": "Cart", "controller": "A"}}, cards=cards, effects=[{**effect, "controller": "A"}])
    assert found["it"].is_a("creature") is True
