"""Putting a card to work where a question names it and tells no play. Its reading shows how it is used."""

from collections.abc import Iterable
from typing import NamedTuple

from kb.oracle import steps
from kb.oracle.abilities import Triggered
from kb.oracle.changes import ModifySize
from kb.oracle.events import EventPattern, Kind
from kb.oracle.programs import Program
from kb.oracle.terms import Has, Not, Ref, Who
from kb.oracle.walking import walk
from kb.questions.choices import Span
from kb.questions.staging.props import Prop, props_for
from kb.questions.stories import acts, cards, combat, demands, happenings, permanents
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.objects import label_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Party, Scene, Thing, other
from ontology.messages import say

_X = 2
# The sorts of event that a step may bring about.
_BROUGHT_ABOUT: dict[type, str] = {
    steps.Draw: "draw",
    steps.GainLife: "gain life",
    steps.LoseLife: "lose life",
    steps.DealDamage: "damage,lose life,dies",
    steps.Fight: "damage,dies",
    steps.Create: "create,enters",
    steps.PutCounters: "put counters",
    steps.AddMana: "add mana,tap",
    steps.Tap: "tap",
    steps.Untap: "untap",
    steps.CastNow: "cast,enters",
    steps.Copy: "cast,copy",
    steps.Counter: "counter",
    **dict.fromkeys((steps.Destroy, steps.Sacrifice, steps.Discard, steps.Mill, ModifySize), "dies,leaves"),
}
_RESULTS_OF_DAMAGE = {"lifelink": "gain life", **dict.fromkeys(("infect", "wither", "toxic"), "put counters")}
# What a player may be told to do, with the verb that tells of it.
PLAIN_EFFECTS = {
    "draw": ("draws", "Draw a card."),
    "gain life": ("gain", "You gain 3 life."),
    "lose life": ("lose", "You lose 3 life."),
    "create": ("tokens", "Create a 1/1 colorless creature token."),
}


class Use(NamedTuple):
    """`how` is `cast`, `activate` or `trigger`; or, for what any creature does, `die` or `attack`."""

    how: str
    # The sorts of event that come of it. A trigger's own occasion is there as "triggers on dies".
    sorts: frozenset[str]
    programs: tuple[Program, ...] = ()
    # The activated ability's place, from 1.
    place: int = 0
    trigger: Triggered | None = None

    @property
    def steps(self) -> list[object]:
        return [step for each in self.programs for step in cards.steps_of(each)]

    def does(self, concept: str) -> bool:
        return concept in concepts_in(self.steps)


def sort_of(pattern: EventPattern) -> str:
    return cards.sort_of(pattern) if pattern.kind is Kind.MOVE else pattern.kind.value


def sorts_of(parts: Iterable[object]) -> set[str]:
    sorts: set[str] = set()
    for part in parts:
        sorts.update(filter(None, _BROUGHT_ABOUT.get(type(part), "").split(",")))
        if isinstance(part, steps.Move):
            # Players say that what is put onto the battlefield is played.
            sorts |= {"enters", "cast"} if part.to == "battlefield" else {"leaves", "dies", "draw"}
        elif isinstance(part, steps.Arrival) and part.counters:
            sorts.add("put counters")
    return sorts


def _use(how: str, programs: Iterable[Program | None], *sorts: str, place: int = 0) -> Use:
    held = tuple(filter(None, programs))
    return Use(how, frozenset(sorts_of(step for each in held for step in cards.steps_of(each)) | {*sorts}), held, place)


def _coming(card: Thing, triggers: list[Triggered]) -> Use:
    sorts = ["enters", *["cast"] * ("land" not in card.kinds)]
    sorts += [f"triggers on {sort_of(one)}" for each in triggers for one in each.trigger.when]
    is_marked = any(isinstance(each, steps.Arrival) and each.counters for each in cards.everything_of(card))
    sorts += ["put counters"] * ("planeswalker" in card.kinds or (is_marked and cards.changes_how_it_enters(card)))
    return _use("cast", (each.does.value for each in triggers), *sorts)


