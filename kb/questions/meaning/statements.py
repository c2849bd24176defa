"""Clauses that set the scene: what has happened, or is happening."""

from collections.abc import Callable

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.amounts import ability_of
from kb.questions.meaning.board_statements import attaching, attacking, blocking, naming
from kb.questions.meaning.circumstances import make_present, reading
from kb.questions.meaning.context import Context, contradiction, only_mods, settle
from kb.questions.meaning.persons import ANY_TIME, describe, owner_of, person, persons
from kb.questions.meaning.roles import Parts, is_ability, may_be_either, may_be_person, may_be_thing
from kb.questions.meaning.scene import Activation, Thing, Tie
from kb.questions.meaning.settings import apply_setting
from kb.questions.meaning.states import date, state_of_affairs
from kb.questions.meaning.things import add_modifier, is_usable, place, referents, thing
from kb.questions.meaning.told import AIMS, Told
from kb.questions.syntax.trees import Clause, Phrase

_STATES = ("", "be", "have", "control", "hold", "sit")
_TIMES = {
    "this_turn",
    "just",
    "earlier",
    "last_turn",
    "sometime",
    "start",
    "alone",
    "together",
    "late",
    "in_total",
    "same_turn",
    "response",
}
_NEGATABLE = (*_STATES, "put", "cast", "play", "activate", "use", "roll", "leave")


def state(context: Context, clause: Clause) -> None:
    if clause.link == "like":
        # A comparison with another game says nothing of this one.
        if clause.verb or any(each.kind != "setting" and not each.is_("noun", "game") for each in clause.phrases):
            raise UnclearError(clause.span)
        return
    is_negated = "not" in clause.marks
    if not clause.marks.isdisjoint(("want", "decline", "can", "legal")) or (
        is_negated and clause.verb not in _NEGATABLE
    ):
        raise UnclearError(clause.span)
    inherited = context.subject if clause.link in ("and", "and_but", "then", "chain", "parallel") else []
    with reading(context, clause) as (parts, moment):
        moment.when |= {"same_turn"} if clause.link in ("same_turn", "just") else set()
        told = Told(context, parts, moment, inherited)
        if not moment.when <= _TIMES:
            raise UnclearError(clause.span)
        if clause.verb in _STATES:
            # "Was" says nothing of now.
            if (
                told.is_past
                and clause.verb
                and moment.when.isdisjoint(("earlier", "last_turn"))
                and "past" in clause.marks
                and clause.verb == "be"
            ):
                raise UnclearError(clause.span)
            if (
                told.is_past
                and any(
                    each.has("state", "tapped", "untapped", "sick") or each.has("keyword") for each in clause.phrases
                )
                and not moment.when.isdisjoint(("earlier", "last_turn"))
            ):
                raise UnclearError(clause.span)
            state_of_affairs(context, parts, moment, inherited)
        elif clause.verb in ("put", "declare") and parts.take(_is_the_attack, "as"):
            _READERS["attack"](told)
        elif clause.verb in _READERS:
            is_played = clause.verb == "put" and not parts.sees(may_be_either, "on")
            _READERS["play" if is_played else clause.verb](told)
        else:
            # "Бьёт" is also a verb that the scene can have.
            raise (MisfitError if clause.verb == "hit" else UnclearError)(clause.span)
    _place_in_time(context, told)


def _is_the_attack(phrase: Phrase) -> bool:
    return phrase.is_("thing", "attacker") and not phrase.owner


def _place_in_time(context: Context, told: Told) -> None:
    moment, clause = told.moment, told.clause
    if not told.holds and (moment.turn or (moment.steps and not told.is_past)):
        if moment.steps or moment.turn is None or len(clause.phrases) > 2 or clause.verb not in ("", "be"):
            raise UnclearError(clause.span)
        moment.turn = context.new_person(Tie("other", moment.turn))
    if clause.verb in _STATES or not told.is_past:
        make_present(context, moment, clause)
    elif (
        moment.turn
        and clause.verb in ("activate", "use", "cast", "play", "resolve")
        and moment.when.isdisjoint(("earlier", "last_turn"))
    ):
        context.past_turn = moment.turn
    elif not told.holds and not moment.turn:
        return
    elif moment.turn or (moment.steps and moment.when.isdisjoint(("this_turn", "earlier", "last_turn", "just"))):
        # Whether that turn is this one is anybody's guess.
        raise UnclearError(clause.span)


