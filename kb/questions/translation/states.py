"""A clause with no verb but "to be": what somebody has, where a thing is, and how it stands."""

from kb.questions.translation.adjuncts import adjunct, is_an_aim
from kb.questions.translation.causes import with_its_cause_told
from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import PARTS, Group
from kb.questions.translation.lacking import holder_understood, place_understood, say_what_else, says_there_is_nothing
from kb.questions.translation.predicates import Predicate, takes_a_plural
from kb.questions.translation.referents import Referents, anything, is_permanent, it, may_die, me, require
from kb.questions.translation.traits import speaks_of, takes_one_as_it_enters
from kb.questions.translation.words import Word
from ontology.values import replace

_OF_A_THING = (*PARTS, "counter", "loyalty", "damage")


def is_a_bare_cast(clause: Clause) -> bool:
    """«Я в ответ Шок в него»."""
    if clause.has("be") or clause.has("none") or clause.sees(lambda each: each.prep == "near" or each.is_("zone")):
        return False
    cards = [each for each in clause.bare if each.is_("card") and not each.must_be("ablt")]
    cards = cards or [each for each in clause.bare if each.is_("card") and each.is_spell]
    is_a_reply = (
        clause.sees(lambda each: each.prep == "response")
        or any(each.english.startswith("in response") for each in clause.words)
        or clause.link == "then"
    )
    is_a_reply = is_a_reply or any(each.english.startswith(("with ", "without k")) for each in clause.words)
    is_aimed = any(each.is_spell for each in cards) and clause.sees(is_an_aim)
    return len(cards) == 1 and (is_a_reply or is_aimed) and not clause.is_asked


def _is_a_things(group: Group) -> bool:
    return group.is_("keyword") or group.is_("noun", *_OF_A_THING) or group.is_worn or group.has("counter")


def _may_stand_beside(group: Group) -> bool:
    return (
        group.is_("time") or group.is_bare_number or group.prep in ("thanks", "despite", "after", "targeting", "from")
    )


def _keeps_in_exile(group: Group) -> bool:
    return (
        not (group.is_spell or group.is_worn) and speaks_of(group.head, "exile") and takes_one_as_it_enters(group.head)
    )


def _is_a_life_total(group: Group, referents: Referents) -> bool:
    is_of_life = group.is_("noun", "life") or (group.is_bare_number and referents.last_asked_life is not None)
    is_open = referents.last_asked_life is not None or referents.opponent_at is None
    return is_of_life and is_open and group.count is not None and not group.prep


def _with_none(group: Group) -> Group:
    mods = [Word("det", "no"), *(each for each in group.mods if not each.is_("det", "no", "a"))]
    return replace(group, mods=mods, listed=[_with_none(each) for each in group.listed])


