"""The words of a clause that single out something of a game, each by what sort of fact it may tell."""

from typing import NamedTuple

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import is_a_card_or_stands_for_one, is_a_noun, is_spare
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import is_a_deed, is_a_term, is_of_timing
from kb.questions.stories.pieces import has

_OF_A_SIZE = ("huge", "enormous", "gigantic", "massive", "tiny", "bigger", "smaller", "larger")
_BY_SENSE = {"size": "size", "counter": "counter", "keyword": "keyword", "kind": "keyword", "symbols": "mana"}
_BY_SENSE |= dict.fromkeys(("method", "sign", "fact", "decline", "open"), "manner")
_BY_NOUN = {
    **dict.fromkeys(("counter", "loyalty", "poison", "marker"), "counter"),
    **dict.fromkeys(("life", "commander_damage"), "life"),
    **dict.fromkeys(("power", "toughness", "size"), "size"),
    **dict.fromkeys(("monarch", "blessing", "delirium", "devotion", "initiative", "control"), "state"),
    **dict.fromkeys(("x", "mode", "target", "face"), "manner"),
    "mana": "mana",
    "damage": "damage",
    "copy": "things",
}
_MOMENTS = ("last_turn", "before_blocks", "after_combat", "before_combat", "in_combat", "turns_later")
_ALL_OF_A_SIDE = ("everything", "team", "army", "squad", "forces", "stuff", "things", "crew", "gang", "board", "others")
_NEVER_A_HEAD = ("one", "back", "time", "level", "form", "version", "number", "amount", "bit", "lot", "way", "pile")
_OF_A_LIBRARY = ("top", "bottom", "thin", "empty", "left", "out", "cards", "gone")


class Particular(NamedTuple):
    sort: str
    word: Lexeme
    place: int

    @property
    def value(self) -> str:
        """The concept, of the sense that makes it this sort."""
        senses = self.word.senses
        return senses.get({"deed": "verb"}.get(self.sort, self.sort)) or next(iter(senses.values()), self.word.word)


def particulars_in(words: list[Lexeme]) -> list[Particular]:
    sorts = ("" if _describes_talk(words, at) else _sort_of(words, at) for at in range(len(words)))
    return [Particular(sort, words[at], at) for at, sort in enumerate(sorts) if sort]


def is_a_prop(word: Lexeme) -> bool:
    """It is on the table or at it, and in no zone."""
    return (is_everyday(word, "prop") or has([word], "noun", "die")) and not word.named


def _is_a_noun_of_talk(word: Lexeme) -> bool:
    is_one = is_everyday(word, "noun", "occasion", "prop") and (is_spare(word) or has([word], "noun", "game", "deck"))
    is_one = is_one or word.word in ("deck", "decks", "player", "guy", "draft")
    return is_one and word.word not in _NEVER_A_HEAD and not is_everyday(word, "verb", "attitude", "stance")


def _describes_talk(words: list[Lexeme], at: int) -> bool:
    """The head of a noun phrase says what it is: "my token deck", "flashback night", "three different people"."""
    if words[at].senses.keys() & {"pronoun", "prep"} or (is_a_deed(words[at]) and words[at].word != "flashback"):
        return False
    for word in words[at + 1 : at + 4]:
        if _is_a_noun_of_talk(word):
            is_counted = "number" in words[at].senses and word.word in ("player", "dice")
            return not is_counted
        is_a_modifier = word.senses.keys() & {
            "thing",
            "subtype",
            "quality",
            "keyword",
            "noun",
            "format",
            "possessive",
            "method",
        }
        if not (is_a_modifier or word.word == "different" or (is_spare(word) and is_everyday(word, "adjective"))):
            break
    return False


def _sort_of(words: list[Lexeme], at: int) -> str:
    word, before = words[at], words[max(at - 2, 0) : at]
    if word.named:
        return "card"
    if word.word == "that" and any(each.word.endswith(("self", "selves")) for each in before):
        return ""
    if word.word == "nothing" or (word.word == "that" and has(before[-1:], "prep", "with")):
        return ""
    if word.word in _OF_A_SIZE:
        return "size"
    if word.word == "thing" and (has(before, "verb", "work") or has(before, "do")):
        return ""
    if word.word in ("trick", "tricks"):
        return "things" if has(words[:at], "verb", "have", "use", "play", "cast") else ""
    if is_a_card_or_stands_for_one(words, at) and "size" not in word.senses and not has(before[-1:], "det", "a"):
        return "" if word.word in ("this", "something") and not at else "mana" if has([word], "thing", "land") else "it"
    if word.word in _ALL_OF_A_SIDE and (word.word in ("everything", "others") or is_a_noun(words, at)):
        return "things"
    if "verb" in word.senses and _is_a_verb(words, at):
        return _sort_of_a_verb(words, at)
    if sort := next((sort for kind, sort in _BY_SENSE.items() if kind in word.senses), None):
        return sort
    if "noun" in word.senses and word.senses["noun"] in _BY_NOUN:
        return _BY_NOUN[word.senses["noun"]]
    if "zone" in word.senses:
        return _sort_of_a_zone(words, at)
    if has([word], "thing", "land") or has([word], "when", "tapped_out") or word.word.startswith("afford"):
        return "mana"
    if word.senses.keys() & {"thing", "subtype"}:
        return "" if has([word], "thing", "card") and not _is_counted(before) else "things"
    return _sort_of_a_small_word(words, at)


