"""A face's text as typed abilities. A face is read when first asked for, and remembered."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from corpus.cards.records import Face
from kb.oracle.abilities import Ability, Clause, Deferred, Keyword, SpellText, Static, Triggered, static_clauses
from kb.oracle.casting.activations import LOYALTY, read_activated
from kb.oracle.casting.targets import Line
from kb.oracle.changes import ChangeColors, ChangeTypes, SetSize
from kb.oracle.events import ENTERS, EventPattern, Happened, Kind
from kb.oracle.grammar import compile_forms
from kb.oracle.instructions.reading import Bullet, lines_of, read_modal, read_program
from kb.oracle.keywords import KEYWORDS
from kb.oracle.mana_costs import COLORS, ManaCost, read_mana_cost
from kb.oracle.partial.spell_rules import rules_laid_down
from kb.oracle.programs import NOTHING, Program, Slot, Targeting
from kb.oracle.statics import about_the_spell, read_statics
from kb.oracle.terms import (
    Compare,
    Condition,
    Fits,
    HasKeyword,
    Marked,
    Measures,
    Not,
    Ref,
    Stat,
    Unstated,
    WasChosen,
    Who,
    all_of,
    any_of,
)
from kb.oracle.text import normalise, own_names, paragraphs, sentences
from kb.oracle.type_lines import TypeLine, read_type_line
from kb.oracle.watching.triggers import read_triggered, triggered
from ontology.values import Value, replace

_MODE = re.compile(r"• (?:[^—]+ — ((?:\{[^}]+\})+) — )?|\+ ((?:\{[^}]+\})+) — |((?:\{P\})+) — ")
_DIE_RESULT = re.compile(r"\d+(?: ?[—-] ?\d+|\+| or \w+)? \| ")
_LEVEL = re.compile(r"LEVEL (\d{1,4})(?:-(\d{1,4})|\+)")
_CLASS_LEVEL = re.compile(r"(?:\{[^}]+\})+: Level (\d{1,4})")
_STATION = re.compile(r"(?:STATION )?(\d{1,4})\+(?: \| |\Z)")
_CHAPTER = re.compile(r"[IVX]+(?:, [IVX]+)* — ")
_LABEL = re.compile(r"((?:[A-Za-z0-9∞.\"][^ —:]*)(?: [^ —:]+){0,7}) — (?=\S)")
_NOT_A_LABEL = re.compile(
    r"(?:When|Whenever|At|As|If) .*,|.*\b(?:[Cc]hoose|chooses|faces?|can't|may|must)\b|Companion|Prototype"
)
_TRIGGER = re.compile(r"(?:when|whenever|at (?:the beginning|the end|end of))\b")
_COST = re.compile(
    r"(?:\{|~,|(?:sacrifice|discard|pay|tap|untap|remove|exile|return|put|reveal|mill|unattach|collect|forage|exert|"
    r"waterbend|blight|behold|choose|roll|flip|draw|crew|shuffle)\b)[^.]*"
)
_CONDITIONAL_LABELS: dict[str, Condition] = {
    "solved": Fits(Ref.SELF, Marked("solved")),
    "max speed": Compare(Stat("speed", Who.YOU), ">=", 4),
    "∞": Fits(Ref.SELF, Marked("harnessed")),
}
_X_IN_A_COST = re.compile(r"\{X\}|additional cost[^.]*\bX\b|—[^.]*\bX\b[^.]*(?:life|cards?)")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class Reading(Value):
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


@lru_cache(maxsize=2048)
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
    resolving: list[tuple[str, tuple[Bullet, ...]]] = []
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
            abilities.extend(_read_paragraph(paragraph, (), names, type_line, resolving))
            when = Fits(Ref.SELF, Measures("level", ">=", int(level[1])))
            continue
        if station := _STATION.match(paragraph):
            when, paragraph, is_station = _with_counters("charge", station[1]), paragraph[station.end() :], True
        found = _read_paragraph(paragraph, modes, names, type_line, resolving) if paragraph else ()
        abilities.extend(_had_only(when, found))
    if is_station and has_size:
        creature = Clause(ChangeTypes(types=frozenset({"creature"})), Ref.SELF, when)
        abilities.append(Static(text="Station", clauses=(creature,)))
    return (*abilities, _spell_text(resolving, names)) if resolving else tuple(abilities)


def _spell_text(parts: Sequence[tuple[str, tuple[Bullet, ...]]], names: tuple[str, ...]) -> SpellText:
    def lines(some: Sequence[tuple[str, object]]) -> list[Line]:
        return lines_of("\n".join(text for text, _ in some), names)

    def read() -> Program:
        modal = [place for place, (_, bullets) in enumerate(parts) if bullets]
        if not modal:
            return read_program(lines(parts), is_spell=True)
        text, bullets = parts[modal[0]]
        heading = normalise(text, names) if len(modal) == 1 else text
        return read_modal(lines(parts[: modal[0]]), heading, bullets, lines(parts[modal[0] + 1 :]), is_spell=True)

    does = Deferred(read)
    every_line = [*lines(parts), *(line for _, bullets in parts for bullet in bullets for line in bullet.lines)]
    text = "\n".join(line for text, bullets in parts for line in (text, *(bullet.text for bullet in bullets)))
    return SpellText(text=text, does=does, rules=rules_laid_down(every_line, does))


def _with_counters(kind: str, least: str, most: str | None = None) -> Condition:
    stat = f"{kind} counters"
    return Fits(Ref.SELF, all_of(Measures(stat, ">=", int(least)), Measures(stat, "<=", int(most)) if most else None))


def _had_only(when: Condition | None, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    return tuple(replace(ability, when=all_of(when, ability.when)) for ability in abilities) if when else abilities


def _with_modes(lines: list[str], names: tuple[str, ...]) -> Iterator[tuple[str, tuple[Bullet, ...]]]:
    """Each paragraph with the bullets that follow it. A die's results join the paragraph that rolls it."""
    grouped: list[tuple[str, list[Bullet]]] = []
    for line in lines:
        if grouped and (bullet := _MODE.match(line)):
            cost = next(filter(None, bullet.groups()), "").lower()
            grouped[-1][1].append(Bullet(line, tuple(lines_of(_unlabelled(line[bullet.end() :])[1], names)), cost))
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
    paragraph: str,
    modes: tuple[Bullet, ...],
    names: tuple[str, ...],
    type_line: TypeLine,
    resolving: list[tuple[str, tuple[Bullet, ...]]],
) -> tuple[Ability, ...]:
    """What an instant or sorcery does as it resolves goes to `resolving` instead."""
    if chapter := _CHAPTER.match(paragraph):
        return (_chapter(paragraph, chapter[0], lines_of(_unlabelled(paragraph[chapter.end() :])[1], names), modes),)
    label, rest = _unlabelled(paragraph)
    if label in _CONDITIONAL_LABELS:
        return _had_only(_CONDITIONAL_LABELS[label], _read_paragraph(rest, modes, names, type_line, resolving))
    body = normalise(rest, names)
    if label in ("to solve", "visit", "prize"):
        first, *others = lines_of(rest, names)
        opening = (
            "at the beginning of your end step, if ~ isn't solved and" if label == "to solve" else "when you visit ~,"
        )
        solving = ", ~ becomes solved" if label == "to solve" else ""
        return (read_triggered(paragraph, [first._replace(body=f"{opening} {first.body}{solving}"), *others], modes),)
    if _TRIGGER.match(body) and not (type_line.is_spell and not _triggers_from_a_card(body)):
        return (read_triggered(paragraph, lines_of(rest, names), modes),)
    cost, colon, _ = body.partition(": ")
    if colon and '"' not in cost and (LOYALTY.fullmatch(cost) or _COST.fullmatch(cost)):
        effect = rest[[found.end() for found in re.finditer(": ", rest)][-body.count(": ")] :]
        return (read_activated(paragraph, cost, lines_of(effect, names), modes, label),)
    if (keywords := _keywords(rest, names, type_line)) and not modes:
        return keywords
    if not type_line.is_spell:
        return read_statics(rest, names) + _anchored(modes, names, type_line)
    statics, left = ((), rest) if modes else about_the_spell(rest, names)
    if left:
        resolving.append((left, modes))
    return (*keywords, *statics)


