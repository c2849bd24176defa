"""Each kind of filter, tried on an object."""

from kb.game.layers.amounts import stat_of
from kb.game.layers.characteristics import Characteristics, WordSet
from kb.game.layers.choices import choice_is_undefined, chosen_color, chosen_names, chosen_type
from kb.game.layers.conditions import compared_with_hands
from kb.game.layers.evaluation import OBJECT_TESTS, Situation, View, compared, evaluates
from kb.game.layers.mentions import mentions
from kb.game.layers.player_tests import is_remembered, unless_unstated
from kb.game.layers.truth import Truth, Unknown, both, either, negated, some, unknown
from kb.game.objects import GONE, successor
from kb.oracle.abilities import Activated, SpellText, static_clauses
from kb.oracle.combat import Goaded
from kb.oracle.steps import Move
from kb.oracle.subtypes import BASIC_LAND_TYPES, NONCREATURE_SUBTYPES
from kb.oracle.terms import (
    ExiledWith,
    Has,
    HasChosen,
    HasKeyword,
    InZone,
    Marked,
    Measures,
    Named,
    Paid,
    Ref,
    Related,
    Remembered,
    Shares,
    State,
    Such,
    These,
    WasCast,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from kb.oracle.walking import walk
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

# "With hexproof" is also true of hexproof from a quality, and so on.
VARIANTS = {
    "hexproof": "hexproof from", "trample": "trample over planeswalkers", "kicker": "multikicker",
    "cycling": "typecycling", "morph": "megamorph", "partner": "partner with", "banding": "bands with other",
}  # fmt: skip


@evaluates(OBJECT_TESTS, Has)
def _has_word(situation: Situation, term: Has, found: Characteristics, view: View) -> Truth:
    words: WordSet = getattr(found, term.aspect)
    return words.has(term.word)


@evaluates(OBJECT_TESTS, InZone)
def _in_zone(situation: Situation, term: InZone, found: Characteristics, view: View) -> Truth:
    return found.object.zone == term.zone


@evaluates(OBJECT_TESTS, HasKeyword)
def _has_keyword(situation: Situation, term: HasKeyword, found: Characteristics, view: View) -> Truth:
    has = found.has(term.name, term.parameter)
    return either(has, found.has(VARIANTS[term.name])) if term.name in VARIANTS else has


@evaluates(OBJECT_TESTS, Ref)
def _is_pointed_at(situation: Situation, term: Ref, found: Characteristics, view: View) -> Truth:
    return found.object.id == situation.pointed_at(term, view)


@evaluates(OBJECT_TESTS, Remembered)
def _remembered(situation: Situation, term: Remembered, found: Characteristics, view: View) -> Truth:
    truth: Truth = is_remembered(situation, term, found.object.id, view)
    return truth


@evaluates(OBJECT_TESTS, These)
def _is_one_of_these(situation: Situation, term: These, found: Characteristics, view: View) -> Truth:
    return found.object.id in term.names


@evaluates(OBJECT_TESTS, Marked)
def _is_marked(situation: Situation, term: Marked, found: Characteristics, view: View) -> Truth:
    stated = found.object
    if term.word in stated.marks or stated.states("marks"):
        return term.word in stated.marks
    if stated.kind == "ability":
        return situation.unstated(term.word, view)
    return unless_unstated(situation, term.word, view)


@evaluates(OBJECT_TESTS, Paid)
@procedure("607.2i")
def cost_was_paid(situation: Situation, term: Paid, found: Characteristics, view: View) -> Truth:
    stated = found.object
    if stated.cast is not None or stated.states("marks") or stated.zone not in ("battlefield", "stack"):
        return stated.cast is not None and term.name in stated.cast.paid
    return unless_unstated(situation, term.name, view)


@evaluates(OBJECT_TESTS, WasCast)
def _was_cast(situation: Situation, term: WasCast, found: Characteristics, view: View) -> Truth:
    stated = found.object
    if stated.cast is not None or stated.states("marks") or stated.token or stated.kind != "spell":
        zone = stated.cast and stated.cast.zone
        if term.by_you and stated.cast and isinstance(view.controller, str) and stated.cast.player != view.controller:
            return False
        return zone is not None and (not term.zones or zone in term.zones)
    if stated.incarnation or stated.zone not in ("battlefield", "stack"):
        return False
    if stated.zone == "stack" and (not term.zones or situation.game.history_known):
        return not term.zones or "hand" in term.zones
    return unknown(say("layers-where-it-came-from", card=found.label))


@evaluates(OBJECT_TESTS, ExiledWith)
@procedure("614.14", "607.2b", "607.2a", "406.6")
def card_was_exiled_by_the_linked_ability(
    situation: Situation, term: ExiledWith, found: Characteristics, view: View
) -> Truth:
    stated = found.object
    is_known = stated.states("marks") or stated.exiled_by is not None or stated.zone != "exile"
    if is_known or (view.source and situation[view.source].object.incarnation):
        # A permanent is linked to what was exiled as it was cast, or as it entered (607.2b, 607.2q).
        earlier = situation.game.past.get(stated.exiled_by or "")
        became = successor(earlier.object.id) if earlier and earlier.object.zone != "battlefield" else None
        is_its = stated.exiled_by is not None and view.source in (stated.exiled_by, became)
        if is_its and _has_gained_another_way_to_exile(situation[view.source or ""]):
            return unknown(say("layers-what-exiled-it", card=found.label))
        return is_its
    return unknown(say("layers-what-exiled-it", card=found.label))


def _has_gained_another_way_to_exile(source: Characteristics) -> bool:
    """Only the object that exiled a card is kept, and just one of its abilities is the linked one (607.5)."""
    if not any(held.timestamp for held in source.abilities):
        return False
    exiling = {
        held.timestamp
        for held in source.abilities
        if isinstance(held.ability, Activated)
        and any(isinstance(part, Move) and part.to == "exile" for part in walk(held.ability.activation.value))
    }
    return len(exiling) > 1


@evaluates(OBJECT_TESTS, Such)
def _such(situation: Situation, term: Such, found: Characteristics, view: View) -> Truth:
    return situation.holds(term.condition, replace(view, it=found.object.id))


@evaluates(OBJECT_TESTS, Measures)
def _measures(situation: Situation, term: Measures, found: Characteristics, view: View) -> Truth:
    value = stat_of(situation, term.stat, found.object.id, view)
    if value is None:
        return False
    if not isinstance(term.quantity, int) and view.it is None and "source" not in mentions(term):
        view = replace(view, it=found.object.id)
    if isinstance(value, int):
        return compared_with_hands(situation, value, term.relation, term.quantity, view)
    return compared(value, term.relation, situation.amount(term.quantity, view))


@evaluates(OBJECT_TESTS, HasChosen)
def _has_chosen(situation: Situation, term: HasChosen, found: Characteristics, view: View) -> Truth:
    if choice_is_undefined(situation, view):
        return False
    if term.aspect == "name":
        return _overlap(found.names, chosen_names(situation, view))
    if term.aspect == "colors":
        color = chosen_color(situation, view)
        if isinstance(color, Unknown):
            return False if found.colors.known == frozenset() else color
        return found.colors.has(color)
    word = chosen_type(situation, view)
    return word if isinstance(word, Unknown) else either(found.types.has(word), found.subtypes.has(word))


@evaluates(OBJECT_TESTS, Named)
def _named(situation: Situation, term: Named, found: Characteristics, view: View) -> Truth:
    if term.name != "~":
        return _overlap(found.names, frozenset((term.name,)))
    return (
        _overlap(found.names, situation[view.source].names)
        if view.source
        else unknown(say("layers-who-is-meant", card=situation.label(view.source)))
    )


@evaluates(OBJECT_TESTS, Shares)
def _shares(situation: Situation, term: Shares, found: Characteristics, view: View) -> Truth:
    others = situation.select(term.other, view)
    return some(
        both(fits, share(found, situation[other], term.aspect))
        for other, fits in others.items()
        if situation.is_object(other)
    )


def share(one: Characteristics, other: Characteristics, aspect: str) -> Truth:
    if aspect == "name":
        return _overlap(one.names, other.names)
    if aspect == "permanent types":
        return some(both(one.is_a(each), other.is_a(each)) for each in sorted(PERMANENT_TYPES))
    ours, theirs = (getattr(each, "subtypes" if aspect == "creature types" else aspect) for each in (one, other))
    words = (ours.possible() | theirs.possible()) - NONCREATURE_SUBTYPES
    shared = some(both(ours.has(word), theirs.has(word)) for word in sorted(words))
    return shared if ours.open is None or theirs.open is None else either(shared, ours.open)


def _overlap(ours: frozenset[str] | Unknown, theirs: frozenset[str] | Unknown) -> Truth:
    if isinstance(ours, Unknown):
        return ours
    return theirs if isinstance(theirs, Unknown) else not ours.isdisjoint(theirs)


@evaluates(OBJECT_TESTS, Related)
def _related(situation: Situation, term: Related, found: Characteristics, view: View) -> Truth:
    stated = found.object
    others: tuple[str | None, ...] | list[str]
    match term.how:
        case "controlled by":
            if isinstance(found.controller, Unknown):
                return found.controller
            return situation.matches(term.other, found.controller, view)
        case "owned by":
            return situation.matches(term.other, stated.owner, view)
        case "attached to":
            others = (stated.attached_to,)
        case "attacking":
            others = (stated.attacking,)
        case "protected by":
            others = (stated.protector,)
        case "blocking":
            others = stated.blocking
        case "blocked by":
            others = situation.blockers_of(stated.id)
        case "host of":
            others = situation.attached_to(stated.id) if stated.id in situation.objects else found.attachments
        case "targeting":
            if not stated.states("targets") and stated.zone == "stack" and may_target(found):
                return unknown(say("layers-what-it-targeted", card=found.label))
            others = stated.targets
    return some(situation.matches(term.other, other, view) for other in others if other and other != GONE)


def may_target(found: Characteristics) -> bool:
    face = found.object.face
    if face is None or "aura" in found.subtypes.sure:
        return True
    resolves_its_text = found.object.kind == "ability" or not found.types.sure.isdisjoint(("instant", "sorcery"))
    parts = [
        part
        for held in found.abilities
        if isinstance(held.ability, SpellText)
        for part in held.ability.does.value.every_part
    ]
    is_plain = (
        found.object.kind != "ability" and bool(face.text) and not any(part.slots or part.unread for part in parts)
    )
    return resolves_its_text and not is_plain


@evaluates(OBJECT_TESTS, State)
def _in_state(situation: Situation, term: State, found: Characteristics, view: View) -> Truth:
    stated = found.object
    on_stack = stated.zone == "stack"
    match term:
        case State.TAPPED:
            if stated.attacking and not stated.states("tapped"):
                return negated(found.has("vigilance"))
            return stated.tapped
        case State.ATTACKING:
            return stated.attacking is not None
        case State.BLOCKING:
            return bool(stated.blocking)
        case State.BLOCKED:
            return stated.blocked or bool(situation.blockers_of(stated.id))
        case State.TOKEN:
            return stated.token
        case State.CARD:
            return not stated.token and stated.kind == "spell"
        case State.SPELL:
            return on_stack and stated.kind != "ability"
        case State.ABILITY:
            return on_stack and stated.kind == "ability"
        case State.COMMANDER:
            return stated.commander
        case State.SUMMONING_SICK:
            return found.summoning_sick
        case State.GOADED:
            lasting = (each.clause for each in situation.game.lasting if isinstance(each.clause.effect, Goaded))
            by_an_effect = any(stated.id in getattr(clause.subject, "names", ()) for clause in lasting)
            return bool(stated.goaded_by) or by_an_effect or _goaded_by_an_attachment(situation, found)
        case State.MODIFIED:
            return any(stated.counters.values()) or _has_a_modifying_attachment(situation, found)
        case State.WITHOUT_ABILITIES:
            has_any = some(held.sure for held in found.abilities)
            if not any(each.rule == "613.1f" and "every ability" in each.aspects for each in found.causes):
                has_any = either(has_any, some(map(found.subtypes.has, BASIC_LAND_TYPES)))
            return negated(has_any if found.other_abilities is None else either(has_any, found.other_abilities))
        case State.FACE_DOWN:
            return stated.face_down


def _has_a_modifying_attachment(situation: Situation, found: Characteristics) -> Truth:
    truths = (attachment_modifies_it(situation[each], found) for each in situation.attached_to(found.object.id))
    return some(each for each in truths if each is not None)


def _goaded_by_an_attachment(situation: Situation, found: Characteristics) -> Truth:
    return some(
        held.sure
        for attachment in situation.attached_to(found.object.id)
        for held in situation[attachment].abilities
        for clause in static_clauses(held.ability)
        if isinstance(clause.effect, Goaded)
    )


@procedure("700.9")
def attachment_modifies_it(attachment: Characteristics, host: Characteristics) -> Truth:
    """700.9: any Equipment, or an Aura of the host's controller."""
    ours = host.controller if isinstance(host.controller, Unknown) else attachment.controlled_by(host.controller)
    return either(attachment.subtypes.has("equipment"), both(attachment.subtypes.has("aura"), ours))
