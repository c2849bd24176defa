"""Cutting a Russian question into clauses."""

from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.appositions import with_relatives_first, without_its_apposition
from kb.questions.translation.asked import find_the_questions
from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.corrections import as_they_are_meant
from kb.questions.translation.grouping import items_of
from kb.questions.translation.groups import Group, Item
from kb.questions.translation.traits import has_modes, takes_a_target
from kb.questions.translation.words import Word
from ontology.values import replace

_COORDINATE = ("stop", "query", "comma", "and", "and_but", "then", "clause", "or", "so")
_GOVERN_AN_INFINITIVE = ("stop", "let", "help", "suffice", "force", "cost")


def clauses_of(words: list[Word]) -> list[Clause]:
    openings = [Clause(words=[replace(each, kind="clause")], opens=True) for each in words if each.kind == "opening"]
    runs = _runs(items_of([each for each in words if each.kind != "opening"]))
    clauses = _joined([_as_a_relative(each) for link, items in runs for each in _cut(link, items)])
    clauses = with_relatives_first(_unbroken(as_they_are_meant(clauses)))
    for clause in clauses:
        for each in filter(None, (clause, clause.infinitive)):
            each.groups = list(map(without_its_apposition, each.groups))
    clauses = [each for clause in clauses for each in _one_spell_each(clause)]
    find_the_questions(clauses, [link for link, _ in runs])
    for before, clause in pairwise(clauses):
        clause.opens |= before.link in ("stop", "query") and not (before.verb or before.groups or before.words)
    clauses = [each for each in clauses if not each.is_empty]
    for clause in clauses[:1] if openings else ():
        clause.opens = True
    return openings + clauses


def _runs(items: list[Item]) -> list[tuple[str, list[Item]]]:
    """What stands between links. Of several links in a row the weightiest counts, but an end of a sentence is kept."""
    runs: list[tuple[str, list[Item]]] = [("stop", [])]
    for item in items:
        link, last = item.english if isinstance(item, Word) and item.kind == "link" else "", runs[-1]
        if isinstance(item, Group) and item.is_("pronoun", "which"):
            runs[len(runs) - (not last[1]) :] = [("relative", [item])]
        elif link not in ("", *SUBORDINATE, *_COORDINATE):
            raise UnclearError
        elif link == "then" and _is_only_a_subject(last[1]):
            # «Опп потом кидает Шок».
            runs[-1] = (last[0] if last[0] in SUBORDINATE else "then", last[1])
            runs[-1:-1] = [(last[0], [])] if last[0] in ("stop", "query") else []
        elif not link:
            last[1].append(item)
        elif last[1] or (last[0] in ("stop", "query") and len(runs) > 1 and link != "comma"):
            runs.append((link, []))
        elif link != "comma" and not (last[0] == "then" and link == "and"):
            runs[-1] = (link, [])
    return runs


def _is_only_a_subject(items: list[Item]) -> bool:
    groups = [each for each in items if isinstance(each, Group)]
    is_open = all(each.kind in ("can", "asks", "wh", "adverb") for each in items if isinstance(each, Word))
    return bool(items) and is_open and all((each.is_player or each.is_pronoun) and not each.prep for each in groups)


def _cut(link: str, items: list[Item]) -> list[Clause]:
    """In chat a new clause may begin with no mark."""
    clauses = [Clause(link)]
    current = clauses[0]
    for place, item in enumerate(items):
        after = items[place + 1] if place + 1 < len(items) else None
        if isinstance(item, Word) and item.kind == "not" and isinstance(after, Group):
            after.is_denied = True
            continue
        if isinstance(item, Group) and (player := _whose_life(current, item)):
            # «Я на 1 жизни».
            current.groups = [replace(player, prep="near"), replace(item, prep="", head=Word("noun", "life"))]
            if isinstance(after, Group) and after.prep == "with":
                # «На 1 жизни с Ареной».
                after.prep, after.cases = "", None
                clauses.append(current := Clause("and"))
                current.add(replace(player, prep="near"))
            elif after is not None:
                clauses.append(current := Clause("comma"))
                current.add(player)
            continue
        if isinstance(item, Word) and item.kind == "verb" and current.verb and item.verb.form == "base":
            if current.verb.english not in _GOVERN_AN_INFINITIVE or current.infinitive:
                raise UnclearError
            current.infinitive = Clause("purpose")
            current = current.infinitive
        elif _opens_a_clause(clauses[-1], item):
            carried = _subject_at_the_end(current, item)
            clauses.append(current := Clause("comma"))
            for each in carried:
                current.add(each)
        current.add(item)
    return clauses


