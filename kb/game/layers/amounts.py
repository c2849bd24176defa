"""Each kind of quantity, worked out."""

from collections.abc import Collection

from kb.game.layers.characteristics import Characteristics
from kb.game.layers.choices import chosen_number
from kb.game.layers.evaluation import AMOUNTS, Doubt, Situation, View, evaluates
from kb.game.layers.kinship import count_of_kin, kinship_in
from kb.game.layers.mentions import mentions
from kb.game.layers.player_tests import unless_unstated
from kb.game.layers.truth import Number, Truth, Unknown, unknown
from kb.game.state import Game
from kb.game.table.totals import life_of, poison_of, starting_life
from kb.oracle.events import Kind
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import (
    BATTLEFIELD,
    YOURS,
    AllOf,
    AnyOf,
    Arithmetic,
    Count,
    Devotion,
    ExiledWith,
    Filter,
    InZone,
    Paid,
    Related,
    Remembered,
    Stat,
    That,
    Unstated,
    Variable,
    Variety,
    Who,
    all_of,
)
from kb.rulings.registry import procedure
from ontology.messages import say

# Marks a permanent as it would be (614.12). It isn't there yet, so it adds nothing to devotion.
YET_TO_ENTER = "yet to enter"
_YOUR_PERMANENTS = all_of(BATTLEFIELD, YOURS)
NOTHING_ELSE = {zone: say(f"layers-nothing-else-{zone}") for zone in ("battlefield", "graveyard", "exile")}


def counters_on(found: Characteristics, kind: str) -> int:
    """With no kind, all of them."""
    return sum(count for name, count in found.object.counters.items() if kind in ("", name))


@procedure("208.3", "301.7a")
def noncreature_permanent_has_no_size(found: Characteristics) -> bool:
    return found.object.zone == "battlefield" and found.is_a("creature") is False


def stat_of(situation: Situation, stat: str, name: str, view: View) -> Number | None:
    """None where the object or player has no such thing."""
    if not situation.is_object(name):
        return _stat_of_player(situation, stat, name, view)
    found = situation[name]
    if stat in ("power", "toughness", "base power", "base toughness"):
        if noncreature_permanent_has_no_size(found):
            return None
        power, toughness = (stat.startswith("base") and found.base) or (found.power, found.toughness)
        size = power if stat.endswith("power") else toughness
        return size if size is None or situation.sizes_pending is None else situation.sizes_pending
    if stat.endswith("counters"):
        kind = stat.removesuffix("counters").strip()
        face = found.object.face
        if (
            kind == "loyalty"
            and "loyalty" not in found.object.counters
            and face
            and face.loyalty
            and not found.object.states("marks")
        ):
            return unknown(say("layers-which-loyalty", card=found.label))
        return counters_on(found, kind)
    match stat:
        case "mana value":
            return found.mana_value
        case "colors":
            colors = found.colors.known
            return colors if isinstance(colors, Unknown) else len(colors)
        case "targets" if found.object.states("targets"):
            return len(found.object.targets)
        case "different targets" if found.object.states("targets"):
            return len(set(found.object.targets))
        case "level":
            return found.object.level or max(1, counters_on(found, "level"))
        case "x" if found.object.x is not None or found.object.states("marks"):
            return found.object.x or 0
        case "damage" | "commander casts":
            return found.object.damage if stat == "damage" else found.object.commander_casts
        case "{x} symbols" if found.mana_cost is not None:
            return int(found.mana_cost.has_x)
    return situation.unstated(stat, view)


