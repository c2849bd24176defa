"""When a triggered ability triggers, so far as a stated game can show that it has."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kb.oracle.conditions import CONDITIONS
from kb.oracle.phrases import OBJECTS, PLAYERS, WHOSE
from kb.oracle.quantities import NUMBERS
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Has,
    Measures,
    Ref,
    State,
    Such,
    Who,
    all_of,
    any_of,
)


class Occasion(Enum):
    ATTACKS = auto()
    BLOCKS = auto()
    IS_BLOCKED = auto()
    IS_UNBLOCKED = auto()
    ENTERS = auto()
    # At any time: its effect has no end, so the permanent's being there shows that it applies.
    HAS_ENTERED = auto()
    CASTS = auto()
    PLAYS_LAND = auto()
    UPKEEP = auto()
    MAIN_PHASE = auto()
    COMBAT_BEGINS = auto()


class Trigger(NamedTuple):
    # Empty where nothing in a stated game would show that it has triggered.
    occasions: tuple[Occasion, ...]
    # The objects or players that set it off.
    who: Filter
    effect: str
    # Its whole trigger condition was read, and the stated game shows exactly how often it was met.
    is_plain: bool = False
    # It triggers once, however many objects fit.
    once: bool = False
    # What must also have been so: an intervening "if", or "while".
    proviso: Condition | None = None
    # What else "it" or "that creature" may mean, where the trigger condition names a second object.
    may_mean: Filter | None = None


_ANY_CREATURE = all_of(BATTLEFIELD, CREATURE)
_ALONE = Such(Compare(Count(State.ATTACKING), "==", 1))
_END_OF_CONDITION = re.compile(r"(?<!\bnon\w{4})(?<!\bnon\w{8}), (?!(?:[\w-]+, )*(?:[\w-]+,? )?(?:or|and|and/or) )")
_VERBS = (
    (Occasion.ATTACKS, re.compile(r"\battacks?\b|is attacked|becomes? tapped")),
    (Occasion.BLOCKS, re.compile(r"\bblocks?\b")),
    (Occasion.IS_BLOCKED, re.compile(r"becomes? blocked")),
    (Occasion.ENTERS, re.compile(r"\benters?\b")),
)
_SUBJECT = re.compile(
    r"(?:when|whenever) ((?:one|(two|three|four)) or more )?(.+?) ((?:attacks?|blocks?|becomes?|enters?|is|deals?|"
    r"dies)\b.*)"
)
_PLAIN_VERBS = frozenset(
    {
        "attack",
        "attacks",
        "attacks alone",
        "attacks or blocks",
        "attacks and isn't blocked",
        "blocks",
        "becomes blocked",
    }
) | {"blocks or becomes blocked"}
_OUTLASTS_THE_TURN = re.compile(
    r"^(?!.*(?:until end of turn|this turn|next turn|gain control|may (?:cast|play)))"
    r".*(?:for as long as (?:you control )?~|(?:~|enchanted \w+) (?:gains|becomes|loses) (?!\S+ life))"
)
_CHAPTERS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
_KEYWORD_TRIGGERS = {
    "backup": "when ~ enters, another target creature gains its other abilities until end of turn",
    "exalted": "whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn",
    "battle cry": "whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn",
    "bushido": "whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn",
    "rampage": "whenever ~ becomes blocked, it gets +x/+x until end of turn",
    "flanking": "whenever ~ becomes blocked by a creature, creatures blocking ~ get -1/-1 until end of turn",
    "frenzy": "whenever ~ attacks and isn't blocked, it gets +N/+0 until end of turn",
    "melee": "whenever ~ attacks, it gets +x/+x until end of turn",
    "provoke": "whenever ~ attacks, you may have target creature defending player controls block ~ this combat if able",
    "prowess": "whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn",
}


def trigger_of_keyword(name: str, amount: int | None) -> Trigger | None:
    """What a triggered keyword stands for, if it leaves a continuous effect."""
    body = _KEYWORD_TRIGGERS.get(name)
    return read_trigger(body.replace("N", "x" if amount is None else str(amount))) if body else None


@lru_cache(maxsize=4096)
def read_trigger(body: str) -> Trigger:
    # Where every comma could belong to a list, the list is in the effect.
    end = _END_OF_CONDITION.search(body) or re.search(", ", body)
    event, effect = (body[: end.start()], body[end.end() :]) if end else (body, "")
    event, _, meanwhile = event.partition(" while ")
    trigger = _at_a_step(event, effect) if event.startswith("at ") else _on_an_event(event, effect)
    if meanwhile:
        proviso = CONDITIONS.read(meanwhile)
        trigger = trigger._replace(proviso=proviso, is_plain=trigger.is_plain and proviso is not None)
    intervening = re.match(r"if ([^,]+), ", effect) if trigger.is_plain else None
    if intervening and (proviso := CONDITIONS.read(intervening[1])):
        trigger = trigger._replace(proviso=all_of(trigger.proviso, proviso), effect=effect[intervening.end() :])
    return trigger


def _on_an_event(event: str, effect: str) -> Trigger:
    if casting := re.match(r"(?:when|whenever) (you|a player|an opponent) (casts?|plays? a land)(?! ~)", event):
        occasion = Occasion.CASTS if casting[2].startswith("cast") else Occasion.PLAYS_LAND
        return Trigger(
            (occasion,), PLAYERS.read(casting[1]) or Who.ANY, effect, may_mean=None if "~" in effect else _ANY_CREATURE
        )
    if chapters := re.fullmatch(r"when chapter ([ivx ]+) is reached", event):
        return _of_chapters(chapters[1].split(), effect)
    if re.match(r"whenever a land (?:you control enters|enters under your control)", event):
        return Trigger((Occasion.PLAYS_LAND,), Who.YOU, effect, may_mean=all_of(BATTLEFIELD, Has("types", "land")))
    occasions = tuple(occasion for occasion, verb in _VERBS if verb.search(event))
    if event.startswith("whenever you attack"):
        return Trigger(occasions, all_of(_ANY_CREATURE, YOURS), effect, event == "whenever you attack", once=True)
    battalion = re.fullmatch(r"whenever ~ and at least (\w+) other creatures? attack", event)
    if battalion and (others := NUMBERS.read(battalion[1])):
        return Trigger(occasions, Ref.SELF, effect, True, proviso=Compare(Count(State.ATTACKING), ">", others))
    subject = _SUBJECT.match(event)
    who = OBJECTS.read(subject[3]) if subject else None
    if subject is None or who is None or who is Ref.IT:
        return Trigger(occasions, _ANY_CREATURE, effect, once=True)
    verbs = subject[4]
    if who is Ref.SELF and verbs == "enters" and _OUTLASTS_THE_TURN.search(effect):
        occasions = (Occasion.HAS_ENTERED,)
    if verbs.endswith("and isn't blocked"):
        occasions = (Occasion.IS_UNBLOCKED,)
    if verbs.endswith(" alone"):
        who = all_of(who, _ALONE)
    is_plain = verbs in _PLAIN_VERBS and subject[2] is None
    other = _ANY_CREATURE if re.search(r" (?:an?|by|or more|another) ", verbs) else None
    return Trigger(occasions, who, effect, is_plain, once=subject[1] is not None, may_mean=other)


def _of_chapters(chapters: list[str], effect: str) -> Trigger:
    """An effect with no end stays through later chapters; one "until your next turn", through the others' turns."""
    stays = _OUTLASTS_THE_TURN.search(re.sub('"[^"]*"', '""', effect)) is not None
    reached = (Measures("lore counters", ">=" if stays else "==", _CHAPTERS.get(each, 99)) for each in chapters)
    occasion = Occasion.HAS_ENTERED if stays or "your next turn" in effect else Occasion.MAIN_PHASE
    is_plain = len(chapters) == 1 and re.fullmatch('~ gains "[^"]*"', effect) is not None
    return Trigger((occasion,), Who.YOU, effect, is_plain, proviso=Fits(Ref.SELF, any_of(*reached)))


def _at_a_step(condition: str, effect: str) -> Trigger:
    whose = re.search(r"\b(your|each opponent's) (?:turn|upkeep|first|precombat|draw)", condition)
    who = (WHOSE.read(whose[1]) if whose else None) or Who.ANY
    if re.search(r"beginning of (?:each )?combat", condition):
        is_plain = condition in ("at the beginning of combat on your turn", "at the beginning of each combat")
        return Trigger((Occasion.COMBAT_BEGINS,), who, effect, is_plain)
    if re.search("upkeep|draw step", condition):
        return Trigger((Occasion.UPKEEP,), who, effect)
    return Trigger((Occasion.MAIN_PHASE,) if re.search("(?:first|precombat) main", condition) else (), who, effect)
