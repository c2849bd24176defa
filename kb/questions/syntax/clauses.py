"""A question's clauses: cut at conjunctions and marks, then joined where a piece can't stand alone."""

from collections.abc import Sequence

from kb.questions.choices import Choices, MisfitError, UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.syntax.cursor import Cursor
from kb.questions.syntax.phrases import absorb
from kb.questions.syntax.trees import PEOPLE, THINGS, Clause, Phrase
from kb.questions.syntax.verbs import is_verb
from kb.questions.vocabulary import Sense

_WEAK_LINKS = ("comma", "and", "and_but", "clause")
_PAIRING_VERBS = ("attack", "block", "assign")
_SPEAKERS = ("i", "we", "you", "he", "everyone", "each_other")


def read_clauses(lexemes: Sequence[Lexeme], choices: Choices) -> list[Clause]:
    cursor = Cursor(lexemes, choices)
    pieces, queries = _cut(cursor)
    clauses: list[Clause] = []
    for place, piece in enumerate(pieces):
        following = pieces[place + 1 :]
        if not (clauses and clauses[-1].sentence == piece.sentence and _joins(clauses[-1], piece, following)):
            clauses.append(piece)
    for clause in clauses:
        clause.verb = clause.verb or ("be" if "be" in clause.marks else "")
        if "let" in clause.marks and cursor.russian and clause.phrases and clause.phrases[0].kind == "card":
            # "Позволяет ли Модель..."
            first = clause.phrases[0]
            first.prep = first.prep or ("under" if first.before_verb and "nomn" in (first.cases or ("nomn",)) else "")
        if (
            clause.verb == "serve"
            and clause.sentence in queries
            and any(each.is_("noun", "target") for each in clause.phrases)
        ):
            clause.marks.add("can")
        # A second question, such as "Is it tapped?", is no part of the scene.
        if clause.sentence in queries and not any(each.asks for each in clauses if each.sentence == clause.sentence):
            raise UnclearError(clause.span)
    return clauses


def _cut(cursor: Cursor) -> tuple[list[Clause], set[int]]:
    pieces: list[Clause] = []
    queries: set[int] = set()
    clause, start, sentence = Clause((0, 0)), 0, 0

    def close(link: str) -> None:
        nonlocal clause, start
        if clause.verb or clause.marks or clause.phrases:
            clause.span = cursor.since(start)
            pieces.append(clause)
        elif clause.link == "like":
            raise UnclearError(cursor.peek(-1).span)
        elif link in _WEAK_LINKS and (clause.link not in ("comma", "stop") or link == "comma"):
            link = clause.link
        clause, start = Clause((0, 0), link=link, sentence=sentence), cursor.at

    while not cursor.done:
        if _asks_something_else(cursor, clause):
            raise UnclearError(cursor.peek().span)
        if link := _link_at(cursor):
            if link == "query":
                queries.add(sentence)
            sentence += link in ("stop", "query")
            close("stop" if link == "query" else link)
            cursor.next()
            start = cursor.at
        elif _starts_anew(cursor, clause):
            close("chain")
        elif not absorb(cursor, clause):
            raise MisfitError(cursor.peek().span)
    close("stop")
    return pieces, queries


def _asks_something_else(cursor: Cursor, clause: Clause) -> bool:
    """When can I...; can only this creature...; can it target any creature."""
    word = cursor.peek().word
    if word in ("when", "whenever", "where", "когда", "где"):
        return (
            cursor.sees_any(("can", "legal", "do"), 1)
            or (cursor.sees("be", ahead=1) and not cursor.russian and cursor.peek(1).word != "there")
            or cursor.sees("can", ahead=2)
        )
    if word in ("only", "только") and cursor.sees("det"):
        return cursor.sees("can", "may", ahead=-1) and cursor.sees_any((*THINGS, *PEOPLE, "owner", "det"), 1)
    is_any = word == "any" or word.startswith("люб")
    return is_any and cursor.sees_any(("thing", "quality"), 1) and "not" not in clause.marks


