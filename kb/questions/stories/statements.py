"""Which reading a clause that tells of something gets, by its verb."""

from collections.abc import Callable

from kb.questions.stories import (
    abilities,
    actions,
    acts,
    blocks,
    blows,
    cards,
    changes,
    combat,
    damage,
    facts,
    happenings,
    qualities,
    results,
    senses,
    spells,
)
from kb.questions.stories.clauses import Clause
from kb.questions.stories.commanders import read_commander_damage
from kb.questions.stories.copying import read_what_it_copies
from kb.questions.stories.decisions import read_being_eliminated, read_choosing, read_conceding
from kb.questions.stories.entering import read_entering, suppose_the_first
from kb.questions.stories.events import read_an_event
from kb.questions.stories.fetching import read_pitching, read_putting_in
from kb.questions.stories.intents import read_what_it_was_for
from kb.questions.stories.modes import read_a_mode
from kb.questions.stories.moments import read_a_moment
from kb.questions.stories.payments import read_paying
from kb.questions.stories.resolving import read_resolving
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU
from kb.questions.stories.shares import read_a_share
from kb.questions.stories.stacking import read_the_order
from kb.questions.stories.targeting import read_targeting
from kb.questions.stories.triggering import read_triggering
from kb.questions.stories.verbless import (
    aim_the_spell_that_turns_up,
    is_a_card_as_a_verb,
    names_a_spell_and_its_target,
    read_what_it_is_with,
    take_the_verb_from_the_spell,
    use_a_permanent,
)


