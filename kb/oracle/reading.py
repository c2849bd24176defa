"""A face's text as typed abilities. A face is read when first asked for, and remembered."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from corpus.cards.records import Face
from kb.oracle.abilities import (
    Ability,
    Activated,
    Clause,
    Mode,
    SpellText,
    Static,
    Triggered,
    static_clauses,
)
from kb.oracle.changes import ChangeColors, ChangeTypes, SetSize
from kb.oracle.grammar import compile_forms
from kb.oracle.keywords import KEYWORDS
from kb.oracle.mana_costs import COLORS, ManaCost, read_mana_cost
from kb.oracle.statics import read_spell_paragraph, read_statics
from kb.oracle.terms import Condition, Fits, Measures, Ref, Unstated, WasChosen, all_of
from kb.oracle.text import normalise, own_names, paragraphs, sentences
from kb.oracle.type_lines import TypeLine, read_type_line

_MODE = re.compile(r"• (?:[^—]+ — ((?:\{[^}]+\})+) — )?|\+ ((?:\{[^}]+\})+) — |((?:\{P\})+) — ")
_DIE_RESULT = re.compile(r"\d+(?: ?[—-] ?\d+|\+| or \w+)? \| ")
_LEVEL = re.compile(r"LEVEL (\d{1,4})(?:-(\d{1,4})|\+)")
_CLASS_LEVEL = re.compile(r"(?:\{[^}]+\})+: Level (\d{1,4})")
_STATION = re.compile(r"(?:STATION )?(\d{1,4})\+(?: \| |\Z)")
_CHAPTER = re.compile(r"[IVX]+(?:, [IVX]+)* — ")
_LABEL = re.compile(r"((?:[A-Za-z0-9∞.\"][^ —:]*)(?: [^ —:]+){0,7}) — (?=\S)")
_NOT_A_LABEL = re.compile(
    r"(?:When|Whenever|At|As|If) .*,|.*\b(?:[Cc]hoose|chooses|can't|may|must)\b|Companion|Prototype"
)
_LOYALTY = re.compile(r"\[?([+-](?:\d+|x)|0)\]?")
_TRIGGER = re.compile(r"(?:when|whenever|at (?:the beginning|the end|end of))\b")
_COST = re.compile(
    r"(?:\{|~,|(?:sacrifice|discard|pay|tap|untap|remove|exile|return|put|reveal|mill|unattach|collect|forage|exert|"
    r"waterbend|blight|behold|choose|roll|flip|draw|crew|shuffle)\b)[^.]*"
)
_UNSTATED_LABELS = {
    "solved": Unstated("whether the Case is solved", "раскрыто ли Дело"),
    "max speed": Unstated("a player's speed", "скорость игрока"),
    "∞": Unstated("whether it is harnessed", "покорён ли камень"),
}
_RULE_LABELS = ("boast", "exhaust", "forecast", "power-up")


@dataclass(frozen=True, slots=True)
class Reading:
    type_line: TypeLine
    # None where the cost holds something that is no mana symbol.
    mana_cost: ManaCost | None
    # From the mana cost, the colour indicator and characteristic-defining abilities (202.2).
    colors: frozenset[str]
    abilities: tuple[Ability, ...]


def prepare() -> None:
    """Does now what the first reading would: for a server that warms up in the background."""
    compile_forms()
    read_text("Elves grow restless.")


@lru_cache(maxsize=4096)
def read_face(face: Face) -> Reading:
    type_line = read_type_line(face.type_line)
    names = own_names(face.name, "legendary" in type_line.supertypes or "planeswalker" in type_line.types)
    abilities = read_text(face.text, names, type_line, has_size=face.power is not None)
    mana_cost = read_mana_cost(face.mana_cost)
    colors = face.color_indicator | COLORS.intersection(face.mana_cost.upper())
    for clause in (clause for ability in abilities for clause in static_clauses(ability)):
        if isinstance(clause.effect, ChangeColors) and clause.zones and clause.condition is None:
            colors = clause.effect.colors
    return Reading(type_line, mana_cost, colors, abilities)


def read_text(
    text: str, names: tuple[str, ...] = (), type_line: TypeLine | None = None, *, has_size: bool = False
) -> tuple[Ability, ...]:
    """Any rules text: a face's, or the inside of a quoted ability."""
    type_line = type_line or TypeLine()
    abilities: list[Ability] = []
    when: Condition | None = None
    is_station = False
    for paragraph, modes in _with_modes(paragraphs(text), names):
        if level := _LEVEL.fullmatch(paragraph):
            when = _with_counters("level", level[1], level[2])
            continue
        if when and (size := re.fullmatch(r"(\d{1,7})/(\d{1,7})", paragraph)):
            abilities.append(
                Static(text=paragraph, clauses=(Clause(SetSize(int(size[1]), int(size[2])), Ref.SELF, when),))
            )
            continue
        if level := _CLASS_LEVEL.fullmatch(paragraph):
            abilities.extend(_read_paragraph(paragraph, (), names, type_line))
            when = _with_counters("level", level[1])
            continue
        if station := _STATION.match(paragraph):
            when, paragraph, is_station = _with_counters("charge", station[1]), paragraph[station.end() :], True
        found = _read_paragraph(paragraph, modes, names, type_line) if paragraph else ()
        abilities.extend(_had_only(when, found))
    if is_station and has_size:
        creature = Clause(ChangeTypes(types=frozenset({"creature"})), Ref.SELF, when)
        abilities.append(Static(text="Station", clauses=(creature,)))
    return tuple(abilities)


def _with_counters(kind: str, least: str, most: str | None = None) -> Condition:
    stat = f"{kind} counters"
    return Fits(Ref.SELF, all_of(Measures(stat, ">=", int(least)), Measures(stat, "<=", int(most)) if most else None))


