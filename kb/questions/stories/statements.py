"""Which reading a clause that tells of something gets, by its verb."""

from collections.abc import Callable

from kb.questions.stories import (
    abilities,
    acts,
    cards,
    changes,
    combat,
    facts,
    happenings,
    qualities,
    results,
    spells,
)
from kb.questions.stories.clauses import EARLIER, Clause
from kb.questions.stories.decisions import read_choosing, read_conceding, read_passing, read_paying
from kb.questions.stories.modes import read_a_mode
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing
from kb.questions.stories.triggering import read_triggering
from kb.questions.stories.verbless import is_a_card_as_a_verb, names_a_spell_and_its_target, use_a_permanent


def read_a_statement(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if read_a_mode(roles) or results.read_what_its_trigger_does(roles):
        return
    last = scene.deeds[-1] if scene.deeds else None
    is_its_effect = last is not None and last.kind == "activate" and not last.targets and clause.link == "and"
    if clause.verb in ("get", "take") and clause.link != "stop" and results.takes_a_card(roles):
        return
    if (
        is_its_effect
        and clause.verb in ("ping", "deal")
        and not clause.sees(lambda each: each.named and each.before_verb)
        and not clause.sees(lambda each: each.prep == "with" or each.is_instrumental)
    ):
        roles.stated_player() if not roles.russian else None
        _read_what_it_was_for(roles)
    elif clause.link == "purpose":
        _read_what_it_was_for(roles)
    elif clause.verb == "" and scene.deeds and clause.take_one(lambda each: each.is_("noun", "target")):
        # «Цель — оппонент.»
        roles.player = scene.deeds[-1].player
        acts.require(roles, scene.deeds[-1].thing is not None and not scene.deeds[-1].targets)
        acts.aim(roles, scene.deeds[-1], roles.parties(clause.take(lambda each: each.is_person or each.is_thing)))
    elif clause.verb in ("create", "give") and clause.take_one(lambda each: each.is_("keyword", "storm")):
        _read_the_storm(roles)
    elif clause.verb == "reveal" or (clause.verb in ("exile", "mill", "hit") and results.turns_up_a_card(roles)):
        results.read_revealing(roles)
    elif clause.verb == "untap" and all(
        each.is_person or (each.is_("pronoun", "they") and each.before_verb) for each in clause.phrases
    ):
        scene.has_passed, scene.next_moment = bool(scene.deeds), (roles.actor(), None)
        scene.until_turn_of = roles.player
    elif (
        clause.verb == "begin"
        and all(each.kind == "time" for each in clause.phrases)
        and (not scene.deeds or (roles.following is not None and roles.following.is_asked))
    ):
        scene.until_turn_of, scene.until = roles.moment()
    elif clause.verb == "" and clause.link in ("and_but", "comma") and _is_gapped(roles):
        clause.verb = "have"
        facts.read_state(roles)
    elif clause.verb in ("", "be") and not is_a_card_as_a_verb(roles) and _is_a_bare_cast(roles):
        clause.verb = "cast"
        spells.read_casting(roles)
    elif is_a_card_as_a_verb(roles):
        use_a_permanent(roles)
    elif clause.verb == "" and all(each.is_person for each in clause.phrases) and clause.phrases and not clause.marks:
        raise roles.unclear()
    elif clause.verb == "" and clause.link == "after":
        _read_the_spells_before(roles)
    elif clause.verb in ("", "be", "have", "control", "hold", "stay", "lie") and not (
        clause.verb == "hold" and _is_held_by_a_thing(clause)
    ):
        facts.read_state(roles)
    elif clause.verb == "trigger":
        clause.mark("together")
        scene.checks.append(read_triggering(roles))
        if any(moment := roles.moment()):
            scene.until_turn_of, scene.until = moment
    elif (
        clause.verb == "resolve"
        and not roles.russian
        and clause.sees(lambda each: (each.named or each.value == "twin") and not each.before_verb and not each.prep)
    ):
        read_a_deed(roles)
    elif clause.verb in ("activate", "animate") and clause.mark("not"):
        clause.verb = "have"
        clause.mark("this_turn")
        facts.read_state(roles)
    elif clause.verb == "resolve" and not clause.sees(lambda each: each.is_person and roles.is_subject(each)):
        _read_resolving(roles)
    else:
        read_a_deed(roles)


def _is_held_by_a_thing(clause: Clause) -> bool:
    return clause.sees(lambda each: each.kind == "thing" and each.before_verb)


def _is_gapped(roles: Roles) -> bool:
    """«Оппонент контролирует одно, а я другое»."""
    clause = roles.clause
    return (
        clause.link == "and_but"
        and clause.sees(lambda each: each.is_person and not each.prep)
        and not roles.scene.deeds
    )


def _is_a_spell(phrase: Phrase) -> bool:
    return phrase.named is not None and Thing(phrase.span, phrase.named).is_spell


def _is_a_bare_cast(roles: Roles) -> bool:
    """«Я в ответ Шок в него»."""
    clause = roles.clause
    is_a_reply = not clause.marks.keys().isdisjoint(("response", "trigger_response"))
    has_a_player = clause.sees(lambda each: each.is_person and not each.prep)
    last = roles.scene.deeds[-1] if roles.scene.deeds else None
    has_a_player = has_a_player or (
        clause.link == "after" and len(clause.phrases) == 1 and _is_a_spell(clause.phrases[0])
    )
    if (
        last
        and last.kind == "cast"
        and (clause.link == "then" or "now" in clause.marks)
        and not clause.sees(lambda each: each.prep == "near" or each.kind == "zone")
    ):
        has_a_player = True
    has_a_player = has_a_player or names_a_spell_and_its_target(clause)
    return clause.verb == "" and (is_a_reply or has_a_player) and clause.sees(lambda each: each.named and not each.prep)


def _read_what_it_was_for(roles: Roles) -> None:
    """ "I tap it to kill the Bears" aims the deed before."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    if (
        deed
        and deed.thing
        and deed.thing.is_spell
        and not deed.thing.named
        and clause.verb in ("give", "put", "pump", "destroy", "exile", "bounce")
    ):
        roles.player, roles.has_a_cause = deed.player, True
        read_a_deed(roles)
        return
    if deed and deed.thing and not deed.targets and clause.verb == "deal":
        amount, roles.player = roles.amount("damage"), deed.player
        targets = roles.aims(is_permanent) or roles.parties(
            clause.take(lambda each: roles.russian and not each.prep and each.may_be("datv"))
        )
        deed.selectors |= {"ping"} if deed.kind == "activate" else set()
        acts.aim(roles, deed, targets)
        if len(targets) != 1 or amount not in (None, *cards.damage_amounts(deed.thing)):
            raise roles.unclear()
        return
    if deed is None or deed.thing is None:
        raise roles.unclear()
    if deed.targets or clause.verb not in ("ping", "hit", "pump", *happenings.RESULTS):
        acts.require(roles, results.read_its_use(roles, deed))
        return
    roles.player = deed.player
    acts.aim(roles, deed, [*happenings.victims_of(roles), *roles.parties(clause.take(lambda each: each.is_person))])


def _read_resolving(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.take_one(lambda each: each.is_("noun", "trigger", "ability") and not each.of)
    if clause.link == "while" or (scene.act and clause.link in EARLIER):
        raise roles.unclear()
    if scene.deeds:
        clause.take_one(lambda each: each.is_("pronoun", "it", "that", "third"))
    for thing in roles.subjects() if clause.sees(lambda each: each.is_thing and not each.prep) else ():
        if not scene.deeds_of(thing, "cast", "activate"):
            targets = roles.aims(is_permanent)
            acts.use(roles, thing, targets) if thing.is_spell else acts.cast(roles, thing, thing.controller or YOU)
        elif thing.is_spell:
            scene.checks.append(Asked("resolves", clause.span, [thing]))
    if not scene.deeds:
        raise roles.unclear()
    for thing in scene.things:
        thing.facts["is_resolved"] = (
            thing is scene.deeds[-1].thing or thing.mentioned == scene.clause or thing.facts.get("is_resolved")
        )
    scene.next_timing = "later"


def _read_hitting(roles: Roles) -> None:
    """A creature hits a player in combat; a spell hits whatever it is aimed at."""
    clause = roles.clause
    phrases = [each for each in clause.phrases if each.is_thing]
    is_a_spell = any(
        each.named and not cards.is_a_creature_card(each.named)
        for each in phrases
        if each.prep or each.before_verb or each.is_instrumental
    )
    if is_a_spell:
        happenings.read_result(roles)
    elif roles.russian:
        combat.read_attacking(roles)
    else:
        combat.read_connecting(roles)


def _read_tapping(roles: Roles) -> None:
    clause = roles.clause
    if mana := next((each for each in clause.phrases if each.is_("noun", "mana") and each.prep == "on"), None):
        mana.prep = "for"
    is_for_something = clause.sees(lambda each: each.prep == "for") or (
        roles.following is not None and roles.following.link == "purpose"
    )
    own = next((each for each in clause.bare if each.named), None)
    spoken_of = [each for each in roles.scene.things if each.mentioned == roles.scene.clause - 1 and each.named]
    is_its_own = clause.sees(lambda each: each.kind == "pronoun" and each.is_thing and not each.before_verb) and any(
        each.named and cards.taps_itself(each.named) and each.controller in (None, YOU) for each in spoken_of
    )
    is_its_own = (
        is_its_own
        and (clause.speaker == "i" or clause.sees(lambda each: each.is_("pronoun", "i")))
        and not clause.sees(lambda each: each.named)
    )
    is_for_something = is_for_something and not clause.sees(lambda each: each.named and each.prep == "using")
    if is_for_something or is_its_own or (own and own.named and not own.owner and cards.taps_itself(own.named)):
        abilities.read_activating(roles)
    else:
        happenings.read_result(roles)


def _read_sacrificing(roles: Roles) -> None:
    if not abilities.read_sacrificing(roles):
        happenings.read_result(roles)


def _read_using(roles: Roles) -> None:
    if trigger := next((each for each in roles.clause.bare if each.is_("noun", "trigger")), None):
        trigger.prep = "with"
        spells.read_targeting(roles)
        return
    is_an_ability = roles.clause.sees(lambda each: each.is_("noun", "ability") or each.is_("sign"))
    (abilities.read_activating if is_an_ability else spells.read_casting)(roles)


def _read_enchanting(roles: Roles) -> None:
    clause = roles.clause
    if clause.is_passive and clause.link != "then":
        qualities.read_wearing(roles)
        return
    roles.stated_player()
    auras, hosts = roles.means(), roles.objects(is_permanent)
    if len(auras) != 1 or len(hosts) != 1:
        raise roles.unclear()
    acts.use(roles, auras[0], [hosts[0]])


def _read_saving(roles: Roles) -> None:
    """ "Can I save it with Giant Growth?" """
    scene = roles.scene
    roles.stated_player()
    saviours = roles.means() or ([] if roles.player else roles.subjects())
    things = roles.objects(is_creature)
    if (roles.is_permission and not scene.deeds) or len(saviours) != 1 or len(things) != 1:
        raise roles.unclear()
    last = scene.deeds[-1].thing if scene.deeds else None
    counters = last is not None and cards.aims_only_at_the_stack(cards.spell_program(saviours[0]))
    things[0].likely = things[0].likely or roles.actor()
    deed = happenings.use_for(roles, saviours[0], [last] if last and counters else [things[0]])
    deed.timing = deed.timing or ("response" if len(scene.deeds) > 1 else "")
    if roles.is_permission:
        scene.purpose, scene.is_named_by_result = Asked("survives", roles.clause.span, things), True
    elif len(scene.deeds) > 1:
        scene.checks.append(Asked("dies", roles.clause.span, things, is_negated=True))


def _read_returning(roles: Roles) -> None:
    """To return it to the hand is to bounce it. That it comes back is a result."""
    scene, clause = roles.scene, roles.clause
    is_done_to_it = (
        clause.verb == "bring"
        or clause.is_passive
        or clause.sees(lambda each: each.is_thing and not each.before_verb and not each.prep)
    )
    if is_done_to_it and clause.sees(lambda each: each.is_("zone", "hand")):
        clause.verb = "bounce"
        happenings.read_result(roles)
    elif is_done_to_it and clause.sees(
        lambda each: each.named and (each.prep in ("with", "using") or each.is_instrumental)
    ):
        clause.verb = "reanimate"
        happenings.read_result(roles)
    elif scene.deeds and not is_done_to_it and (things := roles.subjects(is_permanent)):
        scene.states.append((len(scene.deeds), Asked("returns", clause.span, things)))
    else:
        raise roles.unclear()


def _read_the_spells_before(roles: Roles) -> None:
    """ "I cast it after two other spells this turn"."""
    scene, clause = roles.scene, roles.clause
    told = clause.take_one(
        lambda each: each.count and set(each.mods) <= {("det", "other"), ("thing", "spell")} and each.has("thing")
    )
    is_plain = told is not None and not told.named and not told.owner and clause.mark("this_turn")
    if told is None or not is_plain or [each.kind for each in scene.deeds] != ["cast"]:
        raise roles.unclear()
    scene.players[scene.deeds[0].player]["spells_cast"] = told.count


def _read_the_storm(roles: Roles) -> None:
    """ "Storm makes four copies" says how many spells came before."""
    scene, count = roles.scene, roles.amount("copy")
    if (
        count is None
        or len(scene.deeds) != 1
        or not (spell := scene.deeds[0].thing)
        or not cards.has_keyword(spell, "storm")
    ):
        raise roles.unclear()
    scene.players[scene.deeds[0].player]["spells_cast"] = count


_DEEDS: dict[str, Callable[[Roles], None]] = {
    **dict.fromkeys(happenings.RESULTS, happenings.read_result),
    **dict.fromkeys(("cast", "play", "respond", "resolve"), spells.read_casting),
    **dict.fromkeys(("activate", "equip", "attach", "crew", "cycle", "ping"), abilities.read_activating),
    **dict.fromkeys(("get", "gain", "lose", "give", "put", "draw", "discard", "mill"), changes.read_change),
    **dict.fromkeys(("deal", "take"), changes.read_damage),
    **dict.fromkeys(("wear", "hold"), qualities.read_wearing),
    "use": _read_using,
    "mention": lambda roles: acts.require(roles, bool(roles.subjects())),
    "turn_over": abilities.read_turning_face_up,
    "remove": abilities.read_removing,
    "save": _read_saving,
    **dict.fromkeys(("fight", "bite"), changes.read_fighting),
    "regenerate": abilities.read_activating,
    "pay": read_paying,
    "pass": read_passing,
    "concede": read_conceding,
    "search": results.read_finding,
    **dict.fromkeys(("phase", "phase_in"), results.read_phasing),
    "return": _read_returning,
    "bring": _read_returning,
    "animate": abilities.read_activating,
    "target": spells.read_targeting,
    "enter": spells.read_entering,
    "enchant": _read_enchanting,
    "sacrifice": _read_sacrificing,
    "tap": _read_tapping,
    "hit": _read_hitting,
    "attack": combat.read_attacking,
    "block": combat.read_blocking,
    "connect": combat.read_connecting,
    "create": changes.read_creating,
    "choose": read_choosing,
}


def read_a_deed(roles: Roles) -> None:
    if roles.russian:
        happenings.part_a_pronoun_from_its_means(roles.clause)
    if roles.clause.verb == "pump" and (
        boost := next((each for each in roles.clause.phrases if each.kind == "boost"), None)
    ):
        roles.clause.verb, boost.prep = "give", ""

    if roles.clause.verb == "pump" and roles.clause.sees(lambda each: each.prep == "to" and each.has("size")):
        changes.read_pumping_to_a_size(roles)
        return
    if roles.clause.verb == "go" and roles.clause.take_one(
        lambda each: each.is_("zone", "graveyard") and each.prep == "to"
    ):
        roles.clause.verb = "die"
    if is_a_card_as_a_verb(roles):
        use_a_permanent(roles)
        return
    if not roles.clause.verb and names_a_spell_and_its_target(roles.clause):
        roles.clause.verb = "cast"
    if (read := _DEEDS.get(roles.clause.verb)) is None:
        raise roles.unclear()
    read(roles)
