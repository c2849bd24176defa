"""Our reading of combat restrictions, evasion and the filters of static effects, against phase-python's.

python -m tests.benchmarks.combat_second_opinion phase.json    (kept by tests.benchmarks.card_reading)
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from kb.oracle import combat, terms
from kb.oracle.abilities import Keyword, Static, Unread
from kb.oracle.changes import Change, ModifySize
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.reading import read_face
from tests.real_cards import cards_of_2022

EVASION = {"flying", "reach", "fear", "intimidate", "shadow", "horsemanship", "skulk", "menace", "landwalk"}
EVASION |= {"protection", "defender", "haste", "trample"}
THEIR_KINDS = {
    "CantAttack": ["can't attack"],
    "CantBlock": ["can't block"],
    "BlockRestriction": ["can't block"],
    "CantAttackOrBlock": ["can't attack", "can't block"],
    "CantBeBlocked": ["can't be blocked"],
    "CantBeBlockedBy": ["can't be blocked"],
    "CantBeBlockedExceptBy": ["can't be blocked"],
    "CantBeBlockedByMoreThan": ["can't be blocked"],
    "MustAttack": ["must attack"],
    "MustBlock": ["must block"],
    "MustBeBlocked": ["must be blocked"],
    "MustBeBlockedByAll": ["lure"],
    "ExtraBlockers": ["blocks more"],
    "CombatAlone": ["alone"],
    "MaxAttackersEachCombat": ["limit"],
    "MaxBlockersEachCombat": ["limit"],
}
OUR_KINDS = {
    combat.Cant: "can't {}",
    combat.Toll: "can't {}",
    combat.Must: "must {}",
    combat.CantBeBlocked: "can't be blocked",
    combat.BlockerCount: "can't be blocked",
    combat.MustBeBlocked: "must be blocked",
    combat.Lure: "lure",
    combat.ExtraBlocks: "blocks more",
    combat.NeedsCompany: "alone",
    combat.OnlyAlone: "alone",
    combat.Limit: "limit",
}
RELATIONS = {"LE": "<=", "GE": ">=", "LT": "<", "GT": ">", "EQ": "=="}


def our_words(term):
    """A filter's plain words, without their arrangement. None where it has others."""
    match term:
        case terms.AllOf(parts) | terms.AnyOf(parts):
            words = [our_words(part) for part in parts]
            return None if None in words else set().union(*words)
        case terms.Not(terms.Ref.SELF):
            return {"other"}
        case terms.Not(part):
            return (words := our_words(part)) and {f"non{word}" for word in words}
        case terms.Has(_, word) | terms.HasKeyword(word):
            return {word.replace(" ", "")} - {"creature"}
        case terms.Related("controlled by", terms.Who.YOU | terms.Who.OPPONENT as who):
            return {who.name.lower()}
        case terms.Measures("power" | "toughness" as stat, relation, int(number)):
            return {f"{stat}{relation}{number}"}
        case terms.Ref.SELF | terms.Ref.HOST | terms.State.TOKEN | terms.State.ATTACKING:
            return {term.name.lower()}
    return set() if term == terms.BATTLEFIELD else None


def their_words(node):
    if isinstance(node, str):
        return {node.lower().replace(" ", "")} - {"creature", "permanent"}
    match node:
        case {"type": "Typed"} if {"EnchantedBy", "EquippedBy"} & {each["type"] for each in node["properties"]}:
            return {"host"}
        case {"type": "Typed"} | {"type": "Or" | "And"} | {"AnyOf": _}:
            parts = [*node.get("type_filters", ()), *node.get("properties", ()), *node.get("filters", ())]
            words = [
                their_words(part) for part in (*parts, *node.get("AnyOf", ()), node.get("controller") or "creature")
            ]
            return None if None in words else set().union(*words)
        case {"Subtype": word} | {"type": "HasSupertype" | "WithKeyword", "value": str(word)}:
            return their_words(word)
        case {"Non": part} | {"type": "WithoutKeyword" | "NotSupertype", "value": str(part)}:
            return (words := their_words(part)) and {f"non{word}" for word in words}
        case {"type": "HasColor" | "NotColor" as kind, "color": color}:
            return {("non" if kind == "NotColor" else "") + COLOR_LETTERS[color.lower()]}
        case {"type": "PtComparison", "value": {"type": "Fixed", "value": number}}:
            return {f"{node['stat'].lower()}{RELATIONS.get(node['comparator'])}{number}"}
        case {"type": "SelfRef" | "Another" | "Token" | "NonToken" | "Attacking" as kind} if len(node) == 1:
            return {{"SelfRef": "self", "Another": "other"}.get(kind, kind.lower())}
    return None


def union(sets):
    return None if not sets or None in sets else set().union(*sets)


def tag(variant):
    return variant if isinstance(variant, str) else next(iter(variant))


def comparisons(abilities, theirs):
    """Each aspect that both readings have, with the two values."""
    clauses = [clause for each in abilities if isinstance(each, Static) for clause in each.clauses]
    statics = theirs["static_abilities"]
    keywords = {each.name for each in abilities if isinstance(each, Keyword) and each.when is None}
    yield "combat keywords", keywords & EVASION, {tag(each).lower() for each in theirs["keywords"]} & EVASION
    if any(isinstance(clause.effect, Unread) for clause in clauses):
        return
    effects = [clause.effect for clause in clauses]
    kinds = {OUR_KINDS[type(each)].format(getattr(each, "deed", "")) for each in effects if type(each) in OUR_KINDS}
    yield "restrictions", kinds, {kind for each in statics for kind in THEIR_KINDS.get(tag(each["mode"]), ())}
    blockers = [our_words(each.by) for each in effects if isinstance(each, combat.CantBeBlocked) and each.by]
    barred = [each["mode"]["CantBeBlockedBy"]["filter"] for each in statics if tag(each["mode"]) == "CantBeBlockedBy"]
    yield "barred blockers", union(blockers), union([their_words(each) for each in barred])
    continuous = [each for each in statics if each["mode"] == "Continuous"]
    subjects = [our_words(clause.subject) for clause in clauses if isinstance(clause.effect, Change)]
    yield "affected filters", union(subjects), union([their_words(each["affected"]) for each in continuous])
    boosts = {each.power for each in effects if isinstance(each, ModifySize) and isinstance(each.power, int)} - {0}
    added = {change["value"] for each in continuous for change in each["modifications"] if change["type"] == "AddPower"}
    yield "power added", boosts or None, (added - {0}) or None


def main():
    reading, compared, differing = json.loads(Path(sys.argv[1]).read_bytes()), Counter(), Counter()
    for card in cards_of_2022():
        for face in card.faces if card.legalities and not card.novelty else ():
            if re.search("Instant|Sorcery", face.type_line) or face.name.lower() not in reading:
                continue
            for aspect, ours, theirs in comparisons(read_face(face).abilities, reading[face.name.lower()]):
                if ours is not None and theirs is not None and (ours or theirs):
                    compared[aspect] += 1
                    if ours != theirs:
                        differing[aspect] += 1
                        print(f"{aspect}: {face.name}: ours {sorted(ours)}, theirs {sorted(theirs)}")
    for aspect, count in compared.items():
        print(f"{aspect}: {differing[aspect]} of {count} differ")


if __name__ == "__main__":
    main()
