"""Cutting a Russian question into clauses, and finding the one that asks."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.translation.groups import Group, Item, items_of
from kb.questions.translation.words import Word

SUBORDINATE = ("if", "when", "while", "because", "after", "before", "purpose", "relative", "that", "although")
_PREDICATES = ("verb", "be", "can", "must", "want", "goes on", "decline", "inquiry")
_GOVERN_AN_INFINITIVE = ("stop", "let", "help", "suffice", "force")


@dataclass(slots=True, eq=False)
class Clause:
    """Wording a clause takes its parts away. Whatever is left at the end wasn't understood."""

    link: str = "stop"
    verb: Word | None = None
    groups: list[Group] = field(default_factory=list)
    # All the other words. Those before the verb are also in `early`.
    words: list[Word] = field(default_factory=list)
    early: list[Word] = field(default_factory=list)
    # What its verb governs: «мешает вернуть».
    infinitive: "Clause | None" = None
    is_asked: bool = False
    # A sentence begins with it, whatever its link.
    opens: bool = False
    # One more card is listed after its own.
    opens_a_pair: bool = False
    # What «сколько» counts.
    counted: Group | None = None

    def take(self, fits: Callable[[Group], object]) -> Group | None:
        found = next(filter(fits, self.groups), None)
        if found:
            self.groups.remove(found)
        return found

    def sees(self, fits: Callable[[Group], object]) -> bool:
        return any(map(fits, self.groups))

    def has(self, kind: str, *english: str) -> bool:
        return any(each.is_(kind, *english) for each in self.words)

    def word(self, kind: str, *english: str) -> Word | None:
        found = next((each for each in self.words if each.is_(kind, *english)), None)
        if found:
            self.words.remove(found)
        return found

    @property
    def bare(self) -> list[Group]:
        return [each for each in self.groups if not each.prep]

    @property
    def has_a_predicate(self) -> bool:
        return self.verb is not None or any(each.kind in (*_PREDICATES, "state", "none", "wh") for each in self.words)

    @property
    def is_whole(self) -> bool:
        """«У меня Шок» needs no verb."""
        is_placed = self.sees(lambda each: each.prep == "near" or (each.prep in ("on", "in") and _is_a_place(each)))
        return self.has_a_predicate or self.has("clause") or (is_placed and bool(self.bare))

    def add(self, item: Item) -> None:
        is_early = self.verb is None and not self.has("be")
        if isinstance(item, Group):
            item.before_verb = is_early
            self.groups.append(item)
        elif item.kind == "verb":
            self.verb = item
        else:
            self.words.append(item)
            self.early += [item] if is_early else []


def _is_a_place(group: Group) -> bool:
    return group.is_("zone") or (not group.is_("time") and group.cases is not None and "loct" in group.cases)


def clauses_of(words: list[Word]) -> list[Clause]:
    runs = _runs(items_of(words))
    clauses = _joined([each for link, items in runs for each in _cut(link, items)])
    clauses = _corrected(_without_denials(clauses))
    _find_the_question(clauses, [link for link, _ in runs])
    for before, clause in pairwise(clauses):
        clause.opens = before.link in ("stop", "query") and not (before.verb or before.groups or before.words)
    return [each for each in clauses if each.verb or each.groups or each.words]


def _runs(items: list[Item]) -> list[tuple[str, list[Item]]]:
    """What stands between links. Of several links in a row the weightiest counts, but an end of a sentence is kept."""
    runs: list[tuple[str, list[Item]]] = [("stop", [])]
    for item in items:
        link, last = item.english if isinstance(item, Word) and item.kind == "link" else "", runs[-1]
        if isinstance(item, Group) and item.is_("pronoun", "which"):
            runs[len(runs) - (not last[1]) :] = [("relative", [item])]
        elif not link:
            last[1].append(item)
        elif last[1] or (last[0] in ("stop", "query") and len(runs) > 1 and link != "comma"):
            runs.append((link, []))
        elif link != "comma" and not (last[0] == "then" and link == "and"):
            runs[-1] = (link, [])
    return runs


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
            if after is not None:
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


