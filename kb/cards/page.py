"""A card as `GET /v1/cards/{name}` shows it."""

from string import ascii_lowercase
from typing import Any

from typing_extensions import TypedDict

from corpus.cards.records import Card, CardMatch, Face
from corpus.digest import REFERENCE_EDITION
from corpus.errors import NotFoundError
from kb.cards.index import NO_CARD_DATA, CardIndex
from kb.cards.names import name_key
from kb.cards.sentences import ReadSentence, sentences_of
from kb.checker.pins import pins_of
from kb.legality.decks.identity import in_order
from kb.legality.decks.profile import profile_of
from kb.oracle.abilities import Keyword
from kb.oracle.reading import read_face
from kb.rulings.ruling import Rulebook
from kb.rulings.words import Lang, Words


class RuleText(TypedDict):
    rule: str
    text: dict[str, Any]


class KeywordRule(TypedDict):
    """`rule` is the keyword's own number; `rules` are its subrules, as far as their text is at hand."""

    name: str
    rule: str
    rules: list[RuleText]


class FacePage(TypedDict):
    """The Russian type line and text are as once printed; rulings rest on the Oracle text alone."""

    name: str
    russian_names: list[str]
    mana_cost: str
    type_line: str
    text: str
    power: str | None
    toughness: str | None
    loyalty: str | None
    defense: str | None
    hand_modifier: str | None
    life_modifier: str | None
    colors: list[str] | None
    russian_type_line: str | None
    russian_text: str | None
    sentences: list[ReadSentence]
    keywords: list[KeywordRule]


class RulingPage(TypedDict):
    date: str
    text: str


class LegalityPage(TypedDict):
    """`status` is `legal`, `restricted`, `banned` or `not_legal`, by the card file `source` of `date`."""

    status: str
    source: str
    date: str | None


class Correction(TypedDict):
    """No card has the name `asked`. The card shown is the one nearest to it."""

    asked: str
    message: str
    suggestions: list[str]


class CardPage(TypedDict):
    """Null means that the data doesn't say. `face` is the face that was named; `complete`, that none is lacking."""

    name: str
    russian_name: str | None
    correction: Correction | None
    edition: str
    layout: str
    complete: bool
    face: int | None
    faces: list[FacePage]
    mana_value: float | None
    color_identity: list[str] | None
    legalities: dict[str, LegalityPage] | None
    rulings: list[RulingPage]


def card_page(name: str, rulebook: Rulebook, index: CardIndex, lang: Lang = "en") -> CardPage:
    match = index.find(name)
    correction = None
    card, face = match.card, match.face
    if match.missing_face:
        card = index.find(match.candidates[0]).card
    elif card is None and not match.ambiguous and (card := _plainly_meant(name, match, index)):
        message = Words(
            f"No card is named “{name}”. This is the nearest: {card.name}.",
            f"Карты «{name}» нет. Показана ближайшая по имени: «{card.name}».",
        )
        correction = Correction(asked=name, message=message.in_(lang), suggestions=list(match.candidates))
    if card is None:
        raise NotFoundError(_why_not(name, match, index).in_(lang), field="name", suggestions=match.candidates)
    profile = profile_of(card)
    return CardPage(
        name=card.name,
        russian_name=_russian_name(card),
        correction=correction,
        edition=rulebook.id,
        layout=card.layout,
        complete=card.complete,
        face=face if match.card else None,
        faces=[_face_page(each, rulebook) for each in card.faces],
        mana_value=card.mana_value,
        # As card sites show it: with the colours of basic land types.
        color_identity=in_order(profile.identity | profile.land_colors) if profile.identity_is_whole else None,
        legalities=_legalities(card),
        rulings=[RulingPage(date=ruling.date, text=ruling.text) for ruling in card.rulings],
    )


def _plainly_meant(name: str, match: CardMatch, index: CardIndex) -> Card | None:
    """The one card that is a slip or two away, and nearer than any other."""
    from rapidfuzz.distance import OSA

    key = name_key(name)
    distances: dict[int, list[Card]] = {}
    for card in filter(None, (index.find(candidate).card for candidate in match.candidates)):
        names = [card.name, *(each for face in card.faces for each in (face.name, *face.russian_names))]
        distances.setdefault(min(OSA.distance(key, name_key(each)) for each in names), []).append(card)
    least = min(distances, default=len(key))
    return distances[least][0] if distances and least <= min(2, len(key) // 5) and len(distances[least]) == 1 else None


def _why_not(name: str, match: CardMatch, index: CardIndex) -> Words:
    name, options = name[:200], "; ".join(match.candidates)
    if not index.sources:
        return NO_CARD_DATA
    if match.ambiguous:
        return Words(
            f"Several cards are named “{name}”. Which is meant: {options}?",
            f"Имя «{name}» носят несколько карт. Какая нужна: {options}?",
        )
    hint = Words(f" Did you mean: {options}?", f" Возможно, нужна: {options}?") if options else Words("", "")
    return Words(f"No card is named “{name}”.{hint.en}", f"Карты «{name}» нет.{hint.ru}")


def _russian_name(card: Card) -> str | None:
    if not all(face.russian_names for face in card.faces):
        return None
    return " // ".join(face.russian_names[0] for face in card.faces)


def _legalities(card: Card) -> dict[str, LegalityPage] | None:
    by_format = {
        name: LegalityPage(status=said.statuses.get(name, "not_legal"), source=said.source.name, date=said.source.date)
        for said in reversed(card.legalities_by_source)
        for name in said.source.formats
    }
    return dict(sorted(by_format.items())) or None


def _face_page(face: Face, rulebook: Rulebook) -> FacePage:
    reading = read_face(face)
    keywords = {ability.name: ability.rule for ability in reading.abilities if isinstance(ability, Keyword)}
    colors = face.colors if face.colors is not None else reading.colors if face.mana_cost or reading.colors else None
    return FacePage(
        name=face.name,
        russian_names=list(face.russian_names),
        mana_cost=face.mana_cost,
        type_line=face.type_line,
        text=face.text,
        power=face.power,
        toughness=face.toughness,
        loyalty=face.loyalty,
        defense=face.defense,
        hand_modifier=face.hand_modifier,
        life_modifier=face.life_modifier,
        colors=None if colors is None else in_order(colors),
        russian_type_line=face.russian_type_line,
        russian_text=face.russian_text,
        sentences=sentences_of(reading.abilities, rulebook),
        keywords=[_keyword_rule(name, rule, rulebook) for name, rule in keywords.items()],
    )


def _keyword_rule(name: str, reference: str, rulebook: Rulebook) -> KeywordRule:
    pinned = pins_of(REFERENCE_EDITION)
    subrules = [reference + letter for letter in ascii_lowercase if reference + letter in pinned] or [reference]
    cited = [each for each in map(rulebook.cite, subrules) if each.text["en"]["text"]]
    rules = [RuleText(rule=each.number, text=each.text) for each in cited]
    return KeywordRule(name=name, rule=rulebook.cite(reference).number, rules=rules)
