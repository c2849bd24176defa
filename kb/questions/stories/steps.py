"""A scene's deeds as the steps of a story: when each is taken, at what, and with which ability."""

from kb.oracle.steps import DealDamage, LoseLife
from kb.oracle.terms import Who
from kb.questions.choices import UnclearError
from kb.questions.staging.props import props_for
from kb.questions.stories import cards, demands
from kb.questions.stories.costs import supply_what_is_given_up
from kb.questions.stories.modes import ways_to_choose
from kb.questions.stories.objects import Json, label_of
from kb.questions.stories.scene import TURN_FACE_UP, YOU, Asked, Deed, Party, Scene, Thing, other
from kb.questions.stories.selecting import SPECIAL_ACTIONS, abilities_meant, is_slow, program_of
from kb.questions.stories.ways import choices_of_the_way
from ontology.messages import person, say
from ontology.values import Struct, field

_LONGEST_ABILITY = 200
_SOME_X = (1, 12)
_LEAVE_ONLY_TRIGGERS = ("die", "sacrifice", "enters")


class Move(Struct):
    """A deed's steps, of which the last may be any of `ways`, and the choices that go with it."""

    deed: Deed
    ways: list[Json]
    before: list[Json] = field(default_factory=list)
    choices: list[Json] = field(default_factory=list)


def suppose_the_trigger(scene: Scene) -> None:
    """A story that opens "in response to the trigger" starts with the one card that has a trigger on entering."""
    waiting = [(each, one) for each in scene.things for one in cards.triggers_of(each)]
    first = next((each for each in scene.deeds[:1] if each.timing == "trigger" and not (each.step or scene.step)), None)
    if (
        first
        and len(waiting) == 1
        and len(when := waiting[0][1].trigger.when) == 1
        and when[0].detail in ("upkeep", "end")
    ):
        # Or in the step that the one ability waits for.
        first.step, first.turn_of = (
            when[0].detail,
            first.turn_of or (waiting[0][0].controller if when[0].who is Who.YOU else None),
        )
    coming = [each for each in scene.things if cards.own_entering_triggers(each) and not each.facts.get("is_present")]
    if not coming and len(having := [each for each in scene.things if cards.triggers_of(each)]) == 1:
        coming = [each for each in having if cards.own_entering_triggers(each) and not each.counters and not each.zone]
    if (
        scene.deeds
        and scene.deeds[0].timing == "trigger"
        and len(coming) == 1
        and not scene.deeds_of(coming[0], "cast")
    ):
        (thing,) = coming
        if len(cards.triggers_of(thing)) == len(cards.own_entering_triggers(thing)):
            thing.zone, thing.facts["is_present"] = "hand", False
            scene.deeds.insert(0, Deed("cast", thing.controller or YOU, thing.span, thing))


def place_what_is_activated(scene: Scene) -> None:
    """A card that is cycled or channelled is in the hand, and what pays for a deed is where it must be."""
    supply_what_is_given_up(scene)
    for deed in scene.deeds:
        thing = deed.thing
        if deed.kind == "activate" and thing and not thing.zone and not thing.facts.get("is_present"):
            zones = {zone for each in abilities_meant(deed) for zone in each.zones}
            zones = {"hand"} if deed.selectors & (SPECIAL_ACTIONS - {"face up"}) else zones
            if zones and "battlefield" not in zones:
                thing.zone = min(zones)
            elif len(zones) > 1:
                raise UnclearError(need=say("ask-which-ability"))


def _has_aimed_its_trigger(scene: Scene, deed: Deed) -> bool:
    thing = deed.thing
    if thing is None or not any(cards.slots_of(each.does.value) for each in cards.own_entering_triggers(thing)):
        return False
    return (bool(deed.targets) and "aura" not in thing.kinds) or any(each is thing for each, _ in scene.aimed)


