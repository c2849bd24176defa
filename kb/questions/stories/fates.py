"""Questions on what becomes of a thing or a player: does it die, come back, resolve; do I lose?"""

from collections.abc import Callable

from kb.questions.stories import acts, cards, demands, happenings
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import anything, is_creature, is_permanent, may_die, player_of
from kb.questions.stories.results import take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Thing, other
from kb.questions.stories.selecting import concepts_of


def subjects(roles: Roles, fits: Callable[[Thing], object] = is_permanent) -> list[Thing]:
    found = roles.subjects(fits)
    if not found and roles.russian:
        # A plural name's case isn't always known.
        found = roles.things(
            roles.clause.take(lambda each: each.named and not each.prep and not each.is_instrumental), fits
        )
    if not found:
        raise roles.unclear()
    return found


def fate(roles: Roles) -> Asked:
    """Does it die, does it survive Shock, do I survive."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    if player := roles.stated_player(or_pronoun=False):
        clause.take(
            lambda each: (
                each.prep == "thanks" and (each.of or each).named in [one.named for one in scene.things if one.named]
            )
        )
        return Asked("status", clause.span, player=player, detail="lost", is_negated=verb != "die")
    things = subjects(roles, may_die if any(map(is_permanent, scene.things)) else anything)
    _take_how(roles)
    if verb == "die" and not any(map(cards.triggers_of, scene.things)):
        # With no trigger to wait for, there is no later.
        clause.mark("at_once", "just")
    causes = roles.things(
        clause.take(lambda each: each.is_thing and each.prep in ("", "to", "from", "against", "under")),
        lambda each: each not in things,
    )
    for cause in causes:
        bring_about(roles, cause, things)
    return Asked("dies" if verb == "die" else "survives", clause.span, things)


def _take_how(roles: Roles) -> None:
    """ "From the damage", "to deathtouch": it names what the story holds already."""
    scene, clause = roles.scene, roles.clause
    if scene.deeds:
        clause.take_one(
            lambda each: each.is_("noun", "damage") and not each.count and not each.of and (each.prep or roles.russian)
        )
        clause.take_one(
            lambda each: (
                each.is_("keyword", "deathtouch") and any(cards.has_keyword(one, "deathtouch") for one in scene.things)
            )
        )


def bring_about(roles: Roles, cause: Thing, victims: list[Thing]) -> None:
    """The question itself supposes the spell. A creature must be in the fight, and a static effect is just there."""
    scene = roles.scene
    is_in_combat = any(cause in pair for deed in scene.deeds for pair in deed.pairs)
    if is_in_combat or (scene.deeds_of(cause, "cast", "activate") and not cause.is_spell):
        return
    for victim in victims:
        victim.likely = victim.likely or (
            other(cause.controller)
            if cause.controller
            else YOU
            if roles.clause.verb in ("die", "survive", "save")
            else other(roles.player or YOU)
        )
    if cause.is_spell or cards.own_entering_triggers(cause):
        is_new = not scene.deeds_of(cause, "cast")
        roles.player = roles.player or cause.controller or other(victims[0].controller or victims[0].likely or YOU)
        happenings.use_for(roles, cause, list(victims)).is_supposed = is_new
    elif len(abilities := [each for each in cards.activations_of(cause) if not each.adds_mana]) == 1 and (
        roles.clause.verb in concepts_of(abilities[0])
        and not is_creature(cause)
        and not abilities[0].has_x
        and not demands.counts_its_counters(cause)
    ):
        roles.player = cause.controller or other(victims[0].controller or victims[0].likely or YOU)
        acts.use(roles, cause, list(victims) if cards.slots_of(abilities[0].program) else []).is_supposed = True
    elif (
        is_creature(cause)
        or not cards.has_a_static_ability(cause)
        or "aura" in cause.kinds
        or cards.activations_of(cause)
    ):
        raise roles.unclear()
    else:
        cause.likely = cause.likely or other(victims[0].controller or victims[0].likely or YOU)


def result(roles: Roles) -> Asked:
    """Does Shock kill it, is it exiled, do I have to sacrifice it."""
    scene, clause = roles.scene, roles.clause
    _, measure, detail = happenings.RESULTS[clause.verb]
    roles.stated_player(or_pronoun=False)
    _take_how(roles)
    sources = happenings.agents(roles)
    victims = happenings.victims_of(roles)
    if not victims or len(sources) > 1:
        raise roles.unclear()
    if sources and clause.verb == "counter" and not sources[0].is_spell:
        for victim in (each for each in victims if not scene.deeds_of(each, "cast")):
            acts.cast(roles, victim, victim.controller or other(sources[0].controller or OPPONENT))
        sources[0].likely = sources[0].likely or other(victims[0].controller or YOU)
    elif not sources and clause.verb == "counter" and not scene.deeds and len(victims) == 1 and victims[0].named:
        acts.require(roles, any(map(cards.triggers_of, (each for each in scene.things if each not in victims))))
        acts.cast(roles, victims[0], victims[0].controller or YOU)
    elif sources:
        bring_about(roles, sources[0], victims)
        for deed in scene.deeds_of(sources[0], "cast")[-1:]:
            take_what_it_is_for(roles, deed)
    return Asked(measure, clause.span, victims, detail=detail)


def status(roles: Roles) -> Asked:
    clause = roles.clause
    if clause.verb == "lose" and (keyword := clause.take_one(lambda each: each.kind == "keyword")):
        return Asked("has", clause.span, subjects(roles), qualities=[keyword.value], is_negated=True)
    clause.take_one(lambda each: each.is_("noun", "game"))
    is_at_full_life = not any("life" in each for each in roles.scene.players.values())
    clause.take_one(
        lambda each: each.is_("noun", "poison") and each.prep in ("from", "to") and not each.count and is_at_full_life
    )
    return Asked("status", clause.span, player=roles.actor(), detail="won" if clause.verb == "win" else "lost")


def lethal(roles: Roles) -> Asked:
    """ "Is that lethal?" is asked of the one player whose life is told, where no creature is hit instead."""
    scene = roles.scene
    roles.clause.take_one(lambda each: each.is_("pronoun", "it", "that", "i"))
    players = [name for name, facts in scene.players.items() if "life" in facts]
    last = scene.deeds[-1] if scene.deeds else None
    is_at_them = last is not None and (last.targets == players or (last.kind == "attack" and [last.player] != players))
    acts.require(roles, len(players) == 1 and is_at_them)
    return Asked("status", roles.clause.span, player=players[0], detail="lost")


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


def returning(roles: Roles) -> Asked:
    clause = roles.clause
    player = roles.stated_player(or_pronoun=False)
    keyword = clause.take_one(lambda each: each.is_("keyword", "persist", "undying"))
    is_brought = bool(player or (keyword and clause.verb == "bring"))
    things = roles.objects(lambda each: not keyword or not each.is_spell) if is_brought else subjects(roles)
    if (clause.verb == "bring" and not is_brought) or (
        keyword and not all(cards.has_keyword(each, keyword.value) for each in things)
    ):
        raise roles.unclear()
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on", "to"))
    if not things:
        raise roles.unclear()
    if control := clause.take_one(lambda each: each.is_("noun", "control") and each.owner):
        assert control.owner is not None
        return Asked("zone", clause.span, things, player_of(roles.scene, control.owner), "battlefield")
    if keyword and not roles.scene.deeds and not roles.following:
        happenings.effect(roles, "die", happenings.RESULTS["die"][0], OPPONENT, list(things))
    player = whose_zone(roles, place, things) or player
    for thing in things:
        thing.likely = player or thing.likely
    return Asked("returns", clause.span, things, player, detail=place.value if place else "")


def falling(roles: Roles) -> Asked:
    things = subjects(roles, lambda each: "aura" in each.kinds)
    if not all("aura" in each.kinds for each in things):
        raise roles.unclear()
    return Asked("events", roles.clause.span, things, detail="leaves")


def resolving(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    things = subjects(roles, lambda each: bool(scene.deeds_of(each, "cast")))
    if not all(scene.deeds_of(each, "cast") for each in things):
        raise roles.unclear()
    return Asked("resolves" if clause.verb == "resolve" else "fizzles", clause.span, things)


def saving(roles: Roles) -> Asked:
    """ "Does hexproof protect it from Pyroclasm?" asks whether it survives."""
    scene, clause = roles.scene, roles.clause
    keyword = clause.take_one(lambda each: each.kind == "keyword" and not each.prep)
    saviours = [] if keyword or roles.clause.link == "purpose" else subjects(roles, lambda _: True)
    things = roles.objects(is_creature if keyword else is_permanent)
    causes = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "against")))
    if keyword and not things:
        things = [scene.add(Thing(clause.span, words={"creature"}))]
    if (
        not things
        or (len(things) > 1 and (keyword or saviours))
        or len(saviours) > 1
        or (not causes and not scene.deeds)
    ):
        raise roles.unclear()
    thing = things[0]
    thing.likely = thing.likely or YOU
    thing.keywords += [keyword.value] if keyword and not cards.has_keyword(thing, keyword.value) else []
    for cause in causes:
        bring_about(roles, cause, things)
    for saviour in saviours:
        roles.player = saviour.controller = saviour.controller or thing.controller or thing.likely
        if saviour.is_spell and not scene.deeds_of(saviour, "cast"):
            if cards.aims_at_the_stack(cards.spell_program(saviour)):
                raise roles.unclear()
            happenings.use_for(roles, saviour, [thing]).timing = "response"
        elif not saviour.kinds.isdisjoint(("aura", "equipment")) and not scene.deeds_of(saviour, "cast", "activate"):
            saviour.host = thing
        elif cards.activations_of(saviour) and not scene.deeds_of(saviour, "activate"):
            raise roles.unclear()
    return Asked("survives", clause.span, things)
