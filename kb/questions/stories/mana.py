"""What a story says of a player's mana: that they are tapped out, have so much open, or have these lands."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from math import prod

from kb.oracle.casting.costs import Mana, TapSymbol
from kb.oracle.casting.effects import (
    AbilityCostChange,
    CantActivate,
    CantBeActivated,
    LeastSpellCost,
    PaysAsThough,
    SpellCostChange,
)
from kb.oracle.casting.steps import ManaSpent
from kb.oracle.changes import LoseAbilities
from kb.oracle.combat import Toll
from kb.oracle.events import EventPattern, Kind
from kb.oracle.mana_costs import ManaSymbol, read_mana_cost
from kb.oracle.steps import AddMana, Create, Search, Untap
from kb.oracle.terms import Has
from kb.oracle.walking import walk
from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands, ways
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS
from kb.questions.stories.scene import Deed, Scene, Thing, is_untouched
from kb.questions.stories.selecting import abilities_meant
from ontology.messages import say

_BASICS = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}
# Mana of no stated colour is of whichever is needed.
_ANY = ("C", "W", "U", "B", "R", "G")
DISCOUNTS = frozenset({"delve", "affinity", "convoke", "improvise"})
_INSTEAD = ("flashback", "overload", "evoke", "dash", "blitz", "madness", "spectacle", "surge", "bestow", "warp")
_MOST_WAYS = 4000
_WHICH = say("ask-which-mana")
_Source = tuple[str, ...]


def are_plain(symbols: Iterable[ManaSymbol]) -> bool:
    """Each is paid in just one way."""
    return not any(each.is_variable or each.is_hybrid or each.is_phyrexian for each in symbols)


def mana_that_pays(symbols: Iterable[ManaSymbol]) -> str:
    return "".join("C" * each.generic if each.generic is not None else each.halves[0] for each in symbols)


def spends_of(scene: Scene, player: str) -> list[Deed]:
    return [each for each in scene.deeds if each.player == player and each.kind in ("cast", "activate")]


def letters_of(phrase: Phrase) -> list[str] | None:
    """A letter for each mana that it speaks of, empty where no colour is said. None if it is no amount of mana."""
    if phrase.kind == "symbols":
        cost = read_mana_cost(phrase.value.upper())
        if cost is None or not are_plain(cost.symbols):
            return None
        generic = [""] * sum(each.generic or 0 for each in cost.symbols)
        return (generic + [each.halves[0] for each in cost.symbols if each.generic is None]) * (phrase.count or 1)
    colors = [COLORS.get(each, "C") for each in phrase.values("quality") if each in (*COLORS, "colorless")]
    is_mana = phrase.is_("noun", "mana") or (phrase.kind == "quality" and bool(colors))
    count = phrase.count or int(phrase.has("det", "a"))
    is_plain = all(mod.kind in ("det", "quality", "state") for mod in phrase.mods) and not phrase.has("det", "other")
    if not (is_mana and is_plain and count) or len(colors) > 1 or len(colors) != len(phrase.values("quality")):
        return None
    return (colors or [""]) * count


def take_the_mana(scene: Scene, clause: Clause, player: str, phrase: Phrase) -> bool:
    """ "Three mana open", "{U}{U} up", "no other mana". "The two mana" is at least that much."""
    is_denied = phrase.is_("noun", "mana") and (phrase.has("det", "no") or "not" in clause.marks) and not phrase.count
    letters = [] if is_denied and not phrase.has("det", "the") and not phrase.has("quality") else letters_of(phrase)
    if letters is None or phrase.prep not in ("", "with") or ("not" in clause.marks and letters):
        return False
    if phrase.has("det", "over", "under", "up_to", "at least", "several") or phrase.has("state", "tapped"):
        return False
    place, amount = scene.mana_left.get(player, (-1, 0))
    if is_denied and phrase.has("det", "other") and (amount or _lands_of(scene, player)):
        for land in _lands_of(scene, player):
            land.facts["is_all_there_is"] = True
        return True
    goes_on = place == len(scene.deeds) and phrase.is_listed
    scene.mana_left[player] = (len(scene.deeds), len(letters) + amount * goes_on)
    scene.mana_colors[player] = (scene.mana_colors.get(player, "") if goes_on else "") + "".join(letters)
    if phrase.has("det", "the") and scene.fork(say("ask-open-mana")):
        del scene.mana_left[player]
    clause.take_one(lambda each: each.is_("state", "untapped", "left"))
    return True


def changes_costs(thing: Thing) -> bool:
    kinds = (SpellCostChange, LeastSpellCost, AbilityCostChange, PaysAsThough)
    has_a_keyword = any(cards.has_keyword(thing, each) for each in (*DISCOUNTS, "ward"))
    return has_a_keyword or any(isinstance(each, kinds) for each in cards.everything_of(thing))


def symbols_of(deed: Deed) -> list[ManaSymbol] | None:
    """Its printed cost, where it has just one."""
    if deed.thing is None or deed.thing.reading is None:
        return [] if deed.kind == "activate" and deed.thing and "treasure" in deed.thing.words else None
    if deed.kind == "cast":
        cost = deed.thing.reading.mana_cost
        if deed.method not in ("", "plain"):
            keyword = cards.keywords_of(deed.thing).get(deed.method) if deed.method in _INSTEAD else None
            cost = read_mana_cost(keyword.parameter) if keyword else None
        return list(cost.symbols) if cost else None
    costs = {each.cost for each in abilities_meant(deed)}
    if len(costs) != 1 or len(options := costs.pop()) != 1:
        return None
    return [symbol for part in options[0] if isinstance(part, Mana) for symbol in part.cost.symbols]


def is_what_it_costs(scene: Scene, deed: Deed, phrases: list[Phrase]) -> bool:
    """Whether "for three" or "for {G}" tells nothing new: it can't be an X, a kicker or another way to cast it."""
    thing, symbols = deed.thing, symbols_of(deed)
    if (
        thing is None
        or symbols is None
        or cards.has_x(thing, in_life=False)
        or any(each.is_phyrexian for each in symbols)
    ):
        return False
    watched = [part for each in scene.things for one in cards.triggers_of(each) for part in cards.parts_watched_by(one)]
    parts = [*watched, *(part for each in scene.things for part in cards.everything_of(each))]
    if any(isinstance(each, ManaSpent) for each in parts) or cards.has_keyword(thing, "sunburst"):
        return False
    amounts = [each.count if each.is_("number") else len(letters_of(each) or ()) for each in phrases]
    if not all(amounts) or sum(filter(None, amounts)) == sum(each.mana_value() for each in symbols):
        return True
    has_other_ways = any(each.parameter for each in cards.keywords_of(thing).values() if each.name != "affinity")
    uses_cards = cards.has_keyword(thing, "convoke") or (
        cards.has_keyword(thing, "delve")
        and (cards.changes_how_it_enters(thing) or any(each.zone == "graveyard" for each in scene.things))
    )
    return any(map(changes_costs, scene.things)) and not (has_other_ways or uses_cards)


