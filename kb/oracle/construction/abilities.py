"""Reads what a card says about building decks. A sentence that may, but isn't understood, is kept as unread."""

import re
from math import inf

from corpus.cards.records import Face
from kb.oracle.construction.companions import NUMBERS, Companion, read_companion
from kb.oracle.mana_costs import COLOR_LETTERS, COLORS
from kb.oracle.text import normalise, own_names, paragraphs
from ontology.values import Value, replace

# Every sentence that the patterns below can match has one of these.
_WORTH_READING = (
    "deck", "sideboard", "commander", "identity", "partner", "friends forever", "background", "companion", "changeling",
    "t on the battlefield, it", "is every creature", "is all colors", "is white", "is blue", "is black", "is red",
    "is green", "in all zones", "outside the game", "everywhere",
)  # fmt: skip
_BEARS_ON_DECKS = re.compile(
    r"\bdecks?\b|\bdeck-?building|\bsideboard|\bbe (?:your|a|an?other|the) commander|\bas (?:your|a) commander"
    r"|\b(?:two|three|second|additional) commanders?\b|\bis your commander|\bits color identity|\bhad partner"
    r"|^partner\b|^choose a background|companion ?(?:—|$)|\bisn't on the battlefield, it(?:'s| is)\b"
    r"|^~ is .*\b(?:in all zones|outside the game|everywhere)\b"
)
# These speak of a deck, but only once the game has begun.
_ONLY_IN_PLAY = re.compile(
    r"^(?:when|whenever|at the beginning|before you shuffle|as the game begins)\b|^[^\".]*: |\bsubgame\b"
    r"|\byour planar deck\b|\b(?:isn't|aren't|wasn't|weren't) (?:from|in) your starting deck"
)
_IF_COMMANDER = re.compile(r"\b(?:if|as long as) [^.]*\bis your commander\b(?! or)|^(?:~ can|you may play ~|partner)")
_ABILITY_WORD = re.compile(r"^(?!partner|companion|old companion)[\w' ]+ — ")
_LIMIT = re.compile(r"a deck can have (?:any number of|(?:up to|only) (\w+)) cards? named ~")
_OFF_BATTLEFIELD = re.compile(
    r"as long as ~ isn't on the battlefield, it's an? \d+/\d+ ([a-z ]+) creature in addition to its other types"
)
_PARTNER = re.compile(r"partner(?: ?— ?(?P<label>[^.]+)| with (?P<name>.+))?|(?P<former>friends forever)")
_COLOR = r"(?:white|blue|black|red|green)"
_DEFINES_COLOR = re.compile(rf"~ is (all colors|{_COLOR}(?:(?:,| and|, and) {_COLOR})*)")
_CHOOSES_COLOR = "if ~ is your commander, choose a color before the game begins. ~ is the chosen color"
_KEYWORDS = re.compile(r"[\w' ]+(?:, [\w' ]+)+")


class ConstructionText(Value):
    # How many copies a deck may have; infinite for "any number".
    own_limit: float | None = None
    can_be_commander: bool = False
    chooses_color: bool = False
    circles_colors: bool = False
    # Those of a characteristic-defining ability.
    defined_colors: frozenset[str] = frozenset()
    every_creature_type: bool = False
    # The creature types that it has off the battlefield, where only an ability makes it a creature there.
    creature_elsewhere: frozenset[str] | None = None
    partner: bool = False
    partner_labels: frozenset[str] = frozenset()
    # In lower case.
    partner_names: frozenset[str] = frozenset()
    chooses_background: bool = False
    doctors_companion: bool = False
    companion: Companion | None = None
    for_ante: bool = False
    unread: tuple[str, ...] = ()
    unread_as_commander: tuple[str, ...] = ()


# What nearly every face says.
NOTHING = ConstructionText()


def read_construction_text(face: Face) -> ConstructionText:
    text = NOTHING
    if not _is_worth_reading(face.text):
        return text
    names = own_names(face.name, "Legendary" in face.type_line)
    for line in filter(_is_worth_reading, paragraphs(face.text)):
        # A partner's name may share words with the card's own.
        words = line.lower() if line.startswith("Partner") else _ABILITY_WORD.sub("", normalise(line, names))
        # Keywords may share a line, but the comma in a partner's name parts nothing.
        is_keywords = _KEYWORDS.fullmatch(words) and not line.endswith(".") and "partner with" not in words
        for part in words.split(", ") if is_keywords else [words]:
            text = _with_sentence(text, part, line) or _with_unread(text, part, line)
    return text


def _is_worth_reading(text: str) -> bool:
    return any(map(text.lower().__contains__, _WORTH_READING))


def _with_sentence(text: ConstructionText, words: str, line: str) -> ConstructionText | None:
    if (found := _LIMIT.fullmatch(words)) and (not found[1] or found[1] in NUMBERS):
        return replace(text, own_limit=NUMBERS[found[1]] if found[1] else inf)
    if found := _PARTNER.fullmatch(words):
        if found["name"]:
            return replace(text, partner_names=text.partner_names | {found["name"]})
        if label := found["label"] or found["former"]:
            return replace(text, partner_labels=text.partner_labels | {label})
        return replace(text, partner=True)
    if found := _OFF_BATTLEFIELD.fullmatch(words):
        return replace(text, creature_elsewhere=frozenset(found[1].split()))
    if found := _DEFINES_COLOR.fullmatch(words):
        named = frozenset(letter for word, letter in COLOR_LETTERS.items() if word in found[1])
        return replace(text, defined_colors=named or COLORS)
    if words.startswith(("companion —", "companion—")):
        return replace(text, companion=read_companion(line.partition("—")[2].strip()))
    return _with_fixed_sentence(text, words)


def _with_fixed_sentence(text: ConstructionText, words: str) -> ConstructionText | None:
    match words:
        case "~ can be your commander":
            return replace(text, can_be_commander=True)
        case "choose a background":
            return replace(text, chooses_background=True)
        case "doctor's companion":
            return replace(text, doctors_companion=True)
        case "changeling" | "~ is every creature type":
            return replace(text, every_creature_type=True)
        case "remove ~ from your deck before playing if you're not playing for ante":
            return replace(text, for_ante=True)
        case "as you create your deck, circle two of the colors below":
            return replace(text, circles_colors=True)
        case "~ is all colors. this ability doesn't affect its color identity":
            return text
    return replace(text, chooses_color=True) if words == _CHOOSES_COLOR else None


def _with_unread(text: ConstructionText, words: str, line: str) -> ConstructionText:
    if not _BEARS_ON_DECKS.search(words) or _ONLY_IN_PLAY.search(words):
        return text
    if _IF_COMMANDER.search(words):
        return replace(text, unread_as_commander=(*text.unread_as_commander, line))
    return replace(text, unread=(*text.unread, line))
