"""From a question to its answer: a ruling or what stands in its way, with the cards and rules that bear on it."""

import unicodedata
from typing import Any, Literal, cast

from corpus.errors import BadInputError
from corpus.pasted import without_invisibles
from kb.library import Library
from kb.policy.questions import answer_on_policy
from kb.questions.bodies import Answer, AskRequest
from kb.questions.choices import Span, UnclearError
from kb.questions.lexemes import Lexed, lex
from kb.questions.meaning.reader import NO_QUESTION, ON_AN_OUTCOME
from kb.questions.related import beside_a_verdict, related_to
from kb.questions.verdicts import Judge, Ruled
from kb.rulings.needs import needs_and_reasons
from kb.rulings.words import Lang, Words, listed
from kb.search.loading import names_of
from kb.search.words import is_russian

_MOST_LEXEMES = 90
_MOST_QUOTED = 12
_UNKNOWN = Words("This can't be decided from the question.", "По этому вопросу решить нельзя.")
_NO_CARDS = Words(
    "No cards are imported, so no card name is known: `rulechain fetch` gets them.",
    "Карты не импортированы, поэтому их названия неизвестны: выполните `rulechain fetch`.",
)
_SHORTER = Words(
    "A shorter question: one action, and a sentence or two of scene.",
    "Вопрос покороче: одно действие и пара фраз об обстановке.",
)


def answer(library: Library, request: AskRequest) -> Answer:
    question = without_invisibles(unicodedata.normalize("NFC", request.question))
    if not question.strip():
        raise BadInputError("The question is empty.", field="question")
    view = library.edition(request.edition)
    lexed = lex(question, names_of(library), library.cards)
    lang: Lang = request.lang if request.states("lang") else _language(question, lexed)
    body = Answer(
        verdict="unknown", summary="", edition=view.id, chain=[], assumptions=[], needs=[], reasons=[], likely=None,
        lang=lang, understood=None, route=None, situations=0, not_understood=[], warnings=[], cards=[],
        related=[], policy=[], penalty=None, candidates=[],
    )  # fmt: skip
    try:
        _check_words(lexed)
        _add_ruling(body, Judge(library, view, lang, question).rule(lexed.lexemes), request)
    except UnclearError as unclear:
        _add_refusal(body, unclear, question, lexed, library)
    further_reading = related_to if body["verdict"] == "unknown" else beside_a_verdict
    body["related"], body["cards"] = further_reading(library, view, question, lexed, lang)
    if body["verdict"] == "unknown" and (found := answer_on_policy(library, question, lang, cards=len(lexed.cards))):
        return cast("Answer", {**body, **found.findings, **({} if body["understood"] else found.ruling or {})})
    return body


def _language(question: str, lexed: Lexed) -> Lang:
    """A Russian card name doesn't make a question Russian."""
    words = [each for each in lexed.lexemes if each.word and not each.named]
    return (
        "ru"
        if is_russian(question)
        and (not words or any(each.russian for each in words) or len(lexed.strange) > len(words))
        else "en"
    )


def _check_words(lexed: Lexed) -> None:
    if lexed.strange or lexed.ambiguous:
        raise UnclearError(*lexed.strange)
    if len(lexed.lexemes) > _MOST_LEXEMES:
        raise UnclearError(need=_SHORTER)
    if demands := [each.span for each in lexed.lexemes if "must" in each.senses]:
        raise UnclearError(*demands, need=NO_QUESTION)
    if outcomes := [each.span for each in lexed.lexemes if each.senses == {"verb": "outcome"}]:
        raise UnclearError(*outcomes, need=ON_AN_OUTCOME)


def _add_ruling(body: Answer, ruled: Ruled, request: AskRequest) -> None:
    lang, ruling = body["lang"], ruled.ruling
    stated: dict[str, Any] = {"edition": request.edition} if request.edition else {}
    body["understood"] = ruled.request | stated | ({"lang": lang} if lang != "en" else {})
    body["route"] = cast("Literal['/v1/adjudicate', '/v1/decks/check']", ruled.route)
    body["situations"], body["warnings"] = ruled.situations, ruled.warnings
    body["assumptions"] = list(dict.fromkeys([*(note.in_(lang) for note in ruled.notes), *ruling["assumptions"]]))
    if ruled.doubts:
        body["needs"], body["reasons"] = needs_and_reasons(ruled.doubts, lang)
        body["summary"] = f"{_UNKNOWN.in_(lang)} {body['needs'][0]}"
        body["chain"] = [{**step, "role": "supporting"} for step in ruling["chain"]]
    else:
        body["verdict"], body["summary"], body["likely"] = ruling["verdict"], ruling["summary"], ruling["likely"]
        body["chain"], body["needs"], body["reasons"] = ruling["chain"], ruling["needs"], ruling["reasons"]


def _add_refusal(body: Answer, unclear: UnclearError, question: str, lexed: Lexed, library: Library) -> None:
    lang = body["lang"]
    pieces = list(dict.fromkeys(question[slice(*span)] for span in _runs(question, unclear.spans)))
    needs: list[Words] = []
    for span, cards in lexed.ambiguous:
        name, meant = question[slice(*span)], [each.name for each in cards]
        pieces.append(name)
        needs.append(
            Words(f"Which card “{name}” is: {' or '.join(meant)}.", f"Какая карта — «{name}»: {' или '.join(meant)}.")
        )
    if unclear.spans:
        quoted = pieces[:_MOST_QUOTED]
        en, ru = listed(f"“{each}”" for each in quoted).en, listed(f"«{each}»" for each in quoted).ru
        needs.append(Words(f"These words weren't understood: {en}.", f"Не удалось понять: {ru}."))
    needs += [unclear.need] if unclear.need else [] if needs else [NO_QUESTION]
    names = [each for each in pieces if each[0].isupper() and not question.startswith(each)]
    if lexed.strange and names:
        needs += _guesses(names, library) if library.cards.sources else [_NO_CARDS]
    body["not_understood"] = pieces
    body["needs"], body["reasons"] = needs_and_reasons(needs, lang, "not_understood")
    body["summary"] = f"{_UNKNOWN.in_(lang)} {body['needs'][0]}"


def _runs(question: str, spans: tuple[Span, ...]) -> list[Span]:
    """Neighbouring words as one piece."""
    runs: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if runs and not question[runs[-1][1] : start].strip(" ,-"):
            start, end = runs[-1][0], max(end, runs.pop()[1])
        runs.append((start, end))
    return runs


def _guesses(names: list[str], library: Library) -> list[Words]:
    """A near name takes milliseconds to find, so only a question with one strange name gets it."""
    if len(names) > 1 or not (near := library.cards.find(names[0][:60]).candidates[:3]):
        return []
    return [
        Words(
            f"If “{names[0]}” is a card, its full name: {', '.join(near)}?",
            f"Если «{names[0]}» — карта, её полное название: {', '.join(near)}?",
        )
    ]
