"""Venturing (701.49), and the dungeons. No deck holds them and card files leave them out, so they are worded here."""

from typing import NamedTuple

from kb.oracle.abilities import Triggered
from kb.oracle.clauses import STATEMENTS
from kb.oracle.conditions import PLAYER_STATES
from kb.oracle.events import EventPattern, Kind
from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.instructions.reading import lines_of
from kb.oracle.programs import Step
from kb.oracle.quantities import EACH
from kb.oracle.replacements import TriggersMore
from kb.oracle.terms import Arithmetic, Condition, Count, Fits, Has, Marked, Not, Quantity, Ref, Related, Who, all_of
from kb.oracle.watching.triggers import triggered
from ontology.values import replace


class Venture(Step):
    into_undercity: bool = False


class Room(NamedTuple):
    effect: str
    # The places of the rooms that its arrows point at.
    leads_to: tuple[int, ...] = ()


COMPLETED_ANY = "completed a dungeon"
UNDERCITY = "Undercity"
_TREASURE, _DRAW = "Create one Treasure token.", "Draw one card."
_OR_ELSE = "Each player loses two life unless they"
DUNGEONS = {
    "Lost Mine of Phandelver": (
        Room("Scry one.", (1, 2)),
        Room("Create one 1/1 red Goblin creature token.", (3, 4)),
        Room(_TREASURE, (4, 5)),
        Room("Put one +1/+1 counter on target creature.", (6,)),
        Room("Each opponent loses one life. You gain one life.", (6,)),
        Room("Until your next turn, target creature gets -4/-0.", (6,)),
        Room(_DRAW),
    ),
    "Dungeon of the Mad Mage": (
        Room("You gain one life.", (1,)),
        Room("Scry one.", (2, 3)),
        Room(_TREASURE, (4,)),
        Room("Until your next turn, target creature can't attack.", (4,)),
        Room("Scry two.", (5, 6)),
        Room(
            "Exile two cards from the top of your library. For as long as they remain exiled, you may play them.", (7,)
        ),
        Room("Create 2 1/1 black Skeleton creature tokens.", (7,)),
        Room("Scry three.", (8,)),
        Room("Draw 3 cards. You may cast one of those cards without paying its mana cost."),
    ),
    "Tomb of Annihilation": (
        Room("Each player loses one life.", (1, 3)),
        Room(f"{_OR_ELSE} discard one card.", (2,)),
        Room(f"{_OR_ELSE} sacrifice one artifact, creature, or land.", (4,)),
        Room("Discard one card. Sacrifice one artifact, one creature, and one land.", (4,)),
        Room("Create The Atropal, a legendary 4/4 black God Horror creature token. It has deathtouch."),
    ),
    UNDERCITY: (
        Room("Search your library for one basic land card and put that card into your hand. Then shuffle.", (1, 2)),
        Room("Put 2 +1/+1 counters on target creature.", (3, 4)),
        Room("Scry two.", (4, 5)),
        Room("Target player loses five life.", (6,)),
        Room("Goad one target creature.", (6, 7)),
        Room(_TREASURE, (7,)),
        Room(_DRAW, (8,)),
        Room("Create one 4/1 black Skeleton creature token with menace.", (8,)),
        Room(
            "Reveal 10 cards from the top of your library. Put one creature card from among them onto the battlefield "
            "with 3 +1/+1 counters on it. Until your next turn, it gains hexproof. Then shuffle."
        ),
    ),
}
_NAME = f"({'|'.join(DUNGEONS).lower()}|a dungeon)"

ACTIONS.means((Venture(),), "venture into the dungeon")
ACTIONS.means((Venture(into_undercity=True),), "venture into undercity")
STATEMENTS.means(
    TriggersMore(None, all_of(Has("types", "dungeon"), Related("owned by", Who.YOU))),
    "room abilities of dungeons you own trigger an additional time",
)


def completed(dungeon: str) -> str:
    """The mark of a player who has."""
    return f"completed {dungeon.lower()}"


def room_ability(room: Room, place: int) -> Triggered:
    """309.4c."""
    entered = EventPattern(Kind.ACTION, what=Ref.SELF, detail=f"enter room {place}")
    ability = triggered(room.effect, (entered,), lines_of(room.effect), rule="309.4c")
    return replace(ability, trigger=replace(ability.trigger, zones=frozenset({"command"})))


@PLAYER_STATES.form(f"(?:'ve|has|have)(n't)? completed {_NAME}")
def _has_completed(denied: str | None, dungeon: str) -> Condition:
    has = Fits(Who.THAT, Marked(completed(dungeon)))
    return Not(has) if denied else has


@EACH.form("differently named dungeons? you've completed")
def _different_dungeons() -> Quantity:
    total: Quantity = 0
    for dungeon in DUNGEONS:
        total = Arithmetic("+", total, Count(all_of(Who.YOU, Marked(completed(dungeon)))))
    return total
