"""Instructions that create a continuous effect (611.2), and how long it lasts."""

import re

from kb.oracle.abilities import Clause
from kb.oracle.becoming import STILL, keeping_types
from kb.oracle.change_forms import ABILITIES
from kb.oracle.changes import BecomeCopy, Change, GainAbilities, GainControl
from kb.oracle.clauses import OBJECT_PREDICATES, SENTENCES, Clauses, Said, said_of
from kb.oracle.events import (
    FOR_GOOD,
    LEAVES,
    THIS_COMBAT,
    THIS_TURN,
    UNTIL_YOUR_NEXT_TURN,
    Duration,
    EventPattern,
    Kind,
    step_begins,
    tagged,
)
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import (
    ACTIONS,
    CLAUSES,
    INSTRUCTIONS,
    OBJECT_ACTIONS,
    SEQUELS,
    SUBJECT,
    revising,
)
from kb.oracle.instructions.tokens import Changes
from kb.oracle.programs import Either, Steps
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Affect, CastNow, ChooseWord
from kb.oracle.terms import Condition, Filter, Fits, PlayerOf, Ref, Who, all_of
from kb.oracle.walking import rewritten, walk
from ontology.values import replace

DURATIONS: Grammar[Duration] = Grammar("duration")

_DURATION = re.compile(
    r'"[^"]*"|,? (until (?:end of \w+|your next \w+(?: step)?|the end of your next turn|the beginning of your next '
    r"upkeep|the next end step|a player planeswalks)|"
    r"(?<!gained )(?<!lost )this turn|this combat|for the rest of the game)"
)
# A duration doesn't cover what "and" joins after it.
_GOES_ON = re.compile(r"until [\w ]+?,? and ")
_ONE_TIME_IF = re.compile(r"^if (?!.* would )| if (?!able)")
_UNTAPS_NO_MORE = Forbidden(EventPattern(Kind.UNTAP, tags=tagged("untap step")))

DURATIONS.means(THIS_TURN, "until end of turn|this turn")
DURATIONS.means(THIS_COMBAT, "until end of combat|this combat")
DURATIONS.means(FOR_GOOD, "for the rest of the game")
DURATIONS.means(UNTIL_YOUR_NEXT_TURN, "until your next turn")
DURATIONS.means(replace(UNTIL_YOUR_NEXT_TURN, then=THIS_TURN), "until the end of your next turn")
DURATIONS.means(Duration(step_begins("upkeep", Who.YOU)), "until (?:the beginning of )?your next upkeep")
DURATIONS.means(Duration(step_begins("end", Who.YOU)), "until your next end step")
DURATIONS.means(Duration(step_begins("end")), "until the next end step")
# A card that leaves exile is a new object, which the effect doesn't know.
DURATIONS.means(FOR_GOOD, "for as long as (?:it|they|that card|those cards) remains? exiled")
OBJECT_PREDICATES.means(
    _UNTAPS_NO_MORE, "do(?:es)?n't untap during (?:your|its controller's|their controllers') untap steps?"
)


@DURATIONS.form("for as long as <condition>")
def _so_long(condition: Condition) -> Duration:
    return Duration(so_long=condition)


@DURATIONS.form("until <the_object> leaves the battlefield")
def _until_it_leaves(what: Filter) -> Duration:
    return Duration(replace(LEAVES, what=what))


def _with_a_duration(text: str) -> list[tuple[str, Duration | None]]:
    """The text without each phrase that may be its duration, the last first."""
    phrases = [found for found in _DURATION.finditer(text) if found[1] and not _GOES_ON.match(text, found.start(1))]
    bare = [(text[: found.start()] + text[found.end() :], DURATIONS.read(found[1])) for found in reversed(phrases)]
    return [(words, duration) for words, duration in bare if duration]


def _affect(clauses: Clauses, duration: Duration | None) -> Steps | None:
    return (Affect(clauses, duration),) if clauses else None


@INSTRUCTIONS.form("(?=until |this turn|for the rest|for as long)<duration>, (?!if (?!.* would ))<sentence>")
def _duration_first(duration: Duration, clauses: Clauses) -> Steps | None:
    return _affect(clauses, duration)


@INSTRUCTIONS.form("(?=until |this turn|for the rest|for as long)<duration>, <instruction>")
def _all_for_a_time(duration: Duration, steps: Steps) -> Steps | None:
    timed = rewritten(
        steps, lambda part: replace(part, duration=duration) if isinstance(part, Affect) and not part.duration else None
    )
    return None if timed == steps or any(isinstance(part, CastNow) for part in walk(steps)) else timed


