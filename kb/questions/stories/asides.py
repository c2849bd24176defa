"""Passing over what a question says beside the game: who thinks what."""

from collections.abc import Iterator

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexed, Lexeme
from kb.questions.stories.cards import keywords_of
from kb.questions.stories.particles import with_whole_verbs
from kb.questions.stories.scene import Thing
from kb.search.lexicon import load_lexicon
from kb.search.words import split_words

_SUBJECT = frozenset({"person", "pronoun", "owner", "name", "det", "number", "chat"})
_OF_THE_GAME = frozenset(
    {
        "card",
        "thing",
        "subtype",
        "keyword",
        "zone",
        "time",
        "size",
        "counter",
        "number",
        "noun",
        "state",
        "method",
        "wh",
        "can",
        "sign",
        "quality",
    }
)
_IDLE_VERBS = ("have", "get", "go", "take", "create", "work", "give", "play", "stop", "choose", "trigger")
_QUOTES = frozenset('"«»“”')


def without_asides(lexed: Lexed, question: str) -> list[Lexeme]:
    """An opinion runs from its speaker to the end of its sentence. It may use any words, but brings in no card,
    keyword or counter."""
    row = sorted([*lexed.lexemes, *(Lexeme({}, span) for span in lexed.strange)], key=lambda each: each.span)
    row = _without_chat(row, question)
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
    facts = [each for each in passed if each.senses.get("noun") == "counter" or "keyword" in each.senses]
    known = {each.senses.get("keyword") for each in kept} | {
        word for each in lexed.cards for word in keywords_of(Thing((0, 0), each))
    }
    if unknown := [each.span for each in facts if each.senses.get("keyword", "") not in known]:
        raise UnclearError(*unknown)
    if strange := [each.span for each in kept if not each.senses]:
        raise UnclearError(*strange)
    return _mended(with_whole_verbs(kept, question))


def _pieces(row: list[Lexeme], links: tuple[str, ...]) -> Iterator[list[Lexeme]]:
    """Each with the link that ends it."""
    start = 0
    for place, lexeme in enumerate(row):
        if lexeme.senses.get("link") in links or place + 1 == len(row):
            yield row[start : place + 1]
            start = place + 1


def _is_chat(piece: list[Lexeme], question: str) -> bool:
    """It has a word of the occasion, and none of the game: not in our lexicon, nor among the terms of the rules."""
    if not any("chat" in each.senses for each in piece):
        return False
    verbs = {each.senses["verb"] for each in piece if "verb" in each.senses}
    strange = split_words(" ".join(question[slice(*each.span)] for each in piece if not each.senses))
    terms = [
        concept for label in load_lexicon().labels(strange) for concept in label.concepts if not concept.is_everyday
    ]
    return not terms and verbs <= set(_IDLE_VERBS) and all(_OF_THE_GAME.isdisjoint(each.senses) for each in piece)


def _without_chat(row: list[Lexeme], question: str) -> list[Lexeme]:
    kept: list[Lexeme] = []
    for sentence in _pieces(row, ("stop", "query")):
        if not _is_chat(sentence, question):
            for piece in _pieces(sentence, ("comma", "and", "clause", "stop", "query")):
                kept += [each for each in piece if "link" in each.senses][-1:] if _is_chat(piece, question) else piece
    return kept


def _ends_it(row: list[Lexeme], at: int) -> bool:
    link, after = row[at].senses.get("link"), row[at + 1].senses if at + 1 < len(row) else {}
    # What follows "but" or "because" may be a fact, so it is read.
    goes_on = link in ("comma", "and") and not ({"wh", "can"}.isdisjoint(after) and after.get("pronoun") != "i")
    return link in ("stop", "query", "clause", "because") or goes_on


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
        is_done = after is not None and after.form == "past" and "verb" in after.senses
        if lexeme.word == "its" and after and (is_done or not {"det", "state", "prep"}.isdisjoint(after.senses)):
            mended += [Lexeme({"pronoun": "it"}, lexeme.span), Lexeme({"be": "present"}, lexeme.span)]
        elif (
            "possessive" in lexeme.senses
            and after
            and (after.senses.keys() == {"prep"} or after.senses.get("det") == "a")
        ):
            mended.append(Lexeme({"be": "present"}, lexeme.span))
        elif not (lexeme.word == "a" and "det" in lexeme.senses and mended and mended[-1].senses.get("det") == "a"):
            mended.append(lexeme)
    return mended
