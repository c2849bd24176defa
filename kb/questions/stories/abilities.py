"""Clauses in which a player activates an ability, or sacrifices something to one."""

from kb.oracle.casting.costs import Mana
from kb.questions.stories import cards, costs, demands, permanents
from kb.questions.stories.acts import activate, aim, is_times, repeat, require, use
from kb.questions.stories.glosses import concepts_in, said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.qualities import read_wearing
from kb.questions.stories.referring import anything, give_extra, is_creature, is_permanent, things_of
from kb.questions.stories.results import take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Party, Thing, is_untouched
from kb.questions.stories.selecting import SPECIAL_ACTIONS, abilities_meant, concepts_of
from kb.questions.stories.ways import FACE_DOWN
from ontology.messages import say

_TO_SPARE = 3
_BY_TAPPING_OTHERS = frozenset({"crew", "saddle", "station"})
_USED_BY_SACRIFICE = frozenset({"food", "clue"})
_A_CARD_WITH_CYCLING = {"type_line": "Instant", "mana_cost": "{1}", "text": "Cycling {1}"}
_SELECTORS = {"plus": "plus", "minus": "minus", "last": "last", "mana": "mana", "tap": "tap", "loyalty": "loyalty"}
_BY_VERB = {
    "equip": "equip",
    "attach": "equip",
    "crew": "crew",
    "cycle": "cycling",
    "tap": "tap",
    "ping": "ping",
    "regenerate": "regenerate",
    "animate": "animate",
}


def _selectors(phrase: Phrase) -> set[str]:
    words = {
        _SELECTORS.get(mod.value, mod.value)
        for mod in phrase.mods
        if mod.kind in ("sign", "kind", "quality", "keyword")
    }
    return words | {f"#{each}" for each in phrase.values("ordinal")}


