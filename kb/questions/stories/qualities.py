"""Clauses that say what a thing is or has: a size, a keyword, counters, an Aura."""

from kb.oracle.changes import ChangeTypes, ModifySize
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.type_lines import CARD_TYPES
from kb.questions.choices import UnclearError
from kb.questions.stories.acts import require, use
from kb.questions.stories.antecedents import colors_of
from kb.questions.stories.attaching import harms_its_host, is_worn, put_on
from kb.questions.stories.cards import everything_of, has_keyword, keywords_of
from kb.questions.stories.causes import give_a_boost, take_the_causes
from kb.questions.stories.glosses import printed_on, said_of, words_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import (
    COLORS,
    describe,
    give_extra,
    is_permanent,
    player_of,
    things_of,
)
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing, is_untouched, other
from kb.questions.stories.sizes import counter_of
from ontology.values import replace

_GAINED = CARD_TYPES | set(BASIC_LAND_TYPES)


def needed(roles: Roles, things: list[Thing]) -> list[Thing]:
    if not things:
        raise roles.unclear()
    return things


def be_so(roles: Roles, things: list[Thing], phrase: Phrase) -> None:
    """What it is said to be: tapped, a 3/3, my commander."""
    scene = roles.scene
    for thing in needed(roles, things):
        if phrase.is_("state", "unblocked"):
            thing.facts["is_attacker"] = scene.is_unblocked = True
        elif phrase.is_("state", "attacking") and not thing.is_spell:
            thing.facts["is_attacker"] = True
            if len(scene.seats) == 2 and thing.controller not in (None, YOU):
                roles.clause.take_one(lambda each: each.is_("pronoun", "i") and not each.prep)
        elif phrase.is_("state", "sick") and scene.deeds_of(thing, "cast"):
            continue
        elif phrase.is_("state", "dead") and scene.deeds:
            scene.checks.append(Asked("dies", phrase.span, [thing]))
        elif phrase.is_("pronoun", "mine", "theirs"):
            player = player_of(scene, phrase)
            is_borrowed = thing.controller not in (None, player)
            if is_borrowed and not (thing.facts.get("is_present") and "creature" in thing.kinds):
                raise UnclearError(phrase.span)
            thing.facts |= {"owner": player} if is_borrowed else {}
            thing.controller = thing.controller or player
        elif (
            phrase.named
            and not thing.named
            and (thing.facts.get("commander") or thing.facts.pop("is_singled_out", False))
        ):
            thing.named, thing.words = phrase.named, set()
        elif phrase.named or phrase.prep or phrase.kind == "pronoun":
            raise UnclearError(phrase.span)
        elif (phrase.kind == "keyword" and has_keyword(thing, phrase.value)) or (
            phrase.kind == "quality" and thing.named and thing.is_spell and words_of(phrase) <= printed_on(thing.named)
        ):
            continue
        elif _is_a_result(roles, thing, phrase):
            _check(roles, thing, phrase)
        elif thing.named and (words := [each.value for each in phrase.mods if each.value in _GAINED - thing.kinds]):
            done = sum(not each.is_asked for each in scene.deeds)
            scene.states.append((done, Asked("has", phrase.span, [thing], qualities=words)))
            describe(scene, thing, replace(phrase, mods=[mod for mod in phrase.mods if mod.value not in words]))
        elif not scene.deeds_of(thing, "cast") or all(
            mod.kind in ("det", "thing", "subtype", "size") or mod.value.startswith("non") for mod in phrase.mods
        ):
            thing.controller = thing.controller or (player_of(scene, phrase.owner) if phrase.owner else None)
            if phrase.has("size") and "now" in roles.clause.marks and not (thing.named or thing.size):
                thing.facts["is_sized_as_it_stands"] = True
            describe(scene, thing, phrase)
        else:
            raise UnclearError(phrase.span)


