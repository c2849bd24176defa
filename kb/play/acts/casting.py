"""Casting a spell (601.2)."""

from corpus.cards.records import CardMatch
from kb.game.happenings import Entry, Event, Lasting
from kb.game.layers import Unknown, board_of
from kb.game.layers.truth import both, some
from kb.game.objects import Casting, GameObject, successor
from kb.game.records import FrozenMap, Memory
from kb.game.state import Game
from kb.game.usage import with_use
from kb.legality.casting.modes import entwine_of
from kb.legality.casting.moments import sorcery_moment
from kb.legality.casting.next_spell import given_to, waiting_for
from kb.legality.casting.permissions import methods_for
from kb.legality.casting.proposals import Method, SpellProposal
from kb.legality.casting.spell_forms import Form
from kb.legality.casting.spell_tests import is_about_the_spell
from kb.legality.casting.total_cost import cost_to_pay
from kb.legality.casting.ways_to_cast import as_declared, has_x, paid_by, program_of_spell
from kb.oracle.abilities import Clause, Keyword, static_clauses
from kb.oracle.casting.as_it_is_cast import looks_back_at
from kb.oracle.casting.costs import asks_for_x
from kb.oracle.casting.effects import TIMES_PAID, AdditionalCost, CastsAsThoughFlash
from kb.oracle.casting.ways import FleetingIfRushed, own_effects
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Kind, tagged
from kb.oracle.keywords import keyword as make
from kb.oracle.terms import BATTLEFIELD, Fits, Measures, Ref, These
from kb.oracle.walking import walk
from kb.play.acts.announcing import UNSTATED, Announced, aims_for, choose_x, divided, modes_for
from kb.play.acts.mana import PAID_WITH_LIFE
from kb.play.acts.paying import total_cost_is_paid
from kb.play.acts.proposing import (
    Offer,
    Payment,
    cards_are_spliced_on,
    optional_payments,
    ways_offered,
    ways_open,
    with_priority,
)
from kb.play.acts.ruling import must_be_legal
from kb.play.events import happen
from kb.play.frames import Frame, amount_of, show_mana_values
from kb.play.libraries import hold_cards_to_discard, set_apart
from kb.play.memories import kept_for
from kb.play.play import Play
from kb.play.spells.following_up import set_off
from kb.play.targeting import aimed_at, becomes_the_target, slots_of
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import listed, say, term
from ontology.values import replace

# Keys of a spell's memory, for what the effect that let it be cast says of it later.
EXILED_INSTEAD = "exiled instead"
ENTERS_TAPPED = "enters tapped"
ENTERS_WITH = "enters with"
FLEETING = "fleeting"


@procedure("601.2i", "601.2a", "601.2b", "601.2c")
def spell_is_cast(
    play: Play,
    player: str,
    name: str,
    stated: Announced = UNSTATED,
    face: CardMatch | None = None,
    *,
    by: Offer | None = None,
) -> str | None:
    """Gives the spell's id. The choices are made first, and the whole proposal is then ruled on."""
    name = set_apart(play, name)
    effects = (each.effect for held in play.board[name].abilities for each in static_clauses(held.ability))
    hold_cards_to_discard(play, player, name, tuple(each for each in effects if isinstance(each, AdditionalCost)))
    card, before = play.game.objects[name], with_priority(play, player)
    if by is None:
        ways = list(ways_open(play, before, card, player, face, has_targets=bool(stated.targets)))
    else:
        ways = list(ways_offered(play, before, card, player, by))
    ways = [each for each in ways if stated.keyword in ("", *(method.keyword for method in each.methods))] or ways
    way = play.choose(player, "way-to-cast", ways, ordinary=0, label=lambda each: each.name, about=name)
    form, methods, game = cards_are_spliced_on(play, way, name) or way
    payments = list(optional_payments(play, game, before, name))
    proposal = SpellProposal(
        player=player,
        source=name,
        before=before,
        program=program_of_spell(game, card),
        targets=None,
        x=None,
        optional=tuple(each.cost for each in payments for _ in range(each.times)),
        methods=methods,
        by_an_effect=by is not None,
    )
    game, proposal = as_declared(game, proposal)
    if (x := _value_of_x(play, game, proposal, stated)) is not None:
        game = game.with_objects(game.objects[name].but(x=x))
        proposal = replace(proposal, methods=_once_x_is_known(game, before, card, proposal.methods))
    item, program = game.objects[name], proposal.program
    modes = modes_for(play, game, item, program, stated, entwined=play.board_of(game)[name].has("entwine") is True)
    aims = aims_for(play, game, item, slots_of(program, modes, upgraded=proposal.upgraded), stated)
    targets = stated.targets if aims is None else tuple(target for each in aims for target in each.targets)
    proposal = replace(proposal, x=x, modes=modes, targets=targets)
    game = game.with_objects(item.but(targets=targets)) if targets else game
    must_be_legal(play, game, proposal, name)
    casting = Casting(card.zone, player, (*paid_by(proposal), *(["entwine"] if entwine_of(game, proposal) else [])))
    details = {"x": x, "cast": casting, "program": program, "modes": modes, **aimed_at(divided(play, game, item, aims))}
    return _it_becomes_cast(play, game, proposal, form, details, payments)


