"""The entries of imported translations' glossaries."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kb.editions.diff import PART
from kb.editions.russian import RussianTerm, russian_glossary
from kb.graph.layout import TermModel
from kb.library import Library
from kb.search.documents import term_key
from kb.search.results import TranslatedEntry
from kb.search.words import is_russian

# "Император (Emperor)", "Emperor / Император".
_BETWEEN_NAMES = re.compile(r"[()\[\]]| [/—–-] ")


class TranslatedTerm(NamedTuple):
    stored: RussianTerm
    # The English definitions of the edition that was translated, by term; none if it isn't imported.
    originals: Mapping[str, str]

    @property
    def keys(self) -> list[str]:
        """What it may be looked up by. An English name says most surely which entry it renders, so that is first."""
        term = self.stored["term"]
        names = sorted(_BETWEEN_NAMES.split(term), key=is_russian)
        return [key for key in dict.fromkeys(map(term_key, (*names, term))) if key]

    def rendering(self, entry: TermModel | None) -> TranslatedEntry:
        is_current = entry is not None and self.originals.get(entry["term"]) == entry["text"]
        return TranslatedEntry(**self.stored, status="current" if is_current else "outdated")


def translated_terms(library: Library) -> list[TranslatedTerm]:
    stored = russian_glossary(library.part(PART))
    translated = {term["edition"] for term in stored} if library.has_rules else set()
    originals: dict[str | None, dict[str, str]] = {
        edition: {entry["term"]: entry["text"] for entry in library.edition(edition).glossary}
        for edition in library.editions
        if edition in translated
    }
    return [TranslatedTerm(term, originals.get(term["edition"], {})) for term in stored]
