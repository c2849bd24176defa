"""Questions on an amount: life, damage, cards, tokens, counters."""

from kb.oracle.programs import Later
from kb.oracle.steps import AddMana, Create, DealDamage, Draw, GainLife, Move, PutCounters, Search
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, purposes
from kb.questions.stories.bearers import bearers_meant, planeswalker_meant
from kb.questions.stories.census import count_of_things, is_on_a_count, take_the_number
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS, player_of, things_of
from kb.questions.stories.remedies import is_in_the_story
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Thing, other
from kb.questions.stories.sizes import counter_of
from kb.questions.stories.sources import damage_dealt, suppose_its_coming, take_the_source
from kb.questions.stories.yields import take_what_is_extra, take_what_makes_mana, wait_for_the_main_phase
from ontology.messages import say
from ontology.values import replace

_TALLIES = {
    ("drain", "life"): "life_lost",
    ("give", "card"): "draws",
    ("give", "life"): "life_gained",
    ("gain", "life"): "life_gained",
    ("get", "life"): "life_gained",
    ("lose", "life"): "life_lost",
    ("take", "damage"): "damage",
    ("get", "damage"): "damage",
    ("draw", "card"): "draws",
    ("get", "card"): "draws",
    ("discard", "card"): "discarded",
    ("mill", "card"): "milled",
    ("create", "mana"): "mana",
    ("get", "mana"): "mana",
    ("give", "mana"): "mana",
    ("tap", "mana"): "mana",
}
_OF_PLAYERS = ("energy", "experience", "rad")
# A battle whose defense is not told is tried at each of these.
_DEFENSES = (3, 7)
_SORTS = {GainLife: "life", Draw: "card", Create: "token"}
_DONE_BY_CARDS = ("deal", "draw", "give", "create", "drain")
_IMPLIED_NOUNS = {
    "drain": "life",
    "gain": "life",
    "lose": "life",
    "take": "damage",
    "deal": "damage",
    "connect": "damage",
    "draw": "card",
    "hit": "damage",
    "mill": "card",
    "discard": "card",
}


def _noun_of(phrase: Phrase) -> str:
    if phrase.kind == "noun":
        return phrase.value
    if (
        phrase.kind != "thing"
        or phrase.named
        or (phrase.before_verb and phrase.has("det", "the"))
        or (phrase.before_verb and phrase.owner)
    ):
        return ""
    return (
        "card"
        if phrase.values("thing") == ["card"]
        else "token"
        if phrase.has("thing", "token")
        or phrase.has("subtype")
        or (phrase.has("size") and not phrase.before_verb and phrase.has("det", "the"))
        else ""
    )


def _counted(roles: Roles) -> Phrase | None:
    nouns = ("life", "damage", "card", "token", "counter", "poison", "copy", "mana", "loyalty")
    is_counted = roles.clause.wh == "many"
    return next(
        (
            each
            for each in roles.clause.bare
            if _noun_of(each) in nouns and (is_counted or not each.before_verb or roles.russian)
        ),
        None,
    )


def _is_any_amount(phrase: Phrase) -> bool:
    """ "Do I gain anything?", "do I gain it?" """
    return phrase.is_("pronoun", "anything", "it", "that") and not phrase.prep and not phrase.before_verb


def _is_a_total(phrase: Phrase) -> bool:
    return phrase.is_("noun", "life", "poison") and phrase.count is not None and not phrase.prep


def is_on_a_tally(roles: Roles) -> bool:
    clause = roles.clause
    verbs = ("gain", "get", "lose", "take", "draw", "discard", "create", "deal", "give", "drain", "mill")
    if (
        not clause.wh
        and not roles.russian
        and clause.verb in ("gain", "get", "take", "draw")
        and clause.sees(_is_any_amount)
    ):
        return clause.verb != "get" or clause.sees(lambda each: each.is_("pronoun", "anything"))
    if is_on_a_count(roles) or (clause.verb == "have" and clause.sees(_is_a_total) and bool(roles.scene.deeds)):
        return not clause.wh
    if (
        not clause.wh
        and clause.verb in ("gain", "lose", "take", "get")
        and clause.sees(lambda each: each.is_("number") and not (each.prep and clause.verb == "get"))
    ):
        return True
    if not clause.wh and clause.verb in ("enter", "be") and roles.russian and roles.scene.deeds:
        return clause.sees(lambda each: _noun_of(each) == "token") and len(clause.phrases) == 1
    if clause.sees(lambda each: each.kind == "boost"):
        return False
    return (
        not clause.wh
        and clause.verb in verbs
        and (
            _counted(roles) is not None
            or clause.verb in ("draw", "drain", "mill", "discard")
            or (clause.verb == "gain" and len(clause.phrases) == 1 and clause.phrases[0].is_person)
        )
    )


