"""Clauses on what is gained and lost: life, cards, damage, tokens, counters, a size or a keyword."""

from kb.questions.stories import abilities, acts, cards, demands, spells
from kb.questions.stories.attaching import harms_its_host
from kb.questions.stories.creating import create_tokens
from kb.questions.stories.damage import read_damage
from kb.questions.stories.entering import read_putting
from kb.questions.stories.facts import read_state
from kb.questions.stories.fetching import read_discarding, read_discarding_as_a_cost
from kb.questions.stories.glosses import said_of, words_of
from kb.questions.stories.happenings import effect, is_a_cause, nameless_cause, use_for
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, may_die, player_of
from kb.questions.stories.results import brings_from_a_library, into_the_library
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing, is_untouched, other
from kb.questions.stories.selecting import concepts_of
from kb.questions.stories.sizes import counter_of
from kb.questions.vocabulary import ROLES
from ontology.messages import say

# An amount that isn't told is tried at each of these.
_SOME = (1, 7)
_OF_A_PLAYER = {
    ("gain", "life"): ("You gain {} life.", "life_gained"),
    ("get", "life"): ("You gain {} life.", "life_gained"),
    ("lose", "life"): ("You lose {} life.", "life_lost"),
    ("draw", "card"): ("Draw {} cards.", "draws"),
    ("discard", "card"): ("Discard {} cards.", "discarded"),
    ("mill", "card"): ("Mill {} cards.", ""),
}


def read_change(roles: Roles) -> None:
    """ "Get", "gain", "lose", "give", "put": life and cards for a player; a size, a keyword or counters for a thing."""
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    spells = [
        each for each in clause.phrases if each.named and Thing(each.span, each.named).is_spell and not each.before_verb
    ]
    auras = [each for each in clause.bare if "aura" in Thing(each.span, each.named).kinds and not each.before_verb]
    is_of_a_thing = not clause.sees(lambda each: each.is_person) and (
        clause.sees(roles.is_subject) or scene.last_subjects
    )
    if verb == "get" and len(auras) == 1 and not spells and is_of_a_thing and not roles.russian:
        spells = auras
    if verb in ("get", "take") and len(spells) == 1 and spells[0].prep in ("", "from", "thanks"):
        read_getting_hit(roles, spells[0])
        return
    if verb == "lose" and not roles.is_permission and clause.sees(_is_a_lost_card) and roles.stated_player():
        # "And he loses his Dragon."
        acts.require(roles, bool(scene.deeds))
        scene.checks += [Asked("events", clause.span, [each], detail="leaves") for each in roles.objects(is_permanent)]
        return
    if verb in ("discard", "draw") and clause.sees(_is_a_particular_card):
        (read_discarding if verb == "discard" else _read_drawing_a_card)(roles)
        return
    gifts = clause.take(
        lambda each: not each.prep and (each.kind in ("boost", "keyword") or each.is_("noun", "counter"))
    )
    if not gifts:
        _read_a_players_change(roles)
        return
    is_given = verb in ("give", "put")
    is_for_each = clause.mark("apiece") or clause.sees(lambda each: each.has("det", "each") or each.value == "both")
    roles.has_a_cause = nameless_cause(roles) or (is_given and roles.stated_player() is not None)
    if is_given:
        things = roles.things(
            clause.take(
                lambda each: (
                    each.is_thing
                    and each.prep in ("", "on", "to")
                    and (not each.before_verb or (roles.russian and not each.may_be("nomn")))
                )
            ),
            may_die,
        )
        things = things or roles.things(clause.take(lambda each: each.is_thing and each.prep == "on"), is_permanent)
    else:
        things = roles.subjects(may_die)
    if not things:
        raise roles.unclear()
    clause.mark("on")
    if is_given and len(gifts) == len(things) == 1 and (sources := roles.means(lambda each: each not in things)):
        _give_by_a_card(roles, sources, things[0], gifts[0])
        return
    for giver in roles.things(clause.take(lambda each: each.named and each.prep == "from")):
        assert giver.named is not None
        words = {word for each in gifts for word in words_of(each)}
        acts.require(roles, cards.activations_of(giver) != [] and words <= said_of(giver.named, with_activations=True))
        giver.mentioned, roles.has_a_cause = 0, True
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
            if not kind and verb == "get" and scene.deeds and gift.owner:
                # "And got its counter."
                scene.states.append((len(scene.deeds), Asked("counters got", clause.span, things)))
                clause.take_one(lambda each: each.prep in ("for", "from") and each.kind == "keyword")
                continue
            if not kind or verb == "lose":
                raise roles.unclear()
            # They may be shared out.
            acts.require(roles, count < 2 or len(things) < 2 or is_for_each)
            told, text = f"{count} × {kind}", f"Put {count} {kind} counters on target permanent."
        deed = effect(
            roles,
            "loses" if verb == "lose" else "counters" if gift.kind == "noun" else "gets",
            text,
            player,
            list(things),
        )
        deed.detail = told
        acts.repeat(roles, deed)
    scene.last_named = things


