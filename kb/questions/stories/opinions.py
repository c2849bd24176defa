"""What is only somebody's opinion: how far it runs, and what it may not bring in."""

import re
from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.bearing import is_on_an_act
from kb.questions.stories.content import new_cards, refers_to_a_card, takes_nothing_for_granted
from kb.questions.stories.known import OF_THE_GAME, Known, is_a_comparison, is_a_deed, is_of_timing
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.rows import is_a_spell, kinds_of
from kb.questions.vocabulary import KEYWORDS
from ontology.values import replace

_ANNOUNCED = (
    "respond",
    "block",
    "attack",
    "pay",
    "choose",
    "pass",
    "cast",
    "activate",
    "sacrifice",
    "concede",
    "target",
    "tap",
)
_GIVEN = (*KEYWORDS, "ward", "persist", "undying", "wither", "toxic", "exalted", "flanking")
_OF_NO_TENSE = ("cast", "put", "hit")
_NOT_THERE_YET = ("draw", "search", "cast", "play", "have", "get", "return", "bring", "reanimate")
_SPEECH = ("says", "said", "говорит", "сказал", "сказала")
_QUOTES = tuple("\"«“'‘")


def seeks_assent(piece: Piece, text: str) -> bool:
    """ "…, so I gained life, right?" is a guess."""
    tag = r",? (?:right|correct|no|yes|surely|(?:did|do|does|is|was)(?: not|n't)? \w+) ?\?"
    return has(piece.links, "reason") and re.match(tag, text[piece.words[-1].span[1] :], re.I) is not None


def goes_on_with_an_opinion(piece: Piece) -> bool:
    """What follows "but" or "because" may be a fact, and so may what a player then does."""
    rest = piece.predicate
    is_supposed = has(piece.links[-1:], "link", "after", "if", "when") and not any(
        each.form == "past" or "past" in each.senses.values() for each in rest[:1]
    )
    is_a_reason = has(piece.links, "link", "because") and not is_supposed
    if piece.is_asked or has(piece.words[:1], "can") or is_a_reason or has(piece.links, "link", "then"):
        return False
    if (has(piece.links, "link", "clause") and not has(piece.links, "reason")) or (
        any(map(is_of_timing, rest)) and any(each.named for each in rest)
    ):
        return False
    if piece.is_of_a_player and has(rest[:1], "do", "past") and not any(map(is_a_deed, rest)) and not has(rest, "not"):
        # "He told me to, and I did."
        return False
    is_whose = has(rest[:1], "be") and (has(rest[1:2], "owner") or has(rest[1:2], "pronoun", "mine", "theirs"))
    if is_whose and has(piece.links, "link", "comma") and has(piece.links, "link", "and"):
        return False
    is_hedged = any(has(rest, kind) for kind in ("not", "can", "must")) or any(
        each.word in ("would", "should", "will") for each in rest
    )
    # In a story of the past, "he says it is too late, so I sacrifice it" is all his opinion.
    is_hedged = is_hedged or (has(piece.links, "reason") and _is_a_present_amid_the_past(piece))
    is_subordinate = has(piece.links, "link", "if", "when", "while", "after", "before", "or")
    is_idle = all(
        OF_THE_GAME.isdisjoint(each.senses) and not is_a_deed(each) and not each.word.endswith("ed") for each in rest
    )
    if (
        piece.is_of_a_player
        and piece.has_a_verb
        and not (is_hedged or is_subordinate or (is_idle and has(piece.doer, "pronoun", "they")))
    ):
        return has(rest, "verb", "get", "lose", "gain", "take", "win", "die", "draw") and not any(
            each.form == "past" for each in rest
        )
    return not (
        piece.subject and any(each.form == "past" and is_a_deed(each) for each in rest[:1]) and not is_subordinate
    )


def _is_a_present_amid_the_past(piece: Piece) -> bool:
    forms, earlier = set[str](), piece.before
    while earlier:
        head = earlier.head if earlier.standing == "told" and earlier.is_of_a_player else None
        forms |= {head.form} if head and is_a_deed(head) and head.word not in _OF_NO_TENSE else set()
        earlier = earlier.before
    head = piece.head
    return forms == {"past"} and head is not None and head.form != "past" and head.word not in _OF_NO_TENSE


