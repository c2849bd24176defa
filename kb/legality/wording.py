"""Phrases that the rules of combat, casting and the table share."""

import re
from functools import lru_cache
from typing import Any

from kb.game.layers import Board, InForce
from kb.game.objects import GameObject
from kb.oracle.abilities import Keyword
from ontology.messages import Reason, Sayable, as_card, say, term

_SYMBOL = re.compile(r"\{[^{}]*\}")


def saying(force: InForce[Any]) -> Sayable:
    return say("legality-says", card=as_card(force.label), sentence=force.text)


def saying_in_full(board: Board, force: InForce[Any]) -> Sayable:
    """A keyword's name alone explains nothing, so it comes with the reminder that the card prints."""
    source = board.objects.get(force.view.source or "")
    if source and source.object.face and force.held and isinstance(force.held.ability, Keyword):
        for line in source.object.face.text.splitlines():
            if line.startswith(f"{force.text} ("):
                return say("legality-says", card=as_card(force.label), sentence=line)
    return saying(force)


def as_printed(words: str, source: GameObject) -> str:
    """Words of its text as they were read, in lower case and with `~`, spelt again as on the card."""
    spelt = _respelt(words, face.text if (face := source.face) else "")
    return spelt.replace("~", source.label.english) if "~" in spelt else spelt


@lru_cache(1024)
def _respelt(words: str, text: str) -> str:
    pieces, lowered = [], text.lower()
    for piece in words.split("~"):
        place = lowered.find(piece.lower()) if len(lowered) == len(text) else -1
        pieces.append(piece if place < 0 else piece[:1] + text[place + 1 : place + len(piece)])
    spelt = with_its_symbols("~".join(pieces))
    return spelt[:1].lower() + spelt[1:]


def with_its_symbols(words: str) -> str:
    return _SYMBOL.sub(lambda symbol: symbol[0].upper(), words)


def citing(force: InForce[Any], conclusion: Sayable) -> Reason:
    """A conclusion, with the sentence that it comes from."""
    return say("legality-citing", conclusion=conclusion, says=saying(force))


def has_keyword(card: str, keyword: str, *, alone: bool = False) -> Sayable:
    """A clause. `alone`: the sentence has just named this card as its subject, so it is "it"."""
    return say("legality-it-has" if alone else "legality-has", card=as_card(card), keyword=term(keyword))
