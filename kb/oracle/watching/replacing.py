"""Replacement effects (614): "If ... would ..., instead", and how permanents enter."""

import re

from kb.oracle.abilities import EVERYWHERE, Ability, Clause
from kb.oracle.changes import GainAbilities
from kb.oracle.clauses import PARAGRAPHS, PLAYER_PREDICATES, STATEMENTS, Said
from kb.oracle.events import ENTERS, FOR_GOOD, EventPattern, Kind, step_begins, tagged
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.continuing import asks_if_done, takes_several
from kb.oracle.instructions.counters import KIND
from kb.oracle.instructions.grammars import ACTIONS, OBJECT_ACTIONS
from kb.oracle.instructions.reading import lines_of, read_sentences
from kb.oracle.instructions.tokens import Changes
from kb.oracle.programs import AllOrNothing, If, Let, May, Pick, Steps, UnreadStep
from kb.oracle.replacements import (
    AMOUNT,
    Afterwards,
    Cancel,
    ChangeAmount,
    Enter,
    EnterAs,
    GoElsewhere,
    Redirect,
    Replacement,
)
from kb.oracle.steps import Affect, Arrival, DealDamage, Look, Move
from kb.oracle.terms import Arithmetic, Condition, Filter, Not, Quantity, Ref, Who, in_any_zone, is_pronoun
from kb.oracle.walking import walk
from kb.oracle.watching.events import EVENTS, Patterns
from ontology.values import replace

WOULD: Grammar[Patterns] = Grammar("would")
# What happens instead, without that word.
INSTEAD: Grammar[Steps] = Grammar("instead")
_NEW_AMOUNTS: Grammar[Quantity] = Grammar("new_amount")
WAYS_TO_ENTER: Grammar[Steps] = Grammar("way_to_enter")
_STEP_LISTS: Grammar[Steps] = Grammar("sentences")

_TO_THE_SAME = r"(?: to (?:it|them|you|that (?:permanent or player|player or permanent|creature|player|permanent)))?"
_SKIPPED = {
    "draw step": "draw",
    "upkeep step": "upkeep",
    "upkeep": "upkeep",
    "untap step": "untap",
    "combat phase": "beginning_of_combat",
}


@WOULD.form("(.+?) would (.+)")
def _would(subject: str, deed: str) -> Patterns | None:
    patterns = EVENTS.read(f"{subject} {deed}")
    return patterns and tuple(map(_as_proposed, patterns))


def _as_proposed(pattern: EventPattern) -> EventPattern:
    if "destroyed" in pattern.tags:
        return EventPattern(Kind.DESTROY, what=pattern.what, condition=pattern.condition)
    if "created" in pattern.tags:
        return replace(
            pattern,
            kind=Kind.CREATE,
            to=frozenset(),
            tags=frozenset(),
            together=0,
            what=pattern.what and in_any_zone(pattern.what),
        )
    return replace(pattern, together=0, what=None if pattern.kind is Kind.DRAW else pattern.what)


@WOULD.form("(?:an effect would create one or more|one or more) <objects>(?: would be created)? under <whose> control")
def _tokens_for(tokens: Filter, whose: Filter) -> Patterns:
    return (EventPattern(Kind.CREATE, what=in_any_zone(tokens), who=whose),)


@WOULD.form("one or more <objects> would be created")
def _any_tokens(tokens: Filter) -> Patterns:
    return _tokens_for(tokens, Who.ANY)


@WOULD.form(f"an effect would put one or more (?:{KIND} )?counters on <anything>")
def _counters_by_an_effect(kind: str | None, what: Filter) -> Patterns:
    return (EventPattern(Kind.PUT_COUNTERS, what=what, detail=kind or "", lacks=tagged("no effect")),)


_NEW_AMOUNTS.means(Arithmetic("*", 2, AMOUNT), "(?:twice|double) that(?: many| much)?")
_NEW_AMOUNTS.means(Arithmetic("*", 3, AMOUNT), "(?:three times|triple) that(?: many| much)?")
_NEW_AMOUNTS.means(0, "no")


@_NEW_AMOUNTS.form("that (?:many|much) (plus|minus) <quantity>")
def _shifted(sign: str, amount: Quantity) -> Quantity:
    return Arithmetic("+" if sign == "plus" else "-", AMOUNT, amount)


