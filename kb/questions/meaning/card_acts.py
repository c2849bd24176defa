"""Asking whether one may cast a spell, play a land, activate an ability, or choose a target."""

import re

from kb.oracle.mana_costs import COLOR_LETTERS
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.aiming import may_be_aimed_at
from kb.questions.meaning.amounts import ability_of, add_amount_of, is_amount
from kb.questions.meaning.asking import Asked
from kb.questions.meaning.context import nothing_after, only_mods
from kb.questions.meaning.persons import owner_of
from kb.questions.meaning.roles import is_ability, may_be_either, may_be_thing
from kb.questions.meaning.scene import Referent, Thing
from kb.questions.meaning.statements import times_in
from kb.questions.meaning.things import any_thing, is_usable, place, referents, things
from kb.questions.meaning.told import AIMS
from kb.questions.syntax.trees import PEOPLE, Phrase
from kb.questions.vocabulary import Sense
from ontology.values import replace

_KEYWORD_VERBS = {"equip": "equip", "attach": "equip", "crew": "crew", "cycle": "cycling", "unearth": "unearth"}
# What each verb needs the ability's text to say.
_EFFECT_WORDS = {
    "ping": "damage",
    "pump": "get",
    "regenerate": "regenerate",
    "draw": "draw",
    "gain_life": r"gain \w+ life",
    "scry": "scry",
}


def _is_attachment(thing: Thing) -> bool:
    return not thing.kinds.isdisjoint(("aura", "equipment"))


def _color_of(phrase: Phrase) -> str | None:
    """Of one mana symbol alone."""
    colors = (color for color, letter in COLOR_LETTERS.items() if phrase.mods == [("symbols", f"{{{letter.lower()}}}")])
    return None if phrase.kind or phrase.count or phrase.also else next(colors, None)


def aim(asked: Asked, targets: list[Referent]) -> None:
    if targets:
        asked.act.is_aimed = True
        asked.act.targets += targets


def take_options(asked: Asked) -> None:
    """How a spell is cast or an ability activated: from where, by what keyword, with what mana, X and mode."""
    act, parts, context = asked.act, asked.parts, asked.context
    if method := parts.take(lambda phrase: phrase.kind == "method", "with", "for", "along", "at", "obj", "under", "by"):
        only_mods(method, "det.the", "det.a")
        nothing_after(method, owner=True)
        act.method = method.value
        if method.owner and not act.sources:
            asked.add_sources(things(context, method.owner))
    if len(act.sources) == 1 and (zone := parts.take(lambda phrase: phrase.kind == "zone", "from")):
        place(context, act.sources[0], zone)
    if x := parts.take(lambda phrase: phrase.is_("noun", "x") and phrase.count is not None):
        act.fields["x"] = x.count
    if mode := parts.take(lambda phrase: phrase.is_("noun", "mode")):
        only_mods(mode, "ordinal", "det.the")
        if (
            len(numbers := [*mode.values("ordinal"), *([str(mode.count)] if mode.count else [])]) != 1
            or mode.also
            or mode.owner
        ):
            raise UnclearError(mode.span)
        act.fields["modes"] = [int(numbers[0])]
    if purpose := parts.take(
        lambda phrase: phrase.is_("noun", "mana") and phrase.count is None and not phrase.has("det", "no", "only"),
        "for",
        "on",
    ):
        only_mods(purpose, "det.a", *(f"quality.{color}" for color in COLOR_LETTERS))
        act.selectors += [Sense("quality", "mana"), *(Sense("color", each) for each in purpose.values("quality"))]
    if act.kind != "cast" and (symbol := parts.take(lambda each: _color_of(each) is not None, "for")):
        act.selectors += [Sense("quality", "mana"), Sense("color", _color_of(symbol) or "")]
    # A spell is cast "for four mana", but a land is tapped for what it makes.
    prices = parts.take_all(lambda phrase: phrase.is_("noun", "mana"), "for") if act.kind == "cast" else []
    for amount in (*prices, *parts.take_all(is_amount, "with", "along", "at")):
        add_amount_of(act.actor or context.me, amount)
    if ability := parts.take(is_ability):
        sign = {"plus": "+", "minus": "-"}.get(next(iter(ability.values("sign")), ""))
        if sign and (step := parts.take(lambda each: not (each.kind or each.mods) and bool(each.count), "on")):
            # "Минусануть на три"
            ability.mods.append(Sense("sign", f"{sign}{step.count}"))
        if ability.owner and ability.owner.kind in PEOPLE:
            raise UnclearError(ability.span)
        if ability.count == 2:
            act.fields["times"], ability.count = 2, None
        source, selectors = ability_of(
            context, ability, next(iter(act.sources), None) or next((each for _, each in act.means), None)
        )
        asked.intend("activate")
        act.selectors += selectors
        asked.add_sources([source] if source else [])
    if (times := times_in(parts)) is not None:
        act.fields["times"] = times
    if none := parts.take(
        lambda phrase: phrase.is_("noun", "target") and (phrase.has("det", "no") or phrase.prep == "without")
    ):
        only_mods(none, "det.no", "det.a")
        act.is_aimed = act.has_no_more_targets = True


