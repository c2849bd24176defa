"""Passing over what a question says beside the game: opinions, the occasion, and remarks."""

from kb.questions.choices import Span, UnclearError
from kb.questions.lexemes import Lexed, Lexeme
from kb.questions.stories.apostrophes import with_apostrophes_read
from kb.questions.stories.asking_piece import is_free, is_the_other_answer, the_act_that_is_asked_about, the_question
from kb.questions.stories.content import brings_another_copy, is_a_noun, tells_a_total
from kb.questions.stories.epithets import may_tell_a_cards_fate
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.hints import hints_in
from kb.questions.stories.known import (
    OF_THE_GAME,
    OF_THE_TABLE,
    Known,
    is_a_deed,
    is_of_timing,
    may_be_a_fact,
)
from kb.questions.stories.motives import leave_the_purpose_open
from kb.questions.stories.opinions import (
    announces_a_play,
    goes_on_with_an_opinion,
    mention_of,
    must_bring_in_nothing,
    seeks_assent,
    with_the_owners_of_talk,
)
from kb.questions.stories.paring import pare
from kb.questions.stories.people import with_people
from kb.questions.stories.pieces import Piece, has, pieces_of
from kb.questions.stories.remarks import is_a_remark, says_that_nothing_happened
from kb.questions.stories.reports import adds_up_over_time, is_a_report, says_what_is_counted
from kb.questions.stories.retractions import changes_what_was_told
from kb.questions.stories.settings import setting_in
from kb.questions.stories.small_talk import is_an_attitude, is_small_talk, looks_for_a_token
from kb.questions.stories.trimming import trim, with_tints
from kb.questions.stories.turn_numbers import without_turn_numbers
from ontology.values import Struct, replace

_MOST_PARED = 10
_UNREAD = frozenset({"aside", "unsaid", "chat", "plain", "habit"})


class Telling(Struct):
    """The pieces of a question, of which some are passed over."""

    pieces: list[Piece]
    text: str = ""
    asked: Piece | None = None
    times_pared: int = 0

    @property
    def lexemes(self) -> list[Lexeme]:
        kept: list[Lexeme] = []
        for piece in self.pieces:
            if (piece.standing == "passed" and not piece.left) or not piece.words or self._only_names_a_speaker(piece):
                kept += [each for each in piece.links if has([each], "link", "stop", "query") or not piece.words]
                continue
            is_orphaned = piece.before is not None and piece.before.standing == "passed" and not piece.subject
            is_orphaned = is_orphaned and piece.is_of_a_player and has(piece.predicate[:1], "verb")
            words = piece.left if piece.standing == "passed" else piece.words
            ends = [at for at, each in enumerate(piece.links) if has([each], "link", "stop", "query")]
            links = (
                piece.links[ends[0] :] if ends and piece.before and piece.before.standing == "passed" else piece.links
            )
            if self._opens_what_is_kept(piece):
                links = [each for each in links if not has([each], "link", "comma", "and", "clause")]
            kept += [*links, *(_doer_of(piece) if is_orphaned and not piece.left else ()), *words]
            if is_orphaned and not piece.left and _may_go_on_with_a_wish(piece):
                kept.append(Lexeme({"open": "wish"}, (piece.words[0].span[0], piece.words[-1].span[1])))
        kept = with_the_owners_of_talk(kept, self.pieces)
        return hints_in(self.pieces) + [each for each in kept if each.senses.keys() != {"tint"}]

    def _opens_what_is_kept(self, piece: Piece) -> bool:
        """All that came before it in its sentence is passed over, and it begins with "when" or "while"."""
        earlier = [each for each in self.pieces[: self.pieces.index(piece)] if each.sentence == piece.sentence]
        is_first = bool(earlier) and all(each.standing == "passed" and not each.left for each in earlier)
        return is_first and has(piece.links[1:], "link", "when", "while", "after", "before")

    def _only_names_a_speaker(self, piece: Piece) -> bool:
        """ "He then told me so", "my opponent and I disagree"."""
        *owner, last = piece.words
        is_bare = (
            piece.is_of_a_player and all(each.senses.keys() & {"owner", "tint"} for each in owner) and not last.named
        )
        is_listed = piece.before is not None and not piece.opens_a_sentence and has(piece.before.words, "prep")
        is_listed = is_listed and len(piece.links) == 1
        later = [each for each in self.pieces if each.sentence == piece.sentence and each.words]
        later = later[later.index(piece) + 1 :]
        after = next((each for each in later if not each.is_relative), None)
        return is_bare and not is_listed and after is not None and after.standing == "passed" and not after.left

    @property
    def mentions(self) -> list[Lexeme]:
        """The cards that are named in what is passed over. A later "it" may mean them."""
        passed = [
            each for each in self.pieces if each.standing == "passed" and (not each.left or has(each.left, "open"))
        ]
        return [
            word for each in passed for word in each.words if word.named or word.senses.keys() & {"name", "subtype"}
        ]

    @property
    def is_narrowed(self) -> bool:
        """What is passed over may tell how a choice was made."""
        return any(each.standing == "passed" and each.tells_a_result for each in self.pieces)

    def pass_over(self, unclear: UnclearError) -> bool:
        """The first remark that was in the way of the reading. False if none was."""
        for piece in (each for each in self.pieces if each.standing == "doubtful"):
            start, end = (piece.links or piece.words)[-1 if piece.links else 0].span[0], piece.words[-1].span[1]
            if any(first < end and start < last for first, last in unclear.spans):
                _pass(piece, self.pieces)
                return True
        # Small talk that was read as a fact may have led the reading astray further on.
        talk = [each for each in self.pieces if each.standing == "doubtful" and each.is_small_talk]
        for piece in talk if unclear.is_on_words else ():
            _pass(piece, self.pieces)
        if talk and unclear.is_on_words:
            return True
        return self._pare(list(unclear.spans))

    def _pare(self, spans: list[Span]) -> bool:
        self.times_pared += 1
        if self.times_pared > _MOST_PARED:
            return False
        pieces, asked = self.pieces, self.asked
        if pare(pieces, asked, spans, self.text):
            return True
        from kb.questions.stories.excising import excise

        return asked is not None and excise(pieces, asked, spans, self.text)

    def _unread(self) -> list[Span]:
        return [each.span for each in self.lexemes if each.senses.keys() <= _UNREAD]

    def must_know_every_word(self) -> None:
        while unread := self._unread():
            unclear = UnclearError(*unread)
            if not (self.pass_over(unclear) or leave_the_purpose_open(self.pieces, unread)):
                raise unclear


