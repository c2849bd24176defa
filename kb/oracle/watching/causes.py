"""Events that are told by their cause, or by the ability or the card that is used."""

from kb.oracle.abilities import EVERYWHERE
from kb.oracle.clauses import OBJECT_PREDICATES, STATEMENTS, Said
from kb.oracle.events import LEAVES, ON_BATTLEFIELD, EventPattern, Kind, tagged
from kb.oracle.replacements import Forbidden
from kb.oracle.terms import (
    ALWAYS,
    YOUR_TURN,
    Compare,
    Count,
    Filter,
    Fits,
    Not,
    Ref,
    Related,
    State,
    Who,
    all_of,
    any_of,
)
from kb.oracle.walking import rewritten, walk
from kb.oracle.watching.events import (
    DAMAGE,
    EVENTS,
    IS,
    NTH,
    OBJECT_EVENTS,
    PARTIES,
    PLAYER_EVENTS,
    Patterns,
    damage_of,
    of_a_player,
    with_subject,
)
from kb.oracle.watching.triggers import TRIGGER_CONDITIONS
from ontology.values import replace

FINAL_CHAPTER = "final chapter"
_GIVING_UP = "(create|sacrifice|discard|mill|cast|play|scry|surveil)s?"

OBJECT_EVENTS.means((EventPattern(Kind.ACTION, detail="fight"),), "fights?")


@OBJECT_EVENTS.form(f"{IS} (milled|discarded)")
def _is_given_up(how: str) -> Patterns:
    return (
        EventPattern(
            Kind.MOVE, tags=tagged(how), origin=frozenset({"library" if how == "milled" else "hand"}), to=EVERYWHERE
        ),
    )


@OBJECT_EVENTS.form(f"deals? exactly <number> {DAMAGE} to <anything>")
def _deals_exactly(amount: int, kind: str | None, whom: Filter) -> Patterns:
    return (damage_of(kind, subject="by", what=whom, amount=("==", amount)),)


@EVENTS.form("a spell or ability <players> controls? destroys <objects>")
def _destroys(cause: Filter, permanent: Filter) -> Patterns:
    return (replace(LEAVES, what=permanent, tags=tagged("destroyed"), cause=cause),)


@EVENTS.form("<party> to (?=be )<object_event>")
def _caused_to(party: tuple[Filter, int], patterns: Patterns) -> Patterns:
    return with_subject(party[0], patterns, party[1])


@EVENTS.form("an ability of <objects> is activated")
def _is_activated(source: Filter) -> Patterns:
    return (of_a_player(Kind.ACTIVATE, what=source),)


@PLAYER_EVENTS.form("(?=activates? )<player_event> (?=that targets? )<qualifier>")
def _activates_at(patterns: Patterns, targeting: Filter) -> Patterns:
    return tuple(replace(each, by=targeting) for each in patterns)


@TRIGGER_CONDITIONS.form("<trigger_condition>, if it isn't a mana ability")
def _not_for_mana(patterns: Patterns) -> Patterns | None:
    is_an_activation = all(each.kind is Kind.ACTIVATE for each in patterns)
    return tuple(replace(each, lacks=tagged("mana")) for each in patterns) if is_an_activation else None


@PLAYER_EVENTS.form(f"{_GIVING_UP} or {_GIVING_UP} (.+)")
def _does_either_to(first: str, second: str, what: str) -> Patterns | None:
    one, other = (PLAYER_EVENTS.read(f"{verb} {what}") for verb in (first, second))
    return one + other if one and other else None


@PLAYER_EVENTS.form("plays? a card")
def _plays_a_card(origin: tuple[frozenset[str], Filter | None] = (frozenset(), None)) -> Patterns:
    card = all_of(State.CARD, origin[1])
    return tuple(of_a_player(kind, what=card, origin=origin[0]) for kind in (Kind.CAST, Kind.PLAY_LAND))


PLAYER_EVENTS.form("plays? a card from <zone_set>")(_plays_a_card)


@PLAYER_EVENTS.form("gets? one or more counters")
def _gets_counters() -> Patterns:
    return (EventPattern(Kind.PUT_COUNTERS),)


@EVENTS.form("a spell or ability <players> controls? counters <objects>")
def _counters(cause: Filter, spell: Filter) -> Patterns:
    return (EventPattern(Kind.COUNTER, what=spell, cause=cause),)


@EVENTS.form("a spell or ability causes? its controller to <player_event>")
def _does_it_to_themselves(patterns: Patterns) -> Patterns:
    return tuple(replace(each, is_self_caused=True) for each in with_subject(Who.ANY, patterns))


@STATEMENTS.form("spells and abilities <players> controls? can't cause their controller to <player_event>")
def _cant_do_it_to_themselves(players: Filter, patterns: Patterns) -> Said:
    return tuple(Forbidden(replace(each, cause=players)) for each in _does_it_to_themselves(patterns))


@OBJECT_PREDICATES.form("can't be countered by (?=.*spells$)<objects>")
def _cant_be_countered_by(spells: Filter) -> Said:
    return Forbidden(EventPattern(Kind.COUNTER, by=spells))


