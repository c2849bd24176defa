"""Putting a question's clauses into English, one after another."""

from kb.questions.choices import Span, UnclearError
from kb.questions.idioms import Retold
from kb.questions.lexemes import meanings_at
from kb.questions.tokens import tokenise
from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.deeds import Deed
from kb.questions.translation.groups import Group
from kb.questions.translation.inflection import Conjugated
from kb.questions.translation.inquiries import Inquiry, question_word_of
from kb.questions.translation.nouns import NUMBERS
from kb.questions.translation.predicates import Predicate, finite_word, worded
from kb.questions.translation.referents import Referents, me, require
from kb.questions.translation.senses import settle_the_sense
from kb.questions.translation.states import State, is_a_bare_cast
from kb.questions.translation.traits import only_serves_its_controller, speaks_of, takes_a_target
from kb.questions.translation.words import Word
from ontology.values import replace

_OF_ANOTHER_TURN = ("last turn", "turns ago", "next turn", "for a while")
_LINKS = {
    "comma": ", ", "and": " and ", "and_but": ", and ", "then": ", then ", "clause": ", but ", "or": " or ",
    "relative": ", and ", "purpose": " so that ", "that": " that ", "so": ", so ", "although": ", although ",
    "same_turn": " the turn ",
}  # fmt: skip


def in_english(clauses: list[Clause]) -> Retold:
    is_of_now = any(each.is_asked and each.has("adverb", "now") for each in clauses)
    require(not (is_of_now and any(each.has("adverb", "next turn") for each in clauses)))
    teller, text, is_asking, leads = _Teller(clauses), "", False, False
    origins: list[tuple[Span, Span]] = []
    facts = [fact for clause in clauses for fact in clause.facts]
    for clause in clauses:
        span = clause.span
        is_new = clause.link in ("stop", "query") or clause.opens or not text
        is_new = is_new or (clause.is_asked and not leads and clause.link not in (*SUBORDINATE, "or"))
        if clause.link == "purpose" and clause.verb and clause.verb.verb.form == "base" and clause.has("not"):
            # «Чтобы не получить урон» is of whoever acts.
            clause.verb.verb = Conjugated("past", "masc")
        is_bare = clause.verb is not None and clause.verb.verb.form == "base" and finite_word(clause) is clause.verb
        try:
            said = teller.told(clause, is_new=clause.link == "stop" or clause.opens)
        except UnclearError as unclear:
            unclear.spans = (span,) if span else ()
            raise
        if not said:
            continue
        # English would ask it too.
        require(not (is_asking and clause.link == "relative"))
        if prefaces := teller.referents.prefaces:
            require(is_new or clause.link not in SUBORDINATE)
            require(not any(each in said for each in _OF_ANOTHER_TURN))
            require(not (is_asking or leads) or is_new)
            said, is_new = ". ".join([*prefaces, said]), True
            prefaces.clear()
        is_bare = is_bare or said.startswith("stop ")
        link = " to " if is_bare and clause.link == "purpose" else _LINKS.get(clause.link, f" {clause.link} ")
        if clause.link in ("comma", "and") and not (is_asking or leads) and _could_go_on_a_list(clause, said):
            is_new = True
        if is_new:
            # A name that is also a word would be taken for that, at the head of a sentence.
            said = (
                f"the {said}" if said[0].isupper() and not said.split()[1][0].isupper() and _is_a_word(said) else said
            )
            link = "" if not text else "? " if is_asking else ". "
            link += f"{clause.link} " if clause.link in (*SUBORDINATE, "then") else ""
            is_asking, leads = False, clause.link in SUBORDINATE
        text, is_asking = text + link + said, is_asking or clause.is_asked
        origins += [((len(text) - len(said), len(text)), span)] if span else []
    require(all(any(each in text for each in wordings) for wordings in facts))
    return Retold(text + ("?" if is_asking else "."), origins)