def _had_only(when: Condition | None, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    return tuple(replace(ability, when=all_of(when, ability.when)) for ability in abilities) if when else abilities


def _with_modes(lines: list[str], names: tuple[str, ...]) -> Iterator[tuple[str, tuple[Mode, ...]]]:
    """Each paragraph with the bullets that follow it. A die's results join the paragraph that rolls it."""
    grouped: list[tuple[str, list[Mode]]] = []
    for line in lines:
        if grouped and (bullet := _MODE.match(line)):
            cost = next(filter(None, bullet.groups()), "").lower()
            grouped[-1][1].append(Mode(line, normalise(_unlabelled(line[bullet.end() :])[1], names), cost))
        elif grouped and _DIE_RESULT.match(line) and re.search(r"\b[Rr]oll", grouped[-1][0]):
            grouped[-1] = (f"{grouped[-1][0]} {line}", grouped[-1][1])
        else:
            grouped.append((line, []))
    return ((paragraph, tuple(modes)) for paragraph, modes in grouped)


def _unlabelled(paragraph: str) -> tuple[str, str]:
    """An ability word or flavour word (207.2c-d), and the rest."""
    label = _LABEL.match(paragraph) if " — " in paragraph else None
    if label is None or _NOT_A_LABEL.match(label[1]):
        return "", paragraph
    return label[1].lower(), paragraph[label.end() :]


def _read_paragraph(
    paragraph: str, modes: tuple[Mode, ...], names: tuple[str, ...], type_line: TypeLine
) -> tuple[Ability, ...]:
    if chapter := _CHAPTER.match(paragraph):
        effect = normalise(_unlabelled(paragraph[chapter.end() :])[1], names)
        body = f"when chapter {chapter[0].removesuffix(' — ').lower().replace(',', '')} is reached, {effect}"
        return (Triggered(text=paragraph, body=body, modes=modes),)
    label, rest = _unlabelled(paragraph)
    if label in _UNSTATED_LABELS:
        return _had_only(_UNSTATED_LABELS[label], _read_paragraph(rest, modes, names, type_line))
    body = normalise(rest, names)
    if label in ("to solve", "visit", "prize"):
        return (Triggered(text=paragraph, body=f"when {label} applies, {body}", modes=modes),)
    if _TRIGGER.match(body) and not (type_line.is_spell and not _triggers_from_a_card(body)):
        return (Triggered(text=paragraph, body=body, modes=modes),)
    if activated := _activated(paragraph, body, label, modes):
        return (activated,)
    if (keywords := _keywords(rest, names, type_line)) and not modes:
        return keywords
    if type_line.is_spell:
        if modes:
            return (*keywords, SpellText(text=paragraph, body=body, modes=modes))
        return read_spell_paragraph(rest, names)
    return read_statics(rest, names) + _anchored(modes, names, type_line)


def _triggers_from_a_card(body: str) -> bool:
    """On an instant or sorcery, other triggers are delayed ones that it sets up as it resolves."""
    return (
        "~" in body.split(", ")[0]
        or re.search(r"~ (?:from|is in) your graveyard|~ is (?:suspended|exiled)", body) is not None
    )


def _activated(paragraph: str, body: str, label: str, modes: tuple[Mode, ...]) -> Activated | None:
    cost, colon, effect = body.partition(": ")
    if not colon or '"' in cost:
        return None
    if loyalty := _LOYALTY.fullmatch(cost):
        return Activated(text=paragraph, cost=loyalty[1], effect=effect, is_loyalty=True, modes=modes)
    if not _COST.fullmatch(cost):
        return None
    return Activated(
        text=paragraph, cost=cost, effect=effect, keyword=label if label in _RULE_LABELS else "", modes=modes
    )


def _keywords(paragraph: str, names: tuple[str, ...], type_line: TypeLine) -> tuple[Ability, ...]:
    """A line of keywords, and any sentences that qualify the last: "Equip {3}. Activate only once each turn."."""
    first, *others = sentences(paragraph) or [""]
    found = KEYWORDS.read(normalise(first)) or KEYWORDS.read(normalise(first, names))
    if found is None and paragraph.startswith(("Partner with ", "Companion — ")):
        found, others = KEYWORDS.read(normalise(paragraph.replace(".", ""))), []
    if found is None and ", " in first and not others and not first.endswith("."):
        # One unknown word in a line of keywords leaves the others readable.
        words = [(word, KEYWORDS.read(normalise(word))) for word in first.split(", ")]
        if words[0][1] and all(len(word.split()) <= 2 for word, known in words if known is None):
            return tuple(each for word, known in words for each in known or read_statics(word, names))
    if found is None or (
        type_line.is_spell and found[0].name in ("enchant", "champion", "suspend") and not found[0].cost
    ):
        return ()
    if len(found) == 1:
        found = (replace(found[0], text=first),)
    return found + (read_statics(" ".join(others), names, qualifying=found[-1]) if others else ())


def _anchored(modes: tuple[Mode, ...], names: tuple[str, ...], type_line: TypeLine) -> tuple[Ability, ...]:
    """Bullets after a static ability: each is had only if its anchor word was chosen (614.12c)."""
    abilities: list[Ability] = []
    for mode in modes:
        anchor, rest = _unlabelled(mode.text.removeprefix("• "))
        chosen = WasChosen(anchor) if anchor else Unstated("which option was chosen", "какой вариант выбран")
        abilities.extend(_had_only(chosen, _read_paragraph(rest, (), names, type_line)))
    return tuple(abilities)


@lru_cache(maxsize=1024)
def read_gained(text: str) -> tuple[Ability, ...]:
    """An ability that a request says an object has gained: a keyword, or any rules text."""
    return read_text(text)
