"""A request in words, so that a misreading is seen at once."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from kb.cards import CardIndex
from kb.game.naming import name_of_card
from kb.game.table.wording import VARIANT_NAMES
from kb.legality.decks.formats import FORMATS
from kb.oracle.keyword_table import keyword_table
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.questions.engine import Json
from kb.questions.stories.scene import TURN_FACE_UP, Deed
from ontology.messages import Argument, Name, Sayable, listed, nameless, person, quoted, say, term

_FLAGS = ("tapped", "face_down", "summoning_sick", "token", "commander", "attacking", "blocking")
_AMOUNTS = ("damage", "commander_casts")
_OF_A_PLAYER = ("life", "poison", "cards_in_hand", "cards_in_library", "spells_cast", "lands_played", "range")
_NOUNS = ("creature", "planeswalker", "battle", "land", "artifact")
_OF_THE_TABLE = {"look_at_hand": "of", "exchange_life": "with", "choose": "choice", "deploy": "to"}
_ALONE = ("roll_planar_die", "begin_turn", "mulligan", "concede")
_EFFECTS = {
    **{each: each for each in ("sacrifice", "exile", "bounce", "counter", "blink", "reanimate", "steal", "tap")},
    **{each: each for each in ("untap", "copy", "fight", "life_gained", "life_lost", "draws", "discarded", "mill")},
    **dict.fromkeys(("kill", "destroy", "die"), "destroy"),
}
_CHOICES = ("targets", "sacrifice", "original", "search")
_MOST_LINES, _MOST_KEYWORDS = 12, 4


def card_called(name: str, cards: CardIndex, noun: str = "card") -> Name:
    return name_of_card(name, cards.find(name, suggest=False), noun)


class _Teller:
    def __init__(self, request: Json, cards: CardIndex, effects: Mapping[str, Deed]) -> None:
        self.request, self.game, self.cards, self.effects = request, request["game"], cards, effects
        self.objects: Json = self.game.get("objects", {})
        self.steps: list[Json] = request["steps"] if "steps" in request else [request["action"]]
        self.players: list[Json] = [{"name": each} if isinstance(each, str) else each for each in self.game["players"]]

    def name(self, key: str, noun: str = "") -> Name:
        stated = self.objects.get(key)
        if stated is None:
            return person(key)
        if "card" not in stated:
            return nameless(key, "creature" if "power" in stated else "object")
        match = self.cards.find(stated["card"], suggest=False)
        line = match.card.faces[match.face].type_line.lower() if match.card else ""
        if stated.get("zone") in ("graveyard", "exile", "library"):
            noun = noun or "card"
        elif stated.get("zone") == "stack" or "instant" in line or "sorcery" in line:
            noun = noun or "spell"
        return name_of_card(stated["card"], match, noun or next((each for each in _NOUNS if each in line), "permanent"))

    def _traits(self, key: str, called: str) -> Iterator[Argument]:
        """What a described object is, beyond what it is called."""
        stated = self.objects[key]
        if "power" in stated and (size := f"{stated['power']}/{stated['toughness']}") not in called:
            yield size
        colors = [each for each in COLOR_LETTERS.values() if each in stated.get("mana_cost", "")]
        yield from (say("ask-back-color", color=say(f"terms-color-{each}")) for each in colors if len(colors) < 3)
        words = stated.get("type_line", "").lower().replace("—", "").split()
        yield from (term(each) for each in words if each not in called and each != "creature")
        lines = [*stated.get("gains", ()), *stated.get("text", "").splitlines()][:_MOST_KEYWORDS]
        for line in () if stated.get("face_down") and "card" not in stated else lines:
            if not line.endswith("."):
                yield say("ask-back-keyword", keyword=line.lower())
            elif not stated.get("token"):
                yield quoted(line)

    def _details(self, key: str, called: str) -> tuple[Argument, ...]:
        stated, details = self.objects[key], list(self._traits(key, called))
        details += [say(f"ask-back-{flag}") for flag in _FLAGS if stated.get(flag) and flag not in called]
        details += [
            say("ask-back-counters", count=count, kind=kind) for kind, count in stated.get("counters", {}).items()
        ]
        details += [say(f"ask-back-{each}", count=stated[each]) for each in _AMOUNTS if stated.get(each)]
        details += [say("ask-back-chosen", choice=stated["chosen"])] if "chosen" in stated else []
        details += [say("ask-back-on", host=self.name(stated["attached_to"]))] if "attached_to" in stated else []
        details += [say("ask-back-exiled-by", card=self.name(stated["exiled_by"]))] if "exiled_by" in stated else []
        details += [say("ask-back-owned-by", player=stated["owner"])] if "owner" in stated else []
        return tuple(details)

    def _described(self, keys: Sequence[str]) -> Iterator[Argument]:
        """Like objects are counted."""
        alike: dict[object, list[str]] = {}
        for key in keys:
            alike.setdefault(repr(self.objects[key]), []).append(key)
        for first, *others in alike.values():
            stated = self.objects[first]
            count = (len(others) + 1) * stated.get("count", 1)
            card: Argument = self.name(first)
            called = f"{first} {self.name(first).noun}"
            if count > 1 and "card" in stated:
                card = say("ask-back-copies", card=card, count=count)
            elif count > 1:
                card, called = say("ask-back-creatures" if "power" in stated else "ask-back-objects", count=count), ""
            details = self._details(first, called)
            yield say("ask-back-with", card=card, details=listed(details, "comma")) if details else card

    def _table(self) -> Iterator[Sayable]:
        variants: list[Argument] = [term(each.title()) for each in self.game.get("casual", ())]
        if variant := self.game.get("variant"):
            variants.insert(0, VARIANT_NAMES[variant])
        if variants:
            yield say("ask-back-variant", variant=listed(variants, "comma"))
        if len(self.players) > 2:
            seats = [
                say("ask-back-with", card=person(each["name"]), details=term(each["role"]))
                if each.get("role")
                else person(each["name"])
                for each in self.players
            ]
            yield say("ask-back-seats", count=len(seats), seats=listed(seats, "comma"))
        if reach := self.game.get("options", {}).get("range"):
            yield say("ask-back-table-range", count=reach)
        actors = [step["player"] for step in self.steps if step["type"] in ("cast", "activate", "play_land", "attack")]
        active = self.game.get("active")
        if active and (self.request.get("until") or actors[:1] not in ([], [active])):
            yield say("ask-taken-turn", player=active)

    def facts(self) -> Iterator[Sayable]:
        yield from self._table()
        for stated in self.players:
            player = stated["name"]
            for fact in (each for each in _OF_A_PLAYER if each in stated):
                yield say(f"ask-back-{fact}", player=player, count=stated[fact])
            if "mana" in stated:
                mana = stated["mana"]
                yield say("ask-back-mana", player=player, mana=mana) if mana else say("ask-back-no-mana", player=player)
            for key, count in stated.get("commander_damage", {}).items():
                yield say("ask-back-commander-damage", player=player, count=count, card=self.name(key))
            if stated.get("left"):
                yield say("ask-back-left", player=player)
        played = {step.get("object") for step in self.steps if step["type"] in ("cast", "play_land")}
        told = [key for key, each in self.objects.items() if not (key in played and each.get("zone") == "hand")]

        def place(key: str) -> tuple[str, str]:
            return self.objects[key].get("zone", "battlefield"), self.objects[key]["controller"]

        for (zone, holder), keys in groupby(sorted(told, key=place), place):
            is_own = zone in ("hand", "graveyard", "library")
            where = say(f"answer-in-own-{zone}", player=holder) if is_own else say(f"terms-in-{zone}")
            yield say("ask-back-has", player=holder, things=listed(self._described(list(keys))), where=where)
        for effect in (each for each in self.game.get("effects", ()) if each.get("targets")):
            things = listed(map(self.name, effect["targets"]))
            yield say("ask-back-still-applies", effect=effect.get("card") or effect["text"], things=things)

    def _effect(self, step: Json) -> Sayable:
        """In plain words, since the asker never said its Oracle wording."""
        player, names = step["player"], list(map(self.name, step.get("objects", ())))
        deed, things = self.effects.get(step["text"]), listed(names)
        told, detail = (deed.told, deed.detail) if deed else ("", "")
        count = int(detail) if detail.isdecimal() else 0
        if told in _EFFECTS and (names or count):
            return say(f"ask-back-effect-{_EFFECTS[told]}", player=player, things=things, count=count)
        if told == "gets" and "/" in detail:
            return say("ask-back-effect-boost", things=things, boost=detail)
        if told in ("gets", "loses") and detail:
            keywords = listed(say("ask-back-keyword", keyword=each) for each in detail.split(" and "))
            return say(f"ask-back-effect-{told}", things=things, keywords=keywords)
        if told == "counters" and " × " in detail:
            number, _, kind = detail.partition(" × ")
            counters = say("ask-back-counters", count=int(number), kind=kind)
            return say("ask-back-effect-counters", things=things, counters=counters)
        if told == "damage" and count and len(names) == 1:
            return say("ask-back-effect-damage", things=things, count=count)
        if told == "tokens":
            return say("ask-back-effect-tokens", player=player, count=count or 1)
        plain = say("ask-back-effect", player=player, text=step["text"].rstrip("."))
        return say("ask-back-effect-on", deed=plain, things=things) if names else plain

    def _declaration(self, step: Json) -> Sayable:
        kind, sides = step["type"], dict[tuple[str, ...], list[str]]()
        for key, whom in step["attackers" if kind == "attack" else "blockers"].items():
            sides.setdefault((whom,) if isinstance(whom, str) else tuple(whom), []).append(key)
        told = [
            say(f"ask-back-{kind}", card=listed(map(self.name, keys)), whom=listed(map(self.name, whom)))
            for whom, keys in sides.items()
        ]
        return listed(told) if told else say(f"ask-back-no-{kind}", player=step["player"])

    def _other_action(self, step: Json) -> Sayable:
        kind, player = step["type"], step.get("player", "")
        if kind == "leave":
            return say("ask-back-do-concede", player=step["players"][0])
        if kind in _ALONE:
            return say(f"ask-back-do-{kind}", player=player)
        if kind in _OF_THE_TABLE:
            whom, card = self.name(step[_OF_THE_TABLE[kind]]), self.name(step.get("object") or player)
            return say(f"ask-back-do-{kind}", player=player, whom=whom, card=card)
        if kind == "pay_life":
            return say("ask-back-do-pay_life", player=player, count=step["amount"])
        if kind == "assign_damage":
            shares = (say("ask-back-share", count=count, whom=self.name(key)) for key, count in step["to"].items())
            return say("ask-back-do-assign_damage", card=self.name(step["source"]), shares=listed(shares))
        return say("ask-back-action", kind=kind)

    def _deed(self, step: Json, on_the_stack: set[str]) -> Sayable:
        kind, player = step["type"], step.get("player", "")
        if kind in ("attack", "block"):
            return self._declaration(step)
        if kind == "resolve":
            return say("ask-back-resolve", card=self.name(step["object"], "spell"))
        if kind == "effect":
            return self._effect(step)
        if kind not in ("cast", "activate", "play_land"):
            return self._other_action(step)
        card, ability = self.name(step["object"], "card" if kind == "cast" else ""), step.get("ability")
        if ability == TURN_FACE_UP:
            return say("ask-back-face-up", player=player, card=card)
        deed = say(f"ask-back-do-{kind}", player=player, card=card)
        if isinstance(ability, str):
            deed = say("ask-back-ability", player=player, card=card, cost=ability.partition(":")[0].strip("[]."))
        for choice in (each for each in self.request.get("choices", ()) if each.get("source") == step["object"]):
            way = choice.get("option") if choice["kind"] == "way-to-cast" else choice["kind"]
            if kind == "cast" and isinstance(way, str) and way in keyword_table() and choice.get("option") is not False:
                deed = say("ask-back-way", deed=deed, way=term(way))
        deed = say("ask-back-modes", deed=deed, modes=listed(map(str, step["modes"]))) if "modes" in step else deed
        deed = say("ask-back-x", deed=deed, x=step["x"]) if "x" in step else deed
        targets = [self.name(key, "spell" if key in on_the_stack else "") for key in step.get("targets", ())]
        return say("ask-back-aimed", deed=deed, targets=listed(targets)) if targets else deed

    def deeds(self) -> Iterator[Sayable]:
        on_the_stack: set[str] = set()
        for place, step in enumerate(each for each in self.steps if each["type"] != "setup"):
            is_a_response = step.get("in_response") and step["type"] != "resolve"
            on_the_stack = on_the_stack if is_a_response else set()
            deed = self._deed(step, on_the_stack)
            on_the_stack |= {step["object"]} if step["type"] == "cast" else set()
            is_first = not place and step["type"] not in ("attack", "block")
            if moment := step.get("step") or (self.game.get("step") if is_first else None):
                deed = say("ask-back-at", deed=deed, step=say(f"terms-step-{moment}"))
            if step.get("turn", 1) > 1:
                deed = say("ask-back-later", deed=deed)
            yield say("ask-back-response" if is_a_response else "ask-back-step", deed=deed)
        for choice in self.request.get("choices", ()):
            if choice["kind"] in _CHOICES and isinstance(choice.get("option"), list) and choice["option"]:
                things = listed(map(self.name, choice["option"]))
                yield say(f"ask-back-choice-{choice['kind']}", card=self.name(choice["source"]), things=things)
        if until := self.request.get("until"):
            last = say(f"terms-step-{until['step']}")
            yield say("ask-back-until-later" if until["turn"] > 1 else "ask-back-until", step=last)


def _deck(request: Json, cards: CardIndex) -> Iterator[Sayable]:
    yield say("ask-format", title=FORMATS[request["format"]].title)
    if commanders := request.get("commanders"):
        yield say("ask-back-led-by", cards=listed(card_called(each, cards) for each in commanders))
    if companion := request.get("companion"):
        yield say("ask-back-companion", card=card_called(companion, cards))
    for part, text in zip(("deck", "sideboard"), request["list"].split("\nSideboard"), strict=False):
        rows = [line.partition(" ") for line in text.splitlines() if line[:1].isdigit()][:_MOST_LINES]
        counted = [say("ask-back-copies", count=count, card=card_called(name, cards)) for count, _, name in rows]
        yield from [say(f"ask-back-{part}", cards=listed(counted))] if counted else []


def sentences_of(request: Json, cards: CardIndex, deeds: Sequence[Deed] = ()) -> list[Sayable]:
    """All but what is asked. `deeds` say what the request's nameless effects stand for."""
    if "list" in request:
        return list(_deck(request, cards))
    teller = _Teller(request, cards, {deed.text: deed for deed in deeds if deed.kind == "effect"})
    return [*teller.facts(), *teller.deeds()]


def is_it_allowed(request: Json, *, is_reversed: bool = False) -> Sayable:
    if is_reversed:
        return say("ask-back-forbidden")
    if "list" in request:
        return say("ask-back-deck-allowed")
    return say("ask-back-last-allowed" if len(request.get("steps", ())) > 1 else "ask-back-allowed")


def what_sets_apart(tellings: Sequence[Sequence[Sayable]]) -> list[Sayable]:
    """Of each telling, the sentences that not all of them have."""
    shared = set(tellings[0]).intersection(*tellings[1:])
    return [listed([each for each in told if each not in shared] or told, "space") for told in tellings]