def _could_go_on_a_list(clause: Clause, said: str) -> bool:
    """After "i cast Fumigate," the subject of the next clause would be cast too."""
    is_finite = clause.verb is None or clause.verb.verb.form in ("past", "present")
    return is_finite and (said[0].isupper() or said.split()[0] in ("a", "an", "no", *NUMBERS))


def _tool_of_a_bare_act(clause: Clause, *, follows_a_cast: bool) -> Group | None:
    cards = [each for each in clause.bare if each.is_("card")]
    is_an_act = clause.has("can") and len(cards) == 1 and not (clause.has("be") or clause.has("state"))
    return cards[0] if is_an_act and (clause.sees(is_an_aim) or cards[0].is_spell or follows_a_cast) else None


def _is_a_reply(clause: Clause) -> bool:
    is_marked = any(each.english.startswith("in response") for each in clause.words)
    return is_marked or clause.sees(lambda each: each.prep == "response")


def _says_who(clause: Clause) -> bool:
    return any((each.is_player or each.is_pronoun) and each.may_be("nomn") for each in clause.bare)


def _is_a_token(group: Group) -> bool:
    return not group.prep and (group.is_("subtype") or group.is_("thing", "token"))


def _is_a_word(said: str) -> bool:
    tokens = tokenise(said)
    return meanings_at(tokens, 0)[0] > 0 and tokens[1].text not in ("in", "of", "to", "the")


