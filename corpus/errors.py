"""The exception tree. Every message names its cause and is fit to show to a user."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from ontology.messages import Lang, Sayable

_ASKED: ContextVar[Lang] = ContextVar("lang", default="en")


class RulechainError(Exception):
    """The root of every error that rulechain raises on purpose. `str(error)` is its message in `lang`."""

    lang: Lang = "en"

    def __init__(self, message: Sayable | str) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.in_(self.lang)

    def in_(self, lang: Lang, /) -> str:
        return self.message.in_(lang) if hasattr(self.message, "in_") else self.message


class BadInputError(RulechainError):
    """A request, argument or file can't be used as given."""

    def __init__(self, message: Sayable | str, *, field: str | None = None, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.field = field
        self.suggestions = tuple(suggestions)


class NotFoundError(BadInputError):
    """No such rule, edition, term, card or source."""


class SourceError(BadInputError):
    """A file is empty, damaged or of no known kind."""


class DownloadError(RulechainError):
    """A publisher's server didn't deliver a whole, sound file."""


class StorageError(RulechainError):
    """The data folder can't be read or written."""


@contextmanager
def errors_in(lang: object) -> Iterator[None]:
    """What goes wrong inside is worded in the language that was asked for, which may not be validated yet."""
    outer = _ASKED.set("ru" if lang == "ru" else _ASKED.get())
    try:
        yield
    except RulechainError as error:
        if lang == "ru":
            error.lang = "ru"
        raise
    finally:
        _ASKED.reset(outer)


def asked_language() -> Lang:
    """That of the `errors_in` round the caller: the data folder tells of its work in it."""
    return _ASKED.get()