def _chapter(text: str, numerals: str, lines: list[Line], modes: tuple[Bullet, ...]) -> Triggered:
    named = numerals.removesuffix(" — ").split(", ")
    numbers = tuple(_NUMERALS.index(each) + 1 if each in _NUMERALS else len(_NUMERALS) + 1 for each in named)
    when = tuple(
        EventPattern(Kind.PUT_COUNTERS, what=Ref.SELF, detail="lore", reaches=each, condition=_not_skipped(each))
        for each in numbers
    )
    ability = triggered(text, when, lines or [Line(text, "")], modes, rule="714.2b")
    return replace(ability, trigger=replace(ability.trigger, chapters=numbers))


def _not_skipped(chapter: int) -> Condition:
    """Read ahead (702.155a)."""
    is_older = Compare(Happened(replace(ENTERS, what=Ref.SELF)), "==", 0)
    return any_of(
        Fits(Ref.SELF, any_of(Not(HasKeyword("read ahead")), Measures("lore counters", "==", chapter))), is_older
    )


def _triggers_from_a_card(body: str) -> bool:
    """On an instant or sorcery, other triggers are delayed ones that it sets up as it resolves."""
    return (
        "~" in body.split(", ")[0]
        or re.search(r"~ (?:from|is in) your graveyard|~ is (?:suspended|exiled)", body) is not None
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


def _anchored(modes: tuple[Bullet, ...], names: tuple[str, ...], type_line: TypeLine) -> tuple[Ability, ...]:
    """Bullets after a static ability: each is had only if its anchor word was chosen (614.12c)."""
    abilities: list[Ability] = []
    for mode in modes:
        anchor, rest = _unlabelled(mode.text.removeprefix("• "))
        chosen = WasChosen(anchor) if anchor else Unstated("the chosen option")
        abilities.extend(_had_only(chosen, _read_paragraph(rest, (), names, type_line, [])))
    return tuple(abilities)


@lru_cache(maxsize=1024)
def read_gained(text: str) -> tuple[Ability, ...]:
    """An ability that a request says an object has gained: a keyword, or any rules text."""
    return read_text(text)


def spell_program(abilities: Iterable[Ability]) -> Program:
    """An Aura spell's target is set by its enchant ability (303.4a)."""
    abilities = tuple(abilities)
    if enchants := [each for each in abilities if isinstance(each, Keyword) and each.name == "enchant"]:
        enchant = enchants[0]
        if len(enchants) > 1 or enchant.quality is None:
            return Program(targeting=Targeting(unread=enchant.text))
        return Program(targeting=Targeting((Slot(enchant.quality, f"enchant {enchant.parameter}"),)))
    return next((each.does.value for each in abilities if isinstance(each, SpellText)), NOTHING)


def has_x_in_a_cost(face: Face) -> bool:
    return _X_IN_A_COST.search(face.mana_cost + re.sub(".*: .*", "", face.text)) is not None
