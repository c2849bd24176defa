from kb.cards.packed import Packed, packed

TABLE = {f"key {number}": [number, "a\nb\0"] for number in range(100)} | {"": [], 'it\'s "Огонь"\n': {"a": None}}


def test_each_key_gives_its_own_value():
    stored = Packed(packed(TABLE))
    assert {key: stored.get(key) for key in TABLE} == TABLE


def test_a_part_of_a_key_or_a_broken_text_gives_nothing():
    stored = Packed(packed({"key 1": 1, "key 12": 12}))
    assert [stored.get(key) for key in ("key", "key 1'", "ey 1", "\ud800", "")] == [None] * 5
    assert Packed().get("key") is None
