"""Objects change zones: destruction, graveyards, commanders, and the cards that never leave the command zone."""

import re
from collections.abc import Sequence

from corpus.errors import BadInputError
from kb.game.layers import board_of, grounds_of
from kb.game.requests.game import Zone
from kb.game.state import GameObject
from kb.oracle.abilities import Topic
from kb.oracle.effects.permanents import SkipsTheGraveyard
from kb.play.card_text import (
    Asking,
    affecting,
    cant_read,
    certain,
    leaving_frees_nothing,
    must_be_read,
    text_of_effect,
)
from kb.play.control import control_follows_its_source
from kb.play.course import Course, printed_types
from kb.play.life import order_is_needed
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# The first edition that we know in which a commander reaches the graveyard or exile before it may return.
COMMANDERS_DIE_SINCE = "2021-07-23"

Moves = dict[str, Zone]

_INTO = {
    "hand": Words("to its owner's hand", "в руку владельца"),
    "library": Words("into its owner's library", "в библиотеку владельца"),
    "graveyard": Words("to its owner's graveyard", "на кладбище владельца"),
    "exile": Words("into exile", "в изгнание"),
    "command": Words("to the command zone", "в зону командования"),
    "ante": Words("into the ante", "в зону ставки"),
}
_STAYS = {"plane": "901.4", "phenomenon": "901.4", "scheme": "904.4", "vanguard": "902.3"}


def change_zones(course: Course, moves: Moves) -> Findings:
    """All at once, to anywhere but the battlefield and the stack."""
    if not moves:
        return
    before = course.game
    yield from must_be_read(course, Topic.ZONE_CHANGE, about=moves)
    yield from leaving_frees_nothing(course, [before.objects[name] for name in moves])
    yield from effect_replaces_the_graveyard(course, moves)
    if "commander" in before.casual and before.edition >= COMMANDERS_DIE_SINCE:
        yield from commander_may_skip_hand_and_library(course, moves)
    elif "commander" in before.casual:
        yield from commander_could_skip_graveyard_and_exile(course, moves)
    for zone in dict.fromkeys(moves.values()):
        course.move([name for name in moves if moves[name] == zone], zone)
    yield from control_follows_its_source(course, before)


@predicate("614.1a", "122.1h", "616.1")
def effect_replaces_the_graveyard(course: Course, moves: Moves) -> Findings:
    for name in [name for name in moves if moves[name] == "graveyard"]:
        found = course.game.objects[name]
        ways = {force.label: force.effect.to for force in (yield from affecting(course, name, SkipsTheGraveyard))}
        if name in course.doomed_to_exile:
            ways[course.doomed_to_exile[name]] = "exile"
        rule = "614.1a" if ways else "122.1h"
        if found.zone == "battlefield" and found.counters.get("finality"):
            ways["finality"] = "exile"
        if len(set(ways.values())) > 1:
            yield undecided(order_is_needed(found.controller, list(ways)), rule="616.1")
        elif ways:
            label, moves[name] = next(iter(ways.items()))
            where = Words("exile", "в изгнание") if moves[name] == "exile" else Words("the library", "в библиотеку")
            yield holds(
                Words(
                    f"Because of {label}, {found.label} goes to {where.en} instead.",
                    f"Из-за эффекта «{label}» вместо этого «{found.label}» отправляется {where.ru}.",
                ),
                rule=rule,
            )


def owner_takes_it_back(course: Course, commander: GameObject, rule: str) -> Asking[bool]:
    choice = course.choices.command_zone.get(commander.id)
    if choice is None:
        yield undecided(
            Words(
                f"Whether {commander.owner} puts {commander.label} into the command zone: `choices.command_zone`.",
                f"Возвращает ли игрок {commander.owner} «{commander.label}» в зону командования: "
                "`choices.command_zone`.",
            ),
            rule=rule,
        )
        return False
    verb = Words("puts", "возвращает") if choice else Words("doesn't put", "не возвращает")
    yield holds(
        Words(
            f"By choice, {commander.owner} {verb.en} {commander.label} into the command zone.",
            f"Игрок {commander.owner} по своему выбору {verb.ru} «{commander.label}» в зону командования.",
        ),
        rule=rule,
    )
    return choice


@predicate("903.9b", "903.9c", since=COMMANDERS_DIE_SINCE)
def commander_may_skip_hand_and_library(course: Course, moves: Moves) -> Findings:
    for name, zone in moves.items():
        found = course.game.objects[name]
        if (
            found.commander
            and zone in ("hand", "library")
            and (yield from owner_takes_it_back(course, found, "903.9b"))
        ):
            moves[name] = "command"
            if name in course.merged:
                yield holds(
                    Words(
                        "Only the commander's own card does: the others that it was merged with go on their way.",
                        "Туда уходит только сама карта командира, а объединённые с ней карты — куда и направлялись.",
                    ),
                    rule="903.9c",
                )


