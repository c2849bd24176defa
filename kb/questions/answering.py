"""From a question to its answer: a ruling or what stands in its way, with the cards and rules that bear on it.

What only some questions need is imported where it is used, since a command waits for every import.
"""

import re
import unicodedata
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING, Any, cast

from corpus.errors import BadInputError
from corpus.pasted import without_invisibles
from kb.library import EditionView, Library
from kb.questions.bodies import LONGEST_QUESTION, Answer, AskRequest, Option
from kb.questions.choices import ON_THE_FORM, Span, UnclearError, UnplayableError
from kb.questions.deck_talk import is_on_a_deck, without_the_talk
from kb.questions.engine import Engine, Json
from kb.questions.idioms import retell
from kb.questions.lexemes import Lexed, lex
from kb.questions.namesakes import Namesakes, names_taken, namesakes_in, slips_in
from kb.questions.read_back import card_called
from kb.questions.related import add_further_reading
from kb.questions.replies import Reply
from kb.questions.stories.asides import telling_of
from kb.questions.stories.echoes import must_leave_nothing_out
from kb.questions.stories.replying import is_on_one_act, play_it_out, readings_of, tells_a_story
from kb.rulings.needs import need, needs_and_reasons
from kb.search.loading import names_of
from kb.search.words import is_russian
from ontology.messages import Lang, Sayable, listed, quoted, say

if TYPE_CHECKING:
    from kb.policy.questions import PolicyAnswer

_MOST_LEXEMES = 160
_MOST_QUOTED = 12
_MOST_SLIPS = 3
_MOST_NAMESAKES_TRIED, _MOST_NAMES_TRIED, _MOST_OPTIONS = 6, 2, 12
_CASE = re.compile(r"\s*\((?:case|вариант) ([0-9]{1,2})\)\s*$")
# Mentions, emoji and their names, as a chat has them.
_OF_A_CHAT = re.compile(
    r"<[@#:][^>\s]*>|(?<!\w)@\w+|(?<!\w):[a-z_]+:|[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]|[:;]-?[()]+(?!\w)"
)


def answer(library: Library, request: AskRequest, *, is_brief: bool = False) -> Answer:
    question = without_invisibles(unicodedata.normalize("NFC", request.question))
    question = _OF_A_CHAT.sub(lambda found: " " * len(found[0]), question)
    if not question.strip():
        raise BadInputError(say("ask-empty"), field="question")
    case = _CASE.search(question)
    question = question[: case.start()] if case else question
    view = library.edition(request.edition)
    lexed = lex(question, names_of(library), library.cards, for_stories=True)
    lang: Lang = request.lang if request.states("lang") else _language(question, lexed)
    asking = _Asking(library, view, Engine(library, view, lang), request, int(case[1]) if case else None)
    body = asking.answer(question, lexed)
    if body["verdict"] == "unknown" and (found := _on_policy(library, question, lang, lexed)):
        body = cast("Answer", {**body, **found.findings, **({} if body["understood"] else found.ruling or {})})
        is_on_policy = found.ruling is not None and not body["understood"]
        body["not_understood"] = [] if is_on_policy and body["verdict"] != "unknown" else body["not_understood"]
    else:
        is_on_policy = False
    if body["verdict"] == "unknown" and not (body["understood"] or is_on_policy):
        body["partial"] = asking.partial(question, lexed, body["not_understood"])
    add_further_reading(body, library, view, question, lexed, is_on_policy=is_on_policy, is_brief=is_brief)
    return body


def _on_policy(library: Library, question: str, lang: Lang, lexed: Lexed) -> "PolicyAnswer | None":
    from kb.policy.questions import answer_on_policy

    return answer_on_policy(library, question, lang, cards=len(lexed.cards))


def _language(question: str, lexed: Lexed) -> Lang:
    """A Russian card name doesn't make a question Russian."""
    words = [each for each in lexed.lexemes if each.word and not each.named]
    is_in_russian = not words or any(each.russian for each in words) or len(lexed.strange) > len(words)
    return "ru" if is_russian(question) and is_in_russian else "en"


