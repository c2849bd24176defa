"""Sentences about attacking, blocking and assigning combat damage."""

from typing import cast

from kb.oracle.abilities import Clause, Effect
from kb.oracle.clauses import OBJECT_PREDICATES, STATEMENTS, Said
from kb.oracle.combat import (
    Assigns,
    AsThough,
    BlockableDespite,
    BlockerCount,
    BlocksTapped,
    Cant,
    CantBeBlocked,
    Deed,
    ExtraBlocks,
    Goaded,
    Limit,
    Lure,
    Must,
    MustBeBlocked,
    NeedsCompany,
    OnlyAlone,
    Toll,
)
from kb.oracle.events import EventPattern, Kind
from kb.oracle.grammar import Grammar
from kb.oracle.quantities import Bound
from kb.oracle.replacements import Forbidden
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    Count,
    Filter,
    HasKeyword,
    Not,
    Quantity,
    Ref,
    Related,
    That,
    Variable,
    Who,
    all_of,
)
from ontology.values import replace

# What follows "unless" where that is a cost.
_TOLLS: Grammar[Toll] = Grammar("toll")

_DEEDS = "(attack or block|attack|block)"
_EACH_COMBAT = "(?: each (?:combat|turn))?"
_PAYS = "(?:you|(?:its|their) controller) "
_PER_CREATURE = (
    "(?: for each (?:of those creatures|(?:attacking|blocking) creature they control|"
    "(?:[a-z]+ )?creature they control that's (?:attacking|blocking)(?: you| a planeswalker you control)?))?"
)


def _deeds(words: str) -> list[Deed]:
    deeds: tuple[Deed, ...] = ("attack", "block")
    return [deed for deed in deeds if deed in words]


def _for_both(words: str, effect: Cant | Must | NeedsCompany | OnlyAlone | Toll) -> tuple[Effect, ...]:
    return tuple(replace(effect, deed=deed) for deed in _deeds(words))


@OBJECT_PREDICATES.form(f"can't {_DEEDS}")
def _cant(deeds: str) -> Said:
    return _for_both(deeds, Cant("attack"))


OBJECT_PREDICATES.means(
    (Cant("attack"), Cant("block"), Forbidden(EventPattern(Kind.TRANSFORM))), "can't attack, block, or transform"
)
OBJECT_PREDICATES.means((Cant("attack"), Cant("block"), CantBeBlocked()), "can't attack, block, or be blocked")
OBJECT_PREDICATES.means((Cant("block"), CantBeBlocked()), "can't block or be blocked")


@OBJECT_PREDICATES.form("can't (attack) <anything>", "can't (block) <objects>")
def _cant_against(deed: Deed, whom: Filter) -> Said:
    return Cant(deed, whom)


@OBJECT_PREDICATES.form("can't attack <anything> or block <objects>")
def _cant_either(attacked: Filter, blocked: Filter) -> Said:
    return Cant("attack", attacked), Cant("block", blocked)


@OBJECT_PREDICATES.form("can block only <objects>")
def _blocks_only(attackers: Filter) -> Said:
    return Cant("block", Not(attackers))


@OBJECT_PREDICATES.form("can't block or be blocked by <objects>")
def _never_meets(others: Filter) -> Said:
    return Cant("block", others), CantBeBlocked(others)


@STATEMENTS.form("<players> can't (attack|block) with <objects>")
def _cant_with(players: Filter, deed: Deed, creatures: Filter) -> Said:
    return Clause(Cant(deed), all_of(creatures, Related("controlled by", players)))


@STATEMENTS.form("except for <objects>, <objects> can't (attack|block)")
def _cant_but_for(spared: Filter, creatures: Filter, deed: Deed) -> Said:
    return Clause(Cant(deed), all_of(creatures, Not(spared)))


@OBJECT_PREDICATES.form(f"can't {_DEEDS} alone")
def _not_alone(deeds: str) -> Said:
    return _for_both(deeds, NeedsCompany("attack"))


@OBJECT_PREDICATES.form("can only (attack|block) alone")
def _only_alone(deed: Deed) -> Said:
    return OnlyAlone(deed)


