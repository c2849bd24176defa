"""Planar and scheme decks, which lie face down in the command zone, and the abilities of the cards turned up."""

from collections.abc import Iterable

from kb.game.layers.printed import card_needed
from kb.game.state import Game, GameObject
from kb.oracle.abilities import Triggered
from kb.oracle.reading import read_face
from kb.play.card_text import Asking
from kb.play.course import Course, printed_types
from kb.rulings.findings import Findings, missing_card, undecided
from kb.rulings.words import Words

PLANAR = frozenset({"plane", "phenomenon"})
SCHEME = frozenset({"scheme"})


def cards_of(game: Game, types: frozenset[str], *, face_down: bool) -> list[GameObject]:
    """From the bottom of a deck to its top."""
    return [
        each for each in game.in_zone("command") if each.face_down == face_down and printed_types(each).types & types
    ]


def supplementary_cards_must_be_known(game: Game) -> Findings:
    """Only its card tells whether something in the command zone is a plane, a phenomenon or a scheme."""
    for each in game.in_zone("command") if game.casual & {"planechase", "archenemy"} else ():
        if each.face is None and not each.commander:
            yield missing_card(card_needed(each.label, each.match.candidates, ambiguous=each.match.ambiguous))


def put_on_the_bottom(course: Course, cards: Iterable[GameObject]) -> None:
    for each in cards:
        course.move([each.id], "command")
        turned = course.game.objects[each.id].model_copy(update={"face_down": True})
        course.change(objects={each.id: turned, **course.game.objects} | {each.id: turned})


def turn_face_up(course: Course, card: GameObject, controller: str) -> None:
    course.move([card.id], "command", controller)
    course.change_object(card.id, face_down=False)


def triggers_on(card: GameObject, *words: str) -> bool:
    """Whether the card has a triggered ability whose condition holds any of these words."""
    abilities = read_face(card.face).abilities if card.face else ()
    conditions = (each.body.partition(", ")[0] for each in abilities if isinstance(each, Triggered))
    return any(word in condition for condition in conditions for word in words)


def is_planeswalking_ability(found: GameObject) -> bool:
    is_sourceless = found.kind == "ability" and found.zone == "stack" and not (found.source or found.card)
    return is_sourceless and (found.text or "").lower().removesuffix(".").endswith("planeswalk")


def source_of(game: Game, ability: GameObject) -> GameObject | None:
    """As stated, or else the object whose card the ability names."""
    if ability.source:
        return game.objects.get(ability.source)
    namesakes = (each for each in game.objects.values() if each.kind != "ability" and each.face is ability.face)
    return next((each for each in namesakes if each.zone in ("battlefield", "command") and not each.face_down), None)


def has_ability_pending(course: Course, sources: Iterable[GameObject]) -> Asking[bool]:
    """Whether an ability of one of them has triggered, and not yet left the stack."""
    ids = {each.id for each in sources}
    abilities = [each for each in course.game.in_zone("stack") if each.kind == "ability"]
    if any(trigger.source in ids for trigger in course.triggers):
        return True
    if any((source := source_of(course.game, each)) and source.id in ids for each in abilities):
        return True
    for each in abilities:
        if not (each.source or each.card or is_planeswalking_ability(each)):
            yield undecided(
                Words(f"The `source` of the ability {each.id}.", f"Источник (`source`) способности {each.id}.")
            )
    return False
