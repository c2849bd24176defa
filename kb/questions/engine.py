"""The routes that a question is read into, with a bound on how much one question may ask of them."""

from collections.abc import Callable
from itertools import dropwhile
from typing import Any, TypeVar

import orjson
from pydantic import Field, InstanceOf, ValidationError

from corpus.errors import BadInputError
from kb.game.requests.bodies import AdjudicateRequest
from kb.game.requests.stories import MAX_STEPS, STEPS_BY_TYPE, PlayRequest, Timed
from kb.legality.adjudication import adjudicate
from kb.library import EditionView, Library
from kb.play.play import Allowance
from kb.play.stories.playing import Playing, play
from kb.play.stories.searching import MOST_WORK
from kb.questions.choices import Budget, UnclearError
from kb.rulings.needs import needs_and_reasons, search_limit
from kb.rulings.ruling import Ruling
from ontology.messages import Lang, Sayable, say

Json = dict[str, Any]
R = TypeVar("R", bound=Ruling)
# In rulings on an action in a small game. A story costs about three, and more with each object, line and outcome.
MOST_RULINGS, _STORY = 180, 3
_OBJECTS_PER_RULING, _LINES_PER_RULING = 4, 4
# Objects that may be staged for one question, over all its readings.
_MOST_STAGED = 800
# The work that all of a question's stories may take together.
_MOST_WORK = MOST_WORK * 4 // 3
_LINES_TOLD = 8
_ACTS = {"601.2i", "602.2a", "508.1k", "509.1g"}
_PROCEDURE = {"608.2c", "608.2n", "608.3a"}


class _OfStepsRead(PlayRequest):
    """A question uses few kinds of step, and making the schemas of all would take longer than answering it."""

    steps: list[InstanceOf[Timed]] = Field(max_length=MAX_STEPS)


class Engine:
    def __init__(self, library: Library, view: EditionView, lang: Lang) -> None:
        self.cards, self.view, self.lang = library.cards, view, lang
        self._rulings: dict[bytes, Any] = {}
        self._work, self.staging = Budget(MOST_RULINGS), Budget(_MOST_STAGED)
        self._playing = _MOST_WORK

    def _ruled(self, request: Json, cost: int, rule: Callable[[Json], R]) -> R:
        key = orjson.dumps(request)
        if key not in self._rulings:
            objects = len(request.get("game", {}).get("objects", ()))
            self._work.spend(cost + objects // _OBJECTS_PER_RULING)
            try:
                self._rulings[key] = rule(request | {"lang": self.lang})
            except (BadInputError, ValidationError) as refusal:
                # Its message is on a request's fields, which the asker never wrote.
                raise UnclearError(need=say("ask-no-such-game")) from refusal
            told = self._rulings[key]
            lines = len(told.get("timeline", ())) + len(told.get("outcomes", ()))
            self._work.left -= lines // _LINES_PER_RULING
        ruling: R = self._rulings[key]
        return ruling

    def adjudicate(self, request: Json) -> Ruling:
        return self._ruled(
            request, 1, lambda each: adjudicate(AdjudicateRequest.model_validate(each), self.view, self.cards)
        )

    def check_deck(self, request: Json) -> Ruling:
        from kb.decks import DeckRequest, check_deck

        return self._ruled(request, 1, lambda each: check_deck(DeckRequest.model_validate(each), self.view, self.cards))

    def _played(self, request: Json) -> Playing:
        allowance = Allowance(granted := max(min(MOST_WORK, self._playing), 0))
        steps = [STEPS_BY_TYPE[each["type"]].model_validate(each) for each in request.get("steps", ())]
        ruling = play(_OfStepsRead.model_validate(request | {"steps": steps}), self.view, self.cards, allowance)
        self._playing -= granted - allowance.left
        return ruling

    def play(self, request: Json) -> Playing:
        ruling = self._ruled(request, _STORY, self._played)
        if any(each.get("field") == "choices" for each in ruling["reasons"]):
            raise UnclearError(need=say("ask-choice-never-comes"))
        return ruling

    def what_happens(self, request: Json) -> str:
        """The last lines of its timeline, less the acts that open it and what only says that something resolves."""
        lines = self.play(request)["timeline"]
        later = dropwhile(lambda line: set(line["rules"][:1]) <= _ACTS, lines)
        notable = [line for line in later if not set(line["rules"][:1]) <= _PROCEDURE]
        return " ".join(line["what"] for line in (notable or lines)[-_LINES_TOLD:])

    def _unknown(self, ruling: Playing, need: Sayable) -> Playing:
        needs, reasons = needs_and_reasons([need], self.lang)
        known = ruling["verdict"] != "unknown"
        return {
            **ruling,
            "verdict": "unknown",
            "needs": needs + ([] if known else ruling["needs"]),
            "reasons": reasons + ([] if known else ruling["reasons"]),
        }

    def as_cut_short(self, ruling: Playing) -> Playing:
        return self._unknown(ruling, search_limit(say("play-too-many-ways")))

    def as_of_unknown_use(self, ruling: Playing) -> Playing:
        return self._unknown(ruling, say("ask-of-unknown-use"))
