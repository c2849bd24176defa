"""How an act that is asked about is to be done: for free, for a colour, or by a cost that stands for an ability."""

from kb.oracle.abilities import Clause as Effects
from kb.oracle.casting.costs import Life
from kb.oracle.casting.effects import ITS_ALTERNATIVE_COST, MayCast
from kb.oracle.changes import GainControl
from kb.oracle.steps import Tap
from kb.questions.stories import (
    abilities,
    acts,
    announcing,
    cards,
    costs,
    demands,
    happenings,
    permanents,
    purposes,
    results,
    ways,
)
from kb.questions.stories.mana import are_plain
from kb.questions.stories.means import asker_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.prices import FREE, asks_only_mana_to_attack, may_be_paid_otherwise
from kb.questions.stories.purposes import held_spells
from kb.questions.stories.referring import COLORS, is_creature, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Scene, Thing
from kb.questions.stories.selecting import concepts_of
from kb.questions.stories.statements import read_a_deed
from kb.questions.vocabulary import Sense


def take_the_manner(roles: Roles) -> str:
    """ "For free", or the colour of the mana that it is tapped for."""
    clause = roles.clause
    has_x = any(cards.has_x(each, in_life=False) for each in ways.cards_in(clause))

    def is_nothing(each: Phrase) -> bool:
        return (
            each.prep == "for" and each.count == 0 and (each.is_("noun", "mana") or (each.is_("number") and not has_x))
        )

    is_free = clause.verb in ("cast", "play", "attack", "be", "") and bool(
        clause.mark("free") or clause.take_one(is_nothing)
    )
    mana = next((each for each in clause.phrases if each.is_("noun", "mana") and each.prep == "for"), None)
    if mana and clause.verb == "tap" and mana.count in (None, 1) and len(colors := mana.values("quality")) == 1:
        mana.mods, mana.count = [], None
        return colors[0]
    color = clause.take_one(lambda each: clause.verb == "tap" and each.prep == "for" and each.is_("quality", *COLORS))
    if color:
        clause.phrases.append(Phrase(color.span, "noun", "mana", "for"))
        return color.value
    return FREE if is_free else ""


def settle_the_manner(roles: Roles, act: Deed, manner: str) -> None:
    scene, span, things = roles.scene, roles.clause.span, [act.thing] if act.thing else []
    if manner == FREE:
        is_set_aside = any(each.selectors & {"plot"} for each in scene.deeds)
        acts.require(roles, (_is_any_more_told(scene, act) or is_set_aside) and act.kind in ("cast", "attack"))
        acts.require(roles, not any(map(may_be_paid_otherwise, things)))
        acts.require(roles, asks_only_mana_to_attack(scene))
        # It doesn't matter what mana there is.
        scene.mana_left.pop(act.player, None)
        if act.thing and demands.takes_cards_from_the_hand(act.thing) and not held_spells(scene, act.player):
            announcing.stock(roles, act.player, "hand")
        scene.manner = Asked("paid", span, things, act.player, act.method, equals=FREE)
    elif manner:
        acts.require(roles, act.kind == "activate")
        act.selectors -= {"mana"}
        scene.manner = Asked("events", span, things, detail="mana", quality=manner)
    elif act.thing:
        _settle_how_it_is_paid(roles, act, act.thing)


def _is_any_more_told(scene: Scene, act: Deed) -> bool:
    """Otherwise a condition that the cost has may just have been left out."""
    return bool(scene.active) or any(each not in (act.thing, *act.targets, *act.paid_with) for each in scene.things)