def uses_of(card: Thing) -> list[Use]:
    if card.is_spell:
        paid = concepts_in(cards.everything_of(card, with_activations=False))
        return [_use("cast", [cards.spell_program(card)], "cast", *["dies"] * ("sacrifice" in paid))]
    own = cards.own_entering_triggers(card)
    own += [each for each in cards.triggers_on(card, "cast") if each.trigger.when[0].what is Ref.SELF]
    uses = [] if "token" in card.kinds or not card.words.isdisjoint(cards.TOKEN_TYPES) else [_coming(card, own)]
    for place, each in enumerate(cards.activations_of(card), 1):
        is_fatal = any(word.startswith("sacrifice") for word in cards.selectors_of(each))
        uses.append(_use("activate", [each.program], "activate", *["dies"] * is_fatal, place=place))
    if not card.words.isdisjoint(cards.TOKEN_TYPES) or ("land" in card.kinds and not cards.activations_of(card)):
        uses.append(_use("activate", [], "activate", "add mana", "tap"))
    for trigger in cards.triggers_of(card):
        if trigger not in own or any(each.what is not Ref.SELF for each in trigger.trigger.when[:1]):
            occasion = sort_of(trigger.trigger.when[0])
            use = _use("trigger", [trigger.does.value], f"triggers on {occasion}", occasion)
            uses.append(use._replace(trigger=trigger))
    if "creature" in card.kinds:
        uses += (
            [_use("die", [], "dies", "leaves")] if all("triggers on dies" not in each.sorts for each in uses) else []
        )
        results = [sort for keyword, sort in _RESULTS_OF_DAMAGE.items() if cards.has_keyword(card, keyword)]
        uses.append(_use("attack", [], "damage", "attack", *results))
    return uses


def one_of(roles: Roles, uses: list[Use]) -> Use:
    acts.require(roles, bool(uses))
    return uses[roles.scene.fork(say("ask-open-ability"), len(uses))]


def a_plain_one(roles: Roles, player: str, word: str = "creature", size: str = "1/1") -> Thing:
    size = size if word == "creature" else ""
    return roles.scene.add(Thing(roles.clause.span, words={word}, size=size, controller=player))


def _as_a_thing(scene: Scene, prop: Prop, player: str, span: Span) -> Party:
    holder = player if prop.is_own else other(player)
    if prop.fields is None:
        return holder
    fields = dict(prop.fields)
    zone, words = fields.pop("zone", ""), set(fields["type_line"].lower().split()) - {"—"}
    return scene.add(Thing(span, words=words, controller=holder, zone=zone, prop=fields))


def bring_its_targets(scene: Scene, source: Thing, span: Span) -> None:
    """A trigger has something to aim at, though the question doesn't bother to say what."""
    player = source.controller or source.likely or YOU
    slots = [slot for each in cards.triggers_of(source) for slot in cards.slots_of(each.does.value)]
    for slot in slots if all(each is not source for each, _ in scene.aimed) else ():
        props = props_for(slot.filter)
        if not props or any(each.fields is None for each in props) or not isinstance(slot.least, int):
            continue
        prop = next((each for each in props if "Creature" not in (each.fields or {})["type_line"]), props[0])
        for _ in range(slot.least if (prop.fields or {}).get("zone") != "stack" else 0):
            _as_a_thing(scene, prop, player, span)


def _aim_it(roles: Roles, deed: Deed, program: Program, victim: Party | None) -> None:
    """What may be aimed at a player or at a thing is tried at each."""
    scene, slots = roles.scene, cards.slots_of(program)
    acts.require(roles, program.choice is None and not cards.aims_at_the_stack(program))
    if victim and len(slots) == 1:
        is_for_players = cards.aims_only_at_players(program) and isinstance(victim, Thing)
        deed.targets = [other(deed.player) if is_for_players else victim]
        return
    for slot in slots:
        props = props_for(slot.filter)
        props = [each for each in props if each.is_own != cards.is_hostile(program)] or props
        options = list({each.fields is None: each for each in reversed(props)}.values())
        acts.require(roles, bool(options) and deed.thing is not None)
        assert deed.thing is not None
        prop = options[scene.fork(say("ask-open-target", card=label_of(deed.thing)), len(options))]
        is_its_place = isinstance(victim, Thing) and prop.fields and not prop.is_own and victim not in deed.targets
        deed.targets.append(victim if victim and is_its_place else _as_a_thing(scene, prop, deed.player, deed.span))


