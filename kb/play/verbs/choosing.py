"""Choosing objects, players, colours, types, names and numbers, for later words to speak of (607.2d)."""

from collections.abc import Sequence

from kb.game.layers.choices import NO_SUCH_THING
from kb.game.objects import successor
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.steps import Choose, ChooseWord
from kb.oracle.subtypes import BASIC_LAND_TYPES, CREATURE_TYPES, creature_types_named
from kb.oracle.terms import Who, about_players
from kb.oracle.watching.chosen_sources import ChooseSource
from kb.play.following import verb
from kb.play.frames import Frame, named_by, players_of, take
from kb.play.likeness import one_of_each
from kb.play.play import Play
from ontology.messages import say

_CARD_TYPES = ("creature", "instant", "sorcery", "artifact", "enchantment", "land", "planeswalker", "battle", "kindred")
_SMALL_NUMBERS = tuple(map(str, range(11)))


@verb(Choose)
def _choose(play: Play, frame: Frame, step: Choose) -> None:
    names = named_by(play, frame, step.what) if about_players(step.what) else take(play, frame, step)
    frame.memory = frame.memory.updated(
        {
            step.key: tuple(names),
            f"{step.key}.done": tuple(names),
            f"{step.key}.amount": len(names),
            "done": int(bool(names)),
        }
    )


@verb(ChooseSource, "609.7a")
def source_of_damage_is_chosen(play: Play, frame: Frame, step: ChooseSource) -> None:
    """A permanent, a spell with the permanent that it becomes, or an object that something on the stack refers to."""
    game = play.game
    there = [
        each.id
        for each in game.objects.values()
        if each.zone in ("battlefield", "stack", "command") and each.kind != "ability"
    ]
    referred = [each.source for each in game.in_zone("stack") if each.source and each.source not in there]
    able = [
        name for name in (*reversed(there), *referred) if play.sure(play.board.matches(step.fits, name, frame.view))
    ]
    chosen = [play.choose(frame.actor, "objects", one_of_each(game, able))] if able else []
    chosen += [successor(name) for name in chosen if play.board[name].object.zone == "stack"]
    frame.memory = frame.memory.updated({step.key: tuple(chosen), f"{step.key}.done": tuple(chosen)})
    for name in chosen[:1]:
        play.tell(say("play-source-is-chosen", player=frame.actor, card=play.label(name)), name, frame.source)


def _words(play: Play, frame: Frame, step: ChooseWord) -> Sequence[str]:
    """Of types and names, those that the game has, and one that stands for all the others."""
    if step.among:
        return step.among
    faces = [face for each in play.game.objects.values() if each.match.card for face in each.match.card.faces]
    match step.kind:
        case "player":
            return players_of(play, frame, step.fits if about_players(step.fits) else Who.ANY)
        case "creature type":
            named = list(
                dict.fromkeys(word for face in faces for word in creature_types_named(f"{face.type_line} {face.text}"))
            )
            return [*named, min(CREATURE_TYPES.difference(named))]
        case "card name":
            fitting = [
                each
                for each in play.game.objects.values()
                if each.match.card
                and not each.token
                and play.board.matches(step.fits, each.id, frame.view) is not False
            ]
            return [
                *dict.fromkeys(
                    face.name for each in fitting if each.match.card for face in each.match.card.faces if face.name
                ),
                NO_SUCH_THING,
            ]
    return {"color": list(COLOR_LETTERS), "card type": _CARD_TYPES, "basic land type": list(BASIC_LAND_TYPES)}.get(
        step.kind, _SMALL_NUMBERS
    )


@verb(ChooseWord, "607.2d", "614.12a", "707.6", "607.2m", "614.12c")
def word_is_chosen(play: Play, frame: Frame, step: ChooseWord) -> None:
    if not (words := _words(play, frame, step)):
        return
    word = play.choose(frame.actor, step.kind.replace(" ", "-"), words, open_ended=words is _SMALL_NUMBERS)
    chosen: dict[str, tuple[str, ...] | int] = {
        f"chosen {'type' if step.kind.endswith('type') else step.kind}": (word,)
    }
    frame.memory = frame.memory.updated(chosen)
    event = frame.replacing and frame.replacing.event
    if frame.replacing and event and event.to == "battlefield":
        frame.replacing.event = event.but(entry=event.entry.but(memory=event.entry.memory.updated(chosen)))
    elif (source := play.game.objects.get(frame.source or "")) and source.zone == "battlefield":
        play.update(source.id, memory=source.memory.updated(chosen))
    play.tell(
        say("play-chooses", player=frame.actor, card=play.label(frame.source), word=word.strip("\0")), frame.source
    )
