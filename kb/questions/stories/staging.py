"""A scene as a request of `/v1/play`."""

from collections.abc import Iterator, Sequence
from itertools import product

from kb.game.prelude import STEPS
from kb.oracle.events import EventPattern, Kind
from kb.oracle.terms import Has
from kb.oracle.walking import walk
from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.causes import effects_of
from kb.questions.stories.commanders import settle_commander_damage
from kb.questions.stories.glosses import said_of
from kb.questions.stories.hinted import try_what_is_hinted
from kb.questions.stories.mana import settle_the_mana
from kb.questions.stories.objects import (
    Json,
    fill_graveyards_by_size,
    ids_of,
    label_of,
    objects_of,
    players_of,
    settle_controllers,
    settle_counters,
)
from kb.questions.stories.payments import must_have_no_price_that_matters
from kb.questions.stories.presents import come_to_the_present
from kb.questions.stories.scene import YOU, Scene, Thing, is_untouched
from kb.questions.stories.selecting import is_slow
from kb.questions.stories.steps import (
    Move,
    moves_of,
    ordinary_choices,
    place_what_is_activated,
    suppose_the_trigger,
)
from kb.questions.stories.sweeps import sweep_what_is_named_later
from kb.questions.stories.tolls import try_paying_with_the_lands_told
from kb.questions.stories.turns import must_be_of_the_last_turn, number_the_turns
from kb.questions.stories.unaimed import fill_in_targets
from kb.questions.stories.zones import may_lie_idle, settle_the_counts, settle_the_places, spare_what_is_shown
from ontology.messages import say
from ontology.values import Struct, replace

_SHIELDS = ("hexproof", "shroud", "protection", "ward")
_OF_STATES = ("size", "has", "counters", "life", "poison", "zone", "tapped", "cost")
_OF_EVENTS = (
    "events",
    "triggers",
    "dies",
    "survives",
    "killed",
    "returns",
    "happens",
    "resolves",
    "fizzles",
    "count",
    "zone",
)


class Staged(Struct):
    scene: Scene
    ids: dict[Thing, str]
    game: Json
    moves: list[Move]
    choices: list[Json]
    until: Json | None
    # Plain cards stand in for the hidden ones.
    is_stocked: bool = False

    def requests(self, moves: Sequence[Move] | None = None, **fields: object) -> Iterator[Json]:
        """One for each ability that a step may mean. With only some of the moves, the story ends with them."""
        taken = self.moves if moves is None else moves
        for ways in product(*(move.ways for move in taken)):
            steps = [step for move, way in zip(taken, ways, strict=True) for step in (*move.before, way)]
            choices = [*(choice for move in taken for choice in move.choices), *self.choices]
            stated = {
                "choices": choices,
                "until": self.until if moves is None else None,
                "ordinary": not self.scene.is_every_way,
                **fields,
            }
            yield {"game": self.game, "steps": steps, **{key: value for key, value in stated.items() if value}}


