"""Cutting a Russian question into clauses, and finding the one that asks."""

from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.appositions import with_relatives_first, without_its_apposition
from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.corrections import as_they_are_meant
from kb.questions.translation.groups import Group, Item, items_of
from kb.questions.translation.words import Word
from ontology.values import replace

_COORDINATE = ("stop", "query", "comma", "and", "and_but", "then", "clause", "or", "so")
_GOVERN_AN_INFINITIVE = ("stop", "let", "help", "suffice", "force", "cost")


def clauses_of(words: list[Word]) -> list[Clause]:
    runs = _runs(items_of(words))
    clauses = _joined([_as_a_relative(each) for link, items in runs for each in _cut(link, items)])
    clauses = with_relatives_first(as_they_are_meant(clauses))
    for clause in clauses:
        for each in filter(None, (clause, clause.infinitive)):
            each.groups = list(map(without_its_apposition, each.groups))
    clauses = [each for clause in clauses for each in _one_spell_each(clause)]
    _find_the_question(clauses, [link for link, _ in runs])
    for before, clause in pairwise(clauses):
        clause.opens |= before.link in ("stop", "query") and not (before.verb or before.groups or before.words)
    return [each for each in clauses if each.verb or each.groups or each.words]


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
        verb.verb = verb.verb._replace(form="done" if verb.verb.is_passive else "present")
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
            cast.words += piece.words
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
        elif piece.link == "comma" and _is_listed(piece) and _awaits_a_name(last):
            last.words.append(Word("be", "present"))
            last.merge(piece)
        elif piece.link == "and" and _is_half_a_subject(last, piece):
            last.groups[-1].listed.append(piece.groups.pop(0))
            last.merge(piece)
        elif piece.link == "and" and host.verb and _is_listed(piece) and _means_also(host, piece.groups[0]):
            host.merge(piece)
        elif _is_listed(piece) and host.groups and _goes_on_a_list(host.groups[-1], piece):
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
    if group.head is None and group.has("quality") and last.is_("thing"):
        group.head = last.head


def _is_half_a_subject(first: Clause, second: Clause) -> bool:
    is_open = not first.is_whole and bool(first.groups) and first.groups[-1].is_thing
    return is_open and bool(second.groups) and second.groups[0].is_thing and not second.groups[0].prep


def _goes_on_a_list(last: Group, piece: Clause) -> bool:
    first = piece.groups[0]
    is_alike = last.cases is None or first.may_be(*last.cases) or last.count is not None or first.count is not None
    is_a_doer = first.is_player and first.must_be("nomn")
    is_placed = last.is_("zone") or last.is_("time") or last.prep == "near"
    is_a_pairing = last.is_spell and "creature" in first.types and piece.link == "comma"
    if is_a_pairing and piece.sees(lambda each: each.prep == "against"):
        # «Укус: Гризли против Вурма».
        for each in piece.groups:
            each.prep, each.cases = "on" if each.prep == "against" else "using", None
        return False
    return is_alike and not (is_a_doer or is_placed or first.is_pronoun or piece.bare[1:] or piece.has("retraction"))


def _is_a_tail(piece: Clause) -> bool:
    is_denied = piece.sees(lambda each: each.is_denied or each.prep == "near") or piece.has("retraction")
    return not (piece.is_whole or is_denied or any(not each.is_("noun", "x") for each in piece.bare))


def _find_the_question(clauses: list[Clause], links: list[str]) -> None:
    """By its words, or else by its tone: the last main clause before the question mark."""
    end = next((at for at, each in enumerate(clauses) if each.link == "query"), len(clauses))
    if links.count("query") > 1 and any(each.is_whole for each in clauses[end:]):
        raise UnclearError
    start = max(
        (at for at, each in enumerate(clauses[:end]) if each.link == "stop" and _goes_on(clauses[at:end])), default=0
    )
    mains, is_main = list[Clause](), True
    for clause in (each for each in clauses[start:end] if each.verb or each.groups or each.words):
        is_main = (
            is_main
            if clause.link in ("and", "and_but", "then") and not clause.has("can")
            else clause.link not in SUBORDINATE
        )
        is_finite = clause.verb is None or clause.verb.verb.form not in ("ing", "adjective")
        mains += [clause] if is_main and is_finite and not clause.is_a_preface else []
    sentence = [each for each in clauses[start:end] if not each.is_empty]
    if not mains and [each.link for each in sentence] == ["because"]:
        # «Он ведь может блочить?»
        mains, sentence[0].link = sentence, "stop"
    marked = [each for each in mains if each.has("wh") or each.has("asks") or each.has("inquiry")]
    marked = marked or [each for each in mains if each.has("can") and not each.has("not")]
    if len(mains) > 1 and mains[-1].link == "or" and mains[-1].verb and not mains[-1].bare and mains[-2].verb:
        # «Он умрёт или выживет?» asks the first.
        second = mains.pop()
        second.is_asked, marked = True, [each for each in marked if each is not second]
    if len(marked) > 1 or not mains or (not marked and ("query" not in links or mains[-1].link == "or")):
        raise UnclearError
    asked = (marked or mains)[-1]
    if not marked and asked.link == "and" and len(mains) > 1 and mains[-2].verb and mains[-2].verb.verb.agrees != "i":
        # It may ask both.
        raise UnclearError
    asked.is_asked = True


def _goes_on(clauses: list[Clause]) -> bool:
    return any(each.verb or each.groups or each.words for each in clauses)
