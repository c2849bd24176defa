"""A request's data to a ruling: the same path for a route, a command and a Python call."""

from typing import TYPE_CHECKING, Any

from kb import questions
from kb.game.requests.bodies import AdjudicateRequest, GameRequest, ResolveRequest
from kb.game.requests.stories import PlayRequest
from kb.game.table.overview import TableOverview, table_overview
from kb.legality import adjudication
from kb.library import Library
from kb.play import resolution
from kb.play.stories import playing
from kb.rulings.ruling import Ruling
from service.validation import validate

if TYPE_CHECKING:
    from kb.decks import DeckRuling


def adjudicate(library: Library, data: Any) -> Ruling:
    request = validate(AdjudicateRequest, data)
    return adjudication.adjudicate(request, library.edition(request.edition), library.cards)


def resolve(library: Library, data: Any) -> resolution.Resolution:
    request = validate(ResolveRequest, data)
    return resolution.resolve(request, library.edition(request.edition), library.cards)


def play(library: Library, data: Any) -> playing.Playing:
    request = validate(PlayRequest, data)
    return playing.play(request, library.edition(request.edition), library.cards)


def check_deck(library: Library, data: Any) -> "DeckRuling":
    from kb import decks

    request = validate(decks.DeckRequest, data)
    return decks.check_deck(request, library.edition(request.edition), library.cards, stored=library.deck_profiles)


def describe_table(library: Library, data: Any) -> TableOverview:
    request = validate(GameRequest, data)
    return table_overview(request.game, library.cards, library.edition(request.edition).id)


def ask(library: Library, data: Any, *, is_brief: bool = False) -> questions.Answer:
    return questions.ask(library, validate(questions.AskRequest, data), is_brief=is_brief)
