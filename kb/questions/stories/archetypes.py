"""Talk of what sort of deck somebody plays, which puts no card in the game."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import (
    is_spare,
)
from kb.questions.stories.known import is_of_timing
from kb.questions.stories.moods import DECKS
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.small_talk import ACTS
from kb.questions.stories.vagueness import is_vague

_PILOTING = ("play", "pilot", "draft", "borrow", "bought", "brought", "test", "tri", "try", "lent", "sleev")
_ARCHETYPES = (
    "burn",
    "tokens",
    "control",
    "artifacts",
    "enchantments",
    "mill",
    "lifegain",
    "infect",
    "storm",
    "fliers",
)


def is_on_a_deck(piece: Piece, words: list[Lexeme]) -> bool:
    """ "My whole deck is burn", "he is on Elves", "I run it against aggro"."""
    if any(each.senses.keys() & {"number", "time", "counter", "size"} or is_of_timing(each) for each in words):
        return False
    if has(words, "det", "no", "all", "only") and not any(each.word == "whole" for each in words):
        return False
    if has(words, "state", "empty", "left") or has(words, "zone", "battlefield", "graveyard", "hand", "exile"):
        return False
    rest = [each for each in words if each not in piece.subject and "when" not in each.senses and each.word != "who"]
    if any(each.word in DECKS for each in piece.subject[-1:]):
        is_counted = has(rest, "thing", "card", "land") or any(each.word in ("out", "gone", "top") for each in rest)
        return not is_counted and (has(rest[:1], "be") or rest[0].form == "present" if rest else False)
    if not piece.is_of_a_player or len(rest) < 2:
        return False
    is_on = has(rest[:1], "be") and rest[1].word in ("on", "playing", "running", "piloting", "against", "up")
    is_an_archetype = all(
        each.senses.keys() & {"quality", "subtype", "format"}
        or each.word in _ARCHETYPES
        or each.word in DECKS
        or (is_spare(each) and is_vague([each]))
        or each.word in ("a", "an", "some", "against", "of")
        for each in rest[2:]
    )
    is_a_card = has(rest[2:], "subtype") and has(rest[2:3], "det") and not any(each.word in DECKS for each in rest)
    deck = next((at for at, each in enumerate(rest[:7]) if each.word in DECKS), 0)
    is_piloted = any(each.word.startswith(_PILOTING) for each in rest[:2]) and not any(e.named for e in rest)
    if deck and is_piloted and not has(rest[deck:], "verb", *ACTS):
        return True
    is_in_it = any(each.word in DECKS for each in rest[-1:]) and has(rest[-4:], "prep", "in")
    is_built = rest[0].word in (
        "run",
        "runs",
        "include",
        "built",
        "build",
        "brewed",
        "maindeck",
        "sided",
        "boarded",
    )
    is_built = is_built or (is_in_it and has(rest[:1], "verb", "play", "keep", "have") and not has(rest, "state"))
    return (is_on and bool(rest[2:]) and is_an_archetype and not is_a_card) or is_built
