"""Phrases that say what another form reads, in another order or with a word left out."""

import re
from collections.abc import Iterable

from kb.oracle.becoming import IDENTITIES, Effects
from kb.oracle.clauses import SENTENCES, STATEMENTS, Said
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.instructions.counters import KIND
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS
from kb.oracle.instructions.moving import ARRIVALS
from kb.oracle.programs import Either, Steps
from kb.oracle.qualifiers import STATES, TRAITS
from kb.oracle.quantities import EACH, RELATION, RELATIONS, STAT
from kb.oracle.steps import Arrival, SetLife
from kb.oracle.terms import Condition, Filter, Fits, Measures, Quantity, Stat, all_of, any_of
from kb.oracle.watching.replacing import WAYS_TO_ENTER

_LIST = ",? or |, "
_AND_NUMBERS = r"(\d+) or (\d+)"


@ACTIONS.form("(create|get|put|mill|exile) half x (.+), rounded (up|down)")
def _half_as_many(verb: str, things: str, way: str) -> Steps | None:
    return ACTIONS.read(f"{verb} half x, rounded {way} {things}")


@ACTIONS.form(r"put your choice of an? ([^.]+?,? or [\w/+ ]+?) counter (on .+)")
@ACTIONS.form(r"put your choice of a counter from among ([\w/+, ]+) (on .+)")
def _one_kind_of_counter(kinds: str, on: str) -> Steps | None:
    return _one_of(f"put a {kind} counter {on}" for kind in re.split(f",? and |{_LIST}", kinds))


@ACTIONS.form("create your choice of (an? .+,? or an? .+)")
def _one_kind_of_token(tokens: str) -> Steps | None:
    return _one_of(f"create {token}" for token in re.split(f"(?:{_LIST})(?=an? )", tokens))


def _one_of(actions: Iterable[str]) -> Steps | None:
    options = [ACTIONS.read(each) or () for each in actions]
    return (Either(tuple(options)),) if all(options) else None


@WAYS_TO_ENTER.form(r"with your choice of an? ([^.]+?,? or [\w/+ ]+?) counter on it")
def _with_one_kind_of_counter(kinds: str) -> Steps | None:
    words = (kind.removeprefix("a ").removesuffix(" counter") for kind in re.split(_LIST, kinds))
    options = [WAYS_TO_ENTER.read(f"with a {kind} counter on it") or () for kind in words]
    return (Either(tuple(options)),) if all(options) else None


@ACTIONS.form(f"put ({KIND} counters on .+ equal to .+)")
def _counters_equal_to(words: str, _: str) -> Steps | None:
    return ACTIONS.read(f"put a number of {words}")


@ARRIVALS.form(f"with ({KIND} counters on it equal to .+)")
def _with_counters_equal_to(words: str, _: str) -> Arrival | None:
    return ARRIVALS.read(f"with a number of {words}")


@ACTIONS.form(r"put ([^,]+ on ⟦o\d+⟧), ([^,]+ on ⟦o\d+⟧), and ([^,]+ on ⟦o\d+⟧)")
def _counters_on_three(*shares: str) -> Steps | None:
    parts = [ACTIONS.read(f"put {each}") or () for each in shares]
    return tuple(step for part in parts for step in part) if all(parts) else None


@ACTIONS.form("(shuffle .+) (into your library) (from your graveyard)")
def _origin_last(what: str, place: str, origin: str) -> Steps | None:
    return ACTIONS.read(f"{what} {origin} {place}")


@ACTIONS.form(r"(exile|put) a random (.*card.*? from (?:your|their|that player's) \w+)(.*)")
def _a_random_card(verb: str, card: str, rest: str) -> Steps | None:
    return ACTIONS.read(f"{verb} a {card} at random{rest}")


@ACTIONS.form(r"(?=add )(add x \{\w\}) or (x \{\w\})")
def _so_much_of_either(first: str, second: str) -> Steps | None:
    return _one_of((first, f"add {second}"))


@ACTIONS.form("have your life total become <quantity>")
def _life_total_becomes(total: Quantity) -> Steps:
    return (SetLife(total),)


