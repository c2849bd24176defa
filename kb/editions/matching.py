"""Pair the rules of two editions by wording, parent, order and references together.

The matcher never sees text, only a key and a likeness for each rule, so it serves both imported editions and pins.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from corpus.numbers import level_of, parent_of
from kb.editions.numbers import is_heading, section_of

# A first start traces nothing, and NumPy takes long to import.
if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

Likeness = Callable[[Sequence[str], Sequence[str]], "NDArray[float32]"]
"""For old and new numbers, how alike each pair is, from 0 to 1."""

# Sure pairs go first, so that they are the context of the doubtful ones.
_THRESHOLDS = (1.3, 1.15, 1.0, 0.9, 0.8, 0.72, 0.66, 0.66)
_CANDIDATES = 8
_SAME_PARENT = 0.16
_SAME_SECTION = 0.08
_SAME_NEIGHBOUR = 0.09
_SAME_CHILDREN = 0.4
_SAME_REFERENCES = 0.05
_SAME_NUMBER = 0.01
_OTHER_FAMILY = 0.12
_STOCK_PHRASE = 0.3
SHORT_RULE = 10
"""A rule of fewer telling words may be a stock phrase, the same under many keywords."""


class Outline:
    """One edition's rules as the matcher sees them."""

    def __init__(
        self, keys: Mapping[str, str], is_short: Callable[[str], bool], references: Mapping[str, Sequence[str]] = {}
    ) -> None:
        self.keys = keys
        self.is_short = is_short
        self.references = references
        self.parent = {number: parent_of(number) for number in keys}
        self.children: dict[str | None, list[str]] = defaultdict(list)
        for number, parent in self.parent.items():
            self.children[parent].append(number)
        self.before: dict[str, str] = {}
        self.after: dict[str, str] = {}
        for siblings in self.children.values():
            self.before.update(pairwise(reversed(siblings)))
            self.after.update(pairwise(siblings))

    def unique(self) -> dict[str, str]:
        counts = Counter(self.keys.values())
        return {key: number for number, key in self.keys.items() if counts[key] == 1}


def match(old: Outline, new: Outline, likeness: Likeness, least_likeness: float) -> dict[str, str]:
    """Old numbers to new ones, one to one. Below `least_likeness`, taking a rule's place isn't being that rule."""
    return _Matcher(old, new, least_likeness).run(likeness)


class _Matcher:
    def __init__(self, old: Outline, new: Outline, least_likeness: float) -> None:
        self.old, self.new = old, new
        self.least_likeness = least_likeness
        self.pairs: dict[str, str] = {}
        self.taken: set[str] = set()
        self.sections: dict[str, str] = {}

    def run(self, likeness: Likeness) -> dict[str, str]:
        self._anchor()
        olds = [number for number in self.old.keys if number not in self.pairs]
        news = [number for number in self.new.keys if number not in self.taken]
        if not olds or not news:
            return self.pairs
        alike = likeness(olds, news)
        rows = {number: row for row, number in enumerate(olds)}
        columns = {number: column for column, number in enumerate(news)}
        nearest = {number: [news[column] for column in _best(alike[row])] for number, row in rows.items()}
        for threshold in _THRESHOLDS:
            self._map_sections()
            scored = [
                (score, -rows[old], -columns[new], old, new)
                for old in olds
                if old not in self.pairs
                for new in {*nearest[old], *self._by_place(old)} - self.taken
                if (score := self._score(old, new, alike.item(rows[old], columns[new]))) >= threshold
            ]
            for *_, old, new in sorted(scored, reverse=True):
                if old not in self.pairs and new not in self.taken:
                    self.pairs[old] = new
                    self.taken.add(new)
        return self.pairs

    def _anchor(self) -> None:
        """Pair equal wordings that occur once on each side, unless one stands alone: it may be a twin's."""
        in_new = self.new.unique()
        equal = {number: in_new[key] for key, number in self.old.unique().items() if key in in_new}
        for old, new in equal.items():
            if _rank(old) == _rank(new) and any(
                equal.get(ours.get(old) or "", "") == theirs.get(new)
                for ours, theirs in (
                    (self.old.before, self.new.before),
                    (self.old.after, self.new.after),
                    (self.old.parent, self.new.parent),
                )
            ):
                self.pairs[old] = new
        self.taken = set(self.pairs.values())

    def _map_sections(self) -> None:
        votes = Counter((section_of(old), section_of(new)) for old, new in self.pairs.items())
        self.sections = {old: new for (old, new), _ in sorted(votes.items(), key=lambda vote: (vote[1], vote[0]))}

    def _by_place(self, old: str) -> Iterator[str]:
        """Where the rule would be if it had stayed with its relatives."""
        if parent := self.pairs.get(self.old.parent[old] or ""):
            yield from self.new.children.get(parent, ())
        for ours, theirs in ((self.old.before, self.new.after), (self.old.after, self.new.before)):
            if place := theirs.get(self.pairs.get(ours.get(old, ""), "")):
                yield place
        for child in self.old.children.get(old, ()):
            if (place := self.new.parent.get(self.pairs.get(child, ""))) in self.new.keys and place:
                yield place

    def _score(self, old: str, new: str, alike: float) -> float:
        if _rank(old) != _rank(new):
            return 0.0
        family = self._shared_children(old, new)
        if alike < self.least_likeness and family < 0.5:
            return 0.0
        score = alike + _SAME_CHILDREN * family + _SAME_NUMBER * (old == new)
        old_parent, new_parent = self.old.parent[old], self.new.parent[new]
        same_parent = old_parent is not None and self.pairs.get(old_parent) == new_parent
        if same_parent:
            score += _SAME_PARENT
        elif level_of(old) == level_of(new) == "subrule" and self.old.is_short(old):
            score -= _STOCK_PHRASE if alike < 1 else _OTHER_FAMILY
        elif old_parent in self.pairs and new_parent in self.taken:
            # Both families live on apart, and many rules are alike but for the keyword or variant they are about.
            score -= _OTHER_FAMILY
        if self.sections.get(section_of(old)) == section_of(new):
            score += _SAME_SECTION
        for ours, theirs in ((self.old.before, self.new.before), (self.old.after, self.new.after)):
            if old in ours:
                score += _SAME_NEIGHBOUR * (self.pairs.get(ours[old], "") == theirs.get(new))
            elif same_parent and new not in theirs:
                score += _SAME_NEIGHBOUR
        if cited := self.old.references.get(old):
            cited_now = self.new.references.get(new, ())
            score += _SAME_REFERENCES * sum(self.pairs.get(number) in cited_now for number in cited) / len(cited)
        return score

    def _shared_children(self, old: str, new: str) -> float:
        children = self.old.children.get(old)
        if not children or new not in self.new.children:
            return 0.0
        stayed = sum(self.new.parent.get(self.pairs.get(child, "")) == new for child in children)
        return 2 * stayed / (len(children) + len(self.new.children[new]))


def _rank(number: str) -> int:
    """A rule may become a subrule, but neither becomes a section, nor a section a chapter."""
    return len(number) if is_heading(number) else 0


def _best(row: "NDArray[float32]") -> list[int]:
    """The columns most like this row. All that tie are kept: some sentences recur under dozens of keywords."""
    import numpy as np

    cut = np.partition(row, -_CANDIDATES)[-_CANDIDATES] if len(row) > _CANDIDATES else 0.0
    columns: list[int] = np.flatnonzero(row >= max(float(cut), 0.4)).tolist()
    return columns
