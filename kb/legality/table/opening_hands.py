"""Cards that can be used from the hand before the game begins."""

import re

from kb.game.requests.table import UseOpeningHand
from kb.game.state import Game
from kb.legality.table.judging import judged
from kb.oracle.text import normalise, own_names, paragraphs
from kb.rulings.findings import Findings, holds, missing_card, unread, violated
from kb.rulings.needs import unknown_card, unread_sentence
from kb.rulings.registry import predicate
from ontology.messages import say

_RULES = {"begin_on_battlefield": "103.6a", "reveal": "103.6b", "act_at_mulligan": "103.5b"}
_PERMISSIONS = {
    "begin_on_battlefield": r"if ~ is in your opening hand( and you're not the starting player)?, you may begin",
    "reveal": r"you may reveal ~ from your opening hand()",
    "act_at_mulligan": r"any time you could mulligan and ~ is in your hand, you may()",
}
_BEFORE_THE_GAME = re.compile(r"opening hand|mulligan|begin the game|before the game|game begins")


@predicate("103.6a", "103.6b", "103.5b", on=UseOpeningHand)
def card_allows_its_early_use(game: Game, use: UseOpeningHand) -> Findings:
    card, rule = game.objects[use.object], _RULES[use.to]
    if card.zone != "hand" or card.controller != use.player:
        because = say("opening-not-in-hand", card=card.label, player=use.player)
        yield violated(because, rule=rule, firm=True)
        return
    if card.face is None:
        yield missing_card(unknown_card(card.label))
        return
    names = own_names(card.face.name, "Legendary" in card.face.type_line)
    lines = {line: normalise(line, names) for line in paragraphs(card.face.text)}
    permission = next(filter(None, (re.match(_PERMISSIONS[use.to], body) for body in lines.values())), None)
    if permission is None:
        for line, body in lines.items():
            if _BEFORE_THE_GAME.search(body) and not any(re.match(form, body) for form in _PERMISSIONS.values()):
                yield unread(unread_sentence(card.label, line))
        because = say("opening-not-allowed", card=card.label)
        yield violated(because, rule=rule)
    elif permission[1] and use.player in game.table.side(game.stated.active or game.table.starting_player()):
        because = say("opening-not-for-starting-player", card=card.label)
        yield violated(because, rule=rule)
    elif use.already_used and use.to != "act_at_mulligan":
        yield violated(say("opening-only-once"), rule=rule)
    else:
        yield holds(say("opening-allowed", card=card.label), rule=rule)


@predicate("103.6", "103.5b", on=UseOpeningHand)
def early_use_has_its_moment(game: Game, use: UseOpeningHand) -> Findings:
    at_mulligan = use.to == "act_at_mulligan"
    because = say("opening-at-mulligan") if at_mulligan else say("opening-after-mulligans")
    yield judged(
        because,
        fits=use.during_mulligans in (None, at_mulligan) and not game.stated.states("step"),
        rule="103.5b" if at_mulligan else "103.6",
        assuming=[say("opening-assumed-moment")] * (use.during_mulligans is None),
    )
