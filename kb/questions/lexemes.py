"""A question as a row of concepts. Each word ends up in one, or among the words that aren't understood."""

import re
from collections.abc import Sequence

from kb.cards import CardIndex
from kb.questions.choices import Span
from kb.questions.declension import cases_shown
from kb.questions.names import Named, Naming, card_at, full_names, loosely_named, opens_a_sentence
from kb.questions.neighbours import (
    ends_in_a_count,
    is_a_tag,
    is_an_aside,
    mend_contractions,
    only_says_where,
    only_sounds_like,
    only_stresses,
    with_the_modal_first,
)
from kb.questions.tokens import Form, Token, grammar_of, tokenise
from kb.questions.vocabulary import KEYWORDS, TOKEN_TYPES, Meaning, Sense, vocabulary_of
from kb.search.card_names import NameTable
from kb.search.words import in_russian_dictionary, is_russian
from ontology.values import Struct, field

_MARKS = {
    **dict.fromkeys((",", "(", ")", ":", "—", "-", "--"), Sense("link", "comma")),
    **dict.fromkeys((".", "!", ";", "…"), Sense("link", "stop")),
    **dict.fromkeys(("&", "+"), Sense("link", "and")),
    "?": Sense("link", "query"),
    "'s": Sense("possessive"),
}
_FIGURES = (
    (re.compile(r"[0-9]{1,4}"), "number"),
    (re.compile(r"([0-9]+/[0-9]+)(?:s|[а-я]+)?"), "size"),
    (re.compile(r"[+-][0-9]+/[+-][0-9]+"), "counter"),
    (re.compile(r"[+-](?:[0-9]+|x)"), "sign"),
    (re.compile(r"(?:\{[wubrgc]\})+"), "symbols"),
)
_NO_NOUN_OPENS = frozenset({"verb", "sign", "aside", "chat", "plain", "rule"})
_BESIDE_THE_GAME = frozenset({"setting", "format", "chat", "term", "policy"})
_TENS = frozenset(map(str, range(20, 100, 10)))
# Capitals don't make a card of these: "in Two-Headed Giant", "a Goblin", "with Flash".
_HOLDING = ("have", "control", "cast")
_CAPITALISED = frozenset({"setting", "format", "subtype", "keyword", "person", "thing", "name", "method", "policy"})


class Lexeme(Struct):
    """`senses` is kind to value: the grammar picks the kind that fits its place."""

    senses: dict[str, str]
    span: Span
    word: str = ""
    form: Form = "base"
    cases: frozenset[str] | None = None
    plural: bool = False
    speaker: str = ""
    russian: bool = False
    named: Named | None = None
    # Other verbs that the same word may be.
    verbs: tuple[str, ...] = ()


class Lexed(Struct):
    lexemes: list[Lexeme] = field(default_factory=list)
    strange: list[Span] = field(default_factory=list)
    # Names that fit several cards.
    ambiguous: list[tuple[Span, list[Named]]] = field(default_factory=list)
    cards: list[Named] = field(default_factory=list)
    # Whoever writes one name with capitals would write the others so.
    uses_capitals: bool = False
    # Where full names stand, which is the same in either lexicon.
    names: dict[int, Naming] = field(default_factory=dict)

    def with_the_strange(self, question: str) -> list[Lexeme]:
        """Every word in its place. One that isn't understood has no senses."""
        strange = [
            Lexeme({}, span, word := question[slice(*span)].lower(), grammar_of(word).form) for span in self.strange
        ]
        return sorted([*self.lexemes, *strange], key=lambda each: each.span)


class _Row(list[Token]):
    """A question's tokens, and which lexicon they are looked up in."""

    for_stories = False