def _may_be_a_rescue(scene: Scene, deed: Deed, last: Deed) -> bool:
    """ "He cast Shock on it, and then I pumped it"."""
    threatened = {each for each in last.targets if isinstance(each, Thing) and each.controller == deed.player}
    is_a_shield = deed.kind == "cast" and deed.thing is not None and cards.leaves_an_effect(deed.thing)
    is_a_shield = is_a_shield and not (deed.targets or cards.is_hostile(program_of(deed)))
    is_a_shield |= deed.player in last.targets and scene.asked is not None and scene.asked.what == "status"
    is_at_it = deed.kind != "effect" and (is_a_shield or not threatened.isdisjoint(deed.targets)) and not deed.is_asked
    if not (deed.is_loosely_later and is_at_it and last.thing and last.thing.is_spell) or deed.step or last.outcome:
        return False
    return cards.is_hostile(program_of(last)) and not cards.aims_only_at(program_of(deed), "graveyard")


def _skips_the_stack(deed: Deed) -> bool:
    if deed.kind != "activate" or deed.timing == "response":
        return False
    abilities = abilities_meant(deed)
    return bool(deed.selectors & {"mana", *SPECIAL_ACTIONS}) or (
        bool(abilities) and all(each.adds_mana for each in abilities)
    )


def _timing(scene: Scene, deed: Deed, last: Deed | None) -> str:
    """`response`, `trigger` (the last spell resolves first, and its trigger doesn't), `beneath` or nothing."""
    if deed.kind in ("attack", "block", "leave") or deed.turn > (last.turn if last else 1):
        return ""
    if any(isinstance(each, Thing) and each.zone == "stack" for each in deed.targets):
        return "response"
    if last is None and deed.timing == "response" and any(each.zone == "stack" for each in scene.things):
        return "response"
    if deed.timing == "beneath":
        return deed.timing
    if deed.is_asked and deed.timing == "response" and last and not deed.is_at_an_ability and _skips_the_stack(last):
        # There may be nothing to respond to, which may be just what is asked.
        raise UnclearError(deed.span, need=say("ask-open", points=say("ask-open-timing")))
    if deed.timing == "next":
        # The response before it resolves, and what they both answer doesn't.
        if last and last.kind == "cast" and not any(cards.triggers_on(each, "cast") for each in scene.things):
            return "trigger"
        if last and not {*last.targets, last.thing}.isdisjoint((*deed.targets, *deed.paid_with)):
            raise UnclearError(need=say("ask-open", points=say("ask-open-timing")))
        return "response"
    if last is None:
        if deed.timing in ("response", "trigger") and not (scene.step or scene.until or deed.step):
            raise UnclearError(deed.span)
        return "response" if deed.timing in ("response", "trigger") else ""
    is_in_combat = last.kind == "attack" and last.player == deed.player and not (last.is_past or scene.has_connected)
    if is_in_combat and deed.is_asked and is_slow(deed) and not (deed.step or deed.timing):
        # "I attack. Can I cast a sorcery?" may mean at once, or after combat.
        raise UnclearError(need=say("ask-open", points=say("ask-open-timing")))
    if last.kind == "effect" and deed.timing == "response" and last.told not in _LEAVE_ONLY_TRIGGERS:
        # A nameless effect happens at once, so the response would come too late.
        raise UnclearError(need=say("ask-which-card-does-it"))
    newcomer = last.thing if last.kind == "cast" and last.thing and not last.thing.is_spell else None
    is_at_the_spell = deed.text.endswith("spell.") or (
        deed.kind != "effect" and cards.aims_at_the_stack(program_of(deed))
    )
    needs_it = newcomer is not None and newcomer in (deed.thing, *deed.targets, *deed.paid_with) and not is_at_the_spell
    sets_off = newcomer is not None and any(cards.triggers_on(each, "enters") for each in scene.things)
    if (
        deed.timing == "trigger"
        and newcomer
        and not needs_it
        and any(cards.triggers_on(each, "cast") for each in scene.things)
    ):
        return ("trigger", "response")[scene.fork(say("ask-open-timing"), 1 + sets_off) if sets_off else 1]
    if last.kind == "play_land" and deed.timing == "response" and not any(map(cards.triggers_of, scene.things)):
        raise UnclearError(deed.span)
    if deed.is_asked and needs_it and deed.timing in ("response", "") and deed.player != last.player:
        # It may be asking to aim at a permanent that is still a spell.
        ways = [
            "response",
            *(["trigger"] if sets_off and deed.timing else []),
            *([] if deed.timing or last.is_past else [""]),
        ]
        return ways[scene.fork(say("ask-open-timing"), len(ways))] if deed.timing or not last.is_past else ""
    if deed.timing in ("response", "trigger"):
        # Once its trigger is aimed, the spell has resolved.
        is_aimed = newcomer is not None and _has_aimed_its_trigger(scene, last) and not is_at_the_spell
        return "trigger" if needs_it or is_aimed or (deed.timing == "trigger" and newcomer) else "response"
    goes_on = last.timing == "response" and deed.player == last.player and last.kind in ("cast", "activate")
    if goes_on and deed.kind in ("cast", "activate") and not (is_slow(deed) or deed.step or needs_it):
        # "In response I tap it and cast Opt."
        is_open = deed.timing == "" and not deed.is_asked
        return "response" if deed.span == last.span or (is_open and scene.fork(say("ask-open-timing")) == 0) else ""
    may_respond = last.kind in ("cast", "activate") and deed.player != last.player and not is_slow(deed)
    may_respond = (
        may_respond and (deed.kind != "effect" or deed.told == "sacrifice") and not (needs_it and not sets_off)
    )
    is_open = deed.timing == "" or (deed.timing == "later" and _may_be_a_rescue(scene, deed, last))
    if is_open and may_respond and scene.fork(say("ask-open-timing")) == 0:
        return "trigger" if needs_it else "response"
    return ""


