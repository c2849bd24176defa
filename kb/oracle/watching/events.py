"""Events in words: the slot `<events>`. Triggers, conditions on the past and replacement effects all use it.

A form is what is said of a subject, in the present tense and for either number. Its builder returns the patterns that
it may mean, each with `subject` telling which party the subject is.
"""

from typing import TypeAlias

from kb.oracle.abilities import EVERYWHERE
from kb.oracle.casting.effects import Spells
from kb.oracle.events import DIES, ENTERS, LEAVES, ON_BATTLEFIELD, EventPattern, Kind, tagged
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.counters import KIND
from kb.oracle.terms import (
    ALWAYS,
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    InZone,
    Marked,
    Not,
    Ref,
    Related,
    State,
    Who,
    all_of,
    in_any_zone,
)
from kb.oracle.walking import rewritten, walk
from ontology.values import replace

Patterns: TypeAlias = tuple[EventPattern, ...]

EVENTS: Grammar[Patterns] = Grammar("events")
OBJECT_EVENTS: Grammar[Patterns] = Grammar("object_event")
PLAYER_EVENTS: Grammar[Patterns] = Grammar("player_event")
# With how many must take part at once; 0 where each is an occurrence of its own.
PARTIES: Grammar[tuple[Filter, int]] = Grammar("party")
_ZONE_SETS: Grammar[tuple[frozenset[str], Filter | None]] = Grammar("zone_set")
_TARGETERS: Grammar[Filter] = Grammar("spell_or_ability")

IS = "(?:is|are|'s|'re|be)"
DAMAGE = "(combat |noncombat |excess )?damage"
_UNSAID = frozenset({"unsaid"})
_ALONE = Compare(Count(State.ATTACKING), "==", 1)
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
NTH = f"({'|'.join(ORDINALS)})"


def of_a_player(kind: Kind, **details: object) -> EventPattern:
    return EventPattern(kind, subject="who", **details)  # type: ignore[arg-type]


def with_subject(subject: Filter, patterns: Patterns, together: int = 0) -> Patterns:
    def filled(each: EventPattern) -> EventPattern:
        fits = subject
        if each.origin == _UNSAID:
            # "A creature", or "that creature", is a permanent (109.2).
            is_a_card = any(
                part in (State.CARD, State.SPELL) or getattr(part, "noun", "") in ("card", "spell")
                for part in walk(subject)
            )
            each = replace(each, origin=frozenset() if is_a_card else ON_BATTLEFIELD)
        if (
            each.kind is Kind.MOVE
            and each.subject == "what"
            and each.origin != ON_BATTLEFIELD
            and each.to != ON_BATTLEFIELD
        ):
            fits = in_any_zone(subject)
        whole = all_of(fits, getattr(each, each.subject))
        return replace(each, together=together or each.together, **{each.subject: whole})  # type: ignore[arg-type]

    return tuple(map(filled, patterns))


def damage_of(kind: str | None, **details: object) -> EventPattern:
    tags, lacks = ((), ("combat",)) if kind == "noncombat " else ((kind.strip(),) if kind else (), ())
    return EventPattern(Kind.DAMAGE, tags=tagged(*tags), lacks=tagged(*lacks), **details)  # type: ignore[arg-type]


@PARTIES.form("<number> or more <anything>")
def _so_many(count: int, fits: Filter) -> tuple[Filter, int]:
    return fits, count


@PARTIES.form("<anything>")
def _each(fits: Filter) -> tuple[Filter, int]:
    return fits, 0


@EVENTS.form("<party>(?: |(?='))<object_event>")
def _of_objects(party: tuple[Filter, int], patterns: Patterns) -> Patterns | None:
    befalls_players = all(each.kind in (Kind.DAMAGE, Kind.TARGET) or each.subject == "by" for each in patterns)
    return None if isinstance(party[0], Who) and not befalls_players else with_subject(party[0], patterns, party[1])


@EVENTS.form("<players>(?: |(?='))<player_event>")
def _of_players(players: Filter, patterns: Patterns) -> Patterns:
    return with_subject(players, patterns)


