"""Questions on what becomes of a thing or a player: does it die, come back, resolve; do I lose?"""

from collections.abc import Callable

from kb.oracle.changes import GainControl
from kb.oracle.steps import Counter, DealDamage, Destroy, Fight, Move, Sacrifice
from kb.questions.stories import acts, cards, demands, happenings, purposes
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.permanents import patterns_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import anything, is_creature, is_permanent, may_die
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, is_untouched, other
from kb.questions.stories.selecting import concepts_of, program_of

ACTIONS = {"scry": "scries", "surveil": "surveils", "investigate": "investigates", "proliferate": "proliferates"}


def subjects(roles: Roles, fits: Callable[[Thing], object] = is_permanent) -> list[Thing]:
    found = roles.subjects(fits)
    if not found and roles.russian:
        # A plural name's case isn't always known.
        found = roles.things(
            roles.clause.take(lambda each: each.named and not each.prep and not each.is_instrumental), fits
        )
    if not found:
        raise roles.unclear()
    return found


def is_a_player(scene: Scene) -> bool:
    """ "Is he dead?", where his life is told and no creature is aimed at."""
    is_told = any("life" in facts for name, facts in scene.players.items() if name != YOU)
    is_aimed = any(isinstance(each, Thing) for deed in scene.deeds for each in deed.targets) or scene.last("block")
    return is_told and not is_aimed


def take_the_total(roles: Roles, player: str) -> None:
    """ "Am I dead from 20?" repeats the life that the story starts with."""
    facts = roles.scene.players[player]
    total = roles.clause.take_one(
        lambda each: (
            each.prep in ("from", "at", "on")
            and each.count is not None
            and (each.is_("number") or each.is_("noun", "life"))
        )
    )
    acts.require(roles, total is None or facts.setdefault("life", total.count) == total.count)


