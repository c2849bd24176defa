"""Damage is dealt, and life totals and poison counters change or are looked at."""

from collections.abc import Mapping

from kb.game.happenings import Event
from kb.game.requests.events import Damage, GainLife, Information, LoseLife, PayLifeCost, Poison, SetLife
from kb.game.requests.table import ExchangeLife, RedistributeLife
from kb.game.table.ranges import exempts_from_range
from kb.game.table.totals import poison_of, team_life_stands_for_the_player
from kb.legality.casting.abilities import activated_abilities
from kb.oracle.abilities import Topic
from kb.oracle.casting.costs import Life, Unknowable
from kb.oracle.events import Kind, tagged
from kb.play.events import happen
from kb.play.frames import Frame, amount_of
from kb.play.performing.players import life_total, sharers
from kb.play.play import Play
from kb.play.stories.deeds import takes
from kb.play.table.refusing import ImpossibleError
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say

INFORMATION = "information"


@takes(Damage)
@procedure("120.8")
def source_deals_damage(play: Play, event: Damage) -> None:
    source = play.game.objects[event.source]
    if source.kind == "ability":
        source = play.game.known(source.source or "") or source
    tags = tagged("combat") if event.combat else tagged()
    dealt = Event.of(kind=Kind.DAMAGE, by=source.id, who=source.controller, tags=tags)
    for finding in (
        exempts_from_range(play.game, source.id) if play.board.limits_range and source.id in play.game.objects else ()
    ):
        play.record(finding, source.id)
    for name in (each for each, amount in event.to.items() if not amount):
        play.tell(say("event-zero-damage"), name, weight=Weight.EXCEPTION)
    happen(play, (dealt.but(what=name, amount=amount) for name, amount in event.to.items()))


@procedure("119.3")
def effect_changes_a_life_total(play: Play, event: GainLife | LoseLife) -> None:
    if not event.amount:
        play.tell(say("event-no-change-of-life"), event.player, weight=Weight.EXCEPTION)
    kind = Kind.GAIN_LIFE if isinstance(event, GainLife) else Kind.LOSE_LIFE
    happen(play, [Event.of(kind=kind, who=event.player, amount=event.amount)])


takes(GainLife)(effect_changes_a_life_total)
takes(LoseLife)(effect_changes_a_life_total)


@takes(Poison)
def _poison(play: Play, event: Poison) -> None:
    player = event.player
    happen(play, [Event.of(kind=Kind.PUT_COUNTERS, what=player, who=player, detail="poison", amount=event.amount)])


@takes(SetLife)
def _set_life(play: Play, event: SetLife) -> None:
    totals_are_set(play, {event.player: event.amount})


@takes(RedistributeLife)
def _redistribute_life(play: Play, action: RedistributeLife) -> None:
    totals_are_set(play, action.totals)


@takes(ExchangeLife)
def _exchange_life(play: Play, action: ExchangeLife) -> None:
    one, other = action.player, action.with_
    totals_are_set(play, {one: life_total(play, other), other: life_total(play, one)})


@procedure("119.5", "810.9c")
def totals_are_set(play: Play, totals: Mapping[str, int]) -> None:
    changes = []
    for player, total in totals.items():
        change, told = total - _life_as_seen(play, player), say("play-life-is-set", player=player, life=total)
        play.tell(told, player, weight=Weight.IN_DOUBT)
        if len(sharers(play, player)) > 1:
            play.explain(told, player, rule="810.9c")
        changes.append(Event.of(kind=Kind.GAIN_LIFE if change > 0 else Kind.LOSE_LIFE, who=player, amount=abs(change)))
    happen(play, changes)


def _life_as_seen(play: Play, player: str) -> int:
    for finding in team_life_stands_for_the_player(play.game, player):
        play.record(finding, player)
    return life_total(play, player)


@takes(PayLifeCost)
@procedure("119.4")
def life_in_a_cost_is_paid(play: Play, event: PayLifeCost) -> None:
    player, label = event.player, play.label(event.object)
    play.heed(Topic.COST, about=[event.object])
    meant = activated_abilities(play.game, event.object)[event.ability - 1 : event.ability]
    parts = [part for each in meant for option in each.ability.cost for part in option]
    for part in (each for each in parts if isinstance(each, Unknowable)):
        play.cant_read(label, part.text)
    if (life := next((each for each in parts if isinstance(each, Life)), None)) is None:
        raise ImpossibleError(say("event-costs-no-life", card=label), rule="119.4", field="event.ability")
    amount = amount_of(play, Frame(player, event.object, player), life.amount)
    if amount > max(0, _life_as_seen(play, player)):
        play.tell(say("event-cant-pay-life", player=player, amount=amount), player, weight=Weight.EXCEPTION)
    else:
        happen(play, [Event.of(kind=Kind.LOSE_LIFE, who=player, amount=amount, tags=tagged("paid"))])


@takes(Information)
@procedure("608.2h", "800.4i", "810.10a", "810.10d")
def effect_looks_at_a_player(play: Play, event: Information) -> None:
    table, player, fact = play.game.table, event.player, event.fact
    if (value := _fact_of(play, player, fact)) is None:
        play.lacks(missing_fact(say("event-which-fact", fact=fact, player=player), field=fact))
    if "poison" in fact and table.shares_poison:
        play.explain(say("event-poison-by-team"), player, rule="810.10d" if fact == "poisoned" else "810.10a")
    play.note(INFORMATION, value)
    worded = say("choice-yes" if value else "choice-no") if isinstance(value, bool) else value
    if table.has_left(player):
        play.tell(say("event-last-known", player=player, value=worded), player, rule="800.4i", weight=Weight.IN_DOUBT)
    else:
        play.tell(say("event-current-value", value=worded), player, weight=Weight.BASIC)


def _fact_of(play: Play, player: str, fact: str) -> int | None:
    game, table = play.game, play.game.table
    if fact == "life":
        return _life_as_seen(play, player)
    if fact == "opponents_poison":
        opponents = (name for name in table.opponents(player) if table.reaches(player, name))
        counted = {table.primary_player(name) if table.shares_poison else name for name in opponents}
        return sum(poison_of(game, name) for name in counted)
    if fact in ("poison", "poisoned"):
        return poison_of(game, player) if fact == "poison" else poison_of(game, player) > 0
    return game.players[player].cards_in_hand if fact == "cards_in_hand" else game.players[player].spells_cast
