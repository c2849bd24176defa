"""A clause that asks how many, how big, what it costs or what happens."""

from collections.abc import Callable

from kb.questions.translation.adjuncts import adjunct, is_an_aim
from kb.questions.translation.causes import with_its_cause_told
from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.inflection import Conjugated, inflected, with_s
from kb.questions.translation.predicates import Predicate, worded
from kb.questions.translation.referents import Referents, it, may_die, require
from kb.questions.translation.traits import speaks_of
from kb.questions.translation.words import Word
from ontology.values import replace

_MEASURES = ("life", "damage", "mana", "poison", "loyalty", "commander damage")
_FATES = ("become", "go", "stay", "lie", "happen")


def question_word_of(clause: Clause) -> Word | None:
    """A bare «статы?» or «максимальный урон?» needs none."""
    if clause.is_asked and not (clause.verb or clause.has("wh") or clause.has("be")) and len(clause.bare) == 1:
        asked = clause.bare[0]
        if asked.is_("noun", "size", "cost") or (asked.is_("noun", "damage") and clause.has("adverb", "at most")):
            return Word("wh", "what")
    return clause.word("wh")


class Inquiry:
    def __init__(
        self, referents: Referents, had: Group | None, predicate: Callable[[Clause], Predicate | None]
    ) -> None:
        self.referents, self.had, self._predicate = referents, had, predicate

    def asked(self, clause: Clause, wh: str) -> str:
        if wh == "what" and (value := clause.take(lambda each: each.is_("noun", "value"))):
            return self._mana_value(clause, value)
        is_on_size = clause.sees(lambda each: each.is_("noun", "size", "power", "toughness"))
        if wh == "what" and clause.verb is None and not clause.bare and clause.sees(lambda each: each.prep == "with"):
            wh = "happens"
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
        if wh == "what" and (mana := clause.take(lambda each: each.is_("noun", "mana", "damage", "life", "loyalty"))):
            clause.groups.append(replace(mana, cases=None, prep=""))
            clause.verb = clause.verb or (
                Word("verb", "get through", verb=Conjugated("present", "sing")) if clause.sees(is_an_aim) else None
            )
            wh = "many"
        if wh == "many":
            return self._how_many(clause)
        if wh == "what" and (cost := clause.take(lambda each: each.is_("noun", "cost"))):
            require(not cost.mods and (cost.owner is None or cost.owner.kind == "pronoun"))
            clause.verb = Word("verb", "cost", verb=Conjugated("present", "sing"))
            priced = cost.of or clause.take(lambda each: each.prep == "near" and not each.is_player)
            clause.groups += [replace(priced, cases=None, prep="")] if priced else []
            return self._how_many(clause)
        if wh == "first":
            return self.closed(clause, ["what resolves first"])
        verb = clause.verb.english if clause.verb else "happen"
        if (
            wh == "what"
            and verb in ("happen", "become")
            and clause.bare
            and all(each.may_be("nomn") for each in clause.bare)
        ):
            return self._size(clause)
        require(wh in ("happens", "what", "where") and verb in _FATES)
        is_on_combat = clause.take(lambda each: each.is_("time", "combat") and not each.prep)
        if is_on_combat and not clause.groups:
            return self.closed(clause, ["how does the combat end"])
        clause.take(lambda each: each.is_("zone", "battlefield") and wh == "happens")
        thing = clause.take(lambda each: each.prep == "with" or (wh == "where" and not each.prep))
        said = ["to", self.referents.worded(thing, is_definite=True)] if thing else []
        return self.closed(clause, ["what happens", *said])

    def closed(self, clause: Clause, words: list[str], verb: str = "be") -> str:
        words += [adjunct(self.referents, each, verb) for each in clause.groups if each.prep]
        require(not clause.bare and all(each.kind in ("adverb", "be") for each in clause.words))
        return " ".join([*words, *(each.english for each in clause.words if each.kind == "adverb")])

    def _mana_value(self, clause: Clause, value: Group) -> str:
        thing = value.of or clause.take(lambda each: each.prep == "near") or Group(head=value.owner or it().head)
        said = self.referents.worded(replace(thing, prep=""), is_definite=True)
        where = ["on the stack"] if clause.word("adverb", "in response") else []
        return self.closed(clause, ["what is the mana value of", said, *where])

    def _size(self, clause: Clause) -> str:
        referents = self.referents
        require(clause.verb is None or clause.verb.english in ("become", "stay", "have", "enter", "come back"))
        noun = clause.take(lambda each: each.is_("noun", "size", "power", "toughness"))
        require(not (noun and (noun.mods or noun.count is not None)))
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
            measure = noun.head.english
            return self.closed(
                clause, [f"what is its {measure}" if said == "it" else f"what is the {measure} of {said}"]
            )
        if clause.verb and clause.verb.english == "enter":
            return self.closed(clause, ["how big does", said, "enter"])
        return self.closed(clause, ["how big", "are" if is_several else "is", said])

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
        if counted is None and verb not in ("cost", "pay") and not clause.has("life total"):
            counted = _understood(clause, self.had, referents)
        clause.counted, most = counted, clause.word("adverb", "at most")
        if (
            counted
            and counted.is_("noun", "trigger")
            and verb in ("", "trigger", "get", "stay", "enter", "go", "happen", "become")
        ):
            return self._triggers(clause, counted)
        if clause.word("life total") or (counted and counted.is_("noun", "life") and verb in ("", "stay", "become")):
            # «На скольких он останется?»
            counted = clause.counted = counted or Group(head=Word("noun", "life"))
            for player in (each for each in clause.bare if each.is_player or each.is_pronoun):
                player.prep = "near"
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
        require(not (counted and (counted.owner or counted.extras or counted.listed)))
        wh = wh.replace("many", "many more").replace("much", "much more") if clause.word("more") else wh
        if verb == "cost" and (way := clause.word("adverb", "less", "more")):
            wh = f"{wh} {way.english}"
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
        elif counted.is_("noun", "mana") and clause.has("must"):
            clause.verb = Word("verb", "pay", verb=Conjugated("present", "i"))
        elif counted.is_("noun", "life"):
            require(len(self.referents.life_holders) == 1 and clause.has("be"))
            clause.groups.append(replace(self.referents.life_holders[0], prep="near"))
        else:
            clause.verb = Word("verb", "get", verb=Conjugated("present", "i"))

    def _triggers(self, clause: Clause, counted: Group) -> str:
        clause.take(lambda each: each.is_("pronoun", "i"))
        require(not (counted.extras or counted.listed or (counted.mods and counted.of)))
        if counted.owner:
            require(counted.owner.kind == "pronoun" and not counted.mods)
            counted.of = Group(head=counted.owner)
        source = counted.of or clause.take(lambda each: each.prep in ("near", "from", "with") and not each.is_player)
        if source is None and counted.has("kind"):
            said = self.referents.worded(replace(counted, head=Word("noun", "trigger")))
            return self.closed(clause, ["how many times does", said, "go off"])
        if source is None:
            return self.closed(clause, [_counting(counted), "do i get"])
        said = self.referents.worded(replace(source, prep=""), is_subject=True, is_definite=True)
        return self.closed(clause, ["how many times does", said, inflected("trigger", "base")])


