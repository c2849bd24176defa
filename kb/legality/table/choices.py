"""Choosing a player, an object or an option: within range, and as the card that asks describes it."""

from corpus.errors import BadInputError
from corpus.suggestions import nearest
from kb.game.layers import Truth, Unknown, board_of, closed_world, needs, some
from kb.game.requests.table import Choose
from kb.game.state import Game
from kb.game.table.ranges import exempts_from_range, in_range, range_grounds
from kb.legality.casting.targetability import Aim, barriers
from kb.legality.table.colors import read_color
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.legality.table.judging import judged
from kb.oracle.abilities import Topic
from kb.oracle.partial.choices import Asked, choices_asked_by, lets_an_opponent_choose
from kb.oracle.terms import about_players
from kb.rulings.findings import Findings, assumed, holds, missing_card, undecided, violated
from kb.rulings.registry import predicate
from ontology.messages import person, say


@predicate("801.5a", "801.1", on=Choose)
def choice_is_in_range(game: Game, choose: Choose) -> Findings:
    if choose.of not in ("player", "object"):
        return
    known = game.players if choose.of == "player" else game.objects
    if choose.choice not in known:
        message = say(f"request-no-such-{choose.of}", name=choose.choice)
        raise BadInputError(message, field="action.choice", suggestions=nearest(choose.choice, known))
    if gone := is_no_longer_in_the_game(game, choose.choice):
        yield from gone
        return
    label = game.label(choose.choice)
    bound = (choose.player, *([game.objects[choose.source].controller] if choose.source else ()))
    limited = [name for name in dict.fromkeys(bound) if game.table.range_of(name) is not None]
    if not limited:
        yield holds(say("choose-no-range"), rule="801.1")
    elif exemption := choose.source and exempts_from_range(game, choose.source):
        yield from exemption
    else:
        for name in limited:
            near = in_range(game, name, choose.choice)
            side = "within" if near else "outside"
            because = say(f"choose-{side}-range", player=name, card=label)
            yield judged(because, fits=near, given=range_grounds(game, name, choose.choice))


@predicate("801.5c", on=Choose, overrides=choice_is_in_range)
def nearest_opponent_chooses_where_none_is_in_range(game: Game, choose: Choose) -> Findings:
    source = game.objects[choose.source] if choose.source else None
    if choose.of != "player" or source is None or source.face is None or source.controller != choose.player:
        return
    table, opponents = game.table, game.table.opponents(choose.player)
    if not lets_an_opponent_choose(source.face) or any(table.reaches(choose.player, n) for n in opponents):
        return
    nearest_left = next((name for name in table.starting_seats.round_from(choose.player) if name in opponents), None)
    if nearest_left and not exempts_from_range(game, source.id):
        because = say("choose-nearest-opponent", player=choose.player, nearest_left=person(nearest_left))
        yield judged(because, fits=choose.choice == nearest_left)


@predicate("801.5b", on=Choose)
def options_ignore_range(game: Game, choose: Choose) -> Findings:
    if choose.of == "option":
        because = say("choose-option-ignores-range")
        yield holds(because, assuming=[say("choose-assumed-offered")])


@predicate("608.2d", on=Choose, stage=1)
def choice_fits_what_the_card_asks_for(game: Game, choose: Choose) -> Findings:
    if choose.source is None or choose.of not in ("player", "object", "color"):
        return
    board, label = board_of(game), game.label(choose.source)
    if (unseen := board[choose.source].other_abilities) is not None:
        yield from map(missing_card, unseen.needs)
        return
    relevant = {
        asked: truth
        for asked in choices_asked_by(game.objects[choose.source].face)
        if (truth := _fits(game, choose, asked)) is not None
    }
    truths = list(relevant.values())
    if not truths and any(choices_asked_by(game.objects[choose.source].face)):
        yield undecided(say("stated-asks-for-another-kind", card=label))
    elif not truths:
        yield assumed(say("choose-assumed-asked-for", card=label))
    elif isinstance(fits := some(truths), Unknown):
        yield from needs(fits)
    elif not fits:
        choice = game.label(choose.choice)
        yield violated(
            say(
                "choose-color-not-asked-for" if choose.of == "color" else "choose-not-asked-for",
                choice=choice,
                card=label,
            )
        )
    if relevant and all(asked.is_target for asked in relevant):
        source = game.objects[choose.source]
        is_spell = source.zone == "stack" and source.kind != "ability"
        yield from barriers(game, Aim(source.controller, source.id, is_spell), choose.choice)
        yield from closed_world(game, Topic.TARGET, about=[choose.choice])
    elif truths and choose.of == "object":
        yield from closed_world(game, Topic.CHOICE, about=[choose.choice])


def _fits(game: Game, choose: Choose, asked: Asked) -> Truth | None:
    """None where the phrase asks for something of another kind."""
    board, phrase, source = board_of(game), asked.phrase, choose.source or ""
    unsure = Unknown((say("choose-what-it-allows", phrase=phrase, card=game.label(source)),))
    if choose.of == "color":
        if asked.colors is not None:
            return read_color(choose.choice) in asked.colors
        return unsure if asked.may_be_a_color else None
    wanted = asked.fits
    if wanted is None:
        return unsure if asked.may_be_an_object else None
    if choose.of == "player" and not about_players(wanted) and not asked.is_target:
        return None
    return board.matches(wanted, choose.choice, board.view(source, that_player=choose.player))
