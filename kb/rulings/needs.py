"""What stands in the way of a verdict: a sentence for a reader, and a public code for a program.

A plain `say(...)` will do as a need. Its code then follows from the finding (`undecided`, `unread`, `missing_card`),
and its arguments called `card`, `sentence`, `field`, `player` and `rule` say what it is about.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, Unpack, cast

from typing_extensions import TypedDict

from ontology.messages import Lang, Name, Phrase, Reason, Sayable, as_card, listed, nameless, quoted, say
from ontology.messages.phrases import draft_of
from ontology.values import Value

# Public and stable: docs/rulings.md explains each.
NeedCode = Literal[
    "unread_sentence",
    "unknown_card",
    "ambiguous_card",
    "missing_card_data",
    "missing_fact",
    "reworded_rule",
    "search_limit",
    "stale_legalities",
    "unread_line",
    "not_understood",
    "no_rule",
]


_AN_EFFECT = nameless("effect")


class About(TypedDict, total=False):
    card: str
    sentence: str
    field: str
    player: str
    rule: str


class PublicReason(TypedDict):
    """A line of `needs`, for a program. `card` is an English name, or the id of an object that has none."""

    code: NeedCode
    card: NotRequired[str]
    sentence: NotRequired[str]
    field: NotRequired[str]
    player: NotRequired[str]
    rule: NotRequired[str]


class Need(Phrase, Value):
    """It keeps its code wherever it is passed, as through an `Unknown`."""

    code: NeedCode
    because: Sayable
    about: tuple[tuple[str, object], ...] = ()

    def draft(self, lang: Lang, /) -> str:
        return draft_of(self.because, lang)

    def public(self) -> PublicReason:
        arguments = self.because.arguments if isinstance(self.because, Reason) else ()
        about = {
            key: value.english if isinstance(value, Name) and value.is_proper else str(value)
            for key, value in (*arguments, *self.about)
            if key in About.__annotations__ and isinstance(value, str) and value and value is not _AN_EFFECT
        }
        return cast(PublicReason, {"code": self.code, **about})


def need(code: NeedCode, because: Sayable, **about: Unpack[About]) -> Need:
    return Need(code, because, tuple(about.items()))


def missing_fact(because: Sayable, **about: Unpack[About]) -> Need:
    """`field` is the request's field that would state it, such as `cards_in_hand`."""
    return need("missing_fact", because, **about)


def missing_card_data(because: Sayable) -> Need:
    return Need("missing_card_data", because)


def search_limit(because: Sayable) -> Need:
    return Need("search_limit", because)


def unread_sentence(card: str, sentence: str) -> Need:
    return Need("unread_sentence", say("ruling-unread-sentence", card=as_card(card), sentence=sentence))


def unknown_card(name: str, candidates: Sequence[str] = (), *, ambiguous: bool = False) -> Need:
    card, near = str(name), listed(map(quoted, candidates))
    if not card:
        return Need("missing_fact", say("ruling-which-copy"))
    if ambiguous:
        return Need("ambiguous_card", say("ruling-ambiguous-card", card=card, near=near))
    if candidates:
        return Need("unknown_card", say("ruling-unknown-card-with-near-names", card=card, near=near))
    return Need("unknown_card", say("ruling-unknown-card", card=card))


def as_need(because: Sayable, otherwise: NeedCode) -> Need:
    if isinstance(because, Reason) and ("card", "") in because.arguments:
        # The effect of a spell that has resolved has no object to be called by.
        called = say(because.code, **dict(because.arguments) | {"card": _AN_EFFECT})
        return Need(otherwise, called, (("field", "effects"),))
    return because if isinstance(because, Need) else Need(otherwise, because)


def needs_and_reasons(
    needs: Iterable[Sayable], lang: Lang, otherwise: NeedCode = "missing_fact"
) -> tuple[list[str], list[PublicReason]]:
    """A ruling's `needs` and `reasons`, line for line."""
    lines: dict[str, PublicReason] = {}
    for each in needs:
        lines.setdefault(each.in_(lang), as_need(each, otherwise).public())
    return list(lines), list(lines.values())
