"""Telling a remark from a fact: reasoning, a restatement of what a card does, or that nothing else happened.

A remark has a cue, and brings in nothing: each of its concepts is in the story or on a named card already.
"""

from kb.questions.lexemes import Lexeme
from kb.questions.stories import cards
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.glosses import printed_on
from kb.questions.stories.known import Known, is_a_deed
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.rows import kinds_of
from kb.questions.stories.scene import Thing

# With a thing as its subject, each of these says what is so in general, and tells of no event.
_LASTING = ("have", "give", "create", "cost", "work", "stop", "save", "affect", "pump", "benefit", "stay", "trigger")
_BEFALLING = ("get", "gain", "lose", "take", "draw", "win", "survive", "die")
_RESULTS = ("get", "take", "create", "search", "shuffle", "scry")
_STANDINGS = frozenset(
    {
        "attach",
        "equip",
        "enchant",
        "attack",
        "block",
        "attacking",
        "blocking",
        "tapped",
        "untapped",
        "sick",
        "commander",
    }
)
_CONSEQUENCES = ("return", "untap", "create", "give", "pump", "draw", "search", "shuffle")
_OMITTED = (
    "cast",
    "play",
    "attack",
    "activate",
    "use",
    "respond",
    "die",
    "enter",
    "work",
    "gain",
    "lose",
    "deal",
    "remove",
    "leave",
)


def says_that_nothing_happened(piece: Piece) -> bool:
    """ "Nobody else cast anything". That is so anyway, in a story that doesn't tell of it."""
    words = piece.words
    is_conceded = (
        any(each.word == "even" for each in piece.links) and has(words, "verb", "cast") and has(words, "do", "past")
    )
    is_denied = has(words, "none") or (
        has(words, "not")
        and (
            has(words, "any")
            or has(words, "det", "any")
            or is_conceded
            or any(each.word == "do" and "verb" in each.senses for each in words)
        )
    )
    verbs = {each.senses["verb"] for each in words if "verb" in each.senses and "thing" not in each.senses} - {"have"}
    is_a_player = has(piece.doer, "pronoun") or has(piece.doer, "person") or not piece.subject
    if has(words, "not") and is_a_player and not has(words, "can") and verbs in ({"respond"}, {"play"}):
        # "They don't respond", "I didn't play a land".
        rest = [each for each in piece.predicate if not each.senses.keys() & {"not", "do", "verb", "when"}]
        return all(has([each], "det", "a", "any") or has([each], "thing", "land") for each in rest)
    allowed = {"none", "any", "not", "verb", "be", "do", "when", "pronoun", "person", "owner", "det", "prep", "tint"}
    return (
        is_denied
        and (bool(verbs) or has(words, "do"))
        and verbs <= set(_OMITTED)
        and all(
            each.senses.keys() & allowed or has([each], "time", "turn") or has([each], "noun", "counter")
            for each in words
        )
    )


def _is_of_a_legend(piece: Piece, known: Known) -> bool:
    """ "He was on the battlefield" is said of no player."""
    has_one = any("creature" in printed_on(each) for each in known.cards)
    rest = piece.predicate
    is_fitting = has(rest, "zone", "battlefield", "graveyard", "stack") or has(rest, "thing") or has(rest, "quality")
    return has_one and has(piece.doer, "pronoun", "he", "they", "third") and has(rest[:1], "be") and is_fitting


def is_a_remark(piece: Piece, known: Known) -> bool:
    before, rest = piece.before, piece.predicate
    goes_on = before is not None and not piece.opens_a_sentence and before.standing != "told"
    is_inferred = piece.is_a_reason or (goes_on and not has(piece.links, "link", "then"))
    if not (_is_general(piece) or has(rest, "want")) and _may_tell_how_things_stand(piece, known):
        return False
    if piece.is_a_purpose:
        piece.tells_a_result = True
        return (not goes_on and _is_an_idle_purpose(piece, known)) or (goes_on and known.holds(rest, known.values))
    if not piece.has_a_verb:
        is_taken_back = has(piece.words, "card") and (has(piece.words, "det", "no") or has(piece.words, "not"))
        return (piece.is_a_reason or (goes_on and not is_taken_back)) and known.holds(piece.words, known.values)
    if piece.is_of_a_player and has(rest[:2], "want") and known.asks_of_an_act and not has(rest, "card"):
        # The question itself says what is wanted.
        return known.holds(piece.words, known.values | {"free", "instant", "untapped"}, is_general=True)
    if piece.is_of_a_player and not _is_of_a_legend(piece, known):
        piece.tells_a_result = _is_a_result(piece, known)
        return piece.tells_a_result or (
            _is_a_players_remark(piece, goes_on=goes_on) and known.holds(piece.words, known.values)
        )
    if not (piece.doer or piece.is_relative or is_inferred):
        return False
    if has(rest[:1], "be") and rest[0].word == "there":
        return piece.is_a_reason and has(rest, "det", "no") and known.holds(rest, known.values)
    piece.tells_a_result = any(each.form == "past" for each in rest)
    if is_inferred:
        is_general = _is_general(piece) or known.is_told_in_the_past or has(rest, "want")
        return known.holds(piece.words, known.values, may_be_past=piece.is_relative, is_general=is_general)
    return _is_a_restatement(piece, known)


