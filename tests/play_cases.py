"""The shared play cases, read in place and graded without a server."""

import json
import zlib
from functools import cache

import yaml

from kb.game.requests.stories import PlayRequest
from kb.play.stories.playing import play
from tests.real_cards import real_cards
from tests.scenarios.runner import BareRulebook
from tests.shared import cache_folder, shared_path

FILES = ("mechanics", "single-cards")


@cache
def cases(name, *, set_aside=False):
    """A fifth, by test class, is set aside: nothing is tuned to it."""
    path = shared_path("cases", "play", f"{name}.yaml")
    kept = cache_folder("play") / f"{name}-{path.stat().st_size}.json"
    if not kept.exists():
        kept.write_text(json.dumps(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)["cases"]))
    every = json.loads(kept.read_text())
    return [each for each in every if (zlib.crc32(each["from"].split()[0].encode()) % 5 == 0) == set_aside]


def played(request):
    return play(PlayRequest.model_validate(request), BareRulebook(), real_cards())


def _fit(wanted, got):
    return all(
        one in other if isinstance(other, list) else one == other for one, other in zip(wanted, got, strict=True)
    )


def graded(case):
    """The grade, why, and the ruling."""
    request, wanted = case["request"], case["answers"]
    ruling = played(request)
    if ruling["verdict"] == "unknown":
        return "missed", " | ".join(ruling["needs"]), ruling
    if ruling["verdict"] == "illegal":
        in_combat = request["steps"][ruling["failed_step"]]["type"] in ("attack", "block")
        return "abstained" if in_combat else "wrong", f"step {ruling['failed_step']}: {ruling['summary']}", ruling
    if ruling["verdict"] == "decided":
        return "right" if _fit(wanted, ruling["answers"]) else "wrong", f"{ruling['answers']}, not {wanted}", ruling
    outcome = next((each for each in ruling["outcomes"] if _fit(wanted, each["answers"])), None)
    if outcome is None:
        got = [each["answers"] for each in ruling["outcomes"][:4]]
        return "missed" if ruling["more_outcomes"] else "wrong", f"{wanted} is none of {got}", ruling
    if not case.get("one_of"):
        return "missed", f"the case sees no choice. {ruling['summary']}", ruling
    again = played(request | {"choices": outcome["choices"]})
    if again["verdict"] != "decided" or again["answers"] != outcome["answers"]:
        return "wrong", f"its own choices give {again['verdict']}: {again['summary']}", ruling
    return "right", "", ruling
