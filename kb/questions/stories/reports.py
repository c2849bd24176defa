"""Clauses that report how something of the game stands, however loosely: "revolt is on", "the tax is up to four".

Such a clause often uses only the words of a named card, and so looks like a restatement of it. It is read or it stops
the reading, because what a story doesn't tell is taken not to be so.
"""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import refers_to_a_card, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import is_a_term
from kb.questions.stories.pieces import Piece, has

# What a card may count or check.
_KEPT_TRACK_OF = (
    *("life", "lifegain", "poison", "counter", "loyalty", "mana", "damage", "commander_damage", "power", "toughness"),
    *("devotion", "delirium", "blessing", "monarch", "initiative", "type", "x"),
)
_ADDING_UP = ("gain", "lose", "die", "enter", "draw", "discard", "mill", "sacrifice", "put", "create", "deal", "take")
_OF_A_CARDS_PAST = ("second", "round", "back", "again", "already", "now", "still", "anymore", "other")


def is_a_report(piece: Piece) -> bool:
    words = without_tints(piece.words)
    if not words or piece.is_asked or piece.is_a_purpose or any(each.russian for each in words):
        return False
    if any(each.senses.keys() & {"can", "must", "aside"} or each.word == "should" for each in words):
        return False
    if any(each.word == "would" for each in words):
        return has(words, "ordinal") and has(words, "be")
    verb = next((at for at, each in enumerate(words) if _is_finite(each, at)), None)
    if verb is None:
        return _is_a_trailing_report(piece, words)
    subject, said = words[:verb], words[verb:]
    if _is_kept_track_of(subject):
        return _tells_of_this_game(subject, said)
    is_of_a_card = refers_to_a_card(subject) and not piece.is_of_a_player and not piece.is_a_reason
    return is_of_a_card and _tells_of_its_past(said)


def adds_up_over_time(piece: Piece) -> bool:
    """ "I have been gaining life" is no one deed, and says nothing of how much."""
    words = without_tints(piece.words)
    start = next((at for at, each in enumerate(words) if has([each], "be", "perfect")), len(words))
    ongoing = [each for each in words[start + 1 : start + 2] if each.word.endswith("ing")]
    return has(ongoing, "verb", *_ADDING_UP) and not piece.is_relative


def _is_finite(word: Lexeme, at: int) -> bool:
    is_a_verb = "verb" in word.senses and word.senses.keys().isdisjoint(("noun", "thing", "zone", "keyword"))
    return at > 0 and (is_a_verb or not word.senses.keys().isdisjoint(("be", "do")))


def _is_kept_track_of(subject: list[Lexeme]) -> bool:
    if any(each.named or each.senses.keys() & {"person", "name"} for each in subject[-1:]):
        return False
    is_owned = has(subject, "owner") or has(subject, "possessive")
    return any(
        has([each], "noun", *_KEPT_TRACK_OF)
        or bool(each.senses.keys() & {"keyword", "kind", "method"})
        or ("zone" in each.senses and each.word != "deck" and each.word != "table")
        or (
            bool(each.senses.keys() & {"thing", "subtype"})
            and (each.plural or (is_owned and has([each], "thing", "land")))
        )
        or each.word == "tax"
        or (not each.senses and not is_everyday(each) and is_a_term(each.word))
        for each in subject
    )


def _tells_of_this_game(subject: list[Lexeme], said: list[Lexeme]) -> bool:
    """As against what is so in any: "ward is a trigger", "lands don't use the stack"."""
    is_particular = has(subject, "owner") or has(subject, "possessive") or has(subject, "det", "the", "both")
    is_had = has(said[:1], "verb", "have")
    if "be" not in said[0].senses and not is_had:
        is_counted = has(said, "number") and not any(each.named for each in said)
        return is_counted and (has(subject, "owner") or has(subject, "possessive"))
    what = [each for each in said[1:] if not each.senses.keys() <= {"not", "when"} or not each.senses][:1]
    is_a_kind = has(what, "det", "a") or any(each.plural and each.senses.keys() & {"thing", "noun"} for each in what)
    is_perfect = is_had and any(each.form == "past" or "be" in each.senses for each in what)
    return is_particular or is_perfect or not (is_a_kind or is_had)


def _tells_of_its_past(said: list[Lexeme]) -> bool:
    """ "It has done well", "it is on its other side now", "this is its second life"."""
    if has(said[:1], "verb", "have"):
        return any(each.word == "done" for each in said[1:2])
    is_placed = has(said[1:2], "prep") or has(said[1:2], "owner", "it")
    return "be" in said[0].senses and is_placed and any(each.word in _OF_A_CARDS_PAST for each in said)


def _is_a_trailing_report(piece: Piece, words: list[Lexeme]) -> bool:
    """ "…, back for round two", "…, the expensive way"."""
    follows_a_card = piece.before is not None and any(each.named for each in piece.before.words)
    is_a_manner = words[-1].word == "way" and words[0].word == "the" and len(words) > 2
    is_a_return = any(each.word == "round" for each in words)
    return follows_a_card and not piece.opens_a_sentence and (is_a_manner or is_a_return)
