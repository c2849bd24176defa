"""What happens? An event, then state-based actions, as a ruling with the state that follows."""

from dataclasses import replace

from kb.game.layers import board_of
from kb.game.requests.bodies import ResolveRequest
from kb.game.requests.events import AnyEvent, Damage, Start, StateCheck
from kb.game.state import CardSource, Game, build_game
from kb.oracle.abilities import Keyword, Triggered
from kb.play.after import After, state_after
from kb.play.command_zone import supplementary_cards_must_be_known
from kb.play.control import control_effects_apply
from kb.play.course import Course, TooManyChangesError
from kb.play.markers import fill_in_markers
from kb.play.planechase import each_plane_goes_with_a_turn, find_planar_controllers, planar_controller_is_named
from kb.play.procedures import check_event, happen
from kb.play.ranges import explain_ranges
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.summary import summarise
from kb.play.turns import release_waiting_players
from kb.rulings.findings import Finding, Findings, Status, assumed, unread
from kb.rulings.ruling import Rulebook, Ruling, conclude
from kb.rulings.trace import Trace
from kb.rulings.words import Words, listed

_GAPS = (Status.UNDECIDED, Status.UNREAD, Status.MISSING_CARD)
_TOO_LARGE = Words(
    "A smaller game: this event changes too many objects or players one by one.",
    "Партия поменьше: это событие меняет слишком много объектов или игроков по одному.",
)


class Resolution(Ruling):
    """A ruling on an event. `after` is null with `unknown`, unless that comes with `likely`."""

    after: After | None


def resolve(request: ResolveRequest, rulebook: Rulebook, cards: CardSource) -> Resolution:
    event = request.event
    game = _with_plain_counters(build_game(request.game, event, cards, rulebook.id))
    course = Course(game, game, event.choices)
    try:
        findings = list(_run(course, event))
    except TooManyChangesError:
        findings = [unread(_TOO_LARGE)]
    is_known = not any(each.status in _GAPS for each in findings)
    summary = summarise(course) if is_known else Words("", "")
    ruling = conclude(Trace(findings), rulebook, request.lang, summary=summary, success="decided")
    is_decided = "decided" in (ruling["verdict"], ruling["likely"])
    return {**ruling, "after": state_after(course) if is_decided else None}


def _run(course: Course, event: AnyEvent) -> Findings:
    game = course.game
    if not isinstance(event, Start):
        yield from fill_in_markers(course, event.actor())
        yield from control_effects_apply(course)
        find_planar_controllers(course, turn_is_known=bool(game.stated.active or event.actor()))
        yield from each_plane_goes_with_a_turn(course)
    check_event(course, event)
    yield from supplementary_cards_must_be_known(game)
    findings: list[Finding] = list(happen(course, event))
    yield from findings
    if any(each.status is Status.UNDECIDED for each in findings):
        return
    if not course.is_opening:
        explains = isinstance(event, StateCheck) or (isinstance(event, Damage) and not event.to)
        yield from state_based_actions_are_checked(course, explains)
        if not course.over and len(course.game.table.markers) < len(game.table.markers):
            yield from release_waiting_players(course)
        if isinstance(event, StateCheck) and not course.over:
            yield from planar_controller_is_named(course)
        yield from explain_ranges(course, event)
        yield from _triggers_are_waiting(course)


def _triggers_are_waiting(course: Course) -> Findings:
    if course.over or not (course.before.objects or "vanguard" in course.before.casual):
        return
    labels = [
        found.label
        for found in board_of(course.before).objects.values()
        if found.object.zone in ("battlefield", "command", "graveyard") and not found.object.face_down
        if any(
            isinstance(each, Triggered) or (isinstance(each, Keyword) and each.kind == "triggered")
            for each, *_ in found.abilities
        )
    ]
    if labels:
        names = listed(dict.fromkeys(labels))
        yield assumed(
            Words(
                f"Any triggered ability of {names.en} that this sets off is still waiting to resolve.",
                f"Способности, которые от этого срабатывают ({names.ru}), ещё ждут разрешения.",
            )
        )


def _with_plain_counters(game: Game) -> Game:
    """Each kind of counter under one spelling."""
    respelt = {}
    for found in game.objects.values():
        counters: dict[str, int] = {}
        for kind, count in found.counters.items():
            plain = kind.lower().replace("\N{MINUS SIGN}", "-")
            counters[plain] = counters.get(plain, 0) + count
        if counters != found.counters:
            respelt[found.id] = found.model_copy(update={"counters": counters})
    return replace(game, objects={**game.objects, **respelt}) if respelt else game
