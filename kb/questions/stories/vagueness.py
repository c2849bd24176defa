"""Words that are too vague to be a fact of a game: they single out no card, amount, moment or deed."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import is_a_card_or_stands_for_one, is_a_noun, is_loaded, is_spare, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import is_a_term, is_of_timing
from kb.questions.stories.pieces import has

_EXACT = frozenset({"size", "counter", "sign", "symbols", "method", "fact", "decline", "setting"})
_STATES = ("tapped", "untapped", "empty", "attacking", "blocking", "unblocked", "dead", "sick", "face_down", "animated")
_QUANTIFIERS = ("no", "all", "each", "only", "both", "any", "over", "under", "at least", "same")
# Each tells of a play even with nothing after it.
_PLAYS = (
    *("attack", "block", "pay", "concede", "pass", "draw", "discard", "respond", "cast", "tap", "untap", "die", "mill"),
    *("sacrifice", "activate", "connect", "resolve", "counter", "shuffle", "scry", "search", "gain", "lose", "win"),
    *("choose", "regenerate", "leave", "trigger", "survive", "enter", "return", "equip", "fight", "target", "reveal"),
)
_OF_TALK = ("on", "about", "with", "of", "for", "against", "in", "into", "around", "behind", "like", "at", "from")
_ALL_OF_A_SIDE = ("everything", "team", "army", "squad", "forces", "side", "stuff", "things", "crew", "gang", "lot")


def is_vague(words: list[Lexeme]) -> bool:
    words = without_tints(words)
    return not any(_is_particular(words, at) for at in range(len(words)))


def is_everyday_noun(word: Lexeme) -> bool:
    return (is_spare(word) or word.senses.keys() == {"verb"}) and (
        is_everyday(word, "noun", "occasion", "manner") or "chat" in word.senses
    )


def _is_particular(words: list[Lexeme], at: int) -> bool:
    word, before, after = words[at], words[max(at - 2, 0) : at], words[at + 1 :]
    if is_a_card_or_stands_for_one(words, at):
        return word.word != "this" and not (
            has([word], "thing", "card", "permanent") and _is_a_topic(words, at, ("of",))
        )
    if word.word in _ALL_OF_A_SIDE and (word.word == "everything" or has(before, "owner")):
        return not _is_a_topic(words, at, ("about",))
    if word.senses.keys() & _EXACT - {"setting"} or is_of_timing(word) or has([word], "when", "again", "instead"):
        return True
    if is_everyday(word, "echo") and not is_a_noun(words, at) and not any(map(is_everyday_noun, after[:3])):
        return not (word.word in ("back", "same", "suit") and after) and not word.word.startswith("wait")
    if word.word.startswith("wait"):
        return not has(after[:2], "prep", "for")
    if "verb" in word.senses and not is_a_noun(words, at) and not (word.senses.keys() & {"noun", "thing", "zone"}):
        return _is_a_play(word, after)
    if not is_loaded(words, at) or (word.word == "ground" and has(before[-1:], "det", "the")):
        return False
    if not word.senses:
        return not (is_a_term(word.word) and _is_a_topic(words, at, ("about", "against", "like")))
    if "number" in word.senses or "time" in word.senses or has([word], "state", *_STATES):
        return not (
            word.word in ("open", "up", "ready", "clear") and not has(words, "thing") and not has(words, "noun")
        )
    if word.senses.keys() & {"state", "when"}:
        return "when" in word.senses and not any(each.form == "ing" or is_everyday(each) for each in words)
    if "unsaid" in word.senses:
        return word.word not in ("away", "safe", "bigger", "smaller", "huge", "day", "stuck", "gone")
    is_scarce = has([word], "thing", "land") or has(
        [word], "noun", "mana", "counter", "poison", "loyalty", "x", "monarch"
    )
    is_scarce = is_scarce and not has(before, "prep", "about", "for")
    is_counted = has(before, "det", *_QUANTIFIERS) or any(each.word in ("out", "without", "last") for each in before)
    is_a_place = "zone" in word.senses and (has(before, "owner") or has(before[-1:], "det", "the"))
    return is_scarce or is_counted or is_a_place or not _is_a_topic(words, at, _OF_TALK)


def _is_a_topic(words: list[Lexeme], at: int, preps: tuple[str, ...]) -> bool:
    """It follows one of these, or a verb of everyday life, and nothing is had or done to it."""
    for word in reversed(words[:at]):
        if word.word in preps:
            return True
        if not (
            word.senses.keys() & {"det", "owner", "quality", "thing", "unsaid"}
            or is_everyday(word, "adjective", "idle")
        ):
            return len(preps) > 1 and is_spare(word) and is_everyday(word, "attitude")
    return False


def _is_a_play(verb: Lexeme, after: list[Lexeme]) -> bool:
    """Not "I lost my temper", "it is killing me" or "we play at home"."""
    rest = [
        each for each in after if not (each.senses.keys() & {"det", "owner"} or is_everyday(each, "adjective", "idle"))
    ]
    rest = rest[1:] if has([verb], "verb", "reveal", "give", "pass") and has(rest[:1], "pronoun", "i", "he") else rest
    if any(map(is_everyday_noun, rest[:1])) and not has([verb], "verb", "attack", "block"):
        return has(
            [verb], "verb", "cast", "play", "activate", "sacrifice", "counter", "destroy", "exile", "kill", "pay"
        ) and (rest[0].word not in ("attention", "game", "time", "role", "part", "joke", "price"))
    if verb.form == "ing" and has([verb], "verb", "kill", "lose", "win", "destroy"):
        return False
    is_idle = has(
        [verb], "verb", "have", "get", "go", "take", "create", "work", "give", "play", "stop", "begin", "stay"
    )
    is_idle = is_idle or (has([verb], "verb", "keep", "use") and has(after[:1], "prep", "to"))
    is_idle = is_idle or (has([verb], "verb", "keep") and any(each.form == "ing" for each in after[:1]))
    is_figured = not any(is_everyday(each) for each in rest) and any(not each.senses for each in rest[:2])
    is_figured = is_figured and verb.form == "past" and not has([verb], "verb", "have")
    return not is_idle or is_figured or has([verb], "verb", *_PLAYS)
