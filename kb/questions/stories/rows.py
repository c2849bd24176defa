"""A question's lexemes as a row to read along, and what one lexeme tells."""

from collections.abc import Sequence

from kb.oracle.reading import read_face
from kb.questions.lexemes import Lexeme
from kb.search.words import in_russian_dictionary

_END = Lexeme({"link": "stop"}, (0, 0))


def kinds_of(lexeme: Lexeme) -> frozenset[str]:
    """The types and subtypes of the card that it names."""
    line = read_face(lexeme.named.card.faces[max(lexeme.named.face, 0)]).type_line if lexeme.named else None
    return line.types | line.subtypes if line else frozenset()


def cases_of(lexeme: Lexeme) -> frozenset[str] | None:
    """Slang is in no dictionary, so only its plainest endings tell."""
    word = lexeme.word
    if not (lexeme.russian and word) or in_russian_dictionary(word) or word.startswith("опп"):
        return lexeme.cases
    if word.endswith(("ом", "ами", "кой", "чей")):
        return frozenset({"ablt"})
    if word.endswith("у") and "thing" in lexeme.senses:
        return frozenset({"datv", "accs"})
    return None


def is_a_spell(lexeme: Lexeme) -> bool:
    return not kinds_of(lexeme).isdisjoint(("instant", "sorcery"))


class Row:
    """The lexemes of a question, and how far they have been read."""

    def __init__(self, lexemes: Sequence[Lexeme], *, russian: bool) -> None:
        self.lexemes, self.at, self.russian = lexemes, 0, russian
        # "With Rancor" says what a creature wears, since the verb takes no Aura or Equipment as its means.
        self.may_wear = True
        # An apposition has none of its own, or a long list would be read again from each of its commas.
        self.is_in_an_apposition = False

    def peek(self, ahead: int = 0) -> Lexeme:
        return self.lexemes[self.at + ahead] if 0 <= self.at + ahead < len(self.lexemes) else _END

    def sees(self, kind: str, *values: str, ahead: int = 0) -> bool:
        found = self.peek(ahead).senses.get(kind)
        return found is not None and (not values or found in values)

    def sees_any(self, kinds: Sequence[str], ahead: int = 0) -> bool:
        return not self.peek(ahead).senses.keys().isdisjoint(kinds)

    def next(self) -> Lexeme:
        self.at += 1
        return self.peek(-1)


def speaker_of(verb: Lexeme) -> str:
    """Who a Russian verb says does it. Slang is in no dictionary, so its ending tells."""
    word = verb.word.removesuffix("сь").removesuffix("ся")
    if not verb.russian or verb.form in ("past", "done"):
        return verb.speaker
    return "i" if word.endswith(("ю", "у")) else "third" if word.endswith("т") else verb.speaker
