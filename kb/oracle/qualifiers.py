"""What follows a noun and narrows it: "you control", "with power 2 or less", "in your graveyard"."""

from typing import Any

from kb.oracle.grammar import Grammar
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.pronouns import OTHER
from kb.oracle.quantities import COUNTER, STAT, Bound
from kb.oracle.terms import (
    BATTLEFIELD,
    Arithmetic,
    Compare,
    Count,
    ExiledWith,
    Filter,
    HasChosen,
    InZone,
    Measures,
    Named,
    Not,
    Ref,
    Related,
    Shares,
    Stat,
    State,
    Such,
    That,
    Variable,
    Who,
    all_of,
    any_of,
    exists,
    in_any_zone,
)
from kb.oracle.walking import walk
from ontology.values import replace

# What follows "with" or "has".
TRAITS: Grammar[Filter] = Grammar("trait")
# What follows "that's" or "is".
STATES: Grammar[Filter] = Grammar("state")
ZONES: Grammar[Filter] = Grammar("zone")

_ZONE_NAMES = {"graveyards": "graveyard", "hands": "hand", "libraries": "library"}
SHARED_ASPECTS: dict[str, Any] = {
    "color": "colors", "card type": "types", "creature type": "creature types",
    "permanent type": "permanent types", "name": "name",
}  # fmt: skip

ZONES.means(BATTLEFIELD, "the battlefield")
ZONES.means(InZone("exile"), "exile")
ZONES.means(InZone("stack"), "the stack")
ZONES.means(InZone("command"), "the command zone")
ZONES.means(InZone("graveyard"), "graveyards")


@ZONES.form("<whose> (graveyards?|hands?|library|libraries)")
def _players_zone(whose: Filter, zone: str) -> Filter:
    return all_of(InZone(_ZONE_NAMES.get(zone, zone)), None if whose is Who.ANY else Related("owned by", whose))


@QUALIFIERS.form("<players> (?:already )?(don't |doesn't |didn't )?(control|own|cast|protect)s?")
def _held(players: Filter, denied: str | None, verb: str) -> Filter:
    how: Any = {"own": "owned by", "protect": "protected by"}.get(verb, "controlled by")
    return Not(Related(how, players)) if denied else Related(how, players)


QUALIFIERS.means(
    all_of(Related("owned by", Who.YOU), Related("controlled by", Who.YOU)), "you (?:both )?own and control"
)
QUALIFIERS.means(
    all_of(Related("controlled by", Who.YOU), Not(Related("owned by", Who.YOU))), "you control but don't own"
)
QUALIFIERS.means(
    all_of(Related("owned by", Who.YOU), Not(Related("controlled by", Who.YOU))), "you own but don't control"
)
QUALIFIERS.means(all_of(Related("controlled by", Who.YOU), Not(Related("owned by", Who.YOU))), "you cast but don't own")
QUALIFIERS.means(HasChosen("colors"), "of the chosen color")
QUALIFIERS.means(HasChosen("type"), "of the chosen (?:creature |card |land )?type")
QUALIFIERS.means(Not(BATTLEFIELD), "that (?:aren't|isn't) on the battlefield")
QUALIFIERS.means(Named("~"), "named ~")
QUALIFIERS.means(all_of(InZone("exile"), ExiledWith()), "exiled with (?:~|it)")
QUALIFIERS.means(HasChosen("colors"), "of that color")
QUALIFIERS.means(HasChosen("type"), "of that (?:creature )?type")


@QUALIFIERS.form(
    r"(?:(?:that (?:was|were)|you|(they)) )?(\w+ed|dealt damage|drawn|put|cast|found|chosen|that died)"
    r"( into (?:a |your |their )?graveyards?| onto the battlefield| to (?:your|its owner's) hand)? this way"
)
def _this_way(they: str | None, participle: str, place: str | None) -> Filter:
    """Of several players, "they" is each one alone."""
    theirs = Related("controlled by" if participle in ("sacrificed", "tapped") else "owned by", Who.THAT)
    is_their_own = they and participle in ("sacrificed", "tapped", "revealed", "discarded", "milled", "drawn")
    return all_of(
        That("", True, participle.removeprefix("that ")),
        theirs if is_their_own else None,
        Related("owned by", Who.YOU) if " your " in (place or "") else None,
    )


