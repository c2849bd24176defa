"""Instructions that leave something behind: a continuous effect (611.2), or a delayed triggered ability (603.7)."""

from kb.game.happenings import Delayed, Event, Lasting
from kb.game.layers.changing import is_a_kind_of, is_removed
from kb.game.layers.locking import locked_in
from kb.game.layers.mentions import differs_by_object
from kb.game.records import FrozenMap
from kb.oracle.abilities import Ability, Clause
from kb.oracle.casting.effects import Adjustment, MayCast, MayPlayLands
from kb.oracle.changes import Change, GainAbilities, GainAbilitiesOf, GainControl, LoseAbilities, ModifySize
from kb.oracle.combat import Goaded
from kb.oracle.events import FOR_GOOD, THIS_TURN, Duration
from kb.oracle.programs import Later, Pick
from kb.oracle.replacements import RegenerationShield
from kb.oracle.steps import Affect, ExchangeControl, Regenerate
from kb.oracle.terms import AnyOf, Filter, Ref, Remembered, These
from kb.oracle.walking import rewritten
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame, amount_of, fitting, named_by, take
from kb.play.memories import kept_for
from kb.play.performing.permanents import regenerated
from kb.play.play import Play
from kb.play.settling import lasts, settle
from kb.play.triggers import intervening_if_fails, trigger_now
from kb.play.verbs.tokens import with_this_ability
from kb.rulings.findings import Weight
from ontology.messages import listed, say
from ontology.values import replace

_MOST_NAMED = 4


def _points(subject: Filter | None) -> bool:
    return isinstance(subject, Pick | Remembered | Ref) or (
        isinstance(subject, AnyOf) and all(map(_points, subject.parts))
    )


@verb(Affect, "611.2a", "611.2b", "611.2c", "208.3a", "611.2d", "613.7b", "707.2b")
def continuous_effect_begins(play: Play, frame: Frame, step: Affect) -> None:
    """All its parts look at the game as it is before any of them."""
    subjects: dict[Filter, These] = {}
    effects: list[Lasting] = []
    stamp, duration = play.new_timestamp(), step.duration or FOR_GOOD
    for clause in rewritten(with_this_ability(play, frame, step.clauses), lambda part: _as_of_now(play, frame, part)):
        if (subject := clause.subject) is not None and (
            _points(subject) or isinstance(clause.effect, GainControl | Goaded)
        ):
            if subject not in subjects:
                names = (frame.followed(name) for name in named_by(play, frame, subject))
                subjects[subject] = These(
                    frozenset(name for name in names if name in play.game.objects or name in play.game.players)
                )
            if not subjects[subject].names:
                continue
        named = replace(clause, subject=subjects[subject]) if subject is not None and subject in subjects else clause
        effect = _lasting(play, frame, named, duration).but(timestamp=stamp)
        for settled in locked_in(play.board, effect):
            if settled.duration.so_long is None or lasts(play, settled):
                effects += _as_far_as_they_can_have_it(play, settled)
            else:
                play.tell(
                    say("play-effect-never-begins", card=effect.label),
                    frame.source,
                    rule="611.2b",
                    weight=Weight.EXCEPTION,
                )
    affected = sorted({name for each in effects for name in getattr(each.clause.subject, "names", ())})
    frame.memory = frame.memory.updated({step.key: tuple(affected), "done": int(bool(effects))})
    play.change(lasting=(*play.game.lasting, *effects))
    if effects:
        _tell_of(play, frame, step, effects, affected)
    settle(play)


def _as_far_as_they_can_have_it(play: Play, effect: Lasting) -> list[Lasting]:
    """An ability that an object can't have isn't given to it at all, and so doesn't come when the ban ends (113.11)."""
    gain, subject = effect.clause.effect, effect.clause.subject
    if not (isinstance(gain, GainAbilities) and isinstance(subject, These) and play.board.any_of(LoseAbilities)):
        return [effect]
    groups: dict[tuple[Ability, ...], set[str]] = {}
    for name in sorted(subject.names):
        bans = [
            force.effect
            for force, applies in play.board.affecting(LoseAbilities, name)
            if force.effect.for_good and play.sure(applies)
        ]
        allowed = tuple(each for each in gain.abilities if not any(is_removed(ban, each) for ban in bans))
        groups.setdefault(allowed, set()).add(name)
    return [
        effect.but(
            clause=replace(effect.clause, effect=replace(gain, abilities=given), subject=These(frozenset(names)))
        )
        for given, names in groups.items()
    ]


def _as_of_now(play: Play, frame: Frame, part: object) -> object:
    """What an effect takes from the game is worked out once (608.2h)."""
    if isinstance(part, Adjustment) and not isinstance(part.times, int) and not differs_by_object(part.times):
        return replace(part, times=amount_of(play, frame, part.times))
    if isinstance(part, GainAbilitiesOf) and part.keyword:
        held = (each for name in fitting(play, frame, part.others) for each in play.board[name].abilities)
        kinds = (each.ability for each in held if is_a_kind_of(part.keyword, each.ability) and play.sure(each.sure))
        return GainAbilities(tuple(dict.fromkeys(kinds)))
    return None


