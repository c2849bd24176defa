import pytest

from corpus.errors import BadInputError
from kb.game.requests.base import MAX_OBJECTS
from service.typed_yaml import MAX_ITEMS, read_json_or_yaml


def test_dates_and_keys_stay_as_typed():
    assert read_json_or_yaml("edition: 2014-02-01\nobjects: {1: a, no: b}") == {
        "edition": "2014-02-01",
        "objects": {"1": "a", "no": "b"},
    }


def test_json_with_tabs_is_read():
    assert read_json_or_yaml('{\n\t"a": [1]\n}') == {"a": [1]}


def test_aliases_and_merges_work():
    assert read_json_or_yaml("a: &bear {power: 2}\nb: {<<: *bear, tapped: true}")["b"] == {"power": 2, "tapped": True}


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LAUGHS, "aliases expanded"),
        ("&a [*a]", "undefined alias"),
        ("a: " + "[" * 100, "nested"),
        ("a: 1\na: 2", "twice"),
        ('{"a": 1, "a": 2}', "twice"),
        ("a: [1", "line 1"),
        ("a: *missing", "undefined alias"),
        ("a: !!python/name:print", "no YAML tag"),
        ("a:\n  mana_cost: {1}{G}", "line 2: .* mana symbols in quotation marks"),
        ("a: {mana_cost: {1}{G}, power: 2}", "mana symbols in quotation marks"),
        ("text: {T}: Add {G}.", "mana symbols in quotation marks"),
        ("a:\n\tb: 1", "line 2 is indented with a tab"),
        ("power: *", "for an alias"),
        ("card: Circle of Protection: Red", "text with a colon"),
        ("{card: Circle of Protection: Red}", "text with a colon"),
        ("a: \ud800", "isn't valid YAML"),
        ("a: 1\n---\nb: 2", "single document"),
        ("# only a comment", "empty"),
    ],
    ids=range(18),
)
def test_what_is_refused(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read_json_or_yaml(text)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("{card: Sigarda, Host of Herons, tapped: yes}", {"card": "Sigarda, Host of Herons", "tapped": True}),
        ("{имя: Я, card: Сигарда, Хозяйка Цапель }", {"имя": "Я", "card": "Сигарда, Хозяйка Цапель"}),
        ("a: 1\r\nb: {card: Borrowing 100,000 Arrows}\r\n", {"a": 1, "b": {"card": "Borrowing 100,000 Arrows"}}),
        ("{text: Flying, reach, haste}", {"text": "Flying, reach, haste"}),
        ("{card: Shock, owner: , zone: }", {"card": "Shock", "owner": None, "zone": None}),
        ("{type_line: Creature, tapped}", {"type_line": "Creature", "tapped": None}),
        ("{card: Shock, tapped}", {"card": "Shock", "tapped": None}),
        ("mana_cost: {G}", {"mana_cost": "{G}"}),
        ("```yaml\r\ngame:\xa0\r\n\xa0\xa0active:\xa0A\r\n```\r\n", {"game": {"active": "A"}}),
        ("power: 2.0", {"power": 2}),
        ('{"power": 2.0, "toughness": 2.5}', {"power": 2, "toughness": 2.5}),
        ("[{ability: +1}, {ability: -2}, {ability: 2}]", [{"ability": "+1"}, {"ability": "-2"}, {"ability": 2}]),
        ("---\nlife: 010\n---\n", {"life": 10}),
    ],
)
def test_what_is_typed_loosely_is_read_as_meant(text, data):
    assert repr(read_json_or_yaml(text)) == repr(data)


def test_too_many_objects_are_refused_before_the_rest_is_read():
    assert MAX_ITEMS == MAX_OBJECTS
    objects = "objects:\n" + "".join(f"  c{n}: 1\n" for n in range(MAX_ITEMS))
    assert len(read_json_or_yaml(objects)["objects"]) == MAX_ITEMS
    with pytest.raises(BadInputError, match="at most 10000 items"):
        read_json_or_yaml(objects + "  more: 1\n  broken: [")
