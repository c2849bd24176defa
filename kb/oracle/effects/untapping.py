"""Effects on which permanents untap in an untap step (502.3)."""

from kb.oracle.abilities import Clause, Effect
from kb.oracle.clauses import PLAYER_PREDICATES, STATEMENTS, Said
from kb.oracle.events import Duration, EventPattern, Kind, tagged
from kb.oracle.instructions.grammars import CLAUSES
from kb.oracle.programs import Steps
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Affect
from kb.oracle.terms import Filter, Ref, Related, Remembered, all_of, is_pronoun


class MayStayTapped(Effect):
    pass


class UntapsInOtherTurns(Effect):
    """The subject untaps in the untap step of each player but the effect's controller."""


class UntapLimit(Effect):
    """Of a player."""

    most: int
    fits: Filter


STATEMENTS.means(Clause(MayStayTapped(), Ref.SELF), "you may choose not to untap ~ during your untap step")


@STATEMENTS.form("untap <objects> during each other player's untap step")
def _in_other_turns(objects: Filter) -> Said | None:
    return None if is_pronoun(objects) else Clause(UntapsInOtherTurns(), objects)


@PLAYER_PREDICATES.form("can't untap more than <number> <description> during (?:your|their) untap steps?")
def _at_most(most: int, fits: Filter) -> Said:
    return UntapLimit(most, fits)


@CLAUSES.form("<description> (?=⟦)<players> controls don't untap during (?:their|that player's) next untap step")
@CLAUSES.form("<description> don't untap during (?=⟦)<players>'s next untap step")
def _miss_one_untap(fits: Filter, player: Filter) -> Steps | None:
    """It changes the rules, so it reaches what the player gets later too (611.2c)."""
    stay = Forbidden(
        EventPattern(Kind.UNTAP, what=all_of(fits, Related("controlled by", player)), tags=tagged("untap step"))
    )
    until = EventPattern(Kind.STEP_ENDS, who=player, detail="untap")
    return (Affect((Clause(stay),), Duration(until)),) if isinstance(player, Remembered) else None
