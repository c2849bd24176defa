"""A Russian question as a row of English words, each with the grammar that its Russian form showed.

`lexicon/translation/ru.yaml` is looked in first, and then the lexicon for stories, whose concepts are worded by
`lexicon/translation/en.yaml`."""

import re
from collections.abc import Sequence
from functools import cache

from kb.questions.choices import Span, UnclearError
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
        "opening",
        "written",
        "there",
        "would",
    }
)
_IDLE = frozenset({"filler", "tint"})
_LONG_ENDING = "(?:[ыи][йемх]|[ое](?:го|й|е|м|му)|[ая]я|ую|[ыи]ми)$"
_PREFIX = re.compile("^(?:за|от|про|по|на|до|вы|под|с)")
_VERBAL_ENDING = re.compile("(?:а?ну(?:ть|л[аи]?)?|а?нет|[аи](?:ть|л[аи]?)|аю|ает|ит|л?ю)$")
_ANIMATE_ENDING = re.compile("(?:[ая]|[ое]го|[ое]в|[ыи]х)$")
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
    # «Же» follows it.
    is_stressed: bool = False
    span: Span | None = None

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
        token, card = tokens[place], cards.get(tokens[place].start)
        length = sum(card.span[0] <= each.start < card.span[1] for each in tokens) if card else 0
        if card and not (length == 1 and _is_a_word_rather(token, words, card, lexed)):
            found = [card_word(card, question[slice(*card.span)])]
        else:
            end = next((at for at in range(place + 1, len(tokens)) if tokens[at].start in cards), len(tokens))
            length, meanings = _meanings_of(tokens[:end], place)
            found = _worded(tokens[place : place + length], meanings, lexed)
        if token.text in ("же", "ведь") and words:
            words[-1].is_stressed = words[-1].kind != "link"
        for word in found:
            word.span = (token.start, tokens[place + length - 1].end)
        words, place = words + found, place + length
    return words


def _is_a_word_rather(token: Token, before: list[Word], card: Lexeme, lexed: Lexed) -> bool:
    """«Фишки Эльфов» are no Llanowar Elves, and «в начале» names no card."""
    if before and before[-1].is_("thing", "token"):
        return any(each[0].kind == "subtype" for each in meanings_at([token], 0)[1])
    is_named_once = sum(each.named == card.named for each in lexed.lexemes) == 1
    is_cast = bool(before) and before[-1].is_("verb", "cast", "play", "give")
    return is_named_once and not (token.capital or is_cast) and bool(_glossary().longest([token], 0)[0])


def _meanings_of(tokens: Sequence[Token], place: int) -> tuple[int, list[Meaning]]:
    own, shared = _glossary().longest(tokens, place), meanings_at(tokens, place)
    length, meanings = shared if shared[0] > own[0] else own
    if tokens[place].text.startswith("{"):
        return 1, [(Sense("symbols", tokens[place].text),)]
    if length > 1 and tokens[place + length - 1].text == "после" and meanings_at(tokens, place + length - 1)[0] > 1:
        # «А после блоков».
        return _meanings_of(tokens[: place + length - 1], place)
    if not length and _is_an_interjection(tokens[place].text):
        return 1, [(Sense("filler"),)]
    return (length, meanings) if length else (1, _as_a_known_verb(tokens[place]))


def _is_an_interjection(word: str) -> bool:
    tags = [each.tag for each in morphology().parse(word)] if is_russian(word) and in_russian_dictionary(word) else []
    return bool(tags) and all(each.POS == "INTJ" or "Prnt" in each for each in tags)


def _as_a_known_verb(token: Token) -> list[Meaning]:
    """Any verb may be reflexive, and slang takes any prefix or is made of a keyword: «засвордсили», «эскейпнуть»."""
    word = token.text
    stems = [re.sub("с[яь]$", "", word)] if conjugated(word) else []
    stems += [] if in_russian_dictionary(word) or not stems else [_PREFIX.sub("", stems[0])]
    stems += [] if in_russian_dictionary(word) else [re.sub("(?:ят|ю)$", "ить", each) for each in stems]

    def meanings_of(*words: str) -> list[Meaning]:
        plain = [token._replace(text=each) for each in words]
        found = (_glossary().longest(plain, 0), meanings_at(plain, 0))
        return next((meanings for length, meanings in found if length == len(words)), [])

    for stem in (each for each in stems if each != word):
        if verbs := [each for each in meanings_of(stem) if each[0].kind == "verb"]:
            return verbs
    for root in () if in_russian_dictionary(word) else (_VERBAL_ENDING.sub("", each) for each in stems):
        if ways := [each for each in meanings_of("за", root) if each[0].kind == "method"]:
            return [(Sense("verb", "cast"), *ways[0])]
    return []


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
        word.cases = _as_if_alive(word.cases, parts[0])
        is_feminine = parts[0].endswith(("у", "ю")) and "femn" in _genders(word)
        if word.cases and (
            is_feminine or ("nomn" in word.cases and "creature" not in word.types and "femn" not in word.genders)
        ):
            word.cases |= {"accs"}
        if word.cases and parts[0].endswith(("ой", "ей")) and "femn" in _genders(word):
            # «Дорогой» is no adjective here.
            word.cases = word.cases - {"nomn", "accs"} or word.cases
        if word.cases and "land" in word.types and parts[0] in ("горы", "леса", "болота", "острова", "равнины"):
            word.cases |= {"nomn", "accs"}
    return word


