"""Preparation cards (722). The copy that waits in exile is made only when it is cast, since nothing else can use it."""

from corpus.cards.records import Face
from kb.game.objects import GameObject
from kb.legality.casting.permissions import PREPARE_SPELL
from kb.legality.casting.spell_forms import as_a_card
from kb.oracle.casting.steps import Prepare
from kb.play.acts.announcing import Announced
from kb.play.acts.casting import spell_is_cast
from kb.play.following import verb
from kb.play.frames import Frame, take
from kb.play.performing.making import onto_the_stack
from kb.play.play import IllegalError, Play
from kb.rulings.findings import Weight, violated
from kb.rulings.needs import unknown_card
from kb.rulings.registry import credited, procedure
from ontology.messages import say


@verb(Prepare, "722.3a", "722.3b")
def permanent_becomes_prepared(play: Play, frame: Frame, step: Prepare) -> None:
    for name in take(play, frame, step, "battlefield"):
        if prepare_spell_of(play, name) is not None:
            _designate(play, name, prepared=not step.undoes)
            told = say("spell-is-unprepared" if step.undoes else "spell-is-prepared", card=play.label(name))
            play.tell(told, name, rule="722.3b" if step.undoes else "722.3a", weight=Weight.BASIC)


def _designate(play: Play, name: str, *, prepared: bool) -> None:
    marks = play.game.objects[name].marks
    play.update(name, marks=marks | {"prepared"} if prepared else marks - {"prepared"})


def prepare_spell_of(play: Play, name: str) -> Face | None:
    found = play.board[name]
    card = found.copiable[0].card
    if found.object.zone != "battlefield" or card is None or card.layout != "prepare":
        return None
    if not card.complete:
        play.lacks(unknown_card(card.name))
    return card.faces[1]


@procedure("722.3c", "722.2b")
def prepare_spell_is_cast(play: Play, player: str, name: str, face: Face, stated: Announced) -> None:
    """A stated permanent is taken to be prepared, since the story says that its spell was cast."""
    found = play.game.objects[name]
    if found.controller != player or (found.states("marks") and "prepared" not in found.marks):
        raise IllegalError([credited(violated(say("spell-is-not-prepared", card=found.label, player=player)))])
    holder = {"controller": player, "owner": player, "default_controller": player}
    copy = GameObject.of(zone="exile", kind="copy", match=as_a_card(face), marks=frozenset({PREPARE_SPELL}), **holder)
    _designate(play, name, prepared=False)
    spell_is_cast(play, player, onto_the_stack(play, copy).id, stated)
