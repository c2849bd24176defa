"""Activated abilities (602.1): the cost, the activation instructions, and the zone that they work from."""

import re
from collections.abc import Sequence

from kb.oracle.abilities import Ability, Activated, Deferred, Keyword, parts_of
from kb.oracle.casting.costs import COSTS, FREE, Cost, Counters, Energy, Life, Loyalty, Objects, costing
from kb.oracle.casting.effects import ITS_TARGETS, Adjustment
from kb.oracle.casting.price_forms import ADJUSTMENTS
from kb.oracle.casting.targets import Line
from kb.oracle.casting.timing import ONLY
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import ON_BATTLEFIELD
from kb.oracle.instructions.binding import Scope
from kb.oracle.instructions.reading import Bullet, read_modal, read_program
from kb.oracle.phrases import OBJECTS
from kb.oracle.programs import NOTHING, Program, Sentence
from kb.oracle.quantities import NUMBERS
from kb.oracle.steps import SetLevel
from kb.oracle.terms import (
    COMBAT_STEPS,
    Condition,
    Filter,
    Fits,
    InStep,
    Measures,
    Not,
    Ref,
    Remembered,
    Variable,
    Who,
    all_of,
)
from kb.oracle.text import normalise, own_names, without_quotes
from ontology.values import Value, replace


class Activation(Value):
    # As printed.
    text: str
    cost: Cost = FREE
    program: Program = NOTHING
    zones: frozenset[str] = ON_BATTLEFIELD
    # "loyalty", or the keyword that it stands for or follows.
    kind: str = ""
    # The rule that defines that keyword.
    rule: str = ""
    adds_mana: bool = False
    moves_library_cards: bool = False
    as_a_sorcery: bool = False
    only: Condition | None = None
    # How often it may be activated; 0 is any number of times.
    most_each_turn: int = 0
    only_once: bool = False
    has_x: bool = False
    # Who may activate it, if not the object's controller.
    players: Filter | None = None
    adjustments: tuple[tuple[Adjustment, Condition | None], ...] = ()
    least_x: int = 0
    unread: bool = False


# Keywords that stand before an ability and add an instruction to it.
LABELS = {
    "forecast": ("702.57b", "activate only during your upkeep and only once each turn"),
    "boast": ("702.142a", "activate only if ~ attacked this turn and only once each turn"),
    "exhaust": ("702.177a", "activate only once"),
    "power-up": ("702.193a", "activate only once"),
}

_LOOKS_LIKE_AN_INSTRUCTION = re.compile(r"activat|\bth(?:is|e) (?:ability|cost)\b|^spend only|^x can't|^x is\b")
_PART_OF_THE_EFFECT = re.compile(
    "as this ability resolves|"
    r"^spend this mana|^this mana|(?:its|their|'s) activated abilities|activated (?:or triggered )?abilit|"
    r"^if this ability has been|spent to activate|time this ability has resolved|as you activate this ability|"
    r"\b(?:loses?|has|and) this ability|^(?:when|whenever|until|this turn)\b.* activate|can't activate abilities|"
    r"you may activate (?:the )?loyalty"
)
_LEAVES_A_ZONE = re.compile(
    r"(?:~|^(?:return|put) it)(?: and [^.:]*?| (?:on|in)?to [^.,:]*?)? from (?:your |its owner's |the )?"
    r"(graveyard|hand|exile|command)|"
    r"activate [^.]*~ is (?:in your|on the|in the|in) (graveyard|hand|exile|command|stack)"
)
LOYALTY = re.compile(r"\[?(?:[+-](?:\d+|x)|0)\]?")
_LIMIT = re.compile(r"(?:only|no more than) (once|twice|\w+(?= times))(?: times)? each turn")
_ACTIVATORS = {"any player": Who.ANY, "only your opponents": Who.OPPONENT, "only an opponent": Who.OPPONENT}


