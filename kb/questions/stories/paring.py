"""Where the reading stops, what is harmless there is pared away: a word, a phrase, a clause's end or all of it."""

from kb.questions.choices import Span
from kb.questions.lexemes import Lexeme
from kb.questions.stories import cards
from kb.questions.stories.bearing import beside_the_point
from kb.questions.stories.content import (
    is_loaded,
    is_spare,
    new_cards,
    without_tints,
)
from kb.questions.stories.everyday import is_an_everyday_adverb, is_everyday
from kb.questions.stories.harmless import Hearing
from kb.questions.stories.known import Known, is_a_term
from kb.questions.stories.looks import is_big
from kb.questions.stories.opinions import what_is_left_of
from kb.questions.stories.phrases import NOMINAL
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.remarks import is_a_remark
from kb.questions.stories.scene import Thing
from kb.questions.stories.settings import setting_in
from kb.questions.stories.vagueness import is_vague
from ontology.values import replace

_NEED_A_PLACE = (
    "go",
    "get",
    "put",
    "take",
    "stay",
    "bring",
    "leave",
    "return",
    "attach",
    "give",
    "keep",
    "search",
    "have",
)
_OF_A_FRAME = frozenset({"pronoun", "person", "name", "owner", "do", "not", "be", "when", "tint", "wh", "none"})
_BIG = ("huge", "enormous", "gigantic", "massive")


def pare(pieces: list[Piece], asked: Piece | None, spans: list[Span], text: str) -> bool:
    """One step. False if nothing there is harmless."""
    for piece in pieces_in_the_way(pieces, spans):
        if any(each.russian for each in piece.words):
            return False
        if piece.is_a_report:
            continue
        known = known_beside(piece, pieces, text)
        known.asks_of_an_act = asked is None or any(has(asked.words, each) for each in ("can", "legal", "must"))
        is_free = piece is not asked and not is_part_of_the_question(piece, asked)
        places = [
            at for at, each in enumerate(piece.words) if is_in_the_way([each], spans) and "tint" not in each.senses
        ]
        if is_free and (_drop_the_frame(piece, known) or _pass_it(piece, pieces, known, asked)):
            return True
        if any(
            _drop_the_stress(piece, at)
            or _drop_its_size(piece, at, known, asked)
            or _drop_a_word(piece, at, known)
            or _drop_a_phrase(piece, at)
            for at in places
        ):
            return True
        if places and piece is not asked and _drop_what_is_vague(piece, places[0]):
            return True
        if is_free and places and _cut_its_end(piece, places[-1], pieces, asked, text):
            return True
    return False


def is_in_the_way(words: list[Lexeme], spans: list[Span]) -> bool:
    return any(start < word.span[1] and word.span[0] < end for word in words for start, end in spans)


def pieces_in_the_way(pieces: list[Piece], spans: list[Span]) -> list[Piece]:
    return [each for each in pieces if each.standing != "passed" and is_in_the_way(_edges_of(each), spans)]


def _edges_of(piece: Piece) -> list[Lexeme]:
    return [*(each for each in piece.links if each.word.isalpha()), *piece.words] if piece.words else []


def known_beside(piece: Piece, pieces: list[Piece], text: str) -> Known:
    return Known(
        [each for each in pieces if each is not piece and each.words and (each.standing == "told" or each.left)], text
    )


def is_part_of_the_question(piece: Piece, asked: Piece | None) -> bool:
    if asked is None:
        return True
    follows = piece.sentence == asked.sentence and piece.words[0].span > asked.words[0].span
    return follows and not has(piece.links, "link", "because")


def _pass_it(piece: Piece, pieces: list[Piece], known: Known, asked: Piece | None) -> bool:
    hearing = Hearing(piece, known, asked)
    if not hearing.is_harmless():
        return False
    left = what_is_left_of(piece, new_cards(piece.words, known), known, pieces[pieces.index(piece) + 1 :])
    if left is None:
        return False
    piece.standing, piece.left = "passed", left or setting_in(piece.words)
    piece.is_unreal, piece.leaves_a_choice_open = hearing.is_unreal, hearing.may_tell_a_choice
    return True


