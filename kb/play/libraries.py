"""The order of a library, the piles of alike cards in it, and the cards that a request doesn't list."""

from collections.abc import Sequence

from kb.game.layers.truth import Unknown
from kb.game.objects import GameObject
from kb.game.records import EMPTY
from kb.game.requests.game import numbered
from kb.game.state import Game
from kb.oracle.casting.costs import Objects
from kb.oracle.steps import Position
from kb.oracle.terms import Ref
from kb.oracle.walking import walk
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.rulings.needs import missing_fact, search_limit
from ontology.messages import say

# A library of no stated size.
ENDLESS = 10**9
# As many cards as any one instruction is followed for, one by one.
MOST_CARDS = 1000
# How the id of a card that the request doesn't list begins.
UNLISTED = "unlisted "
# A hand of no stated size is tried with so many unlisted cards.
_HAND_SIZES = (3, 0, 1, 2, 4, 8)


def unlisted(player: str, zone: str, count: int) -> GameObject:
    holder = {"controller": player, "owner": player, "default_controller": player}
    return GameObject.of(
        id=f"{UNLISTED}{zone} of {player}", zone=zone, count=count, unlisted=True, counters=EMPTY, **holder
    )


def with_unlisted_cards(game: Game) -> Game:
    """They lie under the listed ones."""
    piles = []
    for name, player in game.players.items():
        for zone, size in (("library", player.cards_in_library), ("hand", player.cards_in_hand)):
            listed = sum(each.count for each in game.objects.values() if each.zone == zone and each.owner == name)
            count = (ENDLESS if zone == "library" else 0) if size is None else size - listed
            if count > 0 and not player.left:
                piles.append(unlisted(name, zone, count))
    return game.but(objects={**{each.id: each for each in piles}, **game.objects}) if piles else game


def settle_hand(play: Play, player: str) -> None:
    if play.game.players[player].cards_in_hand is None:
        doubt = Unknown((missing_fact(say("play-which-hand-size", player=player), field="cards_in_hand"),))
        _fill_hand(play, player, play.suppose(doubt, _HAND_SIZES))


def settle_hands_together(play: Play, players: list[str]) -> None:
    """For hands that are each discarded whole. What sizes they may have shows if all are usual, empty or large."""
    if unsettled := [each for each in players if play.game.players[each].cards_in_hand is None]:
        asked = (missing_fact(say("play-which-hand-size", player=each), field="cards_in_hand") for each in unsettled)
        more = play.suppose(Unknown(tuple(asked)), (_HAND_SIZES[0], min(_HAND_SIZES), max(_HAND_SIZES)))
        for player in unsettled:
            _fill_hand(play, player, more)


def hold_cards_to_discard(play: Play, player: str, source: str, costs: object) -> None:
    """Who is said to pay by discarding holds the cards for it, though the request lists none."""
    if play.game.players[player].cards_in_hand is not None or any(
        each.owner == player and each.id != source for each in play.game.in_zone("hand")
    ):
        return
    if any(isinstance(part, Objects) and part.verb == "discard" and Ref.SELF not in walk(part) for part in walk(costs)):
        doubt = Unknown((missing_fact(say("play-which-hand-size", player=player), field="cards_in_hand"),))
        _fill_hand(play, player, play.suppose(doubt, (_HAND_SIZES[0], max(_HAND_SIZES))))


def _fill_hand(play: Play, player: str, more: int) -> None:
    listed = sum(each.count for each in play.game.in_zone("hand") if each.owner == player)
    play.update_players([player], cards_in_hand=listed + more)
    if more:
        play.game = play.game.with_objects(unlisted(player, "hand", more))


def library_of(game: Game, player: str) -> list[GameObject]:
    """From the top down. A token that is there until state-based actions are checked is no card (111.6)."""
    newest_first = reversed(game.objects.values())  # type: ignore[call-overload]
    return [each for each in newest_first if each.zone == "library" and each.owner == player and not each.token]


def set_apart(play: Play, name: str) -> str:
    """One card of a pile, as an object of its own just above the rest."""
    pile = play.game.objects.get(name)
    if pile is None or pile.count == 1:
        return name
    taken = play.game.notes.get(f"taken from {name}", 0) + 1
    play.note(f"taken from {name}", taken)
    one = pile.but(id=numbered(pile.origin, taken + 1), count=1)
    objects: dict[str, GameObject] = {}
    for key, each in play.game.objects.items():
        objects |= {key: pile.but(count=pile.count - 1), one.id: one} if each is pile else {key: each}
    play.change(objects=objects)
    return one.id


def one_by_one(play: Play, names: Sequence[str]) -> list[str]:
    counts = [play.game.objects[name].count for name in names]
    if sum(counts) > MOST_CARDS:
        play.lacks(search_limit(say("play-too-many-cards")))
    return [set_apart(play, name) for name, count in zip(names, counts, strict=True) for _ in range(count)]


def top_cards(play: Play, player: str, count: int, after: int = 0) -> list[str]:
    """From the top down. Where the order is unknown, chance settles it as far as is needed."""
    found: list[str] = []
    while len(found) < count and (rest := library_of(play.game, player)[after + len(found) :]):
        if after + len(found) == MOST_CARDS:
            play.lacks(search_limit(say("play-too-many-cards")))
        play.allowance.spend(1)
        top = rest[0]
        mixed = [each.id for each in rest if each.shuffled == top.shuffled] if top.shuffled else [top.id]
        card = set_apart(play, play.choose(None, "top-card", one_of_each(play.game, mixed), about=player))
        if len(mixed) > 1 or top.shuffled:
            arrange(play, card, after + len(found) + 1)
        found.append(card)
    return found


def arrange(play: Play, name: str, position: Position, shuffled: int = 0) -> None:
    """Within its library, which is no zone change."""
    card = play.game.objects[name].but(shuffled=shuffled)
    if position == "top or bottom":
        position = 1 if play.choose(card.owner, "top-or-bottom", [True, False], about=name) else "bottom"
    others = {key: each for key, each in play.game.objects.items() if key != name}
    if position in (1, "shuffled"):
        play.change(objects={**others, name: card})
        return
    play.change(objects=others)
    above = top_cards(play, card.owner, position - 1) if isinstance(position, int) else []
    if not above or len(above) < position - 1:  # type: ignore[operator]
        play.change(objects={name: card, **play.game.objects})
        return
    objects: dict[str, GameObject] = {}
    for key, each in play.game.objects.items():
        objects |= {name: card, key: each} if key == above[-1] else {key: each}
    play.change(objects=objects)


def mix(play: Play, player: str) -> None:
    play.game = play.game.with_objects(*(each.but(shuffled=1) for each in library_of(play.game, player)))


def new_mixture(play: Play) -> int:
    """A number for cards that are put together in an unknown order."""
    return 1 + max((each.shuffled for each in play.game.objects.values()), default=0) + 1
