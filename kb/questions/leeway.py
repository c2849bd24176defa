"""What else players may mean by naming a card: its trigger, what pays its cost, or another way to use it."""

from functools import cached_property

from kb.oracle.casting.costs import Objects
from kb.oracle.programs import Program
from kb.oracle.steps import Attach, Create, Move
from kb.oracle.terms import Ref
from kb.questions.engine import Engine, Json
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.objects import label_of
from kb.questions.stories.scene import Thing
from ontology.messages import Name, Sayable, say

# Keywords by which a card is used at another time, or as something else, than a plain cast shows.
_OTHER_CASTS = frozenset({"madness", "miracle", "suspend", "mayhem", "sneak"})
_OTHER_SPELLS = frozenset({"bestow", "morph", "megamorph", "disguise", "prototype"})
_OTHER_ARRIVALS = frozenset({"unearth", "dash", "blitz", "riot", "suspend", "ninjutsu", "encore"})


class Act:
    """The last act of a request, with the cards that it names."""

    def __init__(self, engine: Engine, request: Json) -> None:
        self.engine, self.request = engine, request
        self.stated: Json = request["action"] if "action" in request else request["steps"][-1]
        self.objects: Json = request["game"].get("objects", {})
        self.kind, self.player, self.source = self.stated["type"], self.stated.get("player"), self.stated.get("object")
        self.targets: list[str] = list(self.stated.get("targets", ()))
        self.story_has_deeds = len(request.get("steps", ())) > 1 + (self.kind == "block")

    @cached_property
    def things(self) -> dict[str, Thing]:
        matches = {
            name: self.engine.cards.find(each["card"], suggest=False)
            for name, each in self.objects.items()
            if "card" in each
        }
        return {name: Thing((0, 0), Named(match.card, match.face, "")) for name, match in matches.items() if match.card}

    @property
    def involved(self) -> list[str]:
        blockers = self.stated.get("blockers", {})
        names = (
            self.source,
            *self.targets,
            *self.stated.get("attackers", ()),
            *blockers,
            *(one for each in blockers.values() for one in each),
        )
        return [name for name in dict.fromkeys(names) if name in self.things]

    @property
    def bystanders(self) -> list[str]:
        return [name for name in self.things if name not in self.involved and "zone" not in self.objects[name]]

    def label(self, name: str) -> Name:
        return label_of(self.things[name])

    @property
    def programs(self) -> list[Program]:
        """Those of the spell, or of the abilities that may be the one activated."""
        source, ability = self.things.get(self.source or ""), self.stated.get("ability", 1)
        if source is None or self.kind != "activate":
            return [program] if source and (program := cards.spell_program(source)) else []
        every = cards.activations_of(source)
        is_counted = isinstance(ability, int) and "land" not in source.kinds
        meant = (
            every[ability - 1 : ability]
            if is_counted
            else [each for each in every if each.text.startswith(str(ability))]
        )
        return [each.program for each in meant or every]


def other_meaning(act: Act) -> Sayable | None:
    """Why an `illegal` may be about something else than was asked."""
    if act.kind in ("attack", "block"):
        return _other_arrival(act)
    if act.kind == "look_at_hand":
        return next(
            (
                say("ask-might-use", sentence=each.text)
                for thing in act.things.values()
                for each in cards.activations_of(thing)
            ),
            None,
        )
    source = act.things.get(act.source or "")
    if source is None:
        return None
    return _other_target(act, source) or (_other_way(act, source) if act.kind == "cast" else None)


def _other_arrival(act: Act) -> Sayable | None:
    for name in (each for each in act.involved if act.objects[each]["controller"] == act.player):
        thing = act.things[name]
        words = [each for word, each in cards.keywords_of(thing).items() if word in _OTHER_ARRIVALS]
        if words and act.objects[name].get("summoning_sick") and act.kind == "attack":
            return say("ask-might-use", sentence=words[0].text)
        parts = cards.everything_of(thing)
        if "creature" not in thing.kinds and {Create, Attach} <= set(map(type, parts)):
            return say("ask-how-it-entered", card=act.label(name))
    return None


def _other_target(act: Act, source: Thing) -> Sayable | None:
    sacrifices = any(isinstance(each, Objects) and each.verb == "sacrifice" for each in cards.everything_of(source))
    pays_for_itself = any("sacrifice itself" in cards.selectors_of(each) for each in cards.activations_of(source))
    for name in (each for each in act.targets if each in act.things):
        target = act.things[name]
        if any(map(cards.may_aim_at_abilities, act.programs)):
            return say("ask-card-or-ability", card=act.label(name))
        if words := [each for word, each in cards.keywords_of(target).items() if word in _OTHER_SPELLS]:
            return say("ask-might-use", sentence=words[0].text)
        if sacrifices and not pays_for_itself and act.objects[name]["controller"] == act.player:
            return say("ask-target-or-cost", card=act.label(name))
    return None


def _other_way(act: Act, source: Thing) -> Sayable | None:
    zone = act.objects[act.source or ""].get("zone")
    words = [each.text for word, each in cards.keywords_of(source).items() if word in _OTHER_CASTS and not act.targets]
    words += [
        each.text
        for each in cards.activations_of(source)
        if zone in each.zones and "battlefield" not in each.zones and not (act.targets and source.is_spell)
    ]
    if words:
        return say("ask-might-use", sentence=words[0])
    returns = any(
        isinstance(each, Move) and each.what is Ref.SELF and each.to == "battlefield"
        for each in cards.everything_of(source)
    )
    may_have_allowed = any(
        cards.triggers_of(act.things[name]) for name in act.bystanders if act.objects[name]["controller"] == act.player
    )
    if (zone in ("exile", "library") and not _is_exiled_in_the_story(act)) or (
        zone == "graveyard" and (returns or (may_have_allowed and not act.story_has_deeds))
    ):
        return say("ask-what-lets-it", card=act.label(act.source or ""))
    return None


def _is_exiled_in_the_story(act: Act) -> bool:
    """Then the story tells of the effect that might let it be played."""
    if not act.story_has_deeds or act.objects[act.source or ""].get("zone") != "library":
        return False
    story = {key: value for key, value in act.request.items() if key not in ("halt", "until")}
    earlier = story | {"steps": story["steps"][:-1], "queries": [{"ask": "zone", "object": act.source}]}
    return act.engine.play(earlier)["answers"] == ["exile"]
