"""Asking whether an ability triggers, whether something works, and whether one card stops another."""

from kb.oracle.abilities import Triggered
from kb.oracle.changes import GainControl
from kb.oracle.steps import Move
from kb.questions.stories import acts, cards, combat, happenings
from kb.questions.stories.census import take_the_number
from kb.questions.stories.clauses import Clause
from kb.questions.stories.exercises import a_plain_one
from kb.questions.stories.glosses import concepts_in, said_of, words_of
from kb.questions.stories.occasions import (
    ask_of_the_copy,
    ask_of_the_token,
    is_its_occasion,
    is_the_token_told_of,
    make_it_another,
    occasion_of,
    set_it_off,
    take_what_it_gives,
    tokens_of,
)
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Scene, Thing, is_untouched
from ontology.messages import say

_OF_ITS_DEATH = ("persist", "undying")
_GETTING = ("get", "have", "be", "", "work", "create", "trigger", "go", "give")


def _is_a_trigger(phrase: Phrase) -> bool:
    return phrase.is_("noun", "trigger") and phrase.prep in ("", "of")


def asks_of_a_trigger(clause: Clause) -> bool:
    return clause.verb == "trigger" or (clause.verb in _GETTING and clause.sees(_is_a_trigger))


def _triggers_called(thing: Thing, sort: str) -> list[Triggered]:
    """By what sets it off or, as in "its draw trigger", by what it does."""
    if not sort.startswith("does "):
        return cards.triggers_on(thing, sort)
    return [each for each in cards.triggers_of(thing) if sort[5:] in concepts_in(cards.steps_of(each.does.value))]


def _can_trigger(thing: Thing) -> bool:
    return bool(cards.triggers_of(thing) or cards.triggered_keywords(thing)) or cards.has_keyword(thing, "ward")


def _has_had_its_turn(scene: Scene, thing: Thing) -> bool:
    """It triggers only as it enters, and it fights without having entered."""
    fights = any(thing in pair for deed in scene.deeds for pair in deed.pairs)
    return (
        fights
        and not thing.zone
        and is_untouched(scene, thing)
        and cards.triggers_of(thing) == cards.own_entering_triggers(thing)
    )


def _with_its_namesakes(roles: Roles, phrase: Phrase, things: list[Thing], *, is_counted: bool) -> list[Thing]:
    """A bare name may mean the other player's card of that name too."""
    namesakes = [each for each in roles.scene.things if phrase.named and each.named == phrase.named and not each.zone]
    if len({each.controller for each in namesakes} - {None}) > 1:
        is_bare = not (phrase.owner or phrase.mods)
    else:
        # "How many Warden triggers do I get?", with two Wardens.
        is_bare = is_counted and len(namesakes) > len(things) and not phrase.count
        is_bare = is_bare and all(each == ("det", "the") for each in phrase.mods)
    return namesakes if is_bare and (roles.player or roles.scene.fork(say("ask-open-pronoun"))) else things


def _suppose_a_bearer(roles: Roles, keyword: str) -> list[Thing]:
    """ "Does prowess trigger on artifacts?" is asked of a plain creature that has it."""
    scene = roles.scene
    is_told = any(each.named and keyword in said_of(each.named, with_activations=True) for each in scene.things)
    if is_told or keyword not in (*_OF_ITS_DEATH, "prowess", "exalted"):
        return []
    if keyword in _OF_ITS_DEATH:
        bearers = [
            each for each in scene.things if is_creature(each) and not each.named and not is_untouched(scene, each)
        ]
        acts.require(roles, len(bearers) == 1)
    else:
        bearers = [a_plain_one(roles, YOU, size="2/2")]
        bearers[0].facts["is_present"] = True
    bearers[0].keywords.append(keyword)
    bearers[0].size = bearers[0].size or "2/2"
    return bearers


def _whose(roles: Roles, ability: Phrase | None, keyword: str, *, is_counted: bool) -> list[Thing]:
    """The card of an ability: as it is named, or else the one card that has such an ability."""
    scene = roles.scene
    sort = "".join(ability.values("kind")) if ability else ""

    def fits(thing: Thing) -> bool:
        return (
            cards.has_keyword(thing, keyword)
            if keyword
            else bool(_triggers_called(thing, sort))
            if sort
            else _can_trigger(thing)
        )

    if ability and ability.of:
        return _with_its_namesakes(roles, ability.of, things_of(scene, ability.of, fits), is_counted=is_counted)
    phrase = roles.clause.take_one(lambda each: each.is_thing and each.prep in ("", "near", "of"))
    if phrase and phrase.kind != "pronoun":
        return _with_its_namesakes(roles, phrase, things_of(scene, phrase, fits), is_counted=is_counted)
    found = [each for each in scene.things if fits(each)] or _suppose_a_bearer(roles, keyword)
    found = [each for each in found if sort or not _has_had_its_turn(scene, each)] or found
    kinds = list(dict.fromkeys(each.named or each for each in found))
    if not kinds:
        raise roles.unclear()
    if roles.clause.wh == "many" and phrase is None and len(kinds) > 1:
        # "How many extort triggers do I get?" counts those of all the player's cards.
        acts.require(roles, all(each.controller == (roles.player or YOU) for each in found))
        return found
    meant = kinds[scene.fork(say("ask-open-pronoun"), len(kinds))]
    return [each for each in found if (each.named or each) == meant]


