"""What is denied or taken back: «не с руки, а с кладбища», «в Элементаля, то есть нет, в Кентавра»."""

from kb.questions.choices import UnclearError
from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import Group


def as_they_are_meant(clauses: list[Clause]) -> list[Clause]:
    return _corrected(_without_denials(_without_what_was_given_up(clauses)))


def _without_what_was_given_up(clauses: list[Clause]) -> list[Clause]:
    """«Хотел ответить Ростом, но передумал». What could have been blocked or paid is said not to have been."""
    kept: list[Clause] = []
    for clause in clauses:
        last = kept[-1] if kept else None
        is_given_up = not (clause.verb or clause.groups) and [each.kind for each in clause.words] == ["decline"]
        if not (last and last.verb and is_given_up and (last.word("want") or last.word("can") or last.word("would"))):
            kept.append(clause)
        elif any(_names_a_new_card(clauses, each) and not each.is_spell for each in last.groups):
            raise UnclearError
        elif last.verb.english in ("block", "pay"):
            last.words += clause.words
        else:
            kept[-1] = Clause(last.link)
    return kept


def _names_a_new_card(clauses: list[Clause], group: Group) -> bool:
    """A card that is passed by may be there all the same, so it can't be left out."""
    named = group.head.named if group.head else None
    others = (one for clause in clauses for each in clause.groups for one in (each, *each.listed) if one is not group)
    return named is not None and not any(each.head and each.head.named == named for each in others)


def _without_denials(clauses: list[Clause]) -> list[Clause]:
    """«Не с руки, а с кладбища» is «с кладбища»."""
    kept: list[Clause] = []
    for clause in clauses:
        last = kept[-1] if kept else None
        denied = last and next((each for each in (last.infinitive or last).groups if each.is_denied), None)
        if last and denied and clause.link == "and_but" and not (clause.verb and last.verb):
            host = last.infinitive or last
            if _names_a_new_card(clauses, denied):
                raise UnclearError
            host.groups.remove(denied)
            host.merge(clause)
        elif last and clause.link == "and_but" and _is_put_right(last, clause):
            last.word("not")
            last.verb = None
            last.merge(clause)
        elif last and last.verb and _only_contrasts(clause):
            continue
        elif last and _only_denies(clause) and not _names_a_new_card(clauses, clause.groups[0]):
            following = clauses[clauses.index(clause) + 1 :][:1]
            kept += [clause] if [each.link for each in following] == ["and_but"] and not following[0].verb else []
        else:
            kept.append(clause)
    return kept


def _is_put_right(first: Clause, second: Clause) -> bool:
    """«Не атакует, а блокирует»."""
    if not (first.verb and second.verb and first.has("not")) or first.verb.verb != second.verb.verb:
        return False
    return all(each.before_verb for each in first.groups) and not second.sees(lambda each: each.before_verb)


def _only_contrasts(clause: Clause) -> bool:
    """«…блочит, а не атакует»."""
    is_bare = not clause.groups and [each.kind for each in clause.words] == ["not"] and clause.link == "and_but"
    return (
        is_bare
        and clause.verb is not None
        and clause.verb.english in ("attack", "cast", "play", "die", "destroy", "target")
    )


def _only_denies(clause: Clause) -> bool:
    is_bare = not (clause.verb or clause.words) and len(clause.groups) == 1
    return is_bare and clause.groups[0].is_denied and clause.link in ("comma", "and_but")


def _corrected(clauses: list[Clause]) -> list[Clause]:
    """«В Элементаля, то есть нет, в Кентавра»: the later words take the place of the earlier."""
    kept: list[Clause] = []
    is_retracted = False
    for clause in clauses:
        while clause.word("retraction"):
            is_retracted = True
        if is_retracted and (clause.verb or clause.groups):
            kept = [each for each in kept if each.verb or each.groups or each.words]
            if not kept or clause.words:
                raise UnclearError
            _correct(kept[-1], clause, clauses)
            is_retracted = False
        elif not is_retracted or clause.words:
            kept.append(clause)
    if is_retracted:
        raise UnclearError
    return kept


def _correct(told: Clause, meant: Clause, clauses: list[Clause]) -> None:
    if meant.verb and not (told.verb and told.verb.english == meant.verb.english):
        raise UnclearError
    for group in meant.groups:
        alike = [
            each
            for each in told.groups
            if each.prep == group.prep and _sort_of(each) == _sort_of(group)
            if each.cases is None or group.may_be(*each.cases)
            if not meant.verb or each.before_verb == group.before_verb or each.is_bare_number
        ]
        if len(alike) != 1 or alike[0].listed or (not alike[0].is_spell and _is_passed_by(alike[0], clauses)):
            raise UnclearError
        if group.is_bare_number:
            alike[0].count = group.count
        else:
            group.before_verb = alike[0].before_verb
            told.groups[told.groups.index(alike[0])] = group


def _is_passed_by(group: Group, clauses: list[Clause]) -> bool:
    return bool(group.prep) and _names_a_new_card(clauses, group)


def _sort_of(group: Group) -> tuple[bool, bool]:
    return group.is_player and not group.prep, group.is_spell
