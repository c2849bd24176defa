"""The ways to announce a spell or an ability so that it has the targets that the question names."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import Any

from kb.oracle.programs import Program, Slot
from kb.oracle.terms import Filter, Ref, Who, about_players
from kb.oracle.type_lines import read_type_line
from kb.oracle.walking import walk
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.scene import Person, Thing
from kb.questions.staging.props import Prop, props_for, zones_of
from kb.questions.staging.stage import Request, Stage
from ontology.messages import say
from ontology.values import Struct, field

_MOST_WAYS = 8
STAND_INS = say("ask-stand-ins")
_WHICH_TARGETS = say("ask-which-targets")


class Announced(Struct):
    """Fields of the action, and the props that they need."""

    fields: Request = field(default_factory=dict)
    props: dict[str, Request] = field(default_factory=dict)


def every_slot(program: Program) -> list[Slot]:
    return [slot for part in program.every_part for slot in (*part.slots, *(part.upgraded or ()))]


def zones_for(stage: Stage, target: Thing, program: Program) -> str:
    """Where a target is, if the scene doesn't say: where the text looks for one."""
    scene = stage.scene
    others = [
        each for each in scene.things if each is not target and (each.cast in ("now", "past") or each.zone == "stack")
    ]
    if "response" in scene.moment.when and target.cast in ("now", "past") and not others and not scene.activations:
        if "when" in target.text and not any("stack" in zones_of(slot.filter) for slot in every_slot(program)):
            # The response may be to its trigger.
            raise UnclearError(target.span)
        return "stack"
    if target.is_spell and target.cast == "resolved":
        return "graveyard"
    zones = {zone for slot in every_slot(program) for zone in zones_of(slot.filter)}
    if "graveyard" in zones and any(Ref.HOST in walk(slot.filter) for slot in every_slot(program)):
        # Such an Aura fits a permanent only once it is attached to it.
        zones.discard("battlefield")
    if target.is_spell or (target.cast == "now" and "stack" in zones):
        return (
            "graveyard"
            if "graveyard" in zones and "stack" not in zones and not target.cast and "spell" not in target.words
            else "stack"
        )
    if (
        "battlefield" in zones
        or not zones
        or target.cast == "resolved"
        or ("land" in target.kinds and "graveyard" not in zones)
    ):
        if "stack" in zones and target.cast == "past":
            raise UnclearError(target.span)
        return "battlefield"
    if len(zones) > 1 or (target.cast and "stack" not in zones):
        raise UnclearError(target.span)
    return zones.pop()


def _is_barred(stage: Stage, prop: Prop, controller: str) -> bool:
    if prop.fields is None:
        return False
    line = read_type_line(prop.fields["type_line"])
    kinds, zone = line.types | line.subtypes, prop.fields.get("zone", "battlefield")
    holders = (each for each in (stage.scene.me, *stage.scene.persons) if each.facts.get("cards_in_hand") == 0)
    if zone == "hand" and controller in map(stage.name, holders):
        return True
    lacking = [(each.words, each.zone, each.controller) for each in stage.scene.absences]
    lacking += [
        (each.kinds & kinds, each.zone or "battlefield", None if each.zone == "stack" else each.controller)
        for each in stage.scene.things
        if each.is_only
        and (each.kinds & kinds or each.zone in ("stack", "graveyard", "hand"))
        and each not in stage.act.targets
    ]
    return any(
        words <= kinds and where == zone and (whose is None or stage.name(whose) == controller)
        for words, where, whose in lacking
    )


def _noun_for(fields: dict[str, Any]) -> str:
    """One that a ruling can word in either language."""
    if zone := fields.get("zone"):
        return "spell" if zone == "stack" else "card"
    return next((each for each in ("creature", "land", "artifact") if each in fields["type_line"].lower()), "permanent")


def stand_in(stage: Stage, wanted: Filter, announced: Announced, whose: str | None = None) -> str | None:
    """Adds a prop that fits and that the scene allows, and gives its name."""
    if not props_for(wanted):
        raise UnclearError(need=_WHICH_TARGETS)
    for prop in props_for(wanted):
        controller = whose or (stage.actor if prop.is_own else stage.opponents[0])
        if prop.fields is None:
            return controller
        if not _is_barred(stage, prop, controller):
            name = stage.new_id(_noun_for(prop.fields), *announced.props)
            announced.props[name] = {**prop.fields, "controller": controller}
            return name
    return None


