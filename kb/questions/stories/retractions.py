"""Talk that takes back what was told, or says that what was only feared or hoped for came true."""

import re

from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import is_a_deed
from kb.questions.stories.pieces import Piece, has

_ANOTHER_GAME = re.compile(r"\b(?:yesterday|last (?:night|week|game|round)|the other day|game (?:one|1))\b", re.I)
_THIS_GAME = re.compile(r"(?:now|today|tonight|(?:in )?(?:this game|game (?:two|three|2|3)))\b", re.I)
_ANY_MORE = re.compile(r"[^,.;?!]*\b(?:any ?more|any longer)\b", re.I)
_COMING_TRUE = (
    *("i was right", "i was wrong", "i was mistaken", "i was not wrong", "was not disappointed", "no such luck"),
    *("what happened", "what he did", "what she did", "what i did", "there it was", "no exception", "no different"),
    *("went for it", "came true", "i called it", "it happened", "wishful thinking"),
)


def changes_what_was_told(piece: Piece, text: str) -> bool:
    return bool(piece.words) and (
        _takes_it_back(piece)
        or any(tells(piece, text) for tells in (_settles_a_guess, _begins_another_game, _is_no_longer_so))
    )


def _is_no_longer_so(piece: Piece, text: str) -> bool:
    """ "Not that she does anything any more"."""
    words, near = piece.words, [each for each in (piece, piece.before) if each and each.sentence == piece.sentence]
    if not has(words, "not") or piece.is_asked or any(has(each.words, "aside") for each in near):
        return False
    is_idle = has(words, "verb", "work") or has(words, "any")
    is_idle = is_idle and not has(piece.subject, "pronoun", "i")
    return [each.word for each in words[:2]] == ["not", "that"] or (
        is_idle and bool(_ANY_MORE.match(text, words[0].span[0]))
    )


def _begins_another_game(piece: Piece, text: str) -> bool:
    """ "Yesterday I Shocked it. Now I Shock it": what was told before isn't of this game."""
    start = piece.words[0].span[0]
    if not piece.opens_a_sentence or piece.is_asked or not any(each.named or is_a_deed(each) for each in piece.words):
        return False
    opening = text[max(text.rfind(mark, 0, start) for mark in ".?!") + 1 :].lstrip()
    return bool(_THIS_GAME.match(opening) and _ANOTHER_GAME.search(text, 0, start)) and piece.is_of_a_player


def _settles_a_guess(piece: Piece, text: str) -> bool:
    """ "I thought he might pump it, and that is exactly what happened"."""
    before, said = piece.before, text[piece.words[0].span[0] : piece.words[-1].span[1]].lower().replace("n't", " not")
    if before is None or piece.is_asked or has(piece.links, "link", "if"):
        return False
    is_of_a_play = any(each.named or is_a_deed(each) or each.senses.keys() & {"zone", "thing"} for each in before.words)
    is_unreal = said.endswith(("would have", "would've")) and has(piece.links, "link", "or")
    is_of_a_play = is_of_a_play or (
        any(is_everyday(each, "belief", "wish") for each in before.words)
        and not before.is_asked
        and "i was" not in said
    )
    return is_of_a_play and (is_unreal or any(each in said for each in _COMING_TRUE))


def _takes_it_back(piece: Piece) -> bool:
    """ "But that was last game", "he was only joking", "at least he wanted to", "except the Angel"."""
    rest, head = piece.predicate, piece.head
    if any(each.word == "except" for each in piece.links) and not piece.has_a_verb:
        return True
    if piece.is_asked or has(piece.links, "link", "if", "like") or not (piece.before and rest):
        return False
    is_dated = (
        has(piece.subject, "pronoun", "that", "it")
        and has(rest[:1], "be")
        and (has(rest[:1], "be", "past") or has(rest[1:2], "wh"))
    )
    is_an_occasion = any(has([each], "noun", "game") or is_everyday(each, "occasion") for each in rest)
    is_unreal = any(
        is_everyday(each, "retraction", "wish") or each.word == "plan"
        for each in rest
        if not each.senses.keys() & {"person", "reason"}
    )
    if is_dated and (
        is_unreal or (is_an_occasion and (has(piece.links, "link", "clause") or has(piece.subject, "det")))
    ):
        return True
    is_elided = (
        head is not None
        and (rest[-1].word == "to" or rest[-1] is head)
        and is_everyday(head, "wish")
        and not has(rest, "aside")
    )
    is_elided = is_elided or (has(rest[:1], "do", "past") and len(rest) == 1)
    verbs = [each for each in rest if not each.senses.keys() & {"be", "when", "det", "tint"}][:1]
    is_unmeant = any(each.form != "present" and is_everyday(each, "retraction") for each in verbs)
    is_unmeant = is_unmeant and not any(each.word == "that" for each in rest[1:2])
    is_unmeant = is_unmeant or any(each.word.startswith("wish") for each in verbs)
    return piece.is_of_a_player and (is_elided or is_unmeant) and not piece.is_relative and not has(rest, "not")
