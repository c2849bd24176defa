from kb.graph.layout import MODEL
from kb.library.sharing import Sharing
from tests.real_texts import made_up_home


def model(text="Hogs feast.", cited_by=()):
    rule = {"text": text, "references": [], "parent": None, "cited_by": list(cited_by)}
    return {"rules": {"100.1": rule}, "glossary": []}


def test_a_rule_that_another_edition_has_unchanged_is_kept_once():
    sharing = Sharing()
    first, linked, reworded, again = (
        sharing.english(each)["rules"]["100.1"]
        for each in (model(), model(cited_by=["100.2"]), model("Hogs fast."), model())
    )
    assert again is first
    assert (first["cited_by"], linked["cited_by"], reworded["text"]) == ([], ["100.2"], "Hogs fast.")


def test_each_edition_reads_as_it_was_stored_whatever_else_is_loaded():
    library = made_up_home().open()
    assert len(library.editions) > 1
    loaded = {edition: library.edition(edition).rules for edition in library.editions}
    for edition, rules in loaded.items():
        stored = library.files.load(f"english/{edition}", MODEL)
        assert list(rules.items()) == list(stored["rules"].items())
        assert library.edition(edition).glossary == stored["glossary"]
