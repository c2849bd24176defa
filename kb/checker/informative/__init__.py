"""Rules with nothing to decide, each with the reason: one YAML file a topic, `"800.1": reason`."""

from functools import cache
from pathlib import Path

import yaml

from corpus.errors import SourceError


@cache
def load_reasons(folder: Path = Path(__file__).parent) -> dict[str, str]:
    reasons: dict[str, str] = {}
    for path in sorted(folder.glob("*.yaml")):
        # The base loader keeps 810.10 a string.
        for reference, reason in (yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader) or {}).items():
            if not isinstance(reason, str) or not reason.strip():
                raise SourceError(f"{path.name}: {reference} needs a reason")
            reasons[reference] = reason.strip()
    return reasons
