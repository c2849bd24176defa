"""Clauses on attacks and blocks. A combat has one declaration of each, however many clauses tell of it."""

from kb.questions.stories.cards import activations_of
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Party, Scene, Thing, other


def _attackers(scene: Scene) -> list[Thing]:
    attack = scene.last("attack")
    return [each for each, _ in attack.pairs] if attack else []


def attack_with(roles: Roles, things: list[Thing], player: str | None, defender: Party | None = None) -> Deed:
    scene = roles.scene
    deed = scene.last("attack")
    stated = next((each.controller for each in things if each.controller), None)
    defending = defender.controller if isinstance(defender, Thing) else defender
    likely = next((each.likely for each in things if each.likely and (not each.named or not roles.player)), YOU)
    defending = defending or scene.defender
    player = player or stated or (deed.player if deed else other(defending) if defending else likely)
    if deed is None:
        deed = roles.do("attack", None, player)
    # A creature that was the target of something may have changed hands.
    kept = [each for each in things if not any(each in one.targets for one in scene.deeds)]
    if deed.player != player or any(each.controller not in (None, player) for each in kept):
        raise roles.unclear()
    for thing in things:
        thing.controller = thing.controller or (player if thing in kept else thing.likely or player)
        if thing not in _attackers(scene):
            deed.pairs.append((thing, defender or other(player)))
    if isinstance(defender, Thing) and "battle" in defender.kinds:
        defender.controller = defender.controller or player
    elif isinstance(defender, Thing):
        defender.controller = defender.controller or other(player)
    roles.clause.mark("this_turn", "in_combat", "together", "alone", "be", "past", "on")
    return deed


def _defender(roles: Roles) -> Party | None:
    clause = roles.clause
    phrase = clause.take_one(lambda each: each.is_person and each.prep in ("", "at", "in", "to", "on", "against"))
    phrase = phrase or clause.take_one(
        lambda each: each.is_("pronoun", "they") and not each.before_verb and not each.prep
    )
    if (
        phrase
        and phrase.is_("person", "player")
        and phrase.count is None
        and not phrase.plural
        and not phrase.has("det", "other", "each", "all")
    ):
        return other(roles.player) if roles.player else None
    return player_of(roles.scene, phrase, roles.player) if phrase else None


def _planeswalker(roles: Roles) -> Thing | None:
    walkers = roles.things(
        roles.clause.take(lambda each: each.is_thing and each.prep in ("", "at", "in", "to")), is_permanent
    )
    if len(walkers) > 1 or not all(each.kinds & {"planeswalker", "battle"} for each in walkers):
        raise roles.unclear()
    return next(iter(walkers), None)


