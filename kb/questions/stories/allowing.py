"""Whether the act that a story asks about is allowed, and whether it is of any use."""

from string import ascii_lowercase

from kb.oracle.abilities import Clause
from kb.oracle.keyword_table import keyword_table
from kb.questions.choices import UnclearError, UnplayableError
from kb.questions.leeway import Act, other_meaning
from kb.questions.probes import LONGEST_ABILITY, might_be_allowed, might_be_forbidden
from kb.questions.stories import cards, comparing, permanents
from kb.questions.stories.gauges import Measure
from kb.questions.stories.permissions import ANYTHING
from kb.questions.stories.prices import FREE
from kb.questions.stories.rehearsing import End, Found, Rehearsal
from kb.questions.stories.scene import Asked, Thing, other
from kb.questions.stories.selecting import program_of
from kb.questions.stories.steps import Move
from kb.questions.uses import aim_of, may_be_hindered
from ontology.messages import say


class Umpire(Rehearsal):
    def permission(self) -> Found:
        scene, moves = self.scene, self.staged.moves
        place = next(place for place, move in enumerate(moves) if move.deed is scene.act)
        if place + 1 < len(moves) or scene.until:
            raise UnclearError(moves[-1].deed.span)
        found = (
            self._in_its_manner(scene.manner)
            if scene.manner
            else self.play(Measure([], lambda _: True), moves, halt=True)
        )
        # Whatever else there is to sacrifice, the question is about this.
        is_anothers = self._is_not_theirs_to_pay_with(moves[place])
        if is_anothers and found.ends:
            raise UnclearError(need=say("ask-not-theirs-to-pay-with"))
        if found.ruling["verdict"] == "illegal":
            if (failed := self.failed(found)) is not moves[place]:
                raise UnplayableError(need=self.impossible(found).need) if failed else self.impossible(found)
            sized = [self.staged.ids[each] for _, one in scene.states if one.what == "size" for each in one.things]
            is_whole = scene.is_listed_whole or is_anothers
            if doubt := might_be_allowed(self.engine, found.request, is_whole=is_whole, as_told=sized):
                raise UnclearError(need=doubt)
            if scene.hindrance not in ("", ANYTHING) and not self._is_by_a_keyword(found):
                raise UnclearError(need=say("ask-no-occasion"))
            if scene.forbidder and not self.is_allowed_without(scene.forbidder):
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

    def _is_not_theirs_to_pay_with(self, move: Move) -> bool:
        paid = [
            Asked("zone", move.deed.span, [each], other(move.deed.player), "battlefield")
            for each in move.deed.paid_with
        ]
        halt = bool(move.ways[0].get("in_response"))
        earlier = self.staged.moves[:-1]
        return any(
            self.play(self.measure(each), earlier, halt=halt).values == [True]
            for each in paid
            if not each.things[0].zone
        )

    def _is_by_a_keyword(self, found: Found) -> bool:
        rule = keyword_table()[self.scene.hindrance.partition(" from ")[0]].rule
        rules = [step["rule"] for step in found.ruling["chain"] if step["role"] == "decisive"]
        return any(each.rstrip(ascii_lowercase) == rule for each in rules)

    def is_allowed_without(self, thing: Thing) -> bool:
        story = self.lacking(thing)
        return bool(story.play(Measure([], lambda _: True), story.staged.moves, halt=True).ends)

    def _weigh_its_use(self, found: Found) -> None:
        scene, act = self.scene, self.scene.act
        assert act is not None
        if scene.purpose and scene.purpose.what == "unmeasured":
            self._weigh_an_open_purpose(found, scene.purpose)
            return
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
        # Nothing that comes later can undo what has happened, or reach a spell that has resolved.
        is_final = scene.purpose.is_negated if scene.purpose else cards.aims_only_at_the_stack(program_of(act))
        if not played.ends:
            found.ruling, found.ends = self.engine.as_of_unknown_use(played.ruling), []
        elif (
            None in played.values
            or (True not in played.values and not is_final and any(end.delayed for end in played.ends))
            or (scene.purpose and True in played.values and self._is_so_anyway(scene.purpose))
        ):
            raise UnclearError(need=say("ask-of-unknown-use"))
        elif scene.purpose or aim:
            found.is_futile = True not in played.values
            found.futility = played.ruling if found.is_futile else None

    def _is_so_anyway(self, purpose: Asked) -> bool:
        """What the act is to keep from happening doesn't happen without it either, so something was misread."""
        if not (purpose.is_negated and purpose.what in ("events", "zone", "returns", "triggers")):
            return False
        others = [each for each in self.staged.moves if each.deed is not self.scene.act]
        return True in self.unchecked().play(self.measure(purpose), others).values

    def _weigh_an_open_purpose(self, found: Found, purpose: Asked) -> None:
        """It is of no use if it does nothing to its target, and of some if it does all that its card is for."""
        act, unknown = Act(self.engine, found.request), UnclearError(need=say("ask-of-unknown-use"))
        if not purpose.detail:
            raise unknown
        if purpose.detail != "just" and (aim := aim_of(act)):
            played = self.play(Measure([aim], all))
            if played.values == [False] and not any(end.delayed for end in played.ends):
                found.is_futile, found.futility = True, played.ruling
                return
        is_alone = all(each.is_asked or each.kind in ("attack", "block") for each in self.scene.deeds)
        is_alone = is_alone or (bool(purpose.parts) and not act.stated.get("in_response"))
        effects = [
            each.effect
            for name in act.bystanders
            for each in cards.everything_of(act.things[name])
            if isinstance(each, Clause)
        ]
        is_hindered = any(map(permanents.is_on_playing, effects)) or (not purpose.parts and may_be_hindered(act))
        if purpose.detail == "other" or not is_alone or is_hindered:
            raise unknown
        is_served = self.play(self.measure(purpose.parts[0])).values == [True] if purpose.parts else not act.targets
        if not is_served or (purpose.detail == "it" and not purpose.parts):
            raise unknown
