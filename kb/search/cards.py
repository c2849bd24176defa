"""What the cards that a query names bring to it: their keywords and their official rulings."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from corpus.cards.records import Card, OfficialRuling
from kb.cards import CardIndex, name_key
from kb.library import EditionView
from kb.search.card_names import Mention, NameTable, find_mentions
from kb.search.documents import defining_rule, rules_of
from kb.search.lexicon import Sense, load_lexicon
from kb.search.results import CardHit, CardKeyword, CardRuling
from kb.search.termbase import Concept
from kb.search.words import Word, split_words

RULINGS = 5
_CARDS = 4
_LETTERS_PER_TYPO, _MOST_TYPOS = 6, 2
_SHORT_QUERY = 4
_REMINDER = re.compile(r"\([^)]*\)")
# So many cards say these that they tell nothing of one.
_PLAIN_ACTIONS = frozenset({"activate", "cast", "create", "play", "reveal", "shuffle", "tap", "untap", "double"})
_TYPES_WITH_RULES = frozenset(
    {"aura", "equipment", "vehicle", "saga", "class", "case", "room", "battle", "planeswalker", "adventurer-card"}
)


def named_cards(table: NameTable, query: str, words: Sequence[Word]) -> list[tuple[Mention, bool]]:
    """The mentions that may be meant as names, each with whether it surely is, so that its words mean nothing else."""
    lexicon = load_lexicon()
    named: list[tuple[Mention, bool]] = []
    for mention in find_mentions(table, words):
        span = words[mention.first : mention.last]
        is_whole = len(span) == len(words)
        if (named and mention.first < named[-1][0].last) or (is_term(span) and not is_whole):
            continue
        capitals = [query[word.start].isupper() and not query.isupper() for word in span]
        is_strange = not all(lexicon.knows(word.text) for word in span)
        if is_whole:
            named.append((mention, not is_term(span)))
        elif len(span) == 1:
            if (capitals[0] and (mention.first > 0 or is_strange)) or (is_strange and len(words) <= _SHORT_QUERY):
                named.append((mention, capitals[0]))
        elif (capitals[0] and capitals[-1]) or sum(not lexicon.is_stop_word(word.text) for word in span) > 1:
            named.append((mention, is_strange or capitals[-1]))
    return named[:_CARDS]


def is_term(words: Sequence[Word]) -> bool:
    """Whether the words are one label of the termbase, or say nothing."""
    lexicon = load_lexicon()
    telling = [place for place, word in enumerate(words) if not lexicon.is_stop_word(word.text)]
    return not telling or any(first <= telling[0] and last > telling[-1] for first, last, _ in lexicon.labels(words))


def misspelt_name(cards: CardIndex, query: str) -> str | None:
    """The card name that a whole query is a typo or two away from."""
    from rapidfuzz.distance import OSA

    typed = name_key(query)
    typos = min(len(typed) // _LETTERS_PER_TYPO, _MOST_TYPOS)
    for candidate in cards.find(query).candidates:
        card = cards.find(candidate, suggest=False).card
        for name in (name for face in card.faces for name in (face.name, *face.russian_names)) if card else ():
            if 0 < OSA.distance(typed, name_key(name)) <= typos:
                return name
    return None


@lru_cache(512)
def keywords_of(card: Card) -> tuple[Concept, ...]:
    """The keywords in a card's text, abilities first, and those of its types that have rules of their own."""
    found = [concept for concept in _concepts(_rules_text(card)) if concept.is_keyword]
    found = [concept for concept in found if concept.id not in _PLAIN_ACTIONS]
    found.sort(key=lambda concept: concept.scheme != "keywordAbilities")
    types = _concepts(" ".join(face.type_line for face in card.faces))
    found += [concept for concept in types if concept.id in _TYPES_WITH_RULES]
    return tuple({concept.id: concept for concept in found}.values())


@lru_cache(512)
def text_senses(card: Card) -> tuple[Sense, ...]:
    return tuple(load_lexicon().senses(split_words(_rules_text(card))))


def closest_rulings(card: Card, wanted: Mapping[str, float], limit: int = RULINGS) -> list[OfficialRuling]:
    """A card's official rulings, those with more of the wanted terms first."""

    def worth(ruling: OfficialRuling) -> float:
        terms = terms_in(ruling.text)
        return sum(weight for term, weight in wanted.items() if term in terms)

    return sorted(card.rulings, key=worth, reverse=True)[:limit]


def card_hit(card: Card, view: EditionView, wanted: Mapping[str, float]) -> CardHit:
    keywords = [
        CardKeyword(
            en=concept.preferred["en"],
            ru=concept.preferred["ru"],
            rule=next((defining_rule(view, number) for number in rules_of(concept, view)), None),
        )
        for concept in keywords_of(card)
    ]
    return CardHit(
        name=card.name,
        name_ru=" // ".join(face.russian_names[0] for face in card.faces if face.russian_names) or None,
        type_line=" // ".join(face.type_line for face in card.faces),
        mana_cost=" // ".join(face.mana_cost for face in card.faces if face.mana_cost),
        text="\n//\n".join(face.text for face in card.faces),
        keywords=keywords,
        rulings=[CardRuling(date=ruling.date, text=ruling.text) for ruling in closest_rulings(card, wanted)],
        ruling_count=len(card.rulings),
    )


def _rules_text(card: Card) -> str:
    text = _REMINDER.sub("", "\n".join(face.text for face in card.faces))
    for face in card.faces:
        text = text.replace(face.name, " ")
    return text


def _concepts(text: str) -> list[Concept]:
    """The concepts that a card's text names. Cards use no slang, and "Fog" or "kill" on one is no keyword."""
    lexicon, words = load_lexicon(), split_words(text)
    terms = lexicon.terms(words)
    return [
        concept
        for label in lexicon.labels(words)
        for concept in label.concepts
        if not lexicon.terms_of(concept).keys().isdisjoint(terms[label.first])
    ]


@lru_cache(512)
def terms_in(text: str) -> frozenset[str]:
    return frozenset(term for terms in load_lexicon().terms(split_words(text)) for term in terms)