def read_attacking(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    has_means = clause.sees(lambda each: each.prep in ("with", "by") or each.is_instrumental)
    player = roles.stated_player(or_pronoun=has_means or not any(map(is_creature, scene.things)))
    if clause.is_passive:
        raise roles.unclear()
    things = roles.means(is_creature)
    if not things and player and clause.sees(lambda each: each.is_thing and not each.prep):
        things = roles.things(clause.take(lambda each: each.is_thing and not each.prep), is_creature)
    elif things and not player and clause.link != "stop":
        player = things[0].controller or scene.last_player
    things = things or ([] if player else roles.subjects(is_creature))
    defender = _defender(roles) or _planeswalker(roles)
    if not things and clause.link != "stop" and scene.deeds:
        # "I cast it and attack."
        things = [
            each
            for each in (scene.deeds[-1].thing, *scene.deeds[-1].targets)
            if isinstance(each, Thing) and is_creature(each)
        ]
    if not things:
        things = [
            each
            for each in scene.things
            if is_creature(each) and each.controller == (player or YOU) and not each.zone and not each.prop
        ]
    if (
        not things
        and player
        and not roles.is_permission
        and not any(map(is_creature, scene.things))
        and not clause.phrases
        and not (roles.following and roles.following.link == "chain")
    ):
        things = [scene.add(Thing(clause.span, words={"creature"}))]
    if not things or (len(things) > 1 and not any(each.mentioned == scene.clause for each in things)):
        raise roles.unclear()
    if clause.mark("not") or (roles.is_permission and scene.last("attack")):
        raise roles.unclear()
    deed = attack_with(roles, things, player, defender)
    scene.last_player, scene.last_subjects = deed.player, things
    for thing in things:
        thing.is_topic = True
    scene.is_unblocked = clause.mark("unblocked") or bool(clause.take_one(lambda each: each.is_("state", "unblocked")))


def read_connecting(roles: Roles) -> None:
    """It hits a player, so it attacked and wasn't blocked. What is told next comes after the damage."""
    scene, clause = roles.scene, roles.clause
    player = roles.stated_player(or_pronoun=False)
    if clause.is_passive and not clause.sees(lambda each: each.is_thing and not each.prep):
        # "I get hit by it."
        victim = clause.take_one(lambda each: each.is_person and not each.prep)
        player = other(player_of(scene, victim) if victim else scene.last_player or YOU)
    things = roles.means(is_creature) if player else roles.subjects(is_creature)
    if player and not things and roles.russian and clause.sees(lambda each: each.named and each.before_verb):
        things, player = roles.subjects(is_creature), None
    if player and not things:
        things = _attackers(scene)
    damage = clause.take_one(lambda each: each.is_("noun", "damage") or (each.is_("number") and each.prep == "for"))
    if damage and damage.of:
        raise roles.unclear()
    block = scene.last("block")
    if block and len(things) == 1 and clause.sees(lambda each: each.is_thing and each.prep in ("to", "at", "")):
        foes = [one for pair in block.pairs if things[0] in pair for one in pair if one is not things[0]]
        victims = roles.things(clause.take(lambda each: each.is_thing), foes.__contains__)
        if not all(each in foes for each in victims):
            raise roles.unclear()
        scene.checks += [
            Asked(
                "events",
                clause.span,
                [each],
                detail="damage",
                source=things[0],
                equals=damage.count if damage else None,
            )
            for each in victims
        ]
        scene.has_connected = True
        return
    defender = _defender(roles) or _planeswalker(roles)
    is_blocked = block is not None and any(each in things for _, each in block.pairs)
    if not things or not all(map(is_creature, things)) or is_blocked or roles.is_permission:
        raise roles.unclear()
    # A pinger "deals damage" too.
    if clause.verb == "deal" and not (
        scene.last("attack") or not any(map(activations_of, things)) or clause.marks.get("in_combat")
    ):
        raise roles.unclear()
    deed = attack_with(roles, things, player, defender)
    clause.mark("unblocked")
    clause.take_one(lambda each: each.is_("state", "unblocked"))
    if damage and damage.count:
        if len(things) == 1 and not (things[0].named or things[0].size):
            things[0].size = f"{damage.count}/{damage.count}"

        hit = [defender] if isinstance(defender, Thing) else []
        scene.checks.append(
            Asked("events", clause.span, hit, None if hit else other(deed.player), "damage", equals=damage.count)
        )
    scene.has_connected = True


def read_blocking(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.mark("be", "do", "past")
    has_means = clause.sees(lambda each: each.prep in ("with", "by") or each.is_instrumental)
    player = roles.stated_player(
        or_pronoun=has_means
        or not clause.sees(lambda each: each.is_thing and not each.before_verb)
        or "not" in clause.marks
    )
    if clause.mark("not"):
        unblocked = roles.objects(is_creature) or (roles.subjects(is_creature) if roles.russian else [])
        if roles.is_permission or not (unblocked or scene.last("attack")):
            raise roles.unclear()
        declared = attack_with(roles, unblocked, None)
        for idle in roles.means(is_creature) if player and len(scene.things) == len(declared.pairs) else ():
            idle.controller = idle.controller or other(declared.player)
        scene.is_unblocked = True
        return
    # On the next turn, what attacked on this one may block.
    is_later = roles.is_permission and clause.sees(lambda each: each.is_("time", "turn") and each.owner)
    attacking = [] if is_later and sum(map(is_creature, scene.things)) == 1 else _attackers(scene)

    def may_block(thing: Thing) -> bool:
        return is_creature(thing) and thing not in attacking

    def may_be_blocked(thing: Thing) -> bool:
        return is_creature(thing) and (not attacking or thing in attacking)

    if clause.is_passive:
        blocked = roles.objects(may_be_blocked)
        blocked = blocked or [each for each in scene.last_named if may_be_blocked(each) and clause.link != "stop"]

        blockers = roles.means(may_block) or (
            roles.things(clause.take(lambda each: each.is_thing and not each.prep), may_block) if roles.russian else []
        )
    else:
        blockers = roles.means(may_block)
        if not blockers and not player:
            blockers = roles.subjects(may_block)
        elif not blockers and roles.russian and attacking:
            blockers = roles.things(
                clause.take(lambda each: each.kind == "thing" and not each.prep and each.may_be("ablt")), may_block
            )
        blocked = roles.things(
            clause.take(lambda each: (each.is_thing or each.is_("number")) and not each.prep), may_be_blocked
        )
    blocked = blocked or (attacking if len(attacking) == 1 else [])
    is_alone = all(
        each in (*blocked, *attacking) or each.controller == blocked[0].controller
        for each in scene.things
        if is_creature(each) and blocked
    )
    if not blockers and len(blocked) == 1 and is_alone and not roles.is_permission:
        blockers = [scene.add(Thing(clause.span, words={"creature"}))]
    is_alone = all(each in blockers for each in scene.things if is_creature(each))
    if not blocked and len(blockers) == 1 and is_alone and (scene.deeds or not roles.is_permission):
        blocked = [scene.add(Thing(clause.span, words={"creature"}))]
    if not blockers or len(blocked) != 1:
        raise roles.unclear()
    (attacker,) = blocked
    attack = scene.last("attack")
    stated = player or next((each.controller for each in blockers if each.controller), None)
    defender = stated or (
        other(attacker.controller) if attacker.controller else other(attack.player) if attack else None
    )
    defender = defender or (OPPONENT if clause.is_passive else YOU)
    player_attacking = attack.player if attack else attacker.controller
    declared = attack_with(
        roles, blocked, player_attacking if player_attacking not in (None, defender) else other(defender)
    )
    declared.is_implied |= attack is None
    if len(scene.seats) > 2 and (attack is None or not roles.is_permission):
        # Among several players, it is the block that shows who is attacked.
        declared.pairs = [
            (each, defender if each is attacker and isinstance(whom, str) else whom) for each, whom in declared.pairs
        ]
    deed = scene.last("block") or roles.do("block", None, defender)
    for blocker in blockers:
        if blocker.controller not in (None, defender) or (
            deed.pairs and roles.is_permission and blocker is blockers[0]
        ):
            raise roles.unclear()
        blocker.controller = defender
        deed.pairs.append((blocker, attacker))
    scene.last_player = defender if player else scene.last_player


def stage_the_roles(scene: Scene, roles: Roles) -> None:
    """ "My attacker" and "an unblocked creature" have attacked, though no clause says so."""
    fresh = [each for each in scene.things if each.facts.pop("is_attacker", False) and each not in _attackers(scene)]
    if fresh:
        own = [each for each in scene.deeds if each.span == roles.clause.span]
        is_new = scene.last("attack") is None
        deed = attack_with(roles, fresh, None)
        if is_new and own:
            scene.deeds.remove(deed)
            scene.deeds.insert(scene.deeds.index(own[0]), deed)
            deed.is_implied, deed.timing, deed.step = True, "", None
    block = scene.last("block")
    for thing in [each for each in scene.things if each.facts.pop("is_blocker", False)]:
        if block is None or all(each is not thing for each, _ in block.pairs):
            raise roles.unclear()