def activations_of(ability: Ability) -> tuple[Activation, ...]:
    """The activated abilities that an ability is, or stands for: none, one or, with reconfigure, two."""
    parts = [part for part in parts_of(ability) if isinstance(part, Activated)]
    if not parts and isinstance(ability, Keyword) and ability.kind == "activated":
        return (Activation(ability.text, kind=ability.name, unread=True),)
    return tuple(
        replace(part.activation.value, rule=part.rule) if part.rule else part.activation.value for part in parts
    )


def read_activated(text: str, cost: str, lines: Sequence[Line], bullets: Sequence[Bullet], label: str) -> Activated:
    """`cost` is normalised, and `lines` are what follows its colon."""
    rule, instruction = LABELS.get(label, ("", ""))

    def read() -> Activation:
        found = _read(text, cost, [*lines, *([Line(text, instruction)] if instruction else [])], bullets)
        found = replace(found, kind=found.kind or (label if rule else ""), rule=rule)
        return replace(found, zones=frozenset({"hand"})) if label == "forecast" else found

    return Activated(text=text, activation=Deferred(read))


def _read(text: str, cost_words: str, lines: Sequence[Line], bullets: Sequence[Bullet]) -> Activation:
    is_loyalty = LOYALTY.fullmatch(cost_words) is not None
    cost = _loyalty(cost_words.strip("[]")) if is_loyalty else COSTS.read(cost_words)
    read = Activation(text, cost or FREE, kind="loyalty" if is_loyalty else "", unread=cost is None)
    effect = []
    for line in lines:
        sentence = without_quotes(line.body)
        if (instructed := _instructed(read, sentence)) is not None:
            read = instructed
        elif _LOOKS_LIKE_AN_INSTRUCTION.search(sentence) and not _PART_OF_THE_EFFECT.search(sentence):
            read = replace(read, unread=True)
        else:
            effect.append(line)

    def prepare(scope: Scope) -> None:
        name_what_pays(scope, read.cost)

    body = ". ".join(without_quotes(line.body) for line in effect)
    program = read_modal((), body, bullets, (), prepare) if bullets else read_program(effect, prepare)
    whole = " ".join([cost_words, body, *(line.body for bullet in bullets for line in bullet.lines)])
    has_targets = any(part.slots or part.unread for part in program.every_part)
    return replace(
        read,
        program=program if read.program is NOTHING else read.program,
        zones=_zones(cost_words, ". ".join(without_quotes(line.body) for line in lines)),
        adds_mana=not (has_targets or is_loyalty) and bool(re.search(r"\badds? [^.]*(?:\{|mana)", whole)),
        moves_library_cards=re.search(r"\b(?:draws?|mills?|library|surveil|discover)\b", whole) is not None,
        has_x=re.search(r"\bx\b", cost_words) is not None,
    )


def name_what_pays(scope: Scope, cost: Cost) -> None:
    scope.name(Ref.SELF, Ref.SELF)
    for part in (part for option in cost for part in option):
        if isinstance(part, Objects):
            scope.cost_verbs.add(part.verb)
            if Ref.SELF not in getattr(part.filter, "parts", (part.filter,)):
                labels = frozenset({"moved"})
                scope.name(Remembered(f"cost.{part.verb}"), part.filter, plural=part.count != 1, labels=labels)
        elif isinstance(part, Counters | Life | Energy):
            scope.cost_verbs.add("remove" if isinstance(part, Counters) else "pay")


def _loyalty(cost: str) -> Cost:
    amount = Variable.X if cost.endswith("x") else int(cost.lstrip("+-")[:9])
    return costing(Loyalty(amount) if cost[0] == "-" else Loyalty(0, amount))


def _zones(cost: str, effect: str) -> frozenset[str]:
    """113.6j, 113.6m."""
    if re.search(r"\bdiscard ~", cost):
        return frozenset({"hand"})
    if LOYALTY.fullmatch(cost) or re.search(r"\{[tq]\}|sacrifice ~|exile ~(?:,|$)", cost):
        return ON_BATTLEFIELD
    if "~ is suspended" in effect:
        return frozenset({"exile"})
    text = f"{cost}: {effect}"
    leaves = _LEAVES_A_ZONE.search(text)
    if leaves is None or re.search(r"(?:sacrifice|exile|destroy) ~[.,]|\bwhen", text[: leaves.start()]):
        return ON_BATTLEFIELD
    return frozenset({leaves[1] or leaves[2]})


