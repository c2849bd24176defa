"""What a player meant to do and then didn't: "I was going to Bolt it, but Shocked it", "I nearly blocked"."""

from collections.abc import Callable
from typing import NamedTuple, Self

from kb.questions.stories import acts, aimable, cards
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Scene, Thing

_DONE_INSTEAD = (
    *("cast", "play", "use", "activate", "attack", "block", "hit", "ping", "target", "choose", "kill", "destroy"),
    *("exile", "bounce", "sacrifice", "pump", "equip", "put", "give", "pass", "counter", "respond"),
)
_NOT_INSTEAD = frozenset({"can", "want", "must", "do", "first", "sometime", "last_turn", "earlier", "sequel"})
_SAYS_ONLY_WHOM = ("target", "choose", "hit", "cast", "play", "kill")


class SoFar(NamedTuple):
    """What is only wished for or foreseen hasn't come about: "I want it to connect", "I will take 3"."""

    has_connected: bool
    is_unblocked: bool
    has_passed: bool
    deeds: int
    checks: list[Asked]
    states: list[tuple[int, Asked]]

    @classmethod
    def before(cls, roles: Roles) -> Self | None:
        """None for a clause that tells of what is so."""
        scene, clause = roles.scene, roles.clause
        is_on_an_act = "can" in clause.marks or clause.verb in ("cost", "pay")
        if clause.is_asked and not is_on_an_act and not clause.marks.keys().isdisjoint(("now", "at_once")):
            acts.require(roles, not scene.has_looked_ahead)
        if clause.is_asked or not ("want" in clause.marks or clause.is_to_come):
            return None
        return cls(
            scene.has_connected,
            scene.is_unblocked,
            scene.has_passed,
            len(scene.deeds),
            list(scene.checks),
            list(scene.states),
        )

    def restore(self, scene: Scene) -> None:
        scene.has_looked_ahead |= len(scene.deeds) > self.deeds or scene.has_passed != self.has_passed
        if len(scene.deeds) == self.deeds:
            scene.checks, scene.states, scene.is_unblocked = self.checks, self.states, self.is_unblocked
        scene.has_connected = self.has_connected and scene.has_connected


def _is_done_instead(plan: Clause, following: Clause | None) -> bool:
    if following is None or following.sentence != plan.sentence or following.is_asked or following.is_perfect:
        return False
    doers = [[each.value for each in one.bare if each.before_verb] for one in (plan, following)]
    is_told = following.verb in _DONE_INSTEAD and _NOT_INSTEAD.isdisjoint(following.marks) and not following.is_passive
    is_told = following.verb == plan.verb if "not" in following.marks else is_told
    return is_told and doers[1] in ([], doers[0])


def is_given_up(roles: Roles, pending: list[Clause]) -> bool:
    """A plan that isn't known to be is left as a wish, which the question may be about."""
    clause = roles.clause
    is_forgone, span = clause.mark("forgone"), clause.marks.pop("planned", None)
    if span is None or is_forgone or _is_done_instead(clause, roles.following):
        return is_forgone or span is not None
    is_on_a_price = any(each.is_asked and each.verb in ("cost", "pay") for each in pending)
    acts.require(roles, roles.scene.is_on_permission or is_on_a_price)
    clause.marks["want"] = span
    return False


def read_what_is_given_up(roles: Roles, read: Callable[[Roles], None]) -> None:
    """The cards that it names are there, and nothing is done with them."""
    scene, clause = roles.scene, roles.clause
    pairs = {each: list(each.pairs) for each in scene.deeds}
    told = (list(scene.checks), list(scene.states), list(scene.aimed), dict(scene.payments), list(scene.decided))
    moment = (scene.has_connected, scene.is_unblocked, scene.next_timing, scene.has_passed, scene.next_moment)
    clause.marks["want"] = clause.span
    read(roles)
    plans = [each for each in scene.deeds if each not in pairs]
    is_new_in_combat = any(each.pairs != before for each, before in pairs.items())
    acts.require(roles, (bool(plans) or is_new_in_combat) and len({each.player for each in plans}) < 2)
    scene.deeds[:] = pairs
    for deed, before in pairs.items():
        deed.pairs = before
    scene.checks, scene.states, scene.aimed, scene.payments, scene.decided = told
    scene.has_connected, scene.is_unblocked, scene.next_timing, scene.has_passed, scene.next_moment = moment
    scene.is_unblocked |= any(each.kind == "block" for each in plans) and scene.last("block") is None
    for card in (each.thing for each in plans if each.thing and each.kind != "activate"):
        # In "but I didn't cast it", it is still the card that is spoken of.
        is_denied_next = roles.following is not None and "not" in roles.following.marks
        card.facts["is_used"], card.mentioned = True, card.mentioned if is_denied_next else 0
    scene.has_given_up = True
    scene.plan = plans[-1] if plans and plans[-1].thing else None


def read_the_new_aim(roles: Roles) -> bool:
    """ "But picked the Bears instead": the plan is carried out after all, on something else."""
    scene, clause, plan = roles.scene, roles.clause, roles.scene.plan
    if not (plan and plan.thing and plan.targets) or clause.verb not in _SAYS_ONLY_WHOM or clause.card:
        return False
    rest = [each for each in clause.phrases if not each.before_verb and not _is_its_card(plan, each)]
    if len(rest) != 1 or clause.is_asked or rest[0].prep not in ("", "on", "at") or clause.link == "stop":
        return False
    (aim,) = rest
    is_known = any(each.named == aim.named and is_permanent(each) for each in scene.things) or aim.owner is not None
    if not (aim.is_person or (aim.kind == "thing" and (aim.prep or is_known))) or Thing(aim.span, aim.named).is_spell:
        return False
    acts.require(roles, roles.actor() == plan.player)
    clause.phrases = []
    clause.mark("instead")
    deed = roles.do(plan.kind, plan.thing, plan.player)
    deed.selectors, deed.method, deed.x = plan.selectors, plan.method, plan.x
    acts.aim(roles, deed, roles.parties([aim], aimable.is_aimable(plan.thing)))
    return True


def _is_its_card(plan: Deed, phrase: Phrase) -> bool:
    is_named = plan.thing is not None and phrase.named is not None and phrase.named == plan.thing.named
    return is_named or (phrase.is_("pronoun", "it") and not phrase.prep)


def hand_on_the_aim(roles: Roles, plan: Deed | None) -> None:
    """ "But went with Shock instead" is aimed as the plan was."""
    deed = next((each for each in roles.scene.deeds[-1:] if each.span == roles.clause.span), None)
    if not (plan and plan.thing and deed and deed.thing) or deed.is_asked or roles.clause.link == "stop":
        return
    roles.clause.mark("instead")
    old, new = cards.spell_program(plan.thing), cards.spell_program(deed.thing)
    is_alike = len(cards.slots_of(old)) == len(cards.slots_of(new)) == 1 and cards.is_hostile(old) == cards.is_hostile(
        new
    )
    if is_alike and deed.kind == "cast" and not deed.targets and not cards.aims_at_the_stack(new):
        acts.aim(roles, deed, list(plan.targets))
