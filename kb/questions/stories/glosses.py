"""The concepts that players use to say what a card is and does, taken from its reading."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from corpus.cards.records import CardMatch
from kb.oracle import steps
from kb.oracle.abilities import Keyword, Triggered
from kb.oracle.changes import GainControl, ModifySize
from kb.oracle.events import Kind
from kb.oracle.terms import State
from kb.oracle.walking import fields_of
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Thing

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_CONCEPTS: dict[object, str] = {
    steps.Destroy: "destroy kill",
    steps.Sacrifice: "sacrifice",
    steps.Discard: "discard",
    steps.Draw: "draw card",
    steps.PhaseOut: "phase",
    steps.Mill: "mill reveal",
    steps.Scry: "scry",
    steps.Search: "search shuffle",
    steps.Shuffle: "shuffle",
    steps.Look: "reveal",
    steps.RevealUntil: "reveal",
    steps.DealDamage: "deal damage hit ping kill take",
    steps.Fight: "fight damage",
    steps.GainLife: "gain life",
    steps.LoseLife: "lose life drain",
    steps.PutCounters: "put counter",
    steps.RemoveCounters: "remove counter",
    steps.Tap: "tap tapped",
    steps.Untap: "untap untapped",
    steps.Create: "create token copy",
    steps.Counter: "counter",
    steps.Copy: "copy",
    steps.ChangeTargets: "redirect",
    steps.CastNow: "cast",
    steps.Attach: "attach equip",
    steps.Regenerate: "regenerate",
    steps.AddMana: "mana",
    steps.Pay: "pay",
    steps.EndGame: "win lose",
    ModifySize: "pump",
    GainControl: "steal control",
    steps.ExchangeControl: "steal control",
    Kind.DAMAGE: "damage deal take",
    Kind.GAIN_LIFE: "gain life",
    Kind.LOSE_LIFE: "lose life",
    Kind.DRAW: "draw",
    Kind.CREATE: "create token",
    Kind.PUT_COUNTERS: "counter put",
    Kind.TAP: "tap tapped",
    Kind.UNTAP: "untap untapped",
    Kind.CAST: "cast",
    Kind.ATTACK: "attack",
    Kind.BLOCK: "block",
    State.TOKEN: "token",
    State.TAPPED: "tapped untapped",
    State.ATTACKING: "attack",
    State.BLOCKING: "block",
    State.COMMANDER: "commander",
}
_COPYING = ("myriad", "storm", "replicate", "casualty", "squad", "offspring", "encore", "conspire", "demonstrate")
_MOVES = {"exile": "exile", "hand": "bounce return bring put card", "battlefield": "return bring put reanimate blink"}


def words_of(phrase: Phrase) -> set[str]:
    words = {mod.value for mod in phrase.mods if mod.kind != "det"} | ({str(phrase.count)} if phrase.count else set())
    return words | ({phrase.value} if phrase.kind in ("noun", "zone", "time") else set())


def concepts_in(parts: Iterable[object]) -> set[str]:
    return {word for part in parts for word in _of_a_part(part)}


def _of_a_part(part: object) -> Iterator[str]:
    yield from _CONCEPTS.get(part if isinstance(part, Kind | State) else type(part), "").split()
    if isinstance(part, steps.Move):
        yield from _MOVES.get(part.to, "").split()
    elif isinstance(part, steps.Arrival):
        yield from ["tapped"] * part.tapped + ["attacking"] * part.attacking
    elif isinstance(part, Keyword):
        yield from (part.name, str(part.amount), part.parameter, *["create", "token", "copy"] * (part.name in _COPYING))
        for each in (one for one in part.meaning if isinstance(one, Triggered)):
            yield from concepts_in(cards.steps_of(each.does.value))
    elif isinstance(part, Triggered):
        # An ability word, such as landfall.
        yield part.text.partition(" —")[0].lower()
    elif isinstance(part, ModifySize) and isinstance(part.power, int) and isinstance(part.toughness, int):
        yield f"{part.power:+}/{part.toughness:+}"
    elif isinstance(part, steps.Token) and part.match and part.match.card:
        yield from _of_a_token(part.match)
    for value in (getattr(part, name) for name in fields_of(part) if name not in ("text", "key")):
        for each in value if isinstance(value, frozenset) else [value]:
            if type(each) in (str, int):
                yield _COLORS.get(each, str(each))


def _of_a_token(match: CardMatch) -> frozenset[str]:
    assert match.card is not None
    return printed_on(Named(match.card, match.face, ""))


def printed_on(named: Named) -> frozenset[str]:
    """Its types, colours, size and keywords."""
    thing, face = Thing((0, 0), named), named.card.faces[max(named.face, 0)]
    colors = {word for letter, word in _COLORS.items() if letter in (face.mana_cost or "")} or {"colorless"}
    numbers = {f"{face.power}/{face.toughness}", str(face.power), str(face.toughness)}
    keywords = {word for name, each in cards.keywords_of(thing).items() for word in (name, each.text.lower())}
    return frozenset(thing.kinds | colors | numbers | keywords)


@lru_cache(512)
def said_of(named: Named, *, with_activations: bool) -> frozenset[str]:
    """What an activated ability does is no part of a story in which nothing is activated."""
    thing = Thing((0, 0), named)
    parts = cards.everything_of(thing, with_activations=with_activations)
    watched = [part for each in cards.triggers_of(thing) for part in cards.parts_watched_by(each)]
    return printed_on(named) | concepts_in([*parts, *watched])
