"""Questions on what a player may choose as something resolves. Each is allowed if one way of playing it does so."""

from kb.oracle.steps import CastNow, Look, Mill, Sacrifice, Search
from kb.questions.stories import acts, cards, demands, purposes, results
from kb.questions.stories.glosses import concepts_in, said_of
from kb.questions.stories.referring import anything, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Scene, Thing, is_untouched, other

_AIMED = ("target", "hit", "take", "get")


def _used_with(scene: Scene, *kinds: type) -> list[Thing]:
    """The cards of the deeds, and of what they aim at, that do such a thing by themselves."""
    used = [
        (each, deed) for deed in scene.deeds for each in (deed.thing, *deed.targets, *(one for one, _ in deed.pairs))
    ]
    return [
        each
        for each, deed in used
        if isinstance(each, Thing)
        and any(
            isinstance(part, kinds)
            for part in cards.everything_of(each, with_activations=deed.kind == "activate" and deed.thing is each)
        )
    ]


def _casting(roles: Roles) -> Asked | None:
    """What a cascade turns up, or what is discarded with madness."""
    scene, clause, source = roles.scene, roles.clause, roles.scene.shown_by
    if "method.madness" in clause.marks:
        offered = [each.things[0] for each in scene.checks if each.detail == "discarded" and each.things]
    elif source and (cards.has_keyword(source, "cascade") or source in _used_with(scene, CastNow)):
        offered = [each for each in scene.things if each.zone == "library"]
    elif scene.deeds[-1].kind == "activate" and purposes.does(scene.deeds[-1], CastNow):
        offered = [each for each in scene.things if each.keeper is scene.deeds[-1].thing and not each.is_spell]
    else:
        return None
    if not offered:
        return None
    roles.stated_player()
    things = roles.objects(offered.__contains__)
    acts.require(roles, len(things) == 1 and things[0] in offered)
    things[0].zone = "exile" if things[0].keeper else things[0].zone
    clause.mark("free", "method.madness")
    if method := next((each for each in list(clause.marks) if each.startswith("method.") and clause.mark(each)), ""):
        return Asked("method", clause.span, things, detail=method.removeprefix("method."))
    return Asked("resolves", clause.span, things)


def _has_a_place(scene: Scene, thing: Thing) -> bool:
    return bool(thing.zone or (thing.controller and thing.facts.get("is_present"))) or not is_untouched(scene, thing)


def _taking(roles: Roles) -> Asked | None:
    """ "Can I fetch it?", "can I still grab the Elves?"."""
    scene, clause = roles.scene, roles.clause
    if not (sources := _used_with(scene, Search, Look, Mill)):
        return None
    roles.stated_player()
    acts.require(roles, roles.means(anything, "thanks") in ([], sources[-1:]))
    is_shown = any(each.zone == "library" for each in scene.things)
    things = roles.objects(lambda each: each.zone == "library" or not (is_shown or _has_a_place(scene, each)))
    if any(each.zone != "library" for each in things):
        for thing in (each for each in things if not _has_a_place(scene, each)):
            thing.facts.pop("is_present", None)
        searcher, aimed = roles.player or sources[-1].controller or roles.actor(), cards.spell_program(sources[-1])
        is_anothers = cards.aims_only_at_players(aimed) and searcher == sources[-1].controller
        results.into_the_library(roles, things, other(searcher) if is_anothers else searcher)
    scene.checks = [each for each in scene.checks if not (scene.found and set(each.things) & set(things))]
    scene.found.clear()
    acts.require(roles, bool(things))
    return Asked("taken", clause.span, things)


