"""Clauses in which a player casts a spell, plays a land, or has a permanent enter."""

from kb.oracle.steps import Arrival, Create, Move
from kb.questions.stories import cards, demands
from kb.questions.stories.acts import aim, cast, expect_its_aim, is_aimable, is_times, repeat, require, use
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, player_of, things_of
from kb.questions.stories.results import brings_from_a_library, read_finding, take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Scene, Thing, is_untouched, other
from ontology.messages import say


def to_be_cast(roles: Roles, phrases: list[Phrase]) -> list[Thing]:
    """A card that is on the battlefield, or was cast already, is another copy than the one cast now."""
    scene, found = roles.scene, []
    for phrase in phrases:
        if phrase.is_("pronoun") or not phrase.named:
            is_new = phrase.kind == "thing" and not phrase.has("det", "the") and not phrase.has("thing", "commander")
            found += things_of(
                scene,
                phrase,
                lambda each: _may_be_cast_now(scene, each),
                actor=roles.player,
                is_new=is_new,
            )
            continue
        namesakes = [each for each in scene.things if each.named and each.named.card == phrase.named.card]
        is_spent = all(each.facts.get("is_present") or not is_untouched(scene, each) for each in namesakes)
        is_back = any(roles.clause.marks.get(f"method.{each}") for each in ("flashback",)) and bool(namesakes)
        things = things_of(scene, phrase, actor=roles.player, is_new=is_spent and not is_back)
        for thing in things:
            # Its Adventure, or its other half.
            thing.named = phrase.named
        found += things
    return found


def _may_be_cast_now(scene: Scene, thing: Thing) -> bool:
    """After "its cascade reveals a card", "I cast it" isn't said of the spell that has cascade."""
    is_revealing = any(each.zone == "library" for each in scene.things) and bool(scene.deeds_of(thing, "cast"))
    return not is_revealing and bool(not thing.facts.get("is_present") or thing.facts.get("commander"))


