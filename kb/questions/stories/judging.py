"""Which plays settle a question, and when their answer is none to what was asked."""

from collections.abc import Sequence
from dataclasses import replace

from kb.questions.choices import MisfitError, UnclearError, UnplayableError
from kb.questions.leeway import Act, other_meaning
from kb.questions.probes import LONGEST_ABILITY, might_be_allowed, might_be_forbidden
from kb.questions.stories import cards, comparing
from kb.questions.stories.measures import Measure, Value
from kb.questions.stories.prices import FREE
from kb.questions.stories.rehearsing import End, Found, Rehearsal
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.steps import Move
from kb.questions.uses import aim_of
from ontology.messages import say

_ON_A_TARGET = ("601.2c", "115.", "702.11", "702.16", "702.18", "303.4")
_MAY_COME_LATER = (
    "removed",
    "events",
    "triggers",
    "dies",
    "killed",
    "survives",
    "returns",
    "zone",
    "status",
    "happens",
)


class Judge(Rehearsal):
    def judge(self) -> Found:
        for done, state in self.scene.states:
            found = self.play(self.measure(state), self.staged.moves[:done])
            if found.ruling["verdict"] == "unknown":
                return found
            if found.values != [True]:
                raise MisfitError(need=say("ask-does-not-come-true"))
        self._drop_what_is_told_twice()
        return self._permission() if self.scene.act else self._outcome()

    def _drop_what_is_told_twice(self) -> None:
        """In "I cast Divination and draw two cards", two are drawn, and not four."""
        for move in [each for each in self.staged.moves if each.deed.unless]:
            unless, place = move.deed.unless, self.staged.moves.index(move)
            assert unless is not None
            found = self.play(self.measure(replace(unless, equals=None, is_counted=False)), self.staged.moves[:place])
            if not found.ends or None in found.values:
                raise UnclearError(move.deed.span, need=say("ask-result-or-new"))
            if True in found.values:
                if move.deed.timing == "later" and not unless.things:
                    raise UnclearError(move.deed.span, need=say("ask-result-or-new"))
                self.staged.moves.remove(move)
                self.scene.deeds = [each for each in self.scene.deeds if each is not move.deed]
                self.scene.checks.append(replace(unless, is_counted=False))

    def _permission(self) -> Found:
        scene, moves = self.scene, self.staged.moves
        place = next(place for place, move in enumerate(moves) if move.deed is scene.act)
        if place + 1 < len(moves) or scene.until:
            raise UnclearError(moves[-1].deed.span)
        found = (
            self._in_its_manner(scene.manner)
            if scene.manner
            else self.play(Measure([], lambda _: True), moves, halt=True)
        )
        if found.ruling["verdict"] == "illegal":
            if (failed := self.failed(found)) is not moves[place]:
                raise UnplayableError(need=self.impossible(found).need) if failed else self.impossible(found)
            if doubt := might_be_allowed(self.engine, found.request, is_whole=scene.is_listed_whole):
                raise UnclearError(need=doubt)
            if scene.forbidder and not self._is_allowed_without(scene.forbidder):
                raise UnclearError(need=say("ask-no-occasion"))
        elif found.ends and True not in found.values:
            found.ends = [End(False, [])]
            if doubt := other_meaning(Act(self.engine, found.request)):
                raise UnclearError(need=doubt)
        elif found.ends:
            found.ends = [end for end in found.ends if end.value]
            if doubt := might_be_forbidden(self.engine, found.request, is_whole=scene.is_listed_whole):
                raise UnclearError(need=doubt)
            self._weigh_its_use(found)
        return found

    def _in_its_manner(self, manner: Asked) -> Found:
        """Every way to cast it is tried, and every ability that may make the mana, printed or gained."""
        move = self.staged.moves[-1]
        if manner.detail == "mana" and move.deed.thing:
            step = {key: value for key, value in move.ways[0].items() if key != "targets"}
            printed = [each.text[:LONGEST_ABILITY] for each in cards.activations_of(move.deed.thing) if each.adds_mana]
            move.ways = [step | {"ability": each} for each in (*printed, "{T}")]
        elif manner.equals == FREE and move.deed.kind == "cast" and not manner.detail:
            move.choices.append(
                {"kind": "way-to-cast", "source": move.ways[0]["object"], "every_way": True, "always": True}
            )
        measure = self.measure(manner)
        return self.play(
            Measure(measure.queries, lambda found: bool(measure.read(found))),
            self.staged.moves,
            any_will_do=True,
            halt=True,
        )

    def _is_allowed_without(self, thing: Thing) -> bool:
        return bool(self.lacking(thing).play(Measure([], lambda _: True), self.staged.moves, halt=True).ends)

    def _weigh_its_use(self, found: Found) -> None:
        scene, act = self.scene, self.scene.act
        assert act is not None
        if scene.purpose and scene.purpose.what == "unmeasured":
            raise UnclearError(need=say("ask-of-unknown-use"))
        if scene.purpose and scene.purpose.what == "stopped":
            played = comparing.is_stopped(self, scene.purpose)
            if not played.ends or None in played.values:
                raise UnclearError(need=say("ask-of-unknown-use"))
            found.is_futile = True not in played.values
            found.futility = played.ruling if found.is_futile else None
            return
        aim = None if scene.purpose else aim_of(Act(self.engine, found.request))
        if not (scene.purpose or aim or scene.checks or any(deed.outcome for deed in scene.deeds)):
            return
        measure = (
            self.measure(scene.purpose) if scene.purpose else Measure([aim] if aim else [], lambda found: all(found))
        )
        played = self.play(measure)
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
        if compare := comparing.COMPARISONS.get(asked.what):
            found = compare(self, asked)
        elif asked.what == "paid":
            found = self.play(self.measure(asked), self.staged.moves, halt=True)
        else:
            found = self.play(self.measure(asked), any_will_do=asked.is_a_possibility)
        if found.ruling["verdict"] == "illegal":
            return self._forestalled(found, asked) or self._supposed_in_vain(found, asked)
        if asked.is_the_most and found.ends and all(isinstance(each, int) for each in found.values):
            found.ends = [max(found.ends, key=lambda end: end.value if isinstance(end.value, int) else 0)]
        if asked.without and found.ends and not compare:
            return comparing.is_changed(self, found, asked)
        if asked.detail == "either" and found.ends and None not in found.values:
            found.ends = [replace(found.ends[0], value=len(found.values) > 1)]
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
            if asked.stopper and True in found.values and not compare:
                comparing.must_be_its_doing(self, asked.stopper, asked)
        return found

    def _is_on_the_target(self, found: Found) -> bool:
        rules = [step["rule"] for step in found.ruling["chain"] if step["role"] == "decisive"]
        return bool(rules) and all(each.startswith(_ON_A_TARGET) for each in rules)

    def _forestalled(self, found: Found, asked: Asked) -> Found | None:
        """ "Does the Leyline stop it?" It does, if the deed isn't even allowed, and would be without it."""
        failed, guard = (
            self.failed(found),
            asked.stopper or asked.helper or (asked.without if asked.what == "differs" else None),
        )
        if failed is not self.staged.moves[-1] or failed is None or failed.deed.thing is guard:
            return None
        if guard is None or guard in failed.deed.targets:
            is_its_doing = asked.what == "stopped" and self._is_on_the_target(found)
        else:
            is_its_doing = (
                self._is_allowed_without(guard) if not self.scene.deeds_of(guard, "cast", "activate") else False
            )
        if not is_its_doing:
            return None
        found.ends = [End(True, [])]
        return found

    def _supposed_in_vain(self, found: Found, asked: Asked) -> Found:
        """ "Does Doom Blade kill a Black Knight?" It can't be cast at it, so no."""
        failed = self.failed(found)
        is_a_fate = asked.what in ("dies", "killed", "survives", "works", "zone", "removed") or (
            asked.detail in ("countered", "damage") and not asked.is_counted
        )

        if not (failed and failed.deed.is_supposed and failed is self.staged.moves[-1] and is_a_fate):
            raise self.impossible(found)
        if failed.deed.timing == "response" and asked.what == "survives":
            raise self.impossible(found)
        lands = [each for each in self.scene.things if "land" in each.kinds and each.controller == failed.deed.player]
        if doubt := might_be_allowed(self.engine, found.request, is_whole=self.scene.is_listed_whole or len(lands) > 1):
            raise UnclearError(need=doubt)
        victims = [each for each in failed.deed.targets if isinstance(each, Thing) and not each.zone]
        is_there = Asked("zone", asked.span, victims, detail="battlefield")
        earlier = self.staged.moves[:-1] if asked.detail != "countered" else []
        if victims and (
            any(map(cards.may_become_a_creature, victims))
            or self.play(self.measure(is_there), earlier).values != [True]
        ):
            raise self.impossible(found)
        if earlier and not (victims and self._is_on_the_target(found) and not failed.ways[0].get("in_response")):
            raise self.impossible(found)
        found.ends = [End((asked.what == "survives") != asked.is_negated, [])]
        return found

    def _counts(self, asked: Asked, moves: Sequence[Move]) -> list[Value]:
        return self.play(self.measure(replace(asked, is_counted=True, equals=None, is_negated=False)), moves).values

    def _must_owe_nothing_to_later_deeds(self, asked: Asked) -> None:
        """ "Did his Sol Ring trigger it?" isn't answered by what the next spell set off."""
        moves = self.staged.moves
        end = next((place + 1 for place, move in enumerate(moves) if move.deed is asked.occasion), len(moves))
        if (
            asked.what == "triggers"
            and end < len(moves)
            and self._counts(asked, moves[:end]) != self._counts(asked, moves)
        ):
            raise UnclearError(need=say("ask-all-or-the-last"))

    def _must_be_of_the_last_deed(self, found: Found, asked: Asked) -> None:
        """After several deeds, "how many?" may ask about them all or about the last."""
        moves = self.staged.moves
        self._must_owe_nothing_to_later_deeds(asked)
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
        is_one_telling = is_one_telling and not asked.is_of_the_last
        if (asked.is_in_total or is_one_telling or deeds[0].span == deeds[-1].span) and not (
            spans_turns or asked.occasion
        ):
            return
        before = self.play(self.measure(replace(asked, is_counted=True, equals=None, is_negated=False)), moves[:cut])
        is_of_the_last = (asked.occasion or asked.is_again) and asked.equals is None and not spans_turns
        if is_of_the_last and len(before.values) == 1 and isinstance(earlier := before.values[0], int) and earlier:
            counted = self.play(self.measure(replace(asked, is_counted=True, is_negated=False)))
            found.ends = [
                replace(
                    end, value=end.value - earlier if asked.is_counted else (end.value > earlier) != asked.is_negated
                )
                for end in counted.ends
                if isinstance(end.value, int)
            ]
        elif before.values != [0]:
            raise UnclearError(need=say("ask-all-or-the-last"))

    def _ends_with_the_turn(self, found: Found) -> bool:
        """No delayed trigger is left once the turn is over."""
        is_only_so = not any(cards.triggers_on(each, "step") for each in self.scene.things)
        later = self.play(Measure([], bool), until={"turn": found.ends[0].turn + 1, "step": "untap"})
        return is_only_so and bool(later.ends) and not any(end.delayed for end in later.ends)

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
        later = self.play(self.measure(asked), until={"turn": found.ends[0].turn, "step": "end"})
        if asked.what in ("returns", "happens") and later.ends and None not in later.values:
            found.request, found.ruling, found.ends = later.request, later.ruling, later.ends
        is_its_own = (
            asked.what in ("triggers", "returns") and any(each in waiting for each in asked.things) and not asked.detail
        )
        is_gone = asked.what == "returns" and all("token" in each.kinds for each in asked.things)
        is_pending = not is_gone and (
            asked.what != "happens" and any(end.delayed for end in later.ends) and found.values in ([False], [0])
        )
        if (
            later.values != found.values
            or (is_its_own and not any(found.values))
            or (is_pending and asked.what in ("returns", "events") and not self._ends_with_the_turn(found))
        ):
            raise UnclearError(need=say("ask-by-when"))
