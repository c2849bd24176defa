"""One game that fits a scene. Whatever the scene leaves open is a fork in `choices`."""

import re
from collections.abc import Iterable
from typing import Any

from kb.questions.choices import Choices, MisfitError, UnclearError
from kb.questions.meaning.reader import Reading
from kb.questions.meaning.scene import Person, Referent, Thing
from kb.questions.staging.descriptions import described
from kb.questions.staging.russian_ids import russian_id
from kb.questions.staging.seating import Seating
from kb.questions.staging.seats import names_at
from ontology.messages import Sayable, as_card, say
from ontology.values import Struct, field

Request = dict[str, Any]

_TELLING_KEYWORDS = ("fear", "intimidate", "protection", "skulk")
_ENTERS_TAPPED = re.compile(r"^(?:this \w+|[^.\n]{1,40}) enters(?: the battlefield)? tapped\.", re.MULTILINE)
_MAY_ENTER_TAPPED = re.compile(r"enters?(?: the battlefield)? tapped|enters?[^.]* with (?:x|a number)")
_ON_ENTERING = re.compile(
    r"when[^,.]* enters[^.]*(?:target|can't|gain[s ]+(?!\d|x|life)|\btap|until|each|\ball\b|sacrifice|exile|return)"
)


class Situation(Struct):
    """The act is legal here if it is by any of `ways`, which differ only in what the player would choose."""

    ways: Iterable[Request]
    notes: list[Sayable] = field(default_factory=list)
    route: str = "/v1/adjudicate"


