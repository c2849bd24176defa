"""State-based actions on Auras, Equipment, Fortifications, and whatever else is attached."""

from kb.game.happenings import Event
from kb.game.layers import Characteristics
from kb.oracle.events import Kind
from kb.play.attachments import obstacle
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from ontology.messages import say


def _comes_loose(check: Check, found: Characteristics) -> None:
    stated = found.object
    check.events.append(Event.of(kind=Kind.UNATTACH, what=stated.id, who=stated.controller, by=stated.attached_to))


def _cant_stay(play: Play, check: Check, found: Characteristics) -> bool:
    name, host = found.object.id, found.object.attached_to or ""
    if rule := obstacle(play, check.board, name, host):
        play.explain(say("play-cant-be-attached", card=found.label, host=play.label(host)), name, host, rule=rule)
    elif check.explains:
        rule_kept = "704.5m" if "aura" in found.subtypes.sure else "704.5n"
        play.explain(say("event-stays-attached", card=found.label, host=play.label(host)), name, host, rule=rule_kept)
        if check.board.limits_range:
            told = say("event-host-is-in-range", card=found.label, host=play.label(host))
            play.explain(told, name, host, rule="801.8" if rule_kept == "704.5m" else "801.9")
    return rule is not None


@state_based("704.5m", "702.103f", "303.4c", "801.8", "702.16c", "303.4d")
def aura_needs_a_legal_host(play: Play, check: Check) -> None:
    for found in (each for each in check.permanents if "aura" in each.subtypes.sure):
        stated = found.object
        if stated.attached_to and "creature" in found.types.sure:
            continue
        is_a_copy = stated.match is not play.game.objects[stated.id].match
        if not (
            stated.attached_to or check.explains or stated.states("marks") or "attached_to" in vars(stated) or is_a_copy
        ):
            if check.is_the_last_word:
                play.lacks(missing_fact(say("event-which-host", card=found.label), field="attached_to"))
            play.assume(say("play-aura-is-on-something", card=found.label))
        elif not stated.attached_to or _cant_stay(play, check, found):
            is_bestowed = found.has("bestow") is True
            told = say("play-bestow-ends" if is_bestowed else "play-aura-falls-off", card=found.label)
            play.tell(told, stated.id, rule="702.103f" if is_bestowed else "704.5m", weight=Weight.IN_DOUBT)
            (_comes_loose if is_bestowed else Check.moves)(check, found)


@state_based("704.5n", "704.5p", "301.5", "301.6", "801.9", "702.16d", "301.5c")
def attachment_comes_loose(play: Play, check: Check) -> None:
    for found in (each for each in check.permanents if each.object.attached_to):
        fights = not found.types.sure.isdisjoint(("creature", "battle"))
        if not fights and play.sure(found.subtypes.has("aura")):
            continue
        is_gear = not fights and not found.subtypes.sure.isdisjoint(("equipment", "fortification"))
        if not is_gear or _cant_stay(play, check, found):
            play.tell(
                say("play-comes-loose", card=found.label),
                found.object.id,
                rule="704.5n" if is_gear else "704.5p",
                weight=Weight.IN_DOUBT,
            )
            _comes_loose(check, found)


@state_based("704.5z", "303.7a")
def newest_role_stays(play: Play, check: Check) -> None:
    newer: set[tuple[str, str | None]] = set()
    for role in (
        each for each in reversed(check.permanents) if "role" in each.subtypes.sure and each.object.attached_to
    ):
        if (place := (role.object.controller, role.object.attached_to)) in newer:
            play.tell(
                say("play-older-role", card=role.label), role.object.id, role.object.attached_to, weight=Weight.IN_DOUBT
            )
            check.moves(role)
        newer.add(place)