def _unbroken(clauses: list[Clause]) -> list[Clause]:
    """«Могу ли я, не снимая их, снарядить его?»"""
    for at, (first, inserted, rest) in enumerate(zip(clauses, clauses[1:], clauses[2:], strict=False)):
        is_broken_off = first.has("can") and not first.verb and all(each.is_player for each in first.groups)
        is_inserted = inserted.link in SUBORDINATE or (inserted.verb and inserted.verb.verb.form == "ing")
        if is_broken_off and is_inserted and rest.link == "comma" and rest.verb and rest.verb.verb.form == "base":
            first.merge(rest)
            return [*clauses[: at + 2], *clauses[at + 3 :]]
    return clauses


def _as_a_relative(piece: Clause) -> Clause:
    """«Рагаван, разыгранный рывком» is one «который был разыгран»."""
    verb = piece.verb
    if (
        verb
        and verb.verb.form == "adjective"
        and piece.link == "comma"
        and not piece.sees(lambda each: each.before_verb)
    ):
        piece.link = "relative"
        verb.verb = verb.verb._replace(
            form="done" if verb.verb.is_passive else "past" if "ш" in verb.typed[-6:] else "present"
        )
        piece.groups.insert(0, Group(head=Word("pronoun", "which"), cases=frozenset({"nomn"}), before_verb=True))
    return piece


def _one_spell_each(clause: Clause) -> list[Clause]:
    """«Кидаю в него Шок и Болт» is two casts."""
    spells = next((each for each in clause.bare if each.is_spell and each.listed), None)
    aims = [each for each in clause.groups if is_an_aim(each)]
    is_told = clause.verb is not None and clause.verb.verb.form in ("past", "present") and not clause.has("can")
    if not (spells and is_told and len(aims) == 1 and all(each.is_spell for each in spells.listed)):
        return [clause]
    if clause.link in SUBORDINATE or aims[0].listed or aims[0].head is None:
        return [clause]
    again = replace(aims[0], is_told_again=aims[0].is_thing)
    later = [Clause("then", clause.verb, [replace(each, before_verb=False), replace(again)]) for each in spells.listed]
    spells.listed = []
    for each in (clause, *later):
        # «Выбор и Шок в оппонента».
        is_aimed = any(one.is_spell and (not one.is_("card") or takes_a_target(one.head)) for one in each.bare)
        each.groups = [one for one in each.groups if is_aimed or not is_an_aim(one)]
    later[-1].groups = [
        replace(each, is_told_again=each.is_told_again and clause.sees(is_an_aim)) for each in later[-1].groups
    ]
    return [clause, *later]


def _whose_life(clause: Clause, group: Group) -> Group | None:
    is_a_total = group.prep == "on" and group.count is not None and (group.is_("noun", "life") or group.is_bare_number)
    if is_a_total and clause.is_empty and group.head and clause.link == "stop":
        return Group(head=Word("pronoun", "i"))
    is_alone = not clause.verb and len(clause.groups) == 1 and clause.groups[0].is_player and not clause.groups[0].prep
    return clause.groups[0] if is_a_total and is_alone else None


def _opens_a_clause(clause: Clause, item: Item) -> bool:
    if isinstance(item, Group):
        is_had = clause.verb is None and clause.sees(lambda each: each.prep == "near" and each.is_player)
        is_a_holder = item.prep == "near" and item.is_player
        return is_had and bool(clause.bare) and (is_a_holder or (item.is_player and item.must_be("nomn")))
    if item.kind == "clause" or clause.has("clause"):
        return clause.is_whole
    if item.kind == "wh" or (item.kind == "can" and item.verb.form != "base"):
        if item.kind == "can" and clause.verb and clause.verb.verb.form == "base" and not clause.has("can"):
            # «Шок кинуть могу?»
            return False
        is_open = item.kind == "wh" and not clause.has("wh") and not (clause.verb and clause.bare[1:])
        is_open = is_open and not (clause.verb and clause.verb.verb.agrees == "i") and item.english != "happens"
        if clause.verb is None and clause.sees(lambda each: each.prep == "under") and not clause.groups[0].prep:
            return False
        return clause.is_whole and not (is_open and clause.verb) and not clause.has("wh") and not clause.has("be")
    is_had = clause.sees(lambda each: each.prep == "near") and bool(clause.bare) and not clause.has("wh")
    return item.kind == "verb" and (clause.verb is not None or (is_had and item.verb.agrees == "i"))


