"""Clauses that report how something of the game stands, however loosely: "revolt is on", "the tax is up to four".

Such a clause often uses only the words of a named card, and so looks like a restatement of it. It is read or it stops
the reading, because what a story doesn't tell is taken not to be so.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from kb.oracle.abilities import Clause
from kb.oracle.terms import Count
from kb.questions.lexemes import Lexeme
from kb.questions.names import Named
from kb.questions.stories.cards import everything_of, keywords_of
from kb.questions.stories.content import is_spare, refers_to_a_card, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import is_a_term
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.scene import Thing

# What a card may count or check.
_KEPT_TRACK_OF = (
    *("life", "lifegain", "poison", "counter", "loyalty", "mana", "damage", "commander_damage", "power", "toughness"),
    *("devotion", "delirium", "blessing", "monarch", "initiative", "type", "x"),
)
_ADDING_UP = ("gain", "lose", "die", "enter", "draw", "discard", "mill", "sacrifice", "put", "create", "deal", "take")
_OF_A_CONDITION = ("condition", "requirement", "bonus", "qualif", "satisf", "fulfil", "enabl", "threshold")
_JOINING = ("along", "join", "follow", "company", "backup", "reinforc", "escort", "entourage")
_COUNTING = ("counting", "including", "excluding", "ignoring", "adding", "leaving")
_OF_A_TOTAL = ("low", "high", "above", "below", "healthy", "dying")


def is_a_report(piece: Piece, cards: Collection[Named]) -> bool:
    """`cards` are all that the question names."""
    words = without_tints(piece.words)
    if not words or piece.is_asked or piece.is_a_purpose or any(each.russian for each in words):
        return False
    if any(
        tells(piece, words)
        for tells in (_tells_whose_turn_it_is, _names_another_game, _joins_in, _is_done_to_me, _tells_how_it_is_played)
    ):
        return True
    # "It is in exile where it should stay" says where it is all the same.
    words = words[: next((at for at, each in enumerate(words) if each.word == "where" and at), len(words))]
    is_general = any(each.senses.keys() & {"can", "must", "aside"} and each.word != "enough" for each in words)
    if is_general or any(each.word == "should" for each in words):
        return False
    if any(each.word == "would" for each in words):
        is_counted = has(words, "ordinal") or has(words, "number") or has(words, "when", "first")
        return is_counted and has(piece.subject, "pronoun", "that", "it") and not piece.is_a_reason
    verb = next((at for at, each in enumerate(words) if _is_finite(each, at)), None)
    if verb is not None and _is_kept_track_of(words[:verb]):
        return _tells_of_this_game(words[:verb], words[verb:])
    if (
        verb is not None
        and has(words[:verb], "owner")
        and has(words[:verb], "zone")
        and has(words, "when", "now", "sometime")
    ):
        return True
    is_placed = verb is not None and has(words[verb - 1 : verb], "card") and has(words[verb : verb + 1], "be")
    is_placed = is_placed and not (
        piece.is_a_reason or (has(words[:1], "det", "the") and has(words, "zone", "graveyard"))
    )
    if is_placed and verb is not None and _opens_with_a_zone(words[verb + 1 :]):
        return True
    if piece.is_a_reason or _is_only_felt(piece):
        return False
    if has(words, "when", "this_turn") and not has(words, "want"):
        return True
    if any(map(_looks_at_the_game, cards)) and _may_say_that_it_holds(piece, words):
        return True
    if verb is None:
        return _is_a_trailing_report(piece, words)
    is_of_a_card = refers_to_a_card(words[:verb]) and not piece.is_of_a_player
    return _tells_of_its_past(words[verb:]) if is_of_a_card else _tells_of_a_players_state(piece, words[verb:])


def says_what_is_counted(piece: Piece, asked: Piece | None) -> bool:
    """ "Counting the copies, how much does it deal?" is part of its question."""
    is_beside_it = asked is not None and piece.sentence == asked.sentence and has(asked.words, "wh")
    words = [each for each in without_tints(piece.words) if each.word not in ("not", "only", "just")]
    return is_beside_it and bool(words[1:]) and words[0].word.startswith(_COUNTING)


def adds_up_over_time(piece: Piece) -> bool:
    """ "I have been gaining life" and "after going off" are no one deed, and say nothing of how much."""
    words = without_tints(piece.words)
    start = next((at for at, each in enumerate(words) if has([each], "be", "perfect")), len(words))
    ongoing = [each for each in words[start + 1 : start + 2] if each.word.endswith("ing")]
    is_a_combo = len(words) == 1 and words[0].word == "going" and has(words, "verb", "trigger")
    return is_a_combo or (has(ongoing, "verb", *_ADDING_UP) and not piece.is_relative)


def _opens_with_a_zone(words: list[Lexeme]) -> bool:
    return has(words[:1], "prep", "in") and has(words[1:3], "zone", "graveyard", "exile", "hand", "command")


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
        or ("zone" in each.senses and each.word not in ("deck", "table"))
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
    """ "It has done well", "it is on its other side now", "it didn't last", "that is enough"."""
    is_changed = any(each.word in ("done", "gotten", "got", "grown", "become", "enough", "last") for each in said[1:3])
    is_over = has(said, "not") and (has(said, "be", "perfect") or has(said, "be", "past"))
    is_so_by_now = "be" in said[0].senses and (
        has(said, "when", "now", "sometime") or has(said, "ordinal") or has(said[-1:], "det", "new")
    )
    return is_changed or is_over or is_so_by_now


def _tells_of_a_players_state(piece: Piece, said: list[Lexeme]) -> bool:
    is_low = any(each.word in _OF_A_TOTAL for each in said[1:4])
    return piece.is_of_a_player and has(said[:2], "be") and (is_low or _is_done_to_them(piece))


def _is_done_to_them(piece: Piece) -> bool:
    """ "I was chanted": a player may be the target of a card that has become a verb."""
    head = piece.head
    if head is None or head.form != "past" or piece.after_the_head or not is_spare(head):
        return False
    return not is_everyday(head, "mood", "effect", "belief", "knowledge", "adjective") and "chat" not in head.senses


def _is_done_to_me(piece: Piece, words: list[Lexeme]) -> bool:
    """ "He silenced me": its verb may be a card."""
    head, rest = piece.head, without_tints(piece.after_the_head)
    if head is None or head.form != "past" or not is_spare(head) or not piece.is_of_a_player or has(words, "be"):
        return False
    is_human = is_everyday(head, "attitude", "effect", "verb", "belief", "knowledge") or "chat" in head.senses
    return not is_human and any(each.word in ("me", "him", "her", "us") for each in rest[:1])


def _tells_how_it_is_played(piece: Piece, words: list[Lexeme]) -> bool:
    """Its verb is also one of wishing or of speech: "I aimed at his face", "promising the gift", "it is set to Elf"."""
    head, rest = piece.head, without_tints(piece.after_the_head)
    if head is None or has(words, "aside"):
        return False
    if head.word.startswith("aim"):
        return has(rest, "prep", "at", "on")
    if head.word.startswith(("promis", "announc", "declar")):
        return any(each.word == "gift" or each.senses.keys() & {"keyword", "method"} for each in rest[:2])
    is_chosen = head.word == "set" and has(words, "be") and (has(rest, "subtype") or has(rest, "quality"))
    is_just_played = has([head], "verb", "play", "cast") and head.form == "past" and has(words, "when", "just")
    return is_chosen or (is_just_played and has(rest, "card"))


def _names_another_game(piece: Piece, words: list[Lexeme]) -> bool:
    """ "We play Oathbreaker", "a Momir game": its rules may be any."""
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        is_played = before is not None and has([before], "verb", "play") and has(piece.subject, "pronoun", "we")
        is_a_game = after is not None and after.word in ("game", "format", "variant", "rules")
        is_strange = not word.senses and not is_everyday(word) and word.form == "base"
        if is_strange and (is_played or is_a_game):
            return True
    return False


def _joins_in(piece: Piece, words: list[Lexeme]) -> bool:
    """ "I attack with it, and my friends come along too"."""
    is_after_a_fight = piece.before is not None and has(piece.before.words, "verb", "attack", "block")
    is_more = has(words, "when", "sequel") or any(each.word.startswith(_JOINING) for each in words)
    return is_after_a_fight and is_more and not (has(words, "aside") or has(words, "not") or piece.is_a_reason)


def _tells_whose_turn_it_is(piece: Piece, words: list[Lexeme]) -> bool:
    """ "He is still thinking about his attacks", "he is about to end his turn"."""
    is_going_on = has(words, "be", "present") or has(words, "want")
    is_of_a_turn = has(words, "verb", "pass") or any(
        has([whose], "owner") and (has([what], "time", "turn") or what.word in ("attacks", "attackers", "blocks"))
        for whose, what in pairwise(words)
    )
    is_mulled = not any("aside" in each.senses and each.form != "ing" for each in words)
    return piece.is_of_a_player and is_going_on and is_of_a_turn and is_mulled and not piece.is_a_reason


def _is_only_felt(piece: Piece) -> bool:
    head = piece.head
    is_felt = head is not None and is_everyday(head, "attitude", "mood", "wish", "belief")
    return is_felt and not (has(piece.words, "be") and _is_done_to_them(piece))


@lru_cache(512)
def _looks_at_the_game(card: Named) -> bool:
    """What it is or does turns on a condition or a count, which talk may hint at."""
    thing = Thing((0, 0), card)
    parts = everything_of(thing, with_activations=False)
    is_conditional = any(isinstance(each, Clause) and each.condition is not None for each in parts)
    return is_conditional or "storm" in keywords_of(thing) or any(isinstance(each, Count) for each in parts)


def _may_say_that_it_holds(piece: Piece, words: list[Lexeme]) -> bool:
    """ "It qualifies", "the bonus applies", "I have been going wide"."""
    return names_a_condition(words) or (
        piece.is_of_a_player and has(words, "be", "perfect") and not has(words, "noun", "deck")
    )


def names_a_condition(words: list[Lexeme]) -> bool:
    return any(each.word.startswith(_OF_A_CONDITION) for each in words) or has(words, "verb", "benefit")


def _is_a_trailing_report(piece: Piece, words: list[Lexeme]) -> bool:
    """ "…, back for round two", "…, the expensive way", "one more for luck"."""
    if has(words[:1], "number") and has(words[1:2], "det", "other"):
        return True
    follows_a_card = piece.before is not None and any(each.named for each in piece.before.words)
    is_a_manner = words[-1].word == "way" and words[0].word == "the" and len(words) > 2
    is_another_self = any(each.word in ("round", "version", "form") for each in piece.words)
    is_cut_short = has(words[:1], "not") and has(piece.links, "link", "clause")
    return follows_a_card and not piece.opens_a_sentence and (is_a_manner or is_another_self or is_cut_short)
