"""Searches for cards by name or cost, and what limits a search."""

from kb.oracle.abilities import Clause, Effect
from kb.oracle.clauses import STATEMENTS, Said
from kb.oracle.instructions.grammars import ACTIONS, SELECTIONS
from kb.oracle.instructions.joining import VERBS
from kb.oracle.instructions.selections import cards_in, is_settled
from kb.oracle.library_terms import HasManaCost
from kb.oracle.phrases import PLAYERS, QUALIFIERS
from kb.oracle.programs import GROUP, Either, Pick, Steps
from kb.oracle.qualifiers import TRAITS
from kb.oracle.steps import Choose, Move, Search
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import Compare, Count, Filter, Has, Named, Not, Remembered, That, Who, all_of, any_of
from ontology.values import replace


class SearchesOnlyTheTop(Effect):
    """Of players (701.23f)."""

    cards: int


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


@ACTIONS.form("search <whose> <searched_zones> for <selection> and exile the rest")
def _exiles_all_else(whose: Filter, zones: frozenset[str], what: Filter) -> Steps:
    others = all_of(any_of(*(cards_in(zone, whose) for zone in sorted(zones))), Not(That("", True, "found")))
    return (Search(whose, what, zones), Choose(That("card", True, "found")), Move(others, "exile"))


@STATEMENTS.form(
    "if <players> would search a library, that player searches the top <number> cards of that library instead"
)
def _only_the_top(players: Filter, cards: int) -> Said:
    return Clause(SearchesOnlyTheTop(cards), players)


@TRAITS.form(r"mana cost ((?:\{\w+\})+)(?: or ((?:\{\w+\})+))?")
def _with_that_mana_cost(*costs: str | None) -> Filter:
    return any_of(*(HasManaCost(cost.upper()) for cost in costs if cost))


@ACTIONS.form("search the <searched_zones> of <players> for <selection>")
def _search_the_zones_of(zones: frozenset[str], whose: Filter, what: Filter) -> Steps:
    return (Search(whose, what, zones),)


@ACTIONS.form("put <selection> into your hand or graveyard")
def _to_hand_or_graveyard(what: Filter) -> Steps | None:
    return (Either(((Move(what, "hand"),), (Move(what, "graveyard"),))),) if is_settled(what) else None


@SELECTIONS.form("(?=up to \\w+ basic land cards)<selection> that share a land type")
def _of_one_land_type(lands: Filter) -> Filter | None:
    alike = (Compare(Count(all_of(GROUP, Has("subtypes", each))), "==", Count(GROUP)) for each in BASIC_LAND_TYPES)
    return replace(lands, together=any_of(Compare(Count(GROUP), "<=", 1), *alike)) if isinstance(lands, Pick) else None
