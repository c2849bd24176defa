"""What is said of a card only to colour it: "the bane of my life", "which helps him as much as me"."""

from itertools import pairwise

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import is_a_noun, is_spare, refers_to_a_card, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import Known, is_a_term, is_of_timing
from kb.questions.stories.pieces import Piece, has

_STANDINGS = frozenset({"state", "counter", "size", "time", "method", "sign", "symbols", "fact", "card", "setting"})
# Each may say how it came, that it went, or that it is something else.
_OF_ITS_FATE = (
    *("new", "fresh", "late", "former", "recent", "arriv", "casualt", "victim", "goner", "corpse", "memory", "copy"),
    *("clone", "token", "gift", "loan", "prisoner", "captive", "hostage", "command", "general", "dead", "past"),
    *("propert", "own", "possess", "belong", "rest", "sleep", "break", "holiday", "vacation"),
)
_IN_GENERAL = ("create", "work", "stop", "save", "help", "keep", "play", "use", "trigger", "cost", "give", "affect")
_OF_DECKS = ("play", "use")


def is_an_epithet(piece: Piece, known: Known) -> bool:
    words = without_tints(piece.words)
    before = without_tints(piece.before.words) if piece.before else []
    is_of_it = has(piece.subject, "pronoun", "it") and refers_to_a_card(before)
    is_beside_it = not piece.opens_a_sentence and any(each.named for each in before[-3:])
    if any(each.named for each in piece.subject[-1:]) and not piece.is_relative:
        # "His Knight has been a thorn in my side".
        said = [each for each in without_tints(piece.predicate) if "when" not in each.senses or is_of_timing(each)]
        rest = said[next((at + 1 for at, each in enumerate(said[:2]) if has([each], "be", "perfect")), len(said)) :]
        is_judged = all(each.senses.keys() == {"chat"} or is_everyday(each, "adjective") for each in rest[:1])
        is_plain = bool(rest) and not any(_may_tell_how_it_stands(rest, at, known) for at in range(len(rest)))
        return is_plain and (is_judged or _is_a_name_for_it(rest)) and not refers_to_a_card(rest[:1])
    if not (is_of_it or (is_beside_it and (piece.is_relative or has(piece.links, "link", "comma")))):
        return False
    said = words[1:] if is_of_it or piece.is_relative else words
    if not said or any(_may_tell_how_it_stands(said, at, known) for at in range(len(said))):
        return False
    if not (is_of_it or piece.is_relative):
        return len(piece.links) == 1 and _is_a_name_for_it(said)
    start = next((at for at, each in enumerate(said) if "be" not in each.senses and not _is_an_auxiliary(said, at)), 0)
    if has(said[:start], "be"):
        is_felt = len(said) == start + 1 and said[start].form == "ing" and is_everyday(said[start], "effect")
        return is_felt or _is_a_name_for_it(said[start:]) or _is_at_work(said[start:])
    return _is_so_in_general(said, known, is_had=has(before, "verb", "have", "control"))


def may_tell_a_cards_fate(piece: Piece) -> bool:
    """ "Soul Warden, a distant memory"."""
    is_beside_it = piece.before is not None and any(each.named for each in piece.before.words[-1:])
    is_said_of_it = piece.is_relative or (not piece.opens_a_sentence and has(piece.words[:1], "det", "a", "the"))
    is_said_of_it = is_said_of_it and not has(piece.words, "habit")
    return (is_beside_it and is_said_of_it and any(map(_is_of_its_fate, piece.words))) or _says_who_owns_it(piece)


def _says_who_owns_it(piece: Piece) -> bool:
    is_owned = any(each.word in ("owns", "owned", "belongs", "belonged") for each in piece.words)
    is_owned = is_owned or any(one.word in ("i", "they") and two.word == "own" for one, two in pairwise(piece.words))
    return is_owned and (piece.is_relative or refers_to_a_card(piece.words))