@OBJECT_PREDICATES.form(r"can't (attack|block) unless <how_many> <description> (?:also )?(attack|block)s?")
def _in_company(deed: Deed, bound: Bound, company: Filter, again: str) -> Said | None:
    counted = bound.relation == ">=" and isinstance(bound.quantity, int) and again == deed
    return NeedsCompany(deed, cast(int, bound.quantity), company) if counted else None


@STATEMENTS.form("no more than <number> creatures? can (attack|block) each (?:combat|turn)")
def _limit(count: int, deed: Deed) -> Said:
    return Limit(deed, count)


@STATEMENTS.form("no more than <number> creatures? can attack <anything> each combat")
def _limit_against(count: int, whom: Filter) -> Said:
    return Limit("attack", count, whom)


@_TOLLS.form(rf"{_PAYS}pays? ((?:\{{[^}}]+\}})+){_PER_CREATURE}")
def _mana_toll(mana: str) -> Toll:
    return Toll("attack", mana="{1}", times=Variable.X) if mana == "{x}" else Toll("attack", mana=mana)


@_TOLLS.form(rf"{_PAYS}pays? ((?:\{{[^}}x]+\}})+) for each <each>")
def _counted_toll(mana: str, times: Quantity) -> Toll:
    return Toll("attack", mana=mana, times=times)


@_TOLLS.form(f"{_PAYS}pays? <number> life{_PER_CREATURE}")
def _life_toll(life: int) -> Toll:
    return Toll("attack", life=life)


@_TOLLS.form(f"{_PAYS}(sacrifices?) <how_many> <description>(?: of their choice)?{_PER_CREATURE}")
@_TOLLS.form(f"{_PAYS}(returns?) <how_many> <description> to (?:its|their) owner's hand")
def _other_toll(verb: str, count: Bound, objects: Filter) -> Toll:
    is_counted = count.relation in ("==", ">=") and isinstance(count.quantity, int)
    return Toll("attack", other=verb, permanents=objects if is_counted else None, times=count.quantity)


@OBJECT_PREDICATES.form(f"can't {_DEEDS} unless <toll>")
def _toll(deeds: str, toll: Toll) -> Said:
    return _for_both(deeds, toll)


@OBJECT_PREDICATES.form("can't (attack) <anything> unless <toll>", "can't (block) <objects> unless <toll>")
def _toll_against(deed: Deed, whom: Filter, toll: Toll) -> Said:
    return replace(toll, deed=deed, whom=whom)


@OBJECT_PREDICATES.form(f"(?:must )?(attacks? or blocks?|attacks?|blocks?){_EACH_COMBAT} if able")
def _must(deeds: str) -> Said:
    return _for_both(deeds, Must("attack"))


@OBJECT_PREDICATES.form(f"(attack)s? <anything>{_EACH_COMBAT} if able", f"(block)s? <the_object>{_EACH_COMBAT} if able")
def _must_against(deed: Deed, whom: Filter) -> Said | None:
    return Must(deed, That("other object") if whom is Ref.IT else whom)


OBJECT_PREDICATES.means(Goaded(), "(?:is|are) goaded")
OBJECT_PREDICATES.means(CantBeBlocked(), "can't be blocked|(?:is|are) unblockable")
OBJECT_PREDICATES.means(ExtraBlocks(1), f"can block an additional creature{_EACH_COMBAT}")
OBJECT_PREDICATES.means(ExtraBlocks(None), f"can block any number of creatures{_EACH_COMBAT}")
OBJECT_PREDICATES.means(MustBeBlocked(), f"must be blocked{_EACH_COMBAT} if able")
OBJECT_PREDICATES.means(MustBeBlocked(most=1), "must be blocked by exactly one creature if able")
OBJECT_PREDICATES.means(BlocksTapped(), "can block as though (?:it|they) were untapped")
OBJECT_PREDICATES.means(
    BlockerCount(Count(all_of(BATTLEFIELD, CREATURE, Related("controlled by", Who.DEFENDING)))),
    "can't be blocked unless all creatures defending player controls block it",
)


@STATEMENTS.form("goad <objects>")
def _goad(creatures: Filter) -> Said:
    return Clause(Goaded(), creatures)


@OBJECT_PREDICATES.form("can't be blocked by more than <number> creatures?")
def _blocked_by_few(most: int) -> Said:
    return BlockerCount(most=most)


@OBJECT_PREDICATES.form("can't be blocked except by <number> or more creatures")
def _blocked_by_many(least: int) -> Said:
    return BlockerCount(least)


