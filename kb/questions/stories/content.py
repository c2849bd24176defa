"""What words that can't be read may still say of a game: what they refer to, take for granted, or state."""

from itertools import pairwise

from kb.questions.lexemes import Lexeme
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import Known, is_a_comparison, is_a_deed, is_a_term, is_of_the_game, is_of_timing
from kb.questions.stories.pieces import has
from kb.questions.stories.rows import is_a_spell, kinds_of

_BEFORE_A_NOUN = frozenset({"det", "owner", "possessive", "ordinal"})
_ALWAYS_OF_THE_GAME = frozenset({"time", "keyword", "counter", "size", "subtype", "method", "card"})
_MARKS = ("counter", "keyword", "size", "symbols", "method")
_AMOUNTS = ("life", "poison", "counter", "loyalty", "mana", "damage")
_OF_NO_CARD = ("i", "we", "you", "everyone", "self", "each other", "anything")
# A card after one of these is only thought of.
_UNREAL = ("a", "an", "about", "of", "around", "for", "like", "than", "against", "real", "usual", "no", "any")
_ASKING = ("how", "what", "why", "whether", "if", "which", "when", "where", "who")


def without_tints(words: list[Lexeme]) -> list[Lexeme]:
    return [each for each in words if each.senses.keys() != {"tint"}]


def is_spare(word: Lexeme) -> bool:
    """The reader has no use for it."""
    return word.senses.keys() <= {"chat", "plain", "tint", "rule", "habit"}


def is_a_noun(words: list[Lexeme], at: int) -> bool:
    before = next(
        (each for each in reversed(words[:at]) if not (is_everyday(each, "adjective") and "det" not in each.senses)),
        None,
    )
    if before is not None and is_spare(before) and is_everyday(words[at], "noun") and is_everyday(before, "noun"):
        return True
    return (
        before is not None
        and not before.senses.keys().isdisjoint(_BEFORE_A_NOUN)
        and before.word not in ("that", "just", "only", "both", "all", "each", "also")
    )


def is_a_card_or_stands_for_one(words: list[Lexeme], at: int) -> bool:
    word, after = words[at], words[at + 1 : at + 2]
    if word.named or "size" in word.senses:
        return True
    if (
        word.word == "that"
        and after
        and (after[0].senses.keys() & {"pronoun", "owner"} or after[0].word in ("a", "the"))
    ):
        return False
    if "pronoun" in word.senses:
        opens = word.senses.keys() & {"det", "owner"} and after and not after[0].senses.keys() & {"prep", "be", "verb"}
        return word.senses["pronoun"] not in (*_OF_NO_CARD, "he") and not opens
    return bool(word.senses.keys() & {"thing", "subtype"}) and not word.plural and is_a_noun(words, at)


def refers_to_a_card(words: list[Lexeme]) -> bool:
    return any(is_a_card_or_stands_for_one(words, at) for at in range(len(words)))


def is_loaded(words: list[Lexeme], at: int) -> bool:
    """It may be a word of the game, where it stands."""
    word = words[at]
    if not word.senses:
        return not is_everyday(word) and is_a_term(word.word)
    if has([word], "thing", "card"):
        before = words[max(at - 2, 0) : at]
        return has(before, "number") or has(before, "det", "no", "only")
    counted = [
        each for each in words[at + 1 : at + 3] if "det" not in each.senses and not is_everyday(each, "adjective")
    ]
    if "number" in word.senses and counted and is_everyday(counted[0], "noun", "occasion") and is_spare(counted[0]):
        return False
    if has([word], "time", "turn"):
        return not (at and (is_spare(words[at - 1]) or has(words[at - 1 : at], "det", "large")))
    if has([word], "noun", "sideboard") or (word.word in ("commander", "stuff", "thing", "things") and not at):
        return False
    if (is_a_deed(word) and not is_a_noun(words, at)) or word.senses.keys() & _ALWAYS_OF_THE_GAME:
        return True
    if has([word], "number", "1"):
        return word.word == "1" or not (at and (is_spare(words[at - 1]) or words[at - 1].word in ("this", "that")))
    return is_of_the_game(word) or is_of_timing(word) or has([word], "when", "again", "instead")


