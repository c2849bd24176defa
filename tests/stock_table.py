"""A small table on which any real card can be played, and stories that put a card through its paces there."""

from kb.oracle.casting.activations import activations_of
from kb.oracle.reading import read_face

_EACH_PLAYER_HAS = {
    "battlefield": ("Grizzly Bears", "Forest", "Ornithopter", "Glorious Anthem"),
    "hand": ("Shock", "Island"),
    "graveyard": ("Hill Giant", "Divination"),
    "library": ("Serra Angel", "Swamp", "Giant Growth", "Plains"),
}


def stock_game(**objects):
    stock = {
        f"{player} {name}": {"card": name, "controller": player, "zone": zone}
        for player in "AB"
        for zone, names in _EACH_PLAYER_HAS.items()
        for name in names
    }
    players = [{"name": player, "cards_in_hand": 2 + (player == "A"), "cards_in_library": 4} for player in "AB"]
    return {"players": players, "active": "A", "step": "main", "objects": stock | objects}


def stories_of(card):
    """It is cast or played; as a permanent it also attacks, lives through a round, dies, and uses each ability."""
    line = read_face(card.faces[0]).type_line
    queries = [{"ask": "life", "player": "B"}, {"ask": "zone", "object": "it"}]

    def story(zone, *steps, **more):
        game = stock_game(it={"card": card.name, "controller": "A", "zone": zone})
        return {"game": game, "steps": list(steps), "queries": queries, "ordinary": True, **more}

    use = {"type": "play_land" if "land" in line.types else "cast", "player": "A", "object": "it"}
    yield story("hand", use, until={"turn": 3, "step": "main"})
    if line.is_spell:
        shock = {"type": "cast", "player": "B", "object": "B Shock", "targets": ["A Grizzly Bears"]}
        yield story("hand", shock, use | {"in_response": True})
        return
    if "creature" in line.types:
        attack = {"type": "attack", "player": "A", "attackers": {"it": "B", "A Grizzly Bears": "B"}}
        yield story("battlefield", attack, {"type": "block", "player": "B", "blockers": {"B Grizzly Bears": ["it"]}})
        yield story("battlefield", {"type": "damage", "source": "B Grizzly Bears", "to": {"it": 30, "A": 2}})
    abilities = [each for ability in read_face(card.faces[0]).abilities for each in activations_of(ability)]
    for place, ability in enumerate(abilities, 1):
        zone = "battlefield" if "battlefield" in ability.zones else min(ability.zones)
        yield story(zone, {"type": "activate", "player": "A", "object": "it", "ability": place})
