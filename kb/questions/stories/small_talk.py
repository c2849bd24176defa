"""Telling small talk from a fact by its subject and its verb: a feeling, a habit, a judgement, or what wasn't done."""

from itertools import pairwise

from kb.oracle.programs import May
from kb.questions.lexemes import Lexeme
from kb.questions.names import Named
from kb.questions.stories.cards import everything_of
from kb.questions.stories.content import may_tell_the_moment, refers_to_a_card
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import Known, is_a_deed, is_of_the_game, is_of_timing, may_be_a_fact
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.rows import is_a_spell, kinds_of
from kb.questions.stories.scene import Thing

# A wish for one of these may be the very act that is asked about.
ACTS = frozenset(
    [
        "cast",
        "play",
        "respond",
        "activate",
        "use",
        "attack",
        "block",
        "sacrifice",
        "tap",
        "equip",
        "attach",
        "target",
        "pay",
        "kill",
        "destroy",
        "counter",
        "exile",
        "bounce",
        "put",
        "give",
        "hit",
        "ping",
        "crew",
        "save",
        "choose",
        "discard",
        "animate",
        "pump",
        "steal",
        "search",
        "cycle",
        "blink",
        "reanimate",
        "remove",
    ]
)
# That one of these wasn't done is so anyway, in a story that doesn't tell of it.
_UNTOLD = frozenset(
    [
        "cast",
        "play",
        "respond",
        "activate",
        "use",
        "attack",
        "equip",
        "attach",
        "crew",
        "animate",
        "sacrifice",
        "kill",
        "destroy",
        "counter",
        "exile",
        "bounce",
        "hit",
        "ping",
        "pump",
        "affect",
        "target",
        "work",
        "go",
        "deal",
        "save",
    ]
)
_KINDRED = (
    "cast play respond use resolve",
    "activate use tap equip attach crew animate put ping",
    "attack connect hit",
)
# Done over and over, these leave nothing behind on a card.
_TRACELESS = ("cast", "play", "attack", "block", "sacrifice", "win", "lose", "draw", "use", "work", "trigger", "die")
_AIMED_AT_PLAYERS = ("attack", "hit", "connect", "target", "deal", "give", "ping", "drain", "mill")
_AT_THE_TABLE = frozenset({"library", "hand", "graveyard", "exile", "token", "life", "mana", "damage", "turn", "deck"})
_OF_A_JUDGEMENT = frozenset({"card", "cards", "target", "draw", "play", "spell", "thing", "stuff", "trick", "turn"})
_ONLY_SAID = ("ask", "argu", "wonder", "suggest", "refus", "worr", "debat", "doubt", "question", "complain", "grumbl")
_PERMANENTS = ("creature", "artifact", "enchantment", "land", "planeswalker")
_IMPRESSIONS = ("seem", "sound", "look", "feel", "felt")
_OF_DECKS = frozenset({"deck", "decks", "list", "sideboard", "precon", "build", "brew", "mirror", "matchup"})


def is_small_talk(piece: Piece, known: Known, asked: Piece | None) -> bool:
    if any(
        each.russian or ("unsaid" in each.senses and (each is piece.head or each.word in ("bigger", "smaller")))
        for each in piece.words
    ) or _waits_or_wishes(piece):
        return False
    if _is_a_wish(piece):
        return _is_an_idle_wish(piece, known, asked)
    return (
        is_an_attitude(piece, known)
        or _is_everyday_life(piece, known)
        or _is_a_habit(piece, known)
        or _is_a_judgement(piece, known)
        or _denies_a_deed(piece, known)
        or _is_on_decks(piece, known)
        or _is_an_everyday_purpose(piece, known)
    )


def _waits_or_wishes(piece: Piece) -> bool:
    """Waiting may take a turn, and "I wish I still had it" says that it is gone."""
    head, rest = piece.head, piece.after_the_head
    is_timed = not has(rest[:1], "prep", "for") or has(rest, "time")
    return head is not None and (head.word.startswith("wish") or (head.word.startswith("wait") and is_timed))


