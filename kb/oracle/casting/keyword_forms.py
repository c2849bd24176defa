"""Sentences about casting's keywords: those that grant one, ask whether it was used, or change its cost."""

from collections.abc import Callable
from typing import TypeVar

from kb.oracle.abilities import EVERYWHERE, Ability, Clause, Keyword
from kb.oracle.casting.activations import cost_change
from kb.oracle.casting.costs import MANA
from kb.oracle.casting.effects import Abilities, AbilityCostChange, Adjustment, LeastX, SpellCostChange, Spells
from kb.oracle.casting.price_forms import ADJUSTMENTS
from kb.oracle.casting.spell_phrases import THIS_SPELL
from kb.oracle.casting.steps import (
    SUSPENDED,
    THIS_DOOR,
    Designate,
    HasInset,
    Manifest,
    ManifestDread,
    Mutations,
    Prepare,
    TurnOver,
    Unlock,
    UnlockedDoors,
)
from kb.oracle.casting.ways import SpecialCostChange
from kb.oracle.changes import GainAbilities
from kb.oracle.clauses import AFTER_A_KEYWORD, PARAGRAPHS, SENTENCES, STATEMENTS, Clauses, Said, only_while
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import ENTERS, FOR_GOOD, EventPattern, Happened, Kind, tagged
from kb.oracle.instructions.grammars import ACTIONS, OBJECT_ACTIONS, SEQUELS, SUBJECT, Revision, revising
from kb.oracle.keywords import KEYWORDS
from kb.oracle.keywords import keyword as make
from kb.oracle.mana_costs import read_mana_cost
from kb.oracle.nouns import HEADS
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.programs import Either, Steps
from kb.oracle.qualifiers import STATES
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.replacements import Afterwards, Enter, EnterAs, Forbidden, Replacement
from kb.oracle.steps import Affect
from kb.oracle.terms import (
    BATTLEFIELD,
    YOURS,
    Compare,
    Condition,
    Filter,
    Fits,
    Has,
    Not,
    Paid,
    Ref,
    Related,
    State,
    That,
    Who,
    all_of,
)
from kb.oracle.walking import rewritten, walk
from kb.oracle.watching.events import EVENTS, OBJECT_EVENTS, PLAYER_EVENTS, Patterns, of_a_player
from ontology.values import replace

_WAS_CAST_SO = {
    "foretold": "foretold",
    "evoked": "evoke",
    "dashed": "dash",
    "blitzed": "blitz",
    "warped": "warp",
    "bestowed": "bestow",
    "cast using teamwork": "teamwork",
    "cast using web-slinging": "web-slinging",
    "cast for its warp cost": "warp",
}
_ACTIVATED = "encore|scavenge|unearth|embalm|ninjutsu|outlast"
_WAYS = "flashback|escape|madness|blitz|foretell|miracle|emerge|harmonize|mayhem|warp|sneak|replicate|plot"
_PRICED = f"({_WAYS}|{_ACTIVATED})"
_ITS_MANA_COST = r"(?:equal to )?(?:its|that card's|the card's|their) mana costs?"
_ITS_COST_IS = rf"(?:the|its|their) {_PRICED} costs? (?:is|are) {_ITS_MANA_COST}( plus .+| reduced by (?:\{{\w+\}})+)?"

KEYWORDS.form("suspend")(lambda: (make("suspend"),))
STATES.means(SUSPENDED, "suspended")
HEADS.means(all_of(State.CARD, SUSPENDED), "suspended cards?")
EACH.means(
    UnlockedDoors(all_of(BATTLEFIELD, YOURS, Has("subtypes", "room"))), "unlocked doors? among rooms you control"
)
CONDITIONS.means(Fits(Ref.SELF, Paid("gift")), "the gift was promised")
CONDITIONS.means(Fits(Ref.SELF, Not(Paid("gift"))), "the gift wasn't promised")
CONDITIONS.means(Compare(Paid("kicker"), ">=", 2), "(?:~|it) was kicked twice")
CONDITIONS.means(Compare(Happened(EventPattern(Kind.CAST, what=Paid("warp"))), ">=", 1), "a spell was warped this turn")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="foretell"),), "foretells? a card")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="give a gift"),), "gives? a gift")
PLAYER_EVENTS.means((of_a_player(Kind.CAST, what=Paid("kicker")),), "kicks? a spell")
OBJECT_EVENTS.means((EventPattern(Kind.ACTION, detail="plotted"),), "becomes? plotted")
OBJECT_EVENTS.means((EventPattern(Kind.ACTION, detail="mutate"),), "mutates?")
EVENTS.means((of_a_player(Kind.ACTION, detail=THIS_DOOR, who=Who.YOU, what=Ref.SELF),), "you unlock (?:this door|~)")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="unlock", tags=tagged("fully")),), "fully unlocks? a room")
QUANTITIES.means(Mutations(), "the number of times (?:~|it) has mutated")
T = TypeVar("T")