def _lasting(play: Play, frame: Frame, clause: Clause, duration: Duration) -> Lasting:
    memory = kept_for((clause, duration), frame.memory, frame.source)
    if isinstance(clause.effect, MayCast | MayPlayLands):
        memory = FrozenMap(
            {
                key: tuple(map(frame.followed, names)) if isinstance(names, tuple) else names
                for key, names in memory.items()
            }
        )
    return Lasting.of(
        clause=clause,
        duration=duration,
        controller=frame.actor if isinstance(clause.effect, GainControl | Goaded) else frame.controller,
        source=frame.source,
        x=frame.x,
        memory=memory,
        label=play.label(frame.source),
        text=play.source[2] if play.source else "",
    )


def _tell_of(play: Play, frame: Frame, step: Affect, effects: list[Lasting], affected: list[str]) -> None:
    effect, whom = effects[0], listed(map(play.label, affected))
    match [each.clause.effect for each in effects]:
        case _ if not 0 < len(affected) <= _MOST_NAMED:
            told = say("play-effect-begins", card=effect.label, sentence=effect.text)
        case [ModifySize(int(power), int(toughness))]:
            boost = f"{power:+}/{toughness:+}".replace("+0", "-0" if min(power, toughness) < 0 else "+0")
            told = say("play-gets-a-boost", card=effect.label, whom=whom, boost=boost)
        case _:
            told = say("play-effect-begins-for", card=effect.label, sentence=effect.text, whom=whom)
    play.tell(told, frame.source, *affected, weight=Weight.BASIC)
    if any(isinstance(each.effect, Change) and not _points(each.subject) for each in step.clauses):
        play.explain(
            say("play-set-is-locked-in", card=effect.label),
            *(each.id for each in play.game.in_zone("battlefield")),
            rule="611.2c",
        )


@verb(Regenerate, "701.19a", "701.19b")
def regeneration_shields_it(play: Play, frame: Frame, step: Regenerate) -> None:
    names = take(play, frame, step, "battlefield")
    if frame.replacing is None:
        continuous_effect_begins(
            play, frame, Affect((Clause(RegenerationShield(), These(frozenset(names))),), THIS_TURN, key=step.key)
        )
        return
    for name in names:
        destruction: Event = frame.replacing.proposed
        if (tapping := regenerated(play, name, destruction)) is None:
            frame.replacing.event = destruction
        else:
            happen(play, [tapping])


@verb(ExchangeControl, "701.12a", "701.12b")
def control_is_exchanged(play: Play, frame: Frame, step: ExchangeControl) -> None:
    names = take(play, frame, step, "battlefield", "stack")
    holders = [play.game.objects[name].controller for name in names]
    if len(names) != 2 or holders[0] == holders[1]:
        play.tell(
            say("play-no-exchange"),
            *names,
            frame.source,
            rule="701.12a" if len(names) != 2 else "701.12b",
            weight=Weight.EXCEPTION,
        )
        frame.keep("done", 0)
        return
    stamp = play.new_timestamp()
    effects = (
        _lasting(play, frame.for_actor(player), Clause(GainControl(), These(frozenset({name}))), FOR_GOOD).but(
            timestamp=stamp
        )
        for name, player in zip(names, reversed(holders), strict=True)
    )
    play.change(lasting=(*play.game.lasting, *effects))
    play.tell(
        say("play-exchange", card=play.label(names[0]), other=play.label(names[1])),
        *names,
        rule="701.12b",
        weight=Weight.BASIC,
    )
    settle(play)


@verb(Later, "603.7a", "603.12", "603.7d", "603.7e", "107.3n")
def ability_is_created_for_later(play: Play, frame: Frame, step: Later) -> None:
    memory = frame.memory.updated({"actor": (frame.actor,)}) if frame.actor != frame.controller else frame.memory
    details = {
        "controller": frame.controller,
        "source": frame.source,
        "x": frame.x,
        "text": play.source[2] if play.source else "",
    }
    delayed = Delayed.of(later=step, duration=step.duration, memory=kept_for(step, memory, frame.source), **details)
    if step.when:
        play.change(delayed=(*play.game.delayed, delayed))
        play.explain(say("play-ability-for-later", card=play.label(frame.source), sentence=delayed.text), frame.source)
    elif step.condition is None or not intervening_if_fails(play, step.condition, frame.view):
        play.tell(
            say("play-delayed-triggers", card=play.label(frame.source), sentence=delayed.text),
            frame.source,
            rule="603.12",
            weight=Weight.BASIC,
        )
        trigger_now(play, delayed.but(rule="603.12"))
