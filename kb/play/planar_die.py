"""What each face of the planar die does."""

from kb.game.requests.events import PlanarDie
from kb.oracle.abilities import Topic
from kb.play.card_text import must_be_read, no_sentence_says
from kb.play.command_zone import triggers_on
from kb.play.course import Course, Trigger, printed_types
from kb.play.planechase import planes_of
from kb.rulings.findings import Findings, holds
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# The first edition that we know to count the planar die as a die.
DICE_RULES_SINCE = "2021-07-23"


def planar_die(course: Course, roll: PlanarDie) -> Findings:
    yield from must_be_read(course, Topic.TURNS)
    yield from no_sentence_says(course, r"planar die|chaos")
    course.change(priority=roll.player)
    if roll.result == "blank":
        yield from blank_face_does_nothing(roll.player)
    elif roll.result == "chaos":
        yield from chaos_ensues(course, roll.player)
    else:
        yield from planeswalking_ability_triggers(course, roll.player)
    if course.game.edition >= DICE_RULES_SINCE:
        yield from planar_die_is_a_die(course, roll.player)


@predicate("901.9a")
def blank_face_does_nothing(player: str) -> Findings:
    yield holds(
        Words(
            f"The face is blank: nothing happens, and {player} has priority.",
            f"Выпала пустая грань: ничего не происходит, приоритет у игрока {player}.",
        )
    )


@predicate("901.9b")
def chaos_ensues(course: Course, player: str) -> Findings:
    controller = course.game.table.side(player)[0]
    planes = [each.id for each in planes_of(course, player) if "plane" in printed_types(each).types]
    sources: list[str | None] = [*planes] or [None]
    course.triggers += [Trigger(source, controller, "chaos") for source in sources]
    yield holds(
        Words(
            f"Chaos ensues: the plane's chaos ability triggers, and {player} has priority.",
            f"Наступает хаос: срабатывает способность хаоса открытого мира, приоритет у игрока {player}.",
        )
    )


@predicate("901.9c", "901.8")
def planeswalking_ability_triggers(course: Course, player: str) -> Findings:
    course.triggers.append(Trigger(None, player, "planeswalking"))
    yield holds(
        Words(
            "The Planeswalker symbol sets off the planeswalking ability. Nobody planeswalks until it resolves.",
            "Символ planeswalker'а запускает способность перехода. Сам переход произойдёт при её разрешении.",
        )
    )
    yield holds(
        Words(f"It has no source, and {player} controls it.", f"У неё нет источника, её контролирует игрок {player}."),
        rule="901.8",
    )


@predicate("901.9d", since=DICE_RULES_SINCE)
def planar_die_is_a_die(course: Course, player: str) -> Findings:
    table = course.game.table
    for each in course.game.in_zone("battlefield"):
        yours = each.controller == player and triggers_on(each, "you roll one or more dice", "you roll a die")
        anyones = table.reaches(each.controller, player) and triggers_on(each, "a player rolls one or more dice")
        if yours or anyones:
            course.triggers.append(Trigger(each.id, each.controller, "die roll"))
            yield holds(
                Words(
                    f"The roll triggers {each.label}, though it has no number for an effect to use.",
                    f"От броска срабатывает «{each.label}», хотя числового результата у него нет.",
                )
            )
