import pytest

from corpus.errors import BadInputError
from service.documents import read_json_or_yaml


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
        ("&a [*a]", "aliases expanded"),
        ("a: " + "[" * 100, "nested"),
        ("a: 1\na: 2", "twice"),
        ('{"a": 1, "a": 2}', "twice"),
        ("a: [1", "line 1"),
        ("a: *missing", "undefined alias"),
        ("a: !!python/name:print", "isn't valid YAML"),
        ("a: !!bool maybe", "isn't valid YAML"),
        ("a: 1\n---\nb: 2", "single document"),
        ("# only a comment", "empty"),
    ],
    ids=range(11),
)
def test_what_is_refused(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read_json_or_yaml(text)
