"""Sentences about activating abilities and about choosing targets."""

from kb.oracle.abilities import Clause, Topic, Unread
from kb.oracle.casting.costs import Cost
from kb.oracle.casting.effects import (
    Abilities,
    ActivatesAsInstant,
    ActivatesAsThoughHaste,
    CantBeActivated,
    CantBeTargeted,
    CantCrew,
    MayPayInstead,
    MustTarget,
    PaysAsThough,
    SecondLoyaltyAbility,
    Spells,
    TargetableDespite,
)
from kb.oracle.clauses import OBJECT_PREDICATES, PLAYER_PREDICATES, STATEMENTS, Said, said_of
from kb.oracle.combat import Cant
from kb.oracle.events import EventPattern, Happened, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.terms import ALWAYS, YOUR_TURN, Compare, Filter, Ref, Who, all_of
from ontology.values import replace

_TARGETERS: Grammar[CantBeTargeted] = Grammar("targeters")

_CANT_BE_ACTIVATED = "can't be activated( unless they're mana abilities)?"


@STATEMENTS.form(f"(?:its|their) <abilities> {_CANT_BE_ACTIVATED}")
def _its_abilities(abilities: Abilities, unless: str | None) -> Said:
    return _these_abilities(replace(abilities, sources=Ref.IT), unless)


@STATEMENTS.form(f"<abilities> {_CANT_BE_ACTIVATED}")
def _these_abilities(abilities: Abilities, unless: str | None) -> Said:
    spared = abilities.spared | {"mana"} if unless else abilities.spared
    return Clause(CantBeActivated(replace(abilities, sources=ALWAYS, spared=spared)), abilities.sources)


PLAYER_PREDICATES.form("may activate <abilities>(?: on any player's turn)? any time you could cast an instant")(
    ActivatesAsInstant
)
PLAYER_PREDICATES.form("may activate <abilities> as though (?:those creatures|they|it) had haste")(
    ActivatesAsThoughHaste
)
OBJECT_PREDICATES.means(CantCrew(), "can't crew vehicles")
STATEMENTS.means(Unread(frozenset({Topic.TRIGGERS})), "ward abilities of those creatures don't trigger")
OBJECT_PREDICATES.means(
    Unread(frozenset({Topic.ACTIVATE})), "can boast twice during each of your turns rather than once"
)


@STATEMENTS.form("you may activate the loyalty abilities of <objects> twice each turn rather than only once")
def _loyalty_twice(planeswalkers: Filter) -> Said:
    return Clause(SecondLoyaltyAbility(), planeswalkers)


@STATEMENTS.form("detain <objects>")
def _detain(permanents: Filter) -> Said:
    return said_of(permanents, (Cant("attack"), Cant("block"), CantBeActivated(Abilities())))


_TARGETERS.means(CantBeTargeted(ALWAYS, ALWAYS), "spells (?:or|and) abilities")
_TARGETERS.means(CantBeTargeted(None, ALWAYS), "abilities")


@_TARGETERS.form("<targeters> <players> controls?")
def _controlled_by(targeters: CantBeTargeted, players: Filter) -> CantBeTargeted | None:
    # After "red spells or abilities from red sources", the words could belong to the second half alone.
    ambiguous = targeters.spells not in (None, ALWAYS) and targeters.sources is not None
    return None if ambiguous else replace(targeters, players=players)


@_TARGETERS.form("<spells>")
def _spells(spells: Spells) -> CantBeTargeted | None:
    return None if spells.origin or spells.ordinal else CantBeTargeted(spells.filter, None)


@_TARGETERS.form("abilities from <objects>")
def _abilities_from(sources: Filter) -> CantBeTargeted:
    return CantBeTargeted(None, sources)


@_TARGETERS.form("<spells> or abilities from <objects>")
def _spells_or_abilities(spells: Spells, sources: Filter) -> CantBeTargeted | None:
    return None if spells.origin or spells.ordinal else CantBeTargeted(spells.filter, sources)


@OBJECT_PREDICATES.form("can't be the targets? of <targeters>")
@PLAYER_PREDICATES.form("can't be the targets? of <targeters>")
def _cant_be_targeted(effect: CantBeTargeted) -> Said:
    return effect


@STATEMENTS.form(
    "<anything> can be the targets? of spells (?:and|or) abilities( you control)? as though (?:it|they) didn't have "
    "(hexproof|shroud)"
)
def _as_though_unprotected(subject: Filter, yours: str | None, keyword: str) -> Said:
    return Clause(TargetableDespite(keyword, Who.YOU if yours else None), subject)


@STATEMENTS.form(
    "while an opponent is choosing targets as part of casting a spell they control or activating an ability they "
    "control, that player must choose at least one <objects> if able"
)
def _must_target(objects: Filter) -> Said:
    return Clause(MustTarget(objects), Who.OPPONENT)


@STATEMENTS.form(
    r"<objects> (saddles? mounts and )?crews? vehicles "
    r"(?:as though (?:its|their) power were (\d) greater|using (?:its|their) toughness rather than (?:its|their) power)"
)
def _crews_as_though(creatures: Filter, saddles: str | None, more: str | None) -> Said:
    purposes = frozenset({"crew", "saddle"} if saddles else {"crew"})
    return Clause(PaysAsThough(purposes, int(more or 0), "" if more else "toughness"), creatures)


@STATEMENTS.form("you may <cost> rather than pay (~'s |the |)(equip|cycling|crew) costs?")
def _another_cost(cost: Cost, whose: str, kind: str) -> Said | None:
    abilities = Abilities(Ref.SELF if whose == "~'s " else ALWAYS, kind)
    return None if whose == "the " else Clause(MayPayInstead(abilities, cost), Who.YOU)


@STATEMENTS.form(
    "you may <cost> rather than pay the (equip|cycling|power-up) cost of the first "
    r"(?:card you cycle|\S+ ability you activate) (each turn|during each of your turns)"
)
def _another_cost_once(cost: Cost, kind: str, when: str) -> Said:
    none_yet = Compare(Happened(EventPattern(Kind.ACTIVATE, who=Who.YOU, detail=kind)), "==", 0)
    condition = all_of(none_yet, None if when == "each turn" else YOUR_TURN)
    return Clause(MayPayInstead(Abilities(kind=kind), cost), Who.YOU, condition)


PLAYER_PREDICATES.means(
    ActivatesAsInstant(Abilities(Ref.SELF, "loyalty")),
    "may activate (?:its|~'s) loyalty abilities any time you could cast an instant",
)