@INSTRUCTIONS.form("copy the next (.*spell) you cast this turn when you cast it")
def _copy_the_next(spell: str) -> Steps | None:
    return INSTRUCTIONS.read(f"when you next cast a {spell} this turn, copy that spell")


@INSTRUCTIONS.form("as you cast (.*spells)( from your hand)? this turn, they gain (.+)")
def _gain_as_they_are_cast(spells: str, origin: str | None, abilities: str) -> Steps | None:
    return INSTRUCTIONS.read(f"until end of turn, {spells} you cast{origin or ''} gain {abilities} as you cast them")


@INSTRUCTIONS.form("((?:exile|return) .+) (when ~ leaves the battlefield)")
def _when_said_last(deed: str, when: str) -> Steps | None:
    return INSTRUCTIONS.read(f"{when}, {deed}")


@INSTRUCTIONS.form("(.+), where x is (the .+) as this ability resolves")
def _as_it_resolves(deed: str, x: str) -> Steps | None:
    return INSTRUCTIONS.read(f"{deed}, where x is {x}")


@CONDITIONS.form("(.+ (?:you|an opponent|your opponents) control)led (.+ this turn)")
def _were_theirs(whose: str, fate: str) -> Condition | None:
    """What has left the battlefield is known as it last was."""
    return CONDITIONS.read(f"{whose} {fate}") if re.match("left|died|(?:was|were) put into", fate) else None


@EACH.form("(.+ (?:you|your opponents) control)led (that (?:died|left the battlefield) this turn)")
def _each_that_was_theirs(whose: str, fate: str) -> Quantity | None:
    return EACH.read(f"{whose} {fate}")


@PLAYER_STATES.form("(?:'ve |ha(?:s|ve) )?cast both (an? .+ spell) and (an? .+ spell) this turn")
def _cast_both(*spells: str) -> Condition | None:
    first, second = (PLAYER_STATES.read(f"cast {each} this turn") for each in spells)
    return first and second and all_of(first, second)


@CONDITIONS.form("<the_object> has greater power or toughness than <the_object>")
def _greater_in_either(one: Filter, other: Filter) -> Condition:
    return Fits(one, any_of(*(Measures(stat, ">", Stat(stat, other)) for stat in ("power", "toughness"))))


@TRAITS.form(f"{STAT} {_AND_NUMBERS}")
def _either_value(stat: str, *values: str) -> Filter:
    return any_of(*(Measures(stat, "==", int(each[:7])) for each in values))


@TRAITS.form("base power or toughness (.+)")
def _base_power_or_toughness(bound: str) -> Filter | None:
    power, toughness = (TRAITS.read(f"base {stat} {bound}") for stat in ("power", "toughness"))
    return power and toughness and any_of(power, toughness)


@TRAITS.form(f"{STAT} {RELATION} <the_object>'s")
def _against_its(stat: str, relation: str, other: Filter) -> Filter:
    return Measures(stat, RELATIONS[relation], Stat(stat, other))


@TRAITS.form(f"(?=that )<the_object>'s {STAT}")
def _with_its(other: Filter, stat: str) -> Filter:
    return Measures(stat, "==", Stat(stat, other))


@STATES.form(r"(\d{1,4})/(\d{1,4})")
def _of_a_size(power: str, toughness: str) -> Filter:
    return all_of(Measures("power", "==", int(power)), Measures("toughness", "==", int(toughness)))


@IDENTITIES.form(r"an? legendary (\d+/\d+) ([a-z' ,-]+)")
def _legendary_first(size: str, words: str) -> Effects | None:
    return IDENTITIES.read(f"a {size} legendary {words}")


@STATEMENTS.form("(.+) gets? ([+-])x/([+-])y, where x is (.+)'s power,? and y is its toughness")
def _by_anothers_size(subject: str, sign: str, other_sign: str, other: str) -> Said | None:
    whose = "the exiled card" if other == "the exiled creature card" else other
    power = SENTENCES.read(f"{subject} gets {sign}x/+0, where x is {whose}'s power")
    toughness = SENTENCES.read(f"{subject} gets +0/{other_sign}x, where x is {whose}'s toughness")
    return power and toughness and power + toughness
