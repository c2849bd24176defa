import re
from collections import Counter

import pytest
from rdflib import RDF, SKOS, Graph

from kb.checker.pins import pins_of
from kb.search.definitions import Glossary
from kb.search.documents import is_title
from kb.search.lexicon import load_lexicon
from kb.search.termbase import FOLDER, load_termbase
from kb.search.titles import russian_title
from kb.search.words import STOP_WORDS, is_russian, morphology, split_words, stem
from tests.real_cards import real_cards
from tests.real_texts import real_library

# Printed Russian cards leave this word in English.
UNTRANSLATED = {"planeswalker"}
# Most cards with these keywords were printed before Oracle gave them the keyword.
SPELT_OUT = {"mill", "affinity"}


def concepts_in(text):
    return {concept.id for label in load_lexicon().labels(split_words(text)) for concept in label.concepts}


def test_it_keeps_the_integrity_conditions_of_skos():
    graph = Graph()
    for path in FOLDER.glob("*.ttl"):
        graph.parse(path)
    concepts = set(graph.subjects(RDF.type, SKOS.Concept))
    assert len(concepts) == len(load_termbase().concepts) > 1000
    for concept in concepts:
        assert sorted(label.language for label in graph.objects(concept, SKOS.prefLabel)) == ["en", "ru"], concept
        kinds = (SKOS.prefLabel, SKOS.altLabel, SKOS.hiddenLabel)
        labels = [label for kind in kinds for label in graph.objects(concept, kind)]
        assert len(labels) == len(set(labels)), concept
        assert (graph.value(concept, SKOS.inScheme), RDF.type, SKOS.ConceptScheme) in graph


def test_russian_labels_are_russian():
    concepts = load_termbase().concepts.values()
    assert {concept.id for concept in concepts if not is_russian(concept.preferred["ru"])} == UNTRANSLATED


def test_every_link_is_to_a_rule_of_the_reference_edition():
    termbase = load_termbase()
    linked = {rule for each in (*termbase.concepts.values(), *termbase.questions) for rule in each.rules}
    assert linked - set(pins_of("2026-08-07")) == set()


def test_every_glossary_term_has_a_russian_label():
    view = real_library().edition("2026-08-07")
    glossary = Glossary(view)
    assert [entry["term"] for entry in view.glossary if not glossary.find(entry["term"])[0].concept] == []


def test_every_title_has_a_russian_label_and_every_keyword_links_to_its_rule():
    view = real_library().edition("2026-08-07")
    titles = {number: view.rules[number]["text"] for number in view.numbers if is_title(view, number)}
    assert [title for title in titles.values() if not russian_title(title)] == []
    linked = {rule for concept in load_termbase().concepts.values() for rule in concept.rules}
    assert [number for number in titles if number.startswith(("701.", "702.")) and number not in linked] == []


def test_the_lexicon_has_russian_for_nearly_all_the_words_of_the_rules():
    lexicon = load_lexicon()
    translated = {term for concept in load_termbase().concepts.values() for term in lexicon.terms_of(concept)}
    rules = real_library().edition("2026-08-07").rules.values()
    words = Counter(word.text for rule in rules for word in split_words(rule["text"]))
    counts = {word: count for word, count in words.items() if word.isalpha() and word not in STOP_WORDS}
    assert sum(count for word, count in counts.items() if stem(word) in translated) / sum(counts.values()) > 0.88


def test_keywords_are_labelled_as_printed_russian_cards_have_them():
    """Most cards that open a line with a keyword have its preferred Russian label, in some inflection."""
    lexicon = load_lexicon()
    keywords = {each.preferred["en"].lower(): each for each in load_termbase().concepts.values() if each.is_keyword}
    opening = re.compile(rf"(?:^|, )({'|'.join(map(re.escape, sorted(keywords, key=len, reverse=True)))})\b", re.M)
    printed = {}
    for face in (face for card in real_cards() for face in card.faces if face.russian_text):
        for name in set(opening.findall(re.sub(r"\(.*?\)", "", face.text.replace(face.name, "~")).lower())):
            if len(printed.setdefault(name, [])) < 15:
                printed[name].append(face.russian_text)

    def keys(text):
        return {lexicon.key(word.text) for word in split_words(text)} | {stem(word.text) for word in split_words(text)}

    def agrees(name, text):
        # A verb's other aspect is among its synonyms.
        labels = keywords[name].names("ru")[: None if keywords[name].scheme == "keywordActions" else 1]
        return any(all(keys(word.text) & keys(text) for word in split_words(label)) for label in labels)

    checked = {name: texts for name, texts in printed.items() if len(texts) >= 3 and name not in SPELT_OUT}
    assert len(checked) > 150
    differing = [name for name, texts in checked.items() if sum(agrees(name, text) for text in texts) <= len(texts) / 2]
    assert differing == []


def test_labels_of_an_adjective_and_a_noun_are_found_in_every_case():
    def nominative(word, part):
        return next((parse for parse in morphology().parse(word) if {part, "nomn"} in parse.tag), None)

    declined = []
    for concept in load_termbase().concepts.values():
        words = concept.preferred["ru"].lower().split()
        if len(words) == 2 and all(parses := [nominative(words[0], "ADJF"), nominative(words[1], "NOUN")]):
            for case in ("gent", "datv", "ablt", "loct"):
                declined.append((" ".join(parse.inflect({case}).word for parse in parses), concept.id))
    assert len(declined) > 300
    assert [text for text, concept in declined if concept not in concepts_in(text)] == []


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("с пробивным ударом", "trample"),
        ("без Смертельного касания", "deathtouch"),
        ("в зоне командования", "command"),
        ("трамплом", "trample"),
        ("затаргетили", "target"),
        ("морфнул", "morph"),
        ("флешбекнуть", "flashback"),
        ("лайфлинкером", "lifelink"),
        ("хекспруфного", "hexproof"),
        ("боевых повреждений", "combat-damage"),
        ("боевым дамагом", "combat-damage"),
        ("в большой схватке", "grand-melee"),
        ("2HG", "two-headed-giant-variant"),
        ("leaving the battlefield", "leaves-the-battlefield"),
        ("полёт", "flying"),
    ],
)
def test_labels_are_found_in_any_inflection(text, concept):
    assert concept in concepts_in(text)


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("вместе", "instead"),
        ("до конца хода", "end-the-turn"),
        ("commander", "command"),
        ("defending", "defender"),
        ("phase", "phasing"),
    ],
)
def test_words_that_only_look_alike_are_kept_apart(text, concept):
    assert concept in load_termbase().concepts
    assert concept not in concepts_in(text)
