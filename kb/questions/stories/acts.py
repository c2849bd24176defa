"""Clauses in which a player casts a spell, plays a land or activates an ability."""

from dataclasses import replace

from kb.oracle.steps import Create, Move
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.facts import is_untouched, read_wearing
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS, Fits, anything, is_creature, is_permanent, player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Scene, Thing, other
from ontology.messages import say

_MOST_TIMES = 6
_METHODS = ("kicker", "plain", "overload", "flashback", "evoke", "dash", "alternative")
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


def to_be_cast(roles: Roles, phrases: list[Phrase]) -> list[Thing]:
    """A card that is on the battlefield, or was cast already, is another copy than the one cast now."""
    scene, found = roles.scene, []
    for phrase in phrases:
        if phrase.is_("pronoun") or not phrase.named:
            is_new = phrase.kind == "thing" and not phrase.has("det", "the") and not phrase.has("thing", "commander")
            found += things_of(
                scene,
                phrase,
                lambda each: not each.facts.get("is_present") or each.facts.get("commander"),
                actor=roles.player,
                is_new=is_new,
            )
            continue
        namesakes = [each for each in scene.things if each.named and each.named.card == phrase.named.card]
        is_spent = all(each.facts.get("is_present") or not is_untouched(scene, each) for each in namesakes)
        is_back = any(roles.clause.marks.get(f"method.{each}") for each in ("flashback",)) and bool(namesakes)
        found += things_of(scene, phrase, actor=roles.player, is_new=is_spent and not is_back)
    return found


def cast(roles: Roles, thing: Thing, player: str | None = None) -> Deed:
    scene, clause = roles.scene, roles.clause
    is_a_land = "land" in thing.kinds
    is_there = thing.facts.get("is_present") or thing.host or (not thing.zone and not is_untouched(scene, thing))
    if is_there or (is_a_land and clause.verb == "cast" and not roles.russian):
        raise roles.unclear()
    deed = roles.do("play_land" if is_a_land else "cast", thing, player)
    is_first = len(scene.deeds_of(thing, "cast")) < 2
    thing.controller = thing.controller or deed.player
    if thing.controller != deed.player:
        raise roles.unclear()
    deed.method = next((each for each in _METHODS if clause.mark(f"method.{each}")), "")
    place = clause.take_one(
        lambda each: each.kind == "zone" and (each.prep == "from" or (roles.russian and each.prep == "with"))
    )
    if place and not (is_first and thing.zone in ("", place.value) and place.value in ("hand", "graveyard", "command")):
        raise UnclearError(place.span)
    if is_first:
        ordinary = "graveyard" if deed.method == "flashback" else "command" if thing.facts.get("commander") else "hand"
        thing.zone = place.value if place else thing.zone or ordinary
    if thing.zone == "command":
        thing.facts["commander"] = scene.is_commander = True
    _details(roles, deed)
    return deed


def _details(roles: Roles, deed: Deed) -> None:
    clause = roles.clause
    if (x := clause.take_one(lambda each: each.is_("noun", "x") and each.count is not None)) or (
        x := clause.take_one(
            lambda each: each.is_("noun", "life") and each.prep in ("paying", "for") and deed.kind == "cast"
        )
    ):
        face = deed.thing.named.card.faces[0] if deed.thing and deed.thing.named else None
        if face is None or not cards.has_x(deed.thing, in_life=x.value == "life"):
            raise UnclearError(x.span)
        deed.x = x.count
    if deed.x is None and deed.kind == "cast" and cards.has_x(deed.thing, in_life=False):
        amount = clause.take_one(lambda each: each.is_("number") and each.prep in ("for", "on"))
        deed.x = amount.count if amount else None
    if chosen := clause.take_one(lambda each: each.prep == "naming" and each.is_("quality", *COLORS)):
        deed.color = chosen.value
    if reply := clause.take_one(lambda each: each.prep == "response"):
        _in_response_to(roles, deed, reply)


