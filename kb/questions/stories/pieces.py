"""A question cut at its commas and conjunctions, before any of it is read."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.phrases import NOMINAL
from kb.questions.stories.rows import kinds_of
from ontology.values import Struct, field, replace

_PLAYERS = ("i", "we", "you", "he", "they", "third", "everyone")
_OPENS_A_NOUN = ("det", "owner", "possessive", "number")
_PREDICATES = ("verb", "be", "do", "can", "must", "want", "aside", "rule", "chat", "plain", "habit")
_AUXILIARY = frozenset({"be", "do", "can", "must", "not", "when", "tint", "habit", "none", "relative"})
_PARTICLES = ("up", "down", "out", "off", "away", "over", "around", "along")
_CROWDS = ("table", "pod", "owner", "people", "crowd", "spectator", "group", "playgroup", "judge", "others")


def has(lexemes: list[Lexeme], kind: str, *values: str) -> bool:
    # It is called thousands of times a question, and a loop takes half the time of any().
    for each in lexemes:  # noqa: SIM110
        if kind in each.senses and (not values or each.senses[kind] in values):
            return True
    return False


class Piece(Struct, eq=False):
    # What joins it to the piece before.
    links: list[Lexeme]
    words: list[Lexeme]
    sentence: int
    before: "Piece | None" = None
    # `told` must be read, `passed` is an aside, and `doubtful` is one unless it can be read.
    standing: str = "told"
    is_an_opinion: bool = False
    is_small_talk: bool = False
    # It says how something of the game stands, so it is never passed over.
    is_a_report: bool = False
    tells_a_result: bool = False
    # It is only wished, supposed or believed, and so is what hangs on it.
    is_unreal: bool = False
    # It may tell in a figure of speech how a choice was made, so none is assumed.
    leaves_a_choice_open: bool = False
    ends_in_a_query: bool = False
    # What is read in its place once it is passed over.
    left: list[Lexeme] = field(default_factory=list)
    # What the play must bear out, if it is passed over.
    signs: list[Lexeme] = field(default_factory=list)

    @property
    def opens_a_sentence(self) -> bool:
        return self.before is None or self.before.sentence != self.sentence

    @property
    def is_a_reason(self) -> bool:
        """It follows "so", "because" or "which"."""
        return has(self.links, "reason") or has(self.links, "link", "because") or self.is_relative

    @property
    def is_a_purpose(self) -> bool:
        return not self.links and bool(self.words) and self.words[0].word == "to" and self.before is not None

    @property
    def holds_a_question(self) -> bool:
        """In chat nothing marks where one begins."""
        pairs = zip(self.words, self.words[1:], strict=False)
        return self.is_asked or any(
            one.senses.keys() & {"do", "can"}
            and not one.russian
            and two.senses.keys() & {"pronoun", "owner", "person"}
            and two.word not in ("it", "that")
            for one, two in pairs
        )

    @property
    def is_relative(self) -> bool:
        return bool(self.words) and self.words[0].word.startswith(("which", "котор")) and not has(self.words[:1], "wh")

    @property
    def is_asked(self) -> bool:
        first, *rest = [each for each in self.words if each.senses.keys() != {"when"}] or [Lexeme({}, (0, 0))]
        is_inverted = not first.senses.keys().isdisjoint(("do", "can", "be")) and first.word not in ("there", "being")
        is_inverted = is_inverted and any(not each.senses.keys().isdisjoint(NOMINAL) for each in rest[:1])
        return "wh" in first.senses or has(self.words, "asks") or (is_inverted and not self._goes_on_with_be(first))

    def _goes_on_with_be(self, first: Lexeme) -> bool:
        return "be" in first.senses and (
            first.russian or (has(self.links, "link", "and") and not self.opens_a_sentence)
        )

    @property
    def subject(self) -> list[Lexeme]:
        words = [each for each in self.words if not each.senses.keys() <= {"when", "tint"} or not each.senses]
        words = (
            words[1:]
            if has(words[:1], "habit") or (has(words[:1], "prep", "as") and has(words[1:2], "pronoun"))
            else words
        )
        words = words[1:] if self.is_relative and self._has_a_subject_of_its_own else words
        if has(words[:1], "none"):
            return words[:1]
        run: list[Lexeme] = []
        for each, after in zip(words, [*words[1:], None], strict=False):
            is_a_noun = bool(run) and not run[-1].senses.keys().isdisjoint(_OPENS_A_NOUN)
            is_a_noun = is_a_noun and (
                (run[-1].word != "one" and "pronoun" not in run[-1].senses) or "noun" in each.senses
            )
            is_a_noun = is_a_noun or (
                "noun" in each.senses and after is not None and not after.senses.keys().isdisjoint(_PREDICATES)
            )
            is_nominal = not each.senses.keys().isdisjoint((*NOMINAL, "possessive")) or (
                run and has([each], "prep", "of")
            )
            if not is_nominal or ("verb" in each.senses and not is_a_noun):
                break
            if run and run[-1].senses.keys() == {"pronoun"}:
                break
            run.append(each)
        return run

    @property
    def _has_a_subject_of_its_own(self) -> bool:
        """ "Which I took personally"."""
        return has(self.words[1:2], "pronoun", "i", "he", "we") or has(self.words[1:3], "person")

    @property
    def predicate(self) -> list[Lexeme]:
        subject = self.subject
        return [each for each in self.words if not any(each is one for one in subject)]

    @property
    def has_a_verb(self) -> bool:
        return any(not each.senses or not each.senses.keys().isdisjoint(_PREDICATES) for each in self.predicate)

    @property
    def doer(self) -> list[Lexeme]:
        """Its subject, or the one that it goes on with."""
        if self.subject or self.opens_a_sentence or self.before is None:
            return self.subject
        return self.before.doer

    @property
    def is_of_a_player(self) -> bool:
        last = self.doer[-1:]
        is_a_player = has(last, "person") or has(last, "name") or has(last, "pronoun", *_PLAYERS)
        return (is_a_player and not has(last, "thing")) or any(each.speaker for each in self.words)

    @property
    def is_of_people(self) -> bool:
        """As against "he" or "they" straight after a creature, which may be that creature."""
        if self.before and not self.subject and not self.opens_a_sentence and not self.is_of_everyday_things:
            return self.before.is_of_people and not self.is_relative
        if any(each.word in _CROWDS for each in self.words[: len(self.subject) + 1]) or has(self.subject, "none"):
            return True
        if has(self.subject[-1:], "possessive") and any(each.word in _CROWDS for each in self.predicate[:1]):
            return True
        head = self.head
        is_only_human = head is not None and is_everyday(head, "attitude", "mood", "wish")
        return self.is_of_a_player and (is_only_human or not self._may_be_of_a_creature)

    @property
    def goes_on_of_people(self) -> bool:
        """ "…, hoping to stop it", or a sentence that leaves out its "I"."""
        head = self.head
        return not self.subject and head is not None and head is self.first and not self.is_relative

    @property
    def _may_be_of_a_creature(self) -> bool:
        earlier = self.before if has(self.subject, "pronoun", "he", "they", "third") else None
        while earlier and not (earlier.is_of_a_player and not has(earlier.doer, "pronoun", "i", "we", "you")):
            last = [each for each in earlier.words if "person" in each.senses or "creature" in kinds_of(each)][-1:]
            if last:
                return last[0].named is not None
            earlier = earlier.before
        return False

    @property
    def first(self) -> Lexeme | None:
        return next((each for each in self.words if not each.senses or not each.senses.keys() <= _AUXILIARY), None)

    @property
    def is_of_everyday_things(self) -> bool:
        """ "The store closed", "the mood is grim"."""
        noun = next((each for each in self.words if each.senses.keys().isdisjoint((*_OPENS_A_NOUN, "tint"))), None)
        is_one = noun is not None and noun.senses.keys() <= {"chat", "plain"}
        return (
            is_one
            and noun is not self.words[0]
            and noun is not None
            and is_everyday(noun, "noun", "occasion", "manner")
        )

    @property
    def head(self) -> Lexeme | None:
        """Its main verb or, after "be", what is said: past the auxiliaries, and past "started" in "started waving"."""
        rest = self.predicate
        rest = rest[1:] if rest and rest[0].word in _CROWDS and not has(rest[:1], "verb") else rest
        if self.is_of_everyday_things:
            rest = rest[next((at for at, each in enumerate(rest) if is_everyday(each)), -1) + 1 :]
        rest = rest[1:] if self.is_a_purpose or self.is_relative or has(rest[:1], "prep", "as") else rest
        for word, after in zip(rest, [*rest[1:], None], strict=False):
            verbs = rest[rest.index(word) + 1 :]
            following = next(
                (each for each in verbs if not each.senses.keys() & {"when", "tint", "not", "habit"}), None
            )
            is_perfect = has([word], "verb", "have") and following is not None
            is_perfect = (
                is_perfect
                and following is not None
                and (
                    following.form == "past"
                    or "be" in following.senses
                    or (not following.senses and following.word.endswith(("en", "wn", "done")))
                )
            )
            is_phased = has([word], "verb", "begin", "keep", "go") and after is not None and after.form == "ing"
            if not (
                (word.senses and not word.senses.keys().isdisjoint(_AUXILIARY) and "verb" not in word.senses)
                or is_perfect
                or is_phased
            ):
                is_a_verb = not word.senses or not word.senses.keys().isdisjoint(_PREDICATES) or is_everyday(word)
                return word if is_a_verb or word.named else None
        return None

    @property
    def is_plainly_no_deed(self) -> bool:
        head = self.head
        return (
            head is not None
            and not has([head], "want")
            and not has(self.words, "not")
            and is_everyday(head, "attitude", "mood")
        )

    @property
    def after_the_head(self) -> list[Lexeme]:
        head = self.head
        rest = self.words[next(at for at, each in enumerate(self.words) if each is head) + 1 :] if head else []
        is_phrasal = (
            head is not None and "verb" not in head.senses and any(each.word in _PARTICLES for each in rest[:1])
        )
        return rest[is_phrasal:]


def _opens_a_purpose(piece: Piece, word: Lexeme, after: Lexeme | None) -> bool:
    if (
        word.word != "to"
        or word.senses.keys() != {"prep"}
        or after is None
        or piece.is_asked
        or has(piece.words, "aside")
        or any(each.word == "going" for each in piece.words[-1:])
    ):
        return False
    is_a_verb = after.senses.keys() <= {"verb", "chat", "rule", "plain"} and after.form == "base"
    is_a_verb = is_a_verb and (bool(after.senses) or not is_everyday(after, "noun", "manner", "occasion"))
    return (
        is_a_verb
        and has(piece.words[:-1], "verb")
        and (has(piece.words, "card") or has(piece.words[-1:], "pronoun") or has(piece.words[-1:], "number"))
    )


def _opens_talk(piece: Piece, row: list[Lexeme]) -> bool:
    """With no comma before it: "When I blocked he got very indignant", "I attacked hoping for a trade"."""
    is_a_subject = row[0].word in ("i", "he", "she", "we") or (row[0].word == "my" and has(row[1:2], "person"))
    last = piece.words[-1:]
    is_whole = has(piece.words, "verb") and any(not each.senses.keys().isdisjoint(NOMINAL) for each in last)
    is_a_motive = row[0].form == "ing" and row[0].senses.keys() <= {"aside", "chat", "want"}
    if (
        not ((is_a_subject or is_a_motive) and is_whole)
        or has(piece.words, "aside")
        or piece.is_asked
        or has(last, "relative")
    ):
        return False
    talk = Piece([], row[:6], 0)
    heads = [talk.head, *(talk.after_the_head[:1] if talk.head and has([talk.head], "verb", "get") else ())]
    return any(
        each and ("aside" in each.senses or is_everyday(each, "attitude", "mood", *["wish"] * is_a_motive))
        for each in heads
    )


def _follows_the_occasion(piece: Piece, row: list[Lexeme]) -> bool:
    """With no comma before it: "After a long race I am at 2"."""
    words = piece.words
    is_a_subject = row[0].word in ("i", "he", "she", "we") or (row[0].word == "my" and has(row[1:2], "person"))
    is_led = has(piece.links, "link", "after", "before") or has(words[:1], "prep")
    is_idle = all(each.senses.keys() <= {"chat", "plain", "tint", "det", "prep", "owner"} for each in words)
    return is_a_subject and is_led and is_idle and any(is_everyday(each, "noun") for each in words[-1:])


def _follows_a_gesture(piece: Piece, word: Lexeme) -> bool:
    """ "When he shrugged I cast it"."""
    if word.word not in ("i", "he", "she", "we") or not has(piece.links, "link", "when", "because", "after", "while"):
        return False
    head = piece.head
    is_felt = head is not None and (is_everyday(head, "attitude", "mood") or head.senses.keys() == {"chat"})
    return is_felt and head is not None and "aside" not in head.senses and not is_everyday(head, "belief", "knowledge")


def _tells_what_came_next(piece: Piece, row: list[Lexeme]) -> bool:
    """After "until", in "it went well until my sister cast Wrath"."""
    following = Piece([], row[:5], 0)
    verb, was = following.head, any(each.form == "past" or "past" in each.senses.values() for each in piece.words)
    is_done = verb is not None and ("verb" in verb.senses or bool(verb.named))
    is_done = is_done and verb is not None and (verb.form == "past" or verb.word in ("cast", "put"))
    is_of_a_player = following.is_of_a_player or row[0].word in ("someone", "somebody")
    return was and is_done and is_of_a_player and not (piece.is_asked or has(piece.words, "not"))


def _opens_a_topic(piece: Piece) -> bool:
    """ "I lost track of which ones count" has no card that "which" could go on with."""
    is_led = has(piece.words[-1:], "prep", "of", "about", "on") or has(piece.words[-1:], "chat")
    return (
        is_led
        and not has(piece.words, "card")
        and any("chat" in each.senses or is_everyday(each) for each in piece.words)
    )


def _is_only_a_subject(words: list[Lexeme]) -> bool:
    return has(words[:1], "pronoun", "i", "we", "he") and all(
        each.senses.keys() & {"do", "not", "tint"} for each in words[1:]
    )


def pieces_of(row: list[Lexeme]) -> list[Piece]:
    pieces, sentence = [Piece([], [], 0)], 0
    for place, (lexeme, after) in enumerate(zip(row, [*row[1:], None], strict=False)):
        if lexeme.word in ("until", "till") and _tells_what_came_next(pieces[-1], row[place + 1 :]):
            lexeme = replace(lexeme, senses={"link": "then"})
        is_a_link = "link" in lexeme.senses and lexeme.senses.keys().isdisjoint(("wh", "prep", "det"))
        # "I like it" compares nothing.
        if lexeme.word == "like" and _is_only_a_subject(pieces[-1].words):
            is_a_link, lexeme = False, replace(lexeme, senses={})
        for piece in pieces if lexeme.senses.get("link") == "query" else ():
            piece.ends_in_a_query |= piece.sentence == sentence
        sentence += lexeme.senses.get("link") in ("stop", "query")
        is_relative = "relative" in lexeme.senses and lexeme.word in ("which", "who")
        is_relative = is_relative and not _opens_a_topic(pieces[-1])
        is_new = _opens_a_purpose(pieces[-1], lexeme, after) or _opens_talk(pieces[-1], row[place:])
        is_new = is_new or _follows_the_occasion(pieces[-1], row[place:]) or _follows_a_gesture(pieces[-1], lexeme)
        if (is_a_link or is_relative or is_new) and pieces[-1].words:
            pieces.append(Piece([], [], sentence, pieces[-1]))
        pieces[-1].sentence = sentence
        (pieces[-1].links if is_a_link else pieces[-1].words).append(lexeme)
    return pieces
