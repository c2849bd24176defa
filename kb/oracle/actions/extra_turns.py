"""What is said of an extra turn (500.7): things that happen in it, and that it is skipped."""

from kb.oracle.abilities import Clause
from kb.oracle.clauses import STATEMENTS, Said
from kb.oracle.events import THIS_TURN, EventPattern, Kind, step_begins, tagged
from kb.oracle.instructions.grammars import INSTRUCTIONS, SEQUELS, Revision, revising
from kb.oracle.programs import Later, Steps
from kb.oracle.replacements import Cancel, Replacement
from kb.oracle.steps import Affect, TakeExtraTurns
from kb.oracle.terms import Who


class TakeExtraTurnWith(TakeExtraTurns):
    """The steps are followed as that turn begins."""

    steps: Steps = ()


def _as_it_begins(steps: Steps) -> Revision:
    return revising(TakeExtraTurns, lambda step: TakeExtraTurnWith(1, steps) if step == TakeExtraTurns() else None)


@SEQUELS.form("at the beginning of that turn's end step, <instruction>")
def _in_its_end_step(steps: Steps) -> Revision:
    return _as_it_begins((Later((step_begins("end"),), steps, duration=THIS_TURN),))


@SEQUELS.form("skip the untap step of that turn")
def _without_untapping() -> Revision:
    skips = Replacement((step_begins("untap"),), (Cancel(),), once=True)
    return _as_it_begins((Affect((Clause(skips),), THIS_TURN),))


@SEQUELS.form("during that turn, (.+)")
def _during_it(words: str) -> Revision | None:
    steps = INSTRUCTIONS.read(f"{words} this turn")
    return _as_it_begins(steps) if steps else None


@STATEMENTS.form("if (a player|an opponent) would begin an extra turn, that player skips that turn instead")
def _are_skipped(who: str) -> Said:
    players = Who.ANY if who == "a player" else Who.OPPONENT
    return Replacement((EventPattern(Kind.TURN_BEGINS, who=players, subject="who", tags=tagged("extra")),), (Cancel(),))
