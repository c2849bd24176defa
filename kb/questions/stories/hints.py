"""What talk that is passed over may hint at. Nothing ordinary is assumed there: it is tried both ways."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.scene import Scene
from ontology.messages import say

_OF_A_CROWD = ("everybody", "everyone", "table", "playgroup", "others", "multiplayer")


def hints_in(pieces: list[Piece]) -> list[Lexeme]:
    passed = [each for each in pieces if each.standing == "passed"]
    words = [word for each in passed for word in each.words]
    is_hinted = {
        "choice": any(each.leaves_a_choice_open for each in pieces),
        "life": any(each.is_a_purpose or (each in passed and not each.is_an_opinion) for each in pieces),
        "players": len({each.word for each in words if has([each], "person", "opponent")}) > 1
        or any(each.word in _OF_A_CROWD or ("person" in each.senses and each.plural) for each in words),
        "damage": any(map(_finishes_something_off, pieces)),
        "commander": any(has(each.words, "setting", "commander") and not each.left for each in passed),
    }
    hints = [Lexeme({"open": what}, (0, 0)) for what, is_so in is_hinted.items() if is_so]
    return hints + [sign for each in passed for sign in each.signs]


def _finishes_something_off(piece: Piece) -> bool:
    return any(each.word.startswith("finish") and has([each], "verb", "kill") for each in piece.words)


def last_loose_talk(pieces: list[Piece]) -> int:
    """An opinion tells of no deed, and nor does what is only said of a card."""
    talk = [each for each in pieces if each.standing == "passed" and each.words and not each.is_an_opinion]
    return max((each.words[0].span[0] for each in talk if not each.is_relative), default=-1)


def with_what_talk_leaves_open(scene: Scene, lexemes: list[Lexeme]) -> list[Lexeme]:
    """A card that only talk names is tried in the game and out of it."""
    kept: list[Lexeme] = []
    for word in lexemes:
        match word.senses.get("open"):
            case None:
                kept.append(word)
            case "choice":
                scene.is_every_way = scene.is_narrowed = True
            case "sign":
                scene.signs.append(word)
            case "life":
                scene.may_be_low = True
            case "damage":
                scene.may_be_wounded = True
            case "players":
                scene.may_be_crowded = True
            case "commander":
                scene.is_commander = bool(scene.fork(say("ask-open-variant")))
            case "wish" if scene.fork(say("ask-open-wish")):
                # Its doer and its link go with it.
                del kept[max((at for at, each in enumerate(kept) if "link" in each.senses), default=0) :]
            case "card" if scene.fork(say("ask-open-zone")):
                kept = [each for each in kept if not (word.span[0] <= each.span[0] < word.span[1])]
    return kept
