"""An immutable snapshot of one build. Nothing is loaded until it is asked for."""

import datetime
from bisect import bisect_right
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from corpus.errors import NotFoundError
from kb.graph.layout import DIGEST, MODEL
from kb.library.files import BuildFiles
from kb.library.later import DECK_PROFILES, Later
from kb.library.pages import EditionsPage, EditionSummary, HealthPage
from kb.library.sharing import Sharing
from kb.library.view import Citation, EditionView
from ontology.messages import say

if TYPE_CHECKING:
    from kb.cards import CardIndex
    from kb.decks.profiles import StoredProfiles
    from kb.library.policy import PolicyShelf

__all__ = ["Citation", "EditionView", "Library"]


class Library:
    def __init__(
        self,
        files: BuildFiles,
        progress: Callable[[str], None] = lambda _: None,
        write_store: Callable[["Library", str], bytes] | None = None,
    ) -> None:
        self.files = files
        self.later = Later(files.folder, progress)
        self._write_store = write_store
        self._summaries: list[EditionSummary] = files.index["editions"]
        digest = cache(partial(files.load, DIGEST, MODEL))
        sharing = Sharing()
        self._views = {
            each["id"]: EditionView(files, each["id"], each["source"], digest, sharing) for each in self._summaries
        }
        # Ids, oldest first.
        self.editions: tuple[str, ...] = tuple(self._views)
        self._default = ""

    @property
    def folder(self) -> Path:
        return self.files.folder

    @property
    def home(self) -> Path:
        """The data folder that the build is in."""
        return self.files.folder.parents[1]

    @property
    def fingerprint(self) -> str:
        """The same for the same program and sources, so it makes an ETag."""
        return str(self.files.index["fingerprint"])

    @property
    def has_rules(self) -> bool:
        """False while the digest stands in for the rules."""
        return self._summaries[0]["source"] == "official"

    @property
    def notes(self) -> list[str]:
        """What the sources leave to be said when taken together: conflicts, and what couldn't be aligned."""
        return [note["en"] for note in self.files.index["notes"]]

    @property
    def default_edition(self) -> str:
        """The newest edition in effect, or the first that will be."""
        if self._default != self.editions[-1]:
            self._default = self.editions[max(bisect_right(self.editions, datetime.date.today().isoformat()) - 1, 0)]
        return self._default

    @cached_property
    def cards(self) -> "CardIndex":
        from kb.cards import CardIndex

        if not self.files.has("cards"):
            return CardIndex()
        return CardIndex(self.part("cards"), sound_folder=partial(self.files.path, "cards", thorough=True))

    @cached_property
    def deck_profiles(self) -> "StoredProfiles | None":
        from kb.decks.profiles import StoredProfiles
        from kb.library.apart import apart

        if not self.files.has("cards"):
            return None
        stored = self.later.data(DECK_PROFILES, partial(apart, _profiles, self), say("progress-deck-profiles"))
        return StoredProfiles(stored, self.cards)

    @cached_property
    def policy(self) -> "PolicyShelf":
        from kb.library.policy import PolicyShelf

        return PolicyShelf(self.files)

    def part(self, name: str) -> Path:
        """The folder that a build step wrote."""
        return self.files.path(name)

    def store(self) -> Path:
        """The folder of the whole graph's store, which only SPARQL and export read. Ask again before each read."""
        from kb.library.apart import apart

        write = self._write_store
        assert write is not None, "only a data folder's library has a store"
        return self.later.folder("store", lambda folder: apart(write, self, str(folder)), say("progress-store"))

    def edition(self, edition_id: str | None = None) -> EditionView:
        view = self._views.get(edition_id or self.default_edition)
        if view is not None:
            return view
        typed = str(edition_id)[:40]
        for known, view in self._views.items():
            if typed.strip().replace("-", "") == known.replace("-", ""):
                return view
        code = "lookup-no-edition" if self.has_rules else "lookup-no-edition-but-the-digest"
        raise NotFoundError(
            say(code, typed=repr(typed), editions=", ".join(self.editions)),
            field="edition",
            suggestions=get_close_matches(typed, self.editions, cutoff=0),
        )

    def editions_page(self) -> EditionsPage:
        return EditionsPage(editions=self._summaries, default=self.default_edition)

    def health(self) -> HealthPage:
        view = self.edition()
        return HealthPage(
            status="ok",
            build=self.fingerprint,
            edition=view.id,
            editions=list(self.editions),
            source=view.source,
            translations=self.files.index["translations"],
            cards=len(self.cards),
            problems=self.files.index["problems"],
        )

    def export(self, output: BinaryIO, format_name: str = "turtle") -> None:
        """Writes the graph as "turtle", "nquads" or "jsonld"."""
        from kb.graph.store import export, export_format

        rdf_format = export_format(format_name)
        export(self.store(), output, rdf_format)


def _profiles(library: Library) -> bytes:
    from kb.decks.profiles import all_profiles

    return all_profiles(library.cards)
