"""Whose word a ruling is. MTGJSON takes its rulings from Scryfall, notes and all, and drops their source."""

WIZARDS = "wizards"
SCRYFALL = "scryfall"

# What Scryfall's notes speak of and Wizards' rulings don't: players' own formats, previews, and faults of a printing.
_MARKS = (
    "Scryfall", "Duel Commander", "Old School format", "Penny Dreadful", "Canadian Highlander", "Pauper Commander",
    "Premodern", "Tiny Leaders", "banned in Pauper", "artist credit", "artist is actually", "its flavor text",
    "Pronunciation guide", "day 1 erat", "day 1 errat", "has issued functional errata",
)  # fmt: skip


def reads_as_a_note(text: str) -> bool:
    """For a ruling whose file doesn't say who wrote it."""
    return any(map(text.__contains__, _MARKS))
