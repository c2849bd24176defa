"""Whether what comes later in the game may still change an answer."""

from kb.oracle.events import Kind
from kb.oracle.terms import Who
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.gauges import Measure
from kb.questions.stories.rehearsing import Found, Rehearsal
from kb.questions.stories.scene import Asked, Thing
from ontology.messages import say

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


class Lookahead(Rehearsal):
    def _comes_to_nothing(self, found: Found, asked: Asked) -> bool:
        """No delayed trigger is left by the next upkeep, and none has brought it about."""
        is_only_so = not any(cards.triggers_on(each, "step") for each in self.scene.things)
        step, measure = ("upkeep", self.measure(asked)) if asked.what == "events" else ("untap", Measure([], bool))
        later = self.play(measure, until={"turn": found.ends[0].turn + 1, "step": step})
        return is_only_so and bool(later.ends) and not any(end.delayed or end.value for end in later.ends)

    def _waits_for_the_end(self, found: Found, asked: Asked) -> bool:
        """Its only occasion is the end step of the turn that is told of."""
        is_first = found.ends[0].turn == 1
        return all(
            (pattern.kind, pattern.detail) == (Kind.STEP_BEGINS, "end")
            and (
                pattern.who is None
                or (pattern.who is Who.YOU and is_first and thing.controller == self.staged.game["active"])
            )
            for thing in asked.things
            for each in cards.triggers_of(thing)
            for pattern in each.trigger.when
        )

    def _has_had_an_occasion(self, thing: Thing, asked: Asked) -> bool:
        """ "Does it trigger when he casts a spell?" isn't asked of what waits for a step."""
        is_in_the_question = any(each.span[0] >= asked.span[0] and each.thing is not thing for each in self.scene.deeds)
        return (
            asked.what == "triggers"
            and is_in_the_question
            and cards.triggers_of(thing) != cards.triggers_on(thing, "step")
        )

    def must_not_be_too_soon(self, found: Found, asked: Asked) -> None:
        """A delayed trigger, or one that waits for a step, may still change the answer."""
        scene = self.scene
        waiting: list[Thing] = [each for each in scene.things if cards.triggers_on(each, "step")]
        if asked.what not in _MAY_COME_LATER or scene.until or not (waiting or any(end.delayed for end in found.ends)):
            return
        if asked.detail == "damage" and asked.is_the_most and scene.last("block"):
            return
        if asked.what == "happens" and not any(end.delayed for end in found.ends):
            return
        may_be_undone = asked.what == "survives" or (asked.what == "removed" and any(e.delayed for e in found.ends))
        may_be_undone = may_be_undone or (asked.what, asked.detail, asked.quality) == ("zone", "battlefield", "stays")
        if found.values == [not asked.is_negated] and type(found.values[0]) is bool and not may_be_undone:
            return
        later = self.play(self.measure(asked), until={"turn": found.ends[0].turn, "step": "end"})
        is_by_the_end = asked.is_of_this_turn or (asked.what == "triggers" and self._waits_for_the_end(found, asked))
        if (asked.what in ("returns", "happens") or is_by_the_end) and later.ends and None not in later.values:
            found.request, found.ruling, found.ends = later.request, later.ruling, later.ends
            if is_by_the_end:
                return
        is_its_own = (
            asked.what in ("triggers", "returns")
            and any(each in waiting and not self._has_had_an_occasion(each, asked) for each in asked.things)
            and not asked.detail
        )
        rebounds = sum(each.thing is not None and cards.has_keyword(each.thing, "rebound") for each in scene.deeds)
        is_gone = (asked.what == "returns" or (asked.what == "events" and bool(asked.things))) and (
            all("token" in each.kinds for each in asked.things)
            or (all(end.delayed <= rebounds for end in later.ends) and not any(each.is_spell for each in asked.things))
        )
        is_pending = not is_gone and (
            asked.what != "happens" and any(end.delayed for end in later.ends) and found.values in ([False], [0])
        )
        if (
            later.values != found.values
            or (is_its_own and not any(found.values))
            or (is_pending and asked.what in ("returns", "events") and not self._comes_to_nothing(found, asked))
        ):
            raise UnclearError(need=say("ask-by-when"))
