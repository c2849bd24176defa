"""Clauses on blocks, and the attackers and blockers that a clause takes for granted."""

from kb.questions.stories.acts import require
from kb.questions.stories.antecedents import has_a_plural_name
from kb.questions.stories.cards import activations_of, has_keyword
from kb.questions.stories.combat import attack_with, attackers_of, block_of_this_combat, foes_of
from kb.questions.stories.objects import label_of
from kb.questions.stories.referring import is_creature
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Scene, Thing, other
from ontology.messages import say
from ontology.values import replace

_AIMED = ("cast", "kill", "destroy", "exile", "bounce", "tap", "ping", "hit", "target", "activate", "use")


def read_blocking(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.mark("be", "do", "past")
    has_means = clause.sees(lambda each: each.prep in ("with", "by") or each.is_instrumental)
    # "Can they block?" may be asked of the Elves.
    own = [each for each in scene.things if is_creature(each) and each not in attackers_of(scene)]
    is_of_them = roles.is_permission and bool(own) and all(has_a_plural_name(e) and e.controller == YOU for e in own)
    is_of_them = is_of_them and clause.sees(lambda each: each.is_("pronoun", "they"))
    player = roles.stated_player(
        or_pronoun=has_means
        or not (is_of_them or clause.sees(lambda each: each.is_thing and not each.before_verb))
        or "not" in clause.marks
        or not (is_of_them or _has_a_legend_to_block(scene))
    )
    if not scene.is_on_permission and "not" in clause.marks:
        clause.mark("can")
    if clause.mark("not"):
        if _is_left_unblocked(roles):
            return
        unblocked = roles.objects(is_creature) or (roles.subjects(is_creature) if roles.russian else [])
        if not (unblocked or scene.last("attack") or roles.is_permission) and player and roles.means(is_creature):
            # No attack is told, so that changes nothing.
            return
        if roles.is_permission or not (unblocked or scene.last("attack")):
            raise roles.unclear()
        idler = player or (scene.last_player if clause.link == "and" and not clause.is_passive else None)
        is_open = idler and not scene.last("attack") and not any(each.controller for each in unblocked)
        declared = attack_with(roles, unblocked, other(idler) if idler and is_open else None)
        if declared.player == idler:
            raise roles.unclear()
        for idle in roles.means(is_creature) if player and len(scene.things) == len(declared.pairs) else ():
            idle.controller = idle.controller or other(declared.player)
        scene.is_unblocked = True
        return
    # On the next turn, what attacked on this one may block.
    is_later = roles.is_permission and clause.sees(lambda each: each.is_("time", "turn") and each.owner)
    attacking = [] if is_later and sum(map(is_creature, scene.things)) == 1 else attackers_of(scene)

    def may_block(thing: Thing) -> bool:
        return is_creature(thing) and thing not in attacking

    def may_be_blocked(thing: Thing) -> bool:
        return is_creature(thing) and (not attacking or thing in attacking)

    is_for_each = clause.sees(lambda each: each.prep in ("with", "by") and each.has("det", "a", "each"))
    everything = clause.take_one(lambda each: each.is_("pronoun", "attackers"))
    if clause.is_passive:
        for phrase in (each for each in clause.bare if each.is_("number") and each.before_verb):
            phrase.kind, phrase.value = "pronoun", "one"
        blocked = roles.objects(may_be_blocked)
        blocked = blocked or [each for each in scene.last_named if may_be_blocked(each) and clause.link != "stop"]

        blockers = roles.means(may_block) or (
            roles.things(clause.take(lambda each: each.is_thing and not each.prep), may_block) if roles.russian else []
        )
    else:
        blockers = roles.means(may_block)
        if blockers and not player and not any(each.controller for each in blockers) and clause.speaker == "others":
            player = None if clause.sees(lambda each: each.owner and not each.prep) or attacking else OPPONENT
        if not blockers and not player:
            blockers = roles.subjects(may_block)
        elif not blockers and roles.russian and attacking:
            blockers = roles.things(
                clause.take(lambda each: each.kind == "thing" and not each.prep and each.may_be("ablt")), may_block
            )
        blocked = roles.things(
            clause.take(lambda each: (each.is_thing or each.is_("number")) and not each.prep),
            lambda each: may_be_blocked(each) and each not in blockers,
        )
    blocked = blocked or (attacking if len(attacking) == 1 or everything else [])
    if everything and (spared := clause.take_one(lambda each: each.prep == "without" and bool(each.count))):
        require(roles, len({(each.named, each.size) for each in blocked}) == 1 and (spared.count or 0) < len(blocked))
        blocked = blocked[spared.count :]
    if len(blocked) > 1 and attacking and not roles.is_permission:
        _block_several(roles, blockers, blocked, player, is_for_each=is_for_each)
        return
    wanted = 2 if clause.mark("doubly") else 3 if clause.mark("triply") else 0
    if not blockers and len(blocked) == 1:
        # "I block", of a player who has one creature.
        side = player or (other(blocked[0].controller) if blocked[0].controller else None)
        able = [each for each in scene.things if may_block(each) and each not in blocked]
        able = [each for each in able if not each.zone or scene.deeds_of(each, "cast")]
        able = [each for each in able if side and each.controller == side and not each.facts.get("tapped")]
        blockers = able if len(able) == (wanted or 1) else []
    is_alone = all(
        each in (*blocked, *attacking) or each.controller == blocked[0].controller
        for each in scene.things
        if is_creature(each) and blocked
    )
    if not blockers and len(blocked) == 1 and is_alone and not roles.is_permission:
        blockers = [scene.add(Thing(clause.span, words={"creature"})) for _ in range(wanted or 1)]
    sides = {each.controller or player for each in blockers} - {None}
    is_alone = all(each in blockers or each.controller in sides for each in scene.things if is_creature(each))
    if not blocked and len(blockers) == 1 and is_alone and (scene.deeds or scene.forbidder or not roles.is_permission):
        blocked = [scene.add(Thing(clause.span, words={"creature"}))]
        blocked[0].mentioned, blocked[0].facts["is_supplied"] = 0, True
    if not blockers or len(blocked) != 1:
        raise roles.unclear()
    declare_a_block(roles, blockers, blocked[0], player)
    if len(blockers) > 1 and not blocked[0].facts.get("is_supplied"):
        # "It" is none of several.
        blocked[0].mentioned = scene.clause


def _has_a_legend_to_block(scene: Scene) -> bool:
    """Only then may "he" be the blocker itself."""
    able = [each for each in scene.things if is_creature(each) and each not in attackers_of(scene)]
    is_just_told_of = len(scene.things) == len(able) == 1 and able[0].controller == YOU and not scene.deeds
    # The opponent can't block what the opponent attacks with.
    is_just_told_of |= bool(able) and any(each.player == OPPONENT for each in scene.deeds[-1:] if each.kind == "attack")
    return is_just_told_of or any("legendary" in each.kinds for each in able)


def _is_left_unblocked(roles: Roles) -> bool:
    """ "Two are blocked and one isn't"."""
    clause, block = roles.clause, block_of_this_combat(roles.scene)
    count = next((each for each in clause.bare if each.is_("number") or each.is_("noun", "one")), None)
    if block is None or count is None or not clause.is_passive:
        return False
    free = [each for each in attackers_of(roles.scene) if not foes_of(roles.scene, each)]
    require(roles, len(free) == (count.count or 1))
    clause.phrases.remove(count)
    return True


def _block_several(
    roles: Roles, blockers: list[Thing], blocked: list[Thing], player: str | None, *, is_for_each: bool
) -> None:
    """Each by a creature of its own. Unless those are alike, which blocks which is tried both ways."""
    scene = roles.scene
    if not blockers:
        others = [each for each in scene.things if is_creature(each) and each not in attackers_of(scene)]
        others = [each for each in others if each.controller != blocked[0].controller and not each.zone]
        require(roles, len(others) in (0, len(blocked)))
        blockers = others or [scene.add(Thing(roles.clause.span, words={"creature"})) for _ in blocked]
    elif len(blockers) == 1 and is_for_each:
        blockers += [scene.add(replace(blockers[0], facts=dict(blockers[0].facts))) for _ in blocked[1:]]
    elif len(blockers) == 1:
        blockers *= len(blocked)
    require(roles, len(blockers) == len(blocked))
    is_alike = any(len({(each.named, each.size) for each in side}) == 1 for side in (blockers, blocked))
    require(roles, is_alike or len(blocked) == 2)
    blockers = blockers if is_alike or not scene.fork(say("ask-open-pronoun")) else blockers[::-1]
    for blocker, attacker in zip(blockers, blocked, strict=True):
        declare_a_block(roles, [blocker], attacker, player)


def read_as_a_block(roles: Roles) -> bool:
    """ "He puts the Wall on the Bears", "his Wall stops them". False unless a creature is set against an attacker."""
    scene, clause = roles.scene, roles.clause
    things = [each for each in clause.phrases if each.is_thing and not each.is_person]
    if clause.verb not in ("put", "deal", "stop") or roles.russian or roles.is_permission or len(things) != 2:
        return False
    blocker, attacker = things
    is_placed = attacker.prep in ("on", "to", "against") and not blocker.before_verb and clause.verb != "stop"
    is_placed = is_placed or (clause.verb == "stop" and blocker.before_verb and not attacker.prep)
    card = Thing(blocker.span, blocker.named)
    is_a_blocker = blocker.named and is_creature(card) and not (has_keyword(card, "bestow") or activations_of(card))
    names = [each.named for each in attackers_of(scene)]
    if not (is_placed and is_a_blocker and attacker.named and attacker.named in names) or scene.has_connected:
        return False
    if blocker.prep or blocker.named in names or len(clause.phrases) > 2 + clause.sees(lambda each: each.is_person):
        return False
    clause.verb, attacker.prep, blocker.prep = "block", "", "" if blocker.before_verb else "with"
    read_blocking(roles)
    return True


def read_trading(roles: Roles) -> None:
    """ "My Bears trade with his Corpse": the one blocks the other, and both die."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    block = block_of_this_combat(scene)
    if block and len(block.pairs) == 1:
        clause.take(lambda each: each.is_("pronoun", "they", "both", "we"))
    fighters = [*roles.subjects(is_creature), *roles.objects(is_creature), *roles.means(is_creature, "for")]
    if block and len(block.pairs) == 1 and set(fighters) <= set(block.pairs[0]):
        fighters = [each for each in block.pairs[0] if isinstance(each, Thing)]
    else:
        require(roles, len(fighters) == 2 and not roles.is_permission)
        set_against_each_other(roles, *fighters)
    clause.mark("in_combat")
    scene.checks += [Asked("events", clause.span, [each], detail="dies") for each in fighters]
    scene.has_connected = True


def set_against_each_other(roles: Roles, one: Thing, foe: Thing) -> None:
    """Where it isn't said which of the two attacked, each is tried."""
    scene = roles.scene
    one.controller = one.controller or other(foe.controller or OPPONENT)
    foe.controller = foe.controller or other(one.controller)
    attacking = [each for each in (one, foe) if each in attackers_of(scene)]
    require(roles, bool(attacking) or not scene.last("attack"))
    attacker = attacking[0] if attacking else (one, foe)[scene.fork(say("ask-open-turn"))]
    declare_a_block(roles, [foe if attacker is one else one], attacker, None)


def declare_a_block(roles: Roles, blockers: list[Thing], attacker: Thing, player: str | None) -> None:
    scene, clause, blocked = roles.scene, roles.clause, [attacker]
    attack = scene.last("attack")
    stated = player or next((each.controller for each in blockers if each.controller), None)
    defender = stated or (
        other(attacker.controller) if attacker.controller else other(attack.player) if attack else None
    )
    usual = OPPONENT if clause.is_passive else YOU
    is_open = not (defender or scene.defender or scene.is_on_permission or any(e.likely for e in (attacker, *blockers)))
    if is_open and scene.is_on_a_player and scene.fork(say("ask-open-controller", card=label_of(attacker))):
        usual = other(usual)
    defender = defender or usual
    player_attacking = attack.player if attack else attacker.controller
    declared = attack_with(
        roles, blocked, player_attacking if player_attacking not in (None, defender) else other(defender)
    )
    declared.is_implied |= declared is not attack
    if len(scene.seats) > 2 and (attack is None or not roles.is_permission):
        # Among several players, it is the block that shows who is attacked.
        declared.pairs = [
            (each, defender if each is attacker and isinstance(whom, str) else whom) for each, whom in declared.pairs
        ]
    deed = block_of_this_combat(scene) or roles.do("block", None, defender)
    for blocker in blockers:
        if blocker.controller not in (None, defender) or (
            deed.pairs and roles.is_permission and blocker is blockers[0]
        ):
            raise roles.unclear()
        blocker.controller = defender
        deed.pairs += [] if (blocker, attacker) in deed.pairs else [(blocker, attacker)]
    scene.last_player = defender if player else scene.last_player
    scene.last_subjects = [] if player and not roles.russian else scene.last_subjects


def stage_the_roles(scene: Scene, roles: Roles) -> None:
    """ "My attacker" and "an unblocked creature" have attacked, though no clause says so."""
    fresh = [each for each in scene.things if each.facts.pop("is_attacker", False) and each not in attackers_of(scene)]
    if fresh:
        own = [each for each in scene.deeds if each.span == roles.clause.span]
        is_new = scene.last("attack") is None
        # After an attack, "an attacker" is one of those that were told of.
        is_vague = any(not (each.named or each.size or each.keywords) for each in fresh)
        require(roles, is_new or not is_vague or roles.clause.verb not in _AIMED)
        holders = {each.controller or each.likely for each in fresh}
        deed = attack_with(roles, fresh, holders.pop() if is_new and len(holders) == 1 else None)
        aimed = [each for each in scene.deeds if set(fresh) & set(each.targets)]
        own = own or (aimed if roles.clause.link == "relative" else [])
        if is_new and own:
            scene.deeds.remove(deed)
            scene.deeds.insert(scene.deeds.index(own[0]), deed)
            deed.is_implied, deed.timing, deed.step = True, "", None
    block = scene.last("block")
    for thing in [each for each in scene.things if each.facts.pop("is_blocker", False)]:
        if scene.deeds_of(thing, "cast") and thing.mentioned == scene.clause and roles.clause.verb in ("cast", "play"):
            # It is only cast to be one.
            continue
        is_only_had = block is None and roles.clause.verb in ("have", "control") and not roles.clause.is_asked
        if is_only_had and not (scene.last("attack") and scene.fork(say("ask-open-block"))):
            # "He has a blocker" may be one that could block.
            continue
        if block is None and not scene.deeds_of(thing, "cast") and len(attackers_of(scene)) < 2:
            block = _suppose_the_block(roles, thing)
        if block is None or all(each is not thing for each, _ in block.pairs):
            raise roles.unclear()


def _suppose_the_block(roles: Roles, blocker: Thing) -> Deed:
    """ "I shoot his blocker": something has attacked, and it has blocked."""
    scene, span = roles.scene, roles.clause.span
    own, attack = [each for each in scene.deeds if each.span == span or blocker in each.targets], scene.last("attack")
    defender = blocker.controller or (other(attack.player) if attack else blocker.likely)
    if defender is None or (attack and attack.player == defender):
        raise roles.unclear()
    if attack is None:
        attacker = scene.add(Thing(span, words={"creature"}, controller=other(defender)))
        attacker.mentioned, attacker.facts["is_supplied"] = 0, True
        if (roles.clause.is_asked and not roles.is_permission) or any(
            is_creature(each) and not activations_of(each) and each not in (attacker, blocker) for each in scene.things
        ):
            # One of those may be the attacker.
            raise roles.unclear()
        attack = Deed("attack", other(defender), span, pairs=[(attacker, defender)], is_implied=True)
    block = Deed("block", defender, span, pairs=[(blocker, attack.pairs[0][0])], is_implied=True)
    place = scene.deeds.index(own[0]) if own else len(scene.deeds)
    for deed in (each for each in own if each.step == "beginning_of_combat"):
        deed.step = "declare_blockers"
    scene.deeds[place:place] = [each for each in (attack, block) if each not in scene.deeds]
    blocker.controller = defender
    return block
