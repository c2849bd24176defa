"""Clauses that mean less than they say: a draw that only fills the hand, a count of what was told already."""

from itertools import pairwise

from kb.oracle.steps import Arrival
from kb.oracle.terms import Variable
from kb.questions.stories import cards, demands
from kb.questions.stories.attaching import is_worn, keeps_cards
from kb.questions.stories.circumstances import (
    STATIC,
    card_in,
)
from kb.questions.stories.clauses import Clause
from kb.questions.stories.folding import fold
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import party_of, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Thing, is_untouched
from ontology.messages import say


def _take_what_is_drawn(roles: Roles) -> None:
    """ "I drew Shock" only says that it is in the hand, so long as no card cares about the draw."""
    scene, clause = roles.scene, roles.clause
    drawn = [each for each in clause.bare if each.is_thing and not each.before_verb]
    if clause.verb != "draw" or clause.is_asked or not drawn or not all(each.named for each in drawn):
        return
    if any(cards.draws_cards(each.thing) for each in scene.deeds) or clause.sees(
        lambda each: each.prep in ("thanks", "from")
    ):
        return
    clause.verb, scene.drawn = "hold", drawn[0].span
    clause.mark("just", "this_turn", "for_the_turn")


def _take_what_only_repeats(clause: Clause) -> None:
    """ "They are both mine", "a token copy of Hill Giant"."""
    for before, phrase in list(pairwise(clause.phrases)) if clause.verb in STATIC and not clause.is_asked else ():
        if (
            phrase.is_("pronoun", "both")
            and not phrase.prep
            and before.kind == "thing"
            and (before.is_listed or before.plural)
        ):
            clause.phrases.remove(phrase)
        elif before.values("thing") == ["token"] and phrase.is_("noun", "copy") and phrase.of and phrase.of.named:
            if before.named or phrase.prep or phrase.of.owner:
                continue
            before.named = phrase.of.named
            clause.phrases.remove(phrase)


