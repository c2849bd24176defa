"""What is asked about how a spell was cast, and about the layout of its card."""

from collections import Counter
from itertools import takewhile

from kb.game.layers import Truth, Unknown, both
from kb.game.layers.characteristics import Characteristics
from kb.game.layers.evaluation import AMOUNTS, OBJECT_TESTS, Situation, View, compared, evaluates
from kb.game.layers.truth import Number
from kb.game.objects import doors_of, successor
from kb.oracle.casting.steps import (
    AsItWasCast,
    CastBefore,
    CommanderCasts,
    Convoked,
    CreaturesTargeted,
    HasInset,
    ManaSpent,
    Mutations,
    NthCast,
    UnlockedDoors,
)
from kb.oracle.events import Kind
from kb.oracle.mana_costs import COLORS
from kb.oracle.reading import read_face
from kb.oracle.terms import BATTLEFIELD, CREATURE, Count, Filter, Stat, These, all_of
from kb.oracle.watching.this_turn import CastThisGame
from ontology.messages import say


def _earlier(situation: Situation, name: str, among: Filter, view: View) -> Number:
    """Such spells cast this turn before this spell, or before the one that this permanent was."""
    game, caster = situation.game, situation[name].object.controller
    if not game.history_known:
        return Unknown((say("layers-what-came-earlier", card=situation.label(view.source)),))
    stated = next(each for each in game.stated.players if each.name == caster)
    if game.turn == 1 and stated.spells_cast:
        return Unknown((say("cast-which-spells", player=caster),))
    casts = (event.what or "" for event in game.log if event.kind is Kind.CAST)
    truths = [
        situation.matches(among, each, view)
        for each in takewhile(lambda each: name not in (each, successor(each)), casts)
    ]
    return next((each for each in truths if isinstance(each, Unknown)), truths.count(True))


@evaluates(AMOUNTS, CastBefore)
def _cast_before(situation: Situation, term: CastBefore, view: View) -> Number:
    """A request's `spells_cast` counts too, so those since are taken from the whole."""
    game, spell = situation.game, next(iter(situation.select(term.spell, view)), "")
    if term.among is not None:
        return _earlier(situation, spell, term.among, view) if spell else 0
    casts = [event.what for event in game.log if event.kind is Kind.CAST]
    since = len(casts) - casts.index(spell) if spell in casts else 1
    return max(0, sum(player.spells_cast for player in game.players.values()) - since)


@evaluates(AMOUNTS, CommanderCasts)
def _commander_casts(situation: Situation, _: CommanderCasts, view: View) -> Number:
    commanders = [each for each in situation.game.objects.values() if each.commander and each.owner == view.controller]
    if not commanders and "commander" in situation.game.casual:
        return Unknown((say("cast-which-commander"),))
    return sum(each.commander_casts for each in commanders)


@evaluates(AMOUNTS, Mutations)
def _mutations(situation: Situation, _: Mutations, view: View) -> Number:
    times = situation[view.source or ""].object.memory.get("mutations", 0)
    return times if isinstance(times, int) else 0


@evaluates(AMOUNTS, AsItWasCast)
def _as_it_was_cast(situation: Situation, term: AsItWasCast, view: View) -> Number:
    """A copy wasn't cast. For a spell that a request states, things are taken to stand as they did."""
    found = situation[view.source or ""].object
    if found.proposed or (found.zone == "stack" and not found.states("marks") and found.kind == "spell"):
        return situation.amount(term.amount, view)
    kept = found.memory.get(term.key, 0) if found.cast and found.cast.zone else 0
    return kept if isinstance(kept, int) else 0


@evaluates(OBJECT_TESTS, NthCast)
def _is_the_nth(situation: Situation, term: NthCast, found: Characteristics, view: View) -> Truth:
    stated = found.object
    if not (stated.cast and stated.cast.zone) and (stated.states("marks") or situation.game.history_known):
        return False
    is_such = stated.zone != "stack" or situation.matches(term.among, stated.id, view)
    return both(is_such, compared(_earlier(situation, stated.id, term.among, view), "==", term.place - 1))


@evaluates(OBJECT_TESTS, Convoked)
def _convoked_it(situation: Situation, _: Convoked, found: Characteristics, view: View) -> Truth:
    helpers = situation[view.source or ""].object.memory.get("cost.helpers", ())
    return isinstance(helpers, tuple) and found.object.id in helpers


def measure_of(letters: str, measure: str) -> int:
    colors = Counter(letter for letter in letters if letter in COLORS)
    if measure == "most of a color":
        return max(colors.values(), default=0)
    return len(colors) if measure == "colors" else letters.count(measure) if measure else len(letters)


@evaluates(AMOUNTS, ManaSpent)
def _mana_spent(situation: Situation, term: ManaSpent, view: View) -> Number:
    """None is spent on a copy, nor on a permanent that wasn't cast."""
    name = next(iter(situation.select(term.on, view)), None)
    if name is None:
        return 0
    found = situation[name].object
    if found.token or found.kind == "copy" or (found.cast is None and found.states("marks")):
        return 0
    spent = found.memory.get("cost.mana")
    if not isinstance(spent, tuple) or (term.measure and "?" in spent):
        return Unknown((say("cast-which-mana-was-spent", card=found.label),))
    return measure_of("".join(spent), term.measure)


@evaluates(OBJECT_TESTS, HasInset)
def _has_an_inset(situation: Situation, term: HasInset, found: Characteristics, view: View) -> Truth:
    card = found.object.match.card
    if card is None or found.object.face_down:
        return False if card or found.other_abilities is None else found.other_abilities
    return card.layout in ("adventure", "omen") and term.subtype in read_face(card.faces[-1]).type_line.subtypes


@evaluates(AMOUNTS, UnlockedDoors)
def _unlocked_doors(situation: Situation, term: UnlockedDoors, view: View) -> Number:
    rooms = [situation[name] for name, fits in situation.select(term.among, view).items() if fits is True]
    doubt = next((each.names for each in rooms if isinstance(each.names, Unknown)), None)
    return sum(len(doors_of(each.object)) for each in rooms) if doubt is None else doubt


@evaluates(AMOUNTS, CreaturesTargeted)
def _creatures_targeted(situation: Situation, term: CreaturesTargeted, view: View) -> Number:
    targets = situation.amount(Stat("different targets", term.spell), view)
    if isinstance(targets, Unknown):
        return targets
    aimed = frozenset(name for spell in situation.select(term.spell, view) for name in situation[spell].object.targets)
    return situation.amount(Count(all_of(These(aimed), BATTLEFIELD, CREATURE)), view)


@evaluates(AMOUNTS, CastThisGame)
def _cast_this_game(situation: Situation, term: CastThisGame, view: View) -> Number:
    game = situation.game
    if not game.history_known:
        return Unknown((say("layers-what-came-earlier", card=situation.label(view.source)),))
    situation.assumptions[say("layers-no-such-spell-earlier", card=situation.label(view.source))] = None
    spells = (each.object for each in (*situation.objects.values(), *game.past.values()) if each.object.zone == "stack")
    theirs = (each.id for each in spells if each.cast and each.cast.zone and each.cast.player == view.that_player)
    return situation.amount(Count(all_of(These(frozenset(theirs)), term.spells)), view)
