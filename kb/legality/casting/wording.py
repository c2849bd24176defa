"""Sayable that several casting rules share."""

from typing import get_args

from kb.game.requests.game import Zone
from ontology.messages import say

IN_ZONE = {zone: say(f"terms-in-{zone}") for zone in get_args(Zone)}
NOTHING_ELSE = say("cast-assumed-nothing-else")
NO_OTHER_PERMISSION = say("cast-assumed-no-permission")
NOT_YET_USED = say("cast-assumed-permission-unused")
