"""The cleanup step, as a turn ends."""

from kb.game.layers import Unknown, board_of, needs
from kb.oracle.abilities import Topic
from kb.oracle.changes import GainControl
from kb.play.card_text import must_be_read, text_of_effect
from kb.play.control import control_follows_its_source
from kb.play.course import Course
from kb.play.durations import ends_with_the_turn
from kb.play.hands import maximum_hand_size, vanguard_sets_the_maximum_hand
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words


def clean_up(course: Course, player: str) -> Findings:
    if next(course.game.in_zone("stack"), None) and not course.game.table.markers:
        yield from turn_cannot_end_yet()
    for name in course.game.table.side(player):
        yield from excess_cards_are_discarded(course, name)
    yield from damage_and_effects_wear_off(course, player)


@predicate("500.2")
def turn_cannot_end_yet() -> Findings:
    yield undecided(
        Words(
            "What becomes of the objects on the stack: a turn doesn't end before it is empty.",
            "Что происходит с объектами в стеке: пока он не пуст, ход не заканчивается.",
        )
    )


@predicate("514.1")
def excess_cards_are_discarded(course: Course, player: str) -> Findings:
    game = course.game
    held = game.players[player].cards_in_hand
    most = maximum_hand_size(game, player) if held else None
    if isinstance(most, Unknown):
        yield from needs(most)
    elif held and most is not None and held > most:
        if any(each.controller == player for each in game.in_zone("hand")):
            yield undecided(Words(f"Which cards {player} discards.", f"Какие карты сбрасывает игрок {player}."))
        course.change_players([player], cards_in_hand=most)
        yield holds(
            Words(
                f"{player} discards down from {held} cards to {most}.",
                f"Игрок {player} сбрасывает лишние карты: было {held}, остаётся {most}.",
            ),
            given=vanguard_sets_the_maximum_hand(game, player),
        )


@predicate("514.2")
def damage_and_effects_wear_off(course: Course, player: str) -> Findings:
    before, table = course.game, course.game.table
    marked = [each for each in before.objects.values() if each.damage or each.gains]
    in_force = ((place, each) for place, each in enumerate(course.before.effects) if place not in course.ended_effects)
    lasting = {place: ends_with_the_turn(before, each) for place, each in in_force}
    ending = [place for place, ends in lasting.items() if ends]
    if any(each.damage for each in marked):
        yield from must_be_read(course, Topic.DAMAGE)
    for effect in (course.before.effects[place] for place, ends in lasting.items() if ends is None):
        text = text_of_effect(before, effect)
        yield undecided(Words(f"Which part of this effect ends: {text}", f"Какая часть эффекта заканчивается: {text}"))
    holders = [*(each.controller for each in marked), *(course.before.effects[place].controller for place in ending)]
    if len(table.markers) > 1 and not all(table.reaches(player, name) for name in holders):
        yield undecided(
            Words(
                f"Whether the cleanup of {player} ends damage and effects that belong to another turn.",
                f"Снимает ли шаг очистки игрока {player} повреждения и эффекты, относящиеся к другому ходу.",
            )
        )
    for each in before.in_zone("battlefield"):
        if each.controller != each.default_controller and not board_of(before).affecting(GainControl, each.id):
            yield assumed(
                Words(
                    f"The effect that gives {each.controller} control of {each.label} outlasts the turn.",
                    f"Эффект, дающий игроку {each.controller} контроль над «{each.label}», не кончается с ходом.",
                )
            )
    if marked or ending:
        cleaned = {each.id: each.model_copy(update={"damage": 0, "gains": ()}) for each in marked}
        course.change(objects={**before.objects, **cleaned})
        course.end_effects(ending)
        yield holds(
            Words(
                "Marked damage is removed, and the effects that last this turn end.",
                "Отмеченные повреждения снимаются, а эффекты до конца хода заканчиваются.",
            )
        )
        yield from control_follows_its_source(course, before)
