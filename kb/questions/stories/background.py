"""What a clause tells in passing: a card that is simply there, what is worn, what lies in a graveyard."""

from itertools import pairwise, takewhile

from kb.oracle.steps import Arrival
from kb.oracle.terms import Ref, Variable
from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.attaching import is_worn, keeps_cards
from kb.questions.stories.causes import take_the_revolt
from kb.questions.stories.circumstances import (
    STATIC,
    card_in,
    holder_of,
    is_its_means,
    is_what_is_left,
    list_that_ends_with,
    take_the_askers_life,
    take_the_circumstances,
    take_what_is_held,
    take_what_it_bears,
    take_what_its_aim_goes_with,
    take_which_land_it_is,
)
from kb.questions.stories.clauses import Clause
from kb.questions.stories.made import makes_no_copy, may_be_made_by
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.recasting import recast
from kb.questions.stories.referring import COLORS, player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Thing
from kb.questions.stories.sizes import counter_it_holds
from kb.questions.vocabulary import Sense
from ontology.messages import say

_CASTING = ("cast", "play", "resolve", "respond")
_USING = ("cast", "play", "activate", "tap", "use", "resolve", "attack")
_STANDINGS = ("tapped", "untapped", "attacking", "animated", "transformed", "face_down", "sick")


def _take_out(clause: Clause, phrase: Phrase, head: Phrase) -> None:
    """It is said of `head`, whose list goes on after it."""
    at = clause.phrases.index(phrase)
    for each in takewhile(lambda each: each.is_listed, clause.phrases[at + 1 :]):
        each.prep = head.prep
    del clause.phrases[at]


def _is_being_cast(clause: Clause, phrase: Phrase) -> bool:
    is_its_object = not phrase.prep or (clause.verb == "respond" and phrase.prep == "with")
    return is_its_object and clause.verb in (*_CASTING, "put", "enter", "cost", "pay")


def _take_its_x(clause: Clause, card: Phrase, x: Phrase) -> None:
    """ "He has Chalice with X=2" counts its counters, and "Glorious Anthem x2" its copies."""
    thing = card_in(card)
    counts = [count for each in cards.everything_of(thing) if isinstance(each, Arrival) for _, count in each.counters]
    if clause.verb and counts == [Variable.X] and "creature" not in thing.kinds:
        card.extras.append(Phrase(x.span, "noun", "counter", count=x.count))
    elif not (x.prep or card.count or thing.is_spell or cards.has_x(thing, in_life=False)) and x.span[1] - x.span[
        0
    ] <= len("x 2"):
        card.count = x.count
    else:
        return
    _take_out(clause, x, card)


def _take_what_it_is_set_to(roles: Roles) -> None:
    """ "Chalice on one" and "Liliana at three" count counters."""
    clause = roles.clause
    for card, number in list(pairwise(clause.phrases)):
        if (
            card.named
            and number.is_("noun", "x")
            and number.count is not None
            and clause.verb in STATIC
            and not clause.is_asked
        ):
            _take_its_x(clause, card, number)
        is_a_number = number.is_("number") or (number.is_("noun", "one") and not number.mods)
        if not (card.named and is_a_number and number.prep in ("on", "at")) or _is_being_cast(clause, card):
            continue
        thing, is_static = card_in(card), clause.verb in STATIC and not clause.is_asked
        is_counted = "planeswalker" in thing.kinds or bool(counter_it_holds(thing))
        if not is_counted and is_static:
            raise UnclearError(number.span)
        # "I use the Ballista on one" may be aimed at one of several.
        if is_counted and (is_static or "creature" not in thing.kinds):
            _take_out(clause, number, card)
            noun = "loyalty" if "planeswalker" in thing.kinds else "counter"
            card.extras.append(Phrase(number.span, "noun", noun, count=number.count))


