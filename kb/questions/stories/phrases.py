"""Noun phrases: "my two 2/2s with lifelink", "the Priest's trigger", «токеном солдата 1/1»."""

from functools import partial

from kb.questions.choices import Span
from kb.questions.names import Named
from kb.questions.stories.modifiers import (
    agrees,
    goes_on,
    is_an_owner,
    is_the_verb,
    names_it,
    take_a_counted_pronoun,
    take_a_measure,
    take_what_is_said_after,
    take_what_it_is_from,
    take_what_it_is_with,
)
from kb.questions.stories.rows import Row, cases_of, kinds_of
from kb.questions.stories.scene import Thing
from kb.questions.vocabulary import Sense
from ontology.values import Struct, field

_OPENERS = ("det", "owner", "side", "number", "ordinal")
_ADJECTIVES = ("quality", "state", "size", "keyword", "method", "kind", "sign", "look")
_THINGS = ("thing", "subtype")
_HEADS = ("noun", "zone", "time")
NOMINAL = (*_OPENERS, *_ADJECTIVES, *_THINGS, *_HEADS, "card", "person", "name", "pronoun", "counter", "symbols")
_PARTS_OF_A_CARD = ("trigger", "ability", "effect", "size", "power", "toughness", "cost", "copy", "damage", "value")
_SPEAKERS = ("i", "we", "you", "he", "self")


class Phrase(Struct, eq=False):
    """`kind` is that of its head: a thing, a person, a pronoun, a noun, a zone, a time, or a bare adjective."""

    span: Span
    kind: str = ""
    value: str = ""
    prep: str = ""
    mods: list[Sense] = field(default_factory=list)
    named: Named | None = None
    count: int | None = None
    plural: bool = False
    owner: "Phrase | None" = None
    # The card whose trigger, ability or size it is.
    of: "Phrase | None" = None
    # What it comes "with": counters, or an Aura or Equipment.
    extras: "list[Phrase]" = field(default_factory=list)
    # The card that made the token.
    maker: Named | None = None
    # What it is on.
    host: "Phrase | None" = None
    # The things that it was taken to mean, where several phrases share it.
    meant: list[Thing] = field(default_factory=list)
    cases: frozenset[str] | None = None
    before_verb: bool = False
    # It continues the list that the phrase before it is in.
    is_listed: bool = False
    # "Only my creature", and not "my only creature".
    is_singled_out: bool = False
    # What it comes with is said of each in its list.
    is_shared: bool = False
    # "With one land left".
    is_left: bool = False
    # The word that heads it, and the players that it may mean.
    word: str = ""
    players: tuple[str, ...] = ()

    def is_(self, kind: str, *values: str) -> bool:
        return self.kind == kind and (not values or self.value in values)

    def values(self, kind: str) -> list[str]:
        return [mod.value for mod in self.mods if mod.kind == kind]

    def has(self, kind: str, *values: str) -> bool:
        return any(not values or value in values for value in self.values(kind))

    def may_be(self, case: str) -> bool:
        return self.cases is None or case in self.cases

    @property
    def parts(self) -> "list[Phrase]":
        """It and every phrase within it."""
        within = filter(None, (self.owner, self.of, self.host, *self.extras))
        return [self, *(part for each in within for part in each.parts)]

    @property
    def is_instrumental(self) -> bool:
        return self.cases is not None and "ablt" in self.cases and self.cases.isdisjoint(("nomn", "accs"))

    @property
    def is_person(self) -> bool:
        return self.kind in ("person", "name") or self.is_("pronoun", *_SPEAKERS) or self.is_("noun", "face")

    @property
    def is_thing(self) -> bool:
        return self.kind == "thing" or (self.kind == "pronoun" and self.value not in ("i", "we", "you", "self"))


def read_phrase(row: Row, *, awaits_a_verb: bool = False, grants: bool = False) -> Phrase | None:
    """`grants`: the verb is "give", so a keyword after the thing is what it is given."""
    start, prep = row.at, ""
    if row.sees("prep") and row.sees_any(NOMINAL, 1):
        prep = row.next().senses["prep"]
    phrase = _nominal(row, awaits_a_verb=awaits_a_verb and not prep, grants=grants and not prep, has_prep=bool(prep))
    if phrase is None:
        row.at = start
        return None
    phrase.prep, phrase.span = prep, (row.lexemes[start].span[0], row.peek(-1).span[1])
    return phrase


