"""The lexicon: phrases of either language to the concepts that they stand for.

An entry of `lexicon/*.yaml` is `kind.value: patterns`. Several concepts before the colon are a sequence, as if the
asker had used a word for each. Patterns are parted by commas; `[...]` is optional, `(a|b)` a choice, and a closing `*`
any ending. A word matches as written or in any inflection. Keywords and variants come from the termbase.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import yaml

from kb.oracle.subtypes import CREATURE_TYPES
from kb.questions.tokens import Token, grammar_of, tokenise
from kb.search.termbase import load_termbase
from kb.search.words import is_russian, lemmas
from ontology.messages import Lang

_FOLDER = Path(__file__).parent / "lexicon"
_FOR_STORIES = {
    "en": ("en-talk", "en-things", "en-deeds", "en-asking"),
    "ru": ("ru", "ru-talk", "ru-deeds", "ru-things"),
}
_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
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


class _Node:
    __slots__ = ("after", "meanings")

    def __init__(self) -> None:
        self.after: dict[str, _Node] = {}
        self.meanings: list[Meaning] = []


class Vocabulary:
    def __init__(self) -> None:
        self._root = _Node()
        self._stems: dict[str, list[Meaning]] = {}

    def add(self, words: Sequence[str], meaning: Meaning, *, yields: bool = False) -> None:
        """`yields`: only if the words mean nothing yet."""
        if words[0].endswith("*"):
            self._stems.setdefault(words[0][:-1], []).append(meaning)
            return
        node = self._root
        for word in words:
            node = node.after.get(word) or node.after.setdefault(word, _Node())
        if meaning not in node.meanings and not (yields and node.meanings):
            node.meanings.append(meaning)

    def longest(self, tokens: Sequence[Token], first: int) -> tuple[int, list[Meaning]]:
        """How many tokens the longest entry at `first` takes, and all that it may mean, as written before inflected."""
        best: tuple[int, list[Meaning]] = (0, [])
        paths: list[tuple[_Node, frozenset[str] | None]] = [(self._root, None)]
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
            found = [each for node, kinds in paths for each in node.meanings if not kinds or each[0].kind in kinds]
            if found:
                best = (place + 1 - first, list(dict.fromkeys(found)))
        word = tokens[first].text
        if not best[0] and not word.isascii():
            stems = (self._stems.get(word[:length]) for length in range(len(word), 3, -1))
            if meanings := next(filter(None, stems), None):
                return 1, meanings
        return best


def lexicon_file(name: str) -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    entries: dict[str, str] = yaml.load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"), Loader=loader)
    return entries


@cache
def _entries(name: str) -> dict[str, list[tuple[str, ...]]]:
    """The phrases of each key of a file of the lexicon."""
    return {
        key: [words for pattern in patterns.split(",") for each in spelt_out(pattern) if (words := tuple(each.split()))]
        for key, patterns in lexicon_file(name).items()
    }


def _entries_for_stories(lang: Lang) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    own = [entry for name in _FOR_STORIES[lang] for entry in _entries(f"stories/{name}").items()]
    taken = {words for _, phrases in own for words in phrases}
    yield from own
    for key, phrases in _entries(lang).items():
        verbs = {sense.value for sense in _meaning(key) if sense.kind == "verb"}
        if verbs <= _VERBS_OF_STORIES and not any(map(key.__contains__, _NOT_OF_STORIES)):
            yield key, [words for words in phrases if words not in taken and words[0] != "make"]


@cache
def vocabulary_of(lang: Lang, *, for_stories: bool = False) -> Vocabulary:
    vocabulary = Vocabulary()
    for key, phrases in _entries_for_stories(lang) if for_stories else _entries(lang).items():
        meaning = _meaning(key)
        for words in phrases:
            vocabulary.add(words, (Sense("name", " ".join(words).title()),) if key == "name" else meaning)
    for card, phrases in _entries("nicknames").items():
        for tokens in (tokenise(" ".join(words)) for words in phrases):
            vocabulary.add([token.text for token in tokens], (Sense("nickname", card),), yields=True)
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
                    vocabulary.add(forms, _meaning(concepts), yields=True)
    for subtype in (*CREATURE_TYPES, *((*TOKEN_TYPES, *ROLES) if for_stories else ())) if lang == "en" else ():
        vocabulary.add(subtype.split(), (Sense("subtype", subtype),), yields=True)
    return vocabulary


def vocabulary_in(name: str) -> Vocabulary:
    """Of one file alone."""
    vocabulary = Vocabulary()
    for key, phrases in _entries(name).items():
        for words in phrases:
            vocabulary.add(words, _meaning(key))
    return vocabulary


def _meaning(concepts: str) -> Meaning:
    return tuple(Sense(*concept.replace("-", " ").split(".")) for concept in concepts.split())


def spelt_out(pattern: str) -> list[str]:
    group = _GROUP.search(pattern)
    if group is None:
        return [pattern]
    options = group[1].split("|") if group[1] is not None else [group[2], ""]
    before, after = pattern[: group.start()], pattern[group.end() :]
    if "(" in before or "[" in before:
        return list(dict.fromkeys(each for option in options for each in spelt_out(before + option + after)))
    # Outside any other group, the rest is the same for each option.
    endings = spelt_out(after)
    return list(dict.fromkeys([before + option + ending for option in options for ending in endings]))


@lru_cache(8192)
def _keys_of(word: str) -> tuple[tuple[str, frozenset[str] | None], ...]:
    """What a word may be a form of, each with the kinds of concept that inflect that way, or None for any."""
    grammar = grammar_of(word)
    inflected = _VERBAL | (_COUNTABLE | {"can"} if grammar.plural else frozenset())
    keys = [(key, None) for key in grammar.lemmas] + [(key, inflected) for key in grammar.verb_lemmas]
    return tuple(dict.fromkeys(keys))
