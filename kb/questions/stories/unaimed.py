"""What a spell or an ability is taken to be aimed at, where the story doesn't say."""

from kb.oracle.events import Kind
from kb.oracle.programs import Program
from kb.oracle.terms import Stat
from kb.questions.choices import UnclearError
from kb.questions.staging.props import props_for
from kb.questions.stories import cards, permanents
from kb.questions.stories.objects import label_of
from kb.questions.stories.scene import Deed, Party, Scene, Thing, other
from kb.questions.stories.selecting import program_of
from ontology.messages import person, say
from ontology.values import replace

_ON_A_THING = ("removed", "dies", "survives", "killed", "zone", "size", "has", "returns", "happens")


def fill_in_targets(scene: Scene) -> None:
    """A spell that is told without its target is aimed at what is asked about, or else at something of no account."""
    for place, deed in enumerate(scene.deeds):
        deed.targets = deed.targets or (list(deed.aimed_like.targets) if deed.aimed_like else [])
        _word_what_is_only_aimed(scene, deed)
        program, earlier = program_of(deed), scene.deeds[:place]
        slots = cards.slots_of(program)
        is_an_aura = deed.kind == "cast" and deed.thing is not None and "aura" in deed.thing.kinds
        is_an_aura |= deed.method in ("bestow", "mutate")
        if deed.targets or deed.is_at_an_ability or deed.method == "overload" or not (slots or is_an_aura):
            continue
        asked = scene.asked
        is_of_no_account = asked is not None and asked.what == "triggers" and deed.thing not in asked.things
        is_of_no_account |= any(deed.thing in each.targets and each.timing == "response" for each in scene.deeds)
        if (
            is_an_aura
            and is_of_no_account
            and deed.thing
            and (deed.method or permanents.types_enchanted(deed.thing) == {"creature"})
        ):
            fields = {"type_line": "Creature", "power": 3, "toughness": 3}
            deed.targets = [scene.add(Thing(deed.span, words={"creature"}, controller=deed.player, prop=fields))]
            continue
        if is_an_aura or (program and program.choice) or len(slots) > 1:
            if is_an_aura or deed.is_asked:
                raise UnclearError(
                    deed.span, need=say("ask-what-it-targets", card=label_of(deed.thing or scene.things[0]))
                )
            continue
        spells = [each.thing for each in earlier[-1:] if each.kind == "cast" and each.thing]
        if cards.aims_only_at_the_stack(program) and spells:
            deed.targets, deed.timing = [spells[0]], "response"
        elif deed.is_asked and scene.is_listed_whole and not scene.manner and scene.fork(say("ask-open-description")):
            # There may be nothing to aim it at.
            continue
        elif slots[0].least != 0:
            deed.targets = [_likely_target(scene, deed, program)]
            (first,), least = deed.targets, slots[0].least
            if isinstance(first, Thing) and first.prop and isinstance(least, int):
                deed.targets += [scene.add(replace(first)) for _ in range(least - 1)]
        assert deed.thing is not None
        for target in deed.targets:
            scene.notes.append(
                say(
                    "ask-taken-as-the-target",
                    card=label_of(deed.thing),
                    target=label_of(target) if isinstance(target, Thing) else person(target),
                )
            )


def _word_what_is_only_aimed(scene: Scene, deed: Deed) -> None:
    """ "He targets it with a spell" is enough for a trigger on that, whatever the spell does."""
    spell, asked = deed.thing, scene.asked
    if not (spell and spell.is_spell and len(deed.targets) == 1) or spell.named or spell.text or asked is None:
        return
    kinds = {pattern.kind for each in asked.things for one in cards.triggers_of(each) for pattern in one.trigger.when}
    is_countered = asked.what == "events" and asked.detail == "countered"
    if is_countered or (asked.what == "triggers" and kinds and kinds <= {Kind.CAST, Kind.TARGET}):
        spell.words = (spell.words - {"spell"}) or {"instant"}
        spell.text = "Untap target permanent." if isinstance(deed.targets[0], Thing) else "Target player gains 0 life."


def _watches_targets(thing: Thing) -> bool:
    """It has a trigger that the choice of a spell's target may set off."""
    sorts = {cards.sort_of(pattern) for each in cards.triggers_of(thing) for pattern in each.trigger.when}
    return bool(sorts - {"cast", "step", "attacks", "enters"})


