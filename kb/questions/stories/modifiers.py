"""Parts of a noun phrase: what a thing comes with, the same thing in other words, and "two of them"."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kb.questions.stories.looks import may_describe
from kb.questions.stories.rows import Row, kinds_of
from kb.questions.vocabulary import Sense
from ontology.values import replace

if TYPE_CHECKING:
    from kb.questions.stories.phrases import Phrase

BOUNDS = ("at least", "over", "at most")
_EACH = ("each", "both", "all")
_COLORS = ("white", "blue", "black", "red", "green")
_MEASURES = {"mana": "value", **{each: each for each in ("value", "power", "toughness", "loyalty")}}
# Reads the next noun phrase of the row.
Reader = Callable[[], "Phrase | None"]


def _take_an_apposition(row: Row, thing: Phrase, read: Reader) -> bool:
    """ "My only land, a Swamp,". Where it may as well be the next in a list, it is taken so."""
    is_a_subject = not row.sees_any(("verb", "prep", "be"), _start_of(row, thing) - row.at - 1)
    is_listed = row.sees("link", "and", ahead=_start_of(row, thing) - row.at - 1)
    if row.is_in_an_apposition:
        return False
    row.next()
    row.is_in_an_apposition = True
    try:
        second = read()
    finally:
        row.is_in_an_apposition = False
    if second is None or second.kind != "thing" or bool(second.named) == bool(thing.named):
        return False
    card, words = (thing, second) if thing.named else (second, thing)
    assert card.named is not None
    if not row.sees("link") or words.plural or card.plural or (words.count or 1) > 1 or (card.count or 1) > 1:
        return False
    if not may_describe(words.mods, card.named) or words.has("det", "no") or (card is second and card.owner):
        return False
    is_closed = row.sees("link", "comma") and row.sees_any(("verb", "be", "do"), 1)
    is_last = row.sees("link", "stop", "query") or (
        row.sees("link", "comma") and row.sees("link", "clause", "because", ahead=1)
    )
    is_unique = words.has("det", "only") or words.has("thing", "commander") or words.has("ordinal")
    face = card.named.card.faces[max(card.named.face, 0)]
    is_as_printed = words.values("size") == [f"{face.power}/{face.toughness}"] and not words.owner
    is_set_off = (is_closed and is_a_subject) or is_last
    if not (is_unique or (is_set_off and (words is thing or is_as_printed))) or (is_listed and not is_unique):
        return False
    thing.named, thing.owner = card.named, thing.owner or second.owner
    thing.mods += [each for each in second.mods if each not in thing.mods and each != ("det", "a")]
    thing.extras += second.extras
    row.at += is_closed
    thing.span = (thing.span[0], row.peek(-1).span[1])
    return True


def _start_of(row: Row, phrase: Phrase) -> int:
    return next(at for at, each in enumerate(row.lexemes) if each.span[0] >= phrase.span[0])


def _is_worn(row: Row) -> bool:
    return not kinds_of(row.peek(-1)).isdisjoint(("aura", "equipment")) and not row.sees_any(("state", "possessive"))


def take_what_it_is_with(row: Row, thing: Phrase, read: Reader) -> bool:
    """ "With flying and a +1/+1 counter on it", "without reach", "wearing Rancor"."""
    start, gap = row.at, 0
    while gap < 2 and row.sees("link", "comma", "clause", "and", ahead=gap):
        gap += 1
    if gap and row.sees("prep", "without", ahead=gap) and row.sees("keyword", ahead=gap + 1):
        row.at += gap
    if gap == 1 and row.peek(1).word in _EACH and row.sees("prep", "with", "wearing", ahead=2):
        row.at += 2
    is_shared, prep = row.at == start + 2 and row.peek(-1).word in _EACH, row.peek().senses.get("prep")
    if prep not in ("with", "without", "wearing") or (
        prep == "wearing" and row.peek().form != "ing" and row.sees("be", ahead=-1)
    ):
        return False
    while True:
        mark = row.at
        row.next()
        extra = read()
        is_on_it = row.sees("prep", "on") and row.sees("pronoun", "host", ahead=1)
        is_marked = extra is not None and (
            extra.is_("noun", "counter", "damage") or (bool(extra.named) and _is_worn(row))
        )
        is_on_it = is_on_it or (
            is_marked and row.sees("prep", "on") and row.sees("pronoun", "he", "she", "they", ahead=1)
        )
        row.at += 2 * is_on_it
        if extra is not None and extra.kind == "keyword":
            kind = "lacks" if prep == "without" or extra.has("det", "no") else "keyword"
            words = extra.values("keyword")
            words[-1] += f" {extra.count}" if extra.count else ""
            thing.mods += [Sense(kind, word) for word in words]
        elif extra is not None and extra.is_("noun", "power", "toughness", "value") and prep == "with":
            if extra.count is None and row.sees("det", *BOUNDS) and row.sees("number", ahead=1):
                extra.mods.append(Sense("det", row.next().senses["det"]))
            if extra.count is None and row.sees("number"):
                extra.count = int(row.next().senses["number"])
            if (
                extra.count is None
                or any(each.value not in BOUNDS for each in extra.mods)
                or extra.of
                or row.sees_any(("zone", "state"))
                or row.sees("prep", "on")
            ):
                row.at = mark
                break
            thing.extras.append(extra)
        elif extra is not None and extra.is_("noun", "counter", "loyalty", "damage"):
            extra.count = 0 if prep == "without" else extra.count
            thing.extras.append(extra)
        elif (
            extra is not None
            and extra.named
            and (is_on_it or prep == "wearing" or (prep == "with" and row.may_wear and _is_worn(row)))
        ):
            thing.extras.append(extra)
        else:
            row.at = mark
            break
        if (
            not row.sees("link", "and", "or")
            or row.sees("prep", ahead=1)
            or (row.sees("link", "or") and prep != "without")
        ):
            break
        if extra.named and kinds_of(row.peek(1)).isdisjoint(("aura", "equipment")):
            break
    if is_shared and row.at == start + 2:
        row.at = start
    elif row.at > start and (is_shared or (row.peek().word in ("each", "apiece") and row.sees("link", ahead=1))):
        row.at, thing.is_shared = row.at + (not is_shared), True
    return row.at > start


def take_a_counted_pronoun(row: Row, phrase: Phrase) -> bool:
    """ "This one", "the first one", "two of them", "all six of mine"."""
    start = row.at
    is_one = row.sees("noun", "one", ahead=1) and not row.sees_any(
        ("thing", "subtype", "noun", "zone", "time", "card", "size", "prep"), 2
    )
    if row.peek().word in ("this", "that") and is_one and not row.peek(1).plural:
        phrase.value, row.at = "that", start + 2
    elif row.sees("det", "the") and row.sees("ordinal", ahead=1) and row.sees("noun", "one", ahead=2):
        phrase.value, phrase.mods, row.at = "nth", [Sense("ordinal", row.peek(1).senses["ordinal"])], start + 3
    else:
        at = int(row.sees("det", "all", "the"))
        is_a_share = row.sees("number", ahead=at) and row.sees("prep", "of", ahead=at + 1)
        if not (is_a_share and row.sees("pronoun", "they", "mine", "theirs", ahead=at + 2)):
            return False
        whose = row.peek(at + 2)
        phrase.value, phrase.count, row.at = "one", int(row.peek(at).senses["number"]), start + at + 3
        if whose.senses["pronoun"] != "they":
            phrase.owner = replace(phrase, span=whose.span, value=whose.senses["pronoun"], count=None, word=whose.word)
    phrase.span = (phrase.span[0], row.peek(-1).span[1])
    return True


def _take_what_it_copies(row: Row, token: Phrase, read: Reader) -> bool:
    """ "A token copy of Serra Angel", "a token that is a copy of his Angel"."""
    start = row.at
    if token.named or not token.has("thing", "token") or token.has("size") or token.has("subtype"):
        return False
    row.at += 2 * (row.sees("relative") and row.sees_any(("be", "possessive"), 1))
    row.at += row.sees("det", "a") and row.sees("noun", "copy", ahead=1)
    is_a_copy = row.sees("noun", "copy") and row.sees("prep", "of", ahead=1)
    plural = is_a_copy and row.peek().plural
    row.at += 2 if is_a_copy else 1
    original = read() if is_a_copy or row.sees("prep", "copying", ahead=-1) else None
    if original is None or original.kind != "thing" or not original.named or original.count:
        row.at = start
        return False
    token.named, token.plural = original.named, token.plural or plural
    token.mods.append(Sense("look", "copy"))
    token.extras, original.extras = [*token.extras, *original.extras], []
    token.mods += [each for each in original.mods if each.kind in ("keyword", "lacks")]
    token.of = original if original.owner or original.has("det", "the") else None
    original.mods = [each for each in original.mods if each.kind not in ("keyword", "lacks")]
    return True


def take_what_is_said_after(row: Row, thing: Phrase, read: Reader, take: Callable[[str], None]) -> bool:
    """ "Of mine", "of my friend", "no artifacts or enchantments", or the same thing in other words."""
    start = row.at
    if _take_what_it_copies(row, thing, read):
        return True
    if (
        thing.named
        and thing.has("det", "the")
        and row.sees("pronoun", "itself", "self")
        and row.sees_any(("prep", "link"), 1)
    ):
        # "I target the Valkyrie herself."
        return bool(row.next())
    if row.peek().word == "else" and not thing.named:
        take("det")
        return True
    if row.sees("det", "no") and row.sees("keyword", ahead=1) and not row.sees_any(("thing", "subtype", "noun"), 2):
        # In chat, "Krenko no haste".
        row.next()
        thing.mods.append(Sense("lacks", row.next().senses["keyword"]))
        return True
    if thing.has("det", "no") and row.sees("link", "or") and row.sees_any(("thing", "subtype"), 1):
        row.next()
        take("thing" if row.sees("thing") else "subtype")
        return True
    if row.sees("state", "untapped") and row.sees("link", ahead=1) and not thing.owner:
        # After "I have Opt and two Islands", "untapped" is no verb.
        if row.sees("link", "and", ahead=_start_of(row, thing) - row.at - 1) and not row.sees("link", "query", ahead=1):
            take("state")
            return True
    elif row.sees("prep", "of") and thing.has("ordinal") and row.sees("det", "the", ahead=1):
        # "His second spell of the turn".
        row.at += 3
        if row.sees("time", "turn", ahead=-1):
            return True
    elif row.sees("prep", "of") and not thing.owner:
        row.next()
        if row.sees("owner") and row.sees("det", "own", ahead=1) and not row.sees_any(("thing", "subtype", "card"), 2):
            take("owner")
            return bool(row.next())
        whose = read()
        if whose and (whose.is_("pronoun", "mine", "theirs") or whose.kind in ("person", "name")):
            thing.owner = whose
            return True
    elif (
        row.sees("link", "comma")
        and row.sees_any(("det", "card", "owner", "size"), 1)
        and _take_an_apposition(row, thing, read)
    ):
        return True
    row.at = start
    return False


def names_it(row: Row, phrase: Phrase) -> bool:
    """ "My commander Krenko", «карта Шок»."""
    named = row.peek().named
    is_definite = not row.russian and named is not None and bool(phrase.owner or phrase.has("det", "the"))
    ends = row.sees("link", "stop", "query", "comma", ahead=1) or row.sees("prep", ahead=1)
    if is_definite and named and ends and not phrase.plural and may_describe(phrase.mods, named):
        return True
    return phrase.has("thing", "commander") or (
        row.russian
        and phrase.has("thing", "card", "spell")
        and (row.peek().cases or {"nomn"}) & {"nomn", "accs", *(phrase.cases or ())} != set()
    )


def agrees(row: Row, phrase: Phrase) -> bool:
    cases = row.peek().cases
    return row.sees("subtype") or cases is None or "gent" in cases or not cases.isdisjoint(phrase.cases or cases)


def goes_on(row: Row, phrase: Phrase, adjective: str) -> bool:
    """After a size, only words that lead to a noun are part of the phrase, and a second size never is."""
    if not phrase.has("size"):
        return not (phrase.has("keyword") and adjective == "size" and row.russian)
    return adjective != "size" and (
        row.sees_any(("thing", "subtype"), 1) or (adjective == "keyword" and row.sees("keyword", ahead=1))
    )


def is_an_owner(row: Row, *, has_prep: bool) -> bool:
    """ "Her" and «его» may be pronouns too."""
    if not row.sees("pronoun"):
        return True
    after = row.peek(1)
    if after.cases is not None and after.cases <= {"ablt", "loct", "datv"} and not has_prep:
        return False
    is_described = row.sees("det", "only", "other", ahead=1) or row.sees("state", ahead=1)
    return (
        row.sees_any(("thing", "subtype", "noun", "zone", "time", "size", "card", "quality", "kind", "sign"), 1)
        or row.sees("det", "own", "next", ahead=1)
        or row.sees("ordinal", ahead=1)
        or (is_described and not row.russian and row.sees_any(("thing", "subtype", "card"), 2))
    )


def is_the_verb(row: Row, phrase: Phrase, *, awaits_a_verb: bool) -> bool:
    """After "does the Warden", "trigger" is the verb."""
    is_whole = phrase.named is not None or any(phrase.has(kind) for kind in ("thing", "subtype", "size", "keyword"))
    is_whole = (
        is_whole
        or phrase.has("det", "both")
        or (phrase.count == 1 and not row.sees("thing") and not row.sees("noun", "counter"))
    )
    is_a_type = row.sees("thing", "land") and row.peek().word == "land" and not (phrase.named or phrase.plural)
    if not (row.sees("verb") and is_whole) or row.russian or is_a_type:
        return False
    return awaits_a_verb and not (
        row.sees("noun") and row.sees_any(("verb", "be"), 1) and not row.sees("noun", ahead=1)
    )


def take_a_measure(row: Row, phrase: Phrase) -> bool:
    """ "His five-mana creature", "two 4-power creatures", "a 3 loyalty Jace"."""
    noun = row.peek(1).senses.get("noun", "")
    is_opened = bool(phrase.owner or phrase.count or phrase.has("det", "a", "the"))
    is_headed = row.sees_any(("thing", "subtype", "card"), 2) and (phrase.count or not row.peek(2).plural)
    if row.russian or not (row.sees("number") and noun in _MEASURES and is_opened and is_headed):
        return False
    count = int(row.next().senses["number"])
    measure = replace(phrase, span=row.next().span, kind="noun", value=_MEASURES[noun], count=count, owner=None)
    phrase.extras.append(replace(measure, mods=[], extras=[]))
    return True


def take_what_it_is_from(row: Row, phrase: Phrase) -> bool:
    """ "Protection from red"."""
    if not (
        phrase.mods[-1:] == [("keyword", "protection")]
        and row.sees("prep", "from")
        and row.sees("quality", *_COLORS, ahead=1)
    ):
        return False
    row.next()
    phrase.mods[-1] = Sense("keyword", f"protection from {row.next().senses['quality']}")
    return True