def _settle_how_it_is_paid(roles: Roles, act: Deed, thing: Thing) -> None:
    """It must be cast in the way that is asked about, and paid for with those very cards."""
    scene, span, parts = roles.scene, roles.clause.span, []
    acts.require(roles, all(isinstance(each, Thing) and demands.surely_copies(thing, each) for each in act.chosen))
    if act.kind == "cast" and act.method not in ("", "plain") and ways.zone_of(thing, act.method) != "graveyard":
        method = ITS_ALTERNATIVE_COST if act.method == ways.ALTERNATIVE else act.method
        parts.append(Asked("paid", span, [thing], act.player, method))
        offers = [
            each
            for each in cards.everything_of(thing)
            if isinstance(each, Effects) and isinstance(each.effect, MayCast)
        ]
        acts.require(roles, not any(each.condition for each in offers) or _is_any_more_told(scene, act))
        if demands.takes_cards_from_the_hand(thing) and not act.paid_with:
            acts.require(
                roles,
                held_spells(scene, act.player) in ([], [thing]) and "cards_in_hand" not in scene.players[act.player],
            )
            announcing.stock(roles, act.player, "hand")
    parts += [Asked("paid", span, [thing], act.player, act.extra)] if act.extra else []
    if act.paid_with and act.paid_by != "sacrifice" and "crew" not in act.selectors:
        parts.append(costs.shows_it_given_up(act))
        if act.paid_with[0].zone == "hand":
            held = sum(each.zone == "hand" and each.controller == act.player for each in scene.things)
            scene.players[act.player].setdefault("cards_in_hand", held)
    if tapped := [each for each in act.helpers if each.zone != "graveyard"]:
        acts.require(roles, not any(each in pair for each in tapped for deed in scene.deeds for pair in deed.pairs))
        # Tokens that the story makes can't be told apart.
        any_token = Asked("count", span, [], act.player, "tokens", "tapped", equals=0, bound=1)
        is_made = len(tapped) == 1 and tapped[0].facts.get("is_made")
        texts = [
            face.text or ""
            for each in scene.things
            if each.named and each is not thing
            for face in each.named.card.faces
        ]
        # If something else may have tapped one, that shows nothing.
        acts.require(roles, not is_made or (len(scene.deeds) == 2 and not any("tap" in each.lower() for each in texts)))
        parts.append(any_token if is_made else Asked("tapped", span, tapped, is_of_all=True))
        if act.x is None and cards.has_x(thing, in_life=False) and act.player not in scene.mana_left:
            act.x = len(tapped)
    if any(each.facts.get("tapped") for each in (*act.helpers, *act.paid_with * (act.paid_by == "tap"))):
        # That it ends up tapped would show nothing.
        acts.require(roles, not parts)
    scene.has_found_the_means |= bool(parts)
    scene.is_listed_whole |= bool(parts) and bool(act.paid_with)
    if parts:
        scene.manner = parts[0] if len(parts) == 1 else Asked("both", span, [thing], parts=parts)


def read_paying_for_it(roles: Roles) -> None:
    """ "Can I pay 7 life to draw?" is the one ability in the story that has such a cost."""
    scene, clause = roles.scene, roles.clause
    player, life = roles.actor(), clause.take_one(lambda each: each.is_("noun", "life"))
    clause.take_one(lambda each: life is None and each.is_("noun", "mana") and each.count is None)
    sources = [
        each
        for each in scene.things
        if each.controller in (None, player) and not each.zone and cards.activations_of(each)
    ]
    sources = [
        each for each in sources if life is None or any(isinstance(part, Life) for part in cards.everything_of(each))
    ]
    costs = [part for each in sources for one in cards.activations_of(each) for option in one.cost for part in option]
    is_for_something = roles.following is not None and roles.following.link == "purpose"
    is_its_only_use = life is not None and not any(map(demands.asks_for_payment, scene.things))
    acts.require(roles, len(sources) == 1 and (is_for_something or is_its_only_use))
    acts.require(
        roles, life is None or any(isinstance(each, Life) and life.count in (None, each.amount) for each in costs)
    )
    deed = acts.activate(roles, sources[0], player)
    if not (roles.following and is_for_something):
        return
    use, roles.following = Roles(scene, roles.following), None
    use.clause.take_one(
        lambda each: each.is_("number") and str(each.count) in concepts_of(cards.activations_of(sources[0])[0])
    )
    acts.require(roles, results.read_its_use(use, deed))
    clause.marks |= use.clause.marks


