"""The wordings of policy sections that the penalties and the digest were checked against."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kb.checker.reviews import read_rows, write_rows

SHIPPED_POLICY_PINS = Path(__file__).with_name("policy_pins.tsv")
_COLUMNS = "# section\tedition\tkey\treviewer"
_LINE = re.compile(r"((?:MTR|IPG|JAR) [^\t]+)\t(\d{4}-\d\d-\d\d)\t([\w-]{8})\t(.+)")


class PolicyPin(NamedTuple):
    """`reviewer` found that the wording with this key, in `edition`, means what the digest's `section` does."""

    section: str
    edition: str
    key: str
    reviewer: str


def policy_reviews_path(home: Path) -> Path:
    return home / "policy-reviews.tsv"


def read_policy_pins(path: Path) -> list[PolicyPin]:
    return [PolicyPin(*row) for row in read_rows(path, _LINE)]


def add_policy_pins(path: Path, pins: Iterable[PolicyPin]) -> None:
    write_rows(path, _COLUMNS, dict.fromkeys([*read_policy_pins(path), *pins]))
