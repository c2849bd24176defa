"""Which thing a name or a description means: one that was spoken of, or one that it brings in."""

from collections.abc import Callable

from kb.oracle.terms import Has
from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.cards import (
    TOKEN_TYPES,
    aims_at_the_stack,
    everything_of,
    has_a_static_ability,
    has_keyword,
    makes_tokens,
    spell_program,
    triggers_of,
)
from kb.questions.stories.glosses import printed_on
from kb.questions.stories.looks import LOOKS, bulk_of, looks_like
from kb.questions.stories.made import may_make_tokens, token_called
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Scene, Thing, is_untouched
from kb.questions.tokens import grammar_of
from kb.questions.vocabulary import Sense
from ontology.messages import say
from ontology.values import replace

ROLES = ("attacker", "blocker", "commander")
COLOR_WORDS = frozenset({"white", "blue", "black", "red", "green", "colorless"})
_BY_STATE = {
    "attacking": "attacker",
    "blocking": "blocker",
    "morph": "face down",
    "adorned": "adorned",
    "bare": "bare",
    "tapped": "tapped",
    "untapped": "untapped",
}
_MOST_ALIKE = 20
# Things of no stated number are tried at each of these.
_SOME = (2, 6)


def colors_of(thing: Thing) -> frozenset[str]:
    return printed_on(thing.named) & COLOR_WORDS if thing.named else frozenset()


def _by_its_look(scene: Scene, phrase: Phrase, things: list[Thing]) -> list[Thing]:
    """ "The bird" for a Phoenix, where no Bird is spoken of."""
    words = phrase.values("subtype")
    is_plain = len(words) == 1 and all(mod.kind in ("det", "subtype") for mod in phrase.mods) and not phrase.plural
    found = [each for each in things if is_plain and looks_like(each, words[0]) and not makes_tokens(each)]
    for thing in found:
        thing.facts["is_nicknamed"] = words[0]
    return found


def _by_its_bulk(phrase: Phrase, things: list[Thing]) -> list[Thing]:
    """ "The big guy"."""
    if phrase.has("look", "dork"):
        return list(filter(LOOKS["mana"], things)) or things
    bulks = [bulk_of(each) for each in things]
    if not phrase.has("look", "big", "small") or len(things) < 2:
        return things
    if None in bulks:
        raise UnclearError(phrase.span)
    wanted = (max if phrase.has("look", "big") else min)(each or 0 for each in bulks)
    return [each for each, bulk in zip(things, bulks, strict=True) if bulk == wanted]


def _plays_its_role(scene: Scene, thing: Thing, phrase: Phrase) -> bool:
    roles = {
        "attacker": any(thing is each for deed in scene.deeds if deed.kind == "attack" for each, _ in deed.pairs),
        "blocker": any(thing is each for deed in scene.deeds if deed.kind == "block" for each, _ in deed.pairs),
        "commander": thing.facts.get("commander", False),
        "spell": thing.is_spell or bool(scene.deeds_of(thing, "cast")),
        "permanent": not thing.is_spell,
        "card": True,
        "adorned": any(each.host is thing for each in scene.things),
        "bare": not any(each.host is thing for each in scene.things),
        "face down": thing.facts.get("face_down", False),
        "tapped": thing.facts.get("tapped") or not (phrase.has("look") and is_untouched(scene, thing)),
        "untapped": not thing.facts.get("tapped"),
    }
    words = [*phrase.values("thing"), *phrase.values("subtype")]
    words += [_BY_STATE.get(each, "card") for each in phrase.values("state")]
    does_so = all(LOOKS[each](thing) for each in phrase.values("look") if each in LOOKS)
    is_colored = all(
        each in colors_of(thing) for each in phrase.values("quality") if each in COLOR_WORDS and thing.named
    )
    return does_so and is_colored and all(roles.get(word, word in thing.kinds) for word in words)


