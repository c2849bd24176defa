"""The steps behind the ranges that a result shows, and behind what range kept an effect from doing (801)."""

from kb.game.objects import GameObject
from kb.game.table.ranges import range_grounds, range_is_limited
from kb.legality.table.distant_abilities import looks_round_the_table, only_what_is_in_range_counts
from kb.play.play import Play
from kb.rulings.registry import procedure
from ontology.messages import people, say
from ontology.values import replace

_MOST_NAMED = 6


@procedure("801.2", "801.2a")
def explain_the_ranges(play: Play) -> None:
    game, table = play.game, play.game.table
    if not table.limits_range:
        return
    groups: dict[object, list[str]] = {}
    for name in table.playing:
        groups.setdefault((table.range_of(name), table.stated_range(name), name in table.emperors), []).append(name)
    grounds = [finding for names in groups.values() for finding in range_is_limited(game, *names)]
    play.explain(say("range-holds-so-many-seats"), given=grounds)
    if len(groups) > 1 and game.variant != "emperor":
        play.explain(say("range-may-differ"), rule="801.2a")


@procedure("801.2c", "807.4h")
def ranges_wait_for_the_next_turn(play: Play, *, earlier_too: bool = False) -> None:
    game = play.game
    if game.over or not game.table.limits_range:
        return
    if closed := [name for name, player in game.players.items() if player.left == "earlier" and earlier_too]:
        play.explain(say("range-counted-without", names=people(closed)), *closed)
    if emptied := [name for name, player in game.players.items() if player.left == "this_turn"]:
        for rule in ("801.2c", "807.4h") if game.variant == "grand_melee" else ("801.2c",):
            play.explain(say("range-not-across-an-empty-seat", names=people(emptied)), *emptied, rule=rule)


@procedure("801.10", "801.4")
def spell_reaches_only_so_far(play: Play, item: GameObject) -> None:
    game, board = play.game, play.board
    view = replace(board.view(item.source or item.id), controller=item.controller)
    beyond = [name for name in game.table.playing if not board.reaches(view, name)]
    if not beyond or item.program is None:
        return
    for target in (name for name in item.targets if name in (*game.objects, *game.table.playing)):
        if not board.reaches(view, target):
            told = say("range-target-is-beyond", card=item.label, whom=play.label(target))
            play.explain(told, target, item.id, rule="801.4", given=range_grounds(game, item.controller, target))
    if not item.targets:
        play.explain(say("range-ability-falls-short", card=item.label, names=people(beyond[:_MOST_NAMED])), item.id)
    if looks_round_the_table(item.program.steps):
        for finding in only_what_is_in_range_counts(item.label):
            play.record(finding, item.id)
