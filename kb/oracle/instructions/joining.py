"""The words that join instructions: subjects, "may", "then", "and", "if", "unless", "for each" and "where X is"."""

import re

from kb.oracle.abilities import Clause
from kb.oracle.changes import ModifySize
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import Happened, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.continuing import POINTERS
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, IMPERATIVES, INSTRUCTIONS, OBJECT_ACTIONS, SUBJECT
from kb.oracle.instructions.hands import DrawUpTo
from kb.oracle.instructions.mana import AddManaLike
from kb.oracle.instructions.selections import is_settled
from kb.oracle.likewise import as_they_have_it
from kb.oracle.programs import AtOnce, By, Either, ForEach, If, Later, Let, May, Pick, Repeat, Step, Steps, Unless
from kb.oracle.steps import (
    AddMana,
    Affect,
    Choose,
    Create,
    DealDamage,
    Discard,
    GainLife,
    LoseLife,
    Move,
    PutCounters,
    RevealUntil,
    Sacrifice,
    Tap,
)
from kb.oracle.terms import (
    DONE,
    AnyOf,
    Arithmetic,
    Condition,
    Count,
    Filter,
    Fits,
    HasChosen,
    InZone,
    Not,
    Quantity,
    Ref,
    Remembered,
    Stat,
    That,
    Variable,
    Variety,
    Who,
    about_players,
    is_pronoun,
)
from kb.oracle.walking import rewritten, walk
from ontology.values import replace

_DEEDS: Grammar[Steps] = Grammar("deeds")
_OBJECT_DEEDS: Grammar[Steps] = Grammar("object_deeds")

# What a player may be told to do. A word after "and" or "then" is conjugated only if it is one of these.
VERBS = frozenset(
    """
    add amass attach become behold blight bolster cast change choose clash cloak collect conjure convert copy counter
    create destroy detain discard discover distribute do double draw earthbend end exchange exile fateseal flip forage
    gain get goad have incubate investigate learn look lose manifest mill move open pay play populate prevent
    proliferate put regenerate remove repeat return reveal roll sacrifice scry search seek separate shuffle skip
    adapt airbend exert face guess harness heal name recruit reorder
    support surveil suspect switch take tap time transform turn unattach untap venture vote win
    """.split()  # noqa: SIM905
)
_THIRD_PERSON = {"scries": "scry", "copies": "copy", "does": "do", "has": "have"} | {
    verb + ("es" if verb.endswith(("ch", "sh")) else "s"): verb for verb in VERBS
}
_VERB_AT_A_JOINT = re.compile(r'"[^"]*"|(?:^|(?<=, )|(?<= and )|(?<= then )|(?<= or ))(?:also |each )?([a-z]+)\b')

CONDITIONS.means(DONE, "(?:you|they|that player|a player|the player|it) do(?:es)?")
CONDITIONS.means(Not(DONE), "(?:you|they|that player|the player) (?:don't|doesn't|can't)|no one does|no player does")


def _compose(whole: Grammar[Steps], name: str, atom: str) -> None:
    """ "Then" binds most loosely; a trailing "if", "unless" or "for each" covers all that "and" joins before it."""
    qualified: Grammar[Steps] = Grammar(f"qualified_{name}")
    conjoined: Grammar[Steps] = Grammar(f"conjoined_{name}")
    q, c = f"<qualified_{name}>", f"<conjoined_{name}>"
    whole.form(f"(?:then |also )<{name}>")(_alone)
    whole.form(f"if <condition>, <{name}>")(_if)
    whole.form(f'<{name}>(?:,|(?<=,")) where x is <quantity>')(_where_x_is)
    whole.form(f"for each (?:of )?<anything>, <{name}>")(_for_each_one)
    whole.form(f"for any number of (opponent|player)s, (?=.*⟦)<{name}>")(_for_those_with_a_target)
    whole.form(f"for each <each>, <{name}>")(_so_many_times)
    whole.form(q)(_alone)
    whole.form(f"{q}(?:,? (?:and )?then |,? and |, )<{name}>")(_in_turn)
    qualified.form(f"{c} unless <players> <deeds>")(_unless)
    qualified.form(f"{c} unless (?=you |they )<players> <imperatives>")(_unless)
    qualified.form(f"(?!.* except (?!for ).* if ){c} (if|unless) (?!able)<condition>")(_if_last)
    qualified.form(f"(?!.* for each .* for each ){c} for each <each>")(_for_each_last)
    qualified.form(c)(_alone)
    qualified.form(f"{c} (twice|three times|x times)")(_repeated)
    qualified.form(f"{c},? or {c}")(lambda first, second: (Either((first, second)),))
    conjoined.form(f"<{atom}>")(_alone)
    conjoined.form(f"<{atom}>(?:,? and |, ){c}")(_together)


