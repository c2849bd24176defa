"""Why a thing is as it is: "it flies thanks to Jump", "a crewed Vehicle"."""

from kb.oracle.changes import Change, ChangeColors, ChangeTypes, GainAbilities, LoseAbilities, ModifySize, SetSize
from kb.oracle.events import Kind
from kb.oracle.steps import Tap
from kb.oracle.type_lines import CARD_TYPES
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.attaching import is_worn, let_it_last, put_on
from kb.questions.stories.glosses import said_of
from kb.questions.stories.objects import Json
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Scene, Thing, is_untouched, other
from kb.questions.stories.sizes import grow_to
from ontology.messages import say

_EXILED = "Exile target permanent."
_CREWED = "Target permanent becomes an artifact creature until end of turn."


def _is_by_counters(phrase: Phrase) -> bool:
    is_uncounted = phrase.is_("noun", "counter") and phrase.count is None and not phrase.has("det", "no", "a")
    return is_uncounted and phrase.prep in ("thanks", "from", "with") and phrase.values("counter") in ([], ["+1/+1"])


def _take_what_tapped_it(roles: Roles, thing: Thing) -> None:
    """ "It is tapped because of Claustrophobia", "from his Icy Manipulator"."""

    def has_left_no_more(phrase: Phrase) -> bool:
        card = Thing(phrase.span, phrase.named)
        taps = [cards.steps_of(each.program) for each in cards.activations_of(card)]
        only_taps = bool(taps) and not cards.leaves_an_effect(card) and any(Tap in map(type, each) for each in taps)
        return phrase.prep in ("thanks", "from", "by") and ("aura" in card.kinds or only_taps)

    named = roles.scene.last_named
    for cause in roles.things(roles.clause.take(has_left_no_more)):
        cause.mentioned, cause.facts["is_present"] = 0, True
        cause.likely = cause.likely or (other(thing.controller) if thing.controller else None)
        if "aura" in cause.kinds:
            put_on(roles.scene, cause, thing, cause.span)
    roles.scene.last_named = named


def take_the_causes(roles: Roles, things: list[Thing]) -> None:
    """What is said of the things is then checked against the play."""
    scene, clause = roles.scene, roles.clause
    named = scene.last_named
    said = [each for each in clause.bare if each.kind in ("keyword", "quality") or each.has("size")]
    if clause.sees(lambda each: each.is_("state", "tapped")) and len(things) == 1 and is_untouched(scene, things[0]):
        _take_what_tapped_it(roles, things[0])
    if not (said or any(each.has("thing", *CARD_TYPES) for each in clause.bare)):
        return
    sizes = [size for each in said for size in each.values("size")]
    if (
        sizes
        and len(things) == 1
        and (boost := clause.take_one(lambda each: each.kind == "boost" and each.prep == "thanks"))
    ):
        give_a_boost(roles, things[0], boost)
        roles.has_a_cause = True
    if sizes and clause.sees(_is_by_counters) and all(is_untouched(scene, each) for each in things):
        clause.take_one(_is_by_counters)
        for thing in things:
            grow_to(thing, sizes[0], clause.span)
    for phrase in clause.take(
        lambda each: each.named and (each.prep in ("thanks", "from") or (sizes and each.prep == "with"))
    ):
        card = Thing(phrase.span, phrase.named, controller=player_of(scene, phrase.owner) if phrase.owner else None)
        # What an activated ability gave is taken as said.
        gives = card.named and cards.activations_of(card) and not (cards.has_a_static_ability(card) or card.is_spell)
        is_given = (
            gives
            and card.named
            and all(
                each.kind == "keyword" and each.value.split()[0] in said_of(card.named, with_activations=True)
                for each in said
            )
        )
        roles.has_a_cause = not (said and is_given and not scene.deeds)
        if card.is_spell and not any(each.named == card.named for each in scene.things):
            let_it_last(scene, card, things)
            continue
        for cause in things_of(scene, phrase):
            cause.mentioned = 0
            if scene.deeds_of(cause, "cast", "activate"):
                continue
            if cause.is_spell or len(things) != 1:
                raise UnclearError(phrase.span)
            cause.facts["is_present"] = True
            if is_worn(cause) and not cause.host:
                put_on(scene, cause, things[0], phrase.span)
            elif gives and roles.has_a_cause:
                scene.effects.append((cause, things))
    scene.last_named = named


