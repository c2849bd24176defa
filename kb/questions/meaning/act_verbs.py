"""Which reader a verb of the act goes to. Light verbs, such as "put" and "use", go by what follows them."""

from collections.abc import Callable

from kb.questions.choices import MisfitError
from kb.questions.meaning import card_acts, combat_acts, table_acts
from kb.questions.meaning.aiming import may_be_aimed_at
from kb.questions.meaning.asking import Asked
from kb.questions.meaning.context import only_mods
from kb.questions.meaning.roles import is_ability, may_be_either, may_be_thing
from kb.questions.meaning.things import things
from kb.questions.syntax.trees import Phrase

READERS: dict[str, Callable[[Asked], None]] = {
    "attack": combat_acts.attack,
    "split": combat_acts.attack,
    "block": combat_acts.block,
    "assign": combat_acts.assign,
    **dict.fromkeys(("cast", "play", "flashback", "convoke"), card_acts.play),
    **dict.fromkeys(("activate", "use", "tap", "sacrifice", "discard"), card_acts.use),
    **dict.fromkeys(("equip", "enchant", "attach", "put"), card_acts.attach),
    **dict.fromkeys(("crew", "cycle", "unearth"), card_acts.keyword_ability),
    **dict.fromkeys(("ping", "pump", "regenerate", "draw", "produce", "gain_life", "scry"), card_acts.effect),
    "target": card_acts.target,
    "respond": card_acts.respond,
    "pay": table_acts.pay,
    "exchange": table_acts.exchange,
    "give": table_acts.deploy,
    **dict.fromkeys(("look", "show"), table_acts.look),
    "roll": table_acts.roll,
    **dict.fromkeys(("mulligan", "take", "declare"), table_acts.mulligan),
    **dict.fromkeys(("concede", "quit"), table_acts.concede),
    "hit": card_acts.target,
    **dict.fromkeys(("choose", "name"), table_acts.choose),
    "sit": table_acts.set_up,
}
_LIGHT_VERBS = (
    "",
    "be",
    "serve",
    "declare",
    "put",
    "use",
    "choose",
    "take",
    "play",
    "name",
    "have",
    "assign",
    "attack",
    "block",
    "target",
)


def reader_of(asked: Asked) -> Callable[[Asked], None]:
    clause, parts = asked.clause, asked.parts
    verb = clause.verb
    if verb in _LIGHT_VERBS and (role := _take_role(asked)):
        if role.kind == "noun":
            return lambda asked: card_acts.as_target(asked, role)
        only_mods(role, "det.a", "det.the", "det.only", "state.attacking", "state.blocking")
        asked.moment.when |= {"alone"} if role.has("det", "only") else set()
        if role.owner:
            parts.left.append(("before", role.owner))
        fight = combat_acts.attack if role.value == "attacker" else combat_acts.block
        return lambda asked: fight(asked, () if verb in ("attack", "block") else ("obj",))
    if verb in ("begin", "take") and any(each.is_("time", "turn") and not each.prep for each in clause.phrases):
        return table_acts.begin_turn
    is_against = (
        asked.context.russian
        and parts.sees(may_be_thing, "at", "under")
        and any(each.attacks for each in asked.context.scene.things)
    )
    if verb == "put" and (parts.sees(may_be_thing, "before") or is_against):
        return lambda asked: combat_acts.block(asked, ("obj",))
    if verb == "block" and asked.context.russian and clause.form != "done" and parts.sees(may_be_thing, "at", "on"):
        return lambda asked: combat_acts.block(asked, ("obj",))
    has_things = parts.sees(lambda each: may_be_either(each) or is_ability(each) or each.kind == "method")
    if (
        verb in ("play", "use", "have", "begin", "be", "")
        and not has_things
        and not asked.act.kind
        and len(clause.phrases) > len(parts.left) + bool(asked.act.actor and not clause.speaker)
    ):
        return table_acts.set_up
    if verb in ("", "be") and not clause.phrases:
        return table_acts.set_up
    if verb in ("put", "declare") and parts.sees(_is_land, "obj") and len(parts.left) == 1 and asked.context.russian:
        return card_acts.play
    if (
        verb == "pay"
        and parts.sees(lambda each: each.named is not None, "obj")
        and parts.sees(may_be_either, "on")
        and not asked.act.means
    ):
        clause.verb = "use"
        return card_acts.use
    if verb == "have" or (verb in ("", "be") and parts.sees(is_ability, "subj", "obj")):
        return card_acts.use
    if verb in ("", "be") and parts.sees(lambda each: each.named is not None, "obj", "to"):
        return _card_as_verb
    if verb not in READERS:
        raise MisfitError(clause.span)
    return READERS[verb]


def _is_land(phrase: Phrase) -> bool:
    return (
        phrase.is_("thing", "land")
        or (not phrase.kind and phrase.has("ordinal"))
        or (phrase.named is not None and "Land" in phrase.named.card.faces[0].type_line)
    )


def _take_role(asked: Asked) -> Phrase | None:
    """As a target; as an attacker."""
    is_copula = asked.clause.verb in ("", "be", "serve")
    markers = ("as", "with", *(["obj", "subj"] if is_copula else []))
    target = asked.parts.take(
        lambda each: each.is_("noun", "target") and not each.has("det", "no"),
        *markers,
        "obj",
        "for",
        "under",
        "on",
        "in",
    )
    markers = (*markers, "in") if asked.clause.verb not in ("attack", "block") else ("as",)
    return target or asked.parts.take(lambda each: each.is_("thing", "attacker", "blocker"), *markers)


def _card_as_verb(asked: Asked) -> None:
    """Can I Shock the Bears?"""
    first = asked.parts.need(lambda each: each.named is not None and not each.mods and not each.owner, "to", "obj")
    spells = things(asked.context, first)
    if (
        len(spells) > 1
        or not spells[0].is_spell
        or asked.act.actor is None
        or ("be" in asked.clause.marks and first.prep != "to")
    ):
        raise MisfitError(asked.clause.span)
    asked.intend("cast")
    asked.add_sources(spells)
    card_acts.aim(asked, asked.referents("obj", fits=may_be_aimed_at(spells)))
    if not asked.act.targets:
        raise MisfitError(asked.clause.span)