def _those_of(roles: Roles, player: str, sources: list[Thing]) -> list[Thing]:
    """A player gets only the triggers of their own cards. Of a card that is taken, those of whoever took it."""
    takers = {
        target: deed.player
        for deed in roles.scene.deeds
        for target in deed.targets
        if deed.thing and isinstance(target, Thing) and _takes_it_over(deed.thing, target)
    }
    own = [each for each in sources if takers.get(each, each.controller) in (None, player)]
    acts.require(roles, bool(own))
    return own


def _takes_it_over(card: Thing, target: Thing) -> bool:
    parts = cards.everything_of(card)
    is_raised = target.zone == "graveyard" and any(
        isinstance(each, Move) and each.to == "battlefield" for each in parts
    )
    return is_raised or any(isinstance(each, GainControl) for each in parts)


def _is_the_watcher(first: Phrase, second: Phrase) -> bool:
    def watches(phrase: Phrase) -> bool:
        return phrase.named is not None and _can_trigger(Thing(phrase.span, phrase.named))

    return watches(first) and not watches(second)


def _take_the_last_deed(roles: Roles) -> bool:
    """ "Does that trigger it?", "does it trigger off that?". What triggered before that isn't asked about."""
    scene, clause = roles.scene, roles.clause
    subjects = sum(each.is_thing or bool(each.of) for each in clause.bare)

    def fits(each: Phrase) -> bool:
        is_a_cause = each.prep in ("for", "from", "thanks", "on", "by") or (not each.prep and subjects > 1)
        return is_a_cause and (each.is_("pronoun", "that") or each.is_("noun", "latest"))

    if not (scene.deeds and clause.take_one(fits)):
        return False
    last = scene.deeds[-1]
    if last.turn > 1 or scene.until:
        return False
    # What answers a deed may be meant alone, or with that deed.
    is_an_answer = last.kind == "block" or last.timing in ("response", "trigger")
    return not (is_an_answer and scene.fork(say("ask-open-pronoun")))


def _as_granted(roles: Roles, keyword: str) -> Asked | None:
    """ "Does it cascade too?", of a card with no trigger of its own, where another card speaks of the keyword."""
    scene, clause = roles.scene, roles.clause
    phrase = next((each for each in clause.bare if each.named), None)
    things = [each for each in scene.things if phrase and each.named == phrase.named]
    others = [each for each in scene.things if each.named and each not in things]
    if (
        phrase is None
        or len(things) != 1
        or _can_trigger(things[0])
        or len(others) != 1
        or not scene.deeds
        or len(clause.bare) > 1
    ):
        return None
    assert others[0].named is not None
    if keyword not in said_of(others[0].named, with_activations=False) or not cards.has_a_static_ability(others[0]):
        return None
    clause.phrases.remove(phrase)
    return Asked("triggers", clause.span, things, is_counted=clause.wh == "many")


def _as_lent(roles: Roles, ability: Phrase | None) -> Asked | None:
    """A trigger that an Aura gives to its host, or that a copy has besides, is called by the card that prints it."""
    scene, clause = roles.scene, roles.clause
    sort = "".join(ability.values("kind")).removeprefix("does ") if ability else ""
    whose = ability.of if ability else next((each for each in clause.bare if each.named), None)
    lent = [
        (card, each)
        for card in scene.things
        if (card.host or cards.may_enter_as_a_copy(card)) and (whose is None or whose.named == card.named)
        for each in cards.everything_of(card)
        if isinstance(each, Triggered) and each not in cards.triggers_of(card)
        if not sort or sort in {*concepts_in(cards.steps_of(each.does.value)), *map(cards.sort_of, each.trigger.when)}
    ]
    lent = list({(card, each.text): (card, each) for card, each in lent}.values())
    if len(lent) != 1 or not scene.deeds or len(clause.phrases) > (ability is None) or (ability and ability.count):
        return None
    card, trigger = lent[0]
    rivals = [
        each
        for thing in ([card] if whose else scene.things)
        for each in (
            _triggers_called(thing, "".join(ability.values("kind"))) if ability and sort else cards.triggers_of(thing)
        )
    ]
    if any(cards.sort_of(each.trigger.when[0]) != "step" or not whose for each in rivals):
        return None
    clause.phrases.clear()
    return Asked("triggers", clause.span, [card.host or card], detail=trigger.text, is_counted=clause.wh == "many")


