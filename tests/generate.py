"""Rewrite the text-free files that are derived from the real editions: `python -m tests.generate`."""

from corpus.digest import REFERENCE_EDITION
from kb.checker.digest_pins import DIGEST_PINS, format_digest_pins
from kb.checker.fingerprints import Fingerprint
from kb.checker.pins import PINS, format_pins
from kb.checker.reviews import SHIPPED_REVIEWS, read_reviews, write_reviews
from kb.editions.numbers import wordings_of
from kb.editions.shapes import KNOWN_SHAPES, format_shapes, shapes_of
from tests.real_texts import edition_paths, real_edition

PINNED = ("2014-02-01", "2026-08-07")


def main():
    wordings = {edition: wordings_of(real_edition(edition)) for edition in edition_paths()}
    for edition in PINNED:
        (PINS / f"{edition}.tsv").write_text(format_pins(wordings[edition]), encoding="ascii")
    DIGEST_PINS.write_text(format_digest_pins(real_edition(REFERENCE_EDITION)), encoding="utf-8")
    reviews = [
        review._replace(pin=Fingerprint(wordings[review.edition][review.number]).pin())
        for review in read_reviews(SHIPPED_REVIEWS)
    ]
    write_reviews(SHIPPED_REVIEWS, reviews)
    shapes = {edition: shapes_of(real_edition(edition)) for edition in edition_paths()}
    KNOWN_SHAPES.write_text(format_shapes(shapes), encoding="ascii")


if __name__ == "__main__":
    main()