def _implied_by_the_story(roles: Roles) -> str:
    """ "How many do I get?" asks about the one sort of thing that there is to get."""
    scene = roles.scene
    parts = {type(part) for thing in scene.things for part in cards.everything_of(thing)}
    if roles.clause.verb == "create" and Create in parts and not roles.russian and AddMana not in parts:
        return "token"
    if roles.clause.verb == "have" and not roles.russian and any("poison" in each for each in scene.players.values()):
        return "poison" if roles.clause.sees(lambda each: each.is_person) else ""
    if (
        roles.clause.verb == "put"
        and scene.last("block")
        and roles.clause.sees(lambda each: each.is_person and each.prep)
    ):
        return "damage"
    if roles.clause.verb != "get" or not scene.deeds:
        return ""
    if (
        PutCounters in parts
        and not roles.russian
        and roles.clause.sees(lambda each: each.is_thing and each.before_verb and each.value != "he")
    ):
        return "counter"
    if scene.deeds[-1].told == "tokens":
        return "token"
    sorts = [noun for kind, noun in _SORTS.items() if kind in parts]
    sorts += ["life"] * any(cards.has_keyword(each, "lifelink") for each in scene.things)
    if len(set(sorts)) == 1 and not roles.russian and parts.isdisjoint((PutCounters, Move, Search, AddMana)):
        return sorts[0]
    is_only_damage = (DealDamage in parts or scene.last("attack")) and parts.isdisjoint(
        (GainLife, Draw, Create, PutCounters)
    )
    return "damage" if is_only_damage and roles.russian else ""


