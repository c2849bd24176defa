"""A whole phrase, with what follows its head, and the words of one clause."""

from kb.questions.choices import UnclearError
from kb.questions.syntax.cursor import Cursor
from kb.questions.syntax.genitives import is_genitive_of, may_be_genitive, share_descriptions
from kb.questions.syntax.heads import read_head, read_keyword
from kb.questions.syntax.trees import NOMINAL, PEOPLE, THINGS, Clause, Phrase
from kb.questions.syntax.verbs import (
    RELATIVE_TIMES,
    RELATIVE_VERBS,
    add_modal,
    add_verb,
    is_auxiliary,
    is_contact_clause,
    is_leading_participle,
    is_participle,
    is_verb,
)
from kb.questions.vocabulary import Sense
from ontology.values import replace

_ATOMS = ("when", "fact", "players")
_DEEPEST = 6
_MEASURES = ("power", "toughness", "value", "counter", "loyalty")


def read_phrase(cursor: Cursor, depth: int = 0) -> Phrase | None:
    start = cursor.at
    if depth > _DEEPEST:
        raise UnclearError(cursor.peek().span)
    is_only = cursor.sees("det") and cursor.sees_any((*NOMINAL, "number", "owner", "det", "prep"), 1)
    if not is_only and (kind := next((kind for kind in _ATOMS if cursor.sees(kind)), None)):
        return Phrase(cursor.peek().span, kind, cursor.next().senses[kind])
    if seat := _read_seat(cursor, depth):
        return seat
    only = cursor.sees("det", "only") and cursor.sees("prep", ahead=1) and cursor.skips("det")
    prep = cursor.next().senses["prep"] if cursor.sees("prep") else ""
    if prep and cursor.sees("prep"):
        # "down to five", "from within"
        prep = cursor.next().senses["prep"] if prep == "to" else prep
    leading = _read_leading_participle(cursor, depth)
    phrase = read_head(cursor, prep)
    if phrase is None:
        cursor.at = start
        return None
    phrase.relatives += leading
    if only:
        phrase.mods.append(Sense("det", "only"))
    if cursor.russian and prep == "with" and phrase.kind == "zone":
        phrase.prep = "from"
    phrase = _read_tail(cursor, phrase, depth + 1)
    phrase.span = cursor.since(start)
    return phrase


def _read_leading_participle(cursor: Cursor, depth: int) -> list[Clause]:
    """ "Сидящего рядом генерала", "вышедшим в этот ход существом"."""
    if not is_leading_participle(cursor):
        return []
    start, verb = cursor.at, cursor.next()
    gap = Phrase(verb.span, "antecedent", cases=frozenset({"nomn"}), before_verb=True)
    is_bare_seat = cursor.sees("seat") and not cursor.sees("prep", ahead=1)
    detail = Phrase(verb.span, "seat", cursor.next().senses["seat"]) if is_bare_seat else read_phrase(cursor, depth + 1)
    phrases = [gap, detail] if detail else [gap]
    return [Clause(cursor.since(start), "relative", verb.senses["verb"], verb.form, phrases=phrases)]


def _read_seat(cursor: Cursor, depth: int) -> Phrase | None:
    """[not] [two seats] [on my] left [of Anna]"""
    start = cursor.at
    if not cursor.sees_any(("seat", "not", "prep", "number")):
        return None
    seat = Phrase((0, 0), "seat", mods=[Sense("not")] if cursor.skips("not") else [])
    if (
        cursor.sees("prep", "from")
        and cursor.sees("pronoun", ahead=1)
        and cursor.sees_any(("seat", "number", "prep"), 2)
    ):
        cursor.next()
        seat.owner = Phrase(cursor.peek().span, "pronoun", cursor.next().senses["pronoun"])
    if cursor.skips("prep", "between"):
        seat.value = "between"
        seat.owner = Phrase(cursor.peek().span, "pronoun", "we") if cursor.skips("pronoun", "we") else None
    else:
        if cursor.sees("noun", "seat", ahead=2) and cursor.sees("number", ahead=1):
            cursor.skips("prep", "in", "on", "using")
        if cursor.sees("number") and (
            cursor.sees("noun", "seat", ahead=1)
            or cursor.sees("seat", "away", ahead=1)
            or (cursor.sees("prep", "to", ahead=1) and cursor.sees("seat", ahead=3))
        ):
            seat.count, seat.value = int(cursor.next().senses["number"]), "away"
            # "Через два места" counts either the seats between or the steps.
            seat.count += cursor.sees("prep", "using", ahead=-2) and cursor.choices.either()
            cursor.skips("noun", "seat")
            cursor.skips("seat", "away")
        is_side = cursor.sees("seat", "left", "right", ahead=2) and not cursor.sees("person", ahead=3)
        if cursor.sees("prep", "on", "to", "at") and is_side:
            if cursor.sees("owner", ahead=1):
                seat.owner = Phrase(cursor.peek(1).span, "pronoun", cursor.peek(1).senses["owner"])
            cursor.at += 2 if seat.owner or cursor.sees("det", "the", ahead=1) else 0
        if cursor.sees("seat") and not cursor.sees("seat", "away") and (cursor.at > start or not _is_adjective(cursor)):
            seat.value = cursor.next().senses["seat"]
        if seat.value and not seat.owner and cursor.skips("prep", "of", "from"):
            seat.owner = read_phrase(cursor, depth + 1)
            seat.value = seat.value if seat.owner else ""
    if not seat.value or (seat.value == "between" and not seat.owner):
        cursor.at = start
        return None
    seat.span = cursor.since(start)
    return seat