def _brings_in_nothing(words: list[Lexeme], known: Known, *more: str) -> bool:
    rest = [each for each in words if not _is_only_everyday(each)]
    return known.holds(rest, known.values | set(more), may_be_past=True, is_general=True)


def _is_only_everyday(word: Lexeme) -> bool:
    return is_everyday(word) and word.senses.keys().isdisjoint(("thing", "time", "unsaid", "state"))


def _is_a_wish(piece: Piece) -> bool:
    head = piece.head
    is_one = head is not None and (has([head], "want") or is_everyday(head, "wish"))
    return is_one and (piece.is_of_people or piece.goes_on_of_people)


def _is_an_idle_wish(piece: Piece, known: Known, asked: Piece | None) -> bool:
    """What is wished for isn't so, and may be of any sort. It names no card that the story lacks."""
    head, rest = piece.head, piece.after_the_head
    assert head is not None
    is_given_up = has(piece.words, "not") or head.form in ("past", "ing") or piece.is_a_reason
    is_for_an_act = any(each.named or each.senses.get("verb") in ACTS for each in rest[:3])
    has_its_own_act = asked is not None and any(each.senses.get("verb") in ACTS - {"pay"} for each in asked.words)
    is_owned = has(rest, "owner") or has(rest, "possessive") or has(rest, "det", "the")
    if is_for_an_act and not (is_given_up or has_its_own_act):
        return False
    if is_owned or is_for_an_act or has(rest, "number"):
        return _brings_in_nothing(rest, known, *_AT_THE_TABLE, "gone")
    return _brings_in_nothing([each for each in rest if each.named], known)


def is_an_attitude(piece: Piece, known: Known) -> bool:
    """ "He laughed at it", "I reached for my deck", "she was delighted"."""
    head, rest = piece.head, piece.after_the_head
    if head is None or not (piece.is_of_people or piece.goes_on_of_people):
        return False
    moods = rest[:1] if has([head], "verb", "get") else [head]
    is_a_gesture = head.senses.keys() == {"chat"} or looks_for_a_token(piece)
    if not (is_a_gesture or is_everyday(head, "attitude") or any(is_everyday(each, "mood") for each in moods)):
        return False
    # "He pointed it at me" and "announced it" are plays.
    is_a_play = head.word.startswith(("point", "announc")) and (has(rest[:1], "pronoun") or has(rest[:2], "card"))
    is_a_play = is_a_play and not (has(rest[1:2], "be") or "prep" in head.senses or has(rest[:1], "prep"))
    # What is watched, enjoyed or gladly done did happen. What is asked for or wondered about needn't have.
    has_a_deed = not head.word.startswith(_ONLY_SAID) and any(
        _is_a_verb(each) and last.senses.keys().isdisjoint(("det", "owner")) for last, each in pairwise([head, *rest])
    )
    is_aimed = any(has([each], "prep", "at", "on") for each in rest[1:]) and not has(rest[:1], "prep")
    is_a_play = is_a_play or (head.word.startswith("point") and is_aimed and "prep" not in head.senses)
    is_done = head.word.startswith(("decid", "agree", "happy", "glad", "delighted", "pleased"))
    is_a_play = is_a_play or (is_done and has(rest[:1], "prep", "to") and any(map(is_of_the_game, rest)))
    is_a_fact = has(rest, "noun", "counter", "face") or has(rest, "when", "instead")
    is_a_fact = is_a_fact or any(each.word in ("rid", "loss", "go", "gone") for each in rest)
    is_a_fact = is_a_fact or (
        has(rest, "be") and refers_to_a_card(rest) and any(not each.senses and not is_everyday(each) for each in rest)
    )
    is_a_fact = is_a_fact or (known.asks_of_an_act and any(may_tell_the_moment(rest, at) for at in range(len(rest))))
    is_an_order = not piece.subject and head.form == "base" and has(rest, "card")
    is_a_sum = is_a_gesture or (head.word.startswith(("ask", "demand")) and not has(rest, "thing"))
    rest = [each for each in rest if not (is_a_sum and "number" in each.senses) and each.word != "bin"]
    return not (is_a_play or has_a_deed or is_a_fact or is_an_order) and _brings_in_nothing(rest, known, *_AT_THE_TABLE)


