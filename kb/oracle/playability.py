"""Whether an ability can be played out: every word of it is read, and so is every ability that it grants."""

from collections.abc import Iterator

from kb.oracle.abilities import Ability, Activated, Keyword, SpellText, Static, Triggered, Unread
from kb.oracle.casting.costs import Unknowable
from kb.oracle.events import EventPattern
from kb.oracle.programs import Slot, Targeting, UnreadStep
from kb.oracle.terms import That, Unstated
from kb.oracle.walking import walk

_SHAPES_WITH_A_QUALITY = ("enchant", "protection", "hexproof from", "affinity")


def unread_parts(ability: Ability) -> Iterator[str]:
    """The words that stand in the way, as nearly as they can be told."""
    for part in walk((ability.when, _contents(ability)), closed=UnreadStep):
        match part:
            case Ability():
                yield from unread_parts(part)
            case UnreadStep(text) | Unstated(text) | Unknowable(text):
                yield text
            case Targeting(unread=text) | Slot(unsure=text) if text:
                yield text
            case Unread() | That() | EventPattern(unread=True):
                yield ability.text
    if isinstance(ability, Activated) and ability.activation.value.unread:
        yield ability.text
    if isinstance(ability, Keyword) and (
        (ability.kind == "activated" and not ability.meaning)
        or (ability.name in _SHAPES_WITH_A_QUALITY and ability.quality is None)
    ):
        yield ability.text


def _contents(ability: Ability) -> object:
    match ability:
        case Keyword():
            return ability.meaning, ability.quality, ability.amount
        case Static():
            return ability.clauses
        case Triggered():
            return ability.trigger, ability.does.value
        case Activated():
            return ability.activation.value
        case SpellText():
            return ability.does.value
    return None


def is_playable(ability: Ability) -> bool:
    return next(unread_parts(ability), None) is None