def has_a_word_of_the_game(words: list[Lexeme]) -> bool:
    return any(is_loaded(words, at) for at in range(len(words)))


def tells_a_total(words: list[Lexeme]) -> bool:
    """ "With me at 2 life", as against "I would be at 2"."""
    is_supposed = any(
        each.senses.keys() & {"can", "want", "aside"} or each.word in ("would", "should") for each in words
    )
    return not is_supposed and any(
        has([at], "prep", "at", "on")
        and "number" in number.senses
        and (who.senses.keys() & {"pronoun", "person", "name", "be"})
        for who, at, number in zip(words, words[1:], words[2:], strict=False)
    )


def has_a_card(words: list[Lexeme]) -> bool:
    """ "I have a Hill Giant with nothing to do" says so much, whatever follows."""
    plain = [each for each in words if not each.senses.keys() & {"det", "when", "state"} or "pronoun" in each.senses]
    at = next((at for at, each in enumerate(plain[:3]) if has([each], "verb", "have", "control")), None)
    is_had = at is not None and any(each.named for each in plain[at + 1 : at + 2])
    return is_had and all(each.senses.keys() & {"pronoun", "owner", "person", "name"} for each in plain[:at])


def brings_another_copy(words: list[Lexeme]) -> bool:
    """ "A second Shock" is new, though the story has a Shock."""
    is_supposed = any(each.senses.keys() & {"can", "want", "aside", "not"} or each.word == "would" for each in words)
    return not is_supposed and any(
        card.named
        and (has([word], "det", "other") or word.senses.get("ordinal", word.senses.get("number", "1")) != "1")
        for word, card in pairwise(words)
    )


def new_cards(words: list[Lexeme], known: Known) -> list[Lexeme]:
    """Those that may be in the game, though nothing else names them."""
    return [
        each
        for at, each in enumerate(words)
        if each.named and not known.holds([each], set()) and not _is_only_thought_of(words, at, known)
    ]


def _is_only_thought_of(words: list[Lexeme], at: int, known: Known) -> bool:
    card, before = words[at], without_tints(words[:at])[-1:]
    is_a_common_noun = known.text[card.span[0]].islower() and card.plural
    is_owned = has(before, "owner") or has(before, "possessive")
    is_unreal = any(each.word in _UNREAL for each in before) or has(before, "verb", "have", "hold", "draw", "choose")
    is_unreal = is_unreal and not has(without_tints(words[:at])[-2:], "prep", "thanks", "with", "by", "using")
    is_a_land_type = "basic" in kinds_of(card) | {"basic"} and any(each.word == "real" for each in before)
    return not is_owned and (
        is_a_comparison(words, at) or is_a_common_noun or is_a_land_type or (is_unreal and is_a_spell(card))
    )


