"""What a deed is for, as players mean it by "does it work?". Whether it comes about is found by playing."""

from kb.oracle.changes import GainControl, ModifySize, SetSize
from kb.oracle.programs import UnreadStep
from kb.oracle.steps import Counter, DealDamage, Destroy, Fight, LoseLife, Move, PutCounters, Sacrifice
from kb.oracle.terms import BATTLEFIELD, CREATURE, AllOf
from kb.oracle.walking import walk
from kb.questions.choices import Span
from kb.questions.stories import cards
from kb.questions.stories.referring import is_creature
from kb.questions.stories.scene import Asked, Deed, Party, Scene, Thing, is_untouched
from kb.questions.stories.selecting import abilities_meant, is_slow, program_of

_WOUNDS = (DealDamage, Fight, ModifySize, SetSize, PutCounters)
_THREATS = ("cast", "activate", "attack", "block", "effect")


def steps_taken_by(deed: Deed) -> list[object]:
    """For a permanent that is cast, what it does as it enters."""
    entering = cards.own_entering_triggers(deed.thing) if deed.thing and deed.kind == "cast" else []
    programs = [each.program for each in abilities_meant(deed)] if deed.kind == "activate" else [program_of(deed)]
    return [step for each in (*programs, *(one.does.value for one in entering)) for step in cards.steps_of(each)]


def does(deed: Deed, *kinds: type) -> bool:
    return any(isinstance(step, kinds) for step in steps_taken_by(deed))


def side_of(thing: Thing) -> str | None:
    return thing.controller or thing.likely


def is_on_the_battlefield(scene: Scene, thing: Thing) -> bool:
    """Or comes there in the story."""
    is_there = thing.zone in ("", "battlefield") or bool(scene.deeds_of(thing, "cast", "play_land"))
    return is_there and not (thing.is_spell or thing.prop)


def may_be_cast_again(thing: Thing) -> bool:
    """From where it goes once it has been cast."""
    keywords = (
        "flashback",
        "buyback",
        "rebound",
        "retrace",
        "jump-start",
        "escape",
        "aftermath",
        "disturb",
        "harmonize",
    )
    has_two_faces = thing.named is not None and len(thing.named.card.faces) > 1
    return has_two_faces or any(cards.has_keyword(thing, each) for each in keywords)


def held_spells(scene: Scene, player: str | None) -> list[Thing]:
    return [
        each
        for each in scene.things
        if each.named and (each.is_spell or each.zone == "hand") and each.zone in ("", "hand") and not each.prop
        if is_untouched(scene, each) and (player is None or side_of(each) in (None, player))
    ]


def threat_to(scene: Scene, player: str | None, remedy: Deed | None = None) -> Deed | None:
    """Another player's last deed before the remedy; or, with no such deed, the player's own."""
    earlier = scene.deeds[: scene.deeds.index(remedy)] if remedy else scene.deeds
    deeds = [each for each in earlier if each.kind in _THREATS]
    return next((each for each in reversed(deeds) if each.player != player), deeds[-1] if deeds else None)


def may_remove(threat: Deed) -> bool:
    """Otherwise its victim would survive it anyway."""
    return (
        threat.kind in ("attack", "block", "effect")
        or bool(threat.paid_with)
        or does(threat, Destroy, Move, Sacrifice, UnreadStep, *_WOUNDS)
    )


def sweeps_every_creature(spell: Thing) -> bool:
    """Otherwise a plain creature might outlive it for some other reason than its keyword."""
    steps = cards.steps_of(cards.spell_program(spell))
    swept = [each.what for each in steps if isinstance(each, Destroy | Move)]
    swept += [hit.to for each in steps if isinstance(each, DealDamage) for hit in each.hits]
    return any(all(isinstance(term, AllOf) or term in (CREATURE, BATTLEFIELD) for term in walk(each)) for each in swept)


def may_hurt_a_player(threat: Deed) -> bool:
    return threat.kind in ("attack", "block", "effect") or does(threat, DealDamage, LoseLife)


def answer_in_time(scene: Scene, remedy: Deed | None) -> None:
    """What is meant to stop a spell is done in response to it, unless the story says otherwise."""
    place = scene.deeds.index(remedy) if remedy else 0
    last = scene.deeds[place - 1]
    if remedy and place and last.kind in ("cast", "activate") and last.player != remedy.player and not is_slow(remedy):
        remedy.timing = remedy.timing or "response"