def _take_what_is_counted_again(roles: Roles) -> None:
    """After "I have Blood Artist", "I control three creatures" may count it or not."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in STATIC or clause.is_asked or clause.link in ("and", "comma", "and_but") or scene.russian:
        return
    if clause.sees(lambda each: each.kind == "zone" and each.value != "battlefield") or clause.verb == "hold":
        return
    holder = next((each for each in clause.bare[:1] if each.is_person and not each.plural and each.value != "we"), None)
    for phrase in (each for each in clause.bare if each.kind == "thing" and (each.count or 0) > 1 and not each.named):
        words = {*phrase.values("thing"), *phrase.values("subtype")}
        if not all(mod.kind in ("thing", "subtype") or mod == ("det", "only") for mod in phrase.mods) or phrase.owner:
            continue
        known = [each for each in scene.things if each.named and each.zone in ("", "battlefield") and not each.is_spell]
        known = [each for each in known if words - {"permanent"} <= each.kinds]
        known = [each for each in known if not holder or each.controller in (None, player_of(scene, holder))]
        if 0 < len(known) <= (phrase.count or 0) and scene.fork(say("ask-open-number")):
            phrase.count = (phrase.count or 0) - len(known)
            clause.phrases = [each for each in clause.phrases if each is not phrase or phrase.count]


def _take_what_may_have_just_gone(roles: Roles) -> None:
    """A card that is said to be in a graveyard after some deeds may be one that they put there."""
    scene, clause = roles.scene, roles.clause
    is_past = clause.form == "past" or "past" in clause.marks
    if (
        clause.verb not in STATIC
        or clause.is_asked
        or is_past
        or not clause.sees(lambda each: each.is_("zone", "graveyard"))
    ):
        return
    gone = [each.thing for each in scene.deeds if each.kind == "cast" and each.thing and each.thing.is_spell]
    gone += [each for deed in scene.deeds for each in (*deed.targets, *deed.paid_with) if isinstance(each, Thing)]
    gone = [each for each in gone if each.zone != "graveyard" and not cards.has_a_counted_size(each)]
    for phrase in [each for each in clause.bare if each.kind == "thing" and (each.has("det", "a") or each.count)]:
        words = {*phrase.values("thing"), *phrase.values("subtype")} - {"card"}
        if phrase.named:
            alike = [each for each in gone if each.named == phrase.named]
        else:
            alike = [
                each for each in gone if words and words <= each.kinds and ("now" in clause.marks or not each.is_spell)
            ]
        if alike and scene.fork(say("ask-open-when-counted")):
            phrase.count = max((phrase.count or 1) - len(alike), 0)
            clause.phrases = [each for each in clause.phrases if each is not phrase or phrase.count]
            if not clause.sees(lambda each: each.is_thing):
                clause.verb, clause.phrases = "", []


def _take_what_was_exiled(roles: Roles) -> None:
    """ "He has a Banisher Priest that exiled my Angel": that is how things stand, and no deed."""
    scene, clause = roles.scene, roles.clause
    things = [each for each in clause.phrases if each.kind == "thing"]
    if clause.verb != "exile" or clause.is_asked or not (clause.form == "past" or clause.is_passive):
        return
    keepers = [each for each in things if each.named and keeps_cards(card_in(each)) and not is_worn(card_in(each))]
    keepers = [
        each for each in keepers if each.prep in ("with", "by", "using") or (each.before_verb and not clause.is_passive)
    ]
    if not keepers and clause.link == "relative" and len(scene.last_named) == 1 and keeps_cards(scene.last_named[0]):
        keepers = [Phrase(clause.span, "thing", named=scene.last_named[0].named)]
    victims = [each for each in things if each not in keepers and not each.prep]
    if len(keepers) != 1 or len(victims) != 1:
        return
    known = [each for each in scene.things if each.named == keepers[0].named]
    is_there = any(each.facts.get("is_present") and not cards.activations_of(each) for each in known)
    is_there = is_there and all(cards.own_entering_triggers(each) and is_untouched(scene, each) for each in known)
    if not (is_there or (not known and not clause.marks.keys().isdisjoint(("earlier", "last_turn")))):
        return
    doer = next((each for each in clause.bare if each.is_person and each.before_verb), None)
    keepers[0].owner, keepers[0].prep, victims[0].before_verb = keepers[0].owner or doer, "on", True
    clause.mark("earlier", "last_turn")
    rest = [each for each in clause.phrases if each not in (*keepers, *victims, doer)]
    clause.verb, clause.link, clause.is_passive, clause.phrases = "be", "clause", False, [*victims, *keepers, *rest]


def _take_whom_it_attacks(roles: Roles) -> None:
    """In "I attack her", it may be a planeswalker."""
    scene, clause = roles.scene, roles.clause
    whom = next((each for each in clause.phrases if each.is_("pronoun", "he") and not each.before_verb), None)
    if clause.verb != "attack" or whom is None or whom.prep not in ("", "at", "in"):
        return
    walkers = [each for each in scene.things if "planeswalker" in each.kinds and each.controller != YOU]
    for party in party_of(scene, whom, YOU, walkers.__contains__) if len(walkers) == 1 else ():
        if isinstance(party, Thing):
            whom.kind, whom.value, whom.named = "thing", "", party.named


def _take_what_was_in_hand(roles: Roles) -> None:
    """In "I have Snapcaster Mage and cast it", it was had in the hand."""
    scene, clause = roles.scene, roles.clause
    what = next((each for each in clause.bare if each.is_thing and not each.before_verb), None)
    if clause.verb not in ("cast", "play") or clause.card or clause.is_passive or clause.is_perfect or what is None:
        return
    if (
        clause.link == "relative"
        or "not" in clause.marks
        or (clause.form == "past" and clause.link not in ("and", "then"))
    ):
        return
    had = [each for each in scene.things if each.facts.get("is_only_had") and is_untouched(scene, each)]
    had = [each for each in had if not (each.host or each.counters or any(one.host is each for one in scene.things))]
    had = [each for each in had if not any(each in pair for deed in scene.deeds for pair in deed.pairs)]
    if what.named:
        is_the_same = what.has("det", "the") or what.owner is not None
        had = [each for each in had if is_the_same and each.named == what.named and not what.has("ordinal")]
    else:
        others = [
            each for each in scene.things if each.zone in ("hand", "graveyard", "command") and is_untouched(scene, each)
        ]
        latest = max((each.mentioned for each in had), default=0)
        had = [each for each in had if what.is_("pronoun", "it", "he") and not others and each.mentioned == latest]
    subject = next((each for each in clause.bare if each.is_person), None)
    if (
        len(had) == 1
        and not what.has("det", "other")
        and (not subject or player_of(scene, subject) == had[0].controller)
    ):
        had[0].zone, had[0].facts["is_present"] = "hand", False


def _take_what_it_copies(roles: Roles) -> None:
    """ "It came in as a copy of my Bears" and "it is copying them", of a Clone that is there."""
    scene, clause = roles.scene, roles.clause
    clones = [each for each in scene.things if cards.may_enter_as_a_copy(each) and each.facts.get("is_present")]
    subject = next((each for each in clause.bare if each.before_verb and each.is_thing), None)
    if subject is None or clause.is_asked:
        return
    is_there = bool(clones) and (not subject.named or any(each.named == subject.named for each in clones))
    if (
        clause.verb == "enter"
        and clause.form == "past"
        and is_there
        and clause.sees(lambda each: each.prep == "copying")
    ):
        clause.verb = "be"
    is_a_clone = cards.may_enter_as_a_copy(card_in(subject)) if subject.named else is_there
    if clause.verb == "copy" and clause.form == "ing" and "be" in clause.marks and is_a_clone:
        clause.verb = "be"
        for each in (one for one in clause.bare if one is not subject and one.is_thing):
            each.prep = "copying"


def _take_what_is_seen(roles: Roles) -> None:
    """ "I cast Duress and see two lands and a Bear Cub": that is the whole hand."""
    scene, clause, last = roles.scene, roles.clause, roles.scene.last("cast")
    seen = [each for each in clause.bare if each.kind == "thing" and not each.before_verb]
    if (
        clause.verb != "trigger"
        or clause.is_asked
        or not seen
        or clause.sees(lambda each: each.is_thing and each.before_verb)
    ):
        return
    if not (last and last.thing and last is scene.deeds[-1] and last.player == YOU and len(scene.seats) == 2):
        return
    if demands.looks_at_hands(last.thing) and cards.aims_only_at_players(cards.spell_program(last.thing)):
        count = sum(each.count or 1 for each in seen)
        scene.players[OPPONENT]["cards_in_hand"] = count
        holder = Phrase(clause.span, "person", "opponent", before_verb=True)
        clause.verb, clause.phrases = "hold", [holder, *(each for each in clause.phrases if not each.is_person)]


def _take_its_x(roles: Roles) -> None:
    """ "His Hangarback Walker, which was cast with X=3", has that many counters."""
    scene, clause = roles.scene, roles.clause
    is_past = clause.form == "past" or "past" in clause.marks
    if clause.verb != "cast" or clause.link != "relative" or not is_past or len(scene.last_named) != 1:
        return
    aimed = [each for deed in scene.deeds[-1:] for each in deed.targets[-1:] if isinstance(each, Thing)]
    thing, rest = (
        (aimed if scene.last_named[0].is_spell and aimed else scene.last_named)[0],
        [each for each in clause.phrases if each.kind != "pronoun" and not each.is_person],
    )
    arrivals = [each.counters for each in cards.everything_of(thing) if isinstance(each, Arrival) and each.counters]
    if (
        len(rest) == 1
        and rest[0].is_("noun", "x")
        and rest[0].count
        and not (thing.counters or scene.deeds_of(thing, "cast"))
    ):
        if set(arrivals) != {(("+1/+1", Variable.X),)}:
            return
        thing.counters["+1/+1"] = rest[0].count
        clause.verb, clause.phrases, clause.is_passive = "", [], False


def recast(roles: Roles) -> None:
    fold(roles)
    _take_what_is_seen(roles)
    _take_its_x(roles)
    _take_what_only_repeats(roles.clause)
    _take_what_is_counted_again(roles)
    _take_what_may_have_just_gone(roles)
    _take_what_was_exiled(roles)
    _take_whom_it_attacks(roles)
    _take_what_was_in_hand(roles)
    _take_what_is_drawn(roles)
    _take_what_it_copies(roles)