def _link_at(cursor: Cursor) -> str | None:
    link = cursor.peek().senses.get("link")
    if link == "like" and cursor.sees("prep") and not cursor.sees("prep", ahead=1):
        return None
    if link == "and" and cursor.sees("prep") and cursor.sees_any(("verb", "when"), -1):
        return None
    if link == "or":
        raise UnclearError(cursor.peek().span)
    # "то" is also a form of "тот".
    return None if cursor.sees("det") and cursor.sees_any(THINGS, 1) and not cursor.sees("link", ahead=-1) else link


def _starts_anew(cursor: Cursor, clause: Clause) -> bool:
    if cursor.sees("can") and not cursor.sees("legal"):
        is_modal = cursor.russian or cursor.peek().word in ("can", "could", "may")
        return bool(clause.verb) or (
            is_modal
            and "be" in clause.marks
            and not clause.asks
            and len(clause.phrases) > 0
            and not cursor.sees("noun", "target", ahead=1)
        )
    if not clause.verb:
        return False
    infinitive = cursor.sees("prep", "to", "by") and cursor.sees_any(("verb", "be"), 1)
    return infinitive or cursor.sees_any(("be", "do")) or is_verb(cursor, clause)


def _sort(phrase: Phrase) -> str:
    if phrase.kind in PEOPLE or phrase.is_("pronoun", *_SPEAKERS):
        return "person"
    if phrase.kind in THINGS or phrase.kind == "pronoun" or phrase.has("size"):
        return "thing"
    return phrase.value if phrase.is_("noun", "team", "mode") else ""


def _arguments(clause: Clause) -> list[Phrase]:
    return [
        each for each in clause.phrases if _sort(each) or not each.kind or each.is_("noun", "damage", "one", "face")
    ]


def _joins(clause: Clause, piece: Clause, following: Sequence[Clause]) -> bool:
    """Makes `piece` part of `clause` where it belongs there."""
    if piece.link not in ("comma", "and", "and_but") or not _merges(clause, piece, following):
        return False
    clause.span = (clause.span[0], piece.span[1])
    return True


def _merges(clause: Clause, piece: Clause, following: Sequence[Clause]) -> bool:
    first = piece.phrases[0] if piece.phrases else None
    last = clause.phrases[-1] if clause.ends_in_phrase else None
    if piece.is_fragment and first:
        if (
            clause.asks
            and not clause.verb
            and piece.link == "comma"
            and all(each.prep for each in piece.phrases)
            and first.prep != "near"
        ):
            # "Can I, in my upkeep, ..."
            return _append(clause, piece)
        objects = [each for each in _arguments(clause) if not each.is_("pronoun", "i", "we")]
        if clause.verb in _PAIRING_VERBS and len(_arguments(piece)) > 1 and len(objects) > 1 and first.prep != "near":
            piece.verb, piece.form, piece.link = clause.verb, clause.form, "parallel"
            for phrase in piece.phrases:
                phrase.before_verb = False
            return False
        if (
            last
            and last.is_("pronoun", "i")
            and clause.asks
            and not clause.verb
            and first.kind == "person"
            and piece.link == "comma"
        ):
            # "Могу ли я, император, ..."
            first.prep = first.prep or "as"
        if last and _is_listed(clause, piece, last, following):
            return _append(clause, piece, onto=last)
        is_owned = piece.link == "and" and clause.verb in ("have", "control", "hold") and _sort(first) != "person"
        is_owned = is_owned or (piece.link == "and" and any(each.prep == "near" for each in clause.phrases))
        is_adverbial = all(each.prep or each.kind in ("when", "seat", "sizes") for each in piece.phrases)
        if first.prep != "near" and (is_owned or (is_adverbial and not clause.is_fragment)):
            return _append(clause, piece)
        if (piece.link == "and" or first.has("state")) and not first.kind and not clause.asks and clause.phrases:
            # "tapped and summoning sick"
            return _append(clause, piece)
        return False
    is_gerund = clause.form == "ing" and "be" in clause.marks and not clause.asks
    if is_gerund and last and first and piece.link == "and" and not piece.verb and piece.marks == {"legal"}:
        # "Is attacking with this and that legal?"
        return not first.prep and _sort(first) == _sort(last) and _append(clause, piece, onto=last)
    if clause.verb or any(each.prep == "near" for each in clause.phrases):
        return False
    is_open = clause.asks or not clause.marks or (clause.marks == {"be"} and piece.asks and len(clause.phrases) == 1)
    if last and first and first.before_verb and piece.link == "and" and is_open and not first.prep:
        return (
            bool(_sort(first))
            and _sort(first) == _sort(last)
            and not (clause.asks and piece.asks)
            and _append(clause, piece, onto=last)
        )
    has_subject = any(each.before_verb and _sort(each) and not each.prep for each in piece.phrases)
    if piece.link != "comma" or (clause.asks and piece.asks):
        return False
    if clause.asks and clause.phrases + piece.phrases and "be" not in clause.marks:
        return not has_subject and piece.form == "base" and _append(clause, piece)
    if clause.is_fragment and all(each.prep or each.kind == "when" for each in clause.phrases):
        return _append(clause, piece)
    is_apposed = clause.is_fragment and last is not None and last.has("thing") and last.kind == "card"
    return is_apposed and not has_subject and not piece.asks and _append(clause, piece)