def wards_of(scene: Scene, player: str, remedy: Deed | None, threat: Deed) -> list[Party]:
    """What a player's remedy is meant to keep from harm."""

    def own(parties: list[Party]) -> list[Party]:
        return [
            each
            for each in parties
            if (each == player if isinstance(each, str) else side_of(each) in (None, player) and not each.is_spell)
            if not isinstance(each, Thing) or each is not threat.thing
        ]

    if found := own(threat.targets) or own(remedy.targets if remedy else []):
        return found
    if threat.targets:
        return []
    block = scene.last("block")
    if threat.kind in ("attack", "block"):
        return [] if block or threat.player == player else [player]
    creatures = [each for each in scene.things if is_creature(each) and is_on_the_battlefield(scene, each)]
    return own(list(creatures)) if may_remove(threat) and not does(threat, LoseLife) else [player]


def unharmed(player: str, threat: Deed, span: Span, stopper: Thing | None = None) -> Asked:
    return Asked("events", span, player=player, detail="life_lost", is_negated=True, occasion=threat, stopper=stopper)


def purpose_of(scene: Scene, deed: Deed, span: Span, *, is_to_finish: bool = False) -> Asked | None:
    """None where the card doesn't show it. `is_to_finish`: it is asked whether it is enough."""
    source, things = deed.thing, [each for each in deed.targets if isinstance(each, Thing)]
    players = [each for each in deed.targets if isinstance(each, str)]
    if source is None or deed.kind not in ("cast", "activate"):
        return None
    if deed.kind == "cast" and "aura" in source.kinds:
        return Asked("zone", span, [source], detail="battlefield")
    if cards.aims_at_the_stack(program_of(deed)) and not players:
        earlier = scene.deeds[: scene.deeds.index(deed)]
        spells = things or [each.thing for each in earlier[-1:] if each.thing and each.kind == "cast"]
        if len(spells) == 1 and scene.deeds_of(spells[0], "cast") and not deed.is_at_an_ability:
            return (
                Asked("resolves", span, spells, detail="countered", is_negated=True)
                if does(deed, Counter, Move)
                else None
            )
    if len(players) == 1 and not things:
        return _at_a_player(scene, deed, players[0], span, is_to_finish=is_to_finish)
    if not deed.targets and not cards.slots_of(program_of(deed)) and may_remove(deed) and source.is_spell:
        things = [each for each in scene.things if is_creature(each) and is_on_the_battlefield(scene, each)]
        things = [each for each in things if side_of(each) != deed.player]
    if len(things) > 1:
        things = [each for each in things if side_of(each) != deed.player]
    return at_things(deed, things, span, is_to_finish=is_to_finish) if things and not players else None


def at_things(deed: Deed, things: list[Thing], span: Span, *, is_to_finish: bool = False) -> Asked:
    moves = {step.to for step in steps_taken_by(deed) if isinstance(step, Move)}
    is_hostile = all(side_of(each) != deed.player for each in things)
    if all(each.zone == "graveyard" for each in things) and len(moves) == 1:
        return Asked("zone", span, things, detail=min(moves))
    if does(deed, GainControl):
        return Asked("zone", span, things, deed.player, "battlefield")
    if does(deed, Destroy, Sacrifice) or (moves and "battlefield" not in moves):
        return Asked("removed", span, things)
    is_any_walker = all(each.words == {"planeswalker"} and not (each.named or each.counters) for each in things)
    if is_hostile and does(deed, *_WOUNDS) and (is_to_finish or not is_any_walker):
        return Asked("removed", span, things, source=None if is_to_finish else deed.thing)
    return Asked("works", span, things, source=deed.thing)


def _at_a_player(scene: Scene, deed: Deed, player: str, span: Span, *, is_to_finish: bool) -> Asked | None:
    if does(deed, Sacrifice):
        things = [each for each in scene.things if side_of(each) == player and is_on_the_battlefield(scene, each)]
        return Asked("removed", span, things) if len(things) == 1 else None
    if not does(deed, DealDamage, LoseLife):
        return None
    if "life" in scene.players[player]:
        return Asked("status", span, player=player, detail="lost") if is_to_finish else None
    return None if is_to_finish else Asked("events", span, player=player, detail="life_lost", occasion=deed)
