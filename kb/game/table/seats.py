"""A ring of seats. Each sits to the left of the one before."""

from collections.abc import Collection, Iterable


class Seats:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self._places = {name: place for place, name in enumerate(self.names)}

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __len__(self) -> int:
        return len(self.names)

    def to_the_left(self, origin: str, other: str) -> int:
        """How many seats `other` is to the left of `origin`."""
        return (self._places[other] - self._places[origin]) % len(self.names)

    def distance(self, one: str, other: str) -> int:
        leftward = self.to_the_left(one, other)
        return min(leftward, len(self.names) - leftward)

    def left_of(self, name: str, seats: int = 1) -> str:
        return self.names[(self._places[name] + seats) % len(self.names)]

    def right_of(self, name: str, seats: int = 1) -> str:
        return self.left_of(name, -seats)

    def round_from(self, name: str) -> tuple[str, ...]:
        """Everyone in turn order, `name` first."""
        place = self._places[name]
        return self.names[place:] + self.names[:place]

    def within(self, name: str, seats: int) -> tuple[str, ...]:
        if 2 * seats + 1 >= len(self.names):
            return self.names
        near = (self.left_of(name, offset) for offset in range(-seats, seats + 1))
        return tuple(sorted(near, key=self._places.__getitem__))

    def rightmost(self, group: Collection[str]) -> list[str]:
        """The first seat of each unbroken run that the group fills."""
        return [name for name in group if self.right_of(name) not in group]

    def are_together(self, group: Collection[str]) -> bool:
        return len(self.rightmost(group)) <= 1
