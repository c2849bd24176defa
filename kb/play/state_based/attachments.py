"""State-based actions on Auras, Equipment, Fortifications, and whatever else is attached."""

from kb.game.layers import Characteristics, Unknown, both, needs
from kb.game.table.ranges import in_range, range_grounds
from kb.play.card_text import Asking, cant_read, certain, text_of
from kb.play.damage import is_a
from kb.play.state_based.check import Check
from kb.rulings.findings import Finding, Findings, Status, holds, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_HOSTS = {"equipment": "creature", "fortification": "land"}


def check_attachments(check: Check) -> Findings:
    for found in check.permanents:
        stated = found.object
        if stated.id in check.moves:
            continue
        if "aura" in found.subtypes.sure and not (stated.attached_to and is_a(found, "creature") is True):
            yield from aura_needs_a_legal_host(check, found)
        elif stated.attached_to or stated.id in check.course.lost_their_host:
            yield from attachment_comes_loose(check, found)
    yield from newest_role_stays(check)
    check.course.lost_their_host.clear()


@predicate("704.5m", "702.103f")
def aura_needs_a_legal_host(check: Check, aura: Characteristics) -> Findings:
    stated = aura.object
    if not (stated.attached_to or check.explains or "attached_to" in stated.model_fields_set):
        yield undecided(
            Words(
                f"What {aura.label} is attached to: `attached_to`.",
                f"К чему прикреплена «{aura.label}»: `attached_to`.",
            )
        )
        return
    faults = (yield from _faults(check, aura, stated.attached_to, is_aura=True)) if stated.attached_to else []
    if stated.attached_to and not faults:
        if check.explains:
            yield supports(Words(f"{aura.label} is attached legally.", f"Аура «{aura.label}» прикреплена по правилам."))
        return
    yield from faults
    if aura.has("bestow") is True:
        check.change(stated.id, attached_to=None)
        yield holds(
            Words(
                f"{aura.label} was bestowed, so it comes loose and is a creature again.",
                f"«{aura.label}» — аура с Даром: она открепляется и снова становится существом.",
            ),
            rule="702.103f",
        )
        return
    check.moves[stated.id] = "graveyard"
    yield holds(
        Words(
            f"{aura.label}, an Aura, has nothing legal to enchant, and goes to its owner's graveyard.",
            f"Ауре «{aura.label}» нечего зачаровывать по правилам, и она отправляется на кладбище владельца.",
        )
    )


@predicate("704.5n", "704.5p")
def attachment_comes_loose(check: Check, found: Characteristics) -> Findings:
    stated = found.object
    if stated.attached_to and isinstance(found.subtypes.known, Unknown):
        yield from needs(found.subtypes.known)
        return
    is_gear = not found.subtypes.sure.isdisjoint(_HOSTS) and is_a(found, "creature") is not True
    if stated.attached_to and is_gear:
        faults = yield from _faults(check, found, stated.attached_to, is_aura=False)
        if not faults:
            if check.explains:
                yield supports(Words(f"{found.label} is attached legally.", f"«{found.label}» прикреплён по правилам."))
            return
        yield from faults
    if stated.attached_to:
        check.change(stated.id, attached_to=None)
    elif not is_gear:
        return
    yield holds(
        Words(
            f"{found.label} can't stay attached, so it comes loose and remains on the battlefield.",
            f"«{found.label}» не может оставаться прикреплённым: он открепляется, но остаётся на поле битвы.",
        ),
        rule="704.5n" if is_gear else "704.5p",
    )


def _faults(check: Check, found: Characteristics, host: str, *, is_aura: bool) -> Asking[list[Finding]]:
    """Yields what is in doubt or merely in order, and returns why it can't be attached there."""
    findings = host_is_of_the_right_kind(check, found, host, is_aura)
    if not findings:
        findings = attachment_stays_in_range(check, found, host, is_aura)
        findings += protection_sheds_it(check, found, host, is_aura)
    yield from (each for each in findings if each.status is not Status.HOLDS)
    return [each for each in findings if each.status is Status.HOLDS]


@predicate("303.4c", "301.5", "301.6")
def host_is_of_the_right_kind(check: Check, found: Characteristics, host: str, is_aura: bool) -> Findings:
    board, game = check.board, check.board.game
    target = board.objects.get(host)
    rule = "303.4c" if is_aura else "301.5" if "equipment" in found.subtypes.sure else "301.6"
    if target is None and (not is_aura or game.table.has_left(host)):
        fits = False
    elif target is not None and target.object.face is not None and not target.object.face.type_line:
        fits = True
    elif target is not None and not is_aura:
        kind = _HOSTS["equipment" if rule == "301.5" else "fortification"]
        fits = target.object.zone == "battlefield" and (yield from certain(target.is_a(kind)))
    else:
        fits = True
        # An Aura that returns a creature swaps its enchant ability as it does so.
        for keyword, _, view in (
            () if 'loses "enchant' in text_of(found.object) else board.keywords(found.object.id, "enchant")
        ):
            if keyword.quality is None:
                yield cant_read(found.label, keyword.text)
            elif not (yield from certain(board.matches(keyword.quality, host, view))):
                fits = False
    if not fits:
        yield holds(
            Words(
                f"{game.label(host)} isn't something that {found.label} can be attached to.",
                f"«{found.label}» нельзя прикрепить к «{game.label(host)}».",
            ),
            rule=rule,
        )


@predicate("801.8", "801.9")
def attachment_stays_in_range(check: Check, found: Characteristics, host: str, is_aura: bool) -> Findings:
    game, player = check.board.game, found.object.controller
    if game.table.range_of(player) is None:
        return
    is_near = in_range(game, player, host)
    if not is_near or check.explains:
        side = Words("within", "в радиусе") if is_near else Words("out of", "вне радиуса")
        yield (supports if is_near else holds)(
            Words(
                f"{found.label} is attached to {game.label(host)}, {side.en} the range of {player}.",
                f"То, к чему прикреплён перманент «{found.label}», — {side.ru} влияния игрока {player}.",
            ),
            rule="801.8" if is_aura else "801.9",
            given=range_grounds(game, player, host),
        )


@predicate("702.16c", "702.16d")
def protection_sheds_it(check: Check, found: Characteristics, host: str, is_aura: bool) -> Findings:
    board = check.board
    for keyword, sure, view in board.keywords(host, "protection"):
        if keyword.quality is None:
            yield cant_read(board.label(host), keyword.text)
        elif (yield from certain(both(sure, board.matches(keyword.quality, found.object.id, view)))):
            if view.source and "doesn't remove" in text_of(board[view.source].object):
                if view.source != found.object.id:
                    yield cant_read(board.label(view.source), text_of(board[view.source].object))
                continue
            yield holds(
                Words(
                    f"{board.label(host)} has {keyword.text.lower()}, which covers {found.label}.",
                    f"У «{board.label(host)}» есть защита ({keyword.text}), под которую подпадает «{found.label}».",
                ),
                rule="702.16c" if is_aura else "702.16d",
            )


@predicate("704.5z")
def newest_role_stays(check: Check) -> Findings:
    newer: set[tuple[str, str]] = set()
    for role in (each.object for each in reversed(check.permanents) if "role" in each.subtypes.sure):
        if role.attached_to and (role.controller, role.attached_to) in newer:
            check.moves[role.id] = "graveyard"
            yield holds(
                Words(
                    f"{role.label} gives way to a newer Role of the same player.",
                    f"«{role.label}» уступает более новой Роли того же игрока и уходит на кладбище.",
                )
            )
        newer.add((role.controller, role.attached_to or ""))