@predicate("2014-02-01/903.11", "2014-02-01/903.12", before=COMMANDERS_DIE_SINCE)
def commander_could_skip_graveyard_and_exile(course: Course, moves: Moves) -> Findings:
    for name, zone in moves.items():
        found = course.game.objects[name]
        if found.commander and zone in ("graveyard", "exile"):
            rule = "2014-02-01/903.11" if zone == "graveyard" else "2014-02-01/903.12"
            if (yield from owner_takes_it_back(course, found, rule)):
                moves[name] = "command"
        elif found.commander and zone in ("hand", "library"):
            yield holds(
                Words(
                    f"Only on its way to a graveyard or exile may {found.label} go to the command zone instead.",
                    f"«{found.label}» можно вернуть в зону командования только вместо кладбища или изгнания.",
                )
            )


@predicate("901.4", "904.4", "902.3")
def card_never_leaves_the_command_zone(found: GameObject) -> Findings:
    for kind in printed_types(found).types & _STAYS.keys() if found.zone == "command" else ():
        yield holds(
            Words(
                f"{found.label} stays in the command zone all game.",
                f"«{found.label}» всю партию остаётся в зоне командования.",
            ),
            rule=_STAYS[kind],
        )


@predicate("702.12b", "122.1c", "702.89a", "616.1")
def something_saves_it(course: Course, name: str, moves: Moves, by_effect: bool) -> Findings:
    """Takes a permanent that would be destroyed out of `moves`, if anything does."""
    game, board = course.game, board_of(course.game)
    found = game.objects[name]
    if (yield from certain(board.has(name, "indestructible"))):
        del moves[name]
        yield holds(
            Words(
                f"{found.label} is indestructible, and stays.", f"У «{found.label}» есть Неразрушимость: он остаётся."
            ),
            given=grounds_of(game, name, "indestructible"),
        )
        return
    for effect in game.effects:
        if re.search(r"\bregenerate\b", text := text_of_effect(game, effect), re.I):
            yield cant_read(effect.card or "an effect", text)
    armors = []
    for aura in board.attached_to(name):
        if (yield from certain(board.has(aura, "umbra armor"))):
            armors.append(aura)
    is_shielded = by_effect and bool(found.counters.get("shield"))
    if len(armors) + is_shielded > 1 or any(board.has(aura, "indestructible") is not False for aura in armors):
        yield undecided(
            Words(f"Which effect saves {found.label}, and how.", f"Какой эффект и как спасает «{found.label}»."),
            rule="616.1",
        )
    elif is_shielded:
        del moves[name]
        course.change_object(name, counters={**found.counters, "shield": found.counters["shield"] - 1})
        yield holds(
            Words(
                f"{found.label} loses a shield counter instead.",
                f"Вместо этого с «{found.label}» снимается жетон щита.",
            ),
            rule="122.1c",
        )
    elif armors:
        del moves[name]
        moves[armors[0]] = "graveyard"
        course.change_object(name, damage=0)
        aura = game.label(armors[0])
        yield holds(
            Words(
                f"Umbra armor: {aura} is destroyed instead, and the damage on {found.label} is removed.",
                f"Вместо этого уничтожается аура «{aura}», а с «{found.label}» снимаются все повреждения.",
            ),
            rule="702.89a",
        )


@predicate("701.8a")
def effect_destroys(course: Course, names: Sequence[str]) -> Findings:
    moves: Moves = {}
    yield from must_be_read(course, Topic.STATE_BASED)
    for name in names:
        moves[name] = "graveyard"
        label = course.game.label(name)
        yield holds(Words(f"The effect is to destroy {label}.", f"Эффект уничтожает «{label}»."))
        yield from something_saves_it(course, name, moves, by_effect=True)
    yield from change_zones(course, moves)


@predicate("400.7")
def effect_moves_it(course: Course, found: GameObject, zone: Zone, merged_with: Sequence[str]) -> Findings:
    if found.kind == "ability" or zone == found.zone:
        raise BadInputError(f"{found.id} can't be put into the {zone} zone from where it is", field="event.to")
    course.merged = {found.id, *merged_with} if merged_with else set()
    yield holds(_is_sent(found.label, zone))
    yield from change_zones(course, dict.fromkeys((found.id, *merged_with), zone))


@predicate("400.7")
def effect_sends_them(course: Course, names: Sequence[str], zone: Zone) -> Findings:
    yield from (holds(_is_sent(course.game.label(name), zone)) for name in names)
    yield from change_zones(course, dict.fromkeys(names, zone))


def _is_sent(label: str, zone: Zone) -> Words:
    where = _INTO[zone]
    return Words(
        f"{label} is to go {where.en}, as a new object.",
        f"«{label}» отправляется {where.ru} и становится новым объектом.",
    )