def _is_adjective(cursor: Cursor) -> bool:
    return cursor.sees_any(("person", "side"), 1) or (cursor.sees("state") and not cursor.sees_any(("verb", "be"), -1))


def _read_tail(cursor: Cursor, phrase: Phrase, depth: int) -> Phrase:
    while not cursor.done and phrase.kind != "pronoun":
        start = cursor.at
        if whole := _read_whole(cursor, phrase, depth):
            return whole
        for read in (_read_owner, _read_description, _read_place, _read_relative):
            if read(cursor, phrase, depth):
                break
            cursor.at = start
        else:
            break
    return phrase


def _read_whole(cursor: Cursor, part: Phrase, depth: int) -> Phrase | None:
    """One of her generals; nine copies of a card."""
    start, is_copy = cursor.at, part.is_("noun", "copy")
    is_anyone = part.is_("person", "player") and part.mods == [("det", "a")] and cursor.peek().word == "из"
    if not (
        is_copy
        or is_anyone
        or part.is_("noun", "one")
        or (not part.kind and not part.has("keyword") and not part.has("state"))
    ):
        return None
    joined = cursor.skips("prep", "of") or (cursor.russian and cursor.peek().word == "из" and cursor.skips("prep"))
    whole = read_phrase(cursor, depth) if joined or (is_copy and cursor.russian and not cursor.sees("prep")) else None
    if whole is None or whole.prep or whole.kind == "zone" or (part.owner and whole.owner):
        cursor.at = start
        return None
    mods = [*part.mods, *whole.mods, Sense("det", "copy" if is_copy else "part")]
    count = part.count or (None if part.has("det", "all", "both", "rest") else 1)
    if is_copy and part.count is None:
        count = 2 if part.plural else None
    if whole.count and not is_copy:
        mods.append(Sense("out_of", str(whole.count)))
    return replace(
        whole, prep=part.prep, mods=mods, count=count, plural=False, cases=part.cases, owner=part.owner or whole.owner
    )


def _read_owner(cursor: Cursor, phrase: Phrase, depth: int) -> bool:
    if not phrase.kind and not phrase.has("sign"):
        return False
    if (phrase.is_("noun", "face") and cursor.russian and cursor.sees_any(PEOPLE)) or cursor.skips("prep", "of"):
        owner = read_phrase(cursor, depth)
    elif (cursor.russian and not cursor.sees_any(("prep", "link", "when", "pronoun"))) or cursor.sees("owner"):
        if not cursor.russian or not may_be_genitive(cursor):
            return False
        owner = read_phrase(cursor, depth)
        if owner is None or not is_genitive_of(cursor, phrase, owner):
            return False
    else:
        return False
    if owner is None or owner.prep:
        return False
    if cursor.russian and owner.kind in PEOPLE:
        share_descriptions(cursor, phrase, owner)
    if phrase.is_("thing", "card", "spell", "token") and owner.kind in ("thing", "subtype") and not owner.owner:
        phrase.mods += [*owner.mods, Sense(owner.kind, owner.value)]
    elif phrase.owner is None:
        phrase.owner = owner
    else:
        phrase.extras.append(replace(owner, prep="of"))
    return True


