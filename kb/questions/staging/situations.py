"""Every situation that fits one reading of a question."""

from collections.abc import Callable, Iterator

from kb.game.table.teams import TEAM_VARIANTS
from kb.questions.choices import Budget, Choices, MisfitError, UnclearError, every_way
from kb.questions.meaning.reader import Reading
from kb.questions.meaning.scene import Act, Person, Scene, Thing, Tie
from kb.questions.staging import casting, combat
from kb.questions.staging.background import set_background
from kb.questions.staging.moments import moments
from kb.questions.staging.seating import Layout, Seating, layouts, seatings, team_layout
from kb.questions.staging.stage import Request, Situation, Stage
from ontology.messages import Sayable, say

MOST_SITUATIONS = 48
_NOBODY_HAS_LEFT = say("ask-nobody-has-left")
_WHICH_MARKERS = say("ask-which-markers")
_NO_MARKER_NEARER = say("ask-no-marker-nearer")
_COUNTERS = {"roll_planar_die": "planar_rolls", "mulligan": "mulligans"}
_OTHER_PLAYER = {"exchange_life": "with", "look_at_hand": "of", "deploy": "to", "choose": "choice"}


def situations(reading: Reading, question: str, budget: Budget) -> list[Situation]:
    scene, act = reading.scene, reading.act
    if act.kind == "setup":
        return [_setup(reading)]
    if act.kind != "begin_turn" and any("turn_marker" in each.facts for each in scene.persons):
        raise UnclearError(act.span)
    _cast_the_parts(scene, act)
    assert act.actor is not None
    _count_missing_lands(scene, act)
    tables = seatings(scene, act.actor)

    def stage_one(choices: Choices) -> Situation:
        budget.spend(1 + len(scene.things))
        stage = Stage(reading, choices.among(tables), choices)
        stage.notes += _who_is_who(stage, question)
        return _STAGINGS.get(act.kind, _table_action)(stage)

    outcomes = [outcome for _, outcome in every_way(stage_one, MOST_SITUATIONS)]
    # A fork that makes no sense, such as a player attacking themselves, is no situation.
    sensible = [each for each in outcomes if not isinstance(each, MisfitError)] or outcomes
    if unclear := next((each for each in sensible if isinstance(each, UnclearError)), None):
        raise unclear
    return [each for each in sensible if isinstance(each, Situation)]


def _cast_the_parts(scene: Scene, act: Act) -> None:
    """Who acts, where the question doesn't say, and who is surely somebody else."""

    def add(*ties: Tie) -> Person:
        scene.persons.append(person := Person(ties=list(ties)))
        return person

    opposed = [each for _, others in act.pairs for each in others] + [each for each, _ in act.shares] + act.targets
    theirs = [each if isinstance(each, Person) else each.controller for each in opposed]
    source = act.sources[0] if act.sources else None
    if source and source.zone == "command" and not source.is_spell and act.kind == "cast":
        source.facts["commander"] = True
        scene.casual.add("commander")
    if act.kind == "assign_damage":
        _cast_the_combat(scene, act)
    act.actor = act.actor or (source.controller if source else None)
    if act.actor is None and act.kind == "block":
        attacked = (each.defender for each in scene.things if each.attacks and isinstance(each.defender, Person))
        attacker = next(filter(None, theirs), None) or scene.moment.turn
        act.actor = next(attacked, None) or (add(Tie("opponent", attacker)) if attacker is scene.me else None)
    elif act.actor is None and scene.me in theirs and not _is_for_ones_own(act):
        act.actor = add(Tie("opponent", scene.me)) if act.kind in ("attack", "assign_damage") else add()
    act.actor = act.actor or scene.me
    for person in (scene.me, act.actor):
        is_tied = any(tie.to is person for each in scene.persons for tie in each.ties)
        if person not in scene.persons and (person is act.actor or is_tied):
            scene.persons.append(person)
    for other in filter(None, theirs if act.kind in ("attack", "block") else ()):
        if other is not act.actor:
            other.ties.append(Tie("other", act.actor))
    if act.kind == "block" and not act.sources:
        scene.things.append(blocker := Thing(act.span, words={"creature"}))
        act.sources.append(blocker)
        act.pairs[0][0].append(blocker)
    if act.kind == "deploy" and not (scene.variant or scene.options.get("deploy_creatures")):
        raise UnclearError(need=say("ask-which-variant"))


def _count_missing_lands(scene: Scene, act: Act) -> None:
    """Whoever has no lands can't be assumed to have the mana."""
    assert act.actor is not None
    absent = [each for each in scene.absences if each.zone == "battlefield" and each.controller in (None, act.actor)]
    is_stated = "mana" in act.actor.facts or act.actor.mana_amount is not None or act.means
    if act.kind in ("cast", "activate") and not is_stated and any("land" in each.words for each in absent):
        if any(each not in (*act.sources, *act.targets) for each in scene.things):
            raise UnclearError(need=say("ask-which-mana"))
        act.actor.facts["mana"] = ""


def _is_for_ones_own(act: Act) -> bool:
    """Whether nobody but the target's own player would do it."""
    is_buried = any(isinstance(each, Thing) and each.zone == "graveyard" for each in act.targets)
    is_raised = is_buried and any("your graveyard" in each.text for each in act.sources)
    return is_raised or any(each == ("kind", "equip") for each in act.selectors)


