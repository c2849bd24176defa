"""What must be the same in a rule and in its translation: numbers, symbols and cross-references."""

import re
from typing import Literal

from typing_extensions import TypedDict

from corpus.numbers import sort_key
from corpus.references import find_mentions

_SYMBOL = re.compile(r"\{[^{}\s]+\}")
_LINK = re.compile(r"\S*(?:://|www\.|\.com)\S*", re.I)
_LATIN_CAPITALS = str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX")
# "One" is left out: each language uses it where the other has an article or nothing.
_NUMBER_WORDS = {
    2: r"two|twice|both|second|[ув]дво\w+|дв[ае]|дв(?:ух|ум|о[еи]|аж|уг)\w*|об[ае]|об[ое]и(?:х|м|ми)|втор\w+",
    3: r"three|third|три|тр[её][хм]\w*|тро(?:е|их)|трет\w+",
    4: r"four|fourth|четыр(?!над)\w+|четв[её]р\w+",
    5: r"five|fifth|пят(?!над|ьдес|идес)\w+",
    6: r"six|sixth|шест(?!над|ьдес|идес)\w+",
    7: r"seven|seventh|сем(?:ь|и|ью|еро)|седьм\w+",
    8: r"eight|eighth|вос(?:емь|ьми|ьмо\w)",
    9: r"nine|ninth|девят(?!над)\w+",
    10: r"ten|tenth|десят\w+",
    15: r"fifteen|пятнадцат\w+",
    16: r"sixteen|шестнадцат\w+",
    20: r"twenty|двадцат\w+",
    30: r"thirty|тридцат\w+",
    40: r"forty|сорока?",
    60: r"sixty|шест[ьи]десят\w*",
}
_NUMBER = re.compile(r"\b(?:(\d+)|(?:" + "|".join(f"({words})" for words in _NUMBER_WORDS.values()) + r")\b)", re.I)
# Idiom calls for these in one language and not the other, so they only ever excuse a number.
_IDIOM = re.compile(r"both|second|third|two(?=-)|об|втор|трет|двуг|двухг", re.I)


class Discrepancy(TypedDict):
    kind: Literal["numbers", "symbols", "references"]
    only_english: list[str]
    only_russian: list[str]


def discrepancies(english: str, russian: str) -> list[Discrepancy]:
    (said, implied), (said_ru, implied_ru) = _quantities(english), _quantities(russian)
    symbols, symbols_ru = (set(_SYMBOL.findall(text.translate(_LATIN_CAPITALS))) for text in (english, russian))
    cited, cited_ru = _cited(english), _cited(russian)
    found = (
        Discrepancy(
            kind="numbers",
            only_english=[str(number) for number in sorted(said - implied_ru)],
            only_russian=[str(number) for number in sorted(said_ru - implied)],
        ),
        Discrepancy(
            kind="symbols", only_english=sorted(symbols - symbols_ru), only_russian=sorted(symbols_ru - symbols)
        ),
        Discrepancy(
            kind="references",
            only_english=sorted(cited - cited_ru, key=sort_key),
            only_russian=sorted(cited_ru - cited, key=sort_key),
        ),
    )
    return [one for one in found if one["only_english"] or one["only_russian"]]


def _cited(text: str) -> set[str]:
    return {number for mention in find_mentions(text) for number in (mention.first, mention.last) if number}


def _quantities(text: str) -> tuple[set[int], set[int]]:
    """The quantities stated, in digits or words; and those with the ones that may be idiom."""
    for mention in reversed(find_mentions(text)):
        text = text[: mention.start] + text[mention.end :]
    text = _LINK.sub("", _SYMBOL.sub("", text))
    values = list(_NUMBER_WORDS)
    said, implied = set(), {0, 1}
    for found in _NUMBER.finditer(text):
        value = int(found[1][:9]) if found[1] else values[(found.lastindex or 2) - 2]
        implied.add(value)
        if not _IDIOM.match(text, found.start()):
            said.add(value)
    return said, implied
