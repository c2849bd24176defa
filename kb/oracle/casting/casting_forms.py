"""Sentences that forbid or allow casting spells and playing lands."""

from kb.oracle.abilities import EVERYWHERE, Clause
from kb.oracle.casting.costs import COSTS, FREE, MANA, Cost
from kb.oracle.casting.effects import (
    Abilities,
    CantActivate,
    CantCast,
    CantPlayLands,
    CastsAsThoughFlash,
    CastsOnlyAsSorcery,
    Limit,
    MayCast,
    MayPlayLands,
    MoreLands,
    Origin,
    Spells,
)
from kb.oracle.casting.price_forms import about
from kb.oracle.casting.spell_phrases import EVERY_SPELL, THIS_SPELL
from kb.oracle.clauses import PLAYER_PREDICATES, STATEMENTS, Clauses, Said, as_clauses, said_of
from kb.oracle.events import ENTERS
from kb.oracle.grammar import Grammar
from kb.oracle.replacements import Forbidden
from kb.oracle.terms import (
    ALWAYS,
    YOUR_TURN,
    Condition,
    Filter,
    Fits,
    Has,
    HasChosen,
    Not,
    Ref,
    State,
    Unstated,
    Who,
    all_of,
    in_any_zone,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from ontology.values import replace

# What follows "can't", and what follows "may".
_FORBIDDEN: Grammar[Said] = Grammar("forbidden_play")
ALLOWED: Grammar[Said] = Grammar("allowed_play")
MANNERS: Grammar[MayCast] = Grammar("manner_of_casting")

_NOT_THEIR_TURN = Not(Fits(Who.THAT, Who.ACTIVE))
_YOUR_GRAVEYARD = Origin(frozenset({"graveyard"}), own=True)
_AS_THOUGH_FLASH = "as though (?:it|they) had flash"


@PLAYER_PREDICATES.form("can't <forbidden_play>", "may <allowed_play>")
def _as_it_is(said: Said) -> Said:
    return said


@_FORBIDDEN.form("cast <spells>")
def _cant_cast(spells: Spells) -> Said:
    return about(spells, CantCast(spells))


@_FORBIDDEN.form("cast more than <number> <spells> each turn")
@PLAYER_PREDICATES.form("can cast no more than <number> <spells> each turn")
def _cant_cast_more(allowed: int, spells: Spells) -> Said:
    return CantCast(spells, allowed)


@STATEMENTS.form("each player who has cast an? <spells> this turn can't cast additional <spells>")
def _no_second(first: Spells, second: Spells) -> Said | None:
    return Clause(CantCast(first, 1), Who.ANY) if first == second else None


@_FORBIDDEN.form("activate <abilities>")
def _cant_activate(abilities: Abilities) -> Said:
    return CantActivate(abilities)


_FORBIDDEN.means(CantActivate(Abilities(kind="cycling")), "cycle cards")


@STATEMENTS.form("<adjectives> cards in graveyards( and libraries)? can't enter")
def _cant_enter(quality: Filter, libraries: str | None) -> Said:
    """A land that can't enter can't be played."""
    origin = Origin(frozenset({"graveyard", "library"} if libraries else {"graveyard"}))
    entering = replace(ENTERS, what=quality, origin=origin.zones)
    return Clause(CantPlayLands(quality, origin), Who.ANY), Forbidden(entering)


@_FORBIDDEN.form("play (?:lands|land cards)(?: from (?=\\w))<origin>")
def _no_lands_from(origin: Origin) -> Said:
    return CantPlayLands(origin=origin)


@_FORBIDDEN.form("play (?=\\w* ?lands)<objects>")
def _no_lands(lands: Filter) -> Said:
    return CantPlayLands(in_any_zone(lands))


@_FORBIDDEN.form("play lands or cast <spells>")
def _no_lands_or_spells(spells: Spells) -> Said:
    return CantPlayLands(origin=spells.origin), CantCast(spells)


@_FORBIDDEN.form("<forbidden_play> or <forbidden_play>")
def _neither(first: Said, second: Said) -> Clauses:
    return as_clauses(first) + as_clauses(second)


@STATEMENTS.form("<spells> can't be cast")
def _cant_be_cast(spells: Spells) -> Said:
    return about(spells, CantCast(spells), Who.ANY)


STATEMENTS.means(Clause(CantPlayLands(HasChosen("name")), Who.ANY), "lands with the chosen name can't be played")


@STATEMENTS.form("cast ~ <only>")
def _cast_only(condition: Condition) -> Said:
    return Clause(CantCast(THIS_SPELL), Who.ANY, Not(condition), EVERYWHERE)


STATEMENTS.means(
    (Clause(CantPlayLands(), Who.ANY), Forbidden(replace(ENTERS, what=Has("types", "land")))),
    "lands can't enter(?: the battlefield)?",
)


@STATEMENTS.form("you can't cast ~ during your (first(?:, \\w+)*(?:,? or \\w+)?) turns? of the game")
def _not_early(turns: str) -> Said:
    early = Unstated(f"your {turns} turn")
    return Clause(CantCast(THIS_SPELL), Who.ANY, all_of(YOUR_TURN, early), EVERYWHERE)


PLAYER_PREDICATES.means(CastsOnlyAsSorcery(), "can cast spells only any time (?:they|you) could cast a sorcery")


@PLAYER_PREDICATES.form("can cast spells( and activate abilities)? only during (?:their own turns?|your turn)")
def _only_on_their_turn(abilities: str | None) -> Said:
    effects = (CantCast(EVERY_SPELL), CantActivate(Abilities())) if abilities else (CantCast(EVERY_SPELL),)
    return tuple(Clause(effect, condition=_NOT_THEIR_TURN) for effect in effects)


@ALLOWED.form(f"cast <spells> {_AS_THOUGH_FLASH}")
def _as_though_flash(spells: Spells) -> Said | None:
    return None if spells.origin else about(spells, CastsAsThoughFlash(spells))


STATEMENTS.means(about(THIS_SPELL, CastsAsThoughFlash(THIS_SPELL), Who.YOU), "~ has flash")

MANNERS.means(MayCast(EVERY_SPELL, instead=FREE), "without paying (?:its|their) mana costs?")


@MANNERS.form("by <cost> rather than paying (?:its|their) mana costs?")
def _by_another_cost(cost: Cost) -> MayCast:
    return MayCast(EVERY_SPELL, instead=cost)


@MANNERS.form("by <cost> in addition to (?:paying )?(?:its|their) other costs")
def _by_an_extra_cost(cost: Cost) -> MayCast:
    return MayCast(EVERY_SPELL, extra=cost)


@MANNERS.form(f"{_AS_THOUGH_FLASH} if you pay {MANA} more to cast it")
def _flash_at_a_price(symbols: str) -> MayCast | None:
    cost = COSTS.read(symbols)
    return None if cost is None else MayCast(EVERY_SPELL, extra=cost, flash=True)


@MANNERS.form(f"<manner_of_casting> and {_AS_THOUGH_FLASH}")
def _and_with_flash(manner: MayCast) -> MayCast:
    return replace(manner, flash=True)


@ALLOWED.form("cast <spells> <manner_of_casting>")
def _in_a_manner(spells: Spells, manner: MayCast) -> Said:
    return about(spells, replace(manner, spells=spells))


@ALLOWED.form("cast (?!an? )<spells>")
def _from_elsewhere(spells: Spells) -> Said | None:
    return about(spells, MayCast(spells)) if spells.origin else None


@STATEMENTS.form("once (during each of your turns|each turn), you may cast <spells>")
def _once_a_turn(when: str, spells: Spells) -> Said | None:
    condition = None if when == "each turn" else YOUR_TURN
    return Clause(MayCast(spells, limit=Limit()), Who.YOU, condition) if spells.origin else None


@STATEMENTS.form(
    "during each of your turns, you may play a land and cast a permanent spell of each permanent type from <origin>"
)
def _one_of_each_type(origin: Origin) -> Said:
    kinds = sorted(PERMANENT_TYPES - {"land"})
    spells = (MayCast(Spells(Has("types", kind), origin), limit=Limit(name=kind)) for kind in kinds)
    return tuple(Clause(effect, Who.YOU, YOUR_TURN) for effect in (MayPlayLands(ALWAYS, origin, Limit()), *spells))


@STATEMENTS.form("you may look at the top card of your library any time, and you may <allowed_play>")
def _after_a_look(said: Said) -> Said:
    return said_of(Who.YOU, said)


@STATEMENTS.form("you may cast ~ from your graveyard, but not from anywhere else")
def _only_from_the_graveyard() -> Said:
    elsewhere = Spells(Ref.SELF, Origin(EVERYWHERE - {"graveyard"}))
    allowed = MayCast(Spells(Ref.SELF, _YOUR_GRAVEYARD))
    return about(THIS_SPELL, allowed, Who.YOU), about(THIS_SPELL, CantCast(elsewhere), Who.ANY)


@ALLOWED.form("play (?!cards|the )<objects> from <origin>")
def _lands_from(lands: Filter, origin: Origin) -> Said | None:
    return None if lands in (Ref.SELF, Ref.IT) else MayPlayLands(in_any_zone(lands), origin)


@ALLOWED.form("play <objects> and cast <spells>")
def _lands_and_spells(lands: Filter, spells: Spells) -> Said | None:
    return (MayPlayLands(in_any_zone(lands), spells.origin), MayCast(spells)) if spells.origin else None


@ALLOWED.form("play cards from <origin>")
def _cards_from(origin: Origin) -> Said:
    return MayPlayLands(ALWAYS, origin), MayCast(Spells(State.SPELL, origin))


_EACH_TURN = "(?: (?:on|during) each of (?:your|their) turns)?"
ALLOWED.means(MoreLands(1), f"play an additional land{_EACH_TURN}")
ALLOWED.means(MoreLands(None), f"play any number of (?:additional )?lands{_EACH_TURN}")
ALLOWED.form(f"play (?:up to )?<number> additional lands{_EACH_TURN}")(MoreLands)