def play(asked: Asked) -> None:
    context, parts, act = asked.context, asked.parts, asked.act
    for place_, (marker, phrase) in enumerate(parts.left):
        is_clipped = not phrase.kind or phrase.is_("noun", "one")
        if (
            is_clipped
            and (phrase.has("ordinal") or phrase.has("det", "other"))
            and any("lands_played" in each.facts for each in context.scene.persons)
        ):
            phrase = replace(phrase, kind="thing", value="land")
        elif is_clipped and phrase.has("ordinal") and any("spell" in each.words for each in context.scene.things):
            phrase = replace(phrase, kind="thing", value="spell")
        if (
            marker == "obj"
            and phrase.is_("thing", "land", "spell", "instant")
            and (phrase.count or phrase.has("ordinal") or phrase.has("det", "other"))
        ):
            act.fields["times"] = (
                phrase.count if (phrase.count or 0) > 1 else int(next(iter(phrase.values("ordinal")), 0))
            )
            act.fields["is_another"] = phrase.has("det", "other") or not act.fields["times"]
            act.fields["is_count"] = (phrase.count or 0) > 1
            mods = [mod for mod in phrase.mods if mod.kind != "ordinal" and mod != ("det", "other")]
            parts.left[place_] = marker, replace(phrase, count=None, plural=False, mods=[*mods, Sense("det", "a")])
    spells = asked.subject_things() + (
        asked.things("obj") or (asked.things("with") if context.russian and not act.sources else [])
    )
    asked.add_sources(spells)
    if not act.sources and len(act.means) == 1 and act.means[0][0] == "use":
        asked.add_sources([act.means.pop()[1]])
    act.may_mean_the_effect = act.may_mean_the_effect or (asked.clause.verb == "play" and not context.russian)
    is_land = bool(spells) and "land" in spells[0].kinds
    if asked.teammate:
        if not is_land or "times" in act.fields:
            raise UnclearError(asked.clause.span)
        asked.teammate.facts["lands_played"] = 1
    asked.intend("play_land" if is_land and (asked.clause.verb != "cast" or context.russian) else "cast")
    if zone := parts.take(lambda phrase: phrase.is_("zone", "battlefield") and context.russian, "on"):
        only_mods(zone)
    act.method = {"flashback": "flashback", "convoke": "convoke"}.get(asked.clause.verb, act.method)
    aim(asked, asked.referents(*AIMS, fits=may_be_aimed_at(spells)))
    act.means += [("tap", each) for each in asked.things("with", "along", "from")]
    take_options(asked)


def use(asked: Asked) -> None:
    """Activate, use, tap, sacrifice or discard: which of these is the act, the rest of the question shows."""
    verb, act = asked.clause.verb, asked.act
    for _, phrase in asked.parts.left if asked.context.scene.activations else ():
        if (not phrase.kind or phrase.is_("noun", "one")) and phrase.mods == [("det", "other")]:
            # "Another one", after an ability.
            phrase.kind, phrase.value, phrase.count = "noun", "ability", None
    act.may_mean_the_effect = verb == "use"
    subjects = asked.subject_things()
    objects = asked.things("obj", fits=is_usable)
    instruments = asked.things(
        "with",
        *(
            ["to", "for", "dative"]
            if verb in ("sacrifice", "discard")
            else ["for", "near"]
            if verb != "tap"
            else ["for"]
        ),
    )
    if verb == "activate":
        asked.intend("activate")
    if (subjects or instruments) and objects and verb == "tap" and not asked.parts.sees(is_ability):
        # "Can the Manipulator tap the Bears" asks what happens, and "tap the Bears for the Drum" what pays.
        raise UnclearError(asked.clause.span)
    if verb in ("sacrifice", "discard") and (subjects or instruments) and objects:
        asked.add_sources(subjects + instruments)
    elif verb == "activate":
        asked.add_sources(subjects + objects + instruments)
        objects = []
    else:
        objects = subjects + objects + instruments
    act.means += [(verb, each) for each in objects]
    asked.context.topic = act.sources or objects[:1] or asked.context.topic
    take_options(asked)
    aimed = asked.referents(*AIMS)
    if aimed and not act.sources and not act.means and len(aimed) == 1 and isinstance(aimed[0], Thing):
        # "Activate the ability on the Bears"
        raise UnclearError(asked.clause.span)
    aim(asked, aimed)


