"""Deeds in the order in which they happen, which needn't be the order in which they are told."""

from kb.game.prelude import STEPS
from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import EARLIER, Clause
from kb.questions.stories.referring import player_of
from kb.questions.stories.scene import YOU, Deed, Scene
from ontology.messages import say

_GOING_ON = ("and", "chain", "comma", "purpose", "relative")
_RESPONSES = ("response", "trigger")
_STEP_OF = {"attack": "declare_attackers", "block": "declare_blockers"}
_EARLIER_STEPS = frozenset({"before_combat", "before_blocks", "after_blocks"})
_KINDS = {
    **dict.fromkeys(("cast", "play", "enter", "resolve"), ("cast", "play_land")),
    **dict.fromkeys(("activate", "tap"), ("activate",)),
    **dict.fromkeys(("use", ""), ("cast", "play_land", "activate")),
}


class Chronicle:
    """It is told of each clause before and after that is read."""

    def __init__(self, scene: Scene, clauses: list[Clause]) -> None:
        self.scene, self.clauses = scene, clauses
        # Where the deeds of the last main clause begin, and the tense that they were told in.
        self.main, self.tense = 0, ""
        self.told: list[Deed] = []
        # The deeds of the clause before.
        self.latest: list[Deed] = []
        # Those that are told late wait at the end until no more is said of them. They come before `anchor`, if any.
        self.late: list[Deed] = []
        self.anchor: Deed | None = None
        # The deed that the clause before was put ahead of.
        self.ahead: Deed | None = None
        self.may_stay = self.is_timed = self.has_no_verb = False

    def _before(self, clause: Clause) -> Clause | None:
        previous = self.clauses[self.clauses.index(clause) - 1] if clause is not self.clauses[0] else None
        return previous if previous and previous.sentence == clause.sentence else None

    def opens(self, clause: Clause, pending: list[Clause]) -> bool:
        """False where the clause only points to a deed that was told already, and needs no reading."""
        if self.late and not (self._before(clause) and _goes_on(clause)):
            self.close()
        self.told, self.is_timed = list(self.scene.deeds), not _EARLIER_STEPS.isdisjoint(clause.marks)
        self.has_no_verb = not clause.verb
        is_first_of_more = any(each.link == "then" and each.sentence == clause.sentence for each in pending)
        is_first = "first" in clause.marks and not (is_first_of_more or self.scene.has_passed)
        is_anchored = self.anchor is not None and not self.late
        clause.looks_back = "sometime" in clause.marks or is_first or is_anchored
        again = _told_again(self.scene, clause)
        if again and clause.link == "before":
            self._anchor(clause, again)
        elif again and clause.link in ("after", "while"):
            if again is not self.told[-1] and not clause.leads:
                raise UnclearError(clause.span, need=say("ask-in-which-order"))
            self.scene.next_timing = ("later" if clause.link == "after" else "response") if clause.leads else ""
        elif clause.link == "before" and clause.verb in ("", "be", "have", "resolve"):
            raise UnclearError(clause.span)
        return again is None

    def _anchor(self, clause: Clause, deed: Deed) -> None:
        if clause.leads:
            self.anchor = deed
        elif self.latest and deed not in self.latest:
            self.late, self.anchor, self.may_stay = self.late or self.latest, deed, False
        elif self.latest:
            raise UnclearError(clause.span, need=say("ask-in-which-order"))

    def closes(self, clause: Clause, pending: list[Clause]) -> None:
        scene, before = self.scene, len(self.told)
        new = [each for each in scene.deeds if each not in self.told]
        is_earlier = self._is_earlier(clause, pending)
        if clause.link == "before":
            self._read_what_came_next(clause, new)
        elif self.late:
            self.late += new
        elif new and self.anchor:
            self.late, self.may_stay = new, False
        elif new and self.told and not is_earlier and new[0].timing not in _RESPONSES:
            self._see_if_it_is_late(clause, new)
        if new:
            self.tense = self.tense if self.late else "earlier" if clause.looks_back else clause.form
        ahead, self.ahead = self.ahead, None
        if is_earlier and self.main < before < len(scene.deeds):
            self.ahead = scene.deeds[self.main]
            self._put_first(clause, before)
        elif ahead and ahead in scene.deeds and new and self._goes_on_before(clause, ahead):
            self.ahead, rest = ahead, [each for each in scene.deeds if each not in new]
            scene.deeds[:] = [*rest[: rest.index(ahead)], *new, *rest[rest.index(ahead) :]]
        elif clause.link not in ("and", "relative", "chain", "purpose") or clause.is_asked:
            self.main = before
        if is_earlier and not new and self.latest and scene.next_timing in _RESPONSES:
            # "Can I cast it while the trigger is on the stack?"
            self.latest[0].timing, scene.next_timing = scene.next_timing, ""
        if clause.link in ("after", "while") and not is_earlier and new:
            # "After he cast it" needn't be after it resolved.
            is_only_cast = clause.verb == "cast" and not any(each.is_asked for each in pending[:1])
            scene.next_timing = "response" if clause.link == "while" else scene.next_timing if is_only_cast else "later"
        self.latest = new

    def _is_earlier(self, clause: Clause, pending: list[Clause]) -> bool:
        """What "if", "when" or "after" brings in comes before the clause that it follows."""
        previous = self._before(clause)
        if previous is None or not (clause.link in EARLIER or (clause.link == "relative" and self.scene.act)):
            return False
        is_within = clause.link == "after" and previous.link == "if" and bool(pending) and pending[0].is_asked
        is_put_first = clause.leads and clause.link != "because" and not previous.is_asked
        is_before_the_question = any(each.sentence == clause.sentence and each.is_asked for each in pending)
        if is_before_the_question and clause.link != "if" and not (is_put_first or is_within or clause.is_set_off):
            # With no comma on either side, it may tell the time of the question instead.
            has_two_deeds = self.main < len(self.told) < len(self.scene.deeds)
            is_closed = pending[0].link != "chain" or self.has_no_verb
            return has_two_deeds and (
                is_closed or (clause.link in ("after", "because") and bool(self.scene.fork(say("ask-open-order"))))
            )
        return is_within or not (is_put_first or is_before_the_question)

    def _goes_on_before(self, clause: Clause, ahead: Deed) -> bool:
        """In "I cast it after I cast Opt and he cast Shock", the last may be before it too."""
        if clause.link != "and" or not self._before(clause) or clause.is_asked or self.late:
            return False
        return ahead.is_asked or bool(self.scene.fork(say("ask-open-order")))

    def _put_first(self, clause: Clause, before: int) -> None:
        deeds = self.scene.deeds
        first, *_ = later = deeds[self.main : before]
        deeds[self.main :] = [*deeds[before:], *later]
        for deed in (each for each in later if each.timing not in _RESPONSES and clause.link != "while"):
            # "I gain 5 life when it enters" may be what its entering does.
            deed.unless = deed.unless or deed.sign
        may_answer_it = clause.verb == "cast" and deeds[-len(later) - 1].player != first.player and not first.is_asked
        if clause.link == "after" and not may_answer_it:
            first.timing = first.timing or "later"
        elif clause.link == "while":
            first.timing = first.timing or "response"

    def _read_what_came_next(self, clause: Clause, new: list[Deed]) -> None:
        """ "Before I attacked"."""
        declared = self.scene.last(clause.verb) if clause.verb in _STEP_OF else None
        if not (new or declared) or clause.is_asked or any(each.is_asked for each in self.latest):
            raise UnclearError(clause.span)
        if new and not clause.leads:
            new[0].timing = new[0].timing or "later"
            self.late += new if self.late else []
        else:
            self._anchor(clause, new[0] if new else declared or self.told[-1])

    def _see_if_it_is_late(self, clause: Clause, new: list[Deed]) -> None:
        deed, last = new[0], self.told[-1]
        is_past = clause.form == "past" and not clause.is_passive and self.tense == "present" and clause.link != "then"
        # "Cast" shows no tense, and may be of the turn before as well as of the next.
        is_tenseless = clause.form == "base" and clause.link == "stop" and deed.turn_of is not None
        is_past |= is_tenseless and deed.player != YOU and not clause.is_asked and self.tense != "past"
        is_past = is_past and not (deed.step or deed.kind == "block" or deed.begins_a_turn or deed.unless)
        has_gone_by = self.is_timed and _rank(deed) < max(map(_rank, self.told)) and not deed.begins_a_turn
        is_of_old = deed.ends_a_turn and not last.ends_a_turn
        if has_gone_by or is_of_old or ((clause.looks_back or is_past) and self.tense != "earlier"):
            if clause.verb == "die" and clause.form == "present":
                # "The Artist dies first" may be what the deed before does.
                raise UnclearError(clause.span, need=say("ask-in-which-order"))
            is_in_combat = last.kind in _STEP_OF or deed.kind == "block"
            self.late = new
            self.may_stay = not is_of_old and (is_in_combat or self.is_timed or not clause.looks_back)

    def close(self) -> None:
        """Where it isn't said how far back the late deeds go, each place is tried."""
        scene, late, anchor = self.scene, self.late, self.anchor
        self.late, self.anchor = [], None
        if not late:
            return
        if any(each.is_asked for each in late):
            raise UnclearError(late[0].span, need=say("ask-in-which-order"))
        rest = [each for each in scene.deeds if each not in late]
        last = rest.index(anchor) if anchor in rest else len(rest) - (not self.may_stay)
        last = sum(each.ends_a_turn for each in rest) if late[0].ends_a_turn else last
        places = [place for place in range(last + 1) if _may_come_at(rest, place, late)]
        if not places:
            raise UnclearError(late[0].span, need=say("ask-in-which-order"))
        # "On my own turn I had cast it", or "I had cast that creature", may be of a turn gone by.
        first = late[0]
        is_lasting = first.kind in ("cast", "play_land") and first.thing is not None and not first.thing.is_spell
        may_be_old = (is_lasting or first.turn_of is not None) and places[0] == 0
        may_be_old = may_be_old and not (first.is_this_turn or first.ends_a_turn or rest[0].ends_a_turn)
        pick = scene.fork(say("ask-open-order"), len(places) + may_be_old)
        place = places[pick % len(places)]
        if pick == len(places) or first.ends_a_turn:
            for deed in late:
                deed.ends_a_turn = True
            for deed in rest[place : place + 1]:
                deed.begins_a_turn = not deed.ends_a_turn
        for deed in (first, *rest[place : place + 1]):
            deed.timing = deed.timing or "later"
        scene.deeds[:] = [*rest[:place], *late, *rest[place:]]

        def moved(done: int) -> int:
            return done if done <= place else done + len(late) if done <= len(rest) else done - len(rest) + place

        scene.states = [(moved(done), state) for done, state in scene.states]
        scene.mana_left = {player: (moved(done), left) for player, (done, left) in scene.mana_left.items()}


