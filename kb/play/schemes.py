"""Archenemy: setting schemes in motion, and putting them away."""

from corpus.errors import BadInputError
from kb.game.state import GameObject
from kb.oracle.abilities import Topic
from kb.play.card_text import cant_read, must_be_read, no_sentence_says, text_of_effect
from kb.play.command_zone import (
    SCHEME,
    cards_of,
    has_ability_pending,
    put_on_the_bottom,
    triggers_on,
    turn_face_up,
)
from kb.play.course import Course, Trigger, printed_types
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# The first edition that we know in which a scheme also waits for the abilities of other schemes.
SCHEMES_WAIT_TOGETHER_SINCE = "2017-07-08"


@predicate("904.9")
def scheme_is_set_in_motion(course: Course, player: str) -> Findings:
    if player not in course.game.table.archenemies:
        raise BadInputError(f"{player} is no archenemy", field="event.player")
    deck = [each for each in cards_of(course.game, SCHEME, face_down=True) if each.owner == player]
    if not deck:
        yield undecided(
            Words(
                f"The top card of the scheme deck of {player}: an object in the command zone with `face_down`.",
                f"Верхняя карта колоды козней игрока {player}: объект в зоне командования с `face_down`.",
            )
        )
        return
    yield from must_be_read(course, Topic.TURNS)
    yield from no_sentence_says(course, r"in motion")
    for effect in course.game.effects:
        if "in motion" in (text := text_of_effect(course.game, effect)):
            yield cant_read(effect.card or "an effect", text)
    scheme = deck[-1]
    turn_face_up(course, scheme, player)
    if triggers_on(scheme, "in motion"):
        course.triggers.append(Trigger(scheme.id, player, "scheme"))
    yield holds(
        Words(
            f"{player} sets {scheme.label} in motion, without using the stack.",
            f"Игрок {player} приводит в действие кознь «{scheme.label}»; стек для этого не используется.",
        )
    )


@predicate("904.11")
def scheme_is_abandoned(course: Course, scheme: GameObject) -> Findings:
    if scheme not in cards_of(course.game, SCHEME, face_down=False) or not _is_ongoing(scheme):
        raise BadInputError(f"{scheme.label} is no face-up ongoing scheme", field="event.object")
    put_on_the_bottom(course, [scheme])
    yield holds(
        Words(
            f"{scheme.label} is abandoned, and goes face down to the bottom of its deck.",
            f"От козни «{scheme.label}» отказываются, и она кладётся рубашкой вверх в низ своей колоды.",
        )
    )


def check_schemes(course: Course, spent: list[GameObject]) -> Findings:
    if "archenemy" not in course.game.casual:
        return
    schemes = cards_of(course.game, SCHEME, face_down=False)
    yield from ongoing_scheme_stays(schemes)
    if course.game.edition >= SCHEMES_WAIT_TOGETHER_SINCE:
        yield from spent_scheme_returns(course, schemes, spent)
    else:
        yield from spent_scheme_returned_in_2014(course, schemes, spent)


@predicate("904.11")
def ongoing_scheme_stays(schemes: list[GameObject]) -> Findings:
    """Takes the ongoing ones off the list."""
    for each in [scheme for scheme in schemes if _is_ongoing(scheme)]:
        schemes.remove(each)
        yield holds(
            Words(
                f"{each.label} is ongoing, and stays face up until it is abandoned.",
                f"«{each.label}» — длительная кознь: она остаётся открытой, пока от неё не откажутся.",
            )
        )


@predicate("904.10", "704.6e", since=SCHEMES_WAIT_TOGETHER_SINCE)
def spent_scheme_returns(course: Course, schemes: list[GameObject], spent: list[GameObject]) -> Findings:
    if not schemes:
        return
    if (yield from has_ability_pending(course, cards_of(course.game, SCHEME, face_down=False))):
        yield holds(
            Words(
                "Schemes stay face up while an ability of any scheme is pending.",
                "Козни остаются открытыми, пока ждёт разрешения способность любой из них.",
            )
        )
        return
    spent += schemes
    yield from (holds(_returns(each), rule=rule) for each in schemes for rule in ("704.6e", "904.10"))


@predicate("2014-02-01/904.10", "2014-02-01/704.5w", before=SCHEMES_WAIT_TOGETHER_SINCE)
def spent_scheme_returned_in_2014(course: Course, schemes: list[GameObject], spent: list[GameObject]) -> Findings:
    for each in schemes:
        if (yield from has_ability_pending(course, [each])):
            yield holds(
                Words(
                    f"{each.label} stays face up while its own ability is pending.",
                    f"Кознь «{each.label}» остаётся открытой, пока ждёт разрешения её способность.",
                )
            )
        else:
            spent.append(each)
            yield from (holds(_returns(each), rule=rule) for rule in ("2014-02-01/704.5w", "2014-02-01/904.10"))


def _is_ongoing(scheme: GameObject) -> bool:
    return "ongoing" in printed_types(scheme).supertypes


def _returns(scheme: GameObject) -> Words:
    return Words(
        f"{scheme.label} has done its work, and goes face down to the bottom of its deck.",
        f"Кознь «{scheme.label}» исполнена и кладётся рубашкой вверх в низ своей колоды.",
    )