def _take(row: Row, phrase: Phrase, kind: str, *, is_head: bool = False) -> None:
    lexeme = row.next()
    if is_head:
        phrase.kind, phrase.value = kind, lexeme.senses[kind]
        # "On him" is one entry of the lexicon, under its first word.
        phrase.word = {"he": "him", "she": "her"}.get(phrase.value, "on") if lexeme.word == "on" else lexeme.word
        phrase.value = "he" if phrase.is_("pronoun", "she") else phrase.value
    elif kind == "number":
        phrase.count = int(lexeme.senses[kind])
    elif kind in ("owner", "side"):
        value = lexeme.senses[kind]
        kind, value = ("person", "opponent") if value == "enemy" else ("owner", value)
        phrase.owner = Phrase(lexeme.span, kind, value, word=lexeme.word)
    else:
        phrase.mods.append(Sense(kind, lexeme.senses[kind]))
    phrase.plural = phrase.plural or (lexeme.plural and kind != "name" and (is_head or kind in _THINGS))
    is_fixed = kind == "number" or lexeme.word in ("его", "ее", "их") or (phrase.count or 0) > 1
    if (cases := cases_of(lexeme)) and not is_fixed:
        phrase.cases = (phrase.cases or cases) & cases or phrase.cases
    phrase.span = (phrase.span[0], lexeme.span[1])


def _nominal(row: Row, *, awaits_a_verb: bool, grants: bool = False, has_prep: bool = False) -> Phrase | None:
    is_counted = row.sees("number", ahead=1) and row.sees("pronoun", ahead=3)
    if (
        row.sees("det", "only")
        and row.sees("prep", "with", ahead=-1)
        and (row.sees("pronoun", "one", "it", ahead=1) or is_counted)
    ):
        # "I attack with only one of them."
        row.next()
    phrase, start = Phrase(row.peek().span), row.at
    if not row.russian and take_a_counted_pronoun(row, pronoun := Phrase(row.peek().span, "pronoun")):
        return pronoun
    if (
        row.sees("pronoun", "other")
        and not row.russian
        and row.peek().span[1] - row.peek().span[0] == len("the other")
        and row.sees_any((*_THINGS, "card", "person", "size", "number"), 1)
        and not row.sees("verb", ahead=1)
    ):
        phrase.mods += [Sense("det", "the"), Sense("det", "other")]
        row.next()
    elif row.sees("pronoun") and not (row.sees("owner") and is_an_owner(row, has_prep=has_prep)):
        is_a_determiner = row.sees("det") and row.sees_any((*_THINGS, *_HEADS, "size", "card", "person"), 1)
        if not is_a_determiner or row.peek().word == "это":
            is_oblique = row.peek().word in ("его", "ее", "их")
            _take(row, phrase, "pronoun", is_head=True)
            phrase.cases = frozenset({"accs", "gent"}) if is_oblique else phrase.cases
            return phrase
    phrase.is_singled_out = row.sees("det", "only") and not row.peek().word.startswith("единствен")
    while (kind := next((each for each in _OPENERS if row.sees(each)), None)) and not (
        (kind == "number" and phrase.count is not None)
        # "I own it".
        or (
            row.sees("det", "own")
            and row.sees("pronoun", ahead=-1)
            and not row.sees("owner", ahead=-1)
            and not row.russian
        )
    ):
        _take(row, phrase, kind)
        if (
            row.sees("when", "first")
            and not row.russian
            and phrase.owner
            and row.sees_any(("card", "thing", "number", "quality"), 1)
        ):
            phrase.mods.append(Sense("ordinal", "1"))
            row.next()
        take_a_measure(row, phrase)
        is_a_share = kind == "number" and row.sees("prep", "of") and row.sees_any(("owner", "det"), 1)
        if is_a_share and not row.sees("number", ahead=2):
            row.next()
    is_counted_apart = (phrase.count or 0) > 1 and not row.peek().plural and not row.russian
    if is_counted_apart and row.sees_any(("person", "name")) and row.sees("possessive", ahead=1):
        # "Two of my opponent's Islands".
        count, phrase.count = phrase.count, None
        owned = _person(row, phrase, awaits_a_verb=awaits_a_verb)
        owned.count = count
        return owned
    if (
        row.sees_any(("person", "name"))
        and not is_counted_apart
        and not (row.sees("thing", "commander") or row.sees("noun", "face"))
    ):
        return _person(row, phrase, awaits_a_verb=awaits_a_verb)
    _describe(row, phrase, awaits_a_verb=awaits_a_verb)
    if row.at == start:
        return None
    if phrase.kind == "thing" and (whole := _part_of(row, phrase, awaits_a_verb=awaits_a_verb)):
        return whole
    _complete(row, phrase, grants=grants)
    return phrase


