"""A card that the request doesn't list is tried as each basic land, where it must be some permanent."""

from corpus.cards.records import Card, CardMatch, Face
from kb.game.layers import Unknown
from kb.game.layers.evaluation import View
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import Filter
from kb.play.play import Play

_BASIC_LANDS = [
    CardMatch(Card(name, (Face(name, f"Basic Land — {name}"),))) for name in map(str.title, BASIC_LAND_TYPES)
]


def suppose_a_basic_land(
    play: Play, name: str, quality: Filter, view: View, doubt: Unknown, place: int | None = None
) -> None:
    """One of those that have the quality, or the one at `place` among them. If none has, the card stays unknown."""
    games = (play.game.with_objects(play.game.objects[name].but(match=land, unlisted=False)) for land in _BASIC_LANDS)
    if fits := [game for game in games if play.board_of(game).matches(quality, name, view) is True]:
        play.game = play.suppose(doubt, fits) if place is None else fits[place % len(fits)]
