"""The index of tournament policy: BM25 over each section, and the phrases in which people ask for it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import orjson
from typing_extensions import TypedDict

from kb.cards.packed import Packed, packed
from kb.library.policy import PolicyShelf
from kb.search.policy.terms import Labels, label_key, terms_in
from kb.search.termbase import FOLDER, LANGUAGES, read_statements
from kb.search.words import split_words

# What a term counts for in each field of a section.
_TITLE, _SUMMARY, _PHRASE, _TEXT = 3.0, 1.0, 1.0, 0.5
_SATURATION, _LENGTH = 0.8, 0.3
# What each kind of term counts for beside a plain word.
_ROOT, _PAIR, _CONCEPT = 0.4, 0.35, 1.0
# Lists of sets and cards, and of changes, hold words that say nothing of their section.
_LISTED = re.compile(r"^(?:• .{0,40}[^.]|\d+\.\d+: .*)$", re.M)


class PolicyConcept(TypedDict):
    scheme: str
    # The digest's ids, the main one first.
    sections: list[str]
    # Its proper names and initials, as against the words that only hint at it.
    names: list[str]


class PolicyIndex(TypedDict):
    """A section goes by its `work`, which is the same in every edition."""

    works: list[str]
    rarity: dict[str, float]
    phrase_works: list[int]
    phrase_mass: list[float]
    labels: dict[str, list[str]]
    concepts: dict[str, PolicyConcept]


# Where a term stands: each place in `works` with its weight, and its places in `phrase_works` and `phrase_mass`.
Postings = tuple[list[tuple[int, float]], list[int]]


class _Entry(NamedTuple):
    fields: list[tuple[str, float]]
    phrases: list[str]


def make_policy_index(shelf: PolicyShelf) -> bytes:
    concepts, labels, asked = _read_termbase()
    entries = dict(_entries(shelf, asked))
    counts = [_counted(entry.fields, labels) for entry in entries.values()]
    spread = Counter(term for count in counts for term in count)
    rarity = {term: round(_worth(term) * math.log(1 + len(counts) / n), 3) for term, n in spread.items()}
    usual = sum(sum(count.values()) for count in counts) / len(counts)
    index = PolicyIndex(
        works=list(entries),
        rarity=rarity,
        phrase_works=[],
        phrase_mass=[],
        labels=labels,
        concepts=concepts,
    )
    postings: dict[str, Postings] = defaultdict(lambda: ([], []))
    for place, (entry, count) in enumerate(zip(entries.values(), counts, strict=True)):
        damping = _SATURATION * (1 - _LENGTH + _LENGTH * sum(count.values()) / usual)
        for term, weight in count.items():
            postings[term][0].append((place, round(weight / (weight + damping), 3)))
        for phrase in entry.phrases:
            terms = _counted([(phrase, 1)], labels)
            for term in terms:
                postings[term][1].append(len(index["phrase_works"]))
            index["phrase_works"].append(place)
            index["phrase_mass"].append(round(sum(map(rarity.__getitem__, terms)), 3))
    return orjson.dumps(index) + b"\n" + packed(postings)


def read_policy_index(stored: bytes) -> tuple[PolicyIndex, Packed[Postings]]:
    index, _, postings = stored.partition(b"\n")
    return orjson.loads(index), Packed(postings)


def _worth(term: str) -> float:
    return _PAIR if " " in term else _ROOT if term[0] == "~" else _CONCEPT if term[0] == "#" else 1.0


def _counted(fields: Iterable[tuple[str, float]], labels: Labels) -> dict[str, float]:
    count: dict[str, float] = defaultdict(float)
    for text, weight in fields:
        for each in terms_in(split_words(text), labels):
            # Pairs from the whole text would be most of the index, and tell little.
            if weight > _TEXT or " " not in each.term:
                count[each.term] += weight
    return count


def _entries(shelf: PolicyShelf, asked: dict[str, list[str]]) -> Iterator[tuple[str, _Entry]]:
    """A later edition's wording takes the place of an earlier one's."""
    editions = (edition for editions in shelf.editions.values() for edition in editions)
    for work, section in {each["work"]: each for edition in editions for each in edition["sections"].values()}.items():
        titles, phrases = {section["title"]}, asked.get(section["summary"] or "", [])
        fields = [(_LISTED.sub("", section["text"]), _TEXT), *((phrase, _PHRASE) for phrase in phrases)]
        if summary := shelf.summaries.get(section["summary"] or ""):
            titles.add(summary["title"]["ru"])
            texts = (summary["text"], summary["sign"])
            fields += [(text[lang], _SUMMARY) for text in texts if text for lang in LANGUAGES]
        examples = [part["text"] for part in section["parts"] if part["kind"] == "example"]
        fields += [(title, _TITLE) for title in sorted(titles)] + [(example, _PHRASE) for example in examples]
        yield work, _Entry(fields, [*sorted(titles), *phrases, *examples])


def _read_termbase() -> tuple[dict[str, PolicyConcept], dict[str, list[str]], dict[str, list[str]]]:
    concepts: dict[str, PolicyConcept] = {}
    labels: dict[str, list[str]] = defaultdict(list)
    asked: dict[str, list[str]] = {}
    for name, values in read_statements(FOLDER.glob("policy/*.ttl")).items():
        if values["inScheme"]:
            names = [
                label for kind in ("prefLabel", "altLabel") for lang in LANGUAGES for label in values[f"{kind}@{lang}"]
            ]
            scheme = values["inScheme"][0].removesuffix("Scheme")
            concepts[name] = PolicyConcept(scheme=scheme, sections=values["policySection"], names=names)
            hints = [label for lang in LANGUAGES for label in values[f"hiddenLabel@{lang}"]]
            for key in dict.fromkeys(label_key(split_words(label)) for label in (*names, *hints)):
                labels[key].append(name)
        elif values["policySection"]:
            asked[values["policySection"][0]] = [*values["askedAs@en"], *values["askedAs@ru"]]
    return concepts, labels, asked