def read_triggering(roles: Roles, ability: Phrase | None = None, sources: list[Thing] | None = None) -> Asked:
    scene, clause = roles.scene, roles.clause
    clause.take_one(lambda each: each.is_("noun", "time") and each.count is None)
    times = clause.take_one(lambda each: each.is_("noun", "time"))
    getter = roles.stated_player(or_pronoun=clause.verb == "get")
    if clause.verb == "give":
        clause.take_one(lambda each: each.is_("pronoun", "i"))
        clause.take_one(lambda each: each.is_("pronoun", "that"))
    clause.take_one(
        lambda each: (each.prep == "near" and each.is_person) or (each.prep == "for" and each.is_("pronoun", "i"))
    )
    ability = ability or clause.take_one(
        lambda each: _is_a_trigger(each) or each.is_("noun", "ability") or (each.kind == "keyword" and not each.prep)
    )
    keyword = "".join(ability.values("keyword")) if ability else ""
    if clause.verb == "be" and ability and scene.deeds:
        # "Is that a Warden trigger?"
        clause.take_one(lambda each: each.is_("pronoun", "that", "it") and not each.prep)
    if ability and ability.kind == "keyword":
        clause.take_one(lambda each: each.is_("noun", "trigger") and not each.mods and not each.of)
    copy = clause.take_one(lambda each: each.is_("noun", "copy") and _is_a_cause(clause, each))
    is_of_the_last = _take_the_last_deed(roles)
    # "Do I get a Monk trigger?" calls it by the token that it makes.
    clause.take_one(
        lambda each: (
            ability
            and not ability.of
            and each.has("subtype")
            and not each.prep
            and not each.named
            and each.span[1] + 1 == ability.span[0]
            and any(words_of(each) <= tokens_of(one) for one in scene.things)
        )
    )
    if not (sources or keyword or times or copy or getter or is_of_the_last) and (lent := _as_lent(roles, ability)):
        return lent
    take_what_it_gives(roles)
    things = [each for each in clause.bare if each.is_thing]
    causes = clause.take(lambda each: each.is_thing and each.prep in ("for", "from", "thanks", "on", "by"))
    if (
        not causes
        and clause.verb == "trigger"
        and len(things) + bool(ability and ability.of) == 2
        and not things[-1].is_listed
    ):
        # "Does the Warden see it?" names the watcher first.
        causes = clause.take(lambda each: each is things[-1 if _is_the_watcher(things[0], things[-1]) else 0])
    if keyword and not sources and (granted := _as_granted(roles, keyword)):
        return granted
    is_counted = clause.wh == "many" or bool(times or (ability and ability.count))
    sources = sources or _whose(roles, ability, keyword, is_counted=is_counted)
    make_it_another(roles, sources[0])
    if payer := clause.take_one(lambda each: keyword == "ward" and each.prep == "against" and not each.named):
        acts.require(roles, all(each.controller != player_of(scene, payer) for each in sources))
    if getter and clause.verb in ("get", "have"):
        sources = _those_of(roles, getter, sources)
    is_of_one, text = False, ""
    for deed in (each for each in scene.deeds if each.thing and set(sources) <= set(each.chosen)):
        # What a Clone copies doesn't enter again: the ability is the Clone's own.
        assert deed.thing is not None
        return Asked(
            "triggers",
            clause.span,
            [deed.thing],
            detail=_text_of(roles, sources[0], "".join(ability.values("kind")) if ability else "", keyword),
            is_counted=clause.wh == "many",
        )
    is_entering, is_for_itself = clause.mark("on_entering"), clause.mark("for_itself")
    if (is_entering or is_for_itself) and not scene.deeds and not roles.following:
        set_it_off(roles, sources[0], is_entering=is_entering)
    elif ability and ability.has("kind", "dies") and not (scene.deeds or roles.following or causes):
        happenings.effect(roles, "die", happenings.RESULTS["die"][0], OPPONENT, [sources[0]])
    elif (
        is_entering
        and len(scene.deeds) != 1
        and not (scene.deeds and scene.deeds[-1].thing is sources[0] and cards.own_entering_triggers(sources[0]))
    ):
        raise roles.unclear()
    elif ability and ability.has("kind", "attacks", "damage") and not (scene.deeds or roles.following or causes):
        attacker = sources[0].host or sources[0]
        acts.require(roles, is_creature(attacker))
        combat.attack_with(roles, [attacker], None)
        scene.is_unblocked = True
    if (
        ability
        and ability.has("det", "particular")
        and not ability.has("kind")
        and len(cards.triggers_of(sources[0])) > 1
    ):
        # A keyword's trigger would be called by its name.
        spelt = [each.text for each in cards.written_triggers(sources[0])]
        is_of_one, text = len(spelt) != 1, spelt[0] if len(spelt) == 1 else ""
    acts.require(roles, all(map(_can_trigger, sources)))
    if len({each.named for each in sources}) > 1:
        sort = "".join(ability.values("kind")) if ability else ""
        texts = {_text_of(roles, each, sort, keyword) for each in sources}
        is_plain = clause.wh == "many" and not (causes or is_of_one) and bool(scene.deeds)
        acts.require(
            roles, is_plain and (len(texts) == 1 or all(len(cards.triggers_of(each)) == 1 for each in sources))
        )
        return Asked("triggers", clause.span, sources, detail=texts.pop() if len(texts) == 1 else "", is_counted=True)
    source = sources[0]
    if not scene.deeds_of(source, "cast"):
        source.likely = source.likely or roles.player or YOU
    asked = Asked("triggers", clause.span, sources, is_counted=clause.wh == "many")
    asked.is_of_one = is_of_one
    if is_for_itself and (others := [each for each in scene.things if is_creature(each) and each is not source]):
        acts.require(roles, len(sources) == 1 and all(is_untouched(scene, each) for each in others))
        acts.require(roles, not scene.last("attack") and not any(map(cards.has_a_static_ability, others)))
        acts.require(roles, not any(each.host or each.keeper for each in scene.things))
        asked.quality = "itself"
    if number := times or (ability if ability and ability.kind == "noun" and ability.count is not None else None):
        take_the_number(asked, number)
    asked.detail = text or _text_of(roles, source, "".join(ability.values("kind")) if ability else "", keyword)
    untimed = [each for each in cards.triggers_of(source) if each not in cards.triggers_on(source, "step")]
    is_timed = clause.sees(lambda each: each.kind == "time") or bool(scene.until or scene.step or scene.reached[1])
    is_timed = is_timed or any(each.step in ("upkeep", "draw", "beginning_of_combat", "end") for each in scene.deeds)
    if scene.deeds and not (asked.detail or is_timed) and len(untimed) == 1 < len(cards.triggers_of(source)):
        asked.detail = untimed[0].text
    if copy:
        ask_of_the_copy(roles, asked, copy)
    drawn = {"card"} if cards.draws_cards(source) and not cards.watches_draws(source) else set()
    made = [
        each
        for each in causes
        if each.has("det", "a") and source.named and not each.named and words_of(each) <= tokens_of(source) | drawn
    ]
    if len(causes) == 1 and is_the_token_told_of(scene, causes[0]):
        asked.occasion, made = scene.deeds[-1], causes
        ask_of_the_token(roles, asked)
    for cause in roles.things([each for each in causes if each not in made], lambda each: each is not source):
        asked.occasion = occasion_of(roles, cause, source)
        if cause.facts.get("is_made"):
            ask_of_the_token(roles, asked)
    asked.occasion = asked.occasion or (scene.deeds[-1] if is_of_the_last else None)
    if (
        not scene.deeds
        and not source.facts.get("is_present")
        and cards.own_entering_triggers(source)
        and len(sources) == 1
        and not is_timed
        and not is_its_occasion(roles, source, is_on_entering=bool(ability and ability.has("kind", "enters")))
    ) and (
        len(cards.triggers_of(source)) - len(cards.triggers_on(source, "leaves")) - cards.has_keyword(source, "evoke")
        == 1
        or (ability and ability.has("kind", "enters"))
    ):
        acts.cast(roles, source, source.controller or YOU)
    return asked


