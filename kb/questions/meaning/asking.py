"""One clause of the act that is asked about, as its verb's reader sees it."""

from kb.questions.choices import MisfitError
from kb.questions.meaning.context import Context, Fits
from kb.questions.meaning.persons import person
from kb.questions.meaning.roles import Parts, may_be_either, may_be_person, may_be_thing
from kb.questions.meaning.scene import Act, Moment, Person, Referent, Thing, Tie
from kb.questions.meaning.things import any_thing, referents, things
from kb.questions.meaning.told import AIMS
from kb.questions.syntax.trees import Phrase

_TEAM_VERBS = ("attack", "block", "play")


def _is_both_teammates(phrase: Phrase) -> bool:
    """My teammate and I; the two of us."""
    if phrase.also:
        return {phrase.value, *(each.value for each in phrase.also)} == {"i", "teammate"} and not phrase.extras
    is_two = phrase.has("det", "both") or phrase.count == 2
    return is_two and (phrase.is_("pronoun", "we") or (phrase.is_("person", "teammate") and len(phrase.mods) < 2))


class Asked:
    def __init__(self, context: Context, act: Act, parts: Parts, moment: Moment) -> None:
        self.context, self.act, self.parts, self.moment, self.clause = context, act, parts, moment, parts.clause
        context.subject = [act.actor] if act.actor else []
        context.taken = list(context.subject)
        # "Can it attack": whether a pronoun is the player or the creature is for the verb to find out.
        self.teammate: Person | None = None
        for _, phrase in parts.left if self.clause.verb in ("sit", "look", "show", "exchange") else ():
            if phrase.is_("person", "teammate", "hero") and phrase.count and phrase.before_verb and not phrase.prep:
                # What teammates do to one another, one does to another.
                phrase.count = None
        if self.clause.verb in _TEAM_VERBS and parts.take(_is_both_teammates, "subj"):
            self.set_actor(context.me)
            self.teammate = context.new_person(Tie("teammate", context.me))
        elif subject := parts.take(lambda phrase: may_be_person(phrase) and not may_be_thing(phrase), "subj"):
            self.set_actor(person(context, subject))
        elif self.clause.speaker:
            self.set_actor(context.me)

    def set_actor(self, actor: Person) -> None:
        if self.act.actor not in (None, actor):
            raise MisfitError(self.clause.span)
        self.act.actor, self.context.subject = actor, [actor]
        self.context.taken.append(actor)

    def intend(self, kind: str) -> None:
        """One question is about one action."""
        if self.act.kind not in ("", kind):
            raise MisfitError(self.act.span)
        self.act.kind = kind

    def subject_things(self, fits: Fits = any_thing) -> list[Thing]:
        phrase = self.parts.take(may_be_either, "subj")
        found = referents(self.context, phrase, fits) if phrase else []
        if found and isinstance(found[0], Person):
            self.set_actor(found[0])
        objects = [each for each in found if isinstance(each, Thing)]
        self.context.subject = self.context.subject or list(objects)
        self.context.taken += objects
        return objects

    def things(self, *markers: str, fits: Fits = any_thing) -> list[Thing]:
        phrases = self.parts.take_all(lambda phrase: may_be_thing(phrase) and not is_bystander(phrase), *markers)
        return [each for phrase in phrases for each in things(self.context, phrase, fits)]

    def referents(self, *markers: str, fits: Fits = any_thing) -> list[Referent]:
        phrases = self.parts.take_all(lambda phrase: may_be_either(phrase) and not is_bystander(phrase), *markers)
        if markers in (AIMS, ("obj",)) and len(phrases) > 1 and not self.context.russian:
            # Several targets are one list. Phrases that only stand side by side were cut in the wrong place.
            raise MisfitError(*(each.span for each in phrases))
        return [each for phrase in phrases for each in referents(self.context, phrase, fits)]

    def add_sources(self, sources: list[Thing]) -> None:
        self.act.sources += [each for each in sources if each not in self.act.sources]
        self.context.topic = self.act.sources or self.context.topic


def is_bystander(phrase: Phrase) -> bool:
    """ "With Humility on the battlefield" names nothing that acts."""
    last = phrase.also[-1] if phrase.also else phrase
    is_placed = last.has("state", "out") or any(each.kind == "zone" and each.prep != "from" for each in last.extras)
    is_busy = any(clause.form in ("ing", "done") and clause.verb != "sit" for clause in phrase.relatives[:1])
    return phrase.prep == "under" or (
        phrase.prep in ("with", "along") and (is_placed or (is_busy and phrase.before_verb))
    )