def _stat_of_player(situation: Situation, stat: str, name: str, view: View) -> Number:
    game = situation.game
    player = game.players[name]
    if stat in ("life", "starting life"):
        total = (life_of if stat == "life" else starting_life)(game, name)
        situation.assumptions.update((fact, None) for ground in total.grounds for fact in ground.assuming)
        if total.value is not None:
            return total.value
        return unknown(say("layers-which-life", player=name, field="life"))
    if stat == "hand":
        if player.cards_in_hand is not None:
            return player.cards_in_hand
        return unknown(say("layers-how-many-in-hand", player=name, field="cards_in_hand"))
    if stat in ("spells cast", "other spells cast"):
        if not player.states("spells_cast"):
            situation.assumptions[say("layers-no-spell-earlier", player=name)] = None
        is_one = stat[0] == "o" and any(
            each.kind is Kind.CAST and each.what == view.source and each.who == name for each in game.log
        )
        return max(0, player.spells_cast - is_one)
    if stat.endswith("counters") or stat == "speed":
        kind = stat.removesuffix("counters").strip()
        if kind not in player.counters and not player.states("counters"):
            doubt = unless_unstated(situation, kind, view)
            return doubt if isinstance(doubt, Unknown) else 0
        return player.counters.get(kind, 0)
    if stat == "library" and player.cards_in_library is not None:
        return player.cards_in_library
    if stat in ("power", "toughness", "mana value", "colors"):
        return 0
    known = {"poison": poison_of(game, name), "lands played": player.lands_played}
    return known[stat] if stat in known else situation.unstated(stat, view)


def _zones_of(term: Filter) -> set[str]:
    if isinstance(term, AllOf | AnyOf):
        return {zone for part in term.parts for zone in _zones_of(part)}
    return {term.zone} if isinstance(term, InZone) else set()


def census(situation: Situation, term: Filter, view: View) -> tuple[dict[str, Truth], Unknown | None]:
    """Those that fit, and why there may be more: a hand or a library is never listed whole."""
    zones = _zones_of(term)
    situation.assumptions.update((fact, None) for zone, fact in NOTHING_ELSE.items() if zone in zones)
    if "the past" in mentions(term):
        return situation.select(term, view), unknown(say("layers-what-came-earlier", card=situation.label(view.source)))
    hidden = [
        zone for zone in ("hand", "library") if zone in zones and not _is_listed_whole(situation, term, zone, view)
    ]
    return situation.select_doers(term, term, view), unknown(
        say(f"layers-which-cards-in-{hidden[0]}", card=situation.label(view.source))
    ) if hidden else None


def _is_listed_whole(situation: Situation, term: Filter, zone: str, view: View) -> bool:
    game, parts = situation.game, term.parts if isinstance(term, AllOf) else ()
    owners = next((part.other for part in parts if isinstance(part, Related) and part.how == "owned by"), Who.ANY)
    return all(
        getattr(game.players[name], f"cards_in_{zone}")
        == sum(each.count for each in game.objects.values() if each.zone == zone and each.owner == name)
        for name in situation.select(owners, view)
    )


def _members(situation: Situation, term: Filter, view: View) -> list[str] | Unknown:
    fitting, unlisted = census(situation, term, view)
    doubt = next(iter(doubts_among(fitting).values()), unlisted)
    return list(fitting) if doubt is None else doubt


def doubts_among(fitting: dict[str, Truth]) -> dict[str, Unknown]:
    if Unknown not in map(type, fitting.values()):
        return {}
    return {name: truth for name, truth in fitting.items() if isinstance(truth, Unknown)}


def _piles(game: Game) -> dict[str, int]:
    return {name: each.count for name, each in game.objects.items() if each.count != 1}


def how_many(situation: Situation, names: Collection[str]) -> int:
    return len(names) + sum(count - 1 for name, count in situation.game.derived(_piles).items() if name in names)


@evaluates(AMOUNTS, Count)
def _count(situation: Situation, term: Count, view: View) -> Number:
    if view.it and (kin := kinship_in(term.of)) and (count := count_of_kin(situation, kin, view)) is not None:
        return count
    members = _members(situation, term.of, view)
    return members if isinstance(members, Unknown) else how_many(situation, members)