def _may_go_on_with_a_wish(piece: Piece) -> bool:
    """ "I want to pull off every counter and shoot him"."""
    wish = piece.before.words if piece.before and has(piece.links, "link", "and", "or") else []
    is_bare = piece.predicate[0].form == "base" and not piece.opens_a_sentence
    return is_bare and has(wish, "want") and not has(wish, "not") and any(map(is_a_deed, wish))


def _doer_of(piece: Piece) -> list[Lexeme]:
    """Its clause must begin after a card that the talk before it names, or "it" could not mean that card."""
    start = piece.words[0].span[0]
    follows_a_card = piece.before is not None and any(each.named for each in piece.before.words)
    return [replace(each, span=(start - 1, start)) if follows_a_card else each for each in piece.doer]


def _pass_what_hangs_on_it(piece: Piece, pieces: list[Piece]) -> None:
    for each in pieces[pieces.index(piece) + 1 :]:
        is_whole = each.subject and each.has_a_verb and not has(each.links, "link", "when", "while", "if", "before")
        if each.standing != "doubtful" or each.opens_a_sentence or is_whole:
            break
        each.standing = "passed"


def telling_of(lexed: Lexed, text: str) -> Telling:
    row = with_apostrophes_read(lexed.with_the_strange(text))
    pieces = pieces_of(without_turn_numbers(with_tints(with_people(row, text))))
    asked = the_question(pieces)
    if retraction := next((each for each in pieces if changes_what_was_told(each, text)), None):
        raise UnclearError(*(each.span for each in retraction.words))
    for piece in (each for each in pieces if each.words and each is not asked):
        is_counted = says_what_is_counted(piece, asked)
        piece.is_a_report = is_counted or is_a_report(piece, lexed.cards)
        if not is_counted:
            _pass_talk(piece, text)
    _tell_remarks_from_facts(pieces, asked, text)
    known = Known([each for each in pieces if each.left or not (each.standing == "passed" or each.is_small_talk)], text)
    for piece in pieces:
        if piece.is_an_opinion:
            must_bring_in_nothing(piece, known, pieces[pieces.index(piece) + 1 :], uses_capitals=lexed.uses_capitals)
        elif piece.standing == "doubtful" and (
            piece.left
            or (piece.is_small_talk and (piece.is_plainly_no_deed or looks_for_a_token(piece)))
            or _cannot_be_read(piece)
        ):
            _pass(piece, pieces)
        if piece.standing != "passed" and not piece.is_a_report:
            trim(piece)
    if act := the_act_that_is_asked_about(pieces, asked):
        act.standing, act.left = "told", []
    if ongoing := next((each for each in pieces if each.standing != "passed" and adds_up_over_time(each)), None):
        raise UnclearError(*(each.span for each in ongoing.words))
    telling = Telling(pieces, text, asked)
    telling.must_know_every_word()
    return telling