def _read_description(cursor: Cursor, phrase: Phrase, depth: int) -> bool:
    """With flying; with a counter on it; tapped."""
    if cursor.sees("state") and not cursor.sees_any(("verb", "thing")) and not cursor.sees_any(THINGS | PEOPLE, 1):
        if not phrase.kind or phrase.kind == "time" or (cursor.sees("seat") and phrase.kind in PEOPLE):
            return False
        phrase.mods.append(Sense("state", cursor.next().senses["state"]))
        return True
    if cursor.russian and cursor.sees("size") and phrase.kind in THINGS and not cursor.sees_any(THINGS, 1):
        phrase.mods.append(Sense("size", cursor.next().senses["size"]))
        return True
    if not (phrase.kind in THINGS or phrase.has("size") or phrase.has("keyword")):
        return False
    prep = cursor.next().senses.get("prep", "")
    if prep not in ("with", "without", "under"):
        return False
    lacks = prep == "without" or cursor.skips("det", "no")
    if cursor.sees("keyword") and (cursor.russian or not cursor.sees_any(THINGS, 1)):
        read_keywords(cursor, phrase, lacks=lacks)
        return True
    cursor.at -= 1 + (lacks and prep != "without")
    extra = read_phrase(cursor, depth)
    if extra is None:
        return False
    if not extra.kind and extra.values("state") == ["sick"] and len(extra.mods) == 1:
        phrase.mods.append(Sense("state", "settled" if lacks else "sick"))
        return True
    if cursor.sees("pronoun", "host", "third", "they", ahead=1) and cursor.sees("prep", "on") and prep == "with":
        cursor.at += 2
    elif not (extra.is_("noun", *_MEASURES, "control") or (cursor.russian and not lacks and _is_attachment(extra))):
        return False
    phrase.extras.append(extra)
    return True


def read_keywords(cursor: Cursor, phrase: Phrase, *, lacks: bool) -> None:
    while True:
        phrase.mods.append(Sense("lacks" if lacks else "keyword", read_keyword(cursor)))
        joins = cursor.sees("link", "and", "comma") or (lacks and cursor.sees("link", "or"))
        if not (joins and cursor.sees("keyword", ahead=1)) or cursor.sees_any(THINGS, 2):
            return
        cursor.next()


def _is_attachment(phrase: Phrase) -> bool:
    line = phrase.named.card.faces[0].type_line if phrase.named else ""
    return ("Aura" in line or "Equipment" in line) and not phrase.extras


def _read_place(cursor: Cursor, phrase: Phrase, depth: int) -> bool:
    if phrase.kind in PEOPLE:
        seat = _read_seat(cursor, depth)
        is_team = cursor.sees("prep", "on", "from", "in") and any(
            cursor.sees("noun", "team", ahead=n) for n in (1, 2, 3)
        )
        if extra := seat or (read_phrase(cursor, depth) if is_team else None):
            phrase.extras.append(extra)
        return extra is not None
    if phrase.kind in THINGS and not phrase.extras and (seat := _read_seat(cursor, depth)):
        phrase.extras += [seat] if seat.value in ("away", "inside", "outside") or seat.owner or seat.count else []
        return seat in phrase.extras
    if not cursor.sees("prep", "on", "in", "from", "with") or not (phrase.kind in THINGS or phrase.has("size")):
        return False
    if not any(cursor.sees("zone", ahead=ahead) for ahead in range(1, 6)):
        return False
    extra = read_phrase(cursor, depth)
    if extra is None or extra.kind != "zone" or extra.has("state", "empty"):
        return False
    # "cast it at the Bears from my graveyard"
    if extra.prep == "from" and phrase.prep and not cursor.choices.either():
        return False
    phrase.extras.append(extra)
    return True


