"""Planechase: the planar controller, and planeswalking."""

from collections.abc import Sequence

from kb.game.state import Game, GameObject
from kb.play.card_text import no_sentence_says
from kb.play.command_zone import (
    PLANAR,
    cards_of,
    has_ability_pending,
    is_planeswalking_ability,
    put_on_the_bottom,
    source_of,
    triggers_on,
    turn_face_up,
)
from kb.play.course import Course, Trigger, printed_types
from kb.play.durations import ends_on_planeswalk
from kb.play.markers import markers_due
from kb.rulings.findings import Findings, assumed, holds, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_UNSEEN_PLANE = Words(
    "The card turned face up isn't stated: it is taken to be a plane that changes nothing here.",
    "Открываемая карта не указана: считается, что это мир, который здесь ничего не меняет.",
)


def face_up_planar_cards(game: Game) -> list[GameObject]:
    return cards_of(game, PLANAR, face_down=False) if "planechase" in game.casual else []


def find_planar_controllers(course: Course, *, turn_is_known: bool) -> None:
    """As the request stands. Where it doesn't say whose turn it is, a face-up plane's controller does."""
    game, table = course.game, course.game.table
    if "planechase" not in game.casual or game.active is None:
        return
    if table.markers:
        holders = sorted(table.markers, key=table.markers.__getitem__)
        course.planar_controllers = [table.turn_order(holder)[0] for holder in holders]
        return
    planes = face_up_planar_cards(game)
    _hand_over(course, None, planes[0].controller if planes and not turn_is_known else table.turn_order(game.active)[0])


@predicate("901.14")
def each_plane_goes_with_a_turn(course: Course) -> Findings:
    """In a Grand Melee, a marker whose holder is waiting has left its plane with whoever had it before."""
    game = course.game
    if course.planar_controllers and any(game.players[name].waiting for name in game.table.markers):
        yield undecided(
            Words(
                "Who controls the plane of a turn that is waiting to begin: a request can't state it.",
                "Кто контролирует мир хода, который ещё не начался: в запросе этого указать нельзя.",
            )
        )


def _hand_over(course: Course, old: str | None, new: str) -> None:
    """Outside a Grand Melee there is one planar controller, who has every face-up card."""
    several = bool(course.game.table.markers)
    course.planar_controllers[:] = [*(name for name in course.planar_controllers if several and name != old), new]
    for each in face_up_planar_cards(course.game):
        if each.controller == old or not several:
            course.change_object(each.id, controller=new, default_controller=new)


@predicate("901.6", "901.12b")
def planar_control_follows_the_turn(course: Course, previous: str | None, player: str) -> Findings:
    game = course.game
    if "planechase" not in game.casual:
        return
    controller = game.table.side(player)[0]
    _hand_over(course, previous, controller)
    yield holds(
        Words(
            f"{controller} is active, and so is the planar controller.",
            f"Игрок {controller} активен и поэтому получает контроль над мирами.",
        ),
        rule="901.12b" if game.variant == "two_headed_giant" else "901.6",
    )


@predicate("800.4p", "901.6", "901.12b", "901.14b")
def planar_control_passes_on(course: Course, leaving: Sequence[str]) -> Findings:
    game, table = course.game, course.game.table
    fewer_markers = markers_due(len(table.playing) - len(leaving)) < markers_due(len(table.playing))
    for old in [name for name in course.planar_controllers if name in leaving]:
        if game.variant == "grand_melee" and fewer_markers:
            course.planar_controllers.remove(old)
            put_on_the_bottom(course, [each for each in face_up_planar_cards(course.game) if each.controller == old])
            yield holds(
                Words(
                    f"A turn marker goes with {old}, so nobody takes over that plane: it returns to its deck.",
                    f"С уходом игрока {old} маркеров хода становится меньше: этот мир никому не переходит "
                    "и возвращается в колоду.",
                ),
                rule="901.14b",
            )
            continue
        heir = next(name for name in table.turn_order(old) if name not in leaving)
        _hand_over(course, old, heir)
        because = Words(
            f"Before {old} leaves, {heir}, the next who is staying, becomes the planar controller.",
            f"Перед уходом игрока {old} контроль над миром получает игрок {heir}, следующий из остающихся.",
        )
        yield holds(because)
        yield holds(because, rule="901.12b" if game.variant == "two_headed_giant" else "901.6")


