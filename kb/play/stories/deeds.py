"""Taking one step of a story. Each kind of action or event declares how, with `takes`."""

from collections.abc import Callable
from typing import Any, TypeVar

from kb.game.happenings import Event
from kb.game.requests.base import Action, Question
from kb.game.requests.casting import PayLife
from kb.game.requests.stories import ActivateStep, CastStep, PlayLandStep
from kb.legality.casting.abilities import activated_abilities, places_called
from kb.legality.casting.permissions import way_called
from kb.legality.casting.special_actions import special_actions_called, special_actions_of
from kb.legality.summary import claim_of
from kb.oracle.casting.activations import Activation
from kb.oracle.events import Kind, tagged
from kb.play.acts.activating import ability_is_activated
from kb.play.acts.announcing import Announced
from kb.play.acts.casting import spell_is_cast
from kb.play.acts.lands import land_is_played
from kb.play.acts.ruling import must_be_legal
from kb.play.acts.special_actions import take_a_special_action
from kb.play.events import happen
from kb.play.play import IllegalError, Play
from kb.play.spells.preparing import prepare_spell_is_cast, prepare_spell_of
from kb.play.stories.naming import face_named, fits, is_an_id, spellings, with_ids
from kb.rulings.findings import violated
from kb.rulings.registry import credited
from ontology.messages import quoted, say

Q = TypeVar("Q", bound=Question)
_DEEDS: dict[type, Callable[[Play, Any], object]] = {}


def takes(kind: type[Q]) -> Callable[[Callable[[Play, Q], object]], Callable[[Play, Q], object]]:
    """Declares what a step does, once its names are ids. An action with no such function is only ruled on."""
    return lambda function: _DEEDS.setdefault(kind, function)


def take_step(play: Play, stated: Question) -> None:
    stated = _by_its_permanent(play, stated) if isinstance(stated, CastStep) else stated
    step = with_ids(play, stated)
    if isinstance(step, CastStep | PlayLandStep) and step.face is None and not is_an_id(play.game, stated.object):  # type: ignore[attr-defined]
        step = step.model_copy(update={"face": stated.object})  # type: ignore[attr-defined]
    if isinstance(step, Action) and (player := step.actor()) and play.game.priority != player:
        play.change(priority=player)
    try:
        if isinstance(step, Action) and not isinstance(step, CastStep | ActivateStep | PlayLandStep):
            must_be_legal(play, play.game, step)
        if deed := next((_DEEDS[kind] for kind in type(step).__mro__ if kind in _DEEDS), None):
            deed(play, step)
    except IllegalError as error:
        if isinstance(step, Action):
            error.claim = claim_of(play.game, step)  # type: ignore[arg-type]
        raise


def _by_its_permanent(play: Play, step: CastStep) -> CastStep:
    """A prepare spell's name means the prepared permanent, where no card has that name."""
    for found in (each for each in play.game.in_zone("battlefield") if each.controller == step.player):
        card = found.match.card
        is_called_so = (
            card and card.layout == "prepare" and card.faces[-1].name.lower() in spellings(play.game, step.object)
        )
        if is_called_so and not any(each.zone == "hand" for each in fits(play, step.object)):
            return step.model_copy(update={"object": found.id})
    return step


def _announced(step: CastStep | ActivateStep) -> Announced:
    return Announced(step.targets if step.states("targets") else None, step.x, step.modes)


@takes(CastStep)
def _cast(play: Play, step: CastStep) -> None:
    if (prepared := prepare_spell_of(play, step.object)) is not None:
        prepare_spell_is_cast(play, step.player, step.object, prepared, _announced(step))
        return
    face = face_named(play.game, play.game.objects[step.object], step.face)
    spell_is_cast(play, step.player, step.object, _announced(step), face)


@takes(PlayLandStep)
def _play_land(play: Play, step: PlayLandStep) -> None:
    land_is_played(play, step.player, step.object, face_named(play.game, play.game.objects[step.object], step.face))


def abilities_meant(play: Play, step: ActivateStep) -> list[Activation]:
    listed = activated_abilities(play.game, step.object)
    if isinstance(step.ability, int):
        meant = listed[step.ability - 1 : step.ability]
    else:
        meant = [listed[place - 1] for place in places_called(play.game, step.object, step.ability)]
    return list({each.ability.text: each.ability for each in meant if play.sure(each.present)}.values())


@takes(ActivateStep)
def _activate(play: Play, step: ActivateStep) -> None:
    if abilities := abilities_meant(play, step):
        ability = play.choose(
            step.player, "ability", abilities, label=lambda each: quoted(each.text), about=step.object
        )
        ability_is_activated(play, step.player, step.object, ability, _announced(step))
        return
    if isinstance(step.ability, str):
        actions = special_actions_called(play.game, step.object, step.ability)
    else:
        actions = special_actions_of(play.game, step.object) if step.ability == 1 else []
    keyword = way_called(play.board[step.object], step.ability) if isinstance(step.ability, str) else ""
    # "Morph" names the way to cast a card, and the way to turn a permanent face up.
    if actions and (not keyword or any(each.zone == play.game.objects[step.object].zone for each in actions)):
        take_a_special_action(play, step.player, step.object, actions, step.x)
        return
    if keyword:
        card = play.game.objects[step.object]
        spell_is_cast(play, step.player, card.id, _announced(step)._replace(keyword=keyword))
        return
    if isinstance(step.ability, int):
        must_be_legal(play, play.game, step)
    play.heed(about=[step.object])
    raise IllegalError(
        [
            credited(
                violated(
                    say("play-no-such-ability", card=play.label(step.object), words=str(step.ability)), rule="602.2"
                )
            )
        ]
    )


@takes(PayLife)
def _pay_life(play: Play, step: PayLife) -> None:
    happen(play, [Event.of(kind=Kind.LOSE_LIFE, who=step.player, amount=step.amount, tags=tagged("paid"))])