def letter_of_a_land(land: Thing) -> str:
    """Empty unless it gives mana of just one colour."""
    options, is_all = _yield_of(land)
    return options[0] if is_all and len(options) == 1 else ""


def _yield_of(thing: Thing) -> tuple[_Source, bool]:
    """What it may be tapped for, and whether that is all the mana that it can give."""
    if not thing.named:
        return (
            (_ANY, True)
            if "land" in thing.kinds or "treasure" in thing.words
            else ((), not thing.words & cards.TOKEN_TYPES)
        )
    options, is_all = [letter for kind, letter in _BASICS.items() if kind in thing.kinds], True
    for ability in cards.activations_of(thing):
        steps = [each for each in cards.steps_of(ability.program) if isinstance(each, AddMana)]
        is_a_tap = [list(map(type, way)) for way in ability.cost] == [[TapSymbol]] and not ability.only
        if len(steps) == 1 and is_a_tap and isinstance(steps[0].amount, int) and not steps[0].restricted:
            options += [each * steps[0].amount for each in steps[0].options]
        elif ability.adds_mana or ("land" in thing.kinds and "sacrifice itself" in cards.selectors_of(ability)):
            is_all = False
    return tuple(dict.fromkeys(options)), is_all


def meddles_with_mana(thing: Thing, sources: list[Thing]) -> bool:
    parts = [*cards.everything_of(thing, with_activations=False)]
    parts += [part for each in cards.triggers_of(thing) for part in walk(each.trigger.when)]
    adds = not thing.is_spell and any(
        isinstance(each, AddMana) or (isinstance(each, EventPattern) and each.kind is Kind.ADD_MANA) for each in parts
    )
    forbids = any(isinstance(each, CantActivate | CantBeActivated) for each in parts)
    forbids = forbids and any(not each.kinds.isdisjoint(("artifact", "creature", "enchantment")) for each in sources)
    changes = cards.has_a_say_in_layers(thing) and any(
        isinstance(each, Has) and each.word in ("land", "permanent", *_BASICS) for each in parts
    )
    changes = changes or (cards.has_a_say_in_layers(thing) and any(isinstance(each, LoseAbilities) for each in parts))
    return adds or forbids or changes