def _the_others(scene: Scene, phrase: Phrase, things: list[Thing]) -> list[Thing]:
    """ "The other creature" is the one that nothing was done to, or that wasn't last spoken of."""
    rest = [each for each in things if is_untouched(scene, each) and not _is_in_a_block(scene, each)]
    rest = [each for each in rest if not each.facts.get("is_picked_out")]
    if len(rest) == len(things):
        latest = max((each.mentioned for each in things), default=0)
        rest = [each for each in things if each.mentioned != latest]
    if not rest or len(rest) != (phrase.count or (len(rest) if phrase.plural else 1)):
        raise UnclearError(phrase.span)
    return rest


def _stands_so(scene: Scene, thing: Thing, phrase: Phrase) -> bool:
    states = [each for each in phrase.mods if each.kind == "state"]
    return _plays_its_role(scene, thing, replace(phrase, mods=[*states, Sense("look", "told of")]))


def _is_in_a_block(scene: Scene, thing: Thing) -> bool:
    return any(thing in pair for deed in scene.deeds if deed.kind == "block" for pair in deed.pairs)


def spoken_of(scene: Scene, phrase: Phrase, owner: str | None, fits: Callable[[Thing], object]) -> list[Thing]:
    found = [each for each in scene.things if owner in (None, each.controller or owner, each.facts.get("owner"))]
    found = everything = [each for each in found if not each.prop]
    if phrase.named:
        found = [each for each in found if each.named and each.named.card == phrase.named.card]
        if phrase.has("look", "copy"):
            found = [each for each in found if "token" in each.words and (phrase.owner or phrase.has("det", "the"))]
        elif any(each.facts.get("is_a_copy") for each in found):
            is_a_token = phrase.has("thing", "token")
            found = [each for each in found if ("token" in each.words) == is_a_token] or found
        if phrase.has("det", "new") and (phrase.owner or phrase.has("det", "the")) and found:
            # One that has left and come back is new too.
            return found[-1:] if len(found) > 1 or not is_untouched(scene, found[0]) else []
        # "The tapped Giant", of two.
        found = [each for each in found if _stands_so(scene, each, phrase)] or found
    is_the_nth = phrase.named and phrase.has("ordinal") and (phrase.has("det", "the") or phrase.owner)
    if is_the_nth and 1 < len(found) >= (place := int(phrase.values("ordinal")[0])):
        return [found[place - 1]]
    if phrase.named and phrase.has("det", "other") and (phrase.has("det", "the") or phrase.owner) and len(found) == 2:
        used = [each for each in found if not is_untouched(scene, each) or _is_in_a_block(scene, each)]
        return [
            next((each for each in found if used and each not in used), min(found, key=lambda each: each.mentioned))
        ]
    if not phrase.named and phrase.has("det", "other") and phrase.has("det", "the"):
        return _the_others(
            scene, phrase, [each for each in found if fits(each) and _plays_its_role(scene, each, phrase)]
        )
    is_aimed_at = scene.side_aimed_at is not None or scene.aims_at_things
    if (
        is_aimed_at
        and [each.kind for each in phrase.mods] == ["det", "subtype"]
        and phrase.has("det", "a")
        and not phrase.named
    ):
        # "He Shocks a Goblin", where there are several.
        some = [each for each in found if not each.zone and fits(each) and _plays_its_role(scene, each, phrase)]
        some = [each for each in some if scene.side_aimed_at in (None, each.controller) and is_untouched(scene, each)]
        distinct = list({(each.named, each.size, _marks_of(scene, each)): each for each in some}.values())
        if len(some) > 1:
            return [distinct[scene.fork(say("ask-open-pronoun"), len(distinct))]]
    if phrase.has("det", "a", "other", "new", "several") or (phrase.has("ordinal") and not phrase.has("ordinal", "1")):
        return []
    if not phrase.named:
        is_definite = phrase.owner or phrase.has("det", "the", "each", "both", "all", "same")
        is_definite = is_definite or (phrase.count is None and (scene.russian or phrase.before_verb))
        # "He Shocks one Elf".
        is_definite = is_definite or (
            phrase.count == 1 and sum(_plays_its_role(scene, each, phrase) for each in found) > 1
        )
        found = [
            each
            for each in found
            if is_definite and each.mentioned < scene.clause and fits(each) and _plays_its_role(scene, each, phrase)
            if all(size in (each.size, _printed_size(each)) for size in phrase.values("size"))
            if all(has_keyword(each, word) for word in phrase.values("keyword"))
        ]
        if not found and phrase.has("det", "the") and not (phrase.has("size") or phrase.has("keyword")):
            # The verb may ask too much of it, but only one thing is so called.
            called = [
                each for each in everything if each.mentioned < scene.clause and _plays_its_role(scene, each, phrase)
            ]
            found = called if len(called) == 1 and not called[0].is_spell and not phrase.plural else []
        found = [each for each in found if _has_those_numbers(each, phrase)]
        if not found and (phrase.owner or phrase.has("det", "the")):
            found = _by_its_look(scene, phrase, list(filter(fits, everything)))
        found = _by_its_bulk(phrase, found)
        found = _fought_over(scene, phrase, found)
    if (
        found
        and not phrase.named
        and phrase.owner
        and not (scene.is_asking and not phrase.has("subtype"))
        and all(each.named and each.facts.get("is_present", not each.controller) for each in found)
    ):
        # After "I have Blood Artist", "my creature" may well be another.
        is_involved = any(
            each is deed.thing or each in deed.targets or any(each in pair for pair in deed.pairs)
            for each in found
            for deed in scene.deeds
        )
        found = [each for each in found if each.controller]
        # A lord's "Elf" is rather another.
        tribes = {part.word for each in found for part in everything_of(each) if isinstance(part, Has)}
        is_a_nickname = (phrase.has("subtype") and tribes.isdisjoint(phrase.values("subtype"))) or phrase.has("look")
        # A card with nothing to say of others was told of for its own sake.
        is_a_bystander = any(triggers_of(each) or has_a_static_ability(each) for each in found)
        is_a_nickname = is_a_nickname or phrase.has("thing", "planeswalker") or bool(phrase.extras)
        is_involved = is_involved or (bool(found) and not is_a_bystander and not phrase.has("size"))
        if not (is_involved or is_a_nickname or phrase.has("thing", *ROLES)) and (
            not found or scene.fork(say("ask-open-pronoun"))
        ):
            return []
    is_several = (
        (phrase.plural and not phrase.named) or phrase.has("det", "each", "both", "all") or (phrase.count or 0) > 1
    )
    is_alike = len({(each.named, each.size, each.controller, *sorted(each.words)) for each in found}) == 1
    if phrase.count and phrase.count < len(found) and not phrase.named:
        spare = [each for each in found if is_untouched(scene, each) and not _is_in_a_block(scene, each)]
        if is_alike and len(spare) >= phrase.count:
            return spare[: phrase.count]
        if phrase.count == 1:
            return [found[scene.fork(say("ask-open-pronoun"), len(found))]]
    if is_several or len(found) < 2:
        return found if phrase.count in (None, len(found)) else found[: phrase.count] if phrase.named else []
    is_alike = len({(each.named, each.size, each.controller) for each in found}) == 1
    if is_alike and phrase.named:
        if phrase.plural and phrase.count is None:
            return found
        if phrase.count is None and _may_be_all_of_them(scene, phrase, found):
            return found
        # Those that wear something, or have counters, are no longer alike.
        distinct = list({_marks_of(scene, each): each for each in reversed(found)}.values())
        latest = max(each.mentioned for each in found)
        distinct = [each for each in distinct if each.mentioned == latest] or distinct
        return [distinct[scene.fork(say("ask-open-pronoun"), len(distinct))]]
    latest = max(each.mentioned for each in found)
    found = [
        each
        for each in found
        if each.mentioned == latest or phrase.named or (scene.is_asking and phrase.values("thing") == ["spell"])
    ]
    return [found[scene.fork(say("ask-open-pronoun"), len(found))]]


