"""A request's `choices`: which question each answers, and how an outcome states its own."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from kb.game.objects import OURS, origin_of
from kb.game.requests.stories import Choice
from kb.play.choosing import Decision, Question, Steering, names_of
from kb.play.stories.naming import spellings
from ontology.messages import Speech


class ChoiceMade(TypedDict):
    """It can be sent back as it is. `place` counts the options that were open, from 1."""

    kind: str
    source: NotRequired[str]
    player: NotRequired[str]
    place: int
    says: str


def steering_by(choices: Sequence[Choice], fitted: set[int]) -> Steering:
    """`fitted` gains the number of each choice that fits some question, in any way."""

    def steer(question: Question, spent: frozenset[int]) -> tuple[Sequence[int], int | None] | None:
        for number, choice in enumerate(choices):
            if number not in spent and _is_about(choice, question) and (places := _places(choice, question)):
                fitted.add(number)
                return places, None if choice.always else number
        return None

    return steer


def _is_about(choice: Choice, question: Question) -> bool:
    if choice.kind not in (question.kind, question.topic) or choice.player not in (None, question.player):
        return False
    return choice.source is None or not names_of(question.game, question.source).isdisjoint(
        spellings(question.game, choice.source)
    )


def _places(choice: Choice, question: Question) -> list[int]:
    if choice.every_way:
        return list(range(len(question.options)))
    if choice.place is not None:
        return [choice.place - 1] if choice.place <= len(question.options) else []
    stated = choice.option if isinstance(choice.option, list) else [] if choice.option is None else [choice.option]
    wanted = [
        {"yes" if each else "no"} if isinstance(each, bool) else spellings(question.game, str(each)) for each in stated
    ]
    return [place for place in range(len(question.options)) if _match_up(wanted, question.words(place))]


def _match_up(wanted: Sequence[frozenset[str] | set[str]], offered: list[set[str]]) -> bool:
    if len(wanted) != len(offered):
        return False
    for names in wanted:
        if (found := next((each for each in offered if not each.isdisjoint(names)), None)) is None:
            return False
        offered.remove(found)
    return True


def as_stated(decision: Decision, speech: Speech) -> ChoiceMade:
    question = decision.question
    assert question is not None
    made: ChoiceMade = {"kind": question.kind, "place": decision.pick + 1, "says": speech(question.told(decision.pick))}
    if question.source and not question.source.startswith(OURS):
        made["source"] = origin_of(question.source)
    if question.player:
        made["player"] = question.player
    return made
