"""Clauses on how damage is divided: "2 to the Bears and 1 to the Elves", "and the rest tramples over"."""

from kb.questions.stories import acts, cards
from kb.questions.stories.combat import attackers_of, block_of_this_combat, foes_of
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Party, Thing


def read_a_share(roles: Roles) -> bool:
    """False for any other clause. The share is checked, so only the ways that divide it so are left."""
    scene, clause = roles.scene, roles.clause
    if roles.russian or not scene.deeds or roles.is_permission:
        return False
    if clause.verb == "trample":
        block = block_of_this_combat(scene)
        acts.require(roles, block is not None and len({attacker for _, attacker in block.pairs}) == 1)
        roles.stated_player()
        scene.is_trampling_over = True
        return True
    rest = [
        each for each in clause.phrases if not (each.before_verb and (each.is_person or each.is_("pronoun", "they")))
    ]
    if clause.verb not in ("deal", "put") or len(rest) != 2 or clause.is_passive:
        return False
    amount, whom = rest
    is_an_amount = (amount.is_("number") or amount.is_("noun", "damage", "one")) and amount.count and not amount.prep
    if not (is_an_amount and whom.prep in ("to", "on", "at") and (whom.is_thing or whom.is_person)):
        return False
    last, source = scene.deeds[-1], _divider(roles)
    if source is None:
        return False
    player = last.player if last.kind == "cast" else source.controller
    acts.require(roles, roles.stated_player() in (None, player))
    roles.player, clause.phrases = player, []
    foes = foes_of(scene, source)
    victims: list[Party] = roles.parties([whom], foes.__contains__ if foes else is_permanent)
    acts.require(roles, len(victims) == 1)
    if last.kind == "cast" and victims[0] not in last.targets:
        acts.aim(roles, last, victims)
    things = [each for each in victims if isinstance(each, Thing)]
    struck = next((each for each in victims if isinstance(each, str)), None)
    scene.checks.append(Asked("events", clause.span, things, struck, "damage", source=source, equals=amount.count))
    scene.has_connected |= last.kind == "block"
    return True


def _divider(roles: Roles) -> Thing | None:
    """The spell with several targets that was just cast, or the one attacker that is blocked."""
    scene, last = roles.scene, roles.scene.deeds[-1]
    if last.kind == "cast" and last.thing and cards.damage_amounts(last.thing):
        slots = cards.slots_of(program := cards.spell_program(last.thing))
        is_divided = len(slots) == 1 and slots[0].most != 1 and not (program and program.choice)
        return last.thing if is_divided else None
    blocked = [each for each in attackers_of(scene) if foes_of(scene, each)] if last.kind == "block" else []
    doer = next((each for each in roles.clause.bare if each.before_verb), None)
    is_the_attackers = doer is None or (doer.value == "i") == (last.player != YOU)
    return blocked[0] if len(blocked) == 1 and is_the_attackers else None