def be_not_so(roles: Roles, things: list[Thing], phrase: Phrase) -> None:
    """ "It isn't a creature", "it is not black". Of a named card, that is checked against the play."""
    scene, words = roles.scene, [each for each in phrase.mods if each != ("det", "a")]
    if len(words) != 1 or phrase.named or phrase.prep or phrase.owner or phrase.count:
        return
    (kind, word), done = words[0], sum(not each.is_asked for each in scene.deeds)
    if not (kind == "subtype" or word in (*CARD_TYPES, *COLORS, "legendary", "basic", "token")):
        return
    for thing in needed(roles, things):
        if word in thing.words or COLORS.get(word) in thing.colors:
            raise UnclearError(phrase.span)
        if not thing.named:
            thing.facts["is_not"] = {word, *thing.facts.get("is_not", ())}
        elif word in {*thing.kinds, *colors_of(thing)} or any(
            ChangeTypes in map(type, everything_of(each)) for each in scene.things
        ):
            scene.states.append((done, Asked("has", phrase.span, [thing], qualities=[word], is_negated=True)))
    roles.clause.phrases.remove(phrase)
    roles.clause.mark("not")


def _is_a_result(roles: Roles, thing: Thing, phrase: Phrase) -> bool:
    """What is said of a thing after some deeds was so from the start, unless one of them may have made it so."""
    scene, clause = roles.scene, roles.clause
    words = {word for each in (phrase, *phrase.extras) for word in words_of(each) if not word.isdecimal()}
    is_printed = phrase.kind == "keyword" and all(each in keywords_of(thing) for each in phrase.values("keyword"))
    if is_printed and not (phrase.count or "now" in clause.marks):
        return False
    if roles.has_a_cause or (clause.is_inferred and phrase.has("size") and not thing.named):
        return True
    words -= thing.kinds | {"creature", "animated", *phrase.values("size")}
    deeds = [each for each in scene.deeds if not each.is_asked]
    if not (deeds and words) or phrase.named or clause.link == "relative" or phrase.has("thing", "commander", "token"):
        return False
    doers = [each.named for each in scene.things if each.named]
    may_make_it_so = any(words & said_of(each, with_activations=True) - printed_on(each) for each in doers)
    may_make_it_so = (
        may_make_it_so or any(each.kind == "effect" for each in deeds) or bool(words & {"tapped", "damage"})
    )
    return "now" in clause.marks or (may_make_it_so and not is_untouched(scene, thing))


def _check(roles: Roles, thing: Thing, phrase: Phrase) -> None:
    scene, told = roles.scene, list[Asked]()
    for each in (phrase, *phrase.extras):
        if each.is_("noun", "counter", "loyalty"):
            kind, count = counter_of(each)
            told.append(Asked("counters", each.span, [thing], detail=kind, is_counted=True, equals=count))
        elif each.is_("state", "tapped", "untapped"):
            told.append(Asked("tapped", each.span, [thing], is_negated=each.value == "untapped"))
        elif (
            each.kind in ("thing", "keyword", "quality")
            and not each.named
            and not each.has("state")
            and not each.has("lacks")
        ):
            told += [Asked("size", each.span, [thing], equals=size) for size in each.values("size")]
            words = [mod.value for mod in each.mods if mod.kind not in ("det", "size")]
            told += [Asked("has", each.span, [thing], qualities=words)] if words else []
        else:
            raise UnclearError(each.span)
    scene.states += [(len(scene.deeds), each) for each in told]


