"""Clauses that pick a spell's mode: "to destroy it and draw a card", "choosing the second mode"."""

from collections.abc import Callable
from itertools import combinations, pairwise

from kb.oracle.abilities import Keyword
from kb.oracle.programs import ModeChoice, Program, Sentence
from kb.oracle.steps import Counter, DealDamage, Destroy, Draw, Move
from kb.oracle.terms import Not
from kb.oracle.walking import walk
from kb.questions.stories import acts, cards
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import concepts_in, words_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Party, Thing, other

_TELLS: dict[str, Callable[[object], bool]] = {
    "destroy": lambda step: isinstance(step, Destroy),
    "counter": lambda step: isinstance(step, Counter),
    "bounce": lambda step: isinstance(step, Move) and step.to == "hand",
    "exile": lambda step: isinstance(step, Move) and step.to == "exile",
}
_SAY_NO_MORE = ("choose", "give", "get", "gain", "create", "have", "put")


def _choice_of(deed: Deed) -> ModeChoice | None:
    program = cards.spell_program(deed.thing) if deed.kind == "cast" and deed.thing else None
    return program.choice if program else None


def _picked(clause: Clause, choice: ModeChoice) -> int | None:
    """The place of the one mode that does what the clause says. The words that pick it are taken."""
    word = next((each for each in clause.bare if not each.is_person and not each.is_thing), None)
    if word and word.is_("noun", "mode") and not word.mods:
        return None
    if word and word.is_("noun", "mode") and word.has("ordinal") and clause.verb == "choose":
        places = [place for place in range(len(choice.modes)) if word.has("ordinal", str(place + 1))]
    elif word and word.is_("noun", "mode") and word.has("kind") and clause.verb == "choose":
        wanted = set(word.values("kind"))
        places = [
            place for place, mode in enumerate(choice.modes) if wanted <= concepts_in(cards.steps_of(mode.program))
        ]
        target = next((Thing(each.span, each.named) for each in clause.phrases if each.named and each.prep), None)
        if target and len(places) > 1:
            places = [each for each in places if cards.types_aimed_at(choice.modes[each].program) & target.kinds]
    else:
        if clause.verb == "draw":
            word = next((each for each in clause.bare if each.values("thing") == ["card"]), None)

        def tells(step: object) -> bool:
            if word is None:
                return clause.verb in _TELLS and _TELLS[clause.verb](step)
            if clause.verb == "draw":
                return isinstance(step, Draw) and step.amount == (word.count or (None if word.plural else 1))
            if word.is_("noun", "damage") and not word.of and clause.verb in ("deal", "choose"):
                return isinstance(step, DealDamage) and word.count in (None, *(hit.amount for hit in step.hits))
            return clause.verb == "give" and isinstance(step, Keyword) and word.values("keyword") == [step.name]

        places = [place for place, mode in enumerate(choice.modes) if any(map(tells, cards.steps_of(mode.program)))]
    if len(places) != 1:
        return None
    clause.take_one(lambda each: each is word)
    return places[0] + 1


def _is_a_party(phrase: Phrase) -> bool:
    is_definite = phrase.named or phrase.owner or phrase.kind == "pronoun" or phrase.has("det", "the")
    return phrase.is_person or (phrase.is_thing and bool(is_definite))


def _mode_that_says(choice: ModeChoice, words: set[str]) -> int | None:
    def concepts(program: Program) -> set[str]:
        parts = list(walk((program.steps, tuple(cards.slots_of(program))), closed=Not))
        denied = concepts_in(one for each in parts if isinstance(each, Not) for one in walk(each))
        return concepts_in(parts) | {f"non{each}" for each in denied}

    def printed(program: Program) -> set[str]:
        text = " ".join(each.text for each in program.steps if isinstance(each, Sentence))
        return {each.strip(".,") for each in text.lower().replace("plus ", "+").split()}

    words -= {"mode"}
    places = [place for place, mode in enumerate(choice.modes, 1) if words <= concepts(mode.program)]
    places = places or [place for place, mode in enumerate(choice.modes, 1) if words <= printed(mode.program)]
    return places[0] if words and len(places) == 1 else None


def _described(clause: Clause, choice: ModeChoice) -> int | None:
    """By all that the clause says of it: "to gain 4 life", "to make them indestructible"."""
    labels = [
        one for one, after in pairwise(clause.phrases) if after.is_("noun", "mode") and not (one.named or after.prep)
    ]
    said = [each for each in clause.phrases if (each in labels[-1:] and each.kind == "thing") or not _is_a_party(each)]
    said = [each for each in said if not acts.is_times(each)]
    words = {word for each in said for word in words_of(each)}
    place = _mode_that_says(choice, words | {clause.verb})
    place = place or (_mode_that_says(choice, words) if clause.verb in _SAY_NO_MORE else None)
    clause.phrases = [each for each in clause.phrases if not place or each not in said]
    return place


def _take_several(roles: Roles, deed: Deed, choice: ModeChoice, prep: str) -> bool:
    """ "Creatures and artifacts", "both modes"."""
    clause = roles.clause
    said = [each for each in clause.phrases if each.prep == prep and not _is_a_party(each)]
    places = [_mode_that_says(choice, words_of(each)) for each in said]
    if len(said) == 1 and said[0].is_("noun", "mode") and said[0].has("det", "all", "both") and not said[0].has("kind"):
        places = list(range(1, len(choice.modes) + 1))
    is_aimed = any(cards.slots_of(choice.modes[each - 1].program) for each in places if each)
    if (
        len(places) <= (not prep)
        or None in places
        or deed.modes
        or choice.repeats
        or (is_aimed and len(places) > 1 and deed.targets)
    ):
        return False
    acts.require(roles, bool(prep) or roles.stated_player() in (None, deed.player))
    clause.phrases = [each for each in clause.phrases if each not in said]
    deed.modes = {each: list(deed.targets) for each in places if each}
    return True


