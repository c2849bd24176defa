"""Casting, activating and playing a land, as requests."""

import re
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product

from corpus.cards.records import Card, Face
from kb.legality.casting.undescribed import ANY_TARGETS
from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import Mana, Objects, TapSymbol
from kb.oracle.programs import Program
from kb.oracle.reading import read_face, spell_program
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import Has, Ref
from kb.oracle.walking import walk
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.scene import Person, Thing
from kb.questions.names import Named
from kb.questions.staging.abilities import abilities_meant, colors_made, counts_only_activated, pays_with
from kb.questions.staging.background import attacking_player, put_on_stack, set_background
from kb.questions.staging.moments import moments
from kb.questions.staging.stage import Request, Situation, Stage
from kb.questions.staging.targets import (
    STAND_INS,
    Announced,
    announcements,
    check_guesses,
    every_slot,
    is_about_supply,
    stand_in,
    zones_for,
)
from kb.questions.vocabulary import Sense
from ontology.messages import say

_MUCH_LOYALTY = 20
_WHICH_MANA = say("ask-which-mana")
# The text that a described object has, for each way of picking out an ability.
_STOCK_ABILITIES = {
    "loyalty": "+1: {effect}", "plus": "+1: {effect}", "minus": "−1: {effect}", "+1": "+1: {effect}", "tap":
    "{{T}}: {effect}",
    "mana": "{{T}}: Add {{C}}.", "equip": "Equip {{1}}", "crew": "Crew 1", "cycling": "Cycling {{1}}",
}  # fmt: skip


def play_land(stage: Stage) -> Situation:
    act, (land,) = stage.act, stage.act.sources
    if act.targets or act.means or act.method or land.zone == "battlefield":
        raise MisfitError(act.span)
    stage.put(land, stage.actor, "hand")
    set_background(stage)
    _count_earlier(stage, "lands_played")
    action = {"type": "play_land", "player": stage.actor, "object": stage.id_of(land)}
    return Situation([stage.request(action, **moment) for moment in moments(stage)], stage.notes)


def _count_earlier(stage: Stage, counter: str) -> None:
    """A third land; another spell."""
    fields, player = stage.act.fields, stage.players[stage.actor]
    if "times" not in fields:
        return
    earlier = fields["times"] - 1 if fields["times"] else max(1, player.get(counter, 0))
    if fields.get("is_count"):
        earlier += player.get(counter, 0)
    elif player.get(counter, earlier) != earlier:
        raise UnclearError(stage.act.span)
    player[counter] = earlier


def cast(stage: Stage) -> Situation:
    act, (spell,) = stage.act, stage.act.sources
    is_flashed_back = act.method == "flashback"
    if spell.zone == "stack" or (spell.zone == "battlefield" and "chosen" in spell.facts):
        raise MisfitError(spell.span)
    if (
        spell.zone == "battlefield"
        or (spell.cast in ("past", "resolved") and not spell.zone)
        or (spell.targets and act.targets)
    ):
        raise UnclearError(spell.span)
    if (act.method and act.method not in spell.text) or any(
        not re.search(rf"\b{each.value}", spell.text) for each in act.selectors
    ):
        raise UnclearError(act.span)
    if (is_flashed_back and spell.zone not in (None, "graveyard")) or (
        "times" in act.fields and "is_count" not in act.fields
    ):
        raise UnclearError(act.span)
    cost = read_face(spell.face).mana_cost if spell.face else None
    if (
        cost
        and cost.mana_value() > 1
        and "start" in stage.scene.moment.when
        and "mana" not in stage.players[stage.actor]
    ):
        raise UnclearError(need=_WHICH_MANA)
    if not spell.named and not spell.kinds - {"card", "permanent"}:
        raise UnclearError(spell.span)
    stated = stage.put(
        spell, stage.actor, "graveyard" if is_flashed_back else "command" if "commander" in spell.facts else "hand"
    )
    program = spell_program(read_face(spell.face).abilities) if spell.face else ANY_TARGETS
    if spell.named and spell.named.face < 0 and len(spell.named.card.faces) > 1:
        raise UnclearError(spell.span)
    if "aura" in spell.kinds and not spell.named:
        program = spell_program(read_face(Face("", stated["type_line"], text=stated["text"])).abilities)
    if act.is_aimed and not spell.is_spell and "aura" not in spell.kinds:
        raise UnclearError(act.span)
    if act.is_aimed and not spell.named and "text" in stated and "aura" not in spell.kinds:
        stated["text"] += "\nTap target permanent."
    _put_targets(stage, program)
    for _, helper in act.means:
        stage.put(helper, stage.actor)
    set_background(stage)
    _count_earlier(stage, "spells_cast")
    action = {"type": "cast", "player": stage.actor, "object": stage.id_of(spell)}
    return _situation(stage, action, announcements(stage, program), _pools(stage, spell), spell.text)