def _give_by_a_card(roles: Roles, sources: list[Thing], thing: Thing, gift: Phrase) -> None:
    """ "I give it protection from white with Gods Willing": the card says what it does, and the colour is a choice."""
    roles.clause.mark("for_the_turn")
    source, color = sources[0], gift.value.partition("protection from ")[2]
    if len(sources) > 1 or gift.kind == "noun" or not cards.leaves_an_effect(source):
        raise roles.unclear()
    if gift.kind == "boost" and source.named:
        acts.require(roles, words_of(gift) <= said_of(source.named, with_activations=True))
    deed = use_for(roles, source, [thing])
    deed.word = color if demands.chooses_a_color(source) else ""


def _is_a_lost_card(phrase: Phrase) -> bool:
    return phrase.named is not None and not (phrase.prep or phrase.before_verb)


def _is_a_particular_card(phrase: Phrase) -> bool:
    is_one = phrase.named is not None or phrase.is_("pronoun", "it") or phrase.has("thing", "land", "creature")
    return is_one and not phrase.prep and not phrase.before_verb and not phrase.is_instrumental


def _read_drawing_a_card(roles: Roles) -> None:
    """Off a spell, it lay on top of the library. Otherwise the story begins with it in hand."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    sources = roles.means(cards.draws_cards, "from", "thanks")
    if sources and not scene.deeds_of(sources[0], "cast", "activate"):
        use_for(roles, sources[0], [])
    is_off_a_spell = any(cards.draws_cards(each.thing) and each.player == player for each in scene.deeds[-1:])
    things = roles.objects(is_new=True)
    acts.require(roles, not roles.is_permission and all(is_untouched(scene, each) for each in things))
    if is_off_a_spell:
        into_the_library(roles, things, player)
        scene.checks += [Asked("events", clause.span, [each], detail="affected") for each in things]
        scene.next_timing = "later"
        return
    acts.require(roles, not any(cards.draws_cards(each.thing) for each in scene.deeds))
    clause.mark("just", "this_turn", "for_the_turn")
    if clause.sees(lambda each: each.kind == "time") or "next_turn" in clause.marks:
        # What is done next is no earlier.
        turn_of, step = roles.moment()
        acts.require(roles, step in (None, "draw"))
        scene.next_moment, scene.has_passed = (turn_of, None), scene.has_passed or clause.mark("next_turn")
    for thing in things:
        thing.zone, thing.controller, scene.drawn = "hand", player, thing.span


def read_getting_hit(roles: Roles, spell: Phrase) -> None:
    """ "It gets -2/-2 from Disfigure": the spell says what it does."""
    roles.clause.phrases.remove(spell)
    boost = roles.clause.take_one(lambda each: each.kind == "boost")
    roles.clause.mark("for_the_turn")
    things, (source, *others) = roles.subjects(is_permanent), roles.things([spell])
    if len(things) != 1 or others or (boost and not cards.leaves_an_effect(source)):
        raise roles.unclear()
    if boost and source.named:
        acts.require(roles, words_of(boost) <= said_of(source.named, with_activations=True))
    if caster := roles.clause.take_one(lambda each: each.is_person and each.prep == "from"):
        source.controller = player_of(roles.scene, caster)
    things[0].likely = things[0].likely or YOU
    holder = things[0].controller or things[0].likely
    is_hostile = harms_its_host(source) if "aura" in source.kinds else cards.is_hostile(cards.spell_program(source))
    roles.player = source.controller or (other(holder) if is_hostile else holder)
    roles.clause.take_one(lambda each: each.prep == "on" and each.kind == "pronoun")
    use_for(roles, source, [things[0]])


def _is_equipment(phrase: Phrase) -> bool:
    return not phrase.prep and "equipment" in Thing(phrase.span, phrase.named).kinds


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
        is_found = (
            verb == "put" and brings_from_a_library(scene) and not clause.sees(lambda each: each.prep in ("on", "to"))
        )
        if verb in ("put", "get") and not is_found and _is_a_new_token(roles):
            clause.take_one(lambda each: each.is_("zone", "battlefield"))
            read_creating(roles)
        elif is_found or (verb in ("give", "put") and clause.sees(lambda each: each.is_("zone", "battlefield"))):
            roles.stated_player()
            read_putting(roles)
        elif verb in ("give", "put") and clause.sees(_is_equipment):
            clause.verb = "attach"
            abilities.read_activating(roles)
        elif verb in ("give", "put") and (made := clause.take_one(lambda each: each.has("subtype", "role", *ROLES))):
            _read_a_role(roles, made)
        elif verb in ("give", "put"):
            spells.read_casting(roles)
        elif verb == "get" and not roles.russian and clause.form == "past" and not scene.deeds:
            read_state(roles)
        elif clause.sees(lambda each: each.is_("noun", "damage")):
            read_damage(roles)
        else:
            raise roles.unclear()
        return
    if verb == "discard" and read_discarding_as_a_cost(roles, what.count or 1):
        return
    if what.count is None and noun == "life":
        what.count = roles.amount("life")
    is_uncounted = what.span == clause.span or (what.count is None and (what.plural or noun == "life"))
    is_uncounted = is_uncounted and not (noun == "life" and what.has("det", "a") and _is_one(what))
    is_nothing = what.count == 0
    what.count = what.count or (None if is_uncounted else 1)
    is_a_result = bool(scene.deeds) and clause.link in ("and", "comma", "chain") and scene.deeds[-1].kind != "effect"
    is_some = is_uncounted and not (is_a_result or what.span == clause.span) and not what.has("det", "the")
    count = what.count or (_SOME[scene.fork(say("ask-open-number"))] + what.plural if is_some else 1)
    count = 0 if is_nothing else count
    if any(mod.kind not in ("det", "thing") or mod.value in ("other", "no", "all") for mod in what.mods):
        raise roles.unclear()
    text, event = _OF_A_PLAYER[verb, noun]
    roles.has_a_cause |= bool(
        clause.take_one(lambda each: is_a_cause(each) and each.prep in ("from", "to", "thanks", "with"))
    )
    player = roles.actor()
    clause.mark(*["must"] * (verb in ("draw", "discard", "mill")))
    check = Asked("events", clause.span, player=player, detail=event, equals=count, is_counted=True) if event else None
    if check and is_uncounted:
        check.equals, check.is_counted = None, False
    if _by_a_card(roles, check):
        return
    if is_uncounted and not is_some and what.span != clause.span:
        acts.require(roles, check is not None and bool(scene.deeds))
        scene.checks += [check] if check else []
        return
    if verb == "discard":
        # What they cast before was in that hand too.
        played = [each for each in scene.deeds if each.kind in ("cast", "play_land") and each.player == player]
        held = sum(each.thing is not None and each.thing.zone == "hand" for each in played)
        scene.players[player].setdefault("cards_in_hand", count + held)
    if verb == "discard" and clause.mark("forced"):
        effect(roles, "forced", f"Target player discards {count} cards.", other(player), [player], check)
        return
    deed = effect(roles, event or verb, text.format(count), player, [], check)
    deed.detail = str(count)
    if deed.unless is None and deed.kind == "effect" and verb != "discard":
        acts.repeat(roles, deed)


def _read_a_role(roles: Roles, role: Phrase) -> None:
    """It is made by the last card's ability, which aims at its host, or else by an effect that has no name."""
    scene, player = roles.scene, roles.actor()
    hosts = roles.aims(is_creature) or [*roles.objects(is_creature)]
    maker = scene.deeds[-1].thing if scene.deeds else None
    acts.require(roles, not role.named and len(hosts) == 1)
    if maker and cards.makes_tokens(maker):
        acts.aim(roles, scene.deeds[-1], hosts)
        return
    names = [each for each in role.values("subtype") if each in ROLES]
    acts.require(roles, len(names) == 1 and not any(map(cards.makes_tokens, scene.things)))
    roles.has_a_cause = True
    effect(roles, "role", f"Create a {names[0].title()} token attached to target creature.", player, hosts)


