"""A request's data to a penalty: the same path for a route, a command and a Python call."""

from typing import Any

from kb.library import Library
from kb.policy import penalties
from kb.policy.bodies import PenaltyRequest, PenaltyRuling
from service.validation import validate


def penalty(library: Library, data: Any) -> PenaltyRuling:
    return penalties.penalty(library, validate(PenaltyRequest, data))
