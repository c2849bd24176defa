"""State-based actions on creatures, planeswalkers, battles, Sagas, counters, tokens and copies."""

from functools import partial

from kb.game.happenings import Event
from kb.game.layers import Characteristics, Unknown, grounds_of
from kb.oracle.abilities import Triggered
from kb.oracle.effects.permanents import CounterLimit
from kb.oracle.events import Kind
from kb.play.performing.damage import TOUCHED
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from ontology.messages import Argument, say


@state_based("704.5d", "704.5e", "111.7", "707.10a")
def tokens_and_copies_cease(play: Play, check: Check) -> None:
    for found in check.board.objects.values():
        stated = found.object
        if (stated.token and stated.zone != "battlefield") or (
            stated.kind == "copy" and stated.zone not in ("stack", "battlefield")
        ):
            play.tell(
                say("play-ceases-to-exist", card=found.label),
                stated.id,
                rule="704.5d" if stated.token else "704.5e",
                weight=Weight.BASIC,
            )
            check.moves(found, "gone", "untold")


@state_based("704.5g", "704.5f", "704.5h", "702.2b", "120.6", "302.7")
def creature_dies(play: Play, check: Check) -> None:
    touched = play.game.notes.get(TOUCHED, ())
    damaged = {each.what for each in play.game.log if each.kind is Kind.DAMAGE} if check.is_the_last_word else ()
    for found in (each for each in check.permanents if each.is_a("creature") is not False):
        name, damage, toughness = found.object.id, found.object.damage, found.toughness
        if not isinstance(toughness, int):
            _must_be_unharmed(play, found, is_touched=name in touched or check.explains)
            continue
        survives = toughness > max(0, damage) and name not in touched
        if survives and not (damage and (check.explains or (check.is_the_last_word and name in damaged))):
            continue
        details: dict[str, Argument] = {"card": found.label, "toughness": toughness, "damage": damage}
        if survives:
            play.explain(say("event-survives", **details), name, given=grounds_of(play.game, name, "size"))
        if survives or not play.sure(found.is_a("creature")):
            continue
        if toughness <= 0 and check.is_the_last_word and not check.explains and _lives_on_unstated_counters(found):
            play.lacks(missing_fact(say("event-which-counters", card=found.label), field="counters"))
        rule = "704.5f" if toughness <= 0 else "704.5g" if damage >= toughness else "704.5h"
        told = say(
            {"704.5f": "play-has-no-toughness", "704.5g": "play-has-lethal-damage", "704.5h": "play-was-touched"}[rule],
            **details,
        )
        play.tell(told, name, rule=rule, weight=Weight.IN_DOUBT, given=grounds_of(play.game, name, "size"))
        if rule == "704.5h":
            play.explain(told, name, rule="702.2b")
        if toughness <= 0:
            check.moves(found)
        else:
            check.events.append(Event.of(kind=Kind.DESTROY, what=name, who=found.object.controller))


def _lives_on_unstated_counters(found: Characteristics) -> bool:
    stated = found.object
    is_stated = not (stated.states("counters") or stated.states("marks"))
    return (
        is_stated and stated.face is not None and stated.face.toughness == "0" and "+1/+1 counter" in stated.face.text
    )


def _must_be_unharmed(play: Play, found: Characteristics, *, is_touched: bool) -> None:
    """A stated creature whose toughness can't be worked out is alive, so long as nothing has happened to it."""
    is_new = found.object.states("marks") and (found.is_a("creature") is True or not found.object.token)
    is_shrunk = any(cause.rule >= "613.4b" for cause in found.causes) or found.object.counters.get("-1/-1")
    if isinstance(found.toughness, Unknown) and (found.object.damage or is_touched or is_shrunk or is_new):
        play.lacks(found.toughness)
    if isinstance(found.toughness, Unknown):
        play.assume(say("play-stays-alive", card=found.label))


@state_based("704.5i", "122.1e", "306.9")
def planeswalker_without_loyalty_dies(play: Play, check: Check) -> None:
    for found in (each for each in check.permanents if "planeswalker" in each.types.sure):
        # As the request states it, and not as what it has become a copy of.
        stated = play.game.objects[found.object.id]
        if not stated.counters.get("loyalty") and (
            "loyalty" in stated.counters
            or stated.states("marks")
            or not (stated.face and "Planeswalker" in stated.face.type_line)
            # One that began the story with this face was given that many counters.
            or (stated.face.loyalty or "").strip("0").isdecimal()
        ):
            play.tell(say("play-has-no-loyalty", card=found.label), stated.id, weight=Weight.IN_DOUBT)
            check.moves(found)


