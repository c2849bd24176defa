"""A part is rebuilt when the code that makes it changes, and not when the engine does."""

import grimp
import pytest

from kb.home import program

MADE_BY = {
    "TEXTS": ["kb.home.reading"],
    "LINEAGE": ["kb.home.deriving"],
    "PINS": ["kb.checker.pins"],
    "DIGEST": ["kb.home.deriving"],
    "LINKS": ["kb.home.deriving", "kb.checker.digest_pins"],
    "POLICY": ["kb.home.policy"],
    "CARDS": ["kb.cards.building"],
    "DECKS": ["kb.decks.profiles"],
    "SEARCH": ["kb.search.indexing", "kb.search.card_names", "kb.search.policy.index"],
}
# Errors, their wording and the shapes of reports leave no trace in a part.
TRACELESS = ("corpus.errors", "ontology", "kb.rulings", "kb.home.manifest", "kb.home.reports", "kb.checker.evidence")
# A library opens these parts for others; making the search index reads none of them.
TRACELESS_IN_SEARCH = ("kb.decks", "kb.legality", "kb.oracle", "kb.game")
ENGINE = ("kb/oracle/", "kb/game/", "kb/legality/", "kb/play/", "kb/questions/")


def listed(part):
    return {path.relative_to(program.ROOT).as_posix() for path in program.files_of(getattr(program, part))}


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("corpus", "kb", "ontology", cache_dir=None, exclude_type_checking_imports=True)


@pytest.mark.parametrize("part", MADE_BY)
def test_a_parts_folders_hold_all_that_its_code_imports(imports, part):
    used = {module for maker in MADE_BY[part] for module in (maker, *imports.find_upstream_modules(maker))}
    files = listed(part)
    traceless = TRACELESS + (TRACELESS_IN_SEARCH if part == "SEARCH" else ())
    paths = {module.replace(".", "/") for module in used if not module.startswith(traceless)}
    assert {path for path in paths if not {f"{path}.py", f"{path}/__init__.py"} & files} == set()


@pytest.mark.parametrize("part", sorted(MADE_BY.keys() - {"DECKS"}))
def test_the_engine_is_in_no_parts_folders_but_those_of_deck_profiles(part):
    assert [path for path in listed(part) if path.startswith(ENGINE)] == []


def test_a_change_in_a_listed_folder_changes_the_fingerprint(tmp_path, monkeypatch):
    monkeypatch.setattr(program, "ROOT", tmp_path)
    for cached in ("_digests", "_digest"):
        monkeypatch.setattr(program, cached, getattr(program, cached).__wrapped__)
    fingerprints = []
    for name in ("kb/cards/deep/index.py", "kb/cards/deep/index.py", "kb/play/loop.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"thing = {len(fingerprints)}\n")
        fingerprints.append(program.code_fingerprint("kb/cards"))
    assert fingerprints[0] != fingerprints[1] == fingerprints[2]
