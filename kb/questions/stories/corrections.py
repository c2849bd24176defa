"""What the asker puts right at once: "on the Giant, no wait, on the Bears". Only the later words are told."""

from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Thing

_MOST_CLAUSES_BACK = 2


def as_corrected(pieces: list[Clause]) -> list[Clause]:
    kept: list[Clause] = []
    for piece in pieces:
        if not piece.mark("corrected"):
            kept.append(piece)
            continue
        earlier = kept[-_MOST_CLAUSES_BACK:]
        if piece.is_asked or piece.wh or not (earlier and piece.phrases):
            raise UnclearError(piece.span)
        if not piece.verb:
            _correct_the_phrases(earlier, piece)
        elif (wrong := next((each for each in reversed(earlier) if each.verb == piece.verb), None)) is None:
            raise UnclearError(piece.span)
        elif not _correct_the_clause(wrong, piece):
            piece.link, piece.sentence, kept[kept.index(wrong)] = wrong.link, wrong.sentence, piece
    return kept


def _sort_of(phrase: Phrase) -> str:
    """What may stand in its place."""
    if phrase.is_person:
        return "player"
    if phrase.is_thing:
        return "spell" if Thing(phrase.span, phrase.named, set(phrase.values("thing"))).is_spell else "permanent"
    return phrase.value if phrase.kind == "noun" else phrase.kind


def _fits(wrong: Phrase, right: Phrase) -> bool:
    if right.prep not in ("", wrong.prep) and {right.prep, wrong.prep} != {"on", "at"}:
        return False
    if _is_a_count(right):
        return wrong.count is not None
    is_a_target = wrong.prep in ("on", "at", "targeting") and not wrong.before_verb
    return _sort_of(wrong) == _sort_of(right) or (
        is_a_target and {_sort_of(wrong), _sort_of(right)} == {"player", "permanent"}
    )


def _is_a_count(phrase: Phrase) -> bool:
    return phrase.is_("number") or (phrase.is_("pronoun", "one") and phrase.count is not None)


def _put_in_its_place(clause: Clause, wrong: Phrase, right: Phrase) -> None:
    if _is_a_count(right) and wrong.kind != "pronoun":
        wrong.count = right.count
        return
    right.prep, right.before_verb = wrong.prep, wrong.before_verb
    right.owner = right.owner or (wrong.owner if right.kind == wrong.kind and not right.has("det") else None)
    clause.phrases[clause.phrases.index(wrong)] = right


def _is_in_a_list(clause: Clause, phrase: Phrase) -> bool:
    place = clause.phrases.index(phrase)
    return any(each.is_listed for each in clause.phrases[place : place + 2])


def _correct_the_phrases(earlier: list[Clause], piece: Clause) -> None:
    """Each must have one counterpart, or else follow the one that it corrects."""
    for right in piece.phrases:
        found = [(clause, each) for clause in earlier for each in clause.phrases if _fits(each, right)]
        found = [(clause, each) for clause, each in found if each not in piece.phrases]
        is_beside = bool(found) and found[-1][1] is earlier[-1].phrases[-1] if earlier[-1].phrases else False
        found = found[-1:] if is_beside and earlier[-1].sentence == piece.sentence else found
        if len(found) != 1 or piece.marks or right.is_listed or (_is_in_a_list(*found[0]) and not _is_a_count(right)):
            raise UnclearError(piece.span)
        _put_in_its_place(*found[0], right)


def _correct_the_clause(wrong: Clause, piece: Clause) -> bool:
    """What isn't said again stays. False where it is told all anew."""
    pairs = [
        (right, [each for each in wrong.phrases if (each.prep, each.before_verb) == (right.prep, right.before_verb)])
        for right in piece.phrases
    ]
    is_parallel = wrong.is_passive == piece.is_passive and all(
        len(found) == 1 and not right.is_listed and (right.kind == "pronoun" or _fits(found[0], right))
        for right, found in pairs
    )
    if piece.marks.keys() - {"be", "past", "do"} != wrong.marks.keys() - {"be", "past", "do"} or not (
        is_parallel or all(each.kind != "pronoun" or each.is_person for each in piece.phrases)
    ):
        raise UnclearError(piece.span)
    for right, (found, *_) in pairs if is_parallel else ():
        if right.kind != "pronoun" or _is_a_count(right) or "i" in (right.value, found.value):
            _put_in_its_place(wrong, found, right)
    return is_parallel
