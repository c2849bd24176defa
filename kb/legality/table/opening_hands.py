"""Cards that can be used from the hand before the game begins."""

from kb.game.requests.table import UseOpeningHand
from kb.game.state import Game
from kb.legality.table.judging import judged
from kb.oracle.partial.early_uses import early_uses_of
from kb.rulings.findings import Findings, holds, missing_card, unread, violated
from kb.rulings.needs import unknown_card, unread_sentence
from kb.rulings.registry import predicate
from ontology.messages import say

_RULES = {"begin_on_battlefield": "103.6a", "reveal": "103.6b", "act_at_mulligan": "103.5b"}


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
    uses = early_uses_of(card.face)
    if use.to not in uses.allowed:
        yield from (unread(unread_sentence(card.label, line)) for line in uses.unread)
        because = say("opening-not-allowed", card=card.label)
        yield violated(because, rule=rule)
    elif use.to in uses.not_for_the_starting_player and use.player in game.table.side(
        game.stated.active or game.table.starting_player()
    ):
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
