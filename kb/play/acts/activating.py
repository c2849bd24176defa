"""Activating an ability (602.2). A mana ability resolves at once (605.3b)."""

from kb.game.happenings import Event
from kb.game.usage import times_used, with_use
from kb.legality.casting.proposals import AbilityProposal
from kb.legality.casting.spell_tests import is_mana_ability
from kb.oracle.casting.activations import Activation
from kb.oracle.events import Kind, tagged
from kb.play.acts.announcing import Announced, aims_for, choose_x, divided, modes_for
from kb.play.acts.paying import total_cost_is_paid
from kb.play.acts.ruling import must_be_legal
from kb.play.events import happen
from kb.play.frames import Frame
from kb.play.libraries import hold_cards_to_discard
from kb.play.performing.making import onto_the_stack
from kb.play.play import Play
from kb.play.stack import top_of_the_stack_resolves
from kb.play.targeting import aimed_at, becomes_the_target, slots_of
from kb.play.triggers import ability_on_the_stack
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import listed, say


@procedure("602.2a", "602.2b", "605.3b")
def ability_is_activated(play: Play, player: str, name: str, ability: Activation, stated: Announced) -> None:
    hold_cards_to_discard(play, player, name, ability.cost)
    game, source, program = play.game, play.game.objects[name], ability.program
    x = None if not ability.has_x else choose_x(play, player, name, ability.cost) if stated.x is None else stated.x
    item = ability_on_the_stack(source, player, program, ability.text, "activated").but(
        x=x, rule=ability.rule, memory=source.memory
    )
    modes = modes_for(play, game, item, program, stated)
    aims = aims_for(play, game, item, slots_of(program, modes, upgraded=False), stated)
    targets = stated.targets if aims is None else tuple(target for each in aims for target in each.targets)
    proposal = AbilityProposal(
        player=player, source=name, before=game, program=program, targets=targets, x=x, modes=modes, ability=ability
    )
    must_be_legal(play, game, proposal, name)
    item = onto_the_stack(play, item.but(modes=modes, **aimed_at(divided(play, game, item, aims))))
    names = {"player": player, "card": source.label, "sentence": ability.text}
    told = (
        say("play-activates-at", **names, targets=listed(map(play.label, targets)))
        if targets
        else say("play-activates", **names)
    )
    play.tell(told, name, *(targets or ()), weight=Weight.BASIC)
    if ability.rule:
        play.explain(
            say("play-keyword-at-work", card=source.label, keyword=ability.text),
            name,
            *(targets or ()),
            rule=ability.rule,
        )
    if ability.most_each_turn or ability.only_once:
        play.game = with_use(play.game, (name, ability.text))
    if ability.kind == "loyalty":
        if source.loyalty_used and not times_used(play.game, (name, "loyalty")):
            play.game = with_use(play.game, (name, "loyalty"))
        play.game = with_use(play.game, (name, "loyalty"))
        play.update(name, loyalty_used=True)
    is_mana = is_mana_ability(game, ability)
    frame = Frame(player, name, player, x, item.memory, is_effect=False)
    total_cost_is_paid(play, frame, game, proposal, for_mana=is_mana)
    play.update(item.id, memory=frame.memory)
    # A card that was cycled is found where it went (702.29c).
    what = name if source.zone == "battlefield" else frame.followed(name)
    # "When you cycle this card" uses the X of the cycling cost (107.3e).
    lends_x = x is not None and source.zone == "hand" and what in play.game.objects
    if lends_x:
        play.update(what, x=x)
    happen(
        play,
        [
            Event.of(
                kind=Kind.ACTIVATE,
                what=what,
                who=player,
                by=item.id,
                detail=ability.kind,
                tags=tagged("mana") if is_mana else tagged(),
            )
        ],
    )
    if lends_x:
        play.update(what, x=None)
    becomes_the_target(play, item.id)
    if is_mana:
        play.explain(say("play-mana-ability", card=source.label), name, rule="605.3b")
        top_of_the_stack_resolves(play, play.game.objects[item.id])