@QUALIFIERS.form("<players> controlled (?=that .* this way$)<qualifier>")
def _once_theirs(players: Filter, fate: Filter) -> Filter:
    return all_of(fate, Related("controlled by", players))


@QUALIFIERS.form("(?:from )?among <the_object>")
def _among(group: Filter) -> Filter | None:
    return replace(group, noun=group.noun or "group") if isinstance(group, That) else None


@QUALIFIERS.form("(?:in|on|from) <zone>", "with <trait>", "that ha(?:s|ve) <trait>")
@QUALIFIERS.form("that(?:'s| is| are) <state>", "(?=attached|attacking|blocking|blocked|enchanted|equipped)<state>")
@STATES.form("(?:in|on) <zone>", "(?!(?:attacking|blocking) (?!or |and ))<adjectives>")
def _as_it_is(meaning: Filter) -> Filter:
    return meaning


@QUALIFIERS.form("without <trait>", "that do(?:es)?n't have <trait>", "that (?:isn't|aren't) <state>")
@QUALIFIERS.form("(?:other than|except for) <objects>", "not (?=named)<qualifier>")
def _denied(meaning: Filter) -> Filter:
    return Not(meaning)


@QUALIFIERS.form("(controlled|owned) by <players>")
def _held_by(verb: str, players: Filter) -> Filter:
    return Related("owned by" if verb == "owned" else "controlled by", players)


@QUALIFIERS.form(
    r"named ((?:(?!\b(?:you|in|on|that|with|and|or|from|as|get|gets|have|has|can't|can|are|is)\b)[\w' -])+)"
)
def _named(name: str) -> Filter:
    return Named(name)


@QUALIFIERS.form("that shares? (?:an?|at least one) (color|card type|creature type|permanent type|name) with <objects>")
@TRAITS.form("the same (name) as <objects>")
def _shares(aspect: str, other: Filter) -> Filter:
    if OTHER in getattr(other, "parts", ()):
        # "Another" is other than the object described.
        rest = all_of(*(part for part in other.parts if part != OTHER))  # type: ignore[attr-defined]
        return Such(exists(all_of(rest, Not(Ref.IT), Shares(SHARED_ASPECTS[aspect], Ref.IT))))
    return Shares(SHARED_ASPECTS[aspect], other)


@QUALIFIERS.form("that targets? (?:one or more )?<anything>")
def _targeting(targets: Filter) -> Filter:
    return Related("targeting", targets)


@QUALIFIERS.form("that targets? only (?:a single )?<anything>")
def _targeting_only(target: Filter) -> Filter:
    """115.9c."""
    return all_of(Measures("different targets", "==", 1), Related("targeting", target))


STATES.means(all_of(State.ATTACKING, Such(Compare(Count(State.ATTACKING), "==", 1))), "attacking alone")
STATES.means(all_of(State.BLOCKING, Such(Compare(Count(State.BLOCKING), "==", 1))), "blocking alone")
STATES.means(Measures("colors", ">=", 1), "one or more colors")
STATES.means(Measures("colors", "==", 5), "all colors")
STATES.means(HasChosen("colors"), "the chosen color")
STATES.means(HasChosen("type"), "(?:of )?the chosen type")
STATES.means(State.FACE_DOWN, "face down")
STATES.means(all_of(State.COMMANDER, Related("owned by", Who.YOU)), "your commander")


@STATES.form("exactly <number> colors")
def _of_so_many_colors(count: int) -> Filter:
    return Measures("colors", "==", count)


