"""Triggered abilities (603.1): the trigger condition, an intervening "if", and where the ability works from."""

import re
from collections.abc import Sequence

from kb.oracle.abilities import EVERYWHERE, Deferred, Trigger, Triggered
from kb.oracle.casting.targets import Line
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import ON_BATTLEFIELD, EventPattern, Happened, Kind, step_begins
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.antecedents import EXILED_WITH_IT, UnboundError
from kb.oracle.instructions.binding import Scope
from kb.oracle.instructions.pointing import other_than_the_subject
from kb.oracle.instructions.reading import Bullet, Prepare, read_modal, read_program
from kb.oracle.partial.triggers import unread_patterns
from kb.oracle.programs import Program, UnreadStep
from kb.oracle.terms import AllOf, Condition, Filter, Fits, Ref, Remembered, Such, That, Unstated, Who, all_of
from kb.oracle.text import without_quotes
from kb.oracle.walking import rewritten, walk, with_parts
from kb.oracle.watching.events import Patterns
from kb.oracle.watching.values_of_x import with_x_settled
from ontology.values import replace

# The parties to a trigger event are remembered under this key.
TRIGGER_KEY = "event"

TRIGGER_CONDITIONS: Grammar[Patterns] = Grammar("trigger_condition")

_STEPS = {
    "upkeep": "upkeep", "draw step": "draw", "end step": "end", "combat": "beginning_of_combat",
    "first main phase": "main", "precombat main phase": "main", "second main phase": "second_main",
    "postcombat main phase": "second_main", "declare attackers step": "declare_attackers",
}  # fmt: skip
_STEP = f"({'|'.join(_STEPS)})s?"
_END_OF_A_CLAUSE = re.compile(r"(?<!\bnon\w{4})(?<!\bnon\w{8}), (?!(?:[\w-]+, )*(?:[\w-]+,? )?(?:or|and|and/or) )")
_IN_THE_PLURAL = re.compile(r"when(?:ever)? ~ (?:enter|die|attack|become \w+),")
_OTHER_PLURAL = re.compile(r"\b(?:\w{3,}s|player|opponent|each)\b.*\bthe(?:y|m)\b")
_LIMITS = {"this ability triggers only once each turn": 1, "this ability triggers only twice each turn": 2}
_OUTLASTS_THE_TURN = re.compile(
    r"^(?!.*(?:until end of turn|this turn|next turn|gain control|may (?:cast|play)))"
    r".*(?:for as long as (?:you control )?~|(?:~|enchanted \w+) (?:gains|becomes|loses) (?!\S+ life))"
)
_WORKS_FROM = re.compile(
    r"(?:(?<!sacrifice )(?<!named )~|^(?:you may )?return it)(?: and [^.]*?| (?:on|in)?to [^.,]*?)? "
    r"from (?:your |its owner's )?(graveyard|exile)|"
    r"~ is (?:in your|in the|in|on the) (graveyard|command|exile|hand)|(?:~ is|while it's) (suspended|exiled)"
)

TRIGGER_CONDITIONS.means((step_begins("end_of_combat", Who.ANY),), "at (?:the )?end of combat")
TRIGGER_CONDITIONS.means((step_begins("end_of_combat", Who.YOU),), "at (?:the )?end of combat on your turn")
TRIGGER_CONDITIONS.means(
    (step_begins("main", Who.YOU), step_begins("second_main", Who.YOU)), "at the beginning of each of your main phases"
)


@TRIGGER_CONDITIONS.form("when(?:ever)? (?!.* that targets .* damage to that )<events>")
def _when(patterns: Patterns) -> Patterns:
    return patterns


@TRIGGER_CONDITIONS.form(f"at the beginning of (?:the|each) {_STEP}")
def _at_each(step: str) -> Patterns:
    return (step_begins(_STEPS[step]),)


@TRIGGER_CONDITIONS.form(f"at the beginning of (?:each of )?<whose> {_STEP}")
def _at_theirs(whose: Filter, step: str) -> Patterns:
    # An added main phase is a postcombat one, but not the second (505.1b).
    return (replace(step_begins(_STEPS[step], whose), nth=int(step == "second main phase")),)


