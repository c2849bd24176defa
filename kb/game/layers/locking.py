"""A resolving spell or ability settles what its continuous effect applies to, and by how much (611.2c-d)."""

from collections.abc import Iterator
from typing import Any

from corpus.cards.records import CardMatch
from kb.game.happenings import Lasting
from kb.game.layers.evaluation import Doubt, Situation, View
from kb.game.layers.mentions import differs_by_object
from kb.game.layers.truth import Truth, Unknown, both
from kb.oracle.abilities import Ability, Effect, Keyword
from kb.oracle.changes import BecomeCopy, Change, GainAbilities, GainAbilitiesOf, ModifySize, SetSize
from kb.oracle.combat import Goaded
from kb.oracle.events import Duration
from kb.oracle.replacements import RegenerationShield, Replacement
from kb.oracle.terms import AS_THEY_ARE_CAST, Quantity, Ref, Related, These, Who
from kb.oracle.walking import rewritten, walk
from kb.rulings.registry import procedure
from ontology.values import replace


def view_of(effect: Lasting) -> View:
    return View(effect.controller, effect.source, x=effect.x, memory=effect.memory)


def locked_in(situation: Situation, effect: Lasting) -> Iterator[Lasting]:
    """An effect on the rules may go on to apply to other objects; one on characteristics never does."""
    clause, view = effect.clause, view_of(effect)
    if isinstance(clause.effect, Replacement) and clause.effect.shield is not None:
        shield = situation.amount(clause.effect.shield, view)
        effect = effect.but(sure=shield) if isinstance(shield, Unknown) else effect.but(shield=shield)
        if (
            clause.effect.for_each
            and (shields := each_gets_its_own_shield(situation, effect, clause.effect)) is not None
        ):
            yield from shields
            return
    lasts_by_object = Ref.IT in walk(effect.duration)
    is_each_ones_own = lasts_by_object or isinstance(clause.effect, RegenerationShield | Goaded)
    is_for_later_spells = AS_THEY_ARE_CAST in getattr(clause.subject, "parts", ())
    if clause.subject is None or is_for_later_spells or not (isinstance(clause.effect, Change) or is_each_ones_own):
        yield effect
        return
    groups: dict[tuple[Effect, Truth, Duration, str], list[str]] = {}
    its_own = None
    is_alike_for_all = isinstance(clause.effect, ModifySize | SetSize) and not differs_by_object(clause.effect)
    for name, truth in situation.select(clause.subject, view).items():
        if name in situation.objects or name in situation.game.players:
            if its_own is None or not is_alike_for_all:
                its_own = as_it_is_now(situation, clause.effect, replace(view, it=name))
            duration = _about(name, effect.duration) if lasts_by_object else effect.duration
            groups.setdefault((its_own, truth, duration, name if is_each_ones_own else ""), []).append(name)
    for (its_own, truth, duration, _), names in groups.items():
        settled = replace(clause, effect=its_own, subject=These(frozenset(names)))
        yield effect.but(clause=settled, sure=both(effect.sure, truth), duration=duration)


@procedure("615.11")
def each_gets_its_own_shield(situation: Situation, effect: Lasting, shield: Replacement) -> list[Lasting]:
    return [
        effect.but(
            clause=replace(
                effect.clause, effect=replace(shield, of=(replace(pattern, what=These(frozenset({name}))),))
            ),
            sure=both(effect.sure, truth),
        )
        for pattern in shield.of
        if pattern.what is not None
        for name, truth in situation.select(pattern.what, view_of(effect)).items()
    ]


def _about(name: str, duration: Duration) -> Duration:
    return rewritten(duration, lambda part: These(frozenset({name})) if part is Ref.IT else None)


def as_it_is_now(situation: Situation, effect: Effect, view: View) -> Any:
    def now(quantity: Quantity) -> Quantity:
        value = situation.amount(quantity, view)
        return Doubt(value) if isinstance(value, Unknown) else value

    if isinstance(effect, ModifySize):
        return ModifySize(now(effect.power), now(effect.toughness))
    if isinstance(effect, SetSize):
        return SetSize(effect.power and now(effect.power), effect.toughness and now(effect.toughness))
    if isinstance(effect, GainAbilities) and any(getattr(each, "quality", None) for each in effect.abilities):
        return replace(effect, abilities=tuple(_with_its_players(situation, each, view) for each in effect.abilities))
    if isinstance(effect, GainAbilitiesOf):
        return replace(effect, others=These(frozenset(situation.select(effect.others, view))))
    if isinstance(effect, BecomeCopy) and effect.of is not None:
        originals = [situation[name] for name, truth in situation.select(effect.of, view).items() if truth is True]
        if len(originals) != 1:
            return (
                BecomeCopy(None)
                if not originals and _is_known(effect, view)
                else BecomeCopy(None, values=CardMatch(None))
            )
        match, exceptions = originals[0].copiable
        return BecomeCopy(
            None, (*exceptions, *(as_it_is_now(situation, each, view) for each in effect.exceptions)), match
        )
    return effect


def _with_its_players(situation: Situation, ability: Ability, view: View) -> Ability:
    """ "Protection from each of your opponents" is from those players, whoever comes to control the permanent."""
    if not (isinstance(ability, Keyword) and isinstance(quality := ability.quality, Related)):
        return ability
    if quality.other is not Who.OPPONENT:
        return ability
    players = These(frozenset(situation.select(quality.other, view)))
    return replace(ability, quality=replace(quality, other=players))


def _is_known(effect: BecomeCopy, view: View) -> bool:
    return getattr(effect.of, "key", None) in view.memory
