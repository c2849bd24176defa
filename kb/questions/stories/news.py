"""The last hearing of a clause that can't be read: it is passed over unless it may bring news of the game.

Each particular in it must be dealt with. It is only wished or argued, denied where it isn't so anyway, printed on a
card, beside the point, told already, or left as a sign that the play must bear out.
"""

from itertools import pairwise

from kb.questions.lexemes import Lexeme
from kb.questions.stories.bearing import beside_the_point, is_on_an_act, looks_at_mana
from kb.questions.stories.commonplaces import OF_PRINT, Commonplace, denies
from kb.questions.stories.content import brings_another_copy, has_a_card, is_spare, refers_to_a_card, tells_a_total
from kb.questions.stories.epithets import may_tell_a_cards_fate
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.moods import DECKS, is_a_person
from kb.questions.stories.particulars import Particular, is_a_prop
from kb.questions.stories.pieces import has
from kb.questions.stories.reports import names_a_condition
from kb.questions.stories.rows import is_a_spell
from kb.questions.stories.signs import Signs

_OF_A_FATE = ("die", "exile", "destroy", "go", "return", "stay", "survive", "kill", "leave", "keep")
_PLENTY = ("plenty", "loads", "lots", "enough", "burn", "tons", "heaps", "ample")
_TOO_LITTLE = ("only", "short", "tapped", "last", "stuck", "screwed", "barely", "almost", "nearly")
_OF_ANYBODY = ("people", "everyone", "everybody", "they")
_DONE_WITH_PROPS = frozenset({"tap", "put", "die", "reveal", "bring", "search", "choose"})
_SIGNING_OFF = ("yours", "sincerely", "regards", "wishes", "thank", "cheers", "signed")
_OF_A_TOPIC = ("with", "about", "against", "on", "of", "involving", "featuring")