def let_it_die(roles: Roles, thing: Thing) -> Deed:
    return happenings.effect(roles, "die", happenings.RESULTS["die"][0], other(thing.controller or YOU), [thing])


def let_it_connect(roles: Roles, thing: Thing, defender: Party | None = None) -> Deed:
    deed = combat.attack_with(roles, [thing], thing.controller or thing.likely or YOU, defender)
    roles.scene.is_unblocked = True
    return deed


def bring_its_occasion(roles: Roles, watcher: Thing, pattern: EventPattern) -> Deed | None:
    """The plainest thing that fits the kind of event. Whether it fits the rest is for the play to show."""
    scene, sort, side = roles.scene, sort_of(pattern), watcher.controller or YOU
    terms = [term for each in (pattern.what, pattern.who) for term in walk(each)]
    player = other(side) if Who.OPPONENT in terms else side
    subject = pattern.by if sort == "damage" else pattern.what
    is_itself = subject is Ref.SELF
    if sort in ("damage", "attack"):
        attacker = watcher if is_itself else watcher.host or a_plain_one(roles, side, size="2/2")
        return let_it_connect(roles, attacker)
    if sort in ("dies", "leaves") and (is_itself or not pattern.origin - {"battlefield"}):
        return let_it_die(roles, watcher if is_itself else a_plain_one(roles, player))
    if sort in ("enters", "cast"):
        types = [each.word for each in terms if isinstance(each, Has) and each.aspect == "types"]
        is_for_creatures = "creature" in types and (
            sort == "enters" or not any(isinstance(each, Not) for each in terms)
        )
        word = "creature" if is_for_creatures else next((each for each in types if each != "creature"), "")
        plain = a_plain_one(roles, player, word or ("instant" if sort == "cast" else "creature"))
        return acts.cast(roles, plain, player)
    if sort == "put counters":
        text = "Put a +1/+1 counter on target creature."
        return happenings.effect(roles, "counters", text, player, [a_plain_one(roles, player)])
    if sort == "step begins":
        acts.require(roles, pattern.detail in ("upkeep", "draw", "beginning_of_combat", "end"))
        scene.opening, scene.until = (player, pattern.detail), pattern.detail
        return None
    acts.require(roles, sort in PLAIN_EFFECTS)
    return happenings.effect(roles, *PLAIN_EFFECTS[sort], player, [])


def put_to_work(roles: Roles, card: Thing, use: Use, player: str, victim: Party | None = None) -> Deed | None:
    """None where it only waits for a step."""
    scene = roles.scene
    player = card.controller = card.controller or player
    if use.how in ("die", "attack"):
        return let_it_die(roles, card) if use.how == "die" else let_it_connect(roles, card)
    if use.trigger or (use.how == "cast" and not card.is_spell and use.programs):
        if isinstance(victim, Thing) and any(map(cards.slots_of, use.programs)):
            scene.aimed.append((card, [victim]))
        bring_its_targets(scene, card, roles.clause.span)
    if use.trigger:
        return bring_its_occasion(roles, card, use.trigger.trigger.when[0])
    if use.how == "cast":
        deed = acts.cast(roles, card, player)
    else:
        deed = acts.activate(roles, card, player, *[f"#{use.place}"] * bool(use.place))
        deed.selectors |= {"mana"} if not use.place and "land" in card.kinds else set()
    program = use.programs[0] if use.programs and (card.is_spell or use.place) else None
    if program and cards.slots_of(program):
        _aim_it(roles, deed, program, victim)
    elif use.how == "cast" and "aura" in card.kinds:
        deed.targets = [victim or a_plain_one(roles, player, min(permanents.types_enchanted(card), default="creature"))]
    has_x = cards.activations_of(card)[use.place - 1].has_x if use.place else _is_cast_for_x(card, use)
    deed.x = deed.x if deed.x is not None or not has_x else _X
    deed.is_supposed = True
    return deed


def _is_cast_for_x(card: Thing, use: Use) -> bool:
    cost = demands.mana_cost_of(card)
    return use.how == "cast" and (
        (cost is not None and cost.has_x) or (card.is_spell and cards.has_x(card, in_life=True))
    )