@INSTEAD.form(
    f"(?:it|that \\w+) deals <new_amount> damage{_TO_THE_SAME}", f"<new_amount> damage is dealt{_TO_THE_SAME}"
)
@INSTEAD.form("(?:you|they|that player) gains? <new_amount> life", "they lose <new_amount> life")
@INSTEAD.form(r"(?:it creates |create |you create )?<new_amount> (?:of those tokens|tokens)(?: are created)?")
@INSTEAD.form(
    r"(?:it puts |put |you put |they put )?<new_amount> (?:of those|of each of those kinds of|\S+) counters "
    r"(?:are put )?on (?:it|them|that \w+(?: or player)?)"
)
def _another_amount(amount: Quantity) -> Steps:
    return (ChangeAmount(amount),)


@INSTEAD.form(f"(?:it|that \\w+) deals that much damage (plus|minus) <quantity>{_TO_THE_SAME}")
@INSTEAD.form("(?:you|they|that player) gains? that much life (plus|minus) <quantity>")
def _more_or_less(sign: str, amount: Quantity) -> Steps:
    return (ChangeAmount(_shifted(sign, amount)),)


@INSTEAD.form(f"(?:it|that \\w+) deals half that damage, rounded (up|down),?{_TO_THE_SAME}")
def _half(way: str) -> Steps:
    return (ChangeAmount(Arithmetic("half up" if way == "up" else "half down", AMOUNT)),)


@INSTEAD.form("(?:it|that source) deals that damage to <recipients>", "that damage is dealt to <recipients>")
def _redirected(to: Filter) -> Steps:
    return (Redirect(to),)


INSTEAD.means((Cancel(),), "(?:you |that player |they )?skips? that (?:draw|turn|step)")


@INSTEAD.form("<instruction>")
def _something_else(steps: Steps) -> Steps | None:
    """Moving the object elsewhere is still the same event, and so happens with all the others (614.6)."""
    if len(steps) == 1 and isinstance(offer := steps[0], May):
        inner = _something_else(offer.steps)
        return inner and (May(inner),)
    acts = [step for step in steps if not (isinstance(step, Look) and step.reveals and _is_the_object(step.what))]
    if acts and isinstance(move := acts[0], Move) and _is_the_object(move.what) and move.to != "battlefield":
        after = (Afterwards(tuple(acts[1:])),) if acts[1:] else ()
        return (GoElsewhere(move.to, move.position, move.arrival.counters), *after)
    if any(isinstance(step, DealDamage) and is_pronoun(step.source) for step in walk(steps)):
        return None
    if any(isinstance(step, Enter | EnterAs) for step in walk(steps)):
        return steps
    return (Cancel(), *steps)


def _is_the_object(what: Filter) -> bool:
    return is_pronoun(what) or what is Ref.SELF


def replacement(of: Patterns, steps: Steps, *, once: bool = False) -> Clause | None:
    moves = any(isinstance(step, GoElsewhere) for step in walk(steps))
    if moves and any(each.kind is not Kind.MOVE for each in of):
        return None
    anywhere = any(
        Ref.SELF in getattr(each.what, "parts", (each.what,))
        and each.kind is Kind.MOVE
        and "battlefield" not in each.origin | each.to
        for each in of
    )
    return Clause(Replacement(of, steps, once), zones=EVERYWHERE if anywhere else None)


@STATEMENTS.form("(if|the next time) <would>, instead <instead>", "(if|the next time) <would>, <instead> instead")
@STATEMENTS.form("(if) <would>, (?=.* skips? that |skip that )<instead>")
@STATEMENTS.form(
    "(if) <would>, <instead> instead of putting it (?:anywhere else|into (?:your|its owner's|a) graveyard)"
)
def _instead(opening: str, of: Patterns, steps: Steps) -> Said | None:
    return replacement(of, steps, once=opening != "if")


@STATEMENTS.form("if <would>, (.+) instead,? and (.+)")
def _instead_and(of: Patterns, first: str, rest: str) -> Said | None:
    steps = INSTEAD.read(f"{first} and {rest}")
    return (steps and replacement(of, steps)) or None


@PLAYER_PREDICATES.form(f"skips? (?:your|their) ({'|'.join(_SKIPPED)})s?")
def _skips(step: str) -> Said:
    return Replacement((step_begins(_SKIPPED[step]),), (Cancel(),))


@STATEMENTS.form(f"skip your ({'|'.join(_SKIPPED)})s?")
def _skip_yours(step: str) -> Said:
    return Replacement((step_begins(_SKIPPED[step], Who.YOU),), (Cancel(),))