def _may_be_counted(group: Group) -> bool:
    is_a_sort = group.is_("noun") or group.is_("thing") or group.is_("subtype")
    is_plural = group.head is not None and (group.head.plural or group.head.english in (*_MEASURES, "time"))
    return (
        is_a_sort
        and group.count is None
        and (is_plural or group.is_("subtype"))
        and (group.may_be("gent", "ablt") or group.is_("noun", "life"))
    )


def _counting(counted: Group) -> str:
    assert counted.head is not None
    words = [each.english.removeprefix("does ") for each in counted.mods]
    name = counted.head.english
    return " ".join(["how much", *words, name] if name in _MEASURES else ["how many", *words, with_s(name)])


def _understood(clause: Clause, had: Group | None, referents: Referents) -> Group:
    """«Сколько пройдёт в оппа?» is of damage, and «сколько у меня останется?» of what was counted before."""
    if clause.verb and clause.verb.english == "hit":
        # «На сколько она бьёт?»
        clause.verb.english = "deal"
    verb = clause.verb.english if clause.verb else ""
    heads = [each.group.head for each in referents.mentions]
    is_mine = clause.sees(lambda each: each.is_("pronoun", "i")) or bool(clause.verb and clause.verb.verb.agrees == "i")
    may_hurt = bool(referents.attackers or referents.has_a_block or any(speaks_of(each, "damage") for each in heads))
    may_heal = any(speaks_of(each, "gain", "lifelink") for each in heads)
    may_give = is_mine and any(speaks_of(each, "draw", "token", "mana", "counter") for each in heads)
    is_hurt = verb == "get" and may_hurt and not (may_heal or may_give)
    if verb in ("get through", "deal", "fly at") or (verb == "go" and clause.sees(is_an_aim)) or is_hurt:
        return Group(head=Word("noun", "damage"))
    if (verb == "get" and may_heal and not (may_hurt or may_give)) or (
        verb in ("lose", "gain") and not clause.bare[1:]
    ):
        require(verb == "get" or all(each.is_player or each.is_pronoun for each in clause.bare))
        return Group(head=Word("noun", "life"))
    walkers = [each.group for each in referents.mentions if "planeswalker" in each.group.types]
    if verb in ("stay", "become", "") and len(walkers) == 1 and not referents.knows_a_life_total:
        clause.groups += [] if clause.groups else [replace(referents.again(walkers[0]), prep="near")]
        return Group(head=Word("noun", "loyalty"))
    if verb in ("draw", "discard", "mill"):
        return Group(head=Word("thing", "card"))
    if verb == "lie" or (verb == "put" and any(speaks_of(each, "counter") for each in heads)):
        return Group(head=Word("noun", "counter"))
    require(verb in ("stay", "become", "") and referents.knows_a_life_total and not (had and had.is_("thing")))
    if not clause.groups and len(referents.life_holders) == 1:
        clause.groups.append(replace(referents.life_holders[0], prep="near"))
    require(clause.sees(lambda each: each.prep == "near" and (each.is_player or each.is_pronoun)))
    return Group(head=Word("noun", "life"))
