"""What an Aura, an Equipment or a Fortification can be attached to (301.5, 301.6, 303.4)."""

from kb.game.layers import Board, both
from kb.oracle.effects.permanents import StaysDespiteProtection
from kb.play.play import Play

_HOSTS = {"equipment": ("creature", "301.5"), "fortification": ("land", "301.6")}


def can_be_attached(play: Play, board: Board, name: str, host: str) -> bool:
    return obstacle(play, board, name, host) is None


def obstacle(play: Play, board: Board, name: str, host: str, *, as_to_a_creature: bool = False) -> str | None:
    """The rule that keeps it from being attached there."""
    found, is_a_player = board[name], host in board.game.players
    is_aura = "aura" in found.subtypes.sure
    gear = next((each for kind, each in _HOSTS.items() if kind in found.subtypes.sure), None)
    rule = "303.4c" if is_aura or gear is None else gear[1]
    if host == name or not (host in board.objects or host in board.game.table.playing):
        return rule
    if is_aura:
        qualities = [(keyword, view) for keyword, _, view in board.keywords(name, "enchant")]
        for keyword, view in qualities:
            if keyword.quality is None:
                play.cant_read(found.label, keyword.text)
            if not play.sure(board.matches(keyword.quality, host, view)):
                return rule
        if not qualities and (is_a_player or board[host].object.zone != "battlefield") and found.has("bestow") is True:
            return rule
    elif (
        gear is None
        or is_a_player
        or board[host].object.zone != "battlefield"
        or not (as_to_a_creature or play.sure(board[host].is_a(gear[0])))
    ):
        return rule
    if not board.reaches(board.view(name), host):
        return "801.8" if is_aura else "801.9"
    for keyword, sure, view in (
        board.keywords(host, "protection") if is_a_player or board[host].object.zone == "battlefield" else ()
    ):
        spared = (
            board.affecting(StaysDespiteProtection, name)
            if view.source == name or found.object.attached_to == host
            else ()
        )
        stays = any(force.view.source == view.source for force, _ in spared)
        if (
            keyword.quality is not None
            and not stays
            and play.sure(both(sure, board.matches(keyword.quality, name, view)))
        ):
            return "702.16c" if is_aura else "702.16d"
    return None
