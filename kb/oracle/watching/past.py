"""What has happened this turn or last, and how a spell was cast."""

import re

from kb.oracle.casting.effects import Origin
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import ENTERS, EventPattern, Happened, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.quantities import EACH, QUANTITIES, Bound
from kb.oracle.terms import (
    YOURS,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Not,
    Paid,
    Quantity,
    Ref,
    Related,
    Stat,
    State,
    Such,
    That,
    WasCast,
    Who,
    all_of,
    in_any_zone,
)
from kb.oracle.walking import walk
from kb.oracle.watching.events import OBJECT_EVENTS, PLAYER_EVENTS, Patterns, with_subject
from ontology.values import replace

_DID: Grammar[Patterns] = Grammar("object_did")
_PLAYER_DID: Grammar[Patterns] = Grammar("player_did")

_PRESENT = {
    "died": "dies", "left": "leaves", "dealt": "deals", "lost": "loses", "drawn": "draws", "drew": "draws",
    "was": "is", "were": "are", "been": "is", "became": "becomes", "cast": "casts", "put": "puts",
    "entered": "enters", "attacked": "attacks", "blocked": "blocks", "gained": "gains", "discarded": "discards",
    "sacrificed": "sacrifices", "played": "plays", "created": "creates", "cycled": "cycles", "scried": "scries",
    "surveilled": "surveils", "searched": "searches", "milled": "mills", "activated": "activates", "paid": "pays",
}  # fmt: skip
_PAST_VERB = re.compile(rf"(?:^|(?<= or ))(?:'ve |ha(?:s|ve|d) )?({'|'.join(_PRESENT)})\b")
_PERIOD = "(this|last) turn"


def _in_the_present(text: str) -> str | None:
    return _PAST_VERB.sub(lambda verb: _PRESENT[verb[1]], text) if _PAST_VERB.match(text) else None


@_DID.form("(.+)")
def _object_did(text: str) -> Patterns | None:
    present = _in_the_present(text.replace("was blocked", "became blocked"))
    return OBJECT_EVENTS.read(present) if present else None


@_PLAYER_DID.form("(.+)")
def _player_did(text: str) -> Patterns | None:
    present = _in_the_present(text)
    return PLAYER_EVENTS.read(present) or _dealt_to_them(present) if present else None


def _dealt_to_them(present: str) -> Patterns | None:
    patterns = OBJECT_EVENTS.read(present)
    return patterns if patterns and all(each.kind is Kind.DAMAGE for each in patterns) else None


def happened(patterns: Patterns, period: str = "this", measure: str = "times") -> Quantity:
    first, *others = (Happened(replace(each, together=0), measure, period == "last") for each in patterns)  # type: ignore[arg-type]
    total: Quantity = first
    for other in others:
        total = Arithmetic("+", total, other)
    return total


def _at_least(patterns: Patterns, period: str) -> Condition:
    if amount := patterns[0].amount:
        # "Has dealt 3 or more damage this turn" is about the total.
        return Compare(happened(tuple(replace(each, amount=None) for each in patterns), period, "amount"), *amount)
    return Compare(happened(patterns, period), ">=", patterns[0].together or 1)


@CONDITIONS.form(f"<the_object> <object_did> {_PERIOD}")
def _it_did(subject: Filter, patterns: Patterns, period: str) -> Condition:
    return Fits(subject, _that_did(patterns, period))


@CONDITIONS.form(f"<the_object> (?:didn't (attack|block|enter)|hasn't (attack|block)ed) {_PERIOD}")
def _it_did_not(subject: Filter, verb: str | None, other: str | None, period: str) -> Condition | None:
    patterns = OBJECT_EVENTS.read(verb or other or "")
    return (patterns and Not(_it_did(subject, patterns, period))) or None


@CONDITIONS.form(f"(no )?<party> <object_did> {_PERIOD}")
def _something_did(none: str | None, party: tuple[Filter, int], patterns: Patterns, period: str) -> Condition | None:
    if isinstance(party[0], Who):
        return None
    condition = _at_least(with_subject(party[0], patterns, party[1]), period)
    return Not(condition) if none else condition