def _is_a_cause(clause: Clause, phrase: Phrase) -> bool:
    return phrase.prep in ("for", "from", "thanks", "on") or (phrase.before_verb and len(clause.bare) == 2)


def _text_of(roles: Roles, source: Thing, sort: str, keyword: str) -> str:
    """Nothing where any of its abilities may be meant."""
    texts = (
        cards.triggered_keywords(source).get(keyword, [])
        if keyword
        else [each.text for each in _triggers_called(source, sort)]
        if sort
        else None
    )
    if texts is None or (keyword and not source.named and cards.has_keyword(source, keyword)):
        return ""
    # What a keyword such as evoke adds isn't what players call its enters trigger.
    of_keywords = {text for each in cards.triggered_keywords(source).values() for text in each}
    texts = texts if keyword else [each for each in texts if each not in of_keywords] or texts
    if len(set(texts)) > 1 and sort.startswith("does ") and roles.scene.deeds:
        texts = [
            each.text
            for each in cards.triggers_on(source, "cast" if roles.scene.last("cast") else "")
            if each.text in texts and not roles.scene.last("attack")
        ] or texts
    texts = list(dict.fromkeys(texts))
    acts.require(roles, len(texts) == 1 or (bool(texts) and sort.startswith("does ")))
    return texts[roles.scene.fork(say("ask-open-ability"), len(texts))] if source.named else ""
