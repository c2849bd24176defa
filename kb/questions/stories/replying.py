"""Every reading of a story is played. It is decided where they agree; otherwise each answer is offered as a case."""

from typing import NamedTuple

from kb.play.stories.playing import Playing
from kb.questions.choices import Choices, MisfitError, UnclearError, every_way
from kb.questions.engine import Engine, Json
from kb.questions.read_back import question_of, read_back
from kb.questions.replies import Reply, because
from kb.questions.stories.asides import Telling
from kb.questions.stories.hidden import lacks_hidden_cards, with_hidden_cards
from kb.questions.stories.judging import End, Found, Judge
from kb.questions.stories.measures import Value
from kb.questions.stories.objects import DESCRIPTION, label_of
from kb.questions.stories.reader import read_story
from kb.questions.stories.staging import Staged, stage
from ontology.messages import Argument, Sayable, listed, say

MOST_READINGS = 24
_MOST_CASES = 6
_MOST_TOLD = 5
_MOST_CHAINS = 2
_TIMESTAMPS = say("ask-open-timestamps")


class _Case(NamedTuple):
    found: Found
    end: End | None

    @property
    def key(self) -> object:
        """For "what happens?", readings are compared on the cards that they share."""
        value = self.end.value if self.end else None
        return (type(value), value, bool(self.found.is_futile))


def readings_of(telling: Telling, *, russian: bool) -> list[Staged]:
    """A remark is read as a fact if it can be, and else passed over."""
    while True:
        try:
            return _readings_of(telling, russian=russian)
        except UnclearError as unclear:
            if not telling.pass_over(unclear):
                raise


def _readings_of(telling: Telling, *, russian: bool) -> list[Staged]:
    lexemes, mentions = telling.lexemes, telling.mentions

    def read(choices: Choices) -> Staged:
        scene = read_story(lexemes, mentions, choices, russian=russian)
        scene.is_narrowed |= telling.is_narrowed
        return stage(scene)

    outcomes = [outcome for _, outcome in every_way(read, MOST_READINGS)]
    sensible = [each for each in outcomes if not isinstance(each, MisfitError)] or outcomes
    if unclear := next((each for each in sensible if isinstance(each, UnclearError)), None):
        raise unclear
    return [each for each in sensible if isinstance(each, Staged)]


def tells_a_story(readings: list[Staged]) -> bool:
    """Otherwise it only asks whether one act is allowed as things stand."""
    scene = readings[0].scene
    return (
        scene.act is None
        or scene.purpose is not None
        or scene.forbidder is not None
        or any(not (each.is_asked or each.is_implied) for each in scene.deeds)
    )


def play_it_out(engine: Engine, readings: list[Staged], case: int | None) -> Reply:
    founds: list[Found] = []
    misfits: list[MisfitError] = []
    pending = list(readings)
    while pending:
        staged = pending.pop(0)
        try:
            founds.append(Judge(engine, staged).judge())
        except MisfitError as misfit:
            misfits.append(misfit)
        if founds and founds[-1].staged is staged and lacks_hidden_cards(staged, founds[-1].ruling):
            pending[:0] = with_hidden_cards(founds.pop().staged)
        if founds and founds[-1].ruling["verdict"] == "unknown":
            return _plain(engine, founds[-1])
    if not founds:
        raise misfits[0]
    if (variants := {each.staged.scene.variant for each in founds}) != {None} and len(variants) < 2:
        # The answer may be no more than the size that was made up.
        raise UnclearError(need=say("ask-open", points=DESCRIPTION))
    cases: dict[object, _Case] = {}
    for found in founds:
        for each in [_Case(found, end) for end in found.ends] or [_Case(found, None)]:
            cases.setdefault(each.key, each)
    distinct = list(cases.values())
    if case is not None and 0 < case <= len(distinct):
        distinct = [distinct[case - 1]]
    reply = _decided(engine, distinct[0]) if len(distinct) == 1 else _undecided(engine, distinct, founds)
    reply.situations = len(founds)
    return reply


def _told(engine: Engine, found: Found) -> Sayable:
    scene = found.staged.scene
    told = found.request["game"] | {
        "objects": {
            key: each for key, each in found.request["game"]["objects"].items() if key in found.staged.ids.values()
        }
    }
    request = found.request | {"game": told} if found.staged.is_stocked else found.request
    return read_back(request, engine.cards, question_of(scene.asked, found.staged.ids) if scene.asked else None)


def _plain(engine: Engine, found: Found) -> Reply:
    scene = found.staged.scene
    notes = [*scene.notes, say("ask-taken-turn", player=found.request["game"]["active"]), say("ask-taken-nothing-else")]
    return Reply(found.ruling, found.request, "/v1/play", notes, read_back=_told(engine, found))


def _lead(value: Value) -> Sayable:
    return say("ask-yes" if value else "ask-no") if isinstance(value, bool) else say("ask-value", value=str(value))


