"""A place in a row of lexemes."""

from collections.abc import Sequence

from kb.questions.choices import Choices, Span
from kb.questions.lexemes import Lexeme


class Cursor:
    def __init__(self, lexemes: Sequence[Lexeme], choices: Choices) -> None:
        self.lexemes, self.choices, self.at = lexemes, choices, 0
        self.russian = any(lexeme.russian for lexeme in lexemes)
        self._length = len(lexemes)
        end = lexemes[-1].span[1] if lexemes else 0
        self._edge = Lexeme({"link": "stop"}, (end, end))

    @property
    def done(self) -> bool:
        return self.at >= self._length

    def peek(self, ahead: int = 0) -> Lexeme:
        """Beyond either end there is a full stop."""
        place = self.at + ahead
        return self.lexemes[place] if 0 <= place < self._length else self._edge

    def sees(self, kind: str, *values: str, ahead: int = 0) -> bool:
        # The grammar's hottest call, so `peek` is written out.
        place = self.at + ahead
        value = (self.lexemes[place] if 0 <= place < self._length else self._edge).senses.get(kind)
        return value is not None and (not values or value in values)

    def sees_any(self, kinds: frozenset[str] | tuple[str, ...], ahead: int = 0) -> bool:
        return not self.peek(ahead).senses.keys().isdisjoint(kinds)

    def next(self) -> Lexeme:
        self.at += 1
        return self.peek(-1)

    def skips(self, kind: str, *values: str) -> bool:
        found = self.sees(kind, *values) and not self.done
        self.at += found
        return found

    def since(self, start: int) -> Span:
        first = self.peek(start - self.at).span
        return first[0], max(first[1], self.peek(-1).span[1])