def tally(roles: Roles) -> Asked:
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    for place, phrase in enumerate(clause.phrases):
        if phrase.is_("noun", "trigger") and not phrase.of and phrase.before_verb and verb in _DONE_BY_CARDS:
            sort = "".join(phrase.values("kind"))
            bearers = [
                each for each in scene.things if (cards.triggers_on(each, sort) if sort else cards.triggers_of(each))
            ]
            acts.require(
                roles,
                len(bearers) == 1
                and len(cards.triggers_of(bearers[0])) <= 1 + len(cards.triggered_keywords(bearers[0])),
            )
            phrase.of, phrase.mods = Phrase(phrase.span, "thing", named=bearers[0].named), []
        if phrase.is_("noun", "trigger", "ability") and phrase.of and not phrase.mods and roles.is_subject(phrase):
            # What its ability does, it does. In a combat that would count its own damage too.
            acts.require(roles, not scene.last("attack"))
            clause.phrases[place] = replace(phrase.of, before_verb=True, cases=None)
    if (
        verb == "gain"
        and not roles.russian
        and (whom := clause.take_one(lambda each: each.is_person and not each.prep and not each.before_verb))
    ):
        # "Does it gain me life?"
        clause.phrases = [
            replace(each, prep="from", before_verb=False) if each.before_verb else each for each in clause.phrases
        ]
        clause.phrases.insert(0, replace(whom, before_verb=True))
    for phrase in (each for each in clause.bare if clause.wh == "many" and each.is_("quality", *COLORS, "colorless")):
        # "How much red do I get?"
        phrase.kind, phrase.value = "noun", "mana"
    if clause.wh == "many" and verb == "tap" and not clause.sees(lambda each: each.kind == "noun"):
        clause.phrases.append(Phrase(clause.span, "noun", "mana"))
    what = _counted(roles)
    if what is None and not roles.russian and verb in ("gain", "get", "take", "draw"):
        clause.take_one(_is_any_amount)
    if verb == "be" and scene.deeds and what and what.is_("noun", "damage"):
        # "How much damage is it?"
        clause.take_one(lambda each: each.is_("pronoun", "it", "that") and not each.prep)
    clause.take_one(lambda each: each.is_("state", "left"))
    if counted := count_of_things(roles):
        return counted
    noun = _noun_of(what) if what else _IMPLIED_NOUNS.get(verb, "") or _implied_by_the_story(roles)
    if what is None and noun == "token":
        number = clause.take_one(lambda each: each.is_("number") and not each.prep)
        what = Phrase(clause.span, "thing", count=number.count if number else None)
        clause.phrases.append(what)
    elif what is None and noun == "counter":
        what = Phrase(clause.span, "noun", "counter")
        clause.phrases.append(what)
    amount = None if what else clause.take_one(lambda each: each.is_("number") and not each.prep)
    asked = Asked("events", clause.span, is_counted=clause.wh == "many")
    if amount:
        take_the_number(asked, amount)
    if what:
        clause.phrases.remove(what)
        if what.has("det", "other") and what.count is None and scene.deeds and not clause.wh:
            verb = take_what_is_extra(roles, asked, what, noun) or verb
        if what.of and noun != "copy":
            raise UnclearError(what.span)
        take_the_number(asked, what)
    # "Do I get my 3 damage in?" doesn't ask what I take.
    acts.require(roles, not (noun == "damage" and verb == "get" and what and what.owner))
    if noun == "damage" and clause.is_passive and verb in ("deal", "hit"):
        _make_it_active(roles)
        verb = clause.verb
    if noun == "damage" and (
        verb in ("deal", "connect", "hit", "put", "go", "", "be", "work") and not clause.is_passive
    ):
        return damage_dealt(roles, asked)
    if noun == "life" and verb == "have" and (walker := planeswalker_meant(roles)):
        return replace(asked, what="counters", things=[walker], detail="loyalty")
    if noun == "mana" and verb in ("", "be", "create", "tap", "give") and clause.wh:
        verb = take_what_makes_mana(roles)
    if noun == "poison" and not any(is_in_the_story(scene, each) for each in ("infect", "poisonous")):
        clause.take_one(lambda each: each.is_("keyword", "toxic") and each.prep in ("from", "thanks"))
    if (
        noun == "mana"
        and scene.deeds
        and purposes.does(scene.deeds[-1], Later)
        and purposes.does(scene.deeds[-1], AddMana)
    ):
        wait_for_the_main_phase(roles)
    if noun == "poison" and not verb and (attack := scene.last("attack")) and not clause.phrases:
        # "How much poison?"
        acts.require(
            roles, "poison" not in scene.players[other(attack.player)] and scene.deeds[-1].kind in ("attack", "block")
        )
        return replace(asked, what="poison", player=other(attack.player))
    holder = clause.take_one(lambda each: each.prep in ("near", "at") and each.is_person)
    player = player_of(scene, holder) if holder else roles.stated_player(or_pronoun=noun != "counter")
    if noun == "counter" and what and verb in ("fall", "lose") and not clause.wh and what.count is None:
        # "Does it lose the counters?"
        asked.things, what.plural = bearers_meant(roles, noun, ""), False
        acts.require(roles, len(asked.things) == 1 and len(asked.things[0].counters) == 1)
        return replace(
            asked, what="counters", detail=counter_of(what)[0] or min(asked.things[0].counters), is_negated=True
        )
    if noun in ("counter", "loyalty") and what and verb in ("fall", "lose", "remove"):
        hit = [
            one
            for deed in scene.deeds
            for one in (*deed.targets, *(each for _, each in deed.pairs))
            if isinstance(one, Thing)
        ]
        is_named = clause.sees(lambda each: each.is_thing)
        asked.things, asked.detail = bearers_meant(roles, noun, "") if is_named else hit, "counters_removed"
        acts.require(roles, len(asked.things) == 1 and len(asked.things[0].counters) < 2)
        if "battle" in asked.things[0].kinds and not asked.things[0].counters:
            asked.things[0].counters["defense"] = _DEFENSES[scene.fork(say("ask-open-number"))]
        return asked
    if noun == "counter" and what and player and what.has("counter", *_OF_PLAYERS) and verb in ("get", "gain", "have"):
        acts.require(roles, verb == "have" or "counters" not in scene.players[player])
        return replace(asked, what="counters", player=player, detail=what.values("counter")[0])
    if noun in ("counter", "loyalty") and what:
        # How many it loses isn't how many it has.
        acts.require(roles, verb not in ("pay", "cost", "take", "leave"))
        asked.what, asked.things = (
            "counters got" if verb in ("get", "gain", "put", "lie") else "counters",
            bearers_meant(roles, noun, "".join(what.values("counter"))),
        )
        what.plural = False
        is_just_cast = not verb and [each.thing for each in scene.deeds if each.kind == "cast"] == asked.things
        asked.detail, asked.quality = counter_of(what)[0], "entering" * (verb == "enter" or is_just_cast)
        acts.suppose_that_they_enter(roles, asked.things)
        if len(scene.deeds) == 1 or asked.what == "counters":
            clause.take_one(lambda each: each.is_("pronoun", "that") and each.prep in ("from", "thanks", "for"))
        return asked
    things = (
        []
        if player or not clause.sees(lambda each: each.is_thing and roles.is_subject(each))
        else roles.subjects(lambda _: True)
    )
    if (
        noun in ("life", "poison")
        and verb in ("have", "be", "stay", "", "get", "become")
        and (noun == "poison" or verb != "get")
    ):
        # "How much life is that?" asks for no total.
        acts.require(roles, not things and bool(verb or player or not scene.deeds))
        asked.what, asked.player = noun, player or YOU
        asked.detail = "got" if verb == "get" else ""
        clause.take_one(lambda each: each.is_("state", "left"))
    elif noun in ("token", "copy") and verb in ("get", "create", "give", "", "be", "enter") and what:
        is_as_made = all(
            any(each.named and size in said_of(each.named, with_activations=True) for each in scene.things)
            for size in what.values("size")
        )
        kinds = ("det", "thing", "subtype", *["size"] * (what.has("subtype") or is_as_made))
        if any(mod.kind not in kinds for mod in what.mods) or len(what.values("subtype")) > 1:
            raise UnclearError(what.span)
        asked.detail, asked.quality = "tokens" if noun == "token" else "copies", "".join(what.values("subtype"))
        asked.player, asked.source = player, things[0] if len(things) == 1 and noun == "token" else None
        clause.take_one(lambda each: each.is_("keyword", "storm"))
        if what.of:
            things_of(scene, what.of)
    elif noun == "damage" and (things or clause.is_passive or verb in ("take", "get")):
        is_of_all = clause.is_passive and not (things or player)
        acts.require(roles, not (is_of_all and scene.last("block")))
        asked.detail, asked.things, asked.player = "damage", things, None if things or is_of_all else player or YOU
    elif (verb, noun) in _TALLIES and len(things) < 2 and (not things or verb not in ("lose", "get") or noun == "mana"):
        if things and (
            gainer := clause.take_one(lambda each: not each.prep and (each.is_person or each.is_("pronoun", "they")))
        ):
            player = player_of(scene, gainer)
        if verb == "drain" and not things and player:
            victim = clause.take_one(lambda each: each.is_person and not each.prep)
            player = player_of(scene, victim) if victim else other(player)
        # «Сколько карт возьмёт?» is asked of another.
        is_anothers = clause.speaker == "third" and verb in ("draw", "gain", "lose", "discard") and not things
        player = player or (OPPONENT if verb == "drain" or (is_anothers and roles.russian) else None)
        if noun == "mana":
            asked.quality = "".join(what.values("quality")) if what else ""
            if things and not scene.deeds_of(things[0], "activate"):
                acts.activate(roles, things[0], things[0].controller or YOU, "mana")
                player = player or things[0].controller
        # "How much life is gained?" is asked of every player.
        holder_of_it = things[0].controller if things and verb not in ("give", "discard", "mill") else None
        # Nothing says that it is the asker who gets it.
        scene.is_only_a_yes_settled |= not (player or holder_of_it or clause.is_passive or roles.russian) and any(
            each.player != YOU for each in scene.deeds[-1:]
        )
        player = player or (None if clause.is_passive else holder_of_it or YOU)
        asked.detail, asked.player, asked.source = _TALLIES[verb, noun], player, things[0] if things else None
    else:
        raise roles.unclear()
    if asked.detail == "life_gained":
        _take_the_lifelink(roles)
    if verb in ("give", "create") or (verb == "draw" and asked.player == YOU):
        clause.take_one(lambda each: each.is_("pronoun", "i") and not each.before_verb)
    take_the_source(roles, asked)
    if asked.source:
        is_a_harm = asked.player is not None and verb == "drain"
        usual = other(asked.player or YOU) if is_a_harm else YOU if asked.detail != "damage" else None
        asked.source.likely = asked.source.likely or usual
        suppose_its_coming(roles, asked.source)
    return asked


