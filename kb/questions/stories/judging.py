"""Playing one reading of a question. What it comes to is a `Found`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, cast

from kb.play.stories.playing import Playing
from kb.questions.choices import MisfitError, UnclearError, UnplayableError
from kb.questions.engine import Engine
from kb.questions.leeway import Act
from kb.questions.probes import might_be_allowed, might_be_forbidden
from kb.questions.stories import cards
from kb.questions.stories.measures import Measure, Value, measure_of, together
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.staging import Staged
from kb.questions.stories.steps import Move
from kb.questions.uses import aim_of
from ontology.messages import say

_GUARDS = Measure([{"ask": "delayed"}, {"ask": "turn"}], tuple)
# The story was staged wrongly: a step's moment never comes, or its object isn't there.
_MISSTAGED = ("500.1", "400.7")
_MAY_COME_LATER = ("events", "triggers", "dies", "killed", "survives", "returns", "zone", "status", "happens")


@dataclass(slots=True)
class End:
    """One way in which the story can end, with the choices that lead there."""

    value: Value
    choices: list[Any]
    delayed: int = 0
    turn: int = 1


@dataclass(slots=True)
class Found:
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


class Judge:
    def __init__(self, engine: Engine, staged: Staged) -> None:
        self.engine, self.staged, self.scene = engine, staged, staged.scene

    def judge(self) -> Found:
        for done, state in self.scene.states:
            found = self._play(self._measure(state), self.staged.moves[:done])
            if found.ruling["verdict"] == "unknown":
                return found
            if found.values != [True]:
                raise MisfitError(need=say("ask-does-not-come-true"))
        self._drop_what_is_told_twice()
        return self._permission() if self.scene.act else self._outcome()

    def _measure(self, asked: Asked) -> Measure:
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
        return [self._measure(each) for each in (*results, *(self.scene.checks if moves is None else ()))]

    def _play(self, measure: Measure, moves: Sequence[Move] | None = None, **fields: object) -> Found:
        """Over each ability that may be meant. Ways in which what the question tells doesn't come true are dropped."""
        checks = [] if fields.get("halt") else self._checks(moves)
        whole = together([measure, _GUARDS, *checks], tuple)
        tried: list[Found] = []
        for request in self.staged.requests(moves, queries=whole.queries, **fields):
            ruling = self.engine.play(request)
            found = Found(self.staged, request, ruling)
            if ruling["verdict"] == "unknown":
                return found
            if ruling["more_outcomes"] and not fields.get("halt"):
                found.ruling = self.engine.as_cut_short(ruling)
                return found
            ways = [(each["answers"], each["choices"]) for each in ruling["outcomes"]] or [
                (ruling["answers"] or [], [])
            ]
            for answers, choices in ways if ruling["verdict"] != "illegal" else ():
                value, (delayed, turn), *holds = cast("tuple[Any, ...]", whole.read(answers))
                found.ends += [End(value, choices, delayed, turn)] if all(holds) else []
            tried.append(found)
        possible = [each for each in tried if each.ends]
        if len({frozenset(each.values) for each in possible}) > 1:
            raise UnclearError(need=say("ask-which-ability"))
        if not possible and any(each.ruling["verdict"] != "illegal" for each in tried):
            raise MisfitError(need=say("ask-does-not-come-true"))
        return (possible or tried)[0]

    def _drop_what_is_told_twice(self) -> None:
        """In "I cast Divination and draw two cards", two are drawn, and not four."""
        for move in [each for each in self.staged.moves if each.deed.unless]:
            unless, place = move.deed.unless, self.staged.moves.index(move)
            assert unless is not None
            found = self._play(self._measure(replace(unless, equals=None, is_counted=False)), self.staged.moves[:place])
            if not found.ends or None in found.values:
                raise UnclearError(move.deed.span, need=say("ask-result-or-new"))
            if True in found.values:
                if move.deed.timing == "later" and not unless.things:
                    raise UnclearError(move.deed.span, need=say("ask-result-or-new"))
                self.staged.moves.remove(move)
                self.scene.deeds = [each for each in self.scene.deeds if each is not move.deed]
                self.scene.checks.append(replace(unless, is_counted=False))

    def _is_misstaged(self, found: Found) -> bool:
        return any(step["rule"] in _MISSTAGED for step in found.ruling["chain"] if step["role"] == "decisive")

    def _failed(self, found: Found) -> Move | None:
        """The move that can't be made, where that isn't the fault of the staging."""
        if found.ruling["verdict"] != "illegal" or self._is_misstaged(found):
            return None
        moves = [move for move in self.staged.moves for _ in range(len(move.before) + 1)]
        return moves[found.ruling["failed_step"] or 0]

    def _impossible(self, found: Found) -> MisfitError:
        return MisfitError(need=say("ask-cannot-happen", reason=found.ruling["summary"]))

    def _permission(self) -> Found:
        scene, moves = self.scene, self.staged.moves
        place = next(place for place, move in enumerate(moves) if move.deed is scene.act)
        if place + 1 < len(moves) or scene.until:
            raise UnclearError(moves[-1].deed.span)
        found = self._play(Measure([], lambda _: True), moves, halt=True)
        if found.ruling["verdict"] == "illegal":
            if (failed := self._failed(found)) is not moves[place]:
                raise UnplayableError(need=self._impossible(found).need) if failed else self._impossible(found)
            if doubt := might_be_allowed(self.engine, found.request, is_whole=scene.is_listed_whole):
                raise UnclearError(need=doubt)
            if scene.forbidder and not self._is_allowed_without(scene.forbidder):
                raise UnclearError(need=say("ask-no-occasion"))
        elif found.ends:
            if doubt := might_be_forbidden(self.engine, found.request, is_whole=scene.is_listed_whole):
                raise UnclearError(need=doubt)
            self._weigh_its_use(found)
        return found

    def _is_allowed_without(self, thing: Thing) -> bool:
        return bool(self._lacking(thing)._play(Measure([], lambda _: True), self.staged.moves, halt=True).ends)

    def _weigh_its_use(self, found: Found) -> None:
        scene, act = self.scene, self.scene.act
        assert act is not None
        if scene.purpose and scene.purpose.what == "unmeasured":
            raise UnclearError(need=say("ask-of-unknown-use"))
        aim = None if scene.purpose else aim_of(Act(self.engine, found.request))
        if not (scene.purpose or aim or scene.checks or any(deed.outcome for deed in scene.deeds)):
            return
        measure = (
            self._measure(scene.purpose) if scene.purpose else Measure([aim] if aim else [], lambda found: all(found))
        )
        played = self._play(measure)
        if not played.ends:
            found.ruling, found.ends = self.engine.as_of_unknown_use(played.ruling), []
        elif None in played.values or (True not in played.values and any(end.delayed for end in played.ends)):
            raise UnclearError(need=say("ask-of-unknown-use"))
        elif scene.purpose or aim:
            found.is_futile = True not in played.values
            found.futility = played.ruling if found.is_futile else None

    def _outcome(self) -> Found:
        asked = self.scene.asked
        assert asked is not None
        found = self._play(self._measure(asked))
        if found.ruling["verdict"] == "illegal":
            return self._supposed_in_vain(found, asked)
        if asked.is_the_most and found.ends and all(isinstance(each, int) for each in found.values):
            found.ends = [max(found.ends, key=lambda end: end.value if isinstance(end.value, int) else 0)]
        if asked.without and found.ends:
            return self._compared(found, asked)
        if asked.is_of_one and any(found.values):
            raise UnclearError(need=say("ask-which-ability"))
        if self.scene.purpose and True in found.values:
            raise UnclearError(need=say("ask-of-unknown-use"))
        if asked.is_a_possibility and True in found.values:
            found.ends = [end for end in found.ends if end.value]
        elif asked.is_a_possibility and found.ends and not asked.is_a_permission:
            unused = [each for thing in self.scene.things for each in cards.activations_of(thing) if not each.adds_mana]
            if unused:
                raise UnclearError(need=say("ask-might-use", sentence=unused[0].text))
        if None in found.values:
            # "How big is it?" takes for granted that it is still there.
            error = MisfitError if asked.what == "size" and found.values == [None] else UnclearError
            story = self.engine.what_happens(found.request)
            raise error(need=say("ask-not-as-worded", story=story) if story else say("ask-no-value"))
        if found.ends:
            self._must_be_of_the_last_deed(found, asked)
            self._must_not_be_too_soon(found, asked)
            self._must_be_the_stoppers_doing(found, asked)
        return found

    def _supposed_in_vain(self, found: Found, asked: Asked) -> Found:
        """ "Does Doom Blade kill a Black Knight?" It can't be cast at it, so no."""
        failed = self._failed(found)
        is_a_fate = asked.what in ("dies", "killed", "survives", "works", "zone") or (
            asked.detail in ("countered", "damage") and not asked.is_counted
        )

        if not (failed and failed.deed.is_supposed and failed is self.staged.moves[-1] and is_a_fate):
            raise self._impossible(found)
        if failed.deed.timing == "response" and asked.what == "survives":
            raise self._impossible(found)
        if doubt := might_be_allowed(self.engine, found.request, is_whole=self.scene.is_listed_whole):
            raise UnclearError(need=doubt)
        victims = [each for each in failed.deed.targets if isinstance(each, Thing) and not each.zone]
        is_there = Asked("zone", asked.span, victims, detail="battlefield")
        if victims and (
            any(map(cards.may_become_a_creature, victims)) or self._play(self._measure(is_there), []).values != [True]
        ):
            raise self._impossible(found)
        if len(self.staged.moves) > 1 and asked.detail != "countered":
            raise self._impossible(found)
        found.ends = [End(asked.what == "survives", [])]
        return found

    def _must_be_of_the_last_deed(self, found: Found, asked: Asked) -> None:
        """After several deeds, "how many?" may ask about them all or about the last."""
        moves = self.staged.moves
        starts = [
            place
            for place, move in enumerate(moves)
            if not move.ways[0].get("in_response") and move.deed.kind != "block"
        ]
        if (attack := self.scene.last("attack")) and attack in [move.deed for move in moves]:
            # What is done in a combat is part of it.
            begun = [move.deed for move in moves].index(attack)
            starts = [place for place in starts if place <= begun or moves[place].deed.step == "second_main"]
        cut = next(
            (place for place, move in enumerate(moves) if move.deed is asked.occasion), starts[-1] if starts else 0
        )
        if moves and self.staged.until and self.staged.until["turn"] > moves[-1].deed.turn:
            cut = len(moves)
        is_a_tally = asked.what in ("events", "triggers")
        spans_turns = any(end.turn > 1 for end in found.ends)
        if not cut or not is_a_tally or (asked.source and asked.source.is_spell and not spans_turns):
            return
        deeds = [move.deed for move in moves]
        is_one_telling = len({deed.is_past for deed in deeds}) == 1 and not self.scene.says_now and asked.is_counted
        if (asked.is_in_total or is_one_telling or deeds[0].span == deeds[-1].span) and not (
            spans_turns or asked.occasion
        ):
            return
        before = self._play(self._measure(replace(asked, is_counted=True, equals=None, is_negated=False)), moves[:cut])
        is_of_the_last = (
            (asked.occasion or asked.is_again) and asked.equals is None and not (asked.is_negated or spans_turns)
        )
        if is_of_the_last and len(before.values) == 1 and isinstance(earlier := before.values[0], int) and earlier:
            counted = self._play(self._measure(replace(asked, is_counted=True)))
            found.ends = [
                replace(end, value=end.value - earlier if asked.is_counted else end.value > earlier)
                for end in counted.ends
                if isinstance(end.value, int)
            ]
        elif before.values != [0]:
            raise UnclearError(need=say("ask-all-or-the-last"))

    def _must_not_be_too_soon(self, found: Found, asked: Asked) -> None:
        """A delayed trigger, or one that waits for a step, may still change the answer."""
        scene = self.scene
        waiting: list[Thing] = [each for each in scene.things if cards.triggers_on(each, "step")]
        if asked.what not in _MAY_COME_LATER or scene.until or not (waiting or any(end.delayed for end in found.ends)):
            return
        if asked.detail == "damage" and asked.is_the_most and scene.last("block"):
            return
        if asked.what == "happens" and not any(end.delayed for end in found.ends):
            return
        is_positive = (
            found.values == [not asked.is_negated] and asked.what != "survives" and type(found.values[0]) is bool
        )
        if is_positive:
            return
        later = self._play(self._measure(asked), until={"turn": found.ends[0].turn, "step": "end"})
        if asked.what in ("returns", "happens") and later.ends and None not in later.values:
            found.request, found.ruling, found.ends = later.request, later.ruling, later.ends
        is_its_own = (
            asked.what in ("triggers", "returns") and any(each in waiting for each in asked.things) and not asked.detail
        )
        is_pending = (
            asked.what != "happens" and any(end.delayed for end in later.ends) and found.values in ([False], [0])
        )
        if (
            later.values != found.values
            or (is_its_own and not any(found.values))
            or (is_pending and asked.what in ("returns", "events"))
        ):
            raise UnclearError(need=say("ask-by-when"))

    def _lacking(self, thing: Thing) -> "Judge":
        objects = {name: each for name, each in self.staged.game["objects"].items() if name != self.staged.ids[thing]}
        return Judge(self.engine, replace(self.staged, game=self.staged.game | {"objects": objects}))

    def _without(self, thing: Thing, asked: Asked) -> list[Value]:
        return self._lacking(thing)._play(self._measure(asked)).values

    def _compared(self, found: Found, asked: Asked) -> Found:
        assert asked.without is not None
        values = [*found.values, *self._without(asked.without, asked)]
        if len(values) != 2 or None in values:
            raise UnclearError(need=say("ask-no-occasion"))
        now, otherwise = (_amount_of(str(each)) for each in values)
        found.ends[0].value = (now - otherwise) * (asked.change or 1) > 0
        if not asked.change and now < otherwise:
            raise UnclearError(asked.span)
        return found

    def _must_be_the_stoppers_doing(self, found: Found, asked: Asked) -> None:
        stopper = asked.stopper
        if (
            stopper
            and True in found.values
            and (self.scene.deeds_of(stopper, "cast") or self._without(stopper, asked) != [False])
        ):
            raise UnclearError(need=say("ask-no-occasion"))


def _amount_of(value: str) -> int:
    """Of a size or a cost, for comparing two of them."""
    parts = value.strip("{}").split("}{") if value.startswith("{") else value.split("/")
    return sum(int(each) if each.lstrip("-").isdecimal() else 1 for each in parts)
