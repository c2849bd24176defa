"""Every reading of a story is played. It is decided where they agree; otherwise each answer is offered as a case."""

from typing import NamedTuple

from kb.play.stories.playing import Playing
from kb.questions.asked_back import moment_of, question_of
from kb.questions.choices import Choices, MisfitError, UnclearError, every_way
from kb.questions.engine import Engine, Json
from kb.questions.grounds import decided_by, decisive_of, in_words, is_as_printed, why_allowed, why_so
from kb.questions.leeway import Act
from kb.questions.lexemes import Lexed, Lexeme
from kb.questions.read_back import card_called, is_it_allowed, sentences_of, what_sets_apart
from kb.questions.replies import Reply
from kb.questions.stories import cards
from kb.questions.stories.asides import Telling
from kb.questions.stories.ellipses import with_what_is_left_out
from kb.questions.stories.gauges import Value
from kb.questions.stories.hidden import lacks_hidden_cards, with_hidden_cards
from kb.questions.stories.hints import last_loose_talk
from kb.questions.stories.judging import Judge
from kb.questions.stories.motives import leave_the_purpose_open
from kb.questions.stories.objects import DESCRIPTION, label_of
from kb.questions.stories.payments import must_have_no_purpose_that_costs_more
from kb.questions.stories.reader import read_story
from kb.questions.stories.rehearsing import End, Found
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.staging import Staged, stage
from kb.questions.stories.vacuity import verbs_passed_over
from kb.questions.stories.wishes import must_not_be_given_up
from kb.questions.uses import futility_of
from kb.rulings.ruling import Step
from ontology.messages import Listed, Name, Sayable, listed, say

MOST_READINGS = 24
# Over all the readings, so a very long question has fewer.
_MOST_WORDS_READ = 1500
_MOST_CASES = 6
_PLAIN_ACTS = ("attack", "block", "cast", "play", "target", "activate", "equip")
_MOST_TOLD = 5
_MOST_CHAINS = 2
_IN_A_TRIGGERS_WAY = ("603.4", "614", "615", "702", "708")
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
            if not (telling.pass_over(unclear) or leave_the_purpose_open(telling.pieces, unclear.spans)):
                raise


