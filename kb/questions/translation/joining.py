"""Joining the pieces between commas that are no clauses of their own."""

from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.traits import has_modes
from kb.questions.translation.words import Word
from ontology.values import replace


def _is_listed(clause: Clause) -> bool:
    is_named = bool(clause.groups) and not clause.groups[0].prep and not clause.groups[0].is_denied
    return is_named and not clause.has_a_predicate and not clause.sees(lambda each: each.prep == "near")


def joined(pieces: list[Clause]) -> list[Clause]:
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
        elif (
            last
            and last.verb
            and last.verb.english in ("cast", "play", "give", "resolve")
            and (named := _what_it_names(piece))
        ):
            last.groups.append(named)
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
        elif _is_listed(piece) and _is_a_second_cast(host, piece):
            piece.link, piece.verb = "then", host.verb
            piece.groups[:0] = [replace(each) for each in host.bare if each.is_player and each.may_be("nomn")]
            for group in piece.groups:
                group.before_verb = group.is_player and not group.prep
            clauses.append(piece)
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


def _what_it_names(piece: Clause) -> Group | None:
    """«…и называю белый цвет», «…и выбирает чётное»."""
    if not (piece.verb and piece.verb.english in ("name", "choose") and len(piece.groups) == 1 and not piece.words):
        return None
    (named,) = piece.groups
    is_a_word = (named.head is None or named.is_("noun", "color")) and [each.kind for each in named.mods] == ["quality"]
    return Group("naming", mods=named.mods) if is_a_word else None


def _tells_its_modes(piece: Clause, last: Clause) -> bool:
    """«Разыграл Веление: уничтожить артефакт»."""
    is_cast = last.verb is not None and last.verb.english in ("cast", "play", "give") and not last.has("can")
    if not (is_cast and any(has_modes(each.head) for each in last.bare)):
        return False
    is_chosen = (piece.verb is None or piece.verb.english == "choose") and piece.sees(is_an_aim)
    if is_chosen and [each.is_("noun", "damage") for each in piece.bare] == [True] and not piece.words:
        # «…, выбираю 2 урона в Гризли».
        piece.verb = Word("verb", "deal")
        return True
    is_bare = piece.verb is not None and piece.verb.verb.form == "base" and piece.link == "comma"
    return is_bare and not any(each.kind in ("can", "must", "want", "wh", "be", "decline") for each in piece.words)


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
    is_described = (group.has("quality") and not group.has("quality", "nontoken")) or (
        group.count is not None and group.owner is not None
    )
    if group.head is None and is_described and not group.has("size") and last.head and last.is_("thing"):
        group.head = replace(last.head)


def _is_a_second_cast(first: Clause, second: Clause) -> bool:
    """«Кидаю Шок в Гризли и Болт в Гиганта»."""
    is_told = first.verb is not None and first.verb.verb.form in ("past", "present") and first.link not in SUBORDINATE
    is_bare = not second.words and len(second.bare) == 1
    return (
        is_told
        and is_bare
        and all(
            each.sees(is_an_aim) and any(one.is_spell and one.is_("card") for one in each.bare)
            for each in (first, second)
        )
    )


def _is_half_a_subject(first: Clause, second: Clause) -> bool:
    # «Я в ответ Ангела и блинкаю Гризли» has a subject already.
    has_one = first.sees(lambda each: each.is_player and not each.prep) or (
        second.verb and second.verb.verb.agrees == "i"
    )
    is_open = not first.is_whole and bool(first.groups) and first.groups[-1].is_thing and not has_one
    return is_open and bool(second.groups) and second.groups[0].is_thing and not second.groups[0].prep


def _goes_on_a_list(last: Group, piece: Clause) -> bool:
    first = piece.groups[0]
    is_alike = last.cases is None or first.may_be(*last.cases) or last.count is not None or first.count is not None
    is_a_doer = first.is_player and first.must_be("nomn")
    is_placed = last.is_("zone") or last.is_("time") or last.prep == "near"
    is_placed = (
        is_placed
        or piece.sees(lambda each: each.is_("zone", "stack"))
        or (last.is_bare_number and not last.listed and first.is_thing and piece.link == "and")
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
    is_placed, was_placed = (each.sees(lambda one: one.is_("zone") and one.prep) for each in (piece, host))
    if is_placed and (piece.link == "comma" if host.verb else was_placed):
        return False
    listed, whole = Clause(groups=host.groups[-1:]).span, host.span
    return piece.link != "comma" or host.verb is None or not (listed and whole) or listed[1] == whole[1]


def _is_a_tail(piece: Clause) -> bool:
    is_denied = piece.sees(lambda each: each.is_denied or each.prep == "near") or piece.has("retraction")
    return not (piece.is_whole or is_denied or any(not each.is_("noun", "x") for each in piece.bare))
