"""What a clause tells in passing: a card that is simply there, what is worn, what lies in a graveyard."""

from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.clauses import Clause
from kb.questions.stories.facts import read_state
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Thing


def _take_what_it_is_set_to(clause: Clause) -> None:
    """ "Chalice on one" and "Liliana at three" count counters."""
    if clause.is_asked or clause.verb not in ("", "be", "have", "control"):
        return
    for card, number in list(pairwise(clause.phrases)):
        if card.named and number.is_("number") and number.prep in ("on", "at"):
            thing = Thing(card.span, card.named)
            if not ("planeswalker" in thing.kinds or cards.usual_counter(thing)):
                raise UnclearError(number.span)
            clause.phrases.remove(number)
            noun = "loyalty" if "planeswalker" in thing.kinds else "counter"
            card.extras.append(Phrase(number.span, "noun", noun, count=number.count))


def _take_why_it_is_so_big(roles: Roles) -> None:
    """ "My Elves is a 2/2 thanks to the Archdruid". The size is then checked like any that is stated."""
    clause = roles.clause
    if (
        clause.is_asked
        or clause.verb != "be"
        or not (clause.bare and clause.bare[0].named and clause.bare[-1].has("size"))
    ):
        return
    for phrase in clause.take(lambda each: each.named and each.prep in ("thanks", "from")):
        for thing in things_of(roles.scene, phrase):
            if thing.is_spell or not thing.kinds.isdisjoint(("aura", "equipment")):
                raise UnclearError(phrase.span)
            thing.facts["is_present"], thing.mentioned = True, 0


def _take_the_graveyard(roles: Roles) -> None:
    """ "It is a 2/3 with a land and a creature in the graveyard"."""
    clause = roles.clause
    start = next((place for place, each in enumerate(clause.phrases) if each.prep == "with"), 0)
    if not start or roles.scene.deeds or not (clause.verb == "be" or clause.wh == "size"):
        return
    *things, place = clause.phrases[start:]
    if (
        things
        and place.is_("zone", "graveyard")
        and all(each.kind == "thing" and each.prep == "with" for each in things)
    ):
        del clause.phrases[start:]
        for each in things:
            each.prep, each.mods = "", [mod for mod in each.mods if mod != ("det", "only")]
        told = Clause(place.span, verb="be", phrases=[*things, place])
        known = len(roles.scene.things)
        read_state(Roles(roles.scene, told))
        for thing in roles.scene.things[known:]:
            thing.mentioned, thing.is_topic = 0, False
        if told.phrases:
            raise UnclearError(place.span)


def _take_where_it_lies(clause: Clause) -> None:
    """ "I target the Ponder in my graveyard"."""
    if clause.verb not in ("cast", "target", "use", "tap", "activate", "reanimate", "exile", "choose", "bring"):
        return
    for thing, place in list(pairwise(clause.phrases)):
        is_placed = (
            place.is_("zone", "graveyard")
            and place.prep in ("in", "from" if clause.verb in ("exile", "target") else "in")
            and not (thing.cases or place.cases)
        )
        if thing.kind == "thing" and not thing.before_verb and is_placed:
            clause.phrases.remove(place)
            thing.extras.append(place)


def _take_where_a_token_is_from(clause: Clause) -> None:
    """ "A 4/4 token from the Baloths": its maker has no more say, unless it has a static ability."""
    for token, maker in list(pairwise(clause.phrases)):
        is_described = token.has("thing", "token") and token.has("size") and maker.named and maker.prep == "from"
        card = Thing(maker.span, maker.named)
        if (
            is_described
            and cards.makes_tokens(card)
            and not cards.has_a_static_ability(card)
            and not cards.triggers_on(card, "dies")
        ):
            clause.phrases.remove(maker) if not clause.wh and clause.verb not in ("get", "create") else None


def _take_what_it_names(roles: Roles) -> None:
    """ "Pithing Needle naming Sol Ring", of a permanent that is there."""
    clause = roles.clause
    for card, word in list(pairwise(clause.phrases)) if clause.verb in ("", "be", "have", "control", "forbid") else ():
        if card.named and word.prep == "naming" and (word.named or len(word.values("subtype")) == 1):
            (thing,) = things_of(roles.scene, card, actor=None)
            if not demands.chooses_a_word(thing) or thing.is_spell:
                raise UnclearError(word.span)
            clause.phrases.remove(word)
            thing.facts["chosen"] = word.named.name if word.named else word.values("subtype")[0]
            if (
                word.named
                and clause.verb == "forbid"
                and roles.following
                and not roles.following.sees(lambda each: (each.of or each).named)
            ):
                things_of(roles.scene, word)


def _take_what_is_worn(clause: Clause) -> None:
    """ "It attacks with Rancor on it"."""
    wearer = next((each for each in clause.bare if each.kind == "thing"), None)
    if wearer is None or not (clause.verb in ("attack", "block", "be") or clause.wh == "size"):
        return
    for phrase in [each for each in clause.phrases if each.prep == "with" and each.named]:
        if not Thing(phrase.span, phrase.named).kinds.isdisjoint(("aura", "equipment")):
            clause.phrases.remove(phrase)
            clause.take_one(lambda each: each.prep == "on" and each.kind == "pronoun")
            wearer.extras.append(phrase)


def take_the_background(roles: Roles) -> None:
    """ "With Humility out", "under Blood Moon", "with the Boots on it": a card that is simply there."""
    scene, clause = roles.scene, roles.clause
    _take_what_is_worn(clause)
    _take_what_it_is_set_to(clause)
    _take_why_it_is_so_big(roles)
    _take_the_graveyard(roles)
    _take_where_it_lies(clause)
    _take_what_it_names(roles)
    _take_where_a_token_is_from(clause)
    speaker = next((each for each in clause.bare if each.is_person), None)
    if speaker and clause.verb not in ("be", "have", "", "stay") and not clause.is_asked:
        total = clause.take_one(
            lambda each: each.is_("noun", "life") and each.count is not None and each.prep in ("at", "on")
        )
        if total:
            scene.players[player_of(scene, speaker)]["life"] = total.count
    for place, phrase in enumerate(phrases := list(clause.phrases)):
        after = next((each for each in phrases[place + 1 :] if not each.is_listed), None)
        is_out = after is not None and (
            (after.is_("state", "out") and not after.prep)
            or (after.is_("zone", "battlefield") and after.prep in ("on", "in"))
        )
        is_static = (
            phrase.prep == "with"
            and clause.is_asked
            and len(phrases) > 1
            and (clause.wh in ("size", "what") or clause.verb in ("cost", "trigger", "be", "have"))
        )
        if phrase.kind == "thing" and (
            (phrase.prep == "with" and (is_out or is_static)) or (phrase.prep == "under" and clause.verb != "sacrifice")
        ):
            clause.phrases = [each for each in clause.phrases if each is not phrase and not (is_out and each is after)]
            for thing in things_of(scene, phrase):
                if thing.is_spell or (not is_out and not thing.kinds.isdisjoint(("aura", "equipment"))):
                    raise UnclearError(phrase.span)
                thing.facts["is_present"], thing.mentioned = True, 0
                is_own = phrase.prep == "with" and not (
                    is_out and ("can" in clause.marks or cards.speaks_of_opponents(thing))
                )
                is_own = is_own and (speaker is None or speaker.value == "i")
                thing.likely = thing.likely or (YOU if is_own else None)
