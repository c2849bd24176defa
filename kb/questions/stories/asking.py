"""The clause that asks: what it wants measured."""

from collections.abc import Callable

from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, happenings
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS, counter_of, is_creature, is_permanent, may_die, player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Thing, other
from kb.questions.stories.triggering import asks_of_a_trigger, read_stopping, read_triggering, read_working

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
    ("create", "mana"): "mana",
    ("get", "mana"): "mana",
}
_IMPLIED_NOUNS = {
    "drain": "life",
    "gain": "life",
    "lose": "life",
    "take": "damage",
    "deal": "damage",
    "connect": "damage",
    "draw": "card",
    "hit": "damage",
}
_METHODS = ("overload", "flashback", "evoke", "dash", "alternative")


def read_asked(roles: Roles) -> Asked:
    clause = roles.clause
    clause.mark("do", "be", "asks", "must", "past", "resolved", "sequel", "this_turn", "in_combat", "after_combat")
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
    is_in_total, is_the_most = clause.mark("in_total"), clause.mark("most")
    if is_the_most:
        clause.mark("can")
    if clause.wh == "happens" or (
        clause.wh == "what" and (clause.verb in ("work", "become") or _is_on_its_fate(roles))
    ):
        asked = _what_happens(roles)
    elif clause.wh == "size" or (clause.wh == "what" and _is_on_size(roles)):
        asked = _size(roles)
    elif clause.verb in ("cost", "pay") or clause.sees(lambda each: each.is_("noun", "cost")):
        asked = _cost(roles)
    elif asks_of_a_trigger(clause):
        asked = read_triggering(roles)
    elif clause.wh == "where" and clause.verb in ("go", "be", "stay", "lie"):
        asked = Asked("happens", clause.span, _subjects(roles))
    elif clause.wh == "many" or _is_on_a_tally(roles):
        asked = _tally(roles)
    elif not clause.wh and clause.verb in _YES_OR_NO:
        asked = _YES_OR_NO[clause.verb](roles)
    elif clause.wh == "what" and (life := clause.take_one(lambda each: each.is_("noun", "life"))):
        asked = Asked(
            "life", clause.span, player=player_of(roles.scene, life.owner) if life.owner else YOU, is_counted=True
        )
    else:
        raise roles.unclear()
    asked.is_in_total, asked.is_the_most = is_in_total, is_the_most
    turn_of, step = roles.moment()
    if step or turn_of:
        roles.scene.until, roles.scene.until_turn_of = step, turn_of
    return asked


def _subjects(roles: Roles, fits: Callable[[Thing], object] = is_permanent) -> list[Thing]:
    if not (found := roles.subjects(fits)):
        raise roles.unclear()
    return found


def _what_happens(roles: Roles) -> Asked:
    clause = roles.clause
    things = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("to", "with", "of")), lambda _: True)
    return Asked("happens", clause.span, things)


def _is_on_its_fate(roles: Roles) -> bool:
    """«Что с ним будет?»"""
    clause = roles.clause
    return (
        roles.russian
        and clause.verb in ("be", "")
        and bool(clause.phrases)
        and all(each.prep == "with" for each in clause.phrases)
    )


def _is_on_size(roles: Roles) -> bool:
    clause = roles.clause
    is_bare = (
        roles.russian
        and clause.verb in ("", "be", "become")
        and all(each.is_thing or each.prep == "near" for each in clause.phrases)
    )
    return is_bare or clause.sees(lambda each: each.is_("noun", "size", "power", "toughness"))