@STATES.form("(attached to|attacking|blocking|blocked by) <anything>")
def _related(how: Any, other: Filter) -> Filter:
    return Related(how, other)


@STATES.form("blocking or blocked by <objects>")
def _in_combat_with(other: Filter) -> Filter:
    return any_of(Related("blocking", other), Related("blocked by", other))


@STATES.form("(?:enchanted|equipped) by <objects>")
@TRAITS.form("<objects> attached to (?:it|them)")
def _host_of(attachment: Filter) -> Filter:
    return Related("host of", attachment)


@STATES.form("an? <description>")
def _described(description: Filter) -> Filter:
    return in_any_zone(description)


TRAITS.means(State.WITHOUT_ABILITIES, "no abilities")
TRAITS.means(Not(State.WITHOUT_ABILITIES), "abilities")
TRAITS.means(HasChosen("name"), "the chosen name|that name")
TRAITS.means(Measures("targets", "==", 1), "a single target")
TRAITS.means(Measures("{x} symbols", ">=", 1), r"\{x\} in (?:its|their) mana costs?")
TRAITS.means(Measures("mana value", "==", Variable.CHOSEN), "the chosen mana value")


@TRAITS.form("<keyword_test>")
def _with_keyword(test: Filter) -> Filter:
    return test


@TRAITS.form(f"(?:an? )?{STAT} (?:of )?<bound>")
def _measuring(stat: str, bound: Bound) -> Filter:
    if Who.ITS_CONTROLLER in walk(bound.quantity):
        # That of the very object which is described.
        return Such(Compare(Stat(stat, Ref.IT), *bound))
    return Measures(stat.removesuffix("s") if stat == "mana values" else stat, *bound)


@TRAITS.form("power (or|and) toughness (?:each )?<bound>")
def _power_or_toughness(conjunction: str, bound: Bound) -> Filter:
    return (any_of if conjunction == "or" else all_of)(Measures("power", *bound), Measures("toughness", *bound))


@TRAITS.form("total power and toughness <bound>")
def _total_size(bound: Bound) -> Filter:
    return Such(Compare(Arithmetic("+", Stat("power", Ref.IT), Stat("toughness", Ref.IT)), *bound))


@TRAITS.form(f"(greater|lesser|equal or lesser|equal or greater) {STAT}")
def _against_its_peer(comparison: str, stat: str) -> Filter:
    relation: Any = {"greater": ">", "lesser": "<", "equal or lesser": "<=", "equal or greater": ">="}[comparison]
    return Measures(stat, relation, Stat(stat, Ref.PEER))


@TRAITS.form(f"the (greatest|highest|least|lowest) {STAT} among <objects>")
def _extreme(extreme: str, stat: str, among: Filter) -> Filter:
    return Measures(stat, "==", Stat(stat, among, "greatest" if extreme in ("greatest", "highest") else "least"))


@TRAITS.form("(?:an )?(even|odd) (mana value|power|toughness)s?")
def _parity(parity: str, stat: str) -> Filter:
    return Such(Compare(Arithmetic("modulo", Stat(stat, Ref.IT), 2), "==", int(parity == "odd")))


@TRAITS.form(f"<how_many> {COUNTER} on (?:it|them)")
def _with_counters(bound: Bound, kind: str | None) -> Filter:
    return Measures(f"{kind or ''}counters", *bound)


@TRAITS.form(f"{COUNTER} on (?:it|them)")
def _with_any_counters(kind: str | None) -> Filter:
    return Measures(f"{kind or ''}counters", ">=", 1)


@TRAITS.form("<trait>,? or (?:with )?<trait>")
def _either_trait(left: Filter, right: Filter) -> Filter:
    return any_of(left, right)


@TRAITS.form("<trait>,? and <trait>")
def _both_traits(left: Filter, right: Filter) -> Filter:
    return all_of(left, right)