def stage(scene: Scene) -> Staged:
    settle_the_places(scene)
    settle_controllers(scene)
    sweep_what_is_named_later(scene)
    settle_the_counts(scene)
    fill_graveyards_by_size(scene)
    settle_counters(scene)
    try_what_is_hinted(scene)
    come_to_the_present(scene)
    if scene.reached[1] and not (scene.until or scene.act):
        scene.until_turn_of, scene.until = scene.until_turn_of or scene.reached[0], scene.reached[1]
    if scene.next_moment[1] and scene.deeds and not (scene.until or scene.act):
        scene.until_turn_of, scene.until = scene.until_turn_of or scene.next_moment[0], scene.next_moment[1]
    if not scene.deeds and not scene.until:
        scene.until_turn_of, scene.until = scene.opening[0] or scene.until_turn_of, scene.opening[1]
    is_supplied = any(each.facts.get("is_supplied") for each in scene.things) and not scene.has_connected
    if is_supplied and scene.asked and scene.asked.what in ("size", "has") and not (scene.until or scene.has_passed):
        # With no attacker told, it can only be asked of the block itself.
        scene.until = "declare_blockers" if all(each.step != "second_main" for each in scene.deeds) else None
    _leave_the_choice_open(scene)
    _must_not_hang_on_a_verb(scene)
    suppose_the_trigger(scene)
    place_what_is_activated(scene)
    fill_in_targets(scene)
    active, turn = number_the_turns(scene)
    must_be_of_the_last_turn(scene, turn)
    spare_what_is_shown(scene, active)
    ids = ids_of(scene.things)
    _ask_of_that_very_moment(scene)
    _suppose_the_turns_draw(scene, active)
    _take_the_last_total_for_the_first(scene)
    must_have_no_price_that_matters(scene)
    try_paying_with_the_lands_told(scene)
    settle_the_mana(scene)
    settle_commander_damage(scene)
    for player, commander, amount in scene.commander_damage:
        scene.players[player].setdefault("commander_damage", {})[ids[commander]] = amount
    _must_tell_enough(scene, active)
    game: Json = {"casual": ["commander"]} if scene.is_commander else {}
    game |= {"variant": scene.variant_played} if scene.variant_played else {}
    game |= {"players": players_of(scene), "active": active}
    if step := _first_step(scene, scene.until if turn == 1 else None):
        game["step"] = step
    game["objects"] = objects_of(scene, ids)
    game |= {"effects": effects} if (effects := effects_of(scene, ids, turn)) else {}
    is_later = turn > max((deed.turn for deed in scene.deeds), default=1)
    if is_later and not scene.until and not (scene.asked and scene.asked.what in _OF_STATES):
        turn = _turn_that_is_asked_of(scene, turn)
    until = {"turn": turn, "step": scene.until or "main"} if scene.until or is_later else None
    moves = moves_of(scene, ids)
    _allow_for_what_comes_later(scene)
    _check_each_turn_as_it_ends(scene, turn)
    return Staged(scene, ids, game, moves, ordinary_choices(scene, ids), until)


def _ask_of_that_very_moment(scene: Scene) -> None:
    """ "I flash it in during his attack. Can I equip it now?" may be asked then, or once the asker's turn has come."""
    act, last = scene.act, next(iter(scene.deeds[-2:-1]), None)
    if not (act and last and act is scene.deeds[-1] and last.turn == act.turn) or act.step or act.turn_of or act.timing:
        return
    if scene.says_now and last.turn_of not in (None, act.player) and is_slow(act) and scene.fork(say("ask-open-turn")):
        act.turn_of, act.step = last.turn_of, last.step


def _must_not_hang_on_a_verb(scene: Scene) -> None:
    """If the verb is the spell of that name, then a spell is cast and targets, and may cost or deal life as well."""
    for deed in (each for each in scene.deeds if each.may_be_a_card):
        asked = scene.asked
        is_on_life = asked is None or not (asked.things or asked.detail in ("draws", "tokens"))
        is_shielded = any(cards.has_keyword(each, word) for each in scene.things for word in _SHIELDS)
        watched = {one.kind for thing in scene.things for each in cards.triggers_of(thing) for one in each.trigger.when}
        if is_on_life or is_shielded or watched & {Kind.CAST, Kind.TARGET}:
            raise UnclearError(deed.span, need=say("ask-which-card-does-it"))
    for deed in (each for each in scene.deeds if each.text.startswith("~ deals")):
        if any(map(_minds_the_source, scene.things)):
            raise UnclearError(deed.span, need=say("ask-which-card-does-it"))


def _minds_the_source(thing: Thing) -> bool:
    """It changes only the damage of some sources, and an effect with no name is of none of them."""
    patterns = [each for each in cards.everything_of(thing) if isinstance(each, EventPattern)]
    return any(isinstance(part, Has) for each in patterns if each.kind is Kind.DAMAGE for part in walk(each.by))


