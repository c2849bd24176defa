"""Putting a question's clauses into English, one after another."""

from dataclasses import replace

from kb.questions.lexemes import meanings_at
from kb.questions.tokens import tokenise
from kb.questions.translation.adjuncts import adjunct, is_an_aim
from kb.questions.translation.causes import text_of, with_its_cause_told
from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.deeds import Deed
from kb.questions.translation.groups import Group
from kb.questions.translation.inflection import Conjugated, inflected, with_s
from kb.questions.translation.predicates import Predicate, finite_word, worded
from kb.questions.translation.referents import Referents, it, may_die, require
from kb.questions.translation.senses import settle_the_sense
from kb.questions.translation.states import State, is_a_bare_cast
from kb.questions.translation.words import Word

_LINKS = {
    "comma": ", ", "and": " and ", "and_but": ", and ", "then": ", then ", "clause": ", but ", "or": " or ",
    "relative": ", and ", "purpose": " so that ", "that": " that ", "so": ", so ", "although": ", although ",
}  # fmt: skip
_MEASURES = ("life", "damage", "mana", "poison", "loyalty", "commander damage")
_FATES = ("become", "go", "stay", "lie", "happen")


def in_english(clauses: list[Clause]) -> str:
    teller, text, is_asking, leads = _Teller(), "", False, False
    for clause in clauses:
        is_new = clause.link in ("stop", "query") or clause.opens or not text
        is_new = is_new or (clause.is_asked and not leads and clause.link not in (*SUBORDINATE, "or"))
        is_bare = clause.verb is not None and clause.verb.verb.form == "base" and finite_word(clause) is clause.verb
        said = teller.told(clause, is_new=clause.link == "stop" or clause.opens)
        if not said:
            continue
        if prefaces := teller.referents.prefaces:
            require(is_new or clause.link not in SUBORDINATE)
            require(not (is_asking or leads) or is_new)
            said, is_new = ". ".join([*prefaces, said]), True
            prefaces.clear()
        is_bare = is_bare or said.startswith("stop ")
        link = " to " if is_bare and clause.link == "purpose" else _LINKS.get(clause.link, f" {clause.link} ")
        if is_new:
            # A name that is also a word would be taken for that, at the head of a sentence.
            said = (
                f"the {said}" if said[0].isupper() and not said.split()[1][0].isupper() and _is_a_word(said) else said
            )
            link = "" if not text else "? " if is_asking else ". "
            link += f"{clause.link} " if clause.link in (*SUBORDINATE, "then") else ""
            is_asking, leads = False, clause.link in SUBORDINATE
        text, is_asking = text + link + said, is_asking or clause.is_asked
    return text + ("?" if is_asking else ".")


