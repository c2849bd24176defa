"""From a stated game to one that can be played: what a request leaves out is filled in, or chosen."""

from collections.abc import Iterable

from kb.game.layers.printed import what_it_copies
from kb.game.layers.truth import Unknown
from kb.game.layers.unstated_copies import originals_that_matter
from kb.game.objects import Casting, GameObject
from kb.game.prelude import STEPS
from kb.game.records import FrozenMap
from kb.game.stated_copies import as_a_copy_of, is_only_a_copy
from kb.legality.casting.ways_to_cast import has_x, program_of_spell
from kb.oracle.abilities import Ability, SpellText, Triggered, parts_of, static_clauses
from kb.oracle.aftermath import program_of, read_effect
from kb.oracle.casting.costs import Mana, costing
from kb.oracle.changes import GainControl
from kb.oracle.programs import Program
from kb.oracle.reading import read_face, read_text
from kb.oracle.replacements import Enter, Replacement
from kb.oracle.terms import Condition, Ref
from kb.oracle.type_lines import read_type_line
from kb.oracle.walking import walk
from kb.play.acts.announcing import UNSTATED, Announced, aims_for, choose_x, modes_for
from kb.play.libraries import with_unlisted_cards
from kb.play.play import STOPS_SHORT, Play
from kb.play.raised import stated_aura_has_raised_its_creature
from kb.play.settling import settle
from kb.play.table.planeswalking import PLANESWALKING_ABILITY
from kb.play.targeting import aimed_at, division_is_announced, slots_of
from kb.play.turns.steps import steps_after
from kb.play.wardens import stated_permanent_holds_what_it_exiled
from kb.rulings.needs import missing_fact
from ontology.messages import quoted, say

# A note: the places of the request's `effects` that left something lasting.
LASTING_PLACES = "lasting places"
# The defense that is tried for a battle whose own the data lacks.
_FEW_OR_MANY = (1, 30)


def set_the_scene(play: Play, *, step_is_to_come: bool) -> None:
    game = with_unlisted_cards(play.game)
    play.game = game.but(agenda=STEPS[STEPS.index(game.step) :] if step_is_to_come else steps_after(game.step))
    play.assumptions.update(dict.fromkeys(game.assumed))
    for found in list(filter(is_only_a_copy, play.game.in_zone("battlefield"))):
        play.assume(say("layers-copies-nothing-that-matters", card=found.label))
        originals = originals_that_matter(play.board, found)
        if originals and (original := play.suppose(Unknown((what_it_copies(found),)), [None, *originals])):
            play.game = play.game.with_objects(as_a_copy_of(found, original))
    for found in list(play.game.in_zone("battlefield")):
        if changes := _as_it_stands(play, found):
            play.update(found.id, **changes)
    play.note(LASTING_PLACES, frozenset(each.place for each in game.lasting if each.place is not None) or None)
    stated_aura_has_raised_its_creature(play)
    stated_permanent_holds_what_it_exiled(play)
    for now in play.board.objects.values() if play.board.any_of(GainControl) else ():
        if isinstance(now.controller, Unknown):
            play.lacks(now.controller)
    for item in list(play.game.in_zone("stack")):
        (_only_name if STOPS_SHORT in game.notes else announce)(play, item)
    if _plays_on(play):
        settle(play)


def _only_name(play: Play, item: GameObject) -> None:
    """Where at most one thing resolves, what was chosen for the others can't matter."""
    if item.kind == "ability":
        source = _source_of(play, item)
        is_a_walk = source is None and (item.text or "").strip(" .").lower() == "planeswalk"
        rule = PLANESWALKING_ABILITY if is_a_walk else ""
        program = read_effect(item.text, ()) if item.text else Program()
        play.update(item.id, program=program, source=source and source.id, rule=rule)
    elif item.face:
        play.update(item.id, program=program_of_spell(play.game, item))


def _plays_on(play: Play) -> bool:
    return STOPS_SHORT not in play.game.notes


