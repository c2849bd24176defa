"""A stated effect that lasts only this turn shows that its spell was cast, or its ability activated, this turn."""

from kb.game.layers.stated_effects import Option, Stated, lasting_options, read_stated, source_of
from kb.game.objects import OURS, GameObject
from kb.game.state import Game
from kb.game.usage import with_use
from kb.oracle.abilities import Activated, parts_of
from kb.oracle.events import THIS_COMBAT, THIS_TURN
from kb.oracle.reading import read_face
from ontology.messages import say


def with_what_led_to_its_effects(game: Game) -> tuple[Game, list[GameObject]]:
    """And those spells, as they were on the stack."""
    spells: list[GameObject] = []
    for place, stated in enumerate(game.stated.effects):
        if not stated.card or stated.until_turn_of or not isinstance(read := read_stated(game, place), Stated):
            continue
        source = source_of(game, stated, read.face)
        options = [each for each in lasting_options(game, stated, read, source) if not each.is_unlikely]
        if not options or not all(map(_ends_this_turn, options)):
            continue
        if read.is_a_spell:
            holder = dict.fromkeys(("controller", "owner", "default_controller"), stated.controller)
            card = {"card": stated.card, "match": game.cards.find(stated.card), "targets": stated.targets}
            spells.append(GameObject.of(id=f"{OURS}resolved {place}", zone="stack", **holder, **card))
        elif source and len(options) == 1:
            game = _with_activation(game, game.objects[source], options[0].text)
    for name in dict.fromkeys(each.controller for each in spells):
        if not (player := game.players[name]).states("spells_cast"):
            waiting = (each for each in game.in_zone("stack") if each.kind == "spell")
            count = sum(each.controller == name for each in (*spells, *waiting))
            game = game.but(
                players={**game.players, name: player.model_copy(update={"spells_cast": count})},
                assumed=(*game.assumed, say("stated-spells-of-the-effects", player=name)),
            )
    return game, spells


def _ends_this_turn(option: Option) -> bool:
    return any(each.duration in (THIS_TURN, THIS_COMBAT) for each in option.left)


def _with_activation(game: Game, source: GameObject, text: str) -> Game:
    for ability in read_face(source.face).abilities if source.face else ():
        for part in (each for each in parts_of(ability) if isinstance(each, Activated) and each.text == text):
            game = with_use(game, (source.id, part.activation.value.text))
            if part.activation.value.kind == "loyalty" and not source.states("loyalty_used"):
                game = game.with_objects(source.but(loyalty_used=True))
    return game
