"""Two files for one edition: which is used, and whether they differ in more than typography."""

import re
import unicodedata
from collections.abc import Mapping

from corpus.records import Edition
from kb.home.manifest import Source

_SHOWN = 8
_MARKS = re.compile(r"[\s_®™©\"'“”‘’]|\((?:R|TM|C)\)", re.I)
_DASHES = re.compile(r"[-‐‑‒–—−]+")


def settle(rivals: Mapping[Source, Edition]) -> tuple[Source, list[str]]:
    """The file to use, whatever the order of import, and a line for each other one that reads differently."""
    passages = {source: _passages(edition) for source, edition in rivals.items()}
    # Neither says when it was made, and a correction more often adds text than drops it.
    best = max(rivals, key=lambda source: (len(passages[source]), sum(map(len, passages[source].values())), source.id))
    notes = []
    for source in sorted(rivals, key=lambda source: source.id):
        places = passages[best] | passages[source]
        if differing := [place for place in places if passages[best].get(place) != passages[source].get(place)]:
            listed = ", ".join(differing[:_SHOWN])
            more = f" and {len(differing) - _SHOWN} more" if len(differing) > _SHOWN else ""
            notes.append(
                f"{source.name} ({source.id}) and {best.name} ({best.id}) are both the edition of {rivals[best].id}, "
                f"but differ in {listed}{more}. The latter is used; remove it to use the other."
            )
    return best, notes


def _passages(edition: Edition) -> dict[str, str]:
    rules = {rule.number: _plain("|".join((rule.text, *rule.examples))) for rule in edition.rules}
    return rules | {f'the glossary\'s "{_plain(entry.term)}"': _plain(entry.definition) for entry in edition.glossary}


def _plain(text: str) -> str:
    return _DASHES.sub("-", unicodedata.normalize("NFKC", _MARKS.sub("", text)))