def moves_of(scene: Scene, ids: dict[Thing, str]) -> list[Move]:
    def name(party: Party) -> str:
        return party if isinstance(party, str) else ids[party]

    moves: list[Move] = []
    for last, deed in zip([None, *scene.deeds], scene.deeds, strict=False):
        step: Json = {"type": deed.kind, "player": deed.player}
        move = Move(deed, [step])
        timing = _timing(scene, deed, last)
        if timing == "trigger" and last and last.thing:
            move.before.append({"type": "resolve", "object": ids[last.thing], "in_response": True})
        if timing == "beneath" and last:
            others = [each for each in scene.seats if each != deed.player]
            move.before.append({"type": "pass", "player": deed.player, "passed": others, "in_response": True})
        step |= {"in_response": True} if timing else {}
        step |= {"step": deed.step} if deed.step and deed.kind not in ("attack", "block") else {}
        if deed.turn > (last.turn if last else 1):
            step |= {"turn": deed.turn} | ({} if deed.kind in ("attack", "block") else {"step": deed.step or "main"})
        elif deed.is_asked and (
            timing
            or deed.step
            or deed.turn_of
            or deed.is_this_turn
            or scene.active
            or scene.step
            or scene.last("attack")
        ):
            step["turn"] = deed.turn
            step |= (
                {"step": scene.step}
                if scene.step and "step" not in step and not moves and deed.kind not in ("attack", "block")
                else {}
            )
        if deed.kind == "attack":
            step["attackers"] = {ids[each]: name(defender) for each, defender in deed.pairs}
        elif deed.kind == "block":
            step["blockers"] = {
                ids[each]: [name(one) for blocker, one in deed.pairs if blocker is each] for each, _ in deed.pairs
            }
        elif deed.kind == "leave":
            step["players"] = [step.pop("player")]
        elif deed.kind == "effect":
            step |= {"text": deed.text} | ({"objects": list(map(name, deed.targets))} if deed.targets else {})
        else:
            _announce(scene, move, list(map(name, deed.targets)), ids)
        moves.append(move)
    return moves


