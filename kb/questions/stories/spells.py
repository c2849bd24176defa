"""Clauses in which a player casts a spell or plays a land."""

from kb.oracle.steps import CastNow
from kb.questions.stories import cards, demands
from kb.questions.stories.acts import aim, came_earlier, cast, caster, is_simply_there, is_times, repeat, require, use
from kb.questions.stories.aimable import expect_its_aim, is_aimable
from kb.questions.stories.bounced import is_back_in_hand
from kb.questions.stories.bringing import is_cast_off_suspend
from kb.questions.stories.bystanders import take_what_it_runs_into
from kb.questions.stories.fetching import put_in
from kb.questions.stories.glosses import said_of
from kb.questions.stories.modes import pick_a_mode, take_the_modes
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.recalling import (
    another_like_the_last,
    is_cast_as_it_is_discarded,
    is_only_recalled,
    is_told_of_again,
    says_more_of_the_cast,
    there_already,
)
from kb.questions.stories.referring import is_creature, is_permanent, things_of
from kb.questions.stories.results import take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Scene, Thing, is_untouched, other
from kb.questions.stories.stifling import is_at_an_ability
from kb.questions.stories.ways import may_be_repeated, way_told, zone_of

_A_LAND = {("det", "a"), ("thing", "land")}
_SAID_OF_A_PERMANENT = ("be", "have", "wear", "attack", "block", "equip", "enchant", "survive", "die")


def to_be_cast(roles: Roles, phrases: list[Phrase]) -> list[Thing]:
    """A card that is on the battlefield, or was cast already, is another copy than the one cast now."""
    scene, found = roles.scene, []
    for phrase in phrases:
        if phrase.is_("pronoun") or not phrase.named:
            is_new = phrase.kind == "thing" and not phrase.has("det", "the") and not phrase.has("thing", "commander")
            found += things_of(
                scene,
                phrase,
                lambda each: _may_be_cast_now(scene, each) and _may_be_cast_so(roles, each),
                actor=roles.player,
                is_new=is_new,
            )
            continue
        namesakes = [each for each in scene.things if each.named and each.named.card == phrase.named.card]
        is_spent = all(each.facts.get("is_present") or not is_untouched(scene, each) for each in namesakes)
        # "With another in my graveyard" was read first.
        is_spent = is_spent or all(each.span > phrase.span for each in namesakes)
        is_back = any(zone_of(each, way_told(roles.clause)) == "graveyard" for each in namesakes)
        is_back = is_back or any(is_back_in_hand(scene, each) for each in namesakes)
        is_back = is_back or any(
            deed.selectors & {"foretell", "plot"} for deed in scene.deeds if deed.thing in namesakes
        )
        things = things_of(scene, phrase, actor=roles.player, is_new=is_spent and not is_back)
        for thing in things:
            # Its Adventure, or its other half.
            thing.named = phrase.named
        found += things
    return found


def _may_be_cast_so(roles: Roles, thing: Thing) -> bool:
    is_anothers = any(roles.player not in (None, each.player) for each in roles.scene.deeds_of(thing, "cast"))
    return not is_anothers and (way_told(roles.clause) != "flashback" or thing.is_spell or not thing.named)


def _may_be_cast_now(scene: Scene, thing: Thing) -> bool:
    """After "its cascade reveals a card", "I cast it" isn't said of the spell that has cascade."""
    if discarded := [each for each in scene.things if each.facts.get("is_used") and cards.has_keyword(each, "madness")]:
        return thing in discarded
    if any(is_back_in_hand(scene, each) for each in scene.things):
        return is_back_in_hand(scene, thing)
    is_revealing = any(each.zone == "library" for each in scene.things) and bool(scene.deeds_of(thing, "cast"))
    fights = any(thing in pair for deed in scene.deeds for pair in deed.pairs) and not thing.facts.get("commander")
    return not (is_revealing or fights) and bool(not thing.facts.get("is_present") or thing.facts.get("commander"))