def _goes_on(clause: Clause) -> bool:
    """It says more of the time that the clause before speaks of."""
    if clause.is_asked:
        return False
    is_a_reply = clause.verb in ("respond", "counter", "block", "resolve") or "response" in clause.marks
    has_a_subject = clause.sees(lambda each: each.before_verb and not each.prep)
    return (
        clause.link == "then"
        or (clause.link == "before" and not clause.leads)
        or (clause.link in _GOING_ON and (is_a_reply or not has_a_subject))
    )


def _rank(deed: Deed) -> int:
    """Its step's place in the turn, or -1 where nothing shows it."""
    step = _STEP_OF.get(deed.kind, deed.step)
    return STEPS.index(step) if step else -1


def _may_come_at(rest: list[Deed], place: int, late: list[Deed]) -> bool:
    before, after = rest[:place], rest[place:]
    used = {each for deed in late for each in (deed.thing, *deed.targets, *deed.paid_with)}
    used |= {each for deed in late for pair in deed.pairs for each in pair}
    brought = {deed.thing for deed in late if deed.kind in ("cast", "play_land")}
    if before and after and after[0].timing in _RESPONSES:
        return False
    if any(deed.kind in ("cast", "play_land") and deed.thing in used for deed in after):
        return False
    if any(brought & {deed.thing, *deed.targets, *(one for pair in deed.pairs for one in pair)} for deed in before):
        return False
    rank = _rank(late[0])
    if late[0].ends_a_turn or rank < 0:
        return True
    is_too_soon = any(0 <= _rank(deed) < rank or (deed.kind in _STEP_OF and _rank(deed) == rank) for deed in after)
    return not is_too_soon and all(_rank(deed) <= rank for deed in before)


