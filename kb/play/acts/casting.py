"""Casting a spell (601.2)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from corpus.cards.records import CardMatch
from kb.game.happenings import Entry, Event
from kb.game.objects import Casting, GameObject
from kb.game.state import Game
from kb.game.usage import with_use
from kb.legality.casting.choices import mode_choices
from kb.legality.casting.modes import entwine_of
from kb.legality.casting.proposals import Attempt, Method, SpellProposal
from kb.legality.casting.spell_forms import Form, forms_of, on_the_stack
from kb.legality.casting.total_cost import cost_to_pay, optional_costs
from kb.legality.casting.ways_to_cast import has_x, program_of_spell, ways_to_cast
from kb.oracle.casting.effects import AdditionalCost
from kb.oracle.events import Kind, tagged
from kb.oracle.terms import Variable
from kb.oracle.walking import walk
from kb.play.acts.announcing import UNSTATED, Announced, aims_for, choose_x, divided, modes_for
from kb.play.acts.paying import total_cost_is_paid
from kb.play.acts.ruling import findings_on, is_allowed, must_be_legal
from kb.play.events import happen
from kb.play.frames import Frame
from kb.play.libraries import set_apart
from kb.play.play import Play
from kb.play.targeting import aimed_at, becomes_the_target, slots_of
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Sayable, listed, say, term

_MOST_REPEATS = 5


class Way(NamedTuple):
    form: Form
    methods: tuple[Method, ...]
    # The game with the spell proposed in that form.
    game: Game

    @property
    def word(self) -> str:
        return next((method.keyword for method in self.methods if method.keyword), "")


def _ways(
    play: Play,
    before: Game,
    card: GameObject,
    player: str,
    face: CardMatch | None,
    by: Method | None,
    *,
    has_targets: bool = False,
) -> Iterator[Way]:
    whole = card.match.card
    # An effect that lets a card be cast lets any of its faces be.
    meant = (
        card.but(match=face, card=None)
        if face
        else card.but(card=whole.name + "/")
        if whole and (by or (card.incarnation and whole.layout != "adventure"))
        else card
    )
    for form in forms_of(meant, has_targets=has_targets):
        game = on_the_stack(before, card, player, form)
        play.board_of(game)
        fixed = (form.method,) if form.method and not (by and form.method.opens) else ()
        for methods in [(*fixed, by)] if by else ways_to_cast(game, before, card, form):
            if sum(method.excludes_others for method in methods) <= 1:
                yield Way(form, methods, game)


def _with_priority(play: Play, player: str) -> Game:
    return play.game if play.game.priority == player else play.game.but(priority=player)


def can_be_cast(play: Play, player: str, name: str, by: Method) -> bool:
    before, card = _with_priority(play, player), play.game.objects[name]
    if card.unlisted:
        play.lacks(say("layers-unlisted-card", player=card.owner))

    def attempts() -> Iterator[Attempt]:
        for way in _ways(play, before, card, player, None, by):
            x, program = 0 if has_x(card) else None, program_of_spell(way.game, card)
            game = way.game.with_objects(way.game.objects[name].but(x=x)) if x == 0 else way.game
            for modes in mode_choices(program, None):
                yield Attempt(
                    game,
                    SpellProposal(
                        player=player,
                        source=name,
                        before=before,
                        program=program,
                        targets=None,
                        x=x,
                        modes=modes,
                        methods=way.methods,
                        by_an_effect=True,
                    ),
                )

    return is_allowed(findings_on(play, attempts()))


def _name_of(way: Way) -> Sayable:
    return listed(method.name for method in way.methods) if way.methods else say("choice-plainly")


def _optional_costs(play: Play, game: Game, name: str, player: str) -> Iterator[AdditionalCost]:
    for cost in optional_costs(game, name):
        if cost.repeats:
            yield from [cost] * play.choose(
                player, "times-paid", range(_MOST_REPEATS + 1), ordinary=0, open_ended=True, about=name
            )
        elif play.choose(player, "optional-cost", [False, True], ordinary=0, about=name, topic=cost.name):
            yield cost


@procedure("601.2i", "601.2a", "601.2b", "601.2c")
def spell_is_cast(
    play: Play,
    player: str,
    name: str,
    stated: Announced = UNSTATED,
    face: CardMatch | None = None,
    *,
    by: Method | None = None,
) -> str | None:
    """Gives the spell's id. The choices are made first, and the whole proposal is then ruled on."""
    name = set_apart(play, name)
    card = play.game.objects[name]
    before = _with_priority(play, player)
    ways = list(_ways(play, before, card, player, face, by, has_targets=bool(stated.targets)))
    form, methods, game = play.choose(player, "way-to-cast", ways, ordinary=0, label=_name_of, about=card.id)
    program = program_of_spell(game, card)
    optional = tuple(_optional_costs(play, game, card.id, player))
    proposal = SpellProposal(
        player=player,
        source=card.id,
        before=before,
        program=program,
        targets=None,
        x=None,
        optional=optional,
        methods=methods,
        by_an_effect=by is not None,
    )
    x = stated.x if has_x(card) else None
    if x is None and has_x(card):
        cost = cost_to_pay(game, proposal)
        asks = Variable.X in walk(cost) or any(
            getattr(getattr(part, "cost", None), "has_x", False) for option in cost for part in option
        )
        x = choose_x(play, player, card.id, cost) if asks else 0
    paid = (*(method.keyword for method in methods if method.keyword), *(cost.name for cost in optional))
    item = game.objects[card.id].but(x=x, cast=Casting(card.zone, player, paid), marks=frozenset())
    game = game.with_objects(item) if x is not None or paid else game
    modes = modes_for(play, game, item, program, stated, entwined=play.board_of(game)[card.id].has("entwine") is True)
    proposal = replace(proposal, x=x, modes=modes)
    slots = (
        [] if any(method.drops_slots for method in methods) else slots_of(program, modes, upgraded=proposal.upgraded)
    )
    aims = aims_for(
        play, game, item, [*slots, *((0, slot) for method in methods for slot in method.adds_slots)], stated
    )
    targets = stated.targets if aims is None else tuple(target for each in aims for target in each.targets)
    proposal = replace(proposal, targets=targets)
    game = game.with_objects(item.but(targets=targets)) if targets else game
    must_be_legal(play, game, proposal, card.id)
    casting = Casting(card.zone, player, (*paid, *(["entwine"] if entwine_of(game, proposal) else [])))
    details = {"x": x, "cast": casting, "program": program, "modes": modes, **aimed_at(divided(play, game, item, aims))}
    return _it_becomes_cast(play, game, proposal, form, details)


