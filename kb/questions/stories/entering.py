"""Clauses in which a permanent enters, with no word of its being cast."""

from kb.oracle.steps import Arrival, Create, Move, Search
from kb.questions.stories import cards, demands
from kb.questions.stories.acts import came_earlier, cast, is_simply_there, require
from kb.questions.stories.clauses import EARLIER
from kb.questions.stories.creating import create_tokens
from kb.questions.stories.happenings import read_result
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.results import brings_from_a_library, read_finding
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing, is_untouched
from ontology.messages import say

_BY = ("with", "using", "thanks")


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


def _says_which_came_first(roles: Roles, things: list[Thing]) -> bool:
    """ "My Anthem came down before his Humility did", of a card that is there already."""
    scene, following, (thing, *others) = roles.scene, roles.following, things
    if others or following is None or following.link not in ("before", "after") or following.verb not in ("", "enter"):
        return False
    if not thing.facts.get("is_present") or len(following.phrases) != 1 or not following.phrases[0].named:
        return False
    (rival, *_), roles.following = roles.things(following.phrases), None
    elder, younger = (thing, rival) if following.link == "before" else (rival, thing)
    require(roles, not scene.deeds_of(elder, "cast", "play_land") and not elder.is_spell and not younger.is_spell)
    if scene.things.index(elder) > scene.things.index(younger):
        scene.things.remove(elder)
        scene.things.insert(scene.things.index(younger), elder)
    rival.facts["is_present"], rival.mentioned = not rival.zone, 0
    scene.elders.append((elder, younger))
    return True


def read_putting(roles: Roles) -> None:
    """ "I put it onto the battlefield with Zombify", "Rampant Growth puts a Forest there"."""
    scene, clause = roles.scene, roles.clause
    doer = next((each for each in clause.phrases if each.named and (each.before_verb or each.prep in _BY)), None)
    card = Thing(doer.span, doer.named) if doer else None
    searches = card is not None and any(isinstance(each, Search) for each in cards.everything_of(card))
    if not (doer and card) or clause.is_passive or not (searches or _raises_the_dead(card)):
        read_entering(roles)
        return
    doer.prep, doer.before_verb = "with", False
    if mine := clause.take_one(lambda each: each.prep == "for" and each.is_person):
        roles.player = player_of(scene, mine)
    if searches:
        read_finding(roles)
    else:
        clause.verb = "reanimate"
        read_result(roles)


def _raises_the_dead(card: Thing) -> bool:
    programs = [cards.spell_program(card), *(each.program for each in cards.activations_of(card))]
    return any(cards.aims_only_at(each, "graveyard") for each in programs) or cards.enchants_a_card(card)


def suppose_the_first(roles: Roles) -> None:
    """Whoever plays "a second Thalia" has a first. Unless it is legendary, that may be gone by now."""
    scene, clause = roles.scene, roles.clause
    second = next((each for each in clause.bare if each.named and each.has("ordinal", "2")), None)
    if second is None or clause.verb not in ("cast", "play", "resolve", "enter", "put"):
        return
    first = Thing(second.span, second.named, facts={"is_present": True})
    if first.is_spell or "aura" in first.kinds or any(each.named == second.named for each in scene.things):
        return
    doer = second.owner or next((each for each in clause.bare if each.is_person and each.before_verb), None)
    first.controller = player_of(scene, doer) if doer else (clause.link != "stop" and scene.last_player) or YOU
    if "legendary" in first.kinds or not scene.fork(say("ask-open-zone")):
        scene.add(first).mentioned = 0


def _is_a_new_token(roles: Roles, phrase: Phrase) -> bool:
    is_new = phrase.has("thing", "token") and not (phrase.named or phrase.prep or phrase.has("det", "the"))
    is_alone = sum(each.is_thing for each in roles.clause.bare) == 1
    return is_new and is_alone and not any(map(cards.makes_tokens, roles.scene.things))


