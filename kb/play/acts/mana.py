"""Paying mana: from a stated pool, with life for Phyrexian symbols, or with the help of convoke and the like."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from kb.game.happenings import Entry
from kb.legality.casting.mana_means import Floor
from kb.legality.casting.restricted_mana import Restricted, pool_without, restricted_mana
from kb.legality.mana.payment import LIFE_PER_PHYREXIAN_SYMBOL, Means, can_pay
from kb.oracle.abilities import static_clauses
from kb.oracle.aftermath import program_of
from kb.oracle.casting.mana_uses import AddRestrictedMana
from kb.oracle.casting.steps import Convoked
from kb.oracle.events import Kind, tagged
from kb.oracle.mana_costs import COLORS, SYMBOL, ManaCost
from kb.oracle.terms import ExiledWith
from kb.oracle.walking import walk
from kb.play.acts.boons import FIRST, FURTHER, boons_are_given, unstated_mana_may_have_a_boon
from kb.play.acts.mana_spent import mana_that_is_spent
from kb.play.events import happen
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of
from kb.play.likeness import MOST_OPTIONS, choose_among, selections
from kb.play.play import IllegalError, Play
from kb.rulings.findings import Weight, violated
from kb.rulings.registry import credited, procedure
from ontology.messages import say
from ontology.values import replace

_ANY_TYPE = COLORS | {"C", "S"}


# What `Paid` calls each Phyrexian symbol for which life was paid.
PAID_WITH_LIFE = "life for phyrexian"


def cant_pay(player: str) -> IllegalError:
    return IllegalError([credited(violated(say("play-cant-pay", player=player), rule="118.3"))])


def as_pool(letters: str) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)


def _payments(cost: ManaCost, means: Means) -> Iterator[str]:
    """Each part of the pool that pays, with nothing to spare."""
    pool = Counter(SYMBOL.findall(means.pool.upper()))
    most = cost.mana_value()
    counts = product(*(range(min(count, most), -1, -1) for count in pool.values()))
    least = most - len(means.colored_help) - means.generic_help - means.life // LIFE_PER_PHYREXIAN_SYMBOL
    least -= sum(symbol.halves[0] == "2" for symbol in cost.symbols)
    for taken in (each for each in counts if least <= sum(each) <= most):
        letters = "".join(letter * count for letter, count in zip(pool, taken, strict=True))
        spared = (letters.replace(letter, "", 1) for letter in set(letters))
        if can_pay(cost, replace(means, pool=as_pool(letters))) and not any(
            can_pay(cost, replace(means, pool=as_pool(less))) for less in spared
        ):
            yield letters


@procedure("601.2h", "107.4f", "118.13a", "702.51a", "702.51b", "702.51c", "702.66a", "702.66b", "702.126a", "702.126b")
def mana_is_paid(
    play: Play,
    frame: Frame,
    cost: ManaCost,
    means: Means,
    helpers: Mapping[str, frozenset[str]],
    barred: Sequence[Restricted] = (),
    *,
    floor: Floor | None = None,
    without_mana: bool = False,
) -> None:
    """`means` holds the spare life, and the reductions that are left open."""
    player, pool = frame.actor, "" if without_mana else pool_without(play.game, frame.actor, barred)
    phyrexian = min(
        sum(symbol.is_phyrexian for symbol in cost.symbols), max(means.life, 0) // LIFE_PER_PHYREXIAN_SYMBOL
    )
    with_life = play.choose(player, "phyrexian", range(phyrexian + 1), ordinary=0, about=frame.source)
    cost = floor.raising(cost, means, with_life) if floor else cost
    owed = max(0, cost.mana_value() - means.generic_help - len(means.colored_help) - with_life)
    ways = reversed(list(_helpings(play, helpers, owed)))
    ordinary = None if helpers and _counts_its_helpers(play, frame) else 0
    helping = choose_among(play, player, "helpers", ways, ordinary=ordinary, about=frame.source) or ()
    means = replace(
        means,
        life=with_life * LIFE_PER_PHYREXIAN_SYMBOL,
        colored_help=(*means.colored_help, *(helpers[name] for name in helping)),
    )
    if pool is None:
        if helping and not can_pay(cost, replace(means, pool=as_pool("C" * (owed - len(helping))), spent_as=_ANY_TYPE)):
            raise cant_pay(player)
        as_printed = not (with_life or means.colored_help or means.spent_as)
        frame.keep("cost.mana", mana_that_is_spent(play, frame, cost, owed - len(helping), as_printed=as_printed))
        if owed > len(helping) and not frame.is_effect:
            unstated_mana_may_have_a_boon(play, player, frame.source or "")
    else:
        play.allowance.spend(len(pool) // 3)
        if not (payments := list(_payments(cost, replace(means, pool=pool)))):
            raise cant_pay(player)
        spent = play.choose(
            player,
            "mana",
            payments[:MOST_OPTIONS],
            ordinary=0,
            open_ended=len(payments) > MOST_OPTIONS,
            about=frame.source,
        )
        frame.keep("cost.mana", spent)
        held = Counter(restricted_mana(play.game, player))
        if not without_mana:
            paid_mana_leaves_the_pool(play, player, spent, barred)
        boons_are_given(play, frame.source or "", held - Counter(restricted_mana(play.game, player)))
    _help(play, frame, helping)
    if with_life:
        frame.keep(PAID_WITH_LIFE, [PAID_WITH_LIFE] * with_life)

        play.explain(say("play-life-for-mana", player=player, amount=means.life), player, frame.source, rule="107.4f")
        happen(play, [frame.event(Kind.LOSE_LIFE, amount=means.life, tags=tagged("paid"))])


def _counts_its_helpers(play: Play, frame: Frame) -> bool:
    """Then it isn't usual to pay with mana alone."""
    found = play.board.objects.get(frame.source or "")
    abilities = tuple(held.ability for held in found.abilities) if found else ()
    parts = walk(
        (tuple(clause for each in abilities for clause in static_clauses(each)), tuple(map(program_of, abilities)))
    )
    return any(isinstance(part, ExiledWith | Convoked) for part in parts)


