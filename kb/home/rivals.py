"""Two files for one text: which is used, and whether they differ in more than typography."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from corpus.records import Edition
from kb.home.manifest import Source
from ontology.messages import Argument, Sayable, Versions, in_both, say

RIVALRY = "rivalry.json"
_SHOWN = 8
_MARKS = re.compile(r"[\s_®™©\"'“”‘’]|\((?:R|TM|C)\)", re.I)
_DASHES = re.compile(r"[-‐‑‒–—−]+")


class Rivalry(TypedDict):
    notes: list[Versions]
    # By checksum: the later imports that a file's text gave way to. Importing it again brings its text back.
    replaced: dict[str, list[str]]


def settle(rivals: Mapping[Source, Mapping[str, str]], edition: Sayable, rivalry: Rivalry) -> Source:
    """Of files for one edition, in the order of import and each with its passages: the last that lacks none."""
    best = max(reversed(list(rivals)), key=lambda source: len(rivals[source]))
    for source, passages in rivals.items():
        if differing := [
            place for place in {**rivals[best], **passages} if rivals[best].get(place) != passages.get(place)
        ]:
            is_fuller = len(rivals[best]) > len(passages)
            code = "import-rivals-fuller" if is_fuller else "import-rivals"
            note = say(code, other=_named(source), used=_named(best), edition=edition, places=_some_of(differing))
            rivalry["notes"].append(in_both(note))
            if not is_fuller:
                rivalry["replaced"][source.sha256] = [best.sha256]
    return best


def note_correction(earlier: Source, later: Source, numbers: Sequence[str], rivalry: Rivalry) -> None:
    note = say("import-corrects", earlier=_named(earlier), later=_named(later), places=_some_of(numbers))
    rivalry["notes"].append(in_both(note))
    rivalry["replaced"].setdefault(earlier.sha256, []).append(later.sha256)


def passages_of(edition: Edition) -> dict[str, str]:
    rules = {rule.number: _plain("|".join((rule.text, *rule.examples))) for rule in edition.rules}
    return rules | {f'"{_plain(entry.term)}"': _plain(entry.definition) for entry in edition.glossary}


def _named(source: Source) -> str:
    return f"{source.name} ({source.id})"


def _some_of(places: Sequence[str]) -> Argument:
    shown = ", ".join(places[:_SHOWN])
    return say("import-and-more", places=shown, count=len(places) - _SHOWN) if len(places) > _SHOWN else shown


def _plain(text: str) -> str:
    return _DASHES.sub("-", unicodedata.normalize("NFKC", _MARKS.sub("", text)))
