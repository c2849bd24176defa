"""Noun groups, each with its preposition and the cases that it may stand in."""

from kb.questions.translation.inflection import Cases
from kb.questions.translation.words import Word
from ontology.values import Struct, field

PARTS = ("trigger", "ability", "effect", "size", "power", "toughness", "cost", "value", "copy", "target", "bonus")


class Group(Struct, eq=False):
    prep: str = ""
    head: Word | None = None
    cases: Cases = None
    # What stands before the head in English.
    mods: list[Word] = field(default_factory=list)
    count: int | None = None
    # "i", "self", "opponent", or a pronoun that is still to be settled.
    owner: Word | None = None
    of: "Group | None" = None
    # What it is with or without, and the rest of its list.
    extras: "list[Group]" = field(default_factory=list)
    listed: "list[Group]" = field(default_factory=list)
    before_verb: bool = False
    is_denied: bool = False
    follows_a_pause: bool = False
    is_told_again: bool = False
    # How it is worded, where it stands for a pronoun.
    said: str = ""

    def is_(self, kind: str, *english: str) -> bool:
        return self.head is not None and self.head.is_(kind, *english)

    def has(self, kind: str, *english: str) -> bool:
        return any(each.is_(kind, *english) for each in self.mods)

    def may_be(self, *cases: str) -> bool:
        return self.cases is None or not self.cases.isdisjoint(cases)

    def must_be(self, case: str) -> bool:
        return self.cases is not None and case in self.cases and self.cases.isdisjoint({"nomn", "accs"} - {case})

    @property
    def core(self) -> Word | None:
        """The word by which it is told from all other groups, however it is worded later."""
        return self.head or next(iter(self.mods), self.owner)

    @property
    def types(self) -> frozenset[str]:
        if self.head is None:
            return frozenset({"creature"} if self.has("size") else ())
        if self.head.named:
            return self.head.types
        words = {each.english for each in (self.head, *self.mods) if each.kind in ("thing", "subtype")}
        is_a_creature = (
            self.has("size") or self.is_("subtype") or self.has("subtype") or words & {"attacker", "blocker", "token"}
        )
        return frozenset(words | ({"creature"} if is_a_creature else set()))

    @property
    def is_thing(self) -> bool:
        return self.has("size") if self.head is None else self.head.kind in ("card", "thing", "subtype")

    @property
    def is_player(self) -> bool:
        return self.is_("person") or self.is_("pronoun", "i", "we", "self") or self.is_("noun", "face")

    @property
    def is_pronoun(self) -> bool:
        return self.is_("pronoun") and not self.is_player

    @property
    def is_spell(self) -> bool:
        return not self.types.isdisjoint(("instant", "sorcery", "spell", "removal"))

    @property
    def is_worn(self) -> bool:
        return not self.types.isdisjoint(("aura", "equipment"))

    @property
    def is_plural(self) -> bool:
        if self.listed or self.count is not None:
            return bool(self.listed) or self.count != 1
        is_several = self.head.plural if self.head else any(each.plural for each in self.mods)
        return is_several or self.has("det", "both")

    @property
    def is_bare_number(self) -> bool:
        return self.head is None and (self.count is not None or self.has("det", "no")) and not self.has("size")


Item = Word | Group