def lex(
    question: str, table: NameTable, cards: CardIndex, *, for_stories: bool = False, as_in: Lexed | None = None
) -> Lexed:
    tokens = _Row(tokenise(question))
    tokens.for_stories = for_stories
    names = as_in.names if as_in else full_names(question, tokens, table, cards)
    uses_capitals = not question.isupper() and any(
        tokens[place].capital and not opens_a_sentence(tokens, place) and naming.length > _entry(tokens, place)[0]
        for place, naming in names.items()
    )
    lexed, place = Lexed(uses_capitals=uses_capitals, names=names), 0
    while place < len(tokens):
        length, meanings = _entry(tokens, place)
        naming = card_at(tokens, place, names, lexed.cards, uses_capitals=lexed.uses_capitals)
        is_exact = question[: tokens[place].start].endswith("[[")
        if naming is None or (naming.length <= length and naming.cards[0] not in lexed.cards and not is_exact):
            naming = _nicknamed(tokens[place : place + length], meanings, cards) or naming
        if (
            naming is None
            and not length
            and (tokens[place].capital or not uses_capitals or not tokens[place].text.isascii())
        ):
            naming = loosely_named(tokens, place, lexed.cards, cards)
        if naming and naming.length == 1 and _may_be_a_short_name(naming, tokens[place].text, lexed):
            # «Титан» is the Inferno Titan that was named, and no Titania.
            naming = loosely_named(tokens, place, lexed.cards, cards) or naming
        is_of_no_game = bool(meanings) and {each[0].kind for each in meanings} <= _BESIDE_THE_GAME
        is_a_name = is_of_no_game and length == 1 and is_russian(tokens[place].text)
        is_a_noun = is_a_name or (
            place > 0 and tokens[place - 1].text in ("the", "my") and {each[0].kind for each in meanings} == {"verb"}
        )
        if (
            naming is None
            and length == 1
            and is_a_noun
            and (naming := loosely_named(tokens, place, lexed.cards, cards))
        ):
            length, meanings = 0, []
        if naming and only_sounds_like(naming.cards[0].name, tokens, place, uses_capitals=uses_capitals):
            naming = naming if naming.length == 1 and naming.cards[0] in lexed.cards else None
        if naming and _is_card(tokens, place, naming, length, meanings, lexed):
            length = naming.length
            _add_card(lexed, tokens[place : place + length], naming)
        elif (
            is_a_tag(tokens, place)
            or (tokens[place].text == "—" and lexed.lexemes and "prep" in lexed.lexemes[-1].senses)
            or (tokens[place].text in ("—", "-", ":") and only_says_where(lexed.lexemes))
        ):
            length = 1
        elif length and meanings == [(Sense("filler"),)] and is_an_aside(tokens, place, length) and lexed.lexemes:
            lexed.lexemes.pop()
            length += 1
        elif length:
            _add_entry(lexed, tokens[place : place + length], meanings)
        elif (
            tokens[place].text.isalpha()
            and [each.text[:7] for each in tokens[place + 1 : place + 2]] == ["counter"]
            and ends_in_a_count(lexed.lexemes)
        ):
            # The engine knows which kinds of counter there are.
            length = 1
            lexed.lexemes.append(Lexeme({"counter": tokens[place].text}, (tokens[place].start, tokens[place].end)))
        else:
            length = 1
            lexed.strange.append((tokens[place].start, tokens[place].end))
        place += length
    for lexeme in (each for each in lexed.lexemes if "card" in each.senses and not each.named):
        _name_the_verb(lexed, lexeme, cards)
    mend_contractions(lexed.lexemes)
    stressed = [each for at, each in enumerate(lexed.lexemes) if only_stresses(lexed.lexemes, at)]
    lexed.lexemes = [each for each in lexed.lexemes if each not in stressed or (for_stories and each.word != "both")]
    lexed.lexemes = lexed.lexemes if for_stories else with_the_modal_first(lexed.lexemes)
    return lexed


def _may_be_a_short_name(naming: Naming, word: str, lexed: Lexed) -> bool:
    """A legend's, or a word of a known card's Russian name, as «Сны» is, which is also several of «Сон»."""
    names = (name for each in lexed.cards for name in each.card.faces[0].russian_names)
    is_a_part = word != naming.cards[0].printed.lower() and any(word in each.lower().split() for each in names)
    return is_russian(word) and (" " in naming.cards[0].printed or is_a_part) and naming.cards[0] not in lexed.cards


