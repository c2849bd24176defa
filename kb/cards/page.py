"""A card as `GET /v1/cards/{name}` shows it."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Protocol

from typing_extensions import TypedDict

from corpus.cards.records import Card, Face
from corpus.errors import NotFoundError
from kb.cards.index import CardIndex
from kb.cards.sentences import ReadSentence, sentences_of
from kb.cards.unknown_names import label_of, why_unknown
from kb.legality.decks.card_pool import covers
from kb.legality.decks.deck import Day
from kb.legality.decks.identity import in_order
from kb.oracle.abilities import Keyword
from kb.oracle.construction.profile import work_out_profile
from kb.oracle.reading import read_face
from kb.rulings.ruling import Rulebook
from ontology.messages import Lang, say


class Edition(Rulebook, Protocol):
    @property
    def rules(self) -> Mapping[str, Mapping[str, Any]]: ...
    def text(self, number: str, /) -> Any: ...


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
    other_names: list[str]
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
    """`confirmed`: a card file says that Wizards wrote it. Otherwise it only bears no mark of Scryfall's notes."""

    date: str
    text: str
    confirmed: bool


class NotePage(TypedDict):
    """A remark of Scryfall's own, which isn't official."""

    date: str
    text: str


class LegalityPage(TypedDict):
    """`status` is `legal`, `restricted`, `banned` or `not_legal`, by the card file `source` of `date`.

    With `stale`, that file is too old to speak for today.
    """

    status: str
    source: str
    date: str | None
    stale: bool


class Correction(TypedDict):
    """No card has the name `asked`. The card shown is the one that it can mean."""

    asked: str
    message: str
    suggestions: list[str]


class CardPage(TypedDict):
    """Null means that the data doesn't say. `face` is the face that was named; `complete`, that none is lacking."""

    name: str
    russian_name: str | None
    oracle_id: str | None
    correction: Correction | None
    edition: str
    layout: str
    complete: bool
    face: int | None
    faces: list[FacePage]
    mana_value: float | None
    color_identity: list[str] | None
    legalities: dict[str, LegalityPage] | None
    game_changer: bool | None
    rulings: list[RulingPage]
    notes: list[NotePage]


def card_page(name: str, rulebook: Edition, index: CardIndex, lang: Lang = "en") -> CardPage:
    match = index.find(name)
    correction = None
    card, face = match.card, match.face
    if match.missing_face:
        card = index.find(match.candidates[0]).card
    elif card is None and not match.ambiguous:
        # A short name is no slip, so one that several cards have is never corrected to another.
        called = index.cards_called(name)
        if meant := called[0] if len(called) == 1 else None if called else index.card_a_slip_from(name):
            card = index.card(meant)
            message = say("card-corrected", name=name, card=label_of(card)).in_(lang)
            correction = Correction(asked=name, message=message, suggestions=list(match.candidates))
    if card is None:
        because = why_unknown(name, match, index)
        if index.sources and not match.candidates:
            because = say("deck-two-sentences", first=because, second=say("card-printed-names", file="none"))
        raise NotFoundError(because, field="name", suggestions=match.candidates)
    # Not kept, or browsing would hold on to each card that the index has let go.
    profile = work_out_profile(card)
    return CardPage(
        name=card.name,
        russian_name=card.russian_name,
        oracle_id=card.oracle_id,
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
        game_changer=card.game_changer,
        rulings=[RulingPage(date=each.date, text=each.text, confirmed=each.confirmed) for each in card.rulings],
        notes=[NotePage(date=note.date, text=note.text) for note in card.notes],
    )


def _legalities(card: Card) -> dict[str, LegalityPage] | None:
    today = Day(date.today())
    by_format = {
        name: LegalityPage(
            status=said.statuses.get(name, "not_legal"),
            source=said.source.name,
            date=said.source.date,
            stale=not covers(said.source, today),
        )
        for said in reversed(card.legalities_by_source)
        for name in said.source.formats
    }
    return dict(sorted(by_format.items())) or None


def _face_page(face: Face, rulebook: Edition) -> FacePage:
    reading = read_face(face)
    keywords = {ability.name: ability.rule for ability in reading.abilities if isinstance(ability, Keyword)}
    colors = face.colors if face.colors is not None else reading.colors if face.mana_cost or reading.colors else None
    return FacePage(
        name=face.name,
        russian_names=list(face.russian_names),
        other_names=list(face.other_names),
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


def _keyword_rule(name: str, reference: str, rulebook: Edition) -> KeywordRule:
    cited = rulebook.cite(reference)
    subrules = rulebook.rules[cited.number]["children"] if cited.number in rulebook.rules else ()
    texts = [(number, rulebook.text(number)) for number in subrules] or [(cited.number, cited.text)]
    rules = [RuleText(rule=number, text=text) for number, text in texts if text["en"]["text"]]
    return KeywordRule(name=name, rule=cited.number, rules=rules)
