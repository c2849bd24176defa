"""A permanent that may enter as a copy, stated on the battlefield. Its `chosen` says what it copies."""

from functools import lru_cache

from corpus.cards.records import CardMatch, Face
from kb.game.objects import GameObject
from kb.game.state import CardSource
from kb.oracle.abilities import Ability, Keyword, Triggered, parts_of, static_clauses
from kb.oracle.changes import GainAbilities
from kb.oracle.instructions.copies import with_other_abilities
from kb.oracle.reading import read_face
from kb.oracle.replacements import EnterAs, Replacement
from kb.oracle.terms import Ref
from kb.oracle.walking import walk


def way_to_copy(found: GameObject) -> EnterAs | None:
    """None where it is known what it is."""
    if found.zone != "battlefield" or (face := found.face) is None or found.own or found.face_down:
        return None
    way = _way_to_copy(face)
    return None if way is None or found.states("marks") else way


@lru_cache(2048)
def _way_to_copy(face: Face) -> EnterAs | None:
    effects = [each.effect for ability in read_face(face).abilities for each in ability.statics]
    own = [each for each in effects if isinstance(each, Replacement) and each.of[0].what is Ref.SELF]
    return next((step for step in walk(tuple(own)) if isinstance(step, EnterAs) and step.copy_of), None)


def as_a_copy_of(found: GameObject, original: CardMatch) -> GameObject:
    way = way_to_copy(found)
    assert way is not None
    changes = with_other_abilities(way.changes, read_face(found.face).abilities if found.face else ())
    return found.but(match=original, own=found.match, exceptions=changes, chosen=None)


def with_stated_copies(objects: dict[str, GameObject], cards: CardSource) -> dict[str, GameObject]:
    def copy(found: GameObject) -> GameObject:
        if found.chosen is None or way_to_copy(found) is None:
            return found
        original = objects[found.chosen].match if found.chosen in objects else cards.find(found.chosen, suggest=False)
        return as_a_copy_of(found, original) if original.card else found

    return objects | {name: copy(found) for name, found in objects.items() if found.chosen is not None}


def is_only_a_copy(found: GameObject) -> bool:
    """Nothing of its own text is left to it, so all that it does is the original's doing."""
    way = way_to_copy(found)
    if way is None or found.face is None:
        return False
    others = [each for each in read_face(found.face).abilities if not isinstance(each, Keyword)][1:]
    gained = (ability for each in way.changes if isinstance(each, GainAbilities) for ability in each.abilities)
    return not others and not any(map(reaches_others, gained))


def reaches_others(ability: Ability) -> bool:
    """Whether it may do something to a game in which nothing happens to its own object."""
    if any(clause.subject is not Ref.SELF for clause in static_clauses(ability)) and not isinstance(ability, Keyword):
        return True
    triggers = (part.trigger for part in parts_of(ability) if isinstance(part, Triggered))
    return any(
        not trigger.when or any(Ref.SELF not in (each.what, each.by) for each in trigger.when) for trigger in triggers
    )