def _subject_at_the_end(clause: Clause, item: Item) -> list[Group]:
    last = clause.groups[-1] if clause.groups else None
    if not isinstance(item, Word) or item.kind not in ("verb", "can") or last is None or last.prep:
        return []
    is_a_subject = (last.is_player or last.is_pronoun) and last.must_be("nomn") and len(clause.groups) > 1
    if not is_a_subject and item.verb.agrees != "i" and item.verb.form in ("past", "present"):
        # There is no telling whose verb it is.
        raise UnclearError
    return [clause.groups.pop()] if is_a_subject else []


def _is_listed(clause: Clause) -> bool:
    is_named = bool(clause.groups) and not clause.groups[0].prep and not clause.groups[0].is_denied
    return is_named and not clause.has_a_predicate and not clause.sees(lambda each: each.prep == "near")


def _joined(pieces: list[Clause]) -> list[Clause]:
    """A list, or an adverb between commas, is no clause of its own."""
    clauses: list[Clause] = []
    for piece in pieces:
        last = clauses[-1] if clauses and piece.link in ("and", "comma") else None
        host = last and (last.infinitive or last)
        if piece.has("chat") and all(each.is_player and not each.prep for each in piece.groups) and not piece.verb:
            # «Я новичок», «мы поспорили».
            piece.groups = piece.groups if any(each.kind != "chat" for each in piece.words) else []
        is_empty = not (piece.verb or piece.groups) and all(each.kind == "chat" for each in piece.words)
        is_a_sigh = (
            len(piece.groups) == 1
            and not piece.has_a_predicate
            and [each.typed for each in piece.groups[0].mods] == ["все"]
        )
        if is_a_sigh and piece.groups[0].head is None and piece.link == "stop":
            # «Всё, он мёртв?»
            piece.groups.clear()
            is_empty = not piece.words
        if is_empty:
            piece.words.clear()
            clauses += [piece] if piece.link != "comma" else []
        elif cast := _cast_that_it_tells_of(piece, clauses):
            if piece.link in ("then", "and"):
                # «С руки и потом с флешбэка» is two casts.
                piece.link, piece.verb = "then", cast.verb
                piece.groups = [replace(each, is_told_again=each.is_thing) for each in cast.bare]
                clauses.append(piece)
            else:
                cast.words += piece.words
        elif clauses and _only_gives_x(piece) and clauses[-1].sees(lambda each: each.is_("card")):
            clauses[-1].groups.append(replace(piece.groups[-1], prep="with"))
        elif last and _tells_its_modes(piece, last):
            piece.link = "purpose"
            clauses.append(piece)
        elif piece.link == "clause" and clauses and clauses[-1].verb and _only_dates(piece):
            # «Землю клал, но в прошлый ход».
            clauses[-1].word("adverb", "already")
            clauses[-1].merge(piece)
        elif last is None or host is None:
            clauses.append(piece)
        elif not (last.is_whole or last.groups or last.words):
            piece.link = last.link
            clauses[-1] = piece
        elif last.has("wh") and _is_a_guess(piece):
            continue
        elif piece.link == "comma" and _is_listed(piece) and last.link == "and_but" and _is_only_a_player(last):
            # «А оппонент — Талию».
            last.merge(piece)
        elif piece.link == "comma" and _is_listed(piece) and _awaits_a_name(last):
            last.words.append(Word("be", "present"))
            last.merge(piece)
        elif piece.link == "and" and _is_half_a_subject(last, piece):
            last.groups[-1].listed.append(piece.groups.pop(0))
            last.merge(piece)
        elif piece.link == "and" and host.verb and _is_listed(piece) and _means_also(host, piece.groups[0]):
            host.merge(piece)
        elif _is_listed(piece) and host.groups and _is_next(piece, host) and _goes_on_a_list(host.groups[-1], piece):
            _lend_a_noun(host.groups[-1], piece.groups[0])
            piece.groups[0].follows_a_pause = piece.link == "comma"
            host.groups[-1].listed.append(piece.groups.pop(0))
            host.merge(piece)
        elif piece.link == "comma" and not (last.is_whole or last.bare or last.has("retraction")):
            last.merge(piece)
        elif piece.link == "comma" and _is_a_tail(piece):
            host.merge(piece)
        else:
            clauses.append(piece)
    return clauses


def _cast_that_it_tells_of(piece: Clause, clauses: list[Clause]) -> Clause | None:
    """«…, но без кикера»."""
    is_a_way = not (piece.verb or piece.groups) and all(each.english.startswith("with") for each in piece.words)
    casts = [each for each in clauses if each.verb and each.verb.english in ("cast", "play", "give")]
    return casts[0] if is_a_way and len(casts) == 1 else None