def _take_how_it_stands(clause: Clause) -> None:
    """ "I have two Islands untapped", "with Lightning Greaves on my Titan"."""
    is_had = clause.verb in ("have", "control", "hold") and any(
        each.is_person or each.is_("pronoun", "they") for each in clause.bare[:1]
    )
    is_had = (
        is_had or (clause.verb in ("have", "control") and not any(each.before_verb for each in clause.bare))
    ) and not clause.is_asked
    for out, place in list(pairwise(clause.phrases)):
        if out.is_("state", "out") and place.is_("zone", "battlefield") and place.owner:
            clause.phrases.remove(out)
    at = 0
    while (at := at + 1) < len(clause.phrases):
        thing, after = clause.phrases[at - 1 : at + 1]
        is_beside = thing.prep == "with" and not is_its_means(clause, thing)
        if (
            thing.is_("noun", "counter", "damage")
            and (is_beside or (is_had and not thing.prep))
            and after.prep == "on"
            and after.kind == "thing"
        ):
            # "I have two counters on my Bears".
            after.extras.append(thing)
            after.prep, after.is_listed, thing.prep = thing.prep, thing.is_listed, ""
            clause.phrases[at - 1 : at + 1] = [after, *[Phrase(after.span, "state", "out")] * is_beside]
            continue
        if thing.kind != "thing" or not ((is_had and not thing.prep) or is_beside):
            continue
        wearer = clause.phrases[at - 2] if at > 1 and thing.is_listed else None
        if (
            wearer
            and wearer.kind == "thing"
            and after.prep == "on"
            and after.is_("pronoun", "host")
            and is_worn(card_in(thing))
        ):
            # "I have Hill Giant and Rancor on it".
            wearer.extras.append(thing)
            _take_out(clause, after, wearer)
            clause.phrases.remove(thing)
            continue
        is_on = after.is_thing and after.prep in ("on", "to") and not after.is_("pronoun", "host")
        if is_on and (
            is_worn(card_in(thing)) or keeps_cards(card_in(thing)) or (after.named and keeps_cards(card_in(after)))
        ):
            for each in list_that_ends_with(clause, thing):
                each.host = (
                    after if each is thing or (is_worn(card_in(each)) and is_worn(card_in(thing))) else each.host
                )
            after.prep = ""
        elif is_on and "aura" in card_in(after).kinds:
            # It is "under" the Aura.
            after.host, after.prep, after.is_listed, thing.prep = thing, thing.prep, thing.is_listed, ""
            clause.phrases[at - 1 : at + 1] = [after, thing]
            thing, after = after, thing
        elif after.is_("state", *_STANDINGS) and not after.prep and not after.is_listed:
            for each in list_that_ends_with(clause, thing):
                is_alike = after.value == "untapped" and "land" in card_in(each).kinds & card_in(thing).kinds
                each.mods += after.mods if each is thing or is_alike else []
        elif after.is_("state", "left") and not after.prep:
            thing.mods += [Sense("state", "untapped")] * ("land" in card_in(thing).kinds)
            thing.is_left = True
        else:
            continue
        for each in takewhile(lambda each: each.is_listed, clause.phrases[at + 1 :]):
            each.prep = thing.prep
        is_placed = any(each.kind == "zone" or each.is_("state", "out") for each in clause.phrases[at + 1 : at + 2])
        if is_beside and not is_placed:
            clause.phrases[at] = Phrase(after.span, "state", "out")
        else:
            del clause.phrases[at]
            at -= 1


def _take_where_it_lies(clause: Clause) -> None:
    """ "I target the Ponder in my graveyard"."""
    if clause.verb in (*STATIC, "put", "go", "stay", "lie", "enter", "die", "mill", "discard", "return"):
        return
    spells = [card_in(each) for each in clause.bare if each.named]
    is_raising = any(cards.aims_only_at(cards.spell_program(each), "graveyard") for each in spells if each.is_spell)
    for whole, place in list(pairwise(clause.phrases)):
        thing = whole.of if whole.of and whole.is_("noun", "ability") else whole
        is_its_source = clause.verb in ("exile", "target") or (is_raising and thing.prep in ("on", "at", "targeting"))
        is_placed = (
            place.is_("zone", "graveyard")
            and place.prep in ("in", "from" if is_its_source else "in")
            and not (thing.cases or place.cases)
        )
        if thing.kind == "thing" and not thing.before_verb and is_placed:
            clause.phrases.remove(place)
            thing.extras.append(place)


