"""Where a clause stands in its story, and whether it is only wished, supposed or argued."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.bearing import is_on_an_act
from kb.questions.stories.content import is_a_noun, refers_to_a_card, takes_nothing_for_granted, without_tints
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.glosses import printed_on
from kb.questions.stories.known import Known, is_a_deed
from kb.questions.stories.moods import COUNTED_ON, is_a_person
from kb.questions.stories.particulars import Particular, is_a_prop, particulars_in
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.rows import is_a_spell

# That one of these wasn't done, or can't be, is a fact.
CHOSEN = frozenset({*COUNTED_ON, "block", "enter", "return", "leave", "die", "survive", "connect"})
PLAYS = frozenset(
    {"cast", "play", "activate", "use", "attack", "block", "sacrifice", "equip", "crew", "respond", "pay", "target"}
)
# Each may be what makes the act that is asked about possible.
_PREPARING = PLAYS | {"animate", "attach", "tap", "pump", "put", "kill"}
# To wish for one of these is to wish for a result, and so it is never the play that is asked about.
_RESULTS = frozenset({"return", "bring", "untap", "draw", "gain", "keep", "create", "survive", "win", "die", "trigger"})
_MODALS = ("would", "should", "might", "could", "will", "gonna", "ought")
_ABOUT_TO = ("reach", "promis", "threat", "start", "ready", "itching", "about", "going", "went")
_KNOWING = ("know", "knew", "remember", "recall", "understand", "reali")
# "It is my card" says whose it is, where a longer clause with "my" needn't.
_SHORT = 6
_NOTING = ("announc", "marking", "marked", "writ", "wrote", "jot", "scribbl")
_TOPICS = ("how", "whether", "which", "why", "what", "where")
_STANDINGS = frozenset({"state", "zone", "hand", "unsaid"})


def is_a_players_deed(piece: Piece) -> bool:
    head, words = piece.head, piece.words
    is_hedged = has(words, "can") or has(words, "must") or has(words, "not") or has(piece.subject, "pronoun", "you")
    # "…, figuring that it dies and comes back".
    is_hedged = is_hedged or (head is not None and head.form == "present" and has(piece.doer, "pronoun", "i"))
    is_strange = head is not None and not head.senses and not is_everyday(head, "attitude", "mood", "knowledge")
    is_done = head is not None and (is_a_deed(head) or bool(head.named) or is_strange)
    earlier = piece.before.words if piece.before else []
    may_be_things = has(piece.doer, "pronoun", "they") and (
        not piece.is_of_people or any(each.plural or each.word == "they" for each in earlier)
    )
    is_a_player = piece.is_of_a_player and not (
        may_be_things and is_strange and head is not None and head.form != "past"
    )
    return is_a_player and is_done and not is_hedged


class Footing:
    """One piece, with its particulars and what is told round it."""

    def __init__(self, piece: Piece, pieces: list[Piece], known: Known, asked: Piece) -> None:
        self.piece, self.known, self.asked = piece, known, asked
        self.words = without_tints(piece.words)[piece.is_relative :]
        place = pieces.index(piece)
        self.earlier, self.later = pieces[:place], pieces[place + 1 :]
        self.so_far = Known([each for each in self.earlier if each.standing != "passed" or each.left], known.text)
        self.found = particulars_in(self.words)
        if not refers_to_a_card([word for each in self.earlier for word in each.words]):
            self.found = [each for each in self.found if each.sort != "it" or "pronoun" not in each.word.senses]
            self.found = [each for each in self.found if each.sort != "quality"]
        self.sorts = {each.sort for each in self.found}
        self.is_unreal = self.may_tell_a_choice = False

    def follows(self, *links: str) -> bool:
        return has(self.piece.links, "link", *links)

    @property
    def follows_a_play(self) -> bool:
        told = [word for each in self.so_far.pieces for word in each.left or each.words]
        return any(is_a_deed(each) or (each.named and each.form == "past") for each in told)

    @property
    def follows_every_play(self) -> bool:
        later = [each for each in self.later if each.standing == "told" and each.sentence < self.asked.sentence]
        return self.follows_a_play and not any(
            each.is_of_a_player and any(map(is_a_deed, each.words)) for each in later
        )

    @property
    def subjects(self) -> list[Lexeme]:
        """The cards that it is said of or, for a pronoun, the last permanent and the last card before it."""
        named = [word for each in self.earlier for word in each.words if word.named]
        own = [each for each in self.piece.doer if each.named]
        return own or [*[each for each in named if not is_a_spell(each)][-1:], *named[-1:]]

    def is_told(self, found: Particular) -> bool:
        return not self.so_far.told.isdisjoint((*found.word.senses.values(), found.word.word))

    def is_on_the_card(self, found: Particular) -> bool:
        printed = {word for each in self.subjects if each.named for word in printed_on(each.named)}
        is_printable = found.sort in ("keyword", "size", "things", "number", "quality")
        return is_printable and not printed.isdisjoint(found.word.senses.values())

    def names_an_unplayed_spell(self) -> bool:
        return any(is_a_spell(each) and not self.so_far.holds([each], set()) for each in self.words)

    def cue(self) -> int | None:
        """The word after which the rest is only wished, supposed or said. No deed and no object comes before it."""
        words, subject = self.words, len(self.piece.subject)
        if words[0].form == "ing" and any(each.word in ("would", "should") for each in words):
            return next(at for at, each in enumerate(words) if each.word in ("would", "should"))
        for at in range(len(words)):
            if not is_a_noun(words, at) and self._is_a_cue(at):
                return at
            if at >= subject and any(each.place == at and each.sort != "strange" for each in self.found):
                break
        return None

    def _is_a_cue(self, at: int) -> bool:
        word, before, after = self.words[at], self.words[:at], self.words[at + 1 : at + 2]
        is_to_come = self.known.text[slice(*word.span)].lower().endswith("going to") or (
            word.word == "going" and [each.word for each in after] == ["to"]
        )
        if word.word in _MODALS or (is_to_come and self.piece.is_relative):
            return True
        if word.word in _TOPICS:
            is_human = self.piece.is_of_people or not refers_to_a_card(before)
            return is_human and at > 1 and not any(is_everyday(each, "knowledge") for each in before[-1:])
        if not self.piece.is_of_a_player or "unsaid" in word.senses:
            return False
        is_about_to = word.word.startswith(_ABOUT_TO) and [each.word for each in after] == ["to"]
        is_about_to = is_about_to or (word.word.startswith("reach") and has(after, "prep", "for"))
        is_a_wish = (has([word], "want") or is_everyday(word, "wish")) and not word.word.startswith(("aim", "decid"))
        is_said = "aside" in word.senses or is_everyday(word, "belief") or word.word.startswith(_NOTING)
        is_said = is_said and not is_everyday(word, "knowledge")
        return is_about_to or is_said or self._is_ahead_of_the_ruling(at) or (is_a_wish and word.word != "tried")

    def _is_ahead_of_the_ruling(self, at: int) -> bool:
        """ "I was already untapping my team" acts on the answer that is hoped for."""
        verb = next(iter(self.words[at + 1 : at + 2]), None)
        is_begun = self.words[at].word in ("already", "started", "starts", "began", "begins")
        if not is_begun or verb is None or verb.form != "ing" or verb.senses.get("verb") in PLAYS | {"tap"}:
            return False
        is_a_result = bool(verb.senses) or is_everyday(verb, "handling", "attitude") or "it" not in self.sorts
        return is_a_result and self.follows_every_play and not has(self.words, "prep", "using", "thanks")

    def is_only_in_mind(self, cue: int) -> bool:
        words, word = self.words, self.words[cue]
        rest = [each for each in self.found if each.place > cue]
        sorts, deeds = {each.sort for each in rest}, {each.value for each in rest if each.sort == "deed"}
        # Where it would be put, it isn't yet.
        goals = [each.place for each in rest if each.sort in ("zone", "number") and has(words[cue:], "verb", "put")]
        if not takes_nothing_for_granted(words[: min(goals, default=len(words))], self.known):
            return False
        if word.word in _TOPICS or any(each.word in ("seen", "heard") for each in words[cue : cue + 4]):
            return not self.names_an_unplayed_spell()
        if self._is_ahead_of_the_ruling(cue):
            return not (self.names_an_unplayed_spell() or sorts & {"manner"})
        if word.word.startswith(_NOTING):
            return sorts <= {"number", "damage", "life", "things", "strange", "deed", "state"} and has(words, "number")
        if "aside" in word.senses or is_everyday(word, "belief"):
            is_announced = "time" in sorts or ("manner" in sorts and not has(words[cue:], "be"))
            return not (is_announced or self.names_an_unplayed_spell())
        is_on_another = not has(words[cue + 1 : cue + 2], "verb") and any(
            each.word == "to" for each in words[cue + 2 :]
        )
        is_on_another = (
            is_on_another and has([word], "want") and not word.word.endswith("to") and deeds.isdisjoint(PLAYS)
        )
        if (is_on_another and not has(self.piece.doer, "pronoun", "i")) or (
            any(map(is_a_prop, words)) and not sorts - {"deed"}
        ):
            return not self.names_an_unplayed_spell()
        is_denied = has(words[: cue + 2], "not")
        if word.word == "could" and is_denied:
            return not (self.sorts & {"mana", "it", "card"} or deeds & CHOSEN)
        self.may_tell_a_choice = self.piece.is_of_a_player and bool(deeds) and not is_on_an_act(self.asked)
        is_a_motive = (
            self.piece.is_relative or self.follows("because") or (word.word == "could" and self.piece.is_a_reason)
        )
        if is_denied or not self.piece.is_of_a_player or is_a_motive or self.is_argued():
            is_a_purpose = word.word == "could" and self.piece.is_of_a_player and not is_denied
            return not (is_a_purpose and sorts & {"card", "manner"})
        return self._is_not_the_play(word, rest)

    def _is_not_the_play(self, cue: Lexeme, wished: list[Particular]) -> bool:
        """A player's wish may be the play whose outcome is asked, or say how the act is to be done."""
        sorts, deeds = {each.sort for each in wished}, {each.value for each in wished if each.sort == "deed"}
        acts = [each for each in self.asked.words if is_a_deed(each) and not has([each], "verb", "pay", "cost")]
        has_its_own = has(self.asked.words, "can") and bool(acts)
        is_on_a_card = bool(sorts & {"it", "card"})
        is_put_back = "put" in deeds and bool(sorts & {"zone", "hand", "echo"})
        is_a_result = deeds - ({"put"} if is_put_back else set()) <= _RESULTS
        is_new = any(each.sort == "card" and not self.so_far.holds([each.word], set()) for each in wished)
        if is_new or (is_on_a_card and sorts & {"strange", "term"} and not deeds):
            return False
        if is_a_result and (self.follows_a_play or has_its_own):
            return has_its_own or not (is_on_an_act(self.asked) and wished)
        is_aimed = is_on_a_card and (has(self.words, "prep", "on", "at", "targeting") or bool(deeds & _PREPARING))
        has_a_manner = bool(sorts & {"manner", "zone", "time", "term", "keyword", "mana"})
        return has_its_own and not (is_aimed or has_a_manner or cue.word == "will")

    def is_argued(self) -> bool:
        """An opinion comes before it in its sentence, and nobody has acted since."""
        for each in reversed([each for each in self.earlier if each.sentence == self.piece.sentence]):
            hangs_on_it = (
                each is self.piece.before and not each.left and (self.piece.is_relative or has(each.words, "habit"))
            )
            if each.is_an_opinion or (each.standing == "passed" and (each.is_unreal or hangs_on_it)):
                return not (self.follows("then") and self.piece.is_of_a_player)
            if each.standing != "passed" and is_a_players_deed(each):
                break
        return False

    def is_a_premise(self) -> bool:
        """An opinion or the question is drawn from it, or it is held up as known."""
        sentence = [each for each in self.later if each.sentence == self.piece.sentence]
        for each in sentence:
            if has(each.links, "reason") or (each is self.asked and self.follows("because")):
                return each.standing != "told" or each is self.asked
            if each.standing != "passed" and is_a_players_deed(each):
                break
        is_known = self.piece.is_of_a_player and any(each.word.startswith(_KNOWING) for each in self.words[:3])
        return is_known or (self.follows("because") and self.piece.sentence == self.asked.sentence)

    def is_in_the_dispute(self) -> bool:
        """The plays are over, and people have begun to argue."""
        plays = [at for at, each in enumerate(self.earlier) if each.standing == "told" and is_a_players_deed(each)]
        if not (plays and self.follows_every_play) or self.earlier[plays[-1]].sentence == self.piece.sentence:
            return False
        rest = [*self.earlier[plays[-1] :], *self.later]
        return not self.follows("then") and any(each.is_an_opinion or each.is_unreal for each in rest)

    def is_part_of_an_argument(self) -> bool:
        """What somebody concludes is their opinion. What they argue from may be a fact, unless that is known."""
        is_argued = self.is_argued() or any(each.word == "whether" for each in self.piece.links)
        is_held_up = (self.is_a_premise() and bool(self.so_far.cards)) or self.is_in_the_dispute()
        if not (is_argued or is_held_up) or is_a_players_deed(self.piece):
            return False
        if not takes_nothing_for_granted(self.words, self.known) or self.names_an_unplayed_spell():
            return False
        if has(self.words, "prep", "thanks", "using") and "card" not in self.sorts:
            return False
        is_concluded = (
            self.piece.is_relative
            or has(self.piece.links, "reason")
            or self.follows("if", "or", "like", "before", "when")
        )
        is_foretold = "time" in self.sorts and has(self.words, "be", "present") and "number" not in self.sorts
        is_concluded = is_concluded or (self.follows("and", "then") and (is_foretold or not self.piece.subject))
        self.is_unreal = is_argued
        return (is_argued and (is_concluded or has(self.words, "can") or has(self.words, "must"))) or all(
            map(self._may_be_argued_from, self.found)
        )

    def _may_be_argued_from(self, found: Particular) -> bool:
        word, words = found.word, self.words
        is_general = not (has(words, "be") or has(words, "verb", "have")) or has(words, "can")
        match found.sort:
            case "it":
                is_whose = has(words, "be") and (has(words, "owner") or has(words, "pronoun", "mine", "theirs"))
                is_had = self.piece.is_of_people and has(words, "verb", "have", "control")
                return not (is_had or (is_whose and len(words) < _SHORT))
            case "card":
                return self.so_far.holds([word], set())
            case "strange" | "term":
                is_its_name = any(word.word in each.name.lower().split() for each in self.so_far.cards)
                return is_its_name or self._is_given(found) or not self._may_be_its_state(found)
            case "deed":
                is_told = self.is_told(found) and found.value not in ("tap", "untap", "copy")
                is_usual = has(words, "can") or (word.form in ("present", "base") and found.value not in PLAYS)
                return (is_told or is_usual) and not (self.piece.is_of_people and found.value in CHOSEN)
            case "things" | "quality":
                is_had = has(words, "verb", "have", "control") or words[0].word == "there" or has(words, "det", "only")
                is_new = (is_had and not has(words, "not")) or self._may_be_its_state(found)
                return not is_new or self.is_told(found) or self.is_on_the_card(found)
            case "keyword" | "size" | "life" | "counter":
                is_granted = found.sort == "keyword" and self.follows_a_play and not self._may_be_anothers(found)
                is_its_effect = self._is_given(found) and (is_granted or (is_general and not has(words, "number")))
                return is_its_effect or self.is_told(found) or self.is_on_the_card(found)
            case "mana" | "time":
                is_here = self.piece.is_of_a_player or has(words, "owner") or any(each.form == "past" for each in words)
                return is_general and not is_here
            case "number":
                is_a_sum = words[0].word == "that" and has(words[1:2], "be") and not self.piece.is_a_report
                return is_a_sum or has(words, "not")
        return found.sort == "damage" or (found.sort in _STANDINGS and self.is_told(found) and not has(words, "not"))

    def _is_given(self, found: Particular) -> bool:
        return not self.so_far.of_cards.isdisjoint((*found.word.senses.values(), found.word.word))

    def _may_be_its_state(self, found: Particular) -> bool:
        """Of a card: "it is toast", "it got zapped", "it goes poof", "it scampers off"."""
        if not (self.sorts & {"it", "card"} or has(self.piece.doer, "pronoun", "he", "they")):
            return False
        before = self.words[: found.place][-2:]
        has_an_object = any(
            is_a_person(each) or each.senses.keys() & {"thing", "noun", "subtype"} for each in self.piece.after_the_head
        )
        is_its_verb = found.word is self.piece.head and not has_an_object
        is_linked = has(before, "be") or has(before, "verb", "go", "get", "become", "stay")
        return is_its_verb or is_linked or found.word.form == "past"

    def _may_be_anothers(self, keyword: Particular) -> bool:
        """A keyword that is printed on one card shows nothing of another."""
        return any(not printed_on(each).isdisjoint(keyword.word.senses.values()) for each in self.so_far.cards)
