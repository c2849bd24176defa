"""A clause with no verb but "to be": what somebody has, where a thing is, and how it stands."""

from dataclasses import replace

from kb.questions.translation.adjuncts import adjunct, is_an_aim
from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import PARTS, Group
from kb.questions.translation.predicates import Predicate, takes_a_plural
from kb.questions.translation.referents import Referents, anything, is_permanent, it, may_die, require
from kb.questions.translation.words import Word

_OF_A_THING = (*PARTS, "counter", "loyalty", "damage")


def is_a_bare_cast(clause: Clause) -> bool:
    """«Я в ответ Шок в него»."""
    if clause.has("be") or clause.has("none") or clause.sees(lambda each: each.prep == "near" or each.is_("zone")):
        return False
    cards = [each for each in clause.bare if each.is_("card")]
    is_a_reply = any(each.english.startswith("in response") for each in clause.words) or clause.link == "then"
    is_aimed = any(each.is_spell for each in cards) and clause.sees(is_an_aim)
    return len(cards) == 1 and (is_a_reply or is_aimed) and not clause.is_asked


def _is_a_things(group: Group) -> bool:
    return group.is_("keyword") or group.is_("noun", *_OF_A_THING) or group.is_worn or group.has("counter")


def _with_none(group: Group) -> Group:
    mods = [Word("det", "no"), *(each for each in group.mods if not each.is_("det", "no", "a"))]
    return replace(group, mods=mods, listed=[_with_none(each) for each in group.listed])