def _take_where_a_token_is_from(roles: Roles) -> None:
    """ "A Beast token from Garruk" is as he makes them. He may be there still, or not."""
    scene, clause = roles.scene, roles.clause
    for token in [
        each for each in clause.phrases if each.named and each.has("thing", "token") and not each.has("look")
    ]:
        if makes_no_copy(card_in(token)) and not any(
            each.named == token.named and "token" in each.words for each in scene.things
        ):
            # "A Voice of Resurgence token".
            clause.phrases.insert(
                clause.phrases.index(token) + 1, Phrase(token.span, "thing", prep="from", named=token.named)
            )
            token.named, token.mods = None, [each for each in token.mods if each.kind != "card"]
    for token, maker in (
        list(pairwise(clause.phrases)) if clause.wh in ("", "size") and clause.verb not in ("get", "create") else ()
    ):
        is_a_token = token.kind == "thing" and (
            token.has("thing", "token") or (token.has("subtype") and not token.named)
        )
        card = card_in(maker)
        if not (is_a_token and maker.named and maker.prep in ("from", "thanks")):
            continue
        if any(each.named == maker.named for each in scene.things):
            if (token.has("det", "the") or token.owner or not scene.deeds) and cards.makes_tokens(card):
                _take_out(clause, maker, token)
            continue
        if not (may_be_made_by(card, token) or (token.has("size") and cards.makes_tokens(card))):
            continue
        _take_out(clause, maker, token)
        token.plural = token.plural and not (clause.wh == "size" and token.count is None)
        token.maker, token.mods = maker.named, [*token.mods, Sense("thing", "token")]
        watching = [*cards.triggers_on(card, "dies"), *cards.triggers_on(card, "attacks")]
        has_a_say = cards.has_a_static_ability(card) or any(
            one.what is not Ref.SELF and cards.sort_of(one) in ("dies", "attacks")
            for each in watching
            for one in each.trigger.when
        )
        is_excluded = clause.sees(lambda each: each.has("det", "only") or {"no", "other"} <= set(each.values("det")))
        is_excluded = is_excluded and not card.kinds.isdisjoint(
            word for each in clause.phrases for word in each.values("thing")
        )
        if has_a_say and not (card.is_spell or is_excluded) and scene.fork(say("ask-open-zone")):
            for thing in things_of(scene, maker):
                thing.facts["is_present"], thing.mentioned, thing.likely = True, 0, holder_of(roles)


def _take_what_it_names(roles: Roles) -> None:
    """ "Pithing Needle naming Sol Ring", "Cavern of Souls on Elves"."""
    scene, clause = roles.scene, roles.clause
    for card, word in list(pairwise(clause.phrases)):
        if not card.named or word.prep not in ("naming", "on") or card_in(card).is_spell:
            continue
        kinds = demands.words_chosen(card_in(card))
        colors = [each for each in word.values("quality") if each in COLORS]
        is_bare = not (word.owner or word.has("det", "the")) and not is_worn(card_in(card))
        words = {
            "card name": [word.named.name] if word.named else [],
            "creature type": word.values("subtype"),
            "color": colors if word.kind == "quality" else [],
        }
        found = [each for kind in kinds for each in words.get(kind, [])] if is_bare or word.prep == "naming" else []
        if not found and word.is_person and word.prep == "naming" and cards.changes_how_it_enters(card_in(card)):
            found = [player_of(scene, word)]
        if len(found) != 1 or (word.prep == "on" and clause.verb not in (*STATIC, *_CASTING)):
            continue
        if _is_being_cast(clause, card):
            word.prep = "naming"
            continue
        _take_out(clause, word, card)
        card.mods.append(Sense("chosen", found[0]))
        following = roles.following
        if (
            word.named
            and clause.verb == "hinder"
            and following
            and not following.sees(lambda each: (each.of or each).named)
        ):
            things_of(scene, word)


def _take_what_is_worn(clause: Clause) -> None:
    """ "It attacks with Rancor on it"."""
    wearer = next((each for each in clause.bare if each.kind == "thing"), None)
    if wearer is None or not (clause.verb in ("attack", "block", "be") or clause.wh == "size"):
        return
    for phrase in [each for each in clause.phrases if each.prep in ("with", "under") and each.named and not each.host]:
        if not Thing(phrase.span, phrase.named).kinds.isdisjoint(("aura", "equipment")):
            clause.phrases.remove(phrase)
            clause.take_one(lambda each: each.prep == "on" and each.kind == "pronoun")
            wearer.extras.append(phrase)


