"""The clause that asks: what it wants measured."""

from collections.abc import Callable

from kb.oracle.events import FOR_GOOD, THIS_TURN, Duration
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, maxims
from kb.questions.stories.asked_results import result
from kb.questions.stories.census import read_the_lands_left
from kb.questions.stories.counting import is_on_a_tally, searching, tally
from kb.questions.stories.fates import (
    ACTIONS,
    acting,
    ask_of_what_is_told,
    ceasing,
    ending,
    falling,
    fate,
    leaving,
    lethal,
    resolving,
    status,
    subjects,
    trading,
    transforming,
)
from kb.questions.stories.figures import is_on_size, read_mana_value, read_size, read_x
from kb.questions.stories.influences import affecting
from kb.questions.stories.keyword_trials import OF_DAMAGE, read_stacking, read_the_duel
from kb.questions.stories.occasions import suppose_the_tokens
from kb.questions.stories.orders import read_the_order, read_the_pair
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.prices import is_on_a_price, read_the_price
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.remedies import (
    is_in_the_story,
    read_dodging,
    read_helping,
    read_saving,
)
from kb.questions.stories.returning import returning
from kb.questions.stories.roles import Roles
from kb.questions.stories.scaling import read_scaling
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, is_untouched
from kb.questions.stories.selecting import is_slow
from kb.questions.stories.sides import pronouns_of, take_the_side, widen_to_the_side
from kb.questions.stories.sources import connecting, damage_dealt
from kb.questions.stories.states import being, growing, keeping, possessing, taking_control
from kb.questions.stories.stopping import read_bypassing, read_keeping_out, read_stopping
from kb.questions.stories.tapping import tapping, untapping
from kb.questions.stories.triggering import asks_of_a_trigger, read_triggering
from kb.questions.stories.workings import read_punishing, read_removing, read_working
from ontology.messages import say
from ontology.values import replace

_OWED = ("has", "counters", "counters got", "tapped")
_OF_A_MOMENT = ("size", "has", "tapped", "boost", "zone")


