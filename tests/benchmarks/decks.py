"""What a deck check and a card import cost, beside plain work on the same input."""

import gzip
import json
import tempfile
import time
from pathlib import Path

from kb.cards import CardIndex, build
from kb.decks import DeckRequest, check_deck, deck_text
from kb.decks.profiles import all_profiles
from tests.real_texts import real_library
from tests.shared import shared_path


def cpu_ms(work, rounds=1):
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work()
        times.append((time.process_time() - start) * 1000)
    return min(times)


def main():
    library = real_library()
    edition, index, stored = library.edition(None), library.cards, library.deck_profiles
    paths = sorted(shared_path("decks", "precons", "commander").iterdir())[::6]
    lists = [deck_text(path.read_bytes()) for path in paths]
    requests = [DeckRequest(format="commander", as_of="2022-04-25", list=text) for text in lists]
    check_deck(requests.pop(), edition, index, stored=stored)

    def check_all():
        for request in requests:
            check_deck(request, edition, index, stored=stored)

    cold, warm = cpu_ms(check_all) / len(requests), cpu_ms(check_all, 5) / len(requests)
    print(f"A Commander deck with its ban list: {warm:.1f} ms of CPU; {cold:.1f} ms where its cards are new")

    path = shared_path("corpus", "cards", "AtomicCards.json.gz")
    with tempfile.TemporaryDirectory() as folder:
        building = cpu_ms(lambda: build([(path.name, path)], Path(folder)))
        building += cpu_ms(lambda: all_profiles(CardIndex(Path(folder))))
    loading = cpu_ms(lambda: json.loads(gzip.decompress(path.read_bytes())))
    print(f"{len(index):,} cards and profiles: {building / 1000:.1f} s, {building / loading:.1f} times json.loads")


if __name__ == "__main__":
    main()
