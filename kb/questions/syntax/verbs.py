"""Telling a verb from a noun or an adjective, and what its auxiliaries make of it."""

from itertools import count

from kb.questions.syntax.cursor import Cursor
from kb.questions.syntax.trees import NOMINAL, PEOPLE, THINGS, Clause, Phrase

# The verbs of a clause inside a phrase, each with the prepositions that stay inside it.
RELATIVE_VERBS = {
    "sit": ("between",), "control": (), "have": ("on",), "hold": (), "wear": (), "play": (), "enter": (),
    "cast": ("by",),
    "enchant": ("with", "by"), "equip": ("with", "by", "to"), "attach": ("to",), "name": ("with",), "lead": ("by",),
    "attack": (), "block": ("by",), "target": (), "leave": (), "eliminate": (), "draft": (), "be": ("on", "between"),
}  # fmt: skip


RELATIVE_TIMES = ("this_turn", "last_turn", "earlier", "just", "sometime")


def is_participle(cursor: Cursor, phrase: Phrase) -> bool:
    ahead = cursor.sees("when", *RELATIVE_TIMES)
    verb, form = cursor.peek(ahead).senses.get("verb"), cursor.peek(ahead).form
    if verb == "target":
        return form == "ing" and phrase.prep in ("response", "to") and cursor.choices.either()
    if cursor.russian and cursor.sees("thing") and not cursor.sees_any((*NOMINAL, "owner"), 1):
        return False
    if cursor.russian:
        return (
            (verb in RELATIVE_VERBS or cursor.sees("be"))
            and form in ("ing", "done")
            and cursor.peek(ahead).cases is not None
        )
    if verb in ("cast", "play") and phrase.kind in THINGS and form != "ing":
        is_passive = cursor.sees("when", *RELATIVE_TIMES, ahead=ahead + 1) or (
            cursor.sees("prep", "by", ahead=1) and not cursor.sees("verb", ahead=2)
        )
        return is_passive and not cursor.sees("be", ahead=-1)
    if form == "past":
        return verb == "sit" or (
            verb in RELATIVE_VERBS
            and cursor.sees("prep", "by", *RELATIVE_VERBS[verb], ahead=1)
            and (phrase.kind not in PEOPLE)
        )
    return form == "ing" and verb in RELATIVE_VERBS and verb not in ("cast", "play")


def is_contact_clause(cursor: Cursor) -> bool:
    """The creature I just cast; the land my opponent controls."""
    ahead = 1 if cursor.sees("pronoun", "i", "you", "he", "they", "we") or cursor.sees("name") else 0
    if not ahead and cursor.sees_any(("owner", "det")) and cursor.sees("person", ahead=1):
        ahead = 2
    if not ahead:
        return False
    while cursor.sees("when", "just", ahead=ahead) or (
        cursor.sees("verb", "have", ahead=ahead) and cursor.sees_any(("verb", "when"), ahead + 1)
    ):
        ahead += 1
    return cursor.sees("verb", "control", "cast", "play", "have", "draft", ahead=ahead)


def is_leading_participle(cursor: Cursor) -> bool:
    lexeme = cursor.peek()
    is_participle = lexeme.russian and lexeme.cases is not None and lexeme.form in ("ing", "done")
    follows_a_noun = cursor.sees_any(THINGS | PEOPLE, -1) or cursor.sees("link", "comma", ahead=-1)
    has_detail = cursor.sees_any(("seat", "when"), 1) or cursor.sees("noun", "seat", ahead=2)
    return is_participle and cursor.sees("verb", "sit", "enter", "cast", "play") and has_detail and not follows_a_noun


