"""The functions that a message can call, to make its words agree with a name."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any

from ontology.messages.card_words import closing_quotation, counter_in_russian, keyword_in_russian
from ontology.messages.drafts import MAY_START
from ontology.messages.names import Name, person
from ontology.messages.phrases import Argument, Lang, Listed, draft_of
from ontology.messages.russian import CASES, NOUNS

# Fluent refuses a placeable of more than 2,500 characters.
_LONGEST = 2400
_GENDERS = ("masculine", "feminine", "neuter", "plural")


class Named:
    """A name, or a list of them, on its way into a message."""

    def __init__(self, value: Name | Listed, lang: Lang) -> None:
        self.value, self.lang = value, lang

    def __eq__(self, other: object) -> bool:
        """Two names that are equal as strings may be worded differently."""
        return isinstance(other, Named) and _wording(self.value, self.lang) == _wording(other.value, other.lang)

    def __hash__(self) -> int:
        return hash(self.value)

    def __str__(self) -> str:
        return clipped(self.value.draft(self.lang))


class WordedTerm(str):
    """A term as it is shown, for a function that words it otherwise."""

    english: str


def clipped(text: str, longest: int = _LONGEST) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"


@cache
def functions(lang: Lang) -> dict[str, Callable[..., Any]]:
    if lang == "en":
        return {"VERB": _verb, "GEN": _possessive}
    return {
        "VERB": _verb,
        "AGREE": _agree,
        "OWN": _own,
        "KEYWORD": partial(_of_text, keyword_in_russian),
        "QUOTE": partial(_of_text, closing_quotation),
        "COUNTER": partial(_of_text, counter_in_russian),
        **{case: partial(_declined, case) for case in CASES},
    }


def _of_text(translate: Callable[[str], str], value: Named | str) -> Named | str:
    if isinstance(value, WordedTerm):
        return translate(value.english)
    return translate(value) if isinstance(value, str) else value


def _wording(value: Argument, lang: Lang) -> Hashable:
    if isinstance(value, Name):
        return value.noun, value.english, value.russian, value.is_proper
    if isinstance(value, Listed):
        return value.joint, tuple(_wording(item, lang) for item in value.items)
    return draft_of(value, lang)


def _names(named: Named | str) -> list[Name]:
    value = named.value if isinstance(named, Named) else named
    if isinstance(value, Name):
        return [value]
    items = value.items if isinstance(value, Listed) else (value,)
    if not all(isinstance(item, str) for item in items):
        raise TypeError("only names have cases")
    return [item if isinstance(item, Name) else person(str(item)) for item in items]


def _joined(named: Named | str, drafts: list[str], lang: Lang) -> str:
    value = named.value if isinstance(named, Named) else named
    return clipped(value.join(drafts, lang) if isinstance(value, Listed) else drafts[0])


def _verb(named: Named | str, one: str, you: str, several: str = "") -> str:
    names = _names(named)
    if "you" in [name.noun for name in names]:
        return MAY_START + you
    return MAY_START + (one if len(names) == 1 else several or you)


def _possessive(named: Named | str) -> str:
    drafts = [f"{MAY_START}your" if name.noun == "you" else f"{name.draft('en')}'s" for name in _names(named)]
    return _joined(named, drafts, "en")


def _declined(case: str, named: Named | str, **options: str) -> str:
    names, wanted = _names(named), options.get("as", "")
    nouns = {name.noun_for(wanted) for name in names}
    if len(names) > 1 and len(nouns) == 1 and all(name.russian for name in names):
        plural = NOUNS[nouns.pop()].plural[CASES.index(case)]
        return f"{MAY_START}{plural} {_joined(named, [name.russian for name in names], 'ru')}"
    return _joined(named, [name.declined(case, wanted) for name in names], "ru")


def _agree(named: Named | str, *forms: str, **options: str) -> str:
    names = _names(named)
    gender = NOUNS[names[0].noun_for(options.get("as", ""))].gender if len(names) == 1 else "plural"
    return MAY_START + dict(zip(_GENDERS, forms, strict=True))[gender]


def _own(named: Named | str, what: str, your: str) -> str:
    if [name.noun for name in _names(named)] == ["you"]:
        return f"{MAY_START}{your} {what}"
    return f"{MAY_START}{what} {_declined('GEN', named)}"
