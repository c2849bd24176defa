"""A Russian question as a row of English words, each with the grammar that its Russian form showed.

`lexicon/translation/ru.yaml` is looked in first, and then the lexicon for stories, whose concepts are worded by
`lexicon/translation/en.yaml`."""

import re
from collections.abc import Sequence
from functools import cache

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexed, Lexeme, meanings_at
from kb.questions.names import Named
from kb.questions.stories.rows import kinds_of
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.questions.translation.inflection import Cases, Conjugated, Declined, conjugated, declined
from kb.questions.vocabulary import KEYWORDS, Meaning, Sense, Vocabulary, lexicon_file, vocabulary_in
from kb.search.words import in_russian_dictionary, is_russian, morphology
from ontology.values import Struct, field

# Where a word has several senses, the first of these is taken.
_KINDS = (
    *("link", "not", "asks", "wh", "can", "must", "want", "be", "prep", "pronoun", "owner", "person", "number"),
    *("thing", "keyword", "zone", "time", "noun", "subtype", "det", "quality", "state", "ordinal", "when", "verb"),
)
# These are worded as the lexicon names them.
_AS_NAMED = frozenset(
    {*_KINDS, "size", "counter", "sign", "symbols", "side", "kind", "equals", "decline", "relative", "chat"}
) - {"when", "time"}
_OWN_KINDS = frozenset(
    {
        "adverb",
        "clause",
        "none",
        "retraction",
        "goes on",
        "inquiry",
        "with",
        "price",
        "more",
        "event",
        "same target",
        "life total",
    }
)
_IDLE = frozenset({"filler", "tint"})
_LONG_ENDING = "(?:[ыи][йемх]|[ое](?:го|й|е|м|му)|[ая]я|ую|[ыи]ми)$"
_PREFIX = re.compile("^(?:за|от|про|по|на|до|вы|под|с)")
_SINGULAR = frozenset({"masc", "femn", "neut"})


class Word(Struct, eq=False):
    kind: str
    english: str
    typed: str = ""
    cases: Cases = None
    plural: bool = False
    genders: frozenset[str] = frozenset()
    verb: Conjugated = field(default_factory=Conjugated)
    named: Named | None = None
    # A card's types and subtypes.
    types: frozenset[str] = frozenset()
    # A card's name that was made plural.
    is_several: bool = False

    def is_(self, kind: str, *english: str) -> bool:
        return self.kind == kind and (not english or self.english in english)


@cache
def _glossary() -> Vocabulary:
    return vocabulary_in("translation/ru")


@cache
def _wordings() -> dict[Sense, Sense]:
    def sense(text: str) -> Sense:
        kind, _, value = text.partition(".")
        return Sense(kind, value.replace("-", " "))

    return {sense(concept): sense(wording) for concept, wording in lexicon_file("translation/en").items()}


def words_of(question: str, lexed: Lexed) -> list[Word]:
    tokens, place, words = tokenise(question), 0, list[Word]()
    cards = {each.span[0]: each for each in lexed.lexemes if each.named and not each.word}
    while place < len(tokens):
        end = next((at for at in range(place + 1, len(tokens)) if tokens[at].start in cards), len(tokens))
        length, meanings = _glossary().longest(tokens[:end], place)
        if card := cards.get(tokens[place].start):
            words.append(card_word(card, question[slice(*card.span)]))
            place += sum(card.span[0] <= each.start < card.span[1] for each in tokens)
            continue
        shared = meanings_at(tokens[:end], place)
        length, meanings = shared if shared[0] > length else (length, meanings)
        length, meanings = (length, meanings) if length else _as_a_known_verb(tokens[place])
        if not length:
            raise UnclearError((tokens[place].start, tokens[place].end))
        words += _worded(tokens[place : place + length], meanings, lexed)
        place += length
    return words


