"""Trace every edition from its neighbour in time, and store the threads that `history` reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import orjson

from corpus.numbers import parent_of
from kb.editions.history import Index, Lineages, lineage_folder
from kb.editions.matching import SHORT_RULE
from kb.editions.numbers import Wordings, is_heading
from kb.editions.tracing import Prepared, Step, Vocabulary, alike, trace_prepared

_RETURNS_IN_PLACE = 0.7
_RETURNS_ANYWHERE = 0.9
_COPY = 0.85
_COPY_BESIDE_COPY = 0.4


@dataclass(frozen=True)
class _Vanished:
    spelled: str
    parent_thread: str | None
    is_heading: bool


def write_lineage(build: Path, editions: Iterable[tuple[str, Wordings]]) -> Lineages:
    """`editions` come oldest first; two are held at a time."""
    folder = lineage_folder(build)
    folder.mkdir(parents=True, exist_ok=True)
    index = Index(editions=[], split_from={}, merged_into={}, heirs={})
    vocabulary = Vocabulary()
    vanished: dict[str, _Vanished] = {}
    old: Prepared | None = None
    old_threads: dict[str, str] = {}
    for edition, wordings in editions:
        new = Prepared(wordings, vocabulary)
        step = trace_prepared(old, new) if old else Step({}, [], [])
        threads = {after: old_threads[before] for before, after in step.pairs.items()}
        returned = _name_newcomers(edition, new, threads, vanished)
        for thread in returned:
            index["merged_into"].pop(thread, None)
            index["heirs"].pop(thread, None)
        for whole, part in step.splits:
            if threads[part] not in returned:
                index["split_from"][threads[part]] = old_threads[whole]
        for part, whole in step.merges:
            index["merged_into"][old_threads[part]] = threads[whole]
        if old:
            dropped = {
                thread: _Vanished(old.spelled(number), old_threads.get(parent_of(number) or ""), is_heading(number))
                for number, thread in old_threads.items()
                if number not in step.pairs
            }
            index["heirs"] |= _heirs(dropped, new, {n: threads[n] for n in step.pairs.values()})
            vanished |= dropped
        table = {number: (threads[number], key) for number, key in new.keys.items()}
        (folder / f"{edition}.json").write_bytes(orjson.dumps(table))
        index["editions"].append(edition)
        old, old_threads = new, threads
    (folder / "index.json").write_bytes(orjson.dumps(index))
    return Lineages(build)


def _name_newcomers(edition: str, new: Prepared, threads: dict[str, str], vanished: dict[str, _Vanished]) -> set[str]:
    """Give each rule without a predecessor a thread: a new one, or that of a vanished rule, which is returned."""
    newcomers = [number for number in new.keys if number not in threads]
    gone = list(vanished)
    texts = [new.spelled(number) for number in newcomers] if gone else []
    likeness = alike(texts, [vanished[thread].spelled for thread in gone]) if texts else None
    returned = set()
    for row, number in enumerate(newcomers):
        threads[number] = f"{edition}/{number}"
        if likeness is None:
            continue
        column = int(likeness[row].argmax())
        best, former = likeness.item(row, column), vanished.get(gone[column])
        if former is None or former.is_heading != is_heading(number) or best < likeness[row:, column].max():
            continue
        in_place = former.parent_thread == threads.get(parent_of(number) or "")
        unmistakable = best >= _RETURNS_ANYWHERE and len(texts[row]) >= SHORT_RULE
        if unmistakable or (in_place and best >= _RETURNS_IN_PLACE):
            threads[number] = gone[column]
            returned.add(gone[column])
            del vanished[gone[column]]
    return returned


def _heirs(dropped: dict[str, _Vanished], new: Prepared, survivors: dict[str, str]) -> dict[str, str]:
    """The younger copy of each dropped rule. 810.7a was copied to 805.10a in 2017, and only later dropped."""
    originals = [thread for thread, rule in dropped.items() if len(rule.spelled) >= SHORT_RULE]
    eldest = min(map(_birth, originals), default=None)
    copies = [number for number, thread in survivors.items() if eldest and _birth(thread) > eldest]
    if not copies:
        return {}
    likeness = alike([dropped[thread].spelled for thread in originals], [new.spelled(number) for number in copies])
    rows, columns = (likeness >= _COPY_BESIDE_COPY).nonzero()
    heirs: dict[str, str] = {}
    copied_families = set()
    for row, column in sorted(zip(rows, columns, strict=True), key=lambda cell: -likeness.item(cell)):
        original, copy = originals[row], survivors[copies[column]]
        family = dropped[original].parent_thread, parent_of(copies[column])
        free = original not in heirs and copy not in heirs.values() and _birth(copy) > _birth(original)
        if free and (likeness.item(row, column) >= _COPY or family in copied_families):
            heirs[original] = copy
            copied_families.add(family)
    return heirs


def _birth(thread: str) -> str:
    return thread.partition("/")[0]
