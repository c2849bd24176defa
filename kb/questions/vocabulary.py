"""The lexicon: phrases of either language to the concepts that they stand for.

An entry of `lexicon/*.yaml` is `kind.value: patterns`. Several concepts before the colon are a sequence, as if the
asker had used a word for each. Patterns are parted by commas; `[...]` is optional, `(a|b)` a choice, and a closing `*`
any ending. A word matches as written or in any inflection. Keywords and variants come from the termbase.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

import yaml

from kb.oracle.subtypes import CREATURE_TYPES
from kb.questions.patterns import Phrases, spelt_out
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.search.termbase import load_termbase
from kb.search.words import is_russian, lemmas
from ontology.messages import Lang
from ontology.values import Value

_FOLDER = Path(__file__).parent / "lexicon"
_FOR_STORIES = {
    "en": ("en-talk", "en-things", "en-deeds", "en-asking", "en-casting"),
    "ru": ("ru", "ru-talk", "ru-deeds", "ru-things"),
}
# Those that say all there is to say without a cost or a number.
KEYWORDS = (
    *(
        "flying",
        "reach",
        "haste",
        "defender",
        "vigilance",
        "trample",
        "deathtouch",
        "lifelink",
        "menace",
        "fear",
        "flash",
    ),
    *("intimidate", "shadow", "horsemanship", "skulk", "hexproof", "shroud", "indestructible", "protection", "infect"),
    *("first-strike", "double-strike", "split-second", "forestwalk", "islandwalk", "mountainwalk", "plainswalk"),
    *("swampwalk", "prowess", "changeling"),
)
_FROM_TERMBASE = {
    **{keyword: f"keyword.{keyword}" for keyword in KEYWORDS},
    "flashback": "method.flashback",
    "convoke": "method.convoke",
    "free-for-all": "setting.free_for_all",
    "grand-melee": "setting.grand_melee",
    "team-vs-team-variant": "setting.team_vs_team",
    "two-headed-giant-variant": "setting.two_headed_giant",
    "alternating-teams-variant": "setting.alternating_teams",
    "planechase": "setting.planechase",
    "vanguard": "setting.vanguard",
    "shared-team-turns-option": "setting.shared_turns",
    "range-of-influence": "noun.range",
    "planar-die": "noun.die",
}
_FROM_TERMBASE_IN_RUSSIAN = {"deploy-creatures-option": "setting.deploy"}
TOKEN_TYPES = ("treasure", "food", "clue", "blood", "map", "powerstone", "junk")
ROLES = tuple(f"{each} role" for each in ("cursed", "monster", "royal", "sorcerer", "virtuous", "wicked", "young hero"))
_VERBS_OF_STORIES = frozenset(
    {
        "attack",
        "block",
        "cast",
        "play",
        "activate",
        "use",
        "tap",
        "target",
        "attach",
        "equip",
        "enchant",
        "crew",
        "cycle",
    }
    | {
        "respond",
        "ping",
        "pump",
        "sacrifice",
        "discard",
        "pay",
        "control",
        "hold",
        "enter",
        "resolve",
        "wear",
        "concede",
    }
)
_NOT_OF_STORIES = ("state.living", "seat.", "can.cleft", "when.nominal", "when.start", "noun.per_team")
_VERBAL = frozenset({"verb", "nickname", "chat", "rule", "plain"})
_COUNTABLE = frozenset({"thing", "person", "noun", "zone", "time", "subtype", "keyword", "quality", "nickname"})


class Sense(NamedTuple):
    kind: str
    value: str = ""


Meaning = tuple[Sense, ...]


class _Entry(Value):
    meaning: Meaning
    # An entry of the stories' own lexicon hides those of the plain one that have the same words.
    hides: bool = False
    is_hidden: bool = False
    # It counts only if the words mean nothing else.
    yields: bool = False


def _meanings(entries: Sequence[_Entry]) -> list[Meaning]:
    is_taken = any(each.hides for each in entries)
    own = [each.meaning for each in entries if not each.yields and not (each.is_hidden and is_taken)]
    return own or [each.meaning for each in entries[:1]]


class Vocabulary:
    def __init__(self, patterns: Iterable[tuple[str, _Entry]]) -> None:
        self._root = Phrases(patterns)

    def first_words(self) -> Iterable[str]:
        return self._root.after

    def longest(self, tokens: Sequence[Token], first: int) -> tuple[int, list[Meaning]]:
        """How many tokens the longest entry at `first` takes, and all that it may mean, as written before inflected."""
        best: tuple[int, list[Meaning]] = (0, [])
        paths: list[tuple[Phrases[_Entry], frozenset[str] | None]] = [(self._root, None)]
        for place in range(first, len(tokens)):
            if tokens[place].text == "," and place > first and is_russian(tokens[first].text):
                # "после того, как"
                continue
            keys = _keys_of(tokens[place].text)
            paths = [
                (node.after[key], kinds or allowed)
                for node, allowed in paths
                for key, kinds in keys
                if key in node.after
            ]
            if not paths:
                break
            found = [
                each for node, kinds in paths for each in _meanings(node.ends) if not kinds or each[0].kind in kinds
            ]
            if found:
                best = (place + 1 - first, list(dict.fromkeys(found)))
        word = tokens[first].text
        if not best[0] and not word.isascii():
            stems = (self._root.after.get(f"{word[:length]}*") for length in range(len(word), 3, -1))
            if stem := next(filter(None, stems), None):
                return 1, _meanings(stem.ends)
        return best


@cache
def lexicon_file(name: str) -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    entries: dict[str, str] = yaml.load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"), Loader=loader)
    return entries


def _patterns(name: str) -> Iterator[tuple[str, list[str]]]:
    return ((key, patterns.split(",")) for key, patterns in lexicon_file(name).items())


def _plain_entries(lang: Lang, *, for_stories: bool) -> Iterator[tuple[str, _Entry]]:
    for key, patterns in _patterns(lang):
        entry = _Entry(_meaning(key), is_hidden=True)
        verbs = {sense.value for sense in entry.meaning if sense.kind == "verb"}
        if for_stories and (not verbs <= _VERBS_OF_STORIES or any(map(key.__contains__, _NOT_OF_STORIES))):
            continue
        for pattern in patterns:
            if key == "name":
                yield from (
                    (each, _Entry((Sense("name", each.title()),), is_hidden=True)) for each in spelt_out(pattern)
                )
            elif for_stories and "make" in pattern:
                yield from ((each, entry) for each in spelt_out(pattern) if each.split()[0] != "make")
            else:
                yield pattern, entry


def _entries_for_stories(lang: Lang) -> Iterator[tuple[str, _Entry]]:
    for key, patterns in (each for name in _FOR_STORIES[lang] for each in _patterns(f"stories/{name}")):
        yield from product(patterns, [_Entry(_meaning(key), hides=True)])


@cache
def vocabulary_of(lang: Lang, *, for_stories: bool = False) -> Vocabulary:
    return Vocabulary(
        chain(
            _entries_for_stories(lang) if for_stories else (),
            _plain_entries(lang, for_stories=for_stories),
            ((words, _Entry((Sense("nickname", card),), yields=True)) for words, card in nicknames().items()),
            ((" ".join(words), _Entry(meaning, yields=True)) for words, meaning in _terms(lang, for_stories)),
        )
    )


@cache
def nicknames() -> dict[str, str]:
    return {
        " ".join(token.text for token in tokenise(each)): card
        for card, patterns in _patterns("nicknames")
        for pattern in patterns
        for each in spelt_out(pattern)
    }


@cache
def keywords_of(scheme: str) -> frozenset[str]:
    concepts = (each for each in load_termbase().concepts.values() if each.scheme == scheme)
    return frozenset(each.preferred["en"].lower().replace("-", " ") for each in concepts)


def _terms(lang: Lang, for_stories: bool) -> Iterator[tuple[Sequence[str], Meaning]]:
    terms = load_termbase().concepts
    keywords = {
        term: "keyword." + concept.preferred["en"].lower().replace(" ", "-")
        for term, concept in terms.items()
        if for_stories and concept.scheme == "keywordAbilities" and term != "phasing"
    }
    for term, concepts in (keywords | _FROM_TERMBASE | (_FROM_TERMBASE_IN_RUSSIAN if lang == "ru" else {})).items():
        # The slang of the rarer keywords is mostly of what they do: "kicked" is no ability.
        for label in (
            terms[term].names(lang) if term in keywords and term not in _FROM_TERMBASE else terms[term].labels(lang)
        ):
            words = tuple(token.text for token in tokenise(label) if token.text != ".")
            if words[-1] != "от":
                for forms in product(*((word, *lemmas(word)[:2]) if is_russian(word) else (word,) for word in words)):
                    yield forms, _meaning(concepts)
    for subtype in (*CREATURE_TYPES, *((*TOKEN_TYPES, *ROLES) if for_stories else ())) if lang == "en" else ():
        yield subtype.split(), (Sense("subtype", subtype),)


@cache
def vocabulary_in(name: str) -> Vocabulary:
    """Of one file alone."""
    return Vocabulary((pattern, _Entry(_meaning(key))) for key, patterns in _patterns(name) for pattern in patterns)


def _meaning(concepts: str) -> Meaning:
    return tuple(Sense(*concept.replace("-", " ").split(".")) for concept in concepts.split())


@lru_cache(8192)
def _keys_of(word: str) -> tuple[tuple[str, frozenset[str] | None], ...]:
    """What a word may be a form of, each with the kinds of concept that inflect that way, or None for any."""
    grammar = grammar_of(word)
    inflected = _VERBAL | (_COUNTABLE | {"can"} if grammar.plural else frozenset())
    keys = [(key, None) for key in grammar.lemmas] + [(key, inflected) for key in grammar.verb_lemmas]
    return tuple(dict.fromkeys(keys))
