import pytest

from kb.home import Home

# A made-up edition, numbered unlike any real one, with a keyword that the termbase has never heard of.
RULES = """Magic: The Gathering Comprehensive Rules

These rules are effective as of March 3, 2020.

1. Game Concepts

100. General

100.1. Bring a deck and a sandwich. A sideboard is welcome too.

100.2. Whoever has ten poison counters goes home.

7. Additional Rules

702. Keyword Abilities

702.1. Most keywords are explained by whoever shouts first.

702.2. Trample

702.2a Trample is a static ability.

702.2b Surplus <b>damage</b> spills over the blockers & onto the defending player.

702.2c Multiple instances of trample are no better than one.

702.3. Moonwalk

702.3a The creature goes backward, and nobody may block it.

702.4. First Strike

702.4a It hits early. {padding} In the end a sacrificed wombat settles the matter.

Glossary

Moonwalk
A way of going backward. See rule 702.3, "Moonwalk."

Trample
A way of spilling over. See rule 702.2, "Trample."

Credits
""".replace("{padding}", "Then everyone waits for a while. " * 12)


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    (folder / "rules.txt").write_text(RULES, encoding="utf-8")
    home = Home(folder / "home")
    home.import_paths([folder / "rules.txt"])
    return home.open()
