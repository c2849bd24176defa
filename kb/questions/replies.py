"""What a reading of a question comes to, before it is worded."""

from kb.questions.bodies import Route
from kb.questions.engine import Json
from kb.rulings.ruling import Ruling, Step, Verdict
from ontology.messages import Sayable
from ontology.values import Struct, field


class Reply(Struct):
    """`doubts` keep the ruling from being the answer. `cases` are the ways in which it may be settled."""

    ruling: Ruling
    request: Json
    route: Route
    notes: list[Sayable]
    doubts: list[Sayable] = field(default_factory=list)
    # Where it isn't the ruling's own.
    own_verdict: Verdict | None = None
    summary: Sayable | None = None
    answer: bool | int | str | None = None
    futile: bool = False
    read_back: Sayable | None = None
    # What is asked, where that is more than whether the act is allowed.
    question: Sayable | None = None
    # What comes of the act, after the chain that allows it.
    further: list[Step] = field(default_factory=list)
    cases: list[Sayable] = field(default_factory=list)
    situations: int = 1
    # The doubts are only on what the question may have left out, so the ruling holds for the game as it was read.
    holds_as_read: bool = False

    @property
    def verdict(self) -> Verdict:
        return "unknown" if self.doubts else self.own_verdict or self.ruling["verdict"]
