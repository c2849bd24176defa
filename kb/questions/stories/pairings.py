"""Asking whether one card works with, on or against another, or stops it, where the question tells no play.

The other card is put to each use that the first could bear on, and the answers must agree.
"""

from kb.oracle import steps
from kb.oracle.casting.effects import CantBeActivated
from kb.oracle.changes import Change, ChangeTypes
from kb.oracle.combat import Toll
from kb.oracle.programs import If, UnreadStep
from kb.oracle.replacements import Forbidden, Replacement, TriggersMore
from kb.oracle.terms import Not, Ref, State, Who
from kb.oracle.walking import walk
from kb.questions.stories import acts, cards, demands, exercises, happenings, permanents
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.cards import clauses_of
from kb.questions.stories.exercises import Use, sort_of
from kb.questions.stories.permanents import patterns_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Thing, other
from ontology.messages import say

# What these do depends on what else is in the game, or comes later.
_OPEN_ENDED = (If, UnreadStep, steps.CastNow, steps.Copy, steps.Search, steps.Look, steps.Mill, steps.Discard)
_SWEEPING = (steps.Destroy, steps.Sacrifice, steps.Move, steps.Tap, steps.Untap, steps.PutCounters, steps.Fight)


def _borne_on(card: Thing) -> set[str]:
    effects = [each.effect for each in clauses_of(card)]
    causes = [one for each in effects if isinstance(each, TriggersMore) for one in each.causes or ()]
    sorts = {f"triggers on {sort_of(each)}" if each in causes else sort_of(each) for each in patterns_of(card)}
    is_on_abilities = any(isinstance(each, CantBeActivated | ChangeTypes) for each in effects) and not card.host
    return sorts - {"step begins"} | ({"activate"} if is_on_abilities else set())


def _uses_meant(uses: list[Use], borne_on: set[str]) -> list[Use]:
    fitting = [each for each in uses if each.sorts & borne_on]
    # What a card is played for is meant, rather than what any creature does.
    fitting = [each for each in fitting if each.how not in ("die", "attack")] or fitting
    return fitting or [each for each in uses if each.programs or each.how == "activate"] or uses[:1]


def _is_on_abilities(card: Thing) -> bool:
    return all(isinstance(each.effect, TriggersMore | CantBeActivated) for each in clauses_of(card))


def _is_a_no_sure(card: Thing, partner: Thing, use: Use) -> bool:
    """Otherwise that nothing comes of it may be owed to the bare game that was made up."""
    clauses, patterns = clauses_of(card), patterns_of(card)
    triggers = [each for each in cards.triggers_of(card) if each not in cards.own_entering_triggers(card)]
    is_conditional = any(each.condition for each in clauses) or any(each.trigger.condition for each in triggers)
    is_narrow = any(each.nth or each.condition or each.amount or each.together > 1 or each.unread for each in patterns)
    if (
        is_conditional
        or is_narrow
        or (demands.offers_a_choice(card) and "chosen" not in card.facts)
        or not (clauses or triggers)
    ):
        return False
    if not all(isinstance(each.effect, Replacement | Forbidden | TriggersMore | CantBeActivated) for each in clauses):
        return False
    if not partner.named or any(
        each.effect for each in clauses_of(partner) if not isinstance(each.effect, Replacement)
    ):
        return False
    if len(partner.named.card.faces) > 1 or cards.triggered_keywords(partner) or use.how == "attack":
        return False
    if _borne_on(card) == {"cast"} and use.how == "cast" and not use.does("cast") and not use.does("copy"):
        return not cards.leaves_an_effect(partner) and "land" not in partner.kinds
    if not triggers and _is_on_abilities(card):
        # They bear only on whether an ability is used, and not on what it does.
        return "enters" not in exercises.sorts_of(use.steps) and not cards.leaves_an_effect(partner)
    is_open = any(isinstance(each, _OPEN_ENDED + _SWEEPING) for each in use.steps) or demands.offers_a_choice(partner)
    return not (is_open or cards.leaves_an_effect(partner) or cards.looks_into_graveyards(partner))


def _seat_them(roles: Roles, card: Thing, partner: Thing, prep: str) -> None:
    """A card works with its own side and against the other. One that speaks only of opponents works on theirs."""
    terms = [term for each in (*patterns_of(card), *clauses_of(card)) for term in walk(each)]
    is_for_foes = Who.OPPONENT in terms and Who.YOU not in terms
    is_apart = prep == "against" or (is_for_foes and (prep != "with" or roles.scene.fork(say("ask-open-player"))))
    known = card.controller or (partner.controller and (other(partner.controller) if is_apart else partner.controller))
    card.controller = known or YOU
    partner.controller = partner.controller or (other(card.controller) if is_apart else card.controller)