def _targeting(roles: Roles) -> Asked | None:
    scene, clause = roles.scene, roles.clause
    is_declined, trigger = (
        clause.mark("not"),
        clause.take_one(lambda each: each.is_("noun", "trigger") and each.prep == "with"),
    )
    if not (is_declined or trigger):
        return None
    roles.stated_player()
    sources = [each for each in scene.things if any(cards.slots_of(one.does.value) for one in cards.triggers_of(each))]
    things = roles.objects(lambda each: each not in sources and not each.is_spell)
    acts.require(roles, len(things) == len(sources) == 1 and not any(each.targets for each in scene.deeds))
    acts.require(roles, not (trigger and trigger.of) or roles.things([trigger.of]) == sources)
    scene.checks.append(Asked("triggers", clause.span, sources))
    return Asked("events", clause.span, things, detail="targeted", is_negated=is_declined)


def _sacrificing(roles: Roles) -> Asked | None:
    scene, clause = roles.scene, roles.clause
    if not (trigger := clause.take_one(lambda each: each.is_("noun", "trigger") and each.prep in ("to", "for"))):
        return None
    roles.stated_player()
    acts.require(roles, len(_used_with(scene, Sacrifice)) == 1 and (not trigger.of or bool(roles.things([trigger.of]))))
    return Asked("events", clause.span, roles.objects(is_permanent), detail="sacrificed")


def _aiming_as_it_enters(roles: Roles) -> Asked | None:
    """ "Can Sun Titan get it back?" supposes that it enters."""
    scene, clause = roles.scene, roles.clause
    doer = next(
        (
            each
            for each in clause.phrases
            if (each.of or each).named and (each.before_verb or each.prep == "with" or each.is_instrumental)
        ),
        None,
    )
    card = Thing(doer.span, (doer.of or doer).named) if doer else None
    programs = (
        [each.does.value for each in cards.own_entering_triggers(card) if cards.slots_of(each.does.value)]
        if card
        else []
    )
    if (
        doer is None
        or card is None
        or len(programs) != 1
        or "aura" in card.kinds
        or cards.aims_at_the_stack(programs[0])
    ):
        return None
    if (cards.activations_of(card) and not doer.is_("noun", "trigger")) or clause.verb not in (
        *_AIMED,
        *concepts_in(cards.steps_of(programs[0])),
    ):
        return None
    clause.phrases.remove(doer)
    source = roles.things([doer.of or doer])[0]
    roles.player = roles.stated_player() or source.controller or YOU
    things, is_buried = roles.objects(lambda each: each is not source), cards.aims_only_at(programs[0], "graveyard")
    clause.take_one(lambda each: each.is_("zone", "graveyard") and each.prep == "from" and is_buried)
    acts.require(roles, len(things) == 1 and not scene.deeds and (is_buried or not things[0].is_spell))
    things[0].zone = things[0].zone or ("graveyard" if is_buried else "")
    things[0].likely = other(roles.player) if cards.is_hostile(programs[0]) and not is_buried else roles.player
    acts.cast(roles, source, roles.player)
    return Asked(
        "events",
        clause.span,
        things,
        detail="targeted" if clause.verb in _AIMED[:2] else "leaves" if not is_buried else "affected",
    )


def _taking_from_a_hand(roles: Roles) -> Asked | None:
    """ "Can I take it with Duress?" """
    scene, clause = roles.scene, roles.clause
    means = next(
        (each for each in clause.phrases if each.named and (each.prep in ("with", "using") or each.is_instrumental)),
        None,
    )
    looking = scene.deeds[0].thing if len(scene.deeds) == 1 and scene.deeds[0].kind == "cast" else None
    if (
        not means
        and looking
        and cards.aims_only_at_players(cards.spell_program(looking))
        and demands.looks_at_hands(looking)
    ):
        # The hand was told of already.
        things = roles.objects(lambda each: each.zone == "hand" and each is not looking)
        acts.require(
            roles, bool(things) and all(each.zone == "hand" for each in things) and roles.actor() == looking.controller
        )
        return Asked("zone", clause.span, things, detail="hand", is_negated=True)
    card = Thing(means.span, means.named) if means else None
    if card is None or card.named is None or scene.deeds or not cards.aims_only_at_players(cards.spell_program(card)):
        return None
    if not {"reveal", "hand"} <= said_of(card.named, with_activations=False):
        return None
    player = roles.actor()
    clause.take_one(lambda each: each.is_("zone", "hand") and each.prep == "from")
    sources, things = roles.means(), roles.objects(is_new=True)
    acts.require(roles, len(sources) == 1)
    acts.cast(roles, sources[0], player).targets = [other(player)]
    for thing in things:
        thing.zone, thing.controller = "hand", other(player)
    scene.players[other(player)]["cards_in_hand"] = len(things)
    return Asked("zone", clause.span, things, detail="hand", is_negated=True)


