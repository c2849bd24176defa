"""Stored lineage. It holds no text.

Neighbours in time are traced once, at build time, and each rule is given the thread of its predecessor. Composing
the steps between any two editions is then a join on threads.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

import orjson
from typing_extensions import TypedDict

from corpus.errors import NotFoundError
from corpus.numbers import sort_key
from ontology.messages import say

Relation = Literal["same", "moved", "reworded", "added", "removed", "split", "merged"]


@dataclass(frozen=True)
class Link:
    """`split`: `new` is a part of `old`. `merged`: `old` went into `new`. The whole has a link of its own."""

    old: str | None
    new: str | None
    relation: Relation
    reworded: bool


class Index(TypedDict):
    editions: list[str]
    split_from: dict[str, str]
    merged_into: dict[str, str]
    heirs: dict[str, str]
    """A rule that was copied, and later dropped in favour of the copy."""


def lineage_folder(build: Path) -> Path:
    return build / "lineage"


class Lineages:
    """The lineage of one build. An edition's table is read when it is first asked for."""

    def __init__(self, build: Path) -> None:
        self.build = build
        self._folder = lineage_folder(build)
        self._tables: dict[str, dict[str, list[str]]] = {}
        self._by_thread: dict[str, dict[str, str]] = {}

    @cached_property
    def _index(self) -> Index:
        path = self._folder / "index.json"
        if not path.exists():
            return Index(editions=[], split_from={}, merged_into={}, heirs={})
        index: Index = orjson.loads(path.read_bytes())
        return index

    @property
    def editions(self) -> list[str]:
        return self._index["editions"]

    def threads(self, edition: str) -> dict[str, str]:
        """Each number's thread, named after the rule's first appearance: "2014-02-01/800.4h"."""
        return {number: thread for number, (thread, _) in self._table(edition).items()}

    def wording_key(self, edition: str, number: str) -> str:
        return self._table(edition)[number][1]

    def counterparts(self, old: str, new: str) -> dict[str, str]:
        """The number in `new` of each rule of `old` that it has. Either may be the earlier."""
        if old > new:
            return {after: before for before, after in self.counterparts(new, old).items()}
        old_numbers, unclaimed = self._numbers(old), dict(self._numbers(new))
        pairs = {number: unclaimed.pop(thread) for thread, number in old_numbers.items() if thread in unclaimed}
        for thread in self._index["heirs"]:
            number = old_numbers.get(thread)
            if number and number not in pairs and (heir := _reached(thread, self._index["heirs"], unclaimed)):
                pairs[number] = unclaimed.pop(heir)
        return pairs

    def follow(self, number: str, old: str, new: str) -> str | None:
        if number not in self._table(old):
            return None
        return self._numbers(new).get(self._table(old)[number][0]) or self.counterparts(old, new).get(number)

    def between(self, old: str, new: str) -> list[Link]:
        """A link for every rule and heading of either edition, in the order of the numbers."""
        pairs = self.counterparts(old, new)
        continued = set(pairs.values())
        links = [self.link(old, new, before, pairs.get(before)) for before in self._table(old)]
        links += [self.link(old, new, None, after) for after in self._table(new) if after not in continued]
        return sorted(links, key=lambda link: sort_key(link.new or link.old or ""))

    def link(self, old: str, new: str, before: str | None, after: str | None) -> Link:
        """How a rule changed, given its number in each edition that has it."""
        if before and after:
            reworded = self.wording_key(old, before) != self.wording_key(new, after)
            return Link(before, after, "moved" if before != after else "reworded" if reworded else "same", reworded)
        if before:
            whole = self._whole(before, old, new)
            return Link(before, whole, "merged" if whole else "removed", whole is not None)
        whole = self._whole(after or "", new, old)
        return Link(whole, after, "split" if whole else "added", whole is not None)

    def _whole(self, part: str, here: str, there: str) -> str | None:
        """The rule of edition `there` that holds this one, which has no counterpart in it."""
        part_of = self._index["split_from"] if there < here else self._absorbed
        numbers = self._numbers(there)
        return numbers.get(_reached(self._table(here)[part][0], part_of, numbers) or "")

    @cached_property
    def _absorbed(self) -> dict[str, str]:
        return self._index["merged_into"] | self._index["heirs"]

    def _numbers(self, edition: str) -> dict[str, str]:
        if edition not in self._by_thread:
            self._by_thread[edition] = {thread: number for number, (thread, _) in self._table(edition).items()}
        return self._by_thread[edition]

    def _table(self, edition: str) -> dict[str, list[str]]:
        if edition not in self._tables:
            if edition not in self.editions:
                raise NotFoundError(
                    say("lookup-edition-not-imported", edition=edition), field="edition", suggestions=self.editions
                )
            self._tables[edition] = orjson.loads((self._folder / f"{edition}.json").read_bytes())
        return self._tables[edition]


def _reached(thread: str, part_of: dict[str, str], numbers: dict[str, str]) -> str | None:
    """The nearest thread among `numbers` of which this one is a part, or a part of a part."""
    seen = set()
    while thread in part_of and thread not in seen:
        seen.add(thread)
        thread = part_of[thread]
        if thread in numbers:
            return thread
    return None
