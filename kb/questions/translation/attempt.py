"""Reading a Russian question in English, and else as it stands."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import cache
from itertools import product

from kb.questions.choices import TOO_OPEN, UnclearError
from kb.questions.idioms import Retold, retell
from kb.questions.lexemes import Lexed
from kb.questions.pronouns import said_of_the_opponent
from kb.questions.replies import Reply
from kb.questions.stories.replying import is_on_one_act
from kb.questions.translation.cutting import clauses_of
from kb.questions.translation.misleading import misleading_words
from kb.questions.translation.neighbours import in_their_places
from kb.questions.translation.reasons import without_reasoning
from kb.questions.translation.sentences import in_english
from kb.questions.translation.words import words_of
from ontology.values import Struct

Lexer = Callable[[str], Lexed]
Reader = Callable[[str, Lexed], Reply]
_MOST_LEXEMES = 100
_OF_TABLES_AND_DECKS = frozenset({"setting", "format", "seat", "players"})


class Translation(Struct):
    english: Retold
    lexed: Lexed
    # The plainer Russian that it was made from.
    plainer: Retold | None

    def read_by(self, read: Reader) -> Reply:
        with self.plainer.in_the_question() if self.plainer else nullcontext(), self.english.in_the_question():
            return read(self.english.text, self.lexed)


def read_in_either_language(question: str, lexed: Lexed, read: Reader, lex: Lexer) -> Reply:
    """The story reader heeds few endings, so it is given the Russian only where a word has no English."""
    if not any(each.russian and not each.named for each in lexed.lexemes) or len(lexed.lexemes) > _MOST_LEXEMES:
        return read(question, lexed)

    def as_it_stands() -> Reply:
        if spans := misleading_words(lexed.lexemes, question):
            raise UnclearError(*spans)
        plainer = said_of_the_opponent(lexed.lexemes, question)
        return read(plainer, lex(plainer)) if plainer else read(question, lexed)

    @cache
    def as_one_act() -> Reply | None:
        """The grammar of acts, tables and decks does know the cases."""
        with suppress(UnclearError):
            reply = as_it_stands()
            return None if reply.route == "/v1/play" else reply
        return None

    if _may_tell_no_story(lexed) and (reply := as_one_act()) and not reply.doubts:
        return reply
    first: UnclearError | None = None
    for translation in translations(question, lexed, lex):
        try:
            return translation.read_by(read)
        except UnclearError as unclear:
            first = first or unclear
            if unclear.need == TOO_OPEN:
                break
    if first is None:
        reply = as_it_stands()
        if reply.route == "/v1/play" and reply.verdict != "unknown" and _has_english_words(question, lexed):
            # What the grammar left open, the story reader would only have guessed. This raises it again.
            translated(question, lexed, lex, None, is_whole=True)
        return reply
    if first.need != TOO_OPEN and (reply := as_one_act()):
        return reply
    raise first


def _has_english_words(question: str, lexed: Lexed) -> bool:
    with suppress(UnclearError):
        return bool(words_of(question, lexed))
    return False


def _may_tell_no_story(lexed: Lexed) -> bool:
    words = lexed.lexemes
    is_on_what_is_allowed = any("can" in each.senses or "legal" in each.senses for each in words)
    is_on_a_table = any(
        each.senses.keys() & _OF_TABLES_AND_DECKS or each.word.startswith(("колод", "дек")) for each in words
    )
    return is_on_one_act(lexed) or (is_on_what_is_allowed and is_on_a_table)


def translations(question: str, lexed: Lexed, lex: Lexer) -> Iterator[Translation]:
    """As it is, with its idioms retold, and then without the asker's reasoning."""
    retold, made = cache(lambda: retell(question, lexed, "ru")), set[str]()
    for is_whole, is_retold in product((True, False), (False, True)):
        with suppress(UnclearError):
            if not is_retold or retold():
                found = translated(question, lexed, lex, retold() if is_retold else None, is_whole=is_whole)
                yield from [found] * (found.english.text not in made)
                made.add(found.english.text)


def translated(question: str, lexed: Lexed, lex: Lexer, plainer: Retold | None, *, is_whole: bool) -> Translation:
    if plainer:
        question, lexed = plainer.text, lex(plainer.text)
    words = in_their_places(words_of(question, lexed))
    words = words if is_whole else without_reasoning(words)
    english = in_english(clauses_of(words))
    told = lex(english.text)
    meant = {each.named.name for each in words if each.named and each.named.name in english.text}
    if told.ambiguous or {each.name for each in told.cards} != meant:
        # An English word was taken for a card, or a card for a word.
        raise UnclearError
    return Translation(english, told, plainer)
