"""The sentences and cards that stand in the way of a verdict."""

from collections.abc import Collection
from typing import Unpack

from kb.game.layers.amounts import NOTHING_ELSE
from kb.game.layers.board import Board, board_of
from kb.game.layers.in_force import InForce
from kb.game.layers.printed import what_it_copies
from kb.game.layers.stated_effects import Stated, read_stated
from kb.game.layers.strays import stray_sentences
from kb.game.layers.truth import Unknown
from kb.game.state import Game
from kb.game.stated_copies import is_only_a_copy, way_to_copy
from kb.oracle.abilities import Topic, Unread
from kb.oracle.playability import is_playable
from kb.oracle.reading import read_face
from kb.oracle.terms import AllOf
from kb.rulings.findings import Details, Finding, Findings, assumed, missing_card, undecided, unread
from kb.rulings.needs import Need, missing_fact, unread_sentence
from ontology.messages import as_card, say

# No printed card changes anything for other objects from here.
_QUIET_ZONES = ("hand", "library", "ante")
_NOTHING_USED = say("layers-nothing-used")


def closed_world(game: Game, *topics: Topic, about: Collection[str] = ()) -> Findings:
    """Yield these from a predicate that runs last: unread sentences, unknown cards, and what was assumed on the way.

    `about` holds the ids of the objects that the question is about, whose cards matter wherever they are.
    """
    board = board_of(game)
    bearing = {*topics, Topic.CHARACTERISTICS}
    sentences = dict.fromkeys(
        _need_of(game, force)
        for force in board.in_force(Unread)
        if _bears(force.effect, force.view.source in about, bearing) and not _affects_nothing(board, force)
    )
    sentences.update(
        (unread_sentence(stray.label, stray.text), None)
        for stray in game.derived(stray_sentences)
        if _bears(stray.effect, stray.source in about, bearing)
    )
    yield from map(unread, sentences)
    for object_id, found in board.objects.items():
        is_quiet = found.object.zone in _QUIET_ZONES or found.object.face_down
        if found.other_abilities is not None and (object_id in about or not is_quiet):
            yield from map(missing_card, found.other_abilities.needs)
        if (
            (found.object.attacking or found.object.blocking)
            and found.is_a("creature") is False
            and not game.history_known
        ):
            yield unread(missing_fact(say("layers-what-made-it-a-creature", card=found.label), field="effects"))
        if found.abilities and isinstance(found.names, Unknown) and is_only_a_copy(found.object):
            yield assumed(say("layers-copies-nothing-that-matters", card=found.label))
        if found.object.zone == "battlefield" and not found.object.attached_to and "aura" in found.subtypes.sure:
            yield assumed(say("layers-attached-to-nothing", card=found.label))
    yield from map(missing_card, game.missing)
    if board.disorder is not None:
        yield from map(unread, board.disorder.needs)
    yield assumed(NOTHING_ELSE["battlefield"], _NOTHING_USED, *game.assumed, *board.assumptions)


def _need_of(game: Game, force: InForce[Unread]) -> Need:
    """A stated effect's card may be read, and yet what it left behind can't be told without playing it."""
    source = game.objects.get(force.view.source or "")
    if source and way_to_copy(source) and (force.lasting or is_only_a_copy(source)):
        return what_it_copies(source)
    if force.lasting and force.lasting.place is not None:
        stated = read_stated(game, force.lasting.place)
        is_a_card = game.stated.effects[force.lasting.place].card is not None
        if is_a_card and isinstance(stated, Stated) and stated.face:
            abilities = read_face(stated.face).abilities
            if all(is_playable(each) for each in abilities if each.text in force.text or force.text in each.text):
                code = "layers-what-it-left" if stated.options else "layers-nothing-resolves"
                return missing_fact(say(code, card=as_card(force.label)), field="effects")
    return unread_sentence(force.label, force.text)


def _bears(effect: Unread, is_asked_about: bool, topics: set[Topic]) -> bool:
    return (is_asked_about or not effect.only_itself) and not topics.isdisjoint(effect.topics)


def _affects_nothing(board: Board, force: InForce[Unread]) -> bool:
    """A resolved effect on some permanents, of which none is listed."""
    return force.held is None and isinstance(force.subject, AllOf) and not board.select(force.subject, force.view)


def needs(doubt: Unknown, **details: Unpack[Details]) -> list[Finding]:
    """An unknown value as the findings of a check that it leaves undecided."""
    return [undecided(need, **details) for need in doubt.needs]
