"""Where "'s" and "its" stand for "is"."""

from itertools import takewhile

from kb.questions.lexemes import Lexeme
from kb.questions.stories.pieces import has

_SAID_OF_A_THING = frozenset({"state", "when", "tint", "not"})


def _owns_nothing(rest: list[Lexeme], subject: Lexeme) -> bool:
    """After "'s": "his graveyard's empty", "one's hexproof", "the Cub's the only creature"."""
    first = rest[0]
    if first.senses.keys() in ({"prep"}, {"not"}, {"rule"}, {"be"}) or first.word in ("a", "an", "the", "my", "mine"):
        return True
    said = list(takewhile(lambda each: not each.senses.keys() & {"link", "prep"}, rest))
    is_said_of_it = _SAID_OF_A_THING | ({"keyword"} if "pronoun" in subject.senses or subject.word == "one" else set())
    return has(said, "state") | has(said, "keyword") and all(
        each.senses.keys() & is_said_of_it and "thing" not in each.senses for each in said
    )


def with_apostrophes_read(row: list[Lexeme]) -> list[Lexeme]:
    """In chat, "its an artifact" has no apostrophe."""
    mended: list[Lexeme] = []
    for place, (lexeme, after) in enumerate(zip(row, [*row[1:], None], strict=False)):
        is_done = after is not None and after.form == "past" and "verb" in after.senses
        if (
            lexeme.word == "its"
            and after
            and after.word != "own"
            and (is_done or not {"det", "state", "prep"}.isdisjoint(after.senses))
        ):
            mended += [Lexeme({"pronoun": "it"}, lexeme.span), Lexeme({"be": "present"}, lexeme.span)]
        elif lexeme.senses.keys() == {"possessive"} and after and _owns_nothing(row[place + 1 :], row[place - 1]):
            mended.append(Lexeme({"be": "present"}, lexeme.span))
        elif not (lexeme.word == "a" and "det" in lexeme.senses and mended and mended[-1].senses.get("det") == "a"):
            mended.append(lexeme)
    return mended
