"""A commander may go to the command zone instead (903.9b), and its colours make mana (903.4f)."""

from kb.game.happenings import Entry, Event
from kb.game.layers.measures.commanders import commanders_colors
from kb.game.objects import GameObject
from kb.oracle.actions.variants import AddCommanderMana
from kb.oracle.events import Kind
from kb.oracle.steps import AddMana
from kb.play.following import follow, verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces
from kb.rulings.findings import Weight
from ontology.messages import say

COMMANDERS_DIE_SINCE = "2021-07-23"
# With a zone, the tag of a move that was turned from there to the command zone.
INSTEAD_OF = "instead of "


def owner_takes_it_back(play: Play, commander: GameObject, rule: str) -> bool:
    asks = say("commander-whether-it-returns", card=commander.label)
    returns = play.choose(commander.owner, "command-zone", [True, False], ordinary=0, about=commander.id, asks=asks)
    told = say(
        "commander-returns" if returns else "commander-does-not-return", player=commander.owner, card=commander.label
    )
    play.tell(told, commander.id, rule=rule, weight=Weight.EXCEPTION)
    return returns


def _commander_in(play: Play, event: Event) -> GameObject | None:
    found = play.game.objects.get(event.what or "") if "commander" in play.game.casual else None
    # The other components of a merged permanent follow its first, each by a move of its own (903.9c).
    first, *_ = play.game.notes.get(f"components {event.what}", (found,))
    return found if found and first.commander and found.kind == "spell" else None


def _going_home(play: Play, commander: GameObject, event: Event, rule: str) -> list[Candidate]:
    def apply(move: Event) -> list[Event]:
        return [
            move.but(to="command", tags=event.tags | {f"{INSTEAD_OF}{event.to}"}, entry=Entry.of())
            if owner_takes_it_back(play, commander, rule)
            else move
        ]

    # Where another effect then sends it somewhere else, the owner is asked again.
    return [Candidate((rule, commander.id, event.to), say("commander-command-zone"), apply)]


@replaces(Kind.MOVE, "903.9b", since=COMMANDERS_DIE_SINCE)
def commander_may_skip_hand_and_library(play: Play, event: Event) -> list[Candidate]:
    commander = _commander_in(play, event) if event.to in ("hand", "library") else None
    return _going_home(play, commander, event, "903.9b") if commander else []


@replaces(Kind.MOVE, "2014-02-01/903.11", "2014-02-01/903.12", before=COMMANDERS_DIE_SINCE)
def commander_could_skip_graveyard_and_exile(play: Play, event: Event) -> list[Candidate]:
    if (commander := _commander_in(play, event)) is None:
        return []
    if event.to in ("hand", "library"):
        play.explain(say("commander-could-not-return", card=commander.label), commander.id)
    rule = {"graveyard": "2014-02-01/903.11", "exile": "2014-02-01/903.12"}.get(event.to)
    return _going_home(play, commander, event, rule) if rule else []


@verb(AddCommanderMana, "903.4f")
def mana_is_of_the_commanders_colors(play: Play, frame: Frame, step: AddCommanderMana) -> None:
    player = frame.actor
    identity, doubt = commanders_colors(play.game, player)
    colors = [color for color in step.options if color in (identity or ())]
    if doubt is not None and (identity is not None or "commander" in play.game.casual):
        colors = list(play.suppose(doubt, (step.options, tuple(colors))))
    if colors:
        follow(play, frame, (AddMana(tuple(colors), step.amount, key=step.key),))
    else:
        play.tell(say("commander-no-colors", player=player), player, frame.source, weight=Weight.EXCEPTION)