def takes_nothing_for_granted(words: list[Lexeme], known: Known) -> bool:
    """Even what is only wished or thought shows that "my tapped Bears" and "its two counters" are so."""
    words = without_tints(words)
    for at, word in enumerate(words):
        is_told = known.holds([word], known.values) and word.senses.get("number", "1") in (*known.told, "1")
        is_definite = _is_definite(words, at)
        is_a_mark = word.senses.keys() & _MARKS or has([word], "noun", "counter", "poison")
        is_described = is_a_mark or word.senses.keys() & {"state", "unsaid", "quality"} or _is_a_participle(word)
        describes = bool(words[at + 1 :]) and (words[at + 1].named or words[at + 1].senses.keys() & {"thing", "size"})
        is_worn = has(words[max(at - 2, 0) : at], "prep", "with", "wearing", "thanks") and refers_to_a_card(words[:at])
        is_shown = describes or (is_a_mark and (is_definite or is_worn))
        is_shown = is_shown or ("unsaid" in word.senses and is_a_noun(words, at))
        if is_described and is_shown and not (is_told or has(words[max(at - 1, 0) : at], "det", "a")):
            return False
        counts = has(words[at + 1 : at + 3], "noun", *_AMOUNTS) or any(
            each.named or each.senses.keys() & {"thing", "subtype"} for each in words[at + 1 : at + 3]
        )
        if "number" in word.senses and not is_told and ((is_definite and counts) or has(words[:at][-1:], "prep", "at")):
            return False
        is_placed = (
            has([word], "prep", "in", "on", "from", "under") and at and is_a_card_or_stands_for_one(words, at - 1)
        )
        # "His tribal deck" is no place in this game.
        zones = [
            each
            for last, each in pairwise(words[at : at + 4])
            if "zone" in each.senses and not (each.word == "deck" and is_spare(last))
        ]
        if is_placed and zones and not known.holds(zones, known.told):
            return False
    return True


def _is_definite(words: list[Lexeme], at: int) -> bool:
    before = words[max(at - 2, 0) : at]
    return has(before, "det", "the", "both") or has(before, "owner") or has(before, "possessive")


def _is_a_participle(word: Lexeme) -> bool:
    return not word.senses and not is_everyday(word) and (word.form == "past" or word.word.endswith(("en", "ble")))


def states_nothing(words: list[Lexeme], known: Known) -> bool:
    """It tells of no deed, place, time or amount that the story lacks, but inside a question: "how it works"."""
    words = without_tints(words)
    end = next((at for at, each in enumerate(words) if each.word in _ASKING), len(words))
    told = words[:end]
    for at, word in enumerate(told):
        is_a_verb = (
            "verb" in word.senses and not is_a_noun(told, at) and word.senses.keys().isdisjoint(("noun", "thing"))
        )
        if (
            _is_a_participle(word)
            or "unsaid" in word.senses
            or (is_a_verb and is_a_deed(word) and not is_everyday(word))
        ):
            return False
        is_vague = word.senses.keys() & {"thing", "subtype", "noun", "keyword", "quality"} and not has(told, "be")
        if known.asks_of_an_act and may_tell_the_moment(told, at):
            return False
        is_vague = is_vague and not has(told, "verb", "have") and not has([word], "noun", "counter", "face")
        if "number" in word.senses and is_loaded(told, at) and has_a_word_of_the_game(told[at + 1 : at + 3]):
            return False
        if is_loaded(told, at) and not (word.named or is_vague or is_a_verb or known.holds([word], known.told)):
            return False
        if word.senses.keys() & {"state", "zone", "time"} and refers_to_a_card(told) and has(told, "be"):
            return False
    is_owned = any(
        "be" in one.senses and (two.senses.keys() & {"owner", "name"} or has([two], "pronoun", "mine", "theirs"))
        for one, two in pairwise(told)
    )
    is_figured = has(told, "be") and refers_to_a_card(told) and any(_may_be_a_figure(each) for each in told)
    return not (is_owned or is_figured) and takes_nothing_for_granted(words, known)


def may_tell_the_moment(words: list[Lexeme], at: int) -> bool:
    """ "His attackers", "my land drop"."""
    is_of_a_turn = has([words[at]], "thing", "attacker", "blocker") or has([words[at]], "verb", "attack", "block")
    is_a_land_drop = has([words[at]], "thing", "land") and not words[at].plural
    return (is_of_a_turn or is_a_land_drop) and has(words[max(at - 1, 0) : at], "owner")


def _may_be_a_figure(word: Lexeme) -> bool:
    """ "It is toast", "it is history"."""
    return is_spare(word) and not is_everyday(word, "adjective", "mood", "adverb", "idle", "attitude")
