"""Phrases about the past that no grammar reads. Each is a fact that is always unknown."""

import re

from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.nouns import ADJECTIVES
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.terms import Count, Unstated

_PAST = re.compile(
    r"\b(?:this turn|this game|this combat|last turn|this way|was kicked|was cast|was paid|was spent|exiled with|"
    r"city's blessing|enduring story|monarch|initiative|completed|dungeon|speed|ring has tempted|"
    r"unspent|experience counters?|was bargained|was foretold|escaped|was promised|it's (?:day|night))\b"
)
# Such a phrase is taken for a fact about the game only if it is made of the game's own words.
_GAME_WORDS = frozenset(
    """
    ~ ~'s a ability abilities activated an and and/or another any anywhere are as at attack attacked bargained
    battlefield became been beginning blessing blocked by cast city's combat committed completed control controlled
    controller controls cost counter counters created crewed crime cycled damage day dealt descended did didn't died
    discarded drawn drew dungeon during each earlier eight end enduring enter entered escaped evidence exactly exile
    exiled experience face fewer first five foretold four from full gained game gift graveyard graveyards had hand has
    hasn't have haven't in initiative into is isn't it it's its last least leave left less library life lost mana milled
    monarch more most name named night no not of on one onto opponent opponent's opponents or own paid party played
    player players promised put ring rolled die sacrificed same scried searched second seven since six speed spent
    story surveilled target targeted tempted ten than that that's the their them there they they've this three times to
    turn turned two under unspent up value was wasn't way were weren't who with you you're you've your collected
    additional kicker noncombat loyalty +1/+1 -1/-1 greater power amount number total excess max surveil
    """.split()  # noqa: SIM905
)


def _is_history(text: str) -> bool:
    return _PAST.search(text) is not None and all(
        word in _GAME_WORDS or word.isdigit() or word.startswith("{") or ADJECTIVES.read(word) is not None
        for word in text.replace(",", "").split()
    )


EACH.form("<description>", "<players>")(Count)


@CONDITIONS.form("(.+)")
@PLAYER_STATES.form("((?:attacked|cast|gained|lost|was|were|has|have|is|'ve|'re) .+)")
@QUALIFIERS.form("((?:that|you|dealt|exiled|put|cast|it's|an opponent) .+)")
@EACH.form("(?!or )(.+)")
@QUANTITIES.form("((?:the|your) .+)")
def _in_the_past(text: str) -> Unstated | None:
    return Unstated(text, is_past=True) if _is_history(text) else None
