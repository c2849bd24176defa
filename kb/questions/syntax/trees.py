"""Phrases and clauses."""

from collections.abc import Iterator

from kb.questions.choices import Span
from kb.questions.names import Named
from kb.questions.tokens import Form
from kb.questions.vocabulary import Sense
from ontology.values import Struct, field

THINGS = frozenset({"card", "thing", "subtype"})
PEOPLE = frozenset({"person", "name"})
NOMINAL = THINGS | PEOPLE | {"pronoun", "antecedent"}


class Phrase(Struct, eq=False):
    """A head, `kind` and `value`, with all that belongs to it. "Tapped" and "a third" have no head."""

    span: Span
    kind: str = ""
    value: str = ""
    prep: str = ""
    named: Named | None = None
    mods: list[Sense] = field(default_factory=list)
    count: int | None = None
    plural: bool = False
    cases: frozenset[str] | None = None
    # A possessor, or what follows "of".
    owner: "Phrase | None" = None
    # Prepositional phrases that describe the head.
    extras: "list[Phrase]" = field(default_factory=list)
    relatives: "list[Clause]" = field(default_factory=list)
    # Those joined to it by "and".
    also: "list[Phrase]" = field(default_factory=list)
    before_verb: bool = False

    def is_(self, kind: str, *values: str) -> bool:
        return self.kind == kind and (not values or self.value in values)

    def has(self, kind: str, *values: str) -> bool:
        return any(mod.kind == kind and (not values or mod.value in values) for mod in self.mods)

    def values(self, kind: str) -> list[str]:
        return [mod.value for mod in self.mods if mod.kind == kind]

    def walk(self) -> Iterator["Phrase"]:
        yield self
        inner = (phrase for clause in self.relatives for phrase in clause.phrases)
        for part in (*([self.owner] if self.owner else []), *self.extras, *self.also, *inner):
            yield from part.walk()


class Clause(Struct, eq=False):
    """At most one verb. `marks` holds its auxiliaries: can, impersonal, legal, banned, want, not, decline, be, past."""

    span: Span
    # The conjunction or mark before it; "chain" where there is only a second verb.
    link: str = "stop"
    verb: str = ""
    form: Form = "base"
    speaker: str = ""
    marks: set[str] = field(default_factory=set)
    phrases: list[Phrase] = field(default_factory=list)
    sentence: int = 0
    ends_in_phrase: bool = False

    @property
    def asks(self) -> bool:
        return not self.marks.isdisjoint(("can", "legal"))

    @property
    def is_fragment(self) -> bool:
        return not self.verb and not self.marks

    def walk(self) -> Iterator[Phrase]:
        return (inner for phrase in self.phrases for inner in phrase.walk())
