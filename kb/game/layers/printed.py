"""Where the layers start: an object as its card, or the request, describes it (613.1)."""

from functools import lru_cache

from corpus.cards.records import Card, CardMatch, Face
from kb.game.layers.characteristics import Characteristics, Held, WordSet
from kb.game.layers.truth import Number, Unknown, unknown
from kb.game.objects import GameObject, doors_of, face_down_values
from kb.game.stated_copies import is_only_a_copy, way_to_copy
from kb.oracle.abilities import EVERYWHERE, Clause, Static, Unread, static_clauses
from kb.oracle.changes import SetSize
from kb.oracle.mana_costs import ManaCost
from kb.oracle.reading import Reading, read_face
from kb.oracle.terms import CREATURE, Ref
from kb.oracle.type_lines import COMMAND_TYPES
from kb.rulings.needs import Need, missing_card_data, missing_fact, unknown_card
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

_NOTHING: frozenset[str] = frozenset()
_SPLIT_LAYOUTS = ("split", "aftermath")
# The second face of these has the mana value of the first (202.3b, 710.1c).
_ONE_COST_LAYOUTS = ("transform", "flip", "battle")


def printed(found: GameObject) -> Characteristics:
    """Worked out once for an object, however many states of the game it is in."""
    try:
        known: Characteristics = found.memo
    except AttributeError:
        known = _printed(found, found.timestamp)
        object.__setattr__(found, "memo", known)
    return replace(known)


def _printed(found: GameObject, timestamp: int) -> Characteristics:
    card = found.match.card
    if found.face_down and found.zone in ("battlefield", "stack"):
        blank = _printed(found.but(match=face_down_values(found), face_down=False, mana_cost=""), timestamp)
        blank.object, blank.names = found, _NOTHING
        return blank
    if (found.kind == "ability" and found.program is not None) or (found.face_down and found.zone == "exile"):
        # An ability on the stack has no characteristics but its text (603.3), and a card so exiled has none (406.3a).
        none = WordSet(_NOTHING)
        return Characteristics(
            found, timestamp, _NOTHING, found.controller, none, none, none, none, None, 0, None, None, ()
        )
    if card is None and found.unlisted:
        blank = _unknown_card(found, timestamp, Unknown((say("layers-unlisted-card", player=found.owner),)))
        blank.other_abilities = None
        return blank
    if card is None and found.card is None:
        return _unknown_card(found, timestamp, _lacks(found, "card"))
    if card is None:
        need = unknown_card(found.label, found.match.candidates, ambiguous=found.match.ambiguous)
        return _unknown_card(found, timestamp, Unknown((need,)))
    if found.match.face and (front := only_its_front_counts(found, card, timestamp)):
        return front
    face = card.faces[found.match.face]
    if not face.type_line and (found.attacking or found.blocking or (face.power and found.zone == "battlefield")):
        face = replace(face, type_line="Creature")
    reading, names, supertypes, types, subtypes, abilities = _the_same_for_every_copy(face)
    if is_only_a_copy(found):
        return _copy_of_something(found, timestamp, reading)
    line, value = reading.type_line, mana_value_is_that_of_the_cost(found, card, reading)
    result = Characteristics(
        found,
        timestamp,
        names if face.name else _lacks(found, "card"),
        _first_controller(found),
        supertypes,
        types,
        subtypes,
        colors_are_those_of_the_cost(found, face, reading, derived_colors(card, found.match.face)) or WordSet(_NOTHING),
        reading.mana_cost,
        0 if value is None else value,
        _size(found, face.power, reading, "power"),
        _size(found, face.toughness, reading, "toughness"),
        abilities,
        summoning_sick=found.summoning_sick,
    )
    if not line.types:
        untyped = WordSet(_NOTHING, open=_lacks(found, "type_line"))
        result.supertypes = result.types = result.subtypes = untyped
    if line.strange and (found.card or line.types):
        result.abilities += (Held(Static(text=face.type_line, clauses=(Clause(Unread(), zones=EVERYWHERE),))),)
    if card.layout == "prototype" and found.zone == "battlefield" and not found.states("marks"):
        result.mana_value = _lacks(found, "mana_cost")
    if card.layout in _SPLIT_LAYOUTS and found.zone != "stack":
        split_card_has_both_halves(result, card)
    return result


@procedure("715.4", "720.4")
def only_its_front_counts(found: GameObject, card: Card, timestamp: int) -> Characteristics | None:
    """A card in a hand may be named by the face that is to be played, but it doesn't have that face there (712.8a)."""
    if (
        found.zone in ("battlefield", "stack")
        or found.proposed
        or found.kind == "copy"
        or card.layout in _SPLIT_LAYOUTS
    ):
        return None
    front = _printed(found.but(match=CardMatch(card)), timestamp)
    front.object = found
    return front


@lru_cache(2048)
def _the_same_for_every_copy(face: Face) -> tuple[Reading, frozenset[str], WordSet, WordSet, WordSet, tuple[Held, ...]]:
    reading = read_face(face)
    line, names = reading.type_line, frozenset({face.name.lower()})
    abilities = tuple(map(Held, reading.abilities))
    return reading, names, WordSet(line.supertypes), WordSet(line.types), WordSet(line.subtypes), abilities


def _first_controller(found: GameObject) -> str:
    return found.default_controller if found.zone == "battlefield" else found.controller


def _lacks(found: GameObject, field: str) -> Unknown:
    which = say(f"layers-which-{field.replace('_', '-')}", card=found.label)
    return unknown(missing_card_data(which) if found.card and field != "x" else missing_fact(which, field=field))