def read_casting(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.verb == "respond" and _is_answered_with_a_card(roles):
        return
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
    mode = next((each for each in clause.bare if each.is_("noun", "mode") and each.of), None)
    if mode and mode.of:
        # "I aim the Charm's damage mode at him."
        clause.phrases[clause.phrases.index(mode)] = mode.of
    phrases = roles.object_phrases() or clause.take(lambda each: each.named and not each.prep)
    if clause.verb == "respond":
        phrases = phrases or clause.take(
            lambda each: each.is_thing and (each.prep in ("with", "using") or not each.prep)
        )
        if not phrases:
            require(roles, roles.following is not None and roles.following.sentence == clause.sentence)
            clause.mark("response")
            scene.next_timing, scene.last_player = "response", roles.actor()
            return
    present = [each.named for each in scene.things if each.facts.get("is_present")]
    is_a_pronoun = any(each.kind == "pronoun" for each in phrases) and any(
        _may_be_used(roles, each) for each in scene.things
    )
    is_pointed = clause.verb == "play" and clause.sees(lambda each: each.prep == "at" and each.kind != "time")
    is_there = bool(phrases) and phrases[0].named in present and not phrases[0].has("det", "a", "other")
    if phrases and (clause.verb == "use" or ((clause.verb == "respond" or is_pointed) and is_there)):
        (source, *_) = things = roles.things(phrases, lambda each: _may_be_used(roles, each) or not is_a_pronoun)
        require(roles, len(things) == 1)
        use(roles, source, [*_its_own_target(roles, source), *roles.aims(is_aimable(source))])
        return
    if not phrases and clause.is_passive and clause.link == "and" and len(scene.last_subjects) == 1:
        # "She is my commander and has been cast twice."
        phrases = [Phrase(clause.span, "thing", named=scene.last_subjects[0].named)] * clause.sees(is_times)
    if not phrases and clause.link in ("chain", "relative") and is_told_of_again(roles):
        return
    if not phrases and clause.link in ("chain", "relative") and roles.player and len(scene.last_named) == 1:
        phrases = [] if scene.last_named[0].zone == "library" else [Phrase(clause.span, "pronoun", "it")]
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
    if says_more_of_the_cast(roles, phrases) or is_only_recalled(roles, phrases):
        return
    things = another_like_the_last(roles, phrases) or there_already(roles, phrases) or to_be_cast(roles, phrases)
    require(roles, bool(things))
    if any(
        is_so(roles, things) for is_so in (_is_cast_as_it_turns_up, is_cast_as_it_is_discarded, is_cast_off_suspend)
    ):
        return
    is_paid_so_often = may_be_repeated(things[0], way_told(clause))
    if not (things[0].is_spell or is_paid_so_often) and (times := clause.take_one(is_times)):
        cast_before(roles, things, times.count or 0)
        return
    if all(map(is_simply_there, things)) and clause.mark("last_turn", "earlier"):
        came_earlier(roles, things)
        return
    clause.mark("sometime", "first", "sequel")
    player = caster(roles, things[0].controller)
    deeds = [cast(roles, thing, player) for thing in things]
    clause.take_one(lambda each: deeds[-1].kind == "play_land" and each.prep == "as" and set(each.mods) == _A_LAND)
    copied = roles.parties(clause.take(lambda each: each.prep == "copying"))
    deeds[-1].chosen += copied
    expect_its_aim(roles, things[-1], player)
    take_what_it_runs_into(roles, deeds[-1])
    take_the_modes(roles, deeds[-1])
    program = cards.spell_program(things[-1])
    is_aimed = cards.slots_of(program) or any(cards.slots_of(each.does.value) for each in cards.triggers_of(things[-1]))
    for phrase in (each for each in clause.phrases if each.prep == "naming" and is_aimed and not roles.russian):
        phrase.prep = "targeting"
    for phrase in (each for each in clause.phrases if each.prep == "between" and is_aimed):
        phrase.prep = "targeting"
    targets = [] if is_at_an_ability(roles, deeds[-1]) else roles.aims(is_aimable(things[-1]))
    targets[:0] = _its_own_target(roles, things[-1])
    for deed in _aimed_together(roles, deeds) if targets else ():
        aim(roles, deed, targets)
    require(roles, mode is None or pick_a_mode(deeds[-1], set(mode.values("kind"))))
    repeat(roles, deeds[-1])
    take_what_it_is_for(roles, deeds[-1])
    if nth:
        untold = place - sum(each.kind == "cast" and each.player == player for each in scene.deeds)
        require(roles, untold >= 0 and scene.players[player].setdefault("spells_cast", untold) == untold)
    scene.last_subjects, scene.last_named = [], things
    point_to_the_target(roles, targets)
    if clause.verb == "resolve":
        scene.next_timing, things[-1].facts["is_resolved"] = "later", True


def _its_own_target(roles: Roles, spell: Thing) -> list[Party]:
    """ "I Rabid Bite it with my Rats": the first of two targets."""
    program = cards.spell_program(spell)
    has_two = program is not None and len(cards.slots_of(program)) == 2 and not program.choice
    things = roles.means(is_permanent) if has_two else []
    for thing in things:
        thing.likely = thing.likely or roles.player or YOU
    return list(things)


def _may_be_used(roles: Roles, thing: Thing) -> bool:
    is_usable = thing.is_spell or thing.zone == "hand" or cards.activations_of(thing) or thing.words & cards.TOKEN_TYPES
    return bool(is_usable) and roles.player in (None, thing.controller or roles.player)


def _aimed_together(roles: Roles, deeds: list[Deed]) -> list[Deed]:
    """ "I cast Opt and Shock on it" aims the one, and "Bolt and Shock on it" both."""
    if len({each.thing and each.thing.named for each in deeds}) == 1 or roles.clause.mark("together"):
        return deeds
    programs = {each: cards.spell_program(each.thing) for each in deeds if each.thing}
    aimed = [each for each in deeds if cards.slots_of(programs[each]) or (each.thing and "aura" in each.thing.kinds)]
    sorts = {(cards.is_hostile(programs[each]), cards.aims_at_the_stack(programs[each])) for each in aimed}
    require(roles, deeds[-1] in aimed and len(sorts) == 1)
    return aimed


def point_to_the_target(roles: Roles, targets: list[Party]) -> None:
    """In "on my Bears, which are tapped", "which" is no spell."""
    following, things = roles.following, [each for each in targets if isinstance(each, Thing)]
    if following and things and following.link == "relative" and following.verb in _SAID_OF_A_PERMANENT:
        is_of_the_deed = following.sees(lambda each: each.kind in ("noun", "quality") and following.verb == "be")
        roles.scene.last_named = roles.scene.last_named if is_of_the_deed else things[-1:]


def _is_cast_as_it_turns_up(roles: Roles, things: list[Thing]) -> bool:
    """What a cascade finds is cast as that resolves, and is no step of its own."""
    scene, clause, (thing, *others) = roles.scene, roles.clause, things
    if others or thing.zone != "library" or scene.is_on_permission or scene.shown_by is None:
        return False
    if not (cards.has_keyword(scene.shown_by, "cascade") or CastNow in map(type, cards.everything_of(scene.shown_by))):
        return False
    require(roles, roles.actor() == thing.controller)
    clause.mark("free")
    if targets := roles.aims(is_aimable(thing)):
        scene.aimed.append((thing, targets))
    scene.checks.append(Asked("resolves", clause.span, [thing]))
    scene.next_timing = "later"
    return True


def _is_answered_with_a_card(roles: Roles) -> bool:
    """ "I answered his Bears with Shock" aims at them. To answer a spell is to respond to it."""
    scene, clause = roles.scene, roles.clause
    answered = next((each for each in clause.bare if each.is_thing and not each.before_verb), None)
    means = next((each for each in clause.phrases if each.named and each.prep in ("with", "using")), None)
    if roles.russian or answered is None or means is None:
        return False
    last, card = scene.deeds[-1] if scene.deeds else None, Thing(means.span, means.named)
    is_a_spell = (
        Thing(answered.span, answered.named).is_spell
        if answered.named
        else bool(last and last.thing and last.thing.is_spell)
    )
    if is_a_spell or cards.aims_only_at_the_stack(cards.spell_program(card)):
        answered.prep = "to"
        return False
    roles.stated_player()
    victims, sources = roles.objects(is_permanent), roles.means()
    require(roles, len(sources) == 1)
    programs = [cards.spell_program(card), *(each.program for each in cards.activations_of(card))]
    programs += [each.does.value for each in cards.own_entering_triggers(card)]
    is_aimed = any(map(cards.slots_of, programs)) or "aura" in card.kinds
    require(roles, not clause.sees(lambda each: each.prep in ("on", "at")) and (is_aimed or card.is_spell))
    require(roles, not card.is_spell or cards.is_hostile(cards.spell_program(card)))
    use(roles, sources[0], list(victims) if is_aimed else [], "target")
    return True


def cast_before(roles: Roles, things: list[Thing], times: int) -> None:
    """ "I have cast it twice from the command zone"."""
    scene, clause, (thing, *others) = roles.scene, roles.clause, things
    place = clause.take_one(lambda each: each.is_("zone", "command") and each.prep in ("from", "with"))
    require(roles, not (others or roles.is_permission or scene.deeds) and bool(place or thing.facts.get("commander")))
    clause.mark("sometime", "this_game")
    thing.controller, thing.zone = thing.controller or roles.player or YOU, "command"
    thing.facts |= {"commander": True, "commander_casts": times, "is_present": False}
    scene.is_commander = True


def _read_a_card_as_a_verb(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    spell = Thing(clause.span, clause.card)
    if not (spell.is_spell or "aura" in spell.kinds):
        _read_a_permanent_as_a_verb(roles)
        return
    fits = is_aimable(spell)
    if not clause.is_passive and clause.link in ("and", "then"):
        # "And then Shocks her" is done by whoever acted last.
        roles.actor()
    if roles.player:
        expect_its_aim(roles, spell, roles.player)
    if (
        spell.named
        and not cards.slots_of(cards.spell_program(spell))
        and "search" in said_of(spell.named, with_activations=False)
    ):
        # "He Demonic Tutors a card."
        clause.take_one(lambda each: each.values("thing") == ["card"] and not each.named)
    clause.take_one(
        lambda each: (
            each.named and clause.card and each.named.card == clause.card.card and each.prep in ("using", "with")
        )
    )
    is_thrown = demands.costs_a_sacrifice(spell) and clause.sees(lambda each: each.prep in ("at", "on", "to"))
    thrown = roles.objects(is_creature) if is_thrown else []
    them = clause.take(lambda each: each.is_("pronoun", "they") and not each.prep and not each.before_verb)
    targets: list[Party] = [*roles.parties(them, fits), *roles.struck(spell, fits)]
    targets += roles.parties(clause.take(lambda each: each.is_person and not each.prep))
    # What follows "in response to his Shock" is that spell's target.
    targets += [] if targets and clause.sees(lambda each: each.prep == "response" and each.named) else roles.aims(fits)
    said = said_of(clause.card, with_activations=False) if clause.card else frozenset()
    clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "to") and each.value in said)
    if not cards.slots_of(cards.spell_program(spell)):
        clause.take_one(lambda each: each.is_("zone", "battlefield") and not each.prep)
    victim = next((each.controller for each in targets if isinstance(each, Thing)), None)
    player = roles.player or (other(victim or YOU) if clause.is_passive else roles.actor())
    roles.player = player
    targets[:0] = _its_own_target(roles, spell)
    deed = cast(roles, scene.add(spell), player)
    deed.paid_with += thrown
    scene.checks += [Asked("events", clause.span, [each], detail="sacrificed") for each in thrown]
    for each in thrown:
        each.likely = each.likely or player
    if not is_at_an_ability(roles, deed):
        aim(roles, deed, targets)
        repeat(roles, deed)
        point_to_the_target(roles, targets)


def _read_a_permanent_as_a_verb(roles: Roles) -> None:
    """ "He Wastelanded it", "I Vialed it in"."""
    scene, clause = roles.scene, roles.clause
    card = Thing(clause.span, clause.card)
    require(roles, bool(cards.activations_of(card) or cards.own_entering_triggers(card)))
    is_put_in = demands.puts_from_a_hand(card)
    for phrase in (each for each in clause.phrases if each.prep == "in" and is_put_in and each.is_thing):
        phrase.prep = ""
    things = roles.objects(lambda each: not each.is_spell and each.named != clause.card)
    targets: list[Party] = [*things, *roles.parties(clause.take(lambda each: each.is_person and not each.prep))]
    (source, *_) = roles.things([Phrase(clause.span, "thing", named=clause.card)])
    use(roles, source, [] if is_put_in else targets, *["target"] * (not is_put_in))
    if is_put_in:
        put_in(roles, source, things)
    scene.last_named, source.mentioned = things, 0
