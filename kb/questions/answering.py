"""From a question to its answer."""

from corpus.errors import BadInputError
from kb.engine.words import Lang, Words
from kb.library import Library
from kb.questions.bodies import Answer, AskRequest
from kb.search import LONGEST_QUERY, search
from kb.search.words import is_russian

_NOT_READ = Words("The question wasn't understood.", "Вопрос понять не удалось.")


def answer(library: Library, request: AskRequest) -> Answer:
    if not request.question.strip():
        raise BadInputError("The question is empty.", field="question")
    lang: Lang = request.lang if request.states("lang") else "ru" if is_russian(request.question) else "en"
    found = search(library, request.edition, request.question.strip()[:LONGEST_QUERY], 5, lang)
    return Answer(
        verdict="unknown",
        summary=_NOT_READ.in_(lang),
        edition=found["edition"],
        chain=[],
        assumptions=[],
        needs=[_NOT_READ.in_(lang)],
        likely=None,
        lang=lang,
        understood=None,
        route=None,
        situations=0,
        not_understood=[request.question],
        warnings=[],
        cards=found["cards"],
        related=found["hits"],
    )
