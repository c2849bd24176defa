"""The concepts that a story and its cards hold already, against which a remark is measured."""

from kb.questions.lexemes import Lexeme
from kb.questions.names import Named
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.glosses import said_of
from kb.questions.stories.pieces import Piece, has
from kb.questions.tokens import grammar_of
from kb.search.lexicon import load_lexicon
from kb.search.words import split_words

_GRAMMAR = frozenset(
    {"det", "pronoun", "owner", "possessive", "prep", "link", "be", "do", "can", "must", "not", "relative", "chat"}
    | {
        "tint",
        "person",
        "name",
        "rule",
        "want",
        "legal",
        "reason",
        "aside",
        "side",
        "wh",
        "format",
        "kind",
        "seat",
        "plain",
        "habit",
        "none",
        "any",
    }
)
OF_THE_GAME = frozenset(
    {"card", "thing", "subtype", "keyword", "zone", "time", "size", "counter", "number", "noun", "state", "method"}
    | {"sign", "quality", "setting", "fact", "symbols", "kind", "unsaid"}
)
OF_THE_TABLE = {"noun": ("game", "one", "time", "deck", "seat", "team", "die"), "number": ("1",), "state": ("out",)}
_IDLE_VERBS = ("have", "get", "go", "take", "create", "work", "give", "play", "stop", "trigger", "begin", "stay")
_TIMING = ("tapped_out", "response", "trigger_response", "unblocked", "next_turn", "after_blocks", "alone")
# Any story has these.
_IDLE = {
    "verb": "have get go work trigger resolve target cost affect enter give create stop save stay "
    "become use benefit begin take",
    "noun": "trigger ability effect cost size power toughness type target color value time one mode game",
    "thing": "spell card permanent creature",
    "when": "now this_turn just sequel in_total together first sometime for_the_turn at_once instead on_entering "
    "resolved for_itself most dearer cheaper one_turn",
    "state": "out alive",
    "zone": "battlefield stack",
    "number": "1",
    "ordinal": "1",
}
_FOLLOWS_FROM = {
    "sacrifice die kill destroy": "die dead graveyard leave kill gone",
    "discard mill": "graveyard hand",
    "cast play respond": "cast play hand pay mana",
    "attack connect": "attack attacking attacker combat in_combat damage deal hit take connect survive",
    "block": "block blocking blocker attack attacking attacker combat in_combat damage deal take survive",
    "activate use tap equip crew sacrifice": "activate pay",
    "exile bounce blink": "leave gone",
    "flying": "block",
    "damage": "connect deal take",
}
_ACTIVATING = ("activate", "use", "tap", "equip", "crew", "sacrifice", "animate", "ping", "cycle")
_DEEDS = ("cast", "play", "attack", "block", "activate", "sacrifice", "put", "respond", "target", "kill", "hit")
_COMPARING = (["true", "of"], ["true", "for"], ["same", "as"], ["as", "with"], ["way", "as"], ["similar", "to"])
_AMOUNTS = ("life", "poison", "counter", "loyalty", "mana", "time", "damage")
# Terms that come up in any talk of what a card does.
_OF_ANY_CARD = (
    "text box symbol frame timestamp layer priority part clause line sentence source top bottom pile rule kind "
    "characteristic event step phase replacement resolution resolving static object permanent identity order"
)


def is_a_deed(word: Lexeme) -> bool:
    return word.senses.get("verb", "have") not in _IDLE_VERBS


def is_of_timing(word: Lexeme) -> bool:
    return has([word], "when", *_TIMING)


def is_of_the_game(word: Lexeme) -> bool:
    """As against the table, the people at it and the occasion."""
    if any(has([word], kind, *values) for kind, values in OF_THE_TABLE.items()):
        return False
    is_timed = has(
        [word], "when", "last_turn", "earlier", "before_blocks", "after_combat", "before_combat", "in_combat"
    )
    is_named = not OF_THE_GAME.isdisjoint(word.senses) or is_a_deed(word)
    return is_timed or (is_named and not (is_everyday(word) and word.senses.keys().isdisjoint(("thing", "unsaid"))))


def is_a_term(word: str) -> bool:
    """Of the rules, and not of everyday speech too."""
    labels = load_lexicon().labels(split_words(word))
    return any(not concept.is_everyday for label in labels for concept in label.concepts)


def may_be_a_fact(word: Lexeme, text: str) -> bool:
    """A word that we don't know may be a name, a deed or a term of the game."""
    if is_everyday(word):
        return False
    is_a_name = text[word.span[0]].isupper() and text[: word.span[0]].rstrip()[-1:] not in ("", ".", "?", "!")
    return is_a_name or (word.word.removesuffix("s") not in _OF_ANY_CARD.split() and is_a_term(word.word))