class _Teller:
    def __init__(self, clauses: list[Clause]) -> None:
        # Nobody else is spoken of, or fought.
        self.is_alone = not any(map(_hints_at_an_opponent, clauses))
        self.referents = Referents()
        self.subject: Group | None = None
        self.had: Group | None = None
        # Who was said to have something in the clause before.
        self.holder: Group | None = None
        self.object: Group | None = None
        # The last deed was a spell's, and didn't say whose.
        self.is_undergone = False
        # The last verb, as it was worded and as it was typed.
        self.verb, self.typed_verb, self.tense, self.is_present = "", "", Conjugated(), False

    def told(self, clause: Clause, *, is_new: bool) -> str:
        referents = self.referents
        referents.clause, referents.subject = referents.clause + 1, None
        self.subject = None if is_new and clause.link != "then" else self.subject
        referents.knows_the_opponent |= clause.sees(lambda each: each.owner and each.owner.is_("person", "opponent"))
        referents.has_a_block |= clause.has("adverb", "unblocked") or any(
            each.typed == "после" and each.english == "after blocks" for each in clause.words
        )
        if not (clause.verb or clause.groups) and [each.english for each in clause.words] == ["unblocked"]:
            return "no blocks"
        if (
            clause.word("would")
            and clause.verb
            and not (clause.is_asked or clause.link in SUBORDINATE or clause.has("can"))
        ):
            # «Я бы сыграл Шок» tells of no deed.
            require(clause.has("want"))
        if ready := clause.word("clause") or clause.word("inquiry"):
            is_plain = not (clause.verb or clause.groups) and all(
                each.kind in ("adverb", "asks") for each in clause.words
            )
            require(is_plain)
            return " ".join([ready.english, *(each.english for each in clause.words if each.english)])
        if wh := question_word_of(clause):
            require(clause.is_asked)
            return Inquiry(referents, self.had, self._predicate).asked(clause, wh.english)
        if (
            clause.is_asked
            and clause.has("can")
            and not clause.verb
            and all(each.is_("pronoun", "that") for each in clause.groups)
        ):
            # «Так можно?»
            require(all(each.kind in ("can", "asks", "be") for each in clause.words))
            return "is that legal"
        if self._says_nothing(clause):
            return ""
        if (
            clause.verb is None
            and is_a_bare_cast(clause)
            and not _says_who(clause)
            and self.subject is None
            and _is_a_reply(clause)
        ):
            # «Рост в ответ на Шок» doesn't say who, and nor need the English.
            spell = clause.take(lambda each: not each.prep)
            assert spell is not None
            return Inquiry(referents, self.had, self._predicate).closed(clause, [referents.worded(spell)], "cast")
        if clause.has("must") and clause.verb and clause.verb.english == "tap" and clause.is_asked:
            # «Нужно ли его поворачивать?» asks whether it becomes tapped.
            clause.word("must")
            clause.verb.verb = Conjugated("present", "sing")
            clause.groups = [replace(each, cases=None, before_verb=True) for each in clause.groups]
        predicate = self._predicate(clause)
        return worded(predicate, clause) if predicate else ""

    def _says_nothing(self, clause: Clause) -> bool:
        """«Опп уже кастовал, а я ещё нет»."""
        if (
            clause.verb
            and clause.verb.english == "die"
            and self.verb == "counter"
            and not (clause.is_asked or clause.words)
        ):
            # «Его отменили, и он ушёл в кладбище».
            return all(each.is_pronoun for each in clause.groups) and clause.verb.typed.startswith(
                ("уш", "поп", "отпр")
            )
        is_gapped = clause.verb is None and self.verb in ("cast", "play") and not clause.sees(lambda each: each.prep)
        if is_gapped and clause.take(lambda each: each.head is None and each.has("det", "no")):
            clause.words.append(Word("none", ""))
        is_bare = not clause.verb and [each.is_player and not each.prep for each in clause.groups] == [True]
        return is_bare and clause.has("none") and self.verb in ("cast", "play") and not clause.is_asked

    def _predicate(self, clause: Clause) -> Predicate | None:
        referents = self.referents
        if clause.sees(lambda each: each.prep == "on" and each.must_be("loct")) and clause.word("state", "attached"):
            # «На нём надет Молот».
            clause.words.append(Word("be", "present"))
        if clause.verb and clause.verb.verb.form == "done" and clause.verb.english in ("put", "attach", "equip"):
            is_worn = clause.sees(lambda each: each.prep == "on" and each.is_thing)
            clause.verb = None if is_worn else clause.verb
        if clause.verb and clause.verb.english == "become" and clause.has("state", "free"):
            clause.verb = None
        if clause.verb and clause.verb.english == "declare" and clause.has("state", "attacking"):
            # «Уже объявлен атакующим».
            clause.verb = None
        if (
            clause.verb
            and not clause.is_asked
            and clause.verb.english in ("kill", "die", "destroy")
            and self.verb == "have"
        ):
            clause.word("adverb", "again")
        if clause.verb and clause.verb.english == "stay" and _tells_what_is_left(clause):
            clause.verb = None
        if clause.verb is None:
            self._supply_a_verb(clause)
        if clause.verb is None and self.holder and _only_adds_a_thing(clause):
            clause.groups.insert(0, replace(self.holder, prep="near"))
        elif clause.verb is None and self.is_alone and _stands_for_the_asker(clause):
            clause.groups.insert(0, replace(me(), prep="near"))
        self.holder = None
        if clause.verb is None:
            state = State(referents, clause, self.had, self.subject)
            predicate = state.predicate()
            is_had = predicate is not None and predicate.verb == "have" and state.subject and state.subject.is_player
            self.had, self.verb = state.had if state.had is not self.had else None, "have"
            self.subject = state.had if is_had else state.subject
            self.holder = state.subject if is_had else None
            is_kept = self.subject is not None and (self.subject.is_thing or self.subject.is_("noun", "trigger"))
            self.subject = self.subject if is_kept else None
            return predicate
        # «Он тоже кидает Шок» hints at one that wasn't told.
        require(
            not (
                clause.has("adverb", "also")
                and clause.verb.english in ("cast", "play", "give")
                and not (referents.used or clause.is_asked)
            )
        )
        is_past = clause.verb.verb.form == "past"
        if is_past and self.is_present and clause.has("adverb", "this turn") and not clause.has("adverb", "already"):
            # What is told in the past after the present came before it.
            clause.words += [] if clause.is_asked or clause.has("not") else [Word("adverb", "already")]
        self.is_present |= clause.verb.verb.form == "present" and clause.verb.english in ("cast", "play", "give")
        if _tells_what_the_spell_asks(clause, referents) and self.verb == "cast":
            # «Разыгрываю Местоизменение, жертвую семь земель».
            clause.verb.verb = Conjugated("ing")
        if clause.word("same target") and (aim := referents.last_aim):
            clause.groups.append(replace(aim if aim.is_player else referents.again(aim), prep="in", cases=None))
        self.typed_verb = clause.verb.english
        deed = Deed(referents, clause, self.subject, settle_the_sense)
        predicate = deed.predicate()
        if deed.verb in ("attack", "get through"):
            referents.is_attacked |= "me" in predicate.rest or predicate.subject.startswith("my opponent")
            is_a_thing = deed.subject is not None and not deed.subject.is_player
            told = [each.group for each in referents.mentions if each.clause == referents.clause]
            referents.attackers += [deed.subject] if deed.subject and is_a_thing else told or [Group()]
        referents.is_stolen |= deed.verb in ("steal", "gain control of")
        referents.has_a_block |= deed.verb == "block"
        referents.is_blocked |= deed.verb == "block" and not clause.has("not") and not deed.complement
        self.subject, self.had, self.verb = deed.subject or self.subject, None, deed.verb
        self.object, self.tense = deed.object, Conjugated("past" if is_past else "present", "masc")
        is_told_of_it = deed.subject is not None and not deed.subject.is_player
        self.is_undergone = deed.verb in ("cast", "resolve") and (deed.is_impersonal or is_told_of_it)
        referents.doer = deed.subject if deed.subject and deed.subject.is_player else referents.doer
        self.had = deed.object if deed.verb in ("control", "have") else None
        return predicate

    def _is_cast_again(self, clause: Clause) -> bool:
        """«Потом ещё один», «туда же Болт»."""
        aim, bare = self.referents.last_aim, [each for each in clause.bare if not each.is_player]
        is_another = any(each.head is None and (each.has("det", "other") or each.has("ordinal", "2")) for each in bare)
        if clause.is_asked or len(bare) != 1 or not (clause.word("same target") or is_another):
            return False
        if aim and not clause.sees(is_an_aim):
            clause.groups.append(replace(aim if aim.is_player else self.referents.again(aim), prep="in", cases=None))
        return True

    def _goes_on_with_its_verb(self, clause: Clause) -> bool:
        """«Получило -2/-2, а затем 2 повреждения»."""
        is_bare = clause.link == "then" and all(each.kind == "adverb" for each in clause.words) and not clause.is_asked
        is_an_amount = [
            each.is_("noun", "damage", "life", "counter") or each.has("counter") for each in clause.bare
        ] == [True]
        return is_bare and is_an_amount and self.verb != "have" and self.typed_verb in ("get", "deal", "lose", "put")

    def _supply_a_verb(self, clause: Clause) -> None:
        has_a_doer = _says_who(clause)
        is_gapped = not (self.had and (clause.has("none") or clause.sees(lambda each: each.is_bare_number)))
        is_gapped = (
            is_gapped
            and clause.link in ("and_but", "and")
            and has_a_doer
            and self.verb not in ("", "have")
            and not clause.has("be")
        )
        if self.verb in ("cast", "target") and self._is_cast_again(clause):
            clause.verb = Word("verb", "cast", verb=Conjugated("past", "masc"))
        elif tool := _tool_of_a_bare_act(clause, follows_a_cast=self.verb == "cast"):
            # «Шоком в него можно?»
            tool.cases = None
            clause.verb = Word(
                "verb", "cast" if tool.is_spell or not (self.referents.knows(tool) or clause.sees(is_an_aim)) else "use"
            )
        elif is_a_bare_cast(clause) and self.is_undergone and not has_a_doer and clause.link == "then":
            # «В него дали Рост, а потом Шок» names nobody again, and keeps the target.
            aim = self.referents.last_aim
            if aim and not clause.sees(is_an_aim) and any(takes_a_target(each.head) for each in clause.bare):
                clause.groups.append(
                    replace(aim if aim.is_player else self.referents.again(aim), prep="in", cases=None)
                )
            clause.verb = Word("verb", "cast", verb=Conjugated("past", "plur"))
        elif is_a_bare_cast(clause):
            clause.lacks_a_doer = not (has_a_doer or self.subject)
            clause.verb = Word("verb", "cast", verb=Conjugated("present", "masc"))
        elif is_gapped and clause.bare[1:]:
            clause.verb = Word("verb", self.verb, verb=self.tense)
            for figure in (each for each in clause.bare if each.is_bare_number and self.object and self.object.count):
                figure.head = replace(self.object.head) if self.object and self.object.head else None
        elif self.verb in ("cast", "search for", "put") and _sends_it_somewhere(clause):
            clause.verb = Word("verb", "put", verb=self.tense)
        elif self._goes_on_with_its_verb(clause):
            clause.verb = Word("verb", self.typed_verb, verb=self.tense)
        elif clause.is_asked and not clause.counted and clause.sees(lambda each: each.is_("noun", "trigger")):
            # «Триггер будет?»
            clause.verb = Word("verb", "trigger", verb=Conjugated("present", "sing"))
        elif clause.is_asked and clause.has("be") and len(clause.groups) == 1 and _is_a_token(clause.groups[0]):
            clause.verb = None if clause.has("state") else Word("verb", "enter", verb=Conjugated("present", "sing"))