def _leave_the_choice_open(scene: Scene) -> None:
    """Whoever is made to sacrifice "a creature" may pick the very one that is asked about."""
    asked = scene.asked
    for deed in (each for each in scene.deeds if each.told == "sacrifice" and len(each.targets) == 1):
        (victim,) = deed.targets
        if not (isinstance(victim, Thing) and victim.facts.get("is_any") and asked and asked.what != "triggers"):
            continue
        if any(each is not victim and each.controller == victim.controller for each in asked.things):
            raise UnclearError(victim.span, need=say("ask-open", points=say("ask-open-pronoun")))


def _turn_that_is_asked_of(scene: Scene, turn: int) -> int:
    """After "I pass the turn", it is asked of that turn's end or of the next upkeep, whichever a card waits for."""
    triggers = [each for thing in scene.things for each in cards.triggers_on(thing, "step")]
    steps = {pattern.detail for each in triggers for pattern in each.trigger.when}
    is_next = scene.deeds and turn == scene.deeds[-1].turn + 1 and not scene.deeds[-1].ends_a_turn
    if not is_next or steps not in ({"end"}, {"upkeep"}) or any(map(cards.leaves_an_effect, scene.things)):
        raise UnclearError(need=say("ask-one-turn"))
    scene.until = steps.pop()
    return turn - (scene.until == "end")


def _minds_earlier_draws(scene: Scene, thing: Thing) -> bool:
    """A card that spares the first draw of a draw step has no count to keep in a main phase."""
    if not cards.counts_draws(thing):
        return False
    draws = [each for each in cards.everything_of(thing) if isinstance(each, EventPattern) and each.kind is Kind.DRAW]
    is_of_the_step = all("first in draw step" in (*each.lacks, *each.tags) and not each.nth for each in draws)
    return not (is_of_the_step and any(deed.step == "main" or is_slow(deed) for deed in scene.deeds[:1]))


def _suppose_the_turns_draw(scene: Scene, active: str) -> None:
    """Whoever casts a sorcery has drawn for the turn, which matters to a card that counts draws."""
    asked, draws = scene.asked, [deed for deed in scene.deeds if cards.draws_cards(deed.thing)]
    is_timed = scene.until or scene.step or scene.opening[1]
    is_counted = not is_timed and any(_minds_earlier_draws(scene, each) for each in scene.things)
    if not (is_counted and asked and len(scene.deeds) == len(draws) == 1 and is_slow(draws[0])):
        return
    has_more_to_say = any(cards.triggers_on(each, "step") or _triggers_on_draws(each) for each in scene.things)
    if asked.what == "events" and asked.detail == "draws" and asked.player == active and not has_more_to_say:
        asked.source, scene.opening = asked.source or draws[0].thing, (active, "draw")
        scene.has_drawn = False


def _take_the_last_total_for_the_first(scene: Scene) -> None:
    """ "I Shocked him. He is at 2. Does he lose?" would be no question if the 2 were what came of it."""
    asked = scene.asked
    # "I took 3 and I am at 2" tells what came of it.
    is_over = scene.until or scene.has_passed or scene.says_now or any(each.kind == "effect" for each in scene.deeds)
    if asked and asked.what == "status" and not (is_over or scene.says_so):
        stated = scene.players.get(asked.player or "", {}).get("life")
        last = (len(scene.deeds), "life", asked.player, stated)
        scene.states = [
            (done, each) for done, each in scene.states if (done, each.what, each.player, each.equals) != last
        ]


def _triggers_on_draws(thing: Thing) -> bool:
    return any(pattern.kind is Kind.DRAW for each in cards.triggers_of(thing) for pattern in each.trigger.when)