def _as_it_stands(play: Play, found: GameObject) -> dict[str, object]:
    changes: dict[str, object] = {}
    now, face = play.board[found.id], found.face
    if found.attacking:
        changes["blocked"] = bool(play.board.blockers_of(found.id))
        changes["tapped"] = found.tapped if found.states("tapped") else not play.sure(now.has("vigilance"))
    for card_type, kind in (("planeswalker", "loyalty"), ("battle", "defense")):
        # It entered with them, whatever has changed its types since.
        is_one = face is not None and card_type in read_type_line(face.type_line).types
        printed = (getattr(face, kind) or "") if is_one else ""
        if is_one and not printed and kind == "defense" and kind not in found.counters and _plays_on(play):
            doubt = Unknown((missing_fact(say("event-how-many-counters", card=found.label), field="counters"),))
            changes["counters"] = FrozenMap(found.counters | {kind: play.suppose(doubt, _FEW_OR_MANY)})
        if printed.isdecimal() and int(printed) and kind not in found.counters:
            changes["counters"] = FrozenMap(found.counters | {kind: int(printed)})
            play.assume(say("play-has-its-first-counters", card=found.label, amount=int(printed), kind=kind))
    if not found.states("counters") and (counters := _counters_it_entered_with(play, found)):
        changes["counters"] = FrozenMap(counters)
    if "siege" in now.subtypes.sure and not found.protector and _plays_on(play):
        changes["protector"] = play.choose(
            found.controller, "protector", play.game.table.opponents(found.controller), about=found.id
        )
    return changes


def _counters_it_entered_with(play: Play, found: GameObject) -> dict[str, int]:
    """It ordinarily still has them. Where their number varies, a creature that would die without them is in doubt."""
    now, counters = play.board[found.id], dict[str, int]()
    own = (each.effect for held in now.abilities for each in static_clauses(held.ability))
    steps = [
        step for each in own if isinstance(each, Replacement) and each.of[0].what is Ref.SELF for step in each.steps
    ]
    for step in (each for each in walk(tuple(steps)) if isinstance(each, Enter)):
        for kind, count in step.arrival.counters:
            if isinstance(count, int) and step in steps:
                counters[kind] = count
                play.assume(say("play-has-its-first-counters", card=found.label, amount=count, kind=kind))
            elif kind == "+1/+1" and now.toughness == 0:
                play.lacks(missing_fact(say("stated-which-counters", card=found.label), field="counters"))
    return counters


def _abilities_of(abilities: Iterable[Ability]) -> list[tuple[str, Program, Condition | None]]:
    """Each with its intervening "if", which is checked again as it resolves (603.4)."""
    parts = (part for ability in abilities for part in parts_of(ability) if not isinstance(part, SpellText))
    return [
        (part.text, program, part.trigger.condition if isinstance(part, Triggered) and part.trigger.when else None)
        for part in parts
        if (program := program_of(part))
    ]


def _source_of(play: Play, item: GameObject) -> GameObject | None:
    game = play.game
    namesakes = (
        each for each in game.objects.values() if each.kind != "ability" and item.card and each.face is item.face
    )
    return game.objects.get(item.source or "") or next((each for each in namesakes if each.zone != "hand"), None)


def _as_an_ability(play: Play, item: GameObject) -> GameObject:
    """Of its own words, or else one of its source's."""
    source = _source_of(play, item)
    face = (source or item).face
    if item.text:
        names = (face.name,) if face and face.name else ()
        condition = next((each for _, _, each in _abilities_of(read_text(item.text, names))), None)
        options = [(item.text, read_effect(item.text, names), condition)]
    else:
        options = _abilities_of(read_face(face).abilities if face else ())
    if not options:
        play.lacks(missing_fact(say("play-which-ability", card=item.label), field="text"))
    text, program, condition = play.choose(
        item.controller, "ability", options, label=lambda each: quoted(each[0]), about=item.id
    )
    return item.but(program=program, text=text, condition=condition, source=source and source.id)


def announce(play: Play, item: GameObject, stated: Announced = UNSTATED, *, divides: bool = True) -> None:
    """What was chosen for a spell or an ability that the request puts on the stack."""
    if item.kind == "ability":
        item = _as_an_ability(play, item)
    else:
        cost = play.board[item.id].mana_cost
        if item.x is None and has_x(item) and cost:
            item = item.but(x=choose_x(play, item.controller, item.id, costing(Mana(cost))))
        # A creature spell has a target only if it is bestowed or mutating (702.103b, 702.140a).
        paid = tuple(each for each in ("bestow", "mutate") if item.targets and play.board.has(item.id, each) is True)
        item = item.but(cast=Casting("hand" if item.kind == "spell" else None, item.controller, paid))
        item = item.but(program=program_of_spell(play.game.with_objects(item), item))
    assert item.program is not None
    play.game = play.game.with_objects(item)
    if item.program.targeting.unread:
        return
    stated = stated._replace(targets=item.targets if item.states("targets") else None)
    modes = modes_for(play, play.game, item, item.program, stated)
    aims = aims_for(play, play.game, item, slots_of(item.program, modes, upgraded=False), stated)
    if aims is None or (aims := division_is_announced(play, play.game, item, aims) if divides else aims) is None:
        play.update(item.id, modes=modes)
    else:
        play.update(item.id, modes=modes, **aimed_at(aims))
