"""Preventing and redirecting damage (615, 614.9), what can't happen (614.17), and effects on triggering."""

import re

from kb.oracle.abilities import EVERYWHERE, Clause
from kb.oracle.clauses import OBJECT_PREDICATES, PARAGRAPHS, PLAYER_PREDICATES, STATEMENTS, Clauses, Said, as_clauses
from kb.oracle.combat import Cant
from kb.oracle.events import LEAVES, EventPattern, Happened, Kind, tagged
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.counters import KIND
from kb.oracle.programs import Steps
from kb.oracle.replacements import (
    AMOUNT,
    Afterwards,
    ChangeAmount,
    DealtAsThough,
    Forbidden,
    Prevent,
    Redirect,
    Replacement,
    TriggersMore,
    Unpreventable,
)
from kb.oracle.terms import Arithmetic, Compare, Filter, Quantity, Ref, SharesLife, Stat, Such, Who
from kb.oracle.watching.events import DAMAGE, OBJECT_EVENTS, PLAYER_EVENTS, Patterns, damage_of, with_subject
from kb.oracle.watching.replacing import replacement
from ontology.values import replace

_DAMAGE: Grammar[Patterns] = Grammar("watched_damage")
_PREVENTIONS: Grammar[Steps] = Grammar("prevention")
_CAUSES: Grammar[Patterns] = Grammar("causing")

_GERUNDS = {
    "entering": "enters",
    "dying": "dies",
    "attacking": "attacks",
    "leaving": "leaves",
    "dealing": "deals",
    "being": "is",
}


@_DAMAGE.form(f"{DAMAGE}(?: that would be dealt)?")
def _any_damage(kind: str | None) -> Patterns:
    return (damage_of(kind),)


@_DAMAGE.form(f"{DAMAGE} (?:that would be )?dealt to <anything>")
def _damage_to(kind: str | None, recipient: Filter, source: Filter | None = None) -> Patterns:
    return (damage_of(kind, what=recipient, by=source),)


_DAMAGE.form(f"{DAMAGE} that would be dealt to <anything> by <objects>")(_damage_to)


@_DAMAGE.form(f"{DAMAGE} that would be dealt by <objects>", f"{DAMAGE} (?:that )?<objects> would deal")
def _damage_by(kind: str | None, source: Filter, recipient: Filter | None = None) -> Patterns:
    return (damage_of(kind, by=source, what=recipient, subject="by"),)


_DAMAGE.form(f"{DAMAGE} (?:that )?<objects> would deal to <anything>")(_damage_by)


@_DAMAGE.form(f"{DAMAGE} that would be dealt to and (?:dealt )?by <objects>")
def _both_ways(kind: str | None, party: Filter) -> Patterns:
    return _damage_to(kind, party) + _damage_by(kind, party)


@STATEMENTS.form("prevent all <watched_damage>")
def _prevent_all(damage: Patterns) -> Said:
    return Clause(Replacement(damage, (Prevent(),)))


@STATEMENTS.form("prevent the next <quantity> (?=(.*\\beach )?)<watched_damage>")
def _prevent_the_next(amount: Quantity, each: str | None, damage: Patterns) -> Said:
    return Clause(Replacement(damage, (Prevent(),), shield=amount, for_each=each is not None))


_PREVENTIONS.means((Prevent(),), "prevent (?:all of )?that damage")


@_PREVENTIONS.form("prevent <quantity> of that damage")
def _prevent_some(amount: Quantity) -> Steps:
    return (Prevent(amount),)


@_PREVENTIONS.form("prevent all but <number> of that damage")
def _prevent_all_but(left: int) -> Steps:
    return (Prevent(Arithmetic("-", AMOUNT, left)),)


@_PREVENTIONS.form("prevent half that damage, rounded (up|down)")
def _prevent_half(way: str) -> Steps:
    return (Prevent(Arithmetic("half up" if way == "up" else "half down", AMOUNT)),)


@_PREVENTIONS.form("<prevention>(?:,? and |, )<instruction>")
def _and_then(prevention: Steps, more: Steps) -> Steps:
    return (*prevention, Afterwards(more))


@STATEMENTS.form("(if|the next time) <would>, <prevention>")
def _prevent_if(opening: str, of: Patterns, steps: Steps) -> Said | None:
    return replacement(of, steps, once=opening != "if") if all(each.kind is Kind.DAMAGE for each in of) else None


@STATEMENTS.form("all damage is dealt( to you)? as though its source had (wither|infect)")
def _dealt_as_though(to_you: str | None, keyword: str) -> Said:
    return DealtAsThough(damage_of(None, what=Who.YOU if to_you else None), keyword)


@STATEMENTS.form("<watched_damage> can't be prevented")
def _unpreventable(damage: Patterns) -> Said:
    return tuple(Clause(Unpreventable(each), zones=EVERYWHERE if each.by is Ref.SELF else None) for each in damage)


@STATEMENTS.form("double all <watched_damage>")
def _doubled(damage: Patterns) -> Said:
    return Replacement(damage, (ChangeAmount(Arithmetic("*", 2, AMOUNT)),))


@STATEMENTS.form("all <watched_damage> is dealt to <recipients> instead")
def _redirect_all(damage: Patterns, to: Filter) -> Said:
    return Replacement(damage, (Redirect(to),))


@STATEMENTS.form("the next <quantity> <watched_damage> is dealt to <recipients> instead")
def _redirect_the_next(amount: Quantity, damage: Patterns, to: Filter) -> Said:
    return Replacement(damage, (Redirect(to),), shield=amount)


