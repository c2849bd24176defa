"""Asking whether something comes back, and to whom."""

from kb.oracle.steps import Move, PhaseOut
from kb.oracle.terms import InZone, Ref
from kb.oracle.walking import walk
from kb.questions.stories import acts, cards, happenings, purposes
from kb.questions.stories.fates import may_change_hands, subjects
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import Fits, is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Scene, Thing, is_untouched
from kb.questions.stories.selecting import program_of


def whose_zone(roles: Roles, place: Phrase | None, things: list[Thing]) -> str | None:
    """ "To my hand", «мне в руку». A card of no stated side is then taken to be that player's."""
    owner = place.owner if place else None
    if roles.russian and not owner:
        owner = roles.clause.take_one(
            lambda each: each.is_person and not each.prep and each.may_be("datv") and not each.may_be("nomn")
        )
    if owner is None or owner.value not in ("i", "you", "he", "they", "third", "opponent"):
        return None
    player = player_of(roles.scene, owner)
    for thing in things:
        thing.likely = player
    return player


def _may_come_back(scene: Scene, thing: Thing) -> bool:
    """A spell may be returned from the stack or the graveyard, but only if something is aimed at it."""
    return (
        not thing.is_spell
        or any(thing in each.targets for each in scene.deeds)
        or not any(map(is_permanent, scene.things))
    )


def _may_have_left(scene: Scene) -> Fits:
    """What a card was sacrificed to isn't the "it" that comes back."""
    lost = [one for each in scene.deeds for one in each.paid_with]
    users = [each.thing for each in scene.deeds if each.paid_with and each.thing not in lost]
    if not any(map(is_permanent, scene.things)):
        return lambda each: any(each in one.targets for one in scene.deeds) or len(scene.things) == 1
    return lambda each: is_permanent(each) and each not in users


def _waits_in_the_graveyard(thing: Thing) -> bool:
    """It is brought back by something else than its own leaving."""
    leaving = [*cards.triggers_on(thing, "dies"), *cards.triggers_on(thing, "leaves")]
    steps = [step for each in cards.triggers_of(thing) for step in cards.steps_of(each.does.value)]
    returns = any(
        isinstance(each, Move) and each.what is Ref.SELF and InZone("graveyard") in walk(each.origin) for each in steps
    )
    return returns and not leaving


def _has_phased_out(scene: Scene) -> bool:
    return any(purposes.does(each, PhaseOut) for each in scene.deeds)


def _phasing_in(roles: Roles, things: list[Thing]) -> Asked:
    """It is asked of its controller's next turn, which is when that would happen."""
    scene, player = roles.scene, purposes.side_of(things[0]) or YOU
    acts.require(roles, not (scene.until or roles.clause.sees(lambda each: each.kind == "time")))
    scene.until_turn_of, scene.until, scene.has_passed = player, "upkeep", True
    return Asked("zone", roles.clause.span, things, detail="battlefield")


def returning(roles: Roles) -> Asked:
    clause = roles.clause
    player = roles.stated_player(
        or_pronoun=len(clause.bare) == 2 and clause.bare[0].value == "he" and not roles.russian
    )
    keyword = clause.take_one(lambda each: each.is_("keyword", "persist", "undying"))
    # "One of them" is whichever its player picks.
    acts.require(
        roles, not clause.sees(lambda each: not each.prep and (each.is_("pronoun", "one") or each.is_("number")))
    )
    is_brought = bool(player or (keyword and (clause.verb == "bring" or (keyword.before_verb and clause.bare))))
    if (
        not is_brought
        and not roles.russian
        and len(clause.bare) == 2
        and clause.bare[1].kind != "state"
        and roles.scene.deeds
    ):
        # "Does it return him to hand?"
        acts.require(
            roles,
            all(
                roles.scene.deeds_of(each, "cast", "activate") or cards.triggers_of(each)
                for each in (roles.subjects() if clause.bare[0].kind == "thing" else ())
            ),
        )
        clause.take_one(lambda each: each.before_verb and each.is_("pronoun", "it", "that"))
        is_brought = True

    def may_be_meant(thing: Thing) -> bool:
        """Nobody gets back the spell that took their permanent."""
        casters = {each.player for each in roles.scene.deeds_of(thing, "cast")}
        is_the_takers = bool(player and casters - {player}) and may_change_hands(roles.scene)
        return _may_come_back(roles.scene, thing) and not is_the_takers

    things = roles.objects(may_be_meant) if is_brought else subjects(roles, _may_have_left(roles.scene))
    if (clause.verb == "bring" and not is_brought) or (
        keyword and not all(cards.has_keyword(each, keyword.value) for each in things)
    ):
        raise roles.unclear()
    for thing in things:
        is_unplaced = thing.span[0] >= clause.span[0] and not (thing.zone or thing.facts.get("is_present"))
        thing.zone = "graveyard" if is_unplaced and _waits_in_the_graveyard(thing) else thing.zone
    if origin := clause.take_one(lambda each: each.is_("zone", "graveyard", "exile") and each.prep == "from"):
        for thing in (each for each in things if is_untouched(roles.scene, each) and not each.facts.get("is_present")):
            thing.zone = thing.zone or (origin.value if thing.span[0] >= clause.span[0] else "")
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on", "to"))
    if not things:
        raise roles.unclear()
    if _has_phased_out(roles.scene) and not place and not any(each.zone for each in things):
        return _phasing_in(roles, things)
    if control := clause.take_one(lambda each: each.is_("noun", "control") and each.owner):
        assert control.owner is not None
        return Asked("zone", clause.span, things, player_of(roles.scene, control.owner), "battlefield")
    if whose := clause.take_one(lambda each: each.prep == "as" and each.is_("pronoun", "mine", "theirs")):
        return Asked("zone", clause.span, things, player_of(roles.scene, whose), "battlefield")
    if keyword and not roles.scene.deeds and not roles.following:
        happenings.effect(roles, "die", happenings.RESULTS["die"][0], OPPONENT, list(things))
    if player and may_change_hands(roles.scene) and not place:
        return Asked("zone", clause.span, things, player, "battlefield")
    is_spell = (
        place
        and place.value == "hand"
        and all(
            roles.scene.deeds_of(each, "cast")
            and any(each in one.targets and cards.aims_at_the_stack(program_of(one)) for one in roles.scene.deeds)
            for each in things
        )
    )
    is_swept = place and place.value == "hand" and any(each.method == "overload" for each in roles.scene.deeds)
    if is_spell or (is_swept and all(is_untouched(roles.scene, each) and not each.zone for each in things)):
        return Asked("zone", clause.span, things, detail="hand")
    player = whose_zone(roles, place, things) or player
    for thing in things:
        thing.likely = player or thing.likely
    asked = Asked("returns", clause.span, things, player, detail=place.value if place else "")
    if state := clause.take_one(lambda each: each.is_("state", "tapped", "untapped") and not each.before_verb):
        return Asked("tapped", clause.span, things, is_negated=state.value == "untapped", premise=asked)
    return asked
