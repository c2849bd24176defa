"""The targets that a spell's or an ability's text asks for (115.1), in the order of the text."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from kb.oracle.casting.target_phrases import Slot, read_slot, with_shared_endings
from kb.oracle.quantities import NUMBERS, QUANTITIES
from kb.oracle.terms import Quantity, Unstated, Variable, Who
from kb.oracle.text import sentences, without_quotes

OPTIONAL_COST_PAID = (
    r"(?:~ was (?:kicked|bargained|cast using teamwork)|the gift was promised|~'s additional cost was paid|"
    r"evidence was collected)"
)
_TARGET = re.compile(
    r"\b(?P<count>up to \w+ |any number of |one or two |one, two, or three |one or more |"
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|x) |any |an? (?=second|third))?"
    r"(?P<other>other |another |second |third )?\btarget(?P<plural>s)?\b"
)
# The word is there, but asks for no target.
_NO_TARGET = re.compile(
    r"\b(?:new|the|its|those|that|legal|illegal|same|single|no|each|could|can|can't|doesn't|don't|it|~|must|would|"
    r"only|more|whose|spell's|ability's|as|for an|their) targets?\b|(?<=~) targets?\b|\bspells? targets\b|"
    r"(?<=change )a target\b|\bability targets\b|\bcopy targets\b"
)
_STILL_A_TARGET = re.compile(r"(?:it|~|as|each|that|one or more) target (?!a |an |only |you\b|~|beyond|of |it\b)(?=\w)")
# With no duration this is no effect of resolving, so it may be a restriction on the spell itself.
_RESTRICTS = re.compile(
    r"\b(?:can't|cannot|can|must|may not|may only)(?: only| not)?(?: be)?(?: chosen as| become)?(?: the| an?)? "
    r"(?:cast|target)|\b(?:cast|target\w*)\b.*\bonly (?:if|while|during|when|on|as long)\b|"
    r"^(?:casting|targeting) |\b(?:forbid|forbidden|prohibit\w*|immune|untargetable|(?:not|n't) allowed)\b"
)
_FOR_A_TIME = re.compile(
    r"\b(?:this (?:turn|way)|until|next|for as long|rest of|that (?:turn|player|spell)|cop(?:y|ies))"
)
_DELAYED_TRIGGER = re.compile(r"(?:^|, |\| |then )(?:when|whenever|at the beginning of|at end of)\b")
_CONDITIONAL_ON_A_COST = re.compile(r"\b(?:kicked|bargained|promised|teamwork|was paid|wasn't paid|collected|foretold)")
_FOR_EACH = re.compile(r"(?:^|, |then )for each ([^,]+),")
_DIVIDED = re.compile(
    r"\b(\w+) (?:damage (?:that would be dealt .* to $|divided as you choose among $)|\S+ counters among $)"
)
_UNCOUNTABLE = re.compile(
    r"\b(?:many|number of|(?:more|fewer) than|plus|minus|half|twice|times|(?:one|two|x) or|up to) $"
)
# Keyword actions whose rule has the word "target" (115.1e).
_KEYWORD_ACTIONS = (
    (re.compile(r"\bearthbend \w+"), "animate target land you control"),
    (re.compile(r"\bsupport (\d+|x)\b"), r"put counters on up to \1 other target creatures"),
)


@dataclass(frozen=True, slots=True)
class Targeting:
    slots: tuple[Slot, ...] = ()
    # The slots once an optional cost, such as a kicker, is paid; None where that changes nothing.
    upgraded: tuple[Slot, ...] | None = None
    # A sentence whose targets can't be told.
    unread: str = ""

    def asked(self, upgraded: bool) -> tuple[Slot, ...]:
        return self.upgraded if upgraded and self.upgraded is not None else self.slots


@lru_cache(maxsize=2048)
def read_targets(text: str) -> Targeting:
    """`text` is normalised, a paragraph to a line."""
    for action, meaning in _KEYWORD_ACTIONS:
        text = action.sub(meaning, text)
    for sentence in re.split(r"\n|(?<=\.) ", without_quotes(text)):
        if _RESTRICTS.search(sentence) and not _FOR_A_TIME.search(sentence):
            return Targeting(unread=sentence)
    if "target" not in text:
        return Targeting()
    slots: tuple[Slot, ...] = ()
    upgraded: tuple[Slot, ...] | None = None
    for paragraph in text.replace("[", "").replace("]", "").split("\n"):
        after_a_trigger = False
        for sentence in (without_quotes(each).removesuffix(".") for each in sentences(paragraph)):
            own = _before_any_trigger(sentence)
            found = _slots_in(own, _x_in(paragraph), first=not slots) if "target" in own else ()
            if found is None or (found and after_a_trigger):
                return Targeting(unread=sentence)
            after_a_trigger = after_a_trigger or own != sentence
            if not found:
                continue
            instead = "instead" in sentence and "would" not in sentence
            if re.match(f"(?:then )?if {OPTIONAL_COST_PAID}, ", sentence):
                if instead and (len(slots) != 1 or re.search(r"\b(?:that (?!player controls)|another|other)", own)):
                    return Targeting(unread=sentence)
                upgraded = found if instead else (slots if upgraded is None else upgraded) + found
            elif _CONDITIONAL_ON_A_COST.search(sentence.replace("spell if it was kicked", "")) or (
                instead and slots and re.search(r"\bif\b", sentence)
            ):
                return Targeting(unread=sentence)
            else:
                slots, upgraded = slots + found, None if upgraded is None else upgraded + found
    return Targeting(slots, upgraded)


def _before_any_trigger(sentence: str) -> str:
    """A delayed or reflexive trigger chooses its own targets later (603.7, 603.12), but for one in its condition."""
    trigger = _DELAYED_TRIGGER.search(sentence)
    if trigger is None:
        return sentence
    end = sentence.find(", ", trigger.end())
    return sentence if end < 0 else sentence[:end]


def _x_in(paragraph: str) -> Quantity:
    """X is what the text says it is, if it says (107.3c)."""
    defined = re.findall(r"(?:where|^|\. ) ?x is ([^.]+)", paragraph)
    if not defined:
        return Variable.X
    meaning = QUANTITIES.read(re.sub(r" as you (?:cast ~|activate this ability)$", "", defined[0]))
    if meaning is None or len(defined) > 1 or re.search(r"\b(?:its|their|that)\b", defined[0]):
        return Unstated(f"the count of “{defined[0]}”", f"значение «{defined[0]}»")
    return meaning


def _slots_in(sentence: str, x: Quantity, *, first: bool) -> tuple[Slot, ...] | None:
    ignored = {found.end() for found in _NO_TARGET.finditer(sentence) if not _asks_after_all(sentence, found.start())}
    slots: list[Slot] = []
    gaps: list[str] = []
    end = 0
    for word in _TARGET.finditer(sentence):
        if word.end() in ignored or word.end() <= end:
            continue
        before, count = sentence[: word.start()], (word["count"] or "").strip()
        read = read_slot(sentence[word.end() :], any_target=bool(word["plural"] or count == "any" or word["other"]))
        if read is None or (bounds := _bounds(count, before, plural=bool(word["plural"]))) is None:
            return None
        slot, length = read
        gaps.append(sentence[end : word.start()])
        end = word.end() + length
        slot = replace(slot, text=sentence[word.start() : end], least=bounds[0], most=bounds[1], x=x)
        if word["other"]:
            is_first = first and not slots
            if is_first and re.search(
                r"\b(?:enchanted|equipped|choose an?|chosen|sacrificed?|it|that(?!'s a copy))\b", before
            ):
                slot = replace(slot, unsure=slot.unsure or word["other"].strip())
            slot = replace(slot, other_than="source" if is_first else "earlier")
        if (each := _FOR_EACH.search(before)) or re.search("choose (?:a|an?other)? ?$", before):
            if not each and sentence.startswith(" for each", end):
                return None
            if each:
                players = {"opponent": Who.OPPONENT, "player": Who.ANY}.get(each[1])
                if players is None or not slot.of_that_player or slot.most != 1:
                    return None
                slot = replace(slot, for_each=players, most=None, of_that_player=False)
        slots.append(slot)
    return with_shared_endings(slots, gaps)


def _asks_after_all(sentence: str, start: int) -> bool:
    if sentence.endswith("one or ", 0, start):
        return not sentence.endswith("with one or ", 0, start)
    if sentence.startswith("that target", start):
        return re.match(r"that target (?:creature|player|opponent)s? (?:would|controls)", sentence[start:]) is not None
    return _STILL_A_TARGET.match(sentence, start) is not None and not sentence.startswith("each", start)


def _bounds(count: str, before: str, *, plural: bool) -> tuple[Quantity, Quantity | None] | None:
    if _UNCOUNTABLE.search(before):
        return None
    if count in ("", "any", "a", "an"):
        return None if plural else (1, 1)
    if count in ("any number of", "one or more"):
        least = int(count == "one or more")
        # Each target must get some of what is divided (601.2d).
        if divided := _DIVIDED.search(before):
            most = _number(divided[1])
            return None if most is None or "twice" in before else (least, most)
        return None if re.search("divided as|distribute", before) else (least, None)
    if count.startswith("one"):
        return 1, {"one": 1, "one or two": 2}.get(count, 3)
    number = _number(count.removeprefix("up to "))
    return None if number is None else (0 if count.startswith("up to") else number, number)


def _number(word: str) -> Quantity | None:
    return Variable.X if word == "x" else NUMBERS.read(word)
