"""State-based actions on creatures, planeswalkers, battles, Sagas and counters."""

import re

from corpus.errors import BadInputError
from kb.game.layers import Characteristics, Unknown, grounds_of, needs
from kb.game.state import GameObject
from kb.oracle.abilities import Triggered
from kb.oracle.effects.permanents import CounterLimit
from kb.play.card_text import affecting, certain
from kb.play.command_zone import has_ability_pending
from kb.play.course import Trigger
from kb.play.damage import is_a
from kb.play.state_based.check import Check
from kb.play.zones import something_saves_it
from kb.rulings.findings import Findings, assumed, holds, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_CHAPTERS = re.compile(r"when chapter ([ivx ]+) is reached")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")


def check_permanents(check: Check) -> Findings:
    for found in check.permanents:
        stated = found.object
        if is_a(found, "creature") is not False:
            yield from creature_dies(check, found)
        if stated.counters:
            yield from planeswalker_without_loyalty_dies(check, found)
            yield from battle_without_defense_ends(check, found)
            yield from counters_are_trimmed(check, found)
            yield from finished_saga_is_sacrificed(check, found)
        if stated.protector and is_a(found, "battle") is True and stated.id not in check.moves:
            yield from battle_needs_a_protector(check, found)


@predicate("704.5g", "704.5f", "704.5h", "702.2b")
def creature_dies(check: Check, found: Characteristics) -> Findings:
    course, stated, toughness = check.course, found.object, found.toughness
    is_touched = stated.id in course.touched_by_deathtouch
    if toughness is None or isinstance(toughness, Unknown):
        is_defined = stated.face is not None and stated.face.toughness is not None
        is_in_doubt = stated.damage or stated.id in course.damaged or (check.explains and is_defined)
        if isinstance(toughness, Unknown) and (is_in_doubt or (is_defined and _has_lost_company(check))):
            yield from needs(toughness)
        else:
            yield assumed(Words(f"{found.label} has toughness above 0.", f"Выносливость «{found.label}» больше 0."))
        return
    if toughness > max(0, stated.damage) and not is_touched:
        if stated.damage and (check.explains or stated.id in course.damaged):
            yield supports(
                Words(
                    f"{found.label} has {stated.damage} damage and toughness {toughness}, and survives.",
                    f"Повреждений на «{found.label}»: {stated.damage}, выносливость: {toughness}. Существо выживает.",
                ),
                given=grounds_of(check.board.game, stated.id, "size"),
            )
        return
    if not (yield from certain(is_a(found, "creature"))):
        return
    if not (check.explains or course.before.objects.get(stated.id, stated).states("counters")) and _lives_on_counters(
        stated
    ):
        yield undecided(
            Words(f"The `counters` on {found.label}.", f"Жетоны (`counters`) на «{found.label}»."), rule="704.5f"
        )
        return
    check.moves[stated.id] = "graveyard"
    grounds = grounds_of(check.board.game, stated.id, "size")
    if toughness <= 0:
        because = Words(
            f"{found.label} has toughness {toughness}, and goes to the graveyard.",
            f"Выносливость «{found.label}» равна {toughness}: существо отправляется на кладбище.",
        )
        yield holds(because, rule="704.5f", given=grounds)
        return
    if stated.damage >= toughness:
        because = Words(
            f"{found.label} has {stated.damage} damage and toughness {toughness}: that destroys it.",
            f"Повреждений на «{found.label}»: {stated.damage}, выносливость: {toughness}. Они смертельны.",
        )
        yield holds(because, given=grounds)
    if is_touched:
        because = Words(
            f"{found.label} was dealt damage by a source with deathtouch: that destroys it.",
            f"Существу «{found.label}» нанёс повреждения источник со Смертельным касанием. Они смертельны.",
        )
        yield from (holds(because, rule=rule) for rule in ("702.2b", "704.5h"))
    yield from something_saves_it(course, stated.id, check.moves, by_effect=False)


def _lives_on_counters(creature: GameObject) -> bool:
    return creature.face is not None and creature.face.toughness == "0" and "+1/+1 counter" in creature.face.text


def _has_lost_company(check: Check) -> bool:
    """Whether a toughness that we can't work out may have fallen, since a permanent or a player is gone."""
    before, now = check.course.before, check.course.game
    if len(before.table.playing) != len(now.table.playing):
        return True
    return any(
        each.id not in now.objects or now.objects[each.id].zone != each.zone for each in before.in_zone("battlefield")
    )


@predicate("704.5i")
def planeswalker_without_loyalty_dies(check: Check, found: Characteristics) -> Findings:
    if found.object.counters.get("loyalty") == 0 and (yield from certain(is_a(found, "planeswalker"))):
        check.moves[found.object.id] = "graveyard"
        yield holds(
            Words(
                f"{found.label} has no loyalty, and goes to the graveyard.",
                f"У «{found.label}» не осталось верности: planeswalker отправляется на кладбище.",
            )
        )


