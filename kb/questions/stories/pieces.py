"""A question cut at its commas and conjunctions, before any of it is read."""

from dataclasses import dataclass, field

from kb.questions.lexemes import Lexeme
from kb.questions.stories.phrases import NOMINAL

_PLAYERS = ("i", "we", "you", "he", "they", "third", "everyone")
_OPENS_A_NOUN = ("det", "owner", "possessive", "number")
_PREDICATES = ("verb", "be", "do", "can", "must", "want", "aside", "rule", "chat", "plain")


def has(lexemes: list[Lexeme], kind: str, *values: str) -> bool:
    return any(kind in each.senses and (not values or each.senses[kind] in values) for each in lexemes)


@dataclass(slots=True, eq=False)
class Piece:
    # What joins it to the piece before.
    links: list[Lexeme]
    words: list[Lexeme]
    sentence: int
    before: "Piece | None" = None
    # `told` must be read, `passed` is an aside, and `doubtful` is one unless it can be read.
    standing: str = "told"
    is_an_opinion: bool = False
    tells_a_result: bool = False
    # What is read in its place once it is passed over.
    left: list[Lexeme] = field(default_factory=list)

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


def _opens_a_purpose(piece: Piece, word: Lexeme, after: Lexeme | None) -> bool:
    if (
        word.word != "to"
        or word.senses.keys() != {"prep"}
        or after is None
        or piece.is_asked
        or has(piece.words, "aside")
    ):
        return False
    is_a_verb = after.senses.keys() <= {"verb", "chat", "rule"} and after.form == "base"
    return (
        is_a_verb
        and has(piece.words[:-1], "verb")
        and (has(piece.words, "card") or has(piece.words[-1:], "pronoun") or has(piece.words[-1:], "number"))
    )


def pieces_of(row: list[Lexeme]) -> list[Piece]:
    pieces, sentence = [Piece([], [], 0)], 0
    for lexeme, after in zip(row, [*row[1:], None], strict=False):
        is_a_link = "link" in lexeme.senses and lexeme.senses.keys().isdisjoint(("wh", "prep", "det"))
        sentence += lexeme.senses.get("link") in ("stop", "query")
        is_relative = "relative" in lexeme.senses and lexeme.word in ("which", "who")
        if (is_a_link or is_relative or _opens_a_purpose(pieces[-1], lexeme, after)) and pieces[-1].words:
            pieces.append(Piece([], [], sentence, pieces[-1]))
        pieces[-1].sentence = sentence
        (pieces[-1].links if is_a_link else pieces[-1].words).append(lexeme)
    return pieces
