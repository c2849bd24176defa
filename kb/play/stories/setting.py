"""From a stated game to one that can be played: what a request leaves out is filled in, or chosen."""

from corpus.cards.records import CardMatch
from kb.game.objects import Casting, GameObject
from kb.game.prelude import STEPS
from kb.game.records import FrozenMap
from kb.legality.casting.ways_to_cast import has_x, program_of_spell
from kb.oracle.abilities import SpellText, parts_of
from kb.oracle.aftermath import program_of, read_effect
from kb.oracle.casting.costs import Mana, costing
from kb.oracle.programs import Program
from kb.oracle.reading import read_face
from kb.play.acts.announcing import UNSTATED, Announced, aims_for, choose_x, modes_for
from kb.play.libraries import with_unlisted_cards
from kb.play.play import Play
from kb.play.targeting import aimed_at, division_is_announced, slots_of
from kb.play.turns.steps import steps_after
from kb.rulings.needs import missing_fact
from ontology.messages import quoted, say


def set_the_scene(play: Play, *, step_is_to_come: bool) -> None:
    game = with_unlisted_cards(play.game)
    play.game = game.but(agenda=STEPS[STEPS.index(game.step) :] if step_is_to_come else steps_after(game.step))
    play.assumptions.update(dict.fromkeys(game.assumed))
    for found in list(play.game.in_zone("battlefield")):
        if changes := _as_it_stands(play, found):
            play.update(found.id, **changes)
    for item in list(play.game.in_zone("stack")):
        announce(play, item)


def _as_it_stands(play: Play, found: GameObject) -> dict[str, object]:
    changes: dict[str, object] = {}
    now, face = play.board[found.id], found.face
    if found.attacking:
        changes["blocked"] = bool(play.board.blockers_of(found.id))
        changes["tapped"] = found.tapped if found.states("tapped") else not play.sure(now.has("vigilance"))
    for card_type, kind in (("planeswalker", "loyalty"), ("battle", "defense")):
        printed = (getattr(face, kind) or "") if face and card_type in now.types.sure else ""
        if printed.isdecimal() and kind not in found.counters:
            changes["counters"] = FrozenMap(found.counters | {kind: int(printed)})
            play.assume(say("play-has-its-first-counters", card=found.label, amount=int(printed), kind=kind))
    if "siege" in now.subtypes.sure and not found.protector:
        changes["protector"] = play.choose(
            found.controller, "protector", play.game.table.opponents(found.controller), about=found.id
        )
    return changes


def _abilities_of(match: CardMatch) -> list[tuple[str, Program]]:
    abilities = read_face(match.card.faces[match.face]).abilities if match.card else ()
    parts = (part for ability in abilities for part in parts_of(ability) if not isinstance(part, SpellText))
    return [(part.text, program) for part in parts if (program := program_of(part))]


def _as_an_ability(play: Play, item: GameObject) -> GameObject:
    """Of its own words, or else one of its source's."""
    game = play.game
    namesakes = (
        each for each in game.objects.values() if each.kind != "ability" and item.card and each.face is item.face
    )
    source = game.objects.get(item.source or "") or next((each for each in namesakes if each.zone != "hand"), None)
    name = source.face.name if source and source.face else ""
    options = (
        [(item.text, read_effect(item.text, (name,) if name else ()))]
        if item.text
        else _abilities_of(source.match if source else item.match)
    )
    if not options:
        play.lacks(missing_fact(say("play-which-ability", card=item.label), field="text"))
    text, program = play.choose(item.controller, "ability", options, label=lambda each: quoted(each[0]), about=item.id)
    return item.but(program=program, text=text, source=source and source.id)


def announce(play: Play, item: GameObject, stated: Announced = UNSTATED) -> None:
    """What was chosen for a spell or an ability that the request puts on the stack."""
    if item.kind == "ability":
        item = _as_an_ability(play, item)
    else:
        cost = play.board[item.id].mana_cost
        if item.x is None and has_x(item) and cost:
            item = item.but(x=choose_x(play, item.controller, item.id, costing(Mana(cost))))
        item = item.but(
            program=program_of_spell(play.game, item),
            cast=Casting("hand" if item.kind == "spell" else None, item.controller),
        )
    assert item.program is not None
    play.game = play.game.with_objects(item)
    if item.program.targeting.unread:
        return
    stated = stated._replace(targets=item.targets if item.states("targets") else None)
    modes = modes_for(play, play.game, item, item.program, stated)
    aims = aims_for(play, play.game, item, slots_of(item.program, modes, upgraded=False), stated)
    if aims is None or (aims := division_is_announced(play, play.game, item, aims)) is None:
        play.update(item.id, modes=modes)
    else:
        play.update(item.id, modes=modes, **aimed_at(aims))