def _name_the_verb(lexed: Lexed, lexeme: Lexeme, cards: CardIndex) -> None:
    """«Болтить» is to cast the card that the lexicon names."""
    if card := cards.find(lexeme.senses["card"], suggest=False).card:
        lexeme.named = Named(card, 0, card.name)
        lexed.cards += [] if lexeme.named in lexed.cards else [lexeme.named]
    else:
        lexed.strange.append(lexeme.span)


def _entry(tokens: _Row, place: int) -> tuple[int, list[Meaning]]:
    text = tokens[place].text
    if text in _MARKS:
        return 1, [(_MARKS[text],)]
    vocabulary = vocabulary_of("ru" if is_russian(text) else "en", for_stories=tokens.for_stories)
    length, meanings = vocabulary.longest(tokens, place)
    while length > 1 and tokens[place + length - 1].text in ("own", "her") and _is_owned(tokens, place + length):
        # "On her own turn" is neither "on her own" nor "on her".
        length, meanings = vocabulary.longest(tokens[: place + length - 1], place)
    if not length or (text == "99" and tokens[place - 1].text not in ("the", "my")):
        for pattern, kind in _FIGURES:
            if found := pattern.fullmatch(text):
                return 1, [(Sense(kind, found[1] if found.groups() else text),)]
    if len(text) == 1 and tokens[place].capital and place and tokens[place - 1].text in ("player", "игрок"):
        return 1, [(Sense("name", text.upper()),)]
    return length, meanings


def meanings_at(tokens: Sequence[Token], place: int) -> tuple[int, list[Meaning]]:
    """How many tokens the concept there takes in a story, and what it may mean."""
    row = _Row(tokens)
    row.for_stories = True
    return _entry(row, place)


def kinds_at(tokens: Sequence[Token], place: int) -> tuple[int, frozenset[str]]:
    """How many tokens the concept there takes in a story, and the kinds that it may end in."""
    length, meanings = meanings_at(tokens, place)
    is_led = any(len(each) > 1 and each[0].kind in ("prep", "verb", "pronoun", "can", "wh") for each in meanings)
    return length or 1, frozenset(each[0 if is_led else -1].kind for each in meanings)


def _is_owned(tokens: _Row, place: int) -> bool:
    if place >= len(tokens) or tokens[place].text in _MARKS:
        return False
    return not any(each[0].kind in ("link", "prep", "when", "filler") for each in _entry(tokens, place)[1])


def _nicknamed(tokens: Sequence[Token], meanings: list[Meaning], cards: CardIndex) -> Naming | None:
    name = next((sense.value for (sense, *_) in meanings if sense.kind == "nickname"), None)
    if name is None or (card := cards.find(name, suggest=False).card) is None:
        return None
    word = tokens[-1].text
    is_plural = word.endswith("s") and not name.endswith("s") and word[:-1] in name.lower().split()[-1:]
    return Naming(len(tokens), [Named(card, 0, card.faces[0].name)], cases_shown(word), is_plural)


