"""A question's clauses, once the pieces that can't stand alone have joined their neighbours."""

import itertools

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.clauses import Clause
from kb.questions.stories.corrections import as_corrected
from kb.questions.stories.cutting import Cutter
from kb.questions.stories.gaps import settle_who_goes_on, with_what_is_understood
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.relating import DONE_BY_CHOICE, TAKE_AN_OBJECT, relate
from kb.questions.stories.rows import Row
from kb.questions.stories.run_ons import set_apart
from ontology.values import replace

SUBORDINATE = ("if", "when", "while", "after", "because", "purpose", "relative", "before", "means")


def read_clauses(lexemes: list[Lexeme], *, russian: bool) -> list[Clause]:
    cutter = Cutter(Row(lexemes, russian=russian))
    cutter.cut()
    pieces = cutter.clauses if russian else with_what_is_understood(set_apart(cutter.clauses))
    clauses = _joined(_with_their_subjects(_without_contrasts(as_corrected(pieces)), russian=russian))
    for first, second in list(itertools.pairwise(clauses)) if not russian else ():
        if first in clauses and first.sentence == second.sentence:
            relate(clauses, first, second)
    if not russian:
        settle_who_goes_on(clauses)
    for clause in clauses:
        clause.verb = clause.verb or ("be" if "be" in clause.marks else "")
    if not any(each.is_asked for each in clauses):
        # A question by its tone alone: the last main clause.
        sentence = max(cutter.queries, default=None)
        mains = [each for each in clauses if sentence in (None, each.sentence) and each.link not in SUBORDINATE]
        if mains and (russian or sentence is not None):
            mains[-1].is_asked = True
    return clauses


def _without_contrasts(pieces: list[Clause]) -> list[Clause]:
    """What wasn't done is no deed, and what a deed is like adds nothing to it."""
    kept: list[Clause] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if piece.link == "like":
            is_a_habit = any(each.is_person or each.kind == "time" for each in piece.phrases[:1]) or not piece.phrases
            if not (is_a_habit and kept and kept[-1].verb not in ("", "be")) or piece.sees(lambda each: each.named):
                raise UnclearError(piece.span)
        elif piece.mark("contrast"):
            trails = piece.link == "comma" and bool(kept) and bool(kept[-1].verb)
            host = kept[-1] if trails else following
            if host is None or piece.verb not in DONE_BY_CHOICE or host.sentence != piece.sentence:
                raise UnclearError(piece.span)
            if not trails:
                host.link = piece.link
            elif following and following.link == "clause" and not following.verb:
                following.link = "comma"
            _contrast(host, piece, trails=trails)
        else:
            kept.append(piece)
    return kept


def _with_their_subjects(pieces: list[Clause], *, russian: bool) -> list[Clause]:
    """ "My opponent, who is at 3, attacks": both clauses are about the opponent."""
    kept: list[Clause] = []
    for place, piece in enumerate(pieces):
        rest = [each for each in pieces[place + 1 :] if each.sentence == piece.sentence]
        is_a_subject = len(piece.phrases) == 1 and piece.phrases[0].is_person and not piece.phrases[0].prep
        if russian or piece.verb or piece.marks or piece.wh or not (is_a_subject and rest) or rest[0].link == "and":
            kept.append(piece)
            continue
        subjectless = itertools.takewhile(lambda one: not one.sees(lambda it: it.before_verb and not it.prep), rest)
        told = [each for each in subjectless if each.verb or "be" in each.marks or each.sees(_is_a_life_total)]
        for each in told:
            each.phrases.insert(0, replace(piece.phrases[0]))
            each.link, each.continues, each.is_asked = piece.link if each is told[0] else "and", False, False
        is_told_again = piece.phrases[0].span in [each.span for each in rest[0].bare]
        kept += [] if told or is_told_again else [piece]
    return kept


def _is_a_life_total(phrase: Phrase) -> bool:
    return phrase.prep in ("at", "on") and phrase.count is not None and not phrase.is_thing


def _contrast(host: Clause, piece: Clause, *, trails: bool) -> None:
    """A permanent that is passed by is there all the same. A card that isn't played is not."""
    verb = piece.verb or host.verb
    for phrase in (each for each in piece.phrases if each.named):
        is_aimed_at = phrase.prep in ("on", "at", "targeting") or (not phrase.prep and verb in TAKE_AN_OBJECT)
        if is_aimed_at or verb in ("attack", "block") or (piece.card and not phrase.prep):
            host.contrasts.append(replace(phrase, before_verb=not trails))


