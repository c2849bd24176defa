"""The first choices in casting a spell (601.2a-b): its face, the way, what is spliced on, and its optional costs."""

from collections.abc import Iterator
from typing import NamedTuple

from corpus.cards.records import CardMatch
from kb.game.layers import InForce, View, board_of
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.legality.casting.choices import mode_choices
from kb.legality.casting.permissions import methods_for
from kb.legality.casting.proposals import Attempt, Method, SpellProposal
from kb.legality.casting.spell_forms import Form, as_a_card, back_of, forms_of, on_the_stack
from kb.legality.casting.total_cost import optional_costs
from kb.legality.casting.ways_to_cast import go_together, has_x, program_of_spell, ways_to_cast
from kb.oracle.casting.costs import Cost, Mana, Objects
from kb.oracle.casting.effects import AdditionalCost
from kb.oracle.casting.faces import spliced
from kb.oracle.casting.ways import Splices, own_effects
from kb.play.acts.ruling import findings_on, is_allowed
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.rulings.registry import procedure
from ontology.messages import Sayable, listed, say
from ontology.values import replace

_MOST_REPEATS = 5


class Way(NamedTuple):
    form: Form
    methods: tuple[Method, ...]
    # The game with the spell proposed in that form.
    game: Game

    @property
    def word(self) -> str:
        return next((method.keyword for method in self.methods if method.keyword), "")

    @property
    def name(self) -> Sayable:
        return listed(method.name for method in self.methods) if self.methods else say("choice-plainly")


class Offer(NamedTuple):
    """An effect's leave to cast a card while it resolves (608.2g). `view` is how its words are read."""

    method: Method
    view: View
    transformed: bool = False


class Payment(NamedTuple):
    """An optional cost that the player means to pay."""

    force: InForce[AdditionalCost]
    cost: AdditionalCost
    times: int


def with_priority(play: Play, player: str) -> Game:
    return play.game if play.game.priority == player else play.game.but(priority=player)


def ways_open(
    play: Play, before: Game, card: GameObject, player: str, face: CardMatch | None, *, has_targets: bool
) -> Iterator[Way]:
    whole = card.match.card
    if face:
        meant = card.but(match=face, card=None)
    else:
        has_no_front = whole is not None and whole.layout in ("split", "aftermath")
        meant = card.but(card="/") if has_no_front and card.incarnation else card
    for form in forms_of(meant, has_targets=has_targets):
        game = on_the_stack(before, card, player, form)
        play.board_of(game)
        yield from (Way(form, methods, game) for methods in ways_to_cast(game, before, card, form))


def ways_offered(play: Play, before: Game, card: GameObject, player: str, offer: Offer) -> Iterator[Way]:
    """Any of its faces may be cast, if the resulting spell is what the effect asks for (601.3e)."""
    whole, by = card.match.card, offer.method
    if offer.transformed:
        forms = [Form(back_of(whole))] if whole and whole.layout in ("transform", "battle", "modal_dfc") else []
    else:
        forms = list(forms_of(card.but(card="/", match=CardMatch(whole) if whole else card.match), has_targets=False))
    for form in (each for each in forms if not (each.method and each.method.opens and card.zone != "hand")):
        game = on_the_stack(before, card, player, form, x=0 if has_x(card) else None)
        if by.manner and not play.sure(play.board_of(game).matches(by.manner.spells.filter, card.id, offer.view)):
            continue
        fixed = (form.method, by) if form.method else (by,)
        further = [] if by.excludes_others else [each for each in methods_for(game, before, card) if not each.opens]
        ways = [fixed, *((*fixed, each) for each in further if each.available is not False)]
        yield from (Way(form, methods, game) for methods in ways if go_together(methods))


def can_be_cast(play: Play, player: str, name: str, offer: Offer) -> bool:
    before, card = with_priority(play, player), play.game.objects[name]
    if card.unlisted:
        play.lacks(say("layers-unlisted-card", player=card.owner))

    def attempts() -> Iterator[Attempt]:
        for way in ways_offered(play, before, card, player, offer):
            program = program_of_spell(way.game, card)
            for modes in mode_choices(program, None):
                proposal = SpellProposal(
                    player=player,
                    source=name,
                    before=before,
                    program=program,
                    targets=None,
                    x=way.game.objects[name].x,
                    modes=modes,
                    methods=way.methods,
                    by_an_effect=True,
                )
                yield Attempt(way.game, proposal)

    tried = list(attempts())
    return bool(tried) and is_allowed(findings_on(play, tried))


@procedure("702.47b")
def cards_are_spliced_on(play: Play, way: Way, name: str) -> Way:
    """Each once, in the order that the player chooses."""
    board, spell = board_of(way.game), way.game.objects[name]
    offers = {
        other: effect
        for other in sorted(board.with_keyword("splice"))
        if board[other].object.zone == "hand" and board[other].object.owner == spell.controller
        for held in board[other].abilities
        for effect in own_effects(held.ability, Splices)
        if play.sure(board.matches(effect.onto, name, board.view(other)))
    }
    while offers and spell.face:
        options = [(), *((each,) for each in one_of_each(way.game, offers))]
        asks = say("cast-what-is-spliced", card=spell.label)
        if not (chosen := play.choose(spell.controller, "splice", options, ordinary=0, about=name, asks=asks)):
            break
        other = way.game.objects[chosen[0]]
        assert other.face is not None
        spell = spell.but(match=as_a_card(spliced(spell.face, other.face)))
        method = Method(say("cast-with-a-splice", card=other.label), "601.3", extra=offers.pop(other.id).cost)
        way = Way(way.form._replace(match=spell.match), (*way.methods, method), way.game.with_objects(spell))
    return way


def _most_times(game: Game, player: str, cost: Cost) -> int | None:
    """No more than the player has mana or objects to pay with. None where that isn't stated."""
    stated = game.players[player]
    objects = sum(each.count for each in game.objects.values() if each.controller == player and each.zone != "library")
    match cost:
        case [[Mana(mana)]] if stated.mana is not None and not any(each.is_phyrexian for each in mana.symbols):
            return stated.mana.count("{") + objects
        case [[Objects(zone=zone)]]:
            return stated.cards_in_hand if zone == "hand" else objects
    return None


def optional_payments(play: Play, game: Game, before: Game, name: str) -> Iterator[Payment]:
    player = game.objects[name].controller
    for force in optional_costs(game, before, name):
        cost = force.effect
        if cost.repeats:
            bound = _most_times(game, player, cost.cost)
            is_open = bound is None or bound > 3 * _MOST_REPEATS
            most = range(1 + (_MOST_REPEATS if is_open else bound or 0))
            times = play.choose(player, "times-paid", most, ordinary=0, open_ended=is_open, about=name, topic=cost.name)
        else:
            times = int(play.choose(player, "optional-cost", [False, True], ordinary=0, about=name, topic=cost.name))
        if times:
            is_granted = force.held is not None and force.held.timestamp is not None
            yield Payment(force, replace(cost, label=f"{cost.label} {force.timestamp}") if is_granted else cost, times)