def read_a_statement(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    read_what_it_is_with(roles)
    suppose_the_first(roles)
    readings = (
        read_commander_damage,
        read_a_share,
        read_an_event,
        read_a_mode,
        results.read_what_its_trigger_does,
        read_a_moment,
        read_the_order,
        read_putting_in,
        read_what_it_copies,
    )
    if any(read(roles) for read in (*readings, read_being_eliminated, read_pitching, blocks.read_as_a_block)):
        return
    aim_the_spell_that_turns_up(roles)
    take_the_verb_from_the_spell(roles)
    last = scene.deeds[-1] if scene.deeds else None
    is_its_effect = (
        last is not None
        and last.kind == "activate"
        and not last.targets
        and (clause.link == "and" or (clause.link in ("comma", "chain") and clause.form == "ing"))
    )
    is_found = (
        clause.verb == "hit"
        and results.brings_from_a_library(scene)
        and not clause.sees(lambda each: each.owner or each.prep)
    )
    if (clause.verb in ("get", "take") or is_found) and clause.link != "stop" and results.takes_a_card(roles):
        return
    if (
        is_its_effect
        and clause.verb in ("ping", "deal")
        and not clause.sees(lambda each: each.named and each.before_verb)
        and not clause.sees(lambda each: each.prep == "with" or each.is_instrumental)
    ):
        roles.stated_player() if not roles.russian else None
        read_what_it_was_for(roles, read_a_deed)
    elif clause.link == "purpose":
        read_what_it_was_for(roles, read_a_deed)
    elif clause.verb == "" and scene.deeds and "again" in clause.marks and not clause.bare:
        acts.do_it_again(roles)
    elif clause.verb == "be" and clause.sees(lambda each: each.prep == "targeting") and _is_of_a_spell(clause):
        clause.verb = "target"
        for phrase in (each for each in clause.phrases if each.prep == "targeting"):
            phrase.prep, phrase.before_verb = "", False
        read_targeting(roles)
    elif (
        clause.verb in ("", "be")
        and scene.deeds
        and clause.take_one(lambda each: each.is_("noun", "target") and (each.before_verb or not clause.verb))
    ):
        # «Цель — оппонент.»
        roles.player = scene.deeds[-1].player
        acts.require(roles, scene.deeds[-1].thing is not None and not scene.deeds[-1].targets)
        acts.aim(roles, scene.deeds[-1], roles.parties(clause.take(lambda each: each.is_person or each.is_thing)))
    elif clause.verb in ("create", "give") and clause.take_one(lambda each: each.is_("keyword", "storm")):
        _read_the_storm(roles)
    elif (
        clause.verb == "reveal"
        or (clause.verb == "mill" and any(each.named and not each.before_verb for each in clause.bare))
        or (clause.verb in ("exile", "mill", "hit") and results.turns_up_a_card(roles))
    ):
        results.read_revealing(roles)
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
    elif clause.verb == "" and _goes_on_with_the_deed(roles):
        clause.verb = "play"
        roles.player = roles.scene.deeds[-1].player
        spells.read_casting(roles)
    elif clause.verb == "" and clause.link == "after":
        _read_the_spells_before(roles)
    elif clause.verb in ("", "be", "have", "control", "hold", "stay", "lie") and not (
        clause.verb == "hold" and _is_held_by_a_thing(clause)
    ):
        facts.read_state(roles)
    elif clause.verb == "trigger":
        clause.mark("together", "in_total")
        scene.checks.append(read_triggering(roles))
        if any(moment := roles.moment()):
            scene.until_turn_of, scene.until = moment
    elif (
        clause.verb == "resolve"
        and not roles.russian
        and clause.sees(lambda each: (each.named or each.value == "twin") and not each.before_verb and not each.prep)
    ):
        read_a_deed(roles)
    elif clause.verb == "resolve" and not clause.sees(lambda each: each.is_person and roles.is_subject(each)):
        read_resolving(roles)
    else:
        read_a_deed(roles)


def _is_of_a_spell(clause: Clause) -> bool:
    is_aimed = any(senses.names_a_spell(each) or each.is_("noun", "trigger") for each in clause.bare)
    return is_aimed and not clause.sees(lambda each: each.kind == "zone")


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


def _goes_on_with_the_deed(roles: Roles) -> bool:
    """ "I play Valakut, and next turn a Mountain"."""
    clause, last = roles.clause, next(iter(roles.scene.deeds[-1:]), None)
    is_later = clause.link in ("and", "then") and "next_turn" in clause.marks
    is_a_card = len(clause.phrases) == len(clause.bare) == 1 and clause.phrases[0].named is not None
    return is_later and is_a_card and last is not None and last.kind in ("cast", "play_land") and not roles.russian


def _is_a_bare_cast(roles: Roles) -> bool:
    """«Я в ответ Шок в него»."""
    clause = roles.clause
    is_a_reply = not clause.marks.keys().isdisjoint(("response", "trigger_response"))
    is_a_reply = is_a_reply or clause.sees(lambda each: each.prep == "response")
    has_a_player = clause.sees(lambda each: each.is_person and not each.prep)
    last = next((each for each in reversed(roles.scene.deeds) if each.told != "counter"), None)
    has_a_player = has_a_player or (
        clause.link == "after" and len(clause.phrases) == 1 and senses.names_a_spell(clause.phrases[0])
    )
    if (
        last
        and last.kind == "cast"
        and (clause.link == "then" or "now" in clause.marks)
        and not clause.sees(lambda each: each.prep == "near" or each.kind == "zone")
    ):
        has_a_player = True
    has_a_player = has_a_player or names_a_spell_and_its_target(clause)
    is_one_more = clause.link == "comma" and len(clause.phrases) == 1 and senses.names_a_spell(clause.phrases[0])
    has_a_player = has_a_player or (is_one_more and last is not None and not roles.russian)
    return clause.verb == "" and (is_a_reply or has_a_player) and clause.sees(lambda each: each.named and not each.prep)


def _read_the_spells_before(roles: Roles) -> None:
    """ "I cast it after two other spells this turn"."""
    scene, clause = roles.scene, roles.clause
    told = clause.take_one(
        lambda each: each.count and set(each.mods) <= {("det", "other"), ("thing", "spell")} and each.has("thing")
    )
    is_plain = told is not None and not told.named and not told.owner
    clause.mark("this_turn")
    if told is None or not is_plain or [each.kind for each in scene.deeds] != ["cast"]:
        raise roles.unclear()
    scene.players[scene.deeds[0].player]["spells_cast"] = told.count


def _read_the_storm(roles: Roles) -> None:
    """ "Storm makes four copies" says how many spells came before."""
    scene, count = roles.scene, roles.amount("copy")
    if count is not None and not scene.deeds and not any(each.get("spells_cast") for each in scene.players.values()):
        scene.players[YOU]["spells_cast"] = count
        return
    if (
        count is None
        or len(scene.deeds) != 1
        or not (spell := scene.deeds[0].thing)
        or not cards.has_keyword(spell, "storm")
    ):
        raise roles.unclear()
    scene.players[scene.deeds[0].player]["spells_cast"] = count


_DEEDS: dict[str, Callable[[Roles], object]] = {
    **dict.fromkeys(happenings.RESULTS, happenings.read_result),
    **dict.fromkeys(("cast", "play", "respond", "resolve"), spells.read_casting),
    **dict.fromkeys(("activate", "equip", "attach", "crew", "cycle", "ping"), abilities.read_activating),
    **dict.fromkeys(("get", "gain", "lose", "give", "put", "draw", "discard", "mill"), changes.read_change),
    "deal": damage.read_damage,
    "drain": changes.read_draining,
    "redirect": senses.read_redirecting,
    "take": senses.read_taking,
    **dict.fromkeys(("wear", "hold"), qualities.read_wearing),
    "use": senses.read_using,
    "mention": lambda roles: acts.require(roles, bool(roles.subjects())),
    "turn_over": abilities.read_turning_face_up,
    "remove": abilities.read_removing,
    "save": senses.read_saving,
    **dict.fromkeys(("fight", "bite"), damage.read_fighting),
    "regenerate": abilities.read_activating,
    "pay": read_paying,
    "concede": read_conceding,
    **dict.fromkeys(actions.VERBS, actions.read_an_action),
    "dredge": actions.read_dredging,
    "search": senses.read_searching,
    "phase": senses.read_phasing,
    "phase_in": results.read_phasing,
    "transform": actions.read_turning,
    "return": senses.read_returning,
    "bring": senses.read_returning,
    "animate": abilities.read_activating,
    "target": read_targeting,
    "enter": read_entering,
    "enchant": senses.read_enchanting,
    "sacrifice": senses.read_sacrificing,
    "tap": senses.read_tapping,
    "hit": senses.read_hitting,
    "attack": combat.read_attacking,
    "block": blocks.read_blocking,
    "trade": blocks.read_trading,
    "connect": blows.read_connecting,
    "create": changes.read_creating,
    "choose": read_choosing,
}


def _befalls_a_thing(roles: Roles) -> bool:
    clause = roles.clause
    subjects = [each for each in clause.bare if each.before_verb]
    is_carried = not subjects and (clause.link == "relative" or bool(roles.scene.last_subjects))
    is_a_thing = any(each.kind == "thing" or each.is_("pronoun", "it") for each in subjects)
    return not roles.russian and (is_a_thing or is_carried) and not clause.sees(lambda each: each.kind == "noun")


def read_a_deed(roles: Roles) -> None:
    if roles.russian:
        senses.part_a_pronoun_from_its_means(roles.clause)
    if roles.clause.verb == "create" and any(each.kind == "keyword" for each in roles.clause.bare[1:]):
        # "I make it indestructible."
        roles.clause.verb = "give"
    if roles.clause.verb == "pump" and (
        boost := next((each for each in roles.clause.phrases if each.kind == "boost"), None)
    ):
        roles.clause.verb, boost.prep = "give", ""

    if roles.clause.verb == "give" and senses.read_giving_by_a_spell(roles):
        return
    if roles.clause.verb == "pump" and roles.clause.sees(lambda each: each.prep == "to" and each.has("size")):
        changes.read_pumping_to_a_size(roles)
        return
    if roles.clause.verb == "go" and roles.clause.take_one(
        lambda each: each.is_("zone", "graveyard") and each.prep == "to"
    ):
        roles.clause.verb = "die"
    spell = next((each for each in roles.clause.bare if senses.names_a_spell(each) and not each.before_verb), None)
    if spell and roles.clause.verb == "activate" and _befalls_a_thing(roles):
        # "It eats a Shock."
        changes.read_getting_hit(roles, spell)
        return
    if roles.clause.verb in ("go", "play") and (
        trigger := next((each for each in roles.clause.bare if each.is_("noun", "trigger")), None)
    ):
        # "The trigger went at her Angel."
        roles.clause.verb, trigger.prep = "target", "with"
    if is_a_card_as_a_verb(roles):
        use_a_permanent(roles)
        return
    if not roles.clause.verb and names_a_spell_and_its_target(roles.clause):
        roles.clause.verb = "cast"
    if (read := _DEEDS.get(roles.clause.verb)) is None:
        raise roles.unclear()
    read(roles)