def _instructed(read: Activation, sentence: str) -> Activation | None:
    if level := re.fullmatch(r"level (\d{1,4})", sentence):
        below = Measures("level", "==", int(level[1]) - 1)
        gains = Sentence(read.text, (SetLevel(int(level[1])),))
        return replace(read, as_a_sorcery=True, only=Fits(Ref.SELF, below), program=Program((gains,)))
    if sentence == "you can't activate this ability during combat":
        return replace(read, only=all_of(read.only, Not(InStep(COMBAT_STEPS))))
    if sentence == "x can't be 0":
        return replace(read, least_x=1)
    if sentence.startswith("this ability costs "):
        change = cost_change(sentence)
        return change and replace(read, adjustments=(*read.adjustments, change))
    if said := re.fullmatch(r"(.+?) may activate this ability(?: (?:but|and) (.+))?", sentence):
        # "Your turn" would be the activating player's in some such texts and the controller's in others.
        if said[1] not in _ACTIVATORS or re.search(r"\b(?:you|your|their|they)\b", said[2] or ""):
            return None
        read = replace(read, players=_ACTIVATORS[said[1]])
        return _restricted(read, said[2]) if said[2] else read
    said = re.fullmatch(r"activate (?:this ability )?(.+)", sentence)
    return _restricted(read, said[1]) if said else None


def cost_change(sentence: str) -> tuple[Adjustment, Condition | None] | None:
    said = re.fullmatch(r"this ability costs (.+?)(?: (if|during) (.+))?", sentence)
    if said is None or re.search(r"\b(?:it|its|target)", re.sub("it targets|counters? on it", "", sentence)):
        return None
    adjustment = ADJUSTMENTS.read(said[1].replace("to activate", "to cast"))
    condition = _cost_condition(said[3] if said[2] == "if" else f"it's {said[3]}") if said[2] else None
    return None if adjustment is None or (said[2] and condition is None) else (adjustment, condition)


def _cost_condition(words: str) -> Condition | None:
    if not words.startswith("it targets "):
        return CONDITIONS.read(words)
    target = OBJECTS.read(words.removeprefix("it targets ")) if re.match("it targets an? ", words) else None
    return target and Fits(ITS_TARGETS, target)


def _restricted(read: Activation, restrictions: str) -> Activation | None:
    for part in re.split(r"(?:,? and |, )(?=only |no more than)", restrictions):
        if part in ("only as a sorcery", "only any time you could cast a sorcery"):
            read = replace(read, as_a_sorcery=True)
        elif part == "only once":
            read = replace(read, only_once=True)
        elif (limit := _LIMIT.fullmatch(part)) and (
            most := {"once": 1, "twice": 2}.get(limit[1]) or NUMBERS.read(limit[1])
        ):
            read = replace(read, most_each_turn=most)
        elif part != "only as an instant":
            if (condition := ONLY.read(part)) is None:
                return None
            read = replace(read, only=all_of(read.only, condition))
    return read


def is_known_as(ability: Activation, words: str, card: str) -> int:
    """How well the words fit: 2 for its whole cost or keyword, 1 for the start of its text, and else 0."""
    names = own_names(card, legendary=True) if card else ()
    wanted, text = (re.sub(r"[\s\[\].]", "", normalise(each, names)) for each in (words, ability.text))
    unlabelled = re.sub(r"^[^:{]*—", "", text)
    if wanted in (text.partition(":")[0], unlabelled.partition(":")[0], ability.kind.replace(" ", "")):
        return 2
    return int(bool(wanted) and (text.startswith(wanted) or unlabelled.startswith(wanted)))