def _is_at_hand(scene: Scene, thing: Thing, player: str) -> bool:
    is_there = thing.controller == player and thing.zone in ("", "battlefield") and not thing.prop
    return is_there and not thing.facts.get("is_made") and not thing.is_spell


def _lands_of(scene: Scene, player: str) -> list[Thing]:
    """Those that are spoken of for their mana, if for anything."""
    used = [each for deed in scene.deeds for each in (deed.thing, *deed.targets)]
    return [
        each
        for each in scene.things
        if "land" in each.kinds and _is_at_hand(scene, each, player) and each not in used
        if _yield_of(each) != ((), True)
    ]


def _best_of(sources: list[_Source], wanted: list[str]) -> str:
    """The mana that they give, of the wanted colours so far as may be."""
    fitting = [
        tuple(each for each in source if set(each) & set(wanted)) or source[:1] for source in sources if source != _ANY
    ]
    if prod(map(len, fitting)) > _MOST_WAYS:
        raise UnclearError(need=_WHICH)
    pools = ["".join(each) for each in product(*fitting)]
    best: str = max(pools, key=lambda pool: sum(min(pool.count(each), wanted.count(each)) for each in set(wanted)))
    free = sources.count(_ANY)
    return best + "".join([*(Counter(wanted) - Counter(best)).elements(), *"C" * free][:free])


def _state_the_pool(scene: Scene, player: str, sources: list[_Source], place: int) -> None:
    """What the player spent before `place` is added, at its printed cost."""
    spends = spends_of(scene, player)
    earlier = [each for each in spends if each in scene.deeds[:place]]
    spent = ""
    for deed in earlier:
        symbols = symbols_of(deed)
        if symbols is None or not are_plain(symbols):
            raise UnclearError(need=_WHICH)
        spent += mana_that_pays(symbols)
    if (earlier and any(map(changes_costs, scene.things))) or len({each.turn for each in spends}) > 1 or "S" in spent:
        raise UnclearError(need=_WHICH)
    wanted: list[str] = []
    for deed in (each for each in spends if each not in earlier):
        symbols = symbols_of(deed)
        if symbols is None and any(len(each) > 1 for each in sources):
            raise UnclearError(need=_WHICH)
        wanted += [min(each.colors) for each in symbols or () if each.colors]
    scene.players[player]["mana"] = "".join(f"{{{each}}}" for each in _best_of(sources, wanted) + spent)
    scene.notes += [say("ask-mana-fits")] if wanted and _ANY in sources else []


def _other_sources(scene: Scene, player: str) -> list[Thing]:
    """Permanents that may give mana besides the lands."""
    return [
        each
        for each in scene.things
        if _is_at_hand(scene, each, player) and "land" not in each.kinds and _yield_of(each) != ((), True)
    ]


def _may_take_mana(scene: Scene, act: Deed) -> bool:
    if act.kind in ("attack", "block"):
        return any(Toll in map(type, cards.everything_of(each)) for each in scene.things)
    return act.kind in ("cast", "activate")