def _is_a_new_token(roles: Roles) -> bool:
    """ "I get a token", where no card of the story makes one."""
    made = next((each for each in roles.clause.bare if not each.before_verb and each.kind == "thing"), None)
    if made is None or made.named or made.owner or any(map(cards.makes_tokens, roles.scene.things)):
        return False
    return made.has("thing", "token") and not made.has("det", "the") and not made.has("subtype", "role", *ROLES)


def _is_one(life: Phrase) -> bool:
    """ "A life", as against "some life"."""
    return life.span[1] - life.span[0] == len("a life")


def _by_a_card(roles: Roles, check: Asked | None) -> bool:
    """ "I draw two cards with Divination"."""
    sources = roles.means(lambda _: True, "from", "thanks")
    if len(sources) > 1 or (sources and check is None):
        raise roles.unclear()
    for source in (each for each in sources if not (roles.scene.deeds or each.is_spell or cards.activations_of(each))):
        if not cards.own_entering_triggers(source):
            # What set it off isn't told.
            acts.require(
                roles, not cards.triggers_on(sources[0], "step") and check is not None and check.detail == "life_gained"
            )
            sources[0].likely, sources[0].mentioned = roles.player, 0
            return False
    if sources and check:
        is_unused = bool(cards.activations_of(sources[0])) and not roles.scene.deeds_of(sources[0], "activate")
        able = [each for each in cards.activations_of(sources[0]) if roles.clause.verb in concepts_of(each)]
        if is_unused and able and not cards.triggers_of(sources[0]):
            acts.activate(roles, sources[0], roles.actor()).aims.add(roles.clause.verb)
        elif sources[0].is_spell or not roles.scene.deeds:
            use_for(roles, sources[0], [])
        roles.scene.checks.append(check)
    return bool(sources)