def fate(roles: Roles) -> Asked:
    """Does it die, does it survive Shock, do I survive."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    if scene.deeds:
        clause.take_one(lambda each: each.is_("pronoun", "that") and not each.before_verb)
    is_he = clause.sees(lambda each: each.is_("pronoun", "he") and each.before_verb) and is_a_player(scene)
    if "loose" not in clause.marks and (player := roles.stated_player(or_pronoun=is_he)):
        take_the_total(roles, player)
        take_how(roles)
        if clause.take_one(lambda each: each.is_("noun", "commander_damage") and each.prep and not each.count):
            acts.require(roles, scene.is_commander and (bool(scene.commander_damage) or verb == "die"))
            # With no such damage told of, only a no is settled.
            scene.purpose = None if scene.commander_damage else Asked("unmeasured", clause.span)
        clause.take_one(
            lambda each: bool(scene.deeds) and each.is_("noun", "trigger", "effect") and not each.before_verb
        )
        clause.take_one(
            lambda each: (
                each.named
                and not each.before_verb
                and any(each.named == one.thing.named for one in scene.deeds if one.thing)
            )
        )
        clause.take(
            lambda each: (
                each.prep == "thanks" and (each.of or each).named in [one.named for one in scene.things if one.named]
            )
        )
        return Asked("status", clause.span, player=player, detail="lost", is_negated=verb != "die")
    things = subjects(roles, may_die if any(map(is_permanent, scene.things)) else anything)
    is_of_damage = take_how(roles) and verb == "die"
    awaited = [
        step for thing in scene.things for each in cards.triggers_of(thing) for step in cards.steps_of(each.does.value)
    ]
    if verb == "die" and concepts_in(awaited).isdisjoint(
        ("pump", "put", "destroy", "damage", "sacrifice", "create", "exile")
    ):
        # With no trigger that bears on it, there is no later.
        clause.mark("at_once", "just")
    causes = roles.things(
        clause.take(lambda each: each.is_thing and each.prep in ("", "to", "from", "against", "under")),
        lambda each: each not in things,
    )
    for cause in causes:
        bring_about(roles, cause, things)
    sense = next((each for each in ("strict", "loose") if clause.mark(each)), "")
    acts.require(roles, bool(sense) or not any(each.is_spell for each in things))
    asked = Asked("dies" if verb == "die" else "survives", clause.span, things, quality=sense)
    return _of_damage(roles, asked) if is_of_damage else asked


def _of_damage(roles: Roles, death: Asked) -> Asked:
    """What is destroyed outright doesn't die of damage. Where it may be either, the play doesn't show which."""
    deeds = roles.scene.deeds
    if not any(purposes.does(each, Destroy, Sacrifice) for each in deeds):
        return death
    is_hurt = any(
        each.kind in ("attack", "block", "effect") or purposes.does(each, DealDamage, Fight) for each in deeds
    )
    acts.require(roles, not is_hurt and not any(each.facts.get("damage") for each in death.things))
    return Asked(
        "both", death.span, death.things, parts=[death, Asked("events", death.span, death.things, detail="damage")]
    )


def take_how(roles: Roles) -> bool:
    """ "From the damage", "to deathtouch": it names what the story holds already. True if it speaks of damage."""
    scene, clause = roles.scene, roles.clause
    if not scene.deeds:
        return False
    if any(cards.has_keyword(each, "deathtouch") for each in scene.things):
        clause.take_one(lambda each: each.is_("keyword", "deathtouch"))
    counterers = [
        each
        for each in scene.things
        if not cards.has_keyword(each, "ward") and Counter in map(type, cards.everything_of(each))
    ]
    if clause.verb == "counter" and not counterers and any(cards.has_keyword(each, "ward") for each in scene.things):
        clause.take_one(lambda each: each.is_("keyword", "ward"))
    damage = clause.take_one(
        lambda each: each.is_("noun", "damage") and not each.count and not each.of and (each.prep or roles.russian)
    )
    return damage is not None


def bring_about(roles: Roles, cause: Thing, victims: list[Thing]) -> None:
    """The question itself supposes the spell. A creature must be in the fight, and a static effect is just there."""
    scene = roles.scene
    is_in_combat = any(cause in pair for deed in scene.deeds for pair in deed.pairs)
    if is_in_combat or (scene.deeds_of(cause, "cast", "activate") and not cause.is_spell):
        return
    for victim in victims:
        victim.likely = victim.likely or (
            other(cause.controller)
            if cause.controller
            else YOU
            if roles.clause.verb in ("die", "survive", "save")
            else other(roles.player or YOU)
        )
    if cause.is_spell or cards.own_entering_triggers(cause):
        is_new = not scene.deeds_of(cause, "cast")
        roles.player = roles.player or cause.controller or other(victims[0].controller or victims[0].likely or YOU)
        happenings.use_for(roles, cause, list(victims)).is_supposed = is_new
    elif len(abilities := [each for each in cards.activations_of(cause) if not each.adds_mana]) == 1 and (
        roles.clause.verb in concepts_of(abilities[0])
        and not is_creature(cause)
        and not abilities[0].has_x
        and not demands.counts_its_counters(cause)
    ):
        roles.player = cause.controller or other(victims[0].controller or victims[0].likely or YOU)
        acts.use(roles, cause, list(victims) if cards.slots_of(abilities[0].program) else []).is_supposed = True
    elif (
        (is_creature(cause) and not (scene.deeds and patterns_of(cause) and roles.clause.verb == "exile"))
        or not cards.has_a_static_ability(cause)
        or "aura" in cause.kinds
        or cards.activations_of(cause)
    ):
        raise roles.unclear()
    else:
        cause.likely = cause.likely or other(victims[0].controller or victims[0].likely or YOU)


def may_change_hands(scene: Scene) -> bool:
    takers = [each for each in scene.things if each.host or scene.deeds_of(each, "cast", "activate")]
    return any(isinstance(part, GainControl) for each in takers for part in cards.everything_of(each))


def _is_what_is_lost(roles: Roles, phrase: Phrase) -> bool:
    is_a_card = phrase.is_("pronoun", "it", "they", "he") and any(map(is_permanent, roles.scene.things))
    is_of_life = any("life" in each for each in roles.scene.players.values())
    return (phrase.kind == "thing" or (is_a_card and not is_of_life)) and not phrase.before_verb and not phrase.prep


def status(roles: Roles) -> Asked:
    clause = roles.clause
    if clause.verb == "lose" and (keyword := clause.take_one(lambda each: each.kind == "keyword")):
        bearers = [each for each in roles.scene.things if cards.has_keyword(each, keyword.value)]
        things = subjects(roles, bearers.__contains__ if bearers else is_permanent)
        return Asked("has", clause.span, things, qualities=[keyword.value], is_negated=True)
    if clause.verb == "lose" and not roles.russian and clause.sees(lambda each: _is_what_is_lost(roles, each)):
        # "Do I lose my Dreadmaw?"
        acts.require(roles, roles.stated_player() is not None)
        if may_change_hands(roles.scene):
            return Asked("zone", clause.span, roles.objects(is_permanent), roles.player, "battlefield", is_negated=True)
        return Asked("survives", clause.span, roles.objects(is_permanent), is_negated=True)
    if clause.verb == "win" and clause.take_one(lambda each: each.is_("pronoun", "that", "it") and each.before_verb):
        # "Does that win me the game?"
        for phrase in clause.bare:
            phrase.before_verb = phrase.is_person
    clause.mark("instead")
    if not any(map(cards.triggers_of, roles.scene.things)):
        clause.mark("at_once")
    clause.take_one(lambda each: each.is_("noun", "game"))
    is_at_full_life = not any("life" in each for each in roles.scene.players.values())
    clause.take_one(
        lambda each: each.is_("noun", "poison") and each.prep in ("from", "to") and not each.count and is_at_full_life
    )
    take_the_total(roles, roles.actor())
    return Asked("status", clause.span, player=roles.actor(), detail="won" if clause.verb == "win" else "lost")


def lethal(roles: Roles) -> Asked:
    """ "Is that lethal?" is asked of the one player whose life is told, where no creature is hit instead."""
    scene = roles.scene
    subject = roles.clause.take_one(lambda each: each.is_("pronoun", "it", "that", "i"))
    players = [name for name, facts in scene.players.items() if facts.keys() & {"life", "poison"}]
    last, attack = scene.deeds[-1] if scene.deeds else None, scene.last("attack")
    if len(players) == 2 == len(scene.seats) and attack is last and last is not None:
        players.remove(last.player)
    is_at_them = last is not None and (last.targets == players or (attack is not None and [attack.player] != players))
    is_at_them = is_at_them or (last is not None and not last.targets and [last.player] != players)
    victims = {each for deed in scene.deeds for each in deed.targets if isinstance(each, Thing) and may_die(each)}
    if len(victims) == 1 and not players and not attack:
        return Asked("killed", roles.clause.span, list(victims))
    acts.require(roles, len(players) == 1 and is_at_them)
    acts.require(roles, not (players == [YOU] and subject and subject.value == "i" and subject.before_verb))
    return Asked("status", roles.clause.span, player=players[0], detail="lost")


def falling(roles: Roles) -> Asked:
    things = subjects(roles, is_worn)
    if all("aura" in each.kinds for each in things):
        return Asked("events", roles.clause.span, things, detail="leaves")
    acts.require(roles, all("equipment" in each.kinds and each.host for each in things) and bool(roles.scene.deeds))
    return Asked("attached", roles.clause.span, things, source=things[0].host, is_negated=True)


def leaving(roles: Roles) -> Asked:
    acts.require(roles, bool(roles.scene.deeds))
    return Asked("events", roles.clause.span, subjects(roles), detail="leaves")


def ceasing(roles: Roles) -> Asked:
    acts.require(roles, bool(roles.scene.deeds))
    return Asked("ceases", roles.clause.span, subjects(roles))


def _resolving_of_an_ability(roles: Roles, ability: Phrase) -> Asked:
    """It must be the one ability of the story that may be meant."""
    scene = roles.scene
    things = roles.things([ability.of]) if ability.of else scene.things
    activated = [each for each in things if scene.deeds_of(each, "activate") and ability.value == "ability"]
    triggered = [each for each in things if cards.triggers_of(each)]
    sources = activated or triggered
    is_plain = all(each.kind in ("det", "kind") for each in ability.mods) and bool(scene.deeds)
    acts.require(roles, is_plain and len(sources) == 1)
    source = sources[0]
    triggers = cards.written_triggers(source)
    uses = scene.deeds_of(source, "activate")
    acts.require(
        roles, len(uses) + len(triggers) == 1 and not any(purposes.does(each, Counter) for each in scene.deeds)
    )
    aimed = [
        *(one for each in scene.deeds_of(source, "cast", "activate") for one in each.targets),
        *(one for each, told in scene.aimed if each is source for one in told),
    ]
    programs = [*(each.does.value for each in triggers), *map(program_of, uses)]
    acts.require(
        roles, None not in programs and len(set(aimed)) == sum(len(cards.slots_of(each)) for each in programs) < 2
    )
    text = triggers[0].text if triggers else ""
    scene.checks += [Asked("triggers", ability.span, sources, detail=text)] if triggers else []
    asked = Asked("ability resolves", roles.clause.span, sources, detail=text, is_negated=roles.clause.verb == "fizzle")
    asked.source = next((each for each in aimed if isinstance(each, Thing)), None)
    asked.player = next((each for each in aimed if isinstance(each, str)), None)
    return asked


def resolving(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    if ability := clause.take_one(lambda each: each.is_("noun", "trigger", "ability") and roles.is_subject(each)):
        return _resolving_of_an_ability(roles, ability)
    things = subjects(roles, lambda each: bool(scene.deeds_of(each, "cast")))
    if not all(scene.deeds_of(each, "cast") for each in things):
        raise roles.unclear()
    return Asked("fizzles" if clause.verb == "fizzle" else "resolves", clause.span, things)


def trading(roles: Roles) -> Asked:
    """ "Do they trade?" """
    block = roles.scene.last("block")
    roles.clause.take(lambda each: each.is_("pronoun", "they", "we", "both"))
    acts.require(roles, block is not None and len(block.pairs) == 1)
    assert block is not None
    fighters = [each for each in block.pairs[0] if isinstance(each, Thing)]
    return Asked("dies", roles.clause.span, fighters, is_of_all=True)


def ending(roles: Roles) -> Asked:
    """ "Is the game over?", between two players."""
    roles.clause.take_one(lambda each: each.is_("pronoun", "that"))
    acts.require(roles, len(roles.scene.seats) == 2 and not roles.scene.is_commander)
    return Asked("status", roles.clause.span, player=YOU, detail="playing", is_negated=True)


def ask_of_what_is_told(roles: Roles, asked: Asked, told: list[Thing]) -> None:
    """ "Do I lose a creature?" is asked of those in the story, and supposes no other."""
    scene, thing = roles.scene, next(iter(asked.things), asked.source)
    if thing is None or thing in told or not scene.deeds or asked.what in ("cost", "lands", "happens"):
        return
    if thing.named or thing.prop or thing.facts.get("is_made") or not is_untouched(scene, thing):
        return
    if thing.size or thing.text or thing.keywords or thing.colors or thing.counters:
        # Nothing that is aimed at another can reach it.
        is_aimed = all(deed.targets and all(isinstance(each, Thing) for each in deed.targets) for deed in scene.deeds)
        acts.require(roles, not is_aimed or any(map(cards.has_a_static_ability, told)))
        return
    acts.require(roles, thing is not asked.source or thing.words == {"spell"})
    player = thing.controller or (roles.player if roles.clause.verb == "lose" else None)
    meant = [
        each
        for each in told
        if thing.words - {"permanent", "card"} <= each.kinds and is_permanent(each) and not each.zone
    ]
    meant = [each for each in meant if player is None or each.controller in (None, player)]
    if not meant:
        return
    is_a_loss = asked.is_negated if asked.what == "survives" else asked.what in ("dies", "killed")
    acts.require(roles, is_a_loss and not (asked.is_negated and asked.what != "survives") and not asked.is_of_all)
    acts.require(roles, player is None or all(each.controller for each in meant))
    acts.require(roles, not any(map(cards.makes_tokens, told)) and len(asked.things) == 1)
    scene.things.remove(thing)
    asked.things, asked.is_of_all, asked.is_of_any = meant, asked.is_negated, not asked.is_negated


def acting(roles: Roles) -> Asked:
    """ "Do I still scry?" """
    scene, clause = roles.scene, roles.clause
    acts.require(roles, bool(scene.deeds) and roles.stated_player() is not None)
    return Asked("events", clause.span, player=roles.player, detail=ACTIONS[clause.verb])


def transforming(roles: Roles) -> Asked:
    def has_a_back(thing: Thing) -> bool:
        return thing.named is not None and thing.named.card.layout == "transform"

    things = subjects(roles, has_a_back)
    acts.require(
        roles, all(map(has_a_back, things)) and not any(each.told == "transform" for each in roles.scene.deeds)
    )
    # One that is exiled and comes back transformed has no such event.
    acts.require(roles, not any(Move in map(type, cards.everything_of(each)) for each in things))
    return Asked("events", roles.clause.span, things, detail="transforms")
