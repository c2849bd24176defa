"""Gathering a row of words into noun groups."""

from kb.questions.translation.groups import PARTS, Group, Item
from kb.questions.translation.traits import speaks_of, takes_a_target
from kb.questions.translation.words import Word
from ontology.values import replace

_BEFORE_THE_HEAD = ("det", "owner", "side", "number", "ordinal", "quality", "state", "kind", "size", "sign", "counter")
_HEADS = ("card", "thing", "subtype", "person", "keyword", "zone", "time", "noun", "symbols")
_BORNE = ("counter", "power", "toughness", "value", "loyalty", "damage")
_WITH_THE_GENITIVE = ("from", "near", "without", "after", "before", "with", "against", "instead", "copying")
_ITS = ("его", "ее", "их")
_END = Word("link", "stop")


def _is_cast_on_it(extra: Group, prep: str) -> bool:
    """«Под Ростом», but «с Шоком» may be what something is done with."""
    return extra.is_spell and takes_a_target(extra.head) and (prep == "under" or speaks_of(extra.head, "pump"))


def _has_abilities(card: Word) -> bool:
    return card.named is not None and card.types.isdisjoint(("instant", "sorcery"))


def _is_called(sort: Word, card: Word) -> bool:
    """«Заклинание Выбор», but «на командире Поножи»."""
    if sort.typed.startswith("контр"):
        return False
    if sort.is_("thing", "commander"):
        return not card.types.isdisjoint(("creature", "planeswalker"))
    return sort.is_("thing", "card", "spell") or (
        sort.is_("thing", "instant", "sorcery") and sort.english in card.types
    )