def _is_listed(clause: Clause, piece: Clause, last: Phrase, following: Sequence[Clause]) -> bool:
    first = piece.phrases[0]
    if first.prep or not _sort(first):
        return last.is_("noun", "team", "mode") and not first.kind and first.count is not None and piece.link == "and"
    if first.has("det", "no") != last.has("det", "no") or (first.is_("thing", "card") and first.extras and first.count):
        return False
    is_aimed = clause.asks or clause.verb == "target"
    if not _sort(last) or (_sort(first) != _sort(last) and not (is_aimed and piece.link == "and")):
        return False
    if piece.link == "and":
        return not (first.is_("pronoun", "i") and len(piece.phrases) > 1) and not (
            last.prep == "near" and len(piece.phrases) > 1
        )
    if piece.link == "and_but" or first.kind == "pronoun":
        return False
    ends_later = next((each.link for each in following if each.link != "comma" or not each.is_fragment), "") == "and"
    return len(piece.phrases) == 1 and (ends_later or _is_apposition(last, first))


def _is_apposition(general: Phrase, named: Phrase) -> bool:
    if general.kind == "thing" and named.kind == "card":
        return not named.has("state")
    return general.kind == "person" and named.kind == "name"


def _append(clause: Clause, piece: Clause, onto: Phrase | None = None) -> bool:
    phrases = piece.phrases
    if onto:
        first, *phrases = phrases
        if piece.link == "comma" and _is_apposition(onto, first) and not onto.also:
            _appose(onto, first)
        else:
            onto.also.append(first)
    for phrase in phrases:
        phrase.before_verb = phrase.before_verb and not clause.verb
    clause.phrases += phrases
    clause.marks |= piece.marks
    clause.speaker = clause.speaker or piece.speaker
    clause.ends_in_phrase = piece.ends_in_phrase
    if piece.verb:
        clause.verb, clause.form = piece.verb, piece.form
    return True


def _appose(general: Phrase, named: Phrase) -> None:
    """My commander, Krenko; two creatures, the Bears and the Spider."""
    general.mods += [Sense(general.kind, general.value), *named.mods]
    if general.count is not None:
        general.mods.append(Sense("listed", str(general.count)))
    general.kind, general.value, general.named = named.kind, named.value, named.named
    general.count, general.plural = named.count, named.plural
    general.owner = general.owner or named.owner
    general.extras += named.extras
    general.relatives += named.relatives
    general.span = (general.span[0], named.span[1])
