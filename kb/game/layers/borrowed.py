"""Permanents that a request states under another player than their owner: by what effect, and whose by default."""

from collections.abc import Iterator

from kb.game.happenings import Lasting
from kb.game.layers.board import board_of
from kb.game.layers.printed import printed
from kb.game.layers.stated_effects import Stated
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.oracle.abilities import Clause, static_clauses
from kb.oracle.aftermath import programs_of
from kb.oracle.bringing_in import Bringing, bringing_of, enters_under_another
from kb.oracle.changes import GainControl
from kb.oracle.terms import These
from ontology.messages import Sayable

# Groups of a player and some permanents, one of which entered under that player. An empty id stands for none.
BROUGHT_IN = "brought in"


def held_by_its_controller(found: GameObject, timestamp: int) -> Lasting | None:
    """A controller who isn't the default one implies an effect."""
    if found.controller == found.default_controller:
        return None
    clause = Clause(GainControl(), These(frozenset({found.id})))
    return Lasting.of(clause=clause, controller=found.controller, timestamp=timestamp, implied=True)


def with_stated_controllers(game: Game, borrowed: list[GameObject], newest: int) -> Game:
    """The stated controller stands. An effect that is only implied gives way to one that explains it."""
    if not borrowed:
        return game
    explicit = tuple(
        each for each in game.lasting if not (each.implied and isinstance(each.clause.effect, GainControl))
    )
    game = game.but(lasting=explicit)
    # A borrowed Aura may itself explain who has its host.
    for group in ([each for each in borrowed if each.attached_to], [each for each in borrowed if not each.attached_to]):
        unexplained = (each for each in group if board_of(game)[each.id].controller != each.controller)
        if held := [
            effect for each in unexplained if (effect := held_by_its_controller(game.objects[each.id], newest))
        ]:
            game = game.but(lasting=(*game.lasting, *held))
    return game


def with_those_brought_in(
    game: Game, borrowed: list[GameObject], reads: list[Stated | Sayable], taken: set[str]
) -> Game:
    """What entered under a player's control is theirs by default (110.2). An effect has since `taken` some."""
    unsaid = [each for each in borrowed if not game.stated.objects.get(each.id, each).states("default_controller")]
    if not unsaid:
        return game
    taken = taken | {each.attached_to or "" for each in game.in_zone("battlefield") if _takes_its_host(each)}
    defaults = {
        each.id: each.controller
        for each in unsaid
        if each.id not in taken and each.face and enters_under_another(each.face)
    }
    groups: list[tuple[str, ...]] = []
    for player, targets, bringing in _bringers(game, reads):
        fitting = [
            each
            for each in unsaid
            if not bringing.types or not bringing.types.isdisjoint(printed(each).types.possible())
        ]
        if not set(targets) <= game.players.keys():
            defaults |= {each.id: player for each in fitting if each.id in targets}
            continue
        fitting = [each for each in fitting if each.owner in (targets or game.players) and each.owner != player]
        # One that is its bringer's for no other reason is likelier than one that has changed hands.
        meant = [each for each in fitting if each.controller == player and each.id not in taken] or [
            each for each in fitting if each.controller != player and each.id in taken
        ]
        if len(meant) == 1 and bringing.is_certain:
            defaults[meant[0].id] = player
        elif meant:
            groups.append((player, *(each.id for each in meant), *([] if bringing.is_certain else [""])))
    game = game.with_objects(*(game.objects[name].but(default_controller=player) for name, player in defaults.items()))
    return game.but(notes=game.notes.updated({BROUGHT_IN: tuple(groups)})) if groups else game


def _takes_its_host(found: GameObject) -> bool:
    abilities = printed(found).abilities if found.attached_to else ()
    return any(isinstance(each.effect, GainControl) for held in abilities for each in static_clauses(held.ability))


def _bringers(game: Game, reads: list[Stated | Sayable]) -> Iterator[tuple[str, tuple[str, ...], Bringing]]:
    """Each stated effect and each Aura that may have brought a card in, with its controller and its targets."""
    texts = [
        (stated.controller, stated.targets, read.options)
        for stated, read in zip(game.stated.effects, reads, strict=True)
        if isinstance(read, Stated)
    ]
    for player, targets, options in texts:
        if bringing := next(filter(None, (bringing_of(program) for _, program in options)), None):
            yield player, targets, bringing
    for each in game.in_zone("battlefield"):
        programs = programs_of(each.face) if each.face and each.attached_to in game.objects else ()
        for bringing in filter(None, (bringing_of(program) for _, program in programs)):
            if bringing.is_certain:
                yield each.controller, (each.attached_to or "",), bringing
