"""Tokens that a card of the story makes, or made before it began: "my Human token", "the Germ"."""

from kb.oracle.abilities import Ability, Activated, Keyword, Triggered
from kb.oracle.changes import GainAbilities, SetSize
from kb.oracle.reading import read_text
from kb.oracle.steps import Create, Token
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.questions.choices import Span, UnclearError
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Scene, Thing, is_untouched
from kb.questions.vocabulary import Sense
from ontology.messages import say

_WORN_BY_ITS_TOKEN = ("living weapon", "for mirrodin!", "job select")


def _makings_of(maker: Thing) -> list[Token]:
    """Those of its keywords too, and of the abilities that it gives."""
    parts = cards.everything_of(maker)
    within = [one for each in parts if isinstance(each, Keyword) for one in each.meaning]
    within += [one for each in parts if isinstance(each, GainAbilities) for one in each.abilities]
    programs = [each.does.value for each in within if isinstance(each, Triggered)]
    programs += [each.activation.value.program for each in within if isinstance(each, Activated)]
    parts += [step for each in programs for step in cards.steps_of(each)]
    return [each.token for each in parts if isinstance(each, Create)]


def tokens_of(maker: Thing) -> list[Named]:
    """Those that are no copies."""
    matches = [each.match for each in _makings_of(maker)]
    return [Named(each.card, each.face, "") for each in matches if each and each.card]


def _abilities_of(maker: Thing, token: Named) -> list[Ability] | None:
    """Of a creature token. None where there is more to it than its face and these."""
    made = {each.changes for each in _makings_of(maker) if each.match and each.match.card == token.card}
    changes = [change for each in made for change in each]
    face = token.card.faces[0]
    is_plain = len(made) == 1 and all(isinstance(each, GainAbilities) for each in changes) and not face.text
    is_plain = is_plain and "creature" in Thing((0, 0), token).kinds
    abilities = [ability for each in changes if isinstance(each, GainAbilities) for ability in each.abilities]
    return abilities if is_plain else None


def _the_token_meant(makers: list[Thing], phrase: Phrase) -> tuple[Thing, Named] | None:
    words = {*phrase.values("thing"), *phrase.values("subtype")} - {"token"}
    found = {
        token.name: (maker, token)
        for maker in makers
        for token in tokens_of(maker)
        if words <= Thing(phrase.span, token).kinds
        if all(size == f"{token.card.faces[0].power}/{token.card.faces[0].toughness}" for size in phrase.values("size"))
    }
    return next(iter(found.values())) if len(found) == 1 else None


def may_be_tokens_instead(scene: Scene, phrase: Phrase, found: list[Thing]) -> bool:
    """After Dragon Fodder, "the Goblins" are no one Goblin card, and "the Goblin" may be either."""
    is_by_type = phrase.has("subtype") and not phrase.named and (phrase.has("det", "the") or phrase.owner)
    if not (is_by_type and found and all(each.named for each in found)) or phrase.count == len(found):
        return False
    fighting = [one for deed in scene.deeds for pair in deed.pairs for one in pair]
    makers = [each for each in scene.things if not is_untouched(scene, each) or each in fighting]
    makers += [each for each in scene.things if scene.deeds and cards.triggers_of(each)]
    if _the_token_meant([each for each in makers if phrase.plural or each not in found], phrase) is None:
        return False
    is_one_card = len(found) == 1 and not any(word.endswith("s") for each in found for word in _name_of(each).split())
    return (phrase.plural and is_one_card) or bool(scene.fork(say("ask-open-pronoun")))


def _name_of(thing: Thing) -> str:
    return thing.named.name if thing.named else ""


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
    thing = Thing(phrase.span, controller=maker.controller)
    if not _make_it_so(thing, maker, token):
        return None
    maker.host = maker.host or (thing if is_worn else None)
    return scene.add(thing)


def _make_it_so(thing: Thing, maker: Thing, token: Named) -> bool:
    """Gives it the size, colours, types and abilities with which the card makes it."""
    if (abilities := _abilities_of(maker, token)) is None:
        return False
    face = token.card.faces[0]
    thing.words |= {*Thing(thing.span, token).kinds, "token"}
    thing.colors, thing.size = set(face.colors or ()), f"{face.power}/{face.toughness}"
    plain = [each.name for each in abilities if isinstance(each, Keyword) and each.text.lower() == each.name]
    thing.keywords += [each for each in plain if each not in thing.keywords]
    thing.text = "\n".join(each.text[0].upper() + each.text[1:] for each in abilities if each.text.lower() not in plain)
    thing.facts["is_as_made"] = True
    effects = (clause.effect for each in abilities for clause in each.statics)
    thing.facts["is_of_a_counted_size"] = SetSize in map(type, effects)
    return True


def may_make_tokens(thing: Thing) -> bool:
    """A described creature may, by a keyword."""
    stated = [each for word in thing.keywords for each in read_text(word.capitalize()) if isinstance(each, Keyword)]
    programs = [one.does.value for each in stated for one in each.meaning if isinstance(one, Triggered)]
    return bool(_makings_of(thing)) or any(Create in map(type, cards.steps_of(each)) for each in programs)


def makes_no_copy(maker: Thing) -> bool:
    """It makes tokens, and none is a copy."""
    return {each.copy_of is None for each in _makings_of(maker)} == {True}


def may_be_made_by(maker: Thing, phrase: Phrase) -> bool:
    if phrase.has("look", "copy"):
        return any(each.copy_of is not None for each in _makings_of(maker))
    meant = _the_token_meant([maker], phrase)
    return meant is not None and (phrase.has("size") or _abilities_of(*meant) is not None)


def settle_the_tokens(scene: Scene) -> list[tuple[Thing, Thing]]:
    """A token of a type that a card of the story makes is as that card makes it. Gives the guesses."""
    taken = []
    for thing in (each for each in scene.things if "token" in each.kinds and "is_as_made" not in each.facts):
        told = [Thing(thing.span, thing.facts["is_made_by"])] if "is_made_by" in thing.facts else []
        makers = told or [each for each in scene.things if each.named and each.controller == thing.controller]
        if thing.named:
            makings = [one for each in makers for one in _makings_of(each) if one.copy_of is not None]
            if any(each.changes for each in makings) and (told or thing.facts.get("is_a_copy")):
                # It is a copy with exceptions.
                raise UnclearError(thing.span)
            continue
        subtypes = [Sense("subtype", each) for each in sorted(thing.words - CARD_TYPES - SUPERTYPES - {"token"})]
        if thing.prop or thing.facts.get("is_made") or not (subtypes or told):
            continue
        mods = [*subtypes, *[Sense("size", thing.size)] * bool(thing.size)]
        meant = _the_token_meant(makers, Phrase(thing.span, "thing", mods=mods))
        if meant and thing.colors <= set(meant[1].card.faces[0].colors or ()) and _make_it_so(thing, *meant):
            taken += [] if told else [(thing, meant[0])]
    return taken


def token_called(scene: Scene, subtype: str, span: Span) -> Thing | None:
    meant = _the_token_meant(scene.things, Phrase(span, "thing", mods=[Sense("subtype", subtype)]))
    if meant is None or not scene.deeds or any(subtype in each.kinds for each in scene.things):
        return None
    return Thing(span, words={subtype}, facts={"is_made": True, "is_called": meant[1].name}, mentioned=scene.clause)