def read_asked(roles: Roles) -> Asked:
    clause = roles.clause
    is_afterwards = not clause.marks.keys().isdisjoint(("after_combat", "resolved"))
    is_of_this_turn, told = "this_turn" in clause.marks, list(roles.scene.things)
    if clause.mark("worn_off"):
        acts.require(roles, _lasts_a_turn(roles.scene))
        clause.marks["next_turn"] = clause.span
    # An idiom has supplied who gets it, or how.
    roles.scene.is_only_a_yes_settled |= clause.mark("guessed")
    if not is_on_a_price(roles):
        clause.mark("method.plain")
    clause.mark(
        "do",
        "be",
        "asks",
        "must",
        "past",
        "resolved",
        "sequel",
        "this_turn",
        "in_combat",
        "after_combat",
        "just",
        "for_the_turn",
    )
    if clause.verb != "trigger" and roles.scene.deeds:
        clause.mark("on_entering")
    if (
        roles.russian
        and not clause.wh
        and clause.verb in ("die", "survive", "return", "fizzle")
        and not clause.phrases
        and clause.speaker != "i"
    ):
        clause.phrases.append(Phrase(clause.span, "pronoun", "it", before_verb=True))
    if clause.verb == "keep" and roles.following and roles.following.link == "purpose":
        clause.verb = "stop"
    # In "does its draw and ...", what follows is no verb.
    acts.require(
        roles, not clause.sees(lambda each: each.is_("pronoun", "theirs") and each.word == "its" and each.before_verb)
    )
    if "first" in clause.marks:
        raise UnclearError(clause.marks["first"])
    if clause.verb == "drain" and clause.is_passive:
        clause.verb, clause.is_passive = "lose", False
        clause.phrases.append(Phrase(clause.span, "noun", "life"))
    if clause.verb in ("trigger", "exile"):
        suppose_the_tokens(roles)
    is_of_all = clause.sees(lambda each: each.has("det", "all", "both") or each.is_("pronoun", "both"))
    is_of_any, side, pronouns = _take_any_of_them(roles), take_the_side(roles), pronouns_of(roles)
    is_in_total, is_the_most = "in_total" in clause.marks, clause.mark("most")
    if is_the_most:
        # "The most that can trample over".
        clause.take_one(lambda each: each.is_("pronoun", "that") and each.before_verb)
    if is_the_most or (clause.wh == "many" and clause.verb in ("connect", "deal") and roles.scene.last("block")):
        # "How much can I trample over?"
        is_the_most |= clause.mark("can")
    elif (
        clause.wh == "many"
        and clause.verb in ("draw", "gain", "get", "create", "put")
        and roles.scene.deeds
        and clause.mark("can")
    ):
        # "How many cards can I draw?" takes every "may" that there is.
        idle = [
            each
            for each in roles.scene.things
            if is_untouched(roles.scene, each)
            and (each.is_spell or any(not one.adds_mana for one in cards.activations_of(each)))
        ]
        acts.require(roles, not idle and not clause.sees(lambda each: each.is_("noun", "mana")))
        is_the_most = roles.scene.is_every_way = True
    is_in_total |= clause.wh == "many" and clause.mark("together")
    if clause.verb == "scale":
        asked = read_scaling(roles)
    elif clause.verb in ("stop", "save", "bypass") and not clause.wh and (duel := read_the_duel(roles)):
        asked = duel
    elif clause.wh == "many" and maxims.has_mulliganed(roles.scene):
        asked = maxims.read_the_opening_hand(roles)
    elif clause.sees(lambda each: each.is_("noun", "commander_damage") and not each.prep):
        asked = maxims.read_commander_damage(roles)
    elif not clause.wh and clause.verb in ("have", "be") and clause.take_one(lambda each: each.is_("state", "sick")):
        asked = maxims.read_sickness(roles)
    elif not clause.wh and clause.verb == "use" and clause.take_one(lambda each: each.is_("zone", "stack")):
        asked = maxims.read_using_the_stack(roles)
    elif clause.verb == "affect" and _is_on_all_that_was_done(roles):
        clause.verb, clause.bare[1].prep = "work", "on"
        asked = read_working(roles)
    elif clause.verb in ("trigger", "affect") and clause.sees(
        lambda each: each.is_("keyword", *OF_DAMAGE) and not each.prep
    ):
        for phrase in (each for each in clause.bare if clause.verb == "affect" and not each.before_verb):
            phrase.prep = "on"
        asked = read_working(roles)
    elif clause.wh == "happens" or (
        clause.wh == "what" and (clause.verb in ("work", "become", "die", "survive") or _is_on_its_fate(roles))
    ):
        asked = _what_happens(roles)
    elif clause.wh == "size" or (clause.wh in ("what", "many", "") and is_on_size(roles)):
        asked = read_size(roles)
    elif clause.wh == "who" and clause.verb in ("have", "control", "keep", "get") and roles.scene.deeds:
        asked = Asked("happens", clause.span, roles.objects(is_permanent), detail="controller")
        acts.require(roles, bool(asked.things))
    elif clause.wh == "order":
        asked = read_the_order(roles.scene, clause.span)
    elif clause.wh in ("first", "ordering"):
        asked = read_the_pair(roles.scene, clause.span, is_on_the_choice=clause.wh == "ordering")
    elif is_on_a_price(roles):
        asked = read_the_price(roles)
    elif clause.wh and clause.take_one(lambda each: each.is_("noun", "x")):
        asked = read_x(roles)
    elif value := clause.take_one(lambda each: each.is_("noun", "value")):
        asked = read_mana_value(roles, value)
    elif asks_of_a_trigger(clause) or _is_on_a_keywords_trigger(roles):
        asked = read_triggering(roles)
    elif (
        clause.wh == "what"
        and clause.verb == "enter"
        and any("planeswalker" in each.kinds for each in roles.scene.things)
        and not any(map(is_creature, roles.scene.things))
    ):
        clause.wh = "many"
        clause.phrases.append(Phrase(clause.span, "noun", "loyalty"))
        asked = tally(roles)
    elif clause.wh == "what" and clause.verb == "deal":
        clause.wh = "many"
        asked = tally(roles)
    elif clause.wh == "where" and clause.verb in ("go", "be", "stay", "lie"):
        asked = Asked("happens", clause.span, subjects(roles, lambda _: True))
    elif clause.wh == "what" and clause.sees(lambda each: each.is_("noun", "loyalty")):
        clause.wh = "many"
        clause.phrases += [replace(each.of, prep="") for each in clause.phrases if each.of]
        clause.phrases = [
            replace(each, of=None, owner=None) if each.is_("noun", "loyalty") else each for each in clause.phrases
        ]
        asked = tally(roles)
    elif clause.wh == "many" and clause.verb == "play":
        asked = read_the_lands_left(roles)
    elif clause.wh == "many" or is_on_a_tally(roles):
        asked = tally(roles)
    elif not clause.wh and clause.verb in _YES_OR_NO:
        asked = _YES_OR_NO[clause.verb](roles)
    elif clause.wh == "what" and (life := clause.take_one(lambda each: each.is_("noun", "life"))):
        player = player_of(roles.scene, life.owner) if life.owner else roles.stated_player() or YOU
        asked = Asked("life", clause.span, player=player, is_counted=True)
    else:
        raise roles.unclear()
    clause.mark("in_total")
    asked.is_in_total |= is_in_total
    asked.is_the_most, asked.is_afterwards = is_the_most, is_afterwards
    asked.is_of_this_turn = is_of_this_turn
    widen_to_the_side(roles, asked, side, pronouns)
    _take_what_is_granted(roles, asked)
    if clause.verb in ("give", "draw", "create"):
        clause.mark("on_entering")
    asked.is_of_any |= is_of_any
    asked.is_of_all |= asked.what == "triggers" and clause.mark("apiece")
    acts.require(roles, not is_of_any or (asked.what in ("dies", "survives") and not asked.is_negated))
    if asked.what in ("survives", "removed", "killed", "dies") and len(asked.things) > 1:
        asked.is_of_all |= is_of_all
    ask_of_what_is_told(roles, asked, told)
    asked.is_again = asked.what in ("triggers", "returns") and bool(roles.scene.deeds) and clause.mark("again")
    if asked.is_again and asked.what == "returns" and len(roles.scene.deeds) > 1:
        raise roles.unclear()
    turn_of, step = roles.moment()
    is_undone = (asked.what == "zone" and asked.player) or (asked.what == "has" and asked.is_negated)
    if step == "end" and is_undone and _lasts_a_turn(roles.scene) and roles.scene.fork(say("ask-open-turn")):
        # What lasts until end of turn outlasts the end step.
        step = "cleanup"
    roles.scene.has_passed |= clause.mark("next_turn")
    if roles.scene.has_passed and asked.what in _OF_A_MOMENT:
        clause.mark("again")
    first = next(iter(roles.scene.deeds), None)
    is_placed = roles.scene.has_passed or any(deed.turn_of or is_slow(deed) for deed in roles.scene.deeds)
    if (
        first
        and not is_placed
        and turn_of not in (None, first.player, roles.scene.active)
        and asked.what in _OF_A_MOMENT
    ):
        # "I pump it. How big is it on their turn?" may speak of the next turn.
        raise UnclearError(need=say("ask-one-turn"))
    if step or turn_of:
        roles.scene.until, roles.scene.until_turn_of = step, turn_of
    if roles.scene.has_passed and not roles.scene.deeds and (asked.what, asked.detail) == ("events", "discarded"):
        # The turn that is ended is the one in which they are discarded.
        roles.scene.has_passed, roles.scene.until = False, roles.scene.until or "end"
    if roles.scene.has_passed and not roles.scene.until and asked.what in ("dies", "survives", "killed", "count"):
        roles.scene.until = "upkeep"
    return asked