def _drop_the_frame(piece: Piece, known: Known) -> bool:
    """What is known, noticed or forgotten is so: "what he didn't know is that…", "which I had forgotten has reach"."""
    words = piece.words[piece.is_relative :]
    at = next((at for at, each in enumerate(words) if is_everyday(each, "knowledge")), None)
    if at is None or not all(each.senses.keys() & _OF_A_FRAME or has([each], "verb", "have") for each in words[:at]):
        return False
    rest = words[at + 1 :]
    if piece.is_of_a_player and not piece.is_relative and _is_only_a_card(rest):
        # "Then I remembered the Goblin in my hand".
        piece.words = [*rest[:-3], Lexeme({"be": "present"}, (rest[-3].span[0],) * 2, "is"), *rest[-3:]]
        return True
    while rest and (rest[0].word in ("me", "us", "is", "was") or rest[0].senses.keys() & {"when", "tint"}):
        if piece.is_relative and "be" in rest[0].senses:
            break
        rest = rest[1:]
    rest = rest[1:] if rest[1:] and rest[0].word == "that" and not rest[1].senses.keys() & {"be", "verb"} else rest
    verbs = [at for at, each in enumerate(rest) if each.senses.keys() & {"be", "verb", "do"} and each.form != "ing"]
    is_a_clause = bool(verbs) and (verbs[0] > 0) != piece.is_relative and not has(rest[:1], "wh")
    if (
        not is_a_clause
        or has(rest[: verbs[0]], "prep", "to", "about")
        or not (piece.is_relative or piece.is_of_people or at)
    ):
        return False
    piece.words = [*piece.words[: piece.is_relative], *rest]
    piece.standing = "doubtful" if not piece.is_of_a_player and is_a_remark(piece, known) else "told"
    return True


def _is_only_a_card(words: list[Lexeme]) -> bool:
    kinds = ("card", "prep", "owner", "zone")
    return len(words) == len(kinds) + 1 and all(map(has, ([each] for each in words[1:]), kinds))


def _tint(piece: Piece, start: int, end: int) -> bool:
    piece.words[start:end] = [replace(each, senses={"tint": ""}) for each in piece.words[start:end]]
    return True


def _needs_a_place(piece: Piece) -> bool:
    head = piece.head or next((each for each in piece.words if "verb" in each.senses and piece.is_asked), None)
    is_placed = has(piece.words, "zone") or any(each.word in ("out", "down") for each in piece.words)
    return not is_placed and (head is None or "verb" not in head.senses or head.senses["verb"] in _NEED_A_PLACE)


def _drop_the_stress(piece: Piece, at: int) -> bool:
    """ "I only cast it last turn", "the Valkyrie herself"."""
    word, before, after = piece.words[at], without_tints(piece.words[:at])[-1:], without_tints(piece.words[at + 1 :])
    if word.word in ("herself", "himself", "itself"):
        is_its_own_object = has(piece.words[:at], "verb", "give", "create", "get", "deal")
        return any(each.named for each in before) and not is_its_own_object and _tint(piece, at, at + 1)
    is_of_a_verb = any(each.senses.keys() <= {"verb", "want"} and each.senses for each in after[:1])
    # "I only have", "I only attack with" and "it only hits" say that there is no more.
    is_of_its_time = has(after[:1], "want") or has(after, "when", "last_turn", "this_turn", "just", "earlier")
    is_of_its_time = is_of_its_time or has(after, "time") or any(each.word == "ago" for each in after)
    is_idle = word.word == "only" and is_of_a_verb and is_of_its_time and not has(after[:1], "verb", "have", "attack")
    return is_idle and not piece.is_asked and _tint(piece, at, at + 1)


def _drop_its_size(piece: Piece, at: int, known: Known, asked: Piece | None) -> bool:
    """ "Huge" adds nothing where the card is so as printed or by what it counts, or where no size matters."""
    before, after = without_tints(piece.words[:at]), without_tints(piece.words[at + 1 :])
    if piece.words[at].word not in _BIG:
        return False
    card = next((each.named for each in (*after[:1], *before[-2:]) if each.named), None)
    is_so = card is not None and (is_big(card) or known.tells_a_size or cards.has_a_counted_size(Thing((0, 0), card)))
    if not (is_so or (asked is not None and "size" in beside_the_point(known, asked))):
        return False
    if before[1:] and "be" in before[-1].senses and before[-2].named and not after:
        piece.words[piece.words.index(before[-1]) :] = [
            replace(piece.words[at], senses={"verb": "mention"}, form="present")
        ]
        return True
    return _tint(piece, at, at + 1)


