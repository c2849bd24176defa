"""A library of invented cards, built once and kept between test runs."""

from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.made_up_cards import atomic_file
from tests.real_texts import cached_home


def library_with(cards, name):
    """The cards are dated today, so that their legalities are fresh."""
    return _library(atomic_file(*cards, date=date.today().isoformat()), name)


@cache
def _library(content, name):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "cards.json"
        path.write_bytes(content)
        return cached_home(f"{name}-{sha256(content).hexdigest()[:8]}", [path]).open()
