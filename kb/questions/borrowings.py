"""The English words of the game in a Russian question. They mean what the English lexicon says, however declined."""

from collections.abc import Sequence
from functools import cache, lru_cache

from kb.questions.by_ear import nouns_heard, verbs_heard
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.questions.vocabulary import Meaning, Sense, keywords_of, nicknames, vocabulary_of
from kb.search.words import in_russian_dictionary, is_russian

_NOUNS = frozenset({"keyword", "thing", "zone", "noun", "subtype", "kind", "nickname"})
_SHORTEST = 4
# With a keyword, these say how a spell is cast.
_BEFORE_A_COST = {
    **dict.fromkeys(("с", "со"), ("with", "off")),
    **dict.fromkeys(("за", "по", "на", "через"), ("for", "via", "with")),
    "из": ("from", "off"),
}
_COST = frozenset({"стоимость", "цена", "помощь", "способность"})


def borrowed_at(tokens: Sequence[Token], place: int, *, for_stories: bool) -> tuple[int, list[Meaning]]:
    """For a word that the Russian lexicon lacks."""
    words = [each.text for each in tokens[place : place + 2] if is_russian(each.text) and len(each.text) > 2]
    if words[:1] != [tokens[place].text] or in_russian_dictionary(words[0]):
        return 0, []
    for length in range(len(words), 0, -1):
        if meanings := _borrowed(" ".join(words[:length]), for_stories):
            return length, meanings
    return 0, []


@lru_cache(4096)
def _borrowed(words: str, for_stories: bool) -> list[Meaning]:
    """Where it may be two English words that mean different things, it is neither."""
    if len(words) < _SHORTEST:
        return []
    nouns = [_as_a_noun(each, for_stories) for each in nouns_heard(words, _english(for_stories))]
    nouns = [each for each in nouns if each and (" " not in words or each[0][0].kind in ("keyword", "nickname"))]
    verbs = () if " " in words else verbs_heard(words, _english(for_stories))
    found = nouns or [each for verb in verbs if (each := _as_a_verb(verb, for_stories))]
    return found[0] if found and all(each == found[0] for each in found) else []


@cache
def _english(for_stories: bool) -> list[str]:
    words = vocabulary_of("en", for_stories=for_stories).first_words()
    return sorted(each for each in {*words, *keywords_of("keywordAbilities"), *nicknames()} if each.isascii())


def _in_english(words: str, for_stories: bool) -> list[Meaning]:
    tokens = tokenise(words)
    length, meanings = vocabulary_of("en", for_stories=for_stories).longest(tokens, 0)
    return meanings if length == len(tokens) else []


def _as_a_noun(words: str, for_stories: bool) -> list[Meaning]:
    """The English lexicon takes some keywords only for verbs."""
    if for_stories and words in keywords_of("keywordAbilities"):
        return [(Sense("keyword", words),)]
    return [each for each in _in_english(words, for_stories) if each[0].kind in _NOUNS]


def _as_a_verb(word: str, for_stories: bool) -> list[Meaning]:
    """«Пушнуть» is to cast what is nicknamed so."""
    meanings = _in_english(word, for_stories)
    casts: list[Meaning] = [
        (Sense("verb", "cast"), Sense("card", each[0].value)) for each in meanings if each[0].kind == "nickname"
    ]
    # Looser words, such as "flip" and "wipe", have other senses in Russian.
    verbs = [each for each in meanings if each[0].kind == "verb" and any(sense.value == word for sense in each)]
    return verbs or (casts if for_stories else [])


def method_at(tokens: Sequence[Token], place: int) -> tuple[int, list[Meaning]]:
    """«За стоимость Бешенства», «с оверлоудом», «через dash»: any way of casting that is known in English."""
    at = place + 1
    if tokens[place].text not in _BEFORE_A_COST or at == len(tokens):
        return 0, []
    at += at + 1 < len(tokens) and not _COST.isdisjoint(grammar_of(tokens[at].text).lemmas)
    length, keyword = _keyword_at(tokens, at)
    for word in _BEFORE_A_COST[tokens[place].text] if keyword else ():
        if methods := [each for each in _in_english(f"{word} {keyword}", True) if each[0].kind == "method"]:
            return at + length - place, methods
    return 0, []


def _keyword_at(tokens: Sequence[Token], place: int) -> tuple[int, str]:
    if tokens[place].text.isascii():
        return 1, tokens[place].text if tokens[place].text in keywords_of("keywordAbilities") else ""
    length, meanings = vocabulary_of("ru", for_stories=True).longest(tokens, place)
    length, meanings = (length, meanings) if length else borrowed_at(tokens, place, for_stories=True)
    return length, next(
        (sense.value for sense, *rest in meanings if sense.kind in ("keyword", "method") and not rest), ""
    )
