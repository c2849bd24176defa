"""Sizes are doubled or tripled (701.10, 701.11), or exchanged with a life total (701.12g)."""

from kb.oracle.abilities import Clause
from kb.oracle.actions.doubling import Double, ExchangeLifeWith, Triple
from kb.oracle.changes import SetSize
from kb.oracle.events import FOR_GOOD
from kb.oracle.steps import Affect, GainLife, LoseLife
from kb.oracle.terms import Remembered
from kb.play.actions.taking import carry_out
from kb.play.following import follow, is_possible, verb
from kb.play.frames import Frame, players_of, take
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say


def _multiplied(play: Play, frame: Frame, step: Affect) -> None:
    follow(play, frame, (Affect(step.clauses, step.duration, key=step.key),))
    for name in frame.recall(step.key):
        play.explain(say("action-size-is-multiplied", card=play.label(name)), name, weight=Weight.BASIC)


@verb(Double, "701.10a", "701.10b", "701.10c")
def it_gets_its_size_once_more(play: Play, frame: Frame, step: Double) -> None:
    _multiplied(play, frame, step)


@verb(Triple, "701.11a", "701.11b", "701.11c")
def it_gets_its_size_twice_more(play: Play, frame: Frame, step: Triple) -> None:
    _multiplied(play, frame, step)


@verb(ExchangeLifeWith, "701.12g")
def each_value_becomes_the_other(play: Play, frame: Frame, step: ExchangeLifeWith) -> None:
    names = [name for name in take(play, frame, step, "battlefield") if play.sure(play.board[name].is_a("creature"))]
    for player in players_of(play, frame, step.whose) if names else ():
        life, size = life_total(play, player), play.known(getattr(play.board[names[0]], step.stat))
        change = GainLife(size - life) if size > life else LoseLife(life - size)
        if size == life or is_possible(play, frame.for_actor(player), (change,)):
            play.tell(
                say("action-life-is-exchanged-with", player=player, card=play.label(names[0])),
                player,
                *names,
                weight=Weight.BASIC,
            )
            set_to_life = SetSize(life, None) if step.stat == "power" else SetSize(None, life)
            carry_out(play, frame, Affect((Clause(set_to_life, Remembered(step.key)),), FOR_GOOD))
            carry_out(play, frame, change, player)