def _asks_for_x(deed: Deed, source: Thing) -> bool:
    if deed.kind == "activate":
        return any(each.has_x for each in abilities_meant(deed))
    return cards.has_x(source, in_life=False)


def _announce(scene: Scene, move: Move, targets: list[str], ids: dict[Thing, str]) -> None:
    deed, (step,) = move.deed, move.ways
    source = deed.thing
    assert source is not None
    step["object"] = about = ids[source]
    step |= (
        {"face": source.named.name}
        if source.named and len(source.named.card.faces) > 1 and source.named.face >= 0 and deed.kind != "activate"
        else {}
    )
    is_of_no_account = bool(scene.asked and scene.asked.stopper) or (
        deed.kind == "activate" and scene.act not in (None, deed)
    )
    if deed.x is None and is_of_no_account and _asks_for_x(deed, source):
        deed.x = (1, 3)[scene.fork(say("ask-open-description"))]
    step |= {"x": deed.x} if deed.x is not None else {}
    if deed.x is None and deed.kind == "cast" and not deed.is_asked and demands.pays_x_life(source):
        if not (scene.asked and scene.asked.what == "triggers"):
            raise UnclearError(need=say("ask-which-x", card=label_of(source)))
        step["x"] = _SOME_X[scene.fork(say("ask-open-number"))]

    # The engine asks nothing where there is one option, and only a choice made `always` may go unasked.
    others = [each for each in scene.things if each is not source and not each.is_spell and each.zone != "graveyard"]

    def choose(kind: str, **how: object) -> None:
        fitting = [each for each in others if not each.host] or others
        is_forced = len(fitting) == 1 and how["option"] == [ids[fitting[0]]]
        is_checked = kind in ("sacrifice", "targets") and len(scene.deeds_of(source, "cast", "activate")) == 1
        is_told_again = kind == "targets" and any(each is source for each, _ in scene.aimed)
        how |= {"always": True} if (is_forced or is_checked) and not is_told_again else {}
        move.choices.append({"kind": kind, "source": about, **how})

    is_aimed_itself = source.is_spell or "aura" in source.kinds or deed.method in ("mutate", "bestow")
    if deed.kind != "activate" and not is_aimed_itself and targets:
        if not any(cards.slots_of(each.does.value) for each in cards.triggers_of(source)) or deed.is_asked:
            raise UnclearError(deed.span)
        choose("targets", option=targets)
        scene.checks += [
            Asked("events", deed.span, [each], detail="targeted")
            if isinstance(each, Thing)
            else Asked("events", deed.span, detail="targeted")
            for each in deed.targets
        ]
    elif targets:
        if (
            deed.kind == "cast"
            and source.is_spell
            and source.named
            and not cards.slots_of(cards.spell_program(source))
            and not deed.is_asked
        ):
            raise UnclearError(deed.span)
        if len(targets) < len(
            [slot for slot in cards.slots_of(program) if slot.least != 0]
            if (program := program_of(deed)) and not program.choice
            else ()
        ):
            raise UnclearError(deed.span, need=say("ask-what-it-targets", card=label_of(source)))
        step["targets"] = targets
    if deed.chosen:
        if not cards.may_enter_as_a_copy(source):
            raise UnclearError(deed.span)
        choose("original", option=[ids[each] for each in deed.chosen if isinstance(each, Thing)])
    if deed.paid_with:
        kind = deed.paid_by if deed.paid_by in ("sacrifice", "discard") else "objects"
        is_sure = deed.paid_by != "sacrifice" and "crew" not in deed.selectors
        choose(kind, option=[ids[each] for each in deed.paid_with], **{"always": True} if is_sure else {})
    if deed.helpers:
        choose("helpers", option=[ids[each] for each in deed.helpers], always=True)
    if deed.word:
        choose(demands.words_chosen(source)[0].replace(" ", "-"), option=deed.word)
    if deed.method:
        move.choices += [{"source": about, **each} for each in choices_of_the_way(scene, deed)]
    if deed.is_paid_in_life:
        move.choices.append({"kind": "phyrexian", "source": about, "every_way": True, "always": True})
    if deed.modes:
        move.ways = [step | {"modes": each} for each in ways_to_choose(deed)]
    for action in deed.selectors & SPECIAL_ACTIONS:
        step["ability"] = TURN_FACE_UP if action == "face up" else action.title()
    if deed.kind == "activate" and (abilities := abilities_meant(deed)):
        move.ways = [step | {"ability": each.text[:_LONGEST_ABILITY]} for each in abilities]