class State:
    def __init__(self, referents: Referents, clause: Clause, had: Group | None) -> None:
        """`had` is what the clause before counted: «у меня три карты, у оппа две»."""
        self.referents, self.clause, self.had = referents, clause, had
        self.subject: Group | None = None
        self.is_denied = bool(
            clause.word("none") or (clause.has("be") and not clause.has("state") and clause.word("not"))
        )

    def predicate(self) -> Predicate | None:
        """None where it only says that something didn't happen."""
        clause = self.clause
        # That it has been there for a while is what is taken anyway.
        clause.words = [each for each in clause.words if not each.is_("adverb", "for a while")]
        holder = clause.take(lambda each: each.prep == "near")
        host = clause.take(lambda each: each.prep == "on" and (each.is_thing or each.is_pronoun))
        if host and holder and holder.head and holder.is_player:
            host.owner = Word("owner", "i") if holder.is_("pronoun", "i") else holder.head
        if host:
            return self._borne(replace(host, prep=""))
        if holder and not (clause.has("state") and any(each.is_thing for each in clause.bare)):
            return self._had(replace(holder, prep=""))
        for group in clause.bare[:1] if holder and holder.head else ():
            assert holder is not None
            require(holder.is_player)
            group.owner = Word("owner", "i") if holder.is_("pronoun", "i") else holder.head
        is_of_marks = bool(clause.groups) and all(each.is_("noun", "damage", "counter") for each in clause.groups)
        if self.is_denied and is_of_marks and clause.link in ("stop", "comma", "and") and not clause.is_asked:
            return None
        if clause.sees(lambda each: each.is_("zone")) and not clause.has("state"):
            return self._placed()
        return self._said_of()

    def _said(self, subject: Group, verb: str, rest: list[str]) -> Predicate:
        said = self._subject(subject)
        return self._with_the_rest(said, verb, rest)

    def _subject(self, subject: Group, *, is_definite: bool = True) -> str:
        self.subject = self.referents.subject = subject
        return self.referents.worded(
            subject, is_subject=True, is_definite=is_definite and bool(self.referents.mentions)
        )

    def _with_the_rest(self, said: str, verb: str, rest: list[str]) -> Predicate:
        clause, subject = self.clause, self.subject
        rest += [adjunct(self.referents, each, verb) for each in clause.groups if each.prep]
        clause.groups = clause.bare
        return Predicate(said, verb, rest, takes_a_plural(subject, said))

    def _what(self, *, is_a_players: bool = False) -> Group | None:
        """What is had or is there, with the noun that it leaves out."""
        clause, had = self.clause, self.had
        what = clause.take(lambda each: not each.prep)
        if clause.counted:
            return what
        if what and what.count is not None and what.is_bare_number and had is None and is_a_players:
            # «У оппа 10» is his life.
            what = replace(what, head=Word("noun", "life"))
        if (what is None and self.is_denied) or (what and what.is_bare_number):
            require(had and had.head and not had.listed and not (what and what.listed))
            assert had is not None
            assert had.head is not None
            is_none = what is None or what.count is None
            mods = [each for each in had.mods if each.kind != "det"] + (what.mods if what and not is_none else [])
            head = replace(had.head, plural=is_none)
            self.is_denied |= is_none
            what = Group(head=head, mods=mods, count=what.count if what and not is_none else None)
            if self.referents.last_place and not clause.sees(lambda each: each.is_("zone")):
                clause.groups.append(Group("in", self.referents.last_place))
        self.had = what
        return _with_none(what) if what and self.is_denied else what

    def _had(self, holder: Group) -> Predicate:
        clause, referents = self.clause, self.referents
        if empty := clause.take(lambda each: each.is_("zone", "hand", "library", "graveyard") and not each.prep):
            require(clause.word("state", "empty") or empty.has("state", "empty"))
            clause.groups += [Group(head=Word("thing", "card", plural=True)), Group("in", empty.head)]
            self.is_denied = True
        what = self._what(is_a_players=holder.is_player and len(clause.groups) == 1) or clause.counted
        require(what)
        assert what is not None
        if holder.is_("pronoun", "third") and holder.head and not _is_a_things(what):
            holder = replace(holder, head=Word("person", "opponent"))
        holder = referents.settled(holder, may_die if what.is_("keyword") else anything)
        require(holder.is_player or _is_a_things(what))
        said = self._subject(holder)
        referents.knows_a_life_total |= what.is_("noun", "life")
        referents.opponent_has_life |= holder.is_("person") and what.is_("noun", "life")
        rest = [] if what is clause.counted else [referents.worded(what)]
        place = clause.take(lambda each: each.is_("zone"))
        referents.last_place = place.head if place else None
        if place and not place.is_("zone", "battlefield", "exile", "stack"):
            place.owner = place.owner or Word("owner", "self")
        rest += [adjunct(referents, place, "have")] if place else []
        return self._with_the_rest(said, "have", rest)

    def _borne(self, host: Group) -> Predicate:
        referents, what = self.referents, self._what()
        host = referents.settled(host, is_permanent)
        if what and (what.is_thing or what.is_pronoun) and not self.is_denied:
            # In English the host comes last, where «он» is likeliest to mean it.
            return self._with_the_rest(self._subject(what, is_definite=False), "be", ["on", referents.worded(host)])
        require(what or self.clause.counted)
        said = self._subject(host)
        return self._with_the_rest(said, "have", [referents.worded(what), "on it"] if what else [])

    def _placed(self) -> Predicate:
        clause, referents = self.clause, self.referents
        place = clause.take(lambda each: each.is_("zone") and bool(each.prep))
        require(place)
        assert place is not None
        what = self._what()
        referents.last_place = place.head
        where = adjunct(referents, place, "be")
        if what is None:
            require(clause.counted)
            return self._with_the_rest("", "be", [where])
        what = referents.settled(what)
        is_new = place.before_verb and not (what.said or clause.is_asked or referents.knows(what))
        said = self._subject(what, is_definite=not is_new)
        if (is_new and not place.is_("zone", "battlefield")) or self.is_denied:
            clause.words = [each for each in clause.words if each.kind != "be"]
            found = self._with_the_rest(f"{where} there", "be", [said])
            found.is_plural = what.is_plural
            return found
        return self._with_the_rest(said, "be", [where])

    def _said_of(self) -> Predicate:
        clause, referents = self.clause, self.referents
        require(not self.is_denied)
        if time := clause.take(lambda each: each.is_("time") and not each.prep):
            return self._with_the_rest("it", "be", [referents.worded(time)])
        subject = clause.take(lambda each: not each.prep and each.may_be("nomn"))
        if subject and subject.is_("pronoun", "that"):
            subject = replace(subject, said="it")
        subject = referents.settled(subject or it(), is_permanent if clause.has("state") else anything)
        said = self._subject(subject)
        if state := clause.word("state"):
            return self._with_the_rest(said, "be", [state.english])
        if what := clause.take(lambda each: not each.prep and each.may_be("nomn", "ablt")):
            told = list(referents.mentions)
            rest = [referents.worded(what, is_definite=False).removesuffix(" creature" if what.head is None else "")]
            referents.mentions = referents.mentions if what.is_("card") else told
            return self._with_the_rest(said, "be", rest)
        if extra := clause.take(lambda each: each.prep in ("with", "without") and _is_a_things(each)):
            extra = _with_none(extra) if extra.prep == "without" else extra
            return self._with_the_rest(said, "have", [referents.worded(extra)])
        require(subject.is_thing and not subject.is_spell and (clause.has("be") or subject.extras))
        return self._with_the_rest(said, "be", ["on the battlefield"])
