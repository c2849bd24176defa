"""An event's result in a sentence or two: what is different afterwards."""

from collections.abc import Iterator
from itertools import islice

from kb.game.state import Game
from kb.game.table.totals import life_of, poison_of
from kb.game.table.turns import active_players
from kb.play.course import Course
from kb.rulings.words import Words, listed

_MOST_PARTS = 6
_OUTCOMES = {"won": Words("Won", "Победа"), "lost": Words("Lost", "Поражение"), "drew": Words("Drew", "Ничья")}
_ZONES = {
    "gone": Words("is gone", "вне игры"),
    "battlefield": Words("is on the battlefield", "на поле битвы"),
    "graveyard": Words("is in the graveyard", "на кладбище"),
    "exile": Words("is in exile", "в изгнании"),
    "command": Words("is in the command zone", "в зоне командования"),
    "hand": Words("is in its owner's hand", "в руке владельца"),
    "library": Words("is in its owner's library", "в библиотеке владельца"),
    "ante": Words("is in the ante", "в зоне ставки"),
}
_MORE = Words("There are further changes.", "Есть и другие изменения.")
_NOTHING = Words("Nothing changes.", "Ничего не меняется.")


def summarise(course: Course) -> Words:
    parts = [course.summary] if course.summary else list(islice(_differences(course), _MOST_PARTS + 1)) or [_NOTHING]
    if len(parts) > _MOST_PARTS:
        parts[-1] = _MORE
    return Words(" ".join(part.en for part in parts), " ".join(part.ru for part in parts))


def _differences(course: Course) -> Iterator[Words]:
    game = course.game
    if course.over:
        yield Words("The game is over.", "Партия окончена.")
    for outcome, words in _OUTCOMES.items():
        if players := [name for name in game.players if course.outcomes.get(name) == outcome]:
            names = listed(players)
            yield Words(f"{words.en}: {names.en}.", f"{words.ru}: {names.ru}.")
    if course.over:
        return
    active = active_players(game)
    if course.is_opening and course.starter:
        names = listed(active)
        yield Words(f"The first turn is that of {names.en}.", f"Первый ход: {names.ru}.")
        return
    if begun := [
        name
        for name in active
        if (course.extra_turn and name == game.active) or name not in active_players(course.before)
    ]:
        names = listed(begun)
        yield Words(f"It is the turn of {names.en}.", f"Теперь {'ходят' if begun[1:] else 'ходит'} {names.ru}.")
    if course.step_ends:
        yield Words("The step or phase ends.", "Шаг или фаза заканчивается.")
    yield from _of_players(course)
    yield from _of_objects(course)
    if course.triggers:
        yield Words("An ability has triggered.", "Сработала способность.")
    if game.priority and not begun and game.priority not in game.table.side(course.before.priority or game.priority):
        yield Words(f"{game.priority} has priority.", f"Приоритет у игрока {game.priority}.")


def _of_players(course: Course) -> Iterator[Words]:
    before, game = course.before, course.game
    for name in game.table.playing:
        was, now = before.players[name], game.players[name]
        if was is now:
            continue
        life, holder = life_of(game, name).value, _holder(game, name, shared=game.table.shares_life)
        if holder and life != life_of(before, name).value:
            yield Words(f"{holder.en} is at {life} life.", f"Жизней у {holder.ru}: {life}.")
        poison, holder = poison_of(game, name), _holder(game, name, shared=game.table.shares_poison)
        if holder and poison != poison_of(before, name):
            yield Words(f"{holder.en} is at {poison} poison.", f"Жетонов яда у {holder.ru}: {poison}.")
        if now.mulligans != was.mulligans or (now.cards_in_hand != was.cards_in_hand and not course.is_opening):
            yield Words(
                f"Cards in the hand of {name}: {now.cards_in_hand}.",
                f"Карт в руке у игрока {name}: {now.cards_in_hand}.",
            )
        if name in course.cards_drawn:
            yield Words(f"{name} draws.", f"Игрок {name} берёт карты.")
        if now.extra_turns > was.extra_turns:
            yield Words(f"{name} gets an extra turn.", f"Игрок {name} получает дополнительный ход.")
        if now.turn_marker != was.turn_marker and (now.waiting or now.turn_marker is None):
            yield Words(
                f"{name} {'holds a marker, and waits' if now.turn_marker else 'has no marker now'}.",
                f"У игрока {name} {'есть маркер, но ход не начался' if now.turn_marker else 'больше нет маркера'}.",
            )


def _holder(game: Game, player: str, *, shared: bool) -> Words | None:
    """A shared total is told once, of the team."""
    team = game.table.team_of(player)
    if not shared or len(team.members) == 1:
        return Words(player, f"игрока {player}")
    return Words(f"Team {team.name}", f"команды {team.name}") if player == game.table.primary_player(player) else None


def _of_objects(course: Course) -> Iterator[Words]:
    for name, now in course.game.objects.items():
        if name not in course.before.objects:
            yield Words(f"{now.controller} has {name}.", f"У игрока {now.controller} появляется {name}.")
    for name, was in course.before.objects.items():
        found, label = course.game.objects.get(name), was.label
        if found is None or found.zone != was.zone:
            where = _ZONES[found.zone if found else "gone"]
            yield Words(f"{label} {where.en}.", f"«{label}» — {where.ru}.")
        elif found.face_down != was.face_down:
            side = Words("down", "рубашкой") if found.face_down else Words("up", "лицом")
            yield Words(f"{label} is face {side.en}.", f"«{label}» лежит {side.ru} вверх.")
        elif found.controller != was.controller:
            yield Words(f"{found.controller} controls {label}.", f"«{label}» контролирует игрок {found.controller}.")
        elif found.attached_to != was.attached_to:
            yield Words(f"{label} is unattached.", f"«{label}» открепляется.")
        elif found.damage != was.damage:
            yield Words(f"{label} has {found.damage} damage.", f"Повреждений на «{label}»: {found.damage}.")
        elif found.counters != was.counters:
            counters = ", ".join(f"{kind}: {count}" for kind, count in found.counters.items())
            yield Words(f"Counters on {label}: {counters}.", f"Жетоны на «{label}»: {counters}.")