class Stage:
    def __init__(self, reading: Reading, seating: Seating, choices: Choices) -> None:
        self.scene, self.act, self.seating, self.choices = reading.scene, reading.act, seating, choices
        self._lang = reading.lang
        assert self.act.actor is not None
        layout, first = seating.layout, seating.seats[self.act.actor]
        size = len(layout.teams)
        named = {seat: person.name for person, seat in seating.seats.items() if person.name}
        order = [(first + step) % size for step in range(size)]
        self.names = names_at(layout.teams, seating.seats.get(self.scene.me, first), named)
        self.players = {self.names[seat]: self._player(seat) for seat in range(size)}
        self.actor = self.name(self.act.actor)
        self.opponents = [
            self.names[seat]
            for seat in sorted(order, key=lambda seat: min((seat - first) % size, (first - seat) % size))
            if seat != first
            and seat not in seating.left
            and (layout.teams[seat] is None or layout.teams[seat] != layout.teams[first])
        ]
        if not self.opponents:
            raise MisfitError(self.act.span)
        self.objects: dict[str, Request] = {}
        self.ids: dict[Thing, str] = {}
        self.effects: list[Request] = []
        self.notes: list[Sayable] = []
        moment = self.scene.moment
        self.active = self.name(moment.turn) if moment.turn else None
        self._rich: dict[tuple[int, int], bool] = {}

    def _player(self, seat: int) -> Request:
        layout = self.seating.layout
        stated: Request = {"name": self.names[seat], "team": layout.teams[seat], "left": self.seating.left.get(seat)}
        stated["role"] = layout.roles[seat] if layout.roles[seat] != "general" else None
        for person, place in self.seating.seats.items():
            stated |= person.facts if place == seat else {}
        return {key: value for key, value in stated.items() if value is not None and (value or key != "role")}

    def name(self, referent: Referent) -> str:
        return self.names[self.seating.seats[referent]] if isinstance(referent, Person) else self.id_of(referent)

    def id_of(self, thing: Thing) -> str:
        if thing not in self.ids:
            kinds = sorted(thing.words - {"card", "legendary", "basic"}, key=lambda word: word in ("creature", "spell"))
            self.ids[thing] = (
                self.unused(thing.named.name)
                if thing.named
                else self.new_id(" ".join([*thing.keywords[:1], *kinds]) or "object")
            )
        return self.ids[thing]

    def new_id(self, label: str, *taken: str) -> str:
        return self.unused(russian_id(label) if self._lang == "ru" else label, *taken)

    def unused(self, label: str, *taken: str) -> str:
        used = {*self.ids.values(), *self.objects, *self.players, *taken}
        return next(each for n in range(1, 1000) if (each := label if n == 1 else f"{label} {n}") not in used)

    def controller_of(self, thing: Thing, likeliest: str | None = None) -> str:
        if thing.controller:
            return self.name(thing.controller)
        if isinstance(thing.attached_to, Thing) and "equipment" in thing.kinds and thing.attached_to in self.ids:
            host = self.objects.get(self.ids[thing.attached_to])
            if host:
                return str(host["controller"])
        playing = (self.names[seat] for seat in self.seating.seats.values() if seat not in self.seating.left)
        return self.choices.among(
            list(dict.fromkeys([likeliest or self.opponents[0], self.opponents[0], self.actor, *playing]))
        )

    def is_rich(self, thing: Thing, *, matters: bool = False) -> bool:
        """A described object is tried both ways where some text may tell them apart."""
        others = self.scene.things
        matters = matters or any(
            each.named or any(word.startswith(_TELLING_KEYWORDS) for word in each.keywords) for each in others
        )
        if thing.span not in self._rich:
            self._rich[thing.span] = matters and not thing.is_implied and not self.choices.either()
        return self._rich[thing.span]

    def put(
        self, thing: Thing, controller: str | None = None, zone: str | None = None, *, text: tuple[str, ...] = ()
    ) -> Request:
        """`controller` and `zone` are the ordinary ones for its part, if the scene gives none."""
        if thing in self.ids and self.ids[thing] in self.objects:
            return self.objects[self.ids[thing]]
        zone = thing.zone or zone or ("hand" if thing.is_spell else "battlefield")
        if thing.is_spell and zone == "battlefield":
            raise MisfitError(thing.span)
        if thing.named:
            stated: Request = {"card": thing.named.name, **({"gains": list(thing.keywords)} if thing.keywords else {})}
        else:
            is_open = not thing.kinds - {"spell", "card", "permanent"}
            stated = described(thing, zone, rich=self.is_rich(thing, matters=is_open), extra=text)
        stated["controller"] = (
            self.name(thing.controller) if thing.controller else controller or self.controller_of(thing)
        )
        stated |= ({"zone": zone} if zone != "battlefield" else {}) | thing.facts
        if zone != "battlefield" and (
            thing.facts.keys() - {"commander"} or thing.attached_to or thing.attacks or thing.blocks
        ):
            raise UnclearError(thing.span)
        if (
            zone == "battlefield"
            and thing.face
            and thing.face.loyalty
            and "counters" in stated
            and "loyalty" not in stated["counters"]
        ):
            raise UnclearError(thing.span)
        self.objects[self.id_of(thing)] = stated
        if zone == "battlefield":
            self._date(thing, stated)
        return stated

    def _date(self, thing: Thing, stated: Request) -> None:
        when, is_source = self.scene.moment.when, thing in self.act.sources
        is_used = is_source or any(each is thing for _, each in self.act.means)
        is_new = thing.is_new
        if "next_turn" in when:
            if "tapped" in thing.facts or "summoning_sick" in thing.facts:
                raise UnclearError(thing.span)
            is_new = False
        elif is_new is None and (thing.has_come or is_source) and not when.isdisjoint(("same_turn", "at_once")):
            is_new = thing.has_come or not any(each.has_come for each in self.scene.things) or None
            is_shared = len(self.act.sources) > 1 or any(len(others) > 1 for _, others in self.act.pairs)
            if is_new and not thing.has_come and (is_shared or self.scene.moment.turn or self.scene.moment.steps):
                # "The same turn" may be as each other, and "right away" as the turn begins.
                is_new = self.choices.either()
            is_new = None if "times" in self.act.fields and not thing.has_come else is_new
        if is_new is None and (thing.has_come or "start" in when) and (is_used or thing.cast):
            is_new = self.choices.either()
        is_sick = is_new
        if (
            thing.came_last_turn
            and is_used
            and (self.act.kind == "block" or self.active not in (None, stated["controller"]))
        ):
            # It has been there since its controller's last turn, but not since that turn began.
            is_sick = self.choices.either()
        if is_sick is not None:
            stated.setdefault("summoning_sick", is_sick)
        if is_new and thing.cast:
            self.count_spell(stated["controller"])
        if is_new or (thing.has_come and is_new is None):
            self._enter(thing, stated)

    def _enter(self, thing: Thing, stated: Request) -> None:
        texts = [each.text for each in self.scene.things if each is not thing]
        if (
            thing.named
            and _ENTERS_TAPPED.search(thing.text)
            and stated.get("summoning_sick")
            and not any("untapped" in text for text in texts)
        ):
            stated.setdefault("tapped", True)
        elif any(map(_MAY_ENTER_TAPPED.search, [thing.text, *texts])) or (
            _ON_ENTERING.search(thing.text) and self.act.sources != [thing]
        ):
            card = thing.named.name if thing.named else self.id_of(thing)
            raise UnclearError(need=say("ask-how-it-entered", card=as_card(card)))

    def count_spell(self, player: str) -> None:
        self.players[player]["spells_cast"] = self.players[player].get("spells_cast", 0) + 1

    def request(self, action: Request, **changes: Any) -> Request:
        """`changes` replace fields of the game."""
        scene, layout = self.scene, self.seating.layout
        players = changes.pop("players", self.players).values()
        game = {
            "variant": layout.variant if layout.variant != "two_player" else None,
            "casual": sorted(scene.casual),
            "options": {key: value for key, value in scene.options.items() if value is not None},
            "players": [each["name"] if len(each) == 1 else each for each in players],
            "active": self.active,
            "priority": self.actor
            if self.active not in (None, self.actor) and action["type"] not in ("attack", "block", "assign_damage")
            else None,
            "objects": self.objects,
            "effects": self.effects,
            **changes,
        }
        return {"game": {key: value for key, value in game.items() if value}, "action": action}
