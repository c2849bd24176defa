"""Casting, activating and aiming: what the clauses that tell of them have in common."""

from kb.oracle.programs import Program
from kb.questions.choices import UnclearError
from kb.questions.stories import cards, costs, demands, responses, ways
from kb.questions.stories.aimable import is_aimable
from kb.questions.stories.announcing import take_what_is_chosen, take_what_pays
from kb.questions.stories.bounced import is_back_in_hand
from kb.questions.stories.clauses import EARLIER
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import party_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Thing, is_untouched, other
from ontology.messages import say
from ontology.values import replace

_MOST_TIMES = 6
_FROM_THE_HAND = frozenset({"cycling", "suspend", "foretell", "plot"})


def cast(roles: Roles, thing: Thing, player: str | None = None) -> Deed:
    scene, clause = roles.scene, roles.clause
    is_a_land = "land" in thing.kinds
    is_there = thing.facts.get("is_present") or thing.host or (not thing.zone and not is_untouched(scene, thing))
    is_back = is_back_in_hand(scene, thing)
    is_set_aside = any(each.selectors & {"foretell", "plot"} for each in scene.deeds_of(thing, "activate"))
    is_raised = thing.zone == "graveyard" and not thing.is_spell and any(thing in each.targets for each in scene.deeds)
    if is_set_aside:
        clause.take_one(lambda each: each.is_("zone", "exile"))
        is_there = False
    # Told of a land, "cast" is loose talk. Asked of one, it may be the point.
    is_misnamed = is_a_land and clause.verb == "cast" and not roles.russian and (clause.is_asked or roles.is_permission)
    is_set_aside |= thing.keeper is not None
    if ((is_there or is_raised) and not is_back) or is_misnamed:
        raise roles.unclear()
    deed = roles.do("play_land" if is_a_land else "cast", thing, player)
    is_first = len(scene.deeds_of(thing, "cast")) < 2 and not (is_back or is_set_aside)
    if is_back:
        deed.timing = deed.timing or "later"
        clause.mark("again")
        clause.take_one(lambda each: each.is_("zone", "hand") and each.prep == "from")
    thing.controller = thing.controller or deed.player
    if thing.controller != deed.player:
        raise roles.unclear()
    ways.take_the_way(roles, deed)
    take_what_pays(roles, deed)
    place = clause.take_one(
        lambda each: each.kind == "zone" and (each.prep == "from" or (roles.russian and each.prep == "with"))
    )
    needed = ways.zone_of(thing, deed.method)
    if place and needed not in ("", place.value):
        raise UnclearError(place.span)
    if is_first:
        if place and not (thing.zone in ("", place.value) and place.value in ("hand", "graveyard", "command")):
            raise UnclearError(place.span)
        ordinary = needed if needed == "graveyard" else "command" if thing.facts.get("commander") else "hand"
        thing.zone = place.value if place else thing.zone or ordinary
    elif place:
        scene.states.append((len(scene.deeds) - 1, Asked("zone", place.span, [thing], detail=place.value)))
    if thing.zone == "command":
        thing.facts["commander"] = scene.is_commander = True
        if is_first:
            costs.take_how_often_it_was_cast(roles, thing)
    take_what_it_answers(roles, deed)
    take_what_is_chosen(roles, deed)
    responses.go_on_responding(roles, deed, thing)
    if not clause.card:
        responses.aim_it_like_the_last(scene, deed, thing)
    return deed


def take_what_it_answers(roles: Roles, deed: Deed) -> None:
    if reply := next((each for each in roles.clause.phrases if each.prep == "response"), None):
        _in_response_to(roles, deed, reply)


def _in_response_to(roles: Roles, deed: Deed, phrase: Phrase) -> None:
    scene, clause = roles.scene, roles.clause
    place = clause.phrases.index(phrase)
    earlier_phrases, later_phrases = clause.phrases[:place], clause.phrases[place + 1 :]
    clause.phrases.remove(phrase)
    is_a_trigger = phrase.is_("noun", "trigger")
    if phrase.is_("noun", "ability", "effect") or phrase.is_("pronoun", "it", "that"):
        last = next((each for each in reversed(scene.deeds) if each is not deed), None)
        require(roles, last is not None and (not phrase.of or (last.thing and last.thing.named) == phrase.of.named))
        deed.timing = "trigger" if phrase.kind == "noun" and last and last.kind != "activate" else "response"
        return
    deed.timing = "trigger" if is_a_trigger else "response"
    answered = phrase.of if is_a_trigger else phrase
    if answered is None:
        return
    for thing in things_of(scene, answered):
        earlier = [each for each in scene.deeds if each is not deed]
        if not scene.deeds_of(thing, "cast", "activate") and (
            thing.is_spell or not (thing.facts.get("is_present") or earlier)
        ):
            thing.zone, thing.controller = "hand", thing.controller or other(deed.player)
            first = Deed("cast", thing.controller, phrase.span, thing)
            scene.deeds.insert(scene.deeds.index(deed), first)
            if deed.kind == "effect" and cards.aims_only_at_things(cards.spell_program(thing)):
                first.aimed_like = deed
            # What follows the answered spell is said of it, unless the response still needs it.
            for each in later_phrases[:1]:
                is_free = each.before_verb or any(one.prep in ("on", "at", "targeting") for one in earlier_phrases)
                is_free = (
                    is_free or bool(clause.card) or not (deed.thing and cards.slots_of(cards.spell_program(deed.thing)))
                )
                if each.is_("noun", "x") and not cards.has_x(deed.thing, in_life=False):
                    first.x = each.count
                    clause.phrases.remove(each)
                elif each.prep in ("on", "at", "targeting") and is_free and thing.is_spell:
                    clause.phrases.remove(each)
                    if each.kind == "pronoun" and deed.kind == "activate" and deed.thing and each.value != "i":
                        require(roles, each.is_("pronoun", "it", "they") and not deed.targets)
                        aim(roles, first, [deed.thing])
                        continue
                    if each.kind == "pronoun" and each.is_thing and not each.is_person:
                        # "In response to my Growth on them": the two are aimed alike.
                        first.aimed_like = deed
                        continue
                    aim(roles, first, party_of(scene, each, first.player, is_aimable(thing)))
        elif not is_a_trigger and not (earlier and earlier[-1].thing is thing):
            raise UnclearError(phrase.span)