def _read_relative(cursor: Cursor, phrase: Phrase, depth: int) -> bool:
    if not (phrase.kind in THINGS | PEOPLE or phrase.has("size") or phrase.is_("noun", "deck", "one")):
        return False
    start, comma = cursor.at, cursor.skips("link", "comma")
    gap = Phrase(phrase.span, "antecedent", before_verb=True)
    if cursor.russian and cursor.sees("prep") and cursor.sees("relative", ahead=1):
        gap.prep = cursor.next().senses["prep"]
    if cursor.sees("relative") and not (cursor.sees("det") and cursor.sees_any(("thing", "card", "noun", "time"), 1)):
        gap.cases = cursor.next().cases
    elif is_participle(cursor, phrase) and (cursor.russian or not comma or cursor.sees("verb", "enchant", "equip")):
        gap.cases = frozenset({"nomn"})
    elif cursor.russian or comma or phrase.kind in PEOPLE or not is_contact_clause(cursor):
        return False
    clause = Clause((0, 0), link="relative", phrases=[gap])
    while not cursor.done and _goes_on(cursor, clause) and absorb(cursor, clause, depth):
        pass
    clause.verb = clause.verb or ("be" if "be" in clause.marks or cursor.russian else "")
    if clause.verb not in RELATIVE_VERBS or clause.asks:
        return False
    if (
        not cursor.russian
        and len(clause.phrases) > 1
        and any(each.before_verb and each.kind in NOMINAL for each in clause.phrases[1:])
        and clause.verb != "be"
    ):
        gap.before_verb = False
    if comma and not cursor.sees_any(("can", "link"), 1) and not _opens_a_clause(cursor):
        cursor.skips("link", "comma")
    clause.span = cursor.since(start)
    phrase.relatives.append(clause)
    return True


def _opens_a_clause(cursor: Cursor) -> bool:
    return cursor.sees("pronoun", "i", "we", ahead=1) or cursor.sees("prep", "near", ahead=1)


def _goes_on(cursor: Cursor, clause: Clause) -> bool:
    """Whether the next words still belong to a clause inside a phrase."""
    if cursor.sees_any(("link", "can", "legal")) or (cursor.sees("prep", "to") and cursor.sees("verb", ahead=1)):
        return False
    has_verb = bool(clause.verb) or "be" in clause.marks
    if not has_verb:
        return True
    if cursor.sees("when"):
        return cursor.sees("when", *RELATIVE_TIMES) and (clause.form != "ing" or clause.verb == "enter")
    if cursor.sees_any(("verb", "be")) and not cursor.sees("state"):
        return not clause.verb and not clause.ends_in_phrase
    start = cursor.at
    phrase = read_phrase(cursor, _DEEPEST - 2)
    cursor.at = start
    if phrase is None:
        return cursor.sees("not")
    if phrase.kind in ("seat", "zone"):
        return True
    if phrase.prep:
        agent = ("by",) if clause.form in ("past", "done") else ()
        return phrase.prep in (*RELATIVE_VERBS.get(clause.verb or "be", ()), *agent) and phrase.kind in NOMINAL
    others = [each for each in clause.phrases[1:] if each.kind != "when"]
    return (
        not others
        and clause.verb not in ("sit", "enter", "leave")
        and (clause.form != "done" or "ablt" in (phrase.cases or ("ablt",)))
    )


def absorb(cursor: Cursor, clause: Clause, depth: int = 0) -> bool:
    """Adds the next auxiliary, verb or phrase to a clause."""
    lexeme, senses = cursor.peek(), cursor.peek().senses
    was_phrase, is_a_verb = clause.ends_in_phrase, is_verb(cursor, clause)
    clause.ends_in_phrase = False
    if "can" in senses or "legal" in senses:
        add_modal(cursor, clause)
    elif mark := next(
        (kind for kind in ("be", "want", "decline", "do") if kind in senses and "prep" not in senses), None
    ):
        clause.marks |= {mark} - {"do"} | ({"past"} if senses[mark] in ("past", "perfect") else set())
        clause.speaker = clause.speaker or lexeme.speaker
    elif "not" in senses and not cursor.sees("seat", ahead=1):
        clause.marks.add("decline" if cursor.russian and (clause.asks or "want" in clause.marks) else "not")
    elif (
        cursor.sees("prep", "to", "by")
        and cursor.sees_any(("verb", "be", "not"), 1)
        and not cursor.sees("noun", "face", ahead=1)
    ):
        pass
    elif senses.get("verb") == "have" and is_auxiliary(cursor):
        clause.marks.add("past")
    elif is_a_verb:
        add_verb(cursor, clause)
    elif phrase := read_phrase(cursor, depth):
        phrase.before_verb = not clause.verb
        clause.phrases.append(phrase)
        clause.ends_in_phrase = True
        if (
            phrase.values("keyword")
            and not phrase.kind
            and cursor.sees("link", "and", "or")
            and cursor.sees("keyword", ahead=1)
        ):
            cursor.next()
            read_keywords(cursor, phrase, lacks=False)
        return True
    else:
        clause.ends_in_phrase = was_phrase
        return False
    cursor.next()
    return True
