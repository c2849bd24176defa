"""Scenarios: situations written as data, on invented cards, with the verdict and chain that they must get.

A file is a mapping with `scenarios`, optional `cards` (invented, by name) and anything else that anchors need.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import yaml

from corpus.cards.records import Card, CardMatch, Face
from kb.game.requests.bodies import AdjudicateRequest, ResolveRequest
from kb.game.requests.stories import PlayRequest
from kb.legality.adjudication import adjudicate
from kb.play.stories.playing import play

FOLDER = Path(__file__).parent
REQUEST_KEYS = {"game", "action", "event", "lang", "steps", "until", "choices", "queries", "ordinary"}
OTHER_KEYS = {
    "name",
    "edition",
    "example",
    "deck",
    "verdict",
    "cites",
    "not_cites",
    "after",
    "needs",
    "assumes",
    "answers",
    "outcomes",
    "failed_step",
}


class Reference(NamedTuple):
    number: str
    verified: bool
    text: dict


@dataclass(frozen=True)
class BareRulebook:
    """Cites each rule by the reference that the predicate declares, so scenarios need no rule text."""

    id: str = "2026-08-07"

    def cite(self, reference):
        return Reference(reference, True, {})


class InventedCards:
    """Each is a face's fields, or `faces` with a card's fields."""

    def __init__(self, cards=None):
        self.matches = {}
        for name, fields in (cards or {}).items():
            rest = dict(fields) if "faces" in fields else {"faces": [fields]}
            faces = tuple(_face({"name": name, **face}) for face in rest.pop("faces"))
            card = Card(name, faces, **rest)
            self.matches |= {face.name: CardMatch(card, index) for index, face in enumerate(faces)}
            self.matches[name] = CardMatch(card)

    def find(self, name, *, suggest=True):
        return self.matches.get(name, CardMatch(None))


def _face(fields):
    numbers = {key: str(value) for key, value in fields.items() if isinstance(value, int)}
    colors = {key: frozenset(fields[key]) for key in ("colors", "color_indicator") if key in fields}
    return Face(**fields | numbers | colors)


@dataclass(frozen=True)
class Scenario:
    id: str
    data: dict
    cards: InventedCards

    def run(self):
        rulebook = BareRulebook(str(self.data.get("edition", BareRulebook.id)))
        request = {key: value for key, value in self.data.items() if key in REQUEST_KEYS}
        if "deck" in self.data:
            return import_module("tests.scenarios.deck_runner").run(self.data["deck"], rulebook, self.cards)
        if request.keys() & {"steps", "until", "queries"}:
            return play(PlayRequest.model_validate(request), rulebook, self.cards)
        if "event" in request:
            resolve = import_module("kb.play.resolution").resolve
            return resolve(ResolveRequest.model_validate(request), rulebook, self.cards)
        return adjudicate(AdjudicateRequest.model_validate(request), rulebook, self.cards)

    def faults(self, ruling):
        """How the ruling differs from what the scenario asserts."""
        wanted, cited = self.data, [step["rule"] for step in ruling["chain"]]
        faults = [f"unknown key {key}" for key in wanted.keys() - REQUEST_KEYS - OTHER_KEYS]
        if ruling["verdict"] != wanted["verdict"]:
            faults.append(f"{ruling['verdict']}, not {wanted['verdict']}: {ruling['summary']}")
        if wanted["verdict"] != "unknown" and not wanted.keys() & {"cites", "answers", "outcomes"}:
            faults.append("the scenario asserts no rule and no answer")
        if "timeline" in ruling:
            cited += [rule for line in ruling["timeline"] for rule in line["rules"]]
            got = ruling | {"outcomes": sorted((each["answers"] for each in ruling["outcomes"]), key=str)}
            for key in wanted.keys() & {"answers", "outcomes", "failed_step"}:
                value = sorted(wanted[key], key=str) if key == "outcomes" else wanted[key]
                faults += [f"{key} is {got[key]!r}, not {value!r}"] if got[key] != value else []
        faults += [f"{rule} isn't in {cited}" for rule in wanted.get("cites", ()) if rule not in cited]
        faults += [f"{rule} is in the chain" for rule in wanted.get("not_cites", ()) if rule in cited]
        for key, found in (("needs", ruling["needs"]), ("assumes", ruling["assumptions"])):
            if key in wanted and not any(wanted[key] in sentence for sentence in found):
                faults.append(f"{wanted[key]!r} isn't in {found}")
        return faults + differences(wanted.get("after", {}), ruling.get("after"), "after")


def differences(wanted, got, path):
    """Only what is wanted is compared. Lists are compared as sets, but for those whose name ends in `order`."""
    if isinstance(wanted, dict):
        return [
            difference
            for key, value in wanted.items()
            for difference in (
                differences(value, got[key], f"{path}.{key}") if key in (got or {}) else [f"{path}.{key} is absent"]
            )
        ]
    if isinstance(wanted, list) and isinstance(got, list) and not path.endswith("order"):
        wanted, got = sorted(wanted, key=str), sorted(got, key=str)
    return [] if wanted == got else [f"{path} is {got!r}, not {wanted!r}"]


@cache
def all_scenarios():
    scenarios = []
    for path in sorted(FOLDER.rglob("*.yaml")):
        suite = yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        cards = InventedCards(suite.get("cards"))
        topic = path.relative_to(FOLDER).with_suffix("").as_posix()
        scenarios += [Scenario(f"{topic}: {data['name']}", data, cards) for data in suite["scenarios"]]
    return tuple(scenarios)