@EVENTS.form("<events>,? or <events>", "<events>, (?=.*, or )<events>")
@OBJECT_EVENTS.form("(?!blocks? or becomes? blocked by)<object_event>(?:,? or |, (?=.*, or ))<object_event>")
@PLAYER_EVENTS.form("<player_event>(?:,? or |, (?=.*, or ))<player_event>")
def _either(first: Patterns, second: Patterns) -> Patterns:
    if second[0].kind is Kind.CAST:
        # In "play a land or cast a spell from exile", the zone is that of both.
        first = tuple(
            replace(each, origin=each.origin or second[0].origin) if each.kind is Kind.PLAY_LAND else each
            for each in first
        )
    return first + second


@EVENTS.form("<events> during <during>", "<events> while <condition>")
def _while(patterns: Patterns, condition: Condition) -> Patterns:
    """In "you cycle ~ or cycle another card while ~ is on the battlefield", it can only be said of the other."""
    is_there = condition == Fits(Ref.SELF, InZone("battlefield"))
    return tuple(
        each
        if is_there and each.what is Ref.SELF and each.detail == "cycling"
        else replace(each, condition=all_of(condition, each.condition))
        for each in patterns
    )


@EVENTS.form(f"<events> for the {NTH} time (?:each turn|this turn)")
def _for_the_nth_time(patterns: Patterns, nth: str) -> Patterns:
    return tuple(replace(each, nth=ORDINALS[nth]) for each in patterns)


@EVENTS.form("<the_object> and at least <number> other <description> attack")
def _in_company(creature: Filter, count: int, company: Filter) -> Patterns:
    enough = Compare(Count(all_of(company, State.ATTACKING, Not(creature))), ">=", count)
    return (EventPattern(Kind.ATTACK, what=creature, condition=enough),)


@EVENTS.form(f"(an?|one or more) (?:{KIND} )?counters? {IS} (put on|removed from) <anything>")
def _counters_change(how_many: str, kind: str | None, verb: str, what: Filter) -> Patterns:
    which = Kind.PUT_COUNTERS if verb == "put on" else Kind.REMOVE_COUNTERS
    return (EventPattern(which, what=what, detail=kind or "", each_unit=how_many != "one or more"),)


@EVENTS.form(f"{DAMAGE} {IS} dealt to <anything>")
def _damage_is_dealt(kind: str | None, what: Filter) -> Patterns:
    return (damage_of(kind, what=what),)


@EVENTS.form("a spell or ability <players> controls? causes <events>")
def _caused(cause: Filter, patterns: Patterns) -> Patterns:
    return tuple(replace(each, cause=cause) for each in patterns)


EVENTS.form("(you|an opponent|a player) to (.+)")(lambda who, deed: EVENTS.read(f"{who} {deed}"))

_ZONE_SETS.means((ON_BATTLEFIELD, None), "the battlefield")
_ZONE_SETS.means((frozenset(), None), "anywhere")
_ZONE_SETS.means((frozenset({"exile"}), None), "exile")
_ZONE_SETS.means((frozenset({"graveyard"}), None), "graveyards")
_ZONE_SETS.means((frozenset({"command"}), None), "the command zone")


@_ZONE_SETS.form("<whose> (graveyard|hand|library)s?")
def _their_zone(whose: Filter, zone: str) -> tuple[frozenset[str], Filter | None]:
    is_its_own = whose in (Who.ITS_OWNER, Who.ANY)
    return frozenset({zone}), None if is_its_own else Related("owned by", whose)


@_ZONE_SETS.form("anywhere other than <zone_set>")
def _any_other_zone(zones: tuple[frozenset[str], Filter | None]) -> tuple[frozenset[str], Filter | None]:
    return EVERYWHERE - zones[0], None


@_ZONE_SETS.form("<zone_set> (?:or|and/or) <zone_set>")
def _either_zone(*sets: tuple[frozenset[str], Filter | None]) -> tuple[frozenset[str], Filter | None] | None:
    (first, owner), (second, other) = sets
    return (first | second, owner) if owner == other else None