@predicate("901.15b", "901.10b")
def planar_objects_outlast_their_owner(course: Course, leaving: Sequence[str], kept: set[str]) -> Findings:
    game = course.game
    if not course.planar_controllers:
        return
    heir = course.planar_controllers[-1]
    for each in game.objects.values():
        if each.zone == "command" and game.table.single_planar_deck and printed_types(each).types & PLANAR:
            if each.owner in leaving or each.controller in leaving:
                kept.add(each.id)
                holder = heir if each.controller in leaving else each.controller
                course.change_object(each.id, owner=holder, controller=holder, default_controller=holder)
                yield holds(
                    Words(
                        f"The planar controller owns the communal deck, so {each.label} stays.",
                        f"Общей колодой миров владеет контролирующий миры игрок, поэтому «{each.label}» остаётся.",
                    )
                )
        elif each.kind == "ability":
            source = source_of(game, each) or each
            if source.owner in leaving and "phenomenon" in printed_types(source).types:
                kept.add(each.id)
                course.change_object(each.id, owner=heir, controller=heir, default_controller=heir, source=None)
                yield holds(
                    Words(
                        f"The ability of {source.label}, a phenomenon, stays on the stack under the control of {heir}.",
                        f"Способность феномена «{source.label}» остаётся в стеке под контролем игрока {heir}.",
                    ),
                    rule="901.10b",
                )


@predicate("901.10", "901.10a", "901.11a")
def planar_cards_leave(course: Course, gone: Sequence[GameObject]) -> Findings:
    for each in gone:
        walker = each.controller if each.controller in course.planar_controllers else None
        walker = walker or next(iter(course.planar_controllers), None)
        if walker is None:
            continue
        because = Words(
            f"{each.label} left with its owner, so {walker} turns up a new planar card.",
            f"Карта «{each.label}» покинула партию вместе с владельцем, поэтому игрок {walker} открывает новую.",
        )
        yield from (holds(because, rule=rule) for rule in ("901.10", "901.11a"))
        abilities = [found.id for found in course.game.objects.values() if is_planeswalking_ability(found)]
        if abilities and "plane" in printed_types(each).types:
            course.move(abilities, "gone")
            yield holds(
                Words(
                    "The planeswalking ability on the stack ceases to exist.",
                    "Способность перехода между мирами, находящаяся в стеке, перестаёт существовать.",
                ),
                rule="901.10a",
            )
        yield from top_planar_card_is_turned_up(course, walker, [each])


@predicate("103.7", "901.5", "901.14", "901.14a")
def starting_planes(course: Course, starter: str) -> Findings:
    game = course.game
    if "planechase" not in game.casual:
        return
    course.planar_controllers[:] = list(game.table.markers) or game.table.side(starter)[:1]
    if game.table.markers:
        names = listed(course.planar_controllers)
        because = Words(
            f"Each holder of a marker has a plane of their own, and is a planar controller: {names.en}.",
            f"У каждого обладателя маркера свой мир, и каждый из них его контролирует: {names.ru}.",
        )
        yield from (holds(because, rule=rule) for rule in ("901.14", "901.14a"))
    yield from planar_controller_is_named(course)
    for player in course.planar_controllers:
        plane = None
        for card in [] if course.restarted else _deck(course.game, player)[::-1]:
            if "plane" in printed_types(card).types:
                turn_face_up(course, plane := card, player)
                break
            put_on_the_bottom(course, [card])
        found = Words(f": {plane.label}", f": «{plane.label}»") if plane else Words("", "")
        because = Words(
            f"{player} turns up the starting plane, passing over any phenomenon{found.en}.",
            f"Игрок {player} открывает начальный мир, пропуская феномены{found.ru}.",
        )
        yield from (holds(because, rule=rule) for rule in ("103.7", "901.5"))


