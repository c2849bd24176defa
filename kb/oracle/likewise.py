""" "The same is true for ...": the sentence before, said again of other keywords."""

import re
from typing import TypeVar

from kb.oracle.abilities import Effect
from kb.oracle.changes import GainAbilities, GainAbilitiesOf
from kb.oracle.keyword_table import keyword_table
from kb.oracle.terms import AllOf, Condition, HasKeyword
from kb.oracle.walking import rewritten, walk

T = TypeVar("T")
_THE_SAME_WAY = re.compile(r"players ((?:(?:discard cards|sacrifice \w+)(?: and )?)+) the same way")
_DOWN_TO_THE_FEWEST = (
    "each player discards cards equal to the number of cards in their hand minus the size of the smallest hand"
)
_FOR_OTHERS = re.compile("then repeat this process for (an? .+)")
_ROUNDING = re.compile("round (up|down) each time")
_A_PART = re.compile(r"\b(?:half x\b|(?:half|a third of) (?:(?!,| and | then | of their choice).)+)")
_OPENING = "the same is true for "


def likewise(before: str, sentence: str) -> list[str]:
    """The sentences that it stands for. Any other stands for itself."""
    if (same := _THE_SAME_WAY.fullmatch(sentence)) and before.endswith("the fewest, then sacrifices the rest"):
        deeds = same[1].split(" and ")
        return [_DOWN_TO_THE_FEWEST if each == "discard cards" else _of_others(before, each) for each in deeds]
    if not sentence.startswith(_OPENING):
        return [sentence]
    others = re.split(",? and |, ", sentence.removeprefix(_OPENING))
    said_twice = [name for name in keyword_table() if len(re.findall(rf"\b{name}\b", before)) == 2]
    if len(said_twice) != 1 or not all(name in keyword_table() for name in others):
        return [sentence]
    return [before.replace(said_twice[0], name) for name in others]


def as_they_have_it(condition: Condition, gaining: T) -> T:
    """What gains hexproof because something has it gains only the kinds that that has (702.11e)."""
    holders = next((part for part in walk(condition) if HasKeyword("hexproof") in getattr(part, "parts", ())), None)

    def borrowed(part: object) -> Effect | None:
        names = [getattr(each, "name", "") for each in part.abilities] if isinstance(part, GainAbilities) else []
        return GainAbilitiesOf(holders, keyword="hexproof") if holders and names == ["hexproof"] else None

    return rewritten(gaining, borrowed) if isinstance(holders, AllOf) else gaining


def _of_others(sentence: str, deed: str) -> str:
    return re.sub(r"(?<=number of )\w+", deed.removeprefix("sacrifice "), sentence)


def rounded_each_time(bodies: list[str]) -> list[str]:
    """The sentences with each fraction rounded as a later one says. That one is left empty."""
    way = next((found[1] for body in bodies if (found := _ROUNDING.fullmatch(body))), None)
    if way is None:
        return bodies
    return ["" if _ROUNDING.fullmatch(body) else _A_PART.sub(rf"\g<0>, rounded {way}", body) for body in bodies]


def repeated_for_others(bodies: list[str]) -> list[str]:
    """Said again with another kind in place of the one that the first sentence names. With none, nothing is added."""
    others = _FOR_OTHERS.fullmatch(bodies[-1])
    kind = re.search(r"\ban? (?:creature|artifact|enchantment|land)\b", bodies[0])
    if others is None or kind is None:
        return []
    return [body.replace(kind[0], other) for other in re.split(",? and |, ", others[1]) for body in bodies[:-1]]
