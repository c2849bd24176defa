"""Play it out: a story, as a ruling with the answers to its queries."""

import json
import re
from collections.abc import Hashable, Sequence
from typing import Any

from typing_extensions import TypedDict

from corpus.errors import BadInputError
from corpus.suggestions import nearest
from kb.game.layers import needs
from kb.game.objects import origin_of
from kb.game.requests.base import Refers
from kb.game.requests.events import Create
from kb.game.requests.references import references
from kb.game.requests.stories import PlayRequest, Query
from kb.game.scene import Opening, build_game
from kb.game.state import CardSource, Game
from kb.oracle.qualities import names_a_token
from kb.play.choosing import Chooser
from kb.play.chronicle import PAYMENTS, RESOLUTIONS
from kb.play.events import load_rules_of_play
from kb.play.likeness import NAMED
from kb.play.play import Allowance, Play
from kb.play.stated.choices import with_the_choices_of
from kb.play.stories.after import After, state_after
from kb.play.stories.before_combat import beginning_of_combat_is_yet_to_play, with_combat_begun
from kb.play.stories.naming import is_called, objects_named, spellings
from kb.play.stories.queries import Answer, answer_to
from kb.play.stories.running import Story
from kb.play.stories.searching import MOST_WORK, Results, Search, Way
from kb.play.stories.steering import ChoiceMade, as_stated, steering_by
from kb.play.stories.summaries import answers_in_words, choices_in_words
from kb.play.stories.telling import Line, bearing_on, timeline
from kb.play.verbs.mana import MANA_IS_COUNTED
from kb.rulings.findings import Finding, Status, assumed, holds, missing_card, undecided, unread
from kb.rulings.needs import need, search_limit, unknown_card
from kb.rulings.registry import credited
from kb.rulings.ruling import Claim, Rulebook, Ruling, conclude
from kb.rulings.trace import Trace
from ontology.messages import Sayable, Speech, say

_MOST_OUTCOMES = 200
_NOTED_FOR = {"order": RESOLUTIONS, "paid": PAYMENTS}


class Outcome(TypedDict):
    """Sent back as the request's `choices`, its own give `decided` with its answers."""

    answers: list[Any]
    choices: list[ChoiceMade]
    summary: str


class Playing(Ruling):
    """A ruling on a story. `answers`, `timeline` and `after` come with `decided`; `outcomes` with `depends`; and
    `failed_step`, from 0, with `illegal`."""

    answers: list[Any] | None
    timeline: list[Line]
    after: After | None
    outcomes: list[Outcome]
    more_outcomes: bool
    failed_step: int | None


def play(request: PlayRequest, rulebook: Rulebook, cards: CardSource, allowance: Allowance | None = None) -> Playing:
    """Several stories may share one `allowance`."""
    load_rules_of_play()
    _check_players(request)
    game = build_game(request.game, Opening.of(request), cards, rulebook.id, story=True)
    if request.steps and not request.steps[0].step and beginning_of_combat_is_yet_to_play(game, request.steps[0]):
        game = build_game(request.game, Opening(player=game.active, step="main"), cards, rulebook.id, story=True)
    game = with_combat_begun(game)
    missing = _check_names(game, request)
    game = game.but(notes=game.notes.updated({NAMED: _ids_named(game, request)}))
    if any(query.event == "mana" for query in request.queries):
        game = game.but(notes=game.notes.updated({MANA_IS_COUNTED: True}))
    asks = {query.ask for query in request.queries}
    game = game.but(notes=game.notes.updated({key: () for ask, key in _NOTED_FOR.items() if ask in asks}))

    def answer(ended: Play) -> Hashable:
        if request.queries:
            return tuple(answer_to(ended, query) for query in request.queries)
        ended.heed()
        return json.dumps(state_after(ended.game), sort_keys=True)

    fitted: set[int] = set()
    steering = with_the_choices_of(request.steps, steering_by(request.choices, fitted))
    story = Story(request.steps, request.until, halts=request.halt)
    search = Search(story, steering, answer, allowance or Allowance(MOST_WORK), ordinary=request.ordinary)
    return _ruling(request, Results(gaps=missing) if missing else search.run(game), game, rulebook, fitted)


