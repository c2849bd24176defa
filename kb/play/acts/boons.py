"""Mana that does something for the spell that it is spent on (106.6)."""

from collections.abc import Iterable

from kb.game.happenings import Delayed, Lasting
from kb.game.objects import successor
from kb.legality.casting.restricted_mana import Restricted, restricted_mana
from kb.oracle.abilities import Clause
from kb.oracle.casting.mana_uses import Boon, boon_of, speaks_of_spending
from kb.oracle.events import EventPattern, Kind
from kb.oracle.programs import Later
from kb.oracle.terms import These
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

# In place of a type, where the pool isn't stated: the first mana that an ability added, and any more.
FIRST, FURTHER = "?", "+"


def _fits(play: Play, boon: Boon, source: str, spell: str) -> bool:
    is_a_spell = spell in play.game.objects and play.game.objects[spell].zone == "stack"
    return is_a_spell and play.sure(play.board.matches(boon.spell, spell, play.board.view(source)))


@procedure("106.6")
def mana_does_something_for_the_spell(play: Play, spell: str, boon: Boon, source: str) -> None:

    text = next((held.ability.text for held in play.board[source].abilities if speaks_of_spending(held.ability)), "")
    if isinstance(boon.effect, Later):
        later = replace(boon.effect, when=(EventPattern(Kind.CAST, what=These(frozenset({spell}))),))
        player = play.game.objects[spell].controller
        play.change(delayed=(*play.game.delayed, Delayed.of(later=later, controller=player, source=source, text=text)))
        return
    clause = Clause(boon.effect, These(frozenset({spell, successor(spell)})))
    effect = Lasting.of(
        clause=clause,
        duration=boon.duration,
        controller=play.game.objects[spell].controller,
        source=source,
        label=play.label(source),
        text=text,
        timestamp=play.new_timestamp(),
    )
    play.change(lasting=(*play.game.lasting, effect))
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
    left = list(restricted_mana(play.game, player))
    for mana in sorted(set(left), key=lambda each: (each.letter != FIRST, each.source or "")):
        source = mana.source or ""
        if not (mana.use.boon and _fits(play, mana.use.boon, source, spell)):
            continue
        if mana.letter == FIRST or _is_spent(play, player, spell, source):
            mana_does_something_for_the_spell(play, spell, mana.use.boon, source)
            left.remove(mana)
            play.note(f"restricted {player}", tuple(left) or None)
            return
    for found in (each for each in play.game.in_zone("battlefield") if each.controller == player and not each.tapped):
        for boon in filter(None, (boon_of(held.ability) for held in play.board[found.id].abilities)):
            if _fits(play, boon, found.id, spell) and _is_spent(play, player, spell, found.id):
                mana_does_something_for_the_spell(play, spell, boon, found.id)


def _is_spent(play: Play, player: str, spell: str, source: str) -> bool:
    asks = say("spell-paid-with-a-boon", card=play.label(spell), source=play.label(source))
    return play.choose(player, "may", [True, False], ordinary=0, about=source, asks=asks)
