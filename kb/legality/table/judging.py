"""For a rule whose one sentence explains both outcomes."""

from typing import Unpack

from kb.rulings.findings import Details, Finding, holds, violated
from ontology.messages import Sayable


def judged(because: Sayable, *, fits: bool, firm: bool = True, **details: Unpack[Details]) -> Finding:
    return holds(because, **details) if fits else violated(because, firm=firm, **details)
