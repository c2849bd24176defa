"""Files of reviewed wordings: the one that ships, and the one in a user's data folder."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from corpus.errors import StorageError
from corpus.files import replacing
from corpus.numbers import sort_key
from kb.checker.fingerprints import SKETCH_LENGTH, Pin

SHIPPED_REVIEWS = Path(__file__).with_name("reviews.tsv")
FORMAT = 1
_HEADING = "# rulechain reviews, format "
_FORMAT = f"{_HEADING}{FORMAT}"
_COLUMNS = "# reference\tedition\tnumber\tkey\tsize\tsketch\treviewer"
_DATE, _NUMBER = r"\d{4}-\d\d-\d\d", r"[1-9](?:\d\d(?:\.\d{1,4}[a-z]{0,2})?)?"
_LINE = re.compile(
    rf"((?:{_DATE}/)?{_NUMBER})\t({_DATE})\t({_NUMBER})\t([\w-]{{8}})\t(\d{{1,6}})\t([\w-]{{{SKETCH_LENGTH}}})\t(.+)",
    re.ASCII,
)


class Review(NamedTuple):
    """`reviewer` found that `number` of `edition` means, for the predicates, what `reference` does."""

    reference: str
    edition: str
    number: str
    pin: Pin
    reviewer: str


def reviews_path(home: Path) -> Path:
    return home / "reviews.tsv"


def read_reviews(path: Path) -> list[Review]:
    return [
        Review(reference, edition, number, Pin(key, int(size), sketch), reviewer)
        for reference, edition, number, key, size, sketch, reviewer in read_rows(path, _LINE)
    ]


def write_reviews(path: Path, reviews: Iterable[Review]) -> None:
    ordered = sorted(set(reviews), key=lambda review: (sort_key(review.reference.rpartition("/")[2]), review))
    write_rows(path, _COLUMNS, ((*review[:3], *review.pin, review.reviewer) for review in ordered))


def read_rows(path: Path, shape: re.Pattern[str]) -> list[tuple[str, ...]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except FileNotFoundError:
        return []
    except (OSError, UnicodeDecodeError) as error:
        raise StorageError(f"{path} can't be read: {error}") from error
    if lines and lines[0].strip() != _FORMAT:
        stated = re.fullmatch(rf"{_HEADING}([0-9]{{1,6}})", lines[0].strip())
        if stated and int(stated[1]) > FORMAT:
            raise StorageError(f"{path} was written by a newer rulechain (format {stated[1]}): upgrade to use it.")
        raise StorageError(f"{path} should begin with {_FORMAT!r}.")
    return [
        _row(shape, line, f"{path}, line {place}")
        for place, line in enumerate(lines, 1)
        if line.strip() and not line.startswith("#")
    ]


def write_rows(path: Path, columns: str, rows: Iterable[Iterable[object]]) -> None:
    lines = (_FORMAT, columns, *("\t".join(map(str, row)) for row in rows), "")
    try:
        with replacing(path) as file:
            file.write("\n".join(lines).encode())
    except OSError as error:
        raise StorageError(f"{path} can't be written: {error.strerror}") from error


def _row(shape: re.Pattern[str], line: str, where: str) -> tuple[str, ...]:
    found = shape.fullmatch(line.strip())
    if found is None:
        raise StorageError(f"{where} is damaged. Delete that line, and re-pin its rule.")
    return found.groups()