def _drop_a_word(piece: Piece, at: int, known: Known) -> bool:
    """An adverb, or an adjective before its noun."""
    word, before, after = piece.words[at], without_tints(piece.words[:at]), without_tints(piece.words[at + 1 :])
    if not is_spare(word) or is_everyday(word, "telling_adverb") or (not is_everyday(word) and is_a_term(word.word)):
        return False
    if word.word in ("game", "round") and "chat" in word.senses and not piece.sentence and len(before) < 2:
        return _tint(piece, at - has(before, "prep"), at + 1)
    if word.word == "there":
        return not _needs_a_place(piece) and not has(before[-1:], "prep") and _tint(piece, at, at + 1)
    if is_everyday(word, "idle"):
        is_last = (not after and not has(before[-1:], "verb")) or has(before[-1:], "det") or has(before[-1:], "owner")
        is_a_degree = word.word in ("early", "soon", "long", "much", "far") and any(
            e.word == "enough" for e in after[:1]
        )
        return not (
            (is_last and word.word in ("right", "way", "long", "much", "far", "early")) or is_a_degree
        ) and _tint(piece, at, at + 1)
    describes = bool(after) and bool(
        after[0].named or after[0].senses.keys() & {"thing", "subtype", "size", "person", "zone", "noun", "number"}
    )
    is_an_adjective = is_everyday(word, "adjective", "mood")
    return (is_an_everyday_adverb(word) or (describes and is_an_adjective)) and _tint(piece, at, at + 1)


def _drop_a_phrase(piece: Piece, at: int) -> bool:
    """A preposition with an everyday noun: "at that moment", "under my elbow", "with no response from him"."""
    words, end = piece.words, at + 1
    if not (
        is_spare(words[at]) and (is_everyday(words[at], "noun", "occasion", "manner") or words[at].word == "response")
    ):
        return False
    start = next((place for place in range(at - 1, -1, -1) if not _may_lead_to_a_noun(words[place])), -1)
    while end < len(words) and is_spare(words[end]) and is_everyday(words[end], "noun", "occasion", "manner"):
        end += 1
    if start < 0 or "prep" not in words[start].senses or words[start].word == "of":
        return False
    if words[end : end + 1] and words[end].senses.keys() & {"thing", "noun", "possessive", "card", "subtype"}:
        return False
    is_a_place = words[start].senses["prep"] in ("in", "on", "at", "to", "under", "from") and has(words, "verb", "have")
    is_a_place = (
        is_a_place and not is_everyday(words[end - 1], "occasion", "manner") and words[end - 1].word != "moment"
    )
    if (
        has(words[end : end + 1], "prep", "of")
        or is_a_place
        or (_needs_a_place(piece) and start and not has(words, "verb", "have"))
    ):
        return False
    is_a_party = words[start].senses["prep"] in ("on", "at", "to", "with", "by", "targeting", "using", "thanks", "from")
    is_a_party = is_a_party and (has(words[start:at], "owner") or has(words[start:at], "det", "the", "a")) and start > 0
    return not (is_a_party and not is_everyday(words[end - 1], "occasion", "manner")) and _tint(piece, start, end)


