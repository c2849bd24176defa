"""Passing over what a question says beside the game: opinions, the occasion, and remarks."""

from dataclasses import dataclass

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexed, Lexeme
from kb.questions.stories.known import Known, may_be_a_fact
from kb.questions.stories.pieces import Piece, has, pieces_of
from kb.questions.stories.remarks import is_a_remark, says_that_nothing_happened

_OF_THE_GAME = frozenset(
    {"card", "thing", "subtype", "keyword", "zone", "time", "size", "counter", "number", "noun", "state", "method"}
    | {"sign", "quality", "setting", "fact", "symbols", "kind", "unsaid"}
)
_OF_THE_TABLE = {"noun": ("game", "one", "time", "deck", "seat", "team"), "number": ("1",), "state": ("out",)}
_IDLE_VERBS = ("have", "get", "go", "take", "create", "work", "give", "play", "stop", "trigger", "begin", "stay")
_ANNOUNCED = ("block", "attack", "pay", "choose", "pass", "cast", "activate", "sacrifice", "concede", "target", "tap")
_SPEECH = ("says", "said", "говорит", "сказал", "сказала")
_QUOTES = tuple("\"«“'‘")


@dataclass(slots=True)
class Telling:
    """The pieces of a question, of which some are passed over."""

    pieces: list[Piece]

    @property
    def lexemes(self) -> list[Lexeme]:
        kept: list[Lexeme] = []
        for piece in self.pieces:
            if (piece.standing == "passed" and not piece.left) or not piece.words:
                kept += [each for each in piece.links if has([each], "link", "stop", "query") or not piece.words]
                continue
            is_orphaned = piece.before is not None and piece.before.standing == "passed" and not piece.subject
            is_orphaned = is_orphaned and piece.is_of_a_player and has(piece.predicate[:1], "verb")
            words = piece.left if piece.standing == "passed" else piece.words
            ends = [at for at, each in enumerate(piece.links) if has([each], "link", "stop", "query")]
            links = (
                piece.links[ends[0] :] if ends and piece.before and piece.before.standing == "passed" else piece.links
            )
            kept += [*links, *(piece.doer if is_orphaned and not piece.left else ()), *words]
        return [each for each in kept if each.senses.keys() != {"tint"}]

    @property
    def mentions(self) -> list[Lexeme]:
        """The cards that are named in what is passed over. A later "it" may mean them."""
        passed = [each for each in self.pieces if each.standing == "passed" and not each.left]
        return [word for each in passed for word in each.words if word.named or "name" in word.senses]

    @property
    def is_narrowed(self) -> bool:
        """What is passed over may tell how a choice was made."""
        return any(each.standing == "passed" and each.tells_a_result for each in self.pieces)

    def pass_over(self, unclear: UnclearError) -> bool:
        """The first remark that was in the way of the reading. False if none was."""
        for piece in (each for each in self.pieces if each.standing == "doubtful"):
            start, end = (piece.links or piece.words)[-1 if piece.links else 0].span[0], piece.words[-1].span[1]
            if any(first < end and start < last for first, last in unclear.spans):
                piece.standing = "passed"
                _pass_what_hangs_on_it(piece, self.pieces)
                return True
        return False


def _pass_what_hangs_on_it(piece: Piece, pieces: list[Piece]) -> None:
    for each in pieces[pieces.index(piece) + 1 :]:
        is_whole = each.subject and each.has_a_verb and not has(each.links, "link", "when", "while", "if", "before")
        if each.standing != "doubtful" or each.opens_a_sentence or is_whole:
            break
        each.standing = "passed"


def telling_of(lexed: Lexed, text: str) -> Telling:
    strange = [Lexeme({}, span, text[slice(*span)].lower()) for span in lexed.strange]
    pieces = pieces_of(_mended(sorted([*lexed.lexemes, *strange], key=lambda each: each.span)))
    asked = _the_question(pieces)
    for piece in (each for each in pieces if each.words and each is not asked):
        _pass_talk(piece, text)
    told = [each for each in pieces if each.standing == "told" and each.words]
    for place, piece in enumerate(told):
        # A remark is measured against the rest, but for what is passed over or may be.
        facts = [each for each in told[:place] if each.standing == "told" or each.left]
        facts += [each for each in told[place + 1 :] if each is asked or not _may_be_a_remark(each)]
        if piece is not asked and _is_free(piece, asked):
            known = Known([word for each in facts for word in each.left or each.words], text)
            known.is_on_permission = asked is not None and (has(asked.words, "can") or has(asked.words, "legal"))
            is_why = (
                asked is not None and piece.before is asked and not piece.subject and has(piece.links, "link", "and")
            )
            if is_why and not has(piece.words, "verb", "die", "resolve", "survive", "trigger"):
                piece.standing = "passed" if known.holds(piece.words, known.of_cards | {"leave"}) else "told"
            else:
                piece.standing = "doubtful" if is_a_remark(piece, known) else "told"
    known = Known([word for each in told for word in each.words], text)
    for piece in pieces:
        if piece.is_an_opinion:
            _must_bring_in_nothing(piece, known, text, uses_capitals=lexed.uses_capitals)
        elif piece.standing == "doubtful" and (piece.left or _cannot_be_read(piece)):
            piece.standing = "passed"
            _pass_what_hangs_on_it(piece, pieces)
    telling = Telling(pieces)
    if unread := [
        each.span
        for each in telling.lexemes
        if not each.senses or each.senses.keys() <= {"aside", "unsaid", "chat", "plain"}
    ]:
        raise UnclearError(*unread)
    return telling


