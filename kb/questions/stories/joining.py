"""A question's clauses, once the pieces that can't stand alone have joined their neighbours."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.clauses import Clause
from kb.questions.stories.cutting import Cutter
from kb.questions.stories.rows import Row

SUBORDINATE = ("if", "when", "while", "after", "because", "purpose", "relative")


def read_clauses(lexemes: list[Lexeme], *, russian: bool) -> list[Clause]:
    cutter = Cutter(Row(lexemes, russian=russian))
    cutter.cut()
    clauses = _joined(cutter.clauses)
    for clause in clauses:
        clause.verb = clause.verb or ("be" if "be" in clause.marks else "")
    if not any(each.is_asked for each in clauses):
        # A question by its tone alone: the last main clause.
        sentence = max(cutter.queries, default=None)
        mains = [each for each in clauses if sentence in (None, each.sentence) and each.link not in SUBORDINATE]
        if mains and (russian or sentence is not None):
            mains[-1].is_asked = True
    return clauses


def _is_adverbial(clause: Clause) -> bool:
    if clause.verb or clause.wh or "be" in clause.marks:
        return False
    is_a_setting = clause.sees(lambda each: each.prep in ("near", "under") or each.kind == "zone")
    if clause.phrases and clause.phrases[0].prep in ("with", "under") and clause.phrases[0].is_thing:
        return all(each.prep or each.is_("state", "out") for each in clause.phrases)
    return not is_a_setting and all(each.prep or each.is_("noun", "x") for each in clause.phrases)


def _joined(pieces: list[Clause]) -> list[Clause]:
    """ "In response, I cast it, paying 2 life" is one clause."""
    clauses: list[Clause] = []
    for place, piece in enumerate(pieces):
        following = pieces[place + 1] if place + 1 < len(pieces) else None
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
            lambda each: each.prep in ("paying", "targeting", "naming", "copying", "sacrificing", "discarding")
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
        if following and leads and not is_a_tail and (_is_adverbial(piece) or (is_open and "be" not in piece.marks)):
            following.phrases[:0], following.link = piece.phrases, piece.link
            following.marks |= piece.marks
            following.is_asked |= piece.is_asked
            following.speaker = following.speaker or piece.speaker
        elif is_attached and _is_adverbial(piece):
            clauses[-1].phrases += piece.phrases
            clauses[-1].marks |= piece.marks
        else:
            clauses.append(piece)
    return clauses
