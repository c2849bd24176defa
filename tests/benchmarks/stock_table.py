"""Plays every card that counts as read on a stock table, and lists the crashes.

python -m tests.benchmarks.stock_table [--every N] [--first K] [REGEX]
"""

import argparse
import re
import traceback
from collections import Counter
from itertools import islice

from kb.play.stories import searching
from tests.benchmarks.reach import unread_of
from tests.play_cases import played
from tests.real_cards import real_cards
from tests.stock_table import stories_of

# Enough for the first few ways of a story. All of them, for the whole pool, would take hours.
WORK = 2500


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--every", type=int, default=1, help="take one card in so many")
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    searching.MOST_WORK = WORK
    totals, faults, examples = Counter(), Counter(), {}
    for card in islice(real_cards(), options.first, None, options.every):
        if not any(re.search(options.pattern, face.text, re.IGNORECASE) for face in card.faces) or unread_of(card):
            continue
        totals["cards"] += 1
        for story in stories_of(card):
            try:
                ruling = played(story)
                verdict = ruling["verdict"]
                fault = next((f"unread: {each['sentence']}" for each in ruling["reasons"] if "sentence" in each), "")
            except Exception:
                verdict, fault = "crashed", " ".join(" ".join(traceback.format_exc().splitlines()[-4:]).split())
            totals[verdict] += 1
            faults[fault] += 1
            examples.setdefault(fault, card.name)
    for fault, count in faults.most_common():
        if fault:
            print(f"{count:4} {fault}  [{examples[fault]}]")
    print(dict(totals))


if __name__ == "__main__":
    main()
