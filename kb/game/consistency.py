"""Refusing a game that contradicts itself."""

import unicodedata
from collections.abc import Collection

from corpus.errors import BadInputError
from corpus.suggestions import nearest
from kb.game.requests.base import MAX_OBJECTS, Question, Refers
from kb.game.requests.game import DESCRIPTION, StatedGame, StatedObject, numbered
from kb.game.requests.references import references
from ontology.messages import say

# Teams are often lettered, and these letters look the same in both alphabets.
_LOOK_ALIKES = str.maketrans("авсе", "abce")


def check_consistency(game: StatedGame, question: Question, path: str) -> None:
    players = _player_names(game)
    _check_team_names(game)
    known: dict[Refers, Collection[str]] = {
        Refers.PLAYER: players,
        Refers.OBJECT: game.objects,
        Refers.EITHER: players | game.objects.keys(),
    }
    for field, kind, name in (*references(game, "game"), *references(question, path)):
        if name not in known[kind]:
            message = say(f"request-no-such-{kind.name.lower()}", name=name)
            raise BadInputError(message, field=field, suggestions=nearest(name, known[kind]))
    departed = {player.name for player in game.players if player.left}
    for object_id, stated in game.objects.items():
        _check_object(object_id, stated, departed)
    for index, effect in enumerate(game.effects):
        if (effect.card is None) == (effect.text is None):
            raise BadInputError(say("request-effect-card-or-text"), field=f"game.effects.{index}")
    if game.priority and game.priority in departed:
        raise BadInputError(say("request-priority-has-left", player=game.priority), field="game.priority")
    _check_attachments(game)
    _check_counts(game, players)


def _player_names(game: StatedGame) -> set[str]:
    names: set[str] = set()
    for seat, player in enumerate(game.players):
        if player.name in names:
            raise BadInputError(say("request-name-twice", name=player.name), field=f"game.players.{seat}.name")
        if player.name in game.objects:
            raise BadInputError(say("request-player-and-object", name=player.name), field=f"game.objects.{player.name}")
        names.add(player.name)
    return names


def _check_team_names(game: StatedGame) -> None:
    """Taking "North" and "north " for two teams would make teammates opponents."""
    spellings: dict[str, str] = {}
    for seat, player in enumerate(game.players):
        if player.team is None:
            continue
        key = unicodedata.normalize("NFKC", player.team).casefold().translate(_LOOK_ALIKES).strip().rstrip(".")
        if (first := spellings.setdefault(key, player.team)) != player.team:
            cause = say("request-teams-look-alike", first=first, second=player.team)
            raise BadInputError(cause, field=f"game.players.{seat}.team", suggestions=[first])


def _check_object(object_id: str, stated: StatedObject, departed: set[str]) -> None:
    def refuse(field: str, code: str, player: str = "") -> BadInputError:
        cause = say(code, name=object_id, field=field, where=say(f"terms-in-{stated.zone}"), player=player)
        return BadInputError(cause, field=f"game.objects.{object_id}.{field}")

    if stated.card is not None and not stated.model_fields_set.isdisjoint(DESCRIPTION):
        for field in DESCRIPTION:
            if stated.states(field):
                raise refuse(field, "request-card-and-field")
    if stated.zone != "battlefield":
        for field in ("attacking", "blocking", "attached_to"):
            if getattr(stated, field):
                raise refuse(field, "request-not-on-the-battlefield")
    if stated.face_down and stated.zone not in ("command", "battlefield", "stack"):
        raise refuse("face_down", "request-face-down")
    if stated.exiled_by and stated.zone != "exile":
        raise refuse("exiled_by", "request-not-in-exile")
    if stated.stack and stated.zone != "stack":
        raise refuse("stack", "request-not-on-a-stack")
    if stated.attacking and stated.blocking:
        raise refuse("blocking", "request-attacks-and-blocks")
    if stated.attacking == stated.controller:
        raise refuse("attacking", "request-attacks-its-controller")
    if stated.zone != "ante":
        for field, player in (("controller", stated.controller), ("owner", stated.owner)):
            # Planar cards may outlast their owner (901.10, 901.15b).
            if player and player in departed and not (field == "owner" and stated.zone in ("command", "stack")):
                raise refuse(field, f"request-departed-{field}", player)


def _check_counts(game: StatedGame, players: set[str]) -> None:
    counts = {name: each.count for name, each in game.objects.items() if each.zone != "library"}
    if sum(counts.values()) > MAX_OBJECTS:
        field = f"game.objects.{max(counts, key=counts.__getitem__)}.count"
        raise BadInputError(say("stated-too-many-objects", most=MAX_OBJECTS), field=field)
    for first, count in counts.items():
        for place in range(2, count + 1):
            if (name := numbered(first, place)) in game.objects or name in players:
                raise BadInputError(say("stated-id-taken", name=name, first=first), field=f"game.objects.{first}.count")


def _check_attachments(game: StatedGame) -> None:
    settled: set[str] = set()
    for start in [name for name, each in game.objects.items() if each.attached_to]:
        path: dict[str, None] = {}
        at: str | None = start
        while at is not None and at in game.objects and at not in settled:
            if at in path:
                loop = " -> ".join([*path, at][-8:])
                raise BadInputError(say("request-attachment-loop", loop=loop), field=f"game.objects.{at}.attached_to")
            path[at] = None
            at = game.objects[at].attached_to
        settled.update(path)
