"""Passing over what a question says beside the game: who thinks what."""

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexed, Lexeme

_SUBJECT = frozenset({"person", "pronoun", "owner", "name", "det"})
_QUOTES = frozenset('"«»“”')


def without_asides(lexed: Lexed, question: str) -> list[Lexeme]:
    """An opinion runs from its speaker to the end of its sentence. It may use any words, but brings in no card."""
    row = sorted([*lexed.lexemes, *(Lexeme({}, span) for span in lexed.strange)], key=lambda each: each.span)
    kept: list[Lexeme] = []
    passed: list[Lexeme] = []
    place = 0
    while place < len(row):
        if "aside" not in row[place].senses:
            kept.append(row[place])
            place += 1
            continue
        start = len(kept)
        while start and not _SUBJECT.isdisjoint(kept[start - 1].senses) and len(kept) - start < 3:
            start -= 1
        end = next((at for at in range(place, len(row)) if _ends_it(row, at)), None)
        is_a_clause = not start or "link" in kept[start - 1].senses
        if end is None and kept[:start] and any(each.senses.get("link") == "query" for each in kept):
            end = len(row)
        if end is None or not is_a_clause or _tells_of_a_deed(row[place:end], question):
            raise UnclearError(row[place].span)
        passed += row[place:end]
        del kept[start:]
        place = end
    named = {each.named.card.name for each in kept if each.named}
    if strangers := [each.span for each in passed if each.named and each.named.card.name not in named]:
        raise UnclearError(*strangers)
    if strange := [each.span for each in kept if not each.senses]:
        raise UnclearError(*strange)
    return _mended(kept)


def _ends_it(row: list[Lexeme], at: int) -> bool:
    link, after = row[at].senses.get("link"), row[at + 1].senses if at + 1 < len(row) else {}
    return link in ("stop", "query") or (link in ("comma", "clause") and not {"wh", "can"}.isdisjoint(after))


def _tells_of_a_deed(aside: list[Lexeme], question: str) -> bool:
    """ "He said he'd block" and "she says 'in response, Shock'" are play, and no opinion."""
    words = question[aside[0].span[0] : aside[-1].span[1]]
    responds = any(
        each.senses.get("when", "").endswith("response") or each.senses.get("link") == "then" for each in aside
    )
    return responds or not _QUOTES.isdisjoint(words) or " '" in words


def _mended(row: list[Lexeme]) -> list[Lexeme]:
    """In chat, "its an artifact" has no apostrophe."""
    mended: list[Lexeme] = []
    for lexeme, after in zip(row, [*row[1:], None], strict=False):
        if lexeme.word == "its" and after and not {"det", "state", "prep"}.isdisjoint(after.senses):
            mended += [Lexeme({"pronoun": "it"}, lexeme.span), Lexeme({"be": "present"}, lexeme.span)]
        elif (
            "possessive" in lexeme.senses
            and after
            and (after.senses.keys() == {"prep"} or after.senses.get("det") == "a")
        ):
            mended.append(Lexeme({"be": "present"}, lexeme.span))
        elif not (lexeme.word == "a" and mended and mended[-1].senses.get("det") == "a"):
            mended.append(lexeme)
    return mended
