"""What a die's results table stands for (706.3a). It is read last, since any sentence may go on with a row."""

from collections.abc import Callable

from kb.oracle.actions.chance import RollDice
from kb.oracle.instructions.grammars import INSTRUCTIONS, SEQUELS, Revision, last_of, swapped
from kb.oracle.programs import Row, Steps
from ontology.values import replace


def _with_the_table(earlier: Steps, change: Callable[[tuple[Row, ...]], tuple[Row, ...] | None]) -> Steps | None:
    """Only where nothing stands between the roll and its table."""
    last = next((step for step in reversed(earlier) if getattr(step, "steps", True)), None)
    roll = last_of(RollDice, (last,)) if last else None
    table = change(roll.table) if roll else None
    return swapped(earlier, roll, replace(roll, table=table)) if roll and table else None


@SEQUELS.form(r"(\d{1,3})(?: ?[—-] ?(\d{1,3})|(\+)| or (less))? \| <instruction>")
def _row(first: str, last: str | None, or_more: str | None, or_less: str | None, steps: Steps) -> Revision:
    row = Row(-1000 if or_less else int(first), None if or_more else int(last or first), steps)
    return lambda earlier: _with_the_table(earlier, lambda table: (*table, row))


@SEQUELS.form("(.+)")
def _more_of_the_row(text: str) -> Revision:
    def longer(table: tuple[Row, ...]) -> tuple[Row, ...] | None:
        steps = INSTRUCTIONS.read(text) if table else None
        return (*table[:-1], replace(table[-1], steps=table[-1].steps + steps)) if steps else None

    return lambda earlier: _with_the_table(earlier, longer)
