"""Phrases that the rules of combat, casting and the table share."""

from collections.abc import Collection
from typing import Any

from kb.game.layers import InForce
from ontology.messages import Reason, Sayable, as_card, listed, say, term


def saying(force: InForce[Any]) -> Sayable:
    return say("legality-says", card=as_card(force.label), sentence=force.text)


def citing(force: InForce[Any], conclusion: Sayable) -> Reason:
    """A conclusion, with the sentence that it comes from."""
    return say("legality-citing", conclusion=conclusion, says=saying(force))


def has_keyword(card: str, keyword: str, *, alone: bool = False) -> Sayable:
    """A clause. `alone`: the sentence has just named this card as its subject, so it is "it"."""
    return say("legality-it-has" if alone else "legality-has", card=as_card(card), keyword=term(keyword))


def color_words(colors: Collection[str]) -> Sayable:
    return (
        listed(say(f"terms-color-{letter}") for letter in "WUBRG" if letter in colors)
        if colors
        else say("color-colorless")
    )
