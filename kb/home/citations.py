"""The rules that each predicate cites, and their places in the digest, written down so that a first start is quick.

`python -m kb.home.citations` rewrites the files, and tests hold them against the predicates and the pins.
"""

from pathlib import Path

from kb.checker.pins import Location, locate_without_texts
from kb.rulings.registry import all_predicates

CITATIONS = Path(__file__).with_suffix(".txt")
LOCATIONS = Path(__file__).with_name("locations.txt")
_GONE, _VERIFIED = "-", "verified"


def read_citations() -> dict[str, list[str]]:
    lines = map(str.split, CITATIONS.read_text(encoding="ascii").splitlines())
    return {name: references for name, *references in lines}


def read_locations() -> dict[str, Location]:
    lines = map(str.split, LOCATIONS.read_text(encoding="ascii").splitlines())
    return {reference: Location(None if at == _GONE else at, _VERIFIED in marks) for reference, at, *marks in lines}


def declared_citations() -> dict[str, list[str]]:
    return {predicate.name: list(predicate.rules) for predicate in all_predicates()}


if __name__ == "__main__":
    rows = (" ".join((name, *references)) for name, references in sorted(declared_citations().items()))
    CITATIONS.write_text("\n".join((*rows, "")), encoding="ascii")
    places = locate_without_texts().items()
    rows = (f"{reference} {at or _GONE} {_VERIFIED * is_verified}".strip() for reference, (at, is_verified) in places)
    LOCATIONS.write_text("\n".join((*rows, "")), encoding="ascii")