def _fought_over(scene: Scene, phrase: Phrase, found: list[Thing]) -> list[Thing]:
    """In "does my spell resolve?", it is the one that the others were cast to stop or to save."""
    if phrase.values("thing") != ["spell"] or phrase.plural or not (scene.is_asking and phrase.before_verb):
        return found
    return [each for each in found if not (each.named and aims_at_the_stack(spell_program(each)))] or found


def _may_be_all_of_them(scene: Scene, phrase: Phrase, namesakes: list[Thing]) -> bool:
    """ "The Bears" after "two Grizzly Bears" is both, or loosely one, unless one was singled out since."""
    is_definite = bool(phrase.owner) or phrase.has("det", "the")
    are_together = len({each.mentioned for each in namesakes}) == 1
    if not (is_definite and are_together and has_a_plural_name(namesakes[0])):
        return False
    return phrase.has("det", "only") or not scene.fork(say("ask-open-pronoun"))


def _has_those_numbers(thing: Thing, phrase: Phrase) -> bool:
    """ "My one-drop"."""
    power, _, toughness = _printed_size(thing).partition("/")
    cost = thing.reading.mana_cost if thing.reading else None
    printed = {"power": power, "toughness": toughness, "value": str(cost.mana_value() if cost else 0)}
    return not thing.named or all(printed.get(each.value, str(each.count)) == str(each.count) for each in phrase.extras)


