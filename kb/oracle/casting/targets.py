"""The targets that a spell's or an ability's text asks for (115.1), in the order of the text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kb.oracle.casting.target_phrases import read_slot, with_shared_endings
from kb.oracle.programs import Slot, Targeting
from kb.oracle.quantities import EACH, NUMBERS, QUANTITIES
from kb.oracle.terms import AllOf, AnyOf, Arithmetic, Filter, Quantity, That, Unstated, Variable, Who, about_players
from kb.oracle.text import without_quotes
from kb.oracle.walking import walk
from ontology.values import replace

OPTIONAL_COST_PAID = (
    r"(?:~ was (?:kicked|bargained|cast using teamwork)|the gift was promised|~'s additional cost was paid|"
    r"evidence was collected)"
)
_TARGET = re.compile(
    r"\b(?P<count>up to that many |up to \w+ |any number of |one or two |one, two, or three |one or more |"
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|x) |any |an? (?=second|third))?"
    r"(?P<other>other |another |second |third )?\btarget(?P<plural>s)?\b"
)
# The word is there, but asks for no target.
_NO_TARGET = re.compile(
    r"\b(?:new|the|both|its|those|that|legal|illegal|same|single|no|each|could|can|can't|doesn't|don't|it|~|must|would|"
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
_ONLY_ASKS = re.compile(r"(?:spell if|times?) (?:it|~) was kicked")
_CONDITIONAL_ON_A_COST = re.compile(r"\b(?:kicked|bargained|promised|teamwork|was paid|wasn't paid|collected|foretold)")
_ONE_MORE_FOR_EACH = re.compile(" for each (.+)")
_FOR_EACH = re.compile(r"(?:^|, |then )for (each|any number of) ([^,]+),")
_DIVIDED = re.compile(
    r"\b(\w+) (?:damage (?:that would be dealt .* to $|divided as you choose among $)|\S+ counters among $)"
)
_UNCOUNTABLE = re.compile(
    r"\b(?:many|number of|(?:more|fewer) than|plus|minus|half|twice|times|(?:one|two|x) or|up to) $"
)
# Keyword actions whose rule has the word "target" (115.1e), with that word spelt out.
_KEYWORD_ACTIONS = (
    (re.compile(r"\bearthbend (\w+)"), r"earthbend target land you control by \1"),
    (re.compile(r"\bsupport (\d+|x)\b"), r"put a +1/+1 counter on each of up to \1 other target creatures"),
)


class Line(NamedTuple):
    """A sentence as printed, and normalised."""

    text: str
    body: str
    opens_paragraph: bool = False


class Marking(NamedTuple):
    """The sentences with each target's phrase replaced by a mark, such as ⟦o0⟧: an object, under the key `target0`."""

    lines: list[Line]
    targeting: Targeting
    # Every slot by its key, those that a delayed or reflexive trigger chooses later included.
    slots: dict[str, Slot]


def mark_targets(lines: Sequence[Line], first_key: int = 0) -> Marking:
    marked, every = [], dict[str, Slot]()
    slots: tuple[Slot, ...] = ()
    upgraded: tuple[Slot, ...] | None = None
    unread, after_a_trigger = "", False
    x = _x_in(". ".join(without_quotes(line.body) for line in lines))
    for line in lines:
        sentence = line.body.replace("[", "").replace("]", "")
        for action, meaning in _KEYWORD_ACTIONS:
            sentence = action.sub(meaning, sentence)
        # Quoted abilities are blanked, so that places in the text stay the same.
        bare = _blanked(sentence)
        after_a_trigger = after_a_trigger and not line.opens_paragraph
        own_end = 0 if after_a_trigger else len(_before_any_trigger(bare))
        placed = _slots_in(bare, x, first=not slots) if "target" in bare else []
        if placed is None or (_RESTRICTS.search(bare) and not _FOR_A_TIME.search(bare)):
            if placed is not None or _slots_in(bare[:own_end], x, first=not slots) != []:
                unread = unread or without_quotes(sentence)
            placed = []
        keyed = [
            (start, end, replace(slot, key=f"target{first_key + len(every) + place}"))
            for place, (start, end, slot) in enumerate(placed)
        ]
        for start, end, slot in reversed(keyed):
            sentence = f"{sentence[:start]}⟦{_kind_of(slot.filter)}{slot.key.removeprefix('target')}⟧{sentence[end:]}"
        every |= {slot.key: slot for _, _, slot in keyed}
        marked.append(line._replace(body=sentence))
        if after_a_trigger and keyed and not re.match(r"(?:then )?if ", bare):
            unread = unread or bare
        after_a_trigger = after_a_trigger or own_end < len(bare)
        if not (found := tuple(slot for start, _, slot in keyed if start < own_end)):
            continue
        instead = "instead" in bare and "would" not in bare
        if re.match(f"(?:then )?if {OPTIONAL_COST_PAID}, ", bare):
            if instead and (len(slots) != 1 or re.search(r"\b(?:that (?!player controls)|another|other)", bare)):
                unread = unread or bare
            upgraded = found if instead else (slots if upgraded is None else upgraded) + found
        elif _CONDITIONAL_ON_A_COST.search(_ONLY_ASKS.sub("", bare)) or (
            instead and slots and re.search(r"\bif\b", bare)
        ):
            unread = unread or bare
        else:
            slots, upgraded = slots + found, None if upgraded is None else upgraded + found
    return Marking(marked, Targeting(unread=unread) if unread else Targeting(slots, upgraded), every)


