import bz2
import gzip
import json
import lzma

import pytest

from corpus.cards.entries import is_complete
from corpus.cards.files import CardFile, inspect_card_file, is_card_file
from corpus.errors import SourceError
from tests.made_up_cards import atomic, atomic_file, json_lines, printing, two_faces
from tests.shared import shared_path

SPARK = printing("Spark", mana_cost="{R}", oracle_text="Scry 1.", oracle_id="1", legalities={"modern": "not_legal"})
ATOMIC = atomic_file(atomic("Spark", russian="Искра"), *two_faces("Hot", "Cold"))


@pytest.fixture
def saved(tmp_path):
    def save(data, name="cards"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return tmp_path / name

    return save


def entries(path):
    return list(CardFile(path).entries())


@pytest.mark.parametrize(
    "resave",
    [
        gzip.compress,
        bz2.compress,
        lambda data: bz2.compress(data, 1),
        lzma.compress,
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.decode().encode("utf-16"),
        lambda data: gzip.compress(data.decode().encode("utf-16-be")),
        lambda data: json.dumps(json.loads(data), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_packed_or_saved(saved, resave):
    path = saved(resave(ATOMIC), "other")
    assert is_card_file(path)
    assert entries(path) and sorted(entries(path), key=str) == sorted(entries(saved(ATOMIC)), key=str)  # noqa: PT018
    assert inspect_card_file(path).date == "2026-01-01"


@pytest.mark.parametrize("data", [[SPARK], SPARK, {"object": "list", "data": [SPARK]}, json_lines(SPARK) + b"\n"])
def test_scryfall_comes_as_an_array_an_object_a_list_or_lines(saved, data):
    (card,) = entries(saved(data))
    assert card["faces"] == [{"name": "Spark", "type_line": "Instant", "mana_cost": "{R}", "text": "Scry 1."}]
    assert inspect_card_file(saved(data)).formats == {"modern"}


def test_a_set_file_and_all_printings_give_one_card_for_all_its_printings(saved):
    cards = [atomic("Spark"), atomic("Spark", russian="Искра"), *two_faces("Hot", "Cold")[::-1]]
    one_set = {"baseSetSize": 2, "cards": cards, "languages": ["English"], "tokens": [atomic("Goblin")]}
    for data in (one_set, {"ABC": one_set}):
        spark, split = entries(saved({"meta": {}, "data": data}))
        assert spark["faces"][0]["russian_names"] == ["Искра"]
        assert [face["name"] for face in split["faces"]] == ["Hot", "Cold"]


def test_an_absent_field_stays_unknown(saved):
    (card,) = entries(saved(atomic_file(atomic("Spark"))))
    assert card == {"name": "Spark", "layout": "normal", "faces": [{"name": "Spark", "type_line": "Instant"}]}


def test_an_empty_type_line_or_ruling_does_not_fail_a_file(saved):
    (card,) = entries(saved(atomic_file(atomic("Blank", "", rulings=[{"date": "2020-01-01", "text": ""}]))))
    assert (card["faces"][0]["type_line"], card.get("rulings")) == ("", None)


def test_a_card_that_lacks_a_face_is_incomplete_but_a_meld_card_is_whole(saved):
    half, meld = entries(saved(atomic_file(two_faces("Hot", "Cold")[0], two_faces("Left", "Both", "meld")[0])))
    assert not is_complete(half)
    assert is_complete(meld)
    assert meld["name"] == "Left"


def test_tokens_art_cards_and_two_sided_reprints_are_no_new_cards(saved):
    reversible = printing("Spark // Spark", layout="reversible_card", card_faces=[SPARK, SPARK])
    others = [printing("Spark", layout=layout) for layout in ("token", "art_series", "emblem")]
    assert [card["name"] for card in entries(saved([*others, printing("Spark", "Card"), reversible]))] == ["Spark"]


def test_a_ruling_says_who_wrote_it(saved):
    ruling = {"object": "ruling", "oracle_id": "1", "published_at": "2025-03-04", "comment": "It works."}
    path = saved(json_lines({**ruling, "source": "wotc"}, {**ruling, "source": "scryfall"}, {**ruling, "comment": ""}))
    assert [entry["source"] for entry in entries(path)] == ["wizards", "scryfall"]


def test_a_scryfall_file_is_dated_by_its_name_or_else_by_its_content(saved):
    data = [{**SPARK, "released_at": "2999-01-01", "image_updated_at": "2026-02-03T10:00:00Z"}]
    named, unnamed = (inspect_card_file(saved(data, name)) for name in ("oracle-cards-20260731210300.json", "cards"))
    assert (named.date, named.date_is_stated) == ("2026-07-31", True)
    assert (unnamed.date, unnamed.date_is_stated) == ("2026-02-03", False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ATOMIC[:-20], "cut short"),
        (gzip.compress(ATOMIC)[:-6], "cut short"),
        (gzip.compress(ATOMIC)[:-8] + bytes(8), "damaged"),
        (json_lines(SPARK) + b'{"object": "card", "na', "after object 1"),
        (json_lines(SPARK, {"object": "card", "name": "Typeless"}), 'object 2: "type_line" is missing'),
        (json_lines(SPARK, [1]), "object 2"),
        (json_lines(SPARK, {"object": "list"}), "malformed"),
        (atomic_file(atomic("Spark", text=["a"])), '"Spark": "text" should be text'),
        (atomic_file(atomic("Spark", legalities=7)), '"Spark"'),
        (ATOMIC.replace("Искра".encode(), b"\xff\xfe"), "damaged"),
        (json_lines(printing("Goblin", layout="token")), "no cards"),
        (b"", "not a card file"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(saved, data, cause):
    with pytest.raises(SourceError, match=cause):
        inspect_card_file(saved(data))


@pytest.mark.parametrize("data", [b"", b"100.1. A rule.", b"[metadata]\nName=x", b'{"a": 1}', b"\x1f\x8bnot gzip"])
def test_other_files_are_not_taken_for_cards(saved, data):
    assert not is_card_file(saved(data))


def test_the_upstream_samples_are_read():
    folder = shared_path("cards")
    assert not is_card_file(folder / "scryfall-bulk-listing-2026-07-31.json")
    assert inspect_card_file(folder / "mtgjson-set-PVAN.json.gz").cards == 32
    assert inspect_card_file(folder / "scryfall-cards.jsonl").cards == 16
    assert inspect_card_file(folder / "scryfall-rulings.jsonl").rulings > 0
    for name in ("scryfall-cards-sos.json.gz", "scryfall-cards-tla.json.gz"):
        assert all(map(is_complete, entries(folder / name)))
