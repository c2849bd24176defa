"""Keywords that stand for activated abilities."""

from dataclasses import replace

from kb.oracle.abilities import Activated, Deferred, Keyword
from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import Cost, tapping_power
from kb.oracle.changes import ChangeTypes
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import while_it_is, worded
from kb.oracle.terms import BATTLEFIELD, Related

AS_A_SORCERY = " Activate only as a sorcery."


def activated(text: str, keyword: Keyword, *, cost: Cost | None = None, kind: str = "") -> Abilities:
    """Effects that speak of "equip abilities" or "cycling costs" know it by the keyword's name, or by `kind`."""

    def of_its_kind(ability: Activated) -> Activated:
        def read() -> Activation:
            plain = ability.activation.value
            return replace(plain, text=keyword.text, kind=kind or keyword.name, cost=cost or plain.cost)

        return replace(ability, activation=Deferred(read))

    return tuple(of_its_kind(each) for each in worded(text, keyword) if isinstance(each, Activated))


@stands_for("702.6a", "702.6c", "702.6e")
def equip(keyword: Keyword) -> Abilities:
    quality = keyword.parameter.removesuffix("creature").strip()
    host = quality if quality.endswith(("planeswalker", "token")) else f"{quality} creature".strip()
    return activated(f"$: Attach ~ to target {host} you control.{AS_A_SORCERY}", keyword)


@stands_for("702.67a")
def fortify(keyword: Keyword) -> Abilities:
    return activated(f"$: Attach ~ to target land you control.{AS_A_SORCERY}", keyword)


@stands_for("702.151a", "702.151b")
def reconfigure(keyword: Keyword) -> Abilities:
    return (
        *activated(f"$: Attach ~ to another target creature you control.{AS_A_SORCERY}", keyword),
        *activated(f"$: Unattach ~. Activate only if ~ is attached to a permanent.{AS_A_SORCERY}", keyword),
        *while_it_is(Related("attached to", BATTLEFIELD), ChangeTypes(removes=frozenset({"creature"}))),
    )


@stands_for("702.29a")
def cycling(keyword: Keyword) -> Abilities:
    return activated("$, Discard ~: Draw a card.", keyword)


@stands_for("702.29e")
def typecycling(keyword: Keyword) -> Abilities:
    fetch = f"Search your library for one {keyword.parameter} card, put that card into your hand, then shuffle."
    return activated(f"$, Discard ~: {fetch}", keyword, kind="cycling")


@stands_for("702.122a")
def crew(keyword: Keyword) -> Abilities:
    power = keyword.amount if isinstance(keyword.amount, int) else None
    text = "{0}: This turn, ~ is an artifact creature."
    return () if power is None else activated(text, keyword, cost=tapping_power(power, others=True))
