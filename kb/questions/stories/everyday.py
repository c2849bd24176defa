"""Words of everyday English, which the lexicon of the game leaves out."""

from functools import cache

from kb.questions.lexemes import Lexeme
from kb.questions.tokens import grammar_of
from kb.questions.vocabulary import lexicon_file

# These say more of a word, and don't make it talk.
_TRAITS = frozenset(
    {"retraction", "belief", "knowledge", "effect", "growth", "stance", "echo", "correction", "idle", "telling_adverb"}
    | {"prop", "handling"}
)
_INFLECTED = frozenset({"attitude", "wish", "verb"}) | _TRAITS - {"idle", "telling_adverb", "prop"}
_COUNTED = frozenset({"occasion", "manner", "noun", "prop"})


@cache
def _classes() -> dict[str, frozenset[str]]:
    classes: dict[str, frozenset[str]] = {}
    for name, words in lexicon_file("everyday-en").items():
        for word in words.split():
            classes[word] = classes.get(word, frozenset()) | {name}
    return classes


def classes_of(word: str) -> frozenset[str]:
    grammar, classes = grammar_of(word), _classes()
    kept = _INFLECTED | _COUNTED if grammar.plural else _INFLECTED
    stems = (
        classes.get(stem, frozenset()) & kept for each in grammar.verb_lemmas for stem in (each, each.removesuffix("k"))
    )
    return classes.get(word, frozenset()).union(*stems)


def is_everyday(lexeme: Lexeme, *classes: str) -> bool:
    """With no classes: of any that is surely talk."""
    found = frozenset() if lexeme.russian or lexeme.named else classes_of(lexeme.word)
    return not found.isdisjoint(classes) if classes else bool(found - _TRAITS)


def is_an_everyday_adverb(lexeme: Lexeme) -> bool:
    """It is made of an everyday adjective: "nervously", "angrily", "tragically"."""
    stem = lexeme.word.removesuffix("ly")
    stems = (stem, stem + "le", stem + "l", stem.removesuffix("i") + "y", stem.removesuffix("al"))
    return stem != lexeme.word and any(classes_of(each) & {"adjective", "mood"} for each in stems)