def _allow_for_what_comes_later(scene: Scene) -> None:
    """ "I cast it and gained 2" doesn't count the life that later deeds bring."""
    for check in scene.checks:
        is_counted = check.what == "events" and check.player and not (check.bound or check.is_negated)
        later = [each for each in scene.deeds if each.span[0] > check.span[1] and each.timing in ("", "later")]
        if is_counted and isinstance(check.equals, int) and check.equals and later and later[0].kind != "block":
            done = scene.deeds.index(later[0])
            if done and not scene.last("attack") and not any(map(demands.offers_a_choice, scene.things)):
                scene.states.append((done, replace(check)))
                check.equals, check.bound = check.equals - 1, 1


def _check_each_turn_as_it_ends(scene: Scene, last: int) -> None:
    """Events are counted only in the turn in which a story ends."""
    for check in list(scene.checks) if last > 1 else ():
        told = [(deed.span[0], deed.turn) for deed in scene.deeds if deed.span[0] <= check.span[0]]
        turn = max(told, default=(0, last))[1]
        if turn < last:
            scene.checks.remove(check)
            scene.states.append((sum(deed.turn <= turn for deed in scene.deeds), check))


def _first_step(scene: Scene, until: str | None) -> str | None:
    """The game starts just before a step that is asked about, so that what begins it happens."""
    first = next((deed for deed in scene.deeds if deed.turn == 1), None)
    if scene.has_drawn and first and not (first.step or scene.step):
        first.step = "main"
        return "upkeep"
    if first and scene.opening[1] and STEPS.index(scene.opening[1]) < STEPS.index("main"):
        first.step = first.step or (None if first.kind == "attack" else "main")
        return STEPS[max(STEPS.index(scene.opening[1]) - 1, 0)]
    step = (first.step or scene.step) if first else scene.opening[1] or until or scene.step
    if first and until and STEPS.index(until) < STEPS.index(step or "main"):
        step = until
    if step is None or (first and STEPS.index(step) >= STEPS.index("main") and not scene.step):
        return None
    if first and not until and first.timing not in ("response", "trigger"):
        return step
    scene.until = scene.until or (None if scene.deeds else step)
    return (
        "second_main"
        if step == "end"
        else "main"
        if STEPS.index(step) > STEPS.index("main")
        else STEPS[max(STEPS.index(step) - 1, 0)]
    )