def _tool_of_a_bare_act(clause: Clause) -> Group | None:
    cards = [each for each in clause.bare if each.is_("card")]
    return cards[0] if clause.has("can") and len(cards) == 1 and clause.sees(is_an_aim) else None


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
    def __init__(self) -> None:
        self.referents = Referents()
        self.subject: Group | None = None
        self.had: Group | None = None
        self.verb, self.is_present = "", False

    def told(self, clause: Clause, *, is_new: bool) -> str:
        referents = self.referents
        referents.clause, referents.subject = referents.clause + 1, None
        self.subject = None if is_new and clause.link != "then" else self.subject
        if ready := clause.word("clause") or clause.word("inquiry"):
            is_plain = not (clause.verb or clause.groups) and all(
                each.kind in ("adverb", "asks") for each in clause.words
            )
            require(is_plain)
            return " ".join([ready.english, *(each.english for each in clause.words if each.english)])
        if wh := clause.word("wh"):
            require(clause.is_asked)
            return self._asked(clause, wh.english)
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
            return self._closed(clause, [referents.worded(spell)], "cast")
        if clause.has("must") and clause.verb and clause.verb.english == "tap" and clause.is_asked:
            # «Нужно ли его поворачивать?» asks whether it becomes tapped.
            clause.word("must")
            clause.verb.verb = Conjugated("present", "sing")
            clause.groups = [replace(each, cases=None, before_verb=True) for each in clause.groups]
        predicate = self._predicate(clause)
        return worded(predicate, clause) if predicate else ""

    def _says_nothing(self, clause: Clause) -> bool:
        """«Опп уже кастовал, а я ещё нет»."""
        is_bare = not clause.verb and [each.is_player and not each.prep for each in clause.groups] == [True]
        return is_bare and clause.has("none") and self.verb in ("cast", "play") and not clause.is_asked

    def _predicate(self, clause: Clause) -> Predicate | None:
        referents = self.referents
        if clause.verb and clause.verb.english == "become" and clause.has("state", "free"):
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
        if clause.verb is None:
            state = State(referents, clause, self.had, self.subject)
            predicate = state.predicate()
            is_had = predicate is not None and predicate.verb == "have" and state.subject and state.subject.is_player
            self.had, self.verb = state.had if state.had is not self.had else None, "have"
            self.subject = state.had if is_had else state.subject
            is_kept = self.subject is not None and (self.subject.is_thing or self.subject.is_("noun", "trigger"))
            self.subject = self.subject if is_kept else None
            return predicate
        is_past = clause.verb.verb.form == "past"
        if is_past and self.is_present and clause.has("adverb", "this turn") and not clause.has("adverb", "already"):
            # What is told in the past after the present came before it.
            clause.words += [] if clause.is_asked else [Word("adverb", "already")]
        self.is_present |= clause.verb.verb.form == "present" and clause.verb.english in ("cast", "play", "give")
        deed = Deed(referents, clause, self.subject, settle_the_sense)
        predicate = deed.predicate()
        if deed.verb in ("attack", "get through"):
            is_a_thing = deed.subject is not None and not deed.subject.is_player
            told = [each.group for each in referents.mentions if each.clause == referents.clause]
            referents.attackers += [deed.subject] if deed.subject and is_a_thing else told or [Group()]
        referents.is_blocked |= deed.verb == "block" and not clause.has("not") and not deed.complement
        self.subject, self.had, self.verb = deed.subject or self.subject, None, deed.verb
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

    def _supply_a_verb(self, clause: Clause) -> None:
        has_a_doer = _says_who(clause)
        is_gapped = not (self.had and (clause.has("none") or clause.sees(lambda each: each.is_bare_number)))
        is_gapped = (
            is_gapped
            and clause.link == "and_but"
            and has_a_doer
            and self.verb not in ("", "have")
            and not clause.has("be")
        )
        if self.verb in ("cast", "target") and self._is_cast_again(clause):
            clause.verb = Word("verb", "cast", verb=Conjugated("past", "masc"))
        elif tool := _tool_of_a_bare_act(clause):
            # «Шоком в него можно?»
            tool.cases = None
            clause.verb = Word("verb", "cast" if tool.is_spell else "use")
        elif is_a_bare_cast(clause):
            clause.verb = Word("verb", "cast", verb=Conjugated("present", "masc"))
        elif is_gapped and clause.bare[1:]:
            clause.verb = Word("verb", self.verb, verb=Conjugated("present", "masc"))
        elif clause.is_asked and not clause.counted and clause.sees(lambda each: each.is_("noun", "trigger")):
            # «Триггер будет?»
            clause.verb = Word("verb", "trigger", verb=Conjugated("present", "sing"))
        elif clause.is_asked and clause.has("be") and len(clause.groups) == 1 and _is_a_token(clause.groups[0]):
            clause.verb = None if clause.has("state") else Word("verb", "enter", verb=Conjugated("present", "sing"))

    def _asked(self, clause: Clause, wh: str) -> str:
        is_on_size = clause.sees(lambda each: each.is_("noun", "size", "power", "toughness"))
        is_a_creature = len(clause.groups) == 1 and (
            clause.groups[0].is_pronoun or "creature" in clause.groups[0].types
        )
        is_plain = clause.verb is None and not any(each.typed.startswith("сто") for each in clause.words)
        is_on_size |= wh == "what" and clause.verb is not None and clause.verb.english in ("enter", "come back")
        if (
            wh == "many"
            and is_a_creature
            and is_plain
            and clause.groups[0].may_be("nomn")
            and not clause.groups[0].prep
        ):
            # «Сколько они теперь?»
            wh = "size" if not clause.groups[0].is_("subtype") and not clause.groups[0].is_("thing") else wh
        if wh == "size" or (wh == "what" and is_on_size):
            return self._size(clause)
        if wh == "what" and (mana := clause.take(lambda each: each.is_("noun", "mana"))):
            clause.groups.append(replace(mana, cases=None))
            wh = "many"
        if wh == "many":
            return self._how_many(clause)
        if wh == "what" and (cost := clause.take(lambda each: each.is_("noun", "cost"))):
            clause.verb = Word("verb", "cost", verb=Conjugated("present", "sing"))
            clause.groups += [replace(cost.of, cases=None)] if cost.of else []
            return self._how_many(clause)
        if wh == "first":
            return self._closed(clause, ["what resolves first"])
        verb = clause.verb.english if clause.verb else "happen"
        if (
            wh == "what"
            and verb in ("happen", "become")
            and clause.bare
            and all(each.may_be("nomn") for each in clause.bare)
        ):
            return self._size(clause)
        require(wh in ("happens", "what", "where") and verb in _FATES)
        thing = clause.take(lambda each: each.prep == "with" or (wh == "where" and not each.prep))
        said = ["to", self.referents.worded(thing, is_definite=True)] if thing else []
        return self._closed(clause, ["what happens", *said])

    def _closed(self, clause: Clause, words: list[str], verb: str = "be") -> str:
        words += [adjunct(self.referents, each, verb) for each in clause.groups if each.prep]
        require(not clause.bare and all(each.kind in ("adverb", "be") for each in clause.words))
        return " ".join([*words, *(each.english for each in clause.words if each.kind == "adverb")])

    def _size(self, clause: Clause) -> str:
        referents = self.referents
        require(clause.verb is None or clause.verb.english in ("become", "stay", "have", "enter", "come back"))
        noun = clause.take(lambda each: each.is_("noun", "size", "power", "toughness"))
        owner = clause.take(lambda each: each.prep == "near" and each.is_player)
        place = next((each for each in clause.groups if each.is_("zone", "graveyard", "hand")), None)
        if owner and owner.head and place:
            place.owner, owner = Word("owner", "i") if owner.is_("pronoun", "i") else owner.head, None
        for group in (each for each in clause.groups if each.prep == "under" and place):
            group.prep = "using"
        thing = (noun and noun.of) or clause.take(lambda each: each.prep in ("", "near"))
        if thing is None and noun and noun.owner:
            require(noun.owner.kind == "pronoun")
            thing = Group(head=noun.owner)
        thing = referents.settled(replace(thing, prep="") if thing else it(), may_die)
        if owner and owner.head:
            thing.owner = Word("owner", "i") if owner.is_("pronoun", "i") else owner.head
        thing = with_its_cause_told(referents, clause, "size", thing) or thing
        said = referents.worded(thing, is_subject=True, is_definite=True)
        is_several = said == "they" or (thing.is_plural and not thing.is_("card") and not thing.said)
        if noun and noun.head and not (noun.is_("noun", "size") or noun.listed):
            return self._closed(clause, [f"what is the {noun.head.english} of", said])
        if clause.verb and clause.verb.english == "enter":
            return self._closed(clause, ["how big does", said, "enter"])
        return self._closed(clause, ["how big", "are" if is_several else "is", said])

    def _how_many(self, clause: Clause) -> str:
        referents = self.referents
        counted = clause.take(lambda each: not each.prep and _may_be_counted(each))
        is_a_price = counted is None or counted.is_("noun", "mana")
        if is_a_price and clause.verb is None and any(each.typed.startswith("сто") for each in clause.words):
            clause.verb = Word("verb", "cost", verb=Conjugated("present", "sing"))
            clause.words = [each for each in clause.words if each.kind != "be"]
        is_on_a_cast = clause.verb is not None and clause.verb.english in ("cast", "play", "equip", "activate")
        costs = next((each for each in clause.words if each.kind == "be" and each.typed.startswith("сто")), None)
        if clause.infinitive and clause.verb and clause.verb.english == "cost":
            inner, clause.verb, clause.infinitive = clause.infinitive, None, None
            clause.merge(inner)
            costs, is_on_a_cast = Word("be", ""), True
        if is_a_price and is_on_a_cast and (clause.word("price") or costs):
            clause.words = [each for each in clause.words if each.kind != "be"]
            return self._price_of_a_cast(clause)
        verb = clause.verb.english if clause.verb else ""
        if counted is None and verb not in ("cost", "pay"):
            counted = _understood(clause, self.had, referents)
        clause.counted, most = counted, clause.word("adverb", "at most")
        if counted and counted.is_("noun", "trigger") and verb in ("", "trigger", "get", "stay"):
            return self._triggers(clause, counted)
        if counted and verb in ("stay", "become") and clause.sees(lambda each: each.prep in ("near", "on")):
            clause.verb = None
        is_held = clause.sees(lambda each: each.prep in ("near", "on") or each.is_("zone"))
        if counted and counted.is_("noun", "loyalty") and verb in ("", "stay", "become") and not is_held:
            clause.groups.append(
                replace(referents.settled(it(), lambda each: "planeswalker" in each.types), prep="near")
            )
            clause.verb = None
        elif counted and clause.verb is None and not is_held:
            self._supply_what_gives_it(clause, counted)
        wh = "how much" if counted is None else _counting(counted)
        if counted and counted.of:
            clause.groups.append(replace(counted.of, prep="from"))
        require(not (counted and counted.owner))
        wh = wh.replace("many", "many more").replace("much", "much more") if clause.word("more") else wh
        predicate = self._predicate(clause)
        require(predicate)
        assert predicate is not None
        predicate.wh = wh
        predicate.is_plural |= not predicate.subject and wh.startswith("how many")
        if clause.word("with"):
            predicate.rest.append("with")
        predicate.rest += ["at most"] if most else []
        return worded(predicate, clause)

    def _price_of_a_cast(self, clause: Clause) -> str:
        """«За сколько я его скастую?»"""
        clause.word("can")
        predicate = self._predicate(clause)
        require(predicate)
        assert predicate is not None
        rest = ["for" if predicate.verb in ("cast", "play") else f"to {predicate.verb}", *predicate.rest]
        predicate.wh, predicate.verb, predicate.rest = "how much", "pay", rest
        return worded(predicate, clause)

    def _supply_what_gives_it(self, clause: Clause, counted: Group) -> None:
        """«Сколько урона?», «сколько будет фишек?»"""
        if counted.is_("noun", "damage") and not clause.bare:
            clause.verb = Word("verb", "deal", verb=Conjugated("present", "sing", is_passive=True))
        elif counted.is_("noun", "life"):
            require(len(self.referents.life_holders) == 1 and clause.has("be"))
            clause.groups.append(replace(self.referents.life_holders[0], prep="near"))
        else:
            clause.verb = Word("verb", "get", verb=Conjugated("present", "i"))

    def _triggers(self, clause: Clause, counted: Group) -> str:
        clause.take(lambda each: each.is_("pronoun", "i"))
        source = counted.of or clause.take(lambda each: each.prep in ("near", "from", "with") and not each.is_player)
        if source is None and counted.has("kind"):
            said = self.referents.worded(replace(counted, head=Word("noun", "trigger")))
            return self._closed(clause, ["how many times does", said, "go off"])
        if source is None:
            return self._closed(clause, [_counting(counted), "do i get"])
        said = self.referents.worded(replace(source, prep=""), is_subject=True, is_definite=True)
        return self._closed(clause, ["how many times does", said, inflected("trigger", "base")])


