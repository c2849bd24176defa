"""Permanents that a clause of casting names, though they take no part in it: "I cast Opt into his Sphere"."""

from kb.oracle.casting.effects import MayCast
from kb.oracle.steps import CastNow
from kb.questions.stories import cards, demands
from kb.questions.stories.acts import require
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Thing, other


def _only_looks_on(card: Thing, spell: Thing) -> bool:
    """In "I cast it with my Sheoldred", the card can be no means of casting it and no part of its cost."""
    is_a_means = cards.own_entering_triggers(card) or (cards.activations_of(card) and "planeswalker" not in card.kinds)
    is_a_means = is_a_means or any(isinstance(each, CastNow | MayCast) for each in cards.everything_of(card))
    needs_one = len(cards.slots_of(cards.spell_program(spell))) > 1 or demands.costs_a_sacrifice(spell)
    needs_one = needs_one or cards.has_keyword(spell, "convoke") or cards.may_enter_as_a_copy(spell)
    has_a_say = cards.triggers_of(card) or cards.has_a_static_ability(card) or "planeswalker" in card.kinds
    is_worn = not card.kinds.isdisjoint(("aura", "equipment"))
    return bool(has_a_say) and not (
        is_a_means or needs_one or card.is_spell or is_worn or cards.has_keyword(card, "cascade")
    )


def take_what_it_runs_into(roles: Roles, deed: Deed) -> None:
    """ "I cast Opt into his Sphere": the Sphere is simply there."""
    clause, spell = roles.clause, deed.thing
    assert spell is not None
    has_an_aim = clause.sees(lambda each: each.prep in ("on", "at", "targeting") and each.kind != "time")
    is_aimed = bool(cards.slots_of(cards.spell_program(spell))) or "aura" in spell.kinds
    for phrase in [each for each in clause.phrases if each.prep == "with" and each.named and not roles.russian]:
        if _only_looks_on(Thing(phrase.span, phrase.named), spell):
            clause.phrases.remove(phrase)
            for thing in roles.things([phrase]):
                thing.likely, thing.mentioned, thing.facts["is_present"] = deed.player, 0, not thing.zone
    if roles.russian or (is_aimed and not has_an_aim):
        return
    for thing in roles.things(clause.take(lambda each: each.prep == "in" and each.kind == "thing"), is_permanent):
        require(roles, not thing.is_spell)
        thing.controller, thing.mentioned = thing.controller or other(deed.player), 0
        thing.facts["is_present"] = not thing.zone
