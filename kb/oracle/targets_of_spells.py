"""The targets of a spell that a text has named, for a later "those permanents"."""

from kb.oracle.terms import BATTLEFIELD, AllOf, Filter, Measures, Related, Term, about_players, all_of
from kb.oracle.walking import walk
from ontology.values import Value


class TargetOf(Term, Value):
    spell: Filter
    looks_at = ("the game",)


def targets_described(spell: Filter, fits: Filter) -> tuple[Filter, Filter, bool] | None:
    """Those of its targets that the description speaks of, their own description, and whether they may be several."""
    parts = fits.parts if isinstance(fits, AllOf) else (fits,)
    aimed = [part.other for part in parts if isinstance(part, Related) and part.how == "targeting"]
    if len(aimed) != 1 or about_players(aimed[0]) or BATTLEFIELD not in walk(aimed[0]):
        return None
    return all_of(aimed[0], TargetOf(spell)), aimed[0], Measures("different targets", "==", 1) not in parts
