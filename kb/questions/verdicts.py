"""Ruling on every situation that fits a question. It is decided only where they all agree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pydantic import ValidationError

from corpus.errors import BadInputError
from kb.decks import DeckRequest, check_deck
from kb.game.requests.bodies import AdjudicateRequest
from kb.legality.adjudication import adjudicate
from kb.library import EditionView, Library
from kb.questions.choices import TOO_OPEN, Choices, UnclearError, likeliest
from kb.questions.doubts import deaths_in, doubt_of
from kb.questions.futility import futility_of
from kb.questions.lexemes import Lexeme
from kb.questions.meaning.decks import DeckQuestion, is_deck_question, read_deck
from kb.questions.meaning.reader import Reading, read_game
from kb.questions.staging.decks import ROUTE as DECK_ROUTE
from kb.questions.staging.decks import deck_situation
from kb.questions.staging.situations import situations
from kb.questions.staging.stage import Request, Situation
from kb.questions.syntax.clauses import read_clauses
from kb.rulings.ruling import Ruling
from kb.rulings.words import Lang, Words

MOST_READINGS = 64
MOST_RULINGS = 96
_DEPENDS = Words(
    "It depends on what the question leaves open. One way: {0} Another: {1}",
    "Ответ зависит от того, чего в вопросе нет. В одном случае: {0} В другом: {1}",
)
_NO_SUCH_GAME = Words("A game that the rules allow: {0}", "Партия, которая возможна по правилам: {0}")


@dataclass(slots=True)
class Ruled:
    """`doubts` keep the ruling from being the answer."""

    ruling: Ruling
    request: Request
    route: str
    notes: list[Words]
    doubts: list[Words] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    situations: int = 1


class Judge:
    def __init__(self, library: Library, view: EditionView, lang: Lang, question: str) -> None:
        self._library, self._view, self._lang, self._question = library, view, lang, question
        self._rulings: dict[str, Any] = {}

    def rule(self, lexemes: list[Lexeme]) -> Ruled:
        russian = any(lexeme.russian for lexeme in lexemes)

        def read(choices: Choices) -> list[tuple[Reading | DeckQuestion, Situation]]:
            clauses = read_clauses(lexemes, choices)
            if is_deck_question(clauses):
                deck = read_deck(clauses)
                return [(deck, deck_situation(deck, self._library.cards))]
            reading = read_game(clauses, choices, russian=russian, lang=self._lang)
            return [(reading, each) for each in situations(reading, self._question)]

        staged = [each for reading in likeliest(read, MOST_READINGS) for each in reading]
        return self._agreed(self._rule_on(*each) for each in staged)

    def _agreed(self, rulings: Iterator[Ruled]) -> Ruled:
        first = next(rulings)
        seen = [first.request]
        for other in rulings if first.ruling["verdict"] != "unknown" else ():
            seen += [other.request] if other.request not in seen else []
            if other.ruling["verdict"] == "unknown":
                first = other
                break
            if other.ruling["verdict"] != first.ruling["verdict"]:
                first.doubts = [
                    Words(*(each.format(first.ruling["summary"], other.ruling["summary"]) for each in _DEPENDS))
                ]
                break
            first.doubts = first.doubts or other.doubts
        first.situations = len(seen)
        return first

    def _rule_on(self, reading: Reading | DeckQuestion, situation: Situation) -> Ruled:
        """By the first legal way; else by one in doubt; else by the plainest."""
        tried: list[Ruled] = []
        for request in islice(situation.ways, MOST_RULINGS + 1):
            ruled = self._ruled(request, situation)
            if ruled.ruling["verdict"] == "legal":
                if isinstance(reading, Reading):
                    ruled.doubts += deaths_in(request, reading, self._library.cards)
                    ruled.doubts += filter(None, [futility_of(request, reading)])
                return ruled
            if isinstance(reading, Reading) and (doubt := doubt_of(ruled.ruling, reading, self._lang)):
                ruled.doubts.append(doubt)
            tried.append(ruled)
        return max(tried, key=lambda each: (each.ruling["verdict"] == "unknown", bool(each.doubts)))

    def _ruled(self, request: Request, situation: Situation) -> Ruled:
        key = repr(request)
        if key not in self._rulings:
            if len(self._rulings) >= MOST_RULINGS:
                raise UnclearError(need=TOO_OPEN)
            self._rulings[key] = self._ask_engine(request | {"lang": self._lang}, situation.route)
        ruling = self._rulings[key]
        return Ruled(ruling, request, situation.route, situation.notes, warnings=list(ruling.get("warnings", ())))

    def _ask_engine(self, request: Request, route: str) -> Ruling:
        try:
            if route == DECK_ROUTE:
                return check_deck(DeckRequest.model_validate(request), self._view, self._library.cards)
            return adjudicate(AdjudicateRequest.model_validate(request), self._view, self._library.cards)
        except (BadInputError, ValidationError) as refusal:
            cause = refusal.errors()[0]["msg"] if isinstance(refusal, ValidationError) else str(refusal)
            raise UnclearError(need=Words(*(each.format(cause) for each in _NO_SUCH_GAME))) from refusal
