"""Words inside a telling that only colour it: "my beefy Giant", "with a huge grin", "at the prerelease"."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.pieces import Piece, has
from ontology.values import replace

_HEADS = frozenset({"card", "thing", "subtype", "size", "person", "name", "keyword", "quality", "state", "number"})
_NAMED_BY_ANY_WORD = ("prerelease", "draft", "sealed", "cube", "deck", "precon", "list", "player", "guy", "matchup")
_BEFORE_A_NOUN = frozenset({"det", "owner", "tint", "ordinal", "format"})
# After these, where a thing is may be all that is told: "it is on vacation".
_NEED_A_PLACE = ("go", "get", "put", "take", "attack", "stay", "bring", "leave", "return")


def _as_a_tint(word: Lexeme) -> Lexeme:
    return replace(word, senses={"tint": ""})


def _is_spare(word: Lexeme) -> bool:
    return word.senses.keys() <= {"chat", "plain", "tint"}


def _names_an_occasion(word: Lexeme, noun: Lexeme | None) -> bool:
    """ "The Tarkir prerelease", "a Voltron deck", "the superfriends player"."""
    if word.senses or noun is None or is_everyday(word) or word.form in ("past", "ing"):
        return False
    return noun.word in _NAMED_BY_ANY_WORD


def with_tints(row: list[Lexeme]) -> list[Lexeme]:
    """An everyday adverb, and an everyday adjective before its noun."""
    tinted: list[Lexeme] = []
    for word in reversed(row):
        noun = next((each for each in tinted if each.senses.keys() != {"tint"}), None)
        describes = noun is not None and not noun.senses.keys().isdisjoint(_HEADS) and is_everyday(word, "adjective")
        describes = describes or _names_an_occasion(word, noun)
        tinted.insert(0, _as_a_tint(word) if _is_spare(word) and (describes or is_everyday(word, "adverb")) else word)
    return tinted


def trim(piece: Piece) -> None:
    """Takes out each phrase that tells the occasion of a deed, or its manner."""
    words, head = piece.words, piece.head
    needs_a_place = head is None or "verb" not in head.senses or head.senses["verb"] in _NEED_A_PLACE
    for start, word in enumerate(words):
        is_a_time = word.word in ("last", "this", "that", "all", "next", "one", "late", "every") and not word.named
        if not ("prep" in word.senses or is_a_time or is_everyday(word, "occasion")):
            continue
        end = start + (not is_everyday(word, "occasion"))
        while end < len(words) and (_opens_its_noun(words[end]) or _is_an_everyday_noun(words[end])):
            end += 1
        while end > start and not _is_an_everyday_noun(words[end - 1]):
            end -= 1
        is_whole = end > start and not (end < len(words) and _goes_on(words[end - 1], words[end]))
        if is_whole and _only_colours(word, words[end - 1], needs_a_place=needs_a_place):
            words[start:end] = map(_as_a_tint, words[start:end])


def _opens_its_noun(word: Lexeme) -> bool:
    is_an_adjective = is_everyday(word, "adjective") or word.word in ("huge", "big", "last", "pure", "sheer")
    return not word.senses.keys().isdisjoint(_BEFORE_A_NOUN) or is_an_adjective or has([word], "prep", "of")


def _is_an_everyday_noun(word: Lexeme) -> bool:
    return (_is_spare(word) or has([word], "noun", "game")) and is_everyday(word, "occasion", "manner", "noun")


def _goes_on(noun: Lexeme, after: Lexeme) -> bool:
    """ "The kitchen token" isn't over at "kitchen"."""
    is_a_subject = has([after], "person") or has([after], "name") or is_everyday(noun, "occasion")
    return not after.senses or (
        not after.senses.keys().isdisjoint(("thing", "noun", "possessive")) and not is_a_subject
    )


def _only_colours(first: Lexeme, noun: Lexeme, *, needs_a_place: bool) -> bool:
    prep = first.senses.get("prep")
    if is_everyday(noun, "occasion"):
        return not (needs_a_place and prep in ("on", "to", "in", "at") and noun.word in ("vacation", "holiday", "trip"))
    if is_everyday(noun, "manner"):
        return prep in ("with", "without", "in", "from", "for", "as", "to", "on", "by") and not (
            needs_a_place and prep in ("in", "to", "on")
        )
    return prep in ("for", "as") and not needs_a_place