def _unknown_card(found: GameObject, timestamp: int, why: Unknown) -> Characteristics:
    words = WordSet(_NOTHING, open=why)
    return Characteristics(
        *(found, timestamp, why, _first_controller(found), words, words, words, words, None, why, why, why, ()),
        other_abilities=why,
        summoning_sick=found.summoning_sick,
    )


def _copy_of_something(found: GameObject, timestamp: int, reading: Reading) -> Characteristics:
    """Nothing can be told of it, and its unknown abilities stand in the way only where it is asked about."""
    blank = _unknown_card(found, timestamp, Unknown((what_it_copies(found),)))
    way = way_to_copy(found)
    if way and CREATURE in getattr(getattr(way.copy_of, "among", None), "parts", ()):
        blank.types = WordSet(frozenset({"creature"}), open=blank.other_abilities)
    unknown_text = Clause(Unread(only_itself=True), Ref.SELF)
    blank.other_abilities = None
    blank.abilities = (Held(Static(text=reading.abilities[-1].text, clauses=(unknown_text,))),)
    return blank


def what_it_copies(found: GameObject) -> Need:
    return missing_fact(say("layers-what-it-copies", card=found.label), field="chosen")


def _is_colorless_by_type(reading: Reading) -> bool:
    types = reading.type_line.types
    return ("land" in types and "creature" not in types) or not types.isdisjoint(COMMAND_TYPES)


def derived_colors(card: Card, face: int) -> frozenset[str]:
    """By 202.2 alone. Flipping a permanent doesn't change its colour (710.1c)."""
    return read_face(card.faces[0 if card.layout == "flip" else face]).colors


@procedure("202.2", "202.2b", "202.2c", "202.2d", "202.2e", "204.2")
def colors_are_those_of_the_cost(found: GameObject, face: Face, reading: Reading, derived: frozenset[str]) -> WordSet:
    """Some data lacks colour indicators, so a face with no mana cost is of the colours that the data gives it."""
    if derived:
        return WordSet(derived)
    if face.colors is not None:
        return WordSet(face.colors)
    if face.mana_cost or found.states("mana_cost") or _is_colorless_by_type(reading):
        return WordSet(_NOTHING)
    return WordSet(_NOTHING, open=_lacks(found, "color"))


@procedure("202.3", "202.3f", "202.3g", "202.3a", "202.3b", "712.8e", "202.3c", "202.3e", "107.3g")
def mana_value_is_that_of_the_cost(found: GameObject, card: Card, reading: Reading) -> Number:
    if isinstance(melded := found.memory.get("melded mana value"), int):
        return melded
    cost = reading.mana_cost
    if cost is not None and not cost.symbols:
        if found.match.face and card.layout in _ONE_COST_LAYOUTS and found.own in (None, CardMatch(card)):
            cost = read_face(card.faces[0]).mana_cost
        elif card.layout == "meld" or not (found.card or found.token or card.name or found.states("mana_cost")):
            cost = cost if _is_colorless_by_type(reading) else None
    if cost is None:
        return _lacks(found, "mana_cost")
    if cost.has_x and found.zone == "stack":
        return _lacks(found, "x") if found.x is None else cost.mana_value(found.x)
    return cost.mana_value()


def _size(found: GameObject, number: str | None, reading: Reading, field: str) -> Number | None:
    if number is None and "creature" not in reading.type_line.types and reading.type_line.types:
        return None
    try:
        return int(number or "")
    except ValueError:
        return _lacks(found, field)


def defines_its_size(held: Held) -> bool:
    own = (each for each in static_clauses(held.ability) if each.zones and each.subject is Ref.SELF)
    return held.timestamp is None and any(isinstance(each.effect, SetSize) for each in own)


def with_no_star(size: str | None, otherwise: Unknown) -> Number:
    """A printed size such as 1+*, with 0 for the star."""
    rest = (size or "?").replace("*", "").strip("+-") or "0"
    return int(rest) if rest.isdecimal() else otherwise


@procedure("709.4", "709.4b", "202.3d")
def split_card_has_both_halves(whole: Characteristics, card: Card) -> None:
    """Off the stack a split card has the characteristics of both halves (709.4); a Room, of its unlocked ones."""
    found = whole.object
    faces = card.faces
    doubt: Unknown | None = None if card.complete else Unknown((unknown_card(card.name),))
    whole.types = WordSet(_NOTHING.union(*(read_face(face).type_line.types for face in faces)))
    if found.zone == "battlefield" and found.states("marks"):
        faces = tuple(faces[place] for place in doors_of(found))
    elif found.zone == "battlefield":
        doubt = unknown(say("layers-which-doors", card=found.label))
    halves = [read_face(face) for face in faces]
    sure = doubt if doubt is not None and found.zone == "battlefield" else True
    whole.abilities = tuple(Held(ability, sure) for half in halves for ability in half.abilities)
    whole.other_abilities = None if card.complete else Unknown((unknown_card(card.name),))
    if doubt is not None:
        whole.names, whole.colors, whole.mana_value = doubt, WordSet(_NOTHING, open=doubt), doubt
        return
    whole.names = frozenset(face.name.lower() for face in faces)
    whole.colors = WordSet(_NOTHING.union(*(half.colors for half in halves)))
    whole.mana_cost = ManaCost(tuple(each for half in halves if half.mana_cost for each in half.mana_cost.symbols))
    whole.mana_value = whole.mana_cost.mana_value()
