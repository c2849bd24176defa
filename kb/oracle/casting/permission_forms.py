"""Casting spells from among some cards, now or for a time, and what later words add to such a permission."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from kb.oracle.abilities import EVERYWHERE, Clause
from kb.oracle.casting.casting_forms import ALLOWED, MANNERS
from kb.oracle.casting.costs import FREE, MANA, Cost, Energy, Life, costing, in_your
from kb.oracle.casting.effects import Adjustment, Limit, MayCast, MayPlayLands, Origin, Spells
from kb.oracle.casting.spell_phrases import SPELLS
from kb.oracle.casting.steps import ANYHOW, CAST_THIS_WAY, CastCard, manner_of
from kb.oracle.clauses import PARAGRAPHS, PLAYER_PREDICATES, SENTENCES, STATEMENTS, Clauses, Said
from kb.oracle.events import Duration, EventPattern, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, INSTRUCTIONS, SEQUELS, Revision, revising
from kb.oracle.mana_costs import COLORS, read_mana_cost
from kb.oracle.phrases import THE_OBJECT
from kb.oracle.programs import Pick, Steps
from kb.oracle.quantities import NUMBERS
from kb.oracle.steps import Affect, CastNow
from kb.oracle.terms import (
    ALWAYS,
    YOUR_TURN,
    ExiledWith,
    Filter,
    Has,
    InZone,
    Not,
    Quantity,
    Ref,
    Related,
    Remembered,
    Stat,
    State,
    That,
    WasCast,
    Who,
    all_of,
    any_of,
)
from kb.oracle.walking import rewritten, walk
from kb.oracle.watching.events import PLAYER_EVENTS, Patterns, of_a_player
from ontology.values import replace

V = TypeVar("V")
Rider: TypeAlias = Callable[[MayCast], MayCast | None]


class Castable(NamedTuple):
    """So many spells of a kind, from among some cards."""

    most: int | None
    spell: Filter
    cards: Filter


_CASTABLE: Grammar[Castable] = Grammar("castable")
_SOURCES: Grammar[Filter] = Grammar("cards_to_cast")
_RIDERS: Grammar[Rider] = Grammar("casting_rider")
_NOT_IN_PLAY = EVERYWHERE - {"battlefield", "stack"}
_SPELLS = r"(an? |one |up to \w+ |any number of |)((?:[\w/,-]+ )*?spells?(?: (?:with|that) .+?)?) from "
# In what is said of a player, "that player" would be taken for the same one.
_OWN = "(?!.*that player)"
_THIS_WAY = "if you cast (?:a spell|it|~) this way, "
_THOSE_SPELLS = "(?:it|them|that spell|those spells|(?:a spell|spells) this way)"
_OWN_MANA_VALUE = Stat("mana value", Ref.SELF)
_ITS_MANA_VALUE = "(?:its|the spell's|that spell's) mana value rather than pay(?:ing)? its mana cost"

_SOURCES.means(InZone("exile"), "exile")
_SOURCES.means(That("card", True, "exiled"), "among those exiled cards", "among the nonland cards exiled this way")
_SOURCES.means(That("card", True), "among those nonland cards")
_SOURCES.form("among <objects>", "among <the_object>")(lambda cards: cards)


@_SOURCES.form("<whose> (hand|graveyard)s?(?: or (graveyard))?")
def _their_zones(whose: Filter, *zones: str | None) -> Filter:
    return any_of(*(all_of(InZone(zone), Related("owned by", whose)) for zone in zones if zone))


@_CASTABLE.form(f"{_SPELLS}<cards_to_cast>()", f"{_SPELLS}<cards_to_cast>( with .+)")
def _from_among(count: str, words: str, cards: Filter, rest: str) -> Castable | None:
    spells, number = SPELLS.read(words + rest), count.removeprefix("up to ").strip()
    most = None if number in ("", "any number of") else 1 if number in ("a", "an") else NUMBERS.read(number) or 0
    return None if spells is None or spells.origin or most == 0 else Castable(most, spells.filter, cards)


@MANNERS.form(rf"by paying (life|an amount of \{{e\}}) equal to {_ITS_MANA_VALUE}")
def _by_its_mana_value(what: str) -> MayCast:
    return replace(ANYHOW, instead=costing(Life(_OWN_MANA_VALUE) if what == "life" else Energy(_OWN_MANA_VALUE)))


@MANNERS.form(r"using (?:its|their) (bestow|blitz|mutate|warp|sneak|dash|evoke) abilit(?:y|ies)")
def _using(keyword: str) -> MayCast:
    return replace(ANYHOW, using=keyword)


@MANNERS.form(f"if you pay {MANA} more to cast it for each <each>")
def _at_a_surcharge(symbols: str, times: Quantity) -> MayCast | None:
    mana = read_mana_cost(symbols)
    return None if mana is None else replace(ANYHOW, adjustment=Adjustment(mana, True, times))


@ACTIONS.form("cast <castable>", "cast <castable> <manner_of_casting>")
def _cast_some_now(some: Castable, manner: MayCast = ANYHOW) -> Steps:
    cards = Pick(all_of(State.CARD, some.cards), int(some.most == 1), some.most)
    return (CastCard(cards, manner=replace(manner, spells=Spells(some.spell))),)


@ACTIONS.form("cast <selection> (?=by paying (?:life|an amount))<manner_of_casting>")
def _cast_it_so(what: Filter, manner: MayCast) -> Steps:
    return (CastCard(what, manner=replace(manner, spells=ANYHOW.spells)),)


@ACTIONS.form("cast (?=~ |it |that card )<the_object> from (?:your )?(graveyard|exile)( without paying its mana cost)?")
def _cast_it_from(card: Filter, zone: str, free: str | None) -> Steps:
    spell = Spells(WasCast(frozenset({zone})))
    return (CastCard(card, manner=MayCast(spell, FREE if free else None)),)


@ACTIONS.form("cast your commander from the command zone without paying its mana cost")
def _cast_the_commander() -> Steps:
    return (CastCard(Pick(in_your("command", State.COMMANDER)), manner=replace(ANYHOW, instead=FREE)),)


@ALLOWED.form("look at and play (?!cards exiled )(.+)")
def _may_look_and_play(words: str) -> Said | None:
    return PLAYER_PREDICATES.read(f"may play {words}")


@ALLOWED.form("play (cards|a card) (you own )?exiled with ~( without paying (?:its|their) mana costs?)?")
def _may_play_what_it_exiled(cards: str, own: str | None, free: str | None) -> Said:
    origin = Origin(frozenset({"exile"}), cards=all_of(ExiledWith(), Related("owned by", Who.YOU) if own else None))
    limit = None if cards == "cards" else Limit(each_turn=False)
    return (
        MayCast(Spells(State.SPELL, origin), FREE if free else None, limit=limit),
        MayPlayLands(ALWAYS, origin, limit),
    )


@ALLOWED.form("cast (?:it|~) from your graveyard as an adventure")
def _may_go_on_an_adventure() -> Said:
    return MayCast(Spells(Has("subtypes", "adventure"), Origin(frozenset({"graveyard"}), cards=Ref.IT)))


@STATEMENTS.form(
    "once (during each of your turns|each turn), you may <cost> rather than pay the mana cost for <spells>"
)
def _once_at_another_cost(when: str, cost: Cost, spells: Spells) -> Said | None:
    from_hand = spells.origin is None or spells.origin.zones == {"hand"}
    return _once_a_turn_so(when, spells, replace(ANYHOW, instead=cost)) if from_hand else None


@CLAUSES.form("<sentence> until you exile another card with ~")
def _until_the_next_card(clauses: Clauses) -> Steps:
    return (Affect(clauses, Duration(EventPattern(Kind.MOVE, what=ExiledWith(), to=frozenset({"exile"})))),)


@THE_OBJECT.form(r"(?:the|all) (exiled|revealed) cards (?:that weren't|not) cast this way")
def _those_not_cast(participle: str) -> Filter:
    return all_of(That("card", True, participle), Not(Remembered(CAST_THIS_WAY)))


@ACTIONS.form("cast <selection> (?:transformed|converted) without paying its mana cost")
def _cast_transformed(what: Filter) -> Steps:
    return (CastCard(what, manner=replace(ANYHOW, instead=FREE), transformed=True),)


@ACTIONS.form("cast <selection> without paying its mana cost if (?:that spell's|the spell's|its) mana value is (.+)")
def _cast_it_if_cheap(what: Filter, bound: str) -> Steps | None:
    spells = SPELLS.read(f"spell with mana value {bound}")
    return None if spells is None else (CastCard(what, manner=MayCast(spells, FREE)),)


@ALLOWED.form(f"cast {_OWN}<castable>", f"cast {_OWN}<castable> <manner_of_casting>")
def _may_cast_some(some: Castable, manner: MayCast = ANYHOW) -> MayCast:
    spells = Spells(some.spell, Origin(_NOT_IN_PLAY, cards=some.cards))
    return replace(manner, spells=spells, limit=Limit(some.most, each_turn=False) if some.most else None)


@ALLOWED.form(f"play lands and cast {_OWN}<castable>", f"play lands and cast {_OWN}<castable> <manner_of_casting>")
def _may_play_some(some: Castable, manner: MayCast = ANYHOW) -> Said:
    return (_may_cast_some(some, manner), MayPlayLands(ALWAYS, Origin(_NOT_IN_PLAY, cards=some.cards)))


@ACTIONS.form("play lands and cast <castable>", "play lands and cast <castable> <manner_of_casting>")
def _play_some_now(some: Castable, manner: MayCast = ANYHOW) -> Steps:
    cards = Pick(all_of(State.CARD, some.cards), 0, some.most)
    return (CastCard(cards, plays=True, manner=replace(manner, spells=Spells(some.spell))),)


@ALLOWED.form(r"play (?:up to )?<number> of <the_object>")
def _may_play_so_many(most: int, cards: Filter) -> Said:
    origin, limit = Origin(_NOT_IN_PLAY, cards=cards), Limit(most, each_turn=False)
    return (MayCast(Spells(State.SPELL, origin), limit=limit), MayPlayLands(ALWAYS, origin, limit))


@STATEMENTS.form("once (during each of your turns|each turn), you may cast (?=an? )<castable>")
def _once_a_turn(when: str, some: Castable, manner: MayCast = ANYHOW) -> Said:
    permission = replace(_may_cast_some(some, manner), limit=Limit())
    return Clause(permission, Who.YOU, None if when == "each turn" else YOUR_TURN)


@STATEMENTS.form("once (during each of your turns|each turn), you may cast (?=an? )<spells> <manner_of_casting>")
def _once_a_turn_so(when: str, spells: Spells, manner: MayCast) -> Said:
    return Clause(replace(manner, spells=spells, limit=Limit()), Who.YOU, None if when == "each turn" else YOUR_TURN)


STATEMENTS.form("once (during each of your turns|each turn), you may cast (?=an? )<castable> <manner_of_casting>")(
    _once_a_turn
)


@STATEMENTS.form(
    "once (during each of your turns|each turn), you may play a land (?:from your graveyard )?or cast (?=an? )<spells>"
)
def _a_land_or_a_spell(when: str, spells: Spells) -> Said | None:
    if spells.origin is None:
        return None
    effects = (MayPlayLands(ALWAYS, spells.origin, Limit()), MayCast(spells, limit=Limit()))
    return tuple(Clause(each, Who.YOU, None if when == "each turn" else YOUR_TURN) for each in effects)


def _adding(**changes: Any) -> Rider:
    return lambda manner: replace(manner, **changes)


@_RIDERS.form(
    f"(?:{_THIS_WAY})?(?:you|they) may spend mana as though it were mana of any (color|type) to cast {_THOSE_SPELLS}",
    f"(?:{_THIS_WAY})?mana of any (color|type) can be spent to cast {_THOSE_SPELLS}",
)
def _with_any_mana(what: str) -> Rider:
    return _adding(spent_as=COLORS | {"C"} if what == "type" else COLORS)


_GRAVEYARD = "would be put into (?:a|your|their) graveyard(?: this turn)?, exile it instead"
_RIDERS.means(_adding(exiles=ALWAYS), f"if (?:that spell|a card cast this way) {_GRAVEYARD}")
_RIDERS.form(f"if <spells> cast this way {_GRAVEYARD}")(lambda spells: _adding(exiles=spells.filter))
_RIDERS.means(_adding(instead=costing(Life(_OWN_MANA_VALUE))), f"{_THIS_WAY}pay life equal to {_ITS_MANA_VALUE}")
_RIDERS.means(_adding(flash=True), f"{_THIS_WAY}you may cast it as though it had flash")
_RIDERS.means(_adding(enters_tapped=True), rf"{_THIS_WAY}(?:it|that \w+) enters tapped")
_RIDERS.means(_adding(limit=Limit()), "you can't cast more than one spell this way each turn")
_RIDERS.form(rf"(?:{_THIS_WAY}|if you do, )(?:it|~|that \w+) enters with an? (\S+) counter on it")(
    lambda kind: _adding(enters_with=kind)
)


@_RIDERS.form("(?:a spell|each spell|spells) (?:you )?cast this way costs? <adjustment>")
def _at_another_price(adjustment: Adjustment) -> Rider | None:
    return _adding(adjustment=adjustment) if adjustment.times == 1 else None


def _with_the_rider(value: V, rider: Rider) -> V | None:
    """It is about the last permission, or the last instruction to cast."""
    found = [part for part in walk(value, closed=CastCard) if isinstance(part, MayCast | CastNow)]
    if not found:
        return None
    old = found[-1]
    if isinstance(old, MayCast):
        new: object = rider(old)
    else:
        step = old if isinstance(old, CastCard) else CastCard(old.what, plays=old.plays, manner=manner_of(old))
        new = replace(step, manner=manner) if (manner := rider(step.manner)) else None
    return None if new is None else rewritten(value, lambda part: new if part is old else None)


INSTRUCTIONS.form("(?=.* spen[dt] )<instruction>,? and <casting_rider>")(_with_the_rider)
SENTENCES.form("(?=.* spen[dt] )<sentence>,? and <casting_rider>")(_with_the_rider)
PARAGRAPHS.form(r"(?=.* may )<sentence>\. <casting_rider>")(_with_the_rider)


@SEQUELS.form("<casting_rider>")
def _about_that_casting(rider: Rider) -> Revision:
    return lambda steps: _with_the_rider(steps, rider)


@PLAYER_EVENTS.form("plays? a card()", "plays? a card from (exile)")
def _plays_a_card(zone: str) -> Patterns:
    origin = frozenset(filter(None, [zone]))
    return tuple(of_a_player(kind, what=State.CARD, origin=origin) for kind in (Kind.CAST, Kind.PLAY_LAND))


@PLAYER_EVENTS.form("plays? a land from <origin>")
def _plays_a_land_from(origin: Origin) -> Patterns | None:
    is_plain = not (origin.top_card or origin.exiled_with_source)
    return (of_a_player(Kind.PLAY_LAND, what=ALWAYS, origin=origin.zones),) if is_plain else None


@STATEMENTS.form("(.*spells? you cast.* with mana value )x or less(.*), where x is (.+)")
def _with_a_bound_of_x(before: str, after: str, x: str) -> Said | None:
    return SENTENCES.read(f"{before}less than or equal to {x}{after}") if "," not in after else None


@SEQUELS.form("you may cast <spells> this way without paying their mana costs")
def _some_are_free(spells: Spells) -> Revision:
    def with_a_second_permission(step: Affect) -> Affect | None:
        free = (
            replace(
                each,
                effect=replace(
                    way, instead=FREE, spells=replace(way.spells, filter=all_of(way.spells.filter, spells.filter))
                ),
            )
            for each in step.clauses
            if isinstance(way := each.effect, MayCast) and way.limit is None
        )
        return replace(step, clauses=step.clauses + more) if (more := tuple(free)) else None

    return revising(Affect, with_a_second_permission)
