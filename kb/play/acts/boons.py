"""Mana that does something for the spell that it is spent on (106.6)."""

from collections.abc import Iterable

from kb.game.objects import successor
from kb.legality.casting.restricted_mana import Restricted, restricted_mana
from kb.oracle.abilities import Clause
from kb.oracle.casting.mana_uses import Boon, boon_of
from kb.oracle.terms import These
from kb.play.play import Play
from kb.play.spells.following_up import begin
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say


def _fits(play: Play, boon: Boon, source: str, spell: str) -> bool:
    is_a_spell = spell in play.game.objects and play.game.objects[spell].zone == "stack"
    return is_a_spell and play.sure(play.board.matches(boon.spell, spell, play.board.view(source)))


@procedure("106.6")
def mana_does_something_for_the_spell(play: Play, spell: str, boon: Boon, source: str) -> None:
    clause = Clause(boon.effect, These(frozenset({spell, successor(spell)})))
    begin(play, source, play.game.objects[spell].controller, "mana", clause, boon.duration)
    told = say("spell-has-a-boon", card=play.label(spell), source=play.label(source))
    play.tell(told, spell, source, weight=Weight.EXCEPTION)


def boons_are_given(play: Play, spell: str, spent: Iterable[Restricted]) -> list[Restricted]:
    """Gives the mana that had one for this spell."""
    given = []
    for mana in spent:
        if mana.use.boon and mana.source and _fits(play, mana.use.boon, mana.source, spell):
            mana_does_something_for_the_spell(play, spell, mana.use.boon, mana.source)
            given.append(mana)
    return given


def unstated_mana_may_have_a_boon(play: Play, player: str, spell: str) -> None:
    """Such mana that the story added is spent first. Otherwise it may come from an untapped permanent."""
    added = restricted_mana(play.game, player)
    if given := boons_are_given(play, spell, added):
        play.note(f"restricted {player}", tuple(each for each in added if each not in given) or None)
        return
    for found in (each for each in play.game.in_zone("battlefield") if each.controller == player and not each.tapped):
        for boon in filter(None, (boon_of(held.ability) for held in play.board[found.id].abilities)):
            if _fits(play, boon, found.id, spell):
                asks = say("spell-paid-with-a-boon", card=play.label(spell), source=found.label)
                if play.choose(player, "may", [True, False], ordinary=0, about=found.id, asks=asks):
                    mana_does_something_for_the_spell(play, spell, boon, found.id)
