"""The monarch (725), the initiative (726) and rad counters (728): abilities that have no source."""

from kb.game.happenings import Delayed, Event
from kb.game.records import FrozenMap
from kb.oracle.actions.designations import Seize
from kb.oracle.actions.dungeons import Venture
from kb.oracle.events import Kind
from kb.oracle.programs import By, If, Later, Repeat, Step
from kb.oracle.steps import Draw, LoseLife, Mill, RemoveCounters
from kb.oracle.terms import Compare, Count, Has, Not, PlayerOf, Remembered, Stat, Who, all_of
from kb.play.actions.taking import as_an_action
from kb.play.events import after
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.settling import at_any_time
from kb.play.triggers import trigger_now
from kb.play.verbs.permanents import mark
from kb.rulings.findings import Weight
from ontology.messages import say

_RULES = {"monarch": "725", "initiative": "726"}
_MILLED_SPELLS = Count(all_of(Remembered("milled.done"), Not(Has("types", "land"))))
_RADIATION = If(
    Compare(Stat("rad counters", Who.YOU), ">=", 1),
    (
        Mill(Stat("rad counters", Who.YOU), key="milled"),
        Repeat((LoseLife(1), RemoveCounters(1, "rad")), _MILLED_SPELLS),
    ),
)


def _holder(play: Play, word: str) -> str | None:
    return next((player for player, each in play.game.marks if each == word), None)


def _triggers(play: Play, controller: str, text: str, rule: str, *steps: Step, about: tuple[str, ...] = ()) -> None:
    """`about` is whom its steps call "them"."""
    play.tell(
        say("action-rule-triggers", what=say(f"action-{text}"), player=controller),
        controller,
        rule=rule,
        weight=Weight.BASIC,
    )
    details = {"controller": controller, "text": text, "rule": rule, "memory": FrozenMap({"them": about})}
    trigger_now(play, Delayed.of(later=Later((), steps), **details))


@verb(Seize, "725.1", "725.3", "726.1", "726.3", "726.5")
def only_one_player_has_it(play: Play, frame: Frame, step: Seize) -> None:
    _pass_to(play, frame.event(Kind.ACTION, detail=f"become {step.word}"), step.word, f"{_RULES[step.word]}.3")


def _pass_to(play: Play, event: Event, word: str, rule: str) -> None:
    player, former = event.who or "", _holder(play, word)
    if former == player and word == "monarch":
        return

    def process() -> None:
        play.change(marks=frozenset({each for each in play.game.marks if each[1] != word} | {(player, word)}))
        play.tell(
            say(f"action-becomes-{word}", player=player),
            player,
            former,
            rule="726.5" if former == player else rule,
            weight=Weight.BASIC,
        )

    as_an_action(play, event, process)


def _hit_in_combat(play: Play, events: list[Event], player: str | None) -> list[str]:
    """The creatures that dealt combat damage to the player."""
    return [each.by for each in events if player and each.what == player and "combat" in each.tags and each.by]


@after(Kind.STEP_BEGINS, "725.2")
def the_monarch_draws(play: Play, events: list[Event]) -> None:
    for event in events if play.game.marks else ():
        if event.detail == "end" and event.who and event.who == _holder(play, "monarch"):
            _triggers(play, event.who, "of-the-monarch", "725.2", Draw(1))


@after(Kind.DAMAGE, "725.2")
def combat_damage_takes_the_crown(play: Play, events: list[Event]) -> None:
    monarch = _holder(play, "monarch")
    for creature in _hit_in_combat(play, events, monarch):
        usurps = By(PlayerOf("controller", Remembered("them")), (Seize("monarch"),))
        _triggers(play, monarch or "", "of-the-monarch", "725.2", usurps, about=(creature,))


@after(Kind.STEP_BEGINS, "726.2")
def the_initiative_ventures_each_upkeep(play: Play, events: list[Event]) -> None:
    for event in events if play.game.marks else ():
        if event.detail == "upkeep" and event.who and event.who == _holder(play, "initiative"):
            _triggers(play, event.who, "of-the-initiative", "726.2", Venture(into_undercity=True))


@after(Kind.ACTION, "726.2")
def taking_the_initiative_ventures(play: Play, events: list[Event]) -> None:
    for event in events:
        if event.detail == "become initiative":
            _triggers(play, event.who or "", "of-the-initiative", "726.2", Venture(into_undercity=True))


@after(Kind.DAMAGE, "726.2")
def combat_damage_takes_the_initiative(play: Play, events: list[Event]) -> None:
    holder = _holder(play, "initiative")
    for player in dict.fromkeys(play.board[each].object.controller for each in _hit_in_combat(play, events, holder)):
        takes = By(Remembered("them", "player"), (Seize("initiative"),))
        _triggers(play, holder or "", "of-the-initiative", "726.2", takes, about=(player,))


@at_any_time("725.4", "726.4")
def it_passes_on_from_one_who_leaves(play: Play) -> None:
    for holder, word in sorted(play.game.marks):
        if word in _RULES and play.game.table.has_left(holder) and _holder(play, word) == holder:
            mark(play, holder, word, on=False)
            for heir in play.game.table.turn_order(play.game.active or holder):
                if _holder(play, word) is None:
                    _pass_to(
                        play, Event.of(kind=Kind.ACTION, who=heir, detail=f"become {word}"), word, f"{_RULES[word]}.4"
                    )


@after(Kind.STEP_BEGINS, "728.1", "122.1i")
def radiation_mills_and_hurts(play: Play, events: list[Event]) -> None:
    for event in events:
        if event.detail == "main" and event.who and play.game.players[event.who].counters.get("rad"):
            _triggers(play, event.who, "of-radiation", "728.1", _RADIATION)