def _is_counted(before: list[Lexeme]) -> bool:
    return has(before, "number") or has(before, "det", "no", "only", "a", "several", "other")


def _is_a_verb(words: list[Lexeme], at: int) -> bool:
    word, before = words[at], words[max(at - 1, 0) : at]
    if word.senses.keys().isdisjoint(("noun", "thing", "zone", "time", "state")):
        return not is_a_noun(words, at)
    is_led = not before or has(before, "pronoun") or has(before, "person") or has(before, "prep", "to")
    return (is_led or has(before, "card") or word.form in ("past", "ing")) and not is_a_noun(words, at)


def _sort_of_a_verb(words: list[Lexeme], at: int) -> str:
    word = words[at]
    rest = [each for each in words[at + 1 :] if not each.senses.keys() & {"det", "owner", "number"}]
    if (
        is_everyday(word, "attitude", "stance") and has(words[at + 1 : at + 2], "prep", "for")
    ) or word.word == "sitting":
        return ""
    if word.senses["verb"] == "lethal":
        return "life"
    is_on_talk = any(_is_a_noun_of_talk(each) or is_a_prop(each) for each in rest[:1])
    return "deed" if is_a_deed(word) and not (is_on_talk and not has([word], "verb", "attack", "block", "cast")) else ""


def _sort_of_a_zone(words: list[Lexeme], at: int) -> str:
    word = words[at]
    if word.word in ("deck", "decks"):
        is_counted = has(words, "number") and not has(words[max(at - 1, 0) : at], "thing", "card")
        return "zone" if is_counted or any(each.word in _OF_A_LIBRARY for each in words) else ""
    if word.word == "table":
        return "zone" if has(words[max(at - 2, 0) : at], "prep", "on", "from") else ""
    return "hand" if word.senses["zone"] == "hand" else "zone"


def _sort_of_a_small_word(words: list[Lexeme], at: int) -> str:
    word, before, after = words[at], words[max(at - 2, 0) : at], words[at + 1 : at + 3]
    if "time" in word.senses or is_of_timing(word) or has([word], "when", *_MOMENTS):
        return "" if word.word == "turns" and not has(after, "when") else "time"
    if has([word], "when", "again", "instead", "likewise") or (has([word], "det", "other") and word.word == "another"):
        return "echo"
    if "number" in word.senses:
        is_a_total = has(before[-1:], "prep", "at", "on", "to", "for") or has(before, "verb", "have", "take", "get")
        is_a_total = (
            is_a_total
            or has(before, "det", "up_to", "at-least", "over", "under")
            or any(each.word in ("above", "below", "over", "under") for each in before)
        )
        is_counted = any(each.named or each.senses.keys() & {"thing", "subtype", "noun", "counter"} for each in after)
        is_counted = is_counted or has(after[:1], "person") or has(after[:1], "prep", "of") or has(after[:1], "det")
        if has(after[:1], "noun", "time") or any(each.word == "different" for each in after[:1]):
            return "number" if any(each.senses.keys() & {"thing", "subtype"} for each in after) else ""
        is_one = word.word == "one" and (has(before, "det") or has(before, "ordinal"))
        return "it" if is_one else "number" if is_a_total or is_counted else ""
    if word.senses.keys() & {"state", "quality"}:
        return "state" if "state" in word.senses else "quality"
    if "unsaid" in word.senses:
        return "unsaid"
    if word.word == "there" and not (has(after[:1], "be") or "be" in word.senses or has(after, "when", "sometime")):
        return "zone"
    if is_everyday(word, "echo") and not is_a_noun(words, at):
        return "echo"
    if word.word == "ago":
        return "" if any(is_everyday(each, "occasion") for each in before) else "time"
    if word.senses or is_everyday(word) or is_everyday(word, "idle") or is_everyday(word, "prop"):
        return ""
    return "term" if is_a_term(word.word) else "strange"
