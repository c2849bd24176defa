"""Which things a pronoun means. Where several fit, each is tried."""

from collections.abc import Callable

from kb.oracle.abilities import Triggered
from kb.oracle.steps import Affect, PutCounters
from kb.oracle.terms import Ref
from kb.oracle.walking import walk
from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.antecedents import has_a_plural_name, last_spoken_of
from kb.questions.stories.persons import GENDERS, player_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Scene, Thing, other
from ontology.messages import say

Fits = Callable[[Thing], object]


def _require(holds: bool, phrase: Phrase) -> None:
    if not holds:
        raise UnclearError(phrase.span)


def _is_a_being(thing: Thing) -> bool:
    return not thing.kinds.isdisjoint(("creature", "planeswalker")) or thing.facts.get("is_animated", False)


def _changes_itself(thing: Thing) -> bool:
    """By a trigger or an activation."""
    programs = [
        *(each.does.value for each in cards.triggers_of(thing)),
        *(each.program for each in cards.activations_of(thing)),
    ]
    keywords = cards.keywords_of(thing).values()
    programs += [one.does.value for each in keywords for one in each.meaning if isinstance(one, Triggered)]
    return any(
        isinstance(step, Affect | PutCounters) and Ref.SELF in walk(step)
        for each in programs
        for step in cards.steps_of(each)
    )


def _another(scene: Scene, phrase: Phrase, fits: Fits, actor: str | None) -> Thing:
    """ "I cast another" is of what that player last played, and "I have another one" of the last card."""
    actor = actor or scene.last_player
    played = [each.thing for each in scene.deeds if each.kind in ("cast", "play_land") and each.player == actor]
    spoken_of = last_spoken_of(scene, lambda each: each.named or each in played)
    models = [each for each in played[-1:] if each and fits(each) and (each in spoken_of or phrase.value == "other")]
    models = models or (spoken_of if phrase.value == "twin" or not scene.deeds else [])
    _require(len({(each.named, *sorted(each.words)) for each in models}) == 1, phrase)
    return scene.add(Thing(phrase.span, models[0].named, words=models[0].words - {"token"}))


def _with_its_rivals(scene: Scene, phrase: Phrase, found: list[Thing], fits: Fits) -> list[Thing]:
    """What else "it" may be than the thing of the last clause that was read."""
    others = [each for each in scene.things if each not in found and not each.prop and fits(each)]
    # A clause that tells of an earlier time is read before its place.
    since = max(each.said_at for each in found)
    rivals = [each for each in others if each.is_topic and 0 <= since < each.said_at < phrase.span[0]]
    last = scene.deeds[-1] if scene.deeds else None
    if not (last and last.thing and scene.is_asking and phrase.value != "he"):
        return [*found, *rivals]
    if any(each.thing in found and each.span > last.span for each in scene.deeds):
        rivals += [each for each in others if each is last.thing]
    if found == [last.thing] and last.kind == "cast" and not (last.is_asked or scene.is_on_permission):
        # In "I have Experiment One and cast a Wall. How big is it?", the Wall may only be the occasion.
        is_plain = not (last.thing.is_spell or demands.comes_with_more(last.thing) or _changes_itself(last.thing))
        rivals += [each for each in others if is_plain and not each.zone and _changes_itself(each)]
    victims = [each for each in found if each in last.paid_with]
    if victims and last.kind == "activate" and phrase.before_verb and not _changes_itself(last.thing):
        # Nothing befalls what it is sacrificed to.
        is_sacrificed = any("sacrifice" in cards.selectors_of(each) for each in cards.activations_of(last.thing))
        found = [each for each in found if each is not last.thing or not is_sacrificed or scene.is_on_permission]
    return list(dict.fromkeys([*found, *rivals]))


