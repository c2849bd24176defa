"""Searches for cards by name, and for several cards that must go together."""

from dataclasses import dataclass
from typing import Literal

from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.instructions.joining import VERBS
from kb.oracle.instructions.selections import is_settled
from kb.oracle.phrases import PLAYERS, QUALIFIERS
from kb.oracle.programs import Either, Pick, Steps
from kb.oracle.qualifiers import TRAITS
from kb.oracle.steps import Move, Search
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import Filter, Has, Named, Quantity, Remembered, Who, all_of, any_of


@dataclass(frozen=True)
class SearchForASet(Search):
    together: Literal["different names", "share a land type", "total mana value"] = "different names"
    # The greatest total.
    most: Quantity = 0


_WORDS = r"(?:(?!\b(?:you|in|on|that|with|and|or|from|as|then|where|named|a|an)\b)[\w' -])+"
_NAME = rf"({_WORDS}(?:, (?!(?:{'|'.join(sorted(VERBS))})s?\b){_WORDS})?)"

PLAYERS.means(
    all_of(Who.OPPONENT, Remembered("step: searchers", "player")), "(?:each )?opponent who searches a library this way"
)
TRAITS.means(any_of(*(Has("subtypes", land) for land in BASIC_LAND_TYPES)), "a basic land type")
PLAYERS.means(
    all_of(Who.ANY, Remembered("step: searchers", "player")), "each player who searched (?:their|a) library this way"
)


@QUALIFIERS.form(f"named {_NAME}(?: or {_NAME})?")
def _named(*names: str | None) -> Filter:
    return any_of(*(Named(name) for name in names if name))


@ACTIONS.form(
    "search <whose> <searched_zones> for <selection> (?:with|that each have|that) (different names|share a land type)"
)
def _going_together(
    whose: Filter, zones: frozenset[str], what: Filter, how: Literal["different names", "share a land type"]
) -> Steps | None:
    return (SearchForASet(whose, what, zones, how),) if isinstance(what, Pick) else None


@ACTIONS.form("search <whose> <searched_zones> for <selection> with total mana value <quantity> or less")
def _within_a_total(whose: Filter, zones: frozenset[str], what: Filter, most: Quantity) -> Steps | None:
    return (SearchForASet(whose, what, zones, "total mana value", most),) if isinstance(what, Pick) else None


@ACTIONS.form("search the <searched_zones> of <players> for <selection>")
def _search_the_zones_of(zones: frozenset[str], whose: Filter, what: Filter) -> Steps:
    return (Search(whose, what, zones),)


@ACTIONS.form("put <selection> into your hand or graveyard")
def _to_hand_or_graveyard(what: Filter) -> Steps | None:
    return (Either(((Move(what, "hand"),), (Move(what, "graveyard"),))),) if is_settled(what) else None