def _person(row: Row, phrase: Phrase, *, awaits_a_verb: bool) -> Phrase:
    _take(row, phrase, "person" if row.sees("person") else "name", is_head=True)
    if phrase.count == 1 and phrase.plural:
        # "One of my opponents".
        phrase.plural, phrase.word = False, phrase.word.removesuffix("s")
    if (
        phrase.kind == "person"
        and not phrase.plural
        and not row.russian
        and row.sees("name")
        and (phrase.owner or phrase.word == "player")
    ):
        # "My friend Marco".
        _take(row, phrase, "name", is_head=True)
    if row.sees("possessive") and not row.sees_any(NOMINAL, 1) and row.sees("link", ahead=1):
        # "It is my opponent's."
        return Phrase((phrase.span[0], row.next().span[1]), "pronoun", "theirs", owner=phrase)
    # "Opps creature" is a possessive with no apostrophe.
    is_unmarked = phrase.plural and not row.russian and row.sees_any(NOMINAL) and not row.sees("verb")
    is_unmarked = is_unmarked and not row.sees("det", "each", "both", "all")
    is_unmarked = is_unmarked or (phrase.plural and row.sees("noun", "trigger") and not awaits_a_verb)
    if row.sees("possessive") and row.sees_any(NOMINAL, 1):
        row.next()
    elif not is_unmarked:
        return phrase
    owned = _nominal(row, awaits_a_verb=False) if row.sees("noun") else _nominal(row, awaits_a_verb=awaits_a_verb)
    if owned is None:
        return phrase
    phrase.plural = False
    owned.owner = phrase
    return owned


def _describe(row: Row, phrase: Phrase, *, awaits_a_verb: bool) -> None:
    """From the adjectives to the head."""
    while not is_the_verb(row, phrase, awaits_a_verb=awaits_a_verb):
        is_typed = phrase.has("thing") or phrase.has("subtype")
        is_described = is_typed or phrase.has("size")
        adjective = next((each for each in _ADJECTIVES if row.sees(each)), None)
        if adjective == "state" and row.sees("thing") and not row.sees_any((*_THINGS, "card", "size"), 1):
            adjective = None
        elif phrase.count and not phrase.mods and row.sees("state", "out"):
            # "With Chalice on one out".
            break
        if (
            row.sees("card")
            and (not phrase.has("keyword") or (not row.russian and bool(phrase.owner or phrase.has("det"))))
            and (not is_described or names_it(row, phrase) or not (is_typed or row.russian))
        ):
            phrase.named = row.peek().named
            _take(row, phrase, "card", is_head=True)
            if row.sees("thing", "token", "spell", "card") and not row.russian:
                _take(row, phrase, "thing")
            break
        if row.sees("counter") and not is_described:
            _take(row, phrase, "counter")
            if not row.sees("noun", "counter"):
                phrase.kind = "boost"
                return
        elif (
            row.russian
            and phrase.has("state")
            and (kind := next((each for each in ("owner", "side") if row.sees(each)), None))
        ):
            _take(row, phrase, kind)
        elif adjective and not is_typed and goes_on(row, phrase, adjective):
            _take(row, phrase, adjective)
            take_what_it_is_from(row, phrase)
        elif kind := next((each for each in _THINGS if row.sees(each)), None):
            if is_typed and row.russian and not agrees(row, phrase):
                break
            _take(row, phrase, kind)
        elif (kind := next((each for each in (*_HEADS, "symbols") if row.sees(each)), None)) and not (
            is_described and not row.sees("noun", "counter")
        ):
            if (
                row.sees("noun", "one")
                and not row.russian
                and (phrase.owner or phrase.has("det", "the"))
                and any(map(phrase.has, ("quality", "state", "keyword")))
            ):
                # "The white one".
                phrase.mods += [Sense("look", "told of"), Sense("thing", "card")]
                row.next()
                break
            if row.sees("noun", "one") and phrase.count is None:
                phrase.count = 1
            _take(row, phrase, kind, is_head=True)
            return
        else:
            break
    if phrase.named or any(phrase.has(kind) for kind in (*_THINGS, "size")):
        phrase.kind, phrase.value = "thing", ""
    elif phrase.mods and phrase.mods[-1].kind in _ADJECTIVES:
        phrase.kind, phrase.value = phrase.mods[-1]
    elif phrase.has("det", "both", "all", "each", "the") and phrase.count is None:
        phrase.kind, phrase.value = "pronoun", "that" if phrase.has("det", "the") else "both"
        phrase.mods.clear()
    elif phrase.count is not None:
        phrase.kind = "number"
    elif phrase.owner:
        phrase.kind, phrase.value = "pronoun", "mine" if phrase.owner.value in ("i", "self") else "theirs"
        phrase.word, phrase.owner = phrase.owner.word, None
    elif phrase.has("det", "other"):
        phrase.kind, phrase.value, phrase.mods, phrase.word = "pronoun", "other", [], row.peek(-1).word


