"""What happens? An event, then state-based actions, as a ruling with the state that follows."""

import json
from collections.abc import Iterator, Sequence
from typing import cast

from corpus.errors import BadInputError
from kb.game.requests.bodies import ResolveRequest
from kb.game.requests.events import Create
from kb.game.requests.stories import Timed
from kb.game.scene import build_game
from kb.game.state import CardSource, Game
from kb.play.events import load_rules_of_play
from kb.play.libraries import UNLISTED
from kb.play.likeness import NAMED
from kb.play.play import Allowance, Play
from kb.play.stated.choices import FIELDS, with_the_choices_of
from kb.play.stories.after import After, state_after
from kb.play.stories.one_event import OneEvent
from kb.play.stories.playing import gaps_of
from kb.play.stories.recounting import account_of, recounted
from kb.play.stories.searching import MOST_WORK, Results, Search, Way
from kb.play.stories.steering import steering_by
from kb.play.stories.telling import quoted_of, with_only_holding
from kb.play.table.refusing import ImpossibleError
from kb.rulings.findings import Finding, Status, assumed, holds, undecided
from kb.rulings.needs import missing_fact, need
from kb.rulings.registry import credited
from kb.rulings.ruling import Rulebook, Ruling, conclude
from kb.rulings.trace import Trace
from ontology.messages import Sayable, say
from ontology.values import replace


class Resolution(Ruling):
    """A ruling on an event. `after` is null with `unknown`, unless that comes with `likely`."""

    after: After | None


def resolve(request: ResolveRequest, rulebook: Rulebook, cards: CardSource) -> Resolution:
    load_rules_of_play()
    event = request.event
    game = build_game(request.game, event, cards, rulebook.id)
    game = game.but(notes=game.notes.updated({NAMED: tuple(game.stated.objects)}))
    also = [event.id] if isinstance(event, Create) else []

    def answer(ended: Play) -> str:
        return json.dumps(state_after(ended.game, *also), sort_keys=True)

    story = OneEvent([cast(Timed, event)])
    steering = with_the_choices_of([event], steering_by((), set()))
    results = Search(story, steering, answer, Allowance(MOST_WORK)).run(game)
    if is_open := _differ_only_in_unlisted_cards(results, also):
        results = Results({None: _in_common(results)})
    if gaps := _gaps(results):
        return {**conclude(Trace(gaps), rulebook, request.lang, summary=say("play-nothing-happens")), "after": None}
    (way,) = results.endings.values()
    lines = recounted(way.told, game)
    findings = [each.finding for each in lines]
    if not any(each.status is Status.HOLDS for each in findings):
        findings.append(credited(holds(say("play-nothing-happens"), rule="704.3")))
    trace = Trace([*with_only_holding(findings, quoted_of(findings)), assumed(*way.assumptions)])
    summary = account_of(lines, game, way.game, is_whole=not is_open)
    ruling = conclude(trace, rulebook, request.lang, summary=summary, success="decided")
    is_decided = "decided" in (ruling["verdict"], ruling["likely"])
    return {**ruling, "after": (_of_listed_cards if is_open else state_after)(way.game, *also) if is_decided else None}


def _of_listed_cards(game: Game, *also: str) -> After:
    after = state_after(game, *also)
    after["objects"] = {name: each for name, each in after["objects"].items() if not name.startswith(UNLISTED)}
    for player in (each for each in game.stated.players if each.cards_in_hand is None):
        after["players"][player.name]["hand_size"] = None
    return after


def _differ_only_in_unlisted_cards(results: Results, also: Sequence[str]) -> bool:
    """As by the land that a search finds, or what is discarded from a hand that the request says nothing of."""
    if results.gaps or results.is_cut_short or len(results.endings) < 2:
        return False
    first, *others = (_of_listed_cards(way.game, *also) for way in results.endings.values())
    return all(each == first for each in others)


def _in_common(results: Results) -> Way:
    first, *others = results.endings.values()
    everywhere = set.intersection(*({each.finding.because for each in way.told} for way in others))
    assumptions = [each for each in first.assumptions if all(each in way.assumptions for way in others)]
    return first._replace(
        told=tuple(each for each in first.told if each.finding.because in everywhere),
        assumptions=(*assumptions, say("event-unlisted-cards-left-out")),
    )


def _gaps(results: Results) -> list[Finding]:
    """A choice that changes the result is a fact that the request lacks."""
    gaps = gaps_of(results)
    if len(results.endings) > 1 and not results.doubts:
        gaps += map(undecided, dict.fromkeys(_choices_needed(list(results.endings.values()))))
    if not (gaps or results.endings):
        assert results.failure is not None
        if isinstance(error := results.failure.error, ImpossibleError):
            raise BadInputError(error.because, field=error.field)
        gaps = [replace(each, status=Status.UNDECIDED) for each in error.findings if each.status is Status.VIOLATED]
    return gaps or ([] if len(results.endings) == 1 else [undecided(need("no_rule", say("ruling-no-rule")))])


def _choices_needed(ways: Sequence[Way]) -> Iterator[Sayable]:
    for way in ways[1:]:
        pairs = zip(ways[0].decisions, way.decisions, strict=False)
        question = next((ours.question for ours, theirs in pairs if ours.taken != theirs.taken), None)
        if question and question.kind in FIELDS:
            field = FIELDS[question.kind]
            yield missing_fact(say("event-choice-in-a-field", question=question.asked(), field=field), field=field)
        elif question and question.player and question.kind == "replacement":
            yield missing_fact(
                say("event-which-order", player=question.player, card=question.game.label(question.source or ""))
            )
        elif question and question.player:
            yield missing_fact(say("event-choice-of-a-player", question=question.asked(), player=question.player))
        elif question:
            yield missing_fact(say("event-choice-by-chance", question=question.asked()))
