"""Taking back a reading that came to nothing, so that another can be tried."""

from copy import copy
from typing import Any

from kb.questions.stories.roles import Roles

_CONTAINERS = (list, dict, set)


class Bookmark:
    """How a scene and its clause stood. A fork that was taken since stays taken."""

    def __init__(self, roles: Roles) -> None:
        scene, clauses = roles.scene, [each for each in (roles.clause, roles.following) if each]
        phrases = [phrase for each in clauses for phrase in each.phrases]
        records: list[Any] = [scene, *scene.things, *scene.deeds, *clauses, *phrases]
        self._roles, self._own = roles, dict(vars(roles))
        self._players = {name: dict(facts) for name, facts in scene.players.items()}
        self._fields = [(each, name, _kept(getattr(each, name))) for each in records for name in each.__struct_fields__]

    def go_back(self) -> None:
        scene = self._roles.scene
        forks = scene.forks
        for record, name, value in self._fields:
            setattr(record, name, _kept(value))
        scene.players, scene.forks = {name: dict(facts) for name, facts in self._players.items()}, forks
        vars(self._roles).update(self._own)


def _kept(value: object) -> object:
    return copy(value) if type(value) in _CONTAINERS else value
