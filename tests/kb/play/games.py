"""Random requests on invented cards, for the property tests."""

from corpus.errors import BadInputError
from kb.game.requests.bodies import ResolveRequest
from kb.play.resolution import resolve
from tests.scenarios.runner import BareRulebook, InventedCards


def _creature(power, toughness, text=""):
    return {"type_line": "Creature — Dog", "mana_cost": "{1}{G}", "power": power, "toughness": toughness, "text": text}


def _card(type_line, text):
    return {"type_line": type_line, "mana_cost": "{1}{R}", "text": text}


CREATURES = {
    "Hound": _creature(2, 2),
    "Leech": _creature(3, 1, "Lifelink, deathtouch"),
    "Blight": _creature(2, 3, "Infect"),
    "Leader": _creature(2, 2, "Other Dogs get +1/+1."),
    "Guardian": _creature(4, 4, "You can't lose the game."),
    "Salamander": _creature(1, 1, "Protection from red"),
}
ATTACHMENTS = {
    "Leash": _card("Enchantment — Aura", "Enchant creature\nYou control enchanted creature."),
    "Club": _card("Artifact — Equipment", "Equipped creature gets +0/+1.\nEquip {1}"),
}
SPELLS = {
    "Quake": _card("Sorcery", "Quake deals 2 damage to each creature and each player."),
    "Drain": _card("Sorcery", "Each opponent loses 3 life. You gain life equal to the life lost this way."),
    "Spark": _card("Instant", "Spark deals 3 damage to any target."),
}
PLANE = {"Flats": {"type_line": "Plane — Ord", "text": "Whenever chaos ensues, draw a card."}}
CARDS = InventedCards(CREATURES | ATTACHMENTS | SPELLS | PLANE)

# Each seat's team.
TABLES = {
    "free_for_all": [None] * 5,
    "grand_melee": [None] * 8,
    "team_vs_team": list("XXYYZZ"),
    "emperor": list("XXXYYYZZZ"),
    "two_headed_giant": list("XXYY"),
    "alternating_teams": list("XYXYXY"),
}


def random_request(random):
    variant = random.choice(list(TABLES))
    players = [{"name": f"p{seat}", **({"team": team} if team else {})} for seat, team in enumerate(TABLES[variant], 1)]
    names = [player["name"] for player in players]
    for player in players[::2] if variant == "two_headed_giant" else players:
        player.update(random.choice([{}, {}, {"life": random.randint(1, 3)}, {"poison": 9}]))
    active = random.choice(names)
    if variant == "grand_melee":
        active = names[0]
        players[0]["turn_marker"], players[4]["turn_marker"] = 1, 2
    game = {"variant": variant, "players": players, "active": active, "objects": _random_objects(random, names)}
    if variant == "free_for_all" and random.random() < 0.5:
        game["options"] = {"range": 1}
    if random.random() < 0.3:
        game["casual"] = ["planechase"]
        plane = {"card": "Flats", "zone": "command", "controller": active, "owner": random.choice(names)}
        game["objects"]["plane"] = plane
    return {"game": game, "event": _random_event(random, game, names)}


def _random_objects(random, names):
    objects = {}
    for number in range(random.randint(1, 4)):
        holders = {field: random.choice(names) for field in ("owner", "default_controller") if random.random() < 0.4}
        creature = {"card": random.choice(list(CREATURES)), "controller": random.choice(names), **holders}
        objects[f"creature{number}"] = creature | {"token": random.random() < 0.2, "damage": random.randint(0, 1)}
    hosts = list(objects)
    for number in range(random.randint(0, 2)):
        holders = {"controller": random.choice(names)} | random.choice([{}, {"owner": random.choice(names)}])
        card = random.choice(list(ATTACHMENTS))
        objects[f"attachment{number}"] = {"card": card, "attached_to": random.choice(hosts), **holders}
    return objects


def _random_event(random, game, names):
    player, things = random.choice(names), [*names, *(name for name in game["objects"] if "creature" in name)]
    kind = random.choice(["leave", "leave", "win", "draw", "damage", "resolve", "end_turn", "poison", "lose_life"])
    if kind == "resolve":
        card = random.choice(list(SPELLS))
        targets = [random.choice(things)] if card == "Spark" else []
        game["objects"]["spell"] = {"card": card, "zone": "stack", "controller": player, "targets": targets}
    fields = {
        "leave": {"players": random.sample(names, random.randint(1, 3))},
        "damage": {"source": "creature0", "to": dict.fromkeys(random.sample(things, 2), 3)},
        "resolve": {"object": "spell"},
        "end_turn": {"player": game["active"]},
        "poison": {"player": player, "amount": 6},
        "lose_life": {"player": player, "amount": 3},
    }
    return {"type": kind, **fields.get(kind, {"player": player})}


def ruling_on(request, cards=CARDS):
    return resolve(ResolveRequest.model_validate(request), BareRulebook(), cards)


def refusal_of(request):
    try:
        ruling_on(request)
    except BadInputError as error:
        return error
    raise AssertionError("the request was accepted")