def _hints_at_an_opponent(clause: Clause) -> bool:
    finite = finite_word(clause)
    is_told = clause.verb is not None and not clause.is_asked
    is_anothers = is_told and finite is not None and finite.verb.agrees in ("sing", "plur")
    is_a_fight = clause.verb is not None and clause.verb.english in ("attack", "block", "hit")
    is_named = clause.sees(lambda each: each.is_("person") or (each.owner and each.owner.english not in ("i", "self")))
    return is_anothers or is_a_fight or is_named


def _stands_for_the_asker(clause: Clause) -> bool:
    """«Стоит Процессия, кастую Души» is said of one's own, unless the card is a hindrance."""
    if (
        [each.typed for each in clause.words] not in (["стоит"], ["стоят"])
        or len(clause.groups) != 1
        or clause.is_asked
    ):
        return False
    (first,) = clause.groups
    return not (first.prep or first.before_verb) and all(
        each.is_("card") and not each.owner and only_serves_its_controller(each.head) for each in (first, *first.listed)
    )


def _tells_what_the_spell_asks(clause: Clause, referents: Referents) -> bool:
    is_next = clause.link == "comma" and not (clause.words or clause.is_asked) and len(clause.groups) == 1
    is_mine = clause.verb is not None and clause.verb.english == "sacrifice" and clause.verb.verb.agrees == "i"
    return is_next and is_mine and any(each.is_spell and speaks_of(each.head, "sacrifice") for each in referents.used)


def _sends_it_somewhere(clause: Clause) -> bool:
    """«Одну землю на стол, вторую в руку»."""
    is_sent = clause.sees(lambda each: each.is_("zone") and each.prep in ("in", "on") and not each.may_be("loct"))
    return is_sent and len(clause.bare) == 1 and not (clause.words or clause.is_asked)


def _only_adds_a_thing(clause: Clause) -> bool:
    """«У оппа пустая рука и Хазорет»."""
    is_besides = clause.sees(lambda each: each.prep == "besides")
    others = [each for each in clause.groups if not each.is_("zone", "hand", "graveyard", "library", "battlefield")]
    is_bare = not clause.words and len(others) == 1 + is_besides and not clause.is_asked
    is_bare = is_bare and (clause.link == "and" or is_besides)
    return is_bare and any(each.is_thing and not each.owner and not each.is_denied for each in clause.bare)


def _tells_what_is_left(clause: Clause) -> bool:
    """«У оппа осталось 3 жизни»."""
    is_placed = clause.sees(lambda each: each.before_verb and (each.prep == "near" or each.is_("zone")))
    return is_placed and not clause.is_asked