def _blanked(sentence: str) -> str:
    return re.sub(r'"[^"]*"', lambda quote: '"' * len(quote[0]), sentence)


def _kind_of(description: Filter) -> str:
    if not about_players(description):
        return "o"
    options = description.parts if isinstance(description, AnyOf) else (description,)
    is_mixed = isinstance(description, AllOf) and any(isinstance(part, AnyOf) for part in description.parts)
    return "p" if all(map(about_players, options)) and not is_mixed else "e"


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
    if meaning is None or len(defined) > 1 or re.search(r"\b(?:their|target)\b", defined[0]):
        return Unstated(defined[0])
    return meaning


def _slots_in(sentence: str, x: Quantity, *, first: bool) -> list[tuple[int, int, Slot]] | None:
    """Each with where its phrase starts and ends."""
    spans: list[tuple[int, int]] = []
    ignored = {found.end() for found in _NO_TARGET.finditer(sentence) if not _asks_after_all(sentence, found.start())}
    slots: list[Slot] = []
    gaps: list[str] = []
    end = 0
    for word in _TARGET.finditer(sentence):
        if word.end() in ignored or word.end() <= end:
            continue
        before, count = sentence[: word.start()], (word["count"] or "").strip()
        read = read_slot(sentence[word.end() :], any_target=bool(word["plural"] or count == "any" or word["other"]))
        if count == "up to that many" and (read is None or Variable.X in walk(read[0].filter)):
            return None
        if read is None or (bounds := _bounds(count, before, plural=bool(word["plural"]))) is None:
            return None
        slot, length = read
        gaps.append(sentence[end : word.start()])
        end = word.end() + length
        slot = replace(slot, text=sentence[word.start() : end], least=bounds[0], most=bounds[1], x=x)
        if Variable.X not in walk((slot.filter, slot.least, slot.most, slot.group)) and " among " not in before:
            slot = replace(slot, x=Variable.X)
        if count == "up to that many":
            slot = replace(slot, x=That("amount"))
        if sentence.startswith(" of their choice", end):
            slot = replace(slot, chooser=Who.THAT)
        if word["other"] and gaps[-1] == ", then choose " and (more := _ONE_MORE_FOR_EACH.match(sentence, end)):
            # They are all of one use of the word "target".
            if (times := EACH.read(more[1])) is None or not slots or slots[-1].filter != slot.filter:
                return None
            total, end = Arithmetic("+", 1, times), more.end()
            slots[-1], spans[-1] = replace(slots[-1], least=total, most=total), (spans[-1][0], end)
            gaps.pop()
            continue
        if word["other"]:
            is_first = first and not slots
            if is_first and re.search(
                r"\b(?:enchanted|equipped|choose an?|chosen|sacrificed?|it|that(?!'s a copy| are copies))\b", before
            ):
                slot = replace(slot, unsure=slot.unsure or word["other"].strip())
            slot = replace(slot, other_than="source" if is_first else "earlier")
        if (each := _FOR_EACH.search(before)) or re.search("choose (?:a|an?other)? ?$", before):
            if not each and sentence.startswith(" for each", end):
                return None
            if each:
                players = {"opponent": Who.OPPONENT, "player": Who.ANY, "other player": Who.OTHER}.get(
                    each[2].removesuffix("s")
                )
                if players is None or not slot.of_that_player or slot.most != 1:
                    return None
                least = slot.least if each[1] == "each" else 0
                slot = replace(slot, for_each=players, least=least, most=None, of_that_player=False)
        slots.append(slot)
        spans.append((word.start(), end))
    shared = with_shared_endings(slots, gaps)
    return None if shared is None else [(*span, slot) for span, slot in zip(spans, shared, strict=True)]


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
    return Variable.X if word in ("x", "that many") else NUMBERS.read(word)