def take_the_revolt(roles: Roles) -> None:
    """ "I have revolt", "with revolt": a permanent of that player's has left the battlefield this turn."""
    scene, clause = roles.scene, roles.clause
    is_had = clause.verb in ("have", "") and not clause.is_asked and "not" not in clause.marks
    word = next((each for each in clause.phrases if each.has("kind", "revolt") and not each.has("det", "no")), None)
    if word is None or word.of or not (word.prep == "with" or (is_had and clause.verb and not word.prep)):
        return
    subject = next((each for each in clause.bare if each.before_verb and each.is_person), None)
    if any(each.text != _EXILED and (each.kind != "cast" or each.is_past) for each in scene.deeds) or (
        subject is None and scene.deeds
    ):
        return
    player = player_of(scene, subject) if subject else YOU
    gone = Thing(word.span, words={"enchantment", "token"}, controller=player, prop={"type_line": "Enchantment"})
    scene.add(gone).mentioned = 0
    scene.deeds.insert(
        0, Deed("effect", player, word.span, targets=[gone], text=_EXILED, told="exile", is_this_turn=True)
    )
    scene.next_timing = scene.next_timing or ("later" if len(scene.deeds) == 1 else "")
    clause.phrases.remove(word)


def give_a_boost(roles: Roles, thing: Thing, boost: Phrase) -> None:
    """ "It has +2/+2" may be by counters or until end of turn."""
    scene, clause, (change, *_) = roles.scene, roles.clause, boost.values("counter")
    power, toughness = map(int, change.split("/"))
    is_by_counters, is_for_the_turn = clause.take_one(_is_by_counters), clause.mark("for_the_turn")
    is_for_the_turn |= bool(clause.take_one(lambda each: each.is_("noun", "effect") and not each.of))
    may_be_counters = power == toughness and not (thing.counters or is_for_the_turn)
    if not is_untouched(scene, thing) or boost.count or (is_by_counters and not may_be_counters):
        raise UnclearError(boost.span)
    if is_by_counters or (may_be_counters and scene.fork(say("ask-open-description"))):
        thing.counters["+1/+1" if power > 0 else "-1/-1"] = abs(power)
    else:
        scene.effects.append((Thing(boost.span, text=f"Target creature gets {change} until end of turn."), [thing]))


def _must_have_left_no_more(scene: Scene, cause: Thing, things: list[Thing]) -> None:
    """The request has only its effect, as the newest of all: not its card, nor what its casting set off."""
    is_checked = any(state.what == "size" and state.things == things for _, state in scene.states)
    others = [each for each in scene.things if each is not cause and each.zone in ("", "battlefield")]
    is_felt = any(
        cards.triggers_on(each, "cast")
        or cards.triggered_keywords(each).keys() & {"prowess"}
        or cards.looks_into_graveyards(each)
        or any(one.kind is Kind.TARGET for trigger in cards.triggers_of(each) for one in trigger.trigger.when)
        for each in others
    )
    is_told_twice = bool(cause.text) and not is_checked and any(ModifySize in _changes_of([each]) for each in others)
    if is_told_twice or (cause.is_spell and is_felt and not is_checked):
        raise UnclearError(cause.span)
    own, rest = _changes_of([cause]), _changes_of([each for each in others if cards.has_a_say_in_layers(each)])
    if (
        (LoseAbilities in own and GainAbilities in rest)
        or (GainAbilities in own and LoseAbilities in rest)
        or (own & rest & {SetSize, ChangeTypes, ChangeColors})
    ):
        raise UnclearError(need=say("ask-in-which-order"))


def _changes_of(things: list[Thing]) -> set[type]:
    return {type(part) for each in things for part in cards.everything_of(each) if isinstance(part, Change)}


def effects_of(scene: Scene, ids: dict[Thing, str], last_turn: int) -> list[Json]:
    """They would be over by a later turn."""
    effects: list[Json] = []
    for thing in (each for each in scene.things if each.facts.get("is_brought_to_life")):
        if scene.deeds_of(thing, "activate"):
            continue
        if "vehicle" in thing.kinds:
            effects.append({"text": _CREWED, "controller": thing.controller, "targets": [ids[thing]]})
        elif thing.named:
            effects.append({"card": thing.named.name, "controller": thing.controller, "targets": [ids[thing]]})
        if thing.zone not in ("", "battlefield"):
            raise UnclearError(thing.span)
    for cause, things in scene.effects:
        if any(each.zone not in ("", "battlefield") or each.facts.get("is_made") for each in things):
            raise UnclearError(cause.span)
        _must_have_left_no_more(scene, cause, things)
        holder = things[0].controller or YOU
        player = cause.controller or (other(holder) if cards.is_hostile(cards.spell_program(cause)) else holder)
        source = {"card": cause.named.name} if cause.named else {"text": cause.text}
        effects.append({**source, "controller": player, "targets": [ids[each] for each in things]})
    if effects and last_turn > 1:
        raise UnclearError(need=say("ask-one-turn"))
    return effects
