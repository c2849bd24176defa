"""Planar and scheme decks, which lie face down in the command zone, and the cards that never leave it."""

from collections.abc import Iterable

from kb.game.happenings import Entry, Event
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.oracle.events import Kind
from kb.oracle.type_lines import TypeLine, read_type_line
from kb.play.performing.moving import arrived
from kb.play.play import Play
from kb.play.replacing import stops
from kb.rulings.findings import Weight
from ontology.messages import say

PLANAR = frozenset({"plane", "phenomenon"})
SCHEME = frozenset({"scheme"})
_STAYS = {"plane": "901.4", "phenomenon": "901.4", "scheme": "904.4", "vanguard": "902.3"}


def printed_types(found: GameObject) -> TypeLine:
    """Enough for the command zone, where no effect changes what matters here."""
    return read_type_line(found.face.type_line if found.face else "")


def cards_of(game: Game, types: frozenset[str], *, face_down: bool) -> list[GameObject]:
    """From the bottom of a deck to its top."""
    cards = game.in_zone("command")
    return [each for each in cards if each.face_down == face_down and printed_types(each).types & types]


def top_of(deck: list[GameObject], least: int) -> GameObject | None:
    """None where it is a card that the request doesn't list, as under those that it does in too small a deck."""
    top = deck[-1] if deck else None
    return top if top and not top.shuffled and (len(deck) >= least or not top.incarnation) else None


def renewed(play: Play, found: GameObject, zone: str, *, face_down: bool = False) -> GameObject:
    """Takes it away, and gives the new object that it becomes by a rule that no effect sees."""
    game, last = play.game, play.board[found.id].copied()
    others = {name: each for name, each in game.objects.items() if name != found.id}
    play.change(objects=others, past={**game.past, found.id: last})
    move = Event.of(kind=Kind.MOVE, to=zone, entry=Entry.of(face_down=face_down))
    return arrived(found, move, play.new_timestamp())


def put_on_the_bottom(play: Play, cards: Iterable[GameObject]) -> None:
    for card in cards:
        turned = renewed(play, card, "command", face_down=True)
        play.change(objects={turned.id: turned, **play.game.objects})


def turn_face_up(play: Play, card: GameObject, controller: str) -> GameObject:
    turned = card.but(
        face_down=False, controller=controller, default_controller=controller, timestamp=play.new_timestamp()
    )
    play.change(objects={name: each for name, each in play.game.objects.items() if name != card.id} | {card.id: turned})
    return turned


@stops(Kind.MOVE, "901.4", "904.4", "902.3")
def card_never_leaves_the_command_zone(play: Play, event: Event) -> bool:
    found = play.game.objects.get(event.what or "") if event.origin == "command" else None
    if found is None or not (kinds := sorted(printed_types(found).types & _STAYS.keys())):
        return False
    told = say("planechase-stays-in-the-command-zone", card=found.label)
    play.tell(told, found.id, rule=_STAYS[kinds[0]], weight=Weight.EXCEPTION)
    return True
