"""How long a stated effect lasts, as its words tell."""

import re

from kb.game.requests.game import StatedEffect
from kb.game.state import Game
from kb.play.card_text import text_of_effect

_THIS_TURN = re.compile(r"until end of (?:turn|combat)|this (?:turn|combat)|\bregenerate\b", re.I)
_NEXT_TURN = re.compile(r"until your next (?:turn|upkeep)", re.I)
_LONGER = re.compile(r"until (?!end of (?:turn|combat))|for as long as|rest of the game|next turn", re.I)


def ends_with_the_turn(game: Game, effect: StatedEffect) -> bool | None:
    """None where its text gives several durations."""
    text = text_of_effect(game, effect)
    if effect.until_turn_of or not _THIS_TURN.search(text):
        return False
    lasting_control = any(
        "gain control" in sentence.lower() and not _THIS_TURN.search(sentence) for sentence in text.split(".")
    )
    return None if lasting_control or _LONGER.search(text) else True


def lasts_until_turn_of(game: Game, effect: StatedEffect) -> str | None:
    return effect.until_turn_of or (effect.controller if _NEXT_TURN.search(text_of_effect(game, effect)) else None)


def ends_on_planeswalk(game: Game, effect: StatedEffect) -> bool:
    return "until a player planeswalks" in text_of_effect(game, effect).lower()
