"""Whether a clause that can't be read may be passed over. It must show by its form that it tells of no play."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.archetypes import is_on_a_deck
from kb.questions.stories.content import (
    brings_another_copy,
    has_a_card,
    has_a_word_of_the_game,
    is_loaded,
    is_spare,
    refers_to_a_card,
    states_nothing,
    takes_nothing_for_granted,
    tells_a_total,
    without_tints,
)
from kb.questions.stories.epithets import is_an_epithet, may_tell_a_cards_fate
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import Known, is_a_deed, is_of_timing
from kb.questions.stories.moods import Mood, is_a_person
from kb.questions.stories.pieces import has
from kb.questions.stories.small_talk import ACTS
from kb.questions.stories.vagueness import is_everyday_noun, is_vague

# What is done "to" do one of these was a deed of its own.
_DONE_BESIDE = (
    *("cast", "play", "activate", "pay", "equip", "crew"),
    *("sacrifice", "attack", "block", "respond", "use", "put"),
)
_EXPLAINING = ("thing", "why", "where", "what", "how", "all", "reason", "point", "rules", "rule")


class Hearing(Mood):
    def is_harmless(self) -> bool:
        words = self.words
        if has(words, "habit") and has(words, "decline") and not (refers_to_a_card(words) or has(words, "number")):
            return all(each.word.startswith("forg") for each in words if "decline" in each.senses)
        if any(each.russian or "decline" in each.senses or has([each], "when", "corrected") for each in words):
            return False
        is_unmeant = any(
            is_everyday(each, "retraction") and not each.word.startswith(("bluff", "joke")) for each in words
        )
        if is_unmeant or any(is_everyday(each, "correction") for each in words) or not words:
            return not words
        if tells_a_total(words) or has_a_card(words) or brings_another_copy(words) or may_tell_a_cards_fate(self.piece):
            return False
        if has(self.piece.links, "link", "if") and not self._follows_talk() and has_a_word_of_the_game(words):
            return self._is_in_a_mood(("belief", "attitude"))
        return (
            self._is_in_a_mood()
            or self._is_off_the_table()
            or self._is_governed()
            or self._is_ongoing()
            or self._explains()
            or is_on_a_deck(self.piece, words)
            or self._sums_up()
            or self._is_usual()
            or self._is_of_anybody()
            or is_an_epithet(self.piece, self.known)
            or self._is_a_motive()
        )

    def _is_off_the_table(self) -> bool:
        """It singles out nothing of the game: "my friend had wandered off to get pizza", "he is on tokens"."""
        piece, words = self.piece, self.words
        is_of_a_card = refers_to_a_card(piece.doer) and not piece.is_of_a_player and piece.doer[0].word != "this"
        is_of_a_card = is_of_a_card and not (piece.subject and words[0].word == "matter")
        is_of_a_card = is_of_a_card or (has(piece.doer, "pronoun", "he", "they") and not piece.is_of_people)
        is_of_a_card = (is_of_a_card and piece.has_a_verb) or (piece.is_relative and piece.words[0].word != "who")
        said = [each for each in words if not (each in piece.subject and piece.is_of_people)]
        is_a_heading = not piece.opens_a_sentence and has(words[:1], "det") and words[-1].word in ("stuff", "thing")
        said = said[:-1] if is_a_heading and any(map(is_spare, said)) else said
        # The card that it is said of is weighed below.
        said = [each for each in said if not (is_of_a_card and each in piece.subject and "pronoun" in each.senses)]
        # What fails to be read though every word is the game's own is more likely a fact.
        has_talk = any(is_spare(each) or is_everyday(each) for each in piece.words) or has(
            piece.subject, "pronoun", "we"
        )
        has_talk = has_talk or (not piece.sentence and not piece.subject and not has(words, "when"))
        if not (has_talk and is_vague(said, self.known)):
            return False
        is_anchored = any(is_everyday_noun(each) or is_everyday(each, "mood", "occasion") for each in said)
        is_anchored = is_anchored or has(said, "noun", "deck", "game") or has(said, "format")
        if is_of_a_card:
            return self._only_troubles_people(said)
        is_more_of_a_deed = piece.before is not None and piece.before.standing == "told" and not piece.opens_a_sentence
        is_more_of_a_deed = is_more_of_a_deed and not piece.subject and not self._follows_a_name()
        is_a_party = has(said[:1], "prep", "on", "at", "to", "with", "targeting") and not piece.has_a_verb
        if is_more_of_a_deed and (any(map(is_a_person, said)) or is_a_party) and not any(e.form == "ing" for e in said):
            return False
        strange = [each for each in said if not each.senses and not is_everyday(each) and not is_everyday(each, "idle")]
        is_said = has(said[:2], "be") and not any(each.form == "past" for each in strange)
        self.may_tell_a_choice = piece.is_of_a_player and piece.sentence > 0 and not has(said[:2], "be")
        if strange and len(strange) == len(without_tints(words)):
            # No word shows that it is talk.
            return False
        if strange:
            is_over = any(each.form == "past" for each in said) or not piece.has_a_verb or not piece.subject
            is_a_habit = has(piece.subject, "pronoun", "we") or any(each.form == "ing" for each in strange[:1])
            is_a_trait = not any(each.form == "past" for each in said) and any(
                each.form == "present" for each in said[:3]
            )
            is_anchored = is_anchored or (is_a_trait and (said[0].word == "who" or self.known.is_told_in_the_past))
            is_long_so = has(said[:3], "be", "perfect") and not is_of_a_card
            return is_anchored or is_said or is_long_so or (is_a_habit and not is_over) or piece.before is None
        return (
            any(is_spare(each) or is_everyday(each) for each in said)
            or has(piece.subject, "pronoun", "we")
            or is_said
            or is_anchored
            or (not piece.is_of_a_player and not is_more_of_a_deed)
        )

    def _follows_a_name(self) -> bool:
        """ "My opponent, clearly tired, …"."""
        before = self.piece.before
        return before is not None and before.is_of_a_player and not before.predicate

    def _only_troubles_people(self, said: list[Lexeme]) -> bool:
        """Of a card or a play: "which is slowly killing me", "which hurts", "which got a laugh"."""
        is_lasting = not any(each.form == "past" and not is_everyday(each, "effect", "attitude") for each in said)
        is_on_people = any(is_a_person(each) or has([each], "noun", "deck") for each in said)
        is_felt = any(each.form == "ing" or is_everyday(each, "effect", "attitude", "mood") for each in said)
        if has(said, "verb", "control", "attack", "block", "go"):
            return False
        is_a_reaction = any("chat" in each.senses or is_everyday(each, "manner") for each in said)
        is_a_reaction = is_a_reaction and not any(not each.senses and not is_everyday(each) for each in said)
        return (is_lasting and is_on_people and is_felt) or (
            is_a_reaction and not has(said, "prep", "in", "on", "to", "at")
        )

    def _is_governed(self) -> bool:
        """It is the rest of an opinion or a wish."""
        piece, words = self.piece, self.words
        is_a_turn = has(piece.links, "link", "then") or any(each.word in ("but", "though") for each in piece.links)
        if not self._follows_talk() or piece.before is None:
            return False
        is_given_up = [each.word for each in words if "unsaid" in each.senses] in (["thought"], ["changed"], ["second"])
        if is_given_up and len(words) <= 4 and (piece.before.is_unreal or has(piece.before.words, "want")):
            return True
        if is_a_turn:
            return False
        is_done = any(each.form == "past" and (is_a_deed(each) or not each.senses) for each in words)
        if is_done or has(piece.links, "link", "because") or any(each.word == "even" for each in piece.links):
            return states_nothing(words, self.known)
        is_bound = not piece.subject or not piece.has_a_verb or not has(piece.links, "link", "and", "comma", "clause")
        is_bound = is_bound or (
            len(piece.links) == 1
            and words[0].word in ("it", "they")
            and has(words[1:2], "be", "present")
            and not has(words, "state")
            and not has(words, "prep")
        )
        is_bound = is_bound or has(piece.links, "reason") or words[0].word == "that"
        is_unreal = piece.before.is_an_opinion or piece.before.is_unreal
        is_unreal = is_unreal or (not piece.subject and Hearing(piece.before, self.known, self.asked).is_unreal)
        if not (is_bound and is_unreal):
            return not piece.has_a_verb and not refers_to_a_card(words) and states_nothing(words, self.known)
        self.may_tell_a_choice = any(map(is_a_deed, words)) and piece.is_of_a_player
        is_a_play = any(each.named and not self.known.holds([each], set()) for each in words)
        return not is_a_play and takes_nothing_for_granted(words, self.known)

    def _is_ongoing(self) -> bool:
        """ "It has been chewing through my blockers" says that it is there."""
        words = self.words
        start = next((at for at, each in enumerate(words) if has([each], "be", "perfect") or each.word == "keeps"), -1)
        verb, *rest = [each for each in words[start + 1 :] if "when" not in each.senses] or [words[-1]]
        if start < 0 or verb.form != "ing" or verb.named or has(words, "when", "this_turn", "just", "last_turn"):
            return False
        if not takes_nothing_for_granted(words, self.known) or has(rest, "number") or has(words, "not"):
            return False
        if is_everyday(verb, "growth") or has(rest, "noun", "counter", "loyalty"):
            return self.known.tells_a_size
        is_on_people = (
            has([verb], "state", "out")
            or any(each.word in ("ground", "fort", "line", "air", "game") for each in rest[:3])
            or any(is_a_person(each) or "owner" in each.senses or each.word == "everything" for each in rest[:3])
        )
        is_on_a_card = any(refers_to_a_card([each]) for each in rest[:3]) and not has(rest[:3], "prep", "with")
        is_placed = has(rest, "zone", "graveyard", "exile", "command", "library") or (
            has(rest, "zone") and has(rest, "prep", "in", "on")
        )
        is_had = has([verb], "verb", "hold", "wear", "control", "keep") or verb.word == "saving"
        is_had = is_had and not any(each.word in ("off", "ground", "fort", "line") for each in rest[:2])
        if not self.piece.is_of_a_player and any(
            each.word in ("with", "for", "under", "on", "at") for each in rest[:1]
        ):
            # It may have changed sides.
            return False
        is_on_people = is_on_people or (self.piece.is_relative and self.piece.is_of_a_player and not is_a_deed(verb))
        is_on_people = is_on_people or (self.piece.is_relative and verb.word in ("protecting", "guarding", "nursing"))
        is_plain = (
            is_on_people
            or has([verb], "verb", "attack", "block")
            or (has([verb], "verb", "play", "cast") and has(words, "when", "earlier"))
        )
        return is_plain and not (is_on_a_card or is_placed or is_had)

    def _explains(self) -> bool:
        """ "That is where the life comes from", "which is only one damage", "it is just a sideboard card"."""
        piece, words = self.piece, self.words
        is_vague = piece.is_relative or has(piece.subject, "pronoun", "that", "it") or words[0].word == "that"
        start = next((at for at, each in enumerate(words[:3]) if "be" in each.senses), None)
        is_a_label = not piece.subject or (not piece.opens_a_sentence and not has(words, "verb"))
        said = words[start + 1 :] if start is not None else words[words[0].word == "that" :]
        if not ((is_vague and (start is not None or words[0].word == "that")) or (is_a_label and start is None)):
            return False
        said = [
            each for each in said if not each.senses.keys() <= {"when", "det"} or is_of_timing(each) or not each.senses
        ]
        said = said[1:] if said[1:] and said[0].word == "about" else said
        if not said or any(map(is_of_timing, said)) or not takes_nothing_for_granted(words, self.known):
            return False
        if is_vague and any(each.word in _EXPLAINING for each in said[:1]) and said[0].word != "where":
            return not has(said, "verb", "have") or not any(map(is_a_person, said))
        if is_vague and any(each.word in ("bigger", "smaller", "larger") for each in said[:3]):
            is_printed = (piece.is_relative or piece.is_a_reason) and not has(words, "when", "now")
            is_printed = is_printed and not any(each.word in ("usual", "normal", "before") for each in words)
            return is_printed and not any(
                is_a_deed(each) or (each.form == "past" and not is_spare(each)) for each in said
            )
        if is_vague and said[0].word == "where":
            return not refers_to_a_card(said)
        if is_vague and has(said[:1], "number") and has(said[1:2], "noun", "damage"):
            return not has(said, "pronoun") and (piece.is_relative or piece.is_a_reason)
        said = said[: next((at for at, each in enumerate(said) if has([each], "prep", "in", "of")), len(said))] or said
        said = said[has(said[:1], "be") :] or said
        said = said[1:] if said[1:] and "owner" in said[0].senses else said
        is_a_role = said[-1].word in ("card", "target", "play", "spell", "trick", "answer", "draw", "move")
        return (
            is_a_role
            and (len(said) > 1 or has(piece.words, "tint"))
            and not has(words, "zone", "hand", "graveyard")
            and all(
                is_everyday(each, "adjective") or each.word in ("sideboard", "my") or each.senses.keys() == {"chat"}
                for each in said[:-1]
            )
        )

    def _sums_up(self) -> bool:
        """ "With all of them hexproof, can I…?" says again what the story has told."""
        words, known = self.words, self.known
        earlier = Known([each for each in known.pieces if each.words[0].span < words[0].span], known.text)
        if not (words[0].word in ("with", "given") and self.piece.opens_a_sentence and earlier.pieces) or has(
            words, "number"
        ):
            return False
        standings = [each for each in words if each.senses.keys() & {"state", "zone", "time", "unsaid"}]
        is_summed = self.asked is not None and self.asked.sentence == self.piece.sentence
        return is_summed and earlier.holds(standings, earlier.told) and earlier.holds(words, earlier.values)

    def _is_usual(self) -> bool:
        """ "I pay two every time I use it", "the table keeps killing him"."""
        words = self.words
        is_usual = has(words, "habit") and not any(
            each.form == "past" or "past" in each.senses.values() for each in words
        )
        is_marked = any(is_everyday(each, "growth") for each in words) or has(words, "noun", "counter", "life")
        is_marked = is_marked or has(words, "when", "this_turn", "now", "just") or has(words, "state")
        return is_usual and not is_marked and takes_nothing_for_granted(words, self.known)

    def _is_of_anybody(self) -> bool:
        """ "You get a point for killing a creature", where the asker is "I"."""
        words = self.words
        is_told_by_me = any(each.word in ("i", "my") for piece in self.known.pieces for each in piece.words)
        is_definite = any(each.named or each.word in ("the", "my", "his", "her", "it") for each in words)
        return words[0].word == "you" and is_told_by_me and not is_definite

    def _is_a_motive(self) -> bool:
        """ "To clear the way", "to dodge a burn spell". It names no target, mode or price."""
        words, before = self.words, self.piece.before
        start = next((at for at, each in enumerate(words) if not each.senses.keys() & {"when", "det"}), 0)
        if words[start].word != "to" or len(words) < start + 2 or before is None or self.piece.opens_a_sentence:
            return False
        verb, rest = words[start + 1], words[start + 2 :]
        is_aimed_or_timed = has([verb], "verb", "ping", "hit", "target", "regenerate") or any(map(is_of_timing, rest))
        if is_aimed_or_timed or "det" in verb.senses or has(rest, "keyword") or has(rest, "noun", "face"):
            return False
        is_aimed = has(before.words, "prep", "on", "at", "targeting") or has(before.words, "verb", "attack", "block")
        self.may_tell_a_choice = True
        if is_vague([verb, *rest]) and not any(map(is_a_person, rest)):
            return True
        is_a_play = has([verb], "verb", *_DONE_BESIDE) or verb.named or (is_loaded([verb], 0) and not verb.senses)
        refers = refers_to_a_card([each for each in rest if not has(rest, "det", "a")]) or any(map(is_a_person, rest))
        is_a_play = is_a_play or any(each.form == "past" and not is_everyday(each, "adjective") for each in rest)
        is_plain = not (is_a_play or has(rest, "number") or any(each.named for each in rest) or has(rest, "time"))
        is_aimed = is_aimed and verb.senses.get("verb") not in ACTS - {"save", "kill"}
        return is_plain and (is_aimed or not refers) and takes_nothing_for_granted(rest, self.known)
