"""The queries that look back over the turn in which a story ends: `order`, `paid` and `x`."""

from kb.game.happenings import Event
from kb.game.objects import origin_of
from kb.game.requests.stories import Query
from kb.legality.casting.price import symbol_order
from kb.oracle.events import Kind
from kb.play.chronicle import PAYMENTS, RESOLUTIONS, Payment, Resolution
from kb.play.play import Play
from kb.play.stories.tallies import events_asked_about, is_the_one


def moments_of(play: Play, query: Query) -> tuple[int, ...]:
    """A new moment comes with each step, and as anything begins or ceases to resolve."""
    game = play.game
    marks: list[Resolution] = [each for each in game.notes[RESOLUTIONS] if each.turn == game.turn]
    steps = [place for place, each in enumerate(game.log) if each.kind is Kind.STEP_BEGINS]

    def of_an_event(place: int) -> int:
        return sum(each.events <= place for each in marks) + sum(each <= place for each in steps)

    def of_a_mark(number: int) -> int:
        return number + 1 + sum(each < marks[number].events for each in steps)

    if query.step:
        moments = [of_an_event(each) for each in steps if game.log[each].detail == query.step]
    elif query.event and query.event != "resolves":
        events = events_asked_about(play, query)
        moments = [of_an_event(place) for place, each in enumerate(game.log) if any(each is one for one in events)]
    else:
        is_of_a_spell = query.event == "resolves"
        moments = [
            of_a_mark(number)
            for number, each in enumerate(marks)
            if each.source and each.source == query.object and (each.ability is None) == is_of_a_spell
            if query.ability in (None, each.ability)
        ]
        moments = moments if not is_of_a_spell or events_asked_about(play, query) else []
    return tuple(sorted(set(moments)))


def _last_use(play: Play, query: Query) -> Event | None:
    uses = (each for each in reversed(play.game.log) if each.kind in (Kind.CAST, Kind.ACTIVATE))
    return next((each for each in uses if is_the_one(play, each.what, query.object or "")), None)


def mana_paid(play: Play, query: Query) -> str | None:
    game = play.game
    payments: list[Payment] = [each for each in game.notes[PAYMENTS] if each.turn == game.turn]
    if not query.object:
        payments = [each for each in payments if each.step == game.step and query.player in (None, each.player)]
    elif (use := _last_use(play, query)) is None:
        return None
    elif use.kind is Kind.CAST:
        casting = play.board[use.what or ""].object.cast
        if query.method and not (casting and query.method in casting.paid):
            return None
        payments = [each for each in payments if each.source == use.what][:1]
    else:
        payments = [each for each in payments if origin_of(each.source) == origin_of(use.what or "")][-1:]
    symbols = [symbol for each in payments for symbol in each.cost.symbols]
    generic = sum(each.generic or 0 for each in symbols)
    others = sorted((each for each in symbols if each.generic is None), key=symbol_order)
    return f"{{{generic}}}" * bool(generic or not others) + "".join(map(str, others))


def x_of(play: Play, query: Query) -> int | None:
    use = _last_use(play, query)
    return play.board[(use.what if use.kind is Kind.CAST else use.by) or ""].object.x if use else None
