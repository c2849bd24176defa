"""What the mana that was spent on a deed tells of it: its X, the way in which it was cast, or its colours."""

from kb.oracle.casting.costs import Mana
from kb.oracle.casting.effects import SpellCostChange
from kb.oracle.casting.mana_spent import measures_of_mana
from kb.oracle.mana_costs import read_mana_cost
from kb.oracle.terms import Ref
from kb.questions.stories import acts, cards, demands, mana, permanents, ways
from kb.questions.stories.mana import DISCOUNTS
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Scene, Thing
from kb.questions.stories.ways import BY_MEANS_OF

# With one of these, how much was paid tells how it was cast.
_OTHER_PRICES = frozenset(
    {"kicker", "multikicker", "buyback", "entwine", "overload", "evoke", "dash", "blitz", "bestow", "mutate", "emerge"}
    | {"flashback", "escape", "madness", "spectacle", "surge", "replicate", "offspring", "squad", "escalate", "spree"}
    | {"morph", "megamorph", "disguise", "prototype", "warp", "impending", "cleave", "awaken", "miracle", "prowl"}
)
EXTRAS = frozenset({"kicker", "multikicker", "buyback", "entwine", "bargain"})
_TOLD_BY_THEIR_PRICE = ("kicker", "buyback", "entwine", "overload", "evoke", "dash", "blitz")


def pay_mana(roles: Roles, deed: Deed, amount: int | None, *, is_bare: bool) -> None:
    """`is_bare`: in "for five" the number may count something else."""
    thing, deed.is_priced = deed.thing, True
    assert thing is not None
    if deed.kind == "activate":
        costs = [option for each in cards.activations_of(thing) for option in each.cost]
        printed = [sum(part.cost.mana_value() for part in each if isinstance(part, Mana)) for each in costs]
        acts.require(roles, amount is None or amount in printed or "face up" in deed.selectors or not thing.named)
        return
    cost = demands.mana_cost_of(thing)
    acts.require(roles, cost is not None)
    assert cost is not None
    keywords = cards.keywords_of(thing).keys()
    has_other_prices = bool(keywords & _OTHER_PRICES) or demands.has_its_own_alternative_cost(thing)
    if cost.has_x and deed.x is None:
        step = cost.mana_value(1) - cost.mana_value()
        spare = (amount or 0) - cost.mana_value()
        is_changed = any(permanents.is_on_playing(part) for each in roles.scene.things for part in _static_parts(each))
        acts.require(roles, amount is not None and spare >= 0 and not (spare % step or has_other_prices or is_changed))
        deed.x = spare // step
    elif amount != cost.mana_value(deed.x or 0) and not deed.method:
        if not is_bare and (way := _way_that_costs(roles.scene, thing, amount)):
            deed.method = way
            return
        is_cheapened = bool(keywords & DISCOUNTS) or any(map(permanents.is_on_playing, _static_parts(thing)))
        is_less = amount is not None and amount < cost.mana_value()
        acts.require(roles, not has_other_prices and (not is_bare or (is_less and is_cheapened)))
        acts.require(roles, not (is_less and any(each.is_phyrexian for each in cost.symbols)))


def _way_that_costs(scene: Scene, thing: Thing, amount: int | None) -> str:
    """ "For five mana" is kicked where only that comes to five, and nothing changes a cost."""
    keywords, cost = cards.keywords_of(thing), demands.mana_cost_of(thing)
    ways = [each for each in keywords if each in _OTHER_PRICES | DISCOUNTS]
    is_changed = any(
        permanents.is_on_playing(part) for each in scene.things if each is not thing for part in _static_parts(each)
    )
    if cost is None or len(ways) != 1 or ways[0] not in _TOLD_BY_THEIR_PRICE or is_changed or thing.zone != "hand":
        return ""
    price = read_mana_cost(keywords[ways[0]].cost.upper())
    total = price.mana_value() + cost.mana_value() * (ways[0] in EXTRAS) if price and not price.has_x else None
    return ways[0] if total is not None and total == amount else ""


def _static_parts(thing: Thing) -> list[object]:
    return cards.everything_of(thing, with_activations=False) if cards.has_a_static_ability(thing) else []


def is_mana_looked_at(scene: Scene) -> bool:
    return any(measures_of_mana(ability) for each in scene.things if each.reading for ability in each.reading.abilities)


def state_its_mana(scene: Scene, deed: Deed) -> bool:
    """The player is given just the mana that they are said to spend, where they spend no other."""
    cost = demands.mana_cost_of(deed.thing) if deed.thing else None
    if (
        mana.spends_of(scene, deed.player) != [deed]
        or deed.player in scene.mana_left
        or not (deed.mana and cost)
        or deed.method
    ):
        return False
    if any(mana.meddles_with_mana(each, []) for each in scene.things):
        return False
    scene.players[deed.player]["mana"] = "".join(f"{{{each}}}" for each in deed.mana)
    return len(deed.mana) == cost.mana_value(deed.x or 0)


def _is_cheapened(spell: Thing) -> bool:
    changes = [each for each in ways.effects_of(spell) if isinstance(each, SpellCostChange)]
    return any(each.spells.filter is Ref.SELF for each in changes) or not DISCOUNTS.isdisjoint(cards.keywords_of(spell))


def pay_with_its_mana(roles: Roles, deed: Deed) -> None:
    """ "I cast it with Cavern of Souls": that is tapped first, and the player has just the rest of the cost."""
    scene, clause = roles.scene, roles.clause
    phrase = clause.take_one(lambda each: each.prep in BY_MEANS_OF and demands.restricted_mana_of(ways.card_of(each)))
    if phrase is None:
        return
    named, sources = scene.last_named, roles.things([phrase.of or phrase])
    (source, *others), symbols = sources, mana.symbols_of(deed) or []
    (added, *more), scene.last_named = demands.restricted_mana_of(source), named
    is_plain = bool(symbols) and mana.are_plain(symbols)
    changers = [
        each for each in scene.things if mana.changes_costs(each) and (each is not deed.thing or _is_cheapened(each))
    ]
    is_alone = mana.spends_of(scene, deed.player) == [deed] and deed.player not in scene.mana_left and not changers
    acts.require(roles, is_plain and is_alone and not (others or more) and isinstance(added.amount, int))
    # It pays for the coloured symbols that it can.
    letters = sorted(
        mana.mana_that_pays(symbols), key=lambda each: (each not in added.options or each == "C", each != "C")
    )
    amount = len(added.options[0]) * added.amount if isinstance(added.amount, int) else 0
    scene.players[deed.player]["mana"] = "".join(f"{{{each}}}" for each in letters[amount:])
    source.controller, source.mentioned, source.facts["is_present"] = deed.player, 0, True
    tapping = Deed("activate", deed.player, phrase.span, source, selectors={"mana", "restricted"}, is_implied=True)
    tapping.timing, tapping.step, tapping.turn_of = deed.timing, deed.step, deed.turn_of
    scene.deeds.insert(scene.deeds.index(deed), tapping)
    scene.has_found_the_means |= deed.is_asked
