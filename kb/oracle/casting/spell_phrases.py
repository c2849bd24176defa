"""Which spells or abilities a sentence is about: the slots `<spells>`, `<origin>` and `<abilities>`."""

from kb.oracle.abilities import EVERYWHERE
from kb.oracle.casting.effects import Abilities, Origin, Spells
from kb.oracle.grammar import Grammar
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.terms import (
    AllOf,
    Ambiguous,
    AnyOf,
    ExiledWith,
    Filter,
    InZone,
    Ref,
    Related,
    State,
    WasCast,
    Who,
    all_of,
)
from ontology.values import replace

SPELLS: Grammar[Spells] = Grammar("spells")
ORIGINS: Grammar[Origin] = Grammar("origin")
ABILITIES: Grammar[Abilities] = Grammar("abilities")

THIS_SPELL = Spells(Ref.SELF)
EVERY_SPELL = Spells(State.SPELL)
_ZONES = {"graveyards": "graveyard", "libraries": "library", "hands": "hand"}
_KINDS = "(loyalty|mana|equip|cycling|ninjutsu|boast|exhaust|power-up|unearth|crew|activated)"

ORIGINS.means(Origin(frozenset({"exile"})), "exile")
ORIGINS.means(Origin(frozenset({"command"})), "the command zone")
ORIGINS.means(Origin(EVERYWHERE - {"hand"}), "anywhere other than (?:your|their) hands?")
ORIGINS.means(
    Origin(frozenset({"library"}), own=True, top_card=True),
    "the top of (?:your|their) library",
)
ORIGINS.means(Origin(frozenset({"exile"}), exiled_with_source=True), "among (?:the )?cards exiled with ~")
ORIGINS.means(
    Origin(frozenset({"exile"}), exiled_with_source=True, cards=all_of(ExiledWith(), Related("owned by", Who.YOU))),
    "among (?:the )?cards you own exiled with ~",
)


@ORIGINS.form("(your |their |a |any )?(graveyards?|library|libraries|hands?)")
def _zone(whose: str | None, zone: str) -> Origin:
    return Origin(frozenset({_ZONES.get(zone, zone)}), own=whose in ("your ", "their "))


@ORIGINS.form("<origin> or (?:from )?<origin>")
def _either_zone(first: Origin, second: Origin) -> Origin | None:
    if any(each.top_card or each.exiled_with_source for each in (first, second)):
        return None
    return Origin(first.zones | second.zones, own=first.own or second.own)


def _only_spells(term: Filter) -> bool:
    """Whether only a spell can fit; a zone in the description would be where it was cast from."""
    if isinstance(term, AnyOf | Ambiguous):
        return all(map(_only_spells, term.parts))
    if isinstance(term, AllOf):
        return any(map(_only_spells, term.parts)) and not any(map(_names_a_zone, term.parts))
    return term is State.SPELL


def _names_a_zone(term: Filter) -> bool:
    return any(map(_names_a_zone, term.parts)) if isinstance(term, AllOf) else isinstance(term, InZone)


SPELLS.means(THIS_SPELL, "~")


@SPELLS.form("<spells> from <origin>")
def _from(spells: Spells, origin: Origin) -> Spells | None:
    return None if spells.origin else replace(spells, origin=origin)


@SPELLS.form("the (first|second) <spells> each turn")
def _ordinal(place: str, spells: Spells) -> Spells:
    return replace(spells, ordinal=1 if place == "first" else 2)


@SPELLS.form("(?!.* from among )<objects>")
def _described(objects: Filter) -> Spells | None:
    return Spells(objects) if _only_spells(objects) else None


@QUALIFIERS.form("<players> casts? from <origin>")
def _cast_from(players: Filter, origin: Origin) -> Filter | None:
    if origin.top_card or origin.exiled_with_source:
        return None
    yours = Related("owned by", players) if origin.own else None
    return all_of(Related("controlled by", players), WasCast(origin.zones), yours)


@ABILITIES.form(f"(?:the )?(?:{_KINDS} )?abilities")
def _of_a_kind(kind: str | None) -> Abilities:
    return Abilities(kind="" if kind in (None, "activated") else kind or "")


@ABILITIES.form("<abilities> that aren't (mana|loyalty) abilities(?: or (loyalty) abilities)?")
def _sparing(abilities: Abilities, *spared: str | None) -> Abilities:
    return replace(abilities, spared=frozenset(filter(None, spared)))


@ABILITIES.form("<abilities> of (?!.* that target )<objects>")
def _of_sources(abilities: Abilities, sources: Filter) -> Abilities:
    return replace(abilities, sources=sources)


@ABILITIES.form("<objects>'s? <abilities>")
def _sources_own(sources: Filter, abilities: Abilities) -> Abilities:
    return replace(abilities, sources=sources)


@ABILITIES.form("<abilities> <players> activates?")
def _activated_by(abilities: Abilities, players: Filter) -> Abilities:
    return replace(abilities, activated_by=players)


@ABILITIES.form("<abilities> that target <anything>")
def _that_target(abilities: Abilities, target: Filter) -> Abilities:
    return replace(abilities, targeting=target)


@ABILITIES.form(r"<abilities> with \{t\} in their costs")
def _that_tap(abilities: Abilities) -> Abilities | None:
    return None if abilities.kind else replace(abilities, kind="{t}")