def _may_tell_how_things_stand(piece: Piece, known: Known) -> bool:
    """That a card speaks of being attached, tapped or new doesn't show that anything is."""
    rest = piece.predicate
    has_arrived = (
        has(rest, "verb", "cast", "play", "enter") and has(rest, "when", "this_turn", "just") and not has(rest, "not")
    )
    has_a_card = has(rest, "card") and (has(rest, "verb", "have", "hold", "wear") or has(piece.doer, "det", "only"))
    is_owned = (
        has(rest, "pronoun", "mine", "theirs") or has(rest[-1:], "possessive") or has(rest, "verb", "control", "steal")
    )
    is_owned = is_owned or (
        has(rest[:1], "be")
        and has(rest[1:2], "owner")
        and (
            has(rest[2:3], "det", "own")
            or (not piece.is_a_reason and (has(rest[2:3], "thing") or has(rest[2:3], "card")))
        )
    )
    has_a_card = (
        has_a_card or (is_owned and not has(rest, "prep", "of")) or any(each.word.startswith("attach") for each in rest)
    )
    has_a_card = has_a_card or (
        has(rest, "be") and has(rest, "zone", "command", "hand", "library", "exile") and not piece.is_a_reason
    )
    is_there = has(rest, "be") and has(rest, "zone", "battlefield", "graveyard") and has(piece.subject, "card")
    is_news = piece.opens_a_sentence and not has(piece.subject, "det", "the")
    is_news = is_news or (has(rest, "zone", "graveyard") and has(piece.links, "link", "and") and not piece.is_a_reason)
    has_a_card = has_a_card or (is_there and is_news and not has(rest, "not"))
    is_counted = has(rest[:1], "verb", "have") and has(rest, "noun", "counter") and not piece.is_a_reason
    is_listed = has(piece.doer, "det", "only") and has(piece.doer, "owner")
    has_arrived = has_arrived or (has(piece.words, "thing", "spell") and has(piece.words, "when", "this_turn"))
    if has_arrived or has_a_card or is_counted or is_listed or has(rest, "prep", "wearing"):
        return True
    words = {value for each in rest for kind, value in each.senses.items() if kind in ("verb", "state", "thing")}
    is_a_result = piece.is_relative and not has(rest, "be") and not has(rest[:2], "verb", "attack", "block", "attach")
    return not is_a_result and not words & _STANDINGS <= known.told


def _is_an_idle_purpose(piece: Piece, known: Known) -> bool:
    """ "To soften it up". It names no target that the deed lacks."""
    assert piece.before is not None
    is_aimed = has(piece.before.words, "prep", "on", "at", "targeting") or has(
        piece.before.words, "verb", "block", "attack"
    )
    refers = (
        has(piece.words, "pronoun")
        or has(piece.words, "card")
        or has(piece.words, "person")
        or has(piece.words, "owner")
    )
    return (is_aimed or not refers) and known.holds(piece.words, known.values)


def _is_a_result(piece: Piece, known: Known) -> bool:
    """ "And made both tokens": what a named card has them do, straight after the deed that sets it off."""
    rest = piece.predicate
    is_linked = (
        not piece.opens_a_sentence and has(piece.links, "link", "and", "comma") and not has(piece.links, "link", "then")
    )
    verbs = [each for each in rest if "verb" in each.senses and "noun" not in each.senses]
    if (
        not (is_linked and has(verbs[:1], "verb", *_RESULTS))
        or has(rest, "card")
        or has(rest, "not")
        or has(rest, "decline")
    ):
        return False
    is_there = [each for each in rest if each.senses.keys() & {"thing", "noun", "keyword", "subtype", "verb"}]
    values = {value for each in is_there for value in each.senses.values()} - {"get", "take"}
    return not values.isdisjoint(known.of_cards) and known.holds(rest, known.of_cards | {"basic", "land"})


def _is_general(piece: Piece) -> bool:
    rest = piece.predicate
    is_modal = has(rest, "can") or has(rest, "must") or any(each.word in ("would", "should") for each in rest)
    # "Arcades let my Wall attack" tells that it did.
    is_done = any(each.word in ("let", "allowed") for each in rest[:1]) and any(map(is_a_deed, rest))
    return is_modal or (has(rest, "rule") and not is_done)