def _lasts_a_turn(scene: Scene) -> bool:
    """Whatever may wear off does so as the turn ends."""
    used = [each.thing for each in scene.deeds if each.thing]
    spans = {each for thing in used for each in cards.everything_of(thing) if isinstance(each, Duration)}
    return spans - {FOR_GOOD} == {THIS_TURN}


def _is_on_a_keywords_trigger(roles: Roles) -> bool:
    """ "Do I get prowess?" """
    clause = roles.clause
    words = [each.value for each in clause.bare if each.kind == "keyword"]
    is_a_players = clause.verb == "get" and len(clause.bare) == 2 and clause.bare[0].is_("pronoun", "i")
    return is_a_players and any(word in cards.triggered_keywords(each) for each in roles.scene.things for word in words)


def _take_what_is_granted(roles: Roles, asked: Asked) -> None:
    """ "Despite the hexproof", "instead", "again": they repeat what the story holds."""
    scene, clause = roles.scene, roles.clause
    clause.take_one(
        lambda each: (
            each.kind == "keyword"
            and each.prep in ("under", "against", "from", "thanks", "with")
            and _is_all_it_may_be(scene, asked, each)
        )
    )
    clause.take_one(lambda each: each.is_("noun", "game") and each.prep == "in")
    if asked.what in _OWED and not asked.is_negated and asked.equals is None and len(asked.things) == 1:
        _take_what_it_is_owed_to(roles, asked)
    if not scene.deeds:
        return
    if asked.what not in ("events", "triggers") or asked.detail == "countered":
        clause.mark("instead")
        clause.take_one(
            lambda each: each.is_("pronoun", "that") and each.prep in ("from", "thanks", "to", "under", "against")
        )
    elif asked.what == "events" and clause.mark("again"):
        asked.occasion = asked.occasion or scene.deeds[-1]


