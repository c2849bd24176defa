"""Example requests for the OpenAPI document. Each is decided with nothing imported."""

from typing import Any

_BEAR = {"type_line": "Creature — Bear", "power": 2, "toughness": 2}
_EMPEROR_TABLE = [
    {"name": name, "team": team}
    for team, names in (("North", ("Anna", "Boris", "Vera")), ("South", ("Gleb", "Dina", "Egor")))
    for name in names
]
_GIANTS = [{"name": name, "team": team} for name, team in (("Anna", 1), ("Boris", 1), ("Vera", 2), ("Gleb", 2))]

ADJUDICATE: dict[str, Any] = {
    "An emperor attacks an opposing general": {
        "game": {
            "variant": "emperor",
            "players": _EMPEROR_TABLE,
            "objects": {"bear": {**_BEAR, "controller": "Boris"}},
        },
        "action": {"type": "attack", "player": "Boris", "attackers": {"bear": "Gleb"}},
    },
    "A creature without flying blocks a flier, in Russian": {
        "lang": "ru",
        "game": {
            "players": ["Anna", "Boris"],
            "objects": {
                "bird": {
                    **_BEAR,
                    "type_line": "Creature — Bird",
                    "text": "Flying",
                    "controller": "Anna",
                    "attacking": "Boris",
                },
                "bear": {**_BEAR, "controller": "Boris"},
            },
        },
        "action": {"type": "block", "player": "Boris", "blockers": {"bear": ["bird"]}},
    },
    "Is this Two-Headed Giant table legal?": {
        "game": {"variant": "two_headed_giant", "players": _GIANTS},
        "action": {"type": "setup"},
    },
}

RESOLVE: dict[str, Any] = {
    "One head of a giant concedes": {
        "game": {"variant": "two_headed_giant", "players": _GIANTS},
        "event": {"type": "leave", "players": ["Boris"]},
    },
}

PLAY: dict[str, Any] = {
    "A creature sees another die with it": {
        "game": {
            "players": ["Anna", "Boris"],
            "objects": {
                "mourner": {
                    "type_line": "Creature",
                    "power": 1,
                    "toughness": 1,
                    "text": "Whenever another creature dies, you gain 2 life.",
                    "controller": "Anna",
                },
                "bear": {"type_line": "Creature", "power": 2, "toughness": 2, "controller": "Anna"},
                "flood": {
                    "type_line": "Sorcery",
                    "text": "Destroy each creature.",
                    "controller": "Boris",
                    "zone": "hand",
                },
            },
        },
        "steps": [{"type": "cast", "player": "Boris", "object": "flood"}],
        "queries": [{"ask": "life", "player": "Anna"}],
    },
}

DECK: dict[str, Any] = {"A deck that is too small": {"format": "limited", "list": "20 Forest\n19 Island"}}

TABLE: dict[str, Any] = {"Six players in Emperor": {"game": {"variant": "emperor", "players": _EMPEROR_TABLE}}}

ASK: dict[str, Any] = {
    "A story": {"question": "My 2/2 with first strike blocks a 3/2. Does my creature die?"},
    "In Russian": {"question": "Может ли император атаковать на первом ходу?"},
}

PENALTY: dict[str, Any] = {
    "a third Game Rule Violation": {"infraction": "GRV", "rel": "competitive", "earlier": ["GRV", "GRV"]},
    "half a minute late": {"infraction": "Tardiness", "facts": {"under_one_minute_late": True}},
}

BATCH: dict[str, Any] = {
    "A deck and a penalty": {
        "requests": [
            {"route": "/v1/decks/check", "body": {"format": "limited", "list": "20 Forest\n20 Island"}},
            {"route": "/v1/penalty", "body": {"infraction": "GRV"}},
        ]
    },
}
