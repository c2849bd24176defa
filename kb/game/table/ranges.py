"""Range of influence: what is within it, and the rules that say so."""

from kb.game.state import Game
from kb.game.table.wording import seats_counted
from kb.oracle.type_lines import read_type_line
from kb.rulings.findings import Finding, Findings, holds, supports
from kb.rulings.registry import predicate
from ontology.messages import people, person, say


def in_range(game: Game, player: str, target: str) -> bool:
    """Whether a player or an object, by name or id, is within this player's range."""
    found = game.objects.get(target)
    return game.table.reaches_object(player, found) if found else game.table.reaches(player, target)


def range_grounds(game: Game, player: str, target: str, seat_of: str | None = None) -> list[Finding]:
    """The steps that show `in_range` true or false. Empty where the player's range is unlimited.

    `seat_of` names the player by whose seat an object is measured, where only one will do.
    """
    if game.table.range_of(player) is None:
        return []
    grounds = range_is_limited(game, player)
    other = target
    if found := game.objects.get(target):
        by_protector = in_range(game, player, target) and not game.table.reaches(player, found.controller)
        other = seat_of or (found.protector if found.protector and by_protector else found.controller)
        grounds += object_is_where_its_player_is(game, target, other)
    return grounds + empty_seats_between(game, player, other) + distance_in_seats(game, player, other)


@predicate("801.1", "809.3a", "809.6a", "807.2a", "811.2a")
def range_is_limited(game: Game, player: str, *alike: str) -> Findings:
    """`alike` are others who have the same range for the same reason."""
    table = game.table
    seats = table.range_of(player)
    if seats is None:
        return
    has = say("range-of-one", player=player, seats=seats)
    if alike:
        names = people((player, *alike))
        has = say("range-of-several", names=names, seats=seats)
    if table.stated_range(player) is not None:
        rule, why = "801.1", say("range-is-limited")
    elif game.variant == "grand_melee":
        rule, why = "807.2a", say("range-grand-melee")
    elif game.variant == "alternating_teams":
        rule, why = "811.2a", say("range-alternating-teams")
    else:
        rule = "809.6a" if any(len(team.members) > 3 for team in table.teams) else "809.3a"
        role = say("range-an-emperor") if player in table.emperors else say("range-a-general")
        why = say("range-role", player=player, role=role)
        if alike:
            why = say("range-emperors") if player in table.emperors else say("range-generals")
    yield supports(say("range-by-reason", why=why, has=has), rule=rule)


@predicate("801.2", "801.2b")
def distance_in_seats(game: Game, player: str, other: str) -> Findings:
    seats = game.table.seats
    if player == other:
        yield supports(
            say("range-own", player=player),
            rule="801.2b",
        )
    elif player in seats and not game.table.has_left(other):
        away = seats_counted(seats.distance(player, other))
        side = say("range-within") if game.table.reaches(player, other) else say("range-outside")
        yield supports(say("range-distance", other=person(other), away=away, player=player, side=side))


@predicate("801.2d")
def object_is_where_its_player_is(game: Game, object_id: str, player: str) -> Findings:
    found = game.objects[object_id]
    code = "range-by-controller" if player == found.controller else "range-by-protector"
    yield supports(say(code, card=found.label, player=player))


@predicate("801.2c", "807.4h")
def empty_seats_between(game: Game, player: str, other: str) -> Findings:
    """The departures that bear on how far apart two players are."""
    table = game.table
    if len(table.playing) == len(table.players) or player == other or player not in table.seats:
        return
    if other not in table.seats:
        return
    near, far = (player, other) if table.seats.to_the_left(player, other) * 2 <= len(table.seats) else (other, player)
    between = table.starting_seats.round_from(near)[1 : table.starting_seats.to_the_left(near, far)]
    if closed := [name for name in between if table.players[name].left == "earlier"]:
        names = people(closed)
        yield supports(say("range-seats-closed", names=names))
    if still_counted := [name for name in between if table.players[name].left == "this_turn"]:
        names = people(still_counted)
        yield supports(
            say("range-seats-still-count", names=names),
            rule="807.4h" if game.variant == "grand_melee" else "801.2c",
        )


def is_planar_card(game: Game, object_id: str) -> bool:
    face = game.objects[object_id].face
    return face is not None and not read_type_line(face.type_line).types.isdisjoint({"plane", "phenomenon"})


@predicate("801.18", "901.13")
def exempts_from_range(game: Game, source: str) -> Findings:
    """Nothing for an object that range binds. An ability on the stack is exempt if its source is."""
    found = game.objects[source]
    if "planechase" in game.casual and game.variant != "grand_melee" and is_planar_card(game, found.source or source):
        because = say("range-planar-exempt", card=found.label)
        yield holds(because)
        yield holds(because, rule="901.13")
