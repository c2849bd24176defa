"""The routes that a question is read into, with a bound on how much one question may ask of them."""

from collections.abc import Callable
from typing import Any, TypeVar

import orjson
from pydantic import ValidationError

from corpus.errors import BadInputError
from kb.decks import DeckRequest, check_deck
from kb.game.requests.bodies import AdjudicateRequest
from kb.game.requests.stories import PlayRequest
from kb.legality.adjudication import adjudicate
from kb.library import EditionView, Library
from kb.play.stories.playing import Playing, play
from kb.questions.choices import TOO_OPEN, UnclearError
from kb.rulings.needs import needs_and_reasons, search_limit
from kb.rulings.ruling import Ruling
from ontology.messages import Lang, Sayable, say

Json = dict[str, Any]
R = TypeVar("R", bound=Ruling)
# A story costs about as much as three rulings on an action.
MOST_RULINGS, _STORY = 180, 3
_LINES_TOLD = 6


class Engine:
    def __init__(self, library: Library, view: EditionView, lang: Lang) -> None:
        self.cards, self.view, self.lang = library.cards, view, lang
        self._rulings: dict[bytes, Any] = {}
        self._left = MOST_RULINGS

    def _ruled(self, request: Json, cost: int, rule: Callable[[Json], R]) -> R:
        key = orjson.dumps(request)
        if key not in self._rulings:
            self._left -= cost
            if self._left < 0:
                raise UnclearError(need=TOO_OPEN)
            try:
                self._rulings[key] = rule(request | {"lang": self.lang})
            except (BadInputError, ValidationError) as refusal:
                cause = refusal.errors()[0]["msg"] if isinstance(refusal, ValidationError) else str(refusal)
                raise UnclearError(need=say("ask-no-such-game", cause=cause)) from refusal
        ruling: R = self._rulings[key]
        return ruling

    def adjudicate(self, request: Json) -> Ruling:
        return self._ruled(
            request, 1, lambda each: adjudicate(AdjudicateRequest.model_validate(each), self.view, self.cards)
        )

    def check_deck(self, request: Json) -> Ruling:
        return self._ruled(request, 1, lambda each: check_deck(DeckRequest.model_validate(each), self.view, self.cards))

    def play(self, request: Json) -> Playing:
        return self._ruled(request, _STORY, lambda each: play(PlayRequest.model_validate(each), self.view, self.cards))

    def what_happens(self, request: Json) -> str:
        return " ".join(line["what"] for line in self.play(request)["timeline"][-_LINES_TOLD:])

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