def _hand_that_is_shown(scene: Scene) -> Deed | None:
    last = scene.last("cast")
    if not (last and last.thing and last.thing.named and cards.aims_only_at_players(cards.spell_program(last.thing))):
        return None
    return last if {"reveal", "hand"} <= said_of(last.thing.named, with_activations=False) else None


def read_what_is_seen(roles: Roles) -> bool:
    """ "I cast Duress and see two lands and a Shock" lists a hand."""
    scene, clause, deed = roles.scene, roles.clause, _hand_that_is_shown(roles.scene)
    is_a_players = all(each.is_person for each in clause.bare if each.before_verb)
    if (
        deed is None
        or clause.is_asked
        or not is_a_players
        or not clause.sees(lambda each: each.kind == "thing" and not each.prep)
    ):
        return False
    acts.require(roles, roles.actor() == deed.player)
    holder = next((each for each in deed.targets if isinstance(each, str)), other(deed.player))
    things, deed.targets = roles.objects(is_new=True), [holder]
    for thing in things:
        thing.zone, thing.controller = "hand", holder
    scene.players[holder].setdefault("cards_in_hand", len(things))
    return True


def _picking(roles: Roles) -> Asked | None:
    """ "Can I take the Shock?", from a hand that was shown."""
    scene, deed = roles.scene, _hand_that_is_shown(roles.scene)
    if deed is None or deed is not scene.deeds[-1]:
        return None
    acts.require(roles, roles.actor() == deed.player)
    holder = next((each for each in deed.targets if isinstance(each, str)), other(deed.player))
    things, deed.targets = roles.objects(lambda each: each is not deed.thing), [holder]
    acts.require(roles, len(things) == 1 and things[0].zone in ("", "hand") and not things[0].facts.get("is_present"))
    things[0].zone, things[0].controller = "hand", holder
    scene.players[holder].setdefault(
        "cards_in_hand", sum(each.zone == "hand" and each.controller == holder for each in scene.things)
    )
    return Asked("zone", roles.clause.span, things, detail="hand", is_negated=True)


_CHOICES = {
    "take": _picking,
    "choose": _picking,
    "cast": _casting,
    "search": _taking,
    "get": _taking,
    "target": _targeting,
    "sacrifice": _sacrificing,
}


def read_a_choice(roles: Roles) -> Asked | None:
    """None where it asks about an act of its own."""
    scene, clause = roles.scene, roles.clause
    is_on_a_tally = clause.verb == "get" and not clause.sees(
        lambda each: each.named or each.is_("pronoun", "it", "both")
    )
    read = _CHOICES.get(clause.verb) if scene.deeds and not clause.wh and not is_on_a_tally else None
    asked = read(roles) if read else None
    if asked is None and not (clause.wh or "not" in clause.marks or clause.is_passive):
        is_taking = clause.verb in (("take", "choose") if scene.deeds else ("steal", "take", "choose", "hit"))
        asked = _taking_from_a_hand(roles) if is_taking else None
        asked = asked or (None if scene.deeds else _aiming_as_it_enters(roles))
    if asked is None:
        return None
    acts.require(roles, bool(asked.things))
    asked.is_a_possibility = asked.is_a_permission = scene.is_every_way = clause.mark("can", "asks")
    return asked
