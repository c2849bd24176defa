"""What an act is for, in words that can't be read: "Can I cast it on the Troll to clear the way?".

Why a player would do it has no bearing on whether they may, so it matters only once the act is found to be allowed.
"""

from collections.abc import Sequence

from kb.questions.choices import Span
from kb.questions.lexemes import Lexeme
from kb.questions.stories.pieces import Piece, has

# Each may say when or how the act is done, or how things stand.
_OF_THE_ACT = frozenset({"when", "method", "fact", "sign", "kind", "state", "keyword", "unsaid", "symbols"})
_PAYING = ("pay", "cast", "crew", "convoke", "equip", "attach", "target", "block")
_OF_A_RESULT = ("stop", "save", "kill", "win", "survive", "attack", "counter", "die", "lose", "dodge", "bypass", "keep")


def _opens_a_purpose(words: list[Lexeme], at: int) -> bool:
    following = words[at + 1 : at + 2]
    is_a_verb = any(each.senses.keys() <= {"verb", "chat", "plain", "rule", "be"} for each in following)
    verb = next((place for place, each in enumerate(words) if "verb" in each.senses or each.named), at)
    return words[at].word == "to" and is_a_verb and verb < at and not has(words[at - 1 : at], "can")


def _has_a_subject(piece: Piece) -> bool:
    return any(each.senses.keys() & {"pronoun", "person", "name", "owner", "det", "card"} for each in piece.words[:1])


def _tells_of_the_act(words: list[Lexeme]) -> bool:
    """A turn or a step is a moment only after a preposition."""
    is_timed = any(has([each], "time") and has(words[max(at - 3, 1) : at], "prep") for at, each in enumerate(words))
    is_said = any(each.senses.keys() & _OF_THE_ACT and not has([each], "when", "again") for each in words)
    return is_timed or is_said or has(words[1:2], "verb", *_PAYING)


def _sort_of(words: list[Lexeme], opener: list[Lexeme]) -> str:
    """Whether it speaks of no card, only of "it", or of something else that may be measured."""
    if has(words, "verb", *_OF_A_RESULT) or has(words, "not") or has(words, "number") or has(words, "noun", "life"):
        return "other"
    if any(each.word in ("just", "only") for each in opener):
        return "just"
    if any(each.senses.keys() & {"card", "thing", "subtype", "person", "name", "noun"} for each in words):
        return "other"
    return "other" if has(words, "pronoun", "he", "we") else "it" if has(words, "pronoun", "it", "they") else "idle"


def leave_the_purpose_open(pieces: list[Piece], unread: Sequence[Span]) -> bool:
    """Puts one lexeme in its place. False where the words that weren't read are not all in a purpose."""
    asked = next((each for each in reversed(pieces) if each.standing == "told" and each.is_asked), None)
    if asked is None or not unread or asked.words[0].russian or has(asked.words, "wh"):
        return False
    later = [each for each in pieces[pieces.index(asked) + 1 :] if each.sentence == asked.sentence and each.words]
    cut = next((at for at in range(len(asked.words)) if _opens_a_purpose(asked.words, at)), len(asked.words))
    is_opened = cut < len(asked.words) or any(has(each.links, "reason") for each in later[:1])
    if not (has(asked.words, "can") or has(asked.words, "legal")):
        # What follows in "does it trigger and dome them?" can only turn a yes into a no.
        cut, is_opened = (
            len(asked.words),
            any(has(each.links, "link", "and") and not _has_a_subject(each) for each in later[:1]),
        )
    is_joined = all(has(each.links, "reason") or has(each.links, "link", "and") for each in later)
    if not (is_opened and is_joined):
        return False
    words = [*asked.words[cut:], *(word for each in later for word in each.words)]
    told = {word.named for each in pieces for word in each.words if word.span < words[0].span}
    start = min(each.span[0] for each in (words[0], *(later[0].links if later else ())))
    if (
        _tells_of_the_act(words)
        or any(each.named not in told for each in words)
        or any(each[0] < start for each in unread)
    ):
        return False
    if has(words, "verb", "pursue"):
        return False
    is_stressed = any(each.word in ("just", "only") for each in asked.words[cut - 1 : cut])
    sort, span = _sort_of(words, asked.words[cut - 1 : cut]), (words[0].span[0], words[-1].span[1])
    again = [each for each in words[-1:] if has([each], "when", "again") and not has(asked.words, "can")]
    asked.words[cut - is_stressed :] = [*again, Lexeme({"prep": "to"}, span, "to"), Lexeme({"verb": "pursue"}, span)]
    asked.words.append(Lexeme({"when": f"motive {sort}"}, span))
    for piece in later:
        pieces.remove(piece)
    return True
