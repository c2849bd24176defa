"""A player activates an ability, in words."""

from kb.oracle.events import Kind, tagged
from kb.oracle.terms import Filter
from kb.oracle.watching.events import PLAYER_EVENTS, Patterns, of_a_player


@PLAYER_EVENTS.form("activates? an? (?:(loyalty|ninjutsu|boast|exhaust|equip) )?ability()( that isn't a mana ability)?")
def _activates(kind: str | None, source: Filter | str, not_mana: str | None) -> Patterns:
    what = None if isinstance(source, str) else source
    return (of_a_player(Kind.ACTIVATE, what=what, detail=kind or "", lacks=tagged("mana") if not_mana else tagged()),)


PLAYER_EVENTS.form("activates? an? (?:(loyalty) )?ability of <objects>( that isn't a mana ability)?")(_activates)