class Sifting(Commonplace):
    def what_must_be_borne_out(self) -> list[Lexeme] | None:
        """None where it may bring news."""
        if not self.words:
            return []
        if self._is_surely_news():
            return None
        if (cue := self.cue()) is not None:
            self.is_unreal = True
            is_dated = (
                has(self.words, "time", "turn") or has(self.words, "when", "this_turn") or has(self.words, "owner")
            )
            is_a_report = (
                self.piece.is_a_report
                and (is_dated or is_on_an_act(self.asked))
                and not has(self.words, "verb", "put", "bring")
            )
            return [] if not is_a_report and self.is_only_in_mind(cue) else None
        if self.follows("if") and not self.is_argued() and self.sorts - {"strange"}:
            return None
        is_harmless = (
            self.is_part_of_an_argument()
            or self.is_a_commonplace()
            or self._is_a_gesture()
            or self._is_the_total_aimed_at()
            or self._goes_on_happening()
            or self._is_mana_enough()
            or self._is_chat()
            or self._is_a_presence()
            or self._is_an_opening()
        )
        return [] if is_harmless else Signs(self).left()

    def _is_surely_news(self) -> bool:
        piece, words = self.piece, self.words
        if any(each.russian or has([each], "when", "corrected") or _may_take_it_back(each) for each in words):
            return True
        if piece.is_a_report and names_a_condition(words):
            return True
        # It is the subject of a later clause, or one of a list.
        is_a_fragment = all(is_a_person(each) or each.senses.keys() & {"number", "owner"} for each in words)
        is_a_fragment = is_a_fragment or (
            self.follows("after", "before") and not piece.has_a_verb and has(words, "noun")
        )
        is_named = any(each.sort == "strange" and self._may_be_a_name(each) for each in self.found)
        return (
            is_a_fragment or is_named or has_a_card(words) or brings_another_copy(words) or may_tell_a_cards_fate(piece)
        )

    def _signs_a_letter(self) -> bool:
        text = self.known.text.lower()
        end = text[self.asked.words[-1].span[1] :]
        is_a_letter = text.lstrip().startswith("dear") or any(each in end for each in _SIGNING_OFF)
        return is_a_letter and self.piece.sentence > self.asked.sentence

    def _may_be_a_name(self, strange: Particular) -> bool:
        """Of a card that is misspelt. A letter may open and end with any, and talk may recall one."""
        start, text = strange.word.span[0], self.known.text
        is_capital = text[start].isupper() and text[:start].rstrip()[-1:] not in ".?!:"
        is_a_greeting = self.piece.words[0].word == "dear" or self._signs_a_letter()
        is_recalled = any(each.word in ("old", "against") for each in self.piece.words)
        return is_capital and not (is_recalled or (is_a_greeting and self.sorts == {"strange"}))

    def _is_a_gesture(self) -> bool:
        """What is done with dice or a finger, or with a card whose fate is in dispute, changes nothing."""
        piece, words, asked = self.piece, self.words, self.asked.words
        if not (piece.is_of_a_player or has(piece.subject[-1:], "zone", "hand")) or not self.follows_every_play:
            return False
        has_a_die = any(one.word == "a" and two.word == "die" for one, two in pairwise(words))
        if has_a_die or any(map(is_a_prop, words)):
            is_a_counter = any(each.word in ("die", "dice") for each in words) and bool(self.sorts & {"it", "card"})
            deeds = {each.value for each in self.found if each.sort == "deed"} - _DONE_WITH_PROPS
            is_pointed_at = any(each.word.startswith(("finger", *OF_PRINT)) for each in words)
            is_tapped = has(words, "verb", "tap") and not is_pointed_at
            return not (is_a_counter or deeds or is_tapped or self.sorts & {"time", "counter", "manner"})
        handling = next((each for each in words if is_everyday(each, "handling")), None)
        if (
            handling is None
            or has(words, "verb", "choose")
            or self.sorts & {"manner", "counter", "keyword", "number", "hand"}
        ):
            return False
        is_read = any(each.standing == "passed" and not each.subject for each in self.later[:1])
        if is_read and handling.word.startswith("pick") and not self.sorts - {"it", "card", "deed", "state"}:
            return not has(piece.doer, "pronoun", "i")
        if not self.sorts - {"strange", "deed", "state"}:
            return any(has([each], "thing", "card") and each.plural for each in words)
        is_on_its_fate = has(asked, "verb", *_OF_A_FATE) or has(asked, "wh", "happens", "where")
        is_put_away = has(words, "zone", "graveyard", "exile") or any(each.word in ("bin", "pile") for each in words)
        named = {each.named for each in words if each.named}
        is_the_one = named <= {each.named for each in asked} or not has(asked, "card")
        is_by_a_card = len(named) > 1 or has(words, "prep", "using", "thanks", "response", "paying")
        return is_on_its_fate and is_put_away and is_the_one and not is_by_a_card

    def _is_the_total_aimed_at(self) -> bool:
        """ "I cast Revitalize to go to 42": the card says how much is gained."""
        words = self.words
        is_a_total = has(words[1:2], "verb", "go", "get") and has(words[-3:], "prep", "to") and "number" in self.sorts
        is_gained = not self.so_far.of_cards.isdisjoint(("life", "gain"))
        is_counted = any(has(each.words, "prep", "at", "on") and has(each.words, "number") for each in self.earlier)
        return (
            self.piece.is_a_purpose
            and is_a_total
            and is_gained
            and is_counted
            and self.sorts <= {"number", "life", "deed"}
        )

    def _goes_on_happening(self) -> bool:
        """ "Because people keep killing her", "I had been shrugging off attacks"."""
        words, head = self.words, self.piece.head
        if head is None or head.form != "ing" or self.sorts - {"it", "deed", "strange"}:
            return False
        is_a_habit = has(words[:3], "verb", "keep") and self.follows("because") and words[0].word in _OF_ANYBODY
        is_an_attitude = has(words, "be", "perfect") and self.piece.is_of_a_player and is_everyday(head, "attitude")
        return is_a_habit or is_an_attitude

    def _is_mana_enough(self) -> bool:
        """A player is taken to have the mana for what they do: "I have lands to burn", "I finally got to ten mana"."""
        words = self.words
        if "mana" not in self.sorts or denies(words) or any(each.word in _TOO_LITTLE for each in words):
            return False
        is_paid = any(
            each.sort == "deed" and each.value not in ("hit", "reach") and each.word.word != "burn"
            for each in self.found
        )
        if is_paid or self.sorts - {"mana", "number", "state", "it", "deed", "strange", "manner", "keyword"}:
            return False
        is_spent = any(has(each.words, "verb", "cast") and not each.subject for each in self.later[:1])
        is_plenty = any(each.word.startswith(_PLENTY) for each in words) or has(words, "fact", "enough_mana")
        is_plenty = is_plenty or [each.word for each in words[:2]] == ["the", "mana"]
        is_enough = is_spent if "number" in self.sorts else is_plenty
        return is_enough and not looks_at_mana(self.known)

    def _what_bears(self, idle: set[str]) -> list[Particular]:
        """Where it is on something beside the point, so are the numbers and the things that go with that."""
        found = [each for each in self.found if each.sort not in idle]
        if idle:
            found = [each for each in found if each.sort not in ("number", "things", "state", "quality")]
            found = [each for each in found if each.sort != "deed" or each.value not in ("hold", "keep", "leave")]
            found = [each for each in found if not (idle == {"size"} and each.word in self.piece.doer)]
        return found

    def _is_chat(self) -> bool:
        """It singles out nothing that the answer can turn on. A strange verb of a player's may be a play."""
        piece, words = self.piece, self.words
        beside = beside_the_point(self.known, self.asked)
        is_anothers = (
            piece.is_of_people and not has(piece.doer, "pronoun", "i", "we") and has(self.asked.words, "pronoun", "i")
        )
        beside |= {"mana"} if is_anothers and not has(words, "owner", "i") and not looks_at_mana(self.known) else set()
        idle = beside & self.sorts
        found = self._what_bears(idle)
        is_of_us = has(piece.doer, "pronoun", "we") and not any(each.word in ("both", "each", "all") for each in words)
        is_a_verdict = words[0].word == "that" and (has(words[1:2], "be") or not self.sorts - {"it", "strange"})
        is_a_verdict = is_a_verdict and all(
            each.form != "past" for each in words[1:] if is_spare(each) or "verb" in each.senses
        )
        if is_of_us or is_a_verdict:
            found = [
                each for each in found if each.sort not in ("it", "echo") and each.word.word not in ("stuck", "up")
            ]
        is_a_simile = sum(each.word == "as" for each in words) > 1 and has(words[:2], "be") and piece.is_relative
        if is_a_simile or (self._signs_a_letter() and not has(words, "be") and not has(words, "verb")):
            found = [each for each in found if each.sort not in ("term", "quality")]
            return all(each.sort == "strange" for each in found)
        if any(each.word in DECKS for each in piece.subject[-1:]) and not self.sorts & {"zone", "number", "card"}:
            return not (piece.is_a_report or has(words, "thing", "card"))
        if any(each.sort != "strange" for each in found) or (piece.is_a_report and not idle):
            return False
        if tells_a_total(words) and "life" not in beside:
            return False
        self.may_tell_a_choice = piece.is_of_a_player and self.follows_a_play and not (idle or is_of_us)
        if idle or is_of_us or is_a_verdict or self._signs_a_letter():
            return True
        return self._is_no_figure_of_speech(found)

    def _is_no_figure_of_speech(self, strange: list[Particular]) -> bool:
        piece, words, head = self.piece, self.words, self.piece.head
        is_anchored = any(
            is_everyday(each, "noun", "occasion", "manner", "mood")
            or "chat" in each.senses
            or each.word.endswith(("self", "selves"))
            for each in words
        )
        is_of_a_card = refers_to_a_card(piece.doer) and not piece.is_of_people and piece.doer[0].word != "that"
        if is_of_a_card or (piece.is_relative and piece.words[0].word != "who"):
            # It is said of a card all the same.
            is_lasting = head is not None and head.form != "past" and not has(words, "prep")
            return is_anchored and is_lasting and not strange
        if not (piece.subject or piece.opens_a_sentence):
            if piece.before is not None and piece.before.standing == "passed":
                return all(each.word.form != "past" for each in strange)
            if has(words[:1], "be"):
                return not strange and piece.is_of_a_player
            is_a_party = any(map(is_a_person, words)) or has(words[:2], "prep") or head is None
            return is_anchored and not is_a_party
        if not strange:
            return is_anchored or not piece.is_of_a_player or has(words[:3], "be") or not self.follows_a_play
        if not self.so_far.cards:
            return is_anchored or (len(strange) < len(words) and not has(words, "verb", "have", "play"))
        is_had = has(words, "verb", "have", "get", "play", "take", "give") and strange[-1].word is words[-1]
        return is_anchored and not is_had

    def _is_a_presence(self) -> bool:
        """What a card has long been doing to people says only that it is there: "it has kept me quiet all game"."""
        piece, words, head = self.piece, self.words, self.piece.head
        if head is None or is_everyday(head, "growth", "echo") or has(words, "not"):
            return False
        is_of_a_card = any(each.named and not is_a_spell(each) for each in piece.doer) and not piece.is_of_a_player
        had = piece.before.words if piece.before and not piece.subject and head.form == "ing" else []
        if not (is_of_a_card or (has(had, "verb", "have") and has(had, "card"))):
            return False
        rest = [each for each in self.found if each.word not in piece.doer and each.word is not head]
        is_lasting = head.form == "ing" or (has(words, "verb", "have") and has(words, "when", "earlier"))
        is_on_people = any(is_a_person(each) or "owner" in each.senses for each in piece.after_the_head[:2])
        is_idle = not piece.after_the_head and is_everyday(head, "attitude", "stance")
        is_plain = all(each.sort in ("strange", "things", "mana") for each in rest)
        is_a_fight = has([head], "verb", "attack", "block", "hit", "deal", "hold", "wear", "enchant", "control")
        return is_lasting and (is_on_people or is_idle) and is_plain and not (is_a_fight or has(words, "prep", "with"))

    def _is_an_opening(self) -> bool:
        """It names the card that the story is about: "somebody showed me a trick with Reconnaissance"."""
        named = [each for each in self.found if each.sort == "card"]
        if self.so_far.cards or len(named) != 1 or self.sorts - {"card", "strange", "deed"}:
            return False
        lead = [each for each in self.words[: named[0].place] if not each.senses.keys() & {"det", "owner"}][-2:]
        is_a_topic = len(lead) == 2 and lead[1].word in _OF_A_TOPIC
        is_a_topic = is_a_topic and (is_everyday(lead[0], "noun", "occasion") or lead[0].word in ("trick", "combo"))
        return is_a_topic and all(each.value in ("show", "reveal") for each in self.found if each.sort == "deed")


def _may_take_it_back(word: Lexeme) -> bool:
    is_unmeant = is_everyday(word, "retraction") and not word.word.startswith(("bluff", "joke", "lying", "mean"))
    return is_unmeant or is_everyday(word, "correction") or "decline" in word.senses