def _casting(told: Told) -> None:
    context, parts = told.context, told.parts
    caster = told.agent()
    if (
        told.holds
        and not parts.sees(may_be_thing)
        and told.clause.verb in ("play", "use", "begin")
        and told.clause.link != "same_turn"
    ):
        # "We play Emperor": the setting has been taken.
        if role := parts.take(lambda phrase: phrase.kind == "person", "obj", "as", "for", "with"):
            describe(context, caster or context.me, role)
        elif not told.holds or len(told.clause.phrases) < 1 + bool(
            not told.clause.speaker and not context.russian and told.clause.form != "ing"
        ):
            raise MisfitError(told.clause.span)
        told.is_past = False
        return
    if not told.holds:
        phrase = parts.need(
            lambda each: (
                (each.is_("thing", "land", "spell", "card") or (not each.kind and _is_land(context.topic)))
                and each.count in (None, 1)
            ),
            "obj",
            "subj",
        )
        only_mods(phrase, "det.a", "det.no")
        settle(
            (caster or context.me).facts,
            "lands_played" if phrase.value not in ("spell", "card") else "spells_cast",
            0,
            phrase,
        )
        return
    spells = told.objects("obj")
    aim = parts.take(may_be_either, *AIMS)
    targets = referents(context, aim) if aim else []
    if zone := parts.take(lambda phrase: phrase.is_("zone", "battlefield"), "on"):
        only_mods(zone, "det.the")
    date(spells, told.moment)
    for spell in spells:
        if spell.controller and caster and spell.controller is not caster:
            spell.controller.ties.append(Tie("same", caster))
        spell.controller, spell.has_come = spell.controller or caster, True
        spell.targets += targets
        if "land" in spell.kinds:
            _count_land(context, spell)
        else:
            is_past = told.is_past or (told.clause.form == "base" and caster is not context.scene.me)
            spell.cast = "resolved" if told.is_over or spell.is_new is False or zone else "past" if is_past else "now"
    context.topic = context.topic or spells


def _is_land(topic: list[Thing]) -> bool:
    return bool(topic) and "land" in topic[0].kinds


def _gaining(told: Told) -> None:
    """It gained flying; I gave it shroud."""
    parts = told.parts
    if parts.sees(lambda each: may_be_person(each) and not may_be_thing(each), "subj"):
        told.agent()
    granted = parts.need(lambda each: not each.kind and each.has("keyword"), "obj", "with")
    only_mods(granted, "keyword")
    if not told.moment.when.isdisjoint(("earlier", "last_turn")):
        raise UnclearError(told.clause.span)
    for each in told.objects("subj", "obj", "to", "dative"):
        for mod in granted.mods:
            add_modifier(told.context, each, mod, granted)


def _seizing(told: Told) -> None:
    """I gained control of it."""
    player, seized = told.agent(), told.objects("obj")
    date(seized, told.moment)
    for each in seized:
        if each.is_new is None:
            raise UnclearError(told.clause.span)
        each.controller, each.zone = player, "battlefield"
        each.facts["summoning_sick"], each.is_new = each.is_new, None


def _count_land(context: Context, land: Thing) -> None:
    player = land.controller or context.me
    land.zone = "battlefield"
    if land.is_vague:
        raise UnclearError(land.span)
    if land.is_new is not False:
        player.facts["lands_played"] = player.facts.get("lands_played", 0) + 1


def _arriving(told: Told) -> None:
    if told.clause.form == "ing" and told.clause.verb == "resolve":
        raise UnclearError(told.clause.span)
    if told.clause.verb == "resolve" and told.parts.sees(
        lambda each: may_be_person(each) and not may_be_thing(each), "subj"
    ):
        told.is_over = told.is_past = True
        _casting(told)
        return
    arrived = told.objects("subj", "obj")
    if near := told.parts.take(may_be_person, "near"):
        for each in arrived:
            each.controller = person(told.context, near)
    if control := told.parts.take(lambda phrase: phrase.is_("zone", "battlefield"), "on"):
        only_mods(control, "det.the")
    if mine := told.parts.take(lambda phrase: phrase.is_("noun", "control") and phrase.owner is not None, "under"):
        for each in arrived:
            each.controller = owner_of(told.context, mine)
    for each in arrived:
        each.has_come = True
        if told.clause.verb == "resolve":
            each.cast = "resolved"
        elif each.is_spell:
            raise MisfitError(each.span)
        else:
            each.zone = "battlefield"
    told.context.subject = list(arrived)
    date(arrived, told.moment)


def _beginning(told: Told) -> None:
    """My opponent started the game with a Leyline in play."""
    player = told.agent()
    for each in told.objects("with", "along"):
        if each.zone != "battlefield":
            raise UnclearError(told.clause.span)
        each.controller = player
    told.is_past = False


def _activating(told: Told) -> None:
    context, parts = told.context, told.parts
    if not parts.sees(lambda each: is_ability(each) or may_be_thing(each)):
        if told.moment.when:
            # "I already used this turn" doesn't say what.
            raise UnclearError(told.clause.span)
        return _casting(told)
    player = told.agent() or context.me
    ability = parts.take(is_ability)
    named = parts.take(may_be_thing, "obj", "with", "subj")
    source = thing(context, named, is_usable) if named else None
    owner, selectors = ability_of(context, ability, source) if ability else (None, [])
    source = owner or source or next(iter(context.topic), None)
    if source is None or source.is_spell or not told.moment.when.isdisjoint(("earlier", "last_turn")):
        raise UnclearError(told.clause.span)
    source.controller, source.zone = source.controller or player, source.zone or "battlefield"
    aim = parts.take(may_be_either, *AIMS)
    if told.holds:
        context.scene.activations.append(
            Activation(player, source, selectors, referents(context, aim) if aim else [], told.is_past)
        )
    context.topic = context.topic or [source]
    return None


