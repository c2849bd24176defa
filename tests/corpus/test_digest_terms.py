"""The digest's Russian against the termbase."""

import re
from collections import defaultdict
from functools import cache

from corpus.digest import load_digest
from kb.search.termbase import load_termbase
from kb.search.words import in_russian_dictionary, lemmas, stem

# Terms that are plain English words too, or that Russian says with its grammar.
PLAIN_WORDS = set(
    """x y you if unless instead becomes during counts-as placed caster unblockable set-aside outside-the-game option
    play move enter dies skip lose-the-game double defender reach dash melee limited plains case disappear vanishing
    multiplayer-rules ongoing headword-locked headword-tapped""".split()  # noqa: SIM905
)
# A line may put a term otherwise («на поле битвы выходит» for "permanent"), but only so many of them may.
MOST_PARAPHRASED = 0.25


@cache
def lines():
    return {key: line for part in load_digest() for key, line in part.items()}


def words(text):
    return re.findall("[a-zа-я]+", text.lower().replace("ё", "е"))


@cache
def forms(word):
    return frozenset({*lemmas(word), stem(word)})


@cache
def russian_forms(key):
    return frozenset().union(*map(forms, words(lines()[key].ru)))


@cache
def keys_by_word():
    keys = defaultdict(dict)
    for key, line in lines().items():
        plain = [word.removesuffix("s") for word in words(line.en)]
        for word in plain:
            keys[word][key] = f" {' '.join(plain)} "
    return keys


def uses(concept):
    """The lines whose English has the term, and those of them whose Russian has none of its names."""
    term = [word.removesuffix("s") for word in words(concept.preferred["en"])]
    keys = [key for key, plain in keys_by_word()[term[0]].items() if f" {' '.join(term)} " in plain]
    names = [words(name) for name in concept.names("ru")]
    return keys, [key for key in keys if not any(all(forms(w) & russian_forms(key) for w in name) for name in names)]


def terms():
    return [each for each in load_termbase().concepts.values() if not each.is_everyday and each.id not in PLAIN_WORDS]


def test_a_keyword_is_headed_and_explained_by_its_russian_name():
    headings = {key: line for key, line in lines().items() if re.fullmatch(r"70[12]\.\d+", key) and line.en[-1] != "."}
    assert len(headings) > 250
    concepts = load_termbase().concepts.values()
    named = {(rule, *words(each.preferred["ru"])) for each in concepts for rule in each.rules}
    assert {key: line.ru for key, line in headings.items() if (key, *words(line.ru)) not in named} == {}
    keywords = [each for each in concepts if each.scheme == "keywordAbilities"]
    strays = [key for each in keywords for key in uses(each)[1] if key.rstrip("abcdefghijkmnpqrstuvwxyz") in each.rules]
    assert strays == []


def test_where_the_english_has_a_term_the_russian_has_its_name():
    counted = {concept.id: uses(concept) for concept in terms()}
    assert sum(len(keys) for keys, _ in counted.values()) > 15_000
    assert {
        term: lacking
        for term, (keys, lacking) in counted.items()
        if len(lacking) > max(3, MOST_PARAPHRASED * len(keys))
    } == {}


def test_no_line_uses_slang():
    concepts = load_termbase().concepts.values()
    proper = {
        form for each in concepts for name in each.names("ru") for word in words(name) for form in (word, *lemmas(word))
    }
    slang = {label for each in concepts for label in each.slang["ru"] if not in_russian_dictionary(label)}
    # Words that players say and cards don't print.
    slang = (slang - proper) | {"токен", "триггер", "счетчик", "урон"}
    assert "трампл" in slang
    assert {key: found for key in lines() if (found := slang & {lemmas(w)[0] for w in words(lines()[key].ru)})} == {}
