"""Chat that runs on with no commas and leaves out its verbs: "blood artist out my bears die", "3/3 unblocked"."""

from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase


def set_apart(pieces: list[Clause]) -> list[Clause]:
    parted = [each for piece in pieces for each in _parted(piece)]
    for piece in parted:
        _supply_the_attack(piece)
    return parted


def _parted(piece: Clause) -> list[Clause]:
    """A verb has one subject. What stands before that, and is a thing itself, tells how things stand."""
    front = [each for each in piece.phrases if each.before_verb]
    heads = [
        at for at, each in enumerate(front) if (each.is_thing or each.is_person) and not (each.prep or each.is_listed)
    ]
    if not piece.verb or piece.is_asked or len(heads) < 2 or front[heads[0]].kind != "thing" or heads[0]:
        return [piece]
    at = heads[-1]
    subject, is_placed = front[at], not front[at - 1].is_thing or bool(front[at - 1].prep)
    # Without an object of its own, the verb may have that thing for one: "the Bears I block".
    has_an_object = any(each.is_thing and not each.before_verb for each in piece.bare)
    if subject.is_("pronoun", "both", "itself", "self", "that") or not (
        is_placed or (subject.is_person and has_an_object)
    ):
        return [piece]
    heading = Clause((piece.span[0], front[at - 1].span[1]), piece.link, piece.sentence, phrases=front[:at])
    heading.marks = {name: span for name, span in piece.marks.items() if span < subject.span}
    piece.mark(*heading.marks)
    piece.phrases, piece.link, piece.span = piece.phrases[at:], "clause", (subject.span[0], piece.span[1])
    return [*_as_several_things(heading), piece]


def _as_several_things(heading: Clause) -> list[Clause]:
    """ "Warden out Artist out"."""
    starts = [
        at
        for at, each in enumerate(heading.phrases)
        if not at or (each.kind == "thing" and not each.prep and _is_a_place(heading.phrases[at - 1]))
    ]
    if len(starts) < 2 or heading.marks:
        return [heading]
    runs = [heading.phrases[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return [
        Clause((run[0].span[0], run[-1].span[1]), "clause" if at else heading.link, heading.sentence, phrases=run)
        for at, run in enumerate(runs)
    ]


def _is_a_place(phrase: Phrase) -> bool:
    return phrase.is_("state", "out") or (phrase.kind == "zone" and bool(phrase.prep))


def _supply_the_attack(piece: Clause) -> None:
    """ "A 3/3 with Fireshrieker unblocked"."""
    is_bare = not (piece.verb or piece.wh or piece.is_asked) and "unblocked" in piece.marks and len(piece.phrases) > 1
    if is_bare and piece.phrases[0].kind == "thing" and [each.prep for each in piece.phrases[:2]] == ["", "with"]:
        piece.verb = "attack"
        for phrase in piece.phrases[1:]:
            phrase.before_verb = False