@INSTRUCTIONS.form("during <whose> next turn, <sentence>")
def _in_their_next_turn(whose: Filter, clauses: Clauses) -> Steps | None:
    """An effect on characteristics would have to wait to find its objects, so only one on the rules is read."""
    if whose is Who.YOU or any(isinstance(each.effect, Change) for each in clauses):
        return None
    theirs = rewritten(clauses, lambda part: whose if part is Who.THAT else None)
    timed = tuple(replace(each, condition=all_of(Fits(whose, Who.ACTIVE), each.condition)) for each in theirs)
    return _affect(timed, Duration(EventPattern(Kind.TURN_BEGINS, who=whose), then=THIS_TURN))


def _indefinite(text: str) -> bool:
    """ "A creature gets" is one that is chosen, which a continuous effect can't say."""
    return re.match(r"(?:an?|another|up to|one|two) (?!.* would )", text) is not None


@CLAUSES.form("(.+)")
def _continuous(text: str) -> Steps | None:
    if _ONE_TIME_IF.search(re.sub('"[^"]*"', "", text)) or _indefinite(text):
        return None
    for words, duration in _with_a_duration(text):
        if (not _with_a_duration(words) or " that " in words) and (clauses := SENTENCES.read(words)) is not None:
            return _affect(clauses, duration)
    return None


@CLAUSES.form("(?!if |an? |another )<sentence> (?=for as long as |until ~)<duration>")
def _continuous_so_long(clauses: Clauses, duration: Duration) -> Steps | None:
    return _affect(clauses, duration)


@CLAUSES.form("(?!an? |another )(?!.* if (?!able))(?!if (?!.* would ))<sentence>")
def _continuous_with_no_duration(clauses: Clauses) -> Steps | None:
    return _affect(clauses, None)


@OBJECT_ACTIONS.form("(.+)")
def _said_of_the_subject(text: str) -> Steps | None:
    if _ONE_TIME_IF.search(re.sub('"[^"]*"', "", text)):
        return None
    for words, duration in (*_with_a_duration(text), (text, None)):
        if (clauses := _PREDICATES.read(words)) is not None:
            return _affect(said_of(SUBJECT, clauses), duration)
    return None


_PREDICATES: Grammar[Clauses] = Grammar("lasting_predicates")
_PREDICATES.form("<object_predicates>")(lambda clauses: clauses)


@OBJECT_ACTIONS.form(
    "do(?:es)?n't untap during (your|its controller's|their controllers?'s?|that player's) next untap steps?"
)
def _misses_an_untap(whose: str) -> Steps:
    player = Who.YOU if whose == "your" else PlayerOf("controller", Ref.IT)
    until = EventPattern(Kind.STEP_ENDS, who=player, detail="untap")
    return (Affect((Clause(_UNTAPS_NO_MORE, SUBJECT),), Duration(until)),)


@OBJECT_ACTIONS.form(
    "(.*?)(?:the|a) (color|creature type|basic land type|card type) of (?:your|its controller's) choice(.*)"
)
def _of_a_chosen_kind(before: str, kind: str, after: str) -> Steps | None:
    steps = OBJECT_ACTIONS.read(f"{before}the chosen {'color' if kind == 'color' else 'type'}{after}")
    return steps and (ChooseWord(kind), *steps)  # type: ignore[arg-type]


@OBJECT_ACTIONS.form("gains? (?:your choice of )?([a-z ]+(?:, [a-z ]+)*,? or [a-z ]+?) (?=until)<duration>")
def _gains_one_of(words: str, duration: Duration) -> Steps | None:
    options = [ABILITIES.read(each) for each in re.split(",? or |, ", words)]
    if None in options:
        return None
    gains = (Affect((Clause(GainAbilities(each), SUBJECT),), duration) for each in options if each)
    return (Either(tuple((each,) for each in gains)),)


@OBJECT_PREDICATES.form("becomes? (?:a copy|copies) of <the_object>")
def _becomes_a_copy(original: Filter, exceptions: Changes = ()) -> Said:
    return BecomeCopy(original, exceptions)


OBJECT_PREDICATES.form("becomes? (?:a copy|copies) of <the_object>,? except <copy_exceptions>")(_becomes_a_copy)


@ACTIONS.form("gain control of <selection>")
def _gain_control(what: Filter, duration: Duration | None = None) -> Steps:
    return (Affect((Clause(GainControl(), what),), duration),)


ACTIONS.form("gain control of <selection> (?=until|for as)<duration>")(_gain_control)


@ACTIONS.form("(?=prevent |switch )(.+)")
def _ordered_effect(text: str) -> Steps | None:
    return _continuous(text)


SEQUELS.means(revising(Affect, lambda step: replace(step, clauses=keeping_types(step.clauses))), STILL.pattern)


@CLAUSES.form("(you gain protection from )the color of your choice( until .+)")
def _from_a_chosen_color(before: str, after: str) -> Steps | None:
    steps = CLAUSES.read(f"{before}the chosen color{after}")
    return steps and (ChooseWord("color"), *steps)