def by_pronoun(scene: Scene, phrase: Phrase, fits: Fits, actor: str | None) -> list[Thing]:
    groups = [group for group in scene.groups if len(group) > 1 and all(map(fits, group))]
    if phrase.value == "twin" or (phrase.value == "other" and phrase.word == "another" and not groups):
        return [_another(scene, phrase, fits, actor)]
    if phrase.value == "itself":
        subjects = [each for each in scene.things if each.mentioned == scene.clause and each.said_at < phrase.span[0]]
        _require(len(subjects) == 1, phrase)
        return subjects
    if phrase.value == "nth" or (phrase.value == "other" and not groups):
        return _one_of_the_namesakes(scene, phrase, fits)
    if phrase.owner and phrase.value == "one":
        own = [each for each in scene.things if each.controller == player_of(scene, phrase.owner) and fits(each)]
        groups = [group for group in groups if set(group) <= set(own)] or [own]
    if phrase.value == "one" and (phrase.count or 1) > max(map(len, groups[-1:]), default=1):
        return _all_of_a_side(scene, phrase, fits, phrase.count or 0)
    if phrase.kind == "number" or phrase.value in ("one", "other"):
        used = {
            thing
            for deed in scene.deeds
            if deed.kind != "attack"
            for thing in (*deed.targets, *(b for _, b in deed.pairs))
        }
        spare = [each for each in groups[-1] if each not in used] if groups else []
        # "I aim it at two creatures, and he sacrifices one."
        spare = spare or [one for each in scene.deeds[-1:] if groups[-1:] == [each.targets] for one in groups[-1]]
        count = phrase.count or 1
        singled = [each for each in spare if each.facts.get("is_picked_out")]
        if singled and len(singled) < len(spare):
            is_told = phrase.before_verb and not scene.deeds
            is_the_rest = phrase.value == "other" or is_told or scene.fork(say("ask-open-pronoun"))
            spare = [each for each in spare if (each not in singled) == bool(is_the_rest)]
        is_alike = len({(each.named, each.size) for each in spare}) == 1
        if groups and count == len(groups[-1]) > 1 and not phrase.mods:
            return groups[-1]
        if len(spare) < count or not is_alike or phrase.mods:
            raise UnclearError(phrase.span)
        for thing in spare[:count]:
            thing.facts["is_picked_out"] = True
        return spare[:count]
    if phrase.value in ("mine", "theirs"):
        player, fitted = player_of(scene, phrase), fits
        fits = lambda each: fitted(each) and (each.controller or each.likely) == player  # noqa: E731
        namesake = next((each for each in reversed(scene.things) if each.named), None)
        if namesake and not last_spoken_of(scene, fits) and namesake.controller == other(player):
            # "He has a Clone, and I cast mine."
            return [scene.add(Thing(phrase.span, namesake.named, controller=player))]
    found = last_spoken_of(scene, lambda each: fits(each) and not (phrase.value == "he" and each.is_spell))
    if phrase.value == "he" and phrase.word in GENDERS and not any(map(_is_a_being, found)):
        found = last_spoken_of(scene, lambda each: fits(each) and _is_a_being(each)) or found
    if not (scene.is_asking or phrase.before_verb) and any(each.keeper for each in found):
        found = last_spoken_of(scene, lambda each: fits(each) and not each.keeper) or found
    if scene.act and found == [scene.act.thing] and found[0].is_spell:
        # "Can I cast Cancel to counter it?"
        found = last_spoken_of(scene, lambda each: fits(each) and each not in found) or found
    if scene.act and scene.act.kind == "activate" and phrase.value == "it" and not phrase.before_verb:
        # "Can the Sorcerer ping the Elves to kill it?"
        found = [each for each in found if each in scene.act.targets] or found
    found = _with_its_rivals(scene, phrase, found, fits) if found and phrase.value not in ("both", "they") else found
    is_talked_of = any(each not in scene.things and not each.named and fits(each) for each in scene.talked_of)
    if (
        phrase.value == "he"
        and not is_talked_of
        and (being := _the_one_called_so(scene, GENDERS.get(phrase.word, ""), found, fits))
    ):
        return [being]
    if phrase.value in ("both", "they") or (phrase.value == "third" and phrase.plural):
        pair = [each for each in scene.things if fits(each) and not each.prop and not each.host]
        found = pair if phrase.value == "both" and len(pair) == 2 else found
        found = [each for each in found if not each.host] or found
        # "They" may be the Grizzly Bears alone.
        alone = [each for each in found if has_a_plural_name(each)]
        if len(found) > 1 and alone and phrase.value != "both" and len({each.named for each in found}) > 1:
            return [found, *([each] for each in alone)][scene.fork(say("ask-open-pronoun"), 1 + len(alone))]
        groups = [] if alone and phrase.value != "both" and len(found) == 1 else groups
        found = found if len(found) > 1 else groups[-1] if groups else found if phrase.value != "both" else []
        if found or phrase.value == "both":
            return found or _all_of_a_side(scene, phrase, fits, 2)
    # "It" is none of several that were named together.
    single = [each for each in found if sum(one.span == each.span for one in found) == 1]
    if not single and phrase.value in ("it", "that", "host"):
        single = last_spoken_of(
            scene,
            lambda each: fits(each) and not each.is_spell and sum(one.span == each.span for one in scene.things) == 1,
        )
    found = single or found
    found = (
        [each for each in found if (each.controller or each.likely) == scene.side_aimed_at] or found
        if scene.side_aimed_at
        else found
    )
    topics = [each for each in found if each.is_topic]
    # "It" may go on meaning what it meant.
    topics = [
        each
        for each in found
        if each.is_topic or (topics and scene.is_asking and each.facts.get("is_it") == each.said_in)
    ]
    found = topics if len(topics) == 1 and phrase.before_verb else found
    told, latest = [each.named for each in scene.things], max((each.mentioned for each in found), default=-1)
    # A card that only an aside has named since may be meant too.
    heard = {
        each.named: each
        for each in scene.talked_of
        if (each.named not in told if each.named else each not in scene.things)
        and fits(each)
        and each.mentioned >= latest
    }
    if phrase.value in ("it", "that", "he", "host") and heard and (not found or scene.fork(say("ask-open-pronoun"))):
        # A token may be gone by the end, which would leave only the other reading.
        _require((None not in heard and (bool(found) or scene.is_on_permission)) or not scene.is_asking, phrase)
        return [scene.add(list(heard.values())[scene.fork(say("ask-open-pronoun"), len(heard))])]
    if not found or phrase.value not in ("it", "that", "he", "third", "host", "mine", "theirs"):
        raise UnclearError(phrase.span)
    meant = found[scene.fork(say("ask-open-pronoun"), len(found))]
    meant.facts["is_it"] = scene.clause
    meant.facts |= {"is_called_by": GENDERS[phrase.word]} if phrase.value == "he" and phrase.word in GENDERS else {}
    return [meant]