def _it_becomes_cast(
    play: Play, game: Game, proposal: SpellProposal, form: Form, details: dict[str, object]
) -> str | None:
    player, card = proposal.player, play.game.objects[proposal.source]
    entry = Entry.of(controller=player, match=form.match, face_down=game.objects[card.id].face_down)
    moved = happen(
        play,
        [
            Event.of(
                kind=Kind.MOVE, what=card.id, who=player, origin=card.zone, to="stack", entry=entry, tags=tagged("cast")
            )
        ],
    )
    spell = next((each.new for each in moved if each.what == card.id and each.to == "stack"), None)
    if spell is None:
        return None
    play.update(spell, **details, commander_casts=card.commander_casts + (card.zone == "command" and card.commander))
    _tell_of(play, proposal, spell)
    frame = Frame(player, spell, player, proposal.x, is_effect=False)
    total_cost_is_paid(play, frame, game, proposal)
    for method in (each for each in proposal.methods if each.permit):
        play.game = with_use(play.game, method.permit)
    play.update_players([player], spells_cast=play.game.players[player].spells_cast + 1)
    if spell in play.game.objects:
        play.update(
            spell,
            memory=play.game.objects[spell].memory.updated(
                {key: value for key, value in frame.memory.items() if key.startswith(("cost.", "chosen", "moved"))}
            ),
        )
        happen(play, [Event.of(kind=Kind.CAST, what=spell, who=player, origin=card.zone)])
        becomes_the_target(play, spell)
    return spell


def _tell_of(play: Play, proposal: SpellProposal, spell: str) -> None:
    targets, names = proposal.targets or (), {"player": proposal.player, "card": play.label(spell)}
    told = (
        say("play-casts-at", **names, targets=listed(map(play.label, targets)))
        if targets
        else say("play-casts", **names)
    )
    play.tell(told, spell, *targets, weight=Weight.BASIC)
    if proposal.x is not None:
        play.explain(say("play-x-is", card=names["card"], x=proposal.x), spell, rule="601.2b")
    for name in dict.fromkeys(cost.name for cost in proposal.optional):
        play.explain(say("play-pays-an-optional-cost", **names, cost=term(name)), spell, rule="601.2b")
