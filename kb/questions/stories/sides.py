"""An amount that is asked of several players together: a team's, or all the opponents'."""

from kb.questions.stories import acts, cards
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, TEAMMATE, TWO_HEADED, YOU, Asked
from ontology.messages import say
from ontology.values import replace

_SUMMED = ("life_lost", "life_gained", "damage")
_SHARED = ("life", "poison", "status")
_OWNERS = {"i": YOU, "we": YOU, "they": OPPONENT, "he": OPPONENT, "theirs": OPPONENT}


def _side_called(roles: Roles, phrase: Phrase) -> str | None:
    is_a_team = roles.scene.variant_played == TWO_HEADED
    if phrase.is_("noun", "team") and phrase.owner and is_a_team and not phrase.mods:
        # Where creatures may be meant, "my team" is they.
        is_of_players = roles.clause.verb in ("lose", "gain", "win") or not any(map(is_creature, roles.scene.things))
        is_of_life = roles.clause.sees(lambda each: each.is_("noun", "life", "poison"))
        return _OWNERS.get(phrase.owner.value) if is_of_players or is_of_life else None
    is_all = phrase.plural and phrase.count is None and not phrase.mods
    if phrase.is_("person", "opponent") and is_all and (is_a_team or "in_total" in roles.clause.marks):
        return OPPONENT if len(roles.scene.seats) > 2 and not roles.scene.may_have_more_players else None
    return None


def take_the_side(roles: Roles) -> str | None:
    """The subject that names a side is read as one of its players."""
    phrases = roles.clause.phrases
    for place, phrase in enumerate(phrases):
        if roles.is_subject(phrase) and (side := _side_called(roles, phrase)):
            kind, value = ("pronoun", "i") if side == YOU else ("person", "opponent")
            phrases[place] = replace(phrase, kind=kind, value=value, owner=None, plural=False, players=())
            return side
    return None


def pronouns_of(roles: Roles) -> set[str]:
    """With "each" for "each opponent"."""
    people = [each for each in roles.clause.phrases if each.kind in ("pronoun", "person")]
    return {"each" if each.has("det", "each") else each.value for each in people}


def widen_to_the_side(roles: Roles, asked: Asked, side: str | None, pronouns: set[str]) -> None:
    """ "We" is the whole team. "They" may be one opponent or all."""
    scene, is_a_team = roles.scene, roles.scene.variant_played == TWO_HEADED
    if is_a_team and asked.what in _SHARED:
        return
    if "each" in pronouns and asked.detail in _SUMMED and not asked.source and (attack := scene.last("attack")):
        # Combat damage is dealt to one of them, and "each" speaks of what a trigger does to all.
        acts.require(
            roles, len({whom for _, whom in attack.pairs}) > 1 or not any(map(cards.triggers_of, scene.things))
        )
    if "each" in pronouns and len(scene.seats) > 2:
        acts.require(roles, asked.player == OPPONENT and not asked.is_in_total)
        asked.allies, asked.is_of_all = [each for each in scene.seats if each not in (YOU, TEAMMATE, OPPONENT)], True
        return
    if "we" in pronouns and is_a_team and asked.player == YOU:
        side = YOU
    is_summed = asked.what == "events" and asked.detail in _SUMMED and not asked.things
    is_open = "they" in pronouns and asked.player == OPPONENT and (is_a_team or asked.is_in_total)
    if is_open and is_summed and len(scene.seats) > 2 and scene.fork(say("ask-open-player")):
        side = OPPONENT
    if side:
        acts.require(roles, is_summed and asked.player == side)
        asked.allies = [each for each in scene.seats if each != side and (each in (YOU, TEAMMATE)) == (side == YOU)]
