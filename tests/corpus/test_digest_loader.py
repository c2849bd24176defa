import pytest

from corpus.digest import digest_edition, load_digest
from corpus.errors import SourceError
from tests.made_up_texts import write


def test_keys_stay_as_written_and_older_editions_stay_out_of_the_stand_in(tmp_path):
    write(
        tmp_path / "810.yaml",
        "810.10: {en: Ten, ru: Десять}\n810.9: {en: No, ru: Нет}\n2014-02-01/810.7b: {en: a, ru: а}",
    )
    digest = load_digest(tmp_path)
    assert list(digest.rules) == ["810.10", "810.9", "2014-02-01/810.7b"]
    assert [(rule.number, rule.text) for rule in digest_edition(digest).rules] == [("810.9", "No"), ("810.10", "Ten")]


@pytest.mark.parametrize("entry", ["810.1: {en: Only}", "ten: {en: a, ru: а}", "810.1: {en: a, b, ru: а}"])
def test_a_malformed_entry_is_refused(tmp_path, entry):
    write(tmp_path / "810.yaml", entry)
    with pytest.raises(SourceError, match=r"810\.yaml"):
        load_digest(tmp_path)
