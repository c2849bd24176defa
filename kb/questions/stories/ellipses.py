"""A question that leans on what was passed over: "He says that it comes back. Does it?"."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.asides import Telling
from kb.questions.stories.pieces import Piece, has
from ontology.values import replace

_AUXILIARIES = frozenset({"do", "must", "can", "want", "not", "tint", "aside"})
_DEEDS = (
    "cast",
    "play",
    "activate",
    "use",
    "attack",
    "block",
    "sacrifice",
    "tap",
    "target",
    "equip",
    "crew",
    "counter",
)
_MOST_SENTENCES_BACK = 2


def _what_is_said(piece: Piece) -> Piece:
    """An opinion without its "he says"."""
    speech = max((at for at, each in enumerate(piece.words) if "aside" in each.senses), default=-1)
    words = piece.words[speech + 1 :]
    words = words[1:] if speech >= 0 and [each.word for each in words[:1]] == ["that"] and len(words) > 2 else words
    return Piece([], words, piece.sentence)


def _agrees(pronoun: Lexeme, subject: list[Lexeme]) -> bool:
    value = pronoun.senses.get("pronoun")
    is_a_thing = has(subject, "card") or has(subject, "thing") or has(subject, "pronoun", "it", "they")
    if value == "i":
        return has(subject, "pronoun", "i")
    return is_a_thing if value in ("it", "they") else has(subject, "pronoun", "he") or has(subject, "card")


def _as_asked(words: list[Lexeme]) -> list[Lexeme]:
    kept = [each for each in words if not each.senses.keys() <= _AUXILIARIES or not each.senses]
    return [
        replace(each, form="base") if not place and "verb" in each.senses else each for place, each in enumerate(kept)
    ]


def _of_an_outcome(words: list[Lexeme], passed: list[Piece]) -> list[Lexeme] | None:
    """Two opinions that differ in more than a "not" leave it open which is asked about."""
    auxiliary, pronoun = words
    said = [each for each in map(_what_is_said, passed) if _agrees(pronoun, each.subject)]
    said = [each for each in said if has(each.predicate, "be" if "be" in auxiliary.senses else "verb")]
    said = [each for each in said if each.sentence == said[-1].sentence]
    if len({tuple(each.senses["verb"] for each in one.predicate if "verb" in each.senses) for one in said}) != 1:
        return None
    rest = [each for each in said[-1].predicate if "be" not in each.senses or "be" not in auxiliary.senses]
    return [auxiliary, *said[-1].subject, *_as_asked(rest)]


def _wished_for(before: list[Piece]) -> list[Lexeme] | None:
    """The last deed that is spoken of, if it was passed over."""
    last = next((each for each in reversed(before) if has(each.words, "verb", *_DEEDS)), None)
    if last is None or last.standing != "passed":
        return None
    said = _what_is_said(last)
    if (
        not has(said.words, "want")
        and not has(said.words, "can")
        and not any(each.word == "should" for each in said.words)
    ):
        return None
    start = next((at for at, each in enumerate(said.words) if each.senses.get("verb") in _DEEDS), None)
    is_told_already = any(each.standing != "passed" and has(each.words, "want") for each in before)
    return None if start is None or is_told_already else _as_asked(said.words[start:])


def _completed(words: list[Lexeme], before: list[Piece]) -> list[Lexeme] | None:
    first, last = words[0], words[-1]
    if len(words) == 2 and first.senses.keys() & {"do", "be"} and has([last], "pronoun", "it", "they", "he", "i"):
        return _of_an_outcome(words, [each for each in before if each.standing == "passed"])
    one = next((at for at, each in enumerate(words) if each.word == "one" and at > 1), 0)
    if one and "be" in first.senses and (words[one - 1].named or has([words[one - 1]], "pronoun")):
        # "It is no creature, so is mine still one?"
        types = [
            each
            for piece in before[-1:]
            for each in piece.words[-1:]
            if "thing" in each.senses and has(piece.words[-2:], "det", "a")
        ]
        return [*words[:one], replace(types[0], span=words[one].span), *words[one + 1 :]] if types else None
    is_an_act = len(words) > 1 and "can" in first.senses and "pronoun" in words[1].senses and not has(words, "verb")
    is_supposed = len(words) == 2 and has([first], "pronoun", "i") and "do" in last.senses
    if (is_an_act or is_supposed) and (deed := _wished_for(before)):
        rest = [each for each in words[2:] if not has([each], "pronoun", "that")]
        return [first, *deed] if is_supposed else [*words[:2], *deed, *rest]
    return None


def with_what_is_left_out(telling: Telling) -> list[Lexeme]:
    lexemes = telling.lexemes
    pieces = [each for each in telling.pieces if each.words]
    asked = next(
        (
            each
            for each in reversed(pieces)
            if each.standing == "told" and (each.is_asked or has(each.links, "link", "if"))
        ),
        None,
    )
    if asked is None or asked.words[0].russian:
        return lexemes
    before = [each for each in pieces[: pieces.index(asked)] if asked.sentence - each.sentence <= _MOST_SENTENCES_BACK]
    own = [at for at, each in enumerate(lexemes) if any(each is word for word in asked.words)]
    whole = _completed(lexemes[own[0] : own[-1] + 1], before) if own else None
    if whole is None:
        return lexemes
    # Spans tell the order of things, so what is taken up stands where the question does.
    end = lexemes[own[-1]].span[1]
    whole = [each if each.span[0] >= asked.words[0].span[0] else replace(each, span=(end - 1, end)) for each in whole]
    return [*lexemes[: own[0]], *whole, *lexemes[own[-1] + 1 :]]