def activate(stage: Stage) -> Situation:
    act, (source,) = stage.act, stage.act.sources
    if act.method or source.zone == "stack" or (source.is_spell and not source.named):
        raise MisfitError(act.span)
    described = source if source.named else _with_stock_ability(stage, source)
    is_unnamed_trigger = (
        act.is_aimed and not act.selectors and re.search(r"(?:^|\n|— )(?:when|at the)[^\n]*target", source.text)
    )
    if is_unnamed_trigger or (
        any(each.kind == "ordinal" for each in act.selectors) and not counts_only_activated(source)
    ):
        raise UnclearError(act.span)
    # A card by itself makes what its abilities say, so playing them shows which colours it doesn't.
    is_on_its_mana = len(stage.scene.things) == 1 and Sense("quality", "mana") in act.selectors
    made = colors_made(described.named) if is_on_its_mana and described.named else None
    selectors = [each for each in act.selectors if made is None or each.kind != "color" or each.value in made]
    meant = abilities_meant(described, selectors, aimed=bool(act.targets) and not _is_on_itself(stage))
    verbs = {verb for verb, each in act.means if not _is_basic(each)} - {"use"}
    meant = [each for each in meant if all(pays_with(each[1], verb) for verb in verbs)]
    if not meant or any(verb == "use" for verb, _ in act.means):
        raise UnclearError(act.span)
    if not act.targets and all(each.kind != "sign" for each in act.selectors):
        # "A loyalty ability" is whichever it can afford.
        meant = [each for each in meant if each[1].kind == "loyalty" and "+" in each[1].text[:2]][:1] or meant
    # Where the scene has the card, the abilities that work from there are meant.
    number, ability = stage.choices.among(
        [each for each in meant if (source.zone or "battlefield") in each[1].zones] or meant
    )
    zone = "battlefield" if "battlefield" in ability.zones or source.has_come else min(ability.zones)
    stated = stage.put(
        source, stage.actor, zone, text=() if source.named or not described.face else (described.face.text,)
    )
    _add_history(stage, source, stated, ability)
    if _is_on_itself(stage) and not every_slot(ability.program):
        ways = [Announced()]
    else:
        _put_targets(stage, ability.program, stage.actor if ability.kind == "equip" else None)
        ways = []
    for verb, helper in act.means:
        if helper.zone not in (None, "hand" if verb == "discard" else "battlefield"):
            # The engine would pay with something else.
            raise UnclearError(helper.span)
        stage.put(helper, stage.actor, "hand" if verb == "discard" else None)
    set_background(stage)
    ways = ways or announcements(stage, ability.program)
    _supply_costs(stage, ability, ways)
    action = {"type": "activate", "player": stage.actor, "object": stage.id_of(source), "ability": number}
    return _situation(stage, action, ways, _pools(stage, source), ability.text.lower())


def _is_on_itself(stage: Stage) -> bool:
    """ "Regenerate itself" may need no target."""
    act = stage.act
    return (
        act.targets == list(act.sources)
        and not act.says_target
        and any(each.kind == "effect" and each.value != "damage" for each in act.selectors)
    )


def _with_stock_ability(stage: Stage, source: Thing) -> Thing:
    act = stage.act
    keys = [each.value for each in act.selectors if each.kind != "cost"] or [each.value for each in act.selectors]
    if not keys:
        keys = ["loyalty"] if "planeswalker" in source.kinds else ["equip"] if "equipment" in source.kinds else []
    if len(keys) > 1 or (keys and keys[0] not in _STOCK_ABILITIES) or (act.selectors == [("cost", "tap")]):
        raise UnclearError(act.span)
    template = _STOCK_ABILITIES[keys[0]] if keys else stage.choices.among(["{{1}}: {effect}", _STOCK_ABILITIES["tap"]])
    if template.startswith(("+", "−")):
        source.words = source.words - {"permanent"} | {"planeswalker"}
    elif keys == ["equip"]:
        source.words = source.words - {"permanent"} | {"equipment"}
    on_player = any(isinstance(each, Person) for each in act.targets)
    effect = (
        "You gain 1 life."
        if not act.targets
        else "Target player gains 1 life."
        if on_player
        else "Tap target permanent."
    )
    face = Face("", "Artifact", text=template.format(effect=effect))
    return Thing(source.span, Named(Card("", (face,)), 0, ""))


