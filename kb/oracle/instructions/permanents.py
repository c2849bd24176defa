"""Tapping, attaching, regenerating, transforming and phasing; and choosing."""

import re

from kb.oracle.instructions.grammars import (
    ACTIONS,
    INSTRUCTIONS,
    OBJECT_ACTIONS,
    SEQUELS,
    SUBJECT,
    Revision,
    last_of,
    swapped,
)
from kb.oracle.keyword_table import keyword_table
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.programs import Either, If, Repeat, Steps
from kb.oracle.qualifiers import TRAITS
from kb.oracle.steps import (
    Attach,
    Choose,
    ChooseWord,
    ExchangeControl,
    PhaseOut,
    Regenerate,
    RemoveFromCombat,
    Tap,
    Transform,
    Untap,
)
from kb.oracle.terms import (
    Arithmetic,
    Compare,
    Filter,
    Has,
    Not,
    Ref,
    Stat,
    Such,
    WasChosen,
    all_of,
    any_of,
    in_any_zone,
)
from kb.oracle.type_lines import CARD_TYPES, PERMANENT_TYPES

_PLAYABLE_TYPES = PERMANENT_TYPES | {"instant", "sorcery", "kindred"}
_VERBS = {
    "tap": Tap, "untap": Untap, "regenerate": Regenerate, "transform": Transform, "convert": Transform,
    "exchange control of": ExchangeControl, "choose": Choose,
}  # fmt: skip

OBJECT_ACTIONS.means((PhaseOut(SUBJECT),), "phases? out")
OBJECT_ACTIONS.means((Transform(SUBJECT),), "transforms?")
for _kind in ("color", "creature type", "card type", "basic land type", "card name", "number"):
    ACTIONS.means((ChooseWord(_kind),), f"choose a {_kind}")


@ACTIONS.form(r"choose (\w+(?:, \w+)*,? or \w+)")
def _choose_a_card_type(words: str) -> Steps | None:
    types = tuple(re.split(",? or |, ", words))
    return (ChooseWord("card type", types),) if CARD_TYPES.issuperset(types) else None


@ACTIONS.form(f"({'|'.join(_VERBS)}) <selection>")
def _act_on(verb: str, what: Filter) -> Steps:
    return (_VERBS[verb](what),)


@ACTIONS.form("tap or untap <selection>")
def _tap_or_untap(what: Filter) -> Steps:
    return (Either(((Tap(what),), (Untap(what),))),)


@ACTIONS.form("attach <selection> to <recipients>( as though it were a creature)?")
def _attach(what: Filter, to: Filter, as_though: str | None) -> Steps:
    return (Attach(what, to, bool(as_though)),)


@ACTIONS.form("unattach <selection>")
def _unattach(what: Filter) -> Steps:
    return (Attach(what, None),)


@ACTIONS.form("remove <selection> from combat")
def _remove_from_combat(what: Filter) -> Steps:
    return (RemoveFromCombat(what),)


@ACTIONS.form("choose (?=⟦)<players>")
def _choose_a_target(player: Filter) -> Steps:
    return (Choose(player),)


@ACTIONS.form("choose (?=an? |another )<players>")
def _choose_a_player(among: Filter) -> Steps:
    return (ChooseWord("player", fits=among),)


@ACTIONS.form("choose <adjectives> card name")
def _choose_a_name(fits: Filter) -> Steps:
    return (ChooseWord("card name", fits=in_any_zone(fits)),)


@ACTIONS.form(f"choose a color other than ({'|'.join(COLOR_LETTERS)})")
def _choose_another_color(barred: str) -> Steps:
    return (ChooseWord("color", tuple(color for color in COLOR_LETTERS if color != barred)),)


@ACTIONS.form(r"choose (\w+(?:, \w+)*,? or \w+)")
def _choose_a_word(words: str) -> Steps:
    return (ChooseWord("word", tuple(re.split(",? or |, ", words))),)


@ACTIONS.form(r"choose a number between (\d{1,2}) and (\d{1,2})")
def _choose_a_number(least: str, most: str) -> Steps:
    return (ChooseWord("number", tuple(map(str, range(int(least), int(most) + 1)))),)


def _as_chosen(**options: Filter) -> Filter:
    return any_of(*(all_of(fits, Such(WasChosen(word))) for word, fits in options.items()))


def _with_parity(remainder: int) -> Filter:
    return Such(Compare(Arithmetic("modulo", Stat("mana value", Ref.IT), 2), "==", remainder))


QUALIFIERS.means(_as_chosen(land=Has("types", "land"), nonland=Not(Has("types", "land"))), "of the chosen kind")
TRAITS.means(_as_chosen(odd=_with_parity(1), even=_with_parity(0)), "mana value of the chosen quality")


@ACTIONS.form("choose (.+,? or .+)")
def _choose_a_keyword(words: str) -> Steps | None:
    names = tuple(re.split(",? or |, ", words))
    return (ChooseWord("word", names),) if all(name in keyword_table() for name in names) else None


@SEQUELS.form("(.+ gains? )that ability( until end of turn)")
def _gains_the_chosen(before: str, after: str) -> Revision:
    def revise(earlier: Steps) -> Steps | None:
        choice = last_of(ChooseWord, earlier)
        gains = {word: INSTRUCTIONS.read(before + word + after) or () for word in (choice.among if choice else ())}
        branches = tuple(If(WasChosen(word), steps) for word, steps in gains.items())
        return (
            swapped(earlier, choice, Repeat((choice, *branches), 1))
            if choice and gains and all(gains.values())
            else None
        )

    return revise


@ACTIONS.form(r"choose a card type other than (\w+)(?: or (\w+))?")
def _choose_another_type(*barred: str | None) -> Steps:
    return (ChooseWord("card type", tuple(sorted(_PLAYABLE_TYPES.difference(barred)))),)


ACTIONS.means((ChooseWord("card type", tuple(sorted(PERMANENT_TYPES))),), "choose a permanent type")
