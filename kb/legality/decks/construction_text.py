"""Reads what a card says about building decks. A sentence that may, but isn't understood, is kept as unread."""

import re
from dataclasses import dataclass, field

from corpus.cards.records import Face
from kb.oracle.text import normalise, own_names, paragraphs

NUMBERS = {
    word: number
    for number, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "  # noqa: SIM905
        "sixteen seventeen eighteen nineteen twenty".split()
    )
}

_WORTH_READING = re.compile(
    r"deck|sideboard|commander|identity|partner|friends forever|background|companion|changeling|\bis(?:n't)? ", re.I
)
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


@dataclass(slots=True)
class ConstructionText:
    # How many copies a deck may have; infinite for "any number".
    own_limit: float | None = None
    can_be_commander: bool = False
    chooses_color: bool = False
    circles_colors: bool = False
    # The words of a characteristic-defining ability: "all colors", "red and green".
    defined_colors: str = ""
    every_creature_type: bool = False
    # The creature types that it has off the battlefield, where only an ability makes it a creature there.
    creature_elsewhere: frozenset[str] | None = None
    # Its partner abilities, in lower case.
    partner: bool = False
    partner_labels: set[str] = field(default_factory=set)
    partner_names: set[str] = field(default_factory=set)
    chooses_background: bool = False
    doctors_companion: bool = False
    companion_condition: str | None = None
    for_ante: bool = False
    unread: list[str] = field(default_factory=list)
    unread_as_commander: list[str] = field(default_factory=list)


def read_construction_text(face: Face) -> ConstructionText:
    text = ConstructionText()
    names = own_names(face.name, "Legendary" in face.type_line)
    for line in paragraphs(face.text):
        if not _WORTH_READING.search(line):
            continue
        # A partner's name may share words with the card's own.
        words = line.lower() if line.startswith("Partner") else _ABILITY_WORD.sub("", normalise(line, names))
        # Keywords may share a line, but the comma in a partner's name parts nothing.
        is_keywords = _KEYWORDS.fullmatch(words) and not line.endswith(".") and "partner with" not in words
        parts = words.split(", ") if is_keywords else [words]
        for part in parts:
            if not _read(part, line, text) and _BEARS_ON_DECKS.search(part) and not _ONLY_IN_PLAY.search(part):
                (text.unread_as_commander if _IF_COMMANDER.search(part) else text.unread).append(line)
    return text


def _read(words: str, line: str, text: ConstructionText) -> bool:
    if (found := _LIMIT.fullmatch(words)) and (not found[1] or found[1] in NUMBERS):
        text.own_limit = NUMBERS[found[1]] if found[1] else float("inf")
    elif found := _PARTNER.fullmatch(words):
        if found["name"]:
            text.partner_names.add(found["name"])
        elif label := found["label"] or found["former"]:
            text.partner_labels.add(label)
        else:
            text.partner = True
    elif found := _OFF_BATTLEFIELD.fullmatch(words):
        text.creature_elsewhere = frozenset(found[1].split())
    elif found := _DEFINES_COLOR.fullmatch(words):
        text.defined_colors = found[1]
    elif words.startswith(("companion —", "companion—")):
        text.companion_condition = line.partition("—")[2].strip()
    else:
        return _read_fixed(words, text)
    return True


def _read_fixed(words: str, text: ConstructionText) -> bool:
    match words:
        case "~ can be your commander":
            text.can_be_commander = True
        case "choose a background":
            text.chooses_background = True
        case "doctor's companion":
            text.doctors_companion = True
        case "changeling" | "~ is every creature type":
            text.every_creature_type = True
        case "remove ~ from your deck before playing if you're not playing for ante":
            text.for_ante = True
        case "as you create your deck, circle two of the colors below":
            text.circles_colors = True
        case "~ is all colors. this ability doesn't affect its color identity":
            pass
        case _ if words == _CHOOSES_COLOR:
            text.chooses_color = True
        case _:
            return False
    return True