def _is_card(tokens: _Row, place: int, naming: Naming, length: int, meanings: list[Meaning], lexed: Lexed) -> bool:
    """Whether words that are a card's name, and perhaps the lexicon's too, are meant as the name."""
    span = tokens[place : place + naming.length]
    if naming.length == 2 and span[0].text == "the" and not span[1].capital and _is_a_type(tokens, place + 1):
        # "The beast" is a token or a creature that was told of.
        return False
    if naming.length > length:
        if not length or any(token.capital for token in span[1:]) or _stands_as_a_name(tokens, place, meanings, lexed):
            return True
        # In lower case, words that all mean something else are taken so.
        at = place
        while at < place + naming.length and (entry := _entry(tokens, at))[0]:
            if entry[1][0][0].kind == "nickname":
                return True
            at += entry[0]
        kinds = {each[0].kind for each in _entry(tokens, at - 1)[1]}
        ends_in_talk = kinds == {"chat"} and {each[0].kind for each in meanings} <= {"quality", "subtype", "keyword"}
        return at < place + naming.length or "subtype" in kinds or ends_in_talk
    if naming.length < length:
        return False
    kinds = {meaning[0].kind for meaning in meanings}
    if kinds in ({"nickname"}, {"term"}):
        return kinds == {"nickname"}
    is_known = naming.cards[0] in lexed.cards
    if kinds == {"keyword"} and _names_a_spell_rather(tokens, place, naming, meanings[0][0].value, lexed):
        return True
    is_proper = span[0].capital or not any(token.capital for token in tokens[1:] if token.text != "i")
    is_proper = is_proper and not naming.plural and tokens[place - 1].text not in ("a", "an", "another")
    is_followed_by_a_verb = place + length < len(tokens) and any(
        each[0].kind == "verb" for each in _entry(tokens, place + length)[1]
    )
    is_marked = span[0].capital and (is_followed_by_a_verb or not opens_a_sentence(tokens, place))
    if is_known and (
        kinds == {"setting"}
        or (
            (is_marked and kinds <= {"keyword", "person", "zone", "setting"} and kinds != {"zone"})
            or (is_marked and is_followed_by_a_verb and kinds == {"zone"})
        )
    ):
        return True
    if kinds == {"subtype"}:
        after = tokens[place + length].text if place + length < len(tokens) else ""
        is_described = after.startswith("token") or tokens[place - 1].text[-1].isdigit()
        is_described = is_described or (
            span[-1].text.isascii() and span[-1].text not in naming.cards[0].name.lower() and not naming.plural
        )
        is_whole = naming.cards[0].name.lower() == " ".join(token.text for token in span)
        is_a_token = meanings[0][0].value in TOKEN_TYPES
        if not is_described and (
            (is_known and not naming.plural)
            or (is_proper and (is_whole or not span[0].text.isascii()) and not is_a_token)
        ):
            return True
    if (
        is_known
        and (tokens[place - 1].text in ("the", "my", "their") or (span[0].capital and place))
        and kinds <= {"keyword", "verb", "quality"}
    ):
        return True
    if kinds == {"setting"} and length > 1 and lexed.lexemes and lexed.lexemes[-1].senses.get("verb") in _HOLDING:
        # Nobody has or casts a variant, such as Grand Melee.
        return True
    is_cast = bool(lexed.lexemes) and lexed.lexemes[-1].senses.get("verb") in ("cast", "play", "resolve")
    if kinds == {"verb"} and is_cast and naming.cards[0].name.lower() == span[0].text:
        # "He casts reanimate on it."
        return True
    if kinds <= {"chat", "tint", "rule", "aside"} and naming.cards[0].name.lower() == span[0].text:
        following = _entry(tokens, place + 1)[1] if place + 1 < len(tokens) else []
        acts = span[0].capital and any(each[0].kind in ("verb", "be", "possessive") for each in following)
        if acts or is_known or (is_cast and kinds != {"tint"}):
            return True
    if (
        not span[0].capital
        or opens_a_sentence(tokens, place)
        or all(token.capital for token in tokens if token.text.isalpha())
    ):
        return False
    return (kinds.isdisjoint(_CAPITALISED) or (is_cast and kinds == {"keyword"})) and len(span[0].text) > 2


def _is_a_type(tokens: _Row, place: int) -> bool:
    return any(each[0].kind in ("subtype", "thing") for each in _entry(tokens, place)[1])


def _names_a_spell_rather(tokens: _Row, place: int, naming: Naming, keyword: str, lexed: Lexed) -> bool:
    """ "Opp resolves harmonize", «в ответ на Угасание»: no keyword is cast or answered."""
    face, before = naming.cards[0].card.faces[0], lexed.lexemes[-1].senses if lexed.lexemes else {}
    texts = (each.text or "" for named in lexed.cards for each in named.card.faces)
    if not face.type_line.startswith(("Instant", "Sorcery")) or any(keyword in each.lower() for each in texts):
        return False
    is_cast = before.get("verb") in ("cast", "play", "resolve", "counter") or before.get("prep") in (
        "response",
        "thanks",
    )
    is_rare = keyword.replace(" ", "-") not in KEYWORDS and tokens[place].capital and is_russian(tokens[place].text)
    is_borne = before.get("prep") in ("with", "without") or "thing" in before
    return is_cast or (is_rare and not is_borne and not opens_a_sentence(tokens, place))


