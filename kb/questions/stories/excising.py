"""The last resort where the reading stops: a clause, or one end of it, is cut out if it brings no news."""

from collections.abc import Iterator

from kb.questions.choices import Span
from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import is_spare, new_cards, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.news import Sifting
from kb.questions.stories.opinions import what_is_left_of
from kb.questions.stories.paring import (
    is_in_the_way,
    is_part_of_the_question,
    known_beside,
    may_open_a_clause,
    pieces_in_the_way,
)
from kb.questions.stories.particulars import particulars_in
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.reports import says_what_is_counted
from kb.questions.stories.settings import setting_in
from ontology.values import replace

_LEADING_IN = ("because", "when", "after", "while", "before")
_SINGLED_OUT = ("thing", "problem", "target", "threat", "obstacle", "worry", "issue", "culprit")


def excise(pieces: list[Piece], asked: Piece, spans: list[Span], text: str) -> bool:
    """One step. False if all that is in the way may be news."""
    for piece in pieces_in_the_way(pieces, spans):
        if piece is asked or says_what_is_counted(piece, asked) or is_part_of_the_question(piece, asked):
            continue
        if _pass_it(piece, pieces, asked, text) or _keep_what_is_singled_out(piece):
            return True
        for first, second, talk in _halves_of(piece):
            if is_in_the_way(talk.words, spans) and _pass_one_half(piece, (first, second), talk, pieces, asked, text):
                return True
    return False


def _pass_it(piece: Piece, pieces: list[Piece], asked: Piece, text: str) -> bool:
    known = known_beside(piece, pieces, text)
    sifting = Sifting(piece, pieces, known, asked)
    if (signs := sifting.what_must_be_borne_out()) is None:
        return False
    if (left := what_is_left_of(piece, new_cards(piece.words, known), known, sifting.later)) is None:
        return False
    piece.standing, piece.left, piece.signs = "passed", left or setting_in(piece.words), signs
    piece.is_unreal, piece.leaves_a_choice_open = sifting.is_unreal, sifting.may_tell_a_choice
    return True


def _keep_what_is_singled_out(piece: Piece) -> bool:
    """ "The thing that bothers me most is his Serra Angel" says only that it is there."""
    words = piece.words
    at = max((at for at, each in enumerate(words) if "be" in each.senses), default=0)
    lead, named = without_tints(words[:at]), words[at + 1 :]
    is_a_cleft = has(lead[:1], "det") and any(each.word in _SINGLED_OUT for each in lead[1:3])
    if not (is_a_cleft and (has(named[:1], "owner") or has(named[:1], "person"))) or has(words, "not"):
        return False
    is_judged = any(is_everyday(each, "effect", "wish", "attitude") or "chat" in each.senses for each in lead)
    is_judged = is_judged or (has(words[:at], "tint") and not has(lead, "det", "only"))
    if not is_judged or any(
        each.sort not in ("it", "strange") and each.word.word != "on" for each in particulars_in(lead)
    ):
        return False
    piece.words = [*named, Lexeme({"verb": "mention"}, named[-1].span, form="present")]
    return True


def _halves_of(piece: Piece) -> Iterator[tuple[Piece, Piece, Piece]]:
    """Where it may be two clauses with no comma between: both of them, and the one that may be talk."""
    words = piece.words
    for at in range(1, len(words) - 1):
        first = Piece(piece.links, words[:at], piece.sentence, piece.before)
        second = Piece([], words[at:], piece.sentence, first, ends_in_a_query=piece.ends_in_a_query)
        if _follows_an_opening(first, second):
            second.links = [Lexeme({"link": "comma"}, (words[at].span[0],) * 2, ",")]
            yield first, second, first
        elif at > 1 and first.has_a_verb and may_open_a_clause(words, at) and not has(words[at - 1 : at], "want"):
            is_relative = words[at].word == "that" or (words[at].form == "ing" and bool(words[at - 1].named))
            rest = words[at + (words[at].word == "that") :]
            second.words = [replace(words[at], word="which", senses={"relative": ""}), *rest] if is_relative else rest
            yield first, second, second


def _follows_an_opening(first: Piece, second: Piece) -> bool:
    """ "Since it is a goner anyway I respond", "in a Duskmourn draft I attacked"."""
    words, last = second.words, first.words[-1]
    is_a_subject = words[0].word in ("i", "he", "she", "we") or (words[0].word == "my" and has(words[1:2], "person"))
    is_led = has(first.links[-1:], "link", *_LEADING_IN) or has(first.words[:1], "prep")
    is_whole = is_spare(last) or "when" in last.senses or "format" in last.senses
    return is_a_subject and is_led and is_whole and second.has_a_verb and not has(first.words, "aside")


def _pass_one_half(
    piece: Piece, halves: tuple[Piece, Piece], talk: Piece, pieces: list[Piece], asked: Piece, text: str
) -> bool:
    place = pieces.index(piece)
    halved = [*pieces[:place], *halves, *pieces[place + 1 :]]
    talk.is_a_report = piece.is_a_report
    if not _pass_it(talk, halved, asked, text):
        return False
    pieces[:] = halved
    for each in pieces[place + 2 : place + 3]:
        each.before = halves[1]
    return True
