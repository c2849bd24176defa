"""Mana that may be spent only on some things, or that does something for the spell it is spent on (106.6)."""

from kb.oracle.abilities import Ability, Activated, Effect
from kb.oracle.casting.costs import TapSymbol
from kb.oracle.casting.effects import Abilities, Spells
from kb.oracle.casting.spell_phrases import SPELLS
from kb.oracle.changes import GainAbilities
from kb.oracle.events import ENTERS, FOR_GOOD, THIS_TURN, Duration, EventPattern, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import SEQUELS, Revision, last_of, swapped
from kb.oracle.keywords import keyword as make
from kb.oracle.programs import Later, Step, Steps
from kb.oracle.replacements import Forbidden, Replacement
from kb.oracle.steps import AddMana
from kb.oracle.terms import ALWAYS, Filter, Related, State, Who, all_of
from kb.oracle.walking import walk
from ontology.values import Value, replace


class Boon(Value):
    """What such a spell has from the mana."""

    spell: Filter
    # Or an ability that triggers as the spell is cast.
    effect: Effect | Later
    duration: Duration = FOR_GOOD


class ManaUse(Value):
    """It pays for such spells and such abilities or, with `barred`, for anything but those."""

    spells: tuple[Spells, ...] = ()
    abilities: tuple[Abilities, ...] = ()
    barred: bool = False
    boon: Boon | None = None


class AddRestrictedMana(Step):
    mana: AddMana
    use: ManaUse


_CANT_BE_COUNTERED = Forbidden(EventPattern(Kind.COUNTER))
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


def _used_so(use: ManaUse) -> Revision:
    def revise(steps: Steps) -> Steps | None:
        adds = [step for step in walk(steps) if isinstance(step, AddMana)]
        is_plain = len(adds) == 1 and last_of(AddRestrictedMana, steps) is None
        return swapped(steps, adds[0], AddRestrictedMana(adds[0], use)) if is_plain else None

    return revise


@SEQUELS.form("(?:spend this mana only|(this mana can't be spent|you can't spend this mana)) to <mana_use>")
def _only_for(barred: str | None, use: ManaUse) -> Revision:
    return _used_so(replace(use, barred=bool(barred)))


@SEQUELS.form("spend this mana only to cast <spells>, and that spell can't be countered")
def _only_for_a_sure_spell(spells: Spells) -> Revision | None:
    return None if spells.origin else _used_so(ManaUse((spells,), boon=Boon(spells.filter, _CANT_BE_COUNTERED)))


@SEQUELS.form(
    "if (?:that|this|any of that) mana is spent on <spells>, (?:it|that spell|that creature) "
    "(can't be countered|gains haste|gains haste until end of turn)"
)
def _with_a_boon(spells: Spells, words: str) -> Revision | None:
    effect = GainAbilities((make("haste"),)) if "haste" in words else _CANT_BE_COUNTERED
    boon = Boon(spells.filter, effect, THIS_TURN if "turn" in words else FOR_GOOD)
    return None if spells.origin or spells.ordinal else _used_so(ManaUse(barred=True, boon=boon))


SPELLS.means(Spells(all_of(State.SPELL, State.COMMANDER, Related("owned by", Who.YOU))), "your commander")


@SEQUELS.form(
    "if (?:(?:that|this) mana is spent (?:on|to cast)|you spend this mana to cast) <spells>, "
    "(?:it|that creature) enters <way_to_enter>"
)
def _with_a_way_to_enter(spells: Spells, steps: Steps) -> Revision | None:
    boon = Boon(spells.filter, Replacement((replace(ENTERS, what=ALWAYS),), steps, once=True))
    return None if spells.origin or spells.ordinal else _used_so(ManaUse(barred=True, boon=boon))


@SEQUELS.form("when (?:that mana is spent|you spend this mana) to cast <spells>, <instruction>")
def _with_a_trigger(spells: Spells, steps: Steps) -> Revision | None:
    later = Later((EventPattern(Kind.CAST, what=spells.filter),), steps)
    return None if spells.origin or spells.ordinal else _used_so(ManaUse(barred=True, boon=Boon(spells.filter, later)))


def speaks_of_spending(ability: Ability) -> bool:
    return "spen" in ability.text.lower()


def boon_of(ability: Ability) -> Boon | None:
    """Of a mana ability that only taps its source. The words are looked at first, since reading is dear."""
    if not isinstance(ability, Activated) or not speaks_of_spending(ability):
        return None
    activation = ability.activation.value
    adds = last_of(AddRestrictedMana, activation.program.steps)
    only_taps = all(isinstance(part, TapSymbol) for option in activation.cost for part in option)
    return adds.use.boon if adds and only_taps else None
