"""How often a right rule is among the first five hits."""

from pathlib import Path

import yaml

from corpus.numbers import parent_of
from kb.search import search
from tests.shared import shared_path

LANGUAGES = ("en", "ru")
QUERY_SETS = (
    "tuning",
    "players_tuning",
    "scenes_tuning",
    "held_out",
    "players_held_out",
    "scenes_held_out",
    "random_rules",
)


def own_queries(name, lang):
    """A file of queries/, as (query, right rules)."""
    needs = yaml.safe_load((Path(__file__).parent / "queries" / f"{name}.yaml").read_text(encoding="utf-8"))
    return [(need[lang], need["finds"]) for need in needs]


def shared_queries(lang):
    cases = yaml.safe_load(shared_path("cases", "search.yaml").read_text(encoding="utf-8"))["cases"]
    return [(case["q"], case["finds"]) for case in cases if case["lang"] == lang]


def is_under(number, rules):
    return number is not None and (number in rules or is_under(parent_of(number), rules))


def place_of_answer(library, query, rules, edition=None):
    """From 1; None where no right rule is in the first five."""
    hits = search(library, edition, query, 5)["hits"]
    return next((place for place, hit in enumerate(hits, 1) if is_under(hit["rule"], rules)), None)


def share_found(library, queries, within=5):
    places = [place_of_answer(library, query, rules) for query, rules in queries]
    return sum(place is not None and place <= within for place in places) / len(places)
