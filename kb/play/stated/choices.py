"""An event's own `choices`, as answers to the questions that come up."""

from collections.abc import Iterable, Mapping, Sequence

from kb.game.objects import origin_of
from kb.game.requests.events import Choices, GameEvent
from kb.play.choosing import Question, Steering

# By the kind of question, the field of a request that answers it.
FIELDS = {
    "legend": "choices.keep",
    "command-zone": "choices.command_zone",
    "protector": "choices.protector",
    "affected": "choices.affected",
    "redirect": "choices.redirect",
    **{name: name for name in ("targets", "modes", "x", "division")},
    "ability": "text",
}


def with_the_choices_of(steps: Iterable[object], steering: Steering) -> Steering:
    stated = [step.choices for step in steps if isinstance(step, GameEvent) and step.states("choices")]

    def steer(question: Question, spent: frozenset[int]) -> tuple[Sequence[int], int | None] | None:
        for choices in stated:
            wanted = _wanted(choices, question)
            options = (origin_of(each) if isinstance(each, str) else each for each in question.options)
            if wanted and (places := [place for place, each in enumerate(options) if each in wanted]):
                return places, None
        return steering(question, spent)

    return steer if stated else steering


def _wanted(choices: Choices, question: Question) -> Sequence[object]:
    if question.kind in ("legend", "affected"):
        return choices.keep if question.kind == "legend" else choices.affected
    by_source: dict[str, Mapping[str, object]] = {
        "command-zone": choices.command_zone,
        "protector": choices.protector,
        "redirect": choices.redirect,
    }
    picks, source = by_source.get(question.kind, {}), origin_of(question.source or "")
    return [picks[source]] if source in picks else []