class _Grouper:
    def __init__(self, words: list[Word]) -> None:
        self.words, self.at = words, 0

    def peek(self, ahead: int = 0) -> Word:
        return self.words[self.at + ahead] if 0 <= self.at + ahead < len(self.words) else _END

    def next(self) -> Word:
        self.at += 1
        return self.peek(-1)

    def group(self, *, is_genitive: bool = False) -> Group | None:
        start, group = self.at, Group()
        if self.peek().kind == "prep":
            group.prep = self.next().english
        opening = self.at
        if self.peek().kind == "pronoun" and not self._is_a_possessive(group):
            group.head = self.next()
            group.cases = frozenset({"accs", "gent"}) if group.head.typed in _ITS else group.head.cases
            return group
        while self._goes_before(group):
            self._take(group, self.next())
        is_a_share = group.count is not None or group.has("det", "each")
        if is_a_share and self.peek().is_("prep", "from") and self.peek(1).typed == "них" and group.count in (None, 1):
            self.at += 2
            return Group(group.prep, Word("pronoun", "one of them" if group.count else "each of them"), group.cases)
        if (
            is_a_share
            and self.peek().is_("prep", "from")
            and self.peek(1).kind in ("owner", "side", "thing", "subtype", "number")
        ):
            # «Один из моих токенов».
            self.next()
            if whole := self.group(is_genitive=True):
                if whole.count is not None:
                    # «Одна из двух моих легенд».
                    return replace(group, head=Word("noun", "share"), of=whole)
                whole.head = whole.head and replace(whole.head, plural=whole.owner is not None)
                return replace(
                    whole, prep=group.prep, count=group.count, cases=group.cases, mods=group.mods + whole.mods
                )
        if self.peek().kind in _HEADS and self._is_its_head(group):
            group.head = self.next()
            self._agree(group, group.head)
            self._settle_the_number(group, is_genitive=is_genitive)
            if group.has("sign") and group.is_("card"):
                # «-2 Лилианы».
                whose = Group(head=group.head, owner=group.owner)
                group.head, group.owner, group.of = Word("noun", "ability"), None, whose
            self._complete(group)
            if group.of and group.head.typed.startswith(("экземпляр", "штук")):
                return replace(group.of, prep=group.prep, count=group.count, cases=group.cases)
        elif group.count is not None and not group.owner and self._sees_whose_they_are(group):
            group.owner = self.next()
        elif group.has("size"):
            if self.peek().is_("person", "opponent") and self.peek().typed.endswith("а") and not group.owner:
                group.owner = self.next()
            self._take_extras(group)
        if self.at == opening:
            self.at = start
            return None
        return group

    def _sees_whose_they_are(self, group: Group) -> bool:
        """«Трёх оппа» are his, while «три оппа» are players."""
        word = self.peek()
        is_his = word.is_("person", "opponent") and word.typed.endswith("а")
        return is_his and group.count != 1 and not group.may_be("nomn")

    def _is_a_possessive(self, group: Group) -> bool:
        """After a preposition the pronoun would be «него»."""
        after = self.peek(1)
        if self.peek().typed not in _ITS or after.kind not in (*_HEADS, *_BEFORE_THE_HEAD):
            return False
        if (
            not group.prep
            and after.is_("noun", *PARTS)
            and _has_abilities(self.peek(2))
            and after.typed.endswith(("ью", "ом"))
        ):
            # «Копирую его способностью Двигателя».
            return False
        if (
            group.prep
            or after.is_("person", "controller")
            or after.is_("noun", *PARTS, "life", "counter")
            or after.kind in ("kind", "sign", "keyword")
        ):
            return True
        is_he_known = any(each.kind == "person" for each in self.words[: self.at])
        if after.named and self.peek(-1).kind in ("verb", "asks") and not is_he_known:
            # «Убьёт ли его Шок?»
            return False
        is_oblique = after.cases is not None and after.cases.isdisjoint(("nomn", "accs", "gent"))
        if self.peek(-1).kind == "verb" and after.cases and after.cases.isdisjoint(("nomn", "accs")):
            is_oblique = is_oblique or "datv" in after.cases
        return not is_oblique and after.kind not in ("owner", "person", "number")

    def _goes_before(self, group: Group) -> bool:
        word = self.peek()
        if word.kind == "pronoun":
            is_counted = group.count is not None and self.peek(1).kind in ("thing", "subtype")
            return word.typed in _ITS and not (group.owner or group.mods) and (group.count is None or is_counted)
        if word.kind == "keyword":
            # «Летающее существо».
            return (
                word.typed.startswith(
                    ("лета", "летуч", "неразрушимы", "неразрушимог", "неразрушимое", "неразрушиму", "неразрушима")
                )
                and self.peek(1).kind in _HEADS[:3]
            )
        if word.kind == "number":
            return group.count is None and not group.has("size")
        if group.has("det", "both") and word.kind == "owner":
            return True
        if word.kind == "counter" and (group.mods or group.owner) and not self.peek(1).is_("noun", "counter"):
            # «Даёт остальным +1/+1».
            return False
        if group.has("size") or group.has("counter") or (word.kind == "state" and word.cases is None):
            return False
        return word.kind in _BEFORE_THE_HEAD and not (word.kind == "owner" and group.owner) and self._fits(group, word)

    def _fits(self, group: Group, word: Word) -> bool:
        # What is counted is in the genitive, or else agrees: «одного стенкой» are two groups.
        is_counted = (group.count not in (None, 1) or group.has("det", "both")) and "gent" in (word.cases or ())
        is_free = is_counted or group.cases is None or word.cases is None
        return is_free or bool(group.cases and word.cases and group.cases & word.cases)

    def _is_its_head(self, group: Group) -> bool:
        word = self.peek()
        if group.has("size"):
            return word.kind in ("thing", "subtype") and self._fits(group, word)
        if group.has("counter") and not word.is_("noun", "counter"):
            return False
        if word.kind == "person" and group.count is not None:
            if word.typed in ("опп", "оппонент", "оппу") or self._sees_whose_they_are(group):
                return False
        elif word.named and group.prep and self.peek(-1).typed.endswith("го") and self.peek(-1).kind != "pronoun":
            # «Вешаю на своего Клинок».
            return word.cases is None or "gent" in word.cases or "creature" in word.types
        is_a_means = word.cases is not None and word.cases <= {"ablt", "loct"} and not group.prep
        return self._fits(group, word) or (word.kind == "card" and not is_a_means)

    def _take(self, group: Group, word: Word) -> None:
        if word.kind == "number":
            group.count = int(word.english)
        elif word.kind in ("owner", "side", "pronoun"):
            group.owner = word
        else:
            group.mods.append(word)
        if word.kind != "pronoun":
            self._agree(group, word)

    def _agree(self, group: Group, word: Word) -> None:
        """What is counted is in the genitive, whatever the group's case."""
        is_counted = (
            word.kind != "number"
            and (group.count not in (None, 1) or group.has("det", "both"))
            and "gent" in (word.cases or ())
        )
        if word.cases and not is_counted:
            group.cases = (group.cases or word.cases) & word.cases or group.cases

    def _settle_the_number(self, group: Group, *, is_genitive: bool) -> None:
        """«Фишки» is several of them, unless it is in the genitive."""
        head = group.head
        if head is None or head.kind == "card" or head.cases is None or not head.cases >= {"nomn", "gent"}:
            return
        is_governed = is_genitive or group.prep in _WITH_THE_GENITIVE or not group.may_be("nomn", "accs")
        if group.count is None and not is_governed and head.typed.endswith(("ы", "и", "ва", "ия")):
            group.head = replace(head, plural=True)
        elif (
            is_governed and group.count is None and not any(each.plural and each.kind != "kind" for each in group.mods)
        ):
            group.head = replace(head, plural=False)

    def _complete(self, group: Group) -> None:
        assert group.head is not None
        while True:
            word, head = self.peek(), group.head
            is_genitive = word.cases is None or "gent" in word.cases
            if word.kind == "size" and group.is_thing and not group.has("size") and self._is_its_size(group):
                group.mods.append(self.next())
            elif head.is_("noun", "counter") and word.kind in ("counter", "keyword") and not group.has("counter"):
                group.mods.append(Word("counter", self.next().english))
            elif head.kind == "thing" and word.kind in ("subtype", "thing") and self._is_its_sort(group, word):
                group.mods.append(self.next())
            elif word.named and "ablt" not in (word.cases or ()) and _is_called(head, word):
                group.mods += [head] if head.english == "commander" else []
                group.head = self.next()
            elif word.kind == "number" and group.count is None and self._is_its_number(head):
                group.count = int(self.next().english)
            elif group.has("kind", "does token") and word.kind == "size":
                # «Триггер на зверя 3/3».
                self.next()
            elif (
                group.has("kind", "does exile", "does destroy") and word.kind in ("number", "thing") and not word.named
            ):
                self.group()
            elif word.kind == "sign" and head.is_("noun", "ability") and not group.has("sign"):
                group.mods.append(self.next())
            elif (word.is_("link", "comma") and self.peek(1).kind == "equals") or (
                word.kind == "equals" and self.peek(1).kind == "number" and head.kind == "noun"
            ):
                self.next()
            elif head.is_("keyword", "protection") and word.is_("prep", "from") and self.peek(1).kind == "quality":
                self.next()
                group.head = Word("keyword", f"protection from {self.next().english}", head.typed, head.cases)
            elif head.is_("noun", "devotion") and word.kind == "quality":
                group.extras.append(Group("to", mods=[self.next()]))
            elif word.is_("person", "opponent") and is_genitive and not group.owner and head.kind != "person":
                group.owner = self.next()
            elif not group.of and is_genitive and (whose := self._whose(head)):
                group.of = whose
            else:
                break
        is_named = self.peek().is_("prep", "on") and self.peek(1).named and speaks_of(group.head, "card name")
        if is_named or (self.peek().is_("prep", "named") and group.is_thing):
            # «Игла на Лилиану».
            self.at += 2
            group.extras.append(Group("naming", self.peek(-1)))
        if group.is_thing:
            self._take_extras(group)

    def _is_its_size(self, group: Group) -> bool:
        """In «блокирует Гризли 2/2» it is theirs, and after a spell it is another's."""
        return not group.is_("card") or not group.types.isdisjoint(("creature", "vehicle"))

    def _is_its_sort(self, group: Group, word: Word) -> bool:
        """«Фишка солдата», «существо-артефакт»."""
        if group.is_("thing", "spell"):
            return (
                word.kind == "thing" and word.english not in ("spell", "card", "token") and "gent" in (word.cases or ())
            )
        if group.is_("thing", "token", "card"):
            return word.cases is None or "gent" in word.cases or self._fits(group, word)
        return group.is_("thing", "creature") and word.cases == group.head.cases if group.head else False

    def _is_its_number(self, head: Word) -> bool:
        is_measured = head.kind == "keyword" or head.is_("noun", "x", "power", "toughness", "value", "devotion")
        return is_measured and self.peek(1).kind not in _HEADS

    def _whose(self, head: Word) -> Group | None:
        is_a_part = head.is_("noun", *PARTS, "damage", "loyalty", "regeneration") or head.kind == "keyword"
        if not (is_a_part or head.is_("time", "ending", "beginning")) or self.peek().kind in ("prep", "number"):
            return None
        if head.kind == "keyword" and self.peek().kind == "size":
            return None
        start, whose = self.at, self.group(is_genitive=True)
        is_whole = whose is not None and (whose.is_("time") if head.kind == "time" else whose.is_thing)
        is_whole = is_whole or (whose is not None and head.is_("noun", "trigger") and whose.is_("keyword"))
        if whose and is_whole and whose.may_be("gent") and not (head.english == "damage" and whose.cases is None):
            return whose
        self.at = start
        return None

    def _take_extras(self, group: Group) -> None:
        prep, start = "", self.at
        is_a_token = group.is_("thing", "token") or group.is_("subtype")
        if is_a_token and self.peek().is_("prep", "with", "from"):
            # «Коты с Колесницы».
            if (maker := self.group()) and speaks_of(maker.head, "token") and not maker.must_be("ablt"):
                group.extras.append(replace(maker, prep="from"))
                return
            self.at = start
        if self.peek().is_("prep", "on") and self.peek(1).kind == "number" and (held := self.group()):
            # «Фиал на двух каунтерах», «Лилиана на трёх».
            noun = "loyalty" if "planeswalker" in group.types else "counter" if speaks_of(group.head, "counter") else ""
            if held.is_("noun", "counter", "loyalty") or (noun and held.is_bare_number and held.must_be("loct")):
                group.extras.append(replace(held, prep="with", head=held.head or Word("noun", noun)))
            else:
                self.at = start
        while True:
            start = self.at
            while self.peek().is_("link", "and", "comma", "clause") and (prep or self.peek(1).is_("prep", "without")):
                self.next()
            if not (self.peek().is_("prep", "with", "without", "under") or (prep and self.at > start)):
                self.at = start
                return
            extra = self.group()
            prep = (extra.prep or prep) if extra else ""
            is_borne = extra is not None and (
                extra.is_("keyword")
                or extra.is_("noun", *_BORNE)
                or ((extra.is_worn or _is_cast_on_it(extra, prep)) and prep != "without")
            )
            if not (extra and is_borne and prep in ("with", "without", "under")) or (
                prep != "without" and not extra.may_be("ablt") and extra.count is None
            ):
                self.at = start
                return
            extra.prep = prep
            group.extras.append(extra)
            if self.peek().is_("prep", "on") and self.peek(1).typed in ("нем", "ней") and not extra.is_("keyword"):
                self.at += 2
            if self.peek().kind == "size" and group.is_("thing", "creature", "token") and not group.has("size"):
                # «Существо с Полётом 3/3».
                group.mods.append(self.next())


def items_of(words: list[Word]) -> list[Item]:
    grouper, items = _Grouper(words), list[Item]()
    while grouper.at < len(words):
        is_a_predicate = grouper.peek().kind == "state" and grouper.peek().cases is None
        items.append((None if is_a_predicate else grouper.group()) or grouper.next())
    return items