def _size(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("", "be", "become", "have", "enter", "get", "stay"):
        raise roles.unclear()
    noun = clause.take_one(lambda each: each.is_("noun", "size", "power", "toughness"))
    whose = noun.of if noun else None
    whose = whose or clause.take_one(lambda each: each.is_thing and each.prep in ("", "near", "of"))
    if whose is None and noun and (noun.owner or roles.russian):
        whose = Phrase(noun.span, "pronoun", "it")
    whose = whose or Phrase(clause.span, "pronoun", "it")
    whose.before_verb = True
    things = things_of(scene, whose, may_die)
    if owner := clause.take_one(lambda each: each.prep == "near" and each.is_person):
        things[0].controller = things[0].controller or player_of(scene, owner)
    return Asked("size", clause.span, things, detail=noun.value if noun and noun.value != "size" else "")


def _cost(roles: Roles) -> Asked:
    """A cast that the question is about is priced, and not played."""
    scene, clause = roles.scene, roles.clause
    change = clause.mark("dearer") - clause.mark("cheaper")
    if (clause.wh in ("many", "what")) == bool(change):
        raise roles.unclear()
    causes = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("thanks", "from")))
    player = roles.stated_player(or_pronoun=clause.verb == "pay")
    cost = clause.take_one(lambda each: each.is_("noun", "cost"))
    clause.take_one(lambda each: each.is_("noun", "mana") and each.count is None)
    if payer := clause.take_one(
        lambda each: each.is_person and each.value != "he" and each.prep in ("", "for", "near")
    ):
        player = player_of(scene, payer)
    phrases = [cost.of] if cost and cost.of else clause.take(lambda each: each.is_thing and each.prep in ("", "for"))
    things = roles.things(phrases, lambda each: not each.facts.get("is_present"))
    purpose = roles.following
    if purpose and purpose.link == "purpose" and purpose.verb in ("cast", "play"):
        roles.following = None
        things = things or roles.things(purpose.take(lambda each: each.is_thing and not each.prep))
        purpose.take_one(lambda each: each.is_("pronoun"))
        purpose.mark("again")
        clause.phrases, clause.marks, purpose.phrases = (
            [*clause.phrases, *purpose.phrases],
            clause.marks | purpose.marks,
            [],
        )
    last = scene.deeds[-1] if scene.deeds and scene.deeds[-1].kind == "cast" else None
    things = things or ([last.thing] if last and last.thing else [])
    if len(things) != 1 or not (things[0].named or change) or things[0].facts.get("is_present"):
        raise roles.unclear()
    (thing,) = things
    method = next((each for each in _METHODS if clause.mark(f"method.{each}")), "")
    if (
        last
        and last.thing is thing
        and not last.targets
        and last.x is None
        and not (last.is_past and thing.facts.get("commander"))
    ):
        scene.deeds.remove(last)
        method = method or last.method
    if scene.deeds_of(thing, "cast") or method == "kicker" or cards.has_x(thing, in_life=False):
        raise roles.unclear()
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("from", "with"))
    ordinary = "graveyard" if method == "flashback" else "command" if thing.facts.get("commander") else "hand"
    thing.zone, thing.controller = place.value if place else thing.zone or ordinary, thing.controller or player or YOU
    asked = Asked("cost", clause.span, things, thing.controller, "" if method == "plain" else method, change=change)
    if change:
        causes = causes or [each for each in scene.things if each is not thing]
        if len(causes) != 1 or scene.deeds:
            raise roles.unclear()
        asked.without = causes[0]
    return asked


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
        if phrase.has("thing", "token") or phrase.has("subtype")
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


def _is_on_a_tally(roles: Roles) -> bool:
    clause = roles.clause
    verbs = ("gain", "get", "lose", "take", "draw", "discard", "create", "deal", "give", "drain")
    return not clause.wh and clause.verb in verbs and (_counted(roles) is not None or clause.verb in ("draw", "drain"))