def _take_the_life_total(roles: Roles, speaker: Phrase) -> None:
    """ "At 3 life I Bolt him" is of me, and "I Bolt him at 3 life" of him."""
    scene, clause = roles.scene, roles.clause
    for before, total in list(pairwise([speaker, *clause.phrases])):
        if total.is_("noun", "life") and total.count is not None and total.prep in ("at", "on"):
            is_his = before.is_person or before.is_("pronoun", "they")
            has_a_victim = clause.sees(lambda each: each.is_person and each is not speaker)
            if has_a_victim and not (is_his or total.before_verb):
                raise UnclearError(total.span)
            clause.phrases.remove(total)
            scene.players[player_of(scene, before if is_his else speaker)]["life"] = total.count


def _take_whose_it_is(clause: Clause) -> None:
    """In «у оппа умирает существо», it is the opponent's."""
    holder = next((each for each in clause.phrases if each.prep == "near" and each.is_person), None)
    things = [each for each in clause.bare if each.kind == "thing"]
    if holder and clause.verb in ("die", "enter", "attack", "block") and len(things) == 1 and not things[0].named:
        things[0].owner = things[0].owner or holder


def _recall_the_last_word(roles: Roles) -> None:
    """ "Which" is of what stands next to it, and not of the spell that was aimed at that."""
    scene = roles.scene
    if (
        roles.clause.link == "relative"
        and not roles.russian
        and any(scene.deeds_of(each, "cast") for each in scene.last_named)
    ):
        before = [each for each in scene.things if each.mentioned == scene.clause - 1 and not each.host]
        last = max((each.said_at for each in before), default=-1)
        if roles.clause.verb in ("wear", "have", "equip"):
            scene.last_named = [each for each in before if each.said_at == last] or scene.last_named


def take_the_background(roles: Roles) -> None:
    """ "With Humility out", "under Blood Moon", "with the Boots on it": a card that is simply there."""
    scene, clause = roles.scene, roles.clause
    _recall_the_last_word(roles)
    _take_whose_it_is(clause)
    take_what_its_aim_goes_with(roles)
    take_the_revolt(roles)
    recast(roles)
    take_what_it_bears(roles)
    take_which_land_it_is(roles)
    take_what_is_held(roles)
    _take_what_it_is_set_to(roles)
    _take_what_it_names(roles)
    _take_how_it_stands(clause)
    _take_what_is_worn(clause)
    take_the_circumstances(roles)
    _take_where_it_lies(clause)
    _take_where_a_token_is_from(roles)
    speaker = next((each for each in clause.bare if each.is_person), None)
    take_the_askers_life(roles)
    if speaker and clause.verb not in ("be", "have", "", "stay") and not clause.is_asked:
        _take_the_life_total(roles, speaker)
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
            and (
                clause.wh in ("size", "what")
                or (phrase.named and not place and phrase.before_verb)
                or clause.verb in ("cost", "trigger", "be", "have")
                or (phrase.before_verb and "can" not in clause.marks)
            )
        )
        if phrase.kind == "thing" and (
            (phrase.prep == "with" and (is_out or is_static)) or (phrase.prep == "under" and clause.verb != "sacrifice")
        ):
            clause.phrases = [each for each in clause.phrases if each is not phrase and not (is_out and each is after)]
            holder = player_of(scene, after.owner) if after and is_out and after.owner else None
            if "land" in card_in(phrase).kinds and (phrase.count or phrase.has("state")) and not phrase.owner:
                holder = holder or holder_of(roles)
            if speaker and phrase.has("det", "other") and not (phrase.owner or phrase.named) and clause.verb in _USING:
                # "He taps Krenko with four other Goblins out."
                holder = holder or holder_of(roles)
            is_after = (
                "land" in card_in(phrase).kinds
                and phrase.has("state", "untapped")
                and is_what_is_left(roles, is_said=phrase.is_left)
            )
            for thing in things_of(scene, phrase, holder=holder):
                if thing.keeper:
                    continue
                if thing.is_spell or (not is_out and is_worn(thing)):
                    raise UnclearError(phrase.span)
                thing.facts["is_told_at"] = len(scene.deeds) + is_after
                thing.facts["is_all_there_is"] = phrase.has("det", "only") or (not phrase.named and bool(phrase.count))
                thing.facts["is_present"], thing.mentioned = True, 0
                is_own = phrase.prep == "with" and not (
                    is_out and ("can" in clause.marks or cards.speaks_of_opponents(thing))
                )
                is_own = is_own and (speaker is None or speaker.value == "i")
                thing.likely = thing.likely or (YOU if is_own else None)
