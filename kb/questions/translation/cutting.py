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
from kb.questions.translation.joining import joined
from kb.questions.translation.traits import takes_a_target
from kb.questions.translation.words import Word
from ontology.values import replace

_COORDINATE = ("stop", "query", "comma", "and", "and_but", "then", "clause", "or", "so")
_GOVERN_AN_INFINITIVE = ("stop", "let", "help", "suffice", "force", "cost")


def clauses_of(words: list[Word]) -> list[Clause]:
    openings = [Clause(words=[replace(each, kind="clause")], opens=True) for each in words if each.kind == "opening"]
    runs = _runs(items_of([each for each in words if each.kind != "opening"]))
    clauses = joined([_as_a_relative(each) for link, items in runs for each in _cut(link, items)])
    clauses = with_relatives_first(_unbroken(as_they_are_meant(clauses)))
    for clause in clauses:
        for each in filter(None, (clause, clause.infinitive)):
            each.groups = list(map(without_its_apposition, each.groups))
    clauses = [each for clause in clauses for one in _without_ready_clauses(clause) for each in _one_spell_each(one)]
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
        is_an_age = not (inserted.verb or inserted.groups) and inserted.has("adverb", "for a while")
        if is_an_age and not first.has_a_predicate and rest.link == "comma" and rest.verb:
            # «В моего Надсмотрщика (стоит давно) летит Шок».
            first.merge(rest)
            return [*clauses[: at + 1], *clauses[at + 3 :]]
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


def _without_ready_clauses(clause: Clause) -> list[Clause]:
    """«Блока нет» stands alone, whatever it was joined to."""
    ready = clause.word("clause") if clause.verb else None
    return [clause, Clause("comma", words=[ready])] if ready else [clause]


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
