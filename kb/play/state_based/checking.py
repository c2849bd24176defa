"""Checking state-based actions until none applies."""

from kb.game.layers import board_of
from kb.oracle.abilities import Topic
from kb.play.card_text import HOW_DAMAGE_IS_DEALT, must_be_read
from kb.play.command_zone import put_on_the_bottom
from kb.play.control import control_follows_its_source
from kb.play.course import Course
from kb.play.outcomes import depart, end_if_decided, generals_do_not_outlast_their_emperor
from kb.play.planechase import phenomenon_is_left_behind, planeswalk
from kb.play.schemes import check_schemes
from kb.play.state_based.attachments import check_attachments
from kb.play.state_based.cards import check_cards
from kb.play.state_based.check import Check
from kb.play.state_based.permanents import check_permanents
from kb.play.state_based.players import check_players
from kb.play.state_based.uniqueness import check_uniqueness
from kb.play.zones import change_zones
from kb.rulings.findings import Findings, Status, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# Each round rebuilds the board. No real chain of dying lords and falling Auras comes near this.
_MOST_ROUNDS = 50


@predicate("704.3")
def state_based_actions_are_checked(course: Course, explains: bool) -> Findings:
    if not course.over:
        yield from generals_do_not_outlast_their_emperor(course)
    table = course.game.table
    if not course.over and not table.opponents(table.playing[0]):
        yield from end_if_decided(course)
    for round_ in range(_MOST_ROUNDS):
        if course.over:
            return
        board = board_of(course.game)
        permanents = [board[each.id] for each in course.game.in_zone("battlefield")]
        check = Check(course, board, permanents, explains and not round_)
        findings = list(_look(check))
        yield from findings
        course.touched_by_deathtouch.clear()
        course.arrived.clear()
        if any(each.status is Status.UNDECIDED for each in findings):
            return
        if not check.finds_anything():
            if explains or round_:
                more = Words("further ", "больше ") if round_ else Words("", "")
                yield holds(
                    Words(
                        f"No {more.en}state-based action applies.",
                        f"Действий, вызванных состоянием, {more.ru}не требуется.",
                    )
                )
            return
        yield from _perform(check)
    if not course.over:
        yield undecided(
            Words(
                f"State-based actions go on for more than {_MOST_ROUNDS} rounds.",
                f"Действия, вызванные состоянием, повторяются больше {_MOST_ROUNDS} раз.",
            )
        )


def _look(check: Check) -> Findings:
    course = check.course
    yield from check_players(check)
    if not course.game.objects:
        return
    yield from check_cards(check)
    yield from check_permanents(check)
    yield from check_uniqueness(check)
    yield from check_attachments(check)
    yield from check_schemes(course, check.spent_schemes)
    yield from phenomenon_is_left_behind(course, check.planeswalkers)
    if check.permanents:
        yield from must_be_read(course, Topic.STATE_BASED, but=HOW_DAMAGE_IS_DEALT)


def _perform(check: Check) -> Findings:
    course = check.course
    before = course.game
    if check.changes:
        changed = {name: course.game.objects[name].model_copy(update=fields) for name, fields in check.changes.items()}
        course.change(objects={**course.game.objects, **changed})
    yield from change_zones(course, check.moves)
    course.move(check.ceasing, "gone")
    put_on_the_bottom(course, check.spent_schemes)
    yield from control_follows_its_source(course, before)
    yield from depart(course, dict.fromkeys(check.losers), "lost")
    for player in dict.fromkeys(check.planeswalkers):
        if not course.over and not course.game.table.has_left(player):
            yield from planeswalk(course, player)
