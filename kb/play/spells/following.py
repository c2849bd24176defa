"""Following a resolving object's instructions, in the order written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from corpus.errors import BadInputError
from kb.game.layers import Board, board_of
from kb.game.requests.game import StatedEffect, Zone
from kb.game.table.ranges import range_is_limited
from kb.game.table.totals import life_of, team_life_stands_for_the_player
from kb.legality.table.distant_abilities import looks_round_the_table, only_what_is_in_range_counts
from kb.oracle.abilities import Topic
from kb.oracle.effects.instruction_terms import Chosen, Each, Earlier, Instruction, Instructions, Party, parts_of
from kb.oracle.terms import Ref, Stat, Who
from kb.play.card_text import Asking, cant_read, certain, known, must_be_read, no_sentence_says
from kb.play.control import control_effects_apply
from kb.play.course import Course
from kb.play.damage import deal_damage, is_a
from kb.play.hands import player_draws
from kb.play.life import (
    gain_life,
    get_poison,
    life_total_is_set,
    lose_life,
    one_member_stands_for_the_team,
    poison_count_changes,
)
from kb.play.planechase import planeswalk
from kb.play.prevention import Blow
from kb.play.spells.targets import Resolving
from kb.play.turns import effect_gives_extra_turns
from kb.play.winning import effect_draws_the_game, effect_makes_them_lose, win
from kb.play.zones import effect_destroys, effect_moves_it, effect_sends_them
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

# The first edition that we know in which an illegal target gives no information.
_NO_INFORMATION_SINCE = "2016-09-30"
_UNCLEAR = Words(
    "What the text's “it” or “that player” refers to here.", "К чему здесь относятся слова «it» или «that player»."
)


@dataclass(slots=True)
class _Reading:
    """What the text has named so far, for the words that point back at it."""

    course: Course
    resolving: Resolving
    # As the resolution began: the last known information of whatever has gone since.
    board: Board
    named: Party | None = None
    life_lost: int = 0


@predicate("608.2c")
def instructions_are_followed(
    course: Course, resolving: Resolving, instructions: Instructions, division: Mapping[str, int]
) -> Findings:
    spell = resolving.spell
    yield holds(Words(f"{spell.label} resolves.", f"«{spell.label}» разрешается."))
    reading = _Reading(course, resolving, board_of(course.game))
    blows: list[Blow] = []
    for place, each in enumerate(instructions):
        if course.over or course.game.table.has_left(spell.controller):
            break
        if each.x is not None:
            x = yield from _amount(reading, replace(each, amount=each.x), spell.controller)
            resolving.view = resolving.view._replace(x=x)
        if each.condition is None or (yield from _condition_is_met(reading, each)):
            amounts = yield from _amounts(reading, each, division)
            if each.verb in ("damage", "divide damage"):
                blows += _blows(reading, each, amounts)
            else:
                yield from _carry_out(reading, each, amounts)
        if blows and not any(following.at_once for following in instructions[place + 1 : place + 2]):
            yield from _deal(course, blows, spell.label if each.exiles_the_dying else None, each.party)
            blows = []


def _condition_is_met(reading: _Reading, instruction: Instruction) -> Asking[bool]:
    game, view = reading.course.game, reading.resolving.view
    yield from _life_is_the_teams(reading, instruction.condition)
    is_met = yield from certain(board_of(game).holds(instruction.condition, view))
    yield assumed(*board_of(game).assumptions)
    yield holds(
        Words(f"Its condition is {'' if is_met else 'not '}met.", f"Условие {'' if is_met else 'не '}выполняется.")
    )
    return is_met


def _life_is_the_teams(reading: _Reading, term: object) -> Findings:
    if any(isinstance(part, Stat) and part.stat == "life" for part in parts_of(term)):
        yield from team_life_stands_for_the_player(reading.course.game, reading.resolving.spell.controller)


def _amounts(reading: _Reading, instruction: Instruction, division: Mapping[str, int]) -> Asking[dict[str, int]]:
    """For each player or object affected, all worked out before any is applied (608.2h)."""
    dealer, party = instruction.dealer, instruction.party
    if dealer and not reading.resolving.legal.get(dealer.place):
        reading.named = party
        return {}
    amounts = {}
    for name in (yield from _affected(reading, party)):
        amounts[name] = yield from _amount(reading, instruction, name)
    if instruction.verb == "divide damage" and isinstance(party, Chosen) and amounts:
        amounts = yield from _divided(reading.resolving.chosen[party.place], amounts, division)
    if isinstance(party, Chosen | Each) and party != Each(Who.YOU):
        reading.named = party
    return amounts


def _affected(reading: _Reading, party: Party) -> Asking[list[str]]:
    game, resolving = reading.course.game, reading.resolving
    if isinstance(party, Earlier) and party.controlling:
        named = yield from _named_before(reading)
        if any(name in game.objects and is_a(reading.board[name], "planeswalker") is not True for name in named):
            yield undecided(_UNCLEAR)
        holders = yield from _affected(reading, Earlier(controller=True))
        theirs = yield from _affected(reading, Each(party.controlling))
        return [name for name in theirs if game.objects[name].controller in holders]
    if isinstance(party, Each):
        board, names = board_of(game), []
        for name in (*game.table.playing, *game.objects):
            if (yield from certain(board.matches(party.fits, name, resolving.view))):
                names.append(name)
        yield from effect_keeps_to_its_range(board, resolving, names)
        return names
    if isinstance(party, Chosen):
        names = list(resolving.legal.get(party.place, ()))
    else:
        names = yield from _named_before(reading)
        if party.controller:
            names = [reading.board[name].object.controller if name in reading.board.objects else name for name in names]
        if any((name in game.players) != (party.is_player or party.controller) for name in names):
            yield undecided(_UNCLEAR)
    on_the_table = (each.id for each in game.in_zone("battlefield"))
    present = {*game.table.playing, *on_the_table}
    if any(name in reading.board.objects and reading.board[name].object.zone != "battlefield" for name in names):
        yield undecided(_UNCLEAR)
    return [name for name in names if name in present]


def _named_before(reading: _Reading) -> Asking[list[str]]:
    """The one target that the text named last; nothing if it is illegal, since it then gives no information."""
    named, resolving = reading.named, reading.resolving
    if not isinstance(named, Chosen) or named.most != 1:
        yield undecided(_UNCLEAR)
        return []
    legal = resolving.legal.get(named.place, ())
    if not legal and reading.course.game.edition < _NO_INFORMATION_SINCE:
        yield undecided(_UNCLEAR)
    return list(legal)


def _amount(reading: _Reading, instruction: Instruction, name: str) -> Asking[int]:
    game, resolving, amount = reading.course.game, reading.resolving, instruction.amount
    if amount == "that much":
        return reading.life_lost
    if amount == "that much damage":
        return reading.course.damage_dealt
    if isinstance(amount, int):
        return amount
    parts, view, board = list(parts_of(amount)), resolving.view, board_of(game)
    is_about_it = any(part in (Ref.IT, Who.ITS_CONTROLLER, Who.ITS_OWNER) for part in parts)
    if is_about_it or Who.THAT in parts:
        if instruction.dealer and is_about_it:
            meant = list(resolving.legal[instruction.dealer.place])
        elif (name in game.objects) == is_about_it and instruction.party != Each(Who.YOU):
            meant = [name]
        else:
            meant = yield from _named_before(reading)
        if not meant:
            return 0
        # In an ability, "its" may just as well be the source's.
        if (meant[0] in game.players) == is_about_it or (is_about_it and resolving.spell.kind == "ability"):
            yield undecided(_UNCLEAR)
            return 0
        view = view._replace(it=meant[0]) if is_about_it else view._replace(that_player=meant[0])
        if is_about_it and meant[0] not in (each.id for each in game.in_zone("battlefield")):
            board = reading.board
    yield from _life_is_the_teams(reading, amount)
    if game.table.range_of(resolving.spell.controller) is not None and looks_round_the_table(amount):
        yield from only_what_is_in_range_counts(resolving.spell.label)
    value = yield from known(board.amount(amount, view))
    yield assumed(*board.assumptions)
    return value if instruction.verb == "set life" else max(0, value)


def _divided(chosen: Sequence[str], amounts: dict[str, int], division: Mapping[str, int]) -> Asking[dict[str, int]]:
    total = next(iter(amounts.values()))
    if len(chosen) == 1 and not division:
        return amounts
    if total == len(chosen) and not division:
        return dict.fromkeys(amounts, 1)
    if not division:
        yield undecided(Words("How the damage was divided: `division`.", "Как разделены повреждения: `division`."))
        return {}
    if division.keys() != set(chosen) or sum(division.values()) != total:
        raise BadInputError(f"it must share {total} damage among exactly the targets", field="event.division")
    return {name: division[name] for name in amounts}


@predicate("801.10")
def effect_keeps_to_its_range(board: Board, resolving: Resolving, names: list[str]) -> Findings:
    if beyond := [name for name in names if not board.reaches(resolving.view, name)]:
        names[:] = [name for name in names if name not in beyond]
        labels, player = listed(map(board.label, beyond)), resolving.spell.controller
        yield holds(
            Words(
                f"Out of the range of {player}, and so not affected: {labels.en}.",
                f"Эффект не затрагивает то, что вне радиуса влияния игрока {player}: {labels.ru}.",
            ),
            given=range_is_limited(board.game, player),
        )


def _blows(reading: _Reading, instruction: Instruction, amounts: Mapping[str, int]) -> list[Blow]:
    resolving, dealer = reading.resolving, instruction.dealer
    source = resolving.legal[dealer.place][0] if dealer and amounts else resolving.source
    return [Blow(source, name, amount, unpreventable=instruction.unpreventable) for name, amount in amounts.items()]


def _deal(course: Course, blows: list[Blow], exiled_by: str | None, party: Party) -> Findings:
    together: dict[str, Blow] = {}
    for blow in blows:
        if blow.recipient in together:
            together[blow.recipient].amount += blow.amount
        else:
            together[blow.recipient] = blow
    aimed_at = [name for name in together if name in course.game.objects]
    yield from deal_damage(course, together.values())
    if exiled_by:
        board = board_of(course.game)
        creatures = [name for name in aimed_at if is_a(board[name], "creature") is True]
        if isinstance(party, Chosen) and any(name not in course.damaged for name in creatures):
            # "That creature" is exiled even if the damage was prevented, and one "dealt damage this way" isn't.
            yield undecided(_UNCLEAR)
        course.doomed_to_exile.update(dict.fromkeys(course.damaged, exiled_by))


def _carry_out(reading: _Reading, instruction: Instruction, amounts: dict[str, int]) -> Findings:
    course, you = reading.course, reading.resolving.spell.controller
    if not amounts:
        return
    match instruction.verb:
        case "destroy":
            yield from effect_destroys(course, list(amounts))
        case "exile" | "return to hand":
            yield from effect_sends_them(course, list(amounts), "exile" if instruction.verb == "exile" else "hand")
        case "untap":
            yield from no_sentence_says(course, r"(?:can't|would) (?:become )?untap")
            for name in amounts:
                if course.game.objects[name].counters.get("stun"):
                    yield cant_read(course.game.label(name), "stun counter")
                course.change_object(name, tapped=False)
        case "affect for now":
            yield from effect_lasts_this_turn(course, you, instruction.lasting, tuple(amounts))
        case "lose":
            yield from effect_makes_them_lose(course, amounts)
        case "win" if len(amounts) == 1:
            yield from win(course, next(iter(amounts)))
        case "draw the game":
            yield from effect_draws_the_game(course, you)
        case "extra turn":
            yield from effect_gives_extra_turns(course, list(amounts), max(amounts.values()))
        case "planeswalk" if you in course.planar_controllers or _shares_planar_control(course, you):
            yield from planeswalk(course, you)
        case "planeswalk":
            yield holds(Words("Only the planar controller planeswalks.", "Переход совершает только тот, у кого мир."))
        case "go to exile" | "go to library" if reading.resolving.spell.kind != "ability":
            zone: Zone = "exile" if instruction.verb == "go to exile" else "library"
            yield from effect_moves_it(course, reading.resolving.spell, zone, ())
        case "go to exile" | "go to library":
            yield undecided(_UNCLEAR)
        case "leave in force":
            course.begin_effect(StatedEffect(text=instruction.lasting, controller=you))
            yield holds(
                Words(f"From now on, {instruction.lasting}.", f"Начинает действовать эффект: {instruction.lasting}.")
            )
        case "look":
            yield from must_be_read(course, Topic.HAND)
        case "win":
            yield undecided(Words("Which of several winners wins first.", "Кто из нескольких победителей выигрывает."))
        case _:
            yield from _change_totals(reading, instruction, amounts)


@predicate("611.2a")
def effect_lasts_this_turn(course: Course, controller: str, words: str, names: tuple[str, ...]) -> Findings:
    for name in names:
        course.begin_effect(StatedEffect(text=words.format("target permanent"), controller=controller, targets=(name,)))
    labels = listed(dict.fromkeys(map(course.game.label, names)))
    yield holds(
        Words(
            f"Until end of turn an effect applies to {labels.en}: “{words.format('it')}”.",
            f"До конца хода действует эффект «{words.format('it')}». Он затрагивает: {labels.ru}.",
        )
    )
    yield from control_effects_apply(course)


def _shares_planar_control(course: Course, player: str) -> bool:
    return any(name in course.planar_controllers for name in course.game.table.side(player))


def _change_totals(reading: _Reading, instruction: Instruction, amounts: dict[str, int]) -> Findings:
    course = reading.course
    if instruction.verb == "set life":
        yield from one_member_stands_for_the_team(course, amounts)
    if instruction.verb == "lose life":
        reading.life_lost = 0
    for player, amount in amounts.items():
        match instruction.verb:
            case "gain life":
                yield from gain_life(course, player, amount)
            case "lose life":
                had = life_of(course.game, player).value or 0
                yield from lose_life(course, player, amount)
                reading.life_lost += had - (life_of(course.game, player).value or 0)
            case "set life":
                yield from life_total_is_set(course, player, amount)
            case "get poison":
                yield from get_poison(course, player, amount)
            case "lose poison":
                yield from poison_count_changes(course, player, -amount)
            case _:
                yield from player_draws(course, player, amount)
