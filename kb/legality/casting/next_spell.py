"""Effects that wait for the next spell of a kind (611.2f)."""

from collections.abc import Iterable

from kb.game.happenings import Lasting
from kb.game.layers import board_of
from kb.game.state import Game
from kb.legality.casting.spell_tests import is_about_the_spell
from kb.oracle.abilities import Clause
from kb.oracle.casting.effects import ForTheNextSpell
from kb.oracle.events import FOR_GOOD
from kb.oracle.terms import These


def waiting_for(game: Game, before: Game, spell: str) -> list[Lasting]:
    """`game` has the spell proposed."""
    if not any(isinstance(each.clause.effect, ForTheNextSpell) for each in game.lasting):
        return []
    return [
        force.lasting
        for force in board_of(game).in_force(ForTheNextSpell)
        if force.lasting and is_about_the_spell(game, before, spell, force, force.effect.spells) is True
    ]


def given_to(spell: str, waiting: Iterable[Lasting]) -> tuple[Lasting, ...]:
    return tuple(
        each.but(clause=Clause(effect, These(frozenset({spell}))), duration=FOR_GOOD)
        for each in waiting
        if isinstance(each.clause.effect, ForTheNextSpell)
        for effect in each.clause.effect.gains
    )