def _tally(roles: Roles) -> Asked:
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    what = _counted(roles)
    clause.take_one(lambda each: each.is_("state", "left"))
    noun = _noun_of(what) if what else _IMPLIED_NOUNS.get(verb, "")
    asked = Asked("events", clause.span, is_counted=clause.wh == "many")
    if what:
        clause.phrases.remove(what)
        if what.has("det", "other", "no", "all", "over", "under") or (what.of and noun != "copy"):
            raise UnclearError(what.span)
        asked.equals = what.count
    if noun == "damage" and (
        verb in ("deal", "connect", "hit", "put", "go", "", "be", "work") and not clause.is_passive
    ):
        return _damage_dealt(roles, asked)
    holder = clause.take_one(lambda each: each.prep in ("near", "at") and each.is_person)
    player = player_of(scene, holder) if holder else roles.stated_player(or_pronoun=noun != "counter")
    if noun in ("counter", "loyalty") and what:
        asked.what, asked.things = (
            "counters got" if verb in ("get", "gain", "put", "lie") else "counters",
            _bearers(roles),
        )
        what.plural = False
        asked.detail = counter_of(what)[0]
        return asked
    things = (
        []
        if player or not clause.sees(lambda each: each.is_thing and roles.is_subject(each))
        else roles.subjects(lambda _: True)
    )
    if noun in ("life", "poison") and verb in ("have", "be", "stay", "", "get") and (noun == "poison" or verb != "get"):
        asked.what, asked.player = noun, player or YOU
        asked.detail = "got" if verb == "get" else ""
        clause.take_one(lambda each: each.is_("state", "left"))
    elif noun in ("token", "copy") and verb in ("get", "create", "give", "", "be", "enter") and what:
        if any(mod.kind not in ("det", "thing", "subtype") for mod in what.mods) or len(what.values("subtype")) > 1:
            raise UnclearError(what.span)
        asked.detail, asked.quality = "tokens" if noun == "token" else "copies", "".join(what.values("subtype"))
        asked.player, asked.source = player, things[0] if len(things) == 1 and noun == "token" else None
        clause.take_one(lambda each: each.is_("keyword", "storm"))
        if what.of:
            things_of(scene, what.of)
    elif noun == "damage" and (things or clause.is_passive or verb in ("take", "get")):
        asked.detail, asked.things, asked.player = "damage", things, None if things else player or YOU
    elif (verb, noun) in _TALLIES and len(things) < 2 and (not things or verb not in ("lose", "get") or noun == "mana"):
        if things and (
            gainer := clause.take_one(lambda each: not each.prep and (each.is_person or each.is_("pronoun", "they")))
        ):
            player = player_of(scene, gainer)
        player = player or (OPPONENT if verb == "drain" else None)
        if noun == "mana":
            scene.players[player or YOU].setdefault("mana", "")
        asked.detail, asked.player, asked.source = _TALLIES[verb, noun], player or YOU, things[0] if things else None
    else:
        raise roles.unclear()
    if verb in ("give", "create"):
        clause.take_one(lambda each: each.is_("pronoun", "i") and not each.before_verb)
    _from(roles, asked)
    if asked.source:
        asked.source.likely = asked.source.likely or (YOU if asked.detail != "damage" else None)
        _suppose_its_coming(roles, asked.source)
    return asked


def _suppose_its_coming(roles: Roles, source: Thing) -> None:
    """ "How many cards does Mulldrifter draw?" takes for granted that it is cast."""
    scene, entering = roles.scene, cards.own_entering_triggers(source)
    is_its_only_way = (
        bool(entering) and len(entering) == len(cards.triggers_of(source)) and not cards.activations_of(source)
    )
    if (
        not scene.deeds
        and not source.facts.get("is_present")
        and not roles.following
        and (source.is_spell or is_its_only_way)
    ):
        acts.cast(roles, source, source.controller or YOU)


def _from(roles: Roles, asked: Asked) -> None:
    """ "From it", "thanks to the Artist"."""
    phrases = roles.clause.take(lambda each: each.is_thing and each.prep in ("from", "thanks", "with"))
    if found := roles.things(phrases, lambda each: each not in asked.things):
        if len(found) > 1 or asked.what != "events":
            raise roles.unclear()
        asked.source = found[0]


def _bearers(roles: Roles) -> list[Thing]:
    clause = roles.clause
    clause.mark("on")
    phrases = clause.take(lambda each: each.is_thing and each.prep in ("", "on", "near") and each.value != "host")
    clause.take_one(lambda each: each.is_("pronoun", "host", "it"))
    for phrase in phrases:
        phrase.before_verb = True
    return roles.things(phrases or [Phrase(clause.span, "pronoun", "it")], may_die)


def _damage_dealt(roles: Roles, asked: Asked) -> Asked:
    scene, clause = roles.scene, roles.clause
    player = roles.stated_player(or_pronoun=False)
    sources = (
        []
        if player or not clause.sees(lambda each: each.is_thing and roles.is_subject(each))
        else roles.subjects(lambda _: True)
    )
    victims = roles.aims(is_permanent) or roles.parties(clause.take(lambda each: each.is_person))
    attack, last = scene.last("attack"), scene.last("cast", "activate")
    if not victims and (clause.verb == "connect" or (attack and not scene.last("block"))) and attack:
        victims = [other(attack.player)]
    if len(victims) > 1 or len(sources) > 1 or not (victims or sources or last):
        raise roles.unclear()
    asked.detail, asked.source = "damage", sources[0] if sources else None if victims or not last else last.thing
    asked.player = next((each for each in victims if isinstance(each, str)), None)
    asked.things = [each for each in victims if isinstance(each, Thing)]
    if asked.source and asked.source.is_spell and not scene.deeds_of(asked.source, "cast"):
        happenings.use_for(roles, asked.source, victims).is_supposed = True
    elif (
        asked.source and asked.source.is_spell and not victims and not cards.slots_of(cards.spell_program(asked.source))
    ):
        raise roles.unclear()
    return asked