def read_casting(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.verb == "respond" and not clause.sees(lambda each: each.prep == "to"):
        clause.marks["response"] = clause.span
    elif clause.verb == "respond" and (answered := clause.take_one(lambda each: each.prep == "to")):
        answered.prep = "response"
        clause.phrases.append(answered)
    if clause.card:
        _read_a_card_as_a_verb(roles)
        return
    roles.stated_player()
    clause.mark("be")
    phrases = roles.object_phrases() or clause.take(lambda each: each.named and not each.prep)
    if clause.verb == "respond":
        phrases = phrases or clause.take(
            lambda each: each.is_thing and (each.prep in ("with", "using") or not each.prep)
        )
        if not phrases:
            clause.mark("response")
            scene.next_timing, scene.last_player = "response", roles.actor()
            return
    if phrases and (clause.verb == "use" or (clause.verb == "respond" and _is_in_play(scene, phrases[0]))):
        (source, *_) = things = roles.things(phrases)
        require(roles, len(things) == 1)
        use(roles, source, roles.aims(is_aimable(source)))
        return
    if not phrases and clause.link in ("chain", "relative") and _is_told_of_again(roles):
        return
    if (
        not phrases
        and clause.link in ("relative", "and")
        and (shown := [each for each in scene.last_named if each.zone == "library"])
    ):
        roles.actor()
        scene.checks += [Asked("resolves", clause.span, [each]) for each in shown]
        return
    lands = [
        each
        for each in clause.phrases
        if each.prep == "as" and each.values("thing") == ["land"] and each.has("ordinal")
    ]
    for each in [*lands, *(one for one in phrases if one.named and "land" in Thing(one.span, one.named).kinds)]:
        # "As my fourth land" counts those that were told of.
        told = sum(
            "land" in one.kinds and not one.zone and one.controller == (roles.player or YOU) for one in scene.things
        )
        if told and each.has("ordinal", str(told + 1)):
            each.mods = [mod for mod in each.mods if mod.kind != "ordinal"]
            clause.take_one(lambda one: one in lands)
    nth = next(
        (each for each in [*phrases, *clause.phrases] if each.values("thing") == ["spell"] and each.has("ordinal")),
        None,
    )
    place = int(nth.values("ordinal")[0]) if nth else 0
    if nth:
        clause.take_one(lambda each: each is nth and each.prep == "as")
        nth.mods = [mod for mod in nth.mods if mod.kind != "ordinal"]
    things = to_be_cast(roles, phrases)
    require(roles, bool(things))
    if not things[0].is_spell and (times := clause.take_one(is_times)):
        cast_before(roles, things, times.count or 0)
        return
    if all(map(_is_simply_there, things)) and clause.mark("last_turn", "earlier"):
        _came_earlier(roles, things)
        return
    clause.mark("sometime", "first", "sequel")
    player = roles.actor(things[0].controller) if not clause.is_passive or roles.player else things[0].controller or YOU
    deeds = [cast(roles, thing, player) for thing in things]
    copied = roles.parties(clause.take(lambda each: each.prep == "copying"))
    deeds[-1].chosen += copied
    expect_its_aim(roles, things[-1], player)
    targets = [] if _at_an_ability(roles, deeds[-1]) else roles.aims(is_aimable(things[-1]))
    if targets and len(cards.slots_of(cards.spell_program(things[-1]))) == 2:
        targets[:0] = roles.means(is_permanent)
    require(roles, not targets or len({each.named for each in things}) == 1)
    for deed in deeds if targets else ():
        aim(roles, deed, targets)
    repeat(roles, deeds[-1])
    take_what_it_is_for(roles, deeds[-1])
    if nth:
        untold = place - sum(each.kind == "cast" and each.player == player for each in scene.deeds)
        require(roles, untold >= 0 and scene.players[player].setdefault("spells_cast", untold) == untold)
    scene.last_subjects, scene.last_named = [], things
    if clause.verb == "resolve":
        scene.next_timing, things[-1].facts["is_resolved"] = "later", True


def _is_told_of_again(roles: Roles) -> bool:
    """ "The Mage that they are casting", "the Lions that I cast from my hand"."""
    scene, clause = roles.scene, roles.clause
    things = scene.last_named
    if len(things) != 1 or not (
        scene.deeds_of(things[0], "cast") or (things[0].facts.get("is_present") and clause.form != "ing")
    ):
        return False
    clause.take_one(lambda each: each.is_("zone", "hand") and each.prep == "from")
    return things[0].controller == roles.actor()


def _is_in_play(scene: Scene, phrase: Phrase) -> bool:
    return any(each.named == phrase.named and each.facts.get("is_present") for each in scene.things)


def cast_before(roles: Roles, things: list[Thing], times: int) -> None:
    """ "I have cast it twice from the command zone"."""
    scene, clause, (thing, *others) = roles.scene, roles.clause, things
    place = clause.take_one(lambda each: each.is_("zone", "command") and each.prep in ("from", "with"))
    require(roles, not (others or roles.is_permission or scene.deeds) and bool(place or thing.facts.get("commander")))
    clause.mark("sometime", "this_game")
    thing.controller, thing.zone = thing.controller or roles.player or YOU, "command"
    thing.facts |= {"commander": True, "commander_casts": times, "is_present": False}
    scene.is_commander = True


def _is_simply_there(thing: Thing) -> bool:
    """A permanent of an earlier turn is, unless its coming did something."""
    is_worn = "aura" in thing.kinds
    return not (thing.is_spell or is_worn or cards.own_entering_triggers(thing) or cards.changes_how_it_enters(thing))


def _came_earlier(roles: Roles, things: list[Thing]) -> None:
    for thing in things:
        thing.controller, thing.facts["is_present"] = thing.controller or roles.actor(), True


def _read_a_card_as_a_verb(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    spell = Thing(clause.span, clause.card)
    fits = is_aimable(spell)
    if roles.player:
        expect_its_aim(roles, spell, roles.player)
    them = clause.take(lambda each: each.is_("pronoun", "they") and not each.prep and not each.before_verb)
    clause.take_one(
        lambda each: (
            each.named and clause.card and each.named.card == clause.card.card and each.prep in ("using", "with")
        )
    )
    is_thrown = demands.costs_a_sacrifice(spell) and clause.sees(lambda each: each.prep in ("at", "on", "to"))
    thrown = roles.objects(is_creature) if is_thrown else []
    targets: list[Party] = [*roles.parties(them, fits), *roles.objects(fits)]
    targets += roles.parties(clause.take(lambda each: each.is_person and not each.prep)) + roles.aims(fits)
    if not cards.slots_of(cards.spell_program(spell)):
        clause.take_one(lambda each: each.is_("zone", "battlefield") and not each.prep)
    victim = next((each.controller for each in targets if isinstance(each, Thing)), None)
    player = roles.player or (other(victim or YOU) if clause.is_passive else roles.actor())
    roles.player = player
    deed = cast(roles, scene.add(spell), player)
    deed.paid_with += thrown
    scene.checks += [Asked("events", clause.span, [each], detail="sacrificed") for each in thrown]
    for each in thrown:
        each.likely = each.likely or player
    if not _at_an_ability(roles, deed):
        aim(roles, deed, targets)
        repeat(roles, deed)


def _at_an_ability(roles: Roles, deed: Deed) -> bool:
    """ "I Stifle its trigger" responds to it. The engine finds the target, since an ability has no name."""
    scene, clause = roles.scene, roles.clause
    if deed.thing is None or not cards.aims_at_the_stack(cards.spell_program(deed.thing)):
        return False
    ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability"))
    if ability is None:
        return False
    earlier = [each for each in scene.deeds if each is not deed]
    for source in things_of(scene, ability.of) if ability.of else ():
        if not earlier:
            is_entering = bool(cards.own_entering_triggers(source)) and not source.facts.get("is_present")
            require(roles, is_entering and len(cards.triggers_of(source)) == len(cards.own_entering_triggers(source)))
            source.zone, source.controller = "hand", source.controller or other(deed.player)
            scene.deeds.insert(0, Deed("cast", source.controller, ability.span, source))
    require(roles, len(scene.deeds) > 1 and sum(len(cards.triggers_of(each)) for each in scene.things) <= 1)
    deed.timing, deed.is_at_an_ability = "trigger" if scene.deeds[-2].kind == "cast" else "response", True
    if not cards.may_aim_at_abilities(cards.spell_program(deed.thing)):
        # Any spell would do if the target were left open.
        deed.targets = [each for each in scene.things if cards.triggers_of(each)]
        require(roles, roles.is_permission and len(deed.targets) == 1)
    return True


def read_targeting(roles: Roles) -> None:
    """ "I target it with Shock", or "and target it", which goes on from the last deed."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    trigger = clause.take_one(
        lambda each: each.is_("noun", "trigger", "ability") and (each.before_verb or each.prep in ("with", "using"))
    )
    sources = roles.means() or ([] if roles.player or clause.is_passive or trigger else _named_subjects(roles))
    sources = things_of(scene, trigger.of) if trigger and trigger.of else sources
    if not sources and clause.sees(lambda each: each.prep in ("in", "at", "on")):
        sources = roles.things(clause.take(lambda each: each.named and not each.prep))
    last = scene.last("cast", "activate")
    if trigger and trigger.value == "trigger" and not sources:
        sources = [
            each for each in scene.things if any(cards.slots_of(one.does.value) for one in cards.triggers_of(each))
        ]
    source = sources[0] if sources else last.thing if last else None
    require(roles, source is not None and len(sources) < 2)
    assert source is not None
    fits = is_aimable(source)
    is_for_players = cards.aims_only_at_players(cards.spell_program(source))
    targets: list[Party] = [
        *(
            [other(roles.actor())]
            if is_for_players and clause.take_one(lambda each: each.is_("pronoun", "they"))
            else []
        ),
        *roles.objects(fits),
        *roles.parties(clause.take(lambda each: each.is_person and not each.prep)),
    ]
    targets += roles.aims(fits)
    require(roles, bool(targets))
    is_entering = bool(cards.own_entering_triggers(source)) and not source.facts.get("is_present")
    is_entering = is_entering and not clause.sees(
        lambda each: each.kind == "time" and each.value in ("upkeep", "end", "combat")
    )
    if last and last.thing is source and not last.targets and not roles.is_permission:
        aim(roles, last, targets)
    elif trigger and trigger.value == "trigger" and (scene.deeds or not is_entering) and not roles.is_permission:
        _aim_its_trigger(roles, source, targets)
    else:
        require(roles, not (trigger and trigger.value == "trigger" and not cards.own_entering_triggers(source)))
        use(roles, source, targets, "target")


def _aim_its_trigger(roles: Roles, source: Thing, targets: list[Party]) -> None:
    """What is told next may be a response to it."""
    scene, programs = roles.scene, [each.does.value for each in cards.triggers_of(source)]
    require(roles, any(map(cards.slots_of, programs)) and all(source is not each for each, _ in scene.aimed))
    source.controller = source.controller or roles.player
    scene.aimed.append((source, targets))
    for target in (each for each in targets if isinstance(each, Thing)):
        if any(cards.aims_only_at(each, "graveyard") for each in programs) and is_untouched(scene, target):
            target.zone, target.likely = target.zone or "graveyard", source.controller
        scene.checks.append(Asked("events", roles.clause.span, [target], detail="targeted"))
    turn_of, step = roles.moment()
    if step:
        require(roles, not scene.deeds)
        scene.opening = (turn_of, step)


def _named_subjects(roles: Roles) -> list[Thing]:
    return (
        roles.subjects() if roles.clause.sees(lambda each: each.is_thing and each.before_verb and not each.prep) else []
    )


def _only_puts(means: Thing) -> bool:
    """As Aether Vial does: its one ability costs a tap, and what it brings gains nothing by it."""
    abilities = cards.activations_of(means)
    moves = [step for each in abilities for step in cards.steps_of(each.program) if isinstance(step, Move)]
    is_plain = (
        len(moves) == 1
        and moves[0].to == "battlefield"
        and Arrival(tapped=True) not in cards.steps_of(abilities[0].program)
    )
    is_free = all(cards.selectors_of(each) <= {each.kind, "no mana", "tap"} for each in abilities)
    return len(abilities) == 1 and is_plain and is_free and not cards.leaves_an_effect(means) and not is_creature(means)


def read_entering(roles: Roles) -> None:
    """It may have been cast, or put there."""
    scene, clause = roles.scene, roles.clause
    clause.mark("be", "together")
    clause.take_one(lambda each: each.is_("zone", "battlefield"))
    holder = clause.take_one(lambda each: each.prep == "near" and each.is_person)
    things = roles.objects() if clause.verb == "put" else roles.subjects(is_permanent)
    require(roles, bool(things))
    for thing in things:
        thing.controller = thing.controller or (player_of(scene, holder) if holder else roles.player)
    if brings_from_a_library(scene) and not any(each.zone for each in things):
        read_finding(roles, things)
        scene.checks += [Asked("events", clause.span, [each], detail="enters") for each in things]
        return
    for means in roles.means() if clause.verb == "put" else ():
        require(roles, _only_puts(means))
        means.likely, means.facts["is_present"], means.mentioned = things[0].controller or YOU, True, 0
    if all(map(_is_simply_there, things)) and clause.mark("last_turn", "earlier"):
        _came_earlier(roles, things)
        return
    if all(scene.deeds_of(each, "cast", "play_land") for each in things):
        scene.next_timing = "later"
        return
    last = scene.last("cast", "activate")
    brings = (
        last
        and last.thing
        and any(isinstance(step, Create | Move) for step in cards.steps_of(cards.spell_program(last.thing)))
    )
    require(
        roles, all(is_untouched(scene, each) and not each.facts.get("is_present") for each in things) and not brings
    )
    players = {each.controller or YOU for each in things}
    require(roles, len(players) == 1)
    (player,) = players
    is_castable = len(things) == 1 and clause.verb != "put" and "token" not in things[0].kinds and not things[0].zone
    copied = roles.parties(clause.take(lambda each: each.prep == "copying"))
    require(roles, is_castable or not copied)
    if is_castable and (copied or scene.fork(say("ask-open-cast-or-put")) == 0):
        cast(roles, things[0], player).chosen += copied
        return
    deed = roles.do("effect", None, player)
    deed.told, deed.targets = "enters", list(things)
    for thing in things:
        thing.controller, thing.zone = player, thing.zone or "hand"
    deed.text = "Put target permanent onto the battlefield."
