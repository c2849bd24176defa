"""What the players of a worded question are called."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kb.questions.stories.scene import OPPONENT, YOU

TEAMMATE = "teammate"


def names_at(teams: Sequence[int | None], own: int, named: Mapping[int, str]) -> dict[int, str]:
    """By seat, in turn order from the asker's. Whoever the question doesn't name is called by what they are to them."""
    names, taken = dict[int, str](), Counter[str]()
    for seat in ((own + step) % len(teams) for step in range(len(teams))):
        role = YOU if seat == own else TEAMMATE if teams[own] is not None and teams[seat] == teams[own] else OPPONENT
        taken[role] += seat not in named
        names[seat] = named.get(seat) or (role if taken[role] == 1 else f"{role} {taken[role]}")
    return names
