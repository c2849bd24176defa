"""Which piece of a question asks, and which others belong to it."""

from kb.questions.stories.known import is_a_deed
from kb.questions.stories.pieces import Piece, has

# A choice that is turned down is a fact, whatever else its clause looks like.
_DECLINING = ("declin", "skip", "waiv", "forgo", "отказ")


def the_question(pieces: list[Piece]) -> Piece | None:
    marked = {each.sentence - 1 for each in pieces if has(each.links, "link", "query")}
    asking = [each for each in pieces if each.words and (each.sentence in marked or not marked)]
    inverted = [
        each
        for each in asking
        if each.is_asked and not (each.words[0].word == "who" and each.links and not each.opens_a_sentence)
    ]
    last = [each for each in inverted if marked or each.sentence == inverted[-1].sentence]
    return next(iter(last), None) or next(
        (each for each in reversed(asking) if marked and not has(each.links, "link", "because", "when", "if", "while")),
        None,
    )


def the_act_that_is_asked_about(pieces: list[Piece], asked: Piece | None) -> Piece | None:
    """In "I tried to swing with it. Is that allowed?", an earlier deed must not stand in for it."""
    if asked is None or not has(asked.words, "pronoun", "that") or any(map(is_a_deed, asked.words)):
        return None
    deeds = [
        each for each in pieces[: pieces.index(asked)] if any(map(is_a_deed, each.words)) and not each.is_an_opinion
    ]
    is_tried = any(
        word.word.startswith(("tri", "attempt")) and not word.senses.get("verb")
        for each in deeds[-1:]
        for word in each.words
    )
    return deeds[-1] if is_tried and (has(asked.words, "can") or has(asked.words, "legal")) else None


def is_free(piece: Piece, asked: Piece | None) -> bool:
    """What follows the question in its sentence is part of it, unless it is a reason."""
    if any(each.word.startswith(_DECLINING) or "decline" in each.senses for each in piece.words):
        return False
    # Russian word order doesn't show what a clause is about, so only its link can.
    is_elsewhere = asked is not None and piece.sentence < asked.sentence and not piece.ends_in_a_query
    if (piece.holds_a_question and not is_elsewhere) or (
        (asked is None or any(each.russian for each in piece.words)) and not piece.is_a_reason
    ):
        return False
    if asked is None or piece.sentence != asked.sentence or piece.words[0].span < asked.words[0].span:
        return True
    if has(piece.links, "link", "because") or any(each.word in ("even", "хотя") for each in piece.links):
        return True
    # "Does it trigger, so I get a card?" only says why it is asked.
    return _asks_of_a_trigger(asked) and (has(piece.links, "reason") or has(piece.links, "link", "and"))


def _asks_of_a_trigger(asked: Piece) -> bool:
    return has(asked.words, "verb", "trigger") and not has(asked.words, "wh")


def is_the_other_answer(piece: Piece) -> bool:
    """ "Can it block, or is it summoning sick?" asks the first."""
    before = piece.before
    is_second = (
        before is not None
        and (before.is_asked or has(before.words[:1], "can"))
        and not has(before.words, "wh")
        and has(piece.links, "link", "or")
    )
    is_plain = not any(has(piece.words, kind) for kind in ("card", "number", "can", "wh")) and not has(
        piece.words, "verb", "have"
    )
    if is_second and is_plain and has(piece.words[:1], "must"):
        return True
    # "What happens to it, does it just fall off?" guesses at the answer.
    is_second = is_second or (
        before is not None and has(before.words, "wh", "happens") and has(piece.links, "link", "comma", "query")
    )
    return is_second and piece.is_asked and is_plain and has(piece.subject or piece.words[1:2], "pronoun")