def announces_a_play(piece: Piece, verb: Lexeme, said: list[Lexeme], text: str) -> bool:
    """ "He said he'd block" and "she says 'in response, Shock'" are play, and no opinion."""
    if not piece.is_of_a_player or verb.word not in _SPEECH:
        return False
    is_quoted = text[verb.span[1] :].lstrip(" ,:").startswith(_QUOTES)
    first = next(
        (each for each in said[1:] if not each.senses.keys() & {"do", "be", "when", "not", "tint", "want"}), None
    )
    is_their_own = has(said[:1], "pronoun", "he", "they", "third") or (
        has(said[:1], "pronoun", "i") and has(piece.doer, "pronoun", "i")
    )
    is_announced = (
        first is not None and first.senses.get("verb") in _ANNOUNCED and not (has(said, "can") or has(said, "must"))
    )
    is_timed = any(map(is_of_timing, said)) and not any(
        has(said, each) for each in ("can", "must", "be", "not", "legal")
    )
    is_play = not has(said[:1], "can") and any(
        each.named
        or is_a_deed(each)
        or ("number" not in each.senses and not each.senses.keys().isdisjoint(("state", "noun")))
        for each in said
    )
    return (is_quoted and (is_play or len(said) < 3)) or is_timed or (is_their_own and is_announced)


def _is_what_is_asked_of(cards: list[Lexeme], known: Known) -> bool:
    """ "He says Pyroblast needs a blue target. Can I cast it on his Forest?" has no other spell that "it" could be."""
    asked = next((each for each in reversed(known.pieces) if each.is_asked), None)
    others = [word for each in known.pieces for word in each.words if is_a_spell(word)]
    is_meant = asked is not None and is_on_an_act(asked) and has(asked.words, "pronoun", "it")
    return is_meant and not others and len({each.named for each in cards}) == 1 and is_a_spell(cards[0])


def must_bring_in_nothing(piece: Piece, known: Known, later: list[Piece], *, uses_capitals: bool) -> None:
    """An opinion may use any words, but brings in no card or counter, and says of no card that it has a keyword."""
    is_ascribed = any(each.russian for each in piece.words) or (
        not has(piece.words, "det", "a")
        and (
            has(piece.words, "verb", "have", "gain", "get", "give")
            or has(piece.words, "prep", "with", "thanks")
            or has(piece.words, "owner")
            or has(piece.words, "be")
            or has(piece.words, "possessive")
        )
    )
    new = [
        each.span
        for place, each in enumerate(piece.words)
        if (each.named and (known.text[each.span[0]].isupper() or not uses_capitals))
        or (
            has([each], "noun", "counter")
            and (has(piece.words, "verb", "have") or has(piece.words, "number") or has(piece.words, "counter"))
        )
        or (each.senses.keys() == {"keyword"} and is_ascribed and each.senses["keyword"].replace(" ", "-") in _GIVEN)
        if not known.holds([each], known.values) and not is_a_comparison(piece.words, place)
    ]
    is_a_condition = has(piece.links, "link", "if") and not has(piece.words, "card") and not has(piece.words, "number")
    new = [] if is_a_condition else new
    cards = [each for each in piece.words if each.named and each.span in new]
    if new and not has(piece.words, "aside") and not has(piece.links, "link", "if", "or", "like"):
        # It only followed an opinion.
        piece.standing, piece.is_an_opinion = "told", False
    elif len(new) == len(cards) == 1 and (mention := mention_of(piece, cards[0], [])):
        piece.left = mention
    elif new and not (len(new) == len(cards) and _is_what_is_asked_of(cards, known)):
        strangers = new_cards(piece.words, known)
        is_only_of_cards = len(new) == len(cards) and not any(each.russian for each in piece.words)
        if not is_only_of_cards or (left := what_is_left_of(piece, strangers, known, later)) is None:
            raise UnclearError(*new)
        piece.left = left


