"""Questions that are put as on a rule, and are settled by playing the plainest case of it."""

from kb.oracle.steps import DealDamage
from kb.questions.stories import acts, cards, exercises, purposes
from kb.questions.stories.fates import subjects
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene
from kb.questions.vocabulary import Sense

_MOST_MULLIGANS = 7


def read_sickness(roles: Roles) -> Asked:
    """ "Does it have summoning sickness?", of what has just come: it is a creature without haste."""
    scene, span, things = roles.scene, roles.clause.span, subjects(roles)
    acts.require(
        roles, len(things) == 1 and not cards.may_become_a_creature(things[0]) and "vehicle" not in things[0].kinds
    )
    thing = things[0]
    came = scene.deeds_of(thing, "cast", "play_land")
    is_new = (
        came == scene.deeds[-1:] and not any(each.ends_a_turn or each.is_past for each in came)
        if scene.deeds
        else (thing.span[0] >= span[0] or thing.facts.get("summoning_sick", False))
    )
    if not is_new and len(scene.deeds) == 1 and thing in scene.deeds[0].targets and not scene.deeds[0].ends_a_turn:
        # "I blink it."
        is_new = True
        scene.checks.append(Asked("events", span, things, detail="enters"))
        roles.clause.mark("again")
    acts.require(roles, is_new and not (scene.has_passed or roles.following or "next_turn" in roles.clause.marks))
    parts = [Asked("has", span, things, qualities=[word], is_negated=word == "haste") for word in ("creature", "haste")]
    return Asked("both", span, things, parts=parts)


def read_the_legend_rule(roles: Roles) -> Asked:
    """One of the namesakes dies, where nothing else would make it."""
    scene = roles.scene
    roles.clause.take_one(lambda each: each.is_("pronoun", "that"))
    things = [each for each in scene.things if is_permanent(each) and purposes.is_on_the_battlefield(scene, each)]
    twins = [each for each in things if each.named and sum(one.named == each.named for one in things) > 1]
    copiers = [each for each in things if cards.may_enter_as_a_copy(each) and scene.deeds_of(each, "cast")]
    acts.require(roles, not any(map(purposes.may_remove, scene.deeds)) and not any(map(cards.makes_tokens, copiers)))
    acts.require(roles, bool(twins or copiers) and not any(each.thing and each.thing.is_spell for each in scene.deeds))
    acts.require(roles, all(each.kind in ("cast", "play_land") for each in scene.deeds))
    legends = [each for each in things if each in twins + copiers or (copiers and "legendary" in each.kinds)]
    return Asked("dies", roles.clause.span, legends, is_of_any=True)


def read_using_the_stack(roles: Roles) -> Asked:
    """Play stops as soon as the one deed is done."""
    scene, clause = roles.scene, roles.clause
    if not scene.deeds:
        ability = clause.take_one(lambda each: each.is_("noun", "ability") and each.of)
        things = roles.things([ability.of]) if ability and ability.of else roles.subjects()
        acts.require(roles, len(things) == 1 and not (ability and set(ability.mods) - set(_ordinals(ability))))
        places = [int(each.value) for each in _ordinals(ability)] if ability else []
        uses = [
            each for each in exercises.uses_of(things[0]) if each.how == "activate" and places in ([], [each.place])
        ]
        exercises.put_to_work(roles, things[0], exercises.one_of(roles, uses), YOU)
    clause.take_one(lambda each: each.is_("pronoun", "it", "that"))
    deed = scene.deeds[-1]
    acts.require(roles, len(scene.deeds) == 1 and deed.kind in ("cast", "activate", "play_land"))
    acts.require(roles, all(cards.triggers_of(each) == [] for each in scene.things))
    is_on_mana = clause.mark("of_a_mana_ability")
    acts.require(roles, not is_on_mana or (deed.kind == "activate" and deed.thing is not None))
    return Asked("stacked", clause.span, is_negated=is_on_mana)


def _ordinals(phrase: Phrase) -> list[Sense]:
    return [each for each in phrase.mods if each.kind == "ordinal" and each.value.isdecimal()]


def read_commander_damage(roles: Roles) -> Asked:
    """ "Is that commander damage?", "how much commander damage does it deal?" """
    scene, clause = roles.scene, roles.clause
    noun = clause.take_one(lambda each: each.is_("noun", "commander_damage"))
    acts.require(roles, noun is not None and noun.count is None and not scene.commander_damage)
    acts.require(roles, clause.verb in ("", "be", "deal", "take", "get", "connect", "work"))
    clause.take_one(lambda each: each.is_("pronoun", "that") or (each.is_("noun", "damage") and each.has("det", "the")))
    if clause.verb in ("take", "get"):
        roles.stated_player()
    is_of_a_dealer = clause.verb in ("deal", "connect") and clause.sees(lambda each: each.is_thing and each.before_verb)
    dealers = roles.subjects(is_creature) if is_of_a_dealer else []
    clause.take_one(lambda each: each.is_("pronoun", "it") and not each.prep)
    acts.require(roles, len(dealers) < 2 and any(each.facts.get("commander") for each in scene.things))
    if dealers and not scene.last("attack") and not any(purposes.does(each, DealDamage) for each in scene.deeds):
        acts.require(
            roles, not dealers[0].facts.get("is_made") and not any(each.kind == "effect" for each in scene.deeds)
        )
        exercises.let_it_connect(roles, dealers[0]).begins_a_turn |= bool(scene.deeds_of(dealers[0], "cast"))
    scene.checks.append(Asked("events", clause.span, detail="damage"))
    asked = Asked("events", clause.span, player=roles.player, detail="commander_damage", is_counted=clause.wh == "many")
    asked.source = next(iter(dealers), None)
    return asked


def has_mulliganed(scene: Scene) -> bool:
    return any("mulligans" in each for each in scene.players.values())


def read_the_mulligans(roles: Roles) -> bool:
    """ "I mulligan twice and keep". False for a clause that isn't on them."""
    scene, clause = roles.scene, roles.clause
    has_some = has_mulliganed(scene)
    if has_some and clause.verb == "keep" and not clause.is_asked and all(each.is_person for each in clause.phrases):
        return "mulligans" in scene.players[roles.actor()]
    noun = (
        None
        if clause.is_asked or clause.verb not in ("", "take", "mulligan")
        else clause.take_one(lambda each: each.is_("noun", "mulligan"))
    )
    if noun is None and (clause.verb != "mulligan" or clause.is_asked):
        return False
    times, player = clause.take_one(acts.is_times), roles.actor()
    count = (times.count if times else noun.count if noun else None) or (1 if not (noun and noun.plural) else 0)
    acts.require(roles, 0 < count <= _MOST_MULLIGANS and not (noun and noun.has("det", "no")) and not scene.deeds)
    scene.players[player]["mulligans"] = scene.players[player].get("mulligans", 0) + count
    return True


def read_the_opening_hand(roles: Roles) -> Asked:
    """ "How many cards do I start with?" """
    scene, clause = roles.scene, roles.clause
    cards_meant = clause.take_one(lambda each: each.values("thing") == ["card"] and not each.named)
    clause.take_one(lambda each: each.is_("noun", "game"))
    clause.take_one(lambda each: each.is_("zone", "hand"))
    acts.require(roles, cards_meant is not None and clause.verb in ("begin", "keep", "have") and not scene.things)
    player = roles.actor()
    acts.require(roles, "mulligans" in scene.players[player] and not scene.deeds)
    # The last of them is played.
    scene.players[player]["mulligans"] -= 1
    return Asked("opening hand", clause.span, player=player, is_counted=True)