@PLAYER_STATES.form(
    f"(?:'ve |ha(?:s|ve) )?(gained|lost|been dealt|was dealt) <number> or more (?:life|damage) {_PERIOD}"
)
def _so_much(verb: str, least: int, period: str) -> Condition:
    return Compare(_amount_of(Who.THAT, verb, period), ">=", least)


def _amount_of(player: Filter, verb: str, period: str) -> Quantity:
    if verb.endswith("dealt"):
        return happened((EventPattern(Kind.DAMAGE, what=player),), period, "amount")
    return happened(
        (EventPattern(Kind.GAIN_LIFE if verb == "gained" else Kind.LOSE_LIFE, who=player),), period, "amount"
    )


@QUANTITIES.form(f"the (?:total )?(?:amount of )?life <players>(?:'ve| have| has)? (gained|lost) {_PERIOD}")
@EACH.form(f"1 life <players>(?:'ve| have| has)? (gained|lost) {_PERIOD}")
def _life_changed(players: Filter, verb: str, period: str) -> Quantity:
    return _amount_of(players, verb, period)


@PLAYER_STATES.form(f"(?:'ve |ha(?:s|ve) )?(drawn|drew|cast) <number> or more (.+?)s {_PERIOD}")
def _did_so_often(verb: str, least: int, noun: str, period: str) -> Condition | None:
    patterns = _player_did(f"{verb} a {noun}")
    return (patterns and Compare(happened(with_subject(Who.THAT, patterns), period), ">=", least)) or None


@PLAYER_STATES.form(f"<player_did> {_PERIOD}")
def _they_did(patterns: Patterns, period: str) -> Condition:
    condition = _at_least(with_subject(Who.THAT, patterns), period)
    if period == "this" and all(each.kind is Kind.CAST for each in patterns):
        # A request counts a player's spells, even where it doesn't say what they were.
        return all_of(Compare(Stat("spells cast", Who.THAT), ">=", 1), condition)
    return condition


@PLAYER_STATES.form(f"ha(?:s|ve)n't <player_did> {_PERIOD}")
def _they_have_not(patterns: Patterns, period: str) -> Condition:
    return Not(_they_did(patterns, period))


@PLAYER_STATES.form(f"didn't <player_event> {_PERIOD}")
def _they_did_not(patterns: Patterns, period: str) -> Condition:
    return Not(_they_did(patterns, period))


@PLAYER_STATES.form("attacked with a creature this turn")
def _raided() -> Condition:
    return _they_did((EventPattern(Kind.ATTACK, subject="who"),), "this")


@CONDITIONS.form(f"you had <party> enter(?: under your control)? {_PERIOD}")
def _had_enter(party: tuple[Filter, int], period: str) -> Condition:
    return _at_least((replace(ENTERS, what=party[0], who=Who.YOU, together=party[1]),), period)


@QUALIFIERS.form(f"that(?: |(?='))<object_did> {_PERIOD}")
def _still_there_that_did(patterns: Patterns, period: str) -> Filter | None:
    """What has left its zone is no longer among the objects that a description looks at."""
    return None if any(each.kind is Kind.MOVE and each.origin for each in patterns) else _that_did(patterns, period)


def _that_did(patterns: Patterns, period: str) -> Filter:
    return Such(_at_least(with_subject(Ref.IT, patterns), period))


@QUALIFIERS.form(f"(dealt (?:combat )?damage(?: by .+?)?) {_PERIOD}")
def _dealt_damage(words: str, period: str) -> Filter | None:
    patterns = OBJECT_EVENTS.read(f"is {words}")
    return (patterns and _that_did(patterns, period)) or None


@EACH.form(f"<description> that <object_did> {_PERIOD}")
def _each_that_did(objects: Filter, patterns: Patterns, period: str) -> Quantity | None:
    if YOURS in walk(objects) and not any(each.origin for each in patterns):
        return None
    return happened(with_subject(objects, patterns), period, "subjects")


