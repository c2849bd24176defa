"""What can be said. Making a phrase costs next to nothing: it is worded only when it is shown."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Literal, Protocol

from ontology.messages.drafts import finished
from ontology.values import Struct, Value, field

Lang = Literal["en", "ru"]
# A sentence that is stored, and so worded before its reader is known.
Versions = dict[Lang, str]
Joint = Literal["and", "or", "comma", "space"]


class Sayable(Hashable, Protocol):
    def in_(self, lang: Lang, /) -> str: ...


Argument = str | int | Sayable


class Phrase:
    """A sayable that can stand inside another, which then settles its capitals."""

    __slots__ = ()

    def draft(self, lang: Lang, /) -> str:
        raise NotImplementedError

    def in_(self, lang: Lang, /) -> str:
        return finished(self.draft(lang), set())


@cache
def _word() -> Callable[[str, tuple[tuple[str, Argument], ...], Lang], str]:
    """The catalogue imports this module."""
    from ontology.messages.catalogue import word

    return word


class Reason(Phrase, Value):
    code: str
    arguments: tuple[tuple[str, Argument], ...] = ()

    def draft(self, lang: Lang, /) -> str:
        return _word()(self.code, self.arguments, lang)


class Listed(Phrase, Value):
    """`A, B and C`."""

    items: tuple[Argument, ...]
    joint: Joint = "and"

    def draft(self, lang: Lang, /) -> str:
        return self.join([draft_of(item, lang) for item in self.items], lang)

    def join(self, drafts: list[str], lang: Lang) -> str:
        if self.joint in ("comma", "space"):
            return (", " if self.joint == "comma" else " ").join(drafts)
        *first, last = drafts or [""]
        return f"{', '.join(first)} {say(f'common-{self.joint}').draft(lang)} {last}" if first else last


class Speech(Struct):
    """Words the sentences of one answer, so that a card's English name is given once in all of them."""

    lang: Lang
    _introduced: set[str] = field(default_factory=set)

    def __call__(self, sentence: Sayable) -> str:
        return self.finish(draft_of(sentence, self.lang))

    def finish(self, draft: str) -> str:
        return finished(draft, self._introduced)


def say(code: str, /, **arguments: Argument) -> Reason:
    return Reason(code, tuple(arguments.items()))


def listed(items: Iterable[Argument], joint: Joint = "and") -> Listed:
    return Listed(tuple(items), joint)


def quoted(text: str) -> Reason:
    return say("common-quoted", text=text)


def in_both(sentence: Sayable) -> Versions:
    return {"en": sentence.in_("en"), "ru": sentence.in_("ru")}


def draft_of(value: Argument, lang: Lang) -> str:
    if isinstance(value, Phrase):
        return value.draft(lang)
    return str(value) if isinstance(value, str | int) else value.in_(lang)
