"""A yes/no legality question in English or Russian, read into a structured request and ruled on."""

from typing import TYPE_CHECKING

from kb.questions.bodies import Answer, AskRequest

if TYPE_CHECKING:
    from kb.library import Library

__all__ = ["Answer", "AskRequest", "ask"]


def ask(library: "Library", request: AskRequest, *, is_brief: bool = False) -> Answer:
    """The ruling, or `unknown` with what wasn't understood. Either way, the cards' texts and the related rules.

    `is_brief` leaves those out beside a verdict.
    """
    from kb.questions.answering import answer
    from kb.search.loading import load_terms

    load_terms(library)
    return answer(library, request, is_brief=is_brief)
