"""Prevention and replacement effects on damage, and how far they reach."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal, NamedTuple

from kb.game.layers import Board, InForce, Truth, board_of, every, grounds_of_term
from kb.oracle.effects.damage import ChangeDamage, DamageEffect, DealtAsThough, Prevent, Redirect, Unpreventable
from kb.play.card_text import Asking, cant_read, certain, known, text_of
from kb.play.course import Course
from kb.play.life import MOST_ORDERED, order_is_needed
from kb.rulings.findings import Finding, Findings, assumed, holds, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

DAMAGEABLE = ("creature", "planeswalker", "battle")


@dataclass(slots=True)
class Blow:
    """Damage on its way from one source to one recipient."""

    source: str
    recipient: str
    amount: int
    combat: bool = False
    unpreventable: bool = False
    # The effects that have had their one chance at it (614.5).
    spent: frozenset[str] = frozenset()


class _Modifier(NamedTuple):
    key: str
    label: str
    rule: str
    how: Literal["prevent", "change", "redirect"]
    # None is all of it.
    most: int | None = None
    times: int = 1
    plus: int = 0
    to: str = ""
    is_shield: bool = False
    grounds: Sequence[Finding] = ()
    is_half: bool = False


@predicate("615.1", "615.7", "615.12", "702.16e", "702.64a", "122.1c", "614.1a", "614.9", "616.1")
def effects_modify_the_damage(course: Course, blow: Blow, redirected: list[Blow], shields: set[str]) -> Findings:
    """`shields`: those that other damage of the same event has drawn on."""
    board = board_of(course.game)
    own = yield from _of_the_recipient(board, blow)
    others = yield from _of_effects(course, blow)
    modifiers = [each for each in (*own, *others) if each.key not in blow.spent]
    if any(each.how == "prevent" for each in modifiers) and (yield from _is_unpreventable(course, blow)):
        # Their other results still happen, as a shield counter's removal does.
        modifiers = [each._replace(most=0) for each in modifiers if each.rule == "122.1c"] + [
            each for each in modifiers if each.how != "prevent"
        ]
        yield holds(Words("This damage can't be prevented.", "Эти повреждения нельзя предотвратить."), rule="615.12")
    if _order_matters(blow.amount, modifiers) or any(each.is_shield and each.key in shields for each in modifiers):
        found = course.game.objects.get(blow.recipient)
        chooser = found.controller if found else blow.recipient
        yield undecided(order_is_needed(chooser, [each.label for each in modifiers]), rule="616.1")
        return
    for each, was, left in _applied(blow.amount, modifiers):
        blow.amount, blow.spent = left, blow.spent | {each.key}
        if each.is_shield:
            shields.add(each.key)
            course.shields_used[each.key] = course.shields_used.get(each.key, 0) + was - left
            yield assumed(Words(f"{each.label} is unused so far.", f"Эффект «{each.label}» ещё не расходовался."))
        if each.rule == "122.1c":
            counters = course.game.objects[blow.recipient].counters
            course.change_object(blow.recipient, counters={**counters, "shield": counters["shield"] - 1})
        if each.how == "redirect":
            redirected.append(Blow(blow.source, each.to, was - left, blow.combat, blow.unpreventable, blow.spent))
        yield holds(_what_it_did(board, each, blow.recipient, was, left), rule=each.rule, given=each.grounds)


def _applied(amount: int, order: Sequence[_Modifier]) -> list[tuple[_Modifier, int, int]]:
    """Each effect that finds any damage left, with the amounts before and after it."""
    steps = []
    for each in order:
        if not amount:
            break
        if each.how == "change":
            left = max(0, amount * each.times + each.plus)
        elif each.is_half:
            left = amount // 2
        else:
            left = 0 if each.most is None else max(0, amount - each.most)
        steps.append((each, amount, left))
        amount = left
    return steps


def _order_matters(amount: int, modifiers: Sequence[_Modifier]) -> bool:
    if all(each.how == "prevent" and each.rule != "122.1c" and not each.is_half for each in modifiers):
        return False
    if len(modifiers) > MOST_ORDERED:
        return True
    results = set()
    for order in permutations(modifiers):
        steps = _applied(amount, order)
        sent = frozenset((each.key, was - left) for each, was, left in steps if each.how == "redirect")
        results.add((steps[-1][2], sent, any(each.rule == "122.1c" for each, _, _ in steps)))
    return len(results) > 1


def _of_the_recipient(board: Board, blow: Blow) -> Asking[list[_Modifier]]:
    found = []
    for keyword, sure, view in board.keywords(blow.recipient, "protection"):
        if keyword.quality is None:
            yield undecided(
                Words(f"What “{keyword.text}” covers.", f"От чего защищает «{keyword.text}»."), rule="702.16e"
            )
        elif (yield from certain(every((sure, board.matches(keyword.quality, blow.source, view))))):
            grounds = grounds_of_term(board.game, keyword.quality, blow.source)
            found.append(_Modifier(f"protection {blow.recipient}", keyword.text, "702.16e", "prevent", grounds=grounds))
    for place, (keyword, sure, _) in enumerate(board.keywords(blow.recipient, "absorb")):
        if (yield from certain(sure)):
            key = f"absorb {place} {blow.recipient}"
            found.append(_Modifier(key, keyword.text, "702.64a", "prevent", keyword.amount))
    if blow.recipient in board.objects and board[blow.recipient].object.counters.get("shield"):
        found.append(_Modifier(f"shield {blow.recipient}", "shield", "122.1c", "prevent"))
    return found


def _of_effects(course: Course, blow: Blow) -> Asking[list[_Modifier]]:
    board, found = board_of(course.game), []
    for place, prevention in enumerate(board.in_force(Prevent)):
        if (truth := _watches(board, prevention, blow)) is False:
            continue
        reach = prevention_needs_range(board, prevention, blow)
        yield from (each for each in reach if each.subject == "out of range")
        if not any(each.subject == "out of range" for each in reach) and (yield from certain(truth)):
            if rider := _rider_of(board, prevention):
                yield cant_read(prevention.label, rider)
            effect, key = prevention.effect, f"prevention {place}"
            most = None if effect.amount is None else (yield from known(board.amount(effect.amount, prevention.view)))
            most = most and most - course.shields_used.get(key, 0)
            rule = "615.7" if effect.is_shield else "615.1"
            found.append(
                _Modifier(
                    key,
                    prevention.label,
                    rule,
                    "prevent",
                    most,
                    is_shield=effect.is_shield,
                    grounds=reach,
                    is_half=effect.is_half,
                )
            )
    for place, change in enumerate(board.in_force(ChangeDamage)):
        if (yield from _applies(board, change, blow)):
            times, plus = change.effect.times, change.effect.plus
            found.append(_Modifier(f"change {place}", change.label, "614.1a", "change", times=times, plus=plus))
    for place, redirect in enumerate(board.in_force(Redirect)):
        if board.reaches(redirect.view, blow.recipient) and (yield from certain(_watches(board, redirect, blow))):
            found += yield from _redirection(course, redirect, f"redirection {place}")
    return [each for each in found if each.most != 0]


def _rider_of(board: Board, force: InForce[Prevent]) -> str | None:
    """Words that go on to use the damage prevented, or to make an exception."""
    if force.held is None:
        return force.text if re.search(r"this way|this effect", force.text, re.I) else None
    granted_by = force.held.grantor or force.view.source
    lines = text_of(board[granted_by].object).split("\n") if granted_by else ()
    return next((line for line in lines if line.partition(force.text)[2].strip(' "')), None)


def _redirection(course: Course, force: InForce[Redirect], key: str) -> Asking[list[_Modifier]]:
    board, amount = board_of(course.game), force.effect.amount
    most = None if amount is None else (yield from known(board.amount(amount, force.view)))
    most = most and most - course.shields_used.get(key, 0)
    for name, truth in board.select(force.effect.to, force.view).items():
        can_be_hit = name not in board.objects or any(board[name].is_a(kind) is not False for kind in DAMAGEABLE)
        if can_be_hit and (yield from certain(truth)):
            return [_Modifier(key, force.label, "614.9", "redirect", most, to=name, is_shield=most is not None)]
    return []


def _watches(board: Board, force: InForce[DamageEffect], blow: Blow) -> Truth:
    watched = force.effect.watched
    if watched.combat not in (None, blow.combat):
        return False
    parties = ((watched.source, blow.source), (watched.recipient, blow.recipient))
    fits = [board.matches(term, name, force.view) for term, name in parties if term is not None]
    return every((*fits, force.holds(board)))


def _applies(board: Board, force: InForce[DamageEffect], blow: Blow) -> Asking[bool]:
    """Only for prevention do the rules say which end of the damage must be in range."""
    truth = _watches(board, force, blow)
    reached = [board.reaches(force.view, name) for name in (blow.source, blow.recipient)]
    if truth is False or not any(reached):
        return False
    if not all(reached):
        yield undecided(
            Words(
                f"Whether {force.label} applies to damage that is only partly in its range: the rules don't say.",
                f"Действует ли «{force.label}» на повреждения, лишь отчасти попадающие в радиус влияния: "
                "правила об этом молчат.",
            ),
            rule="614.1a",
        )
    return (yield from certain(truth))


def is_dealt_with(board: Board, blow: Blow, keyword: str) -> Asking[bool]:
    """Whether its source has wither, or infect, or an effect has it dealt as though it had."""
    if board[blow.source].has(keyword) is not True:
        for force in board.in_force(DealtAsThough):
            if force.effect.keyword == keyword and (yield from _applies(board, force, blow)):
                return True
    return (yield from certain(board[blow.source].has(keyword)))


def _is_unpreventable(course: Course, blow: Blow) -> Asking[bool]:
    board = board_of(course.game)
    for force in () if blow.unpreventable else board.in_force(Unpreventable):
        if (yield from _applies(board, force, blow)):
            return True
    return blow.unpreventable


@predicate("801.13b")
def prevention_needs_range(board: Board, force: InForce[Prevent], blow: Blow) -> Findings:
    if not board.limits_range:
        return
    watched = force.effect.watched
    ends = [name for term, name in ((watched.source, blow.source), (watched.recipient, blow.recipient)) if term]
    for name in ends or (blow.source, blow.recipient):
        label = board.label(name)
        if board.reaches(force.view, name):
            yield supports(
                Words(
                    f"{label} is in the range of {force.label}, as it must be.",
                    f"{label} — в радиусе влияния эффекта «{force.label}», как и требуется.",
                )
            )
        else:
            yield holds(
                Words(
                    f"{label} is out of the range of {force.label}, which so prevents none of this damage.",
                    f"{label} — вне радиуса влияния эффекта «{force.label}», и он эти повреждения не предотвращает.",
                ),
                subject="out of range",
            )


def _what_it_did(board: Board, each: _Modifier, recipient: str, was: int, left: int) -> Words:
    name = board.label(recipient)
    if each.how == "prevent":
        return Words(
            f"Of the {was} damage to {name}, {was - left} is prevented: {each.label}.",
            f"Из повреждений ({was}), направленных на «{name}», предотвращается {was - left}: {each.label}.",
        )
    if each.how == "change":
        return Words(
            f"{each.label} makes the {was} damage to {name} into {left}.",
            f"Из-за эффекта «{each.label}» повреждений для «{name}» становится {left} вместо {was}.",
        )
    other = board.label(each.to)
    return Words(
        f"{each.label} sends {was - left} of the damage to {other} instead of {name}.",
        f"Эффект «{each.label}» перенаправляет повреждения ({was - left}) с «{name}» на «{other}».",
    )