@predicate("704.5v", "704.5w", "310.12b")
def battle_without_defense_ends(check: Check, found: Characteristics) -> Findings:
    course, stated = check.course, found.object
    if stated.counters.get("defense") != 0 or not (yield from certain(is_a(found, "battle"))):
        return
    is_siege = found.subtypes.has("siege") is True
    if is_siege and stated.id in course.defeated:
        course.defeated.remove(stated.id)
        course.triggers.append(Trigger(stated.id, stated.controller, "siege defeated"))
        yield holds(
            Words(
                f"{found.label} has lost its last defense counter, and its ability triggers.",
                f"С «{found.label}» снят последний жетон обороны, и срабатывает способность осады.",
            ),
            rule="310.12b",
        )
    if is_siege and (yield from has_ability_pending(course, [stated])):
        yield holds(Words("The Siege stays until that has resolved.", "Осада остаётся, пока та не разрешится."))
        return
    check.moves[stated.id] = "graveyard"
    yield holds(
        Words(
            f"{found.label} has no defense, and goes to the graveyard.",
            f"У «{found.label}» не осталось обороны: битва отправляется на кладбище.",
        ),
        rule="704.5v" if is_siege else "704.5w",
    )


@predicate("704.5x", "704.5y")
def battle_needs_a_protector(check: Check, found: Characteristics) -> Findings:
    game, table, stated = check.course.game, check.course.game.table, found.object
    fitting = table.opponents(stated.controller) if found.subtypes.has("siege") is True else (stated.controller,)
    has_left = table.has_left(stated.protector or stated.controller)
    if stated.protector in fitting or (has_left and any(each.attacking == stated.id for each in game.objects.values())):
        return
    rule = "704.5x" if has_left else "704.5y"
    fitting = tuple(name for name in fitting if table.reaches(stated.controller, name))
    heir = fitting[0] if len(fitting) == 1 else check.course.choices.protector.get(stated.id)
    if heir is None or not fitting:
        yield undecided(
            Words(
                f"Whom {stated.controller} chooses to protect {found.label}: `choices.protector`.",
                f"Кого игрок {stated.controller} выбирает защитником битвы «{found.label}»: `choices.protector`.",
            ),
            rule=rule,
        )
        return
    if heir not in fitting:
        raise BadInputError(f"{heir} can't protect {stated.id}", field=f"event.choices.protector.{stated.id}")
    check.change(stated.id, protector=heir)
    yield holds(
        Words(
            f"{heir} becomes the protector of {found.label}.", f"Защитником битвы «{found.label}» становится {heir}."
        ),
        rule=rule,
    )


@predicate("704.5q", "704.5r")
def counters_are_trimmed(check: Check, found: Characteristics) -> Findings:
    counters = dict(found.object.counters)
    if pairs := min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)):
        counters |= {kind: counters[kind] - pairs for kind in ("+1/+1", "-1/-1")}
        yield holds(
            Words(
                f"On {found.label}, +1/+1 and -1/-1 counters cancel out: {pairs} of each.",
                f"На «{found.label}» жетоны +1/+1 и -1/-1 взаимно снимаются: по {pairs}.",
            )
        )
    for force in (yield from affecting(check.course, found.object.id, CounterLimit)):
        kind, most = force.effect.kind, force.effect.most
        if counters.get(kind, 0) > most:
            counters[kind] = most
            yield holds(
                Words(
                    f"{found.label} keeps only {most} of its {kind} counters.",
                    f"На «{found.label}» остаётся жетонов `{kind}`: {most}.",
                ),
                rule="704.5r",
            )
    if counters != found.object.counters:
        check.change(found.object.id, counters=counters)


@predicate("704.5s")
def finished_saga_is_sacrificed(check: Check, found: Characteristics) -> Findings:
    lore = found.object.counters.get("lore", 0)
    if not lore or found.subtypes.has("saga") is not True:
        return
    bodies = (held.ability.body for held in found.abilities if isinstance(held.ability, Triggered))
    numerals = [numeral for body in bodies if (match := _CHAPTERS.match(body)) for numeral in match[1].split()]
    final = max((_NUMERALS.index(numeral) + 1 for numeral in numerals if numeral in _NUMERALS), default=0)
    if not final or lore < final:
        return
    if (yield from has_ability_pending(check.course, [found.object])):
        yield holds(
            Words(
                f"{found.label} stays while its chapter is pending.",
                f"Сага «{found.label}» ждёт разрешения своей главы.",
            )
        )
    else:
        check.moves[found.object.id] = "graveyard"
        yield holds(
            Words(
                f"{found.label} is past its final chapter, and is sacrificed.",
                f"Последняя глава саги «{found.label}» позади, и её приносят в жертву.",
            )
        )
