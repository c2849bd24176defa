"""Investigate, populate, amass and incubate."""

from kb.oracle.abilities import Clause
from kb.oracle.actions.tokens import Amass, Incubate, Investigate, Populate, token_called
from kb.oracle.changes import ChangeTypes
from kb.oracle.events import FOR_GOOD, Kind
from kb.oracle.steps import Affect, Arrival, Create, Token
from kb.oracle.terms import CREATURE, Has, Remembered, State, all_of
from kb.play.actions.taking import as_an_action, carry_out, just, permanents_of, pick_one, put_on
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say

_ARMY = all_of(CREATURE, Has("subtypes", "army"))


@verb(Investigate, "701.16a")
def a_clue_is_created(play: Play, frame: Frame, _: Investigate) -> None:
    def process() -> None:
        play.tell(say("action-investigates", player=frame.actor), frame.actor, frame.source, weight=Weight.BASIC)
        carry_out(play, frame, Create(1, token_called("clue")))

    as_an_action(play, frame.event(Kind.ACTION, detail="investigate"), process)


@verb(Populate, "701.36a", "701.36b")
def a_creature_token_is_copied(play: Play, frame: Frame, step: Populate) -> None:
    if (name := pick_one(play, frame, permanents_of(play, frame, all_of(State.TOKEN, CREATURE)))) is None:
        play.tell(
            say("action-nothing-to-populate", player=frame.actor), frame.source, rule="701.36b", weight=Weight.EXCEPTION
        )
        return
    play.tell(say("action-populates", player=frame.actor, card=play.label(name)), name, weight=Weight.BASIC)
    follow(play, frame, (Create(1, Token(copy_of=just(name)), step.arrival, key=step.key),))


@verb(Amass, "701.47a", "701.47b", "701.47c")
def an_army_grows(play: Play, frame: Frame, step: Amass) -> None:
    size = amount_of(play, frame, step.size)

    def process() -> None:
        if not permanents_of(play, frame, _ARMY):
            carry_out(play, frame, Create(1, token_called(f"0/0 black {step.subtype} army creature")))
        if (army := pick_one(play, frame, permanents_of(play, frame, _ARMY))) is None:
            return
        frame.keep(step.key, [army])
        play.tell(say("action-amasses", player=frame.actor, card=play.label(army)), army, weight=Weight.BASIC)
        put_on(play, frame, army, size)
        if not play.sure(play.board.matches(Has("subtypes", step.subtype), army, frame.view)):
            joins = Clause(ChangeTypes(subtypes=frozenset({step.subtype})), Remembered(step.key))
            carry_out(play, frame, Affect((joins,), FOR_GOOD))

    as_an_action(play, frame.event(Kind.ACTION, detail="amass", amount=size), process)


@verb(Incubate, "701.53a", "701.53b")
def an_incubator_enters_with_counters(play: Play, frame: Frame, step: Incubate) -> None:
    size = amount_of(play, frame, step.size)
    play.tell(say("action-incubates", player=frame.actor, amount=size), frame.actor, frame.source, weight=Weight.BASIC)
    carry_out(play, frame, Create(1, token_called("incubator"), Arrival(counters=(("+1/+1", size),) if size else ())))
