import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.decks import MAX_BYTES, MAX_CHARACTERS, MAX_LINES, deck_text, read_deck
from corpus.errors import SourceError


def cards(text):
    return [(card.count, card.spellings[-1], card.section.value) for card in read_deck(text).cards]


@pytest.mark.parametrize(
    "line",
    [
        "4 Hot Spark",
        "4x Hot Spark",
        "4X Hot Spark",
        "4 x Hot Spark",
        "4xHot Spark",
        "4х Hot Spark",
        "x4 Hot Spark",
        "4 шт. Hot Spark",
        "- 4 Hot Spark",
        "4\tHot Spark",
        "4\u00a0Hot  Spark ",
        "4,Hot Spark",
        "4;Hot Spark;;",
        "Hot Spark x4",
        "Hot Spark 4x",
        "Hot Spark\t4",
        "Hot Spark - 4",
        "4 Hot Spark (ABC) 123",
        "4 Hot Spark (PLST) 2XM-332 *F* #!Card Advantage #Sac (Creature)",
        "4x Hot Spark (abc) 12★ [Tokens,Removal] ^Keeper,#4aab08^",
        "4x Hot Spark (abc) 12 [Token]",
        "4 Hot Spark [ABC:12] [foil]",
        "4 [ABC:12] Hot Spark",
        "4 Hot Spark+|ABC|2",
        "4 Hot Spark <showcase> [ABC] (F)",
        "4 Hot Spark // for the mirror",
    ],
)
def test_a_card_line_is_read_in_every_dress(line):
    assert cards(line) == [(4, "Hot Spark", "deck")]


@pytest.mark.parametrize(
    "name",
    ["Xenophile", "X", "Suit (Used)", "Hot // Cold", "Summon: Ox", "10,000 Needles", "Conspiracy", "_____", "+2 Club"],
)
def test_an_odd_name_is_kept_whole(name):
    (card,) = read_deck(f"1 {name}").cards
    assert (card.count, card.spellings[0]) == (1, name)


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("SIDEBOARD:\n1 Spark", "sideboard"),
        ("// Sideboard (15)\n1 Spark", "sideboard"),
        ("Sideboard\nCreatures (1)\n1 Spark", "sideboard"),
        ("SB: 1 [ABC:1] Spark", "sideboard"),
        ("Сайдборд: 15 карт\n1 Spark", "sideboard"),
        ("[metadata]\nName=4 Colours\n[Commander]\n1 Spark", "commander"),
        ("КОМАНДИР\n1 Spark", "commander"),
        ("COMMANDER: 1 Spark [foil]", "commander"),
        ("1x Spark (abc) 1 [Commander{top}]", "commander"),
        ("1 Spark *CMDR*", "commander"),
        ("1 Spark #!Commander", "commander"),
        ("Commander\n24 Lands\n1 Spark", "deck"),
        ("About\nName My deck\n\nDeck\n1 Spark", "deck"),
        ("Компаньон\n1 Spark", "companion"),
        ("Maybeboard\n1 Spark", "maybeboard"),
        ("1x Spark (abc) 1 [Land,Later{noDeck}{noPrice}]", "maybeboard"),
        ("Display Commander\n1 Spark", "extras"),
        ("Sideboard\n1 Spark [ABC:1] [token]", "tokens"),
        ("Planar Deck\n1 Spark", "planar"),
        ("Name;Qty;Board\nSpark;1;Side", "sideboard"),
        ('My deck\nsep=,\n"Count","Name"\n"1.0","Spark"', "deck"),
        ("Name,Count\nSpark,1\n---,---\nTotal,1", "deck"),
        ("Название\tКоличество\nSpark\t1", "deck"),
        ('<Deck><Cards Quantity="1" Sideboard="true" Name="Spark"/></Deck>', "sideboard"),
        ("\n<?xml version='1.0' encoding='utf-16'?><Deck><Cards Quantity='1' Name='Spark'/></Deck>", "deck"),
        ("<cockatrice_deck><zone name='tokens'><card number='1' name='Spark'/></zone></cockatrice_deck>", "tokens"),
    ],
)
def test_a_card_lands_in_its_section(text, section):
    assert cards(text) == [(1, "Spark", section)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("4 Spark\n-1 Spark", 2),
        ("4 Spark\n2.5 Spark", 2),
        ("4 Spark\n2. Spark", 2),
        ("4 Spark\n\n4", 3),
        ("4 Spark\r\n4 " + "x" * 500, 2),
        ("Count,Name\n4,Spark\nfour,Spark", 3),
        ("Count, Name\n4, Spark\n1, Zed, the First", 3),
        ("Count,Name\n4,Spark\n1,", 3),
        ('<Deck>\n<Cards Quantity="4" Name="Spark"/>\n<Cards CatID="1" Quantity="1"/></Deck>', 3),
    ],
)
def test_a_line_that_cannot_be_read_is_named(text, line):
    deck = read_deck(text)
    assert ([card.count for card in deck.cards], [each.line for each in deck.unread]) == ([4], [line])


def test_an_unclosed_quote_swallows_no_rows():
    deck = read_deck('Count,Name\n1,"Spark\n2,Flare\n3,Ripple')
    assert [each.line for each in deck.unread] == [2, 3, 4]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards"),
        ("Deck\n// nothing", "no cards"),
        ('<!DOCTYPE Deck [<!ENTITY a "aaaa">]><Deck>&a;</Deck>', "entities"),
        ("<Deck>\n<Cards", "line 2"),
        ('{"mainboard": {"Spark": 4}}', "JSON"),
        ("Qty,Name\n1,Spark\n" * 41, "too many header rows"),
        ("Qty,Name\n1,Spark" + ",x" * 100, "too wide"),
        ("1 Spark, " * 3001 + "1 Spark", "3000 entries"),
        ("<html></html>", "no deck"),
        ("1 Spark\n" * (MAX_LINES + 1), "2500 lines"),
        ("x" * (MAX_CHARACTERS + 1), "250000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_deck_is_refused(text, cause):
    with pytest.raises(SourceError, match=cause):
        read_deck(text)


def test_a_workbook_is_refused_with_what_to_do():
    with pytest.raises(SourceError, match="Save it as CSV"):
        deck_text(b"PK\x03\x04 and so on")


def test_a_file_past_the_limit_is_refused_before_decoding():
    with pytest.raises(SourceError, match="too large"):
        deck_text(bytes(MAX_BYTES + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-be"])
def test_a_russian_list_is_read_in_any_encoding(encoding):
    text = deck_text("Колода\r\n4 Горячая Искра\r\n".encode(encoding))
    assert cards(text) == [(4, "Горячая Искра", "deck")]


PIECES = [
    "4",
    " ",
    "x",
    "Spark",
    "\n",
    "\n",
    "//",
    "Sideboard",
    "[",
    "]",
    "(",
    ")",
    "#",
    ":",
    "|",
    "SB:",
    "-",
    "*",
    "²",
    "٣",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_line_with_content_is_accounted_for(text):
    text = f"1 Spark\n{text}"
    deck = read_deck(text)
    accounted = sorted({line.line for line in (*deck.cards, *deck.unread, *deck.remarks)})
    assert accounted == [number for number, line in enumerate(text.split("\n"), 1) if line.strip()]