def target(asked: Asked) -> None:
    act, parts = asked.act, asked.parts
    asked.add_sources(asked.subject_things() + asked.things("with"))
    if parts.sees(may_be_either, *AIMS) and not act.sources and not parts.sees(is_ability):
        asked.add_sources(asked.things("obj"))
    if asked.clause.verb == "hit" and not (act.sources or act.means or parts.sees(is_ability)):
        raise MisfitError(asked.clause.span)
    take_options(asked)
    _aim_at(asked, parts.take_all(may_be_either, "obj", *AIMS))
    if not act.targets and not act.has_no_more_targets:
        raise MisfitError(asked.clause.span)


def _aim_at(asked: Asked, phrases: list[Phrase]) -> None:
    asked.act.says_target = asked.clause.verb != "hit"
    asked.act.may_mean_the_effect = not asked.act.says_target
    if not asked.act.sources and asked.act.means:
        asked.context.topic = [asked.act.means[0][1]]
    asked.context.taken += asked.context.topic if asked.act.sources or asked.act.means else []
    is_any_worn = any(each.attached_to for each in asked.context.scene.things)
    fits = may_be_aimed_at(asked.act.sources) if is_any_worn else any_thing
    for phrase in phrases:
        asked.act.has_no_more_targets = asked.act.has_no_more_targets or phrase.has("det", "only")
        aim(asked, referents(asked.context, phrase, fits))


def as_target(asked: Asked, noun: Phrase) -> None:
    """Choose it as the target of a spell; is it a legal target for one."""
    act, parts = asked.act, asked.parts
    only_mods(noun, "det.a", "det.the", "det.part", "det.only", "det.own", "ordinal.1", "ordinal.2")
    act.has_more_targets = noun.has("det", "part")
    act.has_no_more_targets = noun.has("det", "only")
    if noun.has("ordinal") or noun.also:
        raise UnclearError(noun.span)
    is_chosen = asked.clause.verb not in ("", "be", "serve") and asked.clause.form != "done"
    chosen = (
        parts.take_all(may_be_either, "obj")
        if is_chosen or asked.clause.form == "done"
        else parts.take_all(may_be_either, "subj") or parts.take_all(may_be_either, "obj")
    )
    if not chosen and act.actor and not is_chosen:
        # "Am I a legal target": the subject isn't who acts.
        aim(asked, [act.actor])
        act.actor = None
    whose = noun.owner if noun.owner and not noun.owner.is_("pronoun", "i", "self", "you") else None
    if whose and is_ability(whose):
        parts.left.append(("for", whose))
    elif whose and not (whose.kind == "pronoun" and (act.sources or act.means)):
        asked.add_sources(things(asked.context, whose))
    asked.add_sources(asked.subject_things() + asked.things("for", "with"))
    take_options(asked)
    _aim_at(asked, chosen)
    if not act.targets:
        raise MisfitError(asked.clause.span)


def attach(asked: Asked) -> None:
    """Equip, enchant, or put one card on another."""
    act, verb = asked.act, asked.clause.verb
    named: list[Referent] = [*asked.subject_things(), *asked.things("with")]
    named += asked.referents("obj", fits=_is_attachment if asked.parts.sees(may_be_either, *AIMS) else lambda _: True)
    hosts = asked.referents(*AIMS, fits=lambda thing: not _is_attachment(thing))
    if (
        not hosts
        and named
        and (
            len(named) > 1 or act.sources or act.means or not (isinstance(named[0], Thing) and _is_attachment(named[0]))
        )
    ):
        hosts = [named.pop()]
    asked.add_sources([each for each in named if isinstance(each, Thing)])
    if not act.sources and act.means:
        asked.add_sources([act.means.pop()[1]])
    if not act.sources and verb == "equip":
        known = [each for each in asked.context.scene.things if "equipment" in each.kinds]
        asked.add_sources(
            [asked.context.choices.among(known)]
            if known
            else [Thing(asked.clause.span, words={"equipment"}, is_implied=True)]
        )
        asked.context.scene.things += [] if known else act.sources
    if len(act.sources) != 1 or len(named) > 1:
        raise MisfitError(asked.clause.span)
    source = act.sources[0]
    if "equipment" in source.kinds and verb != "enchant":
        for wearer in asked.things("from", "along")[:2] if hosts and source.named else ():
            if source.attached_to not in (None, wearer):
                raise MisfitError(wearer.span)
            source.attached_to, source.zone = wearer, "battlefield"
            wearer.controller = wearer.controller or source.controller or act.actor or asked.context.me
        asked.intend("activate")
        act.selectors.append(Sense("kind", "equip"))
        act.may_be_any_attaching = verb != "equip"
    elif ("aura" in source.kinds and verb in ("put", "enchant") and source.zone != "battlefield") or (
        source.is_spell and verb == "put" and hosts
    ):
        asked.intend("cast")
    else:
        raise MisfitError(asked.clause.span)
    act.may_be_a_state = (
        asked.clause.form == "done" or "be" in asked.clause.marks or (verb == "enchant" and not act.actor)
    )
    aim(asked, hosts)
    take_options(asked)


