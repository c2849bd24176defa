"""Tokens that a card of the story makes, or made before it began: "my Human token", "the Germ"."""

from kb.oracle.abilities import Keyword, Triggered
from kb.oracle.changes import GainAbilities
from kb.oracle.steps import Create, Token
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.questions.choices import Span
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Scene, Thing
from kb.questions.vocabulary import Sense

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_WORN_BY_ITS_TOKEN = ("living weapon", "for mirrodin!", "job select")


def _makings_of(maker: Thing) -> list[Token]:
    parts = cards.everything_of(maker)
    meanings = [one for each in parts if isinstance(each, Keyword) for one in each.meaning]
    parts += [step for each in meanings if isinstance(each, Triggered) for step in cards.steps_of(each.does.value)]
    return [each.token for each in parts if isinstance(each, Create)]


def _tokens_of(maker: Thing) -> list[Named]:
    """Those that are no copies."""
    matches = [each.match for each in _makings_of(maker)]
    return [Named(each.card, each.face, "") for each in matches if each and each.card]


def _keywords_of(maker: Thing, token: Named) -> list[str] | None:
    """Of a creature token. None where there is more to it than its face and plain keywords."""
    made = {each.changes for each in _makings_of(maker) if each.match and each.match.card == token.card}
    changes = [change for each in made for change in each]
    abilities = [ability for each in changes if isinstance(each, GainAbilities) for ability in each.abilities]
    keywords = [each.name for each in abilities if isinstance(each, Keyword) and not each.parameter]
    is_plain = len(made) == 1 and all(isinstance(each, GainAbilities) for each in changes)
    is_plain = is_plain and "creature" in Thing((0, 0), token).kinds and not token.card.faces[0].text
    return keywords if is_plain and len(keywords) == len(abilities) else None


def _the_token_meant(makers: list[Thing], phrase: Phrase) -> tuple[Thing, Named] | None:
    words = {*phrase.values("thing"), *phrase.values("subtype")} - {"token"}
    found = {
        token.name: (maker, token)
        for maker in makers
        for token in _tokens_of(maker)
        if words <= Thing(phrase.span, token).kinds
        if all(size == f"{token.card.faces[0].power}/{token.card.faces[0].toughness}" for size in phrase.values("size"))
    }
    return next(iter(found.values())) if len(found) == 1 else None


def made_token(scene: Scene, phrase: Phrase, owner: str | None) -> Thing | None:
    """None where the phrase means no such token, or may as well mean another."""
    is_a_token = (phrase.has("thing", "token") or phrase.has("subtype")) and not phrase.named
    is_definite = phrase.has("det", "the") or (phrase.owner is not None and not phrase.has("det", "other"))
    if not (is_a_token and is_definite) or (phrase.plural and phrase.count != 1) or (phrase.count or 1) > 1:
        return None
    if (meant := _the_token_meant(scene.things, phrase)) is None:
        return None
    maker, token = meant
    # What destroys a permanent may give its controller the token.
    victims = [each for deed in scene.deeds_of(maker, "cast") for each in deed.targets if isinstance(each, Thing)]
    if owner not in (None, maker.controller or owner, *(each.controller for each in victims)):
        return None
    has_acted = bool(scene.deeds_of(maker, "cast", "activate"))
    is_worn = any(cards.has_keyword(maker, each) for each in _WORN_BY_ITS_TOKEN)
    if has_acted or (scene.deeds and not is_worn and phrase.has("det", "the") and not scene.is_asking):
        facts = {"is_made": True, "is_called": token.name}
        return scene.add(Thing(phrase.span, facts=facts))
    if scene.deeds and not is_worn:
        return None
    return _as_it_was_made(scene, phrase, maker, Thing(phrase.span, token), is_worn=is_worn)


def _as_it_was_made(scene: Scene, phrase: Phrase, maker: Thing, face: Thing, *, is_worn: bool) -> Thing | None:
    assert face.named is not None
    printed, keywords = face.named.card.faces[0], _keywords_of(maker, face.named)
    if keywords is None:
        return None
    token = Thing(
        phrase.span,
        words={*face.kinds, "token"},
        colors=set(printed.colors or ()),
        size=f"{printed.power}/{printed.toughness}",
        keywords=keywords,
        controller=maker.controller,
    )
    maker.host = maker.host or (token if is_worn else None)
    return scene.add(token)


def describe_as_made(maker: Thing, phrase: Phrase) -> bool:
    """Adds the token's own size, colours and types. False where it has more to it than those and keywords."""
    if (meant := _the_token_meant([maker], phrase)) is None:
        return False
    token, face = Thing(phrase.span, meant[1]), meant[1].card.faces[0]
    if (keywords := _keywords_of(maker, meant[1])) is None:
        return False
    phrase.mods += [Sense("thing", "token"), Sense("size", f"{face.power}/{face.toughness}")]
    phrase.mods += [
        Sense("thing" if each in CARD_TYPES else "subtype", each)
        for each in sorted(token.kinds - SUPERTYPES - {"token"})
    ]
    phrase.mods += [Sense("quality", _COLORS[each]) for each in face.colors or ()]
    phrase.mods += [Sense("keyword", each) for each in keywords]
    return True


def token_called(scene: Scene, subtype: str, span: Span) -> Thing | None:
    meant = _the_token_meant(scene.things, Phrase(span, "thing", mods=[Sense("subtype", subtype)]))
    if meant is None or not scene.deeds or any(subtype in each.kinds for each in scene.things):
        return None
    return Thing(span, words={subtype}, facts={"is_made": True, "is_called": meant[1].name}, mentioned=scene.clause)
