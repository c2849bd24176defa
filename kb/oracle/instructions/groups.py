"""Choosing several objects that must fit together: "with total mana value 6 or less", "with different names"."""

from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, SELECTIONS, SEQUELS
from kb.oracle.programs import GROUP, Pick, Steps
from kb.oracle.quantities import STAT, Bound
from kb.oracle.steps import Sacrifice
from kb.oracle.terms import Compare, Condition, Count, Filter, Stat, Variety
from kb.oracle.walking import walk
from ontology.values import replace

TOGETHER: Grammar[Condition] = Grammar("together")

OPENS_IT = "with total |with different |that (?:each )?have different "

TOGETHER.means(Compare(Variety("name", GROUP), "==", Count(GROUP)), "(?:with|that (?:each )?have) different names")


@TOGETHER.form(f"with different {STAT}s")
def _all_different(stat: str) -> Condition:
    return Compare(Stat(stat, GROUP, "different"), "==", Count(GROUP))


@TOGETHER.form(f"with total {STAT} <bound>")
def _in_total(stat: str, bound: Bound) -> Condition | None:
    return Compare(Stat(stat, GROUP, "total"), *bound) if bound.relation in ("<", "<=") else None


@SELECTIONS.form(f"(?=any number of |up to )(.+?) (?={OPENS_IT})<together>( (?:from|in) .+|)")
def _fitting_together(before: str, together: Condition, after: str) -> Filter | None:
    pick = SELECTIONS.read(before + after)
    return replace(pick, together=together) if isinstance(pick, Pick) else None


@SELECTIONS.form("each of (?=up to |any number of )<selection>")
def _each_of(pick: Filter) -> Filter:
    return pick


@SELECTIONS.form("the (?=.* with the (?:greatest|least|highest|lowest) )<description>")
def _the_extreme(among: Filter) -> Filter:
    """Where several tie, one is chosen."""
    return Pick(among)


SEQUELS.means(
    lambda steps: steps if any(isinstance(part, Pick) for part in walk(steps[-1])) else None,
    r"if two or more \w+ are tied for \w+ (?:power|toughness|mana value), you choose one of them",
)


@ACTIONS.form("sacrifice any number of <description> with total (power) <number> or greater")
def _sacrifices_enough(among: Filter, stat: str, least: int) -> Steps:
    return (Sacrifice(Pick(among, 1, None, together=Compare(Stat(stat, GROUP, "total"), ">=", least))),)
