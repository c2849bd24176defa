"""What a clause on having or lacking leaves out: who has it, and that it is other than what was told."""

from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import Referents, it, me, require
from kb.questions.translation.words import Word


def says_there_is_nothing(clause: Clause) -> bool:
    """«В изгнании ничего» is of cards."""
    place = next((each for each in clause.groups if each.is_("zone")), None)
    if not (place and clause.take(lambda each: each.head and each.head.typed == "ничего")):
        return False
    sort = "permanent" if place.is_("zone", "battlefield") else "card"
    clause.groups.append(Group(head=Word("thing", sort, plural=True)))
    return True


def say_what_else(referents: Referents, clause: Clause, *, is_denied: bool) -> None:
    """«Больше нет существ», «кроме него два гоблина»."""
    is_of_others = bool(
        is_denied and clause.take(lambda each: each.head is None and each.has("det", "over") and not each.count)
    )
    if any(each.is_("card") for each in clause.bare):
        # «Из земель у меня только Лес».
        clause.take(
            lambda each: each.prep == "from" and each.is_("thing") and each.is_plural and not (each.mods or each.owner)
        )
    is_of_permanents = any(each.is_("thing", "permanent") for each in clause.bare[:1])
    if is_of_permanents and clause.take(lambda each: each.prep == "besides" and each.is_("thing", "land")):
        clause.bare[0].mods.append(Word("quality", "nonland"))
    if besides := clause.take(lambda each: each.prep == "besides"):
        require(clause.bare and (besides.is_pronoun or referents.knows(besides)))
    for group in clause.bare[:1]:
        if is_denied and group.count is None and group.has("det", "over"):
            group.mods, is_of_others = [each for each in group.mods if not each.is_("det", "over")], True
        if (is_of_others or besides) and not (group.has("det", "other") or group.is_("card")):
            group.mods.append(Word("det", "other"))


def holder_understood(referents: Referents, clause: Clause, *, is_denied: bool) -> Group | None:
    """«Библиотека пустая», «ускорения нет»."""
    if len(clause.bare) > 2 or not clause.bare or clause.is_asked:
        return None
    first = clause.bare[0]
    if clause.take(lambda each: each.head is None and each.has("state", "empty")):
        clause.words.append(Word("state", "empty"))
    if first.is_("zone") and (clause.has("state", "empty") or first.has("state", "empty")):
        owner, first.owner = first.owner, None
        is_his = owner is not None and not owner.is_("owner", "i")
        require(owner or referents.opponent_at != referents.clause - 1)
        return Group(head=Word("person", "opponent")) if is_his else me()
    if is_denied and first.is_("keyword") and len(clause.groups) == 1:
        return it()
    if is_denied and first.is_("noun", "mana") and referents.opponent_at != referents.clause - 1:
        return me()
    return None


def place_understood(referents: Referents, clause: Clause, what: Group) -> Group | None:
    """«У меня в кладбище земля, у оппа существо и волшебство»."""
    sorts, place = (what, *what.listed), referents.last_place
    is_alike = clause.link in ("comma", "and_but") and not clause.has("be") and all(each.is_("thing") for each in sorts)
    if not (place and place.is_("zone", "graveyard") and is_alike) or any(each.has("size") for each in sorts):
        return None
    # A permanent might as well be on the battlefield.
    require(any(each.is_spell or each.is_("thing", "card") for each in sorts))
    return Group("in", place)