class State:
    def __init__(self, referents: Referents, clause: Clause, had: Group | None, carried: Group | None) -> None:
        """`had` is what the clause before counted: «у меня три карты, у оппа две»."""
        self.referents, self.clause, self.had = referents, clause, had
        self.subject: Group | None = None
        if carried and not carried.is_player and clause.link == "and" and not clause.bare and not clause.is_asked:
            # «Он разрешился и стоит на столе».
            clause.groups.insert(0, referents.again(carried))
        self.is_denied = bool(
            clause.word("none") or (clause.has("be") and not clause.has("state") and clause.word("not"))
        )

    def predicate(self) -> Predicate | None:
        """None where it only says that something didn't happen."""
        clause = self.clause
        tenses = [each for each in clause.words if each.kind == "be"]
        is_borne = clause.sees(lambda each: each.prep == "on" and not each.is_("zone"))
        is_gone = (
            is_borne and clause.sees(lambda each: each.is_worn) and any(each.verb.form == "past" for each in tenses)
        )
        is_to_come = any(each.typed in ("будет", "будут") for each in tenses)
        is_healed = clause.has("state", "damaged") and clause.has("adverb", "for a while")
        require(clause.is_asked or not (is_gone or is_to_come or is_healed))
        # That it has been there for a while is what is taken anyway.
        is_old = clause.word("adverb", "for a while")
        turns = clause.take(lambda each: each.is_("time", "turn") and (each.count or 0) > 1 and not each.prep)
        is_bare = all(each.is_pronoun for each in clause.groups) and all(
            each.kind == "be" or each.english == "already" for each in clause.words
        )
        if (is_old or turns) and is_bare and self.referents.mentions and not clause.is_asked:
            return None
        self.is_denied |= says_there_is_nothing(clause)
        say_what_else(self.referents, clause, is_denied=self.is_denied)
        for player in (each for each in clause.groups if each.prep == "on" and each.is_player and each.may_be("loct")):
            # «На мне 9 ядов».
            player.prep = "near"
        holder = clause.take(lambda each: each.prep == "near") or holder_understood(
            self.referents, clause, is_denied=self.is_denied
        )
        if holder and not holder.is_player and not clause.bare and (state := clause.word("state", "summoning sick")):
            # «У него болезнь вызова».
            holder = self.referents.settled(replace(holder, prep=""), may_die)
            return self._said(holder, "be", [state.english])
        if measure := self._measure(holder):
            return measure
        is_gapped = self.had is not None and (self.is_denied or clause.sees(lambda each: each.is_bare_number))
        if holder is None and len(clause.groups) == 1 and _is_a_life_total(clause.groups[0], self.referents):
            # «Было 20 жизней».
            holder = self.referents.last_asked_life or me()
            clause.groups[0].head = Word("noun", "life")
        if (
            holder is None
            and is_gapped
            and (
                doer := clause.take(
                    lambda each: (each.is_player or each.is_pronoun) and not each.prep and each.must_be("nomn")
                )
            )
        ):
            # «Я контролирую два, а он четыре».
            holder = doer
        host = clause.take(lambda each: each.prep == "on" and (each.is_thing or each.is_pronoun))
        if host and holder and holder.head and holder.is_player:
            host.owner = Word("owner", "i") if holder.is_("pronoun", "i") else holder.head
        if host:
            return self._borne(replace(host, prep=""))
        is_said_of = clause.has("state") or any(each.is_denied or each.must_be("ablt") for each in clause.bare[1:])
        if holder and not (is_said_of and any(each.is_thing for each in clause.bare)):
            return self._had(replace(holder, prep=""))
        for group in clause.bare[:1] if holder and holder.head else ():
            assert holder is not None
            require(holder.is_player)
            group.owner = Word("owner", "i") if holder.is_("pronoun", "i") else holder.head
        is_of_marks = bool(clause.groups) and all(each.is_("noun", "damage", "counter") for each in clause.groups)
        if self.is_denied and is_of_marks and clause.link in ("stop", "comma", "and") and not clause.is_asked:
            return None
        if [each.is_("noun", "trigger") for each in clause.bare] == [True] and clause.sees(
            lambda each: each.is_("zone", "stack")
        ):
            trigger = clause.bare[0]
            trigger.owner = trigger.owner or (None if trigger.of or not self.referents.mentions else it().head)
        if self.is_denied and clause.link == "purpose" and clause.take(lambda each: each.is_("noun", "damage")):
            clause.word("be")
            return Predicate("", "stop", ["the damage"])
        if clause.sees(lambda each: each.is_("zone")) and not clause.has("state"):
            return self._placed()
        return self._said_of()

    def _measure(self, holder: Group | None) -> Predicate | None:
        """«Суммарная сила моих существ равна 14», «его преданность синему — три»."""
        clause = self.clause
        what = next((each for each in clause.bare if each.is_("noun", "devotion") or each.has("det", "total")), None)
        if what is None or clause.is_asked or self.is_denied:
            return None
        clause.groups.remove(what)
        clause.word("equals")
        figure = what if what.count is not None else clause.take(lambda each: each.is_bare_number and not each.prep)
        require(figure)
        assert figure is not None
        if holder and holder.is_thing:
            what.of = replace(holder, prep="")
        elif not (what.of or what.owner):
            is_his = holder is not None and not holder.is_("pronoun", "i")
            what.owner = Word("person", "opponent") if is_his else Word("owner", "i")
        return self._said(replace(what, count=None), "be", [str(figure.count)])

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
        is_ruled = rest == ["on the battlefield"]
        require(
            clause.counted
            or all(_may_stand_beside(each) or (is_ruled and each.prep == "under") for each in clause.groups)
        )
        rest += [adjunct(self.referents, each, verb) for each in clause.groups if each.prep]
        clause.groups = clause.bare
        return Predicate(said, verb, rest, takes_a_plural(subject, said))

    def _what(self, *, is_a_players: bool = False, is_placed: bool = False) -> Group | None:
        """What is had or is there, with the noun that it leaves out."""
        clause, had = self.clause, self.had
        what = clause.take(lambda each: not each.prep)
        if clause.counted:
            return what
        if what and what.has("det", "last") and what.is_("noun", "counter"):
            what = replace(what, mods=[each for each in what.mods if each.kind != "det"], count=1)
        if what is None and had and not self.is_denied and clause.word("adverb", "also"):
            # «У оппонента тоже».
            return replace(had, owner=None)
        if what and what.count is not None and what.is_bare_number and had is None and is_a_players:
            # «У оппа 10» is his life.
            what = replace(what, head=Word("noun", "life"))
        if (what is None and self.is_denied) or (what and what.is_bare_number):
            had = (had, *had.listed)[-1] if had and had.listed and had.listed[-1].count and not had.count else had
            require(had and had.head and not had.listed and not (what and what.listed))
            assert had is not None
            assert had.head is not None
            is_none = what is None or what.count is None
            mods = [each for each in had.mods if each.kind != "det"] + (what.mods if what and not is_none else [])
            head = replace(had.head, plural=is_none)
            self.is_denied |= is_none
            what = Group(head=head, mods=mods, count=what.count if what and not is_none else None)
            if self.referents.last_place and not (is_placed or clause.sees(lambda each: each.is_("zone"))):
                clause.groups.append(Group("in", self.referents.last_place))
        if what and what.is_thing and what.count == 0:
            what.count, self.is_denied = None, True
        self.had = what
        return _with_none(what) if what and self.is_denied else what

    def _had(self, holder: Group) -> Predicate:
        clause, referents = self.clause, self.referents
        for share in (each for each in clause.groups if each.prep == "at" and holder.has("det", "each")):
            share.prep = ""
        if empty := clause.take(lambda each: each.is_("zone", "hand", "library", "graveyard") and not each.prep):
            require(clause.word("state", "empty") or empty.has("state", "empty"))
            clause.groups += [Group(head=Word("thing", "card", plural=True)), Group("in", empty.head)]
            self.is_denied = True
        what = (
            self._what(is_a_players=(holder.is_player or self._is_the_opponent(holder)) and len(clause.groups) == 1)
            or clause.counted
        )
        require(what)
        assert what is not None
        if holder.is_("pronoun", "third") and holder.head and not _is_a_things(what):
            holder = replace(holder, head=Word("person", "opponent"))
        holder = referents.settled(holder, may_die if what.is_("keyword") else anything)
        require(
            holder.is_player or _is_a_things(what) or (holder.is_("pronoun", "everyone") and what.is_("noun", "life"))
        )
        if what is clause.counted and what.is_("noun", "life"):
            referents.last_asked_life = holder
        elif what.is_("noun", "life"):
            referents.life_holders.append(holder)
        if what.is_("card") and clause.take(lambda each: each.is_bare_number and each.count == 1 and not each.prep):
            # «Кренко у меня один».
            what.mods.insert(0, Word("det", "only"))
        if what.is_thing and (borne := clause.take(lambda each: each.prep == "with" and _is_a_things(each))):
            # «Джейс стоял у меня с 3 верности».
            what.extras.append(borne)
        if holder.is_thing and not what.is_("noun", "bonus"):
            holder = with_its_cause_told(referents, clause, "have", holder) or holder
        if what.is_("noun", "mana"):
            clause.word("state", "untapped")
        said = self._subject(holder)
        referents.knows_a_life_total |= what.is_("noun", "life")
        referents.opponent_has_life |= holder.is_("person") and what.is_("noun", "life")
        rest = [] if what is clause.counted else [referents.worded(what, is_definite=False)]
        referents.theirs += [what, *what.listed] if holder.is_("person") else []
        referents.mine += [what, *what.listed] if holder.is_("pronoun", "i") else []
        place = clause.take(lambda each: each.is_("zone")) or place_understood(referents, clause, what)
        referents.last_place = place.head if place else None
        if place and not place.is_("zone", "battlefield", "exile", "stack"):
            place.owner = place.owner or Word("owner", "self")
        if place:
            rest.append(adjunct(referents, place, "have"))
            referents.forget_the_sorts(place)
        return self._with_the_rest(said, "get" if what.is_("noun", "bonus") else "have", rest)

    def _is_the_opponent(self, holder: Group) -> bool:
        """«У него было 2», where no planeswalker may be meant."""
        has_loyalty = any("planeswalker" in each.group.types for each in self.referents.mentions)
        is_he = holder.is_pronoun and self.referents.opponent_at is not None
        return is_he and self.clause.has("be") and not has_loyalty

    def _borne(self, host: Group) -> Predicate:
        referents, what = self.referents, self._what()
        host = referents.settled(host, is_permanent)
        is_mixed = what is not None and any(not each.is_thing for each in what.listed)
        if what and (what.is_thing or what.is_pronoun) and not (self.is_denied or is_mixed):
            # In English the host comes last, where «он» is likeliest to mean it.
            return self._with_the_rest(self._subject(what, is_definite=False), "be", ["on", referents.worded(host)])
        require(what or self.clause.counted)
        said = self._subject(host)
        return self._with_the_rest(said, "have", [referents.worded(what), "on it"] if what else [])

    def _placed(self) -> Predicate:
        clause, referents = self.clause, self.referents
        is_first = clause.groups[0].is_("zone")
        place = clause.take(lambda each: each.is_("zone") and bool(each.prep))
        require(place)
        assert place is not None
        if place.is_("zone", "hand") and not referents.knows_the_opponent:
            place.owner = place.owner or Word("owner", "i")
        clause.word("adverb", "in total")
        what = self._what(is_placed=True)
        referents.last_place = place.head
        where = adjunct(referents, place, "be")
        if what is None:
            require(clause.counted)
            return self._with_the_rest("", "be", [where])
        what = referents.settled(what)
        is_new = is_first and not (what.said or clause.is_asked or referents.knows(what))
        said = self._subject(what, is_definite=not is_new)
        referents.forget_the_sorts(place)
        if (
            place.is_("zone", "battlefield")
            and not clause.is_asked
            and any(each.core is what.core for each in referents.used)
        ):
            # What was cast and is there has resolved.
            clause.word("adverb", "already")
            return self._with_the_rest(said, "resolve", [])
        if (is_new and not place.is_("zone", "battlefield")) or self.is_denied:
            clause.words = [each for each in clause.words if each.kind != "be"]
            found = self._with_the_rest(f"{where} there", "be", [said])
            found.is_plural = what.is_plural
            return found
        return self._with_the_rest(said, "be", [where])

    def _said_of(self) -> Predicate | None:
        clause, referents = self.clause, self.referents
        if self.is_denied and len(clause.groups) == 1 and not clause.is_asked and clause.groups[0].has("det", "other"):
            # «Других артефактов нет».
            what = _with_none(clause.groups.pop())
            require(what.is_thing and not what.prep)
            clause.word("be")
            return Predicate("there", "be", [referents.worded(what)], is_plural=True)
        require(not self.is_denied)
        if table := clause.take(lambda each: each.is_("person", "player") and not each.prep and (each.count or 0) > 1):
            return self._with_the_rest("it", "be", [f"a {table.count} player game"])
        if foes := clause.take(lambda each: each.is_("person", "opponent") and not each.prep and (each.count or 0) > 1):
            return self._said(me(), "have", [referents.worded(foes).removeprefix("the ")])
        if time := clause.take(lambda each: each.is_("time") and not each.prep):
            return self._with_the_rest("it", "be", [referents.worded(time)])
        subject = clause.take(lambda each: not each.prep and each.may_be("nomn"))
        if subject and subject.is_("noun", "target") and (aim := clause.take(lambda each: not each.prep)):
            source = subject.of or (Group(head=subject.owner) if subject.owner else it())
            return self._with_the_rest(self._subject(referents.settled(source)), "target", [referents.worded(aim)])
        if subject and subject.is_thing and len(clause.bare) > 1:
            # «Орнитоптер это артефакт».
            clause.take(lambda each: each.is_("pronoun", "that") and not each.prep)
        if clause.has("state", "tapped out") and (subject is None or subject.is_pronoun):
            subject = referents.doer or me() if subject is None else Group(head=Word("person", "opponent"))
        if subject and subject.is_("pronoun", "that"):
            subject = replace(subject, said="it")
        subject = referents.settled(subject or it(), is_permanent if clause.has("state") else anything)
        is_told = subject.is_("thing", "attacker", "blocker") or referents.knows(replace(subject, extras=[]))
        if is_told and len(subject.extras) == 1 and not clause.groups:
            # «Атакующий без трампла».
            clause.groups.append(subject.extras.pop())
        said = self._subject(with_its_cause_told(referents, clause, "be", subject) or subject)
        if subject.has("size") and (cause := clause.take(lambda each: each.prep == "thanks")):
            size = next(each.english for each in subject.mods if each.kind == "size")
            rest = ["a", size, adjunct(referents, cause, "be")]
            return self._with_the_rest(said.replace(f"{size} ", ""), "be", rest)
        if jailer := clause.take(lambda each: each.prep == "under" and _keeps_in_exile(each)):
            return self._with_the_rest(said, "be", ["exiled by", referents.worded(jailer)])
        if original := clause.take(lambda each: each.prep == "copying"):
            return self._with_the_rest(said, "be", ["a copy of", referents.worded(original)])
        figure = next((each for each in clause.groups if each.is_bare_number and each.count is not None), None)
        if figure and figure.mods:
            # «Стоит на один больше».
            require(clause.is_asked and any(each.typed.startswith("сто") for each in clause.words))
            require([each.english for each in figure.mods] in (["over"], ["under"]))
            clause.groups.remove(figure)
            return self._with_the_rest(
                said, "cost", [f"{figure.count} {'more' if figure.has('det', 'over') else 'less'}"]
            )
        if figure and (clause.word("state", "damaged") or (figure.prep == "on" and "planeswalker" in subject.types)):
            clause.groups.remove(figure)
            noun = "loyalty" if "planeswalker" in subject.types else "damage on it"
            return self._with_the_rest(said, "have", [f"{figure.count} {noun}"])
        if figure and figure.prep == "on" and speaks_of(subject.head, "counter"):
            # «Сосуд на 1».
            clause.groups.remove(figure)
            held = Group(head=Word("noun", "counter"), count=figure.count)
            return self._with_the_rest(said, "have", [referents.worded(held), "on it"])
        is_priced = figure and (figure.prep == "for" or any(each.typed.startswith("сто") for each in clause.words))
        if clause.is_asked and (is_priced or clause.word("state", "free")):
            clause.groups = [each for each in clause.groups if each is not figure]
            return self._with_the_rest(said, "cost", [str(figure.count if figure else 0)])
        if referents.is_attacking(subject) and any(
            each.is_("state", "tapped") and each.typed in ("с", "не", "так") for each in clause.words
        ):
            # That an attacker hasn't untapped is no news.
            clause.words.clear()
            return None
        if state := clause.word("state"):
            return self._with_the_rest(said, "be", [state.english])
        if sort := clause.take(lambda each: not each.prep and each.may_be("nomn", "ablt")):
            clause.words += [Word("not", "")] if sort.is_denied else []
            sort.is_denied = False
            told = list(referents.mentions)
            rest = [referents.worded(sort, is_definite=False).removesuffix(" creature" if sort.head is None else "")]
            referents.mentions = referents.mentions if sort.is_("card") else told
            return self._with_the_rest(said, "be", rest)
        if borne := clause.take(lambda each: each.prep in ("with", "without") and _is_a_things(each)):
            extra = _with_none(borne) if borne.prep == "without" else borne
            return self._with_the_rest(said, "have", [referents.worded(extra)])
        is_a_heading = clause.link == "stop" and subject.is_("card") and not (subject.said or clause.is_asked)
        require(subject.is_thing and not subject.is_spell and (clause.has("be") or subject.extras or is_a_heading))
        return self._with_the_rest(said, "be", ["on the battlefield"])
