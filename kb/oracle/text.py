"""From printed text to what the grammars read: no reminders, lower case, and `~` for the object itself."""

import re
from functools import lru_cache

from kb.oracle.subtypes import ALL_SUBTYPES, PLANESWALKER_TYPES

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " ", "\r": "\n"})
_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_THIS = re.compile(
    r"\bthis (?:creature|artifact|enchantment|land|permanent|planeswalker|battle|spell|card|token|aura|equipment|"
    r"vehicle|saga|class|case|room|siege|spacecraft|planet|attraction|contraption|fortification|mount|scheme|"
    r"conspiracy|emblem|plane|phenomenon)\b(?! type)|\bcardname\b"
)
_FORMER_WORDINGS = {
    "enters the battlefield": "enters",
    "enter the battlefield": "enter",
    "entering the battlefield": "entering",
    "converted mana cost": "mana value",
    "his or her": "their",
    "he or she": "they",
    "totem armor": "umbra armor",
    "entered the battlefield": "entered",
    "he": "it",
    "she": "it",
    "him": "it",
    "himself": "itself",
    "herself": "itself",
    "his": "its",
    "her": "its",
}
_FORMER_WORDING = re.compile(r"\b(?:" + "|".join(_FORMER_WORDINGS) + r")\b")
# After these words, or before those, a name is a subtype or a verb: "an Ajani planeswalker", "Exile target creature".
# Only the card itself is ever "he" or "she", whatever was named since.
_HE_DEALS = re.compile(
    r"(?<!he or )\bs?he(?= (?:deals|fights|gets|gains|becomes|can't|connives|explores) )|"
    r"(?<=dealt to )(?:him|her)(?=[.,]| this turn)"
)
_HER_AS_AN_OBJECT = re.compile(
    r"\bher(?=[,.:;\"]|$| (?:to|from|into|onto|on|and|or|at|until|instead|this|for|with|"
    r"deal|equal|if|unless|as|by|than)\b)"
)
_BEFORE_A_KIND = re.compile(r"(?:\b(?:an?|another|other|each|all|target|this|enchanted|equipped) |non-|named )\Z", re.I)
_AFTER_A_KIND = re.compile(
    r"[\w-]| (?:target|planeswalkers?|cards?|tokens?|creatures?\b|spells?\b|permanents?\b|you control|an? |all |"
    r"each |[A-Z])"
)
_WITHIN_A_NAME = re.compile(r"(?:token named|[Cc]reate) [A-Z][\w'-]+ (?:of |the |[A-Z]\w+ )*\Z")
_A_LEGEND = re.compile(r"[\w ]*, an? legendary")
_GRANTS_ITSELF = re.compile(r"(?:~|\b[Ii]t|[Tt]his \w+) (?:(?:gets|becomes) [^\"]* )?(?:has|gains) [^\"]*\"[^\"]*\Z")
_SENTENCE_END = re.compile(r'"|(?<=[.!]) +')
_ABBREVIATION = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Jr|vs|[A-WYZ])\.\Z")


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text.translate(_TYPOGRAPHY))


def paragraphs(text: str) -> list[str]:
    return [" ".join(words) for line in without_reminders(text).split("\n") if (words := line.split())]


def sentences(paragraph: str) -> list[str]:
    """A quoted ability stays whole, inside the sentence that grants it."""
    found, start, quoted = [], 0, False
    for mark in _SENTENCE_END.finditer(paragraph):
        end = mark.end()
        if mark.group() == '"':
            quoted = not quoted
            if quoted or paragraph[end - 2] != "." or re.match(r" (?:and|or|as long as|until)\b", paragraph[end:]):
                continue
        elif quoted or _ABBREVIATION.search(paragraph, 0, mark.start()):
            continue
        found.append(paragraph[start:end].strip())
        start = end
    return [sentence for sentence in (*found, paragraph[start:].strip()) if sentence]


def whole_sentences(paragraph: str, names: tuple[str, ...]) -> list[str]:
    """A full stop inside the card's own name ends no sentence."""
    for name in names:
        if re.search(r"[.!] |!$", name):
            paragraph = paragraph.replace(name, "~")
    return sentences(paragraph)


def without_quotes(text: str) -> str:
    """Each quoted ability emptied, for looking at the sentence around it."""
    return re.sub(r'"[^"]*"', '""', text) if '"' in text else text


@lru_cache(maxsize=256)
def own_names(name: str, legendary: bool = False) -> tuple[str, ...]:
    """What a card may call itself (201.5c), longest first."""
    name = name.translate(_TYPOGRAPHY)
    names = {name, name.removeprefix("A-")}
    if legendary or "," in name:
        full = name.removeprefix("A-")
        words = full.split(",")[0].split()
        short = {" ".join(words[:count]) for count in range(1, len(words) + 1)} | set(words[-1:])
        names |= {
            part
            for part in short
            if len(part) > 1
            and part[0].isupper()
            and part.split()[-1].lower() not in ("the", "of", "and", "a", "an", "you", "all", "each", "it", "at")
            and (part.lower() not in ALL_SUBTYPES or part.lower() in PLANESWALKER_TYPES or full.startswith(f"{part},"))
        }
    return tuple(sorted(filter(None, names), key=lambda known: (-len(known), known)))


def _mark_name(text: str, name: str, whole: bool) -> str:
    at = text.find(name)
    while at >= 0:
        before, after = text[:at], text[at + len(name) :]
        is_name = not before[-1:].isalnum() and not after[:1].isalnum()
        if is_name and not (whole and (" " in name or before.endswith("named "))):
            is_kind = _BEFORE_A_KIND.search(before) and not re.search(r"(?:that|can|can't) target \Z", before)
            is_name = not is_kind and not _AFTER_A_KIND.match(after)
        # Inside quotes, `~` would be whatever has the ability.
        # A token's name may hold the card's.
        is_name = (
            is_name
            and not _WITHIN_A_NAME.search(before)
            and not (before.lower().endswith("create ") and _A_LEGEND.match(after))
        )
        if is_name and not (before.endswith("named ") and before.count('"') % 2):
            # In an ability that it grants, a card's name means that card, not the holder (201.5a).
            granted = before.count('"') % 2 == 1 and not _GRANTS_ITSELF.search(before)
            text = before + ("the granting object" if granted else "~") + after
        at = text.find(name, at + 1)
    return text


def mark_names(text: str, names: tuple[str, ...]) -> str:
    for name in names:
        text = _mark_name(text, name, whole=name == names[0])
    return text


def normalise(text: str, names: tuple[str, ...] = ()) -> str:
    """Lower case, `~` for every self-reference, today's wording, and no full stop at the end."""
    text = _THIS.sub("~", mark_names(text, names).lower())
    text = _HER_AS_AN_OBJECT.sub("it", _HE_DEALS.sub("~", text))
    return _FORMER_WORDING.sub(lambda old: _FORMER_WORDINGS[old.group()], text).removesuffix(".")
