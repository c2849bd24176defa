"""The game's variant, options, players and teams."""

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import contradiction, nothing_after, only_mods, settle
from kb.questions.meaning.scene import Scene
from kb.questions.syntax.trees import THINGS, Clause, Phrase

_VARIANTS = (
    "two_player",
    "free_for_all",
    "grand_melee",
    "team_vs_team",
    "emperor",
    "two_headed_giant",
    "alternating_teams",
)
_OPTIONS: dict[str, tuple[str, object]] = {
    "attack_left": ("attack", "left"),
    "attack_right": ("attack", "right"),
    "attack_multiple": ("attack", "multiple"),
    "deploy": ("deploy_creatures", True),
    "shared_turns": ("shared_team_turns", True),
}
_PREPOSITIONS = ("", "in", "with", "on", "of", "for", "under", "at", "during", "using", "from", "as", "by")
_MODIFIERS = (
    "det.own",
    "setting",
    "format",
    "players",
    "sizes",
    "det.a",
    "det.the",
    "det.plain",
    "det.all",
    "side.allied",
)
MOST_PLAYERS = 40


def apply_setting(scene: Scene, value: str, phrase: Phrase) -> None:
    if value in _VARIANTS:
        if scene.variant not in ("", value):
            raise contradiction(phrase)
        scene.variant = value
    elif value in _OPTIONS:
        settle(scene.options, *_OPTIONS[value], phrase)
    elif value == "unlimited":
        settle(scene.options, "range", None, phrase)
    elif value != "multiplayer":
        scene.casual.add(value)
    scene.is_multiplayer = scene.is_multiplayer or value in _OPTIONS or value in ("multiplayer", "unlimited")


def count_players(scene: Scene, players: int, phrase: Phrase) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise UnclearError(phrase.span)
    if scene.players not in (None, players):
        raise contradiction(phrase)
    scene.players = players


def size_teams(scene: Scene, sizes: tuple[int, ...], phrase: Phrase) -> None:
    if sizes == (1, 1):
        return count_players(scene, 2, phrase)
    if scene.team_sizes not in ((), sizes) or min(sizes) < 1 or sum(sizes) > MOST_PLAYERS:
        raise contradiction(phrase)
    scene.team_sizes, scene.has_teams = sizes, True
    return None


def apply_modifiers(scene: Scene, phrase: Phrase) -> None:
    """A six-player Emperor game."""
    for kind, value in phrase.mods:
        if kind == "setting":
            apply_setting(scene, value, phrase)
        elif kind == "players" and phrase.is_("noun", "team"):
            size_teams(scene, (int(value),), phrase)
        elif kind == "players":
            count_players(scene, int(value), phrase)
        elif kind == "sizes":
            size_teams(scene, tuple(map(int, value.split())), phrase)


def takes_setting(scene: Scene, phrase: Phrase, clause: Clause) -> bool:
    """Takes the phrase in, if it says what game is played."""
    if phrase.is_("noun", "per_team") and phrase.count and not phrase.mods:
        size_teams(scene, (phrase.count,), phrase)
        return True
    if phrase.prep not in _PREPOSITIONS or not _is_setting(phrase, clause):
        return False
    only_mods(phrase, *_MODIFIERS, *(["det.only", "det.part"] if phrase.count else []))
    apply_modifiers(scene, phrase)
    owner = phrase.owner
    if phrase.kind == "setting":
        apply_setting(scene, phrase.value, phrase)
    elif phrase.kind == "sizes":
        size_teams(scene, tuple(map(int, phrase.value.split())), phrase)
    elif phrase.kind == "players":
        count_players(scene, int(phrase.value), phrase)
    elif phrase.is_("noun", "range") and phrase.count is not None:
        settle(scene.options, "range", phrase.count, phrase)
        scene.is_multiplayer = True
    elif phrase.is_("noun", "team"):
        return _takes_teams(scene, phrase)
    elif phrase.count is not None and not phrase.is_("noun", "game") and phrase.kind != "format":
        count_players(scene, phrase.count, phrase)
    elif phrase.count is not None:
        raise MisfitError(phrase.span)
    if owner and not owner.is_("pronoun", "i", "we", "everyone"):
        if not owner.kind and owner.count and not owner.mods:
            count_players(scene, owner.count, owner)
        elif not takes_setting(scene, owner, Clause(owner.span)):
            raise MisfitError(phrase.span)
    nothing_after(phrase, owner=True)
    return True


def _is_setting(phrase: Phrase, clause: Clause) -> bool:
    if phrase.kind in ("setting", "format", "sizes", "players") or phrase.is_("noun", "game"):
        return True
    if phrase.is_("noun", "range"):
        return phrase.count is not None and (not phrase.owner or phrase.owner.is_("pronoun", "we", "everyone"))
    if phrase.is_("noun", "team"):
        is_whose = phrase.has("side") or phrase.has("det", "other") or (phrase.owner and phrase.owner.kind == "pronoun")
        return (
            not is_whose and not phrase.has("det", "the", "same", "own") and (phrase.count != 1 or bool(phrase.owner))
        )
    is_counted = (phrase.is_("person", "player") or phrase.is_("pronoun", "we")) and (phrase.count or 0) > 1
    is_counted = is_counted or (
        not phrase.kind and not phrase.mods and (phrase.count or 0) > 2 and phrase.before_verb and clause.verb == "play"
    )
    is_counted = is_counted and not (
        phrase.count == 2
        and clause.asks
        and phrase.before_verb
        and len(clause.phrases) > 1
        and any(each.kind in THINGS for each in clause.phrases)
    )
    if not is_counted or phrase.extras or phrase.has("det", "other"):
        return False
    is_about_the_game = clause.verb in ("", "be", "play", "have", "sit", "begin")
    return (
        is_about_the_game
        or phrase.prep in ("with", "of", "for")
        or (phrase.prep in ("in", "on") and phrase.before_verb)
    )


def _takes_teams(scene: Scene, phrase: Phrase) -> bool:
    """Three teams of two; teams of three and four."""
    scene.has_teams = True
    if phrase.count is not None:
        if not 2 <= phrase.count <= MOST_PLAYERS // 2:
            raise UnclearError(phrase.span)
        scene.teams = phrase.count
    sizes = [each for each in (phrase.owner, *phrase.also) if each]
    if phrase.extras or any(
        each.count is None or each.mods or (each.kind and not each.is_("person", "player")) for each in sizes
    ):
        raise MisfitError(phrase.span)
    if sizes:
        size_teams(scene, tuple(each.count or 0 for each in sizes), phrase)
    return True
