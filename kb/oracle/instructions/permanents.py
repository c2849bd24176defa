"""Tapping, attaching, regenerating, transforming and phasing; and choosing."""

import re

from kb.oracle.instructions.grammars import ACTIONS, OBJECT_ACTIONS, SUBJECT
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.programs import Either, Steps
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
from kb.oracle.terms import Filter, in_any_zone
from kb.oracle.type_lines import CARD_TYPES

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