def _marks_of(scene: Scene, thing: Thing) -> str:
    worn = [each.span for each in scene.things if each.host is thing]
    return repr((worn, thing.counters, thing.keywords, thing.facts.get("damage")))


def _printed_size(thing: Thing) -> str:
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    return f"{face.power}/{face.toughness}" if face else ""


def brought_in(scene: Scene, phrase: Phrase) -> list[Thing]:
    is_several = (
        phrase.plural
        and not phrase.named
        and not (phrase.has("size") and (scene.russian or phrase.has("subtype", "bear")))
    )
    count = phrase.count if phrase.count is not None else 2 if phrase.has("det", "both") else None
    is_uncounted = count is None and (is_several or phrase.has("det", "all", "each"))
    is_some = bool(phrase.named) and phrase.plural and not (phrase.has("det", "the") or phrase.owner or scene.russian)
    is_some = is_some or (phrase.plural and _is_one_by_name(phrase) and not (scene.russian or scene.is_asking))
    is_some = is_some or (scene.russian and _is_several_in_russian(phrase) and not scene.is_asking)
    is_uncounted = is_uncounted or (count is None and (is_some or phrase.has("det", "several")))
    is_a_token = phrase.has("thing", "token") or phrase.has("subtype")
    is_meant = scene.is_asking or (phrase.has("det", "the") and any(map(may_make_tokens, scene.things)))
    is_meant = is_meant or (phrase.has("det", "the") and phrase.has("subtype", *TOKEN_TYPES) and not phrase.plural)
    if is_meant and scene.deeds and is_a_token and not phrase.named and not phrase.has("det", "a", "other"):
        called = {"is_called": f"{' '.join(phrase.values('subtype')).title()} Token"} if phrase.has("subtype") else {}
        return [scene.add(Thing(phrase.span, facts={"is_made": True, **called}))]
    has_made_some = any(
        may_make_tokens(each) for deed in scene.deeds for each in (deed.thing, *(one for one, _ in deed.pairs)) if each
    )
    if has_made_some and is_a_token and not phrase.named and phrase.has("det", "both", "all", "each"):
        # A step can name only one of the tokens that the story makes.
        raise UnclearError(phrase.span)
    if is_uncounted and scene.is_asking and not phrase.has("det", "the"):
        # "Does it hit creatures with shroud?" asks about any one.
        is_uncounted = False
    elif is_uncounted and not (
        phrase.has("det", "the", "each")
        or (scene.deeds and is_a_token and not phrase.has("det", "several"))
        or phrase.has("thing", "card", "spell", "instant", "sorcery")
    ):
        count, is_uncounted = _SOME[scene.fork(say("ask-open-number"), len(_SOME))], False
    if is_uncounted or not 0 < (count or 1) <= _MOST_ALIKE or count == 0:
        raise UnclearError(phrase.span, need=say("ask-how-many"))
    # "The token" is one that the story makes, which has no name to go by yet.
    is_made = phrase.has("det", "the") and not phrase.named and bool(scene.deeds) and not phrase.has("thing", *ROLES)
    namesakes = sum(each.named == phrase.named for each in scene.things)
    is_the_next = phrase.named and phrase.has("ordinal", "2", str(namesakes + 1))
    is_the_next = is_the_next or (phrase.has("ordinal", "1") and phrase.has("thing", "spell") and not scene.deeds)
    if (
        (is_made and not phrase.has("size"))
        or (phrase.has("ordinal") and not is_the_next)
        or phrase.has("look", *LOOKS.keys() - {"fetch"})
    ):
        raise UnclearError(phrase.span)
    if any(each.facts.get("is_one_of_all") for each in scene.things) and phrase.owner and scene.is_asking:
        # "All my creatures" were made up before this one was spoken of, and leave it out.
        raise UnclearError(phrase.span)
    group = [scene.add(Thing(phrase.span, phrase.named)) for _ in range(count or 1)]
    for thing in group if phrase.plural and phrase.count is None and scene.deeds else ():
        thing.facts["is_one_of_all"] = not thing.named
    scene.groups.append(group)
    for thing in group:
        thing.facts["is_first_told_in"] = scene.clause
        thing.facts |= {"is_counted": True} if phrase.count and not phrase.has("det", "other") else {}
    return group


