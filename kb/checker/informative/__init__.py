"""Rules with nothing to decide, each with the reason: one YAML file a topic, `"800.1": {en: ..., ru: ...}`."""

from functools import cache
from pathlib import Path

import yaml

from corpus.errors import SourceError
from ontology.messages import Versions


@cache
def load_reasons(folder: Path = Path(__file__).parent) -> dict[str, Versions]:
    reasons: dict[str, Versions] = {}
    for path in sorted(folder.glob("*.yaml")):
        # The base loader keeps 810.10 a string.
        for reference, reason in (yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader) or {}).items():
            if not isinstance(reason, dict) or set(reason) != {"en", "ru"} or not all(reason.values()):
                raise SourceError(f"{path.name}: {reference} needs a reason in `en` and `ru`")
            reasons[reference] = reason
    return reasons
