"""Playing one reading of a question, whole or in part. What it comes to is a `Found`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, cast

from kb.play.stories.playing import Playing
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.engine import Engine
from kb.questions.stories.gauges import Measure, Value
from kb.questions.stories.measures import measure_of, together
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.staging import Staged
from kb.questions.stories.steps import Move
from ontology.messages import say
from ontology.values import Struct, field, replace

_GUARDS = Measure([{"ask": "delayed"}, {"ask": "turn"}], tuple)
# The story was staged wrongly: a step's moment never comes, or its object isn't there.
_MISSTAGED = ("500.1", "400.7")


class End(Struct):
    """One way in which the story can end, with the choices that lead there."""

    value: Value
    choices: list[Any]
    delayed: int = 0
    turn: int = 1


class Found(Struct):
    """With no ends, the ruling is `illegal` or `unknown`."""

    staged: Staged
    request: Json
    ruling: Playing
    ends: list[End] = field(default_factory=list)
    is_futile: bool | None = None
    # Why an act that is allowed comes to nothing.
    futility: Playing | None = None

    @property
    def values(self) -> list[Value]:
        return list(dict.fromkeys(end.value for end in self.ends))


class Rehearsal:
    """`is_checked`: what the question tells of must come true."""

    def __init__(self, engine: Engine, staged: Staged, *, is_checked: bool = True) -> None:
        self.engine, self.staged, self.scene, self.is_checked = engine, staged, staged.scene, is_checked

    def measure(self, asked: Asked) -> Measure:
        return measure_of(asked, self.scene, self.staged.ids)

    def _checks(self, moves: Sequence[Move] | None) -> list[Measure]:
        """A deed's stated result is that its victim left. One that is responded to may fail."""
        taken = self.staged.moves if moves is None else moves
        last = self.staged.until["turn"] if self.staged.until and moves is None else taken[-1].deed.turn if taken else 1
        answered = [
            move
            for move, after in pairwise(taken)
            if after.ways[0].get("in_response") and after.deed.player != move.deed.player
        ]
        results = [
            move.deed.outcome for move in taken if move.deed.outcome and move not in answered and move.deed.turn == last
        ]
        results = [
            replace(each, what="events", detail="leaves") if each.what != "events" else each
            for each in results
            if each.what != "tapped"
        ]
        return [self.measure(each) for each in (*results, *(self.scene.checks if moves is None else ()))]

    def play(
        self, measure: Measure, moves: Sequence[Move] | None = None, *, any_will_do: bool = False, **fields: object
    ) -> Found:
        """Over each ability that may be meant. Ways in which what the question tells doesn't come true are dropped.

        `any_will_do`: one way that gives true settles it, though the search was cut short.
        """
        checks = [] if fields.get("halt") or not self.is_checked else self._checks(moves)
        whole = together([measure, _GUARDS, *checks], tuple)
        tried: list[Found] = []
        for request in self.staged.requests(moves, queries=whole.queries, **fields):
            ruling = self.engine.play(request)
            found = Found(self.staged, request, ruling)
            if ruling["verdict"] == "unknown":
                return found
            ways = [(each["answers"], each["choices"]) for each in ruling["outcomes"]] or [
                (ruling["answers"] or [], [])
            ]
            for answers, choices in ways if ruling["verdict"] != "illegal" else ():
                value, (delayed, turn), *holds = cast("tuple[Any, ...]", whole.read(answers))
                found.ends += [End(value, choices, delayed, turn)] if all(holds) else []
            # No way that is yet to be tried could add to both a yes and a no.
            is_either = ruling["more_outcomes"] and {each for each in found.values if isinstance(each, bool)} == {
                True,
                False,
            }
            if (any_will_do and True in found.values) or is_either:
                return found
            if ruling["more_outcomes"] and not fields.get("halt"):
                found.ruling, found.ends = self.engine.as_cut_short(ruling), []
                return found
            tried.append(found)
        possible = [each for each in tried if each.ends]
        if len({frozenset(each.values) for each in possible}) > 1:
            raise UnclearError(need=say("ask-which-ability"))
        if not possible and any(each.ruling["verdict"] != "illegal" for each in tried):
            raise MisfitError(need=say("ask-does-not-come-true"))
        return (possible or tried)[0]

    def _is_misstaged(self, found: Found) -> bool:
        return any(step["rule"] in _MISSTAGED for step in found.ruling["chain"] if step["role"] == "decisive")

    def failed(self, found: Found) -> Move | None:
        """The move that can't be made, where that isn't the fault of the staging."""
        if found.ruling["verdict"] != "illegal" or self._is_misstaged(found):
            return None
        moves = [move for move in self.staged.moves for _ in range(len(move.before) + 1)]
        return moves[found.ruling["failed_step"] or 0]

    def impossible(self, found: Found) -> MisfitError:
        return MisfitError(need=say("ask-cannot-happen", reason=found.ruling["summary"]))

    def unchecked(self, **changes: Any) -> "Rehearsal":
        """The story, perhaps changed, in which what the question tells of needn't come true."""
        return Rehearsal(self.engine, replace(self.staged, **changes), is_checked=False)

    def lacking(self, thing: Thing) -> "Rehearsal":
        """The same story without a card, and without what is done with it."""
        objects = {name: each for name, each in self.staged.game["objects"].items() if name != self.staged.ids[thing]}
        moves = [each for each in self.staged.moves if each.deed.thing is not thing]
        choices = [each for each in self.staged.choices if each.get("source") != self.staged.ids[thing]]
        return self.unchecked(game=self.staged.game | {"objects": objects}, moves=moves, choices=choices)

    def lacking_a_keyword(self, thing: Thing) -> "Rehearsal":
        """The same story with a described object's last keyword left off."""
        objects, name = self.staged.game["objects"], self.staged.ids[thing]
        text = objects[name]["text"].rpartition("\n")[0]
        return self.unchecked(game=self.staged.game | {"objects": objects | {name: objects[name] | {"text": text}}})
