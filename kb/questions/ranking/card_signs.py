"""What kinds of ability a card has, as signs that a theme can ask for. Nothing here predicts what it will do.

A sign is the class of a part that was read (`Replacement`), or one of these with a word after the colon: `is` (the
type line), `layout`, `has` (a keyword), `on` (a trigger's event), `replaces`, `forbids`, `static`, `unread` (a topic),
`aims`, `counts`, `moves`, `pays` and `with`.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from corpus.cards.records import Card, Face
from kb.oracle.abilities import (
    Ability,
    Activated,
    Clause,
    Keyword,
    SpellText,
    Static,
    Trigger,
    Triggered,
    Unread,
    parts_of,
)
from kb.oracle.casting.costs import Life, Loyalty, Objects, TapSymbol
from kb.oracle.casting.effects import MayCast
from kb.oracle.casting.ways import CastsBy
from kb.oracle.changes import Change, ChangeTypes, SetSize
from kb.oracle.events import Duration, EventPattern, Kind
from kb.oracle.programs import Pick, Program, Slot
from kb.oracle.reading import read_face
from kb.oracle.replacements import Forbidden, Replacement, TriggersMore
from kb.oracle.steps import Arrival, ChangeTargets, Destroy, Hit, Move, PutCounters, Token
from kb.oracle.terms import Count, Devotion, Has, Measures, Ref, Related, Shares, Stat, State, Variety, Who
from kb.oracle.walking import walk

_BASIC_LAND_TYPES = frozenset({"plains", "island", "swamp", "mountain", "forest"})


@lru_cache(512)
def signs_of(card: Card) -> frozenset[str]:
    shape = {f"layout:{card.layout}"}
    if not card.faces[0].mana_cost and "Land" not in card.faces[0].type_line:
        shape.add("with:no-mana-cost")
    return frozenset(sign.replace(" ", "-") for face in card.faces for sign in (*shape, *_of_face(face)))


def _of_face(face: Face) -> Iterator[str]:
    reading = read_face(face)
    line = reading.type_line
    yield from (f"is:{word}" for word in line.supertypes | line.types | line.subtypes)
    if reading.mana_cost and reading.mana_cost.has_x:
        yield "pays:x"
    if "*" in f"{face.power}{face.toughness}":
        yield "with:counted-size"
    for ability in reading.abilities:
        yield from _of_ability(ability)


def _of_ability(ability: Ability) -> Iterator[str]:
    if isinstance(ability, Keyword):
        yield f"has:{ability.name}"
    for part in parts_of(ability):
        yield type(part).__name__
        if isinstance(part, Triggered):
            yield from _of_trigger(part.trigger)
            yield from _of_program(part.does.value, "trigger")
        elif isinstance(part, SpellText):
            yield from _of_program(part.does.value, "spell")
        elif isinstance(part, Activated):
            activation = part.activation.value
            yield from _of_cost(activation.cost)
            yield "with:mana-ability" if activation.adds_mana else "with:stack-ability"
            yield from ["with:sorcery-timing"] * activation.as_a_sorcery
            yield from _of_program(activation.program, "ability")
        elif isinstance(part, Static):
            for clause in part.clauses:
                yield from _of_static(clause)


def _of_trigger(trigger: Trigger) -> Iterator[str]:
    if trigger.condition is not None:
        yield "with:intervening-if" if trigger.when else "on:state"
    if trigger.zones and "battlefield" not in trigger.zones and "stack" not in trigger.zones:
        yield "with:other-zone"
    for pattern in trigger.when:
        event = _event(pattern)
        yield from (f"on:{event}", f"on:own-{event}" if pattern.what is Ref.SELF else f"on:other-{event}")
        yield from (f"on:{tag}" for tag in pattern.tags)
        yield from ["on:one-or-more"] * bool(pattern.together)
    yield from _of_parts(walk((trigger.when, trigger.condition)))


def _event(pattern: EventPattern) -> str:
    if pattern.kind is not Kind.MOVE:
        return pattern.kind.value
    if "battlefield" in pattern.to:
        return "enters"
    if "battlefield" in pattern.origin:
        return "dies" if "graveyard" in pattern.to else "leaves"
    return "to-graveyard" if "graveyard" in pattern.to else "move"


def _of_static(clause: Clause) -> Iterator[str]:
    yield f"static:{type(clause.effect).__name__}"
    if isinstance(clause.effect, Change):
        yield "static:Change"
    if isinstance(clause.effect, SetSize) and clause.zones:
        yield "with:counted-size"
    if isinstance(clause.effect, Unread):
        yield from (f"unread:{topic}" for topic in clause.effect.topics if len(clause.effect.topics) < 4)
    yield from ["static:conditional"] * (clause.condition is not None)
    yield from _of_parts(walk(clause))


def _of_program(program: Program | None, holder: str) -> Iterator[str]:
    for part in walk(program):
        if isinstance(part, Slot):
            yield from ("aims", f"aims:{holder}")
            yield from (f"aims:at-{each.name.lower()}" for each in walk(part.filter) if isinstance(each, State))
        elif isinstance(part, Stat | Count | Devotion | Variety):
            yield f"counts:{holder}"
    yield from _of_parts(walk(program))


def _of_cost(cost: object) -> Iterator[str]:
    for part in walk(cost):
        if isinstance(part, Objects):
            yield from (f"pays:{part.verb}", "pays:objects")
        elif isinstance(part, TapSymbol | Loyalty | Life):
            yield f"pays:{type(part).__name__}"


def _of_parts(parts: Iterable[object]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Ability):
            yield from _of_ability(part)
        elif not isinstance(part, range):
            yield from (kind.__name__ for kind in type(part).__mro__[:-1])
            yield from _particulars(part)


def _particulars(part: object) -> Iterator[str]:
    match part:
        case Replacement(of=patterns):
            for pattern in patterns:
                yield f"replaces:{'own-' * (pattern.what is Ref.SELF)}{_event(pattern)}"
        case Forbidden(event=pattern):
            yield f"forbids:{_event(pattern)}"
        case TriggersMore(never=never):
            yield "with:no-triggers" if never else "with:more-triggers"
        case ChangeTypes(subtypes=subtypes, replaces=replaces, types=types):
            yield from ["with:land-type"] * bool(subtypes & _BASIC_LAND_TYPES)
            yield from ["with:types-replaced"] * bool(replaces)
            yield from ["with:animation"] * ("creature" in types)
        case Move(to=to, until=until):
            yield from (f"moves:{to}", *["with:until"] * bool(until))
        case Arrival(attacking=attacking, counters=counters):
            yield from ["with:attacking"] * bool(attacking) + ["with:counters"] * bool(counters)
        case Token(copy_of=original) if original is not None:
            yield "with:token-copy"
        case Hit(divided=divided) | PutCounters(divided=divided) if divided:
            yield "with:division"
        case CastsBy(is_alternative=True):
            yield "with:alternative-cost"
        case MayCast(instead=instead) if instead is not None:
            yield "with:alternative-cost"
        case Objects(verb=verb):
            yield from (f"pays:{verb}", "pays:objects")
        case Who.OPPONENT:
            yield from ("with:sides", "with:opponents")
        case Who.YOU:
            yield "with:sides"
        case State.TAPPED | State.COMMANDER:
            yield f"with:{part.name.lower()}"
        case Slot(least=0):
            yield "with:optional-target"
        case Destroy(allows_regeneration=False):
            yield "with:no-regeneration"
        case Shares(aspect="name"):
            yield "with:same-name"
        case Has(word=word) if word in _BASIC_LAND_TYPES:
            yield "with:basic-land-types"
        case Measures(stat="mana value") | Stat(stat="mana value"):
            yield "with:mana-value"
        case Has(aspect="colors"):
            yield "with:color"
        case Measures(stat="different targets"):
            yield "with:single-target"
        case Related(how="host of", other=Has(word="aura")):
            yield "with:enchanted"
        case ChangeTargets(may_keep=True):
            yield "with:new-targets"
        case Pick(least=0):
            yield "with:up-to"
        case Duration(so_long=so_long) if so_long is not None:
            yield "with:so-long"