def _is_a_players_remark(piece: Piece, *, goes_on: bool) -> bool:
    """What would happen to them, or follows for them. What they do, have or can't do is a fact."""
    rest = piece.predicate
    verbs = set([each.senses["verb"] for each in rest if "verb" in each.senses and "noun" not in each.senses][:1])
    is_a_further_reason = (
        goes_on
        and has(piece.links, "link", "and")
        and piece.before is not None
        and has(piece.before.links, "link", "because")
    )
    if has(rest, "not") and not (piece.is_a_reason and verbs and verbs <= set(_BEFALLING)):
        return False
    if (
        (goes_on and has(piece.links, "link", "when", "while", "if", "before"))
        or has(piece.links, "link", "because")
        or is_a_further_reason
    ):
        # It looks back at a deed that was told, and says nothing of how they stand.
        return (
            not (has(rest, "be") and not any(each.form == "ing" for each in rest))
            and "have" not in verbs
            and not has(rest, "can")
        )
    is_supposed = any(each.word in ("would", "should") for each in rest)
    return (is_supposed or has(piece.links, "reason")) and bool(verbs) and verbs <= set(_BEFALLING)


def _is_a_restatement(piece: Piece, known: Known) -> bool:
    """Of a card that is named, only its own concepts count. One that nothing else names is there all the same."""
    rest, subjects = piece.predicate, [each.named for each in piece.doer if each.named]
    verbs = [each for each in rest if "verb" in each.senses and not each.senses.keys() & {"noun", "zone", "state"}][:1]
    is_a_state = not _is_general(piece) and (has(verbs, "verb", "have") if verbs else has(rest, "be"))
    own = {word for each in subjects for word in known.said_of(each)} if subjects else known.of_cards
    if is_a_state:
        is_denied = has(rest, "not") or has(rest, "det", "no")
        if is_denied and any(has(rest, kind) for kind in ("zone", "state", "keyword", "time")):
            return False
        qualities = [
            each for each in rest if each.senses.keys() & {"thing", "size", "keyword", "quality", "subtype", "counter"}
        ]
        printed = {word for each in subjects or known.cards for word in printed_on(each)} | (
            known.told & {"commander", "token"}
        )
        # "It is history" may say that it is gone.
        is_a_figure = not (qualities or is_denied or has(rest, "noun", "effect", "ability")) and any(
            each.senses.keys() <= {"chat", "plain"} and not is_everyday(each, "adjective") for each in rest
        )
        is_its_own = not is_a_figure and known.holds(
            qualities, known.values if is_denied else own if verbs or has(rest, "noun", "ability") else printed
        )
        return is_its_own and known.holds(rest, known.values | own) and _has_a_known_subject(piece, known)
    is_lasting = has(verbs, "verb", *_LASTING) and verbs[0].form != "past"
    is_its_effect = bool(verbs) and verbs[0].senses["verb"] in own and not has(verbs, "verb", "attack", "block")
    is_its_effect = is_its_effect and (has(piece.doer, "noun", "trigger", "ability", "effect") or not _may_act(piece))
    is_comment = known.is_told_in_the_past and (
        any(each.form == "present" for each in verbs) or has(rest[:1], "be", "present")
    )
    is_a_result = (
        has(piece.links, "link", "and", "comma") and not piece.opens_a_sentence and has(verbs, "verb", *_CONSEQUENCES)
    )
    is_a_result = is_a_result and verbs[0].senses["verb"] in known.of_cards | own
    if has(rest, "not") and has(verbs, "verb", "resolve", "work") and not has(rest, "prep") and not _is_general(piece):
        return False
    is_denied = has(rest, "not") and has(rest, "do", "present")
    is_plain = has(rest[:2], "plain") and not has(rest, "be")
    if not (_is_general(piece) or is_lasting or is_its_effect or is_comment or is_a_result or is_denied or is_plain):
        return False
    return known.holds(
        rest, own | known.values, is_general=_is_general(piece) or is_comment or is_denied
    ) and _has_a_known_subject(piece, known)


def _may_act(piece: Piece) -> bool:
    """A creature or a spell that "kills it" may be doing so in the story."""
    return not any(each.named and kinds_of(each).isdisjoint(("creature", "instant", "sorcery")) for each in piece.doer)


def _is_only_said(piece: Piece) -> bool:
    """Where a card is first named, it is also told where it is or how it stands, unless the words are a remark."""
    rest = piece.predicate
    is_automatic = any(each.named and not cards.activations_of(Thing(each.span, each.named)) for each in piece.subject)
    if is_automatic and has(rest, "verb", "untap") and not piece.opens_a_sentence:
        return True
    return (
        has(rest, "det", "no")
        or has(rest, "verb", *_LASTING[1:])
        or _is_general(piece)
        or has(rest, "chat")
        or has(rest[-1:], "tint")
    )


def _has_a_known_subject(piece: Piece, known: Known) -> bool:
    strangers = [each for each in piece.subject if each.named and not known.holds([each], set())]
    is_a_block = "attack" in known.told and has(piece.predicate, "verb", "stop")
    if [each.word for each in piece.predicate[:2]] == ["would", "have"] and strangers:
        # It isn't there.
        return all(kinds_of(each).isdisjoint(("instant", "sorcery")) for each in strangers)
    if is_a_block and any("creature" in kinds_of(each) for each in strangers):
        return False
    if len(strangers) == 1 and strangers[0] is piece.subject[-1] and _is_only_said(piece):
        piece.left = [*piece.subject, Lexeme({"verb": "mention"}, strangers[0].span, form="present")]
        return True
    return known.holds(piece.subject, known.values)
