"""Asking whether one may attack, block, or assign combat damage."""

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.asking import Asked
from kb.questions.meaning.board_statements import can_be_attacked
from kb.questions.meaning.context import only_mods
from kb.questions.meaning.persons import add_seat, person
from kb.questions.meaning.roles import may_be_either, may_be_person
from kb.questions.meaning.scene import Person, Referent, Thing, Tie
from kb.questions.meaning.things import may_fight, referents
from kb.questions.meaning.told import AIMS
from kb.questions.syntax.trees import Phrase
from ontology.values import replace


def _fill_ellipses(asked: Asked, marker: str, kind: str, value: str) -> None:
    """ "...а другим второго": a creature attacks, and a player is attacked."""
    for place, (marked, phrase) in enumerate(asked.parts.left):
        is_clipped = (
            (not phrase.kind or phrase.is_("noun", "one")) and not phrase.has("size") and not phrase.has("keyword")
        )
        if (
            marked == marker
            and is_clipped
            and (phrase.count or phrase.has("det", "other", "both") or phrase.has("ordinal"))
        ):
            asked.parts.left[place] = marked, replace(phrase, kind=kind, value=value)


def _fighters(asked: Asked, *markers: str) -> list[Thing]:
    _fill_ellipses(asked, "with", "thing", "creature")
    for _, phrase in asked.parts.left:
        if phrase.is_("thing", "attacker" if asked.act.kind == "attack" else "blocker"):
            phrase.value = "creature"
    creatures = asked.subject_things(may_fight) + asked.things(*markers, fits=may_fight)
    if not creatures and asked.clause.link != "parallel":
        creatures = [thing for _, thing in asked.act.means]
        asked.act.means.clear()
    if asked.teammate:
        if creatures:
            raise UnclearError(asked.clause.span)
        players = asked.context.me, asked.teammate
        creatures = [Thing(asked.clause.span, words={"creature"}, controller=each) for each in players]
        asked.context.scene.things += creatures
        for _, phrase in asked.parts.left:
            phrase.count = 2 if phrase.plural and phrase.has("det", "other") else phrase.count
    own = [
        each
        for each in asked.context.scene.things
        if each.controller is (asked.act.actor or asked.context.scene.me) and "creature" in each.kinds
    ]
    if (
        not creatures
        and not asked.act.sources
        and len(own) == 1
        and (asked.act.kind == "block" or own[0].is_only)
        and own[0].zone in (None, "battlefield")
    ):
        # "I have a Hill Giant. Can I block?"
        creatures = [] if own[0].attacks or ("nominal" in asked.moment.when and asked.parts.left) else own
    spoken_of = [
        each
        for each in asked.context.scene.things
        if may_fight(each) and each.controller in (None, asked.context.scene.me) and not (each.attacks or each.blocks)
    ]
    if not creatures and not asked.act.sources and spoken_of and asked.act.actor is None and not asked.context.russian:
        # "Is it allowed to attack?" may be about the creature, or about attacking.
        is_told_of = any(each.facts or each.has_come for each in spoken_of)
        creatures = asked.context.choices.among([*([each] for each in spoken_of), *([] if is_told_of else [[]])])
    elif not creatures and not asked.act.sources and any(each.facts or each.has_come for each in spoken_of):
        raise MisfitError(asked.clause.span)
    for each in creatures:
        if each.blocks if asked.act.kind == "attack" else each.attacks:
            raise MisfitError(each.span)
        each.attacks, each.blocks = False, False
    if any(each.is_spell for each in creatures) or (
        not creatures and "nominal" in asked.moment.when and asked.parts.left
    ):
        # "Ударить Шоком" is no attack, and "блок Паука" may be by the Spider or of it.
        raise MisfitError(asked.clause.span)
    asked.add_sources(creatures)
    return creatures