def _check_players(request: PlayRequest) -> None:
    players = [each.name for each in request.game.players]
    for path, parts in (("steps", request.steps), ("queries", request.queries), ("choices", request.choices)):
        for place, part in enumerate(parts):
            for field, kind, name in references(part, f"{path}.{place}"):
                if kind is Refers.PLAYER and name not in players:
                    cause = say("request-no-such-player", name=name)
                    raise BadInputError(cause, field=field, suggestions=nearest(name, players))


def _check_names(game: Game, request: PlayRequest) -> list[Finding]:
    """A name that is no id, card or token leaves the verdict unknown."""
    missing: list[Finding] = []
    created = {step.id for step in request.steps if isinstance(step, Create)}
    for path, parts in (("steps", request.steps), ("queries", request.queries), ("choices", request.choices)):
        for place, part in enumerate(parts):
            named = [
                (field, kind, name)
                for field, kind, name in references(part, f"{path}.{place}")
                if name not in game.players
            ]
            names = [
                *(name for _, _, name in named),
                *filter(None, (getattr(part, "name", None), getattr(part, "face", None))),
            ]
            missing += filter(None, (_unknown(game, name) for name in names if name not in created))
    return missing


def _unknown(game: Game, name: str) -> Finding | None:
    if (
        name in game.objects
        or name in game.stated.objects
        or names_a_token(name)
        or name.startswith(("copy of ", "emblem "))
    ):
        return None
    name = re.sub(r"(?i) token(?: \d+)?$", "", name)
    if game.cards.find(name, suggest=False).card is not None or any(
        each.face and name.lower() in each.face.text.lower() for each in game.objects.values()
    ):
        return None
    match = game.cards.find(name)
    return missing_card(unknown_card(name, match.candidates, ambiguous=match.ambiguous))


def _ids_named(game: Game, request: PlayRequest) -> tuple[str, ...]:
    names = [
        *(name for step in request.steps for _, name in objects_named(step)),
        *(query.object for query in request.queries),
    ]
    names += [
        str(name)
        for choice in request.choices
        for name in (choice.option if isinstance(choice.option, list) else [choice.option])
    ]
    return tuple(dict.fromkeys(name for name in names if name and name not in game.players))


def _subjects(way: Way, queries: Sequence[Query]) -> set[str]:
    game, found = way.game, set[str]()
    board = Play(game, Chooser(steering_by((), set())), Allowance(MOST_WORK)).board
    for query in queries:
        if name := query.name or query.object:
            names = spellings(game, name)
            found |= {
                name,
                *(
                    origin_of(key)
                    for key, each in (*board.objects.items(), *game.past.items())
                    if is_called(each, names)
                ),
            }
        elif query.player:
            found.add(query.player)
    return found


def _findings(request: PlayRequest, way: Way) -> list[Finding]:
    findings = bearing_on(way.told, _subjects(way, request.queries), way.game.players)
    if not any(each.status is Status.HOLDS for each in findings):
        if findings:
            findings[-1] = Finding(
                Status.HOLDS,
                findings[-1].because,
                findings[-1].rule,
                given=findings[-1].given,
                predicate=findings[-1].predicate,
            )
        else:
            findings.append(credited(holds(say("play-nothing-happens"), rule="704.3")))
    unasked = (
        say("play-choice-not-asked", number=place + 1)
        for place, each in enumerate(request.choices)
        if place not in way.spent and not each.always
    )
    has_choices = any(each.question and len(each.open) > 1 and not each.is_ordinary for each in way.decisions)
    return [*findings, assumed(*way.assumptions, *unasked, *[say("stated-one-way-shown")] * has_choices)]


