"""State-based actions off the battlefield: tokens, copies and commanders."""

from kb.play.state_based.check import Check
from kb.play.zones import COMMANDERS_DIE_SINCE, owner_takes_it_back
from kb.rulings.findings import Findings, holds, supports
from kb.rulings.registry import predicate
from kb.rulings.words import Words


def check_cards(check: Check) -> Findings:
    game = check.course.game
    yield from tokens_and_copies_cease(check)
    if "commander" in game.casual and game.edition >= COMMANDERS_DIE_SINCE:
        yield from commander_may_return(check)


@predicate("704.5d", "704.5e")
def tokens_and_copies_cease(check: Check) -> Findings:
    for each in check.course.game.objects.values():
        if each.token and each.zone != "battlefield":
            rule, what = "704.5d", Words("a token off the battlefield", "фишка вне поля битвы")
        elif each.kind == "copy" and each.zone not in ("stack", "battlefield"):
            rule, what = "704.5e", Words("a copy off the stack", "копия вне стека")
        else:
            continue
        check.ceasing.append(each.id)
        yield holds(
            Words(
                f"{each.label}, {what.en}, ceases to exist.", f"«{each.label}» — {what.ru}: она перестаёт существовать."
            ),
            rule=rule,
        )


@predicate("903.9a", "704.6d", since=COMMANDERS_DIE_SINCE)
def commander_may_return(check: Check) -> Findings:
    course = check.course
    for each in course.game.objects.values():
        if not each.commander or each.zone not in ("graveyard", "exile") or each.owner in check.losers:
            continue
        if each.id in course.arrived or (check.explains and each.id in course.choices.command_zone):
            yield holds(
                Words(
                    f"{each.label}, a commander, has just been put into a graveyard or exile.",
                    f"Командир «{each.label}» только что попал на кладбище или в изгнание.",
                ),
                rule="704.6d",
            )
            if (yield from owner_takes_it_back(course, each, "903.9a")):
                check.moves[each.id] = "command"
        elif check.explains:
            because = Words(
                f"{each.label} may go to the command zone only at the first check after it got there.",
                f"Вернуть «{each.label}» в зону командования можно только при первой проверке после смены зоны.",
            )
            chosen = Words(
                f"{each.owner} has already chosen to leave {each.label} where it is.",
                f"Игроком {each.owner} уже решено оставить «{each.label}» в этой зоне.",
            )
            yield supports(because, assuming=[chosen])