def _fate(roles: Roles) -> Asked:
    """Does it die, does it survive Shock, do I survive."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    if player := roles.stated_player(or_pronoun=False):
        clause.take(
            lambda each: (
                each.prep == "thanks" and (each.of or each).named in [one.named for one in scene.things if one.named]
            )
        )
        return Asked("status", clause.span, player=player, detail="lost", is_negated=verb != "die")
    things = _subjects(roles, may_die)
    _take_how(roles)
    causes = roles.things(
        clause.take(lambda each: each.is_thing and each.prep in ("", "to", "from", "against", "under")),
        lambda each: each not in things,
    )
    for cause in causes:
        _bring_about(roles, cause, things)
    return Asked("dies" if verb == "die" else "survives", clause.span, things)


def _take_how(roles: Roles) -> None:
    """ "From the damage", "to deathtouch": it names what the story holds already."""
    scene, clause = roles.scene, roles.clause
    if scene.deeds:
        clause.take_one(
            lambda each: each.is_("noun", "damage") and not each.count and not each.of and (each.prep or roles.russian)
        )
        clause.take_one(
            lambda each: (
                each.is_("keyword", "deathtouch") and any(cards.has_keyword(one, "deathtouch") for one in scene.things)
            )
        )


def _bring_about(roles: Roles, cause: Thing, victims: list[Thing]) -> None:
    """The question itself supposes the spell. A creature must be in the fight, and a static effect is just there."""
    scene = roles.scene
    is_in_combat = any(cause in pair for deed in scene.deeds for pair in deed.pairs)
    if is_in_combat or (scene.deeds_of(cause, "cast", "activate") and not cause.is_spell):
        return
    for victim in victims:
        victim.likely = victim.likely or (
            other(cause.controller)
            if cause.controller
            else YOU
            if roles.clause.verb in ("die", "survive", "save")
            else other(roles.player or YOU)
        )
    if cause.is_spell or cards.own_entering_triggers(cause):
        is_new = not scene.deeds_of(cause, "cast")
        roles.player = roles.player or cause.controller or other(victims[0].controller or victims[0].likely or YOU)
        happenings.use_for(roles, cause, list(victims)).is_supposed = is_new
    elif (
        is_creature(cause)
        or not cards.has_a_static_ability(cause)
        or "aura" in cause.kinds
        or cards.activations_of(cause)
    ):
        raise roles.unclear()
    else:
        cause.likely = cause.likely or other(victims[0].controller or victims[0].likely or YOU)


def _result(roles: Roles) -> Asked:
    """Does Shock kill it, is it exiled, do I have to sacrifice it."""
    scene, clause = roles.scene, roles.clause
    _, measure, detail = happenings.RESULTS[clause.verb]
    roles.stated_player(or_pronoun=False)
    _take_how(roles)
    sources = happenings.agents(roles)
    victims = happenings.victims_of(roles)
    if not victims or len(sources) > 1:
        raise roles.unclear()
    if sources and clause.verb == "counter" and not sources[0].is_spell:
        for victim in (each for each in victims if not scene.deeds_of(each, "cast")):
            acts.cast(roles, victim, victim.controller or other(sources[0].controller or OPPONENT))
        sources[0].likely = sources[0].likely or other(victims[0].controller or YOU)
    elif sources:
        _bring_about(roles, sources[0], victims)
    return Asked(measure, clause.span, victims, detail=detail)


def _status(roles: Roles) -> Asked:
    clause = roles.clause
    if clause.verb == "lose" and (keyword := clause.take_one(lambda each: each.kind == "keyword")):
        return Asked("has", clause.span, _subjects(roles), qualities=[keyword.value], is_negated=True)
    clause.take_one(lambda each: each.is_("noun", "game"))
    return Asked("status", clause.span, player=roles.actor(), detail="won" if clause.verb == "win" else "lost")


def _being(roles: Roles) -> Asked:
    """Does it have flying, is it still a creature, does it enter tapped, is it a draw."""
    scene, clause = roles.scene, roles.clause
    if clause.take_one(lambda each: each.is_("noun", "tie")):
        clause.take(lambda each: each.is_("pronoun", "it", "that") or each.is_("noun", "game"))
        return Asked("status", clause.span, player=YOU, detail="drew")
    if state := clause.take_one(lambda each: each.is_("state", "dead", "alive")):
        clause.verb = "die" if state.value == "dead" else "survive"
        return _fate(roles)
    if clause.verb == "create" and len(clause.bare) > 2:
        roles.subjects(is_permanent)
        clause.bare[0].before_verb = True
    holder = clause.take_one(lambda each: each.is_thing and each.prep == "near")
    things = things_of(scene, holder, is_permanent) if holder else _subjects(roles)
    if (
        clause.verb == "enter"
        and not scene.deeds_of(things[0], "cast", "play_land")
        and not any(things[0] in each.targets for each in scene.deeds)
    ):
        acts.cast(roles, things[0], things[0].controller or YOU)
    if state := clause.take_one(lambda each: each.is_("state", "tapped", "untapped")):
        return Asked("tapped", clause.span, things, is_negated=state.value == "untapped")
    if place := clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on", "to")):
        return Asked("zone", clause.span, things, detail=place.value)
    if boost := clause.take_one(lambda each: each.kind == "boost"):
        return _boosted(roles, things, boost)
    if counter := clause.take_one(lambda each: each.is_("noun", "counter")):
        counter.plural = False
        return Asked("counters", clause.span, things, detail=counter_of(counter)[0], equals=counter.count)
    phrases = clause.take(lambda each: each.prep in ("", "as", "in") and each.kind in ("keyword", "thing", "quality"))
    if len(phrases) == 1 and [mod.kind for mod in phrases[0].mods if mod.kind not in ("det", "thing")] == ["size"]:
        return Asked("size", clause.span, things, equals=phrases[0].values("size")[0])
    if not phrases and clause.verb in ("stay", "enter"):
        return Asked("zone", clause.span, things, detail="battlefield")
    if not phrases:
        raise roles.unclear()
    return Asked("has", clause.span, things, qualities=[word for phrase in phrases for word in _qualities(phrase)])


def _boosted(roles: Roles, things: list[Thing], boost: Phrase) -> Asked:
    """ "Does it get +1/+1?" is settled if it ends just that much bigger than it is printed, or no bigger."""
    clause = roles.clause
    clause.take_one(
        lambda each: (
            each.kind == "keyword"
            and each.prep in ("from", "with", "thanks", "for")
            and cards.has_keyword(things[0], each.value)
        )
    )
    for source in roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "thanks"))):
        source.likely = source.likely or things[0].controller or YOU
    return Asked("boost", clause.span, things, detail=boost.values("counter")[0])


def _qualities(phrase: Phrase) -> list[str]:
    words = [mod.value for mod in phrase.mods if mod.kind != "det"]
    kinds = {mod.kind for mod in phrase.mods}
    if phrase.named and "basic" in phrase.named.card.faces[0].type_line.lower():
        words.append(phrase.named.name.lower())
    elif phrase.named:
        raise UnclearError(phrase.span)
    is_plain = all(
        mod.kind != "quality" or mod.value in (*COLORS, "legendary", "basic", "colorless", "artifact")
        for mod in phrase.mods
    )
    if (
        not kinds <= {"det", "thing", "subtype", "keyword", "quality"}
        or not is_plain
        or phrase.has("det", "only", "no")
        or phrase.owner
        or phrase.count
    ):
        raise UnclearError(phrase.span)
    return words


def _returning(roles: Roles) -> Asked:
    clause = roles.clause
    player = roles.stated_player(or_pronoun=False)
    things = roles.objects(lambda _: True) if player else _subjects(roles)
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on", "to"))
    if not things:
        raise roles.unclear()
    return Asked("returns", clause.span, things, detail=place.value if place else "")


def _affecting(roles: Roles) -> Asked:
    """A spell affects what it does something to. A permanent pumps what would be smaller without it."""
    scene, clause = roles.scene, roles.clause
    boost = clause.take_one(lambda each: each.kind == "boost")
    if clause.verb == "benefit":
        things = _subjects(roles, is_creature)
        sources = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "thanks")))
        sources = sources or [each for each in scene.things if each not in things]
    else:
        sources = _subjects(roles, lambda _: True)
        things = sources if clause.take_one(lambda each: each.is_("pronoun", "itself", "self")) else []
        things = things or roles.things(
            clause.take(lambda each: each.is_thing and each.prep in ("", "to", "on")), is_permanent
        )
    if len(sources) != 1 or len(things) != 1 or (clause.verb == "give") != (boost is not None):
        raise roles.unclear()
    (source,) = sources
    if source.is_spell and clause.verb in ("hit", "affect") and not cards.leaves_an_effect(source):
        _bring_about(roles, source, things)
        return Asked("works", clause.span, things, source=source)
    if (
        source.is_spell
        or source in things
        or not cards.only_changes_sizes(source)
        or "aura" in source.kinds
        or scene.deeds_of(source, "cast")
    ):
        if boost and things == sources and cards.only_changes_sizes(source):
            return _boosted(roles, things, boost)
        raise roles.unclear()
    source.likely = source.likely or YOU
    return Asked("size", clause.span, things, without=source)


def _falling(roles: Roles) -> Asked:
    things = _subjects(roles, lambda each: "aura" in each.kinds)
    if not all("aura" in each.kinds for each in things):
        raise roles.unclear()
    return Asked("events", roles.clause.span, things, detail="leaves")


def _resolving(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    things = _subjects(roles, lambda each: bool(scene.deeds_of(each, "cast")))
    if not all(scene.deeds_of(each, "cast") for each in things):
        raise roles.unclear()
    return Asked("resolves" if clause.verb == "resolve" else "fizzles", clause.span, things)


def _connecting(roles: Roles) -> Asked:
    damage = roles.clause.take_one(lambda each: each.is_("noun", "damage"))
    if not roles.scene.last("attack"):
        raise roles.unclear()
    roles.clause.verb = "connect"
    return _damage_dealt(roles, Asked("events", roles.clause.span, equals=damage.count if damage else None))


def _saving(roles: Roles) -> Asked:
    """ "Does hexproof protect it from Pyroclasm?" asks whether it survives."""
    scene, clause = roles.scene, roles.clause
    keyword = clause.take_one(lambda each: each.kind == "keyword" and not each.prep)
    saviours = [] if keyword or roles.clause.link == "purpose" else _subjects(roles, lambda _: True)
    things = roles.objects(is_creature)
    causes = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "against")))
    if keyword and not things:
        things = [scene.add(Thing(clause.span, words={"creature"}))]
    if len(things) != 1 or len(saviours) > 1 or (not causes and not scene.deeds):
        raise roles.unclear()
    (thing,) = things
    thing.likely = thing.likely or YOU
    thing.keywords += [keyword.value] if keyword and not cards.has_keyword(thing, keyword.value) else []
    for cause in causes:
        _bring_about(roles, cause, things)
    for saviour in saviours:
        roles.player = saviour.controller = saviour.controller or thing.controller or thing.likely
        if saviour.is_spell and not scene.deeds_of(saviour, "cast"):
            if cards.aims_at_the_stack(cards.spell_program(saviour)):
                raise roles.unclear()
            happenings.use_for(roles, saviour, [thing]).timing = "response"
        elif not saviour.kinds.isdisjoint(("aura", "equipment")) and not scene.deeds_of(saviour, "cast", "activate"):
            saviour.host = thing
        elif cards.activations_of(saviour) and not scene.deeds_of(saviour, "activate"):
            raise roles.unclear()
    return Asked("survives", clause.span, things)


_YES_OR_NO: dict[str, Callable[[Roles], Asked]] = {
    **dict.fromkeys(("die", "survive"), _fate),
    **dict.fromkeys(("kill", "destroy", "exile", "bounce", "counter", "sacrifice"), _result),
    **dict.fromkeys(("win", "lose", "fail"), _status),
    **dict.fromkeys(("have", "be", "", "become", "stay", "get", "gain", "enter", "go", "create"), _being),
    **dict.fromkeys(("resolve", "fizzle"), _resolving),
    "return": _returning,
    **dict.fromkeys(("hit", "affect", "pump", "give", "benefit"), _affecting),
    "fall": _falling,
    "connect": _connecting,
    "save": _saving,
    "work": read_working,
    "stop": read_stopping,
}
