"""A clause with a verb: who does it and to what, by the cases, and the English verb that says so."""

from collections.abc import Callable

from kb.questions.stories import cards
from kb.questions.translation.adjuncts import adjunct, aimed_at, is_an_aim
from kb.questions.translation.causes import tell_what_it_is_under, with_its_cause_told
from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.inflection import inflected
from kb.questions.translation.owning import (
    give_it_its_owner,
    part_the_opponent_from_the_means,
    part_the_pronoun_from_the_subject,
    part_the_target_from_the_spell,
    say_whose_it_is,
)
from kb.questions.translation.predicates import Predicate, takes_a_plural
from kb.questions.translation.referents import (
    Fits,
    Referents,
    anything,
    is_permanent,
    it,
    may_die,
    require,
    the_opponent,
)
from kb.questions.translation.subjects import INTRANSITIVE, take_the_subject
from kb.questions.translation.traits import as_a_thing, speaks_of
from kb.questions.translation.words import Word
from ontology.values import replace

_CASTING = ("cast", "play", "respond", "resolve", "use", "activate")
_REMOVING = ("kill", "destroy", "exile", "counter", "bounce", "return", "blink", "steal", "reanimate", "save", "hit")
_NEED_AN_OBJECT = (
    *(each for each in _REMOVING if each != "save"),
    *("activate", "sacrifice", "cast", "play", "target", "pump", "equip", "attach", "animate", "crew", "copy", "tap"),
)
_PASSIVE_IF_REFLEXIVE = (
    *("cast", "play", "destroy", "exile", "counter", "sacrifice", "put", "block", "create", "deal", "copy"),
    *("discard", "activate", "kill", "prevent", "remove", "spend"),
)
_BRINGING = (
    *("cast", "play", "put", "create", "get", "draw", "search for", "have", "control", "hold", "discard", "become"),
    *("sacrifice", "reveal", "mill", "give", "name", "choose", "return", "reanimate"),
)
_OF_A_RECIPIENT = ("deal", "put", "sacrifice", "attach", "equip", "prevent")
_OF_THE_KNOWN = ("sacrifice", "discard", "return", "reanimate", "choose", "cast", "play")
_OF_CREATURES = ("attack", "block", "kill", "fight", "pump", "blink", "die", "survive", "save", "get through")


def fit_for(verb: str) -> Fits:
    if verb in _OF_CREATURES:
        return may_die
    if verb == "counter":
        return lambda each: each.is_spell or each.is_("card")
    return is_permanent if verb in ("destroy", "sacrifice", "tap", "untap", "activate", "enter", "steal") else anything


def _place_of(group: Group, verb: str) -> int:
    return [
        group.is_("noun", "mode") or (group.prep == "using" and "creature" in group.types and verb == "cast"),
        is_an_aim(group),
        group.is_("zone"),
        True,
    ].index(True)