def _deck(game: Game, player: str) -> list[GameObject]:
    cards = cards_of(game, PLANAR, face_down=True)
    return [each for each in cards if game.table.single_planar_deck or each.owner == player]


def planes_of(course: Course, player: str) -> list[GameObject]:
    planes = face_up_planar_cards(course.game)
    return [each for each in planes if each.controller == player or not course.game.table.markers]


@predicate("701.31b", "901.7a", "901.11c")
def planeswalk(course: Course, player: str) -> Findings:
    yield from no_sentence_says(course, r"would planeswalk|can't planeswalk")
    left_behind = planes_of(course, player)
    deck_is_stated = bool(_deck(course.game, player))
    put_on_the_bottom(course, left_behind)
    yield holds(Words(f"{player} planeswalks.", f"Игрок {player} переходит в другой мир."))
    for each in left_behind:
        yield holds(
            Words(
                f"{each.label} goes face down to the bottom of its deck, as a new object.",
                f"«{each.label}» кладётся рубашкой вверх в низ своей колоды и становится новым объектом.",
            ),
            rule="901.7a",
        )
    if sum("plane" in printed_types(each).types for each in left_behind) > 1:
        yield holds(Words("All the face-up planes are left.", "Игрок покидает все открытые миры."), rule="901.11c")
    yield from top_planar_card_is_turned_up(course, player, left_behind, deck_is_stated)


@predicate("901.11", "901.11b", "901.15c")
def top_planar_card_is_turned_up(
    course: Course, player: str, left_behind: Sequence[GameObject], deck_is_stated: bool = True
) -> Findings:
    game = course.game
    course.end_effects(place for place, each in enumerate(course.before.effects) if ends_on_planeswalk(game, each))
    yield holds(
        Words(
            f"{player} has planeswalked: effects that last until then end, and abilities that watch for it trigger.",
            f"Переход совершён (игрок {player}): эффекты, действовавшие до перехода, заканчиваются, "
            "а ждавшие его способности срабатывают.",
        )
    )
    course.triggers += [Trigger(each.id, player, "planeswalk") for each in left_behind if triggers_on(each, "away")]
    if game.table.single_planar_deck:
        yield holds(Words("The card comes from the communal deck.", "Карта берётся из общей колоды."), rule="901.15c")
    deck = _deck(game, player) if deck_is_stated else []
    if not deck:
        yield assumed(_UNSEEN_PLANE)
        return
    card = deck[-1]
    turn_face_up(course, card, player)
    if "phenomenon" in printed_types(card).types:
        course.triggers.append(Trigger(card.id, player, "encounter"))
    elif triggers_on(card, "planeswalk to"):
        course.triggers.append(Trigger(card.id, player, "planeswalk"))
    away = listed(each.label for each in left_behind) if left_behind else Words("the last plane", "прежний мир")
    yield holds(
        Words(f"The walk is away from {away.en}, to {card.label}.", f"Переход: {away.ru} → «{card.label}»."),
        rule="901.11b",
    )


@predicate("704.6f", "901.11a")
def phenomenon_is_left_behind(course: Course, walkers: list[str]) -> Findings:
    for each in face_up_planar_cards(course.game):
        if "phenomenon" not in printed_types(each).types or (yield from has_ability_pending(course, [each])):
            continue
        walkers.append(each.controller if course.game.table.markers else course.planar_controllers[0])
        because = Words(
            f"No ability of {each.label}, a phenomenon, is pending, so the planar controller planeswalks.",
            f"Способностей феномена «{each.label}» в стеке нет, поэтому контролирующий миры игрок совершает переход.",
        )
        yield from (holds(because, rule=rule) for rule in ("704.6f", "901.11a"))


@predicate("901.6", "901.12b")
def planar_controller_is_named(course: Course) -> Findings:
    for player in course.planar_controllers[:1] if not course.game.table.markers else ():
        because = Words(f"{player} is the planar controller.", f"Миры контролирует игрок {player}.")
        yield supports(because, rule="901.12b" if course.game.variant == "two_headed_giant" else "901.6")