def _genders(card: Word) -> frozenset[str]:
    """By how its printed name ends."""
    names = card.named.card.faces[max(card.named.face, 0)].russian_names if card.named else ()
    return frozenset("femn" if tokenise(each)[0].text.endswith(("а", "я")) else "masc" for each in names[:1])


def _as_if_alive(cases: Cases, typed: str) -> Cases:
    """«В Орнитоптера»: whatever the dictionary says, the object of a verb may look like a genitive."""
    return cases | {"accs"} if cases and "gent" in cases and _ANIMATE_ENDING.search(typed) else cases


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
    return in_russian_dictionary(word) and morphology().parse(word)[0].tag.case is not None


def _worded(tokens: Sequence[Token], meanings: list[Meaning], lexed: Lexed) -> list[Word]:
    """By the first of its meanings that has an English."""
    for meaning in sorted(meanings, key=lambda each: _rank(each, tokens[0].text)):
        if (words := _worded_as(tokens, meaning, lexed)) is not None:
            asks = len(tokens) > 1 and any(each.text == "ли" for each in tokens)
            return words + [Word("asks", "")] * (asks and all(each.kind != "asks" for each in words))
    if len(tokens) == 1 and (card := _card_that_it_shortens(tokens[0].text, lexed)):
        return [card]
    raise UnclearError((tokens[0].start, tokens[-1].end))


def _card_that_it_shortens(typed: str, lexed: Lexed) -> Word | None:
    """«Свет» is the «Изгоняющий Свет» that was named."""
    forms = set(grammar_of(typed).lemmas)
    meant = [
        each
        for each in lexed.cards
        for name in each.card.faces[max(each.face, 0)].russian_names[:1]
        if any(token.capital and forms.intersection(grammar_of(token.text).lemmas) for token in tokenise(name))
    ]
    is_one = len(meant) == 1 and _is_a_noun(typed)
    return card_word(Lexeme({}, (0, 0), named=meant[0]), typed) if is_one else None


def _worded_as(tokens: Sequence[Token], meaning: Meaning, lexed: Lexed) -> list[Word] | None:
    typed, words = tokens[0].text, list[Word]()
    for sense in meaning:
        kind, english = _wordings().get(sense, sense)
        if sense.kind == "method" and len(tokens) == len(meaning) == 1 and not re.search("м$|ну[тл]|нн", typed):
            # «Даёт флешбэк» names the ability, while «флешбэком» says how.
            kind, english = "keyword", sense.value
        elif sense.kind == "method" and sense not in _wordings():
            kind, english = "adverb", f"with {sense.value}"
        elif kind == "players":
            kind, english = "opening", f"it is a {english} player game"
        elif kind in _IDLE:
            continue
        elif kind == "card" and (named := next((each for each in lexed.cards if each.name == english), None)):
            words.append(card_word(Lexeme({}, (0, 0), named=named), english))
            continue
        elif kind not in _AS_NAMED | _OWN_KINDS and sense not in _wordings():
            return None
        if english == "both of them" and any(each.text.startswith("все") for each in tokens):
            english = "all of them"
        word = _declined_word(kind, english, typed, words[-1].kind if words else "")
        if kind in ("verb", "be", "can", "want", "goes on", "decline"):
            verb = next(filter(None, (conjugated(each.text) for each in tokens if each.text != "не")), None)
            verb = verb or (Conjugated("present", "sing") if english in ("suffice", "cost") else None)
            if words and words[-1].kind == "link":
                # «При атаке».
                words.append(Word(kind, english, typed, verb=Conjugated("present", "sing")))
                continue
            if verb is None and kind == "verb":
                return None
            word.verb = Conjugated() if words and kind == "verb" and words[-1].kind != "not" else verb or Conjugated()
        words.append(word)
    return words


def _declined_word(kind: str, english: str, typed: str, follows: str) -> Word:
    """Of a phrase that stands for several words, the ending is the first one's."""
    is_long = bool(re.search(_LONG_ENDING, typed))
    is_bare = follows in ("verb", "prep", "can", "with") or (kind == "state" and not is_long)
    is_bare = is_bare or (kind == "side" and typed.startswith("оппов"))
    shown = Declined() if is_bare else declined(typed, is_an_adjective=is_long and kind in ("state", "quality"))
    cases = _as_if_alive(shown.cases, typed) if kind in ("thing", "subtype") and english != "land" else shown.cases
    return Word(kind, english, typed, cases, shown.plural, shown.genders & _SINGULAR)
