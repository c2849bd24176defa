"""The ways of casting that keywords give."""

from collections.abc import Iterator
from dataclasses import replace

from kb.game.layers import Truth, Unknown, View, board_of, both
from kb.game.state import Game
from kb.legality.casting.proposals import Method
from kb.oracle.abilities import Keyword
from kb.oracle.casting.costs import COSTS, FREE, Cost, Objects, Unknowable, costing, together
from kb.oracle.casting.effects import Adjustment
from kb.oracle.mana_costs import read_mana_cost
from kb.oracle.programs import Slot
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Has,
    Not,
    Related,
    Stat,
    State,
    Unstated,
    Who,
    all_of,
)
from ontology.messages import Name, Sayable, say, term

# By the zone that each works from. With no zone, it is an alternative cost wherever the card may be cast from.
_FROM_GRAVEYARD = {
    "flashback": "702.34a", "retrace": "702.81a", "aftermath": "702.127a", "jump-start": "702.133a",
    "escape": "702.138a", "harmonize": "702.180a", "mayhem": "702.187b",
}  # fmt: skip
_FROM_EXILE = {
    "madness": "702.35a", "suspend": "702.62a", "rebound": "702.88a", "foretell": "702.143a", "plot": "702.170d",
    "warp": "702.185a",
}  # fmt: skip
_FROM_HAND = {"miracle": "702.94a", "warp": "702.185a"}
_ALTERNATIVE_COSTS = {
    "offering": "702.48a", "evoke": "702.74a", "prowl": "702.76a", "overload": "702.96a", "dash": "702.109a",
    "awaken": "702.113a", "surge": "702.117a", "emerge": "702.119a", "spectacle": "702.137a", "mutate": "702.140a",
    "blitz": "702.152a", "freerunning": "702.173a", "impending": "702.176a", "web-slinging": "702.188a",
    "sneak": "702.190a",
}  # fmt: skip
_BY_ZONE = {"graveyard": _FROM_GRAVEYARD, "exile": _FROM_EXILE, "hand": _FROM_HAND}
KEYWORD_RULES = tuple(
    dict.fromkeys(rule for table in (*_BY_ZONE.values(), _ALTERNATIVE_COSTS) for rule in table.values())
)

_EXTRA_COSTS = {
    "retrace": "discard a land card",
    "jump-start": "discard a card",
    "web-slinging": "return a tapped creature you control to its owner's hand",
    "sneak": "return an unblocked creature you control to its owner's hand",
}
_AFTER_AN_EVENT = ("prowl", "spectacle", "freerunning", "mayhem", "miracle")
_YOUR_PERMANENTS = all_of(BATTLEFIELD, YOURS)


def named(keyword: str) -> Sayable:
    return say("cast-with-keyword", keyword=term(keyword))


def cost_of(keyword: Keyword) -> Cost:
    return COSTS.read(keyword.cost) or costing(Unknowable(f"pay the cost of “{keyword.text}”"))


def keyword_methods(game: Game, spell: str, keyword: Keyword, sure: Truth, zone: str, *, own: bool) -> Iterator[Method]:
    name = keyword.name
    rule = (_BY_ZONE.get(zone, {}).get(name) if own else None) or _ALTERNATIVE_COSTS.get(name)
    if rule is None:
        return
    method = Method(named(name), rule, opens=name not in _ALTERNATIVE_COSTS, available=sure, keyword=name)
    if name in _AFTER_AN_EVENT or (name in _FROM_EXILE and zone == "exile"):
        method = replace(method, available=both(sure, _whether_it_applies(game.label(spell), name)))
    if name in _FROM_EXILE and zone == "exile":
        # Whatever it then costs, and whenever it may be cast, only the missing fact can settle it.
        yield replace(method, instead=FREE, flash=True)
        return
    if name in _EXTRA_COSTS:
        method = replace(method, extra=COSTS.read(_EXTRA_COSTS[name]) or FREE)
    if keyword.cost:
        method = replace(method, instead=cost_of(keyword))
    elif name == "flashback":
        fact = say("cast-assumed-flashback-cost")
        method = replace(method, is_alternative=True, assuming=(fact,))
    elif name not in ("retrace", "jump-start", "aftermath", "mayhem", "offering"):
        method = replace(method, instead=cost_of(keyword))
    yield _with_its_own_rules(game, spell, keyword, method)


def _with_its_own_rules(game: Game, spell: str, keyword: Keyword, method: Method) -> Method:
    board, player = board_of(game), game.objects[spell].controller
    one = read_mana_cost("{1}")
    assert one is not None
    match keyword.name:
        case "overload":
            return replace(method, drops_slots=True)
        case "awaken":
            return replace(
                method,
                adds_slots=(
                    Slot(all_of(_YOUR_PERMANENTS, Has("types", "land")), "target land you control", key="awaken"),
                ),
            )
        case "mutate":
            owner = Who.YOU if game.objects[spell].owner == player else Unstated("owner")
            host = all_of(BATTLEFIELD, CREATURE, Not(Has("subtypes", "human")), Related("owned by", owner))
            return replace(method, adds_slots=(Slot(host, "target non-Human creature you own"),))
        case "miracle":
            return replace(method, flash=True)
        case "sneak":
            return replace(method, flash=True, available=both(method.available, game.step == "declare_blockers"))
        case "surge":
            team = {player, *game.table.teammates(player)}
            cast = any(game.players[each].spells_cast for each in team)
            return replace(method, available=both(method.available, cast))
        case "harmonize":
            power = Stat("power", all_of(_YOUR_PERMANENTS, CREATURE, Not(State.TAPPED)), "greatest")
            return replace(method, discount=Adjustment(one, more=False, times=power))
        case "emerge" | "offering":
            victims = all_of(_YOUR_PERMANENTS, keyword.quality or CREATURE)
            sacrifice = costing(Objects(f"sacrifice a permanent for {keyword.name}", "sacrifice", 1, victims))
            method = replace(method, extra=together(method.extra, sacrifice))
            if keyword.name == "emerge":
                return replace(method, discount=Adjustment(one, False, Stat("mana value", victims, "greatest")))
            mana = board[spell].mana_cost or one
            offered = Unstated("offering")
            available = bool(board.select(victims, View(player, spell)))
            return replace(method, flash=True, available=available, discount=Adjustment(mana, False, offered))
    return method


def _whether_it_applies(label: Name, keyword: str) -> Truth:
    return Unknown((say("cast-whether-keyword-applies", card=label, keyword=term(keyword)),))
