"""An attack that is told of, where attacking has a price."""

from kb.oracle.combat import Toll
from kb.questions.stories import cards
from kb.questions.stories.scene import Scene
from ontology.messages import say


def try_paying_with_the_lands_told(scene: Scene) -> None:
    """In "I have one land and attack into Ghostly Prison", that land may be all the mana."""
    attack = scene.last("attack")
    if attack is None or attack.is_asked or attack.player in scene.mana_left:
        return
    there = [each for each in scene.things if each.zone in ("", "battlefield")]
    lands = [each for each in there if "land" in each.kinds and each.controller == attack.player]
    takers = [each for each in there if lands and each.controller != attack.player]
    if not any(Toll in map(type, cards.everything_of(each)) for each in takers):
        return
    are_all = any(
        each.facts.get("is_all_there_is") or (each.facts.get("is_counted") and not each.named) for each in lands
    )
    if are_all or scene.fork(say("ask-open-mana")):
        scene.mana_left[attack.player] = (0, sum(not each.facts.get("tapped") for each in lands))
