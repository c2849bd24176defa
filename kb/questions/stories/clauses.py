"""A clause: a verb, its phrases and its marks."""

from collections.abc import Callable

from kb.questions.choices import Span
from kb.questions.names import Named
from kb.questions.stories.phrases import Phrase
from kb.questions.tokens import Form
from ontology.values import Struct, field

EARLIER = ("if", "when", "while", "after", "because")


class Clause(Struct, eq=False):
    """Reading a clause takes its phrases and marks away. Whatever is left at the end wasn't understood."""

    span: Span
    link: str = "stop"
    sentence: int = 0
    verb: str = ""
    form: Form = "base"
    speaker: str = ""
    # The card that is used as the verb.
    card: Named | None = None
    # Its verb is also the name of a spell.
    may_name_a_card: bool = False
    wh: str = ""
    phrases: list[Phrase] = field(default_factory=list)
    marks: dict[str, Span] = field(default_factory=dict)
    is_asked: bool = False
    is_passive: bool = False
    is_perfect: bool = False
    # Its subject is the last thing of the clause before.
    continues: bool = False
    # It comes before the clause that it is subordinate to.
    leads: bool = False
    # It stood as a relative clause, and was given its subject.
    was_relative: bool = False
    # It has no subject, and the one of the clause before may not be meant.
    may_be_anothers: bool = False
    # It says "one after the other", or "at the same time".
    is_in_turn: bool = False
    is_at_once: bool = False
    # A comma stands before its link.
    is_set_off: bool = False
    # It follows "so".
    is_inferred: bool = False
    # How much later its link says that it is: "later", "afterwards", or nothing.
    delay: str = ""
    # It tells of a time before what was told already.
    looks_back: bool = False
    # What was not chosen: "the Bears rather than his Angel".
    contrasts: list[Phrase] = field(default_factory=list)

    def take(self, fits: Callable[[Phrase], object]) -> list[Phrase]:
        """The first phrase that fits, and the rest of its list."""
        for place, phrase in enumerate(self.phrases):
            if fits(phrase):
                end = place + 1
                while end < len(self.phrases) and self.phrases[end].is_listed and fits(self.phrases[end]):
                    end += 1
                taken, self.phrases[place:end] = self.phrases[place:end], []
                return taken
        return []

    def take_one(self, fits: Callable[[Phrase], object]) -> Phrase | None:
        found = next(filter(fits, self.phrases), None)
        if found:
            self.phrases.remove(found)
        return found

    def sees(self, fits: Callable[[Phrase], object]) -> bool:
        return any(map(fits, self.phrases))

    def mark(self, *names: str) -> bool:
        """Takes these marks away, and says whether there was one."""
        return bool([name for name in names if self.marks.pop(name, None)])

    @property
    def bare(self) -> list[Phrase]:
        return [each for each in self.phrases if not each.prep]

    @property
    def is_to_come(self) -> bool:
        """ "Will", "would", "is going to"."""
        return "do" in self.marks and self.marks.keys().isdisjoint(("past", "not")) and not self.is_asked

    @property
    def is_whole(self) -> bool:
        """«У меня Шок» needs no verb."""
        return bool(self.verb) or (self.sees(lambda each: each.prep == "near") and bool(self.bare))
