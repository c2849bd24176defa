"""Words in either language: where they stand in a text, and their stems and dictionary forms."""

import re
import threading
from functools import lru_cache
from typing import Any, NamedTuple

import Stemmer

from kb.search.once import once

_WORD = re.compile(
    r"[+\-−][0-9x]+/[+\-−][0-9x]+|\b[0-9]{1,2}/[0-9]{1,2}\b|\{[tqcse]\}|∞|\w+(?:['’]\w+)?", re.IGNORECASE
)
_CYRILLIC = re.compile("[а-я]")
_TO_CYRILLIC = str.maketrans("aceopxykm", "асеорхукм")
_TO_LATIN = str.maketrans("асеорхукм", "aceopxykm")
_SPELLINGS = {
    "{t}": "tap",
    "{q}": "untap",
    "{c}": "colorless",
    "{s}": "snow",
    "{e}": "energy",
    "∞": "infinity",
    "can't": "cannot",
    "cant": "cannot",
    "won't": "not",
}
_NUMERALS = "zero one two three four five six seven eight nine ten"
_OWN_STEMS = """active alternating finality flying identity initiative limited offering opening optional poisonous
    positive protection succession training unblockable"""
# Snowball knows no irregular forms, and merges words that the game keeps apart.
_STEMS = {
    **{word: str(value) for value, word in enumerate(_NUMERALS.split())},
    "fifteen": "15",
    "twenty": "20",
    "thirty": "30",
    "forty": "40",
    "sixty": "60",
    "hundred": "100",
    **dict.fromkeys(("commander", "commanders"), "commander"),
    **dict.fromkeys(("defender", "defenders"), "defender"),
    **dict.fromkeys(("planeswalker", "planeswalkers"), "planeswalker"),
    **dict.fromkeys(("dies", "died", "dying"), "dies"),
    **dict.fromkeys(("phasing", "phased"), "phasing"),
    **dict.fromkeys(("choice", "choices", "chose", "chosen"), "choos"),
    **dict.fromkeys(("decking", "decked"), "decking"),
    **dict.fromkeys(("drew", "drawn"), "draw"),
    **dict.fromkeys(("began", "begun"), "begin"),
    **dict.fromkeys(("lost", "loss"), "lose"),
    **dict.fromkeys(("took", "taken"), "take"),
    **dict.fromkeys(("gave", "given"), "give"),
    **dict.fromkeys(("goes", "went", "gone"), "go"),
    **dict.fromkeys(("enchantment", "enchantments"), "enchantment"),
    **dict.fromkeys(("sacrificed", "sacrificing"), "sacrific"),
    **{word: word for word in _OWN_STEMS.split()},
    "dealt": "deal",
    "paid": "pay",
    "won": "win",
    "spent": "spend",
    "kept": "keep",
    "found": "find",
    "became": "becom",
    "came": "come",
    "lives": "life",
    "copiable": "copi",
    "fought": "fight",
    "got": "get",
}
_ENGLISH_STOP_WORDS = """a an the and or of to in on at by for from with as is are was were be been being am do does did
    done doing have has had having it its this that these those there then than so such i me my mine we us our you your
    he him his she her they them their what which who whom whose when where why how can could will would shall should
    if but not no into onto about up out off some any also just really still ever please ok okay mean means meaning
    rule rules ruling rulings mtg magic vs versus s t d ll ve re m don dont doesnt isnt whats im see explain definition
    someone something thing things happen happens happened"""
_RUSSIAN_STOP_WORDS = """а и или но да ли же бы не ни в во на с со к ко у о об от из за по для при про над под через
    я ты он она оно мы вы они мой твой наш ваш свой его ее их это этот то тот что кто как какой каков который чей где
    куда откуда когда почему зачем чем чтобы если быть есть мочь можно надо нужно нужный значить означать такое такой
    так там тут вот еще ну нет вообще правило мтг делать сделать происходить случиться бывать иметь являться
    тоже также против какие какая каком кого кому кем мне меня мной нас ему ей нем ней него нее них все"""
STOP_WORDS = frozenset((_ENGLISH_STOP_WORDS + " " + _RUSSIAN_STOP_WORDS).split())
_CACHED_WORDS = 30_000
_stemmers = threading.local()


class Word(NamedTuple):
    """A word at `text[start:end]`, in lower case, with "е" for "ё" and no possessive ending."""

    text: str
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    return [Word(plain(match[0]), *match.span()) for match in _WORD.finditer(text)]


def plain_words(text: str) -> list[str]:
    """The same without their places, in half the time."""
    return list(map(plain, _WORD.findall(text)))


@lru_cache(_CACHED_WORDS)
def plain(written: str) -> str:
    word = written.lower().replace("ё", "е").replace("’", "'").replace("−", "-")
    if word in _SPELLINGS:
        return _SPELLINGS[word]
    if word[0] in "+-":
        return word if word[1:] in ("1/+1", "1/-1") else f"{word[0]}x/{word[0]}x"
    word = "not" if word.endswith("n't") else word.partition("'")[0]
    if word.isascii():
        return word
    # One letter from the other alphabet is a slip.
    return word.translate(_TO_CYRILLIC if len(_CYRILLIC.findall(word)) * 2 >= len(word) else _TO_LATIN)


def is_russian(text: str) -> bool:
    return not text.isascii() and _CYRILLIC.search(text.lower()) is not None


@lru_cache(_CACHED_WORDS)
def stem(word: str) -> str:
    """The stem of a plain word of either language. English numerals become digits."""
    if word in _STEMS:
        return _STEMS[word]
    language = "russian" if is_russian(word) else "english"
    # A stemmer has state, so each thread has its own.
    if not hasattr(_stemmers, language):
        setattr(_stemmers, language, Stemmer.Stemmer(language, 0))
    return str(getattr(_stemmers, language).stemWord(word))


@lru_cache(_CACHED_WORDS)
def lemmas(word: str) -> tuple[str, ...]:
    """The dictionary forms that a Russian word may have, likeliest first. Guessed, for a word of no dictionary."""
    return tuple(dict.fromkeys(parse.normal_form.replace("ё", "е") for parse in morphology().parse(word))) or (word,)


@lru_cache(_CACHED_WORDS)
def in_russian_dictionary(word: str) -> bool:
    return bool(morphology().word_is_known(word))


@once
def morphology() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()