OBJECT_EVENTS.means((ENTERS,), "enters?")
OBJECT_EVENTS.means((DIES,), "dies?")
OBJECT_EVENTS.means((LEAVES,), "leaves? the battlefield")
OBJECT_EVENTS.means((replace(LEAVES, to=EVERYWHERE - {"graveyard"}),), "leaves? the battlefield without dying")
OBJECT_EVENTS.means((replace(LEAVES, tags=tagged("sacrificed")),), f"{IS} sacrificed")
OBJECT_EVENTS.means((replace(LEAVES, tags=tagged("destroyed")),), f"{IS} destroyed")
OBJECT_EVENTS.means((replace(LEAVES, to=frozenset({"exile"})),), f"{IS} exiled(?: from the battlefield)?")
OBJECT_EVENTS.means((EventPattern(Kind.ATTACK),), "attacks?")
OBJECT_EVENTS.means((EventPattern(Kind.ATTACK, condition=_ALONE),), "attacks? alone")
OBJECT_EVENTS.means((EventPattern(Kind.UNBLOCKED),), "attacks? and (?:isn't|aren't) blocked")
OBJECT_EVENTS.means((EventPattern(Kind.ATTACK, subject="by", together=1),), f"{IS} attacked")
OBJECT_EVENTS.means((EventPattern(Kind.BLOCK),), "blocks?")
OBJECT_EVENTS.means((EventPattern(Kind.BLOCKED, lacks=tagged("again")),), "becomes? blocked")
OBJECT_EVENTS.means((EventPattern(Kind.TAP),), "becomes? tapped")
OBJECT_EVENTS.means((EventPattern(Kind.TAP, tags=tagged("for mana")),), f"{IS} tapped for mana")
OBJECT_EVENTS.means((EventPattern(Kind.UNTAP),), "becomes? untapped")
OBJECT_EVENTS.means((EventPattern(Kind.TRANSFORM),), "transforms?")
OBJECT_EVENTS.means((EventPattern(Kind.TURN_FACE_UP),), f"{IS} turned face up")
OBJECT_EVENTS.means((EventPattern(Kind.PHASE_IN),), "phases? in")
OBJECT_EVENTS.means((EventPattern(Kind.PHASE_OUT),), "phases? out")
OBJECT_EVENTS.means((EventPattern(Kind.COUNTER),), f"{IS} countered")
OBJECT_EVENTS.means((EventPattern(Kind.CAST),), f"{IS} cast")


@OBJECT_EVENTS.form("(enter|die|leave)s?(?: the battlefield)? under <whose> control")
def _under_their_control(verb: str, player: Filter) -> Patterns:
    return (replace({"enter": ENTERS, "die": DIES}.get(verb, LEAVES), what=Related("controlled by", player)),)


@OBJECT_EVENTS.form("enters? (?=tapped|untapped|attacking)<adjectives>")
def _enters_so(state: Filter) -> Patterns:
    return (replace(ENTERS, what=state),)


@OBJECT_EVENTS.form("enters? from <zone_set>")
def _enters_from(origin: tuple[frozenset[str], Filter | None]) -> Patterns:
    return (replace(ENTERS, origin=origin[0], what=origin[1]),)


@OBJECT_EVENTS.form(f"{IS} (?:put into|returned to) <zone_set>")
def _is_put(
    to: tuple[frozenset[str], Filter | None], origin: tuple[frozenset[str], Filter | None] | None = None
) -> Patterns:
    zones, owner = origin or (_UNSAID, None)
    return (EventPattern(Kind.MOVE, what=to[1] or owner, origin=zones, to=to[0]),)


OBJECT_EVENTS.form(f"{IS} (?:put into|returned to) <zone_set> from <zone_set>")(_is_put)


@OBJECT_EVENTS.form("leaves? <zone_set>")
def _leaves(origin: tuple[frozenset[str], Filter | None]) -> Patterns:
    return (EventPattern(Kind.MOVE, what=origin[1], origin=origin[0]),)


@OBJECT_EVENTS.form("attacks? <anything>")
def _attacks(whom: Filter) -> Patterns:
    return (EventPattern(Kind.ATTACK, by=whom),)


@OBJECT_EVENTS.form("(blocks? or becomes? blocked by|blocks?|becomes? blocked by) <party>")
def _meets(verb: str, party: tuple[Filter, int]) -> Patterns | None:
    kinds = [
        kind
        for kind, word in ((Kind.BLOCK, "block"), (Kind.BLOCKED, "become"))
        if verb.startswith(word) or " or " in verb
    ]
    return tuple(EventPattern(kind, by=party[0], together=party[1]) for kind in kinds)


