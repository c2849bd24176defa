"""A made-up rule book, and ways to edit it. None of it is the real game's text."""

from corpus.numbers import sort_key
from corpus.records import Edition, Rule

BOOK = {
    "700": "Lanterns",
    "700.1": "Each keeper begins the voyage with 20 lanterns and a single brass compass.",
    "700.2": "When a keeper lights a lantern, he or she draws a chart and discards a pebble. See rule 701.2.",
    "700.3": "A lantern that stays dark through three tides sinks to the seabed. Its owner mourns quietly beside the "
    "harbour wall until sunrise paints every rooftop. Salvage crews may never raise sunken lanterns during storms.",
    "700.4": "Fog hides every buoy beyond the nearest reef from all watchers on shore.",
    "701": "Harbour Variant",
    "701.1": "In the harbour variant, keepers moor their boats along one shared pier and trade rope freely.",
    "701.2": "Options are agreed before the boats are launched.",
    "701.2a": "Exactly one of the row left, row right, and row everywhere options must be used.",
    "701.2b": "Harbour masters collect two shells from any crew arriving after dusk.",
    "702": "Regatta Variant",
    "702.1": "A regatta pits rival fleets against each other over a course marked by painted barrels.",
    "702.2": "Options are agreed before the boats are launched.",
    "702.2a": "Exactly one of the row left, row right, and row everywhere options must be used.",
    "702.2b": "Stewards wave a yellow flag whenever wind speed threatens the smaller sails.",
}
STRANGER = "Gulls steal one herring per hour from unattended baskets near the market."


def edited(book, changes=None, moves=None):
    """`moves` renumbers, by number or by section; then `changes` rewords, adds, or with None removes."""
    moves = moves or {}
    moved = {moves.get(n, moves.get(n[:3], n[:3]) + n[3:]): text for n, text in book.items()} | (changes or {})
    return {number: moved[number] for number in sorted(moved, key=sort_key) if moved[number] is not None}


def edition(edition_id, book, examples=None):
    return Edition(edition_id, tuple(Rule(n, text, (examples or {}).get(n, ())) for n, text in book.items()))


def file_of(date, book):
    """The book as a publisher's file."""
    lines = [f"{number}{'' if number[-1].isalpha() else '.'} {text}" for number, text in book.items()]
    glossary = ["Glossary", "Buoy\nA floating mark.", "Credits", "Nobody."]
    head = ["Magic: The Gathering Comprehensive Rules", f"These rules are effective as of {date}."]
    return "\n\n".join([*head, *lines, *glossary]) + "\n"
