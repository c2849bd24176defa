"""Replacement effects on which tokens are created and how many counters are put."""

from kb.oracle.abilities import Effect
from kb.oracle.changes import BecomeCopy, Change
from kb.oracle.clauses import PARAGRAPHS, STATEMENTS, Said
from kb.oracle.events import ENTERS, Duration, EventPattern, Kind
from kb.oracle.instructions.moving import ARRIVALS
from kb.oracle.instructions.tokens import Changes
from kb.oracle.programs import Either, May, Pick, Step, Steps
from kb.oracle.replacements import AMOUNT, Cancel, ChangeAmount, EnterBeing, OneMoreCopy
from kb.oracle.steps import PLAINLY, Arrival, Create, Regenerate
from kb.oracle.terms import Arithmetic, Condition, Filter, Fits, Quantity, Ref, all_of
from kb.oracle.watching.events import DAMAGE, Patterns, damage_of
from kb.oracle.watching.replacing import INSTEAD, WAYS_TO_ENTER, WOULD, replacement
from ontology.values import replace


class OtherTokens(Step):
    """The tokens of `made` are created in place of the event's, or `besides` them. They enter in the same way."""

    made: Create
    besides: bool


def _other_tokens(steps: Steps, *, besides: bool) -> Steps | None:
    made = [step for step in steps if isinstance(step, Create) and step.arrival == PLAINLY]
    return tuple(OtherTokens(each, besides) for each in made) if len(made) == len(steps) == 1 else None


@INSTEAD.form("those tokens plus <creation> are created", "create those tokens plus <creation>")
def _and_more_tokens(steps: Steps) -> Steps | None:
    return _other_tokens(steps, besides=True)


@INSTEAD.form("(?=that many )<creation> are created")
def _different_tokens(steps: Steps) -> Steps | None:
    return _other_tokens(steps, besides=False)


@INSTEAD.form("(?:you|they) get <new_amount> (?:of each of those kinds of|of those|\\S+) counters")
def _gets_another_amount(amount: Quantity) -> Steps:
    return (ChangeAmount(amount),)


@INSTEAD.form(r"that many \S+ counters (plus|minus) <number> are put on it")
def _more_or_fewer(sign: str, number: int) -> Steps:
    return (ChangeAmount(Arithmetic("+" if sign == "plus" else "-", AMOUNT, number)),)


@STATEMENTS.form("if <would>, (.+ )half that (many|much)( .+) instead, rounded (up|down)")
def _halved(of: Patterns, before: str, many: str, after: str, way: str) -> Said | None:
    is_an_amount = INSTEAD.read(f"{before}twice that {many}{after}") == (ChangeAmount(Arithmetic("*", 2, AMOUNT)),)
    half = ChangeAmount(Arithmetic("half up" if way == "up" else "half down", AMOUNT))
    return replacement(of, (half,)) if is_an_amount else None


@STATEMENTS.form("if <would>, regenerate it")
def _regenerates(of: Patterns) -> Said | None:
    """701.19b."""
    return replacement(of, (Cancel(), Regenerate(Ref.IT))) if all(each.kind is Kind.DESTROY for each in of) else None


@STATEMENTS.form("if (?=you would lose the game)<would>, instead <instruction>")
def _instead_of_losing(of: Patterns, steps: Steps) -> Said | None:
    return replacement(of, (Cancel(), *steps))


@WOULD.form("<would> or (?=an? )<would>")
def _either(first: Patterns, second: Patterns) -> Patterns:
    return first + second


@WOULD.form("<would> and (?=it )<condition>")
def _provided(patterns: Patterns, condition: Condition) -> Patterns | None:
    if not isinstance(condition, Fits):
        return None
    return tuple(replace(each, what=all_of(each.what, condition.filter)) for each in patterns)


@WAYS_TO_ENTER.form("(?=with )<way_to_enter> and (an? .+ on it for each .+)")
def _and_more_counters(first: Steps, words: str) -> Steps | None:
    second = WAYS_TO_ENTER.read(f"with {words}")
    return second and first + second


@ARRIVALS.form("under the control of <players>")
def _under_the_control_of(player: Filter) -> Arrival:
    return Arrival(controller=player)


@STATEMENTS.form(r"if (you would create an? (\w+), (\w+), or (\w+) token), instead create one of each")
def _one_of_each(would: str, *kinds: str) -> Said | None:
    of = WOULD.read(would)
    steps = [INSTEAD.read(f"that many {kind} tokens are created") for kind in kinds]
    made = [step for each in steps for step in each or () if isinstance(step, OtherTokens)]
    if of is None or len(made) < len(kinds):
        return None
    return replacement(of, (*(replace(each, besides=True) for each in made[:-1]), made[-1]))


@PARAGRAPHS.form(
    "if <players> would copy <objects> one or more times, instead copy it that many times plus an additional time"
    r"(\. you may choose new targets for the additional copy)?"
)
def _one_more_copy(players: Filter, spell: Filter, new_targets: str | None) -> Said | None:
    return replacement((EventPattern(Kind.COPY, what=spell, who=players),), (OneMoreCopy(bool(new_targets)),))


@STATEMENTS.form(
    f"if <objects> would deal an amount of {DAMAGE} less than <quantity> to <anything>, "
    "(?:it|that source) deals damage equal to <quantity> instead"
)
def _no_less_than(source: Filter, kind: str | None, least: Quantity, whom: Filter, amount: Quantity) -> Said | None:
    steps = (ChangeAmount(Arithmetic("at least", AMOUNT, least)),)
    return replacement((damage_of(kind, by=source, what=whom),), steps) if least == amount else None


@WAYS_TO_ENTER.form("as (?=.* in addition to )<identity>")
def _as_something_more(effects: tuple[Effect, ...]) -> Steps:
    return (EnterBeing(tuple(each for each in effects if isinstance(each, Change))),)


@STATEMENTS.form(
    "as ~ enters, you may have it become a copy of any <objects> (?=until)<duration>",
    "as ~ enters, you may have it become a copy of any <objects> (?=until)<duration>, except <copy_exceptions>",
)
def _a_copy_for_a_time(among: Filter, duration: Duration, exceptions: Changes = ()) -> Said | None:
    copy = EnterBeing((BecomeCopy(Pick(among), exceptions),), duration)
    return replacement((replace(ENTERS, what=Ref.SELF),), (May((copy,)),))


@STATEMENTS.form("if <would>, you may instead create (?=that many )<creation> or (?=that many )<creation>")
def _either_kind_of_token(of: Patterns, first: Steps, second: Steps) -> Said | None:
    one, other = (_other_tokens(each, besides=False) for each in (first, second))
    return replacement(of, (May((Either((one, other)),)),)) if one and other else None
