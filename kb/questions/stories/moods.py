"""What is only felt, thought, wished or supposed, and whether that may be passed over."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.content import (
    has_a_word_of_the_game,
    is_a_noun,
    is_loaded,
    refers_to_a_card,
    states_nothing,
    takes_nothing_for_granted,
    without_tints,
)
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import Known, is_a_deed, is_of_timing
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.rows import is_a_spell
from kb.questions.stories.small_talk import ACTS
from ontology.values import replace

_LIGHT = ("have", "get", "go", "keep", "begin", "create", "become", "stay", "stop")
_SUPPOSING = ("would", "should", "might", "could", "can", "will", "may", "gonna")
_EASE = ("hard", "easy", "impossible", "difficult", "tough", "harder", "easier", "likely", "unlikely", "tempting")
_SEEMING = ("seem", "sound", "look", "appear")
DECKS = ("deck", "list", "sideboard", "precon", "build", "brew", "strategy", "archetype")
# That one of these can't be done, or wasn't, is a fact.
COUNTED_ON = ("pay", "untap", "search", "discard", "sacrifice", "target", "choose", "draw", "resolve", "tap", "exile")


class Mood:
    """One piece, against what the rest of the story tells."""

    def __init__(self, piece: Piece, known: Known, asked: Piece | None) -> None:
        self.piece, self.known, self.asked = piece, known, asked
        self.words = without_tints(piece.words)[piece.is_relative :]
        earlier = [
            word for each in known.pieces for word in each.words if piece.words and word.span < piece.words[0].span
        ]
        if not (
            refers_to_a_card(self.words[1:])
            or any(each.senses.keys() & {"card", "thing", "size", "subtype"} for each in earlier)
        ):
            # "It got a bit heated": there is no card yet that "it" could mean.
            self.words = [
                replace(each, senses={}, word="matter") if each.word in ("it", "that") else each for each in self.words
            ]
        # It may tell in a figure of speech how a choice was made.
        self.may_tell_a_choice = False

    @property
    def is_unreal(self) -> bool:
        cue, before = self._cue(), self.piece.before
        goes_on = self._follows_talk() and before is not None and (before.is_unreal or before.is_an_opinion)
        return goes_on or (cue is not None and cue[1] in ("wish", "modal", "belief"))

    def _follows_talk(self) -> bool:
        before = self.piece.before
        return before is not None and before.standing == "passed" and not self.piece.opens_a_sentence

    def _cue(self) -> tuple[int, str] | None:
        """The first word that takes the rest out of the game, if only a subject and auxiliaries come before it."""
        words, is_past_the_subject = self.words, False
        for at, word in enumerate(words):
            if not is_a_noun(words, at) and (mood := self._mood_of(at)):
                return at, mood
            is_auxiliary = word.senses.keys() & {"be", "do", "not"} or has([word], "verb", *_LIGHT)
            is_a_verb = "verb" in word.senses and not is_a_noun(words, at) and "noun" not in word.senses
            is_strange = not word.senses and word.form == "past" and not is_everyday(word)
            if not is_auxiliary and (is_a_verb or is_strange):
                return None
            is_an_object = is_loaded(words, at) or refers_to_a_card([word])
            if is_past_the_subject and not is_auxiliary and is_an_object:
                return None
            is_past_the_subject = is_past_the_subject or bool(is_auxiliary)
        return None

    def _mood_of(self, at: int) -> str:
        word, after = self.words[at], self.words[at + 1 : at + 3]
        written = self.known.text[slice(*word.span)].lower()
        is_human = self.piece.is_of_a_player or self.piece.is_of_people or not refers_to_a_card(self.words[:at])
        is_to_come = written.endswith("going to") or (word.word == "going" and [e.word for e in after[:1]] == ["to"])
        if (
            has([word], "want")
            or is_everyday(word, "wish")
            or is_to_come
            or (word.word == "like" and has(self.words[:at], "do"))
        ):
            is_done = word.word.startswith(("decid", "tri", "try", "attempt", "wish")) and word.word != "trying"
            return "" if is_done else "wish"
        if word.word in ("almost", "nearly") and any(each.form == "past" for each in after[:1]):
            return "belief"
        if word.word in _EASE and has(after[:1], "prep", "to") and has(self.words[:at], "be"):
            return "belief"
        if word.word in _SUPPOSING or written in ("supposed to", "meant to"):
            return "modal"
        if is_everyday(word, "effect") and any(is_a_person(each) for each in after):
            return "effect"
        if word.word.startswith(_SEEMING) and not is_human and after and is_everyday(after[0], "mood", "adjective"):
            return "attitude"
        if not is_human or "unsaid" in word.senses:
            return ""
        if is_everyday(word, "belief") or ("aside" in word.senses and not is_everyday(word, "knowledge")):
            return "belief"
        is_felt = is_everyday(word, "attitude", "mood") or word.word.startswith(("feel", "felt", "seem"))
        if word.word in ("attached", "used", "new") and has(self.words[:at], "be") and has(after[:1], "prep", "to"):
            return "belief" if self.piece.is_of_a_player else ""
        if word.word.startswith("wait") and has(after, "prep", "for") and has(self.words[:at], "be"):
            return "belief"
        if is_everyday(word, "knowledge") and any(each.word == "people" for each in after[:1]):
            return "belief"
        return "attitude" if is_felt and not word.word.startswith(("wait", "point", "announc", "count")) else ""

    def _is_in_a_mood(self, moods: tuple[str, ...] = ()) -> bool:
        at, mood = self._cue() or (0, "")
        if not mood or (moods and mood not in moods):
            return False
        words, known, rest = self.words, self.known, self.words[at + 1 :]
        if not takes_nothing_for_granted(words, known):
            return False
        if mood == "belief":
            return not any(map(is_of_timing, rest)) and not any(each.word == "better" for each in rest[:1])
        is_a_liking = any(
            each.word.startswith(("prefer", "rather", "love", "hate")) for each in self.piece.words[: at + 4]
        )
        is_a_liking = is_a_liking and not (has(rest, "verb", "play", "target", "cast") and has(rest, "pronoun", "it"))
        if is_a_liking and mood in ("wish", "modal") and all(known.holds([each], set()) for each in rest if each.named):
            return not (self.asked and has(self.asked.words, "can") and not has(self.asked.words, "verb", *ACTS))
        if mood == "wish":
            return self._is_not_the_act(rest)
        if mood == "modal":
            is_a_limit = words[at].word in ("can", "could") and (
                has(rest, "verb", *COUNTED_ON) or has(rest, "det", "only") or any(e.word == "afford" for e in rest)
            )
            is_to_be_done = self.piece.is_of_a_player and not has(words, "not") and not has(rest[:1], "verb", "have")
            is_to_be_done = (is_to_be_done and has(rest, "verb", *ACTS)) or words[at].word == "will"
            is_barred = has(words, "not") and not self.piece.is_of_a_player and words[at].word in ("can", "could")
            is_barred = is_barred and not (self.piece.is_a_reason or self._follows_talk())
            return not (is_a_limit or is_barred) and (not is_to_be_done or self._is_not_the_act(rest))
        is_bare = is_everyday(words[at], "echo") and not has(rest, "be")
        is_bare = is_bare or (
            words[at].word.startswith(("see", "saw", "look")) and any(each.named for each in rest[:2])
        )
        has_a_means = any(each.named and is_a_spell(each) for each in rest) and has(rest, "prep", "with", "by")
        self.may_tell_a_choice = has(rest[:1], "prep", "to") or mood == "effect"
        is_gladly_done = has(rest[:1], "prep", "to") and is_everyday(words[at], "mood") and has_a_word_of_the_game(rest)
        return not (is_bare or has_a_means or is_gladly_done) and states_nothing(rest, known)

    def _is_not_the_act(self, wished: list[Lexeme]) -> bool:
        """A wish may be the deed whose outcome or price is asked, or say how the act is to be done."""
        piece, asked = self.piece, self.asked
        is_an_act = any(
            each.named or each.senses.get("verb") in ACTS or _is_a_strange_verb(wished, each) for each in wished
        )
        has_a_manner = any(
            each.senses.keys() & {"method", "zone", "sign", "symbols"}
            or (has([each], "time") and is_an_act)
            or has([each], "noun", "x", "mode")
            or (is_of_timing(each) and is_an_act)
            or (not each.senses and is_loaded([each], 0))
            or "keyword" in each.senses
            for each in wished
        )
        if not (is_an_act or has_a_manner):
            return True
        told = [each for each in self.known.pieces if each is not asked and not has(each.words, "want")]
        played = {word.named for each in told if any(map(is_a_deed, each.words)) for word in each.words}
        is_a_motive = has(piece.links, "link", "because") or (not piece.subject and self.words[0].form == "ing")
        is_past = any(each.form == "past" and is_everyday(each, "wish") for each in self.words)
        if has(wished[-4:], "prep", "in") and wished[-1].word in DECKS and not has(wished, "verb", "search", "shuffle"):
            return not any(is_a_deed(word) for each in self.known.pieces for word in each.words)
        if (is_a_motive or is_past) and played and all(each.named in played for each in wished if each.named):
            self.may_tell_a_choice = True
            if is_a_motive or (asked is not None and not has(asked.words, "can") and not has(asked.words, "legal")):
                return True
        has_its_own = asked is not None and has(asked.words, "can") and has(asked.words, "verb", *ACTS)
        is_aimed = has(wished, "prep", "on", "at", "targeting") and refers_to_a_card(wished)
        is_asked_again = asked is not None and any(
            each.senses.get("verb") in ACTS and has(asked.words, "verb", each.senses["verb"]) for each in wished
        )
        return has_its_own and not (has_a_manner or is_aimed or is_asked_again or any(each.named for each in wished))


def is_a_person(word: Lexeme) -> bool:
    return has([word], "pronoun", "i", "we", "he", "self", "everyone") or bool(word.senses.keys() & {"person", "name"})


def _is_a_strange_verb(words: list[Lexeme], word: Lexeme) -> bool:
    at = words.index(word)
    is_one = not word.senses and not is_everyday(word) and not is_a_noun(words, at)
    return is_one and refers_to_a_card(words[at + 1 :])
