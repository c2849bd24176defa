"""Whether a face has an activated ability in a deck, where it has no counters and nothing affects it."""

import re

from corpus.cards.records import Face
from kb.oracle.text import paragraphs, without_quotes

# The keywords of 702 that stand for activated abilities.
_KEYWORD = re.compile(
    r"(?:^|[,;] |— )(?:equip|[a-z ]*cycling|(?:commander )?ninjutsu|transmute|aura swap|fortify|transfigure|reinforce"
    r"|unearth|level up|scavenge|outlast|crew|embalm|eternalize|encore|reconfigure|craft with|saddle)"
    r"(?:(?: x)? ?—| [a-z ]*[{\d]|(?<=with) )|^station$",
)
# What follows is had only with counters, or in some state of the game.
_OPENS_A_LEVEL = re.compile(r"level \d|\d+\+ \||station \d")
_CONDITIONAL = re.compile(r"(?:solved|max speed|∞) — |[\d—–+-]+ \| |• ")


def has_activated_ability(face: Face) -> bool | None:
    """None where a colon, even in a reminder, may belong to a cost or a keyword that we can't read."""
    text = face.text.replace(face.name, "~")
    for paragraph in paragraphs(text):
        words = without_quotes(paragraph.lower())
        if _OPENS_A_LEVEL.match(words):
            break
        cost, colon, _ = words.partition(": ")
        cost = cost.rpartition(" — ")[2]
        is_cost = colon and ". " not in cost and not cost.startswith(("when", "at ", "as "))
        # A sentence may speak of a keyword without having it.
        is_keyword = _KEYWORD.search(words) and (not words.endswith(".") or re.search(r"\w—|[}\d]\.", words[:30]))
        if (is_cost or is_keyword) and not _CONDITIONAL.match(words):
            return True
    return None if ": " in without_quotes(text) else False