def aim(roles: Roles, deed: Deed, targets: list[Party], mode: Program | None = None) -> None:
    """A spell that aims at the stack is cast at a spell, which somebody must have cast."""
    scene, source = roles.scene, deed.thing
    assert source is not None
    programs = (
        [each.program for each in cards.activations_of(source)]
        if deed.kind == "activate"
        else [cards.spell_program(source)]
        if source.is_spell or "aura" in source.kinds or deed.method
        else [each.does.value for each in cards.own_entering_triggers(source)]
    )
    programs = [mode] if mode else programs
    is_only_for_spells = bool(programs) and all(cards.aims_only_at_the_stack(each) for each in programs)
    is_only_for_spells = is_only_for_spells or (
        roles.clause.verb == "counter" and any(map(cards.aims_at_the_stack, programs))
    )
    for target in (each for each in targets if isinstance(each, Thing)):
        is_cast = bool(scene.deeds_of(target, "cast"))
        is_a_permanent = target.facts.get("is_present") and not any(map(cards.may_aim_at_abilities, programs))
        if is_only_for_spells and is_a_permanent and roles.is_permission and not cards.triggers_of(target):
            # It is for the rules to say that it is no spell.
            continue
        if (
            target.is_spell and target.zone != "graveyard" and any(map(cards.aims_at_the_stack, programs))
        ) or is_only_for_spells:
            if (
                target.facts.get("is_present")
                or (deed.timing == "later" and not is_cast and target.zone != "library")
                or any(cards.aims_at_abilities(each) for each in programs)
            ):
                raise UnclearError(target.span)
            deed.timing = "later" if target.facts.get("is_resolved") else "response"
            responses.keep_it_on_the_stack(scene, deed, target)
            if (
                not is_cast
                and target.zone == "library"
                and scene.shown_by
                and cards.has_keyword(scene.shown_by, "cascade")
            ):
                require(roles, sum(len(cards.triggers_on(each, "cast")) for each in scene.things) == 1)
                deed.timing = "beneath"
            elif not is_cast:
                target.zone, target.controller = "hand", target.controller or other(deed.player)
                scene.deeds.insert(scene.deeds.index(deed), Deed("cast", target.controller, target.span, target))
        elif (
            not target.zone
            and is_untouched(scene, target)
            and (
                (programs and all(cards.aims_only_at(each, "graveyard") for each in programs))
                or cards.enchants_a_card(source)
            )
        ):
            target.zone, target.likely = "graveyard", deed.player
        elif target.zone == "graveyard" and any("return" in concepts_in(cards.steps_of(each)) for each in programs):
            target.likely = target.likely or deed.player
        elif target.is_spell and target.zone != "graveyard":
            raise UnclearError(target.span)
        elif not target.controller and demands.takes_what_it_aims_at(source, programs):
            target.controller = other(deed.player)
        elif not deed.is_asked and not roles.is_permission:
            triggers = [each.does.value for each in cards.own_entering_triggers(source)]
            is_hostile = any(map(cards.is_hostile, [*programs, *triggers]))
            is_plain = is_hostile or "aura" not in source.kinds
            target.likely = target.likely or ((other(deed.player) if is_hostile else deed.player) if is_plain else None)
        target.is_topic = True
    is_idle = deed.kind == "cast" and not (programs or cards.triggers_of(source) or demands.comes_with_more(source))
    if is_idle and targets and source.named and not cards.may_enter_as_a_copy(source):
        # "I play the Manipulator on his Bears" tells of more than casting it.
        raise UnclearError(deed.span)
    deed.targets += targets


def require(roles: Roles, holds: bool) -> None:
    if not holds:
        raise roles.unclear()


def is_times(phrase: Phrase) -> bool:
    return phrase.is_("noun", "time") and bool(phrase.count) and not phrase.mods


