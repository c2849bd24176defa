"""Grades the shared play cases: `python -m tests.benchmarks.play_cases [PATTERN] [--show GRADE] [--tell]`.

PATTERN is a regular expression, for a case's `from` or the names and texts of its cards.
"""

import argparse
import json
import re
import time
import traceback
from collections import Counter

from tests.play_cases import FILES, cases, graded
from tests.real_cards import real_cards


def _texts(case):
    names = dict.fromkeys(each["card"] for each in case["request"]["game"]["objects"].values())
    cards = filter(None, (real_cards().find(name).card for name in names))
    return [
        f"{face.name} {face.mana_cost} [{face.type_line}] {face.text}"
        for card in cards
        for face in card.faces
        if "Basic" not in face.type_line
    ]


def _tell(case, ruling):
    request = case["request"]
    objects = request["game"]["objects"]
    print(*(f"    {text!r}" for text in _texts(case)), sep="\n")
    print(
        "   ",
        [
            f"{each['controller']}:{name}@{each.get('zone', '')}" + f" x{each.get('count')}" * ("count" in each)
            for name, each in objects.items()
            if not name.startswith("library")
        ],
    )
    for key in ("steps", "queries"):
        print(
            "   ",
            [" ".join(map(str, each.values())) for each in request[key]],
            json.dumps(request.get("until")) if key == "steps" else "",
        )
    if ruling and ruling["outcomes"]:
        ruling = graded(case | {"request": request | {"choices": ruling["outcomes"][0]["choices"]}})[2]
    print(
        *(
            f"      {line['turn']} {line['step']}: {line['what']}"
            for line in (ruling["timeline"][-40:] if ruling else ())
        ),
        sep="\n",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--show", default="wrong,crashed", help="the grades to list")
    parser.add_argument("--tell", action="store_true", help="with the cards, the story and its timeline")
    parser.add_argument("--set-aside", action="store_true", help="the fifth that nothing is tuned to; only totals")
    options = parser.parse_args()
    wanted = re.compile(options.pattern, re.IGNORECASE)
    for name in FILES:
        totals, started = Counter(), time.process_time()
        for case in cases(name, set_aside=options.set_aside):
            if options.pattern and not any(map(wanted.search, (case["from"], *_texts(case)))):
                continue
            try:
                grade, why, ruling = graded(case)
            except Exception:
                grade, why, ruling = "crashed", " ".join(traceback.format_exc().splitlines()[-4:]), None
            totals[grade] += 1
            if grade in options.show and not options.set_aside:
                print(f"{grade}: {case['from']} [{case['name']}]: {why}")
                if options.tell:
                    _tell(case, ruling)
        share = totals["right"] / max(totals.total(), 1)
        print(f"{name}: {dict(totals)}; {share:.1%} right, in {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    main()
