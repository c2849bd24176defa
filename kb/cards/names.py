"""What two spellings of one name have in common."""

import re
import unicodedata

# Russian card data mixes these with their Latin twins, and so do people who switch keyboards.
_LOOK_ALIKES = str.maketrans("авекмнорстухі", "abekmhopctyxi")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "®": "", "™": ""})
_UNSPOKEN = re.compile("['`´‘’ʼ′\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_WORD = re.compile(r"[^\W_]+|\+|_+")


def plain_key(name: str) -> str:
    """The name's words without case, accents, ё and punctuation."""
    text = _UNSPOKEN.sub("", name.casefold())
    if not text.isascii():
        text = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text.translate(_LIGATURES)))
    return " ".join(_WORD.findall(text))


def name_key(name: str) -> str:
    """`plain_key`, with Cyrillic letters that look like Latin ones made Latin."""
    key = plain_key(name)
    return key if key.isascii() else key.translate(_LOOK_ALIKES)