def _the_question(pieces: list[Piece]) -> Piece | None:
    marked = {each.sentence - 1 for each in pieces if has(each.links, "link", "query")}
    asking = [each for each in pieces if each.words and (each.sentence in marked or not marked)]
    return next((each for each in asking if each.is_asked), None) or next(
        (each for each in reversed(asking) if marked and not has(each.links, "link", "because", "when", "if", "while")),
        None,
    )


def _may_be_a_remark(piece: Piece) -> bool:
    is_said_of_a_thing = not piece.is_of_a_player and bool(piece.doer or piece.is_relative)
    return piece.has_a_verb and (piece.is_a_reason or piece.is_a_purpose or is_said_of_a_thing)


def _is_free(piece: Piece, asked: Piece | None) -> bool:
    """What follows the question in its sentence is part of it, unless it is a reason."""
    # Russian word order doesn't show what a clause is about, so only its link can.
    if piece.holds_a_question or (
        (asked is None or any(each.russian for each in piece.words)) and not piece.is_a_reason
    ):
        return False
    if asked is None or piece.sentence != asked.sentence or piece.words[0].span < asked.words[0].span:
        return True
    if has(piece.links, "link", "because") or any(each.word in ("even", "хотя") for each in piece.links):
        return True
    # "Does it trigger, so I get a card?" only says why it is asked.
    return _asks_of_a_trigger(asked) and (has(piece.links, "reason") or has(piece.links, "link", "and"))


def _asks_of_a_trigger(asked: Piece) -> bool:
    return has(asked.words, "verb", "trigger") and not has(asked.words, "wh")


def _cannot_be_read(piece: Piece) -> bool:
    """What only would be so is no deed, though it reads like one."""
    return has(piece.subject[:1], "pronoun", "that") or any(
        each.senses.keys() <= {"chat", "rule", "none", "any", "unsaid", "plain"}
        or each.word in ("would", "should")
        or "can" in each.senses
        for each in piece.words
    )


def _pass_talk(piece: Piece, text: str) -> None:
    before, rest = piece.before, piece.predicate
    words = [each.word for each in rest]
    # "He laughs that three isn't four" is speech too.
    speech = next(
        (
            at
            for at, each in enumerate(rest)
            if "aside" in each.senses
            or ("chat" in each.senses and words[at + 1 : at + 2] == ["that"] and len(rest) > at + 3)
        ),
        None,
    )
    if speech is not None and all(
        _OF_THE_GAME.isdisjoint(each.senses) and not _is_a_deed(each) for each in rest[:speech]
    ):
        if _announces_a_play(piece, rest[speech], rest[speech + 1 :], text):
            raise UnclearError(rest[speech].span)
        piece.standing, piece.is_an_opinion = "passed", True
    elif before and before.is_an_opinion and not piece.opens_a_sentence and _goes_on_with_an_opinion(piece):
        piece.standing, piece.is_an_opinion = "passed", True
    elif says_that_nothing_happened(piece) or _is_the_other_answer(piece):
        piece.standing = "passed"
    elif _is_chat(piece, text):
        piece.standing = "passed"
        piece.left = [each for each in piece.words if has([each], "setting", "commander")][:1]


def _is_the_other_answer(piece: Piece) -> bool:
    """ "Can it block, or is it summoning sick?" asks the first."""
    before = piece.before
    is_second = (
        before is not None
        and (before.is_asked or has(before.words[:1], "can"))
        and not has(before.words, "wh")
        and has(piece.links, "link", "or")
    )
    is_plain = not any(has(piece.words, kind) for kind in ("card", "number", "can", "wh")) and not has(
        piece.words, "verb", "have"
    )
    if is_second and is_plain and has(piece.words[:1], "must"):
        return True
    return is_second and piece.is_asked and is_plain and has(piece.subject or piece.words[1:2], "pronoun")


def _is_a_deed(word: Lexeme) -> bool:
    return word.senses.get("verb", "have") not in _IDLE_VERBS