@ACTIONS.form(f"skip <whose> next ({'|'.join(_SKIPPED)}|turn)")
def _skip_the_next(whose: Filter, what: str) -> Steps:
    event = (
        EventPattern(Kind.TURN_BEGINS, who=whose, subject="who")
        if what == "turn"
        else step_begins(_SKIPPED[what], whose)
    )
    return (Affect((Clause(Replacement((event,), (Cancel(),), once=True)),), FOR_GOOD),)


@WAYS_TO_ENTER.form("<arrival>")
def _arriving(arrival: Arrival) -> Steps:
    return (Enter(arrival),)


WAYS_TO_ENTER.means((Enter(Arrival(), untapped=True),), "untapped")


@WAYS_TO_ENTER.form("<arrival> for each <each>")
def _arriving_for_each(arrival: Arrival, times: Quantity) -> Steps | None:
    counters = tuple((kind, Arithmetic("*", count, times)) for kind, count in arrival.counters)
    return (Enter(replace(arrival, counters=counters)),) if counters else None


@WAYS_TO_ENTER.form("<way_to_enter>, where x is <quantity>")
def _where_x_is(steps: Steps, x: Quantity) -> Steps:
    return (Let(steps, x),)


@WAYS_TO_ENTER.form("with (?!.*counter)<granted>")
def _with_abilities(abilities: tuple[Ability, ...]) -> Steps:
    return (Afterwards((Affect((Clause(GainAbilities(abilities), Ref.IT),), FOR_GOOD),)),)


@WAYS_TO_ENTER.form("<way_to_enter> and (?=with|as )<way_to_enter>")
def _both_ways(first: Steps, second: Steps) -> Steps:
    return first + second


@WAYS_TO_ENTER.form("(tapped )?as a copy of (?=an?y? |another )(?:any )?<objects>")
def _as_a_copy(tapped: str | None, among: Filter, exceptions: Changes = ()) -> Steps:
    return (EnterAs(Pick(among), exceptions), *([Enter(Arrival(tapped=True))] if tapped else []))


WAYS_TO_ENTER.form("(tapped )?as a copy of (?=an?y? |another )(?:any )?<objects>,? except <copy_exceptions>")(
    _as_a_copy
)


@OBJECT_ACTIONS.form("enters? <way_to_enter>")
def _it_enters(steps: Steps) -> Steps:
    return steps


def _entering(subject: Filter, steps: Steps) -> Said | None:
    return None if is_pronoun(subject) else Replacement((replace(ENTERS, what=subject),), steps)


@STATEMENTS.form("<objects> (?:each )?enters? <way_to_enter>")
def _enters(subject: Filter, steps: Steps) -> Said | None:
    return _entering(subject, steps)


@STATEMENTS.form("<objects> enters? <way_to_enter> (if|unless) <condition>")
def _enters_if(subject: Filter, steps: Steps, word: str, condition: Condition) -> Said | None:
    return _entering(subject, (If(condition if word == "if" else Not(condition), steps),))


@STATEMENTS.form("if <condition>, (?:~|it) enters <way_to_enter>")
def _if_it_enters(condition: Condition, steps: Steps) -> Said | None:
    return _entering(Ref.SELF, (If(condition, steps),))


@STATEMENTS.form("you may have ~ enter <way_to_enter>")
def _may_enter(steps: Steps) -> Said | None:
    return _entering(Ref.SELF, (May(steps),))


@_STEP_LISTS.form("(.+)")
def _sentences(text: str) -> Steps | None:
    steps = read_sentences(lines_of(f"{text}."))
    return (
        None
        if "target" in re.sub('"[^"]*"', "", text) or any(isinstance(each, UnreadStep) for each in walk(steps))
        else steps
    )


@PARAGRAPHS.form("as <objects> enters, <sentences>")
@STATEMENTS.form("as <objects> enters, <sentences>")
def _as_it_enters(subject: Filter, steps: Steps) -> Said | None:
    return _entering(subject, steps)


@PARAGRAPHS.form(r"(?=if [^.]* would )<statement>\. <sentences>")
def _and_then(said: Said, more: Steps) -> Said | None:
    """What follows a replacement in its paragraph is part of it."""
    if not isinstance(said, Clause) or not isinstance(first := said.effect, Replacement):
        return None
    if asks_if_done(next(iter(getattr(more[0], "steps", ())), None)) and takes_several(first.steps[-1]):
        first = replace(first, steps=(*first.steps[:-1], AllOrNothing(first.steps[-1:])))
    is_direct = any(isinstance(step, Cancel) for step in walk(first.steps))
    return replace(said, effect=replace(first, steps=(*first.steps, *(more if is_direct else (Afterwards(more),)))))