def _is_a_verb(word: Lexeme) -> bool:
    return "verb" in word.senses and word.senses.keys().isdisjoint(("noun", "thing", "zone")) and not is_everyday(word)


def looks_for_a_token(piece: Piece) -> bool:
    """For the piece of cardboard: "I went digging for a Spirit token"."""
    head, rest = piece.head, piece.after_the_head
    if head is None:
        return False
    is_looking = has([head], "verb", "search") or head.word.startswith(("go", "went", "pick", "own", "borrow"))
    return is_looking and has(rest[-1:], "thing", "token") and not has(rest, "card") and not has(rest, "prep", "with")


def _is_everyday_life(piece: Piece, known: Known) -> bool:
    """It has nothing of the game, and its verb is known to be none of the game's: "I lost my temper"."""
    head, rest = piece.head, piece.after_the_head
    if not (piece.is_of_people or piece.goes_on_of_people or piece.is_of_everyday_things or head is None):
        return False
    is_more_of_a_deed = not piece.subject and piece.before is not None and piece.before.standing == "told"
    if is_more_of_a_deed and not piece.opens_a_sentence and any(map(_is_a_party, piece.words)):
        return False
    words = (
        [each for each in piece.words if each not in piece.subject]
        if head is None
        else [*piece.words[len(piece.subject) : piece.words.index(head)], *rest]
    )
    is_plain = all(
        not (is_of_the_game(each) or is_of_timing(each) or _refers_to_a_thing(each))
        if each.senses
        else is_everyday(each) or not may_be_a_fact(each, known.text)
        for each, after in zip(words, [*words[1:], None], strict=False)
        if not (has([each], "number") and after is not None and is_everyday(after, "noun", "occasion"))
    )
    objects = [each for each in rest if not each.senses.keys() & {"det", "owner", "tint", "number"}][:1]
    has_an_everyday_object = any(is_everyday(each) and "prep" not in each.senses for each in objects)
    if head is None or not is_plain:
        return (
            is_plain
            and not piece.subject
            and all(each.senses or is_everyday(each) for each in piece.words)
            and (any(map(is_everyday, piece.words)))
        )
    if "verb" not in head.senses:
        return is_everyday(head) or has([head], "chat") or has([head], "tint")
    if head.senses["verb"] in ("go", "get", "take", "begin", "stop", "stay", "create", "keep", "give"):
        return any(map(is_everyday, rest)) or (has(rest[:1], "prep") and not has(rest, "person"))
    return has_an_everyday_object and head.senses["verb"] not in ("attack", "block", "draw", "pass", "concede")


def _is_a_party(word: Lexeme) -> bool:
    return has([word], "pronoun", "i", "he", "self", "they") or has([word], "person") or has([word], "name")


def _refers_to_a_thing(word: Lexeme) -> bool:
    return (
        "pronoun" in word.senses
        and word.senses["pronoun"] not in ("i", "we", "you", "everyone")
        and ("owner" not in word.senses and "det" not in word.senses)
    )


