"""Reads a glossary: a term on a line of its own, then its definition."""

import re
from collections.abc import Sequence

from corpus.records import GlossaryEntry

_SENTENCE_END = re.compile(r"[.:][”\"»)]*$")
_LONGEST_TERM = 100


def read_glossary(lines: Sequence[str]) -> tuple[GlossaryEntry, ...]:
    # Blank lines part the entries, unless an editor has removed them all.
    has_blank_lines = "" in "\n".join(lines).strip().split("\n")
    entries: list[list[str]] = []
    after_blank = True
    for line in lines:
        if line:
            may_begin = (after_blank or not has_blank_lines) and (not entries or len(entries[-1]) > 1)
            if may_begin and len(line) <= _LONGEST_TERM and not _SENTENCE_END.search(line):
                entries.append([line])
            elif entries:
                entries[-1].append(line)
        after_blank = not line
    return tuple(GlossaryEntry(term, "\n".join(definition)) for term, *definition in entries if definition)