def is_about_supply(stage: Stage, announced: Announced, *, is_cost: bool = False) -> bool:
    """Whether the scene speaks of such objects as the props, so that it may be listing all there are."""
    kinds = {kind for prop in announced.props.values() for kind in read_type_line(prop["type_line"]).types}
    others = [each for each in stage.scene.things if each not in (*stage.act.sources, *stage.act.targets)]
    zones = {prop.get("zone", "battlefield") for prop in announced.props.values()}
    # A card that is mentioned for what it forbids is no list of what there is to pay with.
    listed = [each for each in others if each.kinds & kinds and not (is_cost and "can't" in each.text)]
    if all(prop["controller"] == stage.actor for prop in announced.props.values()):
        staged = {each: stage.objects.get(stage.ids.get(each, ""), {}) for each in listed}
        listed = [each for each in listed if each.is_only or staged[each].get("controller", stage.actor) == stage.actor]
    return bool(kinds) and (
        bool(stage.scene.absences)
        or any((each.zone or "battlefield") in zones or not each.zone for each in listed)
        or any(each.cast or each.zone in {"stack", *zones} - {"battlefield"} for each in others)
    )


def _mode_sets(stage: Stage, program: Program) -> list[tuple[int, ...]]:
    choice = program.choice
    if "modes" in stage.act.fields:
        return [tuple(stage.act.fields["modes"])]
    if choice is None:
        return [()]
    modes = range(1, len(choice.modes) + 1)
    counts = [count for count in choice.counts if count][: max(1, len(stage.act.targets))]
    return [each for count in counts for each in combinations(modes, count)]


def _least(slot: Slot) -> int:
    return slot.least if isinstance(slot.least, int) else 0


def check_guesses(stage: Stage, program: Program) -> None:
    """A pronoun stands for a player or for an object by what can be targeted."""
    act, slots = stage.act, every_slot(program)
    if any(part.unread for part in program.every_part):
        return
    is_guess = any(isinstance(each, Thing) and each.is_guessed for each in act.targets)
    if (
        is_guess
        and not any(
            slot.is_any_target
            or any(
                not set(slot.text.split()).isdisjoint(each.kinds | {"permanent"})
                for each in act.targets
                if isinstance(each, Thing)
            )
            for slot in slots
        )
        and any(about_players(slot.filter) for slot in slots)
    ):
        raise MisfitError(act.span)
    is_player_guessed = any(isinstance(each, Person) and each.is_guessed for each in act.targets)
    if is_player_guessed and not any(about_players(slot.filter) or slot.is_any_target for slot in slots):
        raise MisfitError(act.span)


def announcements(stage: Stage, program: Program) -> list[Announced]:
    act, slots = stage.act, every_slot(program)
    named = [stage.name(each) for each in act.targets]
    if any(part.unread for part in program.every_part):
        return [Announced({"targets": named} if act.is_aimed else {})]
    is_loose = (
        not act.says_target
        and any(isinstance(each, Thing) for each in act.targets)
        and all(about_players(slot.filter) and not zones_of(slot.filter) for slot in slots)
    )
    if act.is_aimed and not act.says_target and (is_loose or not slots) and named:
        # "Cast an edict on the Bears" names no target.
        raise UnclearError(need=_WHICH_TARGETS)
    ways = [way for modes in _mode_sets(stage, program) for way in _fillings(stage, program, modes, named)]
    if len(ways) > 2 * _MOST_WAYS:
        raise UnclearError(need=_WHICH_TARGETS)
    if not act.is_aimed and ways and is_about_supply(stage, ways[0]) and not stage.choices.either():
        return [Announced()]
    return ways or [Announced({"targets": named} if act.is_aimed else {})]


def _fillings(stage: Stage, program: Program, modes: tuple[int, ...], named: list[str]) -> Iterator[Announced]:
    act = stage.act
    variants = dict.fromkeys([program.slots(modes), program.slots(modes, upgraded=True)])
    for slots in variants:
        for places in islice(product(range(len(slots)), repeat=len(named)), 4 * _MOST_WAYS):
            if any(isinstance(slot.most, int) and places.count(place) > slot.most for place, slot in enumerate(slots)):
                continue
            announced = Announced({"modes": list(modes)} if modes else {})
            targets: list[str | None] = []
            for place, slot in enumerate(slots):
                own = [name for name, at in zip(named, places, strict=True) if at == place]
                targets += own + _missing(stage, slot, own, announced)
            if None in targets and act.is_aimed:
                raise UnclearError(need=_WHICH_TARGETS)
            if act.is_aimed:
                announced.fields["targets"] = targets
            yield announced


def _missing(stage: Stage, slot: Slot, own: list[str], announced: Announced) -> list[str | None]:
    if stage.act.has_no_more_targets:
        return []
    if slot.for_each is not None:
        covered = {stage.objects[name]["controller"] for name in own if name in stage.objects}
        players = stage.opponents if slot.for_each is Who.OPPONENT else [stage.actor, *stage.opponents]
        return [
            stand_in(stage, slot.filter, announced, each) for each in players if each not in covered and _least(slot)
        ]
    if 0 < len(own) < _least(slot):
        # The rest may be among what was told of, or may not be there at all.
        raise UnclearError(need=_WHICH_TARGETS)
    return [stand_in(stage, slot.filter, announced) for _ in range(_least(slot) - len(own))]
