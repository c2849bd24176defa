"""Counting the permanents that share a creature type with each of many, without comparing every pair."""

from kb.game.layers.evaluation import Situation, View
from kb.game.layers.mentions import by_identity, differs_by_object
from kb.oracle.terms import BATTLEFIELD, AllOf, Filter, Not, Ref, Shares
from ontology.values import replace

_SHARES = Shares("creature types", Ref.IT)
_OTHER = Not(Ref.IT)


@by_identity
def kinship_in(term: Filter) -> Filter | None:
    """For "other ... that share a creature type with it", the same description with "it" let in."""
    parts = term.parts if isinstance(term, AllOf) else ()
    rest = tuple(part for part in parts if part not in (_SHARES, _OTHER))
    is_kinship = len(rest) == len(parts) - 2 and BATTLEFIELD in rest and not differs_by_object(rest)
    return AllOf((*rest, _SHARES)) if is_kinship else None


def count_of_kin(situation: Situation, kin: Filter, view: View) -> int | None:
    """Objects with the same subtypes have the same kin, so one stands in for all. None where any is in doubt."""
    assert view.it is not None
    subtypes = situation[view.it].subtypes
    stand_in = situation.stand_ins.get(subtypes, "")
    if stand_in not in situation.objects or situation[stand_in].subtypes != subtypes:
        stand_in = situation.stand_ins[subtypes] = view.it
    fitting = situation.select(kin, replace(view, it=stand_in))
    return len(fitting) - (view.it in fitting) if set(fitting.values()) <= {True} else None