def _is_chat(piece: Piece, text: str) -> bool:
    """It has a word of the occasion, and none of the game: not in our lexicon, nor among the terms of the rules."""
    words, before = piece.words, piece.before
    goes_on = before is not None and before.standing == "passed" and not piece.opens_a_sentence
    # "And nuked it" may be a deed.
    goes_on = goes_on and not (
        has(words, "pronoun", "it", "they", "that") or any(each.word.endswith("ed") for each in words)
    )
    is_judged = has(words[-1:], "tint") or (has(words, "tint") and not piece.has_a_verb)
    # "And made me the lucky one" may say what the deed before it was aimed at.
    is_more_of_a_deed = (
        before is not None and before.standing == "told" and not (piece.opens_a_sentence or piece.subject)
    )
    if is_more_of_a_deed and (has(piece.predicate, "pronoun", "i", "he", "self") or has(piece.predicate, "person")):
        return False
    if not (has(words, "chat") or is_judged or (goes_on and not piece.subject)) or (
        piece.is_asked and not has(words, "chat")
    ):
        return False
    return all(
        "chat" in each.senses
        or (has([each], "setting", "commander") and not has(words, "owner"))
        or any(has([each], kind, *values) for kind, values in _OF_THE_TABLE.items())
        or (
            has([each], "number")
            and any(one.word in ("people", "numbers", "answers", "judges", "friends") for one in words)
        )
        or (_OF_THE_GAME.isdisjoint(each.senses) and not _is_a_deed(each) and not _is_of_timing(each))
        if each.senses
        else not may_be_a_fact(each, text)
        for each in words
    )


def _is_of_timing(word: Lexeme) -> bool:
    return has(
        [word], "when", "tapped_out", "response", "trigger_response", "unblocked", "next_turn", "after_blocks", "alone"
    )


def _goes_on_with_an_opinion(piece: Piece) -> bool:
    """What follows "but" or "because" may be a fact, and so may what a player then does."""
    rest = piece.predicate
    if piece.is_asked or has(piece.words[:1], "can") or has(piece.links, "link", "because", "then"):
        return False
    if has(piece.links, "link", "clause") and not has(piece.links, "reason"):
        return False
    is_hedged = any(has(rest, kind) for kind in ("not", "can", "must")) or any(
        each.word in ("would", "should", "will") for each in rest
    )
    is_subordinate = has(piece.links, "link", "if", "when", "while", "after", "before", "or")
    is_idle = all(
        _OF_THE_GAME.isdisjoint(each.senses) and not _is_a_deed(each) and not each.word.endswith("ed") for each in rest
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
        piece.subject and any(each.form == "past" and _is_a_deed(each) for each in rest[:1]) and not is_subordinate
    )


def _announces_a_play(piece: Piece, verb: Lexeme, said: list[Lexeme], text: str) -> bool:
    """ "He said he'd block" and "she says 'in response, Shock'" are play, and no opinion."""
    if not piece.is_of_a_player or verb.word not in _SPEECH:
        return False
    is_quoted = text[verb.span[1] :].lstrip(" ,:").startswith(_QUOTES)
    first = next((each for each in said if "verb" in each.senses), None)
    is_their_own = has(said[:1], "pronoun", "he", "they", "third") or (
        has(said[:1], "pronoun", "i") and has(piece.doer, "pronoun", "i")
    )
    is_a_deed = first is not None and first.senses["verb"] in _ANNOUNCED and not (has(said, "can") or has(said, "must"))
    is_play = any(
        each.named
        or _is_a_deed(each)
        or ("number" not in each.senses and not each.senses.keys().isdisjoint(("state", "noun")))
        for each in said
    )
    return (is_quoted and (is_play or len(said) < 3)) or any(map(_is_of_timing, said)) or (is_their_own and is_a_deed)


def _must_bring_in_nothing(piece: Piece, known: Known, text: str, *, uses_capitals: bool) -> None:
    """An opinion may use any words, but brings in no card or counter, and says of no card that it has a keyword."""
    new = [
        each.span
        for each in piece.words
        if (each.named and (text[each.span[0]].isupper() or not uses_capitals))
        or (
            has([each], "noun", "counter")
            and (has(piece.words, "verb", "have") or has(piece.words, "number") or has(piece.words, "counter"))
        )
        or (each.senses.keys() == {"keyword"} and not has(piece.words, "det", "a"))
        if not known.holds([each], known.values)
    ]
    if new:
        raise UnclearError(*new)


def _mended(row: list[Lexeme]) -> list[Lexeme]:
    """In chat, "its an artifact" has no apostrophe."""
    mended: list[Lexeme] = []
    for lexeme, after in zip(row, [*row[1:], None], strict=False):
        is_done = after is not None and after.form == "past" and "verb" in after.senses
        if lexeme.word == "its" and after and (is_done or not {"det", "state", "prep"}.isdisjoint(after.senses)):
            mended += [Lexeme({"pronoun": "it"}, lexeme.span), Lexeme({"be": "present"}, lexeme.span)]
        elif (
            "possessive" in lexeme.senses
            and after
            and (after.senses.keys() in ({"prep"}, {"not"}, {"rule"}) or after.word in ("a", "an", "the"))
        ):
            mended.append(Lexeme({"be": "present"}, lexeme.span))
        elif not (lexeme.word == "a" and "det" in lexeme.senses and mended and mended[-1].senses.get("det") == "a"):
            mended.append(lexeme)
    return mended