@CONDITIONS.form(f"<the_object> was(n't)? ({'|'.join(_WAS_CAST_SO)})", "<the_object> ()(escaped)")
def _was_cast_so(spell: Filter, denied: str | None, word: str) -> Condition:
    paid = Paid(_WAS_CAST_SO.get(word, "escape"))
    return Fits(spell, Not(paid) if denied else paid)


@CONDITIONS.form(f"<the_object> was kicked with its {MANA} kicker")
def _kicked_with(spell: Filter, cost: str) -> Condition:
    return Fits(spell, Paid(f"kicker {cost}"))


@QUALIFIERS.form("that ha(?:s|ve) an (adventure|omen)")
def _with_an_inset(subtype: str) -> Filter:
    return HasInset(subtype)


@STATEMENTS.form("~ escapes with (?=.* counters? on it$)(.+)")
def _escapes_with_counters(words: str) -> Said | None:
    entering = SENTENCES.read(f"~ enters with {words}")
    return entering and only_while(Fits(Ref.SELF, Paid("escape")), entering)


@STATEMENTS.form("~ escapes with <granted>")
def _escapes_with(abilities: tuple[Ability, ...]) -> Said:
    return Clause(GainAbilities(abilities), Ref.SELF, Fits(Ref.SELF, Paid("escape")))


def _at_that_cost(value: T, name: str, change: str | None) -> T | None:
    """With the cost filled in where the keyword is granted. A keyword with none costs the card's mana cost."""

    is_activated = name in _ACTIVATED.split("|")

    def is_bare(ability: Ability) -> bool:
        return isinstance(ability, Keyword) and ability.name == name and not ability.cost

    def filled(part: object) -> GainAbilities | None:
        if not isinstance(part, GainAbilities):
            return None
        priced = make(name, cost=f"its mana cost{change or ''}" if change or is_activated else "")
        return replace(part, abilities=tuple(priced if is_bare(each) else each for each in part.abilities))

    grants = any(is_bare(each) for part in walk(value) if isinstance(part, GainAbilities) for each in part.abilities)
    can_change = name not in ("replicate", "plot") and not is_activated
    return rewritten(value, filled) if grants and (can_change or not change) else None


@PARAGRAPHS.form(rf"<sentence>\. {_ITS_COST_IS}")
def _granted_at_its_cost(clauses: Clauses, name: str, change: str | None) -> Said | None:
    return _at_that_cost(clauses, name, change)


@SEQUELS.form(_ITS_COST_IS)
def _gained_at_its_cost(name: str, change: str | None) -> Revision:
    return lambda steps: _at_that_cost(steps, name, change)


@STATEMENTS.form(f"(dash|flashback|blitz|evoke|escape|warp) costs <players> pays? cost {MANA} (more|less)(.*)")
def _keyword_costs(name: str, players: Filter, symbols: str, way: str, rest: str) -> Said | None:
    adjustment = ADJUSTMENTS.read(f"{symbols} {way} to cast{rest}")
    spells = Spells(all_of(State.SPELL, Paid(name), Related("controlled by", players)))
    return None if adjustment is None else SpellCostChange(spells, adjustment)


@AFTER_A_KEYWORD.form(rf"~ costs ({MANA[1:-1]} (?:more|less) to cast) this way(.*)")
def _costs_otherwise_this_way(change: str, rest: str) -> Callable[[Keyword], Said | None] | None:
    adjustment = ADJUSTMENTS.read(change + rest)
    if adjustment is None:
        return None
    return lambda keyword: Clause(
        SpellCostChange(THIS_SPELL, adjustment), condition=Fits(Ref.SELF, Paid(keyword.name)), zones=EVERYWHERE
    )


@STATEMENTS.form(f"(all |)(morph|unlock) costs(?: you pay)? cost {MANA} (more|less)()")
@STATEMENTS.form(
    f"()(foretell|plot)t?ing cards from your hand costs {MANA} (more|less)( and can be done on any player's turn)?"
)
def _action_costs(anyones: str, name: str, symbols: str, way: str, any_time: str | None) -> Said | None:
    mana, players = read_mana_cost(symbols), Who.ANY if anyones else Who.YOU
    return (
        None
        if mana is None
        else Clause(SpecialCostChange(name, Adjustment(mana, way == "more"), bool(any_time)), players)
    )