def repeat(roles: Roles, deed: Deed) -> None:
    """ "Twice": another copy of the spell, or the same ability again."""
    times = None if roles.is_permission else roles.clause.take_one(is_times)
    count = (times.count or 1) if times else 1
    if not roles.is_permission and roles.clause.take_one(
        lambda each: each.is_("noun", "time") and each.has("det", "several")
    ):
        count = (2, _MOST_TIMES)[roles.scene.fork(say("ask-open-number"))]
    require(roles, count <= _MOST_TIMES)
    for _ in range(count - 1):
        thing = roles.scene.add(replace(deed.thing)) if deed.thing and deed.kind != "activate" else deed.thing
        roles.scene.deeds.append(replace(deed, thing=thing, timing="later"))


def do_it_again(roles: Roles) -> None:
    """ "And again in his end step": another copy of the spell, or the same ability."""
    last = roles.scene.deeds[-1]
    require(roles, last.thing is not None and (last.kind == "activate" or last.thing.is_spell) and not last.paid_with)
    assert last.thing is not None
    thing = last.thing if last.kind == "activate" else roles.scene.add(replace(last.thing, facts={}))
    roles.player = last.player
    deed = roles.do(last.kind, thing, last.player)
    deed.selectors, deed.method, deed.x, deed.timing = set(last.selectors), last.method, last.x, deed.timing or "later"
    aim(roles, deed, roles.aims(is_aimable(thing)) or list(last.targets))


def caster(roles: Roles, likely: str | None) -> str:
    """ "Shock was cast on it" and "Opt resolves" don't say by whom, so each player is tried."""
    clause = roles.clause
    if roles.player or not (clause.is_passive or (clause.verb == "resolve" and not roles.scene.deeds)):
        return roles.actor(likely)
    return likely or (YOU, other(YOU))[roles.scene.fork(say("ask-open-caster"))]


def use(roles: Roles, source: Thing, targets: list[Party], *selectors: str) -> Deed:
    """Casts a spell, or a creature that does it as it enters; of any other permanent, activates an ability."""
    scene = roles.scene
    victim = next((each.controller if isinstance(each, Thing) else each for each in targets), None)
    is_new = is_untouched(scene, source) and not source.facts.get("is_present")
    is_for_entering = (
        is_new and not cards.activations_of(source) and ("aura" in source.kinds or cards.own_entering_triggers(source))
    )
    is_hostile = cards.is_hostile(cards.spell_program(source)) or bool(is_for_entering)
    usual = other(victim) if victim and is_hostile else victim if source.is_spell else None
    if is_for_entering and any(
        cards.aims_only_at(each.does.value, "graveyard") for each in cards.own_entering_triggers(source)
    ):
        usual = victim
    if roles.russian and roles.clause.form == "past" and not roles.clause.is_passive and not is_hostile:
        # A past tense with no subject tells of the asker.
        usual = None
    player = caster(roles, source.controller or usual)
    if source.is_spell or is_for_entering:
        deed = cast(roles, source, player)
    else:
        deed = activate(roles, source, player, *selectors)
    aim(roles, deed, targets)
    return deed


def activate(roles: Roles, source: Thing, player: str, *selectors: str) -> Deed:
    require(
        roles,
        (not source.is_spell or not _FROM_THE_HAND.isdisjoint(selectors))
        and (source.named is not None or source.prop is not None or not source.words.isdisjoint(cards.TOKEN_TYPES)),
    )
    is_again, earlier = "again" in roles.clause.marks, roles.scene.deeds_of(source, "activate")
    # The question may be about that very activation.
    require(roles, is_again or not (roles.is_permission and any(each.is_hypothetical for each in earlier)))
    deed = roles.do("activate", source, player)
    deed.is_hypothetical = roles.clause.is_passive and not deed.is_past and roles.clause.link in EARLIER
    deed.selectors |= set(selectors) or (set(earlier[-1].selectors) if is_again and earlier else set())
    source.facts["is_animated"] = any("animate" in cards.selectors_of(each) for each in cards.activations_of(source))
    source.controller = source.controller or player
    take_what_pays(roles, deed)
    take_what_it_answers(roles, deed)
    take_what_is_chosen(roles, deed)
    return deed


def is_simply_there(thing: Thing) -> bool:
    """A permanent of an earlier turn is, unless its coming did something."""
    is_worn = "aura" in thing.kinds
    return not (thing.is_spell or is_worn or cards.own_entering_triggers(thing) or cards.changes_how_it_enters(thing))


def came_earlier(roles: Roles, things: list[Thing]) -> None:
    for thing in things:
        thing.controller, thing.facts["is_present"] = thing.controller or roles.actor(), True


def suppose_that_they_enter(roles: Roles, things: list[Thing]) -> None:
    """ "How big does it enter?" is asked of a card that is yet to come."""
    scene = roles.scene
    for thing in things if roles.clause.verb == "enter" else ():
        if not thing.facts.get("is_made") and not thing.zone and is_untouched(scene, thing):
            cast(roles, thing, thing.controller or YOU)
