"""Most of an edition is the same in the next, so what its editions have in common is in a library's memory once."""

from sys import intern
from typing import Any, TypeVar, cast

from kb.graph.layout import EnglishModel, Fitted, LinksModel, Passage

P = TypeVar("P", bound=Passage)
_NOTHING: list[Any] = []


class Sharing:
    """Each method takes a model that was just loaded, and gives an equal one.

    Most commands read one edition, so no work is done before a second is loaded.
    """

    def __init__(self) -> None:
        self._first: EnglishModel | None = None
        self._by_text: dict[str, tuple[Passage, ...]] = {}
        self._fits: dict[Fitted, Fitted] = {}

    def english(self, model: EnglishModel) -> EnglishModel:
        if self._first is None:
            self._first = model
            return model
        if not self._by_text:
            for passage in (*self._first["rules"].values(), *self._first["glossary"]):
                self._passage(passage)
        return EnglishModel(
            rules={intern(number): self._passage(rule) for number, rule in model["rules"].items()},
            glossary=[self._passage(entry) for entry in model["glossary"]],
        )

    def links(self, model: LinksModel) -> LinksModel:
        if not self._by_text:
            return model
        for part in ("rules", "examples", "terms"):
            fits = ((name, cast("Fitted", (key, intern(status)))) for name, (key, status) in model[part].items())
            model[part] = {intern(name): self._fits.setdefault(fit, fit) for name, fit in fits}
        return model

    def _passage(self, passage: P) -> P:
        alike = self._by_text.get(passage["text"], ())
        if passage in alike:
            return cast("P", alike[alike.index(passage)])
        fields = cast("dict[str, Any]", passage)
        for name, value in fields.items():
            if type(value) is str:
                fields[name] = intern(value)
            elif value == _NOTHING:
                fields[name] = _NOTHING
            elif value and type(value[0]) is str:
                value[:] = map(intern, value)
        self._by_text[passage["text"]] = (*alike, passage)
        return passage
