"""The several stacks of a Grand Melee."""

from collections.abc import Iterable

from corpus.errors import BadInputError
from kb.game.requests.casting import Activate, Cast
from kb.game.requests.claims import UseStack
from kb.game.state import Game
from kb.rulings.findings import Findings, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Name, Sayable, say


@predicate("807.5", on=UseStack)
def each_marker_has_a_stack(game: Game, use: UseStack) -> Findings:
    if game.variant != "grand_melee":
        raise BadInputError(say("request-needs-grand-melee"), field="game.variant")
    if not game.table.markers:
        yield undecided(missing_fact(say("turn-who-holds-markers"), field="turn_marker"))
    elif use.stack in game.table.markers.values():
        yield supports(say("stack-one-for-each-marker"))
    else:
        because = say("stack-no-such-marker", stack=use.stack)
        yield violated(because, firm=True)


@predicate("807.5a", on=(UseStack, Cast, Activate))
def player_gets_priority_for_the_stack(game: Game, action: UseStack | Cast | Activate) -> Findings:
    table, player = game.table, action.player
    if not table.markers or table.has_left(player):
        return
    wanted = {action.stack} if isinstance(action, UseStack) else _stacks_of(game, action.targets)
    near = {number for holder, number in table.markers.items() if _marker_is_in_range(game, player, holder)}
    near_objects = [each for each in game.in_zone("stack") if table.reaches(player, each.controller)]
    near |= {each.stack for each in near_objects if each.stack}
    if open_to_them := near & wanted if wanted else near:
        number = min(open_to_them)
        yield holds(say("stack-marker-in-range", number=number, player=player))
    elif near_objects and not wanted:
        yield holds(say("stack-object-in-range", player=player))
    elif unplaced := [each for each in near_objects if not each.stack]:
        yield undecided(_which_stack(unplaced[0].label))
    else:
        yield violated(
            say("stack-no-priority", player=player),
            firm=True,
        )


@predicate("807.5b", on=(UseStack, Cast, Activate))
def spell_follows_its_cause_and_targets(game: Game, action: UseStack | Cast | Activate) -> Findings:
    if game.variant != "grand_melee":
        return
    if len(_stacks_of(game, action.targets)) > 1:
        because = say("stack-targets-apart")
        yield violated(because, firm=True)
    elif isinstance(action, UseStack):
        for name in (*action.targets, action.caused_by or ""):
            if (tied := game.objects.get(name)) is None or tied.zone != "stack":
                continue
            because = say("stack-follows-its-cause", card=tied.label, stack=tied.stack or 0)
            if tied.stack is None:
                yield undecided(_which_stack(tied.label))
            else:
                yield holds(because) if tied.stack == action.stack else violated(because, firm=True)


def _marker_is_in_range(game: Game, player: str, holder: str) -> bool:
    """The turn of a holder who has left runs on, with its marker at their seat."""
    return game.table.seats.distance(player, holder) <= (game.table.range_of(player) or 0)


def _stacks_of(game: Game, targets: Iterable[str]) -> set[int]:
    return {found.stack for name in targets if (found := game.objects.get(name)) and found.stack}


def _which_stack(label: Name) -> Sayable:
    return missing_fact(say("stack-which", card=label), field="stack")
