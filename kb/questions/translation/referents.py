"""Wording a noun group. Russian has no articles, and its pronouns show a gender but not whether they mean a player."""

from collections.abc import Callable

from kb.questions.choices import UnclearError
from kb.questions.translation.groups import PARTS, Group
from kb.questions.translation.nouns import before_of, described, opening_of, step_meant
from kb.questions.translation.traits import speaks_of
from kb.questions.translation.words import Word
from ontology.values import Struct, replace

Fits = Callable[[Group], object]
_PLAYERS_OWN = ("life", "poison", "mana", "face")
_FEMININE = ("она", "ее", "нее", "ей", "ней", "ею", "нею")
_PLURAL = ("они", "их", "них", "ими", "ними")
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


class _Mention(Struct):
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
        self.knows_the_opponent = self.opponent_has_life = self.knows_a_life_total = self.is_blocked = (
            self.is_attacked
        ) = False
        # A block was told of or denied, and control was taken.
        self.has_a_block = self.is_stolen = False
        self.attackers: list[Group] = []
        # What the opponent has or has cast, and what the asker has.
        self.theirs: list[Group] = []
        # Whose life totals were told, and whose was asked for.
        self.life_holders: list[Group] = []
        self.last_asked_life: Group | None = None
        # Sentences to go before this clause's.
        self.prefaces: list[str] = []
        self.mine: list[Group] = []
        # What was cast or played last.
        self.used: list[Group] = []
        self.last_aim: Group | None = None
        # What was cast before that, and the last player who did anything.
        self.used_before: list[Group] = []
        self.doer: Group | None = None
        # The zone in which the clause before counted something.
        self.last_place: Word | None = None
        # The subject of this clause, which «свой» points at.
        self.subject: Group | None = None

    @property
    def has_a_permanent(self) -> bool:
        return any(is_permanent(each.group) for each in self.mentions)

    @property
    def has_a_theft(self) -> bool:
        return self.is_stolen or any(speaks_of(each.group.head, "steal", "reanimate") for each in self.mentions)

    def again(self, group: Group, *, by_name: bool = False) -> Group:
        """The subject of the clause before, as that of the next."""
        known = [each for each in self.mentions if each.group.core is group.core]
        is_alone = (len(self.mentions) == 1 and not by_name) or not known or group.listed
        return _as(Group(), group, ("they" if group.is_plural else "it") if is_alone else known[-1].again)

    def is_attacking(self, group: Group) -> bool:
        attackers = [one for each in self.attackers for one in (each, *each.listed)]
        return any(each.core is group.core or _is_the_same(each, group) for each in attackers)

    def may_know(self, group: Group) -> bool:
        """A bare «существо» is the one that was told of, if one was."""
        if (
            group.said
            or not group.is_("thing")
            or group.mods
            or group.extras
            or group.count
            or group.is_plural
            or group.head is None
        ):
            return False
        sort, earlier = group.head.english, [each.group for each in self.mentions if each.clause < self.clause]
        if group.owner or sort == "spell":
            return any(sort in each.types or (sort == "spell" and each.is_("card")) for each in earlier)
        fitting = {each.head.english if each.head else "" for each in earlier if sort in each.types}
        require(len(fitting) < 2)
        return bool(fitting)

    def forget_the_sorts(self, place: Group) -> None:
        """«Существо» in a graveyard is only counted, and no later «он»."""
        if place.is_("zone", "graveyard", "hand", "library") and len({each.clause for each in self.mentions}) > 1:
            self.mentions = [each for each in self.mentions if each.clause < self.clause or each.group.is_("card")]

    def is_mine(self, group: Group) -> bool:
        is_owned = group.owner is not None and group.owner.is_("owner", "i")
        return is_owned or group.is_("pronoun", "i") or any(each.core is group.core for each in self.mine)

    def is_his(self, group: Group) -> bool:
        return _is_the_opponents(group) or any(each.core is group.core for each in self.theirs)

    @property
    def may_give_him_tokens(self) -> bool:
        his = [each.group for each in self.mentions if _is_the_opponents(each.group)] + self.theirs
        return any(speaks_of(each.head, "token") for each in his)

    def twin(self, group: Group) -> Group:
        """«Ещё один», «вторую»: another of what was cast or named last."""
        is_another = group.is_("pronoun", "another copy") or (
            group.head is None
            and not group.has("size")
            and (group.has("ordinal", "2", "3", "4") or group.has("det", "other"))
        )
        if not is_another or group.is_plural or group.owner:
            return group
        told = self.used or [each.group for each in self.mentions[-1:]]
        is_feminine = any(each.typed.endswith(("ую", "ая")) for each in (*group.mods, group.head) if each)
        lands = [each.group for each in self.mentions if "land" in each.group.types]
        told = lands[-1:] if lands and is_feminine and told and told[0].is_spell else told
        require(told and told[0].head and not told[0].listed)
        head = told[0].head
        assert head is not None
        require(not (is_feminine and head.genders and "femn" not in head.genders and "land" not in told[0].types))
        return replace(group, head=replace(head, plural=False), mods=[Word("det", "other")], count=None)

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
        if fits is may_die:
            # A land may have become a creature.
            fitting = fitting or [each for each in self.mentions if is_permanent(each.group)]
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
        # In English it might be the subject of its own clause.
        has_a_rival = len(fitting) == 1 and self.subject is not None and self.subject.is_thing and not self.subject.said
        if len(latest) == 1 and (
            has_a_rival or len(agreeing) < len(fitting) or (is_plural and not latest[0].group.count)
        ):
            return _as(group, latest[0].group, latest[0].again)
        meant = (latest or fitting)[-1].group
        require(not latest or all(each in agreeing for each in fitting if each.clause >= latest[0].clause))
        return _as(group, meant, "they" if is_plural or (group.head.typed == "" and meant.count) else "it")

    def worded(self, group: Group, *, is_subject: bool = False, is_definite: bool | None = None) -> str:
        """Unless `is_definite` says, it is definite if it has been spoken of."""
        parts = [self._one(each, is_subject=is_subject, is_definite=is_definite) for each in (group, *group.listed)]
        return " and ".join(parts) if len(parts) < 3 else ", ".join(parts[:-1]) + " and " + parts[-1]

    def _one(self, group: Group, *, is_subject: bool, is_definite: bool | None) -> str:
        require(not group.is_denied)
        group = self.again(group) if group.is_told_again else self.settled(group)
        if group.said:
            if known := next((each for each in self.mentions if each.group.core is group.core), None):
                self._mention(known.group, known.again)
            return "them" if group.said == "they" and not is_subject else group.said
        if group.is_player:
            return self._player(group, is_subject=is_subject)
        if group.head is not None and group.head.kind == "pronoun":
            require(group.head.english != "you")
            is_of_things = group.head.english == "everyone" and any(each.group.is_plural for each in self.mentions)
            return (
                ("all" if group.head.typed.startswith("все") else "each") + " of them"
                if is_of_things
                else group.head.english
            )
        if group.head is None and group.has("counter") and group.count is not None:
            group = replace(group, head=Word("noun", "counter"))
        if group.head is None and group.has("sign") and (group.of or group.owner):
            group = replace(group, head=Word("noun", "ability"))
        if group.head is None and not group.has("size"):
            return self._headless(group)
        if group.is_("time", "ending", "beginning"):
            return self.worded(step_meant(group))
        if group.of and (group.is_("noun", "copy", "share") or group.has("det", "total")):
            return f"{before_of(group)} of {self.worded(group.of)}"
        is_the_blocker = self.is_blocked and group.has("state", "blocking") and not (group.count or group.is_plural)
        owner, is_known = self._owner(group), self.knows(group)
        is_definite = True if is_the_blocker else is_definite
        words = [
            *opening_of(group, owner, is_definite=is_known if is_definite is None else is_definite),
            *described(group),
        ]
        if words[0] == "a" and words[1][0] in "aeiou":
            words[0] = "an"
        if group.is_thing and not (group.is_("thing", "card") and group.is_plural) and not group.has("det", "no"):
            name = group.head.english if group.head else ""
            again = name if group.is_("card") else " ".join([owner or "the", *described(group)])
            self._mention(group, f"{owner} {name}" if owner and group.is_("card") else again)
        if spells := [each for each in group.extras if each.is_spell and each.prep in ("with", "under")]:
            # «Медведь под Ростом».
            require(spells == group.extras)
            for spell in spells:
                self.prefaces.append(f"{self.worded(spell)} is cast on {' '.join(words)}")
                words = [self.again(group, by_name=True).said]
            return words[0]
        joints = {
            "with": "with",
            "without": "without",
            "under": "wearing",
            "to": "to",
            "from": "from",
            "naming": "naming",
        }
        for place, extra in enumerate(group.extras):
            joint = "wearing" if extra.is_worn and extra.prep == "with" else joints[extra.prep]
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
        if who == "controller":
            require(group.owner and group.owner.kind == "pronoun")
            return "its controller"
        if who == "self":
            require(self.subject is not None and not is_the_opponents)
            return "myself" if self.subject is not None and self.subject.is_player else "itself"
        if who in ("i", "we"):
            return who if is_subject else "me" if who == "i" else "us"
        self.opponent_at = self.clause if who == "opponent" else self.opponent_at
        self.knows_the_opponent |= who == "opponent"
        if who == "opponent" and not (group.count or group.mods):
            return "my opponents" if group.head.plural else "my opponent"
        return " ".join([*opening_of(group, "", is_definite=True), *described(group)])

    def _headless(self, group: Group) -> str:
        if group.owner and not (group.mods or group.count):
            return "mine" if self._owner(group) == "my" else "theirs"
        words = [each.english for each in group.mods]
        if not group.owner and group.count is None and (words == ["other"] or (words == ["2"] and not group.is_plural)):
            is_several = group.is_plural or group.mods[0].typed in ("остальным", "другим")
            require(group.mods[0].typed not in ("остальное", "лишнее"))
            return "other creatures" if is_several else "the other"
        if group.owner and words == ["other"] and group.is_plural:
            return f"{self._owner(group)} other creatures"
        if group.owner and words == ["all"]:
            return f"all {self._owner(group)} creatures"
        require(not group.owner and not group.has("ordinal"))
        if words in (["both"], ["all"], ["the"]) and group.count is None:
            return "it" if words == ["the"] else f"{words[0]} of them"
        if group.count == 1 and not words and group.cases is not None:
            return "one of them" if any(each.group.is_plural for each in self.mentions) else "one"
        if group.has("sign"):
            require(len(words) == 1)
            return f"the {'ultimate' if words == ['last'] else words[0]}"
        return " ".join([*words, *([str(group.count)] if group.count is not None else [])])

    def _owner(self, group: Group) -> str:
        owner, subject = group.owner, self.subject
        if group.of:
            is_a_keyword = group.of.is_("keyword") and not group.of.of
            said = self.worded(group.of)
            require(not group.of.listed and (group.of.is_("card") or not group.of.extras))
            if group.of.extras and not group.of.said:
                # «Упорство у Прохвостов без жетонов».
                self.prefaces.append(f"{said} is on the battlefield")
                said = self.again(group.of, by_name=True).said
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
            require(owner.typed != "их" or group.is_("noun", *_PLAYERS_OWN))
        require(owner.english not in ("you", "we", "allied"))
        self.knows_the_opponent |= not owner.is_("owner", "i")
        return "my" if owner.is_("owner", "i") else "my opponent's"


def _as(pronoun: Group, meant: Group, said: str) -> Group:
    return replace(
        meant, prep=pronoun.prep, cases=pronoun.cases, before_verb=pronoun.before_verb, listed=pronoun.listed, said=said
    )


def _agrees(group: Group, pronoun: str) -> bool:
    head = group.head
    if not pronoun:
        return True
    if head is not None and head.named and head.typed.isascii() and group.count in (None, 1):
        return pronoun not in _PLURAL or head.english.endswith("s")
    is_plural = group.count not in (None, 1) or (head is not None and head.plural)
    is_open = head is not None and (not head.genders or bool(head.named)) and group.count is None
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
