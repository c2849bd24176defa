"""The static effects on characteristics and combat that some keywords stand for."""

from kb.oracle.abilities import EVERYWHERE, Clause, Effect, Keyword, Topic, Unread
from kb.oracle.changes import ChangeColors, ChangeTypes, GainAbilities, SetSize
from kb.oracle.combat import Cant
from kb.oracle.keyword_table import keyword_table
from kb.oracle.mana_costs import COLORS
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import (
    BATTLEFIELD,
    YOUR_TURN,
    Condition,
    Filter,
    Fits,
    Measures,
    Not,
    Ref,
    Related,
    Unstated,
    WasChosen,
    all_of,
)

_NOT_A_CREATURE = ChangeTypes(removes=frozenset({"creature"}))
_ATTACHED = Related("attached to", BATTLEFIELD)
_COUNTER = Measures("+1/+1 counters", ">=", 1)


def _while_it_is(state: Filter, *effects: Effect) -> tuple[Clause, ...]:
    return tuple(Clause(effect, Ref.SELF, Fits(Ref.SELF, state)) for effect in effects)


def _haste_if(condition: Condition) -> tuple[Clause, ...]:
    haste = Keyword(text="haste", name="haste", rule=keyword_table()["haste"].rule)
    return (Clause(GainAbilities((haste,)), Ref.SELF, condition),)


def meaning_of(keyword: Keyword) -> tuple[Clause, ...]:
    match keyword.name:
        case "changeling":
            return (Clause(ChangeTypes(subtypes=CREATURE_TYPES), Ref.SELF, zones=EVERYWHERE),)
        case "devoid":
            return (Clause(ChangeColors(frozenset()), Ref.SELF, zones=EVERYWHERE),)
        case "decayed":
            return (Clause(Cant("block"), Ref.SELF),)
        case "unleash":
            return _while_it_is(_COUNTER, Cant("block"))
        case "riot":
            return _haste_if(all_of(Fits(Ref.SELF, Not(_COUNTER)), WasChosen("haste")))
        case "dash" | "blitz" | "suspend":
            return _haste_if(
                Unstated(f"whether it was cast with {keyword.name}", f"разыграно ли оно через {keyword.name}")
            )
        case "living metal":
            return (Clause(ChangeTypes(types=frozenset({"artifact", "creature"})), Ref.SELF, YOUR_TURN),)
        case "reconfigure":
            return _while_it_is(_ATTACHED, _NOT_A_CREATURE)
        case "bestow":
            aura = ChangeTypes(subtypes=frozenset({"aura"}), removes=frozenset({"creature"}))
            return _while_it_is(_ATTACHED, aura)
        case "impending":
            return _while_it_is(Measures("time counters", ">=", 1), _NOT_A_CREATURE)
        case "prototype" if keyword.parameter:
            power, toughness = map(int, keyword.parameter.split("/"))
            colors = ChangeColors(COLORS.intersection(keyword.cost.upper()))
            return _while_it_is(
                Unstated("whether it was cast as a prototype", "разыграно ли оно как прототип"),
                SetSize(power, toughness),
                colors,
            )
        case "space sculptor":
            return (Clause(Unread(frozenset({Topic.STATE_BASED}))),)
    return ()
