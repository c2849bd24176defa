"""A request in words, so that a misreading is seen at once. It is made from the request alone."""

from collections.abc import Iterator
from itertools import groupby

from kb.cards import CardIndex
from kb.game.naming import name_of_card
from kb.questions.engine import Json
from kb.questions.stories.objects import label_of
from kb.questions.stories.scene import TURN_FACE_UP, Asked, Thing
from ontology.messages import Argument, Name, Sayable, listed, nameless, person, say, term

_FLAGS = ("tapped", "face_down", "summoning_sick", "token", "commander", "attacking", "blocking")
_OF_A_PLAYER = ("life", "poison", "cards_in_hand", "cards_in_library", "mana")
_MOST_LINES = 12


class _Teller:
    def __init__(self, request: Json, cards: CardIndex) -> None:
        self.game, self.cards = request["game"], cards
        self.objects: Json = self.game.get("objects", {})
        self.steps: list[Json] = request["steps"] if "steps" in request else [request["action"]]

    def name(self, key: str) -> Name:
        stated = self.objects.get(key)
        if stated is None:
            return person(key)
        if "card" in stated:
            return name_of_card(stated["card"], self.cards.find(stated["card"], suggest=False))
        return nameless(key, "creature" if "power" in stated else "object")

    def _described(self, key: str) -> Argument:
        stated = self.objects[key]
        size = f"{stated['power']}/{stated['toughness']}" if "power" in stated else ""
        details: list[Argument] = [size] if size and not key.startswith(size) else []
        details += map(term, [*stated.get("gains", ()), *stated.get("text", "").lower().splitlines()][:4])
        details += [say(f"ask-back-{flag}") for flag in _FLAGS if stated.get(flag) and not key.startswith(flag)]
        details += [
            say("ask-back-counters", count=count, kind=term(kind)) for kind, count in stated.get("counters", {}).items()
        ]
        details += [say("ask-back-damage", count=stated["damage"])] if stated.get("damage") else []
        details += [say("ask-back-chosen", choice=stated["chosen"])] if "chosen" in stated else []
        details += [say("ask-back-on", host=self.name(stated["attached_to"]))] if "attached_to" in stated else []
        return say("ask-back-with", card=self.name(key), details=listed(details)) if details else self.name(key)

    def facts(self) -> Iterator[Sayable]:
        players, variants = (
            self.game["players"],
            [*filter(None, [self.game.get("variant")]), *self.game.get("casual", ())],
        )
        if len(players) > 2 or variants:
            names = [term(each.replace("_", " ")) for each in variants or ["free-for-all"]]
            yield say("ask-back-table", count=len(players), variant=listed(names))
        for player in (each for each in players if isinstance(each, dict)):
            for fact in (each for each in _OF_A_PLAYER if each in player):
                yield say(
                    f"ask-back-{fact}",
                    player=player["name"],
                    count=say("ask-back-nothing") if player[fact] == "" else player[fact],
                )
        played = {step.get("object") for step in self.steps if step["type"] in ("cast", "play_land")}
        told = [key for key, each in self.objects.items() if not (key in played and each.get("zone") == "hand")]

        def place(key: str) -> tuple[str, str]:
            return self.objects[key].get("zone", "battlefield"), self.objects[key]["controller"]

        for (zone, holder), keys in groupby(sorted(told, key=place), place):
            yield say(
                "ask-back-has", player=holder, things=listed(map(self._described, keys)), where=say(f"terms-in-{zone}")
            )

    def _deed(self, step: Json) -> Sayable:
        kind, player = step["type"], step.get("player", "")
        if kind in ("attack", "block"):
            pairs = step["attackers" if kind == "attack" else "blockers"].items()
            told = [
                say(
                    f"ask-back-{kind}",
                    card=self.name(key),
                    whom=listed(map(self.name, [whom] if isinstance(whom, str) else whom)),
                )
                for key, whom in pairs
            ]
            return listed(told) if told else say(f"ask-back-no-{kind}", player=player)
        if kind == "resolve":
            return say("ask-back-resolve", card=self.name(step["object"]))
        if kind == "effect":
            deed = say("ask-back-effect", player=player, text=step["text"])
            return (
                say("ask-back-effect-on", deed=deed, things=listed(map(self.name, step["objects"])))
                if "objects" in step
                else deed
            )
        if kind not in ("cast", "activate", "play_land"):
            return say("ask-back-action-by", player=player, kind=kind) if player else say("ask-back-action", kind=kind)
        if step.get("ability") == TURN_FACE_UP:
            return say("ask-back-face-up", player=player, card=self.name(step["object"]))
        deed = say(f"ask-back-do-{kind}", player=player, card=self.name(step["object"]))
        deed = say("ask-back-modes", deed=deed, modes=listed(map(str, step["modes"]))) if "modes" in step else deed
        deed = say("ask-back-x", deed=deed, x=step["x"]) if "x" in step else deed
        return (
            say("ask-back-aimed", deed=deed, targets=listed(map(self.name, step["targets"])))
            if step.get("targets")
            else deed
        )

    def deeds(self) -> Iterator[Sayable]:
        for place, step in enumerate(self.steps):
            deed = self._deed(step)
            if moment := step.get("step") or (
                self.game.get("step") if not place and "attackers" not in step and "blockers" not in step else None
            ):
                deed = say("ask-back-at", deed=deed, step=say(f"terms-step-{moment}"))
            if step.get("turn", 1) > 1:
                deed = say("ask-back-later", deed=deed)
            yield say(
                "ask-back-response" if step.get("in_response") and step["type"] != "resolve" else "ask-back-step",
                deed=deed,
            )