def read_activating(roles: Roles) -> None:
    """ "I crack it", "I use its -2", "I equip it to the Bears", "I ping it with the Sorcerer"."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    if verb in ("equip", "attach") and (
        clause.is_passive
        or clause.form == "done"
        or ("be" in clause.marks and clause.form == "base" and not clause.is_asked)
    ):
        read_wearing(roles)
        return
    roles.stated_player()
    selectors = ({_BY_VERB[verb]} if verb in _BY_VERB else set()) | ({"animate"} if clause.mark("animating") else set())
    ability = clause.take_one(lambda each: each.is_("noun", "ability") or each.is_("sign"))
    sources: list[Thing] = []
    amount = roles.amount("damage") if verb == "ping" else None
    if ability:
        selectors |= _selectors(ability)
        sources = things_of(scene, ability.of, cards.activations_of, actor=roles.player) if ability.of else []
    if verb == "ping":
        sources = roles.means(cards.activations_of) or (
            [] if roles.player or clause.is_passive else roles.subjects(cards.activations_of)
        )
        clause.speaker = "" if sources and not roles.player and clause.speaker == "third" else clause.speaker
        sources = sources or [
            each
            for each in scene.things
            if any("ping" in cards.selectors_of(one) for one in cards.activations_of(each))
        ]
    elif verb == "crew" and not roles.player and not clause.is_passive:
        for phrase in (each for each in clause.bare if each.is_thing and each.before_verb):
            phrase.prep = "with"
    elif verb == "equip" and not clause.sees(lambda each: each.prep in ("to", "on")):
        sources = roles.means(_is_equipment)
    sources = sources or roles.things(
        roles.object_phrases(),
        _is_equipment if "equip" in selectors else lambda each: _may_be_activated(roles, each),
    )
    if not sources and (
        ability or (roles.russian and verb in ("activate", "tap") and (clause.link == "and" or clause.is_asked))
    ):
        is_loyalty = ability is not None and (ability.kind == "sign" or ability.has("sign"))
        sources = things_of(
            scene, Phrase(clause.span, "pronoun", "it"), _is_a_walker if is_loyalty else cards.activations_of
        )
    if verb in ("activate", "use") and len(sources) == 1 and _takes_the_offer(roles, sources[0]):
        return
    is_implied = verb == "crew" or (verb in ("regenerate", "animate", "cycle", "equip") and not roles.is_permission)
    if not sources and is_implied:
        able = [each for each in scene.things if each.controller in (None, roles.actor())]
        sources = [
            each for each in able if any(selectors <= cards.selectors_of(one) for one in cards.activations_of(each))
        ]
    if verb == "regenerate" and len(sources) == 1 and not cards.activations_of(sources[0]):
        _regenerate_by_another(roles, sources[0])
        return
    if verb == "cycle" and len(sources) == 1 and not sources[0].named and not roles.is_permission:
        sources[0].zone, sources[0].words, sources[0].prop = "hand", {"instant"}, dict(_A_CARD_WITH_CYCLING)
    are_for_mana = verb in ("tap", "use", "activate") and all(map(_only_makes_mana, sources))
    require(
        roles, bool(sources) and (are_for_mana or len({(frozenset(each.words), each.named) for each in sources}) == 1)
    )
    *alike, source = sources
    wearer: list[Thing] = []
    require(roles, amount is None or cards.damage_amounts(source) == [amount])
    if clause.take_one(
        lambda each: each.is_("noun", "mana") and each.prep == "for" and not each.mods and each.count is None
    ):
        selectors.add("mana")
    if verb == "equip" and not _is_equipment(source):
        # "I equip the Bears."
        own = [each for each in scene.things if _is_equipment(each) and each.controller in (None, roles.actor())]
        require(roles, len(own) == 1 and not alike and not clause.sees(lambda each: each.is_thing))
        wearer, source = [source], own[0]
    helpers = roles.means(is_creature) if verb == "crew" or selectors & _BY_TAPPING_OTHERS else []
    if "equip" in selectors and (former := clause.take(lambda each: each.is_thing and each.prep == "from")):
        (host, *others) = roles.things(former, is_creature)
        require(roles, not others and (source.host in (None, host) or not is_untouched(scene, source)))
        source.host = host if is_untouched(scene, source) else source.host
        host.mentioned, host.likely = 0, host.likely or roles.actor()
    itself = clause.take_one(lambda each: each.is_("pronoun", "itself"))
    is_unaimed = not any(cards.slots_of(each.program) for each in cards.activations_of(source)) and source.named
    # In "in response to his Shock on it", the target is the Shock's.
    is_anothers = is_unaimed and clause.sees(lambda each: each.prep == "response" and each.named)
    targets: list[Party] = (
        [source] if itself else [] if is_anothers else roles.aims(lambda each: each is not source and not each.is_spell)
    )
    targets += wearer
    if verb == "ping" and not roles.russian:
        roles.actor(source.controller)
        targets += roles.struck(source, is_permanent)
    if verb in ("ping", "equip"):
        targets += roles.parties(
            clause.take(lambda each: not each.prep and (each.is_thing or each.is_person)), is_permanent
        )
    clause.mark("noncombat")
    last = scene.deeds[-1] if scene.deeds else None
    attaches = any(
        "attach" in concepts_in(cards.steps_of(each.does.value)) for each in cards.own_entering_triggers(source)
    )
    is_just_cast = last is not None and last.kind == "cast" and last.thing is source and not last.targets
    if last and is_just_cast and attaches and verb == "attach" and not roles.is_permission:
        # It is attached as it enters.
        last.timing = "response" if clause.mark("response") else last.timing
        aim(roles, last, targets)
        return
    zones = {zone for each in cards.activations_of(source) for zone in each.zones}
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("from", "in") and each.value in zones)
    source.zone = source.zone or (place.value if place and place.value != "battlefield" else "")
    if "planeswalker" in source.kinds and is_untouched(scene, source) and "loyalty" not in source.counters:
        held = clause.take_one(
            lambda each: (
                each.prep in ("at", "from", "with")
                and each.count
                and (each.has("counter", "loyalty") or each.value == "loyalty")
            )
        )
        source.counters |= {"loyalty": held.count} if held and held.count else {}
    deed = activate(roles, source, roles.actor(source.controller), *selectors)
    if verb == "attach" and sum("attach" in concepts_of(each) for each in cards.activations_of(source)) > 1:
        # Equip isn't its only way.
        deed.selectors, deed.aims = deed.selectors - {"equip"}, {"attach"}
    if helpers:
        deed.paid_with, deed.paid_by = helpers, "tap"
    for thing in (*helpers, *(each for each in targets if isinstance(each, Thing) and "equip" in selectors)):
        thing.likely = thing.likely or deed.player
    aim(roles, deed, targets)
    if verb == "animate":
        # Else it may tell what another card did to it.
        abilities_meant(deed)
    take_what_it_is_for(roles, deed)
    if clause.mark("invested"):
        _count_what_the_mana_buys(roles, source)
    repeat(roles, deed)
    if "planeswalker" in source.kinds and (
        total := clause.take_one(lambda each: each.prep == "to" and each.is_("number"))
    ):
        loyalty = Asked("counters", total.span, [source], detail="loyalty", is_counted=True, equals=total.count)
        scene.states.append((len(scene.deeds), loyalty))
    require(roles, not (alike and targets))
    is_any_one = roles.is_permission and len({(frozenset(each.words), each.named) for each in sources}) == 1
    require(roles, is_any_one or not (alike and roles.is_permission))
    for each in [] if is_any_one else alike:
        activate(roles, each, deed.player, *selectors)
    scene.last_subjects, scene.last_named = [], [source]


def _count_what_the_mana_buys(roles: Roles, source: Thing) -> None:
    """ "I sink four mana into it" is as many activations as that pays for."""
    options = [option for each in cards.activations_of(source) if not each.adds_mana for option in each.cost]
    parts, times = [part for each in options for part in each], next(filter(is_times, roles.clause.phrases), None)
    prices = [each.cost for each in parts if isinstance(each, Mana)]
    require(roles, len(options) == len(prices) == 1 and not prices[0].has_x and bool(prices[0].mana_value()))
    others = [part for each in roles.scene.things if each is not source for part in cards.everything_of(each)]
    require(roles, times is not None and not any(map(permanents.is_on_playing, others)))
    assert times is not None
    times.count, spare = divmod(times.count or 1, prices[0].mana_value())
    require(roles, not spare and (times.count == 1 or len(parts) == 1))


def _takes_the_offer(roles: Roles, source: Thing) -> bool:
    """ "I use its ability", of a triggered one that says "you may"."""
    scene, triggers = roles.scene, cards.triggers_of(source)
    if cards.activations_of(source) or roles.is_permission or not scene.deeds or not source.named or len(triggers) != 1:
        return False
    if not demands.offers_a_choice(source) or roles.clause.phrases:
        return False
    scene.decided.append(("may", source, True))
    scene.checks.append(Asked("triggers", roles.clause.span, [source]))
    return True


def _regenerate_by_another(roles: Roles, thing: Thing) -> None:
    """ "I regenerate it with Asceticism"."""
    sources = roles.means()
    require(roles, len(sources) == 1)
    use(roles, sources[0], [thing], *["regenerate"] * (not sources[0].is_spell))


def _may_be_activated(roles: Roles, thing: Thing) -> bool:
    """What a pronoun may mean. "Again" is said of what was used before."""
    scene, clause = roles.scene, roles.clause
    if "again" in clause.marks and scene.last("activate"):
        return bool(scene.deeds_of(thing, "activate"))
    is_tapped_for_mana = clause.verb == "tap" and thing.named is not None and "land" in thing.kinds
    return (_can_be_used(thing) or is_tapped_for_mana) and roles.player in (None, thing.controller or roles.player)


def _can_be_used(thing: Thing) -> bool:
    return bool(
        cards.activations_of(thing)
        or thing.words & cards.TOKEN_TYPES
        or cards.keywords_of(thing).keys() & SPECIAL_ACTIONS
    )


def _only_makes_mana(thing: Thing) -> bool:
    abilities = cards.activations_of(thing)
    return all(each.adds_mana for each in abilities) and bool(abilities or (thing.named and "land" in thing.kinds))


def _is_a_walker(thing: Thing) -> bool:
    return "planeswalker" in thing.kinds


def _is_equipment(thing: Thing) -> bool:
    return "equipment" in thing.kinds


def _is_what_it_gets(phrase: Phrase) -> bool:
    """ "For a land", "for a card"."""
    is_a_land = phrase.named is not None and "land" in Thing(phrase.span, phrase.named).kinds
    return phrase.prep == "for" and (is_a_land or (not phrase.named and phrase.kind == "thing"))


def _costs_of(thing: Thing) -> set[str]:
    return {word for each in cards.activations_of(thing) for word in cards.selectors_of(each)}


def read_sacrificing(roles: Roles) -> bool:
    """To an outlet, or for its own ability. False where neither is meant."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    outlet = clause.take(
        lambda each: (
            each.is_thing
            and each.prep in ("to", "in", "for", "with", "using", "under", "on")
            and not _is_what_it_gets(each)
        )
    )
    outlet = outlet or clause.take(
        lambda each: roles.russian and each.named and each.cases is not None and each.cases <= {"datv", "loct"}
    )
    goes_on = clause.link in ("and", "then") and not clause.is_passive and clause.speaker != "third"
    doer = roles.player or (scene.last_player if goes_on else None)
    victims = roles.objects(
        lambda each: is_permanent(each) and (doer in (None, each.controller or doer) or not is_untouched(scene, each))
    )
    require(roles, bool(victims))
    player = doer or victims[0].controller or roles.actor()
    roles.player = scene.last_player = player
    for victim in victims:
        victim.controller = victim.controller or player
    clause.take_one(lambda each: each.is_("noun", "ability") and each.prep in ("to", "for") and not each.of)
    if outlet:
        source, *others = roles.things(outlet, anything)
        require(roles, not others)
        aimed = roles.aims(lambda each: each is not source and each not in victims and not each.is_spell)
        for victim in victims if not source.is_spell else victims[:1]:
            deed = use(roles, source, aimed, "sacrifice")
            deed.paid_with = victims if source.is_spell else [victim]
            costs.take_the_way_that_costs(deed, "sacrifice")
            scene.checks.append(Asked("events", clause.span, [victim], detail="sacrificed"))
        take_what_it_is_for(roles, scene.deeds[-1])
        return True
    is_demanded = "forced" in clause.marks or any(
        each.named and "sacrifice" in said_of(each.named, with_activations=True) and each not in victims
        for each in scene.things
        if scene.deeds_of(each, "cast", "activate") or (not scene.deeds and "sacrifice" in _costs_of(each))
    )
    is_its_use = all(each.words & _USED_BY_SACRIFICE for each in victims) and not (is_demanded or clause.phrases)
    if is_its_use or (
        all(each.words & cards.TOKEN_TYPES for each in victims)
        and clause.take_one(lambda each: each.is_("noun", "mana") and each.prep in ("for", "on"))
    ):
        for victim in victims:
            activate(roles, victim, player)
        return True
    pays_for_itself = [
        any("sacrifice itself" in cards.selectors_of(each) for each in cards.activations_of(one)) for one in victims
    ]
    if all(pays_for_itself):
        for victim in victims:
            deed = activate(roles, victim, player, "sacrifice itself")
            aim(roles, deed, roles.aims(lambda each: each not in victims and not each.is_spell))
            take_what_it_is_for(roles, deed)
        return True
    scene.last_named = victims
    return False


