"""Clauses that name a deed by its result: "they kill it with Shock", "it gets -2/-2", "I gain 3 life"."""

from kb.questions.stories import acts, cards, combat
from kb.questions.stories.facts import is_untouched, read_state
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import counter_of, is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Party, Thing, other

# A verb's Oracle wording, and the measure that shows that it happened.
RESULTS = {
    "kill": ("Destroy target permanent.", "killed", ""),
    "destroy": ("Destroy target permanent.", "dies", ""),
    "die": ("Destroy target permanent.", "dies", ""),
    "sacrifice": ("Sacrifice target permanent.", "events", "sacrificed"),
    "exile": ("Exile target permanent.", "zone", "exile"),
    "bounce": ("Return target permanent to its owner's hand.", "zone", "hand"),
    "counter": ("Counter target spell.", "events", "countered"),
    "blink": (
        "Exile target permanent, then return it to the battlefield under its owner's control.",
        "events",
        "enters",
    ),
    "reanimate": ("Return target card from a graveyard to the battlefield.", "events", "enters"),
    "steal": ("Gain control of target permanent.", "events", "affected"),
    "tap": ("Tap target permanent.", "tapped", ""),
    "untap": ("Untap target permanent.", "events", "affected"),
    "copy": ("Copy target spell.", "events", "copied"),
    "pump": ("", "events", "affected"),
    "hit": ("", "events", "affected"),
}
_FRIENDLY = ("sacrifice", "blink", "reanimate", "untap", "pump", "copy")
_OF_A_PLAYER = {
    ("gain", "life"): ("You gain {} life.", "life_gained"),
    ("get", "life"): ("You gain {} life.", "life_gained"),
    ("lose", "life"): ("You lose {} life.", "life_lost"),
    ("draw", "card"): ("Draw {} cards.", "draws"),
    ("discard", "card"): ("Discard {} cards.", "discarded"),
    ("mill", "card"): ("Mill {} cards.", ""),
}


def is_a_cause(phrase: Phrase) -> bool:
    """ "An effect" or "a spell", of which the question says no more."""
    return (phrase.is_("noun", "effect", "ability") and not phrase.of) or (
        phrase.values("thing") == ["spell"] and not phrase.named
    )


def _nameless_cause(roles: Roles) -> bool:
    clause, scene = roles.clause, roles.scene
    is_carried = clause.link == "relative" and all(each.is_spell and not each.named for each in scene.last_named)
    if is_carried:
        clause.take_one(lambda each: each.is_("pronoun", "that"))
    return (
        bool(
            clause.take_one(
                lambda each: is_a_cause(each) and (roles.is_subject(each) or each.prep in ("by", "with", "from"))
            )
        )
        or is_carried
    )


def effect(roles: Roles, told: str, text: str, player: str, objects: list[Party], check: Asked | None = None) -> Deed:
    """What follows another deed may only be that deed's result, told over again. `check` would show it."""
    scene = roles.scene
    if roles.is_permission:
        raise roles.unclear()
    roles.clause.mark("be", "for_the_turn", "together", "sequel", "first")
    follows = any(each.kind != "effect" or check for each in scene.deeds if each.span != roles.clause.span)
    deed = roles.do("effect", None, player)
    deed.told, deed.text, deed.targets = told, text, objects
    if follows and deed.timing not in ("response", "trigger") and not roles.has_a_cause:
        if check is None and deed.timing != "later":
            raise roles.unclear()
        deed.unless = check
    return deed


def agents(roles: Roles) -> list[Thing]:
    """The card that does it, as the subject or as the means."""
    clause = roles.clause
    found = roles.means(lambda _: True, *(("from", "to") if clause.verb == "die" else ()))
    if found or clause.is_passive or roles.player or clause.verb == "die":
        return found
    things = [each for each in clause.bare if each.is_thing and not each.is_listed]
    is_named = len(things) > 1 or (not roles.russian and any(each.before_verb for each in things))
    return roles.subjects(lambda each: each.is_spell or not things[0].is_("pronoun")) if is_named else []