def _is_a_habit(piece: Piece, known: Known) -> bool:
    """ "Like I do every turn", "it always comes back", "I've been attacking with it all game"."""
    head, rest = piece.head, piece.after_the_head
    early = piece.words[: piece.words.index(head)] if head else piece.words
    is_usual = has(piece.links, "link", "like") and (head is None or has([head], "verb", "have")) and piece.is_of_people
    is_usual = is_usual or has(early, "habit") or any(each.senses.keys() == {"habit"} for each in rest)
    is_on_me = has(rest[:1], "pronoun", "i") and not has([head] if head else [], "verb", *_AIMED_AT_PLAYERS)
    is_ongoing = head is not None and head.form == "ing" and (has(early, "be", "perfect") or is_on_me)
    if not (is_usual or is_ongoing) or has(piece.words, "when", "this_turn", "now", "just"):
        return False
    if head is not None and (is_ongoing or head.form == "past" or piece.is_of_people or has(early, "verb", "keep")):
        is_on_a_thing = any(each.named or _refers_to_a_thing(each) for each in rest)
        is_on_a_thing = is_on_a_thing or not (piece.is_of_people or is_on_me or has(rest, "owner", "i"))
        is_on_a_side = not piece.is_of_people and has(rest, "prep", "for", "with", "under", "on") and is_ongoing
        if is_ongoing and is_everyday(head, "growth") and not known.tells_a_size:
            return False
        if is_on_a_side or has([head], "verb", "hold", "wear", "have", "control", "keep", "gain", "put", "give"):
            return False
        if is_on_a_thing and not (has([head], "verb", *_TRACELESS) or is_everyday(head, "verb") or head.word == "done"):
            return False
    generic = [each for each in rest if each.plural and not has(rest, "owner") and not has(rest, "number")]
    words = [each for each in piece.words if each is not head and each not in generic]
    return _brings_in_nothing(words, known, "turn", "earlier", "plain", "time")


def _is_a_judgement(piece: Piece, known: Known) -> bool:
    """ "Which sounds too good", "that's why I love it", "it was a rough draw"."""
    rest = piece.predicate
    impression = next((each for each in piece.words if not each.named and each.word.startswith(_IMPRESSIONS)), None)
    is_so = impression is not None and has(piece.words[piece.words.index(impression) :][2:3], "be")
    if impression and not is_so and not any(map(is_a_deed, piece.words[: piece.words.index(impression)])):
        words = [each for each in piece.words if each is not impression and "number" not in each.senses]
        return _brings_in_nothing(words, known, *_AT_THE_TABLE)
    is_vague = piece.is_relative or has(piece.subject, "pronoun", "that", "it") or piece.is_of_everyday_things
    start = next((at for at, each in enumerate(rest[:3]) if "be" in each.senses), None)
    if not is_vague or start is None or any(map(is_of_timing, rest)):
        return False
    said = rest[start + 1 :]
    if any(each.word in ("what", "why", "how") for each in said[:1]):
        return _brings_in_nothing(said, known, *_AT_THE_TABLE)
    # "It is on vacation" may be about a card.
    is_placed = has(said[:1], "prep") and not has(piece.subject, "pronoun", "that")
    has_a_cue = any(is_everyday(each) or each.senses.keys() & {"chat", "tint"} for each in said)
    is_plain = all(
        each.word in _OF_A_JUDGEMENT or not is_of_the_game(each)
        if each.senses
        else is_everyday(each) or not (may_be_a_fact(each, known.text) or each.word.endswith("ed"))
        for each in said
    )
    is_owned = has(said[-1:], "possessive") or has(said, "person") or has(said[:1], "pronoun")
    return has_a_cue and is_plain and not (is_placed or is_owned)


