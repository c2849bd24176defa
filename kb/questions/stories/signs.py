"""A clause that loosely tells what came of a play is passed over, and the play must bear it out.

"Everything died" is no news if something did, and "I got my counter" is none if one was put.
"""

from kb.questions.lexemes import Lexeme
from kb.questions.stories import cards
from kb.questions.stories.footing import Footing
from kb.questions.stories.particulars import Particular
from kb.questions.stories.pieces import has
from kb.questions.stories.rows import is_a_spell
from kb.questions.stories.scene import Thing

# The event of a play that shows each concept.
_SHOWN_BY = {
    **dict.fromkeys(("die", "dead", "kill", "destroy", "graveyard"), "dies"),
    **dict.fromkeys(("leave", "gone", "exile", "bounce"), "leaves"),
    **dict.fromkeys(("deal", "damage", "hit", "connect"), "damage"),
    **dict.fromkeys(("token", "copy", "create"), "tokens"),
    "counter": "counters_put",
    "+1/+1": "counters_put",
    "-1/-1": "counters_put",
    "enter": "enters",
    "draw": "draws",
    "drain": "life_lost",
    "discard": "discarded",
    "mill": "milled",
    "sacrifice": "sacrificed",
    "resolve": "",
    "trigger": "",
}
_OF_ONE_CARD = ("dies", "leaves", "sacrificed")
# What a player does with one of these, a card may have them do.
_BEFALLING = ("get", "take", "draw", "gain", "lose", "put")


class Signs:
    def __init__(self, footing: Footing) -> None:
        self.footing, self.piece, self.words, self.so_far = footing, footing.piece, footing.words, footing.so_far
        is_explained = any(has(each.links, "link", "because") for each in footing.later[:1])
        is_explained = is_explained and any(each.word == "only" for each in self.words)
        is_a_premise = footing.is_a_premise() and not self.piece.is_of_a_player
        # It reasons from what was told, and so may say that again.
        self.looks_back = self.piece.is_a_reason or is_explained or is_a_premise

    def left(self) -> list[Lexeme] | None:
        """None where something in it can't be checked."""
        piece, words, head, found = self.piece, self.words, self.piece.head, self.footing.found
        if not self.footing.follows_a_play or has(words, "verb", "tap", "untap", "copy") or has(words, "state"):
            return None
        is_a_new_event = has(words, "when", "now", "just", "first", "this_turn") or self.footing.follows("then")
        is_a_new_event = is_a_new_event or has(words, "ordinal") or has(words[1:], "prep", "with", "using")
        if is_a_new_event or has(words, "time") or (head is not None and head.form == "ing" and "verb" in head.senses):
            return None
        if has(words, "not") or has(words, "det", "no") or any(each.sort in ("echo", "manner") for each in found):
            return None
        if self._tells_of_a_sweep(found):
            return []
        verb = head.senses.get("verb") if head else None
        is_a_player = piece.is_of_people or has(piece.doer, "name") or words[0].word.startswith("some")
        is_binned = head is not None and head.word.startswith("bin") and self.footing.follows_every_play
        if is_binned and not self.footing.sorts - {"deed", "it", "number", "strange"}:
            return [self._sign("dies")]
        is_done = is_a_player and verb not in _BEFALLING and not (has(words, "be") or has(words, "rule"))
        is_told_again = self.looks_back and not has(piece.links, "reason") and verb in self.so_far.told
        if is_done and not (is_told_again or (verb == "have" and piece.is_a_reason)):
            return None
        events = [self._event_of(each) for each in found]
        is_said = self.looks_back or any(events) or any(each.sort in ("deed", "size") for each in found)
        if None in events or not is_said:
            return None
        return [self._sign(each) for each in dict.fromkeys(events) if each]

    def _tells_of_a_sweep(self, found: list[Particular]) -> bool:
        before = self.piece.before
        spells = [each for each in before.words if each.named] if before and not self.piece.opens_a_sentence else []
        programs = [cards.spell_program(Thing(each.span, each.named)) for each in spells if is_a_spell(each)]
        is_a_sweeper = any(not cards.slots_of(each) for each in programs)
        is_of_all = has(self.words, "det", "all") or any(each.word in ("board", "everything") for each in self.words)
        is_plain = all(each.sort in ("things", "strange", "it", "number", "deed", "zone") for each in found)
        is_plain = is_plain and not has(self.words, "verb", "return", "bring", "put", "create", "reanimate")
        is_its_doing = not self.piece.subject and not has(self.words, "owner")
        is_a_sweeper = is_a_sweeper or (self.piece.is_relative and bool(spells))
        return is_of_all and is_plain and is_its_doing and is_a_sweeper

    def _event_of(self, found: Particular) -> str | None:
        """Nothing where it is known without the play, and None where the play can't show it."""
        word, sort, told = found.word, found.sort, self.so_far.told
        values = [*word.senses.values(), word.word]
        if sort == "it":
            is_new = "thing" in word.senses and word.word != "card" and self.so_far.values.isdisjoint(values)
            return None if is_new or has(self.words[: found.place][-1:], "owner", "i", "he") else ""
        if sort == "card":
            return "" if self.so_far.holds([word], set()) else None
        if self.looks_back and not told.isdisjoint(values) and sort != "number":
            return ""
        if sort in ("keyword", "size"):
            is_given = not self.so_far.of_cards.isdisjoint(values)
            is_a_label = has(self.words[found.place + 1 :][:1], "noun", "counter", "trigger")
            return "" if is_given and (self.looks_back or is_a_label or has(self.words, "rule")) else None
        if sort == "number" and self.looks_back and has(self.words[: found.place][-1:], "owner", "it"):
            return "" if not self.so_far.of_cards.isdisjoint(values) else None
        if sort == "number":
            counts = has(self.words[found.place + 1 :][:2], "noun") or has(self.words[found.place + 1 :][:2], "size")
            is_there = has(self.words, "verb", "have") and not self.looks_back
            return None if counts or is_there or has(self.words[: found.place][-1:], "prep", "at", "on") else ""
        if sort == "strange":
            return "" if self.looks_back and has(self.words, "prep", "as") else None
        if (sort == "zone" and has([word], "zone", "battlefield")) or (sort == "deed" and found.value == "put"):
            return ""
        if word.word == "everything" and has(self.words, "verb", "die"):
            return ""
        if sort == "things" and word.senses.keys().isdisjoint(("noun", "subtype")) and word.word != "token":
            is_leaving = has(self.words, "verb", "die", "leave") and not has(self.words, "owner")
            return "" if is_leaving or (self.looks_back and has(self.words, "be")) else None
        if sort == "deed" and found.value == "counter":
            return None
        return next((_SHOWN_BY[each] for each in values if each in _SHOWN_BY), None)

    def _sign(self, event: str) -> Lexeme:
        own = [each for each in self.words if each.named and not is_a_spell(each)]
        is_of_one = any(each.word in ("it", "he", "she", "him", "her") for each in self.words[1:] or self.words)
        is_of_one = is_of_one or has(self.piece.subject, "pronoun", "it")
        meant = own or [each for each in self.footing.subjects if is_of_one and not is_a_spell(each)]
        card = meant[-1].named if meant and event in _OF_ONE_CARD else None
        return Lexeme({"open": "sign", "event": event}, (self.words[0].span[0], self.words[-1].span[1]), named=card)
