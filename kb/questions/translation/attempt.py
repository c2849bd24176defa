"""Reading a Russian question as it stands, and else in English."""

from collections.abc import Callable
from contextlib import suppress

from kb.questions.choices import TOO_OPEN, UnclearError
from kb.questions.idioms import retell
from kb.questions.lexemes import Lexed
from kb.questions.replies import Reply
from kb.questions.translation.clauses import clauses_of
from kb.questions.translation.sentences import in_english
from kb.questions.translation.words import words_of

Lexer = Callable[[str], Lexed]
_MOST_LEXEMES = 100


def read_in_either_language(question: str, lexed: Lexed, read: Callable[[str, Lexed], Reply], lex: Lexer) -> Reply:
    """If neither is read, what stopped the Russian is told, since it points at the asker's own words."""
    try:
        return read(question, lexed)
    except UnclearError as unclear:
        is_russian = any(each.russian and not each.named for each in lexed.lexemes)
        if is_russian and unclear.need != TOO_OPEN and len(lexed.lexemes) <= _MOST_LEXEMES:
            with suppress(UnclearError):
                return read(*translated(question, lexed, lex))
        raise


def translated(question: str, lexed: Lexed, lex: Lexer) -> tuple[str, Lexed]:
    if retold := retell(question, lexed, "ru"):
        question, lexed = retold.text, lex(retold.text)
    words = words_of(question, lexed)
    english = in_english(clauses_of(words))
    told = lex(english)
    meant = {each.named.name for each in words if each.named and each.named.name in english}
    if told.ambiguous or {each.name for each in told.cards} != meant:
        # An English word was taken for a card, or a card for a word.
        raise UnclearError
    return english, told
