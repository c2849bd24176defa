"""What is so without being told: a rule, what is printed on a card, or that nothing else happened or changed."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories import cards
from kb.questions.stories.bearing import beside_the_point, is_on_an_act
from kb.questions.stories.content import refers_to_a_card
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.footing import CHOSEN, Footing, is_a_players_deed
from kb.questions.stories.particulars import Particular
from kb.questions.stories.pieces import has
from kb.questions.stories.scene import Thing

OF_PRINT = ("print", "text", "corner", "symbol", "wording", "word", "line", "written", "says", "reads", "mention")
_LASTING = ("give", "cost", "work", "stop", "save", "affect", "pump", "benefit", "create", "take", "hit", "get")
_DENIALS = ("not", "never", "no", "nothing", "none", "neither")
_EXCEPTIONS = ("but", "except", "besides", "than", "only", "long", "enough", "comes")


class Commonplace(Footing):
    def is_a_commonplace(self) -> bool:
        return (
            self._is_a_rule()
            or self._is_printed()
            or self._is_the_first()
            or self._is_so_anyway()
            or self._is_still_so()
        )

    def _is_a_rule(self) -> bool:
        """Its subject is no thing of this game: "damage is damage", "Auras that aren't cast don't target"."""
        words = self.words
        start = next((at + 1 for at, each in enumerate(words[:3]) if is_everyday(each, "knowledge")), 0)
        words = words[start + (bool(start) and [each.word for each in words[start : start + 1]] == ["that"]) :]
        verb = next((at for at, each in enumerate(words) if at and _is_finite(each)), None)
        if verb is None or words[verb].form == "past" or {"past", "perfect"} & {*words[verb].senses.values()}:
            return False
        subject, rest = words[:verb], words[verb:]
        is_particular = any(
            each.senses.keys() & {"card", "owner", "possessive", "number", "person", "name", "prep"}
            or (each.senses.keys() & {"pronoun", "det"} and each.word not in ("you", "a", "an", "that", "any"))
            for each in subject
        )
        if is_particular or subject[0].word == "that" or self.piece.is_relative or "card" in self.sorts:
            return False
        is_dated = has(rest, "when", "now", "just", "sometime", "this_turn", "earlier") or has(rest, "be", "perfect")
        is_here = has(rest, "owner", "i", "he") or has(rest, "pronoun", "i", "he") or has(rest, "number")
        is_a_standing = has(rest[:1], "be") and (has(rest[1:2], "prep") or has(rest[1:2], "state"))
        is_held_up = bool(start) or self.follows("because") or self.is_argued() or self.is_a_premise()
        is_held_up = is_held_up or subject[-1].word == rest[-1].word or has(rest[:2], "not") or has(rest[:1], "can")
        return is_held_up and not (is_dated or is_here or is_a_standing)

    def _is_printed(self) -> bool:
        """What a card says or does in general: "it says Swamp on the type line", "the Aid gives Equipment flash"."""
        piece, words = self.piece, self.words
        is_read_off = any(each.word.startswith(OF_PRINT) for each in words) or has(words, "noun", "cost", "type")
        is_usual = any(each.before is piece and has(each.links, "link", "when") for each in self.later[:1])
        is_usual = is_usual and any(each.form == "present" for each in words[:3]) and not has(words, "be")
        is_of_a_card = piece.is_relative or (refers_to_a_card(piece.doer) and not piece.is_of_people)
        is_of_a_card = is_of_a_card or (
            has(piece.doer, "pronoun", "he", "they") and (is_read_off or is_usual or not piece.is_of_people)
        )
        if not (is_of_a_card or words[0].word == "there") or self.sorts & {"time", "zone", "hand", "unsaid"}:
            return False
        if self.sorts & {"counter", "echo"} and not (is_usual and has(words, "verb", "get")):
            return False
        rest = [each for each in self.found if each.word not in piece.doer and each.sort not in ("it", "strange")]
        if is_read_off and not has(words, "when", "now", "just") and not has(words, "verb", "become", "gain"):
            return "state" not in self.sorts and all(each.sort != "deed" or each.value == "cost" for each in rest)
        verbs = [each for each in piece.predicate if "verb" in each.senses or "rule" in each.senses][:1]
        if has(words, "be") or has(verbs, "verb", "have"):
            is_a_label = has(words[-2:], "noun", "ability", "trigger", "effect") and has(words, "det", "a")
            rest = [each for each in rest if not has([each.word], "noun", "power", "toughness")]
            is_own = bool(rest) and all(map(self.is_on_the_card, rest)) and not self.sorts & {"strange", "term"}
            is_all = has(words, "det", "only") and "things" in self.sorts
            return (is_own or is_a_label) and not (is_all or has(words, "not") or has(words, "prep", "thanks", "from"))
        is_lasting = any(each.form == "present" for each in verbs) and (
            has(verbs, "rule") or has(verbs, "verb", *_LASTING)
        )
        own = {word for each in self.subjects if each.named for word in self.known.said_of(each.named)}
        is_its_own = all(
            each.word in verbs or each.sort in ("things", "echo") or self.known.holds([each.word], own) for each in rest
        )
        follows_talk = not piece.opens_a_sentence and piece.before is not None and piece.before.standing == "passed"
        follows_talk = follows_talk or has(words, "when", "sequel")
        is_comment = (
            is_usual
            or follows_talk
            or piece.is_a_reason
            or has(verbs, "verb", "cost")
            or self.known.is_told_in_the_past
        )
        # A card that nobody can activate does what it does, whatever is said of that.
        things = [Thing(each.span, each.named) for each in piece.subject if each.named]
        is_static = bool(things) and not any(each.is_spell or cards.activations_of(each) for each in things)
        return is_lasting and is_comment and (is_its_own or (is_static and "number" not in self.sorts))

    def _is_the_first(self) -> bool:
        """ "My first play of the turn" is so anyway, where none is told before it."""
        piece, words = self.piece, self.words
        is_first = any(each.word.startswith("first") for each in words[:4]) and not has(words, "not")
        is_a_label = not piece.subject or words[0].word in ("my", "the", "his", "her") or has(words[:2], "be")
        is_of_this_turn = has(words, "time", "turn") or has(words, "when", "this_turn")
        is_news = is_a_players_deed(piece) or has(words, "det", "other") or self.sorts & {"card", "number"}
        return is_first and is_a_label and is_of_this_turn and not is_news

    def _is_so_anyway(self) -> bool:
        """What isn't told of didn't happen: "it was not a land drop", "none with counters"."""
        piece, words = self.piece, self.words
        denials = [at for at, each in enumerate(words) if each.word in _DENIALS or "none" in each.senses]
        goes_on = (
            self.follows("or")
            and not (piece.subject and piece.has_a_verb)
            and piece.before is not None
            and denies(piece.before.words)
        )
        is_hedged = has(words, "can") or has(words, "must") or any(each.word in _EXCEPTIONS for each in words)
        if not (denials or goes_on) or is_hedged:
            return False
        start = min(denials, default=0)
        start -= bool(start) and words[start].word == "nothing" and "verb" in words[start - 1].senses
        rest = [each for each in self.found if each.place >= start]
        if any(each.sort not in ("it", "card") for each in self.found if each.place < start):
            return False
        deeds = {each.value for each in rest if each.sort == "deed"}
        sorts = {each.sort for each in rest} - beside_the_point(self.known, self.asked)
        if has(words[:start], "be") and has(words[start + 1 : start + 2], "det", "a") and not deeds:
            is_printed = (
                "things" in sorts
                and any(each.sort == "things" and self.is_on_the_card(each) for each in rest)
                and not has(words, "thing", "spell")
            )
            return not (is_printed or sorts & {"keyword", "size", "state", "it", "card"})
        is_of_any = has(words, "any") or has(words, "det", "any", "no") or has(words, "none") or goes_on
        is_of_any = is_of_any or any(each.word in ("nothing", "none", "anything") for each in words)
        is_chosen = not deeds.isdisjoint(CHOSEN) and not (deeds == {"pay"} and "counter" in sorts)
        if is_chosen or (deeds & self.so_far.told and not is_of_any):
            return False
        self.may_tell_a_choice = bool(deeds) and piece.is_of_people and not is_on_an_act(self.asked)
        barred = {"mana", "hand", "life", "state", "number", "unsaid", "manner", "size", "term"}
        is_had = not deeds and not has(words, "verb", "work")
        is_of_a_card = refers_to_a_card(piece.doer) and not piece.is_of_people
        is_counted = has(words, "thing", "card", "blocker") and not has(words, "zone", "graveyard")
        barred |= {"things"} if is_had and (is_of_a_card or is_counted or not is_of_any) else set()
        barred |= {"time", "keyword", "card"} if is_had else set() if is_of_any else {"card"}
        is_placed = any(each.sort == "zone" and each.word.word != "table" for each in rest)
        is_placed = is_placed and (is_of_a_card or not is_of_any or has(words, "zone", "library", "command"))
        is_placed = is_placed and not has(words, "when", "earlier")
        is_vague = not (deeds or is_of_any) or (has(words, "verb", "work") and not (piece.is_of_people or is_of_any))
        return not (sorts & barred or is_placed or (is_vague and "there" not in [each.word for each in words[1:]]))

    def _is_still_so(self) -> bool:
        """Nothing that was told has changed it: "the Sword is still attached", "which is still untapped"."""
        words, told = self.words, self.so_far.told
        written = self.known.text[words[0].span[0] : words[-1].span[1]].lower().split()
        if not (has(words, "be") and ("still" in written or "already" in written)) or denies(words):
            return False
        is_worn = not told.isdisjoint(("attach", "equip", "enchant", "wear", "put"))

        def is_unchanged(found: Particular) -> bool:
            values = {*found.word.senses.values(), found.word.word}
            if found.sort == "card":
                return self.so_far.holds([found.word], set())
            is_ordinary = "still" in written and not values.isdisjoint(("battlefield", "out", "untapped", "alive"))
            return found.sort == "it" or is_ordinary or ("attached" in values and is_worn)

        said = [each for each in self.found if each.sort not in ("it", "card")]
        is_placed = bool(said) or any(each.word in ("attached", "table") for each in words)
        return is_placed and all(map(is_unchanged, self.found)) and not has(words, "prep", "to")


def _is_finite(word: Lexeme) -> bool:
    is_a_verb = "verb" in word.senses and word.senses.keys().isdisjoint(("noun", "thing", "zone"))
    is_a_verb = is_a_verb and not has([word], "verb", "split")
    is_a_verb = is_a_verb or (not word.senses and is_everyday(word, "verb") and not is_everyday(word, "noun"))
    return is_a_verb or not word.senses.keys().isdisjoint(("be", "do", "can", "rule"))


def denies(words: list[Lexeme]) -> bool:
    return has(words, "not") or has(words, "none") or has(words, "det", "no")