@OBJECT_PREDICATES.form("can't be blocked by <objects>")
def _not_blocked_by(blockers: Filter) -> Said:
    return CantBeBlocked(blockers)


@OBJECT_PREDICATES.form("can't be blocked except by <objects>", "can be blocked only by <objects>")
def _blocked_only_by(blockers: Filter) -> Said:
    return CantBeBlocked(Not(blockers))


@STATEMENTS.form("(?=.*~'s power)<objects> can't block it")
def _cant_block_this(blockers: Filter) -> Said:
    return Clause(CantBeBlocked(blockers), Ref.SELF)


@OBJECT_PREDICATES.form(f"can block an additional <number> creatures{_EACH_COMBAT}")
@OBJECT_PREDICATES.form(f"can block up to <number> additional creatures{_EACH_COMBAT}")
def _blocks_more(count: int) -> Said:
    return ExtraBlocks(count)


@OBJECT_PREDICATES.form("can block an additional creature each combat for each <each>")
def _blocks_more_for_each(count: Quantity) -> Said:
    return ExtraBlocks(count)


@OBJECT_PREDICATES.form("must be blocked by <number> or more creatures if able")
def _must_be_blocked_by_many(least: int) -> Said:
    return MustBeBlocked(least=least)


@OBJECT_PREDICATES.form("must be blocked by an? <description> if able")
def _must_be_blocked_by(blocker: Filter) -> Said:
    return MustBeBlocked(blocker)


@STATEMENTS.form("all <description> able to block <objects> do so")
def _lure(blockers: Filter, attacker: Filter) -> Said:
    return Clause(Lure(blockers), attacker)


@OBJECT_PREDICATES.form("can (attack|block) as though (?:it|they) (had|didn't have) <keyword_test>")
def _as_though(deed: Deed, has: str, keyword: Filter) -> Said | None:
    return _as_though_against(deed, None, "it", has, keyword)


@OBJECT_PREDICATES.form("can (attack) <anything> as though (it|they) (had|didn't have) <keyword_test>")
@OBJECT_PREDICATES.form("can (block) <objects> as though (it|they) (had|didn't have) <keyword_test>")
def _as_though_against(deed: Deed, whom: Filter | None, who: str, has: str, keyword: Filter) -> Said | None:
    """Only the pretences that the rules of combat look for are read."""
    if not isinstance(keyword, HasKeyword):
        return None
    if deed == "attack":
        wanted = (keyword.name, has) in (("haste", "had"), ("defender", "didn't have"))
        return AsThough(deed, keyword, has == "had", whom) if wanted else None
    if who == "it" and has == "had" and keyword.name in ("flying", "reach", "shadow", "horsemanship"):
        return AsThough(deed, keyword, True, whom)
    lacks = who == "they" and has != "had" and keyword.name in ("shadow", "landwalk", "flying")
    return AsThough(deed, keyword, False, whom, theirs=True) if lacks else None


@OBJECT_PREDICATES.form("can be blocked as though (?:it|they) didn't have <keyword_test>")
def _blockable(keyword: Filter) -> Said | None:
    return BlockableDespite(keyword) if isinstance(keyword, HasKeyword) and keyword.name == "landwalk" else None


STATEMENTS.means(
    Clause(BlockableDespite(HasKeyword("landwalk")), all_of(BATTLEFIELD, CREATURE)),
    "creatures with landwalk abilities can be blocked as though they didn't have those abilities",
)
OBJECT_PREDICATES.means(
    Assigns("by toughness"), "assigns? combat damage equal to (?:its|their) toughness rather than (?:its|their) power"
)
OBJECT_PREDICATES.means(Assigns("nothing"), "assigns? no combat damage")


@STATEMENTS.form(
    "you may have <objects> assign (?:its|their) combat damage as though (?:it|they) weren't blocked",
    "for each <description>, you may have that creature assign its combat damage as though it weren't blocked",
)
def _as_though_unblocked(creatures: Filter) -> Said:
    return Clause(Assigns("as though unblocked"), creatures)


STATEMENTS.means(
    Clause(Assigns("as though unblocked"), Ref.HOST),
    "(?:enchanted|equipped) creature's controller may have it assign its combat damage as though it weren't blocked",
)