def _readings_of(telling: Telling, *, russian: bool) -> list[Staged]:
    lexemes, mentions = with_what_is_left_out(telling), telling.mentions

    def read(choices: Choices) -> Staged:
        scene = read_story(lexemes, mentions, choices, russian=russian)
        scene.is_narrowed |= telling.is_narrowed
        scene.verbs_passed_over = verbs_passed_over(telling.pieces)
        scene.loose_talk_at = last_loose_talk(telling.pieces)
        must_not_be_given_up(scene, telling.pieces)
        must_have_no_purpose_that_costs_more(scene, telling.pieces)
        return stage(scene)

    outcomes = [outcome for _, outcome in every_way(read, min(MOST_READINGS, _MOST_WORDS_READ // (len(lexemes) or 1)))]
    sensible = [each for each in outcomes if not isinstance(each, MisfitError)] or outcomes
    if unclear := next((each for each in sensible if isinstance(each, UnclearError)), None):
        raise unclear
    return [each for each in sensible if isinstance(each, Staged)]


def is_on_one_act(lexed: Lexed) -> bool:
    """By its words alone it tells no story, so it needn't be read as one."""
    words = lexed.lexemes
    start = next((at for at, each in enumerate(words) if "can" in each.senses), None)
    deeds = [at for at, each in enumerate(words) if each.senses.get("verb") not in (None, "have", "control")]
    spells = [at for at, each in enumerate(words) if each.named and Thing(each.span, each.named).is_spell]
    if start is None or lexed.strange or len(deeds) != 1 or len(spells) > 1 or min(deeds + spells) < start:
        return False
    return words[deeds[0]].senses["verb"] in _PLAIN_ACTS and not any(map(_may_tell_more, words))


def _may_tell_more(word: Lexeme) -> bool:
    return bool(word.senses.keys() & {"method", "reason"}) or word.senses.get("noun") == "mana" or word.word == "so"


def tells_a_story(readings: list[Staged]) -> bool:
    """Otherwise it only asks whether one act is allowed as things stand."""
    scene = readings[0].scene
    return (
        scene.act is None
        or scene.purpose is not None
        or scene.forbidder is not None
        or scene.is_on_a_duty
        or scene.has_found_the_means
        or bool(scene.hindrance)
        or (scene.act.kind == "attack" and any("mana" in each.scene.players[scene.act.player] for each in readings))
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


def _told(engine: Engine, found: Found) -> list[Sayable]:
    told = found.request["game"] | {
        "objects": {
            key: each for key, each in found.request["game"]["objects"].items() if key in found.staged.ids.values()
        }
    }
    request = found.request | {"game": told} if found.staged.is_stocked else found.request
    return sentences_of(request, engine.cards, found.staged.scene.deeds)


def _question(found: Found) -> Sayable:
    scene, ids = found.staged.scene, found.staged.ids
    if scene.asked:
        return question_of(scene.asked, ids)
    if scene.is_on_a_duty or scene.hindrance:
        return is_it_allowed(found.request, is_reversed=True)
    if scene.forbidder:
        return say("ask-back-forbidden-by", card=label_of(scene.forbidder, ids[scene.forbidder]))
    allowed = is_it_allowed(found.request)
    if scene.manner:
        allowed = listed([allowed, question_of(scene.manner, ids)], "space")
    if scene.purpose and scene.purpose.what != "unmeasured":
        return say("ask-back-purpose", question=allowed, purpose=question_of(scene.purpose, ids))
    return allowed


def _plain(engine: Engine, found: Found) -> Reply:
    scene = found.staged.scene
    notes = [*scene.notes, say("ask-taken-turn", player=found.request["game"]["active"]), say("ask-taken-nothing-else")]
    read_back = listed([*_told(engine, found), _question(found)], "space")
    return Reply(found.ruling, found.request, "/v1/play", notes, read_back=read_back)


def _lead(value: Value) -> Sayable:
    return say("ask-yes" if value else "ask-no") if isinstance(value, bool) else say("ask-value", value=str(value))


def _where_they_end(found: Found, zones: tuple[object, ...]) -> Sayable:
    names = {name: thing for thing, name in found.staged.ids.items()}
    sentences: list[Sayable] = []
    for query, zone in zip(found.request["queries"], zones, strict=False):
        thing = names.get(query.get("object", ""))
        if thing and query["ask"] == "controller":
            sentences.insert(0, say("answer-controller", card=label_of(thing, query["object"]), player=str(zone)))
        elif thing and not thing.is_spell:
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
    asked = case.found.staged.scene.asked
    if case.found.is_futile:
        return say("ask-futile")
    if asked and asked.detail == "which":
        return say("ask-first", moment=moment_of(asked.parts[not value], case.found.staged.ids))
    return _where_they_end(case.found, value) if isinstance(value, tuple) else _lead(value)


def _request_for(case: _Case) -> Json:
    request, choices = case.found.request, case.end.choices if case.end else []
    return request | {"choices": [*choices, *request.get("choices", ())]} if choices else request


def _replayed(engine: Engine, case: _Case) -> Playing:
    return engine.play(_request_for(case))


def _decided(engine: Engine, case: _Case) -> Reply:
    found, end = case
    scene, reply = found.staged.scene, _plain(engine, found)
    played = found.ruling
    if end and end.choices:
        # The chain of one way, since all give this answer.
        reply.ruling = played = _replayed(engine, case)
        if reply.ruling["verdict"] == "unknown":
            return reply
        reply.notes.append(
            say("ask-taken-any-choice", choices=" ".join(each["says"] for each in end.choices[:_MOST_TOLD]))
        )
    is_refused, value = reply.ruling["verdict"] == "illegal", end.value if end else False
    reply.answer, reply.own_verdict = None if isinstance(value, tuple) else value, "decided"
    lead = _result(case)
    if isinstance(value, tuple):
        reply.summary = listed([engine.what_happens(_request_for(case)), lead], "space")
        return reply
    reason: Sayable = listed([reply.ruling["summary"]])
    if found.futility:
        reason, reply.further = futility_of(Act(engine, found.request), found.futility)
    elif not is_refused:
        reason, steps = _why(case, played, scene.asked) if scene.asked else _why_allowed(engine, found)
        reply.ruling = {**reply.ruling, "chain": decided_by(reply.ruling["chain"], steps)}
    if scene.act:
        reply.own_verdict, reply.futile = "illegal" if is_refused else "legal", bool(found.is_futile)
        if (scene.forbidder or scene.hindrance) and found.is_futile:
            raise UnclearError(need=say("ask-of-unknown-use"))
        if scene.forbidder or scene.hindrance:
            reply.answer, lead = is_refused, _lead(is_refused)
        if scene.is_on_a_duty:
            reply.own_verdict, reply.answer, lead = "decided", is_refused, _lead(is_refused)
        if not (is_refused or value):
            if scene.hindrance:
                raise UnclearError(need=say("ask-not-in-that-way"))
            reply.own_verdict, reason = "illegal", say("ask-not-in-that-way")
        if found.is_futile and scene.is_named_by_result:
            reply.own_verdict, reply.answer, lead = "decided", False, say("ask-futile-no")
    elif scene.asked and scene.asked.detail == "which":
        reply.answer = None
    elif scene.asked and scene.asked.is_a_permission:
        reply.own_verdict = "legal" if value else "illegal"
    reply.summary = listed([lead, reason], "space")
    return reply


def _why_allowed(engine: Engine, found: Found) -> tuple[Sayable, list[Step]]:
    act, steps = Act(engine, found.request), why_allowed(found.ruling["chain"])
    slots = [slot for program in act.programs for slot in cards.slots_of(program)]
    if len(steps) > 1:
        return in_words(steps[:1]), steps
    if (
        len(slots) == len(act.targets) == 1
        and act.targets[0] in act.things
        and slots[0].text
        and not _has_other_wordings(act)
    ):
        return say("ask-target-fits", card=act.label(act.targets[0]), words=slots[0].text), steps
    return say("ask-nothing-demands" if found.staged.scene.is_on_a_duty else "ask-nothing-forbids"), steps


def _has_other_wordings(act: Act) -> bool:
    """A kicker or a gift may widen what it can target."""
    card = act.things.get(act.source or "")
    return card is not None and any(cards.has_keyword(card, each) for each in ("kicker", "gift", "cleave", "bargain"))


def _why(case: _Case, played: Playing, asked: Asked) -> tuple[Sayable, list[Step]]:
    ids, answers, chain = case.found.staged.ids, played["answers"] or [], played["chain"]
    measured = answers[: len(asked.things) if asked.what == "triggers" else 1]
    steps = why_so(chain, asked, is_zero=not any(measured))
    is_none = not steps and not any(measured) and asked.what == "events"
    reason = say("ask-nothing-does-it") if is_none else in_words(steps or decisive_of(chain))
    if asked.what == "dies" and not (case.found.staged.moves or (case.end and case.end.value) or steps):
        reason = say("ask-nothing-does-it")
    if asked.what in ("size", "has", "boost") and not steps and is_as_printed(chain):
        reason = say("ask-nothing-changes-it")
    if asked.what == "differs" and not case.found.staged.moves and not (case.end and case.end.value):
        return say("ask-nothing-changes-it"), []
    if asked.what == "triggers" and asked.quality in ("copy", "token"):
        return say("ask-nothing-more-triggers") if not case.end or not case.end.value else reason, steps
    if asked.what == "triggers" and not (steps and any(measured)):
        times: dict[Name, int] = {}
        for thing, value in zip(asked.things, measured, strict=True):
            label = label_of(thing, ids[next(each for each in asked.things if each.named == thing.named)])
            times[label] = times.get(label, 0) + value
        counts = [say("answer-triggers", card=label, value=value) for label, value in times.items()]
        is_told = any(step["predicate"] == "effects_change_how_often" for step in steps)
        return (reason if is_told else listed([*counts, *_what_sets_it_off(asked, steps)], "space")), steps
    return reason, steps


def _what_sets_it_off(asked: Asked, steps: list[Step]) -> list[Sayable]:
    """The ability's own words, and the effect or the rule that kept it from triggering."""
    thing, triggers = asked.things[0], cards.triggers_of(asked.things[0])
    is_plain = len(triggers) == 1 and triggers[0].text.endswith(".") and "~" not in triggers[0].text
    told = [step for step in steps if not is_plain or step["rule"].startswith(_IN_A_TRIGGERS_WAY)][-1:]
    words = [say("ask-its-text", card=label_of(thing), text=triggers[0].text)] if is_plain else []
    misses = [step for step in steps if step["predicate"] == "why_it_did_not_trigger"][-1:]
    return [in_words(told)] if told else [*words, *([in_words(misses)] if misses else [])]


def _order_of(engine: Engine, found: Found) -> Sayable:
    names = {name: thing for thing, name in found.staged.ids.items()}
    things = [
        names[key] for key, each in found.request["game"]["objects"].items() if "zone" not in each and key in names
    ]
    called = [
        card_called(each.named.name, engine.cards) for each in things if each.named and cards.has_a_say_in_layers(each)
    ]
    return say("ask-came-in-order", cards=listed(called, "comma"))


def _undecided(engine: Engine, cases: list[_Case], founds: list[Found]) -> Reply:
    """A player's choice, or the order of timestamps, is `depends`. Anything else that is left open is `unknown`."""
    first, cases = cases[0].found, cases[:_MOST_CASES]
    reply = _plain(engine, first)
    is_a_choice = all(set(each.values) == set(first.values) and each.is_futile == first.is_futile for each in founds)
    forks = list(dict.fromkeys(fork for each in founds for fork in each.staged.scene.forks))
    is_an_order = not is_a_choice and _TIMESTAMPS in forks and _differ_only_in_order(founds)
    choices = [[listed([each["says"]]) for each in (case.end.choices if case.end else ())] for case in cases]
    if is_a_choice:
        labels = _where_they_part(choices)
    elif is_an_order:
        labels = [_order_of(engine, case.found) for case in cases]
    else:
        labels = what_sets_apart(
            [
                [*_told(engine, case.found), _question(case.found), *made]
                for case, made in zip(cases, choices, strict=True)
            ]
        )
    for case in cases[:_MOST_CHAINS]:
        chain = _replayed(engine, case)["chain"]
        reply.further += [
            {**step, "role": "supporting"}
            for step in chain
            if step["rule"] not in [each["rule"] for each in (*reply.ruling["chain"], *reply.further)]
        ]
    reply.cases = [
        say("ask-outcome", choices=label, result=_result(case)) for label, case in zip(labels, cases, strict=True)
    ]
    if is_a_choice and any(each.staged.scene.is_narrowed for each in founds):
        reply.doubts = [say("ask-open", points=say("ask-open-choice"))]
    elif is_a_choice or is_an_order:
        reply.own_verdict, reply.summary = "depends", say("ask-depends", outcomes=listed(reply.cases, "space"))
    else:
        reply.doubts = [say("ask-open", points=listed(forks, "or"))]
    return reply


def _where_they_part(choices: list[list[Listed]]) -> list[Sayable]:
    """Of each way, the first choices that not all of them make."""
    shared = set(choices[0]).intersection(*choices[1:])
    return [listed([each for each in made if each not in shared][:2] or made[-2:], "space") for made in choices]


def _differ_only_in_order(founds: list[Found]) -> bool:
    """Whatever else is open, the two orders give different answers."""
    answers: dict[str, set[Value]] = {}
    for found in founds:
        game = found.request["game"]
        answers.setdefault(repr((sorted(game["objects"].items()), found.request["steps"])), set()).update(found.values)
    return all(len(each) > 1 for each in answers.values())