def _tell_remarks_from_facts(pieces: list[Piece], asked: Piece | None, text: str) -> None:
    told = [each for each in pieces if each.standing == "told" and each.words]
    for place, piece in enumerate(told):
        if piece is asked or piece.standing != "told" or piece.is_a_report or not is_free(piece, asked):
            continue
        is_one_more = brings_another_copy(piece.words) and (piece.is_of_a_player or not piece.subject)
        if is_one_more or (tells_a_total(piece.words) and not piece.is_a_reason) or may_tell_a_cards_fate(piece):
            continue
        # A remark is measured against the rest, but for what is passed over or may be.
        facts = [each for each in told[:place] if each.standing == "told" or each.left]
        known = Known(facts + [each for each in told[place + 1 :] if each is asked or not _may_be_a_remark(each)], text)
        known.asks_of_an_act = (
            asked is not None
            and (has(asked.words, "can") or has(asked.words, "legal"))
            and any(map(is_a_deed, asked.words))
        )
        is_why = asked is not None and piece.before is asked and not piece.subject and has(piece.links, "link", "and")
        if is_why and not has(piece.words, "verb", "die", "resolve", "survive", "trigger"):
            piece.standing = "passed" if known.holds(piece.words, known.of_cards | {"leave"}) else "told"
        elif is_a_remark(piece, known):
            piece.standing = "doubtful"
        elif is_small_talk(piece, known, asked) or _is_talk_of_a_card(piece, known, asked, told[place + 1 :]):
            piece.standing, piece.is_small_talk = "doubtful", True
            _pass_what_is_asked_in(piece, known, told[place + 1 :])


def _pass_what_is_asked_in(piece: Piece, known: Known, later: list[Piece]) -> None:
    """ "He asked if it had flying", "we argued about whether it is gone"."""
    for each in later[:1] if is_an_attitude(piece, known) else ():
        if each.before is piece and [word.word for word in each.links] in (["if"], ["whether"]):
            each.standing, each.is_an_opinion = "passed", True


def _is_talk_of_a_card(piece: Piece, known: Known, asked: Piece | None, later: list[Piece]) -> bool:
    """Talk may be the first to name a card. That is there if it is somebody's, or if the story goes on with "it"."""
    new = [each for each in piece.words if each.named and not known.holds([each], set())]
    is_denied = has(piece.words, "not") and has(piece.words, "verb", "attack", "block", "cast", "play", "activate")
    if is_denied or len(new) != 1 or not (mention := mention_of(piece, new[0], later)):
        return False
    piece.left = mention
    if not is_small_talk(piece, Known([*known.pieces, piece], known.text), asked):
        piece.left = []
    return bool(piece.left)


def _pass(piece: Piece, pieces: list[Piece]) -> None:
    piece.standing, piece.left = "passed", piece.left or setting_in(piece.words)
    _pass_what_hangs_on_it(piece, pieces)


def _may_be_a_remark(piece: Piece) -> bool:
    is_said_of_a_thing = not piece.is_of_a_player and bool(piece.doer or piece.is_relative)
    return piece.has_a_verb and (piece.is_a_reason or piece.is_a_purpose or is_said_of_a_thing)


def _cannot_be_read(piece: Piece) -> bool:
    """What only would be so is no deed, though it reads like one."""
    return has(piece.subject[:1], "pronoun", "that") or any(
        each.senses.keys() <= {"chat", "rule", "none", "any", "unsaid", "plain", "habit"}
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
            if ("aside" in each.senses and not (each.plural and is_a_noun(rest, at)))
            or ("chat" in each.senses and words[at + 1 : at + 2] == ["that"] and len(rest) > at + 3)
        ),
        None,
    )
    # Whoever agrees to do a thing does it.
    is_undertaken = (
        speech is not None and words[speech].startswith("agree") and words[speech + 1 : speech + 2] == ["to"]
    )
    if (
        speech is not None
        and not (is_undertaken or (piece.is_a_report and rest[speech].form == "ing"))
        and all(OF_THE_GAME.isdisjoint(each.senses) and not is_a_deed(each) for each in rest[:speech])
    ):
        if announces_a_play(piece, rest[speech], rest[speech + 1 :], text):
            raise UnclearError(rest[speech].span)
        piece.standing, piece.is_an_opinion = "passed", True
    elif seeks_assent(piece, text) or (
        before and before.is_an_opinion and not piece.opens_a_sentence and goes_on_with_an_opinion(piece)
    ):
        piece.standing, piece.is_an_opinion = "passed", True
    elif says_that_nothing_happened(piece) or is_the_other_answer(piece):
        piece.standing = "passed"
    elif not piece.is_a_report and _is_chat(piece, text):
        piece.standing = "passed"
        piece.left = setting_in(piece.words)


def _is_chat(piece: Piece, text: str) -> bool:
    """It has a word of the occasion, and none of the game: not in our lexicon, nor among the terms of the rules."""
    words, before = piece.words, piece.before
    goes_on = before is not None and before.standing == "passed" and not piece.opens_a_sentence
    # "And nuked it" may be a deed.
    goes_on = goes_on and not (
        has(words, "pronoun", "it", "they", "that") or any(each.word.endswith("ed") for each in words)
    )
    is_judged = has(words[-1:], "tint") or (has(words, "tint") and not piece.has_a_verb)
    is_judged = is_judged and not any(
        not each.senses and each.form == "past" and not is_everyday(each) for each in words
    )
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
        or any(has([each], kind, *values) for kind, values in OF_THE_TABLE.items())
        or (
            has([each], "number")
            and any(one.word in ("people", "numbers", "answers", "judges", "friends") for one in words)
        )
        or (OF_THE_GAME.isdisjoint(each.senses) and not is_a_deed(each) and not is_of_timing(each))
        if each.senses
        else not may_be_a_fact(each, text)
        for each in words
    )