def _in_response_to(roles: Roles, deed: Deed, phrase: Phrase) -> None:
    scene = roles.scene
    is_a_trigger = phrase.is_("noun", "trigger")
    deed.timing = "trigger" if is_a_trigger else "response"
    answered = phrase.of if is_a_trigger else phrase
    if answered is None:
        return
    for thing in things_of(scene, answered):
        earlier = [each for each in scene.deeds if each is not deed]
        if not scene.deeds_of(thing, "cast", "activate") and (
            thing.is_spell or not (thing.facts.get("is_present") or earlier)
        ):
            thing.zone, thing.controller = "hand", thing.controller or other(deed.player)
            scene.deeds.insert(scene.deeds.index(deed), Deed("cast", thing.controller, phrase.span, thing))
        elif not is_a_trigger and not (earlier and earlier[-1].thing is thing):
            raise UnclearError(phrase.span)


def aim(roles: Roles, deed: Deed, targets: list[Party]) -> None:
    """A spell that aims at the stack is cast at a spell, which somebody must have cast."""
    scene, source = roles.scene, deed.thing
    assert source is not None
    programs = (
        [each.program for each in cards.activations_of(source)]
        if deed.kind == "activate"
        else [cards.spell_program(source)]
    )
    is_only_for_spells = bool(programs) and all(cards.aims_only_at_the_stack(each) for each in programs)
    for target in (each for each in targets if isinstance(each, Thing)):
        is_cast = bool(scene.deeds_of(target, "cast"))
        if (
            target.is_spell and target.zone != "graveyard" and any(map(cards.aims_at_the_stack, programs))
        ) or is_only_for_spells:
            if (
                target.facts.get("is_present")
                or (deed.timing == "later" and not is_cast)
                or any(cards.aims_at_abilities(each) for each in programs)
            ):
                raise UnclearError(target.span)
            deed.timing = "response"
            if not is_cast:
                target.zone, target.controller = "hand", target.controller or other(deed.player)
                scene.deeds.insert(scene.deeds.index(deed), Deed("cast", target.controller, target.span, target))
        elif (
            not target.zone
            and is_untouched(scene, target)
            and programs
            and all(cards.aims_only_at(each, "graveyard") for each in programs)
        ):
            target.zone, target.likely = "graveyard", deed.player
        elif target.is_spell and target.zone != "graveyard":
            raise UnclearError(target.span)
        elif not deed.is_asked and not roles.is_permission:
            triggers = [each.does.value for each in cards.own_entering_triggers(source)]
            is_hostile = any(map(cards.is_hostile, [*programs, *triggers]))
            is_plain = is_hostile or "aura" not in source.kinds
            target.likely = target.likely or ((other(deed.player) if is_hostile else deed.player) if is_plain else None)
        target.is_topic = True
    deed.targets += targets


def _is_aimable(source: Thing) -> Fits:
    """Which things "it" may be, as the target of this card."""
    program = cards.spell_program(source)
    if cards.aims_only_at_the_stack(program):
        return lambda each: (
            each is not source and each.zone in ("hand", "graveyard", "command") and not each.facts.get("is_present")
        )
    wanted = cards.types_aimed_at(program)
    return lambda each: (
        each is not source
        and not each.is_spell
        and (not wanted or not wanted.isdisjoint(each.kinds) or is_creature(each))
    )