def _alone(steps: Steps) -> Steps:
    return steps


def _in_turn(first: Steps, second: Steps) -> Steps:
    """In "exile it at end of combat, then return it", both wait."""
    later = first[-1]
    if isinstance(later, RevealUntil) and isinstance(move := second[0], Move) and move.to == "graveyard":
        # What is put into the graveyard is all that was revealed.
        second = rewritten(second, lambda part: That("card", True, "revealed") if part == That("card", True) else None)
    if (
        len(first) == 1
        and isinstance(later, Later)
        and later.when
        and later.when[0].kind is Kind.STEP_BEGINS
        and any(map(is_pronoun, walk(second)))
    ):
        return (replace(later, steps=later.steps + second),)
    return first + second


def _together(first: Steps, second: Steps) -> Steps:
    """A duration at the end of a list is that of the whole list."""
    duration = second[-1].duration if second and isinstance(second[-1], Affect) else None
    lasting = (
        replace(each, duration=each.duration or duration) if isinstance(each, Affect) else each for each in first
    )
    return (*lasting, *second)


def _if(condition: Condition, steps: Steps) -> Steps:
    return (If(condition, as_they_have_it(condition, steps)),)


def _if_last(steps: Steps, word: str, condition: Condition) -> Steps | None:
    if word == "unless" and any(isinstance(step, Affect) for step in steps):
        # "Can't attack this turn unless ..." is part of the effect.
        return None
    is_where_it_is = isinstance(condition, Fits) and isinstance(condition.filter, InZone)
    if is_where_it_is and len(steps) == 1 and isinstance(later := steps[0], Later):
        # "If it is still on the battlefield" is asked when the delayed ability resolves.
        inner = _if_last(later.steps, word, condition)
        return inner and (replace(later, steps=inner),)
    steps = as_they_have_it(condition, steps)
    return (If(condition if word == "if" else Not(condition), steps, order=("steps", "condition", "otherwise")),)


def _unless(steps: Steps, players: Filter, cost: Steps) -> Steps | None:
    """Where it would befall several players or objects, each is spared by a payment of its own."""
    first = steps[0]
    if any(isinstance(step, Affect) for step in steps):
        return None
    if players is Who.THAT and len(steps) == 1 and isinstance(first, By):
        return (By(first.players, (Unless(first.steps, players, cost),)),)
    victims = first.hits[0].to if isinstance(first, DealDamage) else getattr(first, "what", None)
    is_theirs = (
        players is Who.THAT or any(map(is_pronoun, walk(players))) or players in (Who.ITS_CONTROLLER, Who.ITS_OWNER)
    )
    is_one_deed = isinstance(victims, AnyOf) and all(map(is_settled, victims.parts))
    if not is_theirs or victims is None or is_one_deed or is_settled(victims) or isinstance(victims, Pick):
        return (Unless(steps, players, cost),)
    one = Who.THAT if about_players(victims) else That("")
    each = rewritten(steps, lambda part: one if part is victims else None)
    return (ForEach(victims, (Unless(each, players, cost),)),) if len(steps) == 1 else None


def _so_many_times(times: Quantity, steps: Steps) -> Steps | None:
    if isinstance(times, Variety) and any(isinstance(part, HasChosen | AddMana) for part in walk(steps)):
        # "That color" is another each time.
        is_mana = times.aspect == "colors" and steps == (AddMana(("chosen",)),)
        return (AddManaLike(times.among, "colors", of_each=True),) if is_mana else None
    is_one_event = all(isinstance(step, Create) and not step.token.copy_of for step in steps)
    return scaled(steps, times) if is_one_event else (Repeat(steps, times),)


def _for_each_last(steps: Steps, times: Quantity) -> Steps | None:
    """An earlier instruction with a count of its own isn't multiplied."""
    counts = (Count, Stat, Happened)
    own = max(
        (place for place, step in enumerate(steps[:-1], 1) if any(isinstance(part, counts) for part in walk(step))),
        default=0,
    )
    rest = scaled(steps[own:], times)
    return rest and steps[:own] + rest