@EVENTS.form("one or more <players> (?:each )?lose exactly <number> life", "one or more <players> lose() life")
def _some_lose_life(players: Filter, amount: int | str) -> Patterns:
    return (of_a_player(Kind.LOSE_LIFE, who=players, together=1, amount=("==", amount) if amount else None),)


@EVENTS.form("damage that would be dealt to <anything> is prevented")
def _is_prevented(whom: Filter) -> Patterns:
    return (EventPattern(Kind.PREVENT, what=whom, together=1),)


_PLACES = ("fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth")


@EVENTS.form(rf"the ({'|'.join(_PLACES)}) (\w+) counter is put on ~")
def _the_nth_counter(place: str, kind: str) -> Patterns:
    return (EventPattern(Kind.PUT_COUNTERS, what=Ref.SELF, detail=kind, reaches=_PLACES.index(place) + 4),)


@EVENTS.form("<events> for the first time during each of their turns")
def _first_in_their_turn(patterns: Patterns) -> Patterns:
    return tuple(replace(each, nth=1, condition=Fits(Who.THAT, Who.ACTIVE)) for each in patterns)


@PARTIES.form("~ and/or one or more (?=other )<objects>")
def _it_or_others(others: Filter) -> tuple[Filter, int]:
    return any_of(Ref.SELF, others), 1


@TRIGGER_CONDITIONS.form(f"whenever (?=.* that targets )<objects> deals {DAMAGE} to that (creature|player|permanent)")
def _damages_its_target(spell: Filter, kind: str | None, _: str) -> Patterns | None:
    aimed = next((each for each in walk(spell) if isinstance(each, Related) and each.how == "targeting"), None)
    return (damage_of(kind, subject="by", by=spell, what=aimed.other, hits_its_target=True),) if aimed else None


@TRIGGER_CONDITIONS.form("<trigger_condition>, if it isn't being declared as an attacker")
def _not_to_attack(patterns: Patterns) -> Patterns | None:
    is_tapping = all(each.kind is Kind.TAP for each in patterns)
    return tuple(replace(each, lacks=tagged("to attack")) for each in patterns) if is_tapping else None


@TRIGGER_CONDITIONS.form("<trigger_condition>, if it didn't die")
def _not_by_dying(patterns: Patterns) -> Patterns | None:
    is_leaving = all(each.origin == ON_BATTLEFIELD and not each.to for each in patterns)
    return tuple(replace(each, to=EVERYWHERE - {"graveyard"}) for each in patterns) if is_leaving else None


OBJECT_EVENTS.means(
    tuple(replace(LEAVES, tags=tagged(how)) for how in ("sacrificed", "destroyed")), f"{IS} sacrificed or destroyed"
)
OBJECT_EVENTS.means((replace(LEAVES, to=frozenset({"hand"})),), f"{IS} returned to hand")


@OBJECT_EVENTS.form(f"deals? {DAMAGE} to (?:one or more of )?your opponents")
def _damages_any_opponents(kind: str | None) -> Patterns:
    return (damage_of(kind, subject="by", what=Who.OPPONENT, is_one_for_all_recipients=True),)


@PLAYER_EVENTS.form("taps? one or more <objects>")
def _taps_some(permanents: Filter) -> Patterns:
    fits = rewritten(permanents, lambda part: ALWAYS if part == Not(State.TAPPED) else None)
    return (of_a_player(Kind.TAP, what=fits, together=1),)


@PLAYER_EVENTS.form(f"(draws? (?:your|their)) {NTH} or {NTH} (card each turn)")
def _draws_either(before: str, first: str, second: str, after: str) -> Patterns | None:
    one, other = (PLAYER_EVENTS.read(f"{before} {nth} {after}") for nth in (first, second))
    return one + other if one and other else None


@EVENTS.form(f"(a player (?:draws|casts) their {NTH} \\w+) during their turn")
def _nth_in_their_turn(words: str, _: str) -> Patterns | None:
    patterns = EVENTS.read(f"{words} each turn")
    return patterns and tuple(replace(each, condition=Fits(Who.THAT, Who.ACTIVE)) for each in patterns)


@EVENTS.form("<events> for the first time during each of your turns")
def _first_in_your_turn(patterns: Patterns) -> Patterns:
    return tuple(replace(each, nth=1, condition=YOUR_TURN) for each in patterns)


@EVENTS.form("<the_object> and at least <number> (?!other)<description> attack")
def _attacks_beside(creature: Filter, count: int, company: Filter) -> Patterns:
    enough = Compare(Count(all_of(company, State.ATTACKING, Not(creature))), ">=", count)
    return (EventPattern(Kind.ATTACK, what=creature, condition=enough),)


@EVENTS.form("the final chapter ability of <objects> resolves")
def _a_saga_ends(saga: Filter) -> Patterns:
    return (EventPattern(Kind.ACTION, what=saga, detail=FINAL_CHAPTER),)
