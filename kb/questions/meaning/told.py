"""One clause of the scene, as its verb's reader sees it."""

from kb.questions.choices import MisfitError
from kb.questions.meaning.context import Context
from kb.questions.meaning.persons import person
from kb.questions.meaning.roles import Parts, may_be_person, may_be_thing
from kb.questions.meaning.scene import Moment, Person, Referent, Thing
from kb.questions.meaning.things import things

AIMS = ("at", "on", "in", "to")


class Told:
    def __init__(self, context: Context, parts: Parts, moment: Moment, inherited: list[Referent]) -> None:
        self.context, self.parts, self.moment, self.inherited = context, parts, moment, inherited
        self.clause = clause = parts.clause
        is_dated = not moment.when.isdisjoint(("this_turn", "just", "earlier", "last_turn", "sometime", "same_turn"))
        self.is_over = clause.link in ("after", "just", "same_turn")
        self.is_past = (
            self.is_over or "past" in clause.marks or clause.form == "past" or (is_dated and clause.form != "ing")
        )
        self.holds = "not" not in clause.marks

    def agent(self) -> Person | None:
        """Who does it, if the clause or the one before it says."""
        if phrase := self.parts.take(may_be_person, "subj"):
            found = person(self.context, phrase)
        elif self.clause.form == "done":
            return None
        else:
            known = (each for each in self.inherited if isinstance(each, Person) and not self.clause.speaker)
            found = next(known, None) or self.context.me
        self.context.subject, self.context.taken = [found], [found]
        return found

    def objects(self, *markers: str) -> list[Thing]:
        """With none named, those that the question is about: "в тот же ход, когда вышел"."""
        if phrase := self.parts.take(may_be_thing, *markers):
            return things(self.context, phrase)
        known = [each for each in self.inherited if isinstance(each, Thing)] or self.context.topic
        if not known:
            raise MisfitError(self.clause.span)
        return known