def _whose_life(clause: Clause, group: Group) -> Group | None:
    is_a_total = group.prep == "on" and group.count is not None and (group.is_("noun", "life") or group.is_bare_number)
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
        is_open = item.kind == "wh" and not clause.has("wh") and not (clause.verb and clause.bare[1:])
        is_open = is_open and not (clause.verb and clause.verb.verb.agrees == "i") and item.english != "happens"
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
    for piece, following in pairwise(pieces):
        piece.opens_a_pair = following.link == "and" and _is_listed(following) and following.groups[0].is_("card")
    for piece in pieces:
        last = clauses[-1] if clauses and piece.link in ("and", "comma") else None
        host = last and (last.infinitive or last)
        is_empty = not (piece.verb or piece.groups) and all(each.kind == "chat" for each in piece.words)
        if is_empty:
            piece.words.clear()
            clauses += [piece] if piece.link != "comma" else []
        elif last is None or host is None:
            clauses.append(piece)
        elif not (last.is_whole or last.groups or last.words):
            piece.link = last.link
            clauses[-1] = piece
        elif last.has("wh") and _is_a_guess(piece):
            continue
        elif _is_listed(piece) and host.groups and _counts_what_follows(host.groups[-1], piece):
            piece.groups[0].prep, piece.groups[0].cases = host.groups[-1].prep, host.groups.pop().cases
            _merge(host, piece)
        elif piece.link == "and" and _is_half_a_subject(last, piece):
            last.groups[-1].listed.append(piece.groups.pop(0))
            _merge(last, piece)
        elif _is_listed(piece) and host.groups and _goes_on_a_list(host.groups[-1], piece):
            host.groups[-1].listed.append(piece.groups.pop(0))
            _merge(host, piece)
        elif piece.link == "comma" and not (last.is_whole or last.bare or last.has("retraction")):
            _merge(last, piece)
        elif piece.link == "comma" and _is_a_tail(piece):
            _merge(host, piece)
        else:
            clauses.append(piece)
    return clauses


def _is_a_guess(piece: Clause) -> bool:
    """«Сколько он стоит, ноль?»"""
    is_a_figure = all(each.head is None and not each.prep for each in piece.groups)
    return is_a_figure and len(piece.groups) == 1 and not (piece.verb or piece.words)


def _counts_what_follows(last: Group, piece: Clause) -> bool:
    """«Блочу двумя: Львом и Трупом»."""
    is_a_sum = last.is_bare_number or (last.is_("thing", "creature") and not (last.mods or last.extras or last.owner))
    return is_a_sum and last.count == 2 and piece.link == "comma" and piece.groups[0].is_("card") and piece.opens_a_pair


def _is_half_a_subject(first: Clause, second: Clause) -> bool:
    is_open = not first.is_whole and bool(first.groups) and first.groups[-1].is_thing
    return is_open and bool(second.groups) and second.groups[0].is_thing and not second.groups[0].prep


def _goes_on_a_list(last: Group, piece: Clause) -> bool:
    first = piece.groups[0]
    is_alike = last.cases is None or first.may_be(*last.cases) or last.count is not None or first.count is not None
    is_a_doer = first.is_player and first.must_be("nomn")
    is_placed = last.is_("zone") or last.is_("time") or last.prep == "near"
    return is_alike and not (is_a_doer or is_placed or first.is_pronoun or piece.bare[1:] or piece.has("retraction"))


def _is_a_tail(piece: Clause) -> bool:
    is_denied = piece.sees(lambda each: each.is_denied or each.prep == "near") or piece.has("retraction")
    return not (piece.is_whole or is_denied or any(not each.is_("noun", "x") for each in piece.bare))


def _merge(clause: Clause, rest: Clause) -> None:
    is_late = clause.verb is not None or clause.has("be")
    for group in rest.groups:
        group.before_verb = group.before_verb and not is_late
    clause.verb, clause.infinitive = clause.verb or rest.verb, clause.infinitive or rest.infinitive
    clause.groups += rest.groups
    clause.words += rest.words
    clause.early += [] if is_late else rest.early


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
            _merge(host, clause)
        elif last and clause.link == "and_but" and _is_put_right(last, clause):
            last.word("not")
            last.verb = None
            _merge(last, clause)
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
        is_main = is_main if clause.link in ("and", "and_but", "then") else clause.link not in SUBORDINATE
        is_finite = clause.verb is None or clause.verb.verb.form not in ("ing", "adjective")
        mains += [clause] if is_main and is_finite else []
    marked = [each for each in mains if each.has("wh") or each.has("asks") or each.has("inquiry")]
    marked = marked or [each for each in mains if each.has("can") and not each.has("not")]
    if len(marked) > 1 or not mains or (not marked and ("query" not in links or mains[-1].link == "or")):
        raise UnclearError
    asked = (marked or mains)[-1]
    if not marked and asked.link == "and" and len(mains) > 1 and mains[-2].verb and mains[-2].verb.verb.agrees != "i":
        # It may ask both.
        raise UnclearError
    asked.is_asked = True


def _goes_on(clauses: list[Clause]) -> bool:
    return any(each.verb or each.groups or each.words for each in clauses)
