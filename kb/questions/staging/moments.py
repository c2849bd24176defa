"""When the act is taken."""

from kb.questions.choices import UnclearError
from kb.questions.staging.stage import Request, Stage

_LIKELY_STEPS = ("main", "upkeep", "declare_attackers", "declare_blockers", "end")


def moments(stage: Stage, *, any_time: bool = False) -> list[Request]:
    """Fields of the game for each moment that the player may pick. `any_time`: the card picks its own."""
    moment = stage.scene.moment
    steps: tuple[str | None, ...] = moment.steps or (None,)
    if not moment.when.isdisjoint(("instant_speed", "any_time")):
        if moment.steps or stage.active:
            raise UnclearError(stage.act.span)
        if "instant_speed" in moment.when or stage.choices.either():
            stage.active, steps = stage.opponents[0], ("end",)
    elif any_time and not moment.steps and not any("attacking" in each for each in stage.objects.values()):
        turns = [stage.active] if stage.active else [None, stage.opponents[0]]
        return [
            {"active": turn, "priority": turn and stage.actor, "step": step} for turn in turns for step in _LIKELY_STEPS
        ]
    elif (
        moment.steps
        and stage.active is None
        and stage.act.kind in ("cast", "activate")
        and moment.steps != ("main",)
        and len(stage.scene.things) > 1
        and stage.choices.either() is False
    ):
        # "During combat" may be anybody's.
        stage.active = stage.opponents[0]
    return [{"step": step} for step in steps]
