from importlib.resources import files

from kb.legality.casting.keyword_names import RUSSIAN_NAMES


def test_russian_names_are_the_termbases():
    terms = "".join(
        (files("ontology") / "termbase" / f"keyword-{kind}.ttl").read_text("utf-8") for kind in ("abilities", "actions")
    ).lower()
    assert [name for name, ru in RUSSIAN_NAMES.items() if f'"{name}"@en, "{ru.lower()}"@ru' not in terms] == []
