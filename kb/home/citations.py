"""The rules that each predicate cites, written down so that a build needn't import the engine to learn them.

`python -m kb.home.citations` rewrites the file, and a test holds it against the predicates.
"""

from pathlib import Path

from kb.rulings.registry import all_predicates

CITATIONS = Path(__file__).with_suffix(".txt")


def read_citations() -> dict[str, list[str]]:
    lines = map(str.split, CITATIONS.read_text(encoding="ascii").splitlines())
    return {name: references for name, *references in lines}


def declared_citations() -> dict[str, list[str]]:
    return {predicate.name: list(predicate.rules) for predicate in all_predicates()}


if __name__ == "__main__":
    rows = (" ".join((name, *references)) for name, references in sorted(declared_citations().items()))
    CITATIONS.write_text("\n".join((*rows, "")), encoding="ascii")