def _take_what_it_is_owed_to(roles: Roles, asked: Asked) -> None:
    """ "Does it get a counter from the Array?" """
    (thing,), clause = asked.things, roles.clause
    cause = clause.take_one(
        lambda each: each.prep in ("from", "thanks") and ((each.of or each).named or each.is_("pronoun", "it", "he"))
    )
    if cause:
        (asked.owed_to, *others) = roles.things([cause.of or cause], lambda each: each is not thing)
        acts.require(roles, not others and asked.owed_to is not thing)
        asked.owed_to.likely = asked.owed_to.likely or thing.controller or thing.likely


def _is_all_it_may_be(scene: Scene, asked: Asked, keyword: Phrase) -> bool:
    """Life "from lifelink" isn't all the life that is gained."""
    return is_in_the_story(scene, keyword.value) and (
        keyword.prep == "under" or asked.what not in ("events", "triggers")
    )


def _take_any_of_them(roles: Roles) -> bool:
    """ "Does either of them survive?" """
    subject = next((each for each in roles.clause.bare if each.before_verb), None)
    if subject and subject.kind == "thing" and subject.plural and subject.has("det", "any") and not roles.clause.wh:
        subject.mods = [each for each in subject.mods if each.kind != "det"]
        return True
    if subject is None or not subject.is_("pronoun", "either"):
        return False
    subject.value = "they"
    subject.plural = True
    return True


def _what_happens(roles: Roles) -> Asked:
    clause = roles.clause
    # Where each card ends is told anyway, so "it" needn't be settled.
    clause.take_one(lambda each: each.is_("pronoun", "it", "they", "he", "third") and each.prep in ("to", "with", "of"))
    clause.take(
        lambda each: each.is_("zone", "battlefield") or (each.prep in ("for", "to") and each.is_("pronoun", "i"))
    )
    things = roles.things(
        clause.take(lambda each: each.is_thing and each.prep in ("to", "with", "of", "for")), lambda _: True
    )
    return Asked("happens", clause.span, things)


def _is_on_all_that_was_done(roles: Roles) -> bool:
    """ "Does the Orb apply to that?" """
    bare = roles.clause.bare
    is_there = len(bare) == 2 and bare[0].named is not None and not Thing(bare[0].span, bare[0].named).is_spell
    return is_there and bool(roles.scene.deeds) and bare[1].is_("pronoun", "that") and not roles.clause.wh


def _pinging(roles: Roles) -> Asked:
    roles.clause.verb = "deal"
    return damage_dealt(roles, Asked("events", roles.clause.span))


def _is_on_its_fate(roles: Roles) -> bool:
    """«Что с ним будет?»"""
    clause = roles.clause
    return (
        roles.russian
        and clause.verb in ("be", "")
        and bool(clause.phrases)
        and all(each.prep == "with" for each in clause.phrases)
    )


_YES_OR_NO: dict[str, Callable[[Roles], Asked]] = {
    **dict.fromkeys(("die", "survive"), fate),
    **dict.fromkeys(("kill", "destroy", "exile", "bounce", "counter", "sacrifice"), result),
    **dict.fromkeys(("win", "lose", "fail"), status),
    **dict.fromkeys(("have", "be", "", "become", "stay", "get", "gain", "enter", "go", "create"), being),
    **dict.fromkeys(("resolve", "fizzle"), resolving),
    "return": returning,
    "bring": returning,
    **dict.fromkeys(("hit", "affect", "pump", "give", "benefit"), affecting),
    "tap": tapping,
    "untap": untapping,
    "keep": keeping,
    "fall": falling,
    "leave": leaving,
    "steal": taking_control,
    **dict.fromkeys(ACTIONS, acting),
    "transform": transforming,
    "cease": ceasing,
    "lethal": lethal,
    "connect": connecting,
    **dict.fromkeys(("save", "protect"), read_saving),
    "help": read_helping,
    "dodge": read_dodging,
    "bypass": read_bypassing,
    "exclude": read_keeping_out,
    "rid": read_removing,
    "remove": read_removing,
    "punish": read_punishing,
    "suffice": read_working,
    "control": possessing,
    "grow": growing,
    "trade": trading,
    "search": searching,
    "end": ending,
    "work": read_working,
    "cull": maxims.read_the_legend_rule,
    "ping": _pinging,
    "cumulate": read_stacking,
    "stop": read_stopping,
}
