"""Whether it is day or night (731.1)."""

from kb.game.layers.evaluation import CONDITIONS, Situation, View, evaluates
from kb.game.layers.player_tests import unless_unstated
from kb.game.layers.truth import Truth
from kb.oracle.instructions.faces import IsDaytime

# The key of a note.
DAYTIME = "day or night"


@evaluates(CONDITIONS, IsDaytime)
def _is_daytime(situation: Situation, term: IsDaytime, view: View) -> Truth:
    now = situation.game.notes.get(DAYTIME)
    return unless_unstated(situation, term.word, view) if now is None else bool(now == term.word)
