"""Playing a land (305.1)."""

from corpus.cards.records import CardMatch
from kb.game.happenings import Entry, Event
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.game.table.turns import is_active
from kb.game.usage import with_use
from kb.legality.casting.lands import LandProposal, land_plays_are_left, no_effect_forbids_the_land, permissions_to_play
from kb.legality.casting.permissions import permit_of
from kb.oracle.events import Kind, tagged
from kb.oracle.type_lines import read_type_line
from kb.play.acts.ruling import is_allowed, must_be_legal
from kb.play.events import happen
from kb.play.libraries import set_apart
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import quoted, say


def can_be_played(play: Play, player: str, name: str) -> bool:
    """By an effect (305.2a, 305.3)."""
    game, proposal = with_it_face_up(play.game, name), LandProposal(player, name)
    return is_active(game, player) and is_allowed(
        [*land_plays_are_left(game, proposal), *no_effect_forbids_the_land(game, proposal)]
    )


def with_it_face_up(game: Game, name: str) -> Game:
    """A card in exile is turned face up just before it is played (406.3a)."""
    card = game.objects[name]
    return game.with_objects(card.but(face_down=False)) if card.face_down and card.zone == "exile" else game


def _land_faces(card: GameObject) -> list[CardMatch]:
    whole = card.match.card
    if whole is None or whole.layout != "modal_dfc":
        return [card.match]
    return [
        CardMatch(whole, place)
        for place, face in enumerate(whole.faces)
        if "land" in read_type_line(face.type_line).types
    ] or [card.match]


@procedure("305.1", "712.12")
def land_is_played(
    play: Play, player: str, name: str, face: CardMatch | None = None, *, by_an_effect: bool = False
) -> None:
    name = set_apart(play, name)
    play.game = with_it_face_up(play.game, name)
    card = play.game.objects[name]
    faces = [face] if face and face.card and face.card.layout == "modal_dfc" else _land_faces(card)
    match = play.choose(player, "face", faces, label=lambda each: card.but(match=each, card=None).label, about=card.id)
    proposed = card.but(match=match, proposed=True)
    if not by_an_effect:
        must_be_legal(
            play,
            play.game.with_objects(proposed) if match.face else play.game,
            LandProposal(player, card.id),
            card.id,
        )
    if not by_an_effect and card.zone != "hand":
        _use_a_permission(play, player, proposed)
    play.update_players([player], lands_played=play.game.players[player].lands_played + 1)
    play.tell(say("play-plays-a-land", player=player, card=card.label), card.id, weight=Weight.BASIC)
    entry = Entry.of(controller=player, match=match if match.face else None)
    moved = happen(
        play,
        [
            Event.of(
                kind=Kind.MOVE,
                what=card.id,
                who=player,
                origin=card.zone,
                to="battlefield",
                entry=entry,
                tags=tagged("played"),
            )
        ],
    )
    land = next((each.new for each in moved if each.what == card.id), None)
    happen(play, [Event.of(kind=Kind.PLAY_LAND, what=land or card.id, who=player, origin=card.zone)])


def _use_a_permission(play: Play, player: str, card: GameObject) -> None:
    """One that is limited is used up only where there is no other."""
    forces = [force for force, _ in permissions_to_play(play.game.with_objects(card), player, card)]
    if forces and all(force.effect.limit for force in forces):
        force = play.choose(player, "way-to-cast", forces, label=lambda each: quoted(each.text), about=card.id)
        play.game = with_use(play.game, permit_of(force))