def victims_of(roles: Roles) -> list[Thing]:
    verb, scene = roles.clause.verb, roles.scene
    if roles.russian and verb != "die" and not roles.clause.sees(lambda each: each.is_thing or each.is_person):
        # Russian leaves out an "it".
        roles.clause.phrases.append(Phrase(roles.clause.span, "pronoun", "it"))
    if verb in ("counter", "copy"):
        return roles.objects(lambda each: bool(scene.deeds_of(each, "cast")))
    return roles.subjects(is_permanent) if verb == "die" else roles.objects(is_permanent)


def read_result(roles: Roles) -> None:
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    text, measure, detail = RESULTS[verb]
    if verb != "die":
        roles.stated_player()
    clause.mark("be")
    roles.has_a_cause = _nameless_cause(roles)
    sources = [] if verb == "sacrifice" else agents(roles)
    victims = scene.last_named if verb == "sacrifice" else victims_of(roles)
    players = roles.parties(clause.take(lambda each: each.is_person)) if verb == "hit" else []
    if not (victims or players) or len(sources) > 1:
        raise roles.unclear()
    last = scene.last("cast")
    if verb == "copy" and not all(each.is_spell for each in victims):
        if not (last and last.thing and cards.may_enter_as_a_copy(last.thing) and sources in ([], [last.thing])):
            raise roles.unclear()
        last.chosen += victims
        return
    if (
        verb == "die"
        and victims[0].facts.get("commander")
        and (times := clause.take_one(lambda each: each.is_("noun", "time") and each.count))
    ):
        acts.cast_before(roles, victims, times.count or 0)
        return
    check = Asked(measure, clause.span, victims, detail=detail)

    if verb == "reanimate":
        clause.take_one(lambda each: each.is_("zone", "graveyard") and each.prep in ("from", "with"))
    if verb == "bounce":
        clause.take_one(lambda each: each.is_("zone", "hand") and each.prep in ("to", "in"))
    if sources:
        deed = use_for(roles, sources[0], [*victims, *players])
        if roles.is_permission and verb not in ("pump", "hit", "blink"):
            scene.purpose, scene.is_named_by_result = check, True
        elif not roles.is_permission and verb not in ("pump", "hit", "steal", "blink", "copy"):
            deed.outcome = check
        return
    if not text or (clause.mark("in_combat") and not scene.last("block")):
        raise roles.unclear()
    owner = victims[0].controller or victims[0].likely
    player = roles.player or (owner or YOU if verb in _FRIENDLY else other(owner or YOU))
    for victim in victims:
        victim.likely = victim.likely or (player if verb in _FRIENDLY else other(player) if roles.player else None)
        victim.zone = victim.zone or ("graveyard" if verb == "reanimate" and is_untouched(scene, victim) else "")
    if verb in ("counter", "copy"):
        for victim in (each for each in victims if not scene.deeds_of(each, "cast")):
            victim.zone, victim.controller = "hand", victim.controller or other(player)
            scene.deeds.append(Deed("cast", victim.controller, victim.span, victim))
        clause.marks["response"] = clause.span
    deed = effect(roles, verb, text, player, list(victims), check)
    if verb in ("die", "kill"):
        deed.outcome = Asked("events", clause.span, victims, detail="leaves")


def use_for(roles: Roles, source: Thing, victims: list[Party]) -> Deed:
    """A sweeper kills without targeting. A card that was used already isn't used again."""
    scene = roles.scene
    is_aimed = bool(cards.slots_of(cards.spell_program(source))) or not source.is_spell
    if earlier := [
        each
        for each in scene.deeds_of(source, "cast", "activate")
        if source.is_spell or each.kind == "activate" or not cards.activations_of(source)
    ]:
        if is_aimed and not earlier[-1].targets:
            acts.aim(roles, earlier[-1], victims)
        return earlier[-1]
    return acts.use(roles, source, victims if is_aimed else [], "target")