def _once_x_is_known(game: Game, before: Game, card: GameObject, methods: tuple[Method, ...]) -> tuple[Method, ...]:
    """A permission may ask for a mana value, which X is part of (601.3e)."""
    if not any(isinstance(each.available, Unknown) for each in methods):
        return methods
    now = {(each.name, each.permit): each.available for each in methods_for(game, before, card)}
    return tuple(replace(each, available=now.get((each.name, each.permit), each.available)) for each in methods)


def _value_of_x(play: Play, game: Game, proposal: SpellProposal, stated: Announced) -> int | None:
    if not has_x(proposal.before.objects[proposal.source]):
        return None
    if stated.x is not None:
        return stated.x
    cost = cost_to_pay(game, proposal)
    return choose_x(play, proposal.player, proposal.source, cost) if asks_for_x(cost) else 0


def _it_becomes_cast(
    play: Play, game: Game, proposal: SpellProposal, form: Form, details: dict[str, object], payments: list[Payment]
) -> str | None:
    player, card = proposal.player, play.game.objects[proposal.source]
    entry = Entry.of(controller=player, match=form.match, face_down=bool(form.face_down))
    move = Event.of(
        kind=Kind.MOVE, what=card.id, who=player, origin=card.zone, to="stack", entry=entry, tags=tagged("cast")
    )
    spell = next((each.new for each in happen(play, [move]) if each.what == card.id and each.to == "stack"), None)
    if spell is None:
        return None
    casts = card.commander_casts + (card.zone == "command" and card.commander)
    play.update(spell, **details, commander_casts=casts, memory=_first_memory(game, proposal))
    _tell_of(play, proposal, spell)
    granted_keywords_go_with_it(play, game, proposal, spell, payments)
    it_is_the_next_spell(play, game, proposal, spell)
    frame = Frame(player, spell, player, proposal.x, is_effect=False)
    total_cost_is_paid(play, frame, game, proposal)
    for method in (each for each in proposal.methods if each.permit):
        play.game = with_use(play.game, method.permit)
    play.update_players([player], spells_cast=play.game.players[player].spells_cast + 1)
    if spell in play.game.objects:
        _keep_what_was_paid(play, frame, spell)
        player_expends(play, player, len(frame.recall("cost.mana")))
        happen(play, [Event.of(kind=Kind.CAST, what=spell, who=player, origin=card.zone)])
        _paid_costs_trigger(play, spell, payments)
        becomes_the_target(play, spell)
    return spell


def _only_it_allows_the_moment(game: Game, spell: SpellProposal) -> bool:
    """By those cards' official rulings, the drawback comes only with their own permission."""
    board = board_of(game)
    others = (
        both(applies, is_about_the_spell(game, spell.before, spell.source, force, force.effect.spells))
        for force, applies in board.affecting(CastsAsThoughFlash, spell.player, it=spell.source)
        if force.view.source != spell.source
    )
    is_allowed_anyway = some((board.has(spell.source, "flash"), *others)) is True
    return bool(sorcery_moment(spell.before, spell.player).obstacle) and not is_allowed_anyway


def _first_memory(game: Game, proposal: SpellProposal) -> Memory:
    board = board_of(game)
    memory = dict(game.objects[proposal.source].memory)
    for held in board[proposal.source].abilities:
        if own_effects(held.ability, FleetingIfRushed) and _only_it_allows_the_moment(game, proposal):
            memory[FLEETING] = 1
    for manner in (each.manner for each in proposal.methods if each.manner):
        if manner.exiles is not None and board.matches(manner.exiles, proposal.source, proposal.view) is True:
            memory[EXILED_INSTEAD] = 1
        memory |= {ENTERS_TAPPED: 1} if manner.enters_tapped else {}
        memory |= {ENTERS_WITH: (manner.enters_with,)} if manner.enters_with else {}
    return FrozenMap(memory)