def _make_it_active(roles: Roles) -> None:
    """ "How much is dealt to it by the Wurm?", "how much is he hit for?" """
    clause = roles.clause
    victim = clause.take_one(lambda each: (each.is_thing or each.is_person) and each.prep in ("", "to"))
    dealer = clause.take_one(lambda each: each.is_thing and each.prep == "by")
    if victim:
        clause.verb, clause.is_passive = "take", False
        clause.phrases += [replace(victim, prep="", before_verb=True, cases=None)]
        clause.phrases += [replace(dealer, prep="from")] if dealer else []
    elif dealer:
        clause.verb, clause.is_passive = "deal", False
        clause.phrases.append(replace(dealer, prep="", before_verb=True))


def _take_the_lifelink(roles: Roles) -> None:
    """It is the only way to gain life in the story. If nothing has it, the one creature that is only described does."""
    scene = roles.scene
    if any(isinstance(part, GainLife) for each in scene.things for part in cards.everything_of(each)):
        return
    if roles.clause.take_one(lambda each: each.is_("keyword", "lifelink")) and not is_in_the_story(scene, "lifelink"):
        described = [each for each in scene.things if "creature" in each.kinds and not each.named]
        acts.require(roles, len(described) == 1)
        described[0].keywords.append("lifelink")


def searching(roles: Roles) -> Asked:
    """ "Do I get to search?" """
    acts.require(roles, bool(roles.scene.deeds))
    player = roles.actor()
    roles.clause.take_one(lambda each: each.kind == "thing" and each.values("thing") == ["land"] and not each.named)
    return Asked("events", roles.clause.span, player=player, detail="searches")
