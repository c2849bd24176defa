"""Clauses on attacks. A combat has one declaration of attackers, however many clauses tell of it."""

from kb.questions.choices import Span
from kb.questions.stories.cards import has_keyword
from kb.questions.stories.circumstances import card_in
from kb.questions.stories.glosses import said_of
from kb.questions.stories.objects import label_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Party, Scene, Thing, other
from ontology.messages import say

_TOUGHNESSES = (1, 20)


def attackers_of(scene: Scene) -> list[Thing]:
    attack = scene.last("attack")
    return [each for each, _ in attack.pairs] if attack else []


def _is_another_combat(roles: Roles, attack: Deed) -> bool:
    """Only where the story says that a turn has gone by."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("attack", "connect", "hit", "block") or clause.looks_back:
        return False
    since = scene.deeds[scene.deeds.index(attack) + 1 :]
    if clause.verb == "block" and not roles.is_permission:
        return False
    owners = [each.owner for each in clause.phrases if each.kind == "time" and each.owner]
    turns = [*(each.turn_of for each in since), *(player_of(scene, each, roles.player) for each in owners)]
    is_now = clause.form != "past" or not clause.marks.keys().isdisjoint(("now", "this_turn", "just", "again"))
    return (
        scene.has_passed
        or not clause.marks.keys().isdisjoint(("next_turn", "turns_later"))
        or clause.sees(lambda each: each.kind == "time" and each.has("det", "next"))
        or any(each.begins_a_turn for each in since)
        or any(each not in (None, attack.player) for each in turns)
        or (attack.ends_a_turn and is_now)
    )


def block_of_this_combat(scene: Scene) -> Deed | None:
    last = scene.last("attack", "block")
    return last if last and last.kind == "block" else None


def foes_of(scene: Scene, thing: Thing) -> list[Thing]:
    """Those that it blocks, or is blocked by."""
    block = block_of_this_combat(scene)
    pairs = [pair for pair in block.pairs if thing in pair] if block else []
    return [each for pair in pairs for each in pair if isinstance(each, Thing) and each is not thing]


def _take_the_place_of_the_supplied(scene: Scene, attacker: Thing) -> None:
    """A block that is told first is of an attacker that has no name until now."""
    for supplied in (each for each in attackers_of(scene) if each.facts.get("is_supplied")):
        scene.things.remove(supplied)
        for deed in scene.deeds:
            deed.pairs = [
                (attacker if one is supplied else one, attacker if two is supplied else two) for one, two in deed.pairs
            ]


def _put_before_what_is_done_in_it(scene: Scene, attack: Deed) -> None:
    """ "I flash it in during his declare attackers step and block": the attack is told last, and came first."""
    place = len(scene.deeds) - 1
    while place and not attack.begins_a_turn:
        deed = scene.deeds[place - 1]
        is_in_it = deed.step == "declare_attackers" and deed.kind != "attack" and not deed.ends_a_turn
        if not is_in_it or deed.turn_of not in (None, attack.player):
            break
        place -= 1
        attack.begins_a_turn, deed.begins_a_turn = deed.begins_a_turn, False
    scene.states = [(done + (place < done < len(scene.deeds)), state) for done, state in scene.states]
    scene.deeds.insert(place, scene.deeds.pop())


def attack_with(roles: Roles, things: list[Thing], player: str | None, defender: Party | None = None) -> Deed:
    scene = roles.scene
    deed = scene.last("attack")
    is_told = roles.clause.verb == "attack" and not (roles.clause.is_asked or roles.clause.looks_back)
    if deed and is_told and roles.player and player and scene.side_of(player) != scene.side_of(deed.player):
        # "He swings back" is in a turn of his.
        scene.has_passed |= not _is_another_combat(roles, deed)
    deed = None if deed and _is_another_combat(roles, deed) else deed
    stated = next((each.controller for each in things if each.controller), None)
    defending = defender.controller if isinstance(defender, Thing) else defender
    likely = next((each.likely for each in things if each.likely and (not each.named or not roles.player)), YOU)
    defending = defending or scene.defender
    if (
        not (player or stated or deed or defending)
        and scene.may_be_attacked
        and not any(each.likely for each in things)
    ):
        likely = (OPPONENT, YOU)[scene.fork(say("ask-open-controller", card=label_of(things[0])))] if things else likely
    player = player or stated or (deed.player if deed else other(defending) if defending else likely)
    if deed is None:
        deed = roles.do("attack", None, player)
        _put_before_what_is_done_in_it(scene, deed)
    # A creature that was the target of something may have changed hands.
    kept = [each for each in things if not any(each in one.targets for one in scene.deeds)]
    if deed.player != player or any(each.controller not in (None, player) for each in kept):
        raise roles.unclear()
    for thing in things:
        thing.controller = thing.controller or (player if thing in kept else thing.likely or player)
        if thing.facts.get("is_put_in_attacking") and deed.pairs:
            continue
        if thing not in attackers_of(scene) and len(things) == 1:
            _take_the_place_of_the_supplied(scene, thing)
        if thing not in attackers_of(scene):
            deed.pairs.append((thing, defender or other(player)))
        elif defender and (thing, defender) not in deed.pairs:
            # Whom it attacks is told only now.
            if thing in deed.sent:
                raise roles.unclear()
            deed.pairs = [(each, defender if each is thing else whom) for each, whom in deed.pairs]
    deed.sent += things if defender else []
    if isinstance(defender, Thing) and "battle" in defender.kinds:
        defender.controller = defender.controller or player
    elif isinstance(defender, Thing):
        defender.controller = defender.controller or other(player)
    roles.clause.mark("this_turn", "in_combat", "together", "alone", "be", "past", "on")
    if not roles.clause.is_asked or len(roles.scene.deeds) > 1:
        # "Can I attack again?" rests on an attack that isn't told.
        roles.clause.mark("again")
    if any(each in things for _, each, _ in scene.commander_damage):
        # "A third time".
        roles.clause.take_one(lambda each: each.is_("noun", "time") and each.has("ordinal"))
        roles.clause.mark("again")
    return deed


def defender_of(roles: Roles) -> Party | None:
    clause, scene = roles.clause, roles.scene
    walkers = [
        each for each in scene.things if "planeswalker" in each.kinds and each.controller != (roles.player or YOU)
    ]
    pronoun = next((each for each in clause.phrases if each.is_("pronoun", "he") and not each.before_verb), None)
    if pronoun and pronoun.prep in ("", "at") and len(walkers) == 1:
        # "He attacks her" isn't said of me, and "I attack her" may be of either.
        is_the_walker = len(scene.seats) == 2 and roles.player not in (None, YOU)
        if is_the_walker or (walkers[0].mentioned == scene.clause - 1 and not scene.fork(say("ask-open-pronoun"))):
            clause.phrases.remove(pronoun)
            return walkers[0]
    preps = ("", "at", "in", "to", "on", "against", *["with"] * (clause.verb == "connect"))
    phrase = clause.take_one(lambda each: each.is_person and each.prep in preps)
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


def planeswalker_of(roles: Roles, attackers: list[Thing]) -> Party | None:
    """To attack a creature, or into one, is to attack its controller while it is there to block."""
    walkers = roles.things(
        roles.clause.take(lambda each: each.is_thing and each.prep in ("", "at", "in", "to")),
        lambda each: is_permanent(each) and each not in attackers,
    )
    is_at_a_player = roles.clause.verb == "attack" and not roles.is_permission and "want" not in roles.clause.marks
    if is_at_a_player and walkers and all(each.kinds.isdisjoint(("planeswalker", "battle")) for each in walkers):
        own = roles.player or next((each.controller for each in attackers if each.controller), None)
        defender = walkers[0].controller or other(own or YOU)
        for each in walkers:
            each.controller, each.facts["is_present"] = each.controller or defender, not each.zone
        return defender
    if len(walkers) > 1 or not all(each.kinds & {"planeswalker", "battle"} for each in walkers):
        raise roles.unclear()
    return next(iter(walkers), None)


def _was_stolen(scene: Scene, thing: Thing) -> bool:
    return any(_is_a_theft_of(deed, thing) for deed in scene.deeds)


def _is_a_theft_of(deed: Deed, thing: Thing) -> bool:
    named = deed.thing.named if deed.thing else None
    steals = deed.told == "steal" or (named is not None and "steal" in said_of(named, with_activations=True))
    return steals and thing in deed.targets


def _is_attacked(phrase: Phrase) -> bool:
    return not card_in(phrase).kinds.isdisjoint(("planeswalker", "battle"))


def _attackers_told(roles: Roles) -> list[Thing]:
    """ "With all of them" is with all of the player's creatures, where they weren't named together."""
    scene, clause = roles.scene, roles.clause
    player = roles.player or (scene.last_player if clause.link != "stop" else None)
    own = [each for each in scene.things if is_creature(each) and each.controller == player and not each.prop]
    own = [each for each in own if not each.zone or scene.deeds_of(each, "cast")]
    is_all = len(own) > 2 and clause.take_one(
        lambda each: each.prep == "with" and each.is_("pronoun", "both") and each.word != "both"
    )
    for thing in own if is_all else ():
        thing.mentioned = scene.clause
    return own if is_all else roles.means(is_creature)


def _is_one_at_each_opponent(roles: Roles, things: list[Thing]) -> bool:
    """ "I attack each of my three opponents with one of the Bears", of which there are three."""
    scene, clause = roles.scene, roles.clause
    phrase = next((each for each in clause.phrases if each.is_("person", "opponent") and not each.before_verb), None)
    if phrase is None or roles.is_permission or scene.last("attack") or not (opponents := roles.all_opponents(phrase)):
        return False
    alike = [each for each in scene.things if (each.named, each.size) == (things[0].named, things[0].size)]
    alike = [each for each in alike if is_creature(each) and each.controller in (None, YOU) and not each.prop]
    if len(alike) != len(opponents) or not set(things) <= set(alike):
        raise roles.unclear()
    clause.phrases.remove(phrase)
    for thing, opponent in zip(alike, opponents, strict=True):
        attack_with(roles, [thing], YOU, opponent)
    scene.last_subjects, scene.is_unblocked = alike, clause.mark("unblocked")
    return True


def _with_the_others(scene: Scene, things: list[Thing], player: str) -> list[Thing]:
    """Where the attackers aren't told, the player's other creatures may attack as well, or instead."""
    others = [each for each in scene.things if is_creature(each) and each.controller == player and each not in things]
    others = [each for each in others if not (each.zone or each.prop or each.facts.get("tapped"))]
    others = [each for each in others if "vehicle" not in each.kinds and not has_keyword(each, "defender")]
    is_new = any(scene.deeds_of(each, "cast") and not has_keyword(each, "haste") for each in things)
    ways = [things, [*things, *others], *[others] * is_new] if things and others else [things]
    attackers = ways[scene.fork(say("ask-open-pronoun"), len(ways))]
    for thing in attackers if len(attackers) > 1 else ():
        thing.mentioned = scene.clause
    return attackers


def _attackers_for(scene: Scene, span: Span, damage: int) -> list[Thing]:
    """ "He attacks for 6" may be with one creature or with several."""
    powers = [damage - 1, 1] if damage > 1 and scene.fork(say("ask-open-number")) else [damage]
    things = [scene.add(Thing(span, words={"creature"})) for _ in powers]
    for thing, power in zip(things, powers, strict=True) if damage else ():
        give_it_that_power(scene, thing, power)
    return things


def give_it_that_power(scene: Scene, thing: Thing, power: int) -> None:
    """An attacker of which only the damage is told is tried as frail and as tough."""
    if not (thing.named or thing.size):
        thing.size = f"{power}/{_TOUGHNESSES[scene.fork(say('ask-open-description'), len(_TOUGHNESSES))]}"


def read_attacking(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    has_means = clause.sees(lambda each: each.prep in ("with", "by") or each.is_instrumental)
    player = roles.stated_player(or_pronoun=has_means or not any(map(is_creature, scene.things)))
    if clause.is_passive:
        # "I was attacked by it."
        roles.say_the_subject_again()
        if not clause.sees(lambda each: each.is_thing and each.prep in ("by", "with")):
            raise roles.unclear()
        for phrase in clause.bare:
            phrase.prep, phrase.before_verb = "at", False
    idle = roles.things(clause.take(lambda each: each.prep == "without" and each.kind == "thing"), is_creature)
    things = [each for each in _attackers_told(roles) if each not in idle]
    spared = [each for each in things if each.named and each.named in [one.named for one in clause.contrasts]]
    if len(spared) > 1 or spared == things != []:
        raise roles.unclear()
    things = [each for each in things if each not in spared]
    is_sent = player or (clause.link != "stop" and not scene.last_subjects and not clause.sees(roles.is_subject))
    if not things and is_sent and clause.sees(lambda each: each.is_thing and not each.prep and not _is_attacked(each)):
        things = roles.things(clause.take(lambda each: each.is_thing and not each.prep), is_creature)
    elif things and not player and clause.link != "stop" and not clause.is_passive:
        player = (None if _was_stolen(scene, things[0]) else things[0].controller) or scene.last_player
    things = things or ([] if player else roles.subjects(is_creature))
    last = scene.deeds[-1] if scene.deeds else None
    is_at_once = not (scene.has_passed or "next_turn" in clause.marks or clause.sees(lambda each: each.kind == "time"))
    if last and is_at_once and not (player or last.ends_a_turn) and any(_is_a_theft_of(last, each) for each in things):
        player = last.player
    if not (things or player) and clause.link != "stop":
        player = roles.player = scene.last_player
    if things and _is_one_at_each_opponent(roles, things):
        return
    defender = defender_of(roles)
    defender = planeswalker_of(roles, things) or defender
    if not things and clause.link != "stop" and scene.deeds:
        # "I cast it and attack."
        things = [
            each
            for each in (scene.deeds[-1].thing, *scene.deeds[-1].targets)
            if isinstance(each, Thing) and is_creature(each)
            if player in (None, each.controller or player) or _was_stolen(scene, each)
        ]
        things = _with_the_others(scene, things, player or scene.deeds[-1].player)
    if not things and clause.link != "stop":
        # "I put it onto the battlefield with Sneak Attack and attack."
        things = [each for _, found in scene.found[-1:] for each in found if isinstance(each, Thing)]
        things = [each for each in things if is_creature(each) and each.mentioned == scene.clause - 1]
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
        and not any(is_creature(each) and each.controller != other(player) for each in scene.things)
        and all(each.prep == "for" and each.is_("number") for each in clause.phrases)
        and not (roles.following and roles.following.link == "chain" and not roles.following.is_asked)
    ):
        things = _attackers_for(scene, clause.span, sum(each.count or 0 for each in clause.phrases))
        clause.phrases = []
    if not things or (len(things) > 1 and not any(each.mentioned == scene.clause for each in things)):
        raise roles.unclear()
    attack = scene.last("attack")
    if clause.mark("not") or (roles.is_permission and attack and not _is_another_combat(roles, attack)):
        raise roles.unclear()
    damage = clause.take_one(lambda each: each.prep == "for" and each.count and each.is_("number"))
    deed = attack_with(roles, things, player, defender)
    if damage:
        # "I swing for 5."
        if len(things) != 1:
            raise roles.unclear()
        give_it_that_power(scene, things[0], damage.count or 0)
        scene.states.append((len(scene.deeds), Asked("size", damage.span, things, detail="power", equals=damage.count)))
    scene.last_player = defender if clause.is_passive and isinstance(defender, str) else deed.player
    scene.last_subjects = things
    for thing in things:
        thing.is_topic = True
    scene.is_unblocked = clause.mark("unblocked") or bool(clause.take_one(lambda each: each.is_("state", "unblocked")))


def read_letting_through(roles: Roles) -> None:
    """ "I took the other one": it attacked, and wasn't blocked."""
    scene, player = roles.scene, roles.actor()
    things = roles.objects(lambda each: each in attackers_of(scene))
    if not things or any(each not in attackers_of(scene) or foes_of(scene, each) for each in things):
        raise roles.unclear()
    attack_with(roles, things, other(player))
    is_past = roles.clause.form == "past" and block_of_this_combat(scene) is None
    if is_past and (roles.clauses_left > 1 or scene.is_on_permission):
        # It may tell of the damage, and not only that there was no block.
        scene.has_connected = bool(scene.fork(say("ask-open-order")))
