"""Words whose part of speech only their neighbours show."""

from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.translation.inflection import Conjugated, inflected
from kb.questions.translation.words import Word

_NOMINAL = ("card", "thing", "subtype", "size", "quality", "owner", "det", "number", "keyword", "state", "side")
_UNDERGONE = ("cast", "sacrifice", "exile", "destroy", "discard", "activate", "counter", "cycle")


def in_their_places(words: list[Word]) -> list[Word]:
    for word, after in pairwise(words):
        _make_it_an_adjective(word, after)
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word.typed == "ведь" and before.kind != "link":
            word.kind, word.english = "adverb", ""
        if word.typed == "раз" and before.is_("link", "comma") and after.kind != "link":
            word.kind, word.english = "link", "because"
        if word.kind == "none" and before.is_("link", "comma") and after.is_("link", "comma"):
            word.kind = "retraction"
    for before, word in pairwise(words):
        if word.kind == "verb" and word.verb.form == "adjective" and word.verb.is_passive and before.kind != "link":
            # «Выйдет повёрнутым».
            word.kind, word.english, word.cases = "state", inflected(word.english, "done"), None
    return _without_correlatives(_with_events_as_clauses(words))


def _make_it_an_adjective(word: Word, after: Word) -> None:
    """«Это снаряжение», «атакующее существо», «заблокированный Медведь»."""
    is_alike = word.cases is None or after.cases is None or bool(word.cases & after.cases)
    if word.is_("det", "only") and after.kind == "verb" and after.verb.form == "past" and after.english == "enter":
        word.kind, word.english = "adverb", "just"
    if word.typed == "чары":
        word.plural = False
    if word.typed == "всего" and after.kind == "number":
        word.kind, word.english, word.cases = "det", "only", None
    if after.kind not in ("card", "thing", "subtype", "size", "quality", "owner") or not is_alike:
        return
    if word.is_("pronoun", "that") and after.genders == {"neut"} and after.kind == "thing":
        word.kind, word.english = "det", "the"
    elif word.is_("thing", "attacker", "blocker") and "ющ" in word.typed:
        word.kind, word.english = "state", word.english.replace("er", "ing")
    elif word.kind == "verb" and word.verb.form == "adjective" and word.cases:
        word.kind, word.english = "state", inflected(word.english, "done" if word.verb.is_passive else "ing")


def _with_events_as_clauses(words: list[Word]) -> list[Word]:
    """«На выход Гризли» is «когда Гризли выходят»."""
    row: list[Word] = []
    is_its_subject = False
    for word, after in zip(words, [*words[1:], Word("link", "stop")], strict=True):
        is_its_subject = is_its_subject and word.kind in _NOMINAL
        word.cases = None if is_its_subject else word.cases
        if word.kind != "event":
            row.append(word)
        elif word.english == "enter" and after.kind not in _NOMINAL:
            row.append(Word("adverb", "as it enters"))
        elif after.kind in _NOMINAL and after.cases is not None and "gent" not in after.cases:
            raise UnclearError
        else:
            verb = Conjugated("present", "sing", is_passive=word.english in _UNDERGONE)
            row += [Word("link", "when"), Word("verb", word.english, word.typed, verb=verb)]
            is_its_subject = True
    return row


def _without_correlatives(words: list[Word]) -> list[Word]:
    """«И полёт, и натиск»."""
    for at in range(1, len(words) - 4):
        before, first, one, comma, second, other = words[at - 1 : at + 5]
        is_paired = first.typed == second.typed == "и" and comma.is_("link", "comma") and one.kind == other.kind
        if is_paired and before.kind != one.kind and one.kind in _NOMINAL:
            return [each for each in words if each is not first and each is not comma]
    return words