def read_granting(roles: Roles) -> None:
    """ "Can I give it protection from black?", with the one card that does so."""
    scene, clause = roles.scene, roles.clause
    if roles.russian or not clause.sees(lambda each: each.kind == "keyword"):
        read_a_deed(roles)
        return
    roles.actor()
    tools = roles.means()
    keyword = clause.take_one(lambda each: each.kind == "keyword" and not each.prep)
    acts.require(roles, len(tools) == 1 and keyword is not None and tools[0].named is not None)
    assert keyword is not None
    assert tools[0].named is not None
    word, _, color = keyword.value.partition(" from ")
    acts.require(
        roles, word in tools[0].named.card.faces[0].text.lower() and (not color or demands.chooses_a_color(tools[0]))
    )
    things = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("", "to")), is_creature)
    is_aimed = not tools[0].is_spell or cards.slots_of(cards.spell_program(tools[0]))
    deed = acts.use(roles, tools[0], list(things) if is_aimed else [])
    deed.word = color
    if not (roles.following and roles.following.link == "purpose") and len(scene.deeds) > 1:
        purposes.answer_in_time(scene, deed)


def read_removing_a_counter(roles: Roles) -> None:
    """ "Can I remove a counter and shoot?" """
    if roles.following and roles.following.link == "and" and roles.following.verb in ("ping", "deal"):
        roles.following.link = "purpose"
    read_a_deed(roles)
    if roles.following and not roles.following.phrases:
        roles.clause.marks |= roles.following.marks
        roles.scene.deeds[-1].is_this_turn |= roles.clause.mark("at_once", "this_turn")
        roles.following = None


def _taps_others(thing: Thing) -> bool:
    programs = [each.program for each in cards.activations_of(thing) if cards.slots_of(each.program)]
    return any(isinstance(step, Tap) for each in programs for step in cards.steps_of(each))


def read_tapping_it(roles: Roles) -> None:
    """ "Can I tap my Sol Ring?" is asked of its own ability."""
    clause = roles.clause
    own = [each for each in clause.bare if each.named and cards.taps_itself(each.named)]
    is_alone = own and not clause.sees(lambda each: each.prep in ("with", "using") and each.is_thing)
    scene, player = roles.scene, asker_of(roles)
    is_anothers = bool(own) and (
        (own[0].owner is not None and player_of(scene, own[0].owner) != player)
        or any(each.named == own[0].named and each.controller not in (None, player) for each in scene.things)
    )
    tappers = [each for each in scene.things if each.controller == player and _taps_others(each)]
    if is_anothers and is_alone and len(tappers) == 1:
        clause.phrases.append(Phrase(clause.span, "thing", prep="using", named=tappers[0].named))
        happenings.read_result(roles)
    elif is_alone and not (own[0].before_verb or is_anothers or tappers):
        abilities.read_activating(roles)
    else:
        read_a_deed(roles)


def read_the_duty(roles: Roles) -> None:
    """ "Does it have to attack?" is ruled on as not attacking at all, so it must be its player's only one."""
    scene, clause = roles.scene, roles.clause
    clause.mark("must", "asks", "this_turn", "in_combat")
    player = roles.stated_player(or_pronoun=False)
    if player:
        things = roles.means(lambda each: is_creature(each) and each.controller in (None, player))
        acts.require(roles, all(each.controller in (None, player) for each in things))
    else:
        things = roles.subjects(is_creature)
    acts.require(roles, len(things) == 1 and not (clause.verb == "attack" and scene.last("attack")))
    player = things[0].controller = things[0].controller or player or YOU
    acts.require(
        roles,
        not any(
            is_creature(each) and each.controller in (None, player) and each not in things for each in scene.things
        ),
    )
    acts.require(roles, not any(things[0] in each.targets and purposes.does(each, GainControl) for each in scene.deeds))
    attack = scene.last("attack")
    acts.require(
        roles, clause.verb == "attack" or (attack is not None and len(attack.pairs) == 1 and not scene.last("block"))
    )
    if attack:
        acts.require(roles, roles.objects(is_creature) in ([], [attack.pairs[0][0]]))
    if len(scene.seats) == 2 and not any("planeswalker" in each.kinds for each in scene.things):
        clause.take_one(lambda each: each.is_person and not each.prep)
    is_excused = clause.mark("excused")
    scene.act, scene.is_on_a_duty = roles.do(clause.verb, None, player), not is_excused
    scene.has_found_the_means |= is_excused
    scene.act.is_asked = True