def _denies_a_deed(piece: Piece, known: Known) -> bool:
    """Unless it takes back a deed that was told: "I never cast the thing"."""
    head, words = piece.head, piece.words
    is_denied = has(words, "none") or has(words, "not") or has(piece.subject, "det", "no")
    follows_a_fact = piece.before is not None and piece.before.standing == "told" and not piece.opens_a_sentence
    if has(words[:1], "not") and follows_a_fact and (head is None or head.form == "ing"):
        # "…, not casting it", "…, not the Bears".
        return (
            not has(words, "verb", "block", "pay")
            and not has(words, "state")
            and _brings_in_nothing(words, known, *_AT_THE_TABLE)
        )
    if (
        head is None
        or not is_denied
        or has(words, "can")
        or has(words, "must")
        or has(piece.words[: words.index(head)], "det", "only")
    ):
        return False
    verb = head.senses.get("verb")
    if verb == "have":
        # What isn't told of isn't there.
        lacking = [each for each in piece.after_the_head if is_of_the_game(each)]
        return all(each.word.startswith(("trick", "response", "removal", "counterspell")) for each in lacking) and (
            (piece.is_of_people or has(words, "none")) and not any(map(_refers_to_a_thing, piece.after_the_head))
        )
    # Where a card says "may", what wasn't done may have been turned down.
    if verb not in ("cast", "play", "respond", "attack") and any(map(_offers_a_may, known.cards)):
        return False
    if not piece.is_of_people and verb in ("work", "go") and not has(words, "none"):
        return False
    if verb not in _UNTOLD and not (verb is None and is_everyday(head, "verb")):
        return False
    kin = {each for group in _KINDRED if verb in group.split() for each in group.split()} | {verb}
    is_of_any = has(words, "none") or has(words, "any") or has(words, "det", "a", "any", "no")
    is_of_any = is_of_any or has(words, "det", "only")
    is_a_permanent = any(
        not is_a_spell(each) if each.named else _refers_to_a_thing(each) for each in piece.after_the_head
    )
    if (
        verb in ("cast", "play")
        and is_a_permanent
        and any(
            not kinds_of(each).isdisjoint(_PERMANENTS)
            for one in known.pieces
            for each in one.words
            if has(one.words, "verb", "have")
        )
    ):
        # Then "I have it" may have meant in the hand.
        return False
    if not is_of_any and not kin.isdisjoint(known.verbs_of(piece)):
        return False
    return _brings_in_nothing([each for each in words if each is not head], known, "turn", "earlier", *_AT_THE_TABLE)


def _offers_a_may(card: Named) -> bool:
    return any(isinstance(each, May) for each in everything_of(Thing((0, 0), card)))


def _is_on_decks(piece: Piece, known: Known) -> bool:
    """ "He is on a graveyard deck", "I play mono red". What is in a deck now, or is done to it, is a fact."""
    words, head = piece.words, piece.head
    decks = [at for at, each in enumerate(words) if each.word in _OF_DECKS and (at or not piece.opens_a_sentence)]
    is_a_color = head is not None and head.form != "past" and has([head], "verb", "play") and piece.is_of_people
    is_a_color = is_a_color and all(
        each.senses.keys() & {"quality", "format", "setting"} for each in piece.after_the_head
    )
    if not decks or has(words, "number") or has(words, "state", "empty") or has(words, "det", "no"):
        return is_a_color and bool(piece.after_the_head) and not decks
    start = decks[0]
    while start and words[start - 1].senses.keys().isdisjoint(("det", "owner", "possessive", "prep", "verb", "be")):
        start -= 1
    is_described = start < decks[0]
    is_built = head is not None and head.word.startswith(("build", "built", "brew", "add", "lent", "borrow", "run"))
    rest = [each for each in (*words[:start], *words[decks[0] + 1 :]) if each is not head]
    is_done_to_it = head is not None and head.senses.get("verb") in ("search", "mill", "exile", "shuffle", "draw")
    is_idle = all(each.named or not is_of_the_game(each) for each in rest) and not any(map(is_of_timing, rest))
    return (is_described or is_built) and is_idle and not is_done_to_it and _brings_in_nothing(rest, known)


def _is_an_everyday_purpose(piece: Piece, known: Known) -> bool:
    """ "To slow me down", "to buy a round". It names no target that the deed lacks."""
    head = piece.head
    if not piece.is_a_purpose or head is None or piece.before is None or head.senses.get("verb") in ACTS:
        return False
    is_aimed = has(piece.before.words, "prep", "on", "at", "targeting") or not has(piece.before.words[-1:], "card")
    refers = any(each.named or _refers_to_a_thing(each) or "thing" in each.senses for each in piece.after_the_head)
    is_idle = is_everyday(head) or has([head], "verb", "keep", "stop", "get", "work", "create", "trigger", "draw")
    piece.tells_a_result = True
    return is_idle and (is_aimed or not refers) and _brings_in_nothing(piece.after_the_head, known, *_AT_THE_TABLE)