def has_ability_pending(play: Play, name: str) -> bool:
    return any(
        each.source == name and "activated" not in each.marks
        for each in (*play.game.waiting, *play.game.in_zone("stack"))
    )


@state_based("704.5v", "704.5w")
def battle_without_defense_ends(play: Play, check: Check) -> None:
    for found in (
        each for each in check.permanents if "battle" in each.types.sure and each.object.counters.get("defense") == 0
    ):
        is_siege = "siege" in found.subtypes.sure
        if not (is_siege and has_ability_pending(play, found.object.id)):
            play.tell(
                say("play-has-no-defense", card=found.label),
                found.object.id,
                rule="704.5v" if is_siege else "704.5w",
                weight=Weight.IN_DOUBT,
            )
            check.moves(found)
        elif check.is_the_last_word:
            play.explain(say("event-waits-for-its-ability", card=found.label), found.object.id)


@state_based("704.5x", "704.5y")
def battle_needs_a_protector(play: Play, check: Check) -> None:
    game, table = play.game, play.game.table
    for found in (each for each in check.permanents if each.object.protector and "battle" in each.types.sure):
        stated = found.object
        fitting = table.opponents(stated.controller) if "siege" in found.subtypes.sure else (stated.controller,)
        has_left = table.has_left(stated.protector or "")
        if stated.protector in fitting or (
            has_left and any(each.attacking == stated.id for each in game.objects.values())
        ):
            continue
        if not (fitting := tuple(name for name in fitting if table.reaches(stated.controller, name))):
            check.moves(found)
            continue
        heir = play.choose(stated.controller, "protector", fitting, about=stated.id)
        play.tell(
            say("play-new-protector", card=found.label, player=heir),
            stated.id,
            rule="704.5x" if has_left else "704.5y",
            weight=Weight.IN_DOUBT,
        )
        check.changes.append(partial(_protects, play, heir, stated.id))


def _protects(play: Play, player: str, battle: str) -> None:
    if battle in play.game.objects:
        play.update(battle, protector=player)


@state_based("704.5q", "704.5r", "122.3")
def counters_are_trimmed(play: Play, check: Check) -> None:
    for found in (each for each in check.permanents if each.object.counters):
        name, counters = found.object.id, found.object.counters
        extra = dict.fromkeys(("+1/+1", "-1/-1"), min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)))
        if extra["+1/+1"]:
            play.tell(
                say("play-counters-cancel", card=found.label, amount=extra["+1/+1"]), name, weight=Weight.IN_DOUBT
            )
        for force, truth in check.board.affecting(CounterLimit, name):
            if counters.get(force.effect.kind, 0) > force.effect.most and play.sure(truth):
                extra[force.effect.kind] = counters[force.effect.kind] - force.effect.most
                play.tell(
                    say("play-too-many-counters", card=found.label, most=force.effect.most),
                    name,
                    rule="704.5r",
                    weight=Weight.IN_DOUBT,
                )
        check.events += [
            Event.of(kind=Kind.REMOVE_COUNTERS, what=name, detail=kind, amount=count)
            for kind, count in extra.items()
            if count
        ]


def final_chapter(found: Characteristics) -> int:
    """714.2d."""
    return max(
        (
            each
            for held in found.abilities
            if isinstance(held.ability, Triggered)
            for each in held.ability.trigger.chapters
        ),
        default=0,
    )


@state_based("704.5s", "714.4")
def finished_saga_is_sacrificed(play: Play, check: Check) -> None:
    for found in (each for each in check.permanents if "saga" in each.subtypes.sure):
        name = found.object.id
        if not 0 < final_chapter(found) <= found.object.counters.get("lore", 0):
            continue
        if has_ability_pending(play, name):
            if check.is_the_last_word:
                play.explain(say("event-waits-for-its-ability", card=found.label), name)
        else:
            play.tell(say("play-saga-is-finished", card=found.label), name, weight=Weight.IN_DOUBT)
            check.moves(found, "graveyard", "sacrificed")