def give(roles: Roles, things: list[Thing], phrases: list[Phrase]) -> None:
    """What a thing has: keywords, counters, damage, an Aura."""
    scene, clause = roles.scene, roles.clause
    clause.take_one(
        lambda each: each.is_("pronoun", "host") or (each.prep == "on" and each.is_("pronoun", "it", "he", "they"))
    )
    is_denied = clause.mark("not")
    take_the_causes(roles, things)
    if any(each.kind == "keyword" for each in phrases) and not scene.deeds:
        clause.mark("for_the_turn")
    phrases = [each for each in phrases if not each.is_("state", "left")]
    clause.take_one(lambda each: each.is_("state", "left"))
    for phrase in _all_of(roles, phrases):
        if phrase in clause.phrases:
            clause.phrases.remove(phrase)
        for thing in things:
            thing.is_topic = True
            if phrase.kind == "keyword" and (is_denied or phrase.has("det", "no")):
                if has_keyword(thing, phrase.value):
                    raise UnclearError(phrase.span)
            elif is_denied and phrase.is_("noun", "counter") and not phrase.count and is_untouched(scene, thing):
                give_extra(scene, thing, replace(phrase, count=0))
            elif phrase.kind == "boost" and not is_denied and _has_no_other_cause(roles, things):
                give_a_boost(roles, thing, phrase)
            elif not is_denied and _is_a_result(roles, thing, phrase):
                _check(roles, thing, phrase)
            elif is_denied or not (
                not scene.deeds_of(thing, "cast")
                or clause.link == "relative"
                or phrase.named
                or (phrase.kind == "keyword" and has_keyword(thing, phrase.value))
            ):
                raise UnclearError(phrase.span)
            elif phrase.kind == "keyword":
                words = phrase.values("keyword")
                words[-1] += f" {phrase.count}" if phrase.count else ""
                thing.keywords += [word for word in words if not has_keyword(thing, word)]
            elif phrase.is_("noun", "power", "toughness", "value") and phrase.count is not None and not phrase.mods:
                _have_a_number(roles, thing, phrase)
            elif phrase.is_("noun", "damage") and phrase.count:
                thing.facts["damage"] = phrase.count
            elif phrase.is_("state", "sick"):
                thing.facts["summoning_sick"] = True
            elif phrase.is_thing or phrase.is_("noun", "counter", "loyalty"):
                give_extra(scene, thing, phrase)
            else:
                raise UnclearError(phrase.span)
    scene.last_subjects = things


def _have_a_number(roles: Roles, thing: Thing, number: Phrase) -> None:
    """A card's power or toughness is checked against the play."""
    scene = roles.scene
    if thing.named and number.value != "value" and not scene.deeds:
        scene.states.append(
            (0, Asked("size", number.span, [thing], detail=number.value, is_counted=True, equals=number.count))
        )
    elif scene.deeds:
        raise UnclearError(number.span)
    else:
        give_extra(scene, thing, number)


def _has_no_other_cause(roles: Roles, things: list[Thing]) -> bool:
    """Else "it has +1/+1" may only say what a card of the story does."""
    may_boost = any(isinstance(part, ModifySize) for each in roles.scene.things for part in everything_of(each))
    is_alone = not (may_boost or roles.scene.deeds or roles.clause.sees(lambda each: each.named))
    return is_alone and len(things) == 1


def _all_of(roles: Roles, phrases: list[Phrase]) -> list[Phrase]:
    if not phrases:
        raise roles.unclear()
    return phrases


def read_wearing(roles: Roles) -> None:
    """ "It is wearing Rancor", "it is equipped with the Boots"."""
    clause = roles.clause
    is_done = clause.form != "ing" and ("past" in clause.marks or clause.is_passive)
    clause.mark("be", *([] if clause.mark("past") else ["earlier"]))
    is_a_participle = clause.link == "comma" and len(clause.phrases) == 1 and bool(roles.scene.last_named)
    things = list(roles.scene.last_named) if is_a_participle else needed(roles, roles.subjects(is_permanent))
    if host := clause.take_one(lambda each: each.is_thing and each.prep in ("to", "on")):
        hosts = things_of(roles.scene, host, lambda each: each not in things and is_permanent(each))
        if len(hosts) != 1 or not all(
            is_untouched(roles.scene, each) and each.kinds & {"aura", "equipment"} for each in things
        ):
            raise roles.unclear()
        for thing in things:
            put_on(roles.scene, thing, hosts[0], host.span)
        return
    worn = clause.take(lambda each: each.is_thing and each.prep in ("", "with", "by", "wearing"))
    if not (is_done and worn and (clause.link == "then" or clause.delay or "response" in clause.marks)):
        give(roles, things, worn)
        return
    for thing in roles.things(worn):
        # "Then it was enchanted with Frogify" is a deed.
        require(roles, len(things) == 1 and is_worn(thing) and not thing.host)
        holder = things[0].controller or YOU
        is_an_aura = "aura" in thing.kinds
        roles.player = thing.controller or (other(holder) if is_an_aura and harms_its_host(thing) else holder)
        use(roles, thing, list(things), *["equip"] * (not is_an_aura))