def _part_of(row: Row, card: Phrase, *, awaits_a_verb: bool) -> Phrase | None:
    """ "The Priest's trigger", "how many Artist triggers"."""
    start, is_marked = row.at, row.sees("possessive")
    row.at += is_marked
    is_a_part = row.sees("kind") or (row.sees("noun", "trigger", "ability") and card.named is not None)
    is_a_part = is_a_part and not (row.sees("verb") and row.sees_any(("card", "owner", "det"), 1))
    if not (is_marked or (is_a_part and not row.russian and not is_the_verb(row, card, awaits_a_verb=awaits_a_verb))):
        return None
    part = _nominal(row, awaits_a_verb=False)
    if part is None or part.is_thing:
        row.at = start
        return None
    part.of, part.span = card, (card.span[0], part.span[1])
    if card.has("det", "a", "no") or (card.count and not is_marked):
        part.count, card.count = card.count, None
        card.mods = [mod for mod in card.mods if mod.kind != "det"]
    return part


def _complete(row: Row, phrase: Phrase, *, grants: bool) -> None:
    """What follows the head and still belongs to it."""
    read = partial(_nominal, row, awaits_a_verb=True)
    while True:
        is_thing, is_described = phrase.kind == "thing", phrase.kind == "thing" and not phrase.named
        is_genitive = row.russian and "gent" in (cases_of(row.peek()) or ("gent",))
        if (is_described and row.sees("size") and not phrase.has("size") and row.russian) or (
            phrase.named
            and row.sees("size")
            and row.russian
            and "creature" in kinds_of(row.peek(-1))
            and not row.sees("verb", "block", "attack", ahead=-2)
        ):
            _take(row, phrase, "size")
        elif is_described and row.sees("keyword") and not grants and not row.sees("verb") and phrase.has("size"):
            _take(row, phrase, "keyword")
        elif phrase.is_("noun", "counter") and row.russian and row.sees_any(("counter", "keyword")):
            _take(row, phrase, "counter" if row.sees("counter") else "keyword")
        elif is_described and phrase.has("size") and row.peek().word == "vanilla" and row.sees("det"):
            _take(row, phrase, "det")
        elif phrase.is_("keyword") and row.sees("number") and not row.sees_any((*_HEADS, *_THINGS), 1):
            _take(row, phrase, "number")
        elif (
            phrase.is_("noun", "x", "devotion")
            and (row.sees("equals") or row.sees("prep", "of", "at"))
            and row.sees("number", ahead=1)
        ):
            row.next()
        elif phrase.is_("noun", "x", "devotion") and row.sees("number") and phrase.count is None:
            _take(row, phrase, "number")
        elif is_genitive and row.sees("person") and phrase.kind in ("thing", *_HEADS) and not phrase.owner:
            phrase.owner = _nominal(row, awaits_a_verb=False)
        elif phrase.is_("noun", *_PARTS_OF_A_CARD) and not phrase.of and (whose := _whose(row, phrase, is_genitive)):
            phrase.of = whose
        elif not (
            is_thing
            and (
                take_what_it_is_with(row, phrase, read)
                or (not row.russian and take_what_is_said_after(row, phrase, read, partial(_take, row, phrase)))
            )
        ):
            return


def _whose(row: Row, phrase: Phrase, is_genitive: bool) -> Phrase | None:
    start = row.at
    if row.sees("prep", "of") or (row.sees("prep", "from") and phrase.value == "trigger" and row.russian):
        row.next()
    elif not (row.russian and (is_genitive or not row.peek().russian)) or row.sees("number") or row.sees("pronoun"):
        return None
    whose = _nominal(row, awaits_a_verb=False)
    if whose is not None and whose.is_thing:
        return whose
    if whose is not None and whose.kind == "keyword":
        phrase.mods += whose.mods
        return _whose(row, phrase, is_genitive)
    row.at = start
    return None