def what_is_left_of(piece: Piece, new: list[Lexeme], known: Known, later: list[Piece]) -> list[Lexeme] | None:
    """Of talk, the card that it is the first to name. None where that may have been played, or may be worn."""
    start = piece.words[0].span
    earlier = [word for each in known.pieces for word in each.left or each.words if word.span < start]
    told = [each.named.card for each in earlier if each.named]
    first = [each for each in piece.words if each.named and each.named.card not in told]
    owned = [each for each in first if len(mention_of(piece, each, [])) > 2]
    cards = list({each.named: each for each in (*new, *owned)}.values())
    tool = next((one for prep, one in pairwise(piece.words) if prep.word == "with" and one.named), None)
    two_apart = zip(piece.words, piece.words[2:], strict=False)
    tool = tool or next((one for prep, one in two_apart if prep.word == "with" and one.named), None)
    is_wielded = piece.is_of_a_player and has(piece.words, "be", "perfect") and bool(piece.subject)
    if is_wielded and tool in first and tool and cards in ([], [tool]) and not is_a_spell(tool):
        return [
            *piece.subject,
            Lexeme({"verb": "have"}, (piece.subject[-1].span[1], tool.span[0]), form="present"),
            tool,
        ]
    if not cards:
        return []
    card = cards[0]
    if (
        len(cards) == 1
        and card.plural
        and "land" in kinds_of(card)
        and any(each.word in ("his", "her", "their") for each in piece.words)
    ):
        whose = Lexeme({"pronoun": "he"}, (card.span[0] - 2, card.span[0] - 1), "he")
        return [whose, Lexeme({"verb": "have"}, (card.span[0] - 1, card.span[0]), form="present"), card]
    is_weighed = any(
        each.word in ("whether", "if") or each.word.startswith("figure") for each in (*piece.links, *piece.words)
    )
    if len(cards) == 1 and is_a_spell(card) and is_weighed and has(piece.words[piece.words.index(card) :][1:2], "be"):
        # "He wonders whether his Shock is good enough" has not cast it.
        return [] if not has(piece.words, "verb", *_ANNOUNCED) and not has(piece.words, "zone") else None
    if len(cards) > 1 or card.plural or not kinds_of(card).isdisjoint(("instant", "sorcery", "aura", "equipment")):
        return None
    is_there = card in owned and (card not in new or card in piece.subject or not refers_to_a_card(earlier))
    if is_there or (not refers_to_a_card(earlier) and mention_of(piece, card, later)):
        return mention_of(piece, card, later)
    if not takes_nothing_for_granted(piece.words, known):
        return None
    mention = mention_of(piece, card, []) or [card, Lexeme({"verb": "mention"}, card.span, form="present")]
    return [*mention, Lexeme({"open": "card"}, (mention[0].span[0], card.span[1]))]


def mention_of(piece: Piece, card: Lexeme, later: list[Piece]) -> list[Lexeme]:
    end = start = next(at for at, each in enumerate(piece.words) if each is card)
    while start and piece.words[start - 1].senses.keys() & {"owner", "possessive", "person", "name", "tint"}:
        start -= 1
        if has(piece.words[start : start + 1], "owner") and not has(piece.words[start - 1 : start], "possessive"):
            break
    owner = (
        piece.words[start:end]
        if has(piece.words[start:end], "owner") or has(piece.words[start:end], "possessive")
        else []
    )
    is_there = bool(owner) and kinds_of(card).isdisjoint(("instant", "sorcery", "aura", "equipment"))
    is_there = is_there and not any(each.word.startswith(("deck", "list", "sideboard")) for each in piece.words)
    # "I hope to draw my Warden", "my Warden would have helped".
    is_to_come = has(piece.words[max(start - 1, 0) : start], "verb", *_NOT_THERE_YET) or any(
        each.word.startswith(("cut", "miss")) for each in piece.words[max(start - 1, 0) : start]
    )
    is_to_come = is_to_come or any(
        has(each.words, "verb", "cast", "draw") and has(each.words[-1:], "pronoun") and not each.subject
        for each in later[:1]
    )
    is_there = (
        is_there and not is_to_come and [each.word for each in piece.words[end + 1 : end + 3]] != ["would", "have"]
    )
    following = next((each for each in later if has(each.words, "card") or has(each.words, "pronoun", "it")), None)
    is_meant = following is not None and has(following.words, "pronoun", "it")
    if not (is_there or is_meant) or card.plural:
        return []
    return [*owner, card, Lexeme({"verb": "mention"}, card.span, form="present")]


def with_the_owners_of_talk(kept: list[Lexeme], pieces: list[Piece]) -> list[Lexeme]:
    """Only talk may say whose a card is: "hoping to kill his Wurm. Does the Wurm die?"."""
    for piece in (each for each in pieces if each.standing == "passed" and not each.left):
        for card in (each for each in piece.words if each.named):
            owner = mention_of(piece, card, [])[:-2]
            at = next((at for at, each in enumerate(kept) if each.named == card.named), 0)
            if owner and at and kept[at].span > card.span and kept[at - 1].word == "the":
                kept = [*kept[: at - 1], *(replace(each, span=kept[at - 1].span) for each in owner), *kept[at:]]
    return kept