def _is_of_its_fate(word: Lexeme) -> bool:
    return (is_spare(word) or word.word == "rest") and (
        word.word.startswith(_OF_ITS_FATE) or word.word in ("ex", "end")
    )


def _is_an_auxiliary(words: list[Lexeme], at: int) -> bool:
    return "when" in words[at].senses or (has(words[at : at + 1], "verb", "have") and has(words[at + 1 : at + 3], "be"))


def _may_tell_how_it_stands(words: list[Lexeme], at: int, known: Known) -> bool:
    word = words[at]
    if word.word.startswith(_OF_ITS_FATE) or _is_of_its_fate(word):
        return True
    if word.senses.keys() & {"keyword", "subtype", "quality"}:
        return not known.holds([word], known.of_cards) and word.word != "ground"
    is_counted = "number" in word.senses and word.word != "one"
    is_placed = "zone" in word.senses and word.word not in ("deck", "board")
    is_timed = is_of_timing(word) or has([word], "when", "now", "just", "this_turn", "last_turn")
    is_unread = "unsaid" in word.senses or (not word.senses and not is_everyday(word) and is_a_term(word.word))
    is_standing = bool(word.senses.keys() & _STANDINGS) and word.word not in ("alive", "attacking", "blocking", "up")
    return is_counted or is_placed or is_timed or is_unread or is_standing or has([word], "noun", "counter", "damage")


def _is_a_name_for_it(words: list[Lexeme]) -> bool:
    """A noun with "the" or "my", or a kind of card. A bare word may be a figure for its state: "it is toast"."""
    is_definite = has(words[:1], "det", "the", "no") or has(words[:1], "owner")
    is_a_kind = has(words[:1], "det", "a") and any(each.word == "card" or is_everyday(each, "noun") for each in words)
    nouns = [each for each in words[1:] if is_spare(each) or each.word in ("card", "thing", "defense", "defence")]
    is_done = any(
        each.form == "past" and not is_everyday(each) and not is_a_noun(words, at) for at, each in enumerate(words)
    )
    is_a_person = has(words[1:2], "person") or has(words[1:2], "name")
    has_a_deed = any("verb" in each.senses and not has([each], "verb", *_IN_GENERAL) for each in words[2:])
    return (is_definite or is_a_kind) and bool(nouns) and not (is_done or is_a_person or has_a_deed)


def _is_at_work(words: list[Lexeme]) -> bool:
    """ "Is keeping me alive"."""
    verb, rest = words[0], words[1:]
    is_harmless = not is_everyday(verb, "growth", "stance") and (is_spare(verb) or has([verb], "verb", *_IN_GENERAL))
    return (
        verb.form == "ing" and is_harmless and has(rest[:2], "pronoun", "i", "we", "he") and not refers_to_a_card(rest)
    )


def _is_so_in_general(words: list[Lexeme], known: Known, *, is_had: bool) -> bool:
    """ "Makes attacking miserable", "he mostly plays for fun". In a story of the present, it may be an event."""
    rest = [each for each in words if not each.senses.keys() & {"pronoun", "person", "owner", "habit", "do", "not"}]
    if not rest or (
        rest[0].form != "present" and not (has(words[:1], "pronoun", "i", "we") and rest[0].form == "base")
    ):
        return False
    verb, has_a_subject = rest[0], words[0] is not rest[0] and not has(words[:1], "do") and not has(words[:1], "habit")
    if has_a_subject:
        is_a_habit = has([verb], "verb", *_OF_DECKS) and (known.is_told_in_the_past or has(words, "habit"))
        return is_everyday(verb, "attitude") or (is_a_habit and is_had and not has(rest, "prep", "on", "at", "to"))
    is_general = has([verb], "verb", *_IN_GENERAL) or (is_spare(verb) and len(words) > 1)
    return is_general and not refers_to_a_card(words[1:]) and (known.is_told_in_the_past or is_had)