def _repeated(steps: Steps, times: str) -> Steps:
    return (Repeat(steps, {"twice": 2, "three times": 3}.get(times, Variable.X)),)


@CLAUSES.form("<players> simultaneously <deeds>")
def _at_once(players: Filter, steps: Steps) -> Steps:
    return by(players, (AtOnce(steps),))


def _where_x_is(steps: Steps, x: Quantity) -> Steps | None:
    if Variable.X not in walk(steps):
        return None if any(isinstance(step, Affect) for step in steps) else (Let(steps, x),)
    if len(steps) == 1 and _differs_for_each(steps[0], x):
        value = Arithmetic("at least", x, 0)
        return rewritten(steps, lambda part: value if part is Variable.X else None)
    return (Let(steps, x),)


def _differs_for_each(step: Step, x: Quantity) -> bool:
    """ "Each player mills X cards, where X is the number of cards in their hand"."""
    pointers = [part for part in walk(x) if is_pronoun(part) or part is Who.THAT]
    if isinstance(step, By):
        return Who.THAT in pointers and not is_settled(step.players)
    if isinstance(step, DealDamage):
        return bool(pointers) and not is_settled(step.hits[0].to)
    return isinstance(step, Affect) and Ref.IT in pointers and not is_settled(step.clauses[0].subject)


def _for_each_one(each: Filter, steps: Steps) -> Steps:
    is_one_event = all(
        isinstance(step, GainLife | LoseLife | AddMana | By) for step in walk(steps) if isinstance(step, Step)
    ) and not any(is_pronoun(part) or part in POINTERS for part in walk(steps))
    if is_one_event and GainLife in map(type, steps) and (at_once := scaled(steps, Count(each))):
        # Life that is gained "for each" of some things is gained all at once (119.9).
        return at_once
    if _is_only_a_number(each, steps) and (at_once := scaled(steps, Count(each))):
        return at_once
    return (ForEach(each, steps),)


def _is_only_a_number(each: Filter, steps: Steps) -> bool:
    """The same damage or counters go to the same recipients each time, and so are one event (608.2f)."""
    return (
        not about_players(each)
        and all(isinstance(step, DealDamage | PutCounters) for step in steps)
        and not any(is_pronoun(part) or part in POINTERS or isinstance(part, Pick | Remembered) for part in walk(steps))
    )


def _for_those_with_a_target(players: str, steps: Steps) -> Steps:
    return (ForEach(Who.OPPONENT if players == "opponent" else Who.ANY, steps),)


def scaled(steps: Steps, times: Quantity) -> Steps | None:
    scaled_steps = [_scaled(step, times) for step in steps]
    return None if None in scaled_steps else tuple(step for step in scaled_steps if step)


def _scaled(step: Step, times: Quantity) -> Step | None:
    if isinstance(step, By | May):
        inner = scaled(step.steps, times)
        return (inner and replace(step, steps=inner)) or None
    if isinstance(step, DealDamage):
        hits = (replace(hit, amount=Arithmetic("*", hit.amount, times), recipient_first=True) for hit in step.hits)
        return replace(step, hits=tuple(hits))
    if isinstance(step, Affect):
        sizes = [clause for clause in step.clauses if isinstance(clause.effect, ModifySize)]
        return (
            replace(step, clauses=tuple(_bigger(each, times) for each in sizes))
            if len(sizes) == len(step.clauses)
            else None
        )
    if (
        isinstance(step, Sacrifice | Discard | Tap | Move)
        and isinstance(pick := step.what, Pick)
        and pick.least == pick.most == 1
    ):
        return replace(step, what=replace(pick, least=times, most=times))
    if isinstance(step, AddMana) and step.amount == 1 and step.options[1:]:
        step = replace(step, mixed=True)
    if (amount := getattr(step, "amount", None)) is not None:
        return replace(step, amount=times if amount == 1 else Arithmetic("*", amount, times))  # type: ignore[call-arg]
    return Repeat((step,), times) if not isinstance(times, Count) or Ref.IT not in walk(step) else None


def _bigger(clause: Clause, times: Quantity) -> Clause:
    assert isinstance(clause.effect, ModifySize)
    power, toughness = (
        each and Arithmetic("*", each, times) for each in (clause.effect.power, clause.effect.toughness)
    )
    return replace(clause, effect=ModifySize(power, toughness))


