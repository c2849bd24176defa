"""What a question's words show it to be about, in either language, whether or not the question could be read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import yaml

from kb.questions.lexemes import Lexeme
from kb.search.lexicon import load_lexicon
from kb.search.words import Word, split_words, stem

_LONGEST_PHRASE = 4


def read_table(name: str) -> dict[str, str]:
    """A file of `tables`, or all the files of a folder there."""
    path = Path(__file__).with_name("tables") / name
    files = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    text = "".join(each.read_text(encoding="utf-8") for each in files)
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _form(word: Word) -> str:
    """An English stem would lose what tells "countered" from "counters"."""
    return word.text if word.text.isascii() else stem(word.text)


@cache
def cues_by_item() -> dict[str, list[str]]:
    cues = defaultdict(list)
    for cue, items in read_table("cues.yaml").items():
        for item in items.split(", "):
            is_phrase = "." not in item and item[0] != "@"
            cues[" ".join(map(_form, split_words(item))) if is_phrase else item].append(cue)
    return dict(cues)


def _items_in(words: Sequence[Word], lexemes: Iterable[Lexeme]) -> Iterator[str]:
    forms = list(map(_form, words))
    for length in range(1, _LONGEST_PHRASE + 1):
        yield from (" ".join(forms[at : at + length]) for at in range(len(forms) - length + 1))
    yield from (f"@{concept.id}" for label in load_lexicon().labels(words) for concept in label.concepts)
    for lexeme in lexemes:
        yield from (f"{kind}.{value}" for kind, value in lexeme.senses.items())
        if "sign" in lexeme.senses:
            yield "sign.minus" if lexeme.senses["sign"][0] == "-" else "sign.plus"
        yield from (f"verb.{verb}" for verb in lexeme.verbs)


def cues_in(words: Sequence[Word], lexemes: Iterable[Lexeme]) -> set[str]:
    """With the termbase's concepts, as `@lifelink`."""
    items, table = set(_items_in(words, lexemes)), cues_by_item()
    return {cue for item in items for cue in table.get(item, ())} | {item for item in items if item[0] == "@"}
