import pytest

from kb.oracle.casting.activations import activations_of
from kb.oracle.casting.costs import COSTS, Life, Mana, Objects, TapSymbol
from kb.oracle.casting.targets import Line, mark_targets
from kb.oracle.reading import read_text
from kb.oracle.terms import Arithmetic, Paid, Variable


def read_targets(text):
    return mark_targets([Line(sentence, sentence) for sentence in text.split(". ")]).targeting


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("destroy target artifact and all auras attached to it", [("target artifact", 1, 1)]),
        ("~ deals 2 damage to target creature and you", [("target creature", 1, 1)]),
        ("creatures target player controls get +1/+1", [("target player", 1, 1)]),
        ("tap up to two target creatures", [("up to two target creatures", 0, 2)]),
        ("tap x target lands", [("x target lands", Variable.X, Variable.X)]),
        ("~ deals 3 damage divided as you choose among any number of targets", [("any number of targets", 0, 3)]),
        ("copy target spell. you may choose new targets for the copy", [("target spell", 1, 1)]),
        ("sacrifice a land. when you do, tap target creature", []),
        ('create a token with "{t}: tap target creature."', []),
        ("when target creature dies this turn, draw a card", [("target creature", 1, 1)]),
        ("earthbend 2", [("target land you control", 1, 1)]),
        (
            "destroy target artifact, land, or creature with flying",
            [("target artifact, land, or creature with flying", 1, 1)],
        ),
    ],
)
def test_each_use_of_the_word_target_is_a_slot(text, slots):
    read = read_targets(text)
    assert not read.unread
    assert [(slot.text, slot.least, slot.most) for slot in read.slots] == slots


@pytest.mark.parametrize(
    "text",
    [
        "destroy target creature or gizmo",
        "destroy target artifact, enchantment, or gizmo",
        "destroy target gizmo",
        "tap that many target creatures",
        "tap target creature. if it's night, tap target land instead",
        "spells can't be cast while the moon is full",
    ],
)
def test_targets_that_cant_be_told_are_unread(text):
    assert read_targets(text).unread


def test_each_kick_adds_exactly_one_target():
    read = read_targets("choose target creature, then choose another target creature for each time ~ was kicked")
    (slot,) = read.slots
    assert not read.unread
    assert slot.least == slot.most == Arithmetic("+", 1, Paid("kicker"))


@pytest.mark.parametrize(
    "text", ["tap target creature with a hat", "tap target creature of an opponent's choice they control"]
)
def test_words_that_only_narrow_a_description_are_kept_as_a_doubt(text):
    (slot,) = read_targets(text).slots
    assert slot.text == "target creature"
    assert text.endswith(slot.unsure)
    assert slot.unsure


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("{1}, {t}, pay 2 life", [[Mana, TapSymbol, Life]]),
        ("sacrifice a swamp and two forests", [[Objects, Objects]]),
        ("{t}, sacrifice an artifact or discard a card", [[TapSymbol, Objects], [TapSymbol, Objects]]),
        ("sacrifice an artifact or creature", [[Objects]]),
        ("sacrifice a creature, discard a card, or pay 4 life", [[Objects], [Objects], [Life]]),
    ],
)
def test_a_cost_is_options_made_of_parts(text, options):
    assert [[type(part) for part in option] for option in COSTS.read(text)] == options


def test_a_cost_with_a_strange_part_is_not_read():
    assert COSTS.read("{1}, sacrifice a gizmo") is None


def only_ability(text):
    (ability,) = (each for printed in read_text(text) for each in activations_of(printed))
    return ability


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("{1}: Return this card from your graveyard to your hand.", "graveyard"),
        ("{1}, Discard this card: Draw a card.", "hand"),
        ("{1}, Sacrifice this creature: Return target card from your graveyard to your hand.", "battlefield"),
        ("{1}: Draw a card. Activate only if this card is in your graveyard.", "graveyard"),
    ],
)
def test_an_ability_works_where_its_cost_or_effect_says(text, zone):
    assert only_ability(text).zones == {zone}


@pytest.mark.parametrize(
    ("text", "adds_mana"),
    [
        ("{T}: Add {G}.", True),
        ("{T}: Target player adds {G}.", False),
        ("+1: Add {G}.", False),
        ("{T}: Scry 1.", False),
    ],
)
def test_a_mana_ability_adds_mana_and_has_no_target_or_loyalty_cost(text, adds_mana):
    assert only_ability(text).adds_mana is adds_mana