def read_change(roles: Roles) -> None:
    """ "Get", "gain", "lose", "give", "put": life and cards for a player; a size, a keyword or counters for a thing."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    spells = [
        each for each in clause.phrases if each.named and Thing(each.span, each.named).is_spell and not each.before_verb
    ]
    if verb == "get" and len(spells) == 1 and spells[0].prep in ("", "from", "thanks"):
        _read_getting_hit(roles, spells[0])
        return
    gifts = clause.take(
        lambda each: not each.prep and (each.kind in ("boost", "keyword") or each.is_("noun", "counter"))
    )
    if not gifts:
        _read_a_players_change(roles)
        return
    is_given = verb in ("give", "put")
    roles.has_a_cause = _nameless_cause(roles) or (is_given and roles.stated_player() is not None)
    if is_given:
        things = roles.things(
            clause.take(lambda each: each.is_thing and each.prep in ("", "on", "to") and not each.before_verb),
            is_permanent,
        )
        things = things or roles.things(clause.take(lambda each: each.is_thing and each.prep == "on"), is_permanent)
    else:
        things = roles.subjects(is_permanent)
    if not things:
        raise roles.unclear()
    clause.mark("on")
    for gift in gifts:
        player = roles.player or things[0].controller or YOU
        if gift.kind == "boost":
            told, text = (
                gift.values("counter")[0],
                f"Target creature gets {gift.values('counter')[0]} until end of turn.",
            )
        elif gift.kind == "keyword":
            told = " and ".join(gift.values("keyword"))
            text = f"Target permanent {'loses' if verb == 'lose' else 'gains'} {told} until end of turn."
        else:
            kind, count = counter_of(gift)
            if not kind or verb == "lose":
                raise roles.unclear()
            told, text = f"{count} × {kind}", f"Put {count} {kind} counters on target permanent."
        deed = effect(
            roles,
            "loses" if verb == "lose" else "counters" if gift.kind == "noun" else "gets",
            text,
            player,
            list(things),
        )
        deed.detail = told
    scene.last_named = things


def _read_getting_hit(roles: Roles, spell: Phrase) -> None:
    """ "It gets -2/-2 from Disfigure": the spell says what it does."""
    roles.clause.phrases.remove(spell)
    boost = roles.clause.take_one(lambda each: each.kind == "boost")
    roles.clause.mark("for_the_turn")
    things, (source,) = roles.subjects(is_permanent), roles.things([spell])
    if len(things) != 1 or (boost and not cards.leaves_an_effect(source)):
        raise roles.unclear()
    things[0].likely = things[0].likely or YOU
    holder = things[0].controller or things[0].likely
    roles.player = source.controller or (other(holder) if cards.is_hostile(cards.spell_program(source)) else holder)
    use_for(roles, source, [things[0]])


def _read_a_players_change(roles: Roles) -> None:
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    what = clause.take_one(
        lambda each: (
            not each.prep
            and (
                each.is_("noun", "life") or (each.values("thing") == ["card"] and not each.named) or each.is_("number")
            )
        )
    )
    if what is None and verb == "draw":
        what = Phrase(clause.span, "number", count=1)
    noun = "card" if verb in ("draw", "discard", "mill") else "life"
    if (
        what is None
        or (verb, noun) not in _OF_A_PLAYER
        or (what.is_thing != (noun == "card") and what.kind != "number")
    ):
        if what is not None:
            raise roles.unclear()
        if verb in ("give", "put") and clause.sees(lambda each: each.is_("zone", "battlefield")):
            roles.stated_player()
            acts.read_entering(roles)
        elif verb in ("give", "put"):
            acts.read_casting(roles)
        elif verb == "get" and not roles.russian and clause.form == "past" and not scene.deeds:
            read_state(roles)
        elif clause.sees(lambda each: each.is_("noun", "damage")):
            read_damage(roles)
        else:
            raise roles.unclear()
        return
    count = what.count or (None if what.plural or noun == "life" else 1)
    if count is None or any(
        mod.kind not in ("det", "thing") or mod.value in ("other", "no", "all") for mod in what.mods
    ):
        raise roles.unclear()
    text, event = _OF_A_PLAYER[verb, noun]
    player = roles.actor()
    check = Asked("events", clause.span, player=player, detail=event, equals=count, is_counted=True) if event else None
    if _by_a_card(roles, check):
        return
    if verb == "discard":
        scene.players[player].setdefault("cards_in_hand", count)
    effect(roles, event or verb, text.format(count), player, [], check).detail = str(count)


def read_damage(roles: Roles) -> None:
    """ "It took 3 damage this turn", "it deals combat damage to them"."""
    scene, clause = roles.scene, roles.clause
    is_taken = clause.verb != "deal" or clause.is_passive
    if (not is_taken and clause.sees(lambda each: each.is_thing and roles.is_subject(each))) or (
        not is_taken and scene.last("attack")
    ):
        combat.read_connecting(roles)
        return
    clause.is_passive = False
    player = roles.stated_player(or_pronoun=False)
    things = [] if player or not is_taken else roles.subjects(is_creature)
    if (amount := roles.amount("damage")) is None:
        raise roles.unclear()
    victims: list[Party] = [*things] if things else [player] if player and is_taken else roles.aims(is_creature)
    is_earlier = (
        clause.form in ("past", "done")
        and all(is_untouched(scene, each) for each in things)
        and not scene.last("cast", "activate")
    )
    if things and is_earlier:
        clause.mark("this_turn", "be", "past", "sometime")
        for thing in things:
            thing.facts["damage"] = thing.facts.get("damage", 0) + amount
        return
    if len(victims) != 1:
        raise roles.unclear()
    victim = victims[0]
    check = Asked(
        "events",
        clause.span,
        things,
        victim if isinstance(victim, str) else None,
        "damage",
        is_counted=True,
        equals=amount,
    )
    holder = victim if isinstance(victim, str) else victim.controller or YOU
    effect(roles, "damage", f"~ deals {amount} damage to any target.", other(holder), victims, check).detail = str(
        amount
    )


def read_fighting(roles: Roles) -> None:
    roles.stated_player()
    spells = roles.means(lambda each: each.is_spell)
    fighters = [*roles.subjects(is_creature), *roles.objects(is_creature), *roles.means(is_creature)]
    if len(fighters) != 2 or len(spells) > 1:
        raise roles.unclear()
    one, foe = fighters
    one.likely = one.likely or other(foe.controller or OPPONENT)
    foe.likely = foe.likely or other(one.controller or one.likely)
    if spells:
        roles.player = one.controller or one.likely
        use_for(roles, spells[0], [one, foe])
    else:
        check = Asked("events", roles.clause.span, [foe], detail="damage", source=one)
        effect(
            roles, "fight", "Target creature fights another target creature.", one.controller or YOU, [one, foe], check
        )


def _by_a_card(roles: Roles, check: Asked | None) -> bool:
    """ "I draw two cards with Divination"."""
    sources = roles.means(lambda _: True, "from", "thanks")
    if len(sources) > 1 or (sources and check is None):
        raise roles.unclear()
    if sources and check:
        if sources[0].is_spell or not roles.scene.deeds:
            use_for(roles, sources[0], [])
        roles.scene.checks.append(check)
    return bool(sources)


def read_creating(roles: Roles) -> None:
    clause = roles.clause
    player = roles.actor()
    phrases = roles.object_phrases()
    if len(phrases) != 1 or (phrase := phrases[0]).named or (phrase.plural and phrase.count is None):
        raise roles.unclear()
    subtypes = " ".join(phrase.values("subtype")).title()
    is_predefined = subtypes.lower() in cards.TOKEN_TYPES
    if not (is_predefined or subtypes or phrase.has("thing", "token")) or any(
        mod.kind not in ("det", "thing", "subtype", "size") for mod in phrase.mods
    ):
        raise roles.unclear()
    words = subtypes if is_predefined else f"{''.join(phrase.values('size')) or '1/1'} colorless {subtypes} creature"
    count = phrase.count or 1
    check = Asked("events", clause.span, player=player, detail="tokens")
    if _by_a_card(roles, check):
        return
    effect(roles, "tokens", f"Create {count} {' '.join(words.split())} tokens.", player, [], check).detail = str(count)
