"""The valid values that a mistyped one may have meant."""

from collections.abc import Iterable


def nearest(typed: str, valid: Iterable[str], limit: int = 3) -> list[str]:
    from rapidfuzz import fuzz, process, utils

    matches = process.extract(
        typed[:200], sorted(valid), scorer=fuzz.WRatio, processor=utils.default_process, limit=limit
    )
    # The best is offered however far it is; the others only where they are close to it.
    return [value for value, score, _ in matches if score >= matches[0][1] - 10]
