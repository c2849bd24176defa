"""Model-written deck files in the shapes that sites export and people type, each with how it must be read."""

from datetime import date
from pathlib import Path

import pytest
import yaml

from kb.decks import DeckRequest, check_deck
from tests.made_up_cards import atomic, atomic_file, index_of, two_faces
from tests.scenarios.runner import BareRulebook

FILES = [
    pytest.param(case, id=name)
    for path in sorted(Path(__file__).with_name("files").glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
]
LEGAL = {"legalities": {"modern": "Legal", "commander": "Legal"}}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    data = atomic_file(
        atomic("Peak", "Basic Land — Mountain", "Вершина", **LEGAL),
        atomic("Lagoon", "Basic Land — Island", "Лагуна", **LEGAL),
        atomic("Spark", russian="Искра", manaCost="{R}", **LEGAL),
        atomic("Ripple", russian="Рябь", manaCost="{U}", **LEGAL),
        atomic("Mice", "Creature", "Мыши", text="A deck can have any number of cards named Mice.", **LEGAL),
        atomic("Zed, the First", "Legendary Creature — Elf", "Зед, Первый", manaCost="{R}", **LEGAL),
        atomic("Red King", "Legendary Creature — Elf", manaCost="{R}", **LEGAL),
        atomic("Gilded Orb", "Artifact", legalities={"modern": "Banned"}),
        atomic("Relic", "Artifact", legalities={"modern": "Banned"}),
        *(atomic(name, **LEGAL) for name in ("Whack", "Foil", "Conspiracy", "Spark 2", "Agent 47")),
        *two_faces("Turn", "Burn", legalities={"modern": "Banned"}),
    )
    return index_of(tmp_path_factory.mktemp("cards"), {"cards.json": data})


@pytest.mark.parametrize("case", FILES)
def test_a_file_is_read_as_its_owner_meant_it_or_the_doubt_is_named(cards, case):
    """A case is the text, then the verdict with the sizes of deck and sideboard, or with words of its `needs`."""
    text, expected, *form = case
    request = DeckRequest(format=form[0] if form else "modern", list=text)
    ruling = check_deck(request, BareRulebook(), cards, date(2026, 1, 15))
    verdict, _, detail = expected.partition(" ")
    if verdict == "unknown":
        assert ruling["verdict"] == "unknown"
        assert detail in " ".join(ruling["needs"])
    else:
        assert f"{ruling['verdict']} {ruling['deck']['size']}+{ruling['deck']['sideboard']}" == expected, ruling[
            "needs"
        ]
        assert ruling["unread_lines"] == ruling["unknown_cards"] == []
    listed = (*ruling["deck"]["cards"], *ruling["unread_lines"], *ruling["set_aside"], *ruling["passed_over"])
    with_content = {number for number, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, line))}
    assert text.startswith("<") or "\\n" in repr(text.split('"')[1::2]) or with_content <= {e["line"] for e in listed}