def may_be_paired(roles: Roles, card: Thing | None, partner: Thing) -> bool:
    """The first is a permanent that works by being there."""
    scene = roles.scene
    if card is None or card is partner or scene.deeds or not roles.is_the_last or card.is_spell or card.zone:
        return False
    is_loose = is_worn(card) and not card.host
    return not (is_loose or partner.zone) and bool(clauses_of(card) or patterns_of(card))


def _try_it(roles: Roles, card: Thing, partner: Thing, use: Use) -> Deed | None:
    scene = roles.scene
    scene.is_only_a_yes_settled |= not _is_a_no_sure(card, partner, use)
    if use.how == "cast":
        partner.facts.pop("is_present", None)
    if any(isinstance(each, (*_SWEEPING, steps.DealDamage)) for each in use.steps):
        for player in (YOU, OPPONENT) if not any(map(cards.slots_of, use.programs)) else ():
            exercises.a_plain_one(roles, player)
    return exercises.put_to_work(roles, partner, use, partner.controller or YOU)


def _let_a_plain_one_do_it(roles: Roles, card: Thing, partner: Thing, sorts: set[str]) -> None:
    """ "With tokens", "on lands": it does whatever the card waits for."""
    scene = roles.scene
    is_a_token = "token" in partner.kinds or not partner.words.isdisjoint(cards.TOKEN_TYPES)
    partner.size = partner.size or ("1/1" if "creature" in partner.kinds else "")
    # A no is sure only of a card that says "nontoken".
    is_spared = all(
        any(isinstance(term, Not) and State.TOKEN in walk(term) for term in walk(each.what))
        for each in patterns_of(card)
    )
    scene.is_only_a_yes_settled |= not (is_a_token and is_spared)
    if is_a_token and sorts & {"create", "enters"}:
        kind = "".join(partner.words & cards.TOKEN_TYPES).title() or "1/1 colorless creature"
        acts.require(roles, partner.words <= {"token", "creature", *cards.TOKEN_TYPES} and not partner.keywords)
        scene.things.remove(partner)
        happenings.effect(roles, "tokens", f"Create a {kind} token.", partner.controller or YOU, [])
    else:
        uses = [each for each in exercises.uses_of(partner) if each.sorts & sorts]
        exercises.put_to_work(roles, partner, exercises.one_of(roles, uses), partner.controller or YOU)


def suppose_the_pair(roles: Roles, card: Thing, partner: Thing, prep: str, sort: str = "") -> None:
    """`sort` is that of the event that is asked about."""
    _seat_them(roles, card, partner, prep)
    sorts = {sort} if sort else _borne_on(card)
    if partner.named:
        _try_it(roles, card, partner, exercises.one_of(roles, _uses_meant(exercises.uses_of(partner), sorts)))
    else:
        _let_a_plain_one_do_it(roles, card, partner, sorts)


def _changes_what_it_is(roles: Roles, card: Thing, partner: Thing) -> Asked:
    """Its types and keywords are compared too. Only a type that it lacks and doesn't get shows that it is spared."""
    effects = [each.effect for each in clauses_of(card)]
    added = {word for each in effects if isinstance(each, ChangeTypes) for word in each.subtypes}
    is_sure = all(isinstance(each, ChangeTypes) for each in effects) and not any(
        each.condition for each in clauses_of(card)
    )
    is_sure = is_sure and bool(added - partner.kinds) and not cards.may_become_a_creature(partner)
    roles.scene.is_only_a_yes_settled |= not (is_sure and partner.named) or bool(cards.triggers_of(card))
    keywords = [name for name, each in cards.keywords_of(partner).items() if not each.parameter]
    qualities = sorted({*added, *partner.kinds, *keywords} - {"card", "permanent", "token"})
    return Asked("differs", roles.clause.span, [card], without=card, source=partner, qualities=qualities)


def read_the_pairing(roles: Roles, card: Thing, partner: Thing, prep: str) -> Asked:
    """ "Does Amulet of Vigor work on Bojuka Bog?" """
    changes = [each for each in clauses_of(card) if isinstance(each.effect, Change) and each.subject is not Ref.SELF]
    if changes and not partner.is_spell and not (patterns_of(card) and prep == "with"):
        _seat_them(roles, card, partner, prep)
        return _changes_what_it_is(roles, card, partner)
    is_a_bar = bool(clauses_of(card)) and (_is_on_abilities(card) or not patterns_of(card))
    if (prep == "against" and is_a_bar) or "activate" in _borne_on(card):
        return read_the_hindrance(roles, card, partner)
    suppose_the_pair(roles, card, partner, prep)
    if clauses_of(card) and any(one in patterns_of(card) for each in clauses_of(card) for one in walk(each.effect)):
        return Asked("differs", roles.clause.span, [card], without=card)
    acts.require(roles, bool(patterns_of(card)))
    roles.scene.is_only_a_yes_settled |= bool(clauses_of(card))
    return Asked("triggers", roles.clause.span, [card])