class _Asking:
    def __init__(
        self, library: Library, view: EditionView, engine: Engine, request: AskRequest, case: int | None
    ) -> None:
        self.library, self.view, self.engine, self.request, self.case = library, view, engine, request, case
        self.lang = engine.lang

    def _lex(self, question: str, *, for_stories: bool) -> Lexed:
        return lex(question, names_of(self.library), self.library.cards, for_stories=for_stories)

    def _printed(self, name: str) -> str:
        """A card's name in the answer's language, where it has one."""
        match = self.library.cards.find(name, suggest=False)
        names = match.card.faces[match.face].russian_names if match.card and self.lang == "ru" else ()
        return next(iter(names), name)

    def _called(self, name: str) -> Sayable:
        return card_called(name, self.library.cards)

    def _as_typed(self, name: str, question: str, span: Span) -> str:
        """A name for an option's question, in the letters of the one that it replaces. Brackets make it exact."""
        match = self.library.cards.find(name, suggest=False)
        names = match.card.faces[match.face].russian_names if match.card and is_russian(question[slice(*span)]) else ()
        is_its_own = bool(names) and self.library.cards.find(names[0], suggest=False).card == match.card
        name = names[0] if is_its_own else name
        if namesakes_in(name, self._lex(name, for_stories=True), self.library.cards, 0):
            return f"[[{name}]]"
        return f"«{name}»" if is_its_own else name

    def _blank(self) -> Answer:
        return Answer(
            verdict="unknown", summary="", edition=self.view.id, chain=[], assumptions=[], needs=[], reasons=[],
            likely=None, lang=self.lang, answer=None, futile=False, read_back=None, options=[], best=None,
            understood=None, partial=None, route=None, situations=0, not_understood=[], warnings=[], cards=[],
            related=[], policy=[], penalty=None, candidates=[],
        )  # fmt: skip

    def answer(self, question: str, lexed: Lexed, *, settled: int = 0, depth: int = 0) -> Answer:
        namesakes = namesakes_in(question, lexed, self.library.cards, settled)
        is_misspelt = (
            namesakes
            and 0 < len(lexed.strange) <= _MOST_SLIPS
            and any(
                each.span != namesakes.span for each in slips_in(question, lexed.strange, lexed, self.library.cards)
            )
        )
        if namesakes and not is_misspelt:
            return self._for_each(question, namesakes, depth)
        try:
            body = self._worded(self._reply(question, lexed), question)
        except UnclearError as unclear:
            return self._refusal(unclear, question, lexed)
        body["assumptions"][:0] = [
            say("ask-taken-name", words=typed, card=self._called(named.name)).in_(self.lang)
            for typed, named in names_taken(question, lexed)
        ]
        return body

    def partial(self, question: str, lexed: Lexed, unread: list[str]) -> Json:
        """The story is read up to the clause, or else the sentence, in which the reading stopped."""
        from kb.questions.partial import partial_reading, story_in

        stop = min((at for each in unread if (at := question.find(each)) >= 0), default=len(question.rstrip(" ?.")))
        links = [each for each in lexed.lexemes[:_MOST_LEXEMES] if "link" in each.senses and each.span[1] <= stop]
        stops = [each for each in links if each.senses["link"] == "stop"]
        asks = say("ask-back-happens").in_(_language(question, lexed))
        texts = (f"{question[:end]}. {asks}" for end in dict.fromkeys(each.span[0] for each in links[-1:] + stops[-1:]))
        stories = (story_in(self._lex(text, for_stories=True), text) for text in texts)
        return partial_reading(lexed.lexemes, next(filter(None, stories), None))

    def _for_each(self, question: str, namesakes: Namesakes, depth: int) -> Answer:
        """It is ruled on for each card that the name may mean. Where they differ, the asker says which."""
        questions = [namesakes.question_with(question, card) for card in namesakes.cards]
        start, bodies = namesakes.span[0], list[Answer]()
        are_few = len(questions) <= (_MOST_NAMESAKES_TRIED if depth < _MOST_NAMES_TRIED else 1)
        for card, each in zip(namesakes.cards, questions, strict=True) if are_few else ():
            bodies.append(
                self.answer(each, self._lex(each, for_stories=True), settled=start + len(card), depth=depth + 1)
            )
            if (
                len({(one["verdict"], one["answer"], one["futile"]) for one in bodies}) > 1
                or bodies[0]["verdict"] == "unknown"
            ):
                break
        name, called = question[slice(*namesakes.span)], list(map(self._called, namesakes.cards[:_MOST_OPTIONS]))
        each_called = [say("ask-one-card", card=each) for each in called]
        is_alike = len({(each["answer"], each["futile"]) for each in bodies}) == 1 and bodies[0]["answer"] is not None
        if len(bodies) == len(questions) == 1:
            bodies[0]["assumptions"].insert(0, say("ask-taken-name", words=name, card=called[0]).in_(self.lang))
            return bodies[0]
        if len(bodies) == len(questions) and is_alike:
            bodies[0]["assumptions"].insert(0, say("ask-taken-any-card", cards=listed(each_called)).in_(self.lang))
            bodies[0]["summary"] += " " + say("ask-any-namesake").in_(self.lang)
            return bodies[0]
        body, which = self._blank(), say("ask-which-card", name=name, cards=listed(each_called, "or"))
        self._lacks(body, [need("ambiguous_card", which, card=name)])
        if bodies and [each["code"] for each in bodies[0]["reasons"][:1]] == ["not_understood"]:
            # No choice of a card would mend that.
            unread, bodies[0]["options"] = bodies[0], []
            unread["needs"], unread["reasons"] = unread["needs"] + body["needs"], unread["reasons"] + body["reasons"]
            unread["not_understood"] = [each for each in unread["not_understood"] if each in question] + [name]
            return unread
        body["not_understood"] = [name]
        body["options"] = [
            Option(
                label=self._printed(card),
                question=namesakes.question_with(question, self._as_typed(card, question, namesakes.span)),
            )
            for card in namesakes.cards[:_MOST_OPTIONS]
        ]
        return body

    def _reply(self, question: str, lexed: Lexed) -> Reply:
        if question.isascii():
            return self._read(question, lexed)
        from kb.questions.translation.attempt import read_in_either_language

        return read_in_either_language(question, lexed, self._read, lambda text: self._lex(text, for_stories=True))

    def _read(self, question: str, lexed: Lexed) -> Reply:
        """A story is played. One act as things stand, a table or a deck is ruled on."""
        if len(lexed.lexemes) > _MOST_LEXEMES:
            raise UnclearError(need=say("ask-shorter"))
        russian = any(each.russian and not each.named for each in lexed.lexemes)
        retold = retell(question, lexed, "ru" if russian else "en")
        text, told = (retold.text, self._lex(retold.text, for_stories=True)) if retold else (question, lexed)
        in_the_question = retold.in_the_question if retold else nullcontext
        with in_the_question():
            must_leave_nothing_out(told.lexemes)
        if not retold and is_on_one_act(lexed):
            with suppress(UnclearError):
                return self._act(question, lexed)
        try:
            with in_the_question():
                readings = readings_of(telling_of(told, text), russian=russian)
        except UnclearError as unclear:
            try:
                return self._act(question, lexed)
            except UnclearError as other:
                if deck := self._deck(question):
                    return deck
                is_on_an_act = any("can" in each.senses or "legal" in each.senses for each in lexed.lexemes)
                raise (min(other, unclear, key=_how_much_is_unread) if is_on_an_act else unclear) from None
        if tells_a_story(readings):
            try:
                with in_the_question():
                    return play_it_out(self.engine, readings, self.case)
            except UnclearError as unclear:
                # What it tells may only be how things came to stand, in an order that can't be played.
                if (
                    readings[0].scene.purpose
                    or readings[0].scene.forbidder
                    or not readings[0].scene.act
                    or not (unclear.spans or isinstance(unclear, UnplayableError))
                ):
                    raise
                with suppress(UnclearError):
                    return self._act(question, lexed)
                raise
        try:
            return self._act(question, lexed)
        except UnclearError as unclear:
            if not unclear.is_on_words:
                raise
            with in_the_question():
                return play_it_out(self.engine, readings, self.case)

    def _deck(self, question: str) -> Reply | None:
        plainer = without_the_talk(question, self._lex(question, for_stories=False).lexemes)
        with suppress(UnclearError):
            if plainer and is_on_a_deck(self._lex(plainer.question, for_stories=False).lexemes):
                reply = self._act(plainer.question)
                is_sound = reply.verdict == "illegal" or (reply.verdict == "legal" and plainer.is_whole)
                return reply if is_sound and reply.route == "/v1/decks/check" else None
        return None

    def _act(self, question: str, as_in: Lexed | None = None) -> Reply:
        from kb.questions.verdicts import rule_on_an_act

        lexed = lex(question, names_of(self.library), self.library.cards, as_in=as_in)
        if lexed.strange or lexed.ambiguous:
            raise UnclearError(*lexed.strange)
        return rule_on_an_act(self.engine, lexed.lexemes, question, self.case)

    def _lacks(self, body: Answer, needs: list[Sayable], otherwise: Any = "missing_fact") -> None:
        body["needs"], body["reasons"] = needs_and_reasons(needs, self.lang, otherwise)
        body["summary"] = say("ask-no-verdict", need=body["needs"][0]).in_(self.lang)

    def _worded(self, reply: Reply, question: str) -> Answer:
        body, ruling, lang = self._blank(), reply.ruling, self.lang
        stated: dict[str, Any] = {"edition": self.request.edition} if self.request.edition else {}
        body["understood"] = reply.request | stated | ({"lang": lang} if lang != "en" else {})
        body["route"], body["situations"], body["verdict"] = reply.route, reply.situations, reply.verdict
        body["warnings"] = list(cast("dict[str, Any]", ruling).get("warnings", ()))
        body["read_back"] = reply.read_back.in_(lang) if reply.read_back else None
        body["assumptions"] = list(dict.fromkeys([*(note.in_(lang) for note in reply.notes), *ruling["assumptions"]]))
        body["options"] = [
            Option(label=label.in_(lang), question=say("ask-case", question=question.strip(), number=number).in_(lang))
            for number, label in enumerate(reply.cases, 1)
        ]
        own = ruling["chain"]
        if reply.futile and reply.route == "/v1/play":
            # The story that shows it begins with the same steps.
            own = [step for step in own if step["rule"] not in [each["rule"] for each in reply.further]]
        body["chain"] = [*own, *(step for step in reply.further if step not in own)]
        if reply.verdict != "unknown":
            body["answer"], body["futile"] = reply.answer, reply.futile
            body["summary"] = reply.summary.in_(lang).strip() if reply.summary else ruling["summary"]
        elif reply.doubts:
            self._lacks(body, reply.doubts)
        else:
            body["likely"], body["needs"], body["reasons"] = (
                ruling["likely"] if reply.route != "/v1/play" else None,
                ruling["needs"],
                ruling["reasons"],
            )
            lead = say("ask-no-verdict", need=body["needs"][0])
            body["summary"] = listed(filter(None, [lead, reply.summary]), "space").in_(lang)
        if reply.verdict == "unknown":
            body["chain"] = [
                {**step, "role": "supporting" if step["role"] == "decisive" else step["role"]} for step in body["chain"]
            ]
        return body

    def _refusal(self, unclear: UnclearError, question: str, lexed: Lexed) -> Answer:
        body, cards = self._blank(), self.library.cards
        # In the sentence that asks, a strange word may be why the words round it found no place.
        asks_from = max(question.rstrip("?!. ").rfind(mark) for mark in ".?!")
        strange = [each for each in lexed.strange if each[0] > asks_from and unclear.spans]
        spans = _runs(question, tuple({*unclear.spans, *strange}))
        pieces = body["not_understood"] = list(dict.fromkeys(question[slice(*span)] for span in spans))
        suspects = lexed.strange or spans
        is_a_few = unclear.is_on_words and len(suspects) <= _MOST_SLIPS
        slips = slips_in(question, suspects, lexed, cards, only_proper=not lexed.strange) if is_a_few else []
        needs: list[Sayable] = []
        for each in slips:
            name = question[slice(*each.span)]
            guess = say("ask-which-spelling", name=name, card=self._called(each.cards[0]))
            needs.append(need("unknown_card", guess, card=name))
        if slips:
            mended = question
            for each in sorted(slips, reverse=True):
                mended = each.question_with(mended, self._as_typed(each.cards[0], question, each.span))
            body["options"] = [Option(label=", ".join(self._printed(each.cards[0]) for each in slips), question=mended)]
        others = [
            question[start:end]
            for start, end in spans
            if not any(each.span[0] <= start and end <= each.span[1] for each in slips)
        ]
        if others:
            needs.append(
                say("ask-strange-words", words=listed(map(quoted, list(dict.fromkeys(others))[:_MOST_QUOTED])))
            )
        # That it isn't one question only follows from words that weren't read.
        if unclear.need and not ((slips or lexed.strange) and unclear.need in ON_THE_FORM):
            needs.append(unclear.need if unclear.is_on_words else need("missing_fact", unclear.need))
        if (
            lexed.strange
            and not cards.sources
            and any(each[0].isupper() and not question.startswith(each) for each in pieces)
        ):
            needs.append(say("ask-no-cards"))
        self._lacks(body, needs or [say("ask-one-question")], "not_understood")
        return body


def _runs(question: str, spans: tuple[Span, ...]) -> list[Span]:
    """Neighbouring words as one piece."""
    runs: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if runs and not question[runs[-1][1] : start].strip(" ,-"):
            start, end = runs[-1][0], max(end, runs.pop()[1])
        runs.append((start, end))
    return runs


def _how_much_is_unread(unclear: UnclearError) -> int:
    return sum(end - start for start, end in unclear.spans) or LONGEST_QUESTION * unclear.is_on_words