def attack(asked: Asked, declared: tuple[str, ...] = ()) -> None:
    asked.intend("attack")
    context, parts = asked.context, asked.parts
    # "Send the Bears at Anna", but "attack Anna".
    sends = parts.sees(may_be_either, "between", *AIMS) and not parts.sees(may_be_either, "with")
    creatures = _fighters(asked, "with", *declared, *(["obj"] if sends else []))
    if asked.act.pairs:
        for marker in ("obj", *AIMS):
            _fill_ellipses(
                asked,
                marker,
                "person",
                next(
                    (each.noun for each in asked.act.pairs[0][1] if isinstance(each, Person) and each.noun), "opponent"
                ),
            )
    defenders = asked.referents("obj", "between", *AIMS, fits=can_be_attacked)
    if seat := parts.take(lambda phrase: phrase.kind == "seat"):
        defender = defenders[-1] if defenders else context.new_person()
        if not isinstance(defender, Person):
            raise MisfitError(seat.span)
        defender.span, defenders = defender.span or seat.span, defenders or [defender]
        add_seat(context, defender, seat)
    context.choices.strain += any(isinstance(each, Thing) and not can_be_attacked(each) for each in defenders)
    context.choices.strain += any(can_be_attacked(each) and not may_fight(each) for each in creatures)
    asked.act.pairs.append((creatures, defenders))


def block(asked: Asked, declared: tuple[str, ...] = ()) -> None:
    asked.intend("block")
    context, parts = asked.context, asked.parts
    creatures = _fighters(asked, "with", *declared)
    _fill_ellipses(asked, "obj", "thing", "creature")
    helped = parts.take(lambda phrase: may_be_person(phrase) and not phrase.is_("pronoun", "they"), "for")
    attackers = asked.things("obj", "before", "at", "for", "under", fits=may_fight)
    if creatures and not attackers and (on := parts.take(may_be_either, "on", "to", "under")):
        attackers = [each for each in referents(context, on, may_fight) if isinstance(each, Thing)]
        if not attackers:
            raise MisfitError(on.span)
    if helped := helped or parts.take(may_be_person, "for"):
        # "Block for my teammate": the attack is on them.
        defender = person(context, helped)
        attackers = attackers or [each for each in context.scene.things if each.attacks]
        if not attackers:
            attackers = [Thing(helped.span, words={"creature"}, is_implied=True)]
            context.scene.things += attackers
        for each in attackers:
            each.defender = each.defender or defender
    others = [each for each in context.scene.things if each.attacks and each not in attackers and each.controller]
    for each in attackers:
        if others and each.controller not in (None, others[0].controller):
            raise MisfitError(each.span)
        each.attacks = True
    if "doubly" in asked.moment.when and len(creatures) != 2:
        raise UnclearError(asked.clause.span)
    asked.act.pairs.append((creatures, list(attackers)))


def is_share(phrase: Phrase) -> bool:
    is_measured = phrase.count is not None or phrase.has("det", "all", "rest")
    return (phrase.is_("noun", "damage") or not phrase.kind) and is_measured and not phrase.has("size")


def assign(asked: Asked) -> None:
    asked.intend("assign_damage")
    context, parts = asked.context, asked.parts
    asked.add_sources(asked.subject_things(may_fight) + asked.things("with", "from", fits=may_fight))
    share = parts.need(is_share, "obj", "subj")
    only_mods(share, "det.all", "det.rest", "det.the", "det.only", "det.other", "det.part")
    if share.owner:
        asked.add_sources([each for each in referents(context, share.owner, may_fight) if isinstance(each, Thing)])
    recipients: list[Referent] = asked.referents("dative", *AIMS)
    if len(recipients) > 1 and (share.count is None or "in_total" not in asked.moment.when):
        raise UnclearError(share.span)
    if not recipients:
        raise MisfitError(asked.clause.span)
    for each in recipients:
        if isinstance(each, Person) and not each.ties and not each.name and each is not context.scene.me:
            each.ties.append(Tie("opponent", context.speaker))
        asked.act.shares.append((each, share.count))