def _subject(thing: Thing, ids: dict[Thing, str]) -> Name:
    return nameless("token") if thing.facts.get("is_made") else label_of(thing, ids[thing])


def question_of(asked: Asked, ids: dict[Thing, str]) -> Sayable:
    card: Argument = (
        listed(_subject(each, ids) for each in asked.things)
        if asked.things
        else person(asked.player)
        if asked.player
        else say("answer-all")
    )
    question: Sayable
    if asked.what == "happens":
        return say("ask-back-happens")
    if asked.what == "zone":
        question = say("ask-back-zone", card=card, where=say(f"terms-in-{asked.detail}"))
    elif asked.what == "count":
        question = say(
            "ask-back-count", card=card, where=say(f"terms-in-{asked.detail}"), kind=term(asked.quality or "card")
        )
    elif asked.what == "boost":
        question = say("ask-back-boost", card=card, boost=asked.detail)
    elif asked.what == "has":
        question = say("ask-back-quality", card=card, qualities=listed(map(term, asked.qualities)))
    elif asked.what == "events":
        question = say(f"answer-event-{'copied' if asked.detail == 'copies' else asked.detail}", card=card, value="?")
    else:
        question = say(
            f"ask-back-of-{asked.detail if asked.what == 'status' else asked.what.replace(' ', '-')}", card=card
        )
    if asked.player and asked.what in ("zone", "returns"):
        question = say("ask-back-whose", question=question, player=person(asked.player))
    if asked.source and asked.what == "events":
        question = say("ask-back-from", question=question, card=_subject(asked.source, ids))
    if asked.equals is not None:
        question = say("ask-back-equals", question=question, value=asked.equals)
    elif asked.what in ("events", "triggers", "counters", "counters got") and not asked.is_counted:
        question = say("ask-back-any", question=question)
    if asked.without:
        change = "less" if asked.change < 0 else "more"
        question = say(f"ask-back-than-{change}", question=question, card=_subject(asked.without, ids))
    question = say("ask-back-possible", question=question) if asked.is_a_possibility else question
    question = say("ask-back-most", question=question) if asked.is_the_most else question
    return say("ask-back-opposite", question=question) if asked.is_negated else question


def read_back(request: Json, cards: CardIndex, question: Sayable | None = None) -> Sayable:
    if "list" in request:
        lines = [each for each in request["list"].splitlines() if each.strip() not in ("", "Deck")]
        return say(
            "ask-back-deck",
            format=request["format"],
            cards="; ".join([*request.get("commanders", ()), *lines[:_MOST_LINES]]),
        )
    teller = _Teller(request, cards)
    return listed([*teller.facts(), *teller.deeds(), question or say("ask-back-allowed")], "space")
