"""Whether anything allows this card to be cast, from where it is (601.3)."""

from kb.game.layers import Unknown, board_of, grounds_of, needs
from kb.game.state import Game
from kb.legality.casting.keyword_methods import KEYWORD_RULES
from kb.legality.casting.proposals import SpellProposal
from kb.legality.casting.spell_forms import FORM_RULES
from kb.legality.casting.wording import IN_ZONE, NO_OTHER_PERMISSION
from kb.oracle.terms import BATTLEFIELD, CREATURE, YOURS, Has, all_of, any_of, exists
from kb.rulings.findings import Findings, Weight, as_answer, holds, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import say

_A_LEGEND = exists(
    all_of(BATTLEFIELD, YOURS, Has("supertypes", "legendary"), any_of(CREATURE, Has("types", "planeswalker")))
)


@predicate("601.3", "903.8", on=SpellProposal, stage=-2)
def card_may_be_cast_from_its_zone(game: Game, spell: SpellProposal) -> Findings:
    card, player, label = spell.before.objects[spell.source], spell.player, spell.label
    where = IN_ZONE[card.zone]
    if card.zone == "hand" and card.controller == player and not card.token:
        yield holds(say("cast-from-hand", card=label, player=player))
    elif any(method.opens for method in spell.methods):
        yield holds(say("cast-from-elsewhere", card=label, where=where))
    elif card.zone == "command" and card.owner == player and card.commander:
        because = say("cast-own-commander", player=player)
        yield holds(because, weight=Weight.IN_DOUBT, rule="903.8")
    elif (
        card.zone == "command" and card.owner == player and "commander" in game.casual and not card.states("commander")
    ):
        yield undecided(missing_fact(say("cast-whether-commander", card=label), field="commander"), rule="903.8")
    else:
        if card.zone == "hand":
            where = say("cast-not-in-hand", player=player)
        because = as_answer(say("cast-wrong-zone", card=label, where=where, player=player))
        yield violated(because, assuming=[NO_OTHER_PERMISSION])
        if card.zone == "command" and card.commander:
            because = say("cast-anothers-commander", owner=card.owner)
            yield violated(because, rule="903.8")


@predicate("601.3", "118.9", *KEYWORD_RULES, *FORM_RULES, on=SpellProposal, stage=-1)
def way_of_casting_is_open(game: Game, spell: SpellProposal) -> Findings:
    for method in spell.methods:
        how, label = method.name, spell.label
        if isinstance(method.available, Unknown):
            yield from needs(method.available, rule=method.rule)
        elif method.available:
            because = say("cast-by-method", card=label, how=how)
            since = say("cast-since-method", how=how)
            weight = Weight.ROUTINE if how == say("cast-as-face", face=label) else Weight.IN_DOUBT
            yield holds(because, weight=weight, since=since, rule=method.rule, assuming=method.assuming)
        else:
            because = as_answer(say("cast-not-by-method", card=label, how=how))
            yield violated(because, rule=method.rule)


@predicate("702.127a", on=SpellProposal)
def aftermath_is_cast_only_from_a_graveyard(game: Game, spell: SpellProposal) -> Findings:
    if spell.zone != "graveyard" and board_of(game).has(spell.source, "aftermath") is True:
        yield violated(say("cast-aftermath"))


@predicate("305.9", on=SpellProposal, stage=-2)
def land_is_not_cast(game: Game, spell: SpellProposal) -> Findings:
    if board_of(game)[spell.source].is_a("land") is True:
        yield violated(
            as_answer(say("cast-is-a-land", card=spell.label)),
            given=grounds_of(game, spell.source, "land"),
        )


@predicate("205.4e", on=SpellProposal)
def legendary_sorcery_needs_a_legend(game: Game, spell: SpellProposal) -> Findings:
    board, player = board_of(game), spell.player
    found = board[spell.source]
    if "legendary" not in found.supertypes.sure or found.types.sure.isdisjoint(("instant", "sorcery")):
        return
    has_one = board.holds(_A_LEGEND, spell.view)
    if isinstance(has_one, Unknown):
        yield from needs(has_one)
    elif has_one:
        yield holds(say("cast-has-a-legend", player=player), weight=Weight.IN_DOUBT)
    else:
        yield violated(say("cast-needs-a-legend", card=spell.label, player=player))
