"""Words that are too vague to be a fact of a game: they single out no card, amount, moment or deed."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import is_a_card_or_stands_for_one, is_a_noun, is_loaded, is_spare, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import Known, is_a_term, is_of_timing
from kb.questions.stories.pieces import has

_EXACT = frozenset({"size", "counter", "sign", "symbols", "method", "fact", "decline"})
_STATES = ("tapped", "untapped", "empty", "attacking", "blocking", "unblocked", "dead", "sick", "face_down", "animated")
_QUANTIFIERS = ("no", "all", "each", "only", "both", "any", "over", "under", "at least", "same", "several")
# With any other verb of the game, somebody plays.
_IDLE_VERBS = ("have", "get", "go", "take", "create", "work", "give", "play", "stop", "begin", "stay", "become")
_DONE_TO_CARDS = (
    "cast",
    "play",
    "activate",
    "sacrifice",
    "counter",
    "destroy",
    "exile",
    "kill",
    "pay",
    "attack",
    "block",
)
_OF_TALK = ("on", "about", "with", "of", "for", "against", "in", "into", "around", "behind", "like", "at", "from")
_ALL_OF_A_SIDE = ("team", "army", "squad", "forces", "side", "stuff", "things", "crew", "gang", "lot", "board")
_LOOSE = ("away", "safe", "bigger", "smaller", "huge", "day", "stuck", "gone", "missing", "tiny", "massive", "enormous")
_OF_LANDS = frozenset({"land", "plains", "island", "swamp", "mountain", "forest", "pay", "ward"})


def is_vague(words: list[Lexeme], known: Known | None = None) -> bool:
    words = without_tints(words)
    return not any(_is_particular(words, at, known) for at in range(len(words)))


def is_everyday_noun(word: Lexeme) -> bool:
    is_one = is_everyday(word, "noun", "occasion", "manner") or "chat" in word.senses
    return is_one and (is_spare(word) or word.senses.keys() == {"verb"})


def _is_particular(words: list[Lexeme], at: int, known: Known | None) -> bool:
    word, before, after = words[at], words[max(at - 2, 0) : at], words[at + 1 :]
    if is_a_card_or_stands_for_one(words, at):
        is_any = (
            has(before, "det", "a")
            and word.senses.keys().isdisjoint(("card", "size", "subtype"))
            and _is_a_topic(words, at)
        )
        is_cardboard = has([word], "thing", "card", "permanent") and _is_a_topic(words, at, ("of", "about"))
        return not (word.word == "this" or is_any or is_cardboard)
    if word.word == "everything" or (word.word in _ALL_OF_A_SIDE and has(before, "owner")):
        return not (_is_a_topic(words, at, ("about",)) or _is_only_judged(words, at))
    if word.senses.keys() & _EXACT or is_of_timing(word) or has([word], "when", "again", "instead"):
        return True
    if has([word], "verb", "attack", "block") and has(before[-1:], "owner"):
        return True
    if "possessive" in word.senses and not after:
        return True
    if word.word.startswith("wait"):
        return not has(after[:2], "prep", "for")
    if is_everyday(word, "echo") and not is_a_noun(words, at) and not any(map(is_everyday_noun, after[:3])):
        return not ("chat" in word.senses or (word.word in ("back", "same", "suit") and after))
    if "verb" in word.senses and not is_a_noun(words, at) and not (word.senses.keys() & {"noun", "thing", "zone"}):
        return _is_a_play(words, at)
    if not is_loaded(words, at) or (word.word == "ground" and has(before[-1:], "det", "the")):
        return False
    return _is_a_particular_noun(words, at, known)


def _is_a_particular_noun(words: list[Lexeme], at: int, known: Known | None) -> bool:
    word, before, after = words[at], words[max(at - 2, 0) : at], words[at + 1 :]
    if not word.senses:
        return not (is_a_term(word.word) and _is_a_topic(words, at, ("about", "against", "like")))
    if "number" in word.senses:
        is_a_while = any(each.word in ("turns", "years", "games", "rounds", "people") for each in after[:1])
        return not is_a_while or any(each.word in ("ago", "later") for each in after)
    if "time" in word.senses:
        return not (
            (word.plural and has(before, "number"))
            or (not before and word.word == "combat" and _is_only_judged(words, at))
        )
    if has([word], "state", *_STATES):
        return not (word.word in ("open", "up", "ready", "clear") and not (has(words, "thing") or has(words, "noun")))
    if word.senses.keys() & {"state", "when"}:
        return "when" in word.senses and not any(
            each.form == "ing" or is_everyday(each) or "be" in each.senses for each in words
        )
    if "keyword" in word.senses and has(before[-1:], "det", "the"):
        return True
    if "unsaid" in word.senses:
        return word.word not in _LOOSE
    if has([word], "thing", "land") or has([word], "noun", "mana"):
        is_at_issue = known is None or known.asks_of_an_act or not _OF_LANDS.isdisjoint(known.of_cards)
        return is_at_issue and not has(before, "prep", "about", "for")
    if has([word], "thing", "spell", "instant", "sorcery") and any(
        each.word in ("string", "series", "chain", "flurry", "run", "lot") for each in before
    ):
        return True
    if has([word], "noun", "counter", "poison", "loyalty", "x", "monarch"):
        return not has(before, "prep", "about", "for")
    is_counted = has(before, "det", *_QUANTIFIERS) or any(each.word in ("out", "without", "last") for each in before)
    is_a_place = "zone" in word.senses and (
        has(before, "owner") or has(before[-1:], "det", "the") or has(before[-1:], "prep")
    )
    return is_counted or not (_is_only_judged(words, at) or (not is_a_place and _is_a_topic(words, at)))


def _is_only_judged(words: list[Lexeme], at: int) -> bool:
    """ "The board is a mess", "my hand was terrible"."""
    said = [each for each in words[at + 2 :] if not each.senses.keys() & {"det", "when"}]
    is_opinion = all(
        is_everyday(each, "adjective", "manner") or is_everyday_noun(each) or each.word == "of" for each in said
    )
    return has(words[at + 1 : at + 2], "be") and is_opinion and not has(words, "not")


def _is_a_topic(words: list[Lexeme], at: int, preps: tuple[str, ...] = _OF_TALK) -> bool:
    """It follows one of these, or a verb of feeling, and nothing is had or done to it."""
    for word in reversed(words[:at]):
        if word.word in preps:
            return True
        is_its_own = word.senses.keys() & {"det", "owner", "quality", "thing", "unsaid", "keyword"}
        if not (is_its_own or is_everyday(word, "adjective", "idle")):
            is_felt = (is_spare(word) and is_everyday(word, "attitude")) or word.word.startswith("bluff")
            return preps is _OF_TALK and is_felt
    return False


def _is_a_play(words: list[Lexeme], at: int) -> bool:
    """Not "I lost my temper", "it is killing me" or "we play at home"."""
    verb, after = words[at], words[at + 1 :]
    rest = [
        each for each in after if not (each.senses.keys() & {"det", "owner"} or is_everyday(each, "adjective", "idle"))
    ]
    rest = rest[1:] if has([verb], "verb", "reveal", "give", "pass") and has(rest[:1], "pronoun", "i", "he") else rest
    if any(map(is_everyday_noun, rest[:1])):
        return has([verb], "verb", *_DONE_TO_CARDS) and rest[0].word not in (
            "attention",
            "game",
            "time",
            "role",
            "part",
        )
    is_on_people = not rest or has(rest[:1], "pronoun", "i", "he", "we")
    is_to_come = verb.form == "ing" or (at > 1 and words[at - 1].word == "to")
    if is_to_come and is_on_people and has([verb], "verb", "kill", "lose", "win", "destroy"):
        return False
    is_idle = has([verb], "verb", *_IDLE_VERBS) or (has([verb], "verb", "keep", "use") and has(after[:1], "prep", "to"))
    is_idle = is_idle or (has([verb], "verb", "keep") and any(each.form == "ing" for each in after[:1]))
    is_idle = is_idle or (has([verb], "verb", "pay") and any(each.word in ("turns", "time") for each in after[:2]))
    is_figured = not any(is_everyday(each) for each in rest) and any(not each.senses for each in rest[:2])
    return not is_idle or (is_figured and verb.form == "past" and not has([verb], "verb", "have"))