def _as_a_known_verb(token: Token) -> tuple[int, list[Meaning]]:
    """Any verb may be reflexive, and slang takes any prefix: «разыгрывался», «засвордсили»."""
    word = token.text
    stems = [re.sub("с[яь]$", "", word)] if conjugated(word) else []
    stems += [] if in_russian_dictionary(word) or not stems else [_PREFIX.sub("", stems[0])]
    stems += [] if in_russian_dictionary(word) else [re.sub("(?:ят|ю)$", "ить", each) for each in stems]
    for stem in (each for each in stems if each != word):
        plain = [token._replace(text=stem)]
        meanings = _glossary().longest(plain, 0)[1] or meanings_at(plain, 0)[1]
        if verbs := [each for each in meanings if each[0].kind == "verb"]:
            return 1, verbs
    return 0, []


def card_word(lexeme: Lexeme, typed: str) -> Word:
    assert lexeme.named is not None
    word = Word("card", lexeme.named.name, typed.lower(), lexeme.cases, lexeme.plural, named=lexeme.named)
    word.types, parts = kinds_of(lexeme), [each.text for each in tokenise(typed) if each.text.isalpha()]
    word.is_several = lexeme.plural
    if parts and is_russian(parts[0]):
        heads = (each for each in parts if in_russian_dictionary(each) and _is_a_noun(each))
        shown = declined(parts[0]) if in_russian_dictionary(parts[0]) else declined(next(heads, parts[0]))
        word.genders, word.plural = shown.genders, word.plural or (shown.plural and in_russian_dictionary(parts[0]))
        if word.cases is None and len(parts) == 1 and parts[0][-1] not in "иео":
            word.cases = shown.cases
    return word


def _is_a_noun(word: str) -> bool:
    return bool(morphology().parse(word)[0].tag.POS == "NOUN")


def _rank(meaning: Meaning, word: str) -> int:
    kind = meaning[0].kind
    if kind == "filler":
        return -2
    if kind == "verb" and (verb := conjugated(word)) and verb.form != "adjective" and not _is_declined(word):
        return -1
    if kind == "keyword" and meaning[0].value.replace(" ", "-") not in KEYWORDS:
        # Many of these are everyday words too.
        return len(_KINDS)
    return _KINDS.index(kind) if kind in _KINDS else len(_KINDS) + (kind in ("setting", "chat", "name"))


def _is_declined(word: str) -> bool:
    return in_russian_dictionary(word) and grammar_of(word).cases is not None


def _worded(tokens: Sequence[Token], meanings: list[Meaning], lexed: Lexed) -> list[Word]:
    typed, words = tokens[0].text, list[Word]()
    for sense in min(meanings, key=lambda each: _rank(each, typed)):
        kind, english = _wordings().get(sense, sense)
        if kind in _IDLE:
            continue
        if kind == "card" and (named := next((each for each in lexed.cards if each.name == english), None)):
            words.append(card_word(Lexeme({}, (0, 0), named=named), english))
            continue
        if kind not in _AS_NAMED | _OWN_KINDS and sense not in _wordings():
            raise UnclearError((tokens[0].start, tokens[-1].end))
        shown = Declined() if words and words[-1].kind in ("verb", "prep", "can", "with") else declined(typed)
        shown = Declined() if kind == "state" and not re.search(_LONG_ENDING, typed) else shown
        word = Word(kind, english, typed, shown.cases, shown.plural, shown.genders & _SINGULAR)
        if kind in ("verb", "be", "can", "want", "goes on", "decline"):
            verb = next(filter(None, (conjugated(each.text) for each in tokens if each.text != "не")), None)
            verb = verb or (Conjugated("present", "sing") if english in ("suffice", "cost") else None)
            if words and words[-1].kind == "link":
                # «При атаке».
                words.append(Word(kind, english, typed, verb=Conjugated("present", "sing")))
                continue
            if verb is None and kind == "verb":
                raise UnclearError((tokens[0].start, tokens[-1].end))
            word.verb = Conjugated() if words and kind == "verb" and words[-1].kind != "not" else verb or Conjugated()
        words.append(word)
    if len(tokens) > 1 and any(each.text == "ли" for each in tokens):
        words.append(Word("asks", ""))
    return words