def read_creating(roles: Roles) -> None:
    clause = roles.clause
    if any(each.is_("noun", "counter") for each in clause.bare) and clause.sees(lambda each: each.prep in ("to", "on")):
        # "I add a counter to it."
        clause.verb = "put"
        read_change(roles)
        return
    roles.has_a_cause |= clause.link != "relative" and nameless_cause(roles)
    if taker := clause.take_one(lambda each: each.is_person and not each.before_verb and each.prep in ("", "for")):
        acts.require(roles, roles.has_a_cause and not clause.sees(lambda each: each.is_person))
        roles.player = player_of(roles.scene, taker)
    player = roles.actor()
    phrases = roles.object_phrases()
    if len(phrases) != 1 or (phrase := phrases[0]).named:
        raise roles.unclear()
    if phrase.plural and phrase.count is None:
        acts.require(roles, not any(map(cards.makes_tokens, roles.scene.things)))
        phrase.count = 1 + _SOME[roles.scene.fork(say("ask-open-number"))]
    subtypes, count = " ".join(phrase.values("subtype")).title(), 1 if phrase.count is None else phrase.count
    acts.require(roles, bool(subtypes) or phrase.has("thing", "token"))
    check = Asked("events", clause.span, player=player, detail="tokens")
    if not _by_a_card(roles, check):
        create_tokens(roles, phrase, count, player, check)
    following = roles.following
    is_used = following and not following.is_asked and following.sees(lambda each: each.is_("pronoun", "it"))
    if is_used and subtypes and count == 1:
        # "And crack it."
        facts = {"is_made": True, "is_called": f"{subtypes} Token"}
        roles.scene.add(Thing(phrase.span, words={subtypes.lower(), "token"}, controller=player, facts=facts))


def read_pumping_to_a_size(roles: Roles) -> None:
    """ "I pump it to a 5/5", where it is as big as printed until then. That it comes to that size is checked."""
    scene, clause = roles.scene, roles.clause
    goal = clause.take_one(lambda each: each.prep == "to" and each.has("size") and not each.named and not each.extras)
    roles.stated_player()
    things = roles.objects(is_creature)
    if goal is None or len(things) != 1 or any(mod.kind not in ("size", "det", "thing") for mod in goal.mods):
        raise roles.unclear()
    (thing,), size = things, goal.values("size")[0]
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    printed = f"{face.power}/{face.toughness}" if face else thing.size
    if not printed.replace("/", "").isdecimal():
        raise roles.unclear()
    boost = "/".join(f"{int(new) - int(old):+}" for old, new in zip(printed.split("/"), size.split("/"), strict=True))
    roles.has_a_cause, player = True, roles.player or thing.controller or YOU
    effect(roles, "gets", f"Target creature gets {boost} until end of turn.", player, [thing]).detail = boost
    scene.states.append((len(scene.deeds), Asked("size", goal.span, [thing], equals=size)))


def read_draining(roles: Roles) -> None:
    """ "He drains me for 2 with it"."""
    scene, clause = roles.scene, roles.clause
    player = roles.stated_player()
    sources = roles.means() or ([] if player else roles.subjects(is_permanent))
    victim = clause.take_one(lambda each: each.is_person and not each.prep)
    acts.require(roles, victim is not None and len(sources) < 2 and not roles.is_permission)
    assert victim is not None
    loser = player_of(scene, victim, player)
    for source in (each for each in sources if each.is_spell or not (scene.deeds or each.facts.get("is_present"))):
        roles.player = player or other(loser)
        is_aimed = cards.aims_only_at_players(cards.spell_program(source))
        acts.require(roles, source.is_spell or bool(cards.own_entering_triggers(source)))
        use_for(roles, source, [loser] if is_aimed else [])
    acts.require(roles, bool(scene.deeds))
    scene.checks.append(Asked("events", clause.span, player=loser, detail="life_lost", equals=roles.amount("life")))
