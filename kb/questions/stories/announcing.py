"""What is announced with a cast or an activation: what pays for it, its X, and the word that it names."""

from kb.oracle.terms import Variable
from kb.questions.choices import UnclearError
from kb.questions.stories import bringing, cards, costs, demands
from kb.questions.stories.helping import take_the_helpers
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Thing

_ENOUGH_TO_ESCAPE = 6


def stock(roles: Roles, player: str, zone: str, count: int = 1) -> None:
    """Cards of every colour, for a cost that the question says is paid."""
    fields = {"type_line": "Enchantment", "mana_cost": "{W}{U}{B}{R}{G}", "count": count}
    roles.scene.add(Thing(roles.clause.span, words={"enchantment"}, controller=player, zone=zone, prop=fields))


def take_what_pays(roles: Roles, deed: Deed) -> None:
    scene, clause = roles.scene, roles.clause
    take_the_helpers(roles, deed)
    costs.take_what_is_given_up(roles, deed)
    bringing.take_what_it_brings(roles, deed)
    if deed.method == "escape" and not roles.is_permission:
        stock(roles, deed.player, "graveyard", _ENOUGH_TO_ESCAPE)
    elif (
        deed.method
        and deed.thing
        and demands.takes_cards_from_the_hand(deed.thing)
        and not (roles.is_permission or deed.paid_with)
    ):
        stock(roles, deed.player, "hand")
    for phrase in clause.take(lambda each: each.prep == "discarding" and each.is_thing):
        if not phrase.named and phrase.values("thing") == ["card"] and phrase.count:
            stock(roles, deed.player, "hand", phrase.count)
            deed.x = phrase.count if cards.has_x(deed.thing, in_life=False) else None
            scene.checks.append(Asked("events", clause.span, [], deed.player, "discarded", equals=phrase.count))
            continue
        for card in roles.things([phrase]):
            card.zone, card.controller, card.facts["is_used"] = "hand", deed.player, True
            scene.checks.append(Asked("events", clause.span, [card], detail="discarded"))


def take_what_is_chosen(roles: Roles, deed: Deed) -> None:
    clause, source = roles.clause, deed.thing
    assert source is not None
    if (x := clause.take_one(lambda each: each.is_("noun", "x") and each.count is not None)) or (
        x := clause.take_one(
            lambda each: each.is_("noun", "life") and each.prep in ("paying", "for") and demands.pays_x_life(source)
        )
    ):
        if not cards.has_x(source, in_life=x.value == "life"):
            raise UnclearError(x.span)
        deed.x = x.count
    if deed.x is None and cards.has_x(deed.thing, in_life=False):
        is_its_damage = cards.damage_amounts(source) == [Variable.X]
        amount = clause.take_one(
            lambda each: (
                each.prep in ("for", "on") and (each.is_("number") or (each.is_("noun", "damage") and is_its_damage))
            )
        )
        deed.x = amount.count if amount else None
    is_chosen_later = roles.is_permission and deed.kind == "cast" and not source.is_spell
    if (
        demands.chooses_a_word(deed.thing)
        and not is_chosen_later
        and (chosen := clause.take_one(lambda each: each.prep == "naming"))
    ):
        if chosen.is_("pronoun", "it"):
            chosen.named = things_of(roles.scene, chosen, lambda each: each.named and each is not source)[0].named
        name_a_word(deed, chosen)


def name_a_word(deed: Deed, phrase: Phrase) -> None:
    kinds = demands.words_chosen(deed.thing) if deed.thing else []
    words = {
        "color": [each for each in phrase.values("quality") if each in COLORS],
        "creature type": phrase.values("subtype"),
        "card name": [phrase.named.name] if phrase.named else [],
        "card type": phrase.values("thing"),
        "number": [str(phrase.count)] * phrase.is_("number"),
        "word": [phrase.value] * phrase.is_("noun", "odd", "even"),
    }
    if len(kinds) != 1 or len(found := words.get(kinds[0], [])) != 1 or deed.word:
        raise UnclearError(phrase.span)
    deed.word = found[0]
