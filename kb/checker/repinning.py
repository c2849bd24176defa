"""Accept an edition's wordings, once someone has read the changes."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from filelock import FileLock

from corpus.errors import BadInputError, NotFoundError
from corpus.suggestions import nearest
from kb.checker.fingerprints import Fingerprint
from kb.checker.pins import Location
from kb.checker.reviews import Review, read_reviews, write_reviews
from kb.editions.numbers import Wordings


def accept_wordings(
    edition: str, wordings: Wordings, locations: Mapping[str, Location], rules: Sequence[str], path: Path, reviewer: str
) -> list[Review]:
    """Add a review to the file for each rule, or for none if one is wrong.

    A rule is a reference, or "805.10e=810.7b" to say which of the edition's rules now carries it.
    """
    reviews = []
    for rule in rules:
        reference, _, named = (part.strip() for part in rule.partition("="))
        if reference not in locations:
            hints = nearest(reference, (name for name in locations if "." in name))
            raise NotFoundError(f"No pin is named {reference}.", field="rules", suggestions=hints)
        number = named or locations[reference].number
        if number is None:
            raise BadInputError(
                f"Rule {reference} is gone from edition {edition}. If another rule says it now, "
                f"name that one: {reference}=NUMBER.",
                field="rules",
            )
        if number not in wordings:
            raise NotFoundError(f"Edition {edition} has no rule {number}.", field="rules")
        if locations[reference] != Location(number, verified=True):
            pin = Fingerprint(wordings[number]).pin()
            reviews.append(Review(reference, edition, number, pin, " ".join(reviewer.split()) or "unnamed"))
    if reviews:
        lock = path.with_suffix(".lock")
        with FileLock(lock):
            renewed = {(review.reference, review.edition) for review in reviews}
            kept = [review for review in read_reviews(path) if (review.reference, review.edition) not in renewed]
            write_reviews(path, [*kept, *reviews])
    return reviews
