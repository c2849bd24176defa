import pytest

from kb.oracle.grammar import _GRAMMARS, Grammar
from kb.oracle.mana_costs import read_mana_cost
from kb.oracle.reading import prepare
from kb.oracle.text import normalise, own_names, sentences
from kb.oracle.type_lines import read_type_line

SUMS = Grammar("test_sum")
SUMS.form("<number>")(lambda number: number)
SUMS.form("<test_sum> and <test_sum>")(lambda left, right: left + right)
SUMS.form("(?:just )?<number> (less|more) than <number>")(lambda by, way, of: of + by if way == "more" else None)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("zero", 0),
        ("one and 2 and three", 6),
        ("just two more than five and one", 8),
        ("two less than five", None),
        ("one and", None),
        ("one and two birds", None),
    ],
)
def test_a_grammar_reads_the_whole_phrase_or_nothing(text, value):
    assert SUMS.read(text) == value


def test_every_form_compiles_and_names_only_grammars_that_exist():
    prepare()
    assert {slot for grammar in _GRAMMARS.values() for form in grammar._forms for slot in form.slots} <= set(_GRAMMARS)


def test_two_grammars_cant_share_a_name():
    with pytest.raises(ValueError, match="test_sum"):
        Grammar("test_sum")


@pytest.mark.parametrize(
    ("name", "text", "normalised"),
    [
        ("Plain Bear", "Plain Bear and this creature can't block.", "~ and ~ can't block"),
        ("Orla, Who Waits", "When Orla enters the battlefield, she draws.", "when ~ enters, it draws"),
        ("Ajani, Made Up", "Ajani gets +1/+1 for each Ajani planeswalker.", "~ gets +1/+1 for each ajani planeswalker"),
        ("Sliver Aunt", "All Sliver creatures have reach.", "all sliver creatures have reach"),
        ("Wraith, Made Up", "Wraith can't be blocked by a Wraith.", "~ can't be blocked by a wraith"),
        ("Exile", "Exile target creature.", "exile target creature"),
        (
            "Torch",
            'It has "Tap Torch: Draw." Others have "Tap Torch: Win."',
            'it has "tap ~: draw." others have "tap the granting object: win."',
        ),
    ],
)
def test_self_references_become_a_tilde(name, text, normalised):
    assert normalise(text, own_names(name, legendary=True)) == normalised


def test_a_quoted_ability_stays_in_its_sentence():
    text = 'It has "{T}: Draw. Then discard." and "Fly." It gets +1/+1. Done'
    assert sentences(text) == ['It has "{T}: Draw. Then discard." and "Fly."', "It gets +1/+1.", "Done"]


@pytest.mark.parametrize(
    ("line", "supertypes", "types", "subtypes"),
    [
        (
            "Legendary Artifact Creature — Time Lord Golem",
            {"legendary"},
            {"artifact", "creature"},
            {"time lord", "golem"},
        ),
        ("Tribal Instant - Elf", set(), {"kindred", "instant"}, {"elf"}),
        ("creature wall", set(), {"creature"}, {"wall"}),
        ("Plane — Far Away", set(), {"plane"}, {"far away"}),
        ("", set(), set(), set()),
    ],
)
def test_type_lines(line, supertypes, types, subtypes):
    read = read_type_line(line)
    assert (read.supertypes, read.types, read.subtypes) == (supertypes, types, subtypes)


@pytest.mark.parametrize(
    ("cost", "value", "colors"),
    [("{2}{G}{G}", 4, "G"), ("{2/W}{2/U}", 4, "UW"), ("{X}{B/P}", 4, "B"), ("{G/W/P}{C}{S}", 3, "GW"), ("", 0, "")],
)
def test_mana_value_with_x_as_three_and_colors(cost, value, colors):
    read = read_mana_cost(cost)
    assert (read.mana_value(x=3), "".join(sorted(read.colors))) == (value, colors)


@pytest.mark.parametrize("cost", ["{T}", "2G", "{G", "{G/}"])
def test_what_is_no_mana_cost(cost):
    assert read_mana_cost(cost) is None
