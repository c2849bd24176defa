"""A team that shares its life total has it set only once (810.9d)."""

from kb.oracle.programs import By
from kb.oracle.steps import SetLife
from kb.oracle.walking import walk
from kb.play.frames import Frame, players_of
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say


@procedure("810.9d")
def is_stood_in_for(play: Play, frame: Frame, step: SetLife) -> bool:
    """Whether the step is for the player's whole team, and the team has another member be affected."""
    table, item = play.game.table, frame.item
    if not table.shares_life or item is None or item.program is None:
        return False
    parts = (part for each in (item.program, *item.program.chosen(item.modes)) for part in walk(each.steps))
    group = next(
        (part for part in parts if isinstance(part, By) and any(each is step for each in walk(part.steps))), None
    )
    players = players_of(play, frame, group.players) if group else []
    members = [name for name in players if table.same_team(name, frame.actor)]
    if len(members) < 2:
        return False
    # The members come to this step in turn, with nothing happening in between.
    team = table.team_of(frame.actor).name
    if frame.actor == members[0]:
        picked = play.choose(members[0], "affected", members, asks=say("outcome-who-is-affected", team=team))
        play.note(f"affected in {team}", picked)
        play.tell(say("outcome-one-is-affected", team=team), *members, weight=Weight.EXCEPTION)
    picked = play.game.notes[f"affected in {team}"]
    if frame.actor == members[-1]:
        play.note(f"affected in {team}", None)
    return bool(picked != frame.actor)