@OBJECT_EVENTS.form(f"deals? {DAMAGE}")
def _deals(kind: str | None, party: tuple[Filter, int] | None = None) -> Patterns:
    return (damage_of(kind, subject="by", what=party and party[0], together=party[1] if party else 0),)


OBJECT_EVENTS.form(f"deals? {DAMAGE} to (?!your opponents$)<party>")(_deals)


@OBJECT_EVENTS.form(f"deals? <number> or more {DAMAGE}")
def _deals_so_much(least: int, kind: str | None, party: tuple[Filter, int] | None = None) -> Patterns:
    return (replace(_deals(kind, party)[0], amount=(">=", least)),)


OBJECT_EVENTS.form(f"deals? <number> or more {DAMAGE} to <party>")(_deals_so_much)


@OBJECT_EVENTS.form(f"{IS} dealt {DAMAGE}")
def _is_dealt(kind: str | None, source: Filter | None = None) -> Patterns:
    return (damage_of(kind, by=source),)


OBJECT_EVENTS.form(f"{IS} dealt {DAMAGE} by <objects>")(_is_dealt)

_TARGETERS.means(ALWAYS, "a spell or (?:an )?ability")
_TARGETERS.means(State.ABILITY, "an ability")
_TARGETERS.means(all_of(State.ABILITY, Marked("activated")), "an activated ability")


@_TARGETERS.form("<spells>")
def _a_spell(spells: Spells) -> Filter | None:
    return None if spells.origin or spells.ordinal else spells.filter


@_TARGETERS.form("<spell_or_ability> (?=you |an opponent )<qualifier>")
def _theirs(targeter: Filter, qualifier: Filter) -> Filter:
    return all_of(targeter, qualifier)


@OBJECT_EVENTS.form("becomes? the targets? of <spell_or_ability>")
def _is_targeted(targeter: Filter) -> Patterns:
    return (EventPattern(Kind.TARGET, by=all_of(AnyOf((State.SPELL, State.ABILITY)), targeter)),)


@OBJECT_EVENTS.form("becomes? (attached to|unattached from) <anything>")
def _is_attached(verb: str, host: Filter) -> Patterns:
    return (EventPattern(Kind.ATTACH if verb == "attached to" else Kind.UNATTACH, by=host),)


PLAYER_EVENTS.means((of_a_player(Kind.GAIN_LIFE),), "gains? life")
PLAYER_EVENTS.means((of_a_player(Kind.LOSE_LIFE),), "loses? life")
PLAYER_EVENTS.means((of_a_player(Kind.GAIN_LIFE), of_a_player(Kind.LOSE_LIFE)), "gains? or loses? life")
PLAYER_EVENTS.means((of_a_player(Kind.LOSE_LIFE, tags=tagged("paid")),), "pays? life")
PLAYER_EVENTS.means((of_a_player(Kind.DRAW, what=ALWAYS),), "draws? a card")
PLAYER_EVENTS.means(
    (of_a_player(Kind.DRAW, what=ALWAYS, lacks=tagged("first in draw step")),),
    "draws? a card except the first one (?:they|you) draw in each of (?:their|your) draw steps",
)
PLAYER_EVENTS.means((of_a_player(Kind.LOSE_GAME),), "loses? the game")
PLAYER_EVENTS.means((of_a_player(Kind.ATTACK, together=1),), "attacks?")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="search"),), "search(?:es)? (?:your|their) library")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="shuffle"),), "shuffles? (?:your|their) library")
PLAYER_EVENTS.means((EventPattern(Kind.PUT_COUNTERS, detail="energy"),), r"gets? one or more \{e\}")


@PLAYER_EVENTS.form("(scry|scries|surveils?)")
def _takes_an_action(verb: str) -> Patterns:
    return (of_a_player(Kind.ACTION, detail="scry" if verb.startswith("scr") else "surveil"),)


