"""Objects that enter the battlefield or the stack, unless the player who would have them is gone."""

import re

from corpus.cards.records import Card, CardMatch, Face
from corpus.errors import BadInputError
from kb.game.layers import board_of
from kb.game.requests.events import Create
from kb.game.requests.game import Zone
from kb.game.state import GameObject
from kb.oracle.abilities import Keyword, Static, Topic
from kb.play.card_text import cant_read, must_be_read
from kb.play.control import control_effects_apply
from kb.play.course import Course, printed_types
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_PERMANENT_TYPES = frozenset({"artifact", "creature", "enchantment", "land", "planeswalker"})
_ENTERS_OTHERWISE = frozenset(
    {
        *("amplify", "bloodthirst", "compleated", "daybound", "devour", "fading", "graft", "impending", "modular"),
        *("morph", "megamorph", "disguise", "mutate", "prototype", "ravenous", "riot", "sunburst", "tribute"),
        *("unleash", "vanishing"),
    }
)
# The first edition that we know in which 800.4b keeps a card in its zone.
_STAYS_PUT_SINCE = "2016-09-30"
_ON_ENTERING = re.compile(r"\benters?\b(?! tapped\.| untapped\.)", re.I)


@predicate("800.4b")
def nothing_enters_for_a_departed_player(course: Course, found: GameObject, controller: str) -> Findings:
    if course.game.table.has_left(controller) and course.game.edition < _STAYS_PUT_SINCE:
        yield undecided(
            Words(
                f"What becomes of {found.label}: this edition's rule speaks only of tokens and changes of control.",
                f"Что происходит с «{found.label}»: в этой редакции правило говорит только о фишках и смене контроля.",
            )
        )
    elif course.game.table.has_left(controller):
        yield holds(
            Words(
                f"{controller} has left the game, so {found.label} stays where it is.",
                f"Игрока {controller} уже нет в партии, поэтому «{found.label}» остаётся в прежней зоне.",
            )
        )


@predicate("110.2a", "608.3a", "608.3c", "306.5b")
def object_enters(course: Course, found: GameObject, zone: Zone, controller: str, host: str | None = None) -> Findings:
    """Only what enters plainly: anything that changes how it enters leaves the ruling unknown."""
    yield from must_be_read(course, Topic.ZONE_CHANGE, Topic.COUNTERS, about=[found.id])
    line = printed_types(found)
    is_plain = line.types & _PERMANENT_TYPES and "saga" not in line.subtypes and ("aura" in line.subtypes) == bool(host)
    loyalty = (found.face.loyalty or "") if found.face and "planeswalker" in line.types else None
    if zone != "battlefield" or found.zone == zone or not is_plain or not (loyalty is None or loyalty.isdecimal()):
        yield undecided(
            Words(
                f"How {found.label} enters the {zone}: state it there, and ask for a `state_check`.",
                f"Как именно «{found.label}» попадает в зону `{zone}`: укажите его там и спросите о `state_check`.",
            )
        )
        return
    for each in board_of(course.game).objects.values():
        is_it = each.object.id == found.id
        for ability in (held.ability for held in each.abilities if is_it or each.object.zone in (zone, "command")):
            if isinstance(ability, Keyword):
                is_unusual = is_it and ability.name in _ENTERS_OTHERWISE
            else:
                is_unusual = isinstance(ability, Static) and _ON_ENTERING.search(ability.text) is not None
            if is_unusual:
                yield cant_read(each.label, ability.text)
    course.move([found.id], zone, controller)
    counters = {} if loyalty is None else {"loyalty": int(loyalty)}
    is_token = found.token or found.kind == "copy"
    course.change_object(
        found.id, attached_to=host, counters=counters, summoning_sick=True, kind="spell", token=is_token
    )
    yield holds(
        Words(
            f"{found.label} enters the battlefield under the control of {controller}.",
            f"«{found.label}» выходит на поле битвы под контролем игрока {controller}.",
        ),
        rule="110.2a" if found.zone != "stack" else "608.3c" if host else "608.3a",
    )
    if counters:
        yield holds(Words(f"It has {loyalty} loyalty.", f"Жетонов верности на нём: {loyalty}."), rule="306.5b")
    yield from control_effects_apply(course)


@predicate("111.2", "603.3", "800.4b", "800.4d")
def new_object_needs_a_player(course: Course, event: Create) -> Findings:
    game, player, is_token = course.game, event.player, event.kind == "token"
    if event.id in game.objects or event.id in game.players:
        raise BadInputError(f"the game already has something called {event.id!r}", field="event.id")
    if game.table.has_left(player):
        course.gone.append(event.id)
        what = Words("no token is created", "фишка не создаётся")
        what = what if is_token else Words("the ability isn't put on the stack", "способность не кладётся в стек")
        because = Words(f"{player} has left the game, so {what.en}.", f"Игрока {player} уже нет в партии, и {what.ru}.")
        yield from (holds(because, rule=rule) for rule in (("800.4b", "800.4d") if is_token else ("800.4d",)))
        return
    if is_token:
        yield from must_be_read(course, Topic.ZONE_CHANGE)
    holders = {"controller": player, "owner": player, "default_controller": player}
    kind = {"token": True} if is_token else {"zone": "stack", "kind": "ability"}
    match = CardMatch(Card("", (Face("", ""),)))
    course.put(GameObject.model_validate({"id": event.id, "match": match, **holders, **kind}))
    yield holds(
        Words(
            f"{player} controls the new object, {event.id}.", f"Новый объект, {event.id}, контролирует игрок {player}."
        ),
        rule="111.2" if is_token else "603.3",
    )
