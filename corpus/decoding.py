"""Bytes to text, for files whose encoding nobody declares."""

from charset_normalizer import from_bytes

from corpus.errors import SourceError
from ontology.messages import say

# What English and Russian users save. Among all that it knows, the library takes an edition in cp1252 for cp1250.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "koi8_r", "cp866"]


def decode(data: bytes, name: str = "the file") -> str:
    # One long sample, since short ones may miss the few letters that aren't ASCII.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1 << 20)
    # Nothing is UTF-8 by chance, though the library may rank it second for a few rare signs.
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if best is None:
        raise SourceError(say("source-not-text", file=name))
    return str(best)