def _must_tell_enough(scene: Scene, active: str) -> None:
    """A "no" that only means that the question left out the occasion would be no answer."""
    asked = scene.asked
    if asked and asked.what in _OF_EVENTS and not (scene.deeds or scene.until or scene.step):
        is_on_the_state = (
            asked.what in ("dies", "survives", "killed")
            and len(scene.things) + sum(len(each.counters) for each in scene.things) > 1
        )
        if not is_on_the_state or any(
            each.zone not in ("", "battlefield") or cards.activations_of(each) or cards.triggers_of(each)
            for each in scene.things
            if each not in asked.things
        ):
            raise UnclearError(need=say("ask-no-occasion"))
    if asked and asked.what in ("events", "triggers") and not scene.deeds:
        if asked.detail == "discarded" and (scene.until or scene.step) == "end":
            scene.until = "cleanup"
        elif asked.detail not in ("draws", "discarded") and not (
            scene.decided or any(map(cards.triggers_of, scene.things))
        ):
            raise UnclearError(need=say("ask-no-occasion"))
    if scene.has_drawn and (active != YOU or (asked and asked.what in ("events", "triggers") and not asked.source)):
        raise UnclearError(need=say("ask-all-or-the-last"))
    if asked and asked.what == "status" and not (scene.deeds or scene.until or any(scene.players.values())):
        raise UnclearError(need=say("ask-no-occasion"))
    spent = [each for each in scene.things if not each.named and "land" in each.kinds and each.facts.get("tapped")]
    if spent and "mana" not in scene.players[spent[0].controller or YOU] and scene.act:
        # Whether there are other lands isn't told.
        raise UnclearError(spent[0].span)
    for thing in scene.things:
        is_idle = (
            thing.is_spell
            and thing.zone in ("", "hand")
            and not (thing.prop or thing.facts.get("is_used"))
            and not scene.deeds_of(thing, "cast", "activate")
        )
        is_idle = is_idle and not may_lie_idle(scene, thing)
        is_on_a_quality = asked is not None and asked.what == "has" and not scene.deeds
        is_idle = is_idle and not (is_on_a_quality and not cards.leaves_an_effect(thing))
        is_idle = is_idle and not (asked and asked.is_a_permission and thing in asked.things)
        if is_idle and not (asked and asked.what == "cost") and not any(thing in deed.targets for deed in scene.deeds):
            raise UnclearError(thing.span)
        if (
            _minds_earlier_draws(scene, thing)
            and not (thing.controller == active and cards.speaks_of_opponents(thing))
            and not (scene.until or scene.has_drawn or scene.opening[1])
            and any(
                cards.draws_cards(deed.thing) or deed.told == "draws" for deed in scene.deeds if deed.player == active
            )
        ):
            raise UnclearError(need=say("ask-cards-drawn", card=label_of(thing)))
    if scene.phased and not any(
        "phase" in said_of(each.thing.named, with_activations=each.kind == "activate")
        for each in scene.deeds
        if each.thing and each.thing.named
    ):
        raise UnclearError(scene.phased[0].span, need=say("ask-no-occasion"))
    _must_tell_what_is_counted(scene)
    _must_tell_of_blocks(scene)
    act = scene.act

    users = (
        [each for each, _ in act.pairs]
        if act and act.kind == "attack"
        else [act.thing]
        if act and act.kind == "activate"
        else []
    )
    arrivals = [
        deed
        for deed in scene.deeds
        if deed.kind in ("cast", "play_land", "effect")
        and (deed.thing in users or (deed.told == "enters" and set(deed.targets) & set(users)))
    ]
    if act and any(
        deed.is_past and deed.turn == act.turn and not (deed.is_this_turn or act.is_this_turn) for deed in arrivals
    ):
        raise UnclearError(need=say("ask-one-turn"))


def _must_tell_what_is_counted(scene: Scene) -> None:
    """Nobody asks about a Tarmogoyf and means that the graveyards are empty, unless they say so."""
    used = [deed.thing for deed in scene.deeds if deed.thing and deed.thing.is_spell]
    fighting = [each for deed in scene.deeds for pair in deed.pairs for each in pair]
    for thing in (each for each in scene.things if each.zone != "graveyard" and cards.has_a_counted_size(each)):
        others = [each for each in scene.things if each is not thing and each not in used and each not in fighting]
        is_told = others or any(scene.players.values())
        if cards.looks_into_graveyards(thing):
            is_told = [each for each in others if each.zone == "graveyard"]
        is_blanked = any(map(cards.has_a_say_in_layers, others))
        matters = thing in fighting or (
            scene.asked and scene.asked.what not in ("cost", "has") and thing in scene.asked.things
        )
        is_taken = thing.zone == "hand" and is_untouched(scene, thing) and scene.asked and scene.asked.what == "zone"
        if matters and not is_taken and not (is_told or is_blanked or scene.is_listed_whole):
            is_measured = scene.asked is not None and (scene.asked.is_counted or scene.asked.what == "size")
            if cards.looks_into_graveyards(thing) and not is_measured:
                thing.facts["is_of_untold_size"] = True
                continue
            raise UnclearError(need=say("ask-what-it-counts", card=label_of(thing)))


def _must_tell_of_blocks(scene: Scene) -> None:
    attack, asked = scene.last("attack"), scene.asked
    if not (attack and asked and scene.deeds[-1] is attack) or scene.is_unblocked or scene.has_connected:
        return
    may_block = any(
        "creature" in each.kinds and each.controller != attack.player and not each.zone for each in scene.things
    )
    if may_block and asked.what in ("dies", "survives", "killed", "happens"):
        raise UnclearError(need=say("ask-whether-it-blocks"))
