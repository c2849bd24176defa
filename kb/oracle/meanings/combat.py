"""Keywords that trigger in combat, or restrict it."""

from kb.oracle.abilities import Clause, Keyword, Trigger
from kb.oracle.changes import ModifySize
from kb.oracle.effects.mana_pools import KeepMana
from kb.oracle.events import THIS_TURN, EventPattern, Kind, step_begins
from kb.oracle.instructions.attacking import CHOSEN_ATTACKERS, AsItAttacks, CreateAttacking
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import and_then, static, unread, when, worded
from kb.oracle.programs import ForEach, If, Later, Pick
from kb.oracle.steps import Act, AddMana, Affect, Arrival, Move, Tap, Token
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Arithmetic,
    Has,
    HasKeyword,
    Measures,
    Not,
    Ref,
    Related,
    Remembered,
    Stat,
    State,
    Who,
    all_of,
    any_of,
    exists,
)
from kb.oracle.watching.keyword_events import ActOn, grows_and_announces


@stands_for("702.83a", "702.83b")
def exalted(_: Keyword) -> Abilities:
    return worded("Whenever a creature you control attacks alone, until end of turn, it gets +1/+1.")


@stands_for("702.91a", "702.91b")
def battle_cry(_: Keyword) -> Abilities:
    return worded("Whenever ~ attacks, other attacking creatures get +1/+0 this turn.")


@stands_for("702.45a", "702.45b")
def bushido(keyword: Keyword) -> Abilities:
    return worded("Whenever ~ blocks or becomes blocked, ~ gets +N/+N this turn.", keyword)


@stands_for("702.68a", "702.68b")
def frenzy(keyword: Keyword) -> Abilities:
    return worded("Whenever ~ attacks and isn't blocked, ~ gets +N/+0 this turn.", keyword)


@stands_for("702.25a", "702.25b")
def flanking(_: Keyword) -> Abilities:
    return worded("Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 this turn.")


@stands_for("702.147a")
def decayed(_: Keyword) -> Abilities:
    return worded("~ can't block.\nWhen ~ attacks, at end of combat, sacrifice ~.")


@stands_for("702.23a", "702.23b", "702.23c")
def rampage(keyword: Keyword) -> Abilities:
    text = "Whenever ~ becomes blocked, this turn, ~ gets +N/+N for each creature blocking ~ beyond the first."
    return worded(text, keyword)


@stands_for("702.39a", "702.39b")
def provoke(_: Keyword) -> Abilities:
    return worded(
        "When ~ attacks, you may have target creature defending player controls block ~ if able until end of combat. "
        "If you do, untap it."
    )


@stands_for("702.86a", "702.86b")
def annihilator(keyword: Keyword) -> Abilities:
    return worded("When ~ attacks, the defending player sacrifices N permanents.", keyword)


@stands_for("702.130a", "702.130b")
def afflict(keyword: Keyword) -> Abilities:
    return worded("When ~ becomes blocked, the defending player loses N life.", keyword)


@stands_for("702.70a", "702.70b")
def poisonous(keyword: Keyword) -> Abilities:
    return worded("When ~ deals combat damage to a player, they get N poison counters.", keyword)


@stands_for("702.115a", "702.115b")
def ingest(_: Keyword) -> Abilities:
    return worded("When ~ deals combat damage to a player, they exile the top card of their library.")


@stands_for("702.112a", "702.112b", "702.112c")
def renown(keyword: Keyword) -> Abilities:
    text = (
        "When ~ deals combat damage to a player, if ~ is not renowned, put N +1/+1 counters on ~. ~ becomes renowned."
    )
    return worded(text, keyword)


@stands_for("702.105a", "702.105b")
def dethrone(_: Keyword) -> Abilities:
    return worded("When ~ attacks a player with the most life, put one +1/+1 counter on ~.")


@stands_for("702.121a", "702.121b")
def melee(_: Keyword) -> Abilities:
    return worded("When ~ attacks, this turn, ~ gets +1/+1 for each opponent you attacked this combat.")


@stands_for("702.134a", "702.134b", "702.134c")
def mentor(_: Keyword) -> Abilities:
    teaches = worded("When ~ attacks, put one +1/+1 counter on target attacking creature with lesser power.")
    return and_then(teaches, ActOn("mentor", Ref.SELF, Remembered("target0")))


@stands_for("702.149a", "702.149b", "702.149c")
def training(_: Keyword) -> Abilities:
    stronger = all_of(BATTLEFIELD, State.ATTACKING, Measures("power", ">", Stat("power", Ref.SELF)))
    attacks = EventPattern(Kind.ATTACK, what=Ref.SELF, condition=exists(stronger))
    return when(Trigger((attacks,)), *grows_and_announces("train"))


@stands_for("702.181a")
def mobilize(keyword: Keyword) -> Abilities:
    return worded(
        "When ~ attacks, create N 1/1 red Warrior creature tokens that are tapped and attacking. "
        "At the beginning of the next end step, sacrifice those tokens.",
        keyword,
    )


@stands_for("702.116a", "702.116b")
def myriad(_: Keyword) -> Abilities:
    opponent, tokens = Remembered("step1", "player"), Remembered("step2")
    theirs = any_of(opponent, all_of(Has("types", "planeswalker"), Related("controlled by", opponent)))
    copy = CreateAttacking(1, Token(copy_of=Ref.SELF), Arrival(tapped=True), whom=theirs, key="step2")
    return when(
        Trigger((EventPattern(Kind.ATTACK, what=Ref.SELF),)),
        ForEach(Pick(all_of(Who.OPPONENT, Not(Who.DEFENDING)), 0, None), (copy,), key="step1"),
        If(exists(tokens), (Later((step_begins("end_of_combat"),), (Move(tokens, "exile"),)),)),
    )


@stands_for("702.154a", "702.154b", "702.154c", "702.154d")
def enlist(_: Keyword) -> Abilities:
    is_ready = any_of(Not(State.SUMMONING_SICK), HasKeyword("haste"))
    able = all_of(BATTLEFIELD, CREATURE, YOURS, Not(State.TAPPED), is_ready, Not(CHOSEN_ATTACKERS))
    enlisted = Remembered("step1")
    grows = Affect((Clause(ModifySize(Arithmetic("at least", Stat("power", enlisted)), 0), Ref.SELF),), THIS_TURN)
    pays = (Tap(Pick(able), key="step1"), ActOn("enlist", Ref.SELF, enlisted), Later((), (grows,)))
    return static(Clause(AsItAttacks(pays), Ref.SELF))


@stands_for("702.189a", "702.189b")
def firebending(keyword: Keyword) -> Abilities:
    if keyword.amount is None:
        return unread()
    adds = AddMana(("R",), keyword.amount), KeepMana("end_of_combat"), Act("firebend")
    return when(Trigger((EventPattern(Kind.ATTACK, what=Ref.SELF),)), *adds)