def ordinary_choices(scene: Scene, ids: dict[Thing, str]) -> list[Json]:
    """A trigger that drains a player is aimed at the opponent. How combat damage is assigned is never assumed."""
    choices: list[Json] = [{"kind": "combat-damage", "every_way": True, "always": True}] if scene.last("block") else []
    choices = [] if scene.is_trampling_over else choices
    choices += [
        {"kind": "pay", "player": player, "option": True}
        for player, times in scene.times_paid.items()
        for _ in range(times)
    ]
    if any(each.is_between_the_strikes for each in scene.deeds):
        choices.append({"kind": "damage-step", "option": False, "always": True})
    choices += [
        {"kind": "pay", "player": player, "option": pays, "always": True} for player, pays in scene.payments.items()
    ]
    choices += [
        {"kind": kind, "option": option, "always": True} | ({} if kind == "trigger-order" else {"source": ids[thing]})
        for kind, thing, option in scene.decided
    ]
    choices += [
        # By its name, which a token copy of it has too.
        {"kind": "original", "source": copier.named.name, "option": [ids[original]], "always": True}
        for copier, original in scene.originals
        if copier.named
    ]
    kinds = [(each, scene.found) for each in ("search", "objects", "discard")]
    for kind, told in [("targets", scene.aimed), *kinds]:
        for source, parties in told:
            names = [each if isinstance(each, str) else ids[each] for each in parties]
            is_the_last = parties is [each for one, each in told if one is source][-1]
            choices.append({"kind": kind, "source": ids[source], "option": names, "always": is_the_last})
    choices += [
        {"kind": "may", "player": player, "source": ids[thing], "option": pays, "always": True}
        for player, pays in scene.payments.items()
        for thing in scene.things
        if demands.offers_to_pay(thing) and (pays or thing.controller != player or "land" in thing.kinds)
    ]
    choices += [
        {"kind": "may", "source": ids[each], "every_way": True, "always": True}
        for each in scene.things
        if demands.asks_a_costly_may(each)
    ]
    asked = scene.asked
    is_on_a_player = asked is not None and (
        asked.what == "triggers" or (asked.what == "events" and asked.player is not None)
    )
    for thing in (
        each
        for each in scene.things
        if each.controller and not any(deed.targets for deed in scene.deeds_of(each, "cast"))
        if all(each is not source for source, _ in scene.aimed)
    ):
        programs = [each.does.value for each in cards.triggers_of(thing) if cards.slots_of(each.does.value)]
        drains = [
            each for each in programs if any(isinstance(step, LoseLife | DealDamage) for step in cards.steps_of(each))
        ]
        slots = [slot for each in drains for slot in cards.slots_of(each)]
        is_for_players = all(
            all(each.fields is None for each in props_for(slot.filter)) or (slot.is_any_target and is_on_a_player)
            for slot in slots
        )
        if drains and len(drains) == len(programs) == len(slots) and is_for_players and (scene.player_count or 2) == 2:
            victim = other(thing.controller or YOU)
            choices.append({"kind": "targets", "source": ids[thing], "option": victim, "always": True})
            scene.notes.append(say("ask-taken-as-the-target", card=label_of(thing), target=person(victim)))
    return choices
