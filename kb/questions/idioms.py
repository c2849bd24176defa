"""Retelling a question in plain words: "I threw my Bears in front of it" is "I blocked it with my Bears".

A line of `lexicon/idioms/*.yaml` is `pattern => wording`. In a pattern, `[...]` is optional and `(a|b)` a choice.
A word with `~` fits in any inflection, and hands its tense on to the wording's. `^` and `$` are a clause's edges.
`<` and `>` stand for round brackets. Capitals are slots:

A, B, C: a thing. K: a named card. S: an instant or sorcery. W: an Aura or Equipment. L: a list of things.
P, Q: a player. Y: "my", "his". N, M: a number. Z: a zone. E: an ability. T: a turn or step. X: any of these.
V, O: a verb. F: one in its base form. J: an unknown word. I: one in the Russian instrumental.
PW: a planeswalker. G: a keyword. H: a size. D: a sign, as "-2". U: any one idle word. R: the rest of a clause.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from typing import NamedTuple, Self

from kb.questions.choices import Span, UnclearError
from kb.questions.lexemes import Lexed, kinds_at
from kb.questions.patterns import Phrases
from kb.questions.stories.people import with_people
from kb.questions.stories.rows import kinds_of
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.questions.vocabulary import lexicon_file
from ontology.messages import Lang

_FILES = {"en": ("en-talk", "en-things", "en-deeds", "en-asking", "en-casting"), "ru": ("ru",)}
_HEADS = frozenset({"card", "thing", "subtype", "size", "noun", "zone", "time", "person", "name", "keyword"})
_OPENERS = frozenset({"det", "owner", "number", "ordinal", "side"})
_ADJECTIVES = frozenset({"quality", "state", "counter", "sign", "kind", "method", "filler", "tint"})
_THINGS = frozenset({"card", "thing", "subtype", "size"})
_FOR_THINGS = frozenset({"it", "them", "him", "her", "that", "this", "both", "mine", "one", "his", "hers", "theirs"})
_FOR_THINGS |= {"он", "она", "оно", "они", "его", "ее", "их", "него", "нее", "них", "ему", "ей", "им", "ним", "ней"}
_FOR_PLAYERS = frozenset({"i", "me", "he", "him", "she", "her", "they", "them", "you", "я", "меня", "мне", "он"})
_ABILITIES = ("trigger", "ability", "etb", "triggers")
_ENDINGS = {"past": "ed", "ing": "ing", "present": "s"}
_BRACKETS = {"(": "<", ")": ">"}
_BREAKS = frozenset({".", ",", "!", "?", ";", "and", "but", "so", "then"})
# After these, what is done is another's doing.
_ENDS_THE_TALK = frozenset({".", "!", "?", ";", "i", "he", "she", "we", "they", "opponent", "if", "'s"})
_GOVERNING = frozenset({"to", "will", "would", "can", "could", "should", "may", "might", "must"})
_OBJECTS = frozenset({"it", "the", "my", "his", "her", "him", "me", "them"})
# Clauses that open so may be retold, or be one concept, without their subject.
_IDLING = ("let", "take", "took", "pass", "ha", "think", "thought", "do", "did", "declin", "go", "went", "look", "read")
_MOST_REWRITES = 40
_LONGEST_RUN = 7
_HYPHENED = re.compile(r"(?:[\w']+-)+[\w']+(?= (?:ability|trigger|effect|clause|thing|line|part|mode)\b)")


class _Word(NamedTuple):
    """A token, or a card's whole name. `source` is where it stands in the question, unless an idiom brought it."""

    token: Token
    origin: Span
    source: Span | None
    # What it names: a player, or a card with its types and subtypes.
    named: frozenset[str] | None = None


class Retold(NamedTuple):
    text: str
    # Each run of the text, with the run of the question that it comes from.
    origins: list[tuple[Span, Span]]

    @contextmanager
    def in_the_question(self) -> Iterator[None]:
        """What isn't understood is pointed at in the asker's own words."""
        try:
            yield
        except UnclearError as unclear:
            unclear.spans = tuple(
                origin
                for start, end in unclear.spans
                for place, origin in self.origins
                if place[0] < end and start < place[1]
            )
            raise


class _Idiom(NamedTuple):
    wording: str
    # The place of its line: of two that fit as many words, the earlier is taken.
    rank: int


class _Node(Phrases[_Idiom]):
    @cached_property
    def slots(self) -> list[tuple[str, Self]]:
        return [(word, node) for word, node in self.after.items() if word in _SLOTS]