def keyword_ability(asked: Asked) -> None:
    """Crew, cycle, unearth."""
    asked.intend("activate")
    asked.act.may_mean_the_effect = asked.clause.verb == "unearth"
    helpers = asked.subject_things() + asked.things("with")
    asked.add_sources(asked.things("obj"))
    asked.act.selectors.append(Sense("kind", _KEYWORD_VERBS[asked.clause.verb]))
    asked.act.means[:] = [("tap", each) for each in (*(thing for _, thing in asked.act.means), *helpers)]
    if not asked.act.sources or asked.act.sources[0] in helpers:
        raise MisfitError(asked.clause.span)
    take_options(asked)


def effect(asked: Asked) -> None:
    """Ping, pump, regenerate, draw a card, make mana: the ability is known by what it does."""
    act, verb = asked.act, asked.clause.verb
    act.may_mean_the_effect = True
    asked.add_sources(asked.subject_things(is_usable) + asked.things("with", "from", "along", fits=is_usable))
    if verb == "produce":
        only_mods(asked.parts.need(lambda phrase: phrase.is_("noun", "mana") and phrase.count is None, "obj"), "det.a")
        act.selectors.append(Sense("quality", "mana"))
    else:
        act.selectors.append(Sense("effect", _EFFECT_WORDS[verb]))
    if verb == "draw":
        only_mods(asked.parts.need(lambda phrase: phrase.is_("thing", "card") and phrase.count is None, "obj"), "det.a")
    take_options(asked)
    asked.context.topic = act.sources or [each for _, each in act.means[:1]] or asked.context.topic
    for phrase in asked.parts.take_all(may_be_either, "obj", *AIMS):
        asked.context.taken += asked.context.topic if phrase.kind == "pronoun" and verb == "ping" else []
        aim(asked, referents(asked.context, phrase))
    if verb in ("pump", "regenerate") and not (act.sources or act.means) and len(act.targets) == 1:
        # "Pump the Dragon" is by its own ability, where nothing else is named.
        own = [each for each in asked.context.scene.things if each.named]
        if own == act.targets and re.search(r": (?:this creature gets|regenerate this)", own[0].text):
            asked.add_sources(own)


def respond(asked: Asked) -> None:
    asked.act.may_mean_the_effect = True
    asked.moment.when.add("response")
    if spell := asked.parts.take(lambda phrase: may_be_thing(phrase) or is_ability(phrase), "to", "on", "obj"):
        asked.parts.left.append(("response", spell))
        take_response(asked)
    asked.act.means += [("use", each) for each in asked.things("with")]
    take_options(asked)


def take_response(asked: Asked) -> None:
    """What the act is a response to is on the stack."""
    context, parts = asked.context, asked.parts
    place_ = next((place for place, (marker, _) in enumerate(parts.left) if marker == "response"), None)
    if place_ is None:
        return
    _, phrase = parts.left.pop(place_)
    asked.moment.when.add("response")
    if is_ability(phrase):
        source, selectors = ability_of(context, phrase)
        # A mana ability doesn't use the stack.
        if Sense("quality", "mana") in selectors or (source and ("add " in source.text or "land" in source.kinds)):
            raise UnclearError(phrase.span)
        whose = source.controller if source else owner_of(context, phrase) if phrase.owner else None
        context.scene.things.append(
            Thing(phrase.span, words={"ability"}, controller=whose, zone="stack", is_implied=True)
        )
        context.taken[:] = [each for each in context.taken if each is not source]
        return
    if not may_be_thing(phrase):
        raise UnclearError(phrase.span)
    (spell, *others) = things(context, phrase, lambda each: bool(each.cast))
    if others or spell.zone not in (None, "stack") or "land" in spell.kinds:
        raise UnclearError(phrase.span)
    spell.zone, spell.cast = "stack", "now"
    context.taken.remove(spell)
    following = [
        (marker, each)
        for marker, each in parts.left
        if marker in AIMS and 0 < each.span[0] - phrase.span[1] < 3 and may_be_either(each)
    ]
    if following and ("target" in spell.text or "aura" in spell.kinds or not spell.named):
        parts.left.remove(following[0])
        spell.targets += referents(context, following[0][1])
        context.taken[:] = [each for each in context.taken if each not in spell.targets]


def pay_for(asked: Asked) -> None:
    """Tap a creature to pay for a spell."""
    asked.act.means += [("tap", each) for each in asked.subject_things() + asked.things("with")]
    asked.add_sources(asked.things("for", "obj"))
    if not asked.act.means or not asked.act.sources:
        raise MisfitError(asked.clause.span)
    asked.intend("cast")
    take_options(asked)
