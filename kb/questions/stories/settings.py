"""The words that only say what kind of game it is: "in Commander", "four-player pod"."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.scene import Scene

_AROUND = {"prep": ("in",), "det": ("a", "the", "plain"), "noun": ("game",), "person": ("player",)}
_OPENING = {"pronoun": ("i", "we", "it", "that"), "be": ("present", "past"), "verb": ("play",)}
_SETTINGS = {
    "setting": ("commander", "two_player"),
    "format": ("standard", "pioneer", "modern", "legacy", "vintage", "pauper", "limited"),
}
_MOST_PLAYERS = 6


def _is(lexeme: Lexeme, senses: dict[str, tuple[str, ...]]) -> bool:
    return any(lexeme.senses.get(kind) in values for kind, values in senses.items())


def without_the_setting(scene: Scene, lexemes: list[Lexeme]) -> list[Lexeme]:
    kept, place = list[Lexeme](), 0
    while place < len(lexemes):
        end = place
        while end < len(lexemes) and (_is(lexemes[end], _AROUND | _SETTINGS) or _counts_players(lexemes, end)):
            end += 1
        run = lexemes[place:end]
        counts = [int(lexemes[at].senses["number"]) for at in range(place, end) if _counts_players(lexemes, at)]
        is_framed = any(_is(each, {"prep": ("in",), "noun": ("game",)}) for each in run)
        edges = [lexemes[at] for at in (place - 1, end) if 0 <= at < len(lexemes)]
        is_framed = is_framed or (
            all("link" in each.senses for each in edges)
            and all(each.word not in ("commander", "командир") or not place for each in run)
            and all("det" not in each.senses for each in run)
        )
        if not (counts or (is_framed and any(_is(each, _SETTINGS) for each in run))):
            kept.append(lexemes[place])
            place += 1
            continue
        scene.is_commander |= any(each.senses.get("setting") == "commander" for each in run)
        scene.player_count = (
            2
            if any(each.senses.get("setting") == "two_player" for each in run)
            else next(iter(counts), scene.player_count)
        )
        start = len(kept)
        while start and _is(kept[start - 1], _OPENING):
            start -= 1
        if not start or "link" in kept[start - 1].senses:
            del kept[start:]
        place = end
    return kept


def _counts_players(lexemes: list[Lexeme], at: int) -> bool:
    is_counted = at + 1 < len(lexemes) and lexemes[at + 1].senses.get("person") == "player"
    return is_counted and 2 <= int(lexemes[at].senses.get("number", 0)) <= _MOST_PLAYERS