def _cast_the_combat(scene: Scene, act: Act) -> None:
    attackers = [each for each in scene.things if each.attacks]
    act.sources = act.sources or attackers
    if len(act.sources) != 1 or act.sources[0].blocks or attackers not in ([], act.sources):
        raise UnclearError(act.span)
    (source,) = act.sources
    source.attacks = True
    for recipient, _ in act.shares:
        if isinstance(recipient, Person):
            source.defender = source.defender or recipient
        elif "creature" not in recipient.kinds:
            raise UnclearError(recipient.span)
        elif not recipient.blocks:
            if any(each.blocks for each in scene.things):
                raise UnclearError(recipient.span)
            recipient.blocks, recipient.blocked = True, [source]
    if not any(each.blocks for each in scene.things):
        raise UnclearError(act.span)


def _who_is_who(stage: Stage, question: str) -> Iterator[Sayable]:
    """With two players, "you" and "your opponent" explain themselves."""
    for each in stage.scene.persons if len(stage.players) > 2 else ():
        if each.span and not each.name and each is not stage.scene.me:
            yield say("ask-player-is", player=stage.name(each), words=question[slice(*each.span)])
    if len(stage.players) > 2 and not stage.scene.all_alive:
        yield _NOBODY_HAS_LEFT


def _table_action(stage: Stage) -> Situation:
    act = stage.act
    fields = dict(act.fields)
    action: Request = {"type": act.kind, "player": stage.actor}
    for source in act.sources:
        stage.put(source, stage.actor)
        action["object" if act.kind == "deploy" else "source"] = stage.id_of(source)
    set_background(stage)
    if act.targets:
        action[_OTHER_PLAYER[act.kind]] = stage.name(act.targets[0])
    if times := fields.pop("times", None):
        player = stage.players[stage.actor]
        player[_COUNTERS[act.kind]] = max(times - 1, player.get(_COUNTERS[act.kind], 0))
    if act.actor and act.actor.mana_amount is not None:
        stage.players[stage.actor]["mana"] = stage.players[stage.actor].get("mana", "") + "{C}" * act.actor.mana_amount
    moment = stage.scene.moment
    if act.kind in ("exchange_life", "pay_life", "choose") and "any_time" in moment.when:
        # These take an effect that asks for them.
        raise UnclearError(act.span)
    if act.kind == "mulligan" and (moment.turn or moment.steps or stage.objects or moment.when - {"at_once"}):
        raise UnclearError(act.span)
    return Situation([stage.request(action | fields, **each) for each in moments(stage)], stage.notes)


def _begin_turn(stage: Stage) -> Situation:
    moment, own = stage.scene.moment, stage.players[stage.actor]
    others = [each for each in stage.players.values() if each is not own and "turn_marker" in each]
    is_own_turn = stage.active == stage.actor and not moment.steps
    if not is_own_turn or stage.scene.things or not (others or own.get("turn_marker") is False):
        raise UnclearError(need=_WHICH_MARKERS)
    own.setdefault("turn_marker", True)
    holders = [each for each in stage.players.values() if each.pop("turn_marker", False)]
    for number, holder in enumerate(holders, 1):
        holder["turn_marker"] = number
    if len(holders) < 1 + len(others) and own in holders:
        # Where the other markers are is what matters.
        raise UnclearError(need=_WHICH_MARKERS)
    stage.notes.append(_NO_MARKER_NEARER)
    return Situation([stage.request({"type": "begin_turn", "player": stage.actor}, active=None)], stage.notes)


def _setup(reading: Reading) -> Situation:
    scene, act = reading.scene, reading.act
    ties = [tie for person in scene.persons for tie in person.ties if tie.kind != "teammate"]
    tables = list(layouts(scene, as_asked=True))
    says_something = (
        ties
        or scene.players
        or scene.team_sizes
        or scene.teams
        or scene.options
        or len(scene.casual) + bool(scene.variant) > 1
    )
    if (
        not tables
        or not says_something
        or scene.things
        or scene.moment.turn
        or scene.moment.steps
        or len(ties) > 1
        or None in scene.options.values()
    ):
        raise UnclearError(act.span)
    if ties:
        tables = [_reseated(each, ties[0], act) for each in tables]
    act.actor = scene.me
    stages = (Stage(reading, Seating(layout, {scene.me: 0}, {}), Choices()) for layout in tables)
    return Situation([stage.request({"type": "setup"}) for stage in stages])


def _reseated(layout: Layout, tie: Tie, act: Act) -> Layout:
    """The table with the one seat that is asked about."""
    assert act.actor is not None
    sizes = tuple(layout.teams.count(team) for team in dict.fromkeys(layout.teams))
    if layout.variant not in TEAM_VARIANTS:
        raise UnclearError(act.span)
    if tie.kind == "middle" and act.actor.role == "emperor":
        roles = ("emperor", *["general"] * (sizes[0] - 1), *layout.roles[sizes[0] :])
        return layout if tie.holds else Layout(layout.variant, layout.teams, roles)
    are_teammates = any(
        each.kind == "teammate" and tie.to in (each.to, person)
        for person in (act.actor, tie.to)
        for each in person.ties
    )
    if (
        tie.kind == "next"
        and are_teammates
        and (tie.holds or layout.variant != "emperor" or act.actor.noun == "teammate")
    ):
        return team_layout(layout.variant, sizes, alternate=not tie.holds)
    raise UnclearError(act.span)


_STAGINGS: dict[str, Callable[[Stage], Situation]] = {
    "attack": combat.attack,
    "block": combat.block,
    "assign_damage": combat.assign_damage,
    "cast": casting.cast,
    "activate": casting.activate,
    "play_land": casting.play_land,
    "begin_turn": _begin_turn,
}
