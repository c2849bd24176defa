"""Clauses in which a player activates an ability, or sacrifices something to one."""

from kb.questions.stories import cards
from kb.questions.stories.acts import activate, aim, repeat, require, use
from kb.questions.stories.facts import read_wearing
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import anything, is_creature, is_permanent, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Party, Thing, is_untouched

_SELECTORS = {"plus": "plus", "minus": "minus", "last": "last", "mana": "mana", "tap": "tap", "loyalty": "loyalty"}
_BY_VERB = {
    "equip": "equip",
    "attach": "equip",
    "crew": "crew",
    "cycle": "cycling",
    "tap": "tap",
    "ping": "ping",
    "regenerate": "regenerate",
    "animate": "animate",
}


def _selectors(phrase: Phrase) -> set[str]:
    words = {
        _SELECTORS.get(mod.value, mod.value)
        for mod in phrase.mods
        if mod.kind in ("sign", "kind", "quality", "keyword")
    }
    return words | {f"#{each}" for each in phrase.values("ordinal")}


def read_activating(roles: Roles) -> None:
    """ "I crack it", "I use its -2", "I equip it to the Bears", "I ping it with the Sorcerer"."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    if verb in ("equip", "attach") and (clause.is_passive or clause.form == "done"):
        read_wearing(roles)
        return
    roles.stated_player()
    selectors = ({_BY_VERB[verb]} if verb in _BY_VERB else set()) | ({"animate"} if clause.mark("animating") else set())
    ability = clause.take_one(lambda each: each.is_("noun", "ability") or each.is_("sign"))
    sources: list[Thing] = []
    if ability:
        selectors |= _selectors(ability)
        sources = things_of(scene, ability.of, cards.activations_of, actor=roles.player) if ability.of else []
    if verb == "ping":
        sources = roles.means(cards.activations_of) or ([] if roles.player else roles.subjects(cards.activations_of))
    elif verb == "equip" and not clause.sees(lambda each: each.prep in ("to", "on")):
        sources = roles.means(_is_equipment)
    sources = sources or roles.things(
        roles.object_phrases(), _is_equipment if "equip" in selectors else cards.activations_of
    )
    if not sources and ability and ability.owner:
        sources = things_of(scene, Phrase(ability.span, "pronoun", "it"), cards.activations_of)
    require(roles, len(sources) == 1)
    (source,) = sources
    if clause.take_one(
        lambda each: each.is_("noun", "mana") and each.prep == "for" and not each.mods and each.count is None
    ):
        selectors.add("mana")
    if verb == "equip" and not _is_equipment(source):
        raise roles.unclear()
    helpers = roles.means(is_creature) if verb == "crew" else []
    itself = clause.take_one(lambda each: each.is_("pronoun", "itself"))
    targets: list[Party] = [source] if itself else roles.aims(lambda each: each is not source and not each.is_spell)
    if verb in ("ping", "equip"):
        targets += roles.parties(
            clause.take(lambda each: not each.prep and (each.is_thing or each.is_person)), is_permanent
        )
    deed = activate(roles, source, roles.actor(source.controller), *selectors)
    deed.paid_with = helpers
    for thing in (*helpers, *(each for each in targets if isinstance(each, Thing) and "equip" in selectors)):
        thing.likely = thing.likely or deed.player
    aim(roles, deed, targets)
    repeat(roles, deed)
    scene.last_subjects, scene.last_named = [], [source]


def _is_equipment(thing: Thing) -> bool:
    return "equipment" in thing.kinds


def read_sacrificing(roles: Roles) -> bool:
    """To an outlet, or for its own ability. False where neither is meant."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be")
    outlet = clause.take(
        lambda each: each.is_thing and each.prep in ("to", "in", "for", "with", "using", "under", "on")
    )
    victims = roles.objects(
        lambda each: (
            is_permanent(each)
            and (roles.player in (None, each.controller or roles.player) or not is_untouched(scene, each))
        )
    )
    require(roles, bool(victims))
    goes_on = clause.link in ("and", "then") and not clause.is_passive and clause.speaker != "third"
    player = roles.player or (scene.last_player if goes_on else None) or victims[0].controller or roles.actor()
    roles.player = scene.last_player = player
    for victim in victims:
        victim.controller = victim.controller or player
    clause.take_one(lambda each: each.is_("noun", "ability") and each.prep in ("to", "for") and not each.of)
    if outlet:
        source, *others = roles.things(outlet, anything)
        require(roles, not others)
        for victim in victims if not source.is_spell else victims[:1]:
            deed = use(roles, source, [], "sacrifice")
            deed.paid_with = victims if source.is_spell else [victim]
            scene.checks.append(Asked("events", clause.span, [victim], detail="sacrificed"))
        return True
    pays_for_itself = [
        any("sacrifice itself" in cards.selectors_of(each) for each in cards.activations_of(one)) for one in victims
    ]
    if all(pays_for_itself):
        for victim in victims:
            deed = activate(roles, victim, player, "sacrifice itself")
            aim(roles, deed, roles.aims(lambda each: each not in victims and not each.is_spell))
        return True
    scene.last_named = victims
    return False


def read_turning_face_up(roles: Roles) -> None:
    roles.stated_player()
    things = roles.objects(is_permanent)
    require(roles, len(things) == 1)
    (thing,) = things
    has_a_way = any(cards.has_keyword(thing, each) for each in ("morph", "megamorph", "disguise"))
    is_told = roles.clause.mark("face_up") and has_a_way and is_untouched(roles.scene, thing)
    require(roles, is_told or "face_down" in thing.facts)
    deed = roles.do("activate", thing, roles.actor(thing.controller))
    deed.selectors.add("face up")
    thing.controller, thing.facts["face_down"] = thing.controller or deed.player, True


def read_removing(roles: Roles) -> None:
    """ "I remove a counter to ping it": the cost stands for the ability."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    counter = clause.take_one(lambda each: each.is_("noun", "counter", "one") or each.is_("number"))

    def pays_so(thing: Thing) -> bool:
        return any("remove" in cards.selectors_of(each) for each in cards.activations_of(thing))

    sources = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "with")), pays_so)
    sources = sources or list(filter(pays_so, scene.things))
    is_one = counter is not None and (counter.count == 1 or (counter.count is None and not counter.plural))
    is_for_something = roles.following is not None and roles.following.link == "purpose"
    require(roles, is_one and is_for_something and len(sources) == 1)
    activate(roles, sources[0], roles.actor(sources[0].controller), "remove")