def _settle_the_lands(scene: Scene, player: str) -> None:
    """Lands that are named may be all that the player has, or only some. "Only", "up" and a bare count say all."""
    lands, act = _lands_of(scene, player), scene.act
    if not lands:
        return
    is_ruled_on = act is not None and act.player == player and _may_take_mana(scene, act)
    is_closed = any(each.facts.get("is_all_there_is") or each.facts.get("tapped") is False for each in lands)
    may_pay = any(map(demands.asks_for_payment, scene.things)) and any(
        each.facts.get("tapped") is False for each in lands
    )
    if not (is_ruled_on or (may_pay and player not in scene.payments)):
        return
    is_stated = any("restricted" in each.selectors and each.player == player for each in scene.deeds)
    if is_stated or any(meddles_with_mana(each, [*lands, *_other_sources(scene, player)]) for each in scene.things):
        raise UnclearError(need=_WHICH)
    ready = [each for each in (*lands, *_other_sources(scene, player)) if not each.facts.get("tapped")]
    sure = [each for each in ready if is_untouched(scene, each) and not each.facts.get("summoning_sick")]
    sure = [each for each in sure if not any(each in pair for deed in scene.deeds for pair in deed.pairs)]
    sure = [each for each in sure if act is None or each is not act.thing]
    has_more = any(each.player == player and each.kind == "play_land" for each in scene.deeds)
    used = [part for each in scene.deeds if each.thing and each is not act for part in cards.everything_of(each.thing)]
    has_more = has_more or any(isinstance(each, AddMana | Untap | Search | Create) for each in used)
    has_more = has_more or sure != ready or not all(_yield_of(each)[1] for each in ready)
    if (has_more or not is_closed) and scene.fork(say("ask-open-mana")):
        return
    told = [each.facts.get("is_told_at", 0) for each in lands if each.facts.get("tapped") is False]
    place = min(*told, scene.deeds.index(act) if act else len(scene.deeds)) if told else 0
    _state_the_pool(scene, player, [source for each in sure if (source := _yield_of(each)[0])], place)


def _must_have_taken_mana(deed: Deed) -> bool:
    thing, is_told = deed.thing, not (deed.is_asked or deed.is_wanted or deed.is_supposed)
    if thing is None or deed.kind != "cast" or deed.method or not is_told or changes_costs(thing):
        return False
    symbols = symbols_of(deed) or []
    return bool(symbols) and not (ways.ways_of(thing) or any(each.is_phyrexian for each in symbols))


def settle_the_mana(scene: Scene) -> None:
    for player in [each for each in scene.players if each not in scene.mana_left]:
        _settle_the_lands(scene, player)
    for player, (place, amount) in scene.mana_left.items():
        spends = spends_of(scene, player)
        if not amount and len(spends) == 1 and _must_have_taken_mana(spends[0]):
            # "He is tapped out after casting it."
            place = max(place, scene.deeds.index(spends[0]) + 1)
        turn = scene.deeds[max(min(place, len(scene.deeds)) - 1, 0)].turn if scene.deeds else 1
        later = [each for each in spends if each in scene.deeds[place:] and each.turn == turn]
        is_one_turn = all(each.turn == 1 for each in scene.deeds)
        may_pay = any(map(demands.asks_for_payment, scene.things))
        is_ruled_on = scene.act is not None and scene.act.player == player
        has_a_choice = any(each.thing and each.x is None and cards.has_x(each.thing, in_life=False) for each in later)
        if later and not (
            is_ruled_on or may_pay or has_a_choice or any(each.is_supposed or each.is_wanted for each in later)
        ):
            # They are said to have paid for it.
            continue
        has_more = any(not each.facts.get("tapped") for each in _other_sources(scene, player))
        if (later or may_pay) and (has_more or not is_one_turn):
            raise UnclearError(need=_WHICH)
        if not amount:
            scene.payments.setdefault(player, False)
        colors = scene.mana_colors.get(player, "")[:amount]
        if later or (amount and may_pay) or (is_one_turn and not spends):
            _state_the_pool(scene, player, [*((each,) for each in colors), *[_ANY] * (amount - len(colors))], place)
        elif amount and not is_one_turn:
            raise UnclearError(need=_WHICH)
