"""The legend rule, the world rule, and 2014's rule for planeswalkers of one type."""

from collections.abc import Iterable, Sequence

from kb.game.layers import Characteristics, Unknown
from kb.oracle.effects.permanents import EscapesLegendRule
from kb.play.card_text import affecting, certain
from kb.play.damage import MODERN_PLANESWALKERS_SINCE
from kb.play.state_based.check import Check
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_OWN_NAMES = Words(
    "Legendary permanents given without a card all have different names.",
    "У легендарных перманентов, указанных без карты, разные названия.",
)


def check_uniqueness(check: Check) -> Findings:
    if len(check.permanents) < 2:
        return
    yield from legend_rule(check)
    yield from world_rule(check)
    if check.course.game.edition < MODERN_PLANESWALKERS_SINCE:
        yield from planeswalker_uniqueness_rule(check)


def _rivals(keyed: Iterable[tuple[str, Characteristics]]) -> list[list[Characteristics]]:
    groups: dict[tuple[str, str], list[Characteristics]] = {}
    for key, found in keyed:
        groups.setdefault((found.object.controller, key), []).append(found)
    return [group for group in groups.values() if len(group) > 1]


def _keep_one(check: Check, group: Sequence[Characteristics]) -> Findings:
    player, ids = group[0].object.controller, listed(each.object.id for each in group)
    kept = [each.object.id for each in group if each.object.id in check.course.choices.keep]
    if len(kept) != 1:
        yield undecided(
            Words(
                f"Which one of {ids.en} {player} keeps: `choices.keep`.",
                f"Какой из перманентов ({ids.ru}) оставляет игрок {player}: `choices.keep`.",
            )
        )
        return
    check.moves.update({each.object.id: "graveyard" for each in group if each.object.id not in kept})
    yield holds(
        Words(
            f"Of {ids.en}, {player} may keep only one, {kept[0]}: the rest go to the graveyard.",
            f"Из перманентов ({ids.ru}) игрок {player} оставляет один, {kept[0]}; остальные отправляются на кладбище.",
        )
    )


@predicate("704.5j")
def legend_rule(check: Check) -> Findings:
    legends = [each for each in check.permanents if "legendary" in each.supertypes.possible()]
    if len(legends) > 1 and any(isinstance(each.names, Unknown) for each in legends):
        yield assumed(_OWN_NAMES)
    named = ((name, each) for each in legends if not isinstance(each.names, Unknown) for name in sorted(each.names))
    for group in _rivals(named):
        bound = []
        for each in group:
            escapes = yield from affecting(check.course, each.object.id, EscapesLegendRule)
            if escapes:
                yield holds(
                    Words(
                        f"Because of {escapes[0].label}, the legend rule doesn't apply to {each.label}.",
                        f"Из-за эффекта «{escapes[0].label}» правило легенды не действует на «{each.label}».",
                    )
                )
            elif (yield from certain(each.supertypes.has("legendary"))):
                bound.append(each)
        if len(bound) > 1:
            yield from _keep_one(check, bound)


@predicate("2014-02-01/704.5j", before=MODERN_PLANESWALKERS_SINCE)
def planeswalker_uniqueness_rule(check: Check) -> Findings:
    walkers = (each for each in check.permanents if each.is_a("planeswalker") is True)
    for group in _rivals((subtype, each) for each in walkers for subtype in sorted(each.subtypes.sure)):
        yield from _keep_one(check, group)


@predicate("704.5k", "801.12")
def world_rule(check: Check) -> Findings:
    table = check.course.game.table
    worlds = [each.object for each in check.permanents if "world" in each.supertypes.sure]
    for place, older in enumerate(worlds[:-1]):
        if newer := next((each for each in worlds[place + 1 :] if table.reaches_object(older.controller, each)), None):
            check.moves[older.id] = "graveyard"
            yield holds(
                Words(
                    f"{older.label} gives way to {newer.label}, a newer world permanent.",
                    f"«{older.label}» уступает более новому мировому перманенту, «{newer.label}».",
                )
            )
        if table.limits_range:
            there = Words("A", "есть мировой перманент") if newer else Words("No", "нет мирового перманента")
            yield holds(
                Words(
                    f"{there.en} newer world permanent is in the range of {older.controller}, who has {older.label}.",
                    f"«{older.label}»: {there.ru} новее в радиусе влияния игрока {older.controller}.",
                ),
                rule="801.12",
            )
