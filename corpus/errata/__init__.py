"""Known mistranslations, in our own words."""

from collections import defaultdict
from pathlib import Path

import yaml
from typing_extensions import TypedDict


class Erratum(TypedDict):
    en: str
    ru: str


def load_errata() -> dict[str, list[Erratum]]:
    """Errata by the wording key of the faulty Russian, so that a corrected translation shows none."""
    errata = defaultdict(list)
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        for entry in yaml.safe_load(path.read_text(encoding="utf-8")):
            errata[entry["key"]].append(Erratum(en=entry["en"], ru=entry["ru"]))
    return dict(errata)