def _stands_as_a_name(tokens: _Row, place: int, meanings: list[Meaning], lexed: Lexed) -> bool:
    """In "I cast think twice" no verb can stand there, and among Russian words English ones are a name."""
    if tokens[place].text.isascii() and sum(is_russian(each.text) for each in tokens) * 2 > len(tokens):
        return True
    before = lexed.lexemes[-1] if lexed.lexemes else None
    if before is None or not {each[0].kind for each in meanings} <= _NO_NOUN_OPENS:
        return False
    is_cast = before.senses.get("verb") in ("cast", "hold") or before.word in ("play", "plays", "played")
    is_inflected = grammar_of(tokens[place].text).form in ("ing", "past")
    return not is_inflected and (is_cast or before.word in ("my", "the", "does", "with", "for", "on", "flashback"))


def _add_card(lexed: Lexed, tokens: Sequence[Token], naming: Naming) -> None:
    span = (tokens[0].start, tokens[-1].end)
    if len(naming.cards) > 1:
        lexed.ambiguous.append((span, naming.cards))
        return
    (named,) = naming.cards
    if named not in lexed.cards:
        lexed.cards.append(named)
    russian, last = is_russian(tokens[0].text), tokens[-1].text
    # "Bolted" and "Murdering" use the name as a verb.
    is_inflected = not russian and last.isalpha() and last not in named.name.lower()
    form = grammar_of(last).form if is_inflected else "base"
    lexed.lexemes.append(
        Lexeme({"card": named.name}, span, "", form, naming.cases, naming.plural, russian=russian, named=named)
    )


def _add_entry(lexed: Lexed, tokens: Sequence[Token], meanings: list[Meaning]) -> None:
    span, word = (tokens[0].start, tokens[-1].end), tokens[0].text
    grammar, russian = grammar_of(word), is_russian(word)
    is_plural = grammar.plural and (
        not russian or in_russian_dictionary(word) or word.endswith(("ы", "и", "ов", "ами", "ей"))
    )
    plural = is_plural if russian else any(grammar_of(token.text).plural for token in tokens)

    def add(senses: dict[str, str], verbs: tuple[str, ...] = ()) -> None:
        lexeme = Lexeme(senses, span, word, grammar.form, grammar.cases, plural, grammar.speaker, russian, verbs=verbs)
        lexed.lexemes.append(lexeme)

    previous = lexed.lexemes[-1].senses if lexed.lexemes else {}
    follows_tens = previous.keys() == {"number"} and previous["number"] in _TENS
    sequences = [meaning for meaning in meanings if len(meaning) > 1]
    if word.startswith(("flying", "летающ")) and len(tokens) == 1:
        # It is the keyword, and no form of "to fly".
        sequences = []
    if len(sequences) > 1:
        # "the ultimate" is a noun, and "to ultimate" a verb.
        is_noun = not previous.keys().isdisjoint(("det", "owner", "possessive"))
        sequences.sort(key=lambda meaning: (meaning[0].kind == "verb") == is_noun)
    senses = {sense.kind: sense.value for (sense, *rest) in reversed(meanings) if not rest}
    if russian and senses.get("state") not in (None, "attacking", "blocking") and grammar.cases:
        # «Повёрнутый» describes, and tells of no deed. «Атакующий» may go on to say whom.
        senses.pop("verb", None)
    if sequences and not (
        senses.get("link") == "and"
        and previous.keys().isdisjoint(("pronoun", "can", "prep", "det", "possessive", "verb"))
    ):
        for sense in sequences[0]:
            add({sense.kind: sense.value})
    elif not senses.keys().isdisjoint(("policy", "nickname", "term")):
        lexed.strange.append(span)
    elif senses.get("number", "").isdigit() and follows_tens and int(senses["number"]) < 10:
        previous["number"] = str(int(previous["number"]) + int(senses["number"]))
    elif "filler" not in senses or ("legal" in senses and previous and "link" not in previous):
        senses.pop("filler", None)
        add(senses, tuple(meaning[0].value for meaning in meanings if meaning[0].kind == "verb" and len(meaning) == 1))
    if russian and len(tokens) > 2 and "can" in senses:
        # "имею ли я право"
        for token in tokens[1:-1]:
            if token.text in ("я", "мы", "он", "она"):
                _add_entry(lexed, [token], _entry(_Row([token]), 0)[1])