def gaps_of(results: Results) -> list[Finding]:
    gaps = [*results.gaps, *(each for doubt in results.doubts for each in needs(doubt))]
    if results.is_cut_short and len(results.endings) < 2 and not gaps:
        gaps.append(undecided(search_limit(say("play-too-many-ways" if results.endings else "play-too-much-work"))))
    for gap in gaps:
        gap.status = Status.UNREAD if gap.status is Status.UNDECIDED and not gap.predicate else gap.status
    return gaps


def _listed(answers: Hashable) -> list[Any]:
    found: Sequence[Answer] = answers if isinstance(answers, tuple) else ()
    return [list(each) if isinstance(each, tuple) else each for each in found]


def _ruling(request: PlayRequest, results: Results, game: Game, rulebook: Rulebook, fitted: set[int]) -> Playing:
    speech, gaps = Speech(request.lang), gaps_of(results)
    blank: dict[str, Any] = {
        "answers": None,
        "timeline": [],
        "after": None,
        "outcomes": [],
        "more_outcomes": False,
        "failed_step": None,
    }

    def concluded(findings: list[Finding], summary: Any, **fields: Any) -> Playing:
        ruling = conclude(Trace(findings), rulebook, request.lang, summary=summary, success="decided")
        return {**ruling, **blank, **(fields if ruling["verdict"] != "unknown" or ruling["likely"] else {})}  # type: ignore[typeddict-item]

    if results.doubts or (gaps and len(results.endings) < 2):
        return concluded(gaps, say("play-nothing-happens"))
    if not results.endings:
        assert results.failure is not None
        way, error = results.failure
        summary: Sayable | Claim = error.claim or say("play-nothing-happens")
        return concluded(
            [*error.findings],
            summary,
            failed_step=min(way.at.taken, len(request.steps) - 1),
            timeline=timeline(way.told, rulebook, speech),
        )
    (answers, way), *others = results.endings.items()
    unasked = [place for place, each in enumerate(request.choices) if place not in fitted and not each.always]
    if unasked and not others and any(each.is_ordinary for each in way.decisions):
        # A misspelt choice would leave an ordinary one in its place.
        because = need("not_understood", say("stated-choice-fits-nothing", number=unasked[0] + 1), field="choices")
        return concluded([unread(because)], say("play-nothing-happens"))
    if not others:
        findings = _findings(request, way)
        summary = answers_in_words(way, request.queries, answers, findings)
        return concluded(
            findings,
            summary,
            answers=_listed(answers),
            timeline=timeline(way.told, rulebook, speech),
            after=state_after(way.game),
        )
    return _depends(
        request,
        results,
        concluded(
            _shared(request, results),
            choices_in_words(list(results.endings.values()), are_all=not results.is_cut_short),
        ),
        speech,
        has_gaps=bool(gaps),
    )


def _shared(request: PlayRequest, results: Results) -> list[Finding]:
    """Under `depends`, the chain holds only what is so in every outcome."""
    first, *others = list(results.endings.values())[:_MOST_OUTCOMES]
    everywhere = set.intersection(*({each.finding.because for each in way.told} for way in others))
    common = first._replace(
        told=tuple(each for each in first.told if each.finding.because in everywhere),
        spent=frozenset(range(len(request.choices))),
        decisions=(),
    )
    return _findings(request, common)


def _depends(request: PlayRequest, results: Results, ruling: Playing, speech: Speech, *, has_gaps: bool) -> Playing:
    if ruling["verdict"] == "unknown":
        return {**ruling, "likely": "depends"}
    outcomes: list[Outcome] = []
    for answers, way in list(results.endings.items())[:_MOST_OUTCOMES]:
        summary: Sayable = answers_in_words(way, request.queries, answers, [each.finding for each in way.told])
        choices = [as_stated(each, speech) for each in way.decisions if each.question is not None]
        outcomes.append({"answers": _listed(answers), "choices": choices, "summary": speech(summary)})
    is_partial = results.is_cut_short or has_gaps or len(results.endings) > _MOST_OUTCOMES
    return {**ruling, "verdict": "depends", "outcomes": outcomes, "more_outcomes": is_partial}
