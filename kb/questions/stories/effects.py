"""What brings a result about: a card that is used for it, or an effect that has no name."""

from kb.questions.stories import acts, cards
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles, may_aim_at_a_player
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Party, Thing, other
from ontology.messages import say
from ontology.values import replace


def is_a_cause(phrase: Phrase) -> bool:
    """ "An effect" or "a spell", of which the question says no more."""
    return (phrase.is_("noun", "effect", "ability") and not phrase.of) or (
        phrase.values("thing") == ["spell"] and not phrase.named
    )


def nameless_cause(roles: Roles) -> bool:
    clause, scene = roles.clause, roles.scene
    is_carried = clause.link == "relative" and all(each.is_spell and not each.named for each in scene.last_named)
    if is_carried:
        clause.take_one(lambda each: each.is_("pronoun", "that"))
    return (
        bool(
            clause.take_one(
                lambda each: (
                    is_a_cause(each)
                    and (
                        roles.is_subject(each) or each.prep in ("by", "with", "from", *["to"] * (clause.verb == "die"))
                    )
                )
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
    last = scene.deeds[-1] if scene.deeds else None
    spell = last.thing if last and last.kind == "cast" and roles.clause.link in ("purpose", "relative") else None
    spell = None if spell in objects else spell
    if last and spell and spell.is_spell and not (spell.named or spell.text) and len(objects) < 2:
        # "A spell that gives it flying" is a spell with that text, and can be responded to.
        spell.text, spell.words, last.targets = text, (spell.words - {"spell"}) or {"instant"}, objects
        return last
    follows = any(each.kind != "effect" or check for each in scene.deeds if each.span != roles.clause.span)
    doers = [each.named for each in scene.things if each.named]
    if told in ("tap", "untap", "bounce", "exile") and not any(
        told in said_of(each, with_activations=True) for each in doers
    ):
        follows = False
    if told == "gets" and last and not (last.thing and cards.leaves_an_effect(last.thing)) and last.kind != "effect":
        # The last deed grants nothing, so this is no result of it.
        follows = follows and "/" in text and any("pump" in said_of(each, with_activations=True) for each in doers)
    was_waiting = scene.next_timing == "later" and "resolved" not in roles.clause.marks and check is not None
    deed = roles.do("effect", None, player)
    deed.told, deed.text, deed.targets = told, text, objects
    deed.sign = None if roles.has_a_cause else check
    acts.take_what_it_answers(roles, deed)
    if deed.timing == "later" and roles.clause.link in ("and", "comma", "chain") and not deed.step and was_waiting:
        # "It resolves and I draw a card."
        deed.timing = ""
    if follows and deed.timing not in ("response", "trigger") and not roles.has_a_cause:
        if check is None and deed.timing != "later":
            raise roles.unclear()
        deed.unless = check
        if check and roles.clause.is_inferred and roles.clause.form != "past":
            # "So I sacrifice it" is what somebody takes to follow, and no deed of its own.
            scene.deeds.remove(deed)
            scene.checks.append(replace(check, is_counted=False))
    return deed


def _aims_as_it_enters(thing: Thing) -> bool:
    return any(cards.slots_of(each.does.value) for each in cards.own_entering_triggers(thing))


def _sweeps_as_it_enters(thing: Thing) -> bool:
    is_aimed = _aims_as_it_enters(thing) or "aura" in thing.kinds or cards.activations_of(thing)
    return bool(cards.own_entering_triggers(thing)) and not is_aimed


def use_for(roles: Roles, source: Thing, victims: list[Party]) -> Deed:
    """A sweeper kills without targeting. A card that was used already isn't used again."""
    scene = roles.scene
    is_aimed = bool(cards.slots_of(cards.spell_program(source))) or not (
        source.is_spell or _sweeps_as_it_enters(source)
    )
    things = [each for each in victims if isinstance(each, Thing)]
    is_for_players = cards.aims_only_at_players(cards.spell_program(source)) and may_aim_at_a_player(source)
    if things and source.is_spell and is_for_players:
        # It reaches a permanent through its controller.
        caster = roles.player or source.controller
        things[0].likely = things[0].likely or (other(caster) if caster else YOU)
        victims = [things[0].controller or things[0].likely]
    if earlier := [
        each
        for each in scene.deeds_of(source, "cast", "activate")
        if source.is_spell or each.kind == "activate" or not cards.activations_of(source)
    ]:
        if is_aimed and not earlier[-1].targets and earlier[-1].method != "overload":
            acts.aim(roles, earlier[-1], victims)
        elif "aura" in source.kinds and not set(victims) & set(earlier[-1].targets) and _aims_as_it_enters(source):
            scene.aimed.append((source, victims))
        return earlier[-1]
    if things and not (is_aimed or roles.player or source.controller):
        # "Wrath of God kills my Bears" doesn't say whose it is.
        roles.player = (YOU, OPPONENT)[roles.scene.fork(say("ask-open-caster"))]
    return acts.use(roles, source, victims if is_aimed else [], "target")