def idioms_of(lang: Lang) -> list[tuple[str, str]]:
    """Each pattern, with its wording."""
    groups = [group for name in _FILES[lang] for group in lexicon_file(f"idioms/{name}").values()]
    return [line.partition("=>")[::2] for group in groups for line in group.splitlines() if line.strip()]


@cache
def _idioms(lang: Lang) -> _Node:
    return _Node([(pattern, _Idiom(wording, rank)) for rank, (pattern, wording) in enumerate(idioms_of(lang))])


class _Row:
    def __init__(self, words: list[_Word]) -> None:
        self.words, self.tokens = words, [each.token for each in words]
        self._kinds: dict[int, tuple[int, frozenset[str]]] = {}
        self._phrases: dict[int, list[tuple[int, frozenset[str]]]] = {}
        self._ends: dict[tuple[object, int], list[int]] = {}

    def ends(self, slot: str, at: int) -> list[int]:
        """Where what fills the slot from here may end."""
        if (key := (_SLOTS[slot], at)) not in self._ends:
            self._ends[key] = _SLOTS[slot](self, at)
        return self._ends[key]

    def text(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else "."

    def kinds(self, at: int) -> tuple[int, frozenset[str]]:
        """How many words the concept there takes, and its kinds."""
        if not 0 <= at < len(self.words):
            return 1, frozenset({"link"})
        if at not in self._kinds:
            named = self.words[at].named
            self._kinds[at] = kinds_at(self.tokens, at) if named is None else (1, named)
        return self._kinds[at]

    def phrases(self, start: int) -> list[tuple[int, frozenset[str]]]:
        """Where a noun phrase from here may end, with the kinds of its head."""
        if start not in self._phrases:
            found, at, is_open, head = list[tuple[int, frozenset[str]]](), start, True, frozenset[str]()
            while True:
                length, kinds = self.kinds(at)
                is_shut = not head.isdisjoint(("card", "person", "name")) and kinds.isdisjoint(("noun", "thing"))
                if "possessive" in kinds and head:
                    is_open, head = True, frozenset()
                elif kinds & _HEADS and not is_shut and not (head and "verb" in kinds and "noun" not in kinds):
                    is_open, head = False, kinds
                    found.append((at + length, kinds))
                elif is_shut or not (kinds & _ADJECTIVES or (is_open and kinds & _OPENERS)):
                    break
                at += length
            self._phrases[start] = [each for each in found if self.text(each[0]) != "'s"][-2:]
        return self._phrases[start]


def _headed(*kinds: str, pronouns: frozenset[str] = frozenset()) -> Callable[[_Row, int], list[int]]:
    def ends(row: _Row, at: int) -> list[int]:
        phrases = row.phrases(at)
        # A shorter phrase is meant only where the next word may be a verb.
        whole = [each for each in phrases if each is phrases[-1] or "verb" in row.kinds(each[0])[1]]
        is_a_pronoun = row.text(at) in pronouns and not (phrases and row.text(at) not in ("it", "him", "them"))
        return [end for end, head in whole if not head.isdisjoint(kinds)] + [at + 1] * is_a_pronoun

    return ends


_thing = _headed(*_THINGS, pronouns=_FOR_THINGS)
_player = _headed("person", "name", pronouns=_FOR_PLAYERS)


def _list(row: _Row, at: int) -> list[int]:
    ends = _thing(row, at)[-1:]
    while ends and row.text(ends[-1]) in (",", "and", "plus", "и"):
        more = _thing(row, ends[-1] + 1 + (row.text(ends[-1] + 1) == "and"))[-1:]
        if not more:
            break
        ends += more
    return ends


def _owner(row: _Row, at: int) -> list[int]:
    if "name" in row.kinds(at)[1] and row.text(at + 1) == "'s":
        return [at + 2]
    if "owner" in row.kinds(at)[1] and "person" not in row.kinds(at + 1)[1]:
        return [at + 1]
    return [end + 1 for end in range(at + 1, at + 4) if row.text(end) == "'s" and "person" in row.kinds(end - 1)[1]]


def _one(kind: str) -> Callable[[_Row, int], list[int]]:
    return lambda row, at: [at + row.kinds(at)[0]] if kind in row.kinds(at)[1] else []


def _run(row: _Row, at: int) -> list[int]:
    end = next((end for end in range(at, at + _LONGEST_RUN) if "link" in row.kinds(end)[1]), at + _LONGEST_RUN)
    return list(range(at + 1, end + 1))


def _is_a_base_form(verb: str) -> bool:
    return grammar_of(verb).form == "base" or verb in ("swing", "ping", "bring", "fling", "sling")


def _idle_word(row: _Row, at: int) -> list[int]:
    kinds = row.kinds(at)[1]
    is_idle = row.words[at].named is None and kinds.isdisjoint(
        ("link", "det", "owner", "side", "ordinal", "person", "prep", "pronoun", "when")
    )
    return [at + 1] if is_idle and row.text(at) not in ("next", "active", "attacking", "previous", "last") else []


_SLOTS: dict[str, Callable[[_Row, int], list[int]]] = {
    **dict.fromkeys("ABC", _thing),
    **dict.fromkeys("PQ", _player),
    **dict.fromkeys("NM", _one("number")),
    "K": _headed("card"),
    "S": _headed("instant", "sorcery"),
    "PW": _headed("planeswalker"),
    "W": _headed("aura", "equipment"),
    "X": _headed(*_HEADS, pronouns=_FOR_THINGS | _FOR_PLAYERS),
    "E": lambda row, at: [end for end in _headed("noun")(row, at) if row.text(end - 1) in _ABILITIES],
    "Z": _headed("zone"),
    "T": _headed("time"),
    "L": _list,
    "I": lambda row, at: [at + 1] if not row.kinds(at)[1] and row.text(at).endswith(("ом", "ами", "ой", "ем")) else [],
    "Y": _owner,
    "F": lambda row, at: [at + 1] if "verb" in row.kinds(at)[1] and _is_a_base_form(row.text(at)) else [],
    **dict.fromkeys("VO", _one("verb")),
    "J": lambda row, at: [at + 1] if not row.kinds(at)[1] and row.text(at).isalpha() else [],
    "G": _one("keyword"),
    "H": _one("size"),
    "D": _one("sign"),
    "R": _run,
    "U": _idle_word,
    "^": lambda row, at: [at] if "link" in row.kinds(at - 1)[1] else [],
    "$": lambda row, at: [at] if not row.kinds(at)[1].isdisjoint(("link", "wh")) else [],
}


class _Match(NamedTuple):
    end: int
    wording: list[str]
    rank: int
    slots: dict[str, Span]
    # The word whose tense is handed on.
    tensed: str


def _matches(row: _Row, node: _Node, at: int, slots: dict[str, Span], tensed: str, start: int) -> Iterator[_Match]:
    if node.ends:
        yield _Match(at, node.ends[0].wording.split(), node.ends[0].rank, slots, tensed)
    if at == len(row.words) and "?" in node.after and all(each.text != "?" for each in row.tokens):
        yield from _matches(row, node.after["?"], at, slots, tensed, start)
    if at < len(row.words) and row.words[at].named is None:
        word = _BRACKETS.get(row.text(at), row.text(at))
        if word in node.after and word not in _SLOTS:
            yield from _matches(row, node.after[word], at + 1, slots, tensed, start)
        grammar = grammar_of(word)
        for lemma in dict.fromkeys((*grammar.lemmas, *grammar.verb_lemmas)):
            if f"{lemma}~" in node.after:
                yield from _matches(row, node.after[f"{lemma}~"], at + 1, slots, tensed or word, start)
    for name, following in node.slots:
        for end in row.ends(name, at) if at < len(row.words) or name == "$" else ():
            yield from _matches(row, following, end, slots | {name: (at, end)}, tensed, start)
    if at > start and node.after and at < len(row.words):
        length, kinds = row.kinds(at)
        if kinds in ({"filler"}, {"tint"}):
            yield from _matches(row, node, at + length, slots, tensed, start)


def _worded(row: _Row, start: int, match: _Match) -> list[_Word]:
    """The reader takes any regular ending, so "cast" needs no table to become past."""
    held = {at for first, last in match.slots.values() for at in range(first, last)}
    own = [row.words[at].origin for at in range(start, match.end) if at not in held] or [row.words[start].origin]
    origin, words = (min(own)[0], max(own)[1]), list[_Word]()
    ending = _ENDINGS.get(grammar_of(match.tensed).form, "")
    for word in match.wording:
        if word in match.slots:
            words += row.words[slice(*match.slots[word])]
        else:
            text = word.removesuffix("~") + ending * word.endswith("~")
            words.append(_Word(Token(text, *origin, capital=False), origin, None))
    return words


def _words_of(question: str, lexed: Lexed) -> list[_Word]:
    """Words joined by hyphens before "ability" only say which one it is."""
    names = {each.span: kinds_of(each) | {"card"} for each in lexed.lexemes if each.named and not each.word}
    row = lexed.with_the_strange(question)
    names |= {each.span: frozenset({"name"}) for each in with_people(row, question) if each not in row}
    labels = [found.span() for found in _HYPHENED.finditer(question)]
    labels = [(start, end) for start, end in labels if not any(start < b and a < end for a, b in names)]
    words: list[_Word] = []
    for token in tokenise(question):
        span = (token.start, token.end)
        if name := next((each for each in names if each[0] <= token.start < each[1]), None):
            words += [_Word(token._replace(text="_"), name, name, names[name])] * (token.start == name[0])
        elif label := next((each for each in labels if each[0] <= token.start < each[1]), None):
            words += [_Word(token._replace(text="particular"), label, None)] * (token.start == label[0])
        else:
            is_as_typed = question[token.start : token.end].lower() == token.text
            words.append(_Word(token, span, span if is_as_typed else None))
    return words


def _goes_on_with_a_deed(row: _Row, first: int, at: int) -> bool:
    """It has no subject, as "Bolts it" in "he laughs and Bolts it". The verb of the talk is at `first`."""
    (length, kinds), talk = row.kinds(at), range(first, at - 1)
    head = next((each for each in talk if not row.text(each).endswith("ly") and row.text(each) != "just"), first)
    is_idle = row.kinds(head)[1].isdisjoint(("verb", "card")) or row.text(head).startswith(_IDLING)
    names_a_card = any(row.words[each].named is not None for each in talk)
    if any(row.text(each) in _GOVERNING for each in talk) and not row.text(at).endswith("s"):
        return False
    if not kinds.isdisjoint(("instant", "sorcery")) or {"card", "verb"} <= kinds:
        return row.text(at + length) in _OBJECTS and (is_idle or not names_a_card)
    # "He says it dies and returns."
    has_a_clause = any(
        row.kinds(verb)[1] & {"verb", "be"} and row.text(verb) != "resolve" and not row.kinds(verb)[1] & _HEADS
        for each in talk
        if row.text(each) in _OBJECTS or row.text(each) == "that"
        for verb in range(each + 1, at - 1)
    )
    return "verb" in kinds and is_idle and not (has_a_clause or names_a_card)


def _with_its_doer(row: _Row) -> _Row | None:
    """The subject is said again, since the talk that has it may be retold or passed over."""
    added: dict[int, list[_Word]] = {}
    for start in (at for at in range(len(row.words)) if row.text(at - 1) in _BREAKS):
        is_a_subject = row.text(start) not in ("me", "him", "her", "them") and "number" not in row.kinds(start)[1]
        first = next(iter(_player(row, start)[-1:]), 0) if is_a_subject else 0
        for at in range(first + 1, len(row.words)) if first and row.text(first) not in _BREAKS else ():
            if row.text(at - 1) in _ENDS_THE_TALK:
                break
            if row.text(at - 1) in ("and", "then") and _goes_on_with_a_deed(row, first, at):
                added[at] = row.words[start:first]
                break
    words = [each for at, word in enumerate(row.words) for each in (*added.get(at, ()), word)]
    return _Row(words) if added else None


def retell(question: str, lexed: Lexed, lang: Lang) -> Retold | None:
    """None where it is plain already. The longest idiom at the first place goes first."""
    row, root, start, left = _Row(_words_of(question, lexed)), _idioms(lang), 0, _MOST_REWRITES
    if lang == "en" and (fuller := _with_its_doer(row)):
        row, left = fuller, left - 1
    while start < len(row.words) and left:
        match = max(_matches(row, root, start, {}, "", start), key=lambda each: (each.end, -each.rank), default=None)
        words = _worded(row, start, match) if match else []
        if match and [each.token.text for each in words] != [each.text for each in row.tokens[start : match.end]]:
            row, left = _Row([*row.words[:start], *words, *row.words[match.end :]]), left - 1
            start = max(start - _LONGEST_RUN, 0)
        else:
            start += 1
    if not left or (left == _MOST_REWRITES and not _HYPHENED.search(question)):
        return None
    text, origins, last = "", [], None
    for word in row.words:
        gap = question[last[1] : word.source[0]] if last and word.source and last[1] <= word.source[0] else "?"
        is_kept = not gap.strip(" -[]\"'«»“”‘’")
        text += gap if is_kept else " " * (word.token.text != "'s")
        written = question[slice(*word.source)] if word.source else word.token.text
        origins.append(((len(text), len(text) + len(written)), word.origin))
        text, last = text + written, word.source
    return Retold(text, origins)
