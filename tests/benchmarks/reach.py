"""The share of real cards whose every sentence can be played, and what stands in the way.

python -m tests.benchmarks.reach                  the whole pool, and the Commander precons
python -m tests.benchmarks.reach --unread [REGEX] unread sentences, those that alone hold back the most play first
python -m tests.benchmarks.reach --shapes [REGEX] the same, counted by their first words

A card weighs 1, and more for each precon that holds it and for its official rulings.
"""

import argparse
import re
from collections import Counter
from functools import cache

from kb.oracle.playability import unread_parts
from kb.oracle.reading import read_face
from kb.oracle.text import normalise, own_names
from tests.real_cards import real_cards
from tests.shared import shared_path

_LINE = re.compile(r"^\d+x? ([^\[(\n]+)", re.MULTILINE)


@cache
def precon_counts():
    """In how many Commander precons each card is."""
    counts = Counter()
    for path in shared_path("decks", "precons", "commander").rglob("*"):
        names = _LINE.findall(path.read_text(encoding="utf-8")) if path.is_file() else ()
        counts.update({card.name for name in names if (card := real_cards().find(name.strip(), suggest=False).card)})
    return counts


def unread_of(card):
    return list(
        dict.fromkeys(
            normalise(words, own_names(face.name, legendary=True))
            for face in card.faces
            for ability in read_face(face).abilities
            for words in unread_parts(ability)
        )
    ) + (["(the data lacks a face)"] if not card.complete else [])


def _shape(sentence):
    return " ".join(re.sub(r"(\{[^}]*\})+|[+-]?\b(\d+|x)\b", "#", sentence).split()[:4])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--unread", nargs="?", const="")
    parser.add_argument("--shapes", nargs="?", const="")
    parser.add_argument("--most", type=int, default=80)
    options = parser.parse_args()
    pattern = options.unread or options.shapes or ""
    # Only cards with the words are read, which takes seconds rather than a minute.
    wanted, precons = re.compile(pattern, re.IGNORECASE), precon_counts()
    played, weights, cards, example = Counter(), Counter(), Counter(), {}
    for card in real_cards():
        if pattern and not any(wanted.search(normalise(face.text, own_names(face.name))) for face in card.faces):
            continue
        unread = unread_of(card)
        played.update({("pool", not unread): 1, ("precons", not unread): card.name in precons})
        for sentence in filter(wanted.search, unread):
            key = sentence if options.shapes is None else _shape(sentence)
            weights[key] += (1 + min(precons[card.name], 4) + min(len(card.rulings), 10) / 5) / len(unread)
            cards[key] += 1
            example.setdefault(key, card.name)
    for key, _ in weights.most_common(options.most if (options.unread, options.shapes) != (None, None) else 0):
        print(f"{cards[key]:4} {key}  [{example[key]}]")
    for part in ("pool", "precons"):
        total = played[part, True] + played[part, False]
        print(f"{part}: {played[part, True]} of {total} cards, {played[part, True] / max(total, 1):.1%}")


if __name__ == "__main__":
    main()