def _add_history(stage: Stage, source: Thing, stated: Request, ability: Activation) -> None:
    if stage.act.fields.get("times", 1) > 1:
        parts = [part for option in ability.cost for part in option]
        is_repeatable = (
            not (ability.most_each_turn or ability.only_once)
            and "untap" not in source.text
            and all(isinstance(each, Mana | TapSymbol) for each in parts)
        )
        if ability.kind == "loyalty" and stage.act.fields["times"] == 2:
            stated["loyalty_used"] = True
        elif (
            not is_repeatable
            or len(stage.scene.things) > 1 + len(stage.act.targets)
            or "mana" in stage.players[stage.actor]
            or (stage.act.actor and stage.act.actor.mana_amount)
        ):
            raise UnclearError(stage.act.span)
        elif TapSymbol() in parts:
            stated["tapped"] = True
    is_minus = ability.kind == "loyalty" and ability.text.lstrip("[").startswith(("−", "-"))
    if is_minus and "counters" not in stated and not stated.get("summoning_sick") and not stage.choices.either():
        stated["counters"] = {"loyalty": _MUCH_LOYALTY}


def _put_targets(stage: Stage, program: Program, controller: str | None = None) -> None:
    check_guesses(stage, program)
    wording = " ".join(slot.text for slot in every_slot(program))
    for target in stage.act.targets:
        if not isinstance(target, Thing) or target in stage.act.sources:
            continue
        zone = target.zone or zones_for(stage, target, program)
        if zone == "stack":
            put_on_stack(stage, target)
            continue
        stated = stage.put(target, attacking_player(stage) if target.attacks else controller, zone)
        if re.search("attacking|blocking|blocked", wording) and not (target.attacks or target.blocks):
            raise UnclearError(need=say("ask-attacks-or-blocks"))
        if "tapped" in wording and "tapped" not in stated:
            is_vigilant = any("vigilance" in each.keywords or "vigilance" in each.text for each in stage.scene.things)
            stated["tapped"] = (target.attacks and not is_vigilant) or stage.choices.either()


def _supply_costs(stage: Stage, ability: Activation, ways: list[Announced]) -> None:
    helpers = [each for _, each in stage.act.means if not _is_basic(each)]
    own = [
        each
        for each in stage.scene.things
        if each not in (*helpers, *stage.act.sources)
        and stage.objects.get(stage.ids.get(each, ""), {}).get("controller") == stage.actor
    ]
    if helpers and any(each.kinds & helpers[0].kinds for each in own):
        # The request can't say which of them pays.
        raise UnclearError(stage.act.span)
    if helpers:
        _check_helpers(stage, ability, helpers)
    supply = Announced()
    for part in ability.cost[0] if not helpers else ():
        is_itself = isinstance(part, Objects) and Ref.SELF in getattr(part.filter, "parts", (part.filter,))
        if isinstance(part, Objects) and isinstance(part.count, int) and not is_itself:
            for _ in range(min(part.count, 10)):
                stand_in(stage, part.filter, supply, stage.actor)
    if not is_about_supply(stage, supply, is_cost=True) or stage.choices.either():
        for way in ways:
            for name, prop in supply.props.items():
                way.props[stage.unused(name.rstrip(" 0123456789"), *way.props)] = prop


def _check_helpers(stage: Stage, ability: Activation, helpers: list[Thing]) -> None:
    """The engine pays with whatever it can, so the objects that are named must be just what the cost takes."""
    parts = [part for part in ability.cost[0] if isinstance(part, Objects)]
    wanted = {term.word for part in parts for term in walk(part.filter) if isinstance(term, Has)}
    is_own = all(stage.objects[stage.id_of(each)]["controller"] == stage.actor for each in helpers)
    if any(part.total for part in parts):
        is_exact = all(
            each.named or "power" in each.measures or len(helpers) >= int(str(parts[0].count)) for each in helpers
        )
    else:
        count = len(helpers) + any(each.kind == "cost" for each in stage.act.selectors)
        is_unlike = wanted.isdisjoint(stage.act.sources[0].kinds)
        is_exact = (
            len(parts) == 1
            and parts[0].count in (count, len(helpers))
            and all(wanted <= each.kinds or (each.named and is_unlike) for each in helpers)
        )
    if not (is_own and is_exact):
        raise UnclearError(stage.act.span)


def _is_basic(thing: Thing) -> bool:
    return thing.named is not None and "basic" in thing.kinds and "land" in thing.kinds