def read_the_hindrance(roles: Roles, card: Thing, partner: Thing, concept: str = "") -> Asked:
    """ "Does the Orb stop it?", "does the Needle stop her drain?": `concept` says what the ability does."""
    span = roles.clause.span
    _seat_them(roles, card, partner, "against")
    acts.require(roles, bool(clauses_of(card)))
    acts.require(roles, bool(partner.named) or not partner.words.isdisjoint(cards.TOKEN_TYPES))
    uses = [each for each in exercises.uses_of(partner) if not concept or each.does(concept)]
    use = exercises.one_of(roles, _uses_meant(uses, _borne_on(card)))
    deed = _try_it(roles, card, partner, use)
    # What is only spoilt is stopped as well, to a player.
    roles.scene.is_only_a_yes_settled |= bool(use.sorts & _borne_on(card)) and not _is_on_abilities(card)
    is_triggered = bool(use.trigger) or (use.how == "cast" and bool(use.programs) and not partner.is_spell)
    return Asked("stopped", span, [partner], stopper=card, occasion=deed, detail="trigger" * is_triggered)


def read_stacking(roles: Roles) -> Asked:
    """ "Do they stack?": each of the two makes a difference while the other is there."""
    scene, things = roles.scene, roles.subjects()
    acts.require(roles, len(things) == 2 and all(each.named and not each.is_spell for each in things))
    one, two = things
    one.controller = two.controller = one.controller or two.controller or YOU
    scene.is_only_a_yes_settled = True
    is_toll = all(any(isinstance(each.effect, Toll) for each in clauses_of(card)) for card in things)
    if is_toll and not scene.deeds:
        exercises.let_it_connect(roles, exercises.a_plain_one(roles, other(one.controller)))
    elif not scene.deeds and (patterns := [each for each in patterns_of(one) if sort_of(each) in _borne_on(two)]):
        exercises.bring_its_occasion(roles, one, patterns[0])
    elif not scene.deeds:
        exercises.a_plain_one(roles, one.controller)
    return Asked("stacks", roles.clause.span, things, other(one.controller) if is_toll else None)


def read_its_working(roles: Roles, card: Thing) -> Asked:
    """ "Does it still work?", under another card, while it is tapped, or from a graveyard."""
    scene, span = roles.scene, roles.clause.span
    others = [each for each in scene.things if each is not card]
    acts.require(roles, card.named is not None and len(others) < 2 and roles.is_the_last)
    card.controller = card.controller or YOU
    waits = [each for each in exercises.uses_of(card) if each.programs or each.how == "activate"]
    has_statics = any(
        each.subject is not Ref.SELF and not permanents.is_on_playing(each.effect) for each in clauses_of(card)
    )
    if others and waits and not has_statics:
        return _is_not_hindered(roles, others[0], card)
    is_away = card.zone not in ("", "battlefield")
    triggers = [each.trigger for each in cards.triggers_of(card) if each not in cards.own_entering_triggers(card)]
    conditions = [term for each in triggers for term in walk(each.condition)]
    is_tapped = bool(card.facts.get("tapped"))
    # A no must be owed to how the card stands, and not to the occasion that is made up.
    is_sure = (is_away and not cards.looks_into_graveyards(card) and not conditions) or (
        is_tapped and State.TAPPED in conditions
    )
    scene.is_only_a_yes_settled |= not is_sure or bool(cards.activations_of(card))
    acts.require(roles, not cards.activations_of(card) and not (others and others[0].host is not card))
    if patterns := [*patterns_of(card), *(each.when[0] for each in triggers)]:
        exercises.bring_its_occasion(roles, card, patterns[0])
    else:
        acts.require(roles, permanents.only_changes_sizes(card))
        exercises.a_plain_one(roles, card.controller)
    if clauses_of(card):
        acts.require(roles, not triggers and not others)
        return Asked("differs", span, [card], without=card)
    return Asked("triggers", span, [card])


def _is_not_hindered(roles: Roles, hindrance: Thing, card: Thing) -> Asked:
    scene = roles.scene
    acts.require(roles, may_be_paired(roles, hindrance, card))
    asked = read_the_hindrance(roles, hindrance, card)
    effects = [each.effect for each in clauses_of(hindrance) if not each.condition]
    is_on_the_card = len(effects) == len(clauses_of(hindrance)) and all(
        isinstance(each, Change) or permanents.is_on_combat(each) for each in effects
    )
    is_plain = (
        is_on_the_card
        and not cards.triggers_of(hindrance)
        and "land" not in card.kinds
        and not cards.looks_into_graveyards(card)
    )
    if scene.is_only_a_yes_settled and not (is_plain and hindrance.host is card):
        scene.purpose = Asked("unmeasured", asked.span)
    scene.is_only_a_yes_settled, asked.is_negated = False, True
    return asked
