"""Countering, copying and redirecting spells, and casting or playing a card by an effect."""

from kb.oracle.abilities import EVERYWHERE
from kb.oracle.casting.costs import FREE, Cost
from kb.oracle.casting.effects import MayCast, MayPlayLands, Origin, Spells
from kb.oracle.clauses import PLAYER_PREDICATES, Said
from kb.oracle.conditions import CONDITIONS
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, INSTRUCTIONS, SELECTIONS, SEQUELS, Revision, revising
from kb.oracle.instructions.moving import PLACES, Place
from kb.oracle.programs import ForEach, Step, Steps
from kb.oracle.references import SourceOf
from kb.oracle.steps import CastNow, ChangeTargets, Copy, Counter
from kb.oracle.terms import Compare, Filter, Quantity, Related, Remembered, State, That, Who, all_of
from kb.oracle.walking import rewritten
from ontology.values import replace

_FOR_FREE = "( without paying (?:its|their|that card's) mana costs?)?"
_NEW_TARGETS = "may choose (?:a )?new targets? for (?:the|that|each|those|their) (?:additional )?cop(?:y|ies)"
_ANYWHERE = Origin(EVERYWHERE - {"battlefield", "stack"})

SEQUELS.means(
    revising(Copy, lambda step: replace(step, new_targets=True)),
    f"(?:you|they|that player|each of those players) {_NEW_TARGETS}",
)


@ACTIONS.form("counter <selection>")
def _counter(what: Filter) -> Steps:
    return (Counter(what),)


@SEQUELS.form(
    "if that spell is countered this way, (?:exile it()|put (?:it|that card) (.+)) instead of (?:putting it )?into "
    "(?:its owner's|that player's) graveyard"
)
def _countered_to(_: str | None, where: str | None) -> Revision | None:
    place = PLACES.read(where) if where else Place("exile")
    if place is None or place.zone == "battlefield":
        return None
    return revising(Counter, lambda step: replace(step, to=place.zone, position=place.position))


@ACTIONS.form("copy <selection>")
def _copy(original: Filter, times: Quantity = 1) -> Steps:
    return (Copy(original, times),)


ACTIONS.form("copy <selection> <so_many> times")(_copy)
ACTIONS.form("copy <selection> twice")(lambda original: _copy(original, 2))


@ACTIONS.form(f"copy <selection> and {_NEW_TARGETS}")
def _copy_anew(original: Filter) -> Steps:
    return (Copy(original, new_targets=True),)


@ACTIONS.form("(change the target of|choose new targets for) <selection>")
def _change_targets(how: str, what: Filter) -> Steps:
    return (ChangeTargets(what, may_keep=how.startswith("choose")),)


@ACTIONS.form("change (a|the) target of <selection> to <the_object>")
def _change_a_target_to(article: str, what: Filter, to: Filter) -> Steps:
    return (ChangeTargets(what, to=to, every_time=article == "the"),)


def _as_cards(what: Filter) -> Filter:
    """What is called a spell here is still a card."""
    return rewritten(what, lambda part: State.CARD if part is State.SPELL else None)


@ACTIONS.form(f"(cast|play) <selection>{_FOR_FREE}")
def _cast_now(verb: str, what: Filter, free: str | None) -> Steps:
    return (CastNow(_as_cards(what), FREE if free else None, plays=verb == "play"),)


@ACTIONS.form(f"(cast) (?=.* spells? )(.+? spells?)( .*)? from (your hand|your graveyard|among .+?){_FOR_FREE}")
def _cast_a_spell_from(verb: str, head: str, rest: str | None, zone: str, free: str | None) -> Steps | None:
    what = SELECTIONS.read(f"{head.replace('spell', 'card')}{rest or ''} from {zone}")
    return _cast_now(verb, what, free) if what else None


@ACTIONS.form("cast <selection> by <cost> rather than paying its mana cost")
def _cast_for(what: Filter, cost: Cost) -> Steps:
    return (CastNow(_as_cards(what), cost),)


@PLAYER_PREDICATES.form(f"may (cast|play) (?!~)<the_object>(?: from exile| from your graveyard)?{_FOR_FREE}")
@PLAYER_PREDICATES.form(f"may (?:look at and )?(play) (?=cards exiled )<objects>{_FOR_FREE}")
def _may_play(verb: str, cards: Filter, free: str | None) -> Said:
    casting = MayCast(Spells(cards, _ANYWHERE), instead=FREE if free else None)
    return (casting, MayPlayLands(cards, _ANYWHERE)) if verb == "play" else casting


class StillResolves(Step):
    """An exception to 608.2b."""


CLAUSES.means((StillResolves(),), "this ability still resolves if its target becomes illegal")


@ACTIONS.form("counter all (?:activated and triggered )?abilities( your opponents control)?")
def _counter_abilities(theirs: str | None) -> Steps:
    return (Counter(all_of(State.ABILITY, Related("controlled by", Who.OPPONENT) if theirs else None)),)


@INSTRUCTIONS.form("if an ability of <objects> is countered this way, <instruction>")
def _if_its_ability_is_countered(sources: Filter, steps: Steps) -> Steps:
    return (ForEach(all_of(sources, SourceOf(That("", True, "countered"))), steps),)


INSTRUCTIONS.form("if <objects>'s ability is countered this way, <instruction>")(_if_its_ability_is_countered)


LEGAL_TARGETS = Remembered("legal targets", "number")
CONDITIONS.means(Compare(LEGAL_TARGETS, "==", 2), "both targets are still legal as (?:this ability|~) resolves")