@PLAYER_EVENTS.form(f"draws? (?:your|their) {NTH} card (?:each|in a) turn")
def _draws_the_nth(nth: str) -> Patterns:
    return (of_a_player(Kind.DRAW, what=ALWAYS, nth=ORDINALS[nth]),)


@PLAYER_EVENTS.form("(casts? or cop(?:y|ies)|casts?|cop(?:y|ies)) <spells>")
def _casts(verb: str, spells: Spells) -> Patterns | None:
    origin = spells.origin
    if spells.ordinal or (origin and (origin.top_card or origin.exiled_with_source)):
        return None
    kinds = [kind for kind, word in ((Kind.CAST, "cast"), (Kind.COPY, "cop")) if word in verb]
    zones = origin.zones if origin else frozenset()
    is_their_own = origin is not None and origin.own and zones != {"hand"}
    theirs = Fits(Ref.IT, Related("owned by", Who.THAT)) if is_their_own else None
    return tuple(of_a_player(kind, what=spells.filter, origin=zones, condition=theirs) for kind in kinds)


@PLAYER_EVENTS.form(f"casts? (?:your|their) {NTH} <spells> (?:each turn|in a turn)")
def _casts_the_nth(nth: str, spells: Spells, time: Condition | None = None) -> Patterns | None:
    patterns = _casts("cast", spells)
    return patterns and (replace(patterns[0], nth=ORDINALS[nth], condition=time or patterns[0].condition),)


PLAYER_EVENTS.form(f"casts? (?:your|their) {NTH} <spells> during (?=each )<during>")(_casts_the_nth)


@PLAYER_EVENTS.form("plays? (?=an? |another )<objects>")
def _plays(land: Filter) -> Patterns | None:
    return (
        (of_a_player(Kind.PLAY_LAND, what=land),)
        if isinstance(land, AllOf) and InZone("battlefield") in land.parts
        else None
    )


@PLAYER_EVENTS.form("(cycles? or discard|sacrifice|discard|mill|cycle)s? <party>")
def _gives_up(verb: str, party: tuple[Filter, int]) -> Patterns:
    what, together = party
    if verb == "sacrifice":
        return (of_a_player(Kind.MOVE, what=what, origin=ON_BATTLEFIELD, tags=tagged("sacrificed"), together=together),)
    if verb == "cycle":
        return (of_a_player(Kind.ACTIVATE, what=in_any_zone(what), detail="cycling", together=together),)
    tags = tagged("milled" if verb == "mill" else "discarded")
    return (of_a_player(Kind.MOVE, what=in_any_zone(what), tags=tags, together=together),)


@PLAYER_EVENTS.form("attacks? with <party>")
def _attacks_with(party: tuple[Filter, int]) -> Patterns:
    return (of_a_player(Kind.ATTACK, what=party[0], together=party[1] or 1),)


@PLAYER_EVENTS.form("attacks? <anything>")
def _attacks_someone(whom: Filter) -> Patterns:
    return (of_a_player(Kind.ATTACK, by=whom, together=1),)


@PLAYER_EVENTS.form("creates? <party>")
def _creates(party: tuple[Filter, int]) -> Patterns:
    return (of_a_player(Kind.MOVE, what=party[0], to=ON_BATTLEFIELD, tags=tagged("created"), together=party[1]),)


@PLAYER_EVENTS.form("taps? <objects>( for mana)?")
def _taps(what: Filter, for_mana: str | None) -> Patterns:
    untapped = Not(State.TAPPED)
    fits = rewritten(what, lambda part: ALWAYS if part == untapped else None)
    return (of_a_player(Kind.TAP, what=fits, tags=tagged("for mana") if for_mana else tagged()),)


@PLAYER_EVENTS.form(f"puts? (an?|one or more) (?:{KIND} )?counters? on <anything>")
def _puts_counters(how_many: str, kind: str | None, what: Filter) -> Patterns:
    return (of_a_player(Kind.PUT_COUNTERS, what=what, detail=kind or "", each_unit=how_many != "one or more"),)


@PLAYER_EVENTS.form("(gain|lose)s? control of <objects>")
def _control_changes(verb: str, what: Filter) -> Patterns:
    return (EventPattern(Kind.CONTROL, what=what, subject="who" if verb == "gain" else "by"),)
