"""English words as Russian players spell them by ear, and then decline or conjugate: «оверлоудом», «эскейпнуть»."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

# Russian letters, and the English spellings that they may stand for.
_SPELLINGS = """
    а a u o aw; ай i y ie ui uy ye ei; ау ou ow aw au; е e a ea ai ae; ей a ai ay ey ei ea; ер ir ur or ear ure re;
    и i y e ee ea ie ei ey ui ae; идж age; о o a au aw oa ou ow; ор oor; оу o oa ow ou oe aw; у u oo ou ew w ue ui;
    ю u ew eu you ue; я ia ya a; й y i; ие ia; иа ea; ел le; ал le; аер ire yre; айер ire yre;
    ер er ar; ейр are air ear; ч ch tch; ш sh ch; шн tion sion; шен tion sion; жн sion; жен sion; чер ture;
    б b; в v w wh; г g gu h; д d; дж j g dg; ж g j; з z s th; к c k ck ch q qu; кв qu; кс x cc; кз x; гз x;
    л l; м m mb mn; н n kn gn; п p; р r wr rh; с s c sc th; т t th; ф f ph gh th; х h ch kh; ц c ts tz z;
    чу tu; ум omb; ув ove; ту to two; ван one; оф of; ов of
"""
_LONGEST_SOUND = 4
_ALIKE = str.maketrans("эыё", "еие", "ьъ -")
_VOWELS = frozenset("aeiouy")
_NOUN = re.compile("[сз]?(?:[аяуюеи]|[ое][мйв]|[ая](?:м|ми|х))?")
_VERB = re.compile(
    "(?:(?:[аяи]|а?ну|(?:ир)?ова)(?:т|л[аои]?)|(?:[аяу]|иру)(?:ю|ет|ем|ют|я)|а?н(?:у|ет|ем|ут|ув)|л?ю|ит|им|ят|ив)(?:ся|с)?"
)
_PREFIX = re.compile("(?:за|от|про|по|пере)(?=...)")
_SHORTEST = 3


class Heard(NamedTuple):
    english: str
    # How many letters the Russian ending has.
    ending: int


def nouns_heard(russian: str, english: Sequence[str], *, clipped: bool = False) -> list[str]:
    """Those of the sorted `english` that it may be a case of. With `clipped`, it may be only how one begins."""
    return _likeliest(_heard(russian.translate(_ALIKE), english, _NOUN, clipped=clipped))


def verbs_heard(russian: str, english: Sequence[str]) -> list[str]:
    word = russian.translate(_ALIKE)
    found = _likeliest(_heard(word, english, _VERB))
    prefix = None if found else _PREFIX.match(word)
    return _likeliest(_heard(word[prefix.end() :], english, _VERB)) if prefix else found


def _likeliest(heard: Iterator[Heard]) -> list[str]:
    """«Спелл снейр» is no plural of something shorter."""
    found = set(heard)
    shortest = min((each.ending for each in found), default=0)
    return sorted(each.english for each in found if each.ending == shortest)


def _heard(word: str, english: Sequence[str], ending: re.Pattern[str], *, clipped: bool = False) -> Iterator[Heard]:
    """It follows only those spellings with which some English word begins."""
    paths, seen = [(0, "")], set()
    while paths:
        if (path := paths.pop()) in seen:
            continue
        seen.add(path)
        at, spelt = path
        place = bisect_left(english, spelt)
        if place == len(english) or not english[place].startswith(spelt):
            continue
        if at >= _SHORTEST and ending.fullmatch(word, at):
            # The Russian ending takes the place of an English one.
            lost = english[place][len(spelt) :]
            if not lost or (at < len(word) and lost in ("a", "y", "ie", "s")) or (clipped and at > _SHORTEST):
                yield Heard(english[place], len(word) - at)
        for end in range(at + 1, min(at + _LONGEST_SOUND, len(word)) + 1):
            paths += ((end, spelt + each) for each in _spellings().get(word[at:end], ()))
        if spelt:
            paths += ((at, spelt + each) for each in _unheard_after(spelt[-1]))
        if 0 < at < len(word) and word[at] == word[at - 1]:
            paths.append((at + 1, spelt))


def _unheard_after(letter: str) -> tuple[str, ...]:
    return () if letter == " " else (" ", "gh") if letter in _VOWELS else (" ", "e", "h", letter)


@cache
def _spellings() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for russian, *english in map(str.split, _SPELLINGS.split(";")):
        table.setdefault(russian, []).extend(english)
    return table
