"""An ability that is called by what it does: «способность, позволяющая взять карту» is the draw trigger."""

from kb.questions.translation.traits import speaks_of
from kb.questions.translation.words import Word

# A verb or noun of the description, the concept that the card must have, and what players call such an ability.
_DOINGS = {
    "draw": ("draw", "draw"), "create": ("token", "token"), "deal": ("damage", "damage"), "gain": ("gain", "lifegain"),
    "lose": ("lose", "drain"), "life loss": ("lose", "drain"), "drain": ("lose", "drain"),
    "put": ("counter", "counter"), "exile": ("exile", "exile"), "destroy": ("destroy", "destroy"),
    "search for": ("search", "search"), "discard": ("discard", "discard"), "sacrifice": ("sacrifice", "sacrifice"),
    "return": ("return", "return"), "mill": ("mill", "mill"), "untap": ("untap", "untap"), "scry": ("scry", "scry"),
    "lifegain": ("gain", "lifegain"),
}  # fmt: skip
_WHOSE = ("card", "owner", "side", "person")
_OF_ITS_TEXT = (
    "verb",
    "noun",
    "thing",
    "subtype",
    "number",
    "size",
    "counter",
    "prep",
    "person",
    "pronoun",
    "event",
    "keyword",
)


def with_abilities_described(words: list[Word]) -> list[Word]:
    for at, word in enumerate(words):
        if not word.is_("noun", "ability", "trigger"):
            continue
        start = next((end for end in range(at + 1, len(words)) if words[end].kind not in _WHOSE), len(words))
        first = _first_word_of_a_description(words, start)
        if first is None:
            continue
        end = next((end for end in range(first, len(words)) if _ends_it(words, end, first, start)), len(words))
        told = words[first:end]
        doing = "put" if any(each.is_("noun", "counter") for each in told) else None
        doing = doing or next((each.english for each in told if each.english in _DOINGS), None)
        doing = doing or (
            "gain" if [each.english for each in told if each.kind != "number"][-2:] == ["get", "life"] else ""
        )
        is_its_text = all(each.kind in _OF_ITS_TEXT and each.verb.form != "past" for each in told)
        if not (doing and is_its_text and any(speaks_of(each, _DOINGS[doing][0]) for each in words)):
            continue
        is_a_trigger = any(each.is_("verb", "trigger") for each in words)
        word.english = "trigger" if is_a_trigger else word.english
        is_inserted = words[start].kind == "link" and any(each.is_("link", "comma") for each in words[end : end + 1])
        is_inserted = is_inserted and not any(each.kind == "link" for each in words[end + 1 : end + 2])
        return [*words[:at], Word("kind", _DOINGS[doing][1]), *words[at:start], *words[end + is_inserted :]]
    return words


def _first_word_of_a_description(words: list[Word], start: int) -> int | None:
    first, second, third, *_ = [*words[start : start + 3], *[Word("link", "stop")] * 3]
    if first.is_("link", "comma"):
        is_relative = second.is_("pronoun", "which") or (second.is_("prep", "at") and third.is_("pronoun", "which"))
        return start + 1 if is_relative or (second.kind == "verb" and second.verb.form == "adjective") else None
    is_named_by_a_noun = first.is_("prep", "with", "on") and second.is_("noun", "life loss", "lifegain")
    is_an_infinitive = first.kind == "verb" and first.verb.form == "base" and words[start - 1].typed == "способность"
    is_governed = any(
        each.kind in ("can", "must") or each.is_("verb", "stop", "let", "force", "help") for each in words
    )
    return start if is_named_by_a_noun or (is_an_infinitive and not is_governed) else None


def _ends_it(words: list[Word], at: int, first: int, start: int) -> bool:
    return words[at].kind == "link" or (first == start and words[at].is_("verb", "trigger"))