def _told_again(scene: Scene, clause: Clause) -> Deed | None:
    """ "Before the Bolt", "after I cast it": a deed that only marks the time of another."""
    if clause.link not in ("before", "after", "when", "while") or clause.is_asked or clause.card:
        return None
    if (clause.link != "before" and clause.verb in ("enter", "resolve")) or clause.verb not in _KINDS:
        return None
    things = [each for each in clause.bare if each.is_thing and not each.is_person]
    doers = [each for each in clause.bare if each.is_person and each.before_verb]
    if len(things) != 1 or len(clause.phrases) != 1 + len(doers) or not clause.marks.keys() <= {"sometime", "past"}:
        return None
    (phrase,) = things
    deeds = [each for each in scene.deeds if each.kind in _KINDS[clause.verb] and each.thing and not each.is_wanted]
    deeds = [each for each in deeds if all(player_of(scene, doer) == each.player for doer in doers)]
    if phrase.named and not (phrase.count or phrase.has("ordinal") or phrase.has("det", "a", "other", "new")):
        deeds = [each for each in deeds if each.thing and each.thing.named == phrase.named]
    elif not (phrase.is_("pronoun", "it", "that") and clause.link == "before" and clause.verb != ""):
        return None
    is_old = clause.link == "before" or clause.form == "past" or phrase.has("det", "the")
    return deeds[0] if len(deeds) == 1 and is_old else None
