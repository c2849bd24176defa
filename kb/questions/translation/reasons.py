"""Reasoning that only says again what the named cards say, as «это же мана-абилка» does."""

from kb.questions.choices import UnclearError
from kb.questions.stories.glosses import printed_on, said_of
from kb.questions.translation.words import Word

_OPENING = ("because", "although")
_ENDING = ("stop", "query", "so")
_OF_NO_FACT = ("link", "be", "can", "prep", "chat", "written", "equals")
_OF_ANY_CARD = frozenset(
    {"third", "that", "which", "self", "the", "ability", "effect", "spell", "card", "cost", "target", "card type"}
    | {"trigger", "say", "color", "uncounterable", "only", "also", "x", "plain", "work", "mana", "save", "help"}
)
# That a card lacks one of these is printed too, while a lost keyword or type would be news.
_DENIABLE = (
    "target",
    "white",
    "blue",
    "black",
    "red",
    "green",
    "counter",
    "damage",
    "deal",
    "destroy",
    "cast",
    "play",
    "die",
)


def without_reasoning(words: list[Word]) -> list[Word]:
    """It is unclear if there is none."""
    kept, at = list[Word](), 0
    while at < len(words):
        end = _end_of_a_reason(words, at)
        if end > at and _is_on_the_cards(words[at:end], words[:at] + words[end:]):
            at = end
        else:
            kept.append(words[at])
            at += 1
    if len(kept) == len(words):
        raise UnclearError
    return kept


def _end_of_a_reason(words: list[Word], at: int) -> int:
    """Where the reason that begins here ends. It is here if none does."""
    if words[at].is_("link", "or"):
        # «Он умрёт или хекспруф спасает?» asks the first.
        end = next((end for end in range(at + 1, len(words)) if words[end].kind == "link"), len(words))
        is_a_rescue = any(each.is_("verb", "save", "help") for each in words[at:end])
        return (
            end
            if is_a_rescue and any(each.is_("verb", "die", "kill", "destroy", "exile") for each in words[:at])
            else at
        )
    if not at or words[at - 1].kind != "link":
        return at
    pause = next((end for end in range(at + 1, len(words)) if words[end].kind == "link"), len(words))
    is_an_afterthought = words[at - 1].english == "query" and not any(each.is_("link", "query") for each in words[at:])
    is_marked = words[at].is_("link", *_OPENING) or any(
        each.kind == "written" or each.is_stressed or each.is_("verb", "say") for each in words[at:pause]
    )
    if not (is_marked or is_an_afterthought):
        return at
    while pause + 1 < len(words) and words[pause].english not in _ENDING:
        following = pause + (words[pause].english == "comma")
        if not words[following].is_("link", "that", "and_but", "and", "because"):
            break
        pause = next((end for end in range(following + 1, len(words)) if words[end].kind == "link"), len(words))
    return at if any(each.kind in ("asks", "wh") for each in words[at:pause]) else pause


def _is_on_the_cards(reason: list[Word], rest: list[Word]) -> bool:
    named = {each.named for each in rest if each.named}
    is_any_described = any(each.kind == "size" or each.is_("thing", "creature", "token", "commander") for each in rest)
    printed = {word for each in named for word in printed_on(each)}
    done = {word for each in named for word in said_of(each, with_activations=True)}
    is_denied = any(each.kind in ("not", "none") for each in reason)
    has_a_verb = any(each.kind == "verb" for each in reason)
    is_reported = any(each.is_("verb", "say") for each in reason)

    def is_known(word: Word) -> bool:
        if word.named:
            return word.named in named
        if (
            word.kind in (*_OF_NO_FACT, "not")
            or (is_reported and word.kind == "person")
            or (has_a_verb and word.is_("pronoun", "i"))
        ):
            return True
        if word.kind == "verb" and word.verb.form == "past" and word.english != "say" and not is_denied:
            # It tells of a deed.
            return False
        if is_denied and word.kind != "pronoun":
            return word.english in (*_DENIABLE, "say") and not (word.kind == "quality" and is_any_described)
        if word.kind in ("keyword", "quality", "subtype", "size", "thing") and word.english not in _OF_ANY_CARD:
            return word.english in printed and not is_any_described
        return word.english in _OF_ANY_CARD or (word.kind in ("verb", "noun") and word.english in done - {"counter"})

    return bool(named) and all(map(is_known, reason))