def _keep_what_was_paid(play: Play, frame: Frame, spell: str) -> None:
    found = play.game.objects[spell]
    assert found.cast is not None
    kept = {key: value for key, value in frame.memory.items() if key.startswith(("cost.", "chosen", "moved"))}
    for earlier in (each for held in play.board[spell].abilities for each in looks_back_at(held.ability)):
        kept[earlier.key] = amount_of(play, frame, earlier.amount)
    casting = replace(found.cast, paid=(*found.cast.paid, *frame.recall(PAID_WITH_LIFE)))
    play.update(spell, memory=found.memory.updated({"cost.mana": (), **kept}), cast=casting)


@procedure("400.7b", "400.7g")
def granted_keywords_go_with_it(
    play: Play, game: Game, proposal: SpellProposal, spell: str, payments: list[Payment]
) -> None:
    """A keyword that it was granted, and was cast by, works on for the permanent that it becomes."""
    used = {method.keyword for method in proposal.methods if method.keyword and not method.manner}
    if not (used or payments):
        return
    now = board_of(game)[proposal.source].abilities
    held = [
        each for each in (*now, *board_of(proposal.before)[proposal.source].abilities) if each.timestamp is not None
    ]
    used -= {each.ability.name for each in now if isinstance(each.ability, Keyword) and each.timestamp is None}
    kept = list(dict.fromkeys(each.ability for each in held if getattr(each.ability, "name", "") in used))
    for force in (each.force for each in payments):
        if force.held in held and force.held and isinstance(keyword := force.held.ability, Keyword):
            kept.append(make(keyword.name, keyword.text, cost=keyword.cost, parameter=str(force.timestamp)))
    if kept:
        clause = Clause(GainAbilities(tuple(kept)), These(frozenset({successor(spell)})), Fits(Ref.IT, BATTLEFIELD))
        effect = Lasting.of(clause=clause, controller=proposal.player, source=spell, timestamp=play.new_timestamp())
        play.change(lasting=(*play.game.lasting, effect))


@procedure("611.2f")
def it_is_the_next_spell(play: Play, game: Game, proposal: SpellProposal, spell: str) -> None:
    if waiting := waiting_for(game, proposal.before, proposal.source):
        used = {each.timestamp for each in waiting}
        kept = (each for each in play.game.lasting if each.timestamp not in used)
        play.change(lasting=(*kept, *given_to(spell, waiting)))
    for each in waiting:
        play.explain(say("play-effect-applies", card=each.label, sentence=each.text), spell, each.source)


@procedure("700.14")
def player_expends(play: Play, player: str, amount: int) -> None:
    if any(pattern.detail == "expend" for _, pattern in play.board.watching.get(Kind.ACTION, ())):
        earlier = (each.what or "" for each in play.game.log if each.kind is Kind.CAST and each.who == player)
        total = amount + sum(
            len(spent)
            for each in earlier
            if isinstance(spent := play.board[each].object.memory.get("cost.mana"), tuple)
        )
        happen(play, [Event.of(kind=Kind.ACTION, who=player, detail="expend", amount=amount, total=total)])


def _paid_costs_trigger(play: Play, spell: str, payments: list[Payment]) -> None:
    """Each instance triggers on its own payments."""
    for force, cost, times in (each for each in payments if each.cost.when_cast):
        rule = force.held.ability.rule if force.held else ""
        memory = kept_for(cost.when_cast, play.board[spell].object.memory, spell).updated({TIMES_PAID: times})
        set_off(play, spell, force.text, f"{rule}a" if rule else "603.12", cost.when_cast, memory)


def _tell_of(play: Play, proposal: SpellProposal, spell: str) -> None:
    targets, names = proposal.targets or (), {"player": proposal.player, "card": play.label(spell)}
    told = (
        say("play-casts-at", **names, targets=listed(map(play.label, targets)))
        if targets
        else say("play-casts", **names)
    )
    play.tell(told, spell, *targets, weight=Weight.BASIC)
    if any(isinstance(each, Measures) and each.stat == "mana value" for each in walk(proposal.slots)):
        show_mana_values(play, targets, spell)
    if proposal.x is not None:
        play.explain(say("play-x-is", card=names["card"], x=proposal.x), spell, rule="601.2b")
    for name in dict.fromkeys(cost.name for cost in proposal.optional):
        play.explain(say("play-pays-an-optional-cost", **names, cost=term(name)), spell, rule="601.2b")