def _one_of_the_namesakes(scene: Scene, phrase: Phrase, fits: Fits) -> list[Thing]:
    """ "The first one" of two cards of one name, or "the other one" than was last spoken of."""
    named = [each for each in scene.things if each.named and fits(each)]
    alike = [each for each in named if sum(one.named == each.named for one in named) > 1]
    lists = {tuple(each) for each in scene.groups if len(each) > 1 and all(map(fits, each))}
    lists = lists or ({tuple(named)} if len(named) == 2 == sum(map(bool, map(fits, scene.things))) else set())
    if (
        phrase.value == "nth"
        and not alike
        and len(lists) == 1
        and not any(each.kind == "cast" and each.thing and fits(each.thing) for each in scene.deeds)
    ):
        # "A 3/3 and a 1/1", and then "the first one".
        alike = list(lists.pop())
    elif len({each.named for each in alike}) != 1:
        raise UnclearError(phrase.span)
    if phrase.value == "nth":
        place = int(phrase.values("ordinal")[0])
        if place > len(alike):
            raise UnclearError(phrase.span)
        return [alike[place - 1]]
    if not (len(alike) == 2 and alike[0].mentioned != alike[1].mentioned):
        raise UnclearError(phrase.span)
    return [min(alike, key=lambda each: each.mentioned)]


def _the_one_called_so(scene: Scene, gender: str, last: list[Thing], fits: Fits) -> Thing | None:
    """ "She" is the card that was "her" before, or may be a legend that was spoken of before the last creature."""
    fitting = [each for each in scene.things if each.mentioned < scene.clause and fits(each) and each.named]
    beings = [each for each in fitting if gender and each.facts.get("is_called_by") == gender]
    if len(beings) == 1 and "legendary" not in beings[0].kinds:
        return beings[0] if beings[0] in last or not scene.fork(say("ask-open-pronoun")) else None
    if len(beings) != 1:
        legends = [each for each in fitting if "legendary" in each.kinds and each.kinds & {"creature", "planeswalker"}]
        beings = [each for each in legends if each in last] or legends
        if len(beings) != 1 or (last != beings and scene.fork(say("ask-open-pronoun"))):
            return None
    beings[0].facts["is_called_by"] = gender
    return beings[0]


def _all_of_a_side(scene: Scene, phrase: Phrase, fits: Fits, count: int) -> list[Thing]:
    """ "Both", "all three of them": all that one player has."""
    there = [each for each in scene.things if fits(each) and not (each.prop or each.host or each.is_spell)]
    there = [each for each in there if not each.zone or scene.deeds_of(each, "cast", "play_land")]
    sides = [[each for each in there if each.controller == player] for player in scene.seats]
    options = [each for each in sides if len(each) == count]
    if not options:
        raise UnclearError(phrase.span)
    return options[scene.fork(say("ask-open-pronoun"), len(options))]
