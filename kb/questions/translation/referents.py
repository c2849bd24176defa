"""Wording a noun group. Russian has no articles, and its pronouns show a gender but not whether they mean a player."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kb.questions.choices import UnclearError
from kb.questions.translation.groups import PARTS, Group
from kb.questions.translation.inflection import with_s
from kb.questions.translation.words import Word

Fits = Callable[[Group], object]
_NUMBERS = ("0", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_UNCOUNTED = ("life", "damage", "mana", "poison", "loyalty", "power", "toughness", "value", "x", "commander damage")
_PLAYERS_OWN = ("life", "poison", "mana", "face")
_FEMININE = ("она", "ее", "нее", "ей", "ней", "ею", "нею")
_PLURAL = ("они", "их", "них", "ими", "ними")
_DETERMINERS = ("a", "the", "each", "any", "no", "both", "all", "same", "next", "several")
_AFTER_THE_OWNER = ("own", "other", "plain", "next", "new", "particular")
_NOT_ALIVE = ("land", "artifact", "enchantment", "instant", "sorcery", "spell", "aura", "equipment")


def me() -> Group:
    return Group(head=Word("pronoun", "i"))


def the_opponent() -> Group:
    return Group(head=Word("person", "opponent"))


def it() -> Group:
    return Group(head=Word("pronoun", "third"))


def anything(_: Group) -> bool:
    return True


def is_permanent(group: Group) -> bool:
    return not group.is_spell


def may_die(group: Group) -> bool:
    return not group.types.isdisjoint(("creature", "planeswalker", "vehicle")) or group.types.isdisjoint(_NOT_ALIVE)


def require(holds: object) -> None:
    if not holds:
        raise UnclearError


@dataclass(slots=True)
class _Mention:
    group: Group
    again: str
    clause: int


class Referents:
    """What has been spoken of so far."""

    def __init__(self) -> None:
        self.mentions: list[_Mention] = []
        self.clause = 0
        # The last clause that named the opponent, other than as an owner.
        self.opponent_at: int | None = None
        self.knows_the_opponent = self.opponent_has_life = self.knows_a_life_total = self.is_blocked = False
        self.attackers: list[Group] = []
        # The zone in which the clause before counted something.
        self.last_place: Word | None = None
        # The subject of this clause, which «свой» points at.
        self.subject: Group | None = None

    @property
    def has_a_permanent(self) -> bool:
        return any(is_permanent(each.group) for each in self.mentions)

    def again(self, group: Group) -> Group:
        """The subject of the clause before, as that of the next."""
        known = [each for each in self.mentions if each.group.head is group.head]
        is_alone = len(self.mentions) == 1 or not known or group.listed
        return _as(Group(), group, ("they" if group.is_plural else "it") if is_alone else known[-1].again)

    def is_attacking(self, group: Group) -> bool:
        return any(_is_the_same(each, group) for each in self.attackers)

    def may_know(self, group: Group) -> bool:
        """A bare «существо» is the one that was told of, if one was."""
        if not group.is_("thing") or group.mods or group.extras or group.count or group.is_plural or group.head is None:
            return False
        sort, earlier = group.head.english, [each.group for each in self.mentions if each.clause < self.clause]
        return any(sort in each.types or (sort == "spell" and each.is_("card")) for each in earlier)

    def knows(self, group: Group) -> bool:
        return group.head is not None and any(_is_the_same(each.group, group) for each in self.mentions)

    def settled(self, group: Group, fits: Fits = anything, *, may_be_a_player: bool = False) -> Group:
        """A pronoun as what it stands for."""
        if not group.is_("pronoun", "third", "which") or group.said:
            return group
        assert group.head is not None
        fitting = [each for each in self.mentions if fits(each.group) and each.clause < self.clause] or [
            each for each in self.mentions if fits(each.group)
        ]
        if group.head.english == "which":
            require(fitting and fitting[-1] is self.mentions[-1])
            return _as(group, fitting[-1].group, fitting[-1].again)
        agreeing = [each for each in fitting if _agrees(each.group, group.head.typed)]
        is_masculine = group.head.typed not in (*_FEMININE, *_PLURAL, "оно")
        if may_be_a_player and is_masculine and self.opponent_at is not None:
            if not agreeing or agreeing[-1].clause < self.opponent_at:
                return replace(group, head=the_opponent().head)
            # «У оппа 3 жизни и Эйдолон, кидаю в него Шок».
            require(not self.opponent_has_life)
        if may_be_a_player and is_masculine and not fitting and self.knows_the_opponent:
            return replace(group, head=the_opponent().head)
        require(fitting)
        latest = [each for each in agreeing if each.clause == agreeing[-1].clause]
        is_plural = group.head.typed in _PLURAL
        if len(latest) == 1 and (len(agreeing) < len(fitting) or (is_plural and not latest[0].group.count)):
            return _as(group, latest[0].group, latest[0].again)
        meant = (latest or fitting)[-1].group
        require(not latest or all(each in agreeing for each in fitting if each.clause >= latest[0].clause))
        return _as(group, meant, "they" if is_plural or (group.head.typed == "" and meant.count) else "it")

    def worded(self, group: Group, *, is_subject: bool = False, is_definite: bool = False) -> str:
        parts = [self._one(each, is_subject=is_subject, is_definite=is_definite) for each in (group, *group.listed)]
        return " and ".join(parts) if len(parts) < 3 else ", ".join(parts[:-1]) + " and " + parts[-1]

    def _one(self, group: Group, *, is_subject: bool, is_definite: bool) -> str:
        require(not group.is_denied)
        group = self.settled(group)
        if group.said:
            if known := next((each for each in self.mentions if each.group.head is group.head), None):
                self._mention(known.group, known.again)
            return "them" if group.said == "they" and not is_subject else group.said
        if group.is_player:
            return self._player(group, is_subject=is_subject)
        if group.head is not None and group.head.kind == "pronoun":
            require(group.head.english != "you")
            return group.head.english
        if group.head is None and not group.has("size"):
            return self._headless(group)
        if group.is_("time", "ending", "beginning"):
            return self._edge_of_a_step(group)
        owner, is_known = self._owner(group), self.knows(group)
        words = [*self._opening(group, owner, is_definite=is_definite or is_known), *self._described(group)]
        if words[0] == "a" and words[1][0] in "aeiou":
            words[0] = "an"
        if group.is_thing and not (group.is_("thing", "card") and group.is_plural):
            name = group.head.english if group.head else ""
            again = name if group.is_("card") else " ".join([owner or "the", *self._described(group)])
            self._mention(group, f"{owner} {name}" if owner and group.is_("card") else again)
        joints = {"with": "with", "without": "without", "under": "wearing"}
        for place, extra in enumerate(group.extras):
            joint = "wearing" if extra.is_worn else joints[extra.prep]
            words += ["and" if place and extra.prep == group.extras[0].prep else joint, self.worded(extra)]
        return " ".join(words)

    def _mention(self, group: Group, again: str) -> None:
        is_one = group.is_("card") and not group.count
        self.mentions = [
            each
            for each in self.mentions
            if each.group is not group
            and not (is_one and _is_the_same(each.group, group) and not _differ(each.group, group))
        ]
        self.mentions.append(_Mention(group, again, self.clause))

    def _player(self, group: Group, *, is_subject: bool) -> str:
        assert group.head is not None
        who, is_the_opponents = group.head.english, self.subject is not None and self.subject.is_("person")
        if who == "face" and not group.owner:
            who = "i" if is_the_opponents else "opponent"
        elif who == "face":
            who = "i" if self._owner(group) == "my" else "opponent"
        if who == "self":
            require(self.subject is not None and not is_the_opponents)
            return "myself" if self.subject is not None and self.subject.is_player else "itself"
        if who in ("i", "we"):
            return who if is_subject else "me" if who == "i" else "us"
        self.opponent_at = self.clause if who == "opponent" else self.opponent_at
        self.knows_the_opponent |= who == "opponent"
        if who == "opponent" and not (group.count or group.mods):
            return "my opponents" if group.head.plural else "my opponent"
        return " ".join([*self._opening(group, "", is_definite=True), *self._described(group)])

    def _headless(self, group: Group) -> str:
        if group.owner and not (group.mods or group.count):
            return "mine" if self._owner(group) == "my" else "theirs"
        words = [each.english for each in group.mods]
        require(not group.owner and not group.has("ordinal"))
        if words in (["both"], ["all"], ["the"]) and group.count is None:
            return "that" if words == ["the"] else f"{words[0]} of them"
        if group.has("sign"):
            require(len(words) == 1)
            return f"the {'ultimate' if words == ['last'] else words[0]}"
        return " ".join([*words, *([str(group.count)] if group.count is not None else [])])

    def _edge_of_a_step(self, group: Group) -> str:
        """«В конце хода», «в начале моего апкипа»."""
        step = group.of
        require(step and step.head and not group.mods)
        assert step is not None
        assert step.head is not None
        names = {("ending", "turn"): "end step", ("ending", "combat"): "end of combat step"}
        names |= {("beginning", "turn"): "upkeep", ("beginning", "combat"): "beginning of combat"}
        edge = "ending" if group.is_("time", "ending") else "beginning"
        require(edge == "beginning" or (edge, step.head.english) in names)
        name = names.get((edge, step.head.english), step.head.english)
        return self.worded(replace(step, head=Word("time", name), owner=step.owner or group.owner))

    def _owner(self, group: Group) -> str:
        owner, subject = group.owner, self.subject
        if group.of:
            is_a_keyword = group.of.is_("keyword") and not group.of.of
            said = self.worded(group.of)
            require(not (group.of.extras or group.of.listed))
            return "its" if said in ("it", "them") else said + ("" if is_a_keyword else "'s")
        if owner is None:
            return ""
        is_a_part = group.is_("noun", *PARTS, "counter", "damage", "loyalty") or group.is_("keyword") or not group.head
        if owner.kind == "pronoun" and is_a_part and not group.has("size"):
            whose = self.settled(Group(head=owner))
            said = self.worded(whose)
            return "its" if said in ("it", "them") else f"{said}'s"
        if owner.is_("owner", "self") and subject is not None and not subject.is_player:
            require(is_a_part or subject.owner is None or subject.owner.english in ("i", "self"))
            return "its" if is_a_part else "my"
        if owner.is_("owner", "self"):
            return "his" if subject is not None and subject.is_("person") else "my"
        if owner.kind == "pronoun":
            require(self.knows_the_opponent)
            require(owner.typed != "их" or group.is_("noun", *_PLAYERS_OWN))
        require(owner.english not in ("you", "we", "allied"))
        self.knows_the_opponent |= not owner.is_("owner", "i")
        return "my" if owner.is_("owner", "i") else "my opponent's"

    def _opening(self, group: Group, owner: str, *, is_definite: bool) -> list[str]:
        determiners = [each.english for each in group.mods if each.kind == "det"]
        require(set(determiners) <= {*_DETERMINERS, *_AFTER_THE_OWNER, "only", "over", "under"})
        is_single = any(each.typed.startswith("единствен") for each in group.mods)
        words = [
            each
            for each in determiners
            if each in ("all", "both", "over", "under") or (each == "only" and not is_single)
        ]
        words = [{"over": "more than", "under": "less than"}.get(each, each) for each in words]
        is_a_figure = not (group.is_thing or group.is_player or group.is_("noun", "counter", "time", "trigger", "copy"))
        count = group.count
        figure = [] if count is None else [str(count) if is_a_figure or count >= len(_NUMBERS) else _NUMBERS[count]]
        inner = ["only"] * is_single + [each for each in determiners if each in _AFTER_THE_OWNER]
        inner += [_ORDINALS[int(each.english)] for each in group.mods if each.kind == "ordinal"]
        given = [each for each in determiners if each in _DETERMINERS and each not in ("all", "both", "next")]
        given = ["the same" if each == "same" else each for each in given]
        if group.is_("keyword") or group.is_("noun", "x"):
            return [*words, *given, *filter(None, [owner])]
        if owner and (figure or given == ["each"]) and group.is_thing:
            return [*words, *(figure or given), "of", owner, *inner]
        if owner or given or figure:
            return [
                *words,
                *(each for each in given if not (owner and each in ("a", "the"))),
                *filter(None, [owner]),
                *figure,
                *inner,
            ]
        if inner == ["other"] and not group.is_plural and not is_definite:
            return [*words, "another"]
        if group.is_("card"):
            return [
                *words,
                *(["the" if is_definite or inner else "a"] if inner or self._adjectives(group) else []),
                *inner,
            ]
        is_unique = group.is_("zone") or group.is_("time") or group.is_("noun", *PARTS, "game", "mode")
        is_unique = is_unique or (group.is_("thing", "attacker", "blocker") and not group.is_plural) or is_single
        if group.is_("noun", *_UNCOUNTED) or group.is_("zone", "exile", "hand") or group.is_("symbols"):
            return [*words, *inner]
        return [
            *words,
            *(["the"] if is_definite or is_unique else [] if replace(group, listed=[]).is_plural else ["a"]),
            *inner,
        ]

    def _adjectives(self, group: Group) -> list[str]:
        order = ("state", "quality", "size", "keyword", "kind", "sign", "counter", "subtype", "thing")
        mods = sorted((each for each in group.mods if each.kind in order), key=lambda each: order.index(each.kind))
        return [each.english.removeprefix("does ") for each in mods]

    def _described(self, group: Group) -> list[str]:
        words, head = self._adjectives(group), group.head
        is_several = (head.plural if head else False) if group.count is None else group.count != 1
        is_several = is_several or (group.has("det", "each") and group.owner is not None)
        if head is None:
            return [*words, "creatures" if is_several else "creature"]
        if head.kind == "keyword":
            return [*words, head.english, *([str(group.count)] if group.count is not None else [])]
        if head.is_("noun", "x"):
            return ["x"] if group.count is None else ["x =", str(group.count)]
        is_fixed = head.kind in ("card", "symbols") or head.english in (*_UNCOUNTED, "exile", "size")
        is_fixed = is_fixed and not (
            head.named and head.plural and not head.english.endswith("s") and head.typed.isascii()
        )
        name = "mana value" if head.is_("noun", "value") else head.english
        return [*words, with_s(name) if is_several and not is_fixed else name]


def _as(pronoun: Group, meant: Group, said: str) -> Group:
    return replace(meant, prep=pronoun.prep, cases=pronoun.cases, before_verb=pronoun.before_verb, listed=[], said=said)


def _agrees(group: Group, pronoun: str) -> bool:
    head = group.head
    if not pronoun:
        return True
    if head is not None and head.named and head.typed.isascii() and group.count in (None, 1):
        return pronoun not in _PLURAL or head.english.endswith("s")
    is_plural = group.count not in (None, 1) or (head is not None and head.plural)
    is_open = head is not None and not head.genders and group.count is None
    if pronoun in ("им", "ним") or pronoun in _PLURAL:
        if is_plural or pronoun in _PLURAL:
            return is_plural or (is_open and head is not None and head.typed.endswith(("и", "ы", "ов")))
    elif is_plural:
        return False
    genders = {"femn"} if pronoun in _FEMININE else {"neut"} if pronoun == "оно" else {"masc", "neut"}
    return (
        head is None
        or not head.genders
        or not head.genders.isdisjoint(genders - ({"neut"} if pronoun == "он" else set()))
    )


def _is_the_same(told: Group, group: Group) -> bool:
    if told.head is None or group.head is None:
        return False
    if group.head.kind == "subtype" and told.head.named:
        return group.head.english in told.types and not group.has("size")
    is_described = group.mods or group.extras or group.count
    is_a_sort = told.head.english == group.head.english or told.has(group.head.kind, group.head.english)
    return is_a_sort and (bool(group.head.named) or not is_described)


def _is_the_opponents(group: Group) -> bool:
    return group.owner is not None and group.owner.english in ("opponent", "enemy")


def _differ(one: Group, other: Group) -> bool:
    return bool(one.owner and other.owner) and _is_the_opponents(one) != _is_the_opponents(other)