def _only_gives_x(piece: Clause) -> bool:
    """«…, если X равен 2», «…и выбираю X = 4»."""
    is_bare = (piece.verb is None or piece.verb.english == "choose") and all(each.kind == "be" for each in piece.words)
    is_one = len(piece.groups) == 1 and piece.groups[0].is_("noun", "x") and piece.groups[0].count is not None
    return is_bare and is_one and piece.link in ("if", "and", "comma")


def _tells_its_modes(piece: Clause, last: Clause) -> bool:
    """«Разыграл Веление: уничтожить артефакт»."""
    is_bare = piece.verb is not None and piece.verb.verb.form == "base" and piece.link == "comma"
    is_bare = is_bare and not any(each.kind in ("can", "must", "want", "wh", "be", "decline") for each in piece.words)
    is_cast = last.verb is not None and last.verb.english in ("cast", "play", "give") and not last.has("can")
    return is_bare and is_cast and any(has_modes(each.head) for each in last.bare)


def _is_only_a_player(clause: Clause) -> bool:
    return not (clause.verb or clause.words) and [each.is_player and not each.prep for each in clause.groups] == [True]


def _only_dates(piece: Clause) -> bool:
    return not (piece.verb or piece.groups) and [each.english for each in piece.words] == ["last turn"]


def _is_a_guess(piece: Clause) -> bool:
    """«Сколько он стоит, ноль?»"""
    is_a_figure = all(each.head is None and not each.prep for each in piece.groups)
    return is_a_figure and len(piece.groups) == 1 and not (piece.verb or piece.words)


def _means_also(clause: Clause, group: Group) -> bool:
    """«Даёт +1/+1 и моему Гоблину»."""
    is_open = not any(each.is_thing and not each.before_verb and not each.must_be("ablt") for each in clause.groups)
    if is_open and group.is_thing and not group.may_be("ablt") and clause.sees(lambda each: each.must_be("ablt")):
        return not any(each.english in ("attack", "block") for each in [clause.verb] if each)
    return is_open and group.is_thing and (group.must_be("datv") or not clause.sees(lambda each: not each.before_verb))


def _awaits_a_name(clause: Clause) -> bool:
    """«Атакующее существо — Дрейк», «его цель — оппонент»."""
    if len(clause.groups) != 1 or clause.is_whole or clause.groups[0].prep or clause.groups[0].listed:
        return False
    sort = clause.groups[0]
    return sort.is_("noun", "target") or (
        sort.is_("thing") and bool(sort.mods or sort.owner or sort.is_("thing", "attacker", "blocker"))
    )


def _lend_a_noun(before: Group, group: Group) -> None:
    """«Три небазовые земли и две базовые»."""
    last = (before, *before.listed)[-1]
    is_described = group.has("quality") or (group.count is not None and group.owner is not None)
    if group.head is None and is_described and not group.has("size") and last.head and last.is_("thing"):
        group.head = replace(last.head)


def _is_half_a_subject(first: Clause, second: Clause) -> bool:
    is_open = not first.is_whole and bool(first.groups) and first.groups[-1].is_thing
    return is_open and bool(second.groups) and second.groups[0].is_thing and not second.groups[0].prep


def _goes_on_a_list(last: Group, piece: Clause) -> bool:
    first = piece.groups[0]
    is_alike = last.cases is None or first.may_be(*last.cases) or last.count is not None or first.count is not None
    is_a_doer = first.is_player and first.must_be("nomn")
    is_placed = last.is_("zone") or last.is_("time") or last.prep == "near"
    is_placed = (
        is_placed
        or piece.sees(lambda each: each.is_("zone", "stack"))
        or (last.is_bare_number and first.is_thing and piece.link == "and")
    )
    is_a_pairing = last.is_spell and "creature" in first.types and piece.link == "comma"
    if is_a_pairing and piece.sees(lambda each: each.prep == "against"):
        # «Укус: Гризли против Вурма».
        for each in piece.groups:
            each.prep, each.cases = "on" if each.prep == "against" else "using", None
        return False
    return is_alike and not (is_a_doer or is_placed or first.is_pronoun or piece.bare[1:] or piece.has("retraction"))


def _is_next(piece: Clause, host: Clause) -> bool:
    """After a mere comma a list goes on only from where it stood: not in «сакаю его после блока, атакующий…»."""
    listed, whole = Clause(groups=host.groups[-1:]).span, host.span
    return piece.link != "comma" or host.verb is None or not (listed and whole) or listed[1] == whole[1]


def _is_a_tail(piece: Clause) -> bool:
    is_denied = piece.sees(lambda each: each.is_denied or each.prep == "near") or piece.has("retraction")
    return not (piece.is_whole or is_denied or any(not each.is_("noun", "x") for each in piece.bare))
