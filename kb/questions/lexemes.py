"""A question as a row of concepts. Each word ends up in one, or among the words that aren't understood."""

from collections.abc import Sequence
from itertools import pairwise

from kb.cards import CardIndex
from kb.questions.choices import Span
from kb.questions.lookup import Row, entry_at
from kb.questions.name_or_word import card_meant_at
from kb.questions.names import Named, Naming, full_names, is_a_spell, opens_a_sentence
from kb.questions.neighbours import (
    ends_in_a_count,
    is_a_tag,
    is_an_aside,
    mend_contractions,
    only_says_where,
    only_stresses,
    with_the_modal_first,
)
from kb.questions.sweepers import name_the_sweeper
from kb.questions.tokens import Form, Token, grammar_of, tokenise
from kb.questions.vocabulary import Meaning, Sense
from kb.search.card_names import NameTable
from kb.search.words import in_russian_dictionary, is_russian
from ontology.values import Struct, field

_OWNED = ("card", "thing", "subtype", "size", "quality", "keyword", "state", "zone", "time", "noun")
_TENS = frozenset(map(str, range(20, 100, 10)))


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


def lex(
    question: str, table: NameTable, cards: CardIndex, *, for_stories: bool = False, as_in: Lexed | None = None
) -> Lexed:
    tokens = Row(tokenise(question))
    tokens.for_stories = for_stories
    names = as_in.names if as_in else full_names(question, tokens, table, cards)
    uses_capitals = not question.isupper() and any(
        tokens[place].capital and not opens_a_sentence(tokens, place) and naming.length > entry_at(tokens, place)[0]
        for place, naming in names.items()
    )
    lexed, place = Lexed(uses_capitals=uses_capitals, names=names), 0
    while place < len(tokens):
        length, meanings = entry_at(tokens, place)
        is_exact = question.endswith("[[", 0, tokens[place].start)
        if naming := card_meant_at(tokens, place, (length, meanings), lexed, cards, is_exact=is_exact):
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
    name_the_sweeper(lexed.lexemes, question)
    if lexed.cards and not any("emperor" in each.senses.values() for each in lexed.lexemes):
        # Among cards, a general is a commander.
        for lexeme in (each for each in lexed.lexemes if each.senses.get("person") == "general"):
            lexeme.senses = {"thing": "commander"}
    stressed = [each for at, each in enumerate(lexed.lexemes) if only_stresses(lexed.lexemes, at)]
    lexed.lexemes = [each for each in lexed.lexemes if each not in stressed or (for_stories and each.word != "both")]
    lexed.lexemes = lexed.lexemes if for_stories else _with_apostrophes(with_the_modal_first(lexed.lexemes))
    return lexed


def _with_apostrophes(lexemes: list[Lexeme]) -> list[Lexeme]:
    """ "My opponents creature" is one thing, and no players beside a creature."""
    mended = lexemes[:1]
    for owner, after in pairwise(lexemes):
        is_plural = owner.plural and not owner.russian and not owner.senses.keys().isdisjoint(("person", "name"))
        if is_plural and not after.senses.keys().isdisjoint(_OWNED) and "verb" not in after.senses:
            owner.plural = False
            mended.append(Lexeme({"possessive": ""}, (owner.span[1] - 1, owner.span[1])))
        mended.append(after)
    return mended


def _name_the_verb(lexed: Lexed, lexeme: Lexeme, cards: CardIndex) -> None:
    """«Болтить» is to cast the card that the lexicon names."""
    if (card := cards.find(lexeme.senses["card"], suggest=False).card) and is_a_spell(card):
        lexeme.named = Named(card, 0, card.name)
        lexed.cards += [] if lexeme.named in lexed.cards else [lexeme.named]
    else:
        lexed.strange.append(lexeme.span)


def meanings_at(tokens: Sequence[Token], place: int) -> tuple[int, list[Meaning]]:
    """How many tokens the concept there takes in a story, and what it may mean."""
    row = Row(tokens)
    row.for_stories = True
    return entry_at(row, place)


def kinds_at(tokens: Sequence[Token], place: int) -> tuple[int, frozenset[str]]:
    """How many tokens the concept there takes in a story, and the kinds that it may end in."""
    length, meanings = meanings_at(tokens, place)
    is_led = any(len(each) > 1 and each[0].kind in ("prep", "verb", "pronoun", "can", "wh") for each in meanings)
    return length or 1, frozenset(each[0 if is_led else -1].kind for each in meanings)


def _add_card(lexed: Lexed, tokens: Sequence[Token], naming: Naming) -> None:
    span = (tokens[0].start, tokens[-1].end)
    if len(naming.cards) > 1:
        lexed.ambiguous.append((span, naming.cards))
        return
    (named,) = naming.cards
    if named not in lexed.cards:
        lexed.cards.append(named)
    russian, last = is_russian(tokens[0].text), tokens[-1].text
    if russian and lexed.lexemes and _goes_on_with(lexed.lexemes[-1], named, tokens):
        span = (lexed.lexemes.pop().span[0], span[1])
    # "Bolted" and "Murdering" use the name as a verb.
    is_inflected = not russian and last.isalpha() and last not in named.name.lower()
    form = grammar_of(last).form if is_inflected else "base"
    lexed.lexemes.append(
        Lexeme({"card": named.name}, span, "", form, naming.cases, naming.plural, russian=russian, named=named)
    )


def _goes_on_with(before: Lexeme, named: Named, tokens: Sequence[Token]) -> bool:
    """«Серра энджел» is one name, though each word would do."""
    is_next = before.named == named and before.russian and before.span[1] + 1 == tokens[0].start
    return is_next and len(tokens) == 1 and not in_russian_dictionary(tokens[0].text) and not before.word


def _add_entry(lexed: Lexed, tokens: Sequence[Token], meanings: list[Meaning]) -> None:
    span, word = (tokens[0].start, tokens[-1].end), tokens[0].text
    grammar, russian = grammar_of(word), is_russian(word)
    # "Decayed" is the keyword, and no use of an Abrupt Decay.
    meanings = [each for each in meanings if each[0].kind != "nickname"] or meanings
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
                _add_entry(lexed, [token], entry_at(Row([token]), 0)[1])
