"""Clauses of the scene that join objects: attacking, blocking, attaching, naming."""

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import only_mods
from kb.questions.meaning.roles import anything, may_be_either, may_be_person, may_be_thing
from kb.questions.meaning.scene import Absence, Person, Thing
from kb.questions.meaning.settings import apply_setting
from kb.questions.meaning.things import attach, may_fight, referents, thing, things
from kb.questions.meaning.told import AIMS, Told
from kb.questions.syntax.trees import Phrase
from ontology.values import replace


def _fighting(told: Told) -> tuple[Person | None, list[Thing]]:
    """The player and the creatures of "attacks" or "blocks"."""
    context, parts = told.context, told.parts
    if not told.moment.when.isdisjoint(("earlier", "last_turn", "sometime")) or told.is_over:
        raise UnclearError(told.clause.span)
    subject = parts.take(may_be_either, "subj")
    subjects = (
        referents(context, subject, may_fight)
        if subject
        else []
        if told.clause.form == "done"
        else told.inherited
        or (
            [] if context.russian and not told.clause.speaker and not parts.sees(may_be_thing, "with") else [context.me]
        )
    )
    context.subject, context.taken = subjects, list(subjects)
    player = next((each for each in subjects if isinstance(each, Person)), None)
    creatures = [each for each in subjects if isinstance(each, Thing)]
    for phrase in parts.take_all(may_be_thing, "with") if not creatures else ():
        creatures += things(context, phrase, may_fight)
    if not creatures and told.clause.verb != "block" and (sent := parts.take(_is_a_creature_card, "obj")):
        # "Sends the Bears at me"
        creatures = things(context, sent)
    if not creatures:
        creatures = [Thing(told.clause.span, words={"creature"}, is_implied=True)]
        context.scene.things += creatures
    for each in creatures:
        if player and each.controller not in (None, player):
            raise MisfitError(told.clause.span)
        each.controller, each.zone = each.controller or player, "battlefield"
        each.is_only = each.is_only or "alone" in told.moment.when
    return player, creatures


def _is_a_creature_card(phrase: Phrase) -> bool:
    is_anothers = phrase.owner is not None and not phrase.owner.is_("pronoun", "self", "he", "they", "third")
    return phrase.named is not None and "Creature" in phrase.named.card.faces[0].type_line and not is_anothers


def attacking(told: Told) -> None:
    context, parts = told.context, told.parts
    way = parts.take(lambda phrase: phrase.is_("seat", "left", "right"))
    if way and not parts.sees(lambda each: not each.is_("pronoun", "we", "everyone")):
        parts.take(anything)
        return apply_setting(context.scene, f"attack_{way.value}", way)
    if way or (told.is_past and "this_turn" in told.moment.when):
        raise UnclearError(told.clause.span)
    if nobody := parts.take(lambda phrase: phrase.has("det", "no") and phrase.is_("thing", "creature", "card"), "subj"):
        only_mods(nobody, "det.no")
        return context.scene.absences.append(Absence(frozenset({"attacking"}), "battlefield"))
    _, creatures = _fighting(told)
    aim = parts.take(may_be_either, "obj", *AIMS)
    defenders = list(dict.fromkeys(referents(context, aim, can_be_attacked))) if aim else []
    if len(defenders) > 1 and creatures[0].is_implied:
        # "Anna attacks Ben and me": one creature for each.
        for defender in defenders[1:]:
            context.scene.things.append(replace(creatures[0], attacks=True, defender=defender, facts={}))
        defenders = defenders[:1]
    if len(defenders) > 1 or any(isinstance(each, Thing) and not can_be_attacked(each) for each in defenders):
        raise MisfitError(told.clause.span)
    for each in creatures:
        each.attacks, each.defender = True, next(iter(defenders), each.defender)
    return None


def can_be_attacked(target: Thing) -> bool:
    return not target.kinds.isdisjoint(("planeswalker", "battle"))


def blocking(told: Told) -> None:
    _, creatures = _fighting(told)
    blocked = told.parts.take(may_be_thing, "obj")
    attackers = (
        things(told.context, blocked, may_fight)
        if blocked
        else [each for each in told.context.scene.things if each.attacks]
    )
    if len(attackers) != 1:
        raise UnclearError(told.clause.span)
    attackers[0].attacks, attackers[0].zone = True, "battlefield"
    for each in creatures:
        each.blocks, each.blocked = True, attackers


def attaching(told: Told) -> None:
    context, parts = told.context, told.parts
    player = told.agent() if parts.sees(may_be_person, "subj") and not parts.sees(may_be_thing, "subj") else None
    named = [
        each
        for phrase in parts.take_all(may_be_either, "subj", "obj", "with", "on", "to")
        for each in referents(context, phrase)
    ]
    named += [] if len(named) > 1 else told.inherited
    attachments = [
        each for each in named if isinstance(each, Thing) and not each.kinds.isdisjoint(("aura", "equipment"))
    ]
    hosts = [each for each in named if each not in attachments]
    if len(hosts) != 1 or not attachments:
        raise MisfitError(told.clause.span)
    for each in attachments:
        attach(each, hosts[0], told.clause.phrases[0])
        each.controller = each.controller or player
    context.subject = hosts


def naming(told: Told) -> None:
    context, parts = told.context, told.parts
    player = told.agent() if parts.sees(may_be_person, "subj") or parts.sees(may_be_thing, "with") else None
    asker = parts.take(may_be_thing, "subj", "with", "for", "on")
    source = thing(context, asker) if asker else next(iter(context.topic), None)
    choice = parts.need(lambda each: each.kind == "card" or (not each.kind and each.has("quality")), "obj")
    only_mods(choice, "quality")
    if source is None or "choose" not in source.text or choice.also or choice.owner or choice.relatives:
        raise MisfitError(told.clause.span)
    source.facts["chosen"] = choice.value or choice.values("quality")[0]
    if choice.named:
        # It joins the scene only if a pronoun stands for it.
        known = [each for each in context.scene.things if each.named == choice.named]
        context.mention(choice, known or [Thing(choice.span, choice.named)])
    source.controller, source.zone = source.controller or player, "battlefield"
    source.cast = source.cast and "resolved"