@EACH.form(rf"(.+?)s? <players>(?:'ve| have| has)? (cast|drawn|discarded|sacrificed) {_PERIOD}")
def _each_they_did(noun: str, players: Filter, verb: str, period: str) -> Quantity | None:
    patterns = _player_did(f"{verb} a {noun}")
    return happened(with_subject(players, patterns), period) if patterns else None


@CONDITIONS.form("you cast <the_object>")
def _you_cast_it(spell: Filter) -> Condition:
    return Fits(spell, WasCast(by_you=True))


@CONDITIONS.form("you (didn't )?cast <the_object> from <origin>")
def _you_cast_it_from(denied: str | None, spell: Filter, origin: Origin) -> Condition:
    cast = WasCast(origin.zones, by_you=True)
    return Fits(spell, Not(cast) if denied else cast)


@CONDITIONS.form("<the_object> was(n't)? cast from <origin>")
def _was_cast_from(spell: Filter, denied: str | None, origin: Origin) -> Condition:
    return _you_cast_it_from(denied, spell, origin)


@CONDITIONS.form("<the_object> was(n't)? cast")
def _was_cast(spell: Filter, denied: str | None) -> Condition:
    return Fits(spell, Not(WasCast()) if denied else WasCast())


@CONDITIONS.form(r"(?:~'s|its) ([\w-]+) cost was(n't)? paid")
def _cost_was_paid(name: str, denied: str | None) -> Condition:
    paid = Paid("additional cost" if name == "additional" else name)
    return Fits(Ref.SELF, Not(paid) if denied else paid)


EACH.means(Paid("kicker"), "times? (?:it|~) was kicked")


@CONDITIONS.form(r"<the_object> (?:is|are|was|were) (\w+ed|dealt damage|put into a graveyard) this way")
def _happened_this_way(subject: Filter, participle: str) -> Condition:
    return Fits(subject, That("", True, participle.partition(" into")[0]))


@CONDITIONS.form(r"<the_object> (dies) this way")
def _dies_this_way(subject: Filter, participle: str) -> Condition:
    return _happened_this_way(subject, participle)


@CONDITIONS.form(
    r"<how_many> <description> (?:is|are|was|were) (\w+ed|dealt damage|put)(?: into a graveyard)? this way"
)
@CONDITIONS.form("<how_many> <description> (dies) this way")
def _some_this_way(bound: Bound, objects: Filter, participle: str) -> Condition:
    return Compare(Count(all_of(That("", True, participle), in_any_zone(objects))), *bound)


@CONDITIONS.form("you (sacrificed|discarded|milled) <how_many> <description> this way")
def _yours_among_them(participle: str, bound: Bound, objects: Filter) -> Condition:
    """Other players may have done the same in that step."""
    yours = YOURS if participle == "sacrificed" else Related("owned by", Who.YOU)
    return _some_this_way(bound, all_of(objects, yours), participle)


@CONDITIONS.form(
    r"(?:you|they|that player) (sacrifice|discard|exile|reveal|mill|return)(?:e?d|s)? <how_many> <description> this way"
)
def _you_did_this_way(verb: str, bound: Bound, objects: Filter) -> Condition:
    if verb == "return":
        # With no word of where to, it counts those too that a replacement effect sends elsewhere.
        return Compare(Count(all_of(That("permanent", True, "returned"), in_any_zone(objects))), *bound)
    return _some_this_way(bound, objects, verb.removesuffix("e") + "ed")


@EACH.form("(.+?) (put into your graveyard from the battlefield this turn)")
def _each_that_died(objects: str, fate: str) -> Quantity | None:
    return None if "card" in objects else EACH.read(f"{objects} that was {fate}")


@EACH.form("cards put into <whose> graveyard from anywhere this turn")
def _each_buried(whose: Filter) -> Quantity:
    card = all_of(State.CARD, Related("owned by", whose))
    return Happened(EventPattern(Kind.MOVE, what=card, to=frozenset({"graveyard"})))


@EACH.form("<description> you had enter under your control this turn")
def _each_that_entered(permanents: Filter) -> Quantity:
    return Happened(replace(ENTERS, what=permanents, who=Who.YOU))