def _drop_what_is_vague(piece: Piece, at: int) -> bool:
    """From a preposition or a participle on: "for a bit of extra damage", "gumming up the ground"."""
    words = piece.words
    for start in (
        each
        for each in range(min(at + 1, len(words) - 1), 0, -1)
        if each + 1 < len(words) or words[each].form != "base"
    ):
        first, head = words[start], without_tints(words[:start])
        end = next(
            (place for place in range(max(at, start) + 1, len(words)) if _opens_a_fact(words, place)), len(words)
        )
        rest, kept = without_tints(words[start:end]), Piece([], [*words[:start], *words[end:]], 0)
        if (
            not (head and rest and kept.has_a_verb and is_vague(rest) and end > at)
            or first.word == "of"
            or has(head[-1:], "prep")
        ):
            continue
        if not first.senses and first.form in ("ing", "past"):
            is_had = (bool(head[-1].named) and has(head, "verb", "have", "control")) or has(head[:1], "be")
            is_at_work = first.form == "ing" and any(
                is_loaded(rest, n) or has([e], "owner") or has([e], "pronoun", "i") for n, e in enumerate(rest)
            )
            is_elsewhere = has(rest, "prep", "in", "at", "under") or has(rest, "unsaid")
            if is_had and not is_elsewhere and (is_everyday(first, "stance") or is_at_work):
                return _tint(piece, start, end)
        elif "prep" in first.senses and "verb" not in first.senses and not _needs_a_place(kept):
            is_a_party = first.senses["prep"] not in ("for", "in", "without", "during", "about") or (
                first.word == "into" and not has(head, "verb", "attack")
            )
            is_a_party = (
                is_a_party
                or has(rest, "person")
                or has(rest, "name")
                or (has(rest, "pronoun") and first.word != "without")
            )
            is_a_manner = (
                has(rest, "keyword")
                or has(rest, "quality")
                or (first.word == "for" and has(head, "verb", "tap", "sacrifice", "search", "activate", "use", "pay"))
            )
            is_strange = any(
                not each.senses and not is_everyday(each) and not is_everyday(each, "idle") for each in rest
            )
            if not (is_a_party or is_a_manner or is_strange):
                return _tint(piece, start, end)
    return False


def _opens_a_fact(words: list[Lexeme], at: int) -> bool:
    word = words[at]
    return "when" in word.senses or ("prep" in word.senses and word.word != "of" and not is_vague(words[at : at + 4]))


def _may_lead_to_a_noun(word: Lexeme) -> bool:
    is_plain = is_spare(word) and (is_everyday(word, "adjective", "noun") or "tint" in word.senses)
    return is_plain or ("prep" not in word.senses and bool(word.senses.keys() & {"det", "owner", "ordinal", "format"}))


def _cut_its_end(piece: Piece, last: int, pieces: list[Piece], asked: Piece | None, text: str) -> bool:
    """ "…that I wanted back", "…to hide behind", "…feeling safe": what is left must be a clause."""
    words, place = piece.words, pieces.index(piece)
    for at in (each for each in range(min(last + 1, len(words) - 1), 1, -1) if may_open_a_clause(words, each)):
        is_relative = words[at].word in ("that", "where")
        first = Piece(piece.links, words[:at], piece.sentence, piece.before)
        if words[at - 1].word == "that" or (
            words[at].form == "ing" and words[at - 1].named and has(words, "verb", "have")
        ):
            continue
        end = Piece([], words[at + is_relative :], piece.sentence, piece, ends_in_a_query=piece.ends_in_a_query)
        if not first.has_a_verb or has(words[at - 1 : at], "want") or has(words[at - 1 : at], "can"):
            continue
        is_on_the_card = is_relative and bool(end.words) and (not end.subject or end.is_of_a_player)
        end.words = [replace(words[at], word="which"), *end.words] if is_on_the_card else end.words
        has_its_own = (
            is_on_the_card
            or bool(end.subject)
            or end.words[0].word == "to"
            or "aside" in end.words[0].senses
            or end.words[0].form == "ing"
        )
        known = known_beside(piece, [*pieces, first], text)
        known.asks_of_an_act = True
        piece.words = first.words
        pieces.insert(place + 1, end)
        if has_its_own and _pass_it(end, pieces, known, asked):
            for each in pieces[place + 2 : place + 3]:
                each.before = end
            return True
        piece.words = words
        pieces.remove(end)
    return False


def may_open_a_clause(words: list[Lexeme], at: int) -> bool:
    word, before, after = words[at], without_tints(words[:at])[-1:], words[at + 1 : at + 2]
    is_whole = any(
        each.senses.keys() & {*NOMINAL, "when"} and not each.senses.keys() <= {"det", "owner"} for each in before
    )
    is_a_verb = any(is_spare(each) or "verb" in each.senses for each in after) and not has(after, "zone")
    is_a_subject = word.word in ("i", "he", "she", "we") or (word.word == "my" and has(after, "person"))
    is_a_motive = (word.word == "to" and is_a_verb) or (word.form == "ing" and "verb" not in word.senses)
    is_a_motive = is_a_motive or ("aside" in word.senses and word.word == "just")
    return is_whole and (is_a_subject or is_a_motive or (word.word in ("that", "where") and bool(after)))