def _pools(stage: Stage, source: Thing) -> list[str | None]:
    """What the player may be able to spend, one of which is theirs to choose. None is enough of everything."""
    act, actor = stage.act, stage.act.actor
    assert actor is not None
    helpers = [each for _, each in act.means]
    if any(stage.objects[stage.id_of(each)]["controller"] != stage.actor for each in helpers):
        raise UnclearError(act.span)
    if act.kind == "cast" and any(not _is_basic(each) for each in helpers):
        return _convoking(stage, source, helpers)
    own = [
        each
        for each in stage.scene.things
        if each is not source
        and stage.objects.get(stage.ids.get(each, ""), {}).get("controller") == stage.actor
        and "zone" not in stage.objects[stage.ids[each]]
    ]
    makers = [each for each in own if "land" in each.kinds or re.search(r"\badd ", each.text)]
    makers = [each for each in makers if all(used.source is not each for used in stage.scene.activations)]
    is_listed = any(each.is_only or "tapped" in each.facts or each in helpers for each in makers) or len(makers) > 1
    makers = [each for each in makers if is_listed or (each not in act.targets and "land" in each.kinds)]
    stated = stage.players[stage.actor].get("mana")
    if not makers or ("mana" in actor.facts and stated is None):
        return [stated] if actor.mana_amount is None else _of_any_colors(stage, source, stated or "", actor.mana_amount)
    if actor.mana_amount is not None or stated is not None:
        raise UnclearError(need=_WHICH_MANA)
    if not all(_is_basic(each) and not each.is_vague for each in makers) or any(
        re.search(r"\blands?\b|\bmana\b", each.text) for each in stage.scene.things if each not in (source, *makers)
    ):
        # With no mana and with plenty: where those agree, it doesn't matter what the permanents make.
        return [stage.choices.among([None, ""])]
    pool = "".join(
        f"{{{next((letter for kind, letter in BASIC_LAND_TYPES.items() if kind in each.kinds), 'C')}}}"
        for each in makers
        if not each.facts.get("tapped")
    )
    is_all = (
        any(each.is_only or each.facts.get("tapped") is False or each in helpers for each in makers) or len(makers) > 1
    )
    return [pool if is_all else stage.choices.among([None, pool])]


def _of_any_colors(stage: Stage, source: Thing, pool: str, amount: int) -> list[str | None]:
    """ "With three mana" is of the colours that the player needs."""
    cost = (source.face.mana_cost if source.face else "") + source.text.upper()
    letters = sorted(set(re.findall(r"[{/]([WUBRGC])(?=[}/])", cost))) or ["C"]
    pools = [pool + "".join(f"{{{each}}}" for each in mix) for mix in combinations_with_replacement(letters, amount)]
    if len(pools) > _MUCH_LOYALTY or not source.named:
        raise UnclearError(need=_WHICH_MANA)
    stage.notes.append(say("ask-mana-fits"))
    return list(pools)


def _convoking(stage: Stage, spell: Thing, helpers: list[Thing]) -> list[str | None]:
    """The player has the rest of the cost, so that each creature must pay for one mana."""
    cost = read_face(spell.face).mana_cost if spell.face else None
    own = [
        each
        for each in stage.scene.things
        if "creature" in each.kinds
        and each not in (*helpers, spell)
        and stage.objects.get(stage.ids.get(each, ""), {}).get("controller") == stage.actor
    ]
    has_mana = "mana" in stage.players[stage.actor] or (stage.act.actor and stage.act.actor.mana_amount)
    if (
        cost is None
        or "convoke" not in spell.text
        or has_mana
        or own
        or any(
            "creature" not in each.kinds or ("add " in each.text and stage.act.method != "convoke") for each in helpers
        )
    ):
        raise UnclearError(need=_WHICH_MANA)
    units = [
        unit
        for symbol in cost.symbols
        for unit in (["C"] * symbol.generic if symbol.generic is not None else sorted(symbol.colors)[:1])
    ]
    if len(helpers) > len(units) or cost.has_x:
        raise UnclearError(need=_WHICH_MANA)
    return list(
        dict.fromkeys(
            "".join(f"{{{unit}}}" for unit in rest) for rest in combinations(units, len(units) - len(helpers))
        )
    )


def _situation(stage: Stage, action: Request, ways: list[Announced], pools: list[str | None], text: str) -> Situation:
    action |= {"x": stage.act.fields["x"]} if "x" in stage.act.fields else {}
    times = moments(stage, any_time=re.search(r"only (?:during|before|after)", text) is not None)
    if any(way.props for way in ways):
        stage.notes.append(STAND_INS)

    def requests() -> Iterator[Request]:
        for way, pool, moment in product(ways, pools, times):
            players = stage.players | (
                {stage.actor: stage.players[stage.actor] | {"mana": pool}} if pool is not None else {}
            )
            yield stage.request(action | way.fields, objects=stage.objects | way.props, players=players, **moment)

    return Situation(requests(), stage.notes)