@evaluates(AMOUNTS, Stat)
def _stat(situation: Situation, term: Stat, view: View) -> Number:
    members = _members(situation, term.of, view)
    if isinstance(members, Unknown):
        return members
    values = []
    for member in members:
        value = stat_of(situation, term.stat, member, view)
        if isinstance(value, Unknown):
            return value
        if value is not None:
            values.append(value)
    if term.fold == "only" and not values and situation.game.history_known | isinstance(term.of, Remembered):
        # What is gone, or was an illegal target, gives no information (107.2, 608.2b).
        return 0
    # "The exiled card" may be several, whose numbers then add up (607.3).
    if term.fold == "only" and not (values and ExiledWith() in getattr(term.of, "parts", ())):
        return values[0] if len(values) == 1 else unknown(say("layers-who-is-meant", card=situation.label(view.source)))
    if term.fold in ("greatest", "least"):
        return (max if term.fold == "greatest" else min)(values, default=0)
    return len(set(values)) if term.fold == "different" else sum(values)


@evaluates(AMOUNTS, Variety)
def _variety(situation: Situation, term: Variety, view: View) -> Number:
    members = _members(situation, term.among, view)
    if isinstance(members, Unknown):
        return members
    seen: set[str] = set()
    for found in map(situation.__getitem__, members):
        aspect = {"colors": found.colors, "types": found.types}.get(term.aspect, found.subtypes)
        words = found.names if term.aspect == "name" else aspect.known
        if isinstance(words, Unknown):
            return words
        seen |= words
    return len(seen & BASIC_LAND_TYPES.keys() if term.aspect == "basic land types" else seen)


@evaluates(AMOUNTS, Devotion)
@procedure("700.5")
def devotion_counts_mana_symbols(situation: Situation, term: Devotion, view: View) -> Number:
    members = _members(situation, _YOUR_PERMANENTS, view)
    if isinstance(members, Unknown):
        return members
    total = 0
    for found in map(situation.__getitem__, members):
        if YET_TO_ENTER in found.object.marks:
            continue
        if found.mana_cost is None or isinstance(found.mana_value, Unknown):
            return unknown(say("layers-which-mana-cost", card=found.label))
        total += sum(not term.colors.isdisjoint(symbol.halves) for symbol in found.mana_cost.symbols)
    return total


@evaluates(AMOUNTS, Arithmetic)
def _arithmetic(situation: Situation, term: Arithmetic, view: View) -> Number:
    left, right = situation.amount(term.left, view), situation.amount(term.right, view)
    if isinstance(left, Unknown):
        return left
    if isinstance(right, Unknown):
        return right
    if term.operation == "shared by":
        return left // right if right else 0
    if term.operation in ("modulo", "at least"):
        return left % right if term.operation == "modulo" else max(left, right)
    results = {
        "at most": min(left, right),
        "+": left + right,
        "-": left - right,
        "*": left * right,
        "half up": -(-left // 2),
        "half down": left // 2,
    }
    return results[term.operation]


@evaluates(AMOUNTS, Variable)
def _variable(situation: Situation, term: Variable, view: View) -> Number:
    if term is Variable.CHOSEN:
        return chosen_number(situation, view)
    return unknown(say("layers-which-x", card=situation.label(view.source))) if view.x is None else view.x


@evaluates(AMOUNTS, Remembered)
def _remembered(situation: Situation, term: Remembered, view: View) -> Number:
    value = view.memory.get(term.key)
    return (
        value
        if isinstance(value, int)
        else Unknown((say("layers-how-much-is-meant", card=situation.label(view.source)),))
    )


@evaluates(AMOUNTS, Paid)
def _times_paid(situation: Situation, term: Paid, view: View) -> Number:
    assert view.source is not None
    casting = situation[view.source].object.cast
    truth = situation.matches(term, view.source, view)
    return truth if isinstance(truth, Unknown) else casting.paid.count(term.name) if casting else 0


@evaluates(AMOUNTS, Doubt)
def _doubt(situation: Situation, term: Doubt, view: View) -> Number:
    return term.why


@evaluates(AMOUNTS, Unstated)
def _unstated(situation: Situation, term: Unstated, view: View) -> Number:
    return situation.unstated(term.text, view)


@evaluates(AMOUNTS, That)
def _unbound(situation: Situation, term: That, view: View) -> Number:
    return situation.unstated(term.noun, view)