def by(players: Filter, steps: Steps) -> Steps:
    return steps if players is Who.YOU else (By(players, steps),)


# These two take all the rest of a sentence, so they come before the words that would cut it short.
@INSTRUCTIONS.form("<players> (?:each )?may <imperatives>")
@CLAUSES.form("<players> (?:each )?may <imperatives>")
def _may(players: Filter, steps: Steps) -> Steps:
    match steps:
        case [Later(steps=[DrawUpTo()])]:
            # To draw none is the choice, and it is made then.
            return by(players, steps)
        case [Later() as later] if players is Who.YOU:
            # The choice is made when the delayed ability resolves (603.5).
            return (replace(later, steps=(May(later.steps),)),)
        case [Move(what=Pick(least=Count() | Remembered()) as pick) as move] if pick.least == pick.most:
            # "You may put a card for each vote": each may be declined.
            steps = (replace(move, what=replace(pick, least=1)),)
    return by(players, (May(steps),))


@INSTRUCTIONS.form(
    "(?!you )<players> <deeds>", "(?=you |they |players |.* each |⟦p\\d+⟧ take )<players> (?:each )?<imperatives>"
)
@CLAUSES.form(
    "(?!you )<players> <deeds>", "(?=you |they |players |.* each |⟦p\\d+⟧ take )<players> (?:each )?<imperatives>"
)
@ACTIONS.form("have (?!you )<players> <imperatives>")
def _done_by(players: Filter, steps: Steps) -> Steps | None:
    if any(isinstance(step, Let) and Who.THAT not in walk(step.x) for step in steps):
        return None
    # Targets are chosen as it is put on the stack, and by its controller.
    choices = (step.what for step in steps if isinstance(step, Choose))
    if players is not Who.YOU and any(getattr(each, "key", "").startswith("target") for each in choices):
        return None
    return by(players, steps)


@ACTIONS.form("have you <imperatives>")
def _done_by_you(steps: Steps) -> Steps:
    """It is another player's doing, so it must be said whose the steps are."""
    return (By(Who.YOU, steps),)


@_DEEDS.form("(.+)")
def _in_the_third_person(text: str) -> Steps | None:
    """A bare verb after "and" would be an order to the controller instead."""
    verbs = [found[1] for found in _VERB_AT_A_JOINT.finditer(text) if found[1]]
    if not verbs or verbs[0] not in _THIRD_PERSON or any(verb in VERBS - {"counter"} for verb in verbs):
        return None
    return IMPERATIVES.read(_VERB_AT_A_JOINT.sub(lambda found: _THIRD_PERSON.get(found[1], found[0]), text))


@CLAUSES.form("<action>")
def _ordered(steps: Steps) -> Steps:
    return steps


@CLAUSES.form("<selection>(?: each| also| both)? <object_deeds>")
@ACTIONS.form("have <selection> <object_deeds>")
def _done_by_objects(subject: Filter, steps: Steps) -> Steps | None:
    """The subject is named once. What it does after that, "it" does."""
    is_repeated = not isinstance(subject, Remembered | Ref | That) and sum(part is SUBJECT for part in walk(steps)) > 1
    if is_repeated and len(steps) > 1 and not all(isinstance(step, Affect) for step in steps):
        return None
    if len(steps) == 1 and isinstance(deals := steps[0], DealDamage) and _may_be_several(subject):
        hits = rewritten(deals.hits, lambda part: That("same subject") if part is SUBJECT else None)
        return (ForEach(subject, (replace(deals, source=Ref.IT, hits=hits),)),)
    again = That("same subject") if is_pronoun(subject) else subject
    first = rewritten(steps[:1], lambda part: subject if part is SUBJECT else None)
    return first + rewritten(steps[1:], lambda part: again if part is SUBJECT else None)


_OBJECT_DEEDS.form("<object_action>")(_alone)
_OBJECT_DEEDS.form("<object_action>(?:,? and |, then |, )<object_deeds>")(_together)
OBJECT_ACTIONS.form("(?:also|each) <object_action>")(_alone)

_compose(IMPERATIVES, "imperatives", "action")
_compose(INSTRUCTIONS, "instruction", "clause")


def _may_be_several(subject: Filter) -> bool:
    return isinstance(subject, Remembered) or not is_settled(subject)
