"""A yes/no legality question in English or Russian, read into a structured request and ruled on."""

from typing import TYPE_CHECKING

from kb.questions.bodies import Answer, AskRequest

if TYPE_CHECKING:
    from kb.library import Library

__all__ = ["Answer", "AskRequest", "ask"]


def ask(library: "Library", request: AskRequest) -> Answer:
    """The ruling, or `unknown` with what wasn't understood. Either way, the cards' texts and the related rules."""
    from kb.questions.answering import answer
    from kb.search.loading import searcher_of

    # Every answer needs it. Loaded first, its Russian keys spare an English question the morphology.
    searcher_of(library, library.edition(request.edition))
    return answer(library, request)
