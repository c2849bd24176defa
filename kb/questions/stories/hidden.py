"""The cards in libraries and hands that a question doesn't name. Where they are looked at, several sorts are tried."""

from kb.oracle.steps import Move
from kb.play.stories.playing import Playing
from kb.questions.stories import cards, demands
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Thing
from kb.questions.stories.staging import Staged
from ontology.messages import say
from ontology.values import replace

_DEPTH = 12
# Each with how many of them are in a hand.
_SORTS: tuple[tuple[Json, int], ...] = (
    ({"type_line": "Basic Land — Plains Island Swamp Mountain Forest", "text": ""}, 0),
    ({"type_line": "Artifact Creature", "mana_cost": "{G}", "power": 2, "toughness": 2, "text": "Changeling"}, 2),
    ({"type_line": "Instant", "mana_cost": "{4}{W}{U}{B}{R}{G}", "text": ""}, 5),
)


def lacks_hidden_cards(staged: Staged, ruling: Playing) -> bool:
    looks = any(demands.looks_at_hidden_cards(each) for each in staged.scene.things)
    return (
        looks
        and not staged.is_stocked
        and ruling["verdict"] == "unknown"
        and all(
            "sentence" not in each and each.get("field") in (None, "objects", "cards_in_hand") and "player" in each
            for each in ruling["reasons"]
        )
    )


def _goes_through_a_library(thing: Thing) -> bool:
    """It would come upon cards beyond the stock."""
    shuffles = any(
        isinstance(step, Move) and step.to == "library"
        for each in cards.triggers_of(thing)
        for step in cards.steps_of(each.does.value)
    )
    return shuffles or cards.has_keyword(thing, "cascade")


def with_hidden_cards(staged: Staged) -> list[Staged]:
    """A zone whose size is stated is left as it is."""
    staged.scene.forks.append(say("ask-open-hidden"))
    games = []
    for card, held in _SORTS:
        players: list[Json] = [
            {"name": each} if isinstance(each, str) else dict(each) for each in staged.game["players"]
        ]
        stock: Json = {}
        for player in players:
            own = card | {"controller": player["name"]}
            if "cards_in_library" not in player:
                stock[f"{player['name']}: library"] = own | {"zone": "library", "count": _DEPTH}
                if any(_goes_through_a_library(each) for each in staged.scene.things):
                    told = [each for each in staged.game["objects"].values() if each.get("zone") == "library"]
                    player["cards_in_library"] = _DEPTH + sum(each["controller"] == player["name"] for each in told)
            if "cards_in_hand" not in player:
                listed = [each for each in staged.game["objects"].values() if each.get("zone") == "hand"]
                player["cards_in_hand"] = held + sum(
                    each.get("count", 1) for each in listed if each["controller"] == player["name"]
                )
                stock |= {f"{player['name']}: hand": own | {"zone": "hand", "count": held}} if held else {}
        games.append(staged.game | {"players": players, "objects": stock | staged.game["objects"]})
    return [replace(staged, game=each, moves=list(staged.moves), is_stocked=True) for each in games]