@STATEMENTS.form("damage that would reduce <whose> life total to less than <number> reduces it to <number> instead")
def _life_floor(player: Filter, limit: int, floor: int) -> Said | None:
    life = Stat("life", player)
    losers = Such(SharesLife()) if player is Who.YOU else player
    loss = EventPattern(
        Kind.LOSE_LIFE, who=losers, tags=tagged("damage"), subject="who", condition=Compare(life, ">=", floor)
    )
    most = Arithmetic("at most", AMOUNT, Arithmetic("-", life, floor))
    return Replacement((loss,), (ChangeAmount(most),)) if limit == floor else None


def _cant(kind: Kind, **details: object) -> Forbidden:
    return Forbidden(EventPattern(kind, **details))  # type: ignore[arg-type]


OBJECT_PREDICATES.means(_cant(Kind.COUNTER), "can't be countered")
OBJECT_PREDICATES.means(_cant(Kind.COPY), "can't be copied")
OBJECT_PREDICATES.means(_cant(Kind.UNTAP), "can't (?:become untapped|untap)")
OBJECT_PREDICATES.means(_cant(Kind.TRANSFORM), "can't transform")
OBJECT_PREDICATES.means(_cant(Kind.TURN_FACE_UP), "can't be turned face up")
OBJECT_PREDICATES.means(_cant(Kind.PHASE_IN), "can't phase in")
OBJECT_PREDICATES.means(_cant(Kind.PHASE_OUT), "can't phase out")
OBJECT_PREDICATES.means(_cant(Kind.ACTION, detail="regenerate"), "can't be regenerated")
OBJECT_PREDICATES.means(Forbidden(replace(LEAVES, tags=tagged("sacrificed"))), "can't be sacrificed")
PLAYER_PREDICATES.means(_cant(Kind.DRAW, subject="who"), "can't draw cards")
PLAYER_PREDICATES.means(_cant(Kind.ACTION, detail="search", subject="who"), "can't search libraries")
PLAYER_PREDICATES.means(
    _cant(Kind.DRAW, subject="who", condition=Compare(Happened(EventPattern(Kind.DRAW, who=Who.THAT)), ">=", 1)),
    "can't draw more than one card each turn",
)


@OBJECT_PREDICATES.form(f"can't have (?:{KIND} )?counters put on (?:it|them)")
@PLAYER_PREDICATES.form(f"can't get (?:(?!poison){KIND} )?counters")
def _no_counters(kind: str | None) -> Said:
    return _cant(Kind.PUT_COUNTERS, detail=kind or "")


@STATEMENTS.form(f"(?:{KIND} )?counters can't be put on <anything>")
def _no_counters_on(kind: str | None, subject: Filter) -> Said:
    return Clause(_cant(Kind.PUT_COUNTERS, detail=kind or ""), subject)


@STATEMENTS.form(
    "spells and abilities <players> controls? can't cause <players> to "
    "(sacrifice permanents|discard cards)(?: or (sacrifice permanents))?"
)
def _cant_make_them(cause: Filter, player: Filter, *deeds: str | None) -> Said:
    tags = (tagged("sacrificed" if deed[0] == "s" else "discarded") for deed in deeds if deed)
    return tuple(_cant(Kind.MOVE, who=player, cause=cause, tags=each) for each in tags)


@OBJECT_PREDICATES.form("can't attack, block, or (crew vehicles)")
def _cant_fight_or_crew(crewing: str) -> Said | None:
    rest = OBJECT_PREDICATES.read(f"can't {crewing}")
    return None if rest is None else (Cant("attack"), Cant("block"), *as_clauses(rest))


@_CAUSES.form(rf"<objects> ((?:{'|'.join(_GERUNDS)})\b.*)")
def _causing(subject: Filter, doing: str) -> Patterns | None:
    patterns = OBJECT_EVENTS.read(" ".join(_GERUNDS.get(word, word) for word in doing.split()))
    return patterns and with_subject(subject, patterns)


@_CAUSES.form("<players> ((?:cast|copy|draw|gain)ing .*)")
def _a_player_doing(players: Filter, doing: str) -> Patterns | None:
    patterns = PLAYER_EVENTS.read(re.sub(r"\b(cast|copy|draw|gain)ing\b", r"\1", doing))
    return patterns and with_subject(players, patterns)


@PARAGRAPHS.form(r"<sentence>\. (ward) abilities of those \w+ don't trigger")
def _their_keyword_never_triggers(clauses: Clauses, keyword: str) -> Said:
    return (*clauses, TriggersMore(None, clauses[0].subject, never=True, keyword=keyword))


@STATEMENTS.form(
    "if <causing> causes a triggered ability of <objects> to trigger, that ability triggers an additional time"
)
def _triggers_again(causes: Patterns, sources: Filter) -> Said:
    return TriggersMore(causes, sources)


@STATEMENTS.form("if (?:a triggered|an) ability of <objects> triggers, (?:it|that ability) triggers an additional time")
def _always_triggers_again(sources: Filter) -> Said:
    return TriggersMore(None, sources)


@STATEMENTS.form("<causing> do(?:es)?n't cause abilities to trigger")
def _never_triggers(causes: Patterns, sources: Filter | None = None) -> Said:
    return TriggersMore(causes, sources, never=True)


STATEMENTS.form("<causing> do(?:es)?n't cause abilities of <objects> to trigger")(_never_triggers)