def read_entering(roles: Roles) -> None:
    """It may have been cast, or put there."""
    scene, clause = roles.scene, roles.clause
    clause.mark("be", "together")
    clause.take_one(lambda each: each.is_("zone", "battlefield"))
    holder = clause.take_one(lambda each: each.prep == "near" and each.is_person)
    control = clause.take_one(lambda each: each.is_("noun", "control") and each.prep == "under")
    holder = holder or (control.owner if control else None)
    if clause.verb == "enter" and (token := clause.take_one(lambda each: _is_a_new_token(roles, each))):
        # A token enters by being created.
        whose = holder or token.owner
        roles.has_a_cause, player = True, player_of(scene, whose) if whose else YOU
        require(roles, bool(token.count) or not token.plural)
        create_tokens(roles, token, token.count or 1, player, None)
        return
    things = roles.objects() if clause.verb == "put" else roles.subjects(is_permanent)
    require(roles, bool(things))
    for thing in things:
        thing.controller = thing.controller or (player_of(scene, holder) if holder else roles.player)
    if _says_which_came_first(roles, things):
        return
    if clause.verb == "enter" and scene.deeds and all(each.facts.get("is_made") for each in things):
        scene.checks.append(Asked("events", clause.span, [], things[0].controller, "tokens"))
        scene.next_timing = "later"
        return
    if all(any(each in found for _, found in scene.found) for each in things):
        # "A Forest, which comes in tapped."
        scene.checks += [Asked("events", clause.span, [each], detail="enters") for each in things]
        if state := clause.take_one(lambda each: each.is_("state", "tapped", "untapped")):
            scene.checks.append(Asked("tapped", state.span, things, is_negated=state.value == "untapped"))
        return
    if brings_from_a_library(scene) and not any(each.zone for each in things):
        read_finding(roles, things)
        scene.checks += [Asked("events", clause.span, [each], detail="enters") for each in things]
        return
    for means in roles.means() if clause.verb == "put" else ():
        require(roles, _only_puts(means))
        means.likely, means.facts["is_present"], means.mentioned = things[0].controller or YOU, True, 0
    if all(map(is_simply_there, things)) and clause.mark("last_turn", "earlier"):
        came_earlier(roles, things)
        return
    if all(scene.deeds_of(each, "cast", "play_land") for each in things):
        scene.next_timing = "later"
        is_over = clause.form == "past" or not ("want" in clause.marks or clause.link in EARLIER or clause.is_to_come)
        for thing in things if is_over else ():
            thing.facts["is_resolved"] = True
        if state := clause.take_one(lambda each: each.is_("state", "tapped", "untapped")):
            scene.checks.append(Asked("tapped", state.span, things, is_negated=state.value == "untapped"))
        return
    is_a_copy = clause.sees(lambda each: each.prep == "copying") and all(map(cards.may_enter_as_a_copy, things))
    for thing in (each for each in things if is_a_copy and is_untouched(scene, each)):
        # That is how it came to be there.
        thing.facts["is_present"], clause.looks_back = False, clause.form == "past"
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
    player = players.pop()
    is_castable = len(things) == 1 and clause.verb != "put" and "token" not in things[0].kinds and not things[0].zone
    copied = roles.parties(clause.take(lambda each: each.prep == "copying"))
    require(roles, is_castable or not copied)
    if is_castable and (copied or demands.chooses_a_word(things[0]) or scene.fork(say("ask-open-cast-or-put")) == 0):
        cast(roles, things[0], player).chosen += copied
        return
    deed = roles.do("effect", None, player)
    deed.told, deed.targets = "enters", list(things)
    for thing in things:
        thing.controller, thing.zone = player, thing.zone or "hand"
    states = [each.value for each in clause.take(lambda each: each.is_("state", "tapped", "attacking"))]
    deed.text = " ".join(["Put target permanent onto the battlefield", " and ".join(states)]).strip() + "."
    require(roles, "attacking" not in states or scene.last("attack") is not None)
