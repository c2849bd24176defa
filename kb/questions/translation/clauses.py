"""A Russian clause: a verb, its noun groups and its other words."""

from collections.abc import Callable, Iterator

from kb.questions.choices import Span
from kb.questions.translation.groups import Group, Item
from kb.questions.translation.nouns import NUMBERS
from kb.questions.translation.words import Word
from ontology.values import Struct, field

SUBORDINATE = (
    "if",
    "when",
    "while",
    "because",
    "after",
    "before",
    "purpose",
    "relative",
    "that",
    "although",
    "same_turn",
)
_PREDICATES = ("verb", "be", "can", "must", "want", "goes on", "decline", "inquiry")


class Clause(Struct, eq=False):
    """Wording a clause takes its parts away. Whatever is left at the end wasn't understood."""

    link: str = "stop"
    verb: Word | None = None
    groups: list[Group] = field(default_factory=list)
    # All the other words. Those before the verb are also in `early`.
    words: list[Word] = field(default_factory=list)
    early: list[Word] = field(default_factory=list)
    # What its verb governs: «мешает вернуть».
    infinitive: "Clause | None" = None
    is_asked: bool = False
    # A sentence begins with it, whatever its link.
    opens: bool = False
    # It was a relative clause, and is now told before the one that it hung on.
    is_a_preface: bool = False
    # Its verb was supplied, and nothing says whose deed it is.
    lacks_a_doer: bool = False
    # What «сколько» counts.
    counted: Group | None = None

    def take(self, fits: Callable[[Group], object]) -> Group | None:
        found = next(filter(fits, self.groups), None)
        if found:
            self.groups.remove(found)
        return found

    def sees(self, fits: Callable[[Group], object]) -> bool:
        return any(map(fits, self.groups))

    def has(self, kind: str, *english: str) -> bool:
        return any(each.is_(kind, *english) for each in self.words)

    def word(self, kind: str, *english: str) -> Word | None:
        found = next((each for each in self.words if each.is_(kind, *english)), None)
        if found:
            self.words.remove(found)
        return found

    @property
    def bare(self) -> list[Group]:
        return [each for each in self.groups if not each.prep]

    @property
    def _every_group(self) -> list[Group]:
        groups = [*self.groups, *(self.infinitive.groups if self.infinitive else ())]
        for each in groups:
            groups += filter(None, (each.of, *each.listed, *each.extras))
        return groups

    @property
    def facts(self) -> Iterator[tuple[str, ...]]:
        """The cards, sizes, keywords and figures that the English must have, each in one of some wordings."""
        for group in self._every_group:
            for word in (each for each in (group.head, *group.mods) if each):
                if word.kind in ("card", "size", "keyword", "counter"):
                    yield (word.english.removeprefix("protection from "),)
            if (count := group.count or 0) > 1 and not group.is_("time"):
                yield str(count), *NUMBERS[count : count + 1], *["twice"] * (count == 2)

    @property
    def span(self) -> Span | None:
        """Where it stands in the question."""
        groups = self._every_group
        words = [self.verb, *self.words, *(word for each in groups for word in (each.head, each.owner, *each.mods))]
        spans = [each.span for each in words if each and each.span]
        return (min(spans)[0], max(spans)[1]) if spans else None

    @property
    def has_a_predicate(self) -> bool:
        return self.verb is not None or any(each.kind in (*_PREDICATES, "state", "none", "wh") for each in self.words)

    @property
    def is_whole(self) -> bool:
        """«У меня Шок» needs no verb."""
        is_placed = self.sees(lambda each: each.prep == "near" or (each.prep in ("on", "in") and _is_a_place(each)))
        return self.has_a_predicate or self.has("clause") or (is_placed and bool(self.bare))

    @property
    def is_empty(self) -> bool:
        return not (self.verb or self.groups or self.words)

    def merge(self, rest: "Clause") -> None:
        is_late = self.verb is not None or self.has("be")
        for group in rest.groups:
            group.before_verb = group.before_verb and not is_late
        self.verb, self.infinitive = self.verb or rest.verb, self.infinitive or rest.infinitive
        self.groups += rest.groups
        self.words += rest.words
        self.early += [] if is_late else rest.early

    def add(self, item: Item) -> None:
        is_early = self.verb is None and not self.has("be")
        if isinstance(item, Group):
            item.before_verb = is_early
            self.groups.append(item)
        elif item.kind == "verb":
            self.verb = item
        else:
            self.words.append(item)
            self.early += [item] if is_early else []


def _is_a_place(group: Group) -> bool:
    return group.is_("zone") or (not group.is_("time") and group.cases is not None and "loct" in group.cases)