def is_verb(cursor: Cursor, clause: Clause) -> bool:
    lexeme = cursor.peek()
    if "verb" not in lexeme.senses or is_leading_participle(cursor):
        return False
    if lexeme.russian and "thing" in lexeme.senses:
        return clause.link == "relative" and not clause.verb
    if "keyword" in lexeme.senses:
        return clause.asks and not clause.verb and clause.ends_in_phrase
    if "state" in lexeme.senses and cursor.sees("be", ahead=-1) and clause.asks and not clause.verb:
        return True
    if "state" in lexeme.senses:
        is_adjective = cursor.sees_any(("thing", "subtype"), 1) and "be" not in clause.marks
        return not is_adjective and (
            lexeme.form == "ing"
            or (lexeme.form == "past" and cursor.sees("pronoun", ahead=-1) and "be" not in clause.marks)
        )
    if lexeme.senses.keys() & {"noun", "zone", "method", "thing", "person", "format"}:
        return (
            not clause.verb
            and not (cursor.sees("link", ahead=-1) and cursor.sees_any(("link", "noun"), 1))
            and not cursor.sees("noun", "deck", ahead=1)
        ) or cursor.peek().form == "ing"
    return "seat" not in lexeme.senses or cursor.sees("verb", "have", ahead=-1) or cursor.sees("noun", "game", ahead=2)


def is_auxiliary(cursor: Cursor) -> bool:
    ahead = 1
    while cursor.sees_any(("not", "when"), ahead) or cursor.sees("det", "only", ahead=ahead):
        ahead += 1
    following = cursor.peek(ahead)
    is_participle = "verb" in following.senses and (
        following.form == "past" or following.word in ("cast", "put", "come")
    )
    return not cursor.russian and (
        cursor.sees("be", "perfect", ahead=ahead) or (is_participle and "state" not in following.senses)
    )


def add_modal(cursor: Cursor, clause: Clause) -> None:
    senses = cursor.peek().senses
    if "can" in senses and not ("legal" in senses and (cursor.russian or cursor.peek().form == "past")):
        clause.marks |= {"can", senses["can"]} - {"may"}
    else:
        clause.marks |= {"legal", senses["legal"]} - {"yes", "no"}
        clause.marks |= {"impersonal"} if cursor.russian else set()
    for phrase in clause.phrases if "cleft" in clause.marks else ():
        # "Is it something I can target"
        phrase.before_verb = False
    if "let" in clause.marks:
        # "Does the Orrery let me..."
        for phrase in clause.phrases:
            phrase.prep = phrase.prep or ("under" if phrase.kind in THINGS else "")
        clause.marks |= {"impersonal"}
    if (
        ("be" in clause.marks and not cursor.sees("noun", "target", ahead=1) and not cursor.sees_any(("prep",), 1))
        or cursor.sees("prep", "to", "for", ahead=1)
        or _awaits_an_infinitive(cursor)
    ):
        clause.phrases[:] = [
            each
            for each in clause.phrases
            if not each.is_("pronoun", "it") or "be" not in clause.marks or "cleft" in clause.marks
        ]
    clause.speaker = clause.speaker or cursor.peek().speaker


def _awaits_an_infinitive(cursor: Cursor) -> bool:
    """Is it legal in Emperor to..."""
    for ahead in count(1):
        if cursor.sees_any(("link", "verb"), ahead):
            return cursor.sees("verb", ahead=ahead) and cursor.sees("prep", "to", ahead=ahead - 1)
    return False


def add_verb(cursor: Cursor, clause: Clause) -> None:
    lexeme = cursor.peek()
    clause.verb, clause.form = cursor.choices.among(lexeme.verbs or (lexeme.senses["verb"],)), lexeme.form
    clause.speaker = clause.speaker or lexeme.speaker
    follows_be = cursor.sees("be", ahead=-1) or (cursor.sees_any(("not", "when"), -1) and cursor.sees("be", ahead=-2))
    is_got = cursor.sees("verb", "have", ahead=-1)
    if (
        not cursor.russian
        and lexeme.form in ("base", "past")
        and (
            follows_be
            or (cursor.sees("prep", "by", ahead=1) and lexeme.form == "past")
            or (
                clause.link == "relative"
                and len(clause.phrases) == 1
                and not cursor.sees("relative", ahead=-1)
                and not is_got
            )
        )
    ):
        clause.form = "done" if clause.verb not in ("sit", "leave", "enter") else clause.form
