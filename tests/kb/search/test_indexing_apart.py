import sys

from kb.search import indexing_apart
from tests.real_texts import library_of


def test_the_child_makes_the_index_and_this_process_does_if_it_cannot(monkeypatch, tmp_path):
    library = library_of()
    with monkeypatch.context() as patch:
        patch.delattr(indexing_apart, "_index")
        apart = indexing_apart.index_apart(library, library.edition())
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    here = indexing_apart.index_apart(library, library.edition())
    assert "809.3c" in apart.numbers
    assert (list(apart.numbers), apart.terms) == (list(here.numbers), here.terms)
