"""The steps behind the ranges that an event's result shows."""

from kb.game.requests.events import AnyEvent, Damage, Leave, StateCheck
from kb.game.state import Game
from kb.game.table.ranges import range_is_limited
from kb.legality.table.distant_abilities import abilities_fall_short
from kb.play.course import Course
from kb.rulings.findings import Findings, supports
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed


@predicate("801.2", "801.2a")
def ranges_at_the_table(game: Game) -> Findings:
    table = game.table
    if not table.limits_range:
        return
    groups: dict[object, list[str]] = {}
    for name in table.playing:
        groups.setdefault((table.range_of(name), table.stated_range(name), name in table.emperors), []).append(name)
    for names in groups.values():
        yield from range_is_limited(game, *names)
    yield supports(
        Words(
            "A range holds the player and everyone that many seats away or nearer, on either side.",
            "В радиус влияния входят сам игрок и все, кто сидит не дальше этого числа мест в любую сторону.",
        )
    )
    if len(groups) > 1 and game.variant != "emperor":
        yield supports(Words("Ranges may differ.", "Радиусы влияния могут различаться."), rule="801.2a")


@predicate("801.2c", "807.4h")
def ranges_wait_for_the_next_turn(game: Game, *, earlier_too: bool) -> Findings:
    if not game.table.limits_range:
        return
    if closed := [name for name, player in game.players.items() if player.left == "earlier" and earlier_too]:
        names = listed(closed)
        yield supports(
            Words(
                f"As this turn began, ranges were counted without the seats of {names.en}.",
                f"В начале этого хода радиусы влияния определены уже без мест выбывших игроков ({names.ru}).",
            )
        )
    if emptied := [name for name, player in game.players.items() if player.left == "this_turn"]:
        names = listed(emptied)
        because = Words(
            f"Until the next turn begins, nobody comes into range across an empty seat: {names.en}.",
            f"До начала следующего хода места выбывших игроков ({names.ru}) учитываются в радиусах влияния.",
        )
        yield supports(because)
        if game.variant == "grand_melee":
            yield supports(because, rule="807.4h")


def explain_ranges(course: Course, event: AnyEvent) -> Findings:
    before = course.before
    if course.over or not before.table.limits_range:
        return
    if isinstance(event, StateCheck) and not before.objects:
        yield from ranges_at_the_table(course.game)
    if isinstance(event, StateCheck | Leave):
        yield from ranges_wait_for_the_next_turn(course.game, earlier_too=isinstance(event, StateCheck))
    yield from abilities_fall_short(before, _concerned(before, event))


def _concerned(game: Game, event: AnyEvent) -> list[str]:
    if isinstance(event, Damage):
        names = [game.objects[name].controller if name in game.objects else name for name in event.to]
    elif isinstance(event, StateCheck):
        names = [name for name, player in game.players.items() if player.states("life") or player.poison]
        names += [found.controller for found in game.in_zone("battlefield")]
    else:
        names = [getattr(event, "player", "")]
    return [name for name in game.table.playing if name in names]
