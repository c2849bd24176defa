"""Activated abilities (602.1): the cost, the activation instructions, and the zone that they work from."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from kb.oracle.abilities import ON_BATTLEFIELD, Ability, Activated, Keyword
from kb.oracle.casting.costs import COSTS, FREE, Cost, Loyalty, costing, tapping_power
from kb.oracle.casting.effects import Adjustment
from kb.oracle.casting.modes import NOTHING_TO_ANNOUNCE, Announcement, read_announcement
from kb.oracle.casting.price_forms import ADJUSTMENTS
from kb.oracle.casting.timing import ONLY
from kb.oracle.conditions import CONDITIONS
from kb.oracle.terms import (
    Condition,
    Filter,
    Fits,
    Measures,
    Ref,
    State,
    Unstated,
    Variable,
    Who,
    all_of,
    any_of,
)
from kb.oracle.text import sentences, without_quotes


@dataclass(frozen=True, slots=True)
class ActivatedAbility:
    # As printed.
    text: str
    cost: Cost = FREE
    announcement: Announcement = NOTHING_TO_ANNOUNCE
    zones: frozenset[str] = ON_BATTLEFIELD
    # "loyalty", or the keyword that it stands for or follows.
    kind: str = ""
    # The rule that defines that keyword.
    rule: str = ""
    adds_mana: bool = False
    moves_library_cards: bool = False
    as_a_sorcery: bool = False
    only: Condition | None = None
    # "Only once each turn", and the like.
    limited: bool = False
    # Who may activate it, if not the object's controller.
    players: Filter | None = None
    adjustments: tuple[tuple[Adjustment, Condition | None], ...] = ()
    least_x: int = 0
    when: Condition | None = None
    unread: bool = False


RETURN_AN_ATTACKER = "return an unblocked creature you control to its owner's hand"
_SORCERY = ". activate only as a sorcery"
_FROM_GRAVEYARD = "$, exile ~ from your graveyard: "
# Each keyword's rule, and the abilities that it stands for; `$` is its cost. Effects are cut down to their targets.
KEYWORD_ABILITIES: dict[str, tuple[str, ...]] = {
    "equip": ("702.6a", "$: attach ~ to target @creature you control" + _SORCERY),
    "cycling": ("702.29a", "$, discard ~: draw a card"),
    "typecycling": ("702.29e", "$, discard ~: search"),
    "ninjutsu": ("702.49a", f"$, reveal ~ from your hand, {RETURN_AN_ATTACKER}: put"),
    "transmute": ("702.53a", "$, discard ~: search" + _SORCERY),
    "aura swap": ("702.65a", "$: exchange"),
    "fortify": ("702.67a", "$: attach ~ to target land you control" + _SORCERY),
    "transfigure": ("702.71a", "$, sacrifice ~: search" + _SORCERY),
    "reinforce": ("702.77a", "$, discard ~: put counters on target creature"),
    "unearth": ("702.84a", "$: return ~ from your graveyard" + _SORCERY),
    "level up": ("702.87a", "$: put a counter on ~" + _SORCERY),
    "scavenge": ("702.97a", _FROM_GRAVEYARD + "put counters on target creature" + _SORCERY),
    "outlast": ("702.107a", "$, {t}: put a counter on ~" + _SORCERY),
    "crew": ("702.122a", "{0}: animate"),
    "embalm": ("702.128a", _FROM_GRAVEYARD + "create" + _SORCERY),
    "eternalize": ("702.129a", _FROM_GRAVEYARD + "create" + _SORCERY),
    "encore": ("702.141a", _FROM_GRAVEYARD + "create" + _SORCERY),
    "reconfigure": (
        "702.151a",
        "$: attach ~ to another target creature you control" + _SORCERY,
        "$: unattach ~. activate only if ~ is attached to a permanent and only as a sorcery",
    ),
    "saddle": ("702.171a", "{0}: saddle" + _SORCERY),
    "station": ("702.184a", "tap another untapped creature you control: put counters on ~" + _SORCERY),
}  # fmt: skip
# Keywords that stand before an ability and add an instruction to it.
LABELS = {
    "forecast": ("702.57b", "activate only during your upkeep and only once each turn"),
    "boast": ("702.142a", "activate only if ~ attacked this turn and only once each turn"),
    "exhaust": ("702.177a", "activate only once"),
    "power-up": ("702.193a", "activate only once"),
}

_LOOKS_LIKE_AN_INSTRUCTION = re.compile(r"activat|\bth(?:is|e) (?:ability|cost)\b|^spend only|^x can't|^x is\b")
_PART_OF_THE_EFFECT = re.compile(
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
_LIMIT = re.compile(r"only once(?: each turn)?|no more than (?:twice|\w+ times) each turn")
_ACTIVATORS = {"any player": Who.ANY, "only your opponents": Who.OPPONENT, "only an opponent": Who.OPPONENT}


@lru_cache(maxsize=2048)
def read_activated(ability: Ability) -> tuple[ActivatedAbility, ...]:
    """The activated abilities that an ability is, or stands for: none, one or, with reconfigure, two."""
    if isinstance(ability, Activated):
        rule, instruction = LABELS.get(ability.keyword, ("", ""))
        read = _read(ability, instruction)
        if ability.keyword == "forecast":
            read = replace(read, zones=frozenset({"hand"}))
        return (replace(read, kind="loyalty" if ability.is_loyalty else ability.keyword, rule=rule),)
    if not isinstance(ability, Keyword) or ability.kind != "activated":
        return ()
    name = ability.name.removeprefix("commander ")
    if name not in KEYWORD_ABILITIES:
        return (ActivatedAbility(ability.text, kind=name, when=ability.when, unread=True),)
    rule, *meanings = KEYWORD_ABILITIES[name]
    return tuple(
        replace(_expanded(ability, meaning), kind=name.removeprefix("type"), rule=rule) for meaning in meanings
    )


def _expanded(keyword: Keyword, meaning: str) -> ActivatedAbility:
    quality = keyword.parameter.removesuffix("creature").strip()
    if quality.endswith(("planeswalker", "token")):
        meaning = meaning.replace("@creature", quality)
    cost, _, effect = meaning.replace("$", keyword.cost).replace("@", f"{quality} " if quality else "").partition(": ")
    read = _read(Activated(text=keyword.text, cost=cost, effect=effect, when=keyword.when))
    if keyword.name in ("crew", "saddle"):
        return replace(read, cost=tapping_power(keyword.amount or 0, others=True), unread=keyword.amount is None)
    # From the command zone it needn't be revealed from the hand (702.49d).
    return replace(read, unread=True) if keyword.name == "commander ninjutsu" else read


def _read(ability: Activated, instruction: str = "") -> ActivatedAbility:
    cost = _loyalty(ability.cost) if ability.is_loyalty else COSTS.read(ability.cost)
    read = ActivatedAbility(ability.text, cost or FREE, when=ability.when, unread=cost is None)
    effect = []
    for sentence in [*map(without_quotes, sentences(ability.effect)), instruction]:
        sentence = sentence.removesuffix(".")
        if (instructed := _instructed(read, sentence)) is not None:
            read = instructed
        elif _LOOKS_LIKE_AN_INSTRUCTION.search(sentence) and not _PART_OF_THE_EFFECT.search(sentence):
            read = replace(read, unread=True)
        elif sentence:
            effect.append(sentence)
    body = ". ".join(effect)
    announcement = read_announcement(body, ability.modes)
    whole = " ".join([ability.cost, body, *(mode.body for mode in ability.modes)])
    has_targets = any(part.slots or part.unread for part in announcement.every_part)
    return replace(
        read,
        announcement=announcement,
        zones=_zones(ability),
        adds_mana=not (has_targets or ability.is_loyalty) and bool(re.search(r"\badds? [^.]*(?:\{|mana)", whole)),
        moves_library_cards=re.search(r"\b(?:draws?|mills?|library|surveil|discover)\b", whole) is not None,
    )


def _loyalty(cost: str) -> Cost:
    return costing(Loyalty(0 if cost[0] != "-" else Variable.X if cost == "-x" else int(cost[1:10])))


def _zones(ability: Activated) -> frozenset[str]:
    """113.6j, 113.6m."""
    if re.search(r"\bdiscard ~", ability.cost):
        return frozenset({"hand"})
    if ability.is_loyalty or re.search(r"\{[tq]\}|sacrifice ~|exile ~(?:,|$)", ability.cost):
        return ON_BATTLEFIELD
    if "~ is suspended" in ability.effect:
        return frozenset({"exile"})
    text = f"{ability.cost}: {without_quotes(ability.effect)}"
    leaves = _LEAVES_A_ZONE.search(text)
    if leaves is None or re.search(r"(?:sacrifice|exile|destroy) ~[.,]|\bwhen", text[: leaves.start()]):
        return ON_BATTLEFIELD
    return frozenset({leaves[1] or leaves[2]})


def _instructed(read: ActivatedAbility, sentence: str) -> ActivatedAbility | None:
    if level := re.fullmatch(r"level (\d{1,4})", sentence):
        # A Class with no level stated is at level 1.
        below = Measures("level counters", "<=" if level[1] == "2" else "==", int(level[1]) - 1)
        return replace(read, as_a_sorcery=True, only=Fits(Ref.SELF, below))
    if sentence == "x can't be 0":
        return replace(read, least_x=1)
    if said := re.fullmatch(r"this ability costs (.+?)(?: (if|during) (.+))?", sentence):
        adjustment = ADJUSTMENTS.read(said[1].replace("to activate", "to cast"))
        condition = said[2] and CONDITIONS.read(said[3] if said[2] == "if" else f"it's {said[3]}")
        if adjustment is None or (said[2] and not condition) or re.search(r"\b(?:it|its|target)", sentence):
            return None
        return replace(read, adjustments=(*read.adjustments, (adjustment, condition or None)))
    if said := re.fullmatch(r"(.+?) may activate this ability(?: (?:but|and) (.+))?", sentence):
        # "Your turn" would be the activating player's in some such texts and the controller's in others.
        if said[1] not in _ACTIVATORS or re.search(r"\b(?:you|your|their|they)\b", said[2] or ""):
            return None
        read = replace(read, players=_ACTIVATORS[said[1]])
        return _restricted(read, said[2]) if said[2] else read
    said = re.fullmatch(r"activate (?:this ability )?(.+)", sentence)
    return _restricted(read, said[1]) if said else None


def _restricted(read: ActivatedAbility, restrictions: str) -> ActivatedAbility | None:
    for part in re.split(r"(?:,? and |, )(?=only |no more than)", restrictions):
        if part in ("only as a sorcery", "only any time you could cast a sorcery"):
            read = replace(read, as_a_sorcery=True)
        elif _LIMIT.fullmatch(part):
            read = replace(read, limited=True)
        elif part == "only if ~ attacked this turn":
            attacked = any_of(
                Fits(Ref.SELF, State.ATTACKING),
                Unstated("whether it attacked this turn", "атаковало ли оно в этом ходу"),
            )
            read = replace(read, only=all_of(read.only, attacked))
        elif part != "only as an instant":
            if (condition := ONLY.read(part)) is None:
                return None
            read = replace(read, only=all_of(read.only, condition))
    return read