def take_the_modes(roles: Roles, deed: Deed, prep: str = "naming") -> None:
    """ "I cast it choosing creatures", "with all modes"."""
    is_said = prep == "naming" or roles.clause.sees(lambda each: each.prep == prep and each.is_("noun", "mode"))
    if is_said and (choice := _choice_of(deed)):
        _take_several(roles, deed, choice, prep)


def pick_a_mode(deed: Deed, words: set[str]) -> bool:
    """ "Boros Charm for indestructible"."""
    choice = _choice_of(deed)
    places = [
        place
        for place, mode in enumerate(choice.modes if choice else (), 1)
        if words <= concepts_in(cards.steps_of(mode.program))
    ]
    if not words or len(places) != 1 or deed.modes or (choice and choice.repeats):
        return False
    deed.modes[places[0]] = list(deed.targets)
    return True


def _read_the_mode_of_a_trigger(roles: Roles) -> bool:
    """ "I cast the Knight and choose the life mode", where just one ability of the story has modes."""
    scene, clause = roles.scene, roles.clause
    if clause.verb != "choose" or roles.is_permission or not clause.sees(lambda each: each.is_("noun", "mode")):
        return False
    offers = [(thing, each.does.value.choice) for thing in scene.things for each in cards.triggers_of(thing)]
    offers = [(thing, choice) for thing, choice in offers if choice]
    if len(offers) != 1 or any(kind == "modes" for kind, _, _ in scene.decided):
        return False
    ((source, choice),) = offers
    assert choice is not None
    trigger = clause.take_one(lambda each: each.is_("noun", "trigger", "ability") and each.prep)
    acts.require(roles, not (trigger and trigger.of) or roles.things([trigger.of]) == [source])
    acts.require(roles, roles.actor(source.controller) == (source.controller or roles.player) and 1 in choice.counts)
    if (place := _picked(clause, choice) or _described(clause, choice)) is None:
        raise roles.unclear()
    scene.decided.append(("modes", source, [place]))
    scene.checks.append(Asked("triggers", clause.span, [source]))
    if cards.slots_of(choice.modes[place - 1].program) and (targets := roles.aims(is_permanent)):
        scene.aimed.append((source, targets))
    return True


def read_a_mode(roles: Roles) -> bool:
    """False where the clause picks none."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    if deed is None or (deed.is_asked and clause.verb != "choose") or (choice := _choice_of(deed)) is None:
        return _read_the_mode_of_a_trigger(roles)
    goes_on = bool(deed.modes) and clause.link == "and" and (roles.russian or not clause.sees(roles.is_subject))
    goes_on = goes_on or (
        clause.link in ("and", "comma")
        and not deed.modes
        and not roles.russian
        and not clause.sees(roles.is_subject)
        and clause.verb in (*_TELLS, "give", "deal")
    )
    if not (clause.link == "purpose" or clause.verb == "choose" or goes_on) or len(deed.modes) >= max(choice.counts):
        return False
    if clause.verb == "choose" and _take_several(roles, deed, choice, ""):
        return True
    if (place := _picked(clause, choice) or _described(clause, choice)) is None:
        return False
    if choice.repeats:
        times = clause.take_one(acts.is_times)
        acts.require(
            roles,
            times is not None
            and times.count == max(choice.counts)
            and not cards.slots_of(choice.modes[place - 1].program),
        )
    acts.require(roles, place not in deed.modes and roles.stated_player() in (None, deed.player))
    roles.player, program = deed.player, choice.modes[place - 1].program
    fits = (lambda each: bool(scene.deeds_of(each, "cast"))) if clause.verb == "counter" else is_permanent
    spells = [each.thing for each in scene.deeds[-2:-1] if each.kind == "cast" and each.thing]
    if cards.aims_only_at_the_stack(program) and spells and not deed.targets and not clause.sees(_is_a_party):
        deed.modes[place], deed.targets, deed.timing = [spells[0]], [spells[0]], "response"
        return True
    if not cards.slots_of(program):
        # "To make all my permanents indestructible".
        clause.take(lambda each: _is_a_party(each) and not each.named and not each.prep)
    targets: list[Party] = [*roles.objects(fits), *roles.aims(fits)]
    targets += roles.parties(clause.take(lambda each: each.is_person and not each.prep and cards.slots_of(program)))
    earlier = [] if deed.modes else deed.targets
    unaimed = [
        each for each, aimed in deed.modes.items() if not aimed and cards.slots_of(choice.modes[each - 1].program)
    ]
    if targets and not cards.slots_of(program) and len(unaimed) == 1:
        # They are the other mode's.
        deed.modes[place], place = [], unaimed[0]
        program = choice.modes[place - 1].program
    acts.require(roles, len(targets + earlier) <= len(cards.slots_of(program)))
    for target in (each for each in targets if isinstance(each, Thing)):
        target.likely = target.likely or (other(deed.player) if cards.is_hostile(program) else deed.player)
    deed.modes[place] = targets + earlier
    acts.aim(roles, deed, targets, program)
    deed.targets = [each for mode in sorted(deed.modes) for each in deed.modes[mode]]
    return True


def ways_to_choose(deed: Deed) -> list[list[int]]:
    """The modes that were told, and every way to make up the least number that the spell asks for."""
    choice = _choice_of(deed)
    assert choice is not None
    if choice.repeats:
        return [[*deed.modes] * max(choice.counts)]
    rest = [place for place in range(1, len(choice.modes) + 1) if place not in deed.modes]
    lacking = max(min(choice.counts) - len(deed.modes), 0)
    return [sorted([*deed.modes, *more]) for more in combinations(rest, lacking)]
