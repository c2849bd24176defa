"""What was read of a question that got no reading as a whole, as a story to be finished by hand."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import get_args

from kb.game.requests.game import Casual, Variant
from kb.questions.choices import Choices, UnclearError
from kb.questions.engine import Json
from kb.questions.lexemes import Lexed, Lexeme
from kb.questions.staging.seating import team_layout
from kb.questions.staging.seats import names_at
from kb.questions.stories.asides import telling_of
from kb.questions.stories.reader import read_story
from kb.questions.stories.scene import OPPONENT, YOU, Thing
from kb.questions.stories.staging import stage

_TEAMS = {"two_headed_giant": (2, 2), "emperor": (3, 3), "team_vs_team": (2, 2), "alternating_teams": (2, 2)}
_SEATS = {"free_for_all": 4, "grand_melee": 10}
_MOST_PLAYERS, _MOST_CARDS, _LONGEST_PHRASE = 12, 24, 3


def story_in(lexed: Lexed, text: str) -> Json | None:
    """The likeliest reading of a story, whatever it asks."""
    russian = any(each.russian and not each.named for each in lexed.lexemes)
    with suppress(UnclearError):
        telling = telling_of(lexed, text)
        scene = read_story(telling.lexemes, telling.mentions, Choices(), russian=russian)
        scene.asked = None
        request = next(stage(scene).requests())
        return {"game": request["game"], "steps": request["steps"]}
    return None


def _side_of(lexeme: Lexeme) -> str | None:
    word = lexeme.senses.get("owner") or lexeme.senses.get("pronoun") or lexeme.senses.get("person") or lexeme.speaker
    return YOU if word in ("i", "we") else OPPONENT if word in ("opponent", "he", "they") else None


def _whose(lexemes: Sequence[Lexeme], place: int) -> str | None:
    """By the words next to a name: "my Bears", "the opponent's Bears", «Гризли оппонента»."""
    before = [each for each in lexemes[max(place - 2, 0) : place] if "possessive" not in each.senses][-1:]
    if before and ("owner" in before[0].senses or "possessive" in lexemes[place - 1].senses):
        return _side_of(before[0]) or (OPPONENT if "possessive" in lexemes[place - 1].senses else None)
    if [each.senses.get("verb") or _side_of(each) for each in lexemes[place + 1 : place + 3]] == ["attack", YOU]:
        return OPPONENT
    after = [each for each in lexemes[place + 1 : place + 2] if each.russian and "gent" in (each.cases or ())]
    return _side_of(after[0]) if after and "person" in after[0].senses else None


def _zone_of(lexemes: Sequence[Lexeme], place: int) -> str:
    for each in lexemes[place + 1 : place + 1 + _LONGEST_PHRASE]:
        if each.named or not each.senses.keys().isdisjoint(("link", "verb")):
            break
        if "zone" in each.senses and lexemes[place + 1].senses.get("prep") in ("in", "on", "from"):
            return each.senses["zone"]
    return "hand" if Thing((0, 0), lexemes[place].named).is_spell else "battlefield"


def _table(lexemes: Sequence[Lexeme]) -> Json:
    """A setting's word may be a card's role too, as in "my commander", which still tells the kind of game."""
    settings = [each.senses["setting"] for each in lexemes if "setting" in each.senses]
    variant = next((each for each in settings if each in get_args(Variant)), "")
    counts = [
        int(number.senses["number"])
        for number, noun in pairwise(lexemes)
        if number.senses.get("number", "").isdecimal() and noun.senses.get("person") == "player"
    ]
    seats = next((each for each in counts if 2 <= each <= _MOST_PLAYERS), _SEATS.get(variant, 2))
    teams = team_layout(variant, _TEAMS[variant]).teams if variant in _TEAMS else (None,) * seats
    players = [
        {"name": name} | ({"team": team} if team else {})
        for name, team in zip(names_at(teams, 0, {}).values(), teams, strict=True)
    ]
    casual = sorted({each for each in settings if each in get_args(Casual)})
    return {key: value for key, value in (("variant", variant), ("casual", casual), ("players", players)) if value}


def partial_reading(lexemes: Sequence[Lexeme], story: Json | None) -> Json:
    """To the part that reads as a story are added the table, the totals and the cards that the rest tells of."""
    told, game = (story or {}).get("game", {}), _table(lexemes)
    players = {each["name"]: each for each in game["players"]}
    for stated in (each for each in told.get("players", ()) if isinstance(each, dict) and each["name"] in players):
        players[stated["name"]] |= stated
    objects: Json = dict(told.get("objects", {}))
    speaker = YOU
    for place, lexeme in enumerate(lexemes):
        speaker = (None if "owner" in lexeme.senses else _side_of(lexeme)) or speaker
        number, before = (
            lexemes[place - 1].senses.get("number", "") if place else "",
            lexemes[max(place - 3, 0) : place],
        )
        is_a_change = any(each.senses.get("verb", "have") != "have" for each in before)
        if (fact := lexeme.senses.get("noun")) in ("life", "poison") and number.isdecimal() and not is_a_change:
            players[speaker].setdefault(fact, int(number))
        if lexeme.named and lexeme.named.name not in objects and len(objects) < _MOST_CARDS:
            zone, name = _zone_of(lexemes, place), lexeme.named.name
            objects[name] = {"card": name, "controller": _whose(lexemes, place) or speaker}
            objects[name] |= {"zone": zone} if zone != "battlefield" else {}
    game |= {key: told[key] for key in ("active", "step") if key in told} | {"objects": objects}
    return {"game": game, "steps": (story or {}).get("steps", [])}