def _tells_what_is_left(clause: Clause) -> bool:
    """«У оппа осталось 3 жизни»."""
    is_placed = clause.sees(lambda each: each.before_verb and (each.prep == "near" or each.is_("zone")))
    return is_placed and not clause.is_asked


def _may_be_counted(group: Group) -> bool:
    is_a_sort = group.is_("noun") or group.is_("thing") or group.is_("subtype")
    is_plural = group.head is not None and (group.head.plural or group.head.english in (*_MEASURES, "time"))
    return is_a_sort and group.count is None and (is_plural or group.is_("subtype")) and group.may_be("gent", "ablt")


def _counting(counted: Group) -> str:
    assert counted.head is not None
    words = [each.english.removeprefix("does ") for each in counted.mods]
    name = counted.head.english
    return " ".join(["how much", *words, name] if name in _MEASURES else ["how many", *words, with_s(name)])


def _understood(clause: Clause, had: Group | None, referents: Referents) -> Group:
    """«Сколько пройдёт в оппа?» is of damage, and «сколько у меня останется?» of what was counted before."""
    verb = clause.verb.english if clause.verb else ""
    texts = " ".join(text_of(each.group) for each in referents.mentions)
    is_hurt = (
        verb == "get" and (referents.attackers or "damage" in texts) and "gain" not in texts and "ifelink" not in texts
    )
    if verb in ("get through", "deal", "fly at") or (
        is_hurt and not clause.sees(lambda each: each.is_("pronoun", "i"))
    ):
        return Group(head=Word("noun", "damage"))
    walkers = [each.group for each in referents.mentions if "planeswalker" in each.group.types]
    if verb in ("stay", "become", "") and len(walkers) == 1 and not referents.knows_a_life_total:
        clause.groups += [] if clause.groups else [replace(referents.again(walkers[0]), prep="near")]
        return Group(head=Word("noun", "loyalty"))
    if verb == "draw":
        return Group(head=Word("thing", "card"))
    require(verb in ("stay", "become", "") and referents.knows_a_life_total and not (had and had.is_("thing")))
    if not clause.groups and len(referents.life_holders) == 1:
        clause.groups.append(replace(referents.life_holders[0], prep="near"))
    require(clause.sees(lambda each: each.prep == "near" and (each.is_player or each.is_pronoun)))
    return Group(head=Word("noun", "life"))