def _is_adverbial(clause: Clause) -> bool:
    if clause.verb or clause.wh or "be" in clause.marks or clause.link == "before":
        return False
    if "again" in clause.marks and clause.link in ("and", "then"):
        return False
    is_a_setting = clause.sees(lambda each: each.prep in ("near", "under") or each.kind == "zone")
    if clause.phrases and clause.phrases[0].prep in ("with", "under") and clause.phrases[0].is_thing:
        return all(each.prep or each.is_("state", "out") for each in clause.phrases)
    return not is_a_setting and all(each.prep or each.is_("noun", "x") for each in clause.phrases)


def _host_of(clauses: list[Clause], piece: Clause) -> Clause:
    """In "I attack his Jace, who is at 3, with my Giant", the last words go on with the attack."""
    *earlier, last = clauses
    is_an_aside = bool(earlier) and (last.link == "relative" or last.was_relative) and last.verb in ("", "be", "have")
    is_a_means = piece.link == "comma" and [(each.prep, each.kind) for each in piece.phrases] == [("with", "thing")]
    lacks_one = is_an_aside and not earlier[-1].sees(lambda each: each.prep == "with")
    return earlier[-1] if is_a_means and lacks_one and earlier[-1].verb in ("attack", *TAKE_AN_OBJECT[1:9]) else last


def _joined(pieces: list[Clause]) -> list[Clause]:
    """ "In response, I cast it, paying 2 life" is one clause."""
    clauses: list[Clause] = []
    for place, piece in enumerate(pieces):
        following = pieces[place + 1] if place + 1 < len(pieces) else None
        if following and following.link == "and" and not (piece.verb or piece.phrases or following.speaker):
            has_a_subject = following.sees(lambda each: each.before_verb and not each.prep)
            following.speaker = "" if has_a_subject else piece.speaker
        is_attached = (
            bool(clauses) and clauses[-1].sentence == piece.sentence and piece.link in ("comma", "chain", "and")
        )
        leads = following is not None and following.sentence == piece.sentence and following.link in ("comma", "chain")
        is_a_share = (
            not piece.verb
            and is_attached
            and clauses[-1].verb == "take"
            and piece.sees(lambda each: each.prep == "from")
        )
        if is_a_share:
            clauses[-1].phrases += piece.phrases
            continue
        is_a_tail = is_attached and piece.sees(
            lambda each: (
                each.prep
                in ("paying", "targeting", "naming", "copying", "sacrificing", "discarding", "delving", "tapping")
            )
        )
        is_a_tail = is_a_tail or (
            is_attached and not piece.phrases and all(each.startswith("method.") for each in piece.marks)
        )
        is_open = piece.is_asked and not (piece.verb or piece.wh) and all(each.is_person for each in piece.bare)
        is_a_heading = (
            not piece.verb
            and len(piece.phrases) == 1
            and piece.phrases[0].kind == "thing"
            and not piece.phrases[0].named
        )
        is_open = is_open or (
            is_a_heading and following is not None and not following.verb and following.sees(lambda each: each.named)
        )
        is_a_tail = is_a_tail or (is_attached and _host_of(clauses, piece) is not clauses[-1])
        if following and leads and not is_a_tail and (_is_adverbial(piece) or (is_open and "be" not in piece.marks)):
            following.phrases[:0], following.link = piece.phrases, piece.link
            following.contrasts, following.delay = (
                [*following.contrasts, *piece.contrasts],
                following.delay or piece.delay,
            )
            following.marks, following.is_at_once = (
                following.marks | piece.marks,
                following.is_at_once or piece.is_at_once,
            )
            following.is_asked |= piece.is_asked
            following.speaker = following.speaker or piece.speaker
        elif is_attached and _is_adverbial(piece):
            host = _host_of(clauses, piece)
            host.phrases += piece.phrases
            host.marks |= piece.marks
            host.is_at_once, host.is_in_turn = host.is_at_once or piece.is_at_once, host.is_in_turn or piece.is_in_turn
        else:
            clauses.append(piece)
    return clauses