class Deed:
    def __init__(
        self, referents: Referents, clause: Clause, carried: Group | None, settle_the_sense: "Callable[[Deed], None]"
    ) -> None:
        self.settle_the_sense = settle_the_sense
        assert clause.verb is not None
        self.referents, self.clause, self.verb = referents, clause, clause.verb.english
        form = clause.verb.verb
        if self.verb == "enter" and form.agrees == "i":
            # «Захожу Ангелом».
            self.verb = "cast"
            for card in (each for each in clause.bare if each.is_("card")):
                card.cases = None
        self.is_passive = form.is_passive or (form.is_reflexive and self.verb in _PASSIVE_IF_REFLEXIVE)
        self._fold_the_target()
        for share in (
            each for each in clause.groups if each.prep == "at" and each.count and each.is_("noun", "damage", "life")
        ):
            # «По 2 жизни».
            share.prep, share.cases = "", frozenset({"accs"})
            clause.words += (
                []
                if clause.sees(lambda each: each.has("det", "each") or each.is_("noun", "share"))
                else [Word("adverb", "each")]
            )
        if self.verb in ("sacrifice", "tap"):
            clause.take(
                lambda each: (
                    each.prep in ("on", "for")
                    and each.is_("noun", "ability")
                    and not (each.of or each.mods or each.owner)
                )
            )
        self.subject, self.is_impersonal = take_the_subject(
            referents, clause, self.verb, carried, is_passive=self.is_passive
        )
        referents.subject = self.subject or carried
        self.object: Group | None = None
        # What stands between the verb and its object, and what follows the object.
        self.recipient: Group | None = None
        self.complement: list[str] = []
        # Its subject wasn't there before.
        self.is_new = self.verb == "enter"

    @property
    def is_a_players(self) -> bool:
        return self.subject is None or self.subject.is_player

    @property
    def _is_intransitive(self) -> bool:
        return self.verb in INTRANSITIVE or (self.verb == "resolve" and not self.is_a_players)

    def _fold_the_target(self) -> None:
        """«Выбрать его целью Шока»."""
        clause = self.clause
        things = [each for each in clause.bare if each.is_thing and not each.before_verb]
        if self.verb == "target" and len(things) == 2 and things[0].is_("card") and things[0].may_be("gent"):
            # «Выбрал целью Убийства моё существо».
            things[0].prep = "using" if things[1].may_be("accs") and not things[1].is_spell else ""
        if self.verb not in ("choose", "draw", "create", "become"):
            return
        if target := clause.take(lambda each: each.is_("noun", "target") and each.prep in ("", "as", "in")):
            self.is_passive, self.verb = self.is_passive or self.verb == "become", "target"
            if target.owner and target.owner.kind == "pronoun":
                clause.groups.append(Group(head=target.owner, cases=frozenset({"accs"})))
            if source := target.of or clause.take(lambda each: each.prep == "for"):
                clause.groups.append(replace(source, prep="using"))

    def predicate(self) -> Predicate:
        give_it_its_owner(self)
        say_whose_it_is(self)
        part_the_pronoun_from_the_subject(self)
        self._take_the_object()
        self._part_the_pronoun_from_the_means()
        part_the_target_from_the_spell(self)
        part_the_opponent_from_the_means(self)
        self._make_an_attempt_a_cast()
        self.settle_the_sense(self)
        if self.is_impersonal:
            self._make_it_passive()
        self._say_who_casts()
        tell_what_it_is_under(self.referents, self.clause, self.subject)
        referents, clause = self.referents, self.clause
        subject = with_its_cause_told(referents, clause, self.verb, self.subject)
        if self.object and self.verb in ("cast", "play", "control"):
            referents.used_before, referents.used = referents.used, [self.object]
            referents.theirs += [self.object] if subject and subject.is_("person") else []
        lacks_one = self.object is None and not (self.is_passive or self.complement or clause.counted)
        if (
            lacks_one
            and self.verb in _NEED_AN_OBJECT
            and not (self.verb == "tap" and subject and not subject.is_player)
        ):
            require(subject is None or subject.is_player or self.verb == "kill")
            require(
                not (
                    self.verb in ("cast", "play")
                    and any(each.is_("card") and not each.may_be("ablt") for each in clause.bare)
                )
            )
            self.object = referents.settled(it(), lambda each: not (subject and each.core is subject.core))
        is_main = not (clause.is_asked or clause.link in SUBORDINATE) and subject is not None
        time = clause.take(
            lambda each: is_main and each.before_verb and each.is_("time") and each.prep in ("in", "on", "during")
        )
        opening = adjunct(referents, time, self.verb) if time else ""
        is_old = clause.is_asked and bool(referents.mentions) and not self.is_new
        # «Спелл резолвится» is the one that was cast.
        is_old = is_old or bool(subject and not self.is_new and self.verb != "cast" and referents.may_know(subject))
        said = (
            referents.worded(subject, is_subject=True, is_definite=is_old or (False if self.is_new else None))
            if subject
            else ""
        )
        is_brought = self.verb in _BRINGING and not (
            self.object and self.object.is_("subtype") and self.verb in _OF_THE_KNOWN
        )
        is_brought = is_brought and not (
            self.verb == "return" and self.object and self.object.is_("thing", "planeswalker")
        )
        rest = [
            referents.worded(
                each, is_definite=False if is_brought and each is self.object else referents.may_know(each) or None
            )
            for each in (self.recipient, self.object)
            if each
        ]
        rest += self.complement + self._adjuncts() + self._infinitive()
        return Predicate(said, self.verb, rest, takes_a_plural(subject, said), self.is_passive, opening=opening)

    def _take_the_object(self) -> None:
        clause, referents = self.clause, self.referents
        is_counted = clause.counted is not None and not clause.counted.is_("noun", "time")
        if self.object or self.is_passive or self._is_intransitive or (is_counted and self.verb != "give"):
            return
        fitting = [each for each in clause.bare if each.may_be("accs", "gent") and not each.is_("noun", "time", "x")]
        fitting = [each for each in fitting if each.may_be("accs")] or [
            each for each in fitting if not each.may_be("ablt")
        ]
        if (part := next((each for each in fitting if each.has("sign")), None)) and len(fitting) == 2:
            # «Плюсануть его».
            clause.groups.remove(whose := next(each for each in fitting if each is not part))
            fitting, part.of = [part], referents.settled(whose, is_permanent)
        spells = [each for each in fitting if each.is_spell]
        if self.verb == "give" and (granted := [each for each in fitting if each.is_("keyword")]):
            fitting = granted
        elif self.verb in (*_CASTING, "give", "fly at", "put") and len(fitting) > 1:
            given = [each for each in fitting if each.is_worn or not (each.is_thing or each.is_pronoun)]
            fitting = spells[:1] or given or fitting
        elif self.verb == "sacrifice" and len(fitting) > 1:
            outlets = [each for each in fitting if speaks_of(each.head, "sacrifice") and each.cases is None][:1]
            fitting = [each for each in fitting if each not in outlets]
            for outlet in outlets:
                outlet.prep = "to"
        elif self.verb in _REMOVING and len(fitting) > 1:
            fitting = [each for each in fitting if each not in spells or referents.knows(each)] or fitting
            fitting = [each for each in fitting if not each.may_be("ablt")] or fitting
        if (
            self.verb in _REMOVING
            and self.verb not in ("counter", "hit", "return")
            and fitting == spells
            and referents.has_a_permanent
        ):
            # «Блинканул Ephemerate» leaves out whom.
            fitting = [each for each in fitting if each.cases is not None or each.owner or referents.knows(each)]
        if self.is_impersonal and self.verb not in (*_CASTING, "give", "put"):
            # «X блочат 5/5»: what is told of comes first.
            fitting = [each for each in fitting if each.before_verb] or fitting
        sure = [each for each in fitting if each.cases is not None]
        fitting = sure if len(sure) == 1 and self.verb in ("block", "attack", "target") else fitting
        if found := next(
            (each for each in fitting if not each.before_verb or each.is_pronoun), next(iter(fitting), None)
        ):
            clause.groups.remove(found)
            is_a_party = self.verb in ("attack", "hit", "ping", "target", "kill") and not (
                self.subject and self.subject.is_("person")
            )
            is_of_the_stack = self.verb == "steal" and not referents.has_a_permanent
            fits, subject = anything if is_of_the_stack else fit_for(self.verb), self.subject
            found = self._what_is_countered(found) if self.verb == "counter" else found
            if self.verb in ("cast", "play", "put", "give"):
                found = referents.twin(found)
            self.object = referents.settled(
                found,
                lambda each: fits(each) and not (subject and each.core is subject.core),
                may_be_a_player=is_a_party,
            )

    def _what_is_countered(self, told: Group) -> Group:
        """A pronoun is the last spell. If that counters one itself, and nothing new does, it is that one's target."""
        referents = self.referents
        if not told.is_("pronoun", "third") or told.said or not referents.used:
            return told
        meant = referents.used[0]
        has_means = self.clause.sees(lambda each: each.is_thing) or self.clause.has("can")
        if cards.aims_at_the_stack(cards.spell_program(as_a_thing(meant.head))) and not has_means:
            aims = [referents.last_aim] if referents.last_aim else referents.used_before
            require(aims and (self.is_impersonal or not self.is_a_players or self.clause.link == "purpose"))
            meant = aims[0]
        return replace(referents.again(meant, by_name=True), cases=told.cases)

    def _part_the_pronoun_from_the_means(self) -> None:
        """«Блинкую его Cloudshift»: an English name shows no case, so «его» looks like its owner."""
        told, referents = self.object, self.referents
        if told is None or told.owner is None or told.owner.kind != "pronoun" or not told.may_be("ablt"):
            return
        is_a_means = self.verb in (*_REMOVING, "pump", "target", *["stop"] * self.is_a_players) and told.is_spell
        is_a_means = is_a_means and not (self.verb == "counter" and referents.knows(told))
        is_a_means = is_a_means or (self.verb in ("equip", "enchant") and told.is_worn)
        is_a_means = is_a_means and not self.clause.sees(lambda each: each.is_("card") and not is_an_aim(each))
        is_a_blocker = self.verb == "block" and bool(referents.attackers) and not referents.is_attacking(told)
        if is_a_means or is_a_blocker:
            self.clause.groups.insert(0, replace(told, owner=None, prep="using"))
            self.object = referents.settled(Group(head=told.owner), fit_for(self.verb))

    def _make_an_attempt_a_cast(self) -> None:
        """«Его пытаются отменить Проколом» doesn't say that it worked."""
        clause = self.clause
        is_tried = any(each.kind == "want" and each.typed.startswith(("пыт", "попыт", "проб")) for each in clause.words)
        if not (is_tried and self.verb in _REMOVING and self.object) or clause.is_asked:
            return
        spell = clause.take(lambda each: (each.is_spell or "aura" in each.types) and each.prep in ("using", ""))
        require(spell and clause.word("want"))
        assert spell is not None
        clause.groups.insert(0, replace(self.object, prep="targeting"))
        self.verb, self.object = "cast", replace(spell, prep="")

    def _adjuncts(self) -> list[str]:
        clause, referents, said = self.clause, self.referents, list[str]()
        source = self.object if self.verb in (*_CASTING, "tap") else None
        source = self.subject if self.is_passive or (self.subject and not self.subject.is_player) else source
        for group in sorted(clause.groups, key=lambda each: _place_of(each, self.verb)):
            if group.is_("noun", "time") and not group.prep:
                said.append("twice" if group.count == 2 else referents.worded(group))
            elif group.is_("noun", "time") and group.has("ordinal"):
                said.append(f"for {referents.worded(group, is_definite=True)}")
            elif group.is_("noun", "x") and group.prep in ("", "with"):
                said.append(f"with {referents.worded(group)}")
            elif group.prep == "to" and group.is_player and self.verb in ("enter", "come back"):
                require(group.is_("pronoun", "i") and self.verb == "enter")
                said.append("under my control")
            elif group.prep:
                meant = aimed_at(referents, group, source) if is_an_aim(group) else group
                referents.last_aim = meant if is_an_aim(group) else referents.last_aim
                require(not (self.verb in ("stay", "keep") and group.prep == "before"))
                said.append(adjunct(referents, meant, self.verb))
            else:
                said.append(self._by_its_case(group, source))
        clause.groups.clear()
        states = [each for each in clause.words if each.kind == "state"]
        clause.words = [each for each in clause.words if each not in states]
        return [*(each.english for each in states), *filter(None, said)]

    def _by_its_case(self, group: Group, source: Group | None) -> str:
        referents = self.referents
        if group.head is None and (group.has("ordinal", "1") or group.has("det", "last")) and self.verb == "resolve":
            return "first" if group.has("ordinal") else "last"
        if group.head is None and group.has("state") and not group.has("size"):
            return referents.worded(group)
        if group.is_("thing", "spell") and group.has("ordinal") and group.may_be("ablt"):
            # «Вторым заклинанием».
            return "as " + referents.worded(replace(group, owner=Word("owner", "self")))
        if self.verb == "trigger" and group.may_be("accs"):
            return "for " + referents.worded(group)
        is_struck = self.verb == "deal" and group.cases is None and not (self.subject and self.subject.is_player)
        is_struck = is_struck or (self.verb == "deal" and group.cases is not None and "datv" in group.cases)
        is_dative = (is_struck or group.must_be("datv")) and not (
            group.may_be("ablt") and self.verb not in (*_CASTING, *_OF_A_RECIPIENT)
        )
        if group.is_("pronoun", "self") and is_dative and self.verb not in (*_CASTING, "deal"):
            # «Возьму себе карту».
            return ""
        if group.is_("pronoun", "i") and is_dative and self.verb in ("put", "search for") and self.subject:
            return "for me"
        if self.verb in _CASTING and (is_dative or (group.may_be("accs") and source and source.is_spell)):
            return "on " + referents.worded(aimed_at(referents, group, source))
        if is_dative:
            require(self.verb in _OF_A_RECIPIENT)
            return ("on " if self.verb == "put" else "to ") + referents.worded(
                referents.settled(group, may_be_a_player=True)
            )
        require(group.may_be("ablt") and not group.is_player and self.verb not in ("die", "survive", "trigger"))
        said = referents.worded(
            referents.settled(group, lambda each: not (self.object and each.core is self.object.core))
        )
        if self.verb in ("enter", "come back") and group.is_("noun", "copy"):
            return f"as {said}" if group.of else "as a copy"
        is_an_agent = self.is_passive and self.verb in ("block", "kill", "destroy", "counter", "exile", "target")
        return ("by " if is_an_agent else "with ") + said

    def _infinitive(self) -> list[str]:
        if (inner := self.clause.infinitive) is None:
            return []
        subject = self.referents.subject
        doer = self.subject if self.verb == "force" and self.is_a_players else self.object
        done = Deed(self.referents, inner, doer, self.settle_the_sense).predicate()
        self.referents.subject = subject
        self.clause.words += inner.words
        if self.verb in ("let", "force"):
            self.verb = "let" if self.verb == "let" else "make"
            return [*([] if self.object else ["me"]), done.verb, *done.rest]
        if self.verb != "stop":
            return ["to", done.verb, *done.rest]
        if self.object is None and self.subject and self.subject.is_("keyword") and done.rest:
            return [done.rest[0], "from being", inflected(done.verb, "done"), *done.rest[1:]]
        return [*([] if self.object else ["me"]), "from", inflected(done.verb, "ing"), *done.rest]

    def _say_who_casts(self) -> None:
        """«В меня летит Шок» and «Шок в моих Гризли» tell of the opponent's, though they name nobody."""
        clause, referents = self.clause, self.referents
        spell = self.subject if self.is_passive else self.object
        if self.verb != "cast" or spell is None or not (self.is_passive or clause.lacks_a_doer):
            return
        aims = [aimed_at(referents, each, spell) for each in clause.groups if is_an_aim(each)]
        is_harmful = cards.is_hostile(cards.spell_program(as_a_thing(spell.head)))
        is_at_mine = any(map(referents.is_mine, aims))
        if is_at_mine and is_harmful and not referents.is_mine(spell):
            self.subject = referents.subject = the_opponent()
            self.object, self.is_passive = spell, False
        elif clause.lacks_a_doer and not any(each.is_player or referents.is_his(each) for each in aims):
            # Whoever casts it may gain or lose by it.
            require(not speaks_of(spell.head, "gain", "lose", "draw"))

    def _make_it_passive(self) -> None:
        """«Его заблокировали» doesn't say who did."""
        if self.object is None:
            require(self.verb in _NEED_AN_OBJECT or self.verb == "block")
            self.object = self.referents.settled(it(), fit_for(self.verb))
        require(self.recipient is None)
        self.subject, self.object, self.is_passive = self.object, None, True