@AFTER_A_KEYWORD.form("(this ability costs .+)")
def _its_ability_costs(sentence: str) -> Callable[[Keyword], Said | None] | None:
    if (change := cost_change(sentence)) is None:
        return None

    def qualify(keyword: Keyword) -> Said | None:
        effect = AbilityCostChange(Abilities(Ref.SELF, keyword.name), change[0])
        return Clause(effect, condition=change[1], zones=EVERYWHERE) if keyword.kind == "activated" else None

    return qualify


@AFTER_A_KEYWORD.form("x can't be 0")
def _x_is_not_zero() -> Callable[[Keyword], Said | None]:
    def qualify(keyword: Keyword) -> Said | None:
        if keyword.name not in ("kicker", "suspend"):
            return None
        return Clause(LeastX(keyword.name), zones=EVERYWHERE)

    return qualify


@ACTIONS.form("(manifest|cloak) <selection>")
def _manifest(verb: str, what: Filter) -> Steps:
    return (Manifest(what, cloaks=verb == "cloak"),)


ACTIONS.means((ManifestDread(),), "manifest dread")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="manifest dread"),), "manifests? dread")


@ACTIONS.form("turn <selection> face (up|down)")
def _turn_over(what: Filter, side: str) -> Steps:
    return (TurnOver(what, side == "up"),)


@PLAYER_EVENTS.form("turns? <objects> face up")
def _turns_up(what: Filter) -> Patterns:
    return (of_a_player(Kind.TURN_FACE_UP, what=what),)


@STATEMENTS.form("as ~ is turned face up, <instruction>")
def _as_it_is_turned_up(steps: Steps) -> Said:
    return Replacement((EventPattern(Kind.TURN_FACE_UP, what=Ref.SELF),), steps)


@OBJECT_ACTIONS.form("becomes? (plotted|foretold)")
def _is_designated(word: str) -> Steps:
    return (Designate(SUBJECT, word),)


@ACTIONS.form("(lock or )?unlock a (?:locked )?door of <selection>")
def _unlock(may_lock: str | None, room: Filter) -> Steps:
    return (Unlock(room, bool(may_lock)),)


@SEQUELS.form(rf"its foretell cost is {_ITS_MANA_COST}( reduced by (?:\{{\w+\}})+)?")
def _foretold_at_a_cost(change: str | None) -> Revision:
    return revising(Designate, lambda step: replace(step, cost=f"its mana cost{change or ''}"))


@ACTIONS.form(r"exile (.+) in a face-down pile, shuffle that pile, then manifest (?:those cards|them)")
def _by_way_of_a_pile(words: str) -> Steps | None:
    exiling = ACTIONS.read(f"exile {words}")
    return (*exiling, Manifest(That("", True, "exiled"))) if exiling and len(exiling) == 1 else None


@STATEMENTS.form("as ~ enters or is turned face up, (.+)")
def _either_way_it_appears(words: str) -> Said | None:
    entering, turning = (SENTENCES.read(f"as ~ {how}, {words}") for how in ("enters", "is turned face up"))
    is_plain = not any(isinstance(part, Enter | EnterAs) for part in walk(turning))
    return (*entering, *turning) if entering and turning and is_plain else None


@OBJECT_ACTIONS.form("becomes? (un)?prepared")
def _is_prepared(undoes: str | None) -> Steps:
    return (Prepare(SUBJECT, bool(undoes)),)


STATEMENTS.means(
    Replacement((replace(ENTERS, what=Ref.SELF),), (Afterwards((Prepare(Ref.SELF),)),)), "~ enters prepared"
)


@OBJECT_ACTIONS.form("gains? protection from (colorless|artifacts) or from (the color of your choice .+)")
def _protection_from_either(first: str, rest: str) -> Steps | None:
    lasting = rest.removeprefix("the color of your choice ")
    one, other = (OBJECT_ACTIONS.read(f"gains protection from {each}") for each in (f"{first} {lasting}", rest))
    return (Either((one, other)),) if one and other else None


@OBJECT_ACTIONS.form("can't be countered")
def _cant_be_countered() -> Steps:
    """It lasts as long as the spell does."""
    return (Affect((Clause(Forbidden(EventPattern(Kind.COUNTER)), SUBJECT),), FOR_GOOD),)


_DISCARDED = Happened(EventPattern(Kind.MOVE, who=Who.YOU, tags=tagged("discarded")))
# A card is discarded to cycle it, so the one count takes in the other.
EACH.means(_DISCARDED, "cards? you've cycled or discarded this turn")
