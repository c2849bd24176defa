"""Verbs of combat, where a name that shows no case may be on either side."""

from collections.abc import Callable

from kb.questions.translation.adjuncts import aimed_at, is_an_aim
from kb.questions.translation.deeds import Deed
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import may_die, require
from kb.questions.translation.words import Word
from ontology.values import replace


def _hit(deed: Deed) -> None:
    """«Бить» is to attack, unless a spell does it."""
    if deed.object and deed.object.is_spell and deed.is_a_players and deed.clause.sees(is_an_aim):
        deed.verb = "cast"
        return
    if deed.object is None and (aim := deed.clause.take(is_an_aim)):
        deed.object = aimed_at(deed.referents, replace(aim, prep=""), deed.subject)
    is_under_way = deed.referents.has_a_block or bool(deed.subject and deed.referents.is_attacking(deed.subject))
    if deed.clause.is_asked and is_under_way and not (deed.is_a_players or deed.clause.has("can")) and deed.object:
        # «Он ударит в лицо?», once it attacks.
        deed.verb, deed.complement = "deal", ["damage to", deed.referents.worded(deed.object)]
        deed.object = None
        return
    doers = [each for each in (deed.subject, *deed.clause.groups) if each and not each.is_player]
    is_struck = deed.object is not None and not deed.object.is_player and "planeswalker" not in deed.object.types
    if not any(each.is_spell or each.is_("noun") for each in doers):
        require(not is_struck or (deed.is_a_players and deed.object and deed.object.may_be("ablt")))
        deed.verb = "attack"
        _attack(deed)


def _attack(deed: Deed) -> None:
    clause, struck = deed.clause, deed.object
    if struck and deed.is_a_players and not struck.is_player and struck.types.isdisjoint(("planeswalker", "battle")):
        # An English name shows no case, and nobody attacks a creature.
        require(struck.may_be("ablt"))
        clause.groups.insert(0, replace(struck, prep="using"))
        deed.object = None
    _say_with_what(deed)
    is_told = deed.subject is not None and deed.referents.is_attacking(deed.subject)
    if clause.is_asked and is_told and not (clause.has("must") or clause.has("can") or struck):
        deed.verb, deed.complement = "be", ["attacking"]
    is_mine = deed.subject is not None and deed.subject.is_("pronoun", "i")
    for group in (each for each in clause.groups if is_mine and each.owner and each.owner.kind == "person"):
        # «Атакую Медведем оппа».
        require(deed.object is None and group.prep in ("", "using"))
        deed.object, group.owner = Group(head=group.owner), None


def _say_with_what(deed: Deed) -> None:
    """«Атаковать можно?» is asked of the one creature that may be the asker's."""
    clause, referents = deed.clause, deed.referents
    is_bare = not any(
        each.is_thing or each.is_pronoun or each.head is None for each in (*clause.groups, deed.object) if each
    )
    if not (is_bare and clause.has("can") and deed.subject and deed.subject.is_("pronoun", "i")):
        return
    own = [
        each.group for each in referents.mentions if "creature" in each.group.types and not referents.is_his(each.group)
    ]
    own = [each for each in own if not referents.is_attacking(each)]
    if len(own) == 1:
        deed.subject = referents.again(own[0], by_name=True)


def _block(deed: Deed) -> None:
    _say_with_what(deed)
    blocked, clause = deed.object, deed.clause
    if clause.is_asked and not (deed.is_a_players or deed.is_passive or clause.has("must") or clause.has("can")):
        # «Они его заблочат?»
        require(not deed.referents.is_blocked)
        clause.words.append(Word("can", "may"))
    if blocked is None and (foe := clause.take(lambda each: each.prep in ("to", "on", "against") and each.is_thing)):
        # «Встал в блок к Вурму».
        deed.object = replace(foe, prep="")
        return
    has_means = clause.sees(lambda each: each.prep == "using" or (not each.prep and each.may_be("ablt")))
    if blocked and blocked.head is None and blocked.has("size") and deed.is_a_players and not deed.is_impersonal:
        # «Атакую 3/3 и 4/4, он блокирует 4/4».
        size = blocked.mods[-1].english
        if (
            any(each.has("size", size) and not each.is_plural for each in deed.referents.attackers)
            and not blocked.owner
        ):
            require(has_means or len(deed.referents.attackers) > 1)
            blocked.mods.insert(0, Word("det", "the"))
            return
    if blocked and blocked.is_bare_number:
        deed.object, deed.complement = None, ["one of them" if blocked.count == 1 else f"{blocked.count} of them"]
        require(blocked.count and not blocked.has("det", "no"))
    elif blocked and deed.is_a_players and not deed.is_impersonal and blocked.may_be("ablt") and not has_means:
        # «Опп блочит Hill Giant» may name the blocker or the attacker.
        if clause.has("can") and blocked.before_verb and clause.verb and clause.verb.typed.startswith("за"):
            deed.subject, deed.object, deed.is_passive = blocked, None, True
            return
        require(deed.referents.attackers)
        if not deed.referents.is_attacking(blocked):
            clause.groups.insert(0, replace(blocked, prep="using"))
            deed.object = None


def _get_through(deed: Deed) -> None:
    subject = deed.subject
    if subject and subject.is_spell:
        deed.verb = "resolve"
    is_damage_to_a_player(deed)


def is_damage_to_a_player(deed: Deed) -> bool:
    """«Урон в оппа пройдёт?» asks whether he takes any."""
    damage, clause = deed.subject, deed.clause
    if not (clause.is_asked and damage and damage.is_("noun", "damage")) or damage.of or damage.count:
        return False
    if hurt := clause.take(lambda each: each.is_player and is_an_aim(each)):
        damage.mods = [
            Word("quality", "excess") if each.is_("det", "other") else each
            for each in damage.mods
            if not each.is_("det", "a")
        ]
        deed.verb, deed.subject, deed.object = "take", replace(hurt, prep=""), damage
    return hurt is not None


def _fight(deed: Deed) -> None:
    if foe := deed.clause.take(lambda each: each.prep == "with"):
        deed.object = deed.referents.settled(replace(foe, prep=""), may_die)


def _let_through(deed: Deed) -> None:
    """«Пропускаю Вурма»."""
    attacker, player = deed.object, deed.subject
    require(attacker and "creature" in attacker.types and player and player.is_player)
    deed.verb, deed.subject, deed.object = "attack", attacker, player
    deed.clause.words.append(Word("adverb", "unblocked"))


def sends_it_to_fight(deed: Deed) -> bool:
    """«Ставлю в блок Паука», «объявил Гризли атакующими»."""
    clause, sent = deed.clause, deed.object
    if sent is None or "creature" not in sent.types or not deed.is_a_players:
        return False
    role = clause.take(
        lambda each: each.is_("thing", "attacker", "blocker") and (each.prep == "as" or each.must_be("ablt"))
    )
    foe = (
        clause.take(lambda each: each.prep in ("under", "against") and (each.is_thing or each.is_pronoun))
        if role or deed.referents.attackers
        else None
    )
    if role or foe:
        deed.verb = "attack" if role and role.is_("thing", "attacker") else "block"
        deed.object = deed.referents.settled(replace(foe, prep=""), may_die) if foe else None
        clause.groups.insert(0, replace(sent, prep="using"))
    return bool(role or foe)


OF_COMBAT: dict[str, Callable[[Deed], None]] = {
    "hit": _hit,
    "attack": _attack,
    "block": _block,
    "get through": _get_through,
    "fight": _fight,
    "let through": _let_through,
}
