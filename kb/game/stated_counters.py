"""The counters that a request states, by the names that card texts give them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from corpus.errors import BadInputError
from corpus.suggestions import nearest
from kb.game.objects import GameObject
from kb.game.records import FrozenMap
from kb.game.requests.game import Player
from kb.oracle.counter_kinds import KINDS, read_counter_kind
from kb.rulings.needs import Need, need
from ontology.messages import listed, quoted, say


class StatedCounters:
    """Reads kinds against the texts of a game's objects, and gathers in `unread` those that mean nothing."""

    def __init__(self, objects: Iterable[GameObject]) -> None:
        self._objects = objects
        self._kinds: dict[str, str | None] = {}

    def kind(self, words: str) -> str | None:
        if words not in self._kinds:
            self._kinds[words] = read_counter_kind(words, self._texts())
        return self._kinds[words]

    @property
    def unread(self) -> tuple[Need, ...]:
        return tuple(unknown_counter(words, "counters") for words, kind in self._kinds.items() if kind is None)

    def on_object(self, found: GameObject) -> GameObject:
        return found.but(counters=self._read(found.counters)) if found.counters else found

    def on_player(self, player: Player, seat: int) -> Player:
        if not player.counters:
            return player
        counters = dict(self._read(player.counters))
        poison = counters.pop("poison", player.poison)
        if player.poison not in (None, poison):
            raise BadInputError(say("stated-poison-twice"), field=f"game.players.{seat}.counters")
        return player.model_copy(update={"counters": counters, "poison": poison})

    def _read(self, stated: Mapping[str, int]) -> FrozenMap[str, int]:
        counters: Counter[str] = Counter()
        for words, count in stated.items():
            counters[self.kind(words) or words] += count
        return FrozenMap(counters)

    def _texts(self) -> Iterator[str]:
        cards = (each.match.card for each in self._objects)
        return (face.text for card in cards if card for face in card.faces)


def unknown_counter(words: str, field: str) -> Need:
    near = listed(map(quoted, nearest(words, KINDS)), "or")
    return need("not_understood", say("stated-unknown-counter", kind=words, near=near), field=field)
