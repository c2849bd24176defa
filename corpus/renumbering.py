"""Repairs a mistyped rule number from its place between its neighbours."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from corpus.numbers import parent_of, sort_key, successors


def repaired_numbers(numbers: Sequence[str]) -> list[str]:
    """The same numbers, but for each that is out of order where one slip of the hand explains it."""
    repaired = list(numbers)
    keys = [sort_key(number) for number in numbers]
    taken = set(numbers)
    for place in range(1, len(numbers)):
        is_last = place + 1 == len(numbers)
        low, high = keys[place - 1], (10, 0, 0, 0, "") if is_last else keys[place + 1]
        if "." not in numbers[place] or low < keys[place] < high or low >= high:
            continue
        # With nothing after it, only a number that is used twice is surely wrong.
        if is_last and numbers[place] not in numbers[:place]:
            continue
        # A number said twice running may be one rule in two versions; only a gap after it shows that it isn't.
        if keys[place] == low and (is_last or not _leaves_gap(repaired[place - 1], numbers[place + 1])):
            continue
        candidates = set(successors(repaired[place - 1]))
        implied = None if is_last else parent_of(numbers[place + 1])
        if implied and "." in implied:
            candidates.add(implied)
        fitting = [
            candidate
            for candidate in candidates - taken
            if low < sort_key(candidate) < high and OSA.distance(candidate, numbers[place]) == 1
        ]
        if len(fitting) > 1:
            fitting = [candidate for candidate in fitting if len(candidate) == len(numbers[place])]
        if len(fitting) == 1:
            repaired[place], keys[place] = fitting[0], sort_key(fitting[0])
            taken.add(fitting[0])
    return repaired


def _leaves_gap(number: str, following: str) -> bool:
    return "." in following and following not in successors(number)
