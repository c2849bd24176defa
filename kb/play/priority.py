"""Passing priority, and who gets it once something has resolved."""

from collections.abc import Sequence

from corpus.errors import BadInputError
from kb.game.requests.events import Resolve
from kb.play.course import Course
from kb.play.spells.resolving import top_of_the_stack_resolves
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("117.3d", "117.4", "805.5b")
def priority_is_passed(course: Course, player: str, passed: Sequence[str]) -> Findings:
    game, table = course.game, course.game.table
    if game.stated.priority and player not in table.side(game.stated.priority):
        raise BadInputError(f"{player} doesn't hold priority", field="event.player")
    if game.variant == "grand_melee":
        yield undecided(
            Words(
                "Who else has priority for this stack: each turn of a Grand Melee has its own.",
                "У кого ещё есть приоритет для этого стека: в Большой схватке у каждого хода стек свой.",
            )
        )
        return
    by_teams = table.shared_team_turns
    done = {name for each in (player, *passed) for name in table.side(each)}
    if not done.issuperset(table.playing):
        course.change(priority=(heir := table.next_after(player)))
        yield holds(
            Words(f"{player} passes, and {heir} gets priority.", f"Игрок {player} пасует, приоритет получает {heir}."),
            rule="805.5b" if by_teams else "117.3d",
        )
        return
    stack = list(game.in_zone("stack"))
    what = Words("the top of the stack resolves", "разрешается верхний объект стека")
    what = what if stack else Words("the step or phase ends", "шаг или фаза заканчивается")
    yield holds(
        Words(f"Everyone has passed in succession, so {what.en}.", f"Все спасовали подряд, поэтому {what.ru}."),
        rule="805.5b" if by_teams else "117.4",
    )
    if stack:
        yield from resolve_and_go_on(course, Resolve(type="resolve", object=stack[-1].id))
    else:
        course.step_ends = True
        course.change(priority=None)


def resolve_and_go_on(course: Course, event: Resolve) -> Findings:
    yield from top_of_the_stack_resolves(course, event)
    yield from active_player_gets_priority(course)


@predicate("117.3b", "800.4j")
def active_player_gets_priority(course: Course) -> Findings:
    game = course.game
    if course.over or game.active is None:
        return
    heir = game.table.turn_order(game.active)[0]
    if not game.table.side(game.active):
        because = Words(
            f"With no active player, {heir}, the next in turn order, gets priority.",
            f"Активного игрока нет, поэтому приоритет получает следующий по очереди, игрок {heir}.",
        )
        yield holds(because, rule="800.4j")
    elif game.priority not in game.table.side(heir):
        yield holds(Words(f"{heir}, the active player, gets priority.", f"Приоритет получает активный игрок, {heir}."))
    course.change(priority=heir)