def read_casting(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.verb == "respond" and not clause.sees(lambda each: each.prep == "to"):
        clause.marks["response"] = clause.span
    elif clause.verb == "respond" and (answered := clause.take_one(lambda each: each.prep == "to")):
        answered.prep = "response"
        clause.phrases.append(answered)
    if clause.card:
        _read_a_card_as_a_verb(roles)
        return
    roles.stated_player()
    clause.mark("be")
    phrases = roles.object_phrases() or clause.take(lambda each: each.named and not each.prep)
    if clause.verb == "respond":
        phrases = phrases or clause.take(
            lambda each: each.is_thing and (each.prep in ("with", "using") or not each.prep)
        )
        if not phrases:
            clause.mark("response")
            scene.next_timing, scene.last_player = "response", roles.actor()
            return
    if phrases and (clause.verb == "use" or (clause.verb == "respond" and _is_in_play(scene, phrases[0]))):
        (source, *_) = things = roles.things(phrases)
        _require(roles, len(things) == 1)
        use(roles, source, roles.aims(_is_aimable(source)))
        return
    things = to_be_cast(roles, phrases)
    _require(roles, bool(things))
    if not things[0].is_spell and (times := clause.take_one(_is_times)):
        cast_before(roles, things, times.count or 0)
        return
    if clause.mark("last_turn", "earlier"):
        _came_earlier(roles, things)
        return
    clause.mark("sometime", "first", "sequel")
    player = roles.actor(things[0].controller) if not clause.is_passive or roles.player else things[0].controller or YOU
    deeds = [cast(roles, thing, player) for thing in things]
    copied = roles.parties(clause.take(lambda each: each.prep == "copying"))
    deeds[-1].chosen += copied
    targets = [] if _at_an_ability(roles, deeds[-1]) else roles.aims(_is_aimable(things[-1]))
    _require(roles, not targets or len({each.named for each in things}) == 1)
    for deed in deeds if targets else ():
        aim(roles, deed, targets)
    _repeat(roles, deeds[-1])
    if nth := clause.take_one(
        lambda each: each.prep == "as" and each.values("thing") == ["spell"] and each.has("ordinal")
    ):
        _require(roles, len(scene.deeds) == 1)
        scene.players[player]["spells_cast"] = int(nth.values("ordinal")[0]) - 1
    scene.last_subjects, scene.last_named = [], things
    if clause.verb == "resolve":
        scene.next_timing = "later"


def _is_in_play(scene: Scene, phrase: Phrase) -> bool:
    return any(each.named == phrase.named and each.facts.get("is_present") for each in scene.things)


def _require(roles: Roles, holds: bool) -> None:
    if not holds:
        raise roles.unclear()


def cast_before(roles: Roles, things: list[Thing], times: int) -> None:
    """ "I have cast it twice from the command zone"."""
    scene, clause, (thing, *others) = roles.scene, roles.clause, things
    place = clause.take_one(lambda each: each.is_("zone", "command") and each.prep in ("from", "with"))
    _require(roles, not (others or roles.is_permission or scene.deeds) and bool(place or thing.facts.get("commander")))
    clause.mark("sometime", "this_game")
    thing.controller, thing.zone = thing.controller or roles.player or YOU, "command"
    thing.facts |= {"commander": True, "commander_casts": times, "is_present": False}
    scene.is_commander = True


def _came_earlier(roles: Roles, things: list[Thing]) -> None:
    """A permanent of an earlier turn is simply there, unless its coming did something."""
    for thing in things:
        _require(
            roles, not (thing.is_spell or cards.own_entering_triggers(thing) or cards.changes_how_it_enters(thing))
        )
        thing.controller, thing.facts["is_present"] = thing.controller or roles.actor(), True


def _read_a_card_as_a_verb(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    spell = Thing(clause.span, clause.card)
    fits = _is_aimable(spell)
    targets: list[Party] = [*roles.objects(fits)]
    targets += roles.parties(clause.take(lambda each: each.is_person and not each.prep)) + roles.aims(fits)
    victim = next((each.controller for each in targets if isinstance(each, Thing)), None)
    player = roles.player or (other(victim or YOU) if clause.is_passive else roles.actor())
    roles.player = player
    deed = cast(roles, scene.add(spell), player)
    if not _at_an_ability(roles, deed):
        aim(roles, deed, targets)
        _repeat(roles, deed)


def _is_times(phrase: Phrase) -> bool:
    return phrase.is_("noun", "time") and bool(phrase.count) and not phrase.mods


def _repeat(roles: Roles, deed: Deed) -> None:
    """ "Twice": another copy of the spell, or the same ability again."""
    times = None if roles.is_permission else roles.clause.take_one(_is_times)
    assert deed.thing is not None
    count = (times.count or 1) if times else 1
    _require(roles, count <= _MOST_TIMES)
    for _ in range(count - 1):
        thing = deed.thing if deed.kind == "activate" else roles.scene.add(replace(deed.thing))
        roles.scene.deeds.append(replace(deed, thing=thing, timing="later"))


def _at_an_ability(roles: Roles, deed: Deed) -> bool:
    """ "I Stifle its trigger" responds to it. The engine finds the target, since an ability has no name."""
    scene, clause = roles.scene, roles.clause
    if deed.thing is None or not cards.may_aim_at_abilities(cards.spell_program(deed.thing)):
        return False
    ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability"))
    if ability is None:
        return False
    earlier = [each for each in scene.deeds if each is not deed]
    for source in things_of(scene, ability.of) if ability.of else ():
        if not earlier:
            is_entering = bool(cards.own_entering_triggers(source)) and not source.facts.get("is_present")
            _require(roles, is_entering and len(cards.triggers_of(source)) == len(cards.own_entering_triggers(source)))
            source.zone, source.controller = "hand", source.controller or other(deed.player)
            scene.deeds.insert(0, Deed("cast", source.controller, ability.span, source))
    _require(roles, len(scene.deeds) > 1 and sum(len(cards.triggers_of(each)) for each in scene.things) <= 1)
    deed.timing, deed.is_at_an_ability = "trigger" if scene.deeds[-2].kind == "cast" else "response", True
    return True


def use(roles: Roles, source: Thing, targets: list[Party], *selectors: str) -> Deed:
    """Casts a spell, or a creature that does it as it enters; of any other permanent, activates an ability."""
    scene = roles.scene
    victim = next((each.controller if isinstance(each, Thing) else each for each in targets), None)
    is_new = is_untouched(scene, source) and not source.facts.get("is_present")
    is_for_entering = (
        is_new and not cards.activations_of(source) and ("aura" in source.kinds or cards.own_entering_triggers(source))
    )
    is_hostile = cards.is_hostile(cards.spell_program(source)) or bool(is_for_entering)
    usual = other(victim) if victim and is_hostile else victim if source.is_spell else None
    player = (
        roles.actor(source.controller or usual)
        if roles.player or not roles.clause.is_passive
        else source.controller or usual or YOU
    )
    if source.is_spell or is_for_entering:
        deed = cast(roles, source, player)
    else:
        deed = activate(roles, source, player, *selectors)
    aim(roles, deed, targets)
    return deed


def activate(roles: Roles, source: Thing, player: str, *selectors: str) -> Deed:
    _require(
        roles,
        (not source.is_spell or "cycling" in selectors)
        and (source.named is not None or not source.words.isdisjoint(cards.TOKEN_TYPES)),
    )
    deed = roles.do("activate", source, player)
    deed.selectors |= set(selectors)
    source.controller = source.controller or player
    _details(roles, deed)
    return deed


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
    if verb in ("equip", "attach") and (clause.is_passive or clause.form == "done"):
        read_wearing(roles)
        return
    roles.stated_player()
    selectors = {_BY_VERB[verb]} if verb in _BY_VERB else set()
    ability = clause.take_one(lambda each: each.is_("noun", "ability") or each.is_("sign"))
    sources: list[Thing] = []
    if ability:
        selectors |= _selectors(ability)
        sources = things_of(scene, ability.of, cards.activations_of, actor=roles.player) if ability.of else []
    if verb == "ping":
        sources = roles.means(cards.activations_of) or ([] if roles.player else roles.subjects(cards.activations_of))
    elif verb == "equip" and not clause.sees(lambda each: each.prep in ("to", "on")):
        sources = roles.means(_is_equipment)
    sources = sources or roles.things(
        roles.object_phrases()[:1], _is_equipment if "equip" in selectors else cards.activations_of
    )
    if not sources and ability and ability.owner:
        sources = things_of(scene, Phrase(ability.span, "pronoun", "it"), cards.activations_of)
    _require(roles, len(sources) == 1)
    (source,) = sources
    if clause.take_one(
        lambda each: each.is_("noun", "mana") and each.prep == "for" and not each.mods and each.count is None
    ):
        selectors.add("mana")
    if verb == "equip" and not _is_equipment(source):
        raise roles.unclear()
    helpers = roles.means(is_creature) if verb == "crew" else []
    itself = clause.take_one(lambda each: each.is_("pronoun", "itself"))
    targets: list[Party] = [source] if itself else roles.aims(lambda each: each is not source and not each.is_spell)
    if verb in ("ping", "equip"):
        targets += roles.parties(
            clause.take(lambda each: not each.prep and (each.is_thing or each.is_person)), is_permanent
        )
    deed = activate(roles, source, roles.actor(source.controller), *selectors)
    deed.paid_with = helpers
    for thing in (*helpers, *(each for each in targets if isinstance(each, Thing) and "equip" in selectors)):
        thing.likely = thing.likely or deed.player
    aim(roles, deed, targets)
    _repeat(roles, deed)
    scene.last_subjects, scene.last_named = [], [source]


def _is_equipment(thing: Thing) -> bool:
    return "equipment" in thing.kinds


def read_targeting(roles: Roles) -> None:
    """ "I target it with Shock", or "and target it", which goes on from the last deed."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    trigger = clause.take_one(
        lambda each: each.is_("noun", "trigger", "ability") and (each.before_verb or each.prep in ("with", "using"))
    )
    sources = roles.means() or ([] if roles.player or clause.is_passive or trigger else _named_subjects(roles))
    sources = things_of(scene, trigger.of) if trigger and trigger.of else sources
    if not sources and clause.sees(lambda each: each.prep in ("in", "at", "on")):
        sources = roles.things(clause.take(lambda each: each.named and not each.prep))
    last = scene.last("cast", "activate")
    source = sources[0] if sources else last.thing if last else None
    _require(roles, source is not None and len(sources) < 2)
    assert source is not None
    fits = _is_aimable(source)
    targets: list[Party] = [
        *roles.objects(fits),
        *roles.parties(clause.take(lambda each: each.is_person and not each.prep)),
    ]
    targets += roles.aims(fits)
    _require(roles, bool(targets))
    if last and last.thing is source and not last.targets and not roles.is_permission:
        aim(roles, last, targets)
    else:
        _require(roles, not (trigger and trigger.value == "trigger" and not cards.own_entering_triggers(source)))
        use(roles, source, targets, "target")


def _named_subjects(roles: Roles) -> list[Thing]:
    return (
        roles.subjects() if roles.clause.sees(lambda each: each.is_thing and each.before_verb and not each.prep) else []
    )


def read_sacrificing(roles: Roles) -> bool:
    """To an outlet, or for its own ability. False where neither is meant."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    outlet = clause.take(
        lambda each: each.is_thing and each.prep in ("to", "in", "for", "with", "using", "under", "on")
    )
    victims = roles.objects(is_permanent)
    _require(roles, bool(victims))
    player = roles.player or victims[0].controller or roles.actor()
    roles.player = scene.last_player = player
    for victim in victims:
        victim.controller = victim.controller or player
    clause.take_one(lambda each: each.is_("noun", "ability") and each.prep in ("to", "for") and not each.of)
    if outlet:
        (source,) = roles.things(outlet[:1], anything)
        for victim in victims if not source.is_spell else victims[:1]:
            deed = use(roles, source, [], "sacrifice")
            deed.paid_with = victims if source.is_spell else [victim]
            scene.checks.append(Asked("events", clause.span, [victim], detail="sacrificed"))
        return True
    pays_for_itself = [
        any("sacrifice itself" in cards.selectors_of(each) for each in cards.activations_of(one)) for one in victims
    ]
    if all(pays_for_itself):
        for victim in victims:
            activate(roles, victim, player, "sacrifice itself")
        return True
    scene.last_named = victims
    return False


def read_entering(roles: Roles) -> None:
    """It may have been cast, or put there."""
    scene, clause = roles.scene, roles.clause
    clause.mark("be", "together")
    clause.take_one(lambda each: each.is_("zone", "battlefield"))
    holder = clause.take_one(lambda each: each.prep == "near" and each.is_person)
    things = roles.objects() if clause.verb == "put" else roles.subjects(is_permanent)
    _require(roles, bool(things))
    for thing in things:
        thing.controller = thing.controller or (player_of(scene, holder) if holder else roles.player)
    if clause.mark("last_turn", "earlier"):
        _came_earlier(roles, things)
        return
    if all(scene.deeds_of(each, "cast", "play_land") for each in things):
        scene.next_timing = "later"
        return
    last = scene.last("cast", "activate")
    brings = (
        last
        and last.thing
        and any(isinstance(step, Create | Move) for step in cards.steps_of(cards.spell_program(last.thing)))
    )
    _require(
        roles, all(is_untouched(scene, each) and not each.facts.get("is_present") for each in things) and not brings
    )
    players = {each.controller or YOU for each in things}
    _require(roles, len(players) == 1)
    (player,) = players
    is_castable = len(things) == 1 and clause.verb != "put" and "token" not in things[0].kinds and not things[0].zone
    copied = roles.parties(clause.take(lambda each: each.prep == "copying"))
    _require(roles, is_castable or not copied)
    if is_castable and (copied or scene.fork(say("ask-open-cast-or-put")) == 0):
        cast(roles, things[0], player).chosen += copied
        return
    deed = roles.do("effect", None, player)
    deed.told, deed.targets = "enters", list(things)
    for thing in things:
        thing.controller, thing.zone = player, thing.zone or "hand"
    deed.text = "Put target permanent onto the battlefield."
