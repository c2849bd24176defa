"""What a Russian word's ending shows, slang included, and the English endings that stand for it."""

import re
from functools import lru_cache
from typing import NamedTuple

from kb.questions.tokens import grammar_of
from kb.search.words import in_russian_dictionary, is_russian, morphology

Cases = frozenset[str] | None
_NOUN_ENDINGS = (
    ("[ая]ми$", "ablt", True),
    ("[ое]в$", "gent accs", True),
    ("[ая]х$", "loct", True),
    ("[ая]м$", "datv", True),
    ("[лр]ей$", "gent accs", True),
    ("[оеы]м$|[ое]й$", "ablt", False),
    ("[ое]го$", "gent accs", False),
    ("ью$", "ablt", False),
    ("[ую]$", "datv accs", False),
    ("[ая]$", "nomn gent accs", False),
    ("е$", "loct datv", False),
    ("[ыи]$", "nomn gent accs", True),
    ("$", "nomn accs", False),
)
_ADJECTIVE_ENDINGS = (
    ("[ыи]ми$", "ablt", True),
    ("[ыи]х$", "gent accs loct", True),
    ("[ыи]е$|[ыи]й$|ое$", "nomn accs", False),
    ("[ыи]м$", "ablt datv", False),
    ("[ое]му$", "datv", False),
    ("[ое]м$", "loct", False),
    ("[ое]й$", "gent datv ablt loct", False),
)
# The dictionary has other words that are spelt like these.
_SLANG = ("токен", "блокер", "триггер", "крич", "спелл", "трампл", "пинг", "гекс", "кикер", "вард")
_VERB_ENDINGS = (
    ("(?:ть|ти|чь)$", "base", ""),
    ("ли$", "past", "plur"),
    ("ла$", "past", "femn"),
    ("ло$", "past", "neut"),
    ("л$", "past", "masc"),
    ("(?:[ае]нн|ут|вш|[юяау]щ)(?:[ыи][йемх]|[ое](?:го|й|е|м|му)|ая|ую|[ыи]ми)$", "adjective", ""),
    ("[ае]н[аоы]?$", "done", ""),
    ("[ую]$", "present", "i"),
    ("[еи]м$", "present", "we"),
    ("[еи]т$", "present", "sing"),
    ("[ауюя]т$", "present", "plur"),
    ("(?:я|в|вши)$", "ing", ""),
)
_IRREGULAR = {
    "come": ("came", "come"), "go": ("went", "gone"), "get": ("got", "gotten"), "give": ("gave", "given"),
    "take": ("took", "taken"), "draw": ("drew", "drawn"), "lose": ("lost", "lost"), "pay": ("paid", "paid"),
    "deal": ("dealt", "dealt"), "steal": ("stole", "stolen"), "choose": ("chose", "chosen"), "win": ("won", "won"),
    "make": ("made", "made"), "become": ("became", "become"), "leave": ("left", "left"), "fight": ("fought", "fought"),
    "have": ("had", "had"), "hold": ("held", "held"), "keep": ("kept", "kept"), "put": ("put", "put"),
    "hit": ("hit", "hit"), "fall": ("fell", "fallen"), "begin": ("began", "begun"), "bite": ("bit", "bitten"),
    "find": ("found", "found"), "say": ("said", "said"), "cost": ("cost", "cost"), "spend": ("spent", "spent"),
    # The reader takes a regular ending for the past, which "cast" doesn't show.
    "cast": ("casted", "cast"),
}  # fmt: skip
_DOUBLED = frozenset({"tap", "untap", "stop", "put", "get", "hit", "win", "begin", "equip", "control", "flip"})
_PLURALS = {"elf": "elves", "wolf": "wolves", "merfolk": "merfolk", "dwarf": "dwarves"}


class Declined(NamedTuple):
    cases: Cases = None
    plural: bool = False
    # Empty where it shows none.
    genders: frozenset[str] = frozenset()


class Conjugated(NamedTuple):
    """`agrees` is what it shows of its subject: "i", "we", "sing", "plur" or a gender."""

    form: str = "base"
    agrees: str = ""
    is_reflexive: bool = False
    is_passive: bool = False


@lru_cache(4096)
def declined(word: str, *, is_an_adjective: bool = False) -> Declined:
    if not is_russian(word):
        return Declined()
    if "опп" in grammar_of(word).lemmas[:2] and len(word) <= len("оппом"):
        return Declined(grammar_of(word).cases)
    if word.startswith(("сорсери", "сорцери")):
        return Declined()
    if in_russian_dictionary(word) and not word.startswith(_SLANG):
        parses = [each for each in morphology().parse(word) if each.tag.case]
        parses = [each for each in parses if not {"Name", "Surn", "Geox", "Abbr"} & each.tag.grammemes] or parses
        # «Стену» may also be a form of a word that nobody uses.
        likely = [each for each in parses if each.normal_form == parses[0].normal_form or each.tag.POS == "ADJF"]
        genders = frozenset(str(each.tag.gender) for each in likely if each.tag.gender)
        grammar = grammar_of(word)
        return Declined(grammar.cases, grammar.plural, frozenset() if "ms-f" in genders else genders)
    endings = (*_ADJECTIVE_ENDINGS, *_NOUN_ENDINGS) if is_an_adjective else _NOUN_ENDINGS
    cases, plural = next((cases, plural) for ending, cases, plural in endings if re.search(ending, word))
    return Declined(frozenset(cases.split()), plural)


@lru_cache(4096)
def conjugated(word: str) -> Conjugated | None:
    """None where it is no form of a verb."""
    stem = re.sub("с[яь]$", "", word)
    if in_russian_dictionary(word):
        tags = [each.tag for each in morphology().parse(word) if each.tag.mood != "impr"]
        for tag in (each for each in tags if each.POS in ("INFN", "VERB", "GRND", "PRTS", "PRTF")):
            number = "plur" if tag.number == "plur" else str(tag.gender or "sing")
            agrees = ("we" if number == "plur" else "i") if tag.person == "1per" else number
            form = {"INFN": "base", "GRND": "ing", "PRTS": "done", "PRTF": "adjective"}.get(str(tag.POS))
            form = form or ("past" if tag.tense == "past" else "present")
            agrees = "you" if tag.person == "2per" else "" if form in ("base", "ing") else agrees
            return Conjugated(form, agrees, stem != word, tag.voice == "pssv")
    for ending, form, agrees in _VERB_ENDINGS:
        if re.search(ending, stem) and not (in_russian_dictionary(word) and form != "present"):
            is_passive = form == "done" or (form == "adjective" and not re.search("вш|щ", stem[-6:]))
            return Conjugated(form, agrees, stem != word, is_passive)
    return None


def with_s(words: str) -> str:
    """Of a noun, or of a verb of one word."""
    if words in _PLURALS:
        return _PLURALS[words]
    if re.search("[^aeiou]y$", words):
        return words[:-1] + "ies"
    return words + ("es" if re.search("(?:[sx]|[cs]h|^go|^do)$", words) else "s")


def inflected(verb: str, form: str) -> str:
    """`form` is "base", "s", "past", "done" or "ing"."""
    head, gap, rest = verb.partition(" ")
    stem = head + head[-1] if head in _DOUBLED else head.removesuffix("e")
    if form == "s":
        head = "has" if head == "have" else with_s(head)
    elif form == "ing":
        head = "dying" if head == "die" else stem + "ing"
    elif form != "base":
        head = _IRREGULAR[head][form == "done"] if head in _IRREGULAR else re.sub("(?<=[^aeiou])y$", "i", stem) + "ed"
    return head + gap + rest
