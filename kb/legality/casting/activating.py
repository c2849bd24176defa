"""Activating an ability (602.2): whose it is, where it works from, and whether the object has it."""

import re
from collections.abc import Iterator

from kb.game.layers import Unknown, board_of, closed_world, grounds_of, needs
from kb.game.requests.casting import Activate
from kb.game.state import Game
from kb.legality.casting.abilities import INTRINSIC_RULE, Listed, activated_abilities
from kb.legality.casting.choices import choices_assumed, mode_choices, x_choices
from kb.legality.casting.proposals import AbilityProposal, Attempt, best_of
from kb.legality.casting.undescribed import CAN_BE_PAID, SOME_ABILITY, is_undescribed
from kb.legality.casting.wording import IN_ZONE
from kb.oracle.abilities import Topic
from kb.oracle.casting.activated import KEYWORD_ABILITIES, LABELS, ActivatedAbility
from kb.oracle.type_lines import COMMAND_TYPES
from kb.rulings.findings import Findings, holds, supports, undecided, unread, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

KEYWORD_RULES = (INTRINSIC_RULE, *(meaning[0] for meaning in (*KEYWORD_ABILITIES.values(), *LABELS.values())))


@predicate("602.2", "602.1c", "613.1f", on=Activate)
def object_has_the_ability(game: Game, activate: Activate) -> Findings:
    source, place = game.objects[activate.object], activate.ability
    listed = activated_abilities(game, source.id)
    after_the_reminder = len(listed) > 1 and listed[0].ability.rule == INTRINSIC_RULE
    # Not everyone counts a land's reminder text, so the first ability may be the one after it.
    if after_the_reminder and place == 1 and (source.zone != "battlefield" or activate.targets):
        place = 2
    if place > len(listed) and is_undescribed(source):
        listed, place = [Listed(SOME_ABILITY, True)], 1
    present = place <= len(listed) and listed[place - 1].present
    if present is not False:
        yield from needs(present) if isinstance(present, Unknown) else ()
        yield from best_of(_attempts(game, activate, listed[place - 1].ability))
        return
    label = source.label
    if place <= len(listed):
        text = listed[place - 1].ability.text
        because = Words(f"{label} doesn't have “{text}” now.", f"Сейчас у «{label}» нет способности «{text}».")
        removed = grounds_of(game, source.id, "abilities", "types")
        yield violated(because, given=removed)
        if any(ground.rule == "613.1f" for ground in removed):
            yield violated(Words("An effect has removed it.", "Эта способность убрана эффектом."), rule="613.1f")
    elif game.table.deploy_creatures:
        yield undecided(Words("Whether deploying is meant: use `deploy`.", "Не имеется ли в виду `deploy`."))
    else:
        because = Words(
            f"{label} has no activated ability number {place}.", f"У «{label}» нет активируемой способности № {place}."
        )
        yield violated(because)
        only = Words("Only activated abilities can be activated.", "Активировать можно лишь активируемые способности.")
        yield violated(only, rule="602.1c")
    yield from closed_world(game, Topic.ACTIVATE, about=[source.id])


def _attempts(game: Game, activate: Activate, ability: ActivatedAbility) -> Iterator[Attempt]:
    has_x = re.search(r"\bX\b", ability.text.partition(": ")[0]) is not None
    for x in x_choices(game, activate.x, activate.targets, has_x=has_x):
        for modes in mode_choices(ability.announcement, activate.modes):
            facts = choices_assumed(x, modes, x_stated=activate.states("x"), modes_stated=activate.states("modes"))
            proposal = AbilityProposal(
                player=activate.player,
                source=activate.object,
                before=game,
                announcement=ability.announcement,
                targets=activate.targets if activate.states("targets") else None,
                x=x,
                modes=modes,
                assuming=(*facts, CAN_BE_PAID) if ability is SOME_ABILITY else facts,
                ability=ability,
            )
            yield Attempt(game, proposal, modes)


@predicate("602.2", *KEYWORD_RULES, on=AbilityProposal, stage=-2)
def player_may_activate_abilities_of_the_object(game: Game, proposal: AbilityProposal) -> Findings:
    board, ability, player, label = board_of(game), proposal.ability, proposal.player, proposal.label
    if ability.unread:
        yield unread(
            Words(
                f"An ability of {label} whose cost or instructions we can't read: “{ability.text}”",
                f"Способность карты «{label}», стоимость или условия которой не удалось разобрать: «{ability.text}»",
            )
        )
    if ability.players is None:
        allowed = board[proposal.source].controlled_by(player)
    else:
        allowed = board.matches(ability.players, player, board.view(proposal.source))
    given = grounds_of(game, proposal.source, "controller")
    if isinstance(allowed, Unknown):
        yield from needs(allowed)
    elif not allowed:
        because = Words(
            f"{player} isn't a player who may activate this ability of {label}.",
            f"{player} не вправе активировать эту способность «{label}».",
        )
        yield violated(because, given=given)
    else:
        if ability.rule:
            defined = Words(
                f"“{ability.text}” is an activated ability.", f"«{ability.text}» — активируемая способность."
            )
            given.append(supports(defined, rule=ability.rule))
        because = Words(
            f"{player} may activate “{ability.text}” of {label}.",
            f"{player} вправе активировать у «{label}» способность «{ability.text}».",
        )
        yield holds(because, given=given)


@predicate("113.6", "113.6m", "113.6j", *KEYWORD_RULES, on=AbilityProposal, stage=-1)
def ability_works_from_its_zone(game: Game, proposal: AbilityProposal) -> Findings:
    found, ability, label = board_of(game)[proposal.source], proposal.ability, proposal.label
    zone, zones = found.object.zone, ability.zones
    if not found.types.sure.isdisjoint(COMMAND_TYPES):
        zones = frozenset() if found.object.face_down else frozenset({"command", "battlefield"})
    rule = "113.6" if "battlefield" in ability.zones else "113.6j" if "hand" in zones else "113.6m"
    where, home = IN_ZONE[zone], IN_ZONE[min(ability.zones)]
    if zone not in zones:
        because = Words(
            f"This ability works only {home.en}, and {label} is {where.en}.",
            f"Эта способность действует только {home.ru}, а «{label}» находится {where.ru}.",
        )
        yield violated(because, rule=rule)
        if ability.rule and "battlefield" not in zones:
            yield violated(Words(f"It works {home.en}.", f"Она действует {home.ru}."), rule=ability.rule)
    elif "battlefield" not in zones and not ability.rule:
        yield holds(Words(f"This ability works {where.en}.", f"Эта способность действует {where.ru}."), rule=rule)
