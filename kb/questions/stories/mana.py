"""What a story says of a player's mana: that they are tapped out, or have so much open."""

from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.scene import Scene
from ontology.messages import say


def settle_the_mana(scene: Scene) -> None:
    for player, (place, amount) in scene.mana_left.items():
        spends = [each for each in scene.deeds if each.player == player and each.kind in ("cast", "activate")]
        turn = scene.deeds[max(place - 1, 0)].turn if scene.deeds else 1
        later = [each for each in spends if each in scene.deeds[place:] and each.turn == turn]
        has_more = any(
            each.controller == player
            and each.zone in ("", "battlefield")
            and (each.words & cards.TOKEN_TYPES or any(one.adds_mana for one in cards.activations_of(each)))
            for each in scene.things
        )
        is_one_turn = all(each.turn == 1 for each in scene.deeds)
        may_pay = any(map(demands.asks_for_payment, scene.things))
        is_the_first = later == spends and is_one_turn and len(later) < 2
        if ((later or may_pay) and (has_more or not is_one_turn)) or ((later or amount) and not is_the_first):
            raise UnclearError(need=say("ask-which-mana"))
        if not amount:
            scene.payments.setdefault(player, False)
        if is_the_first:
            spell = later[0].thing if later and later[0].kind == "cast" else None
            if amount and later and not (spell and spell.named):
                raise UnclearError(need=say("ask-which-mana"))
            colors = demands.colors_needed(spell) if spell else []
            scene.players[player]["mana"] = "".join(f"{{{each}}}" for each in [*colors, *"C" * amount][:amount])
            scene.notes += [say("ask-mana-fits")] if amount and colors else []