def _helpings(play: Play, helpers: Mapping[str, frozenset[str]], owed: int) -> Iterator[tuple[str, ...]]:
    for count, helping in enumerate(
        selections(play.game, [name for name in helpers if name in play.game.objects], 0, owed)
    ):
        if count > MOST_OPTIONS:
            yield ()
            return
        yield helping


def _help(play: Play, frame: Frame, helping: tuple[str, ...]) -> None:
    tapping = [name for name in helping if play.game.objects[name].zone == "battlefield"]
    happen(play, (frame.event(Kind.TAP, what=name) for name in tapping))
    entry = Entry.of(exiled_by=frame.source)
    exiled = happen(
        play,
        (
            frame.event(Kind.MOVE, what=name, origin="graveyard", to="exile", entry=entry)
            for name in helping
            if name not in tapping
        ),
    )
    if helping:
        frame.keep("cost.helpers", (*tapping, *(each.new for each in exiled if each.new)))
        rule = "702.66a" if exiled else "702.51a" if play.board[tapping[0]].is_a("creature") is True else "702.126a"
        play.tell(
            say("play-helps-to-pay", card=play.label(frame.source), amount=len(helping)),
            frame.source,
            *helping,
            rule=rule,
            weight=Weight.BASIC,
        )


@procedure("118.3a")
def paid_mana_leaves_the_pool(play: Play, player: str, letters: str, barred: Sequence[Restricted]) -> None:
    take_from_the_pool(play, player, letters, barred)


@verb(AddRestrictedMana, "106.6a")
def all_that_it_adds_is_restricted(play: Play, frame: Frame, step: AddRestrictedMana) -> None:
    since = len(play.game.log)
    follow(play, frame, (step.mana,))
    added = next((each.detail for each in play.game.log[since:] if each.kind is Kind.ADD_MANA), "")
    if step.use.boon and play.game.players[frame.actor].mana is None:
        count = amount_of(play, frame, step.mana.amount) * (
            1 if "chosen" in step.mana.options else len(step.mana.options[0])
        )
        added = (FIRST + FURTHER * count)[:count]
    mana = (Restricted(letter, step.use, frame.source) for letter in added)
    play.note(f"restricted {frame.actor}", (*restricted_mana(play.game, frame.actor), *mana) or None)


def take_from_the_pool(play: Play, player: str, letters: str, barred: Sequence[Restricted] = ()) -> None:
    """Mana that was added goes first, since it wouldn't outlast the step."""
    spent, restricted = Counter(letters), list(restricted_mana(play.game, player))
    for letter in letters:
        if used := next((each for each in restricted if each.letter == letter and each not in barred), None):
            restricted.remove(used)
    play.note(f"restricted {player}", tuple(restricted) or None)

    left = Counter(SYMBOL.findall((play.game.players[player].mana or "").upper())) - spent
    floating = Counter(play.game.notes.get(f"floating {player}", "")) - spent
    play.update_players([player], mana=as_pool("".join(sorted(left.elements()))))
    play.note(f"floating {player}", "".join(sorted(floating.elements())) or None)