def _tapping(told: Told) -> None:
    told.agent()
    for each in told.objects("obj"):
        settle(each.facts, "tapped", True, told.clause)
    if not told.moment.when.isdisjoint(("earlier", "last_turn")):
        raise UnclearError(told.clause.span)


def _aiming(told: Told) -> None:
    """...targeting my Bears"""
    parts = told.parts
    subject = parts.take(may_be_thing, "subj")
    caster = None if subject else told.agent() if parts.sees(may_be_person, "subj") else None
    subject = subject or parts.take(may_be_thing, "with")
    cast = [each for each in told.context.scene.things if each.cast or each.zone == "stack"]
    spell = (
        thing(told.context, subject)
        if subject
        else cast[-1]
        if cast and told.clause.link in ("chain", "comma")
        else None
    )
    if spell is None or not (spell.is_spell or "aura" in spell.kinds):
        raise UnclearError(told.clause.span)
    spell.controller, spell.cast = spell.controller or caster, spell.cast or ("past" if told.is_past else "now")
    if stack := parts.take(lambda phrase: phrase.is_("zone", "stack"), "on", "in"):
        place(told.context, spell, stack)
    spell.targets += referents(told.context, parts.need(may_be_either, "obj", *AIMS))
    told.context.topic = told.context.topic or [spell]


def _leaving(told: Told) -> None:
    context, parts = told.context, told.parts
    if told.clause.verb == "eliminate":
        told.agent()
    phrase = parts.need(may_be_person, "obj" if told.clause.verb == "eliminate" else "subj")
    when = told.moment.when
    for each in persons(context, phrase) if told.holds else ():
        if each is context.scene.me and context.is_personal and len(context.scene.persons) < 2:
            raise contradiction(phrase)
        each.left = (
            ("this_turn",)
            if when & {"this_turn", "just"}
            else ("earlier",)
            if when & {"earlier", "last_turn"}
            else ANY_TIME
        )
    context.scene.is_multiplayer = True


def times_in(parts: Parts, *nouns: str) -> int | None:
    """Twice; a third time; three mulligans."""
    phrase = parts.take(lambda each: each.is_("noun", "time", *nouns))
    if phrase is None:
        return None
    only_mods(phrase, "ordinal", "det.a", "det.the", "det.other", "det.only")
    if phrase.owner or phrase.also or (phrase.plural and not phrase.count):
        raise UnclearError(phrase.span)
    return phrase.count or int(next(iter(phrase.values("ordinal")), 2 if phrase.has("det", "other") else 1))


def take_die(context: Context, parts: Parts) -> None:
    """In a Planechase game, to roll is to roll the planar die."""
    if die := parts.take(lambda each: each.is_("noun", "die"), "obj"):
        only_mods(die, "det.the", "det.a", "setting.planechase")
        apply_setting(context.scene, "planechase", die)
    elif "planechase" not in context.scene.casual:
        raise MisfitError(parts.clause.span)
    else:
        parts.take(lambda each: each.is_("pronoun", "it", "third"), "obj")


def _counting(told: Told) -> None:
    """I have mulliganed twice; I have rolled the planar die."""
    player, parts = told.agent() or told.context.me, told.parts
    if told.clause.verb == "roll":
        take_die(told.context, parts)
    figure = parts.take(lambda each: not each.kind and not each.mods and each.count is not None, "obj")
    times = figure.count if figure else times_in(parts, "mulligan")
    if times is None and told.clause.verb == "take":
        raise MisfitError(told.clause.span)
    if told.moment.when.isdisjoint(("earlier", "last_turn")):
        settle(
            player.facts,
            "planar_rolls" if told.clause.verb == "roll" else "mulligans",
            (times or 1) * told.holds,
            told.clause,
        )


def _motive(told: Told) -> None:
    """Why the asker wants to act changes no rule: "to help him out", "мне нужна карта"."""
    for phrase in told.parts.take_all(
        lambda each: (
            each.kind == "pronoun"
            or each.mods == [("state", "out")]
            or each.is_("thing", "card")
            or each.is_("person", "teammate")
        )
    ):
        if phrase.extras or phrase.relatives or phrase.count or phrase.has("quality") or phrase.has("thing"):
            raise UnclearError(phrase.span)


_READERS: dict[str, Callable[[Told], None]] = {
    **dict.fromkeys(("cast", "play"), _casting),
    **dict.fromkeys(("enter", "resolve"), _arriving),
    **dict.fromkeys(("activate", "use"), _activating),
    **dict.fromkeys(("put", "attach", "equip", "enchant", "wear"), attaching),
    **dict.fromkeys(("leave", "eliminate", "concede", "quit"), _leaving),
    **dict.fromkeys(("roll", "mulligan", "take"), _counting),
    **dict.fromkeys(("name", "choose"), naming),
    **dict.fromkeys(("help", "need"), _motive),
    **dict.fromkeys(("gain", "give", "produce"), _gaining),
    "seize": _seizing,
    "begin": _beginning,
    "tap": _tapping,
    "target": _aiming,
    "attack": attacking,
    "block": blocking,
}
