"""Mana that may be spent only on some things (106.6)."""

from dataclasses import dataclass, replace

from kb.oracle.casting.effects import Abilities, Spells
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import SEQUELS, Revision, swapped
from kb.oracle.programs import Step, Steps
from kb.oracle.steps import AddMana
from kb.oracle.terms import Filter
from kb.oracle.walking import walk


@dataclass(frozen=True, slots=True)
class ManaUse:
    """It pays for such spells and such abilities or, with `barred`, for anything but those."""

    spells: tuple[Spells, ...] = ()
    abilities: tuple[Abilities, ...] = ()
    barred: bool = False


@dataclass(frozen=True)
class AddRestrictedMana(Step):
    mana: AddMana
    use: ManaUse


_USES: Grammar[ManaUse] = Grammar("mana_use")
_USES.form("cast <spells>")(lambda spells: ManaUse((spells,)))
_USES.form("activate <abilities>")(lambda abilities: ManaUse(abilities=(abilities,)))
_USES.means(ManaUse(abilities=(Abilities(),)), "activate an ability")


@_USES.form("activate an ability of <objects>")
def _of_a_source(sources: Filter) -> ManaUse:
    return ManaUse(abilities=(Abilities(sources),))


@_USES.form("<mana_use> (?:or|and) (?:to )?<mana_use>")
def _either(first: ManaUse, second: ManaUse) -> ManaUse:
    return ManaUse(first.spells + second.spells, first.abilities + second.abilities)


@SEQUELS.form("(?:spend this mana only|(this mana can't be spent|you can't spend this mana)) to <mana_use>")
def _only_for(barred: str | None, use: ManaUse) -> Revision:
    def revise(steps: Steps) -> Steps | None:
        adds = [step for step in walk(steps) if isinstance(step, AddMana)]
        whole = replace(use, barred=bool(barred))
        return swapped(steps, adds[0], AddRestrictedMana(adds[0], whole)) if len(adds) == 1 else None

    return revise
