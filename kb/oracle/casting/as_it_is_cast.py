"""Words about how things stood as a spell was cast, and about what paid for it."""

from collections.abc import Iterator
from functools import lru_cache

from kb.oracle.abilities import Ability, Clause, Keyword, parts_of, static_clauses
from kb.oracle.aftermath import program_of
from kb.oracle.casting.effects import CastsAsThoughFlash, Spells
from kb.oracle.casting.price_forms import about
from kb.oracle.casting.spell_phrases import THIS_SPELL
from kb.oracle.casting.steps import AsItWasCast, Convoked, NthCast
from kb.oracle.casting.ways import FleetingIfRushed
from kb.oracle.changes import GainAbilities
from kb.oracle.clauses import PARAGRAPHS, STATEMENTS, Said
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import Kind
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.terms import Compare, Condition, ExiledWith, Fits, Paid, Quantity, Ref, WasCast, Who, all_of, any_of
from kb.oracle.walking import walk
from kb.oracle.watching.events import PLAYER_EVENTS, Patterns, of_a_player

_PAID = Fits(Ref.SELF, Paid("additional cost"))


def within(ability: Ability, word: str) -> Iterator[object]:
    """All that it holds. Only a keyword, or an ability with that word, is read to its end for this."""
    if isinstance(ability, Keyword) or word in ability.text:
        yield from walk(
            tuple(
                (static_clauses(each), getattr(each, "trigger", None), program_of(each)) for each in parts_of(ability)
            )
        )


@lru_cache(maxsize=1024)
def looks_back_at(ability: Ability) -> tuple[AsItWasCast, ...]:
    return tuple(dict.fromkeys(part for part in within(ability, "you cast") if isinstance(part, AsItWasCast)))


def _then(words: str, now: Quantity | None) -> Quantity | None:
    return None if now is None else AsItWasCast(f"cost.then {words}", now)


@QUANTITIES.form("(the .+?)(?:led)? as you cast ~")
def _amount_then(words: str) -> Quantity | None:
    return _then(words, QUANTITIES.read(words))


@EACH.form("(.+ you control)led as you cast ~")
def _each_then(words: str) -> Quantity | None:
    return _then(words, EACH.read(words))


@CONDITIONS.form(r"you (revealed an? \w+ card or )?controlled (an? .+) as you cast ~")
def _controlled_then(or_revealed: str | None, words: str) -> Condition | None:
    count = _then(words, EACH.read(f"{words.partition(' ')[2]} you control"))
    if count is None:
        return None
    return any_of(_PAID, Compare(count, ">=", 1)) if or_revealed else Compare(count, ">=", 1)


CONDITIONS.means(_PAID, "evidence was collected", r"an? \w+ was beheld")
QUANTITIES.means(Paid("kicker"), "the number of times (?:~|it) was kicked")
QUALIFIERS.means(Convoked(), "that convoked (?:~|it)")
QUALIFIERS.means(ExiledWith(), "exiled with ~'s delve ability")


@PLAYER_EVENTS.form("expends? <number>")
def _expends(total: int) -> Patterns:
    return (of_a_player(Kind.ACTION, detail="expend", reaches=total),)


@STATEMENTS.form("(?=the (?:first|second) )<spells> has <granted>")
def _the_nth_has(spells: Spells, abilities: tuple[Ability, ...]) -> Said | None:
    origin = spells.origin
    if not spells.ordinal or (origin and (origin.top_card or origin.exiled_with_source)):
        return None
    such = all_of(spells.filter, WasCast(origin.zones) if origin else None)
    return Clause(GainAbilities(abilities), all_of(such, NthCast(spells.ordinal, such)))


PARAGRAPHS.means(
    (about(THIS_SPELL, CastsAsThoughFlash(THIS_SPELL), Who.YOU), Clause(FleetingIfRushed(), zones=frozenset())),
    r"you may cast ~ as though it had flash\. if you cast it any time a sorcery couldn't have been cast, the "
    "controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step",
)
