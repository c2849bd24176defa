"""Keywords that trigger when a permanent enters or leaves."""

from kb.oracle.abilities import Deferred, Keyword, Trigger, Triggered
from kb.oracle.events import ENTERS
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import and_then, unread, when, worded
from kb.oracle.programs import May, Pick, Program, Step, Unless
from kb.oracle.steps import Move, Sacrifice
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Compare,
    Filter,
    Fits,
    Named,
    Not,
    Ref,
    Remembered,
    Stat,
    Who,
    all_of,
    any_of,
)
from kb.oracle.walking import rewritten
from kb.oracle.watching.keyword_events import ActOn, grows_and_announces
from ontology.values import replace

_IT_ENTERS = Trigger((replace(ENTERS, what=Ref.SELF),))
_YOUR_CREATURES = all_of(BATTLEFIELD, CREATURE, YOURS)


class Exploit(Sacrifice):
    pass


class LendPrintedAbilities(Step):
    """Until end of turn, another creature gains those that are printed below the source's backup ability."""

    what: Filter


@stands_for("702.100a", "702.100b", "702.100c", "702.100d")
def evolve(_: Keyword) -> Abilities:
    newcomer = Remembered("event.subject")
    is_bigger = any_of(*(Compare(Stat(stat, newcomer), ">", Stat(stat, Ref.SELF)) for stat in ("power", "toughness")))
    condition = all_of(Fits(Ref.SELF, CREATURE), Fits(newcomer, CREATURE), is_bigger)
    return when(Trigger((replace(ENTERS, what=_YOUR_CREATURES),), condition), *grows_and_announces("evolve"))


@stands_for("702.110a", "702.110b")
def exploit(_: Keyword) -> Abilities:
    return when(_IT_ENTERS, May((Exploit(Pick(_YOUR_CREATURES)),)))


@stands_for("702.123a", "702.123b")
def fabricate(keyword: Keyword) -> Abilities:
    return worded(
        "When ~ enters, you may put N +1/+1 counters on ~. "
        "If you don't, create N 1/1 colorless Servo artifact creature tokens.",
        keyword,
    )


@stands_for("702.165a", "702.165b", "702.165c", "702.165d")
def backup(keyword: Keyword) -> Abilities:
    helps = worded("When ~ enters, put N +1/+1 counters on target creature.", keyword)
    return and_then(helps, LendPrintedAbilities(Remembered("target0")))


def _equips_a_new(token: str) -> Abilities:
    return worded(f"When ~ enters, create one {token} creature token. Attach ~ to that token.")


@stands_for("702.92a")
def living_weapon(_: Keyword) -> Abilities:
    return _equips_a_new("0/0 black Phyrexian Germ")


@stands_for("702.163a", names=("for mirrodin!",))
def for_mirrodin(_: Keyword) -> Abilities:
    return _equips_a_new("2/2 red Rebel")


@stands_for("702.182a")
def job_select(_: Keyword) -> Abilities:
    return _equips_a_new("1/1 colorless Hero")


@stands_for("702.75a")
def hideaway(keyword: Keyword) -> Abilities:
    return worded(
        "When ~ enters, look at the top N cards of your library. Exile one of those cards face down. "
        "Put the others on the bottom in a random order.",
        keyword,
    )


@stands_for("702.72a", "702.72b", "702.72c")
def champion(keyword: Keyword) -> Abilities:
    if keyword.quality is None:
        return unread()
    exiles = Move(Pick(all_of(keyword.quality, YOURS, Not(Ref.SELF))), "exile", key="step1")
    champions = ActOn("champion", Ref.SELF, Remembered("step1.done"))
    return (
        *when(_IT_ENTERS, Unless((Sacrifice(Ref.SELF),), Who.YOU, (exiles, champions))),
        *worded(
            "When ~ leaves the battlefield, put each card exiled with ~ onto the battlefield under its owner's control."
        ),
    )


@stands_for("702.135a", "702.135b")
def afterlife(keyword: Keyword) -> Abilities:
    return worded("When ~ dies, create N 1/1 black and white Spirit creature tokens with flying.", keyword)


@stands_for("702.46a", "702.46b")
def soulshift(keyword: Keyword) -> Abilities:
    text = "When ~ dies, you may put target Spirit card in your graveyard with mana value N or less into your hand."
    return worded(text, keyword)


@stands_for("702.124j")
def partner_with(keyword: Keyword) -> Abilities:
    finds = "search their library for one card named Partner, put that card into their hand, then shuffle"
    (ability,) = worded(f"When ~ enters, target player may {finds}.")
    assert isinstance(ability, Triggered)
    its_partner = Named(keyword.parameter)

    def read() -> Program:
        program = ability.does.value
        return replace(
            program, steps=rewritten(program.steps, lambda part: its_partner if isinstance(part, Named) else None)
        )

    return (replace(ability, does=Deferred(read)),)