@TRIGGER_CONDITIONS.form(
    f"at the beginning of {_STEP} on <whose> turns?", f"at the beginning of the {_STEP} of <players>"
)
def _on_their_turn(step: str, whose: Filter) -> Patterns:
    return _at_theirs(whose, step)


@TRIGGER_CONDITIONS.form("<trigger_condition>,? (?:and|or) (?=when|at )<trigger_condition>")
def _both(first: Patterns, second: Patterns) -> Patterns:
    if first[0].what is Ref.SELF:
        second = tuple(with_parts(each, lambda part: Ref.SELF if part is Ref.IT else part) for each in second)
    return first + second


def read_triggered(text: str, lines: Sequence[Line], bullets: Sequence[Bullet] = (), *, rule: str = "") -> Triggered:
    """The first line starts with the trigger condition."""
    first, *rest = _with_itself_as_them(lines)
    when, state, effect = _split(first.body)
    condition = state
    if state is None and effect.startswith("if ") and " would " not in effect.partition(", ")[0]:
        condition, effect = _intervening(effect)
    body = [first._replace(body=effect), *(line for line in rest if line.body not in _LIMITS)]
    return triggered(
        text,
        when,
        body,
        bullets,
        condition=condition,
        most_each_turn=max((_LIMITS.get(line.body, 0) for line in rest), default=0),
        rule=rule,
        whole=first.body,
    )


def _with_itself_as_them(lines: Sequence[Line]) -> Sequence[Line]:
    """A card with two characters in its name calls itself "they". With another plural about, that may be meant."""
    if not _IN_THE_PLURAL.match(lines[0].body) or _OTHER_PLURAL.search(" ".join(line.body for line in lines)):
        return lines
    return [line._replace(body=re.sub(r"\bthe(?:y|m)\b", "it", line.body)) for line in lines]


def triggered(
    text: str,
    when: Patterns,
    lines: Sequence[Line],
    bullets: Sequence[Bullet] = (),
    *,
    condition: Condition | None = None,
    most_each_turn: int = 0,
    rule: str = "",
    whole: str = "",
) -> Triggered:
    def prepare(scope: Scope) -> Condition | None:
        scope.watch(when, TRIGGER_KEY)
        parties = [each for each in scope.mentions if each.kind == "object" and each.term is not Ref.SELF]
        bound: Condition | None = scope.condition(
            other_than_the_subject(condition, parties[-1]) if parties else condition
        )
        return bound

    try:
        scope = Scope()
        scope.name(Ref.SELF, Ref.SELF)
        patterns = tuple(
            _with_its_own_pronouns(
                replace(
                    each,
                    condition=scope.bind(
                        each.condition, own=frozenset({Ref.IT, Who.THAT} if each.subject == "who" else {Ref.IT})
                    ),
                )
            )
            for each in when
        )
        bound = prepare(Scope())
    except UnboundError:
        patterns, bound = when, Unstated(whole)

    patterns = tuple(map(_unread_if_it_points_at_nothing, patterns))

    def read() -> Program:
        if any(each.unread for each in when) or any(isinstance(part, Unstated) for part in walk(bound)):
            program = _program(lines, bullets, lambda scope: scope.name(Ref.SELF, Ref.SELF) if "~" in whole else None)
            return replace(program, steps=(UnreadStep(text, is_one_shot=True), *program.steps))
        return with_x_settled(_program(lines, bullets, prepare), when, TRIGGER_KEY)

    zones = _zones(when, " ".join([whole, *(line.body for line in lines)]), lines[0].body)
    effect = without_quotes(" ".join(line.body for line in lines))
    trigger = Trigger(patterns, bound, zones, most_each_turn, outlasts_the_turn=bool(_OUTLASTS_THE_TURN.search(effect)))
    return Triggered(text=text, rule=rule, trigger=trigger, does=Deferred(read))


def _with_its_own_pronouns(pattern: EventPattern) -> EventPattern:
    """In "a spell they don't own" and "with power equal to its toughness", only the event says who is meant."""
    pattern = rewritten(pattern, lambda part: EXILED_WITH_IT if part == That("card", participle="exiled") else None)
    parts = pattern.what.parts if isinstance(pattern.what, AllOf) else ()
    pointers = (Ref.IT, Who.THAT) if pattern.subject == "who" else (Ref.IT,)
    pointing = [part for part in parts if any(each in pointers for each in walk(part, closed=Such))]
    if not pointing:
        return pattern
    plain = all_of(*(part for part in parts if part not in pointing))
    return replace(pattern, what=plain, condition=all_of(pattern.condition, Fits(Ref.IT, all_of(*pointing))))