class Known:
    """The concepts of what is surely told, and of the cards that it names."""

    def __init__(self, pieces: list[Piece], text: str) -> None:
        self.pieces, told = pieces, [word for each in pieces for word in each.left or each.words]
        self.text, self.cards = text, list(dict.fromkeys(each.named for each in told if each.named))
        self.activates, self.asks_of_an_act = has(told, "verb", *_ACTIVATING), False
        forms = {each.form for each in told if has([each], "verb", *_DEEDS) and "noun" not in each.senses}
        # What is then said in the present tense is comment, and no event.
        self.is_told_in_the_past = "past" in forms and forms.isdisjoint(("present", "ing"))
        self.told = _with_what_follows(
            {value for each in told for kind, value in each.senses.items() if kind not in _GRAMMAR}
        )
        self.of_cards = {word for each in self.cards for word in self.said_of(each)}
        self.values = _with_what_follows(self.told | self.of_cards)

    @property
    def tells_a_size(self) -> bool:
        """Then "it has been growing" and "it is huge" add nothing."""
        told = [each.words for each in self.pieces if not each.is_asked]
        return any(has(each, "number") and has(each, "noun", "counter", "loyalty") for each in told)

    def verbs_of(self, piece: Piece) -> set[str]:
        """Those that are told of its doer, or of one who may be the same."""
        is_mine = has(piece.doer, "pronoun", "i")
        alike = [each for each in self.pieces if has(each.doer, "pronoun", "i") == is_mine or not piece.is_of_a_player]
        words = [word for each in alike if not each.is_asked for word in each.left or each.words]
        return {each.senses["verb"] for each in words if "verb" in each.senses} | {
            "cast" for each in words if each.named and each.form == "past"
        }

    def said_of(self, named: Named) -> frozenset[str]:
        return said_of(named, with_activations=self.activates)

    def holds(
        self,
        words: list[Lexeme],
        values: set[str] | frozenset[str],
        *,
        may_be_past: bool = False,
        is_general: bool = False,
    ) -> bool:
        """`is_general`: the words say what is so of a card, so their verbs tell of no event."""
        is_a_state = has(words, "be") or has(words, "verb", "have")

        def is_known(word: Lexeme) -> bool:
            is_idle = (
                ("verb" in word.senses and (word.form != "past" or (has(words, "can") and has(words, "be"))))
                or word.word == "turns"
                or ("noun" in word.senses and not is_a_state)
            )
            if is_general and is_idle:
                return True
            if word.named:
                return word.named.card in [each.card for each in self.cards]
            if not word.senses:
                grammar = grammar_of(word.word)
                if not values.isdisjoint((*grammar.lemmas, *grammar.verb_lemmas)):
                    return True
                return not may_be_a_fact(word, self.text) and (may_be_past or word.russian or grammar.form != "past")
            return any(
                kind in _GRAMMAR or value in values or value in _IDLE.get(kind, "").split()
                for kind, value in word.senses.items()
                if (kind != "time" or value != "turn") and kind != "unsaid"
            )

        def is_a_sum(place: int) -> bool:
            """A number that counts nothing in the game is the asker's own arithmetic."""
            before, after = words[max(place - 1, 0) : place], words[place + 1 : place + 3]
            counts = has(after, "noun", *_AMOUNTS) or has(after, "thing") or has(after, "subtype") or has(after, "card")
            counts = counts and not has(after[:1], "noun", "color")
            return (
                words[place].senses.keys() == {"number"}
                and not counts
                and not has(before, "prep", "at", "on", "to")
                and not has(before, "verb", "have")
            )

        def is_a_nickname(place: int) -> bool:
            """ "The bird", for a Phoenix."""
            is_definite = has(words[max(place - 1, 0) : place], "det", "the") or has(
                words[max(place - 1, 0) : place], "owner"
            )
            return is_definite and "subtype" in words[place].senses and not words[place].plural

        return all(
            is_known(word) or is_a_sum(at) or is_a_nickname(at) or is_a_comparison(words, at)
            for at, word in enumerate(words)
        )


def is_a_comparison(words: list[Lexeme], place: int) -> bool:
    """The card in "that is true of Pithing Needle" isn't in the game."""
    before = [each.word for each in words[max(place - 2, 0) : place]]
    is_a_type = any(each.word in ("says", "said", "say") for each in words[:place]) and "line" in [
        each.word for each in words[place:]
    ]
    return is_a_type or before[-1:] in (["unlike"], ["than"]) or before in _COMPARING


def _with_what_follows(values: set[str]) -> set[str]:
    for causes, results in _FOLLOWS_FROM.items():
        values = values if values.isdisjoint(causes.split()) else values | set(results.split())
    return values