def _may_be_the_point(scene: Scene, deed: Deed, thing: Thing) -> bool:
    """What is asked about may be the target though it is on the unusual side."""
    asked = scene.asked or scene.purpose
    if asked is None or (deed.kind == "activate" and thing is deed.thing):
        return False
    if any(thing in each.targets for each in scene.deeds[: scene.deeds.index(deed)][-1:]):
        return True
    if asked.what == "happens" or (asked.what == "triggers" and thing in asked.things):
        return _watches_targets(thing)
    return thing in asked.things


def _is_all_there_is_to_ask(scene: Scene, deed: Deed, fitting: list[Thing]) -> bool:
    """Aimed elsewhere, the spell could do nothing to the one card that is asked about."""
    others = [each for each in scene.things if each is not deed.thing]
    is_inert = not any(cards.triggers_of(each) or cards.has_a_static_ability(each) for each in others)
    return scene.deeds == [deed] and others == fitting and len(others) == 1 and is_inert and bool(others[0].named)


def _likely_target(scene: Scene, deed: Deed, program: Program | None) -> Party:
    (slot, *_), asked = cards.slots_of(program), scene.asked or scene.purpose
    is_hostile = cards.is_hostile(program)
    side = other(deed.player) if is_hostile else deed.player
    wanted = cards.types_aimed_at(program)
    is_on_the_stack = cards.aims_only_at_the_stack(program) and deed is scene.deeds[0]
    is_on_the_stack = is_on_the_stack and not (deed.is_asked and scene.manner is None)
    props = [
        each
        for each in props_for(slot.filter)
        if each.fields is None or (each.fields.get("zone") == "stack") == is_on_the_stack
    ]
    is_for_things = any(each.fields for each in props) and not cards.aims_only_at(program, "graveyard")
    fitting = [
        each
        for each in scene.things
        if is_for_things
        and each is not deed.thing
        and not each.is_spell
        and not each.prop
        and (not wanted or not wanted.isdisjoint(each.kinds))
    ]
    fitting = [each for each in fitting if "creature" in each.kinds or wanted]
    # "It got Giant Growth, then Swords": what was just aimed at may be aimed at again.
    just_hit = [one for each in scene.deeds[: scene.deeds.index(deed)][-1:] for one in each.targets]
    just_hit = [] if slot.is_any_target else just_hit
    fitting = [
        each for each in fitting if each.controller == side or each in just_hit or _may_be_the_point(scene, deed, each)
    ]
    subjects = [each for each in fitting if asked and asked.what in _ON_A_THING and each in asked.things]
    if len(subjects) == 1 and (subjects[0].controller == side or _is_all_there_is_to_ask(scene, deed, fitting)):
        return subjects[0]
    props = [each for each in props if each.is_own != is_hostile] or props
    watches = asked is not None and any(_watches_targets(each) for each in (*asked.things, asked.source) if each)
    if (
        watches
        and slot.is_any_target
        and scene.fork(say("ask-open-target", card=label_of(deed.thing or scene.things[0])))
    ):
        props = [each for each in props if each.fields] or props
    if not props:
        raise UnclearError(deed.span, need=say("ask-what-it-targets", card=label_of(deed.thing or scene.things[0])))
    # Whatever else of the scene it could be aimed at is tried too.
    if fitting and (
        pick := scene.fork(say("ask-open-target", card=label_of(deed.thing or fitting[0])), len(fitting) + 1)
    ):
        return fitting[pick - 1]
    holder = deed.player if props[0].is_own else other(deed.player)
    if props[0].fields is None:
        return holder
    fields = dict(props[0].fields)
    words = set(fields["type_line"].lower().split()) - {"—"}
    zone = fields.pop("zone", "")
    if words == {"creature"} and asked and asked.is_counted and Stat in map(type, cards.steps_of(program)):
        # Its size or its cost may be the answer, so several are tried.
        return scene.add(Thing(deed.span, words=words, controller=holder, zone=zone))
    return scene.add(Thing(deed.span, words=words, controller=holder, zone=zone, prop=fields))
