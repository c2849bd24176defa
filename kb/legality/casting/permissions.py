"""The ways of casting that are open to one card: by its keywords, by how it came into exile, and by effects."""

from collections.abc import Hashable, Iterator

from corpus.cards.records import CardMatch
from kb.game.layers import InForce, Truth, Unknown, board_of, both, negated, some
from kb.game.layers.characteristics import Characteristics, Held
from kb.game.naming import name_of_card
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.game.usage import times_used
from kb.legality.casting.keyword_methods import keyword_methods
from kb.legality.casting.proposals import Method
from kb.legality.casting.spell_tests import is_about_the_spell, on_top
from kb.legality.casting.wording import NOT_YET_USED
from kb.oracle.casting.effects import MayCast, MayPlayLands
from kb.oracle.casting.ways import PLOTTED, WARPED, CastsAs, CastsBy, own_effects
from kb.oracle.changes import GainAbilities, LoseAbilities
from kb.oracle.reading import read_face
from ontology.messages import Sayable, as_card, say
from ontology.values import replace

ON_AN_ADVENTURE = "on an adventure"
# The mark of the copy that a prepared permanent lets its controller cast.
PREPARE_SPELL = "prepare spell"


def methods_for(game: Game, before: Game, card: GameObject) -> Iterator[Method]:
    """`card` is as it lay, and `game` has it proposed."""
    for way, sure in _ways_of_its_own(game, before, card).items():
        yield from keyword_methods(game, before, card, way, sure)
    player = game.objects[card.id].controller
    adventured = is_on_an_adventure(card, player)
    if adventured is not False and "adventure" not in board_of(game)[card.id].subtypes.sure:
        yield Method(say("cast-after-adventure"), "715.3d", opens=True, available=adventured)
    if PREPARE_SPELL in card.marks:
        yield Method(say("cast-as-prepared"), "722.3", opens=True)
    yield from _by_effects(game, before, card)


def is_on_an_adventure(card: GameObject, player: str) -> Truth:
    whole = card.match.card
    if card.zone != "exile" or whole is None or whole.layout != "adventure":
        return False
    if card.states("marks"):
        return card.memory.get(ON_AN_ADVENTURE) == (player,)
    has_one = "omen" not in read_face(whole.faces[-1]).type_line.subtypes
    return has_one and Unknown((say("cast-whether-adventured", card=name_of_card("", CardMatch(whole))),))


def _ways_of_its_own(game: Game, before: Game, card: GameObject) -> dict[CastsBy, Truth]:
    """An ability that it was granted where it lay goes with it (400.7g)."""
    board = board_of(game)
    held = list(board[card.id].abilities)
    if card.zone != "hand" or board.any_of(GainAbilities):
        held += [each for each in board_of(before)[card.id].abilities if each.timestamp is not None]
    ways: dict[CastsBy, Truth] = {way: True for way in (PLOTTED, WARPED) if way.after in card.marks}
    for each in held:
        for way in own_effects(each.ability, CastsBy):
            ways.setdefault(way, both(each.sure, _kept(game, before, card, each)))
    return ways


def _kept(game: Game, before: Game, card: GameObject, held: Held) -> Truth:
    """A card that has lost an ability in its graveyard can't be cast from there by it."""
    if card.zone != "graveyard" or not board_of(game).any_of(LoseAbilities):
        return True
    there = board_of(before)[card.id]
    if any(each.ability == held.ability for each in there.lost):
        return False
    return negated(some(negated(each.sure) for each in there.abilities if each.ability == held.ability))


def permit_of(force: InForce[MayCast | MayPlayLands]) -> Hashable:
    """The key under which the uses of a limited permission are counted."""
    limit = force.effect.limit
    return limit and (force.view.source, force.text, force.lasting and force.timestamp, limit.name)


def is_used_up(game: Game, force: InForce[MayCast | MayPlayLands]) -> bool:
    limit = force.effect.limit
    return limit is not None and times_used(game, permit_of(force), this_turn=limit.each_turn) >= limit.times


def method_allowed(name: Sayable, manner: MayCast) -> Method:
    return Method(
        name,
        "601.3" if manner.instead is None else "118.9",
        opens=manner.spells.origin is not None,
        instead=manner.instead,
        is_alternative=bool(manner.keyword),
        extra=manner.extra,
        discount=manner.adjustment,
        flash=manner.flash,
        keyword=manner.keyword,
        manner=manner,
    )


def _by_effects(game: Game, before: Game, card: GameObject) -> Iterator[Method]:
    player = game.objects[card.id].controller
    for force, applies in board_of(game).affecting(MayCast, player, it=card.id):
        effect = force.effect
        available = both(applies, is_about_the_spell(game, before, card.id, force, effect.spells))
        if force.held is not None and force.view.source == card.id:
            is_theirs = card.controller == player or effect.spells.origin is None
            # A face-down card has no ability by which to be cast (406.3a).
            has_it = not card.face_down or force.held.timestamp is not None
            available = is_theirs and has_it and both(available, _kept(game, before, card, force.held))
        if not is_used_up(game, force):
            method = method_allowed(say("cast-as-allowed", card=as_card(force.label), sentence=force.text), effect)
            unused = [NOT_YET_USED] if effect.limit and not game.history_known else []
            yield replace(method, available=available, permit=permit_of(force), assuming=(*on_top(card), *unused))


def way_called(card: Characteristics, words: str) -> str:
    """The keyword that these words name, of those that work from where the card is: players "activate" flashback."""
    abilities = [held.ability for held in card.abilities]
    ways = [each for ability in abilities for each in own_effects(ability, CastsBy)]
    ways += [each.way for ability in abilities for each in own_effects(ability, CastsAs)]
    zones = {card.object.zone, *([""] if card.object.zone not in ("battlefield", "stack") else [])}
    return next((way.keyword for way in ways if way.zone in zones and words.lower().startswith(way.keyword)), "")
