"""Keywords that stand for activated abilities."""

import re
from typing import Any

from kb.oracle.abilities import Activated, Deferred, Keyword
from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import ITS_MANA_COST, Objects, costing, in_your, read_cost, together
from kb.oracle.changes import ChangeTypes
from kb.oracle.instructions.attacking import MoveAttacking
from kb.oracle.meanings.links import IsAttached, Linked
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import while_it_is, worded
from kb.oracle.nouns import ADJECTIVES
from kb.oracle.phrases import OBJECTS
from kb.oracle.programs import Step, Steps
from kb.oracle.quantities import NUMBERS
from kb.oracle.steps import Arrival, Move
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    YOURS,
    Filter,
    InStep,
    InZone,
    Not,
    Ref,
    Remembered,
    State,
    all_of,
    any_of,
)
from kb.oracle.walking import walk
from kb.oracle.watching.combats import AttackedBy
from ontology.values import replace

AS_A_SORCERY = " Activate only as a sorcery."
# Ends the text of an ability whose steps are all given as data.
COSTS_ONLY = ": Activate only as an instant."
CRAFTED = "crafted with"
_RETURNED = Remembered("cost.return")


class SwapAuras(Step):
    """The source may be exchanged with an Aura card in its controller's hand."""


class KeepMaterials(Step):
    """The crafted permanent remembers the cards that were exiled to pay for it."""


@OBJECTS.form("the exiled <description> used to craft (?:it|~)")
def _materials(cards: Filter) -> Filter:
    return all_of(InZone("exile"), Linked(CRAFTED), cards)


def activated(text: str, keyword: Keyword, *, then: Steps = (), kind: str = "", **otherwise: Any) -> Abilities:
    """Effects that speak of "equip abilities" or "cycling costs" know it by the keyword's name, or by `kind`.

    `then` are steps to follow those of the text, and `otherwise` the fields in which the activation differs from it.
    """

    is_its_own = keyword.cost == "its mana cost"

    def of_its_kind(ability: Activated) -> Activated:
        def read() -> Activation:
            plain = ability.activation.value
            program = replace(plain.program, steps=(*plain.program.steps, *then))
            if is_its_own:
                plain = replace(plain, cost=together(ITS_MANA_COST, plain.cost))
            return replace(plain, text=keyword.text, kind=kind or keyword.name, program=program, **otherwise)

        return replace(ability, activation=Deferred(read))

    abilities = worded(text.replace("$", "{0}") if is_its_own else text, keyword)
    return tuple(of_its_kind(each) for each in abilities if isinstance(each, Activated))


@stands_for("702.6a", "702.6c", "702.6d", "702.6e")
def equip(keyword: Keyword) -> Abilities:
    quality = keyword.parameter.removesuffix("creature").strip()
    host = quality if quality.endswith(("planeswalker", "token")) else f"{quality} creature".strip()
    manner = " as though it were a creature" if host.endswith("planeswalker") else ""
    return activated(f"$: Attach ~ to target {host} you control{manner}.{AS_A_SORCERY}", keyword)


@stands_for("702.67a")
def fortify(keyword: Keyword) -> Abilities:
    return activated(f"$: Attach ~ to target land you control.{AS_A_SORCERY}", keyword)


@stands_for("702.151a", "702.151b")
def reconfigure(keyword: Keyword) -> Abilities:
    undoing = replace(keyword, text=f"{keyword.text} (unattach)")
    return (
        *activated(f"$: Attach ~ to another target creature you control.{AS_A_SORCERY}", keyword),
        *activated(f"$: Unattach ~. Activate only if ~ is attached to a permanent.{AS_A_SORCERY}", undoing),
        *while_it_is(IsAttached(), ChangeTypes(removes=frozenset({"creature"}))),
    )


@stands_for("702.29a")
def cycling(keyword: Keyword) -> Abilities:
    return activated("$, Discard ~: Draw a card.", keyword)


@stands_for("702.29e", "702.29f")
def typecycling(keyword: Keyword) -> Abilities:
    fetch = f"Search your library for one {keyword.parameter} card, put that card into your hand, then shuffle."
    return activated(f"$, Discard ~: {fetch}", keyword, kind="cycling")


@stands_for("702.87a")
def level_up(keyword: Keyword) -> Abilities:
    return activated(f"$: Put one level counter on ~.{AS_A_SORCERY}", keyword)


@stands_for("702.107a")
def outlast(keyword: Keyword) -> Abilities:
    return activated(f"$, {{T}}: Put one +1/+1 counter on ~.{AS_A_SORCERY}", keyword)


@stands_for("702.77a")
def reinforce(keyword: Keyword) -> Abilities:
    return activated("$, Discard ~: Put N +1/+1 counters on target creature.", keyword)


@stands_for("702.53a")
def transmute(keyword: Keyword) -> Abilities:
    return activated(f"$, Discard ~: {_fetch('card', 'into your hand')}", keyword)


@stands_for("702.71a")
def transfigure(keyword: Keyword) -> Abilities:
    return activated(f"$, Sacrifice ~: {_fetch('creature card', 'onto the battlefield')}", keyword)


def _fetch(card: str, place: str) -> str:
    search = f"Search your library for one {card} with mana value equal to ~'s mana value"
    return f"{search}, put that card {place}, then shuffle.{AS_A_SORCERY}"


@stands_for("702.49a", "702.49c", "702.49d", names=("ninjutsu", "commander ninjutsu"))
def ninjutsu(keyword: Keyword) -> Abilities:
    arrives = MoveAttacking(Ref.SELF, "battlefield", arrival=Arrival(tapped=True), whom=AttackedBy(_RETURNED))
    return activated(
        f"$, Return an unblocked creature you control to its owner's hand{COSTS_ONLY}",
        keyword,
        kind="ninjutsu",
        then=(arrives,),
        zones=frozenset({"hand"} if keyword.name == "ninjutsu" else {"hand", "command"}),
        only=InStep(frozenset({"declare_blockers", "combat_damage", "end_of_combat"})),
    )


@stands_for("702.167a", "702.167b")
def craft(keyword: Keyword) -> Abilities:
    said = re.fullmatch(r"(?:(two|three|four|five|six|one) (or more)? ?)?(.*)", keyword.parameter)
    assert said is not None
    kind = ADJECTIVES.read(said[3]) if said[3] else ALWAYS
    if kind is None or State.CARD in walk(kind):
        return ()
    places = any_of(all_of(BATTLEFIELD, YOURS, Not(Ref.SELF)), in_your("graveyard"))
    count, extra = NUMBERS.read(said[1] or "one") or 1, None if said[2] else 0
    materials = Objects(keyword.parameter, "exile", count, all_of(kind, places), extra=extra)
    cost = together(read_cost(f"{keyword.cost}, exile ~"), costing(materials))
    returns = Move(Ref.SELF, "battlefield", arrival=Arrival(transformed=True, controller="owner"))
    return activated("{0}" + COSTS_ONLY, keyword, cost=cost, then=(returns, KeepMaterials()), as_a_sorcery=True)


@stands_for("702.65a")
def aura_swap(keyword: Keyword) -> Abilities:
    return activated("$" + COSTS_ONLY, keyword, then=(SwapAuras(),))