def _unread_if_it_points_at_nothing(pattern: EventPattern) -> EventPattern:
    if not any(isinstance(part, That) for part in walk(pattern)):
        return pattern
    return EventPattern(pattern.kind, origin=pattern.origin, to=pattern.to, subject=pattern.subject, unread=True)


def is_for_each_player(pattern: EventPattern, program: Program) -> bool:
    """In a shared turn, whether it triggers for each teammate: it speaks of the player whose step it is (805.4d)."""
    keys = {part.key for part in walk(program) if isinstance(part, Remembered)}
    return pattern.who in (Who.ANY, Who.OPPONENT) and f"{TRIGGER_KEY}.subject" in keys


def _program(lines: Sequence[Line], bullets: Sequence[Bullet], prepare: Prepare) -> Program:
    if bullets:
        return read_modal((), ". ".join(line.body for line in lines), bullets, (), prepare)
    return read_program(lines, prepare)


def _split(body: str) -> tuple[Patterns, Condition | None, str]:
    """The longest opening that reads as a trigger condition, or as a state (603.8)."""
    commas = [found.start() for found in re.finditer(", ", body.partition('"')[0])]
    for comma in reversed(commas[:6]):
        if (when := TRIGGER_CONDITIONS.read(body[:comma])) is not None and not _holds_unread_words(when):
            return when, None, body[comma + 2 :]
    end = _END_OF_A_CLAUSE.search(body) or re.search(", ", body)
    opening, effect = (body[: end.start()], body[end.end() :]) if end else (body, "")
    state = CONDITIONS.read(re.sub("^when(?:ever)? ", "", opening))
    if (
        state is not None
        and not any(isinstance(part, Unstated | Happened) for part in walk(state))
        and _is_a_state(opening)
    ):
        return (), state, effect
    return unread_patterns(opening), None, effect


def _holds_unread_words(when: Patterns) -> bool:
    return any(isinstance(part, Unstated) and part.is_past for part in walk(when))


def _is_a_state(opening: str) -> bool:
    return (
        re.search(r"\b(?:controls?|has|have|there (?:are|is))\b|'s (?:power|toughness) is|^when no ", opening)
        is not None
    )


def _intervening(effect: str) -> tuple[Condition, str]:
    commas = [found.start() for found in re.finditer(", ", effect)]
    end = _END_OF_A_CLAUSE.search(effect)
    for comma in [*([end.start()] if end else []), *commas]:
        if (condition := CONDITIONS.read(effect[3:comma])) is not None:
            return condition, effect[comma + 2 :]
    words, _, rest = effect[3:].partition(", ")
    return Unstated(words), rest


def _zones(when: Patterns, whole: str, effect: str) -> frozenset[str] | None:
    """113.6k, 113.6m, 702.55c."""
    if " haunts " in whole:
        return frozenset({"battlefield", "exile"})
    own = [each for each in when if Ref.SELF in getattr(each.what, "parts", (each.what,))]
    if any(_is_off_the_battlefield(each) for each in own):
        return EVERYWHERE
    if any(each.kind is Kind.MOVE for each in own):
        return None
    bare = re.sub('"[^"]*"', "", whole)
    found = _WORKS_FROM.search(bare) or (_WORKS_FROM.search(effect) if "graveyard" in effect else None)
    if found is None or re.search(
        r"(?:sacrifice|exile|destroy) ~[.,]|enchanted \w+ (?:dies|is put|leaves)", bare[: found.start()]
    ):
        return None
    zone = found[1] or found[2] or "exile"
    return frozenset({zone, "battlefield"} if "or on the battlefield" in bare else {zone})


def _is_off_the_battlefield(pattern: EventPattern) -> bool:
    if pattern.kind is Kind.MOVE:
        return ON_BATTLEFIELD not in (pattern.origin, pattern.to)
    return pattern.kind in (Kind.CAST, Kind.COUNTER) or pattern.detail == "cycling"
