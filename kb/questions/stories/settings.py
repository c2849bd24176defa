"""The words that only say what kind of game it is: "in Commander", "four-player pod"."""

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.hints import with_what_talk_leaves_open
from kb.questions.stories.pieces import has
from kb.questions.stories.scene import TWO_HEADED, Scene
from ontology.messages import say

_LEADING = {"prep": ("in", "at", "during"), "det": ("a", "the", "plain", "particular"), "owner": ("we", "i")}
_AROUND = _LEADING | {"noun": ("game",), "person": ("player",)}
_OPENING = {"pronoun": ("i", "we", "it", "that"), "be": ("present", "past"), "verb": ("play",), "do": ("present",)}
_SETTINGS = {
    "setting": ("commander", "two_player", "multiplayer", "free_for_all", TWO_HEADED),
    "format": ("standard", "pioneer", "modern", "legacy", "vintage", "pauper", "limited"),
}
_MOST_PLAYERS = 6
_CROWDS = (3, 4)


def _is(lexeme: Lexeme, senses: dict[str, tuple[str, ...]]) -> bool:
    return any(lexeme.senses.get(kind) in values for kind, values in senses.items())


def setting_in(words: list[Lexeme]) -> list[Lexeme]:
    """What talk that is passed over still says of the game."""
    counted = [each for at in range(len(words)) if _counts_players(words, at) for each in words[at : at + 2]]
    named = [
        each
        for each in words
        if "setting" in each.senses and "person" not in each.senses and not has(words, "owner", "i")
    ]
    pods = [each for each in words if each.word == "pod"]
    found = [*counted, *named[:1], *pods[:1]]
    return [*found, Lexeme({"noun": "game"}, found[-1].span)] if found else []


def without_the_setting(scene: Scene, lexemes: list[Lexeme]) -> list[Lexeme]:
    lexemes = with_what_talk_leaves_open(scene, lexemes)
    kept, place, is_crowded = list[Lexeme](), 0, False
    while place < len(lexemes):
        end = _end_of_a_run(lexemes, place)
        run = lexemes[place:end]
        counts = [int(lexemes[at].senses["number"]) for at in range(place, end) if _counts_players(lexemes, at)]
        edges = [lexemes[at] for at in (place - 1, end) if 0 <= at < len(lexemes)]
        stands_alone = all("link" in each.senses for each in edges)
        is_owned = has(run, "owner", "i") or (has(run, "det") and run[-1].word in ("commander", "командир"))
        is_framed = has(run, "noun", "game") or (has(run, "prep", "in") and not is_owned)
        is_framed = is_framed or (
            stands_alone
            and all(each.word not in ("commander", "командир") or not place for each in run)
            and not (has(run, "det") or is_owned)
        )
        is_a_pod = any(each.word == "pod" for each in run)
        is_casual = has(run, "noun", "game") and stands_alone and not has(run, "prep")
        if not (counts or is_a_pod or is_casual or (is_framed and any(_is(each, _SETTINGS) for each in run))):
            kept.append(lexemes[place])
            place += 1
            continue
        scene.is_commander |= has(run, "setting", "commander")
        counts += [2] * has(run, "setting", "two_player") + ([scene.player_count] if scene.player_count else [])
        if len(set(counts)) > 1:
            raise UnclearError(*(each.span for each in run))
        scene.player_count = next(iter(counts), None)
        scene.variant_played = TWO_HEADED if has(run, "setting", TWO_HEADED) else scene.variant_played
        is_crowded |= is_a_pod or has(run, "setting", "multiplayer", "free_for_all")
        start = len(kept)
        while start and _is(kept[start - 1], _OPENING):
            start -= 1
        if not start or "link" in kept[start - 1].senses:
            del kept[start:]
        place = end
    if is_crowded and scene.player_count is None and has(kept, "wh"):
        scene.player_count = _CROWDS[scene.fork(say("ask-open-players"))]
    return kept


def _end_of_a_run(lexemes: list[Lexeme], start: int) -> int:
    """In "in a Modern game my Bears die", "my" is no part of it."""
    end, has_a_noun = start, False
    while end < len(lexemes) and (_is(lexemes[end], _AROUND | _SETTINGS) or _counts_players(lexemes, end)):
        if has_a_noun and has([lexemes[end]], "owner"):
            break
        has_a_noun, end = has_a_noun or not _is(lexemes[end], _LEADING), end + 1
    while end > start and _is(lexemes[end - 1], _LEADING):
        end -= 1
    return end


def _counts_players(lexemes: list[Lexeme], at: int) -> bool:
    """ "The other two players" are only some of them."""
    noun, before = lexemes[at + 1 : at + 2], lexemes[max(at - 1, 0) : at]
    is_whole = all(each.russian or not each.senses.keys().isdisjoint(("link", "prep", "be")) for each in before)
    is_counted = has(noun, "person", "player") and (is_whole or not noun[0].plural) and not has(before, "prep", "of")
    return is_counted and 2 <= int(lexemes[at].senses.get("number", 0)) <= _MOST_PLAYERS
