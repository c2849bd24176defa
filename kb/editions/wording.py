"""When two texts are the same rule "beyond pronouns, typography and rule numbers".

This one normalisation decides `outdated`, `verified` and what a diff calls reworded. It errs on the side of
seeing a change: quantities, signs, symbols, most commas and every word but a pronoun and its verb all count.
"""

import hashlib
import re
import unicodedata
from base64 import urlsafe_b64encode

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’ʼ`", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys('“”„«»"_®™\u00ad\u200b\ufeff<>', "")
    | {"æ": "ae", "Æ": "ae"}
)
_ASCII_MARKS = re.compile(r"\((?:tm|r)\)")
# Some old files have a question mark where a range's dash was lost.
_RULE = r"\d{3}\.\d+(?:[a-z]{1,2}\b)?(?:[-?](?:\d{3}\.\d+[a-z]{0,2}|\d+|[a-z]{1,2})\b)?"
# Three bare digits are a rule's number only after the word "rule" or before a title: 100 cards is a quantity.
_TITLED_SECTION = re.compile(r"(?<![\w.])\d{3}(?=,\s[“\"][A-Z])")
_REFERENCE = re.compile(
    rf"\b(?:rules?|sections?) (?:{_RULE}|\d{{3}}(?:-\d{{3}})?|(?<=section )\d)\b"
    rf"(?:(?:,? (?:and|or|through)|,) (?:{_RULE}|\d{{3}}\b(?! [a-z])))*|\b{_RULE}"
)
_TOKEN = re.compile(r"\{[^{}\s]*\}|(?<![\w-])[+-](?=[\dxn]\b|\d)|\w+(?:'\w+)?|,(?! (?:and|or) )|[;:/+*§]|\.(?=\d)")
_PRONOUNS = {
    "he or she": "they",
    "him or her": "they",
    "them": "they",
    # In 2018 about half of the gendered pronouns became these.
    "that player's": "their",
    "that player": "they",
    "who's": "that's",
    "his or hers": "theirs",
    "his or her": "their",
    "himself or herself": "themselves",
    "him- or herself": "themselves",
    "themself": "themselves",
    "it is": "it's",
    "they're": "they are",
    "they've": "they have",
}
_PRONOUN = re.compile(rf"\b(?:{'|'.join(_PRONOUNS)})\b")
_ADVERBS = frozenset(
    {"also", "then", "first", "simply", "still", "already", "currently", "instead", "just", "now", "either", "never"}
    | {"immediately", "only", "both", "actually", "always", "next", "normally", "previously"}
)
_FILLER = frozenset(
    {"a", "an", "the", "of", "to", "that", "is", "are", "it", "its", "it's", "in", "and", "or", "as", "be", "see"}
    | {"they", "their", "this", "on", "for", "with", "by", ",", ";", ":", "§"}
)
_IRREGULAR_PLURALS = {
    "is": "are",
    "isn't": "aren't",
    "was": "were",
    "wasn't": "weren't",
    "has": "have",
    "hasn't": "haven't",
    "does": "do",
    "doesn't": "don't",
    "goes": "go",
}


def normal_words(text: str) -> list[str]:
    """The text's words and meaningful marks, with one spelling for each pronoun and "§" for each rule number."""
    plain = " ".join(_TITLED_SECTION.sub(r"\g<0>.0", text).translate(_TYPOGRAPHY).lower().split())
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    plain = _REFERENCE.sub(" § ", _ASCII_MARKS.sub("", plain))
    words = _TOKEN.findall(_PRONOUN.sub(lambda found: _PRONOUNS[found[0]], plain))
    return _with_plural_verbs(words) if "they" in words else words


def same_wording(first: str, second: str) -> bool:
    return first == second or normal_words(first) == normal_words(second)


def telling_words(words: list[str]) -> list[str]:
    """The words that tell one rule from another: for finding a rule again, never for calling it unchanged."""
    return [word.removesuffix("'s").removesuffix("s") for word in words if word not in _FILLER] or words


def wording_key(words: list[str]) -> str:
    """A short one-way name for normalised words: equal keys mean the same wording."""
    return urlsafe_b64encode(hashlib.blake2b(" ".join(words).encode(), digest_size=6).digest()).decode()


def key_of(text: str) -> str:
    return wording_key(normal_words(text))


def _with_plural_verbs(words: list[str]) -> list[str]:
    """Make "they draws" agree, and the verbs joined to it: "they draws a card and discards"."""
    agreed = []
    expects_verb = after_they = False
    for word in words:
        if expects_verb and word not in _ADVERBS:
            word = _plural(word)
            expects_verb = False
        if word == "they":
            expects_verb = after_they = True
        elif after_they and word in ("and", "or", ",", "then", "but"):
            expects_verb = True
        agreed.append(word)
    return agreed


def _plural(word: str) -> str:
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    for ending, plural in (("ies", "y"), ("es", ""), ("s", "")):
        if word.endswith(ending) and (stem := word.removesuffix(ending) + plural) in _VERBS:
            return stem
    return word


# Only known verbs lose their "s": "and cards" against "and card" is a change of meaning.
_VERBS = frozenset(
    """activate add announce apply assign attack become begin block cast choose concede control create decide declare
    determine discard divide draw exile follow gain get intend keep know leave look lose make move need own pass pay
    perform pick play proceed put receive remove repeat return reveal roll sacrifice search select separate set
    shuffle skip take tap turn untap use want win wish obey""".split()  # noqa: SIM905
)
