"""What the cards in the game say about an event, and what stands in the way where we can't tell."""

import re
from collections.abc import Collection, Generator, Iterable
from typing import TypeAlias, TypeVar

from kb.game.layers import InForce, Number, Truth, Unknown, board_of, closed_world, needs
from kb.game.requests.game import StatedEffect
from kb.game.state import Game, GameObject
from kb.oracle.abilities import Effect, Static, Topic, Unread
from kb.oracle.text import without_reminders
from kb.play.course import Course
from kb.rulings.findings import Finding, Findings, Status, unread
from kb.rulings.words import Words

T = TypeVar("T")
E = TypeVar("E", bound=Effect)
# A step that yields what it lacks, and returns a value to go on with.
Asking: TypeAlias = Generator[Finding, None, T]

_ABOUT_THE_OPENING = re.compile(r"starting|opening hand|hand size|mulligan|game begins|begin the game|first turn", re.I)
COUNTERS_ON_PERMANENTS = re.compile(
    r"(?:Creatures|Permanents)[\w ]* can't have [-+/\w ]*counters put on them\."
    r"|Counters can't be put on (?:(?:or )?(?:artifacts|creatures|enchantments|lands),? ?)+\."
)
HOW_DAMAGE_IS_DEALT = re.compile(r"(?:As long as [\w ]+, a|A)ll damage is dealt [\w ]*as though its source had \w+\.")
_HOLDS_CONTROL = re.compile(r"control of [^.]*for as long as|for as long as [^.]*control of", re.I)
_HOLDS_IN_EXILE = re.compile(r"until [^.]* leaves the battlefield", re.I)


def certain(truth: Truth) -> Asking[bool]:
    """Where it is unknown, the ruling will be too, so the event may go on as though it were false."""
    if isinstance(truth, Unknown):
        yield from needs(truth)
    return truth is True


def known(number: Number) -> Asking[int]:
    if isinstance(number, Unknown):
        yield from needs(number)
        return 0
    return number


def any_holds(findings: Iterable[Finding]) -> bool:
    return any(finding.status is Status.HOLDS for finding in findings)


def affecting(course: Course, name: str, kind: type[E]) -> Asking[list[InForce[E]]]:
    """The effects of a kind on a player or an object, oldest first."""
    found = []
    for force, truth in board_of(course.game).affecting(kind, name):
        if (yield from certain(truth)):
            found.append(force)
    return sorted(found, key=lambda force: force.timestamp)


def must_be_read(
    course: Course, *topics: Topic, about: Collection[str] = (), but: re.Pattern[str] | None = None
) -> Findings:
    """`but` matches whole sentences that are on the topic, and yet can't bear on this step."""
    if course.game.objects or course.game.effects or "vanguard" in course.game.casual:
        for finding in closed_world(course.game, *topics, about=about):
            if not (but and finding.status is Status.UNREAD and but.fullmatch(_quoted(finding))):
                yield finding


def _quoted(finding: Finding) -> str:
    return finding.because.in_("en").partition("“")[2].removesuffix("”")


def cant_read(label: str, text: str) -> Finding:
    return unread(
        Words(
            f"A sentence of {label} that we can't apply: “{text}”",
            f"Фраза на карте «{label}», которую не удалось применить: «{text}»",
        )
    )


def opening_must_be_read(course: Course) -> Findings:
    """Before the first turn only sentences about the start of the game matter, and not optional ones."""
    for force in board_of(course.game).in_force(Unread):
        if _ABOUT_THE_OPENING.search(force.text) and not re.search(r"\bmay\b", force.text):
            yield cant_read(force.label, force.text)


def no_sentence_says(course: Course, words: str) -> Findings:
    """For events that no other question has, whose replacement effects the reader of cards takes to be inert."""
    for found in board_of(course.game).objects.values():
        if found.object.zone in ("battlefield", "command") and not found.object.face_down:
            statics = (held.ability.text for held in found.abilities if isinstance(held.ability, Static))
            yield from (cant_read(found.label, text) for text in statics if re.search(words, text))


def text_of(found: GameObject) -> str:
    return without_reminders(found.face.text) if found.face else ""


def text_of_effect(game: Game, effect: StatedEffect) -> str:
    match = game.cards.find(effect.card) if effect.card else None
    text = match.card.faces[match.face].text if match and match.card else effect.text
    return without_reminders(text or "")


def leaving_frees_nothing(course: Course, leaving: Collection[GameObject]) -> Findings:
    """A request doesn't say what a permanent's ability took, which would now be given back."""
    ids = {each.id for each in leaving}
    for each in leaving:
        if each.zone != "battlefield":
            continue
        others = (other for other in course.game.objects.values() if other.id not in ids)
        if held := _HOLDS_IN_EXILE.search(text_of(each)):
            is_in_doubt = any(other.zone == "exile" and other.id not in course.arrived for other in others)
        elif held := _HOLDS_CONTROL.search(text_of(each)):
            is_in_doubt = any(each.controller == other.controller != other.default_controller for other in others)
        if held and is_in_doubt:
            yield cant_read(each.label, held[0])
    for effect in course.game.effects if any(each.zone == "battlefield" for each in leaving) else ():
        if re.search(r"for as long as|until [^.]* leaves", text := text_of_effect(course.game, effect), re.I):
            yield cant_read(effect.card or "an effect", text)