def read_turning_face_up(roles: Roles) -> None:
    roles.stated_player()
    things = roles.objects(is_permanent) or [each for each in roles.scene.things if each.facts.get("face_down")]
    require(roles, len(things) == 1)
    (thing,) = things
    has_a_way = any(cards.has_keyword(thing, each) for each in FACE_DOWN)
    is_told = roles.clause.mark("face_up") and has_a_way and is_untouched(roles.scene, thing)
    is_cast_so = any(each.method in FACE_DOWN for each in roles.scene.deeds_of(thing, "cast"))
    require(roles, is_told or is_cast_so or "face_down" in thing.facts)
    deed = roles.do("activate", thing, roles.actor(thing.controller))
    deed.selectors.add("face up")
    thing.controller = thing.controller or deed.player
    thing.facts |= {} if is_cast_so else {"face_down": True}


def read_removing(roles: Roles) -> None:
    """ "I remove a counter to ping it": the cost stands for the ability."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    counter = clause.take_one(lambda each: each.is_("noun", "counter", "one") or each.is_("number"))

    def pays_so(thing: Thing) -> bool:
        return any("remove" in cards.selectors_of(each) for each in cards.activations_of(thing))

    sources = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "with")), pays_so)
    sources = sources or list(filter(pays_so, scene.things))
    if len(sources) == 1 and (held := clause.take_one(lambda each: each.is_("noun", "counter") and each.prep == "of")):
        held.owner = None
        give_extra(scene, sources[0], held)
    count = (counter.count or (None if counter.plural else 1)) if counter else None
    following = roles.following
    if following and following.link == "and" and following.verb in ("ping", "deal", "hit") and not following.card:
        following.link = "purpose"
    is_for_something = following is not None and following.link == "purpose"
    require(roles, len(sources) == 1 and count == 1 and (is_for_something or roles.is_permission))
    source, kind = sources[0], cards.usual_counter(sources[0])
    if kind and not (source.counters or roles.is_permission) and is_untouched(scene, source):
        # It has just so many, or some to spare.
        source.counters[kind] = 1 + _TO_SPARE * scene.fork(say("ask-open-number"))
    activate(roles, source, roles.actor(source.controller), "remove")