def _where_they_end(found: Found, zones: tuple[object, ...]) -> Sayable:
    names = {name: thing for thing, name in found.staged.ids.items()}
    sentences: list[Sayable] = []
    for query, zone in zip(found.request["queries"], zones, strict=False):
        thing = names.get(query.get("object", ""))
        if thing and not thing.is_spell:
            card = label_of(thing, query["object"])
            sentences.append(
                say("answer-zone-gone", card=card)
                if zone in ("gone", None)
                else say("answer-zone", card=card, where=say(f"terms-in-{zone}"))
            )
        elif query["ask"] == "status" and zone != "playing":
            sentences.append(say(f"answer-status-{zone}", player=query["player"]))
    return listed(sentences[:_MOST_TOLD], "space")


def _result(case: _Case) -> Sayable:
    value = case.end.value if case.end else False
    if case.found.is_futile:
        return say("ask-futile")
    return _where_they_end(case.found, value) if isinstance(value, tuple) else _lead(value)


def _request_for(case: _Case) -> Json:
    request, choices = case.found.request, case.end.choices if case.end else []
    return request | {"choices": [*choices, *request.get("choices", ())]} if choices else request


def _replayed(engine: Engine, case: _Case) -> Playing:
    return engine.play(_request_for(case))


def _decided(engine: Engine, case: _Case) -> Reply:
    found, end = case
    scene, reply = found.staged.scene, _plain(engine, found)
    if end and end.choices:
        # The chain of one way, since all give this answer.
        reply.ruling = _replayed(engine, case)
        if reply.ruling["verdict"] == "unknown":
            return reply
        reply.notes.append(
            say("ask-taken-any-choice", choices=" ".join(each["says"] for each in end.choices[:_MOST_TOLD]))
        )
    is_refused = reply.ruling["verdict"] == "illegal"
    reason: Argument = reply.ruling["summary"] if is_refused else because(reply.ruling)
    value = end.value if end else False
    reply.answer, reply.own_verdict = None if isinstance(value, tuple) else value, "decided"
    lead = _result(case)
    if scene.act:
        reply.own_verdict, reply.futile = "illegal" if is_refused else "legal", bool(found.is_futile)
        if found.futility:
            reason, reply.further = because(found.futility), found.futility["chain"]
        if scene.forbidder and found.is_futile:
            raise UnclearError(need=say("ask-of-unknown-use"))
        if scene.forbidder:
            reply.answer, lead = is_refused, _lead(is_refused)
        if found.is_futile and scene.is_named_by_result:
            reply.own_verdict, reply.answer, lead = "decided", False, say("ask-futile-no")
    elif scene.asked and scene.asked.is_a_permission:
        reply.own_verdict = "legal" if value else "illegal"
    elif isinstance(value, tuple):
        lead, reason = listed([engine.what_happens(_request_for(case))], "space"), lead
    elif scene.asked and scene.asked.what == "triggers" and not any(reply.ruling["answers"][: len(scene.asked.things)]):  # type: ignore[typeddict-item]
        thing = scene.asked.things[0]
        reason = listed(
            [say("answer-triggers", card=label_of(thing, found.staged.ids[thing]), value=0), reason], "space"
        )
    reply.summary = listed([lead, reason], "space")
    return reply


def _undecided(engine: Engine, cases: list[_Case], founds: list[Found]) -> Reply:
    """A player's choice, or the order of timestamps, is `depends`. Anything else that is left open is `unknown`."""
    first = cases[0].found
    reply = _plain(engine, first)
    is_a_choice = all(set(each.values) == set(first.values) and each.is_futile == first.is_futile for each in founds)
    forks = list(dict.fromkeys(fork for each in founds for fork in each.staged.scene.forks))

    def label(case: _Case) -> Sayable:
        says = [each["says"] for each in case.end.choices[-2:]] if case.end else []
        return say(
            "ask-outcome", choices=" ".join(says) if is_a_choice else _told(engine, case.found), result=_result(case)
        )

    for case in cases[:_MOST_CHAINS]:
        chain = _replayed(engine, case)["chain"]
        reply.further += [
            {**step, "role": "supporting"}
            for step in chain
            if step["rule"] not in [each["rule"] for each in (*reply.ruling["chain"], *reply.further)]
        ]
    reply.cases = list(map(label, cases[:_MOST_CASES]))
    if is_a_choice and any(each.staged.scene.is_narrowed for each in founds):
        reply.doubts = [say("ask-open", points=say("ask-open-choice"))]
    elif is_a_choice:
        reply.own_verdict, reply.summary = "depends", say("ask-depends", outcomes=listed(reply.cases, "space"))
    elif _TIMESTAMPS in forks and _differ_only_in_order(founds):
        reply.own_verdict, reply.summary = "depends", say("ask-open", points=_TIMESTAMPS)
    else:
        reply.doubts = [say("ask-open", points=listed(forks))]
    return reply


def _differ_only_in_order(founds: list[Found]) -> bool:
    """Whatever else is open, the two orders give different answers."""
    answers: dict[str, set[Value]] = {}
    for found in founds:
        game = found.request["game"]
        answers.setdefault(repr((sorted(game["objects"].items()), found.request["steps"])), set()).update(found.values)
    return all(len(each) > 1 for each in answers.values())
