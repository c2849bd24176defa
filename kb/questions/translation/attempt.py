"""Reading a Russian question as it stands, and else in English."""

from collections.abc import Callable
from contextlib import suppress

from kb.questions.choices import TOO_OPEN, UnclearError
from kb.questions.idioms import retell
from kb.questions.lexemes import Lexed
from kb.questions.pronouns import said_of_the_opponent
from kb.questions.replies import Reply
from kb.questions.translation.cutting import clauses_of
from kb.questions.translation.misleading import misleading_words
from kb.questions.translation.neighbours import in_their_places
from kb.questions.translation.sentences import in_english
from kb.questions.translation.words import words_of

Lexer = Callable[[str], Lexed]
_MOST_LEXEMES = 100


def read_in_either_language(question: str, lexed: Lexed, read: Callable[[str, Lexed], Reply], lex: Lexer) -> Reply:
    """If neither is read, what stopped the Russian is told, since it points at the asker's own words."""
    if not any(each.russian and not each.named for each in lexed.lexemes) or len(lexed.lexemes) > _MOST_LEXEMES:
        return read(question, lexed)

    if plainer := said_of_the_opponent(lexed.lexemes, question):
        question, lexed = plainer, lex(plainer)

    def in_translation() -> Reply | None:
        with suppress(UnclearError):
            return read(*translated(question, lexed, lex))
        return None

    if spans := misleading_words(lexed.lexemes, question):
        if found := in_translation():
            return found
        raise UnclearError(*spans)
    try:
        reply = read(question, lexed)
    except UnclearError as unclear:
        if unclear.need != TOO_OPEN and (found := in_translation()):
            return found
        raise
    # The endings may settle what the reader left open, as «своего» says who casts.
    settled = in_translation() if reply.doubts else None
    return settled if settled and settled.verdict != "unknown" else reply


def translated(question: str, lexed: Lexed, lex: Lexer) -> tuple[str, Lexed]:
    if retold := retell(question, lexed, "ru"):
        question, lexed = retold.text, lex(retold.text)
    words = in_their_places(words_of(question, lexed))
    english = in_english(clauses_of(words))
    told = lex(english)
    meant = {each.named.name for each in words if each.named and each.named.name in english}
    if told.ambiguous or {each.name for each in told.cards} != meant:
        # An English word was taken for a card, or a card for a word.
        raise UnclearError
    return english, told