def read_attacking_at_all(roles: Roles) -> None:
    """ "Can I attack him?", with no creature told of, is asked of a plain one."""
    scene, clause, player = roles.scene, roles.clause, asker_of(roles)
    has_one = any(is_creature(each) and each.controller in (None, player) for each in scene.things)
    if player and scene.deeds and not has_one and all(each.is_person or each.kind == "time" for each in clause.phrases):
        plain = [Sense("det", "a"), Sense("size", "2/2")]
        clause.phrases.append(Phrase(clause.span, "thing", prep="with", mods=plain))
    read_a_deed(roles)


def read_blocking_at_all(roles: Roles) -> None:
    """ "Does defender stop it from blocking?" is asked of a plain attacker."""
    scene, clause = roles.scene, roles.clause
    is_alone = len(clause.phrases) == 1 and clause.phrases[0].before_verb and not clause.is_passive
    if is_alone and (scene.forbidder or scene.hindrance) and not scene.last("attack"):
        clause.phrases.append(Phrase(clause.span, "thing", mods=[Sense("det", "a"), Sense("size", "2/2")]))
    read_a_deed(roles)


def read_helping_to_pay(roles: Roles, wanted: Deed | None) -> bool:
    """ "Can I tap it for the last mana?", "can I pay with her mana?": the spell is cast with one mana too few."""
    scene, clause = roles.scene, roles.clause
    spells = [wanted.thing] if wanted and wanted.thing else held_spells(scene, asker_of(roles))
    means = next((each for each in clause.phrases if each.is_("noun", "mana") and each.prep in ("for", "with")), None)
    if len(spells) != 1 or means is None or means.has("quality") or spells[0].reading is None:
        return False
    (spell,), cost = spells, spells[0].reading.mana_cost
    is_by_convoke = clause.verb == "tap" and cards.has_keyword(spell, "convoke")
    if not (is_by_convoke or (clause.verb == "pay" and (means.of or means.owner))) or cost is None:
        return False
    clause.phrases.remove(means)
    player = roles.actor()
    if is_by_convoke:
        helpers = roles.objects(is_creature)
    else:
        clause.take_one(lambda each: each.prep == "for" and (each.is_("pronoun", "it") or each.named == spell.named))
        helpers = roles.things(
            [means.of or Phrase(means.span, "pronoun", "it")],
            lambda each: any(one.adds_mana for one in cards.activations_of(each)),
        )
    acts.require(
        roles,
        len(helpers) == 1
        and not (is_by_convoke and (cards.activations_of(helpers[0]) or helpers[0].facts.get("tapped"))),
    )
    others = [
        each
        for each in scene.things
        if each not in (spell, *helpers) and each.controller in (None, player) and "basic" not in each.kinds
    ]
    effects = [
        part.effect
        for each in scene.things
        for part in cards.everything_of(each)
        if isinstance(part, Effects) and each is not spell
    ]
    acts.require(
        roles,
        not others
        and not any(map(permanents.is_on_playing, effects))
        and all(each.player != player for each in scene.deeds),
    )
    acts.require(roles, are_plain(cost.symbols))
    letters = [
        letter
        for each in cost.symbols
        for letter in ("C" * each.generic if each.generic is not None else each.halves[0])
    ]
    acts.require(roles, scene.mana_left.pop(player, (0, len(letters) - 1))[1] == len(letters) - 1)
    acts.require(roles, "C" in letters or len(set(letters)) == 1)
    scene.players[player]["mana"], scene.is_listed_whole = "".join(f"{{{each}}}" for each in letters[1:]), True
    if not is_by_convoke:
        acts.activate(roles, helpers[0], player, "mana").is_implied = True
    acts.cast(roles, spell, player)
    return True