def _is_several_in_russian(phrase: Phrase) -> bool:
    """«Славные Гимны», where the card is one Гимн."""
    names = phrase.named.card.faces[max(phrase.named.face, 0)].russian_names if phrase.named else ()
    is_one = bool(names) and not any(grammar_of(word).plural for word in names[0].lower().split())
    return is_one and phrase.plural and not phrase.may_be("gent")


def _is_one_by_name(phrase: Phrase) -> bool:
    return phrase.named is not None and not has_a_plural_name(Thing(phrase.span, phrase.named))


def has_a_plural_name(thing: Thing) -> bool:
    return thing.named is not None and any(word.endswith("s") for word in thing.named.name.split())


def last_spoken_of(scene: Scene, fits: Callable[[Thing], object]) -> list[Thing]:
    fitting = [each for each in scene.things if each.mentioned < scene.clause and fits(each) and not each.prop]
    # What only fills a graveyard is no topic.
    fitting = [
        each for each in fitting if each.named or each.zone != "graveyard" or "creature" in each.kinds
    ] or fitting
    latest = max((each.mentioned for each in fitting), default=None)
    return [each for each in fitting if each.mentioned == latest]


def call_to_mind(scene: Scene, mentions: list[Lexeme]) -> None:
    """After an aside, "it" may be a card that the aside names, as well as what it was before."""
    named = [each.named.card for each in mentions if each.named]
    latest = max((each.mentioned for each in scene.things), default=0)
    told = [each.named.card for each in scene.things if each.named]
    scene.talked_of += [
        Thing(each.span, each.named, mentioned=scene.clause)
        for each in mentions
        if each.named and each.named.card not in told
    ]
    for word in (each for each in mentions if "subtype" in each.senses and not each.plural):
        # "The Angel" of an aside may be a token that a card of the story makes.
        scene.talked_of += filter(None, [token_called(scene, word.senses["subtype"], word.span)])
    for thing in (each for each in scene.things if each.named and each.named.card in named):
        if thing.mentioned != latest and not thing.kinds.isdisjoint(("creature", "vehicle")):
            for each in scene.things:
                each.is_topic = each.is_topic and each.mentioned != latest
        thing.mentioned = latest


def one_of_those_counted(scene: Scene, phrase: Phrase, owner: str | None, *, is_had: bool) -> list[Thing]:
    """After "I have three artifacts", "my Sol Ring" may be one of the three. After "only three", it is."""
    card = Thing(phrase.span, phrase.named)
    if not (phrase.named and owner) or card.is_spell or phrase.count or phrase.has("det", "other", "new"):
        return []
    counted = [
        each
        for each in scene.things
        if each.facts.get("is_all_there_is") and each.controller == owner and each.mentioned < scene.clause
        if not (each.named or each.size or each.zone or each.keywords) and each.words <= card.kinds | {"permanent"}
        if is_untouched(scene, each)
    ]
    is_sure = phrase.has("det", "included") or (is_had and any(each.facts.get("is_one_of_only") for each in counted))
    if not counted or not (is_sure or (not is_had and scene.fork(say("ask-open-number")))):
        return []
    phrase.mods = [each for each in phrase.mods if each != ("det", "included")]
    counted[-1].named, counted[-1].words = phrase.named, set()
    return counted[-1:]
