"""A question's clauses, once the pieces that can't stand alone have joined their neighbours."""

import itertools

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.clauses import Clause
from kb.questions.stories.corrections import as_corrected
from kb.questions.stories.cutting import Cutter
from kb.questions.stories.gaps import with_what_is_understood
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.rows import Row
from kb.questions.stories.scene import Thing
from ontology.values import replace

SUBORDINATE = ("if", "when", "while", "after", "because", "purpose", "relative", "before", "means")
_DONE_BY_CHOICE = (
    *("", "cast", "play", "activate", "use", "tap", "attack", "block", "target", "hit", "ping", "respond", "equip"),
    *("kill", "destroy", "exile", "bounce", "counter", "sacrifice", "hold", "keep", "save", "pump"),
)
_TIMES_OF_A_DEED = ("after_combat", "before_blocks", "after_blocks", "before_combat")
_PAID_FOR = ("cast", "play", "activate", "use", "equip", "attach", "animate", "cycle", "regenerate", "turn_over")
_TAKE_AN_OBJECT = (
    *("respond", "block", "target", "hit", "ping", "kill", "destroy", "exile", "bounce", "counter", "sacrifice"),
    *(
        "bring",
        "return",
        "steal",
        "blink",
        "reanimate",
        "pump",
        "activate",
        "animate",
        "tap",
        "untap",
        "copy",
        "save",
        "control",
    ),
)


def read_clauses(lexemes: list[Lexeme], *, russian: bool) -> list[Clause]:
    cutter = Cutter(Row(lexemes, russian=russian))
    cutter.cut()
    pieces = cutter.clauses if russian else with_what_is_understood(cutter.clauses)
    clauses = _joined(_with_their_subjects(_without_contrasts(as_corrected(pieces)), russian=russian))
    for first, second in list(itertools.pairwise(clauses)) if not russian else ():
        if first in clauses and first.sentence == second.sentence:
            _relate(clauses, first, second)
    for clause in clauses:
        clause.verb = clause.verb or ("be" if "be" in clause.marks else "")
    if not any(each.is_asked for each in clauses):
        # A question by its tone alone: the last main clause.
        sentence = max(cutter.queries, default=None)
        mains = [each for each in clauses if sentence in (None, each.sentence) and each.link not in SUBORDINATE]
        if mains and (russian or sentence is not None):
            mains[-1].is_asked = True
    return clauses


def _without_contrasts(pieces: list[Clause]) -> list[Clause]:
    """What wasn't done is no deed, and what a deed is like adds nothing to it."""
    kept: list[Clause] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if piece.link == "like":
            is_a_habit = any(each.is_person or each.kind == "time" for each in piece.phrases[:1]) or not piece.phrases
            if not (is_a_habit and kept and kept[-1].verb not in ("", "be")) or piece.sees(lambda each: each.named):
                raise UnclearError(piece.span)
        elif piece.mark("contrast"):
            trails = piece.link == "comma" and bool(kept) and bool(kept[-1].verb)
            host = kept[-1] if trails else following
            if host is None or piece.verb not in _DONE_BY_CHOICE or host.sentence != piece.sentence:
                raise UnclearError(piece.span)
            if not trails:
                host.link = piece.link
            elif following and following.link == "clause" and not following.verb:
                following.link = "comma"
            _contrast(host, piece, trails=trails)
        else:
            kept.append(piece)
    return kept


def _with_their_subjects(pieces: list[Clause], *, russian: bool) -> list[Clause]:
    """ "My opponent, who is at 3, attacks": both clauses are about the opponent."""
    kept: list[Clause] = []
    for place, piece in enumerate(pieces):
        rest = [each for each in pieces[place + 1 :] if each.sentence == piece.sentence]
        is_a_subject = len(piece.phrases) == 1 and piece.phrases[0].is_person and not piece.phrases[0].prep
        if russian or piece.verb or piece.marks or piece.wh or not (is_a_subject and rest) or rest[0].link == "and":
            kept.append(piece)
            continue
        subjectless = itertools.takewhile(lambda one: not one.sees(lambda it: it.before_verb and not it.prep), rest)
        told = [each for each in subjectless if each.verb or "be" in each.marks or each.sees(_is_a_life_total)]
        for each in told:
            each.phrases.insert(0, replace(piece.phrases[0]))
            each.link, each.continues, each.is_asked = piece.link if each is told[0] else "and", False, False
        is_told_again = piece.phrases[0].span in [each.span for each in rest[0].bare]
        kept += [] if told or is_told_again else [piece]
    return kept


def _is_a_life_total(phrase: Phrase) -> bool:
    return phrase.prep in ("at", "on") and phrase.count is not None and not phrase.is_thing


def _contrast(host: Clause, piece: Clause, *, trails: bool) -> None:
    """A permanent that is passed by is there all the same. A card that isn't played is not."""
    verb = piece.verb or host.verb
    for phrase in (each for each in piece.phrases if each.named):
        is_aimed_at = phrase.prep in ("on", "at", "targeting") or (not phrase.prep and verb in _TAKE_AN_OBJECT)
        if is_aimed_at or verb in ("attack", "block") or (piece.card and not phrase.prep):
            host.contrasts.append(replace(phrase, before_verb=not trails))


def _relate(clauses: list[Clause], first: Clause, second: Clause) -> None:
    """Two neighbours of which one needs the other to make sense."""
    has_a_subject = second.sees(lambda each: each.before_verb and not each.prep)
    is_on_a_state = first.is_asked and (first.wh == "size" or (first.wh and first.verb in ("be", "have", "")))
    if is_on_a_state and second.link == "before" and second.verb in ("cast", "play", "attack", "activate", "equip"):
        # "How big was it before I cast that?" would be asked once the story is over.
        raise UnclearError(second.span)
    is_paid = first.verb == "pay" and not first.wh and first.marks.keys().isdisjoint(("not", "must"))
    is_its_cost = second.link == "and" and second.verb in (*_PAID_FOR[2:], "tap", "sacrifice") and not has_a_subject
    if first.verb == "tap" and not first.is_asked and _is_only_mana(first):
        # "I tap seven and cast it."
        is_paid, is_its_cost = True, second.link == "and" and second.verb in _PAID_FOR and not has_a_subject
    if is_paid and (is_its_cost or (second.link == "purpose" and second.verb in _PAID_FOR)):
        # "I pay 2 to equip it."
        for phrase in (each for each in first.phrases if not each.before_verb and each.prep in ("", "with")):
            phrase.prep = "paying"
        second.phrases, second.marks = [*first.phrases, *second.phrases], first.marks | second.marks
        second.link, second.is_asked, second.form = first.link, first.is_asked, first.form
        second.span = (first.span[0], second.span[1])
        clauses.remove(first)
    elif second.link == "purpose" and first.verb in ("cast", "use", "activate") and not first.is_asked:
        # "I used Shock to kill it after combat."
        first.marks |= {each: second.marks.pop(each) for each in _TIMES_OF_A_DEED if each in second.marks}
    elif second.link == "means":
        _put_the_means_first(clauses, first, second)
    elif second.link in ("relative", "chain") and _lacks_its_object(first, second):
        _give_it_its_object(clauses, first, second)
    elif not second.verb and second.link in ("and", "comma", "then") and first.verb in ("attack", "block"):
        # "I block one with the Wall and the other with the Bears."
        is_sent = first.verb == "attack" and [each.prep for each in second.phrases] == ["", "at"]
        if is_sent and not second.phrases[0].is_person:
            sent = next((each for each in first.phrases if each.prep == "with" and not each.named), None)
            if sent and second.phrases[0].is_("number"):
                second.phrases[0] = replace(sent, span=second.phrases[0].span, count=second.phrases[0].count)
            second.phrases[0].prep = "with"
        if second.sees(lambda each: each.prep == "with") and first.sees(lambda each: each.prep == "with"):
            for phrase in second.phrases:
                phrase.before_verb = False
            second.verb, second.form, second.link = first.verb, first.form, "and"
    elif not second.verb and second.link in ("before", "after") and _is_another_cast(clauses, first, second):
        second.verb, second.form = ("enter" if first.verb == "enter" else "cast"), first.form
        second.phrases[0].before_verb = first.verb == "enter"
    elif not second.verb and first.verb == "choose" and second.sees(lambda each: each.is_("noun", "mode")):
        for phrase in second.phrases:
            phrase.before_verb = False
        second.verb, second.link = "choose", "and"
    elif second.link == "before" and second.verb == "resolve" and has_a_subject and not second.leads:
        _make_a_response(clauses, first, second)
    elif first.link == "before" and first.verb == "resolve" and first.leads:
        second.link = "then"
        _make_a_response(clauses, second, first)


def _is_only_mana(clause: Clause) -> bool:
    tapped = [each for each in clause.phrases if not each.before_verb]
    return len(tapped) == 1 and not tapped[0].prep and (tapped[0].is_("number") or tapped[0].is_("noun", "mana"))


def _is_another_cast(clauses: list[Clause], first: Clause, second: Clause) -> bool:
    """ "I cast the Warden after the Bears", where nothing else is told of the Bears."""
    named = [each.named for clause in clauses[: clauses.index(second)] for each in clause.phrases]
    is_new = len(second.phrases) == 1 and second.phrases[0].named not in (None, *named) and not second.phrases[0].prep
    is_own = is_new and not second.phrases[0].owner and not Thing(second.span, second.phrases[0].named).is_spell
    is_there = any(each.named in named[: -len(first.phrases) or None] for each in first.bare if each.named)
    is_coming = first.verb in ("cast", "play") or (first.verb == "enter" and first.link != "relative" and not is_there)
    return is_own and is_coming and not (first.is_asked or second.leads)


def _lacks_its_object(first: Clause, second: Clause) -> bool:
    """ "His Bears, which I blocked", "a Wilds I want to crack"."""
    doers = [each for each in second.bare if each.is_person or each.is_("pronoun", "they")]
    is_wished_for = "want" in second.marks and second.verb in ("cast", "play", "use", "equip", "cycle")
    takes_one = second.verb in (*_TAKE_AN_OBJECT, "create") or is_wished_for
    if second.link == "chain":
        things = [each for each in first.phrases if each.kind != "zone"][-1:]
        takes_one = takes_one and second.verb not in ("respond", "block", "untap", "control")
        takes_one = (
            takes_one
            and any(each.kind == "thing" for each in things)
            and not ((first.is_asked and first.wh != "size") or second.is_asked)
        )
    has_a_thing = any(each.kind == "thing" for each in first.phrases)
    is_alone = bool(doers) and doers == second.bare and all(each.before_verb for each in doers)
    return takes_one and has_a_thing and is_alone and not second.is_passive and not second.card


def _give_it_its_object(clauses: list[Clause], first: Clause, second: Clause) -> None:
    thing, doer = [each for each in first.phrases if each.kind == "thing"][-1], second.bare[0]
    if second.verb == "create":
        # "A token that I made last turn".
        prices = [each for each in second.phrases if each.prep in ("paying", "with")]
        if (
            second.phrases == [doer, *prices]
            and second.marks.keys() <= {"sometime", "last_turn", "earlier"}
            and second.marks
        ):
            first.phrases += prices
            clauses.remove(second)
        return
    meant = Phrase(second.span, "thing", named=thing.named) if thing.named else _it(second)
    second.phrases.insert(second.phrases.index(doer) + 1, meant)
    second.link = "and" if second.verb != "control" else second.link


def _it(clause: Clause) -> Phrase:
    return Phrase(clause.span, "pronoun", "it")


def _make_a_response(clauses: list[Clause], deed: Clause, resolving: Clause) -> None:
    """What is done before a spell resolves is done in response to it."""
    is_a_deed = deed.verb in (*_DONE_BY_CHOICE[1:], "blink", "animate", "turn_over") and not deed.wh
    if is_a_deed and len(resolving.phrases) == 1 and ("can" in deed.marks or not deed.is_asked):
        deed.phrases.append(replace(resolving.phrases[0], prep="response", before_verb=False))
        clauses.remove(resolving)


def _put_the_means_first(clauses: list[Clause], result: Clause, means: Clause) -> None:
    """ "I killed the Bears by casting Shock on them" is "I cast Shock on the Bears, and killed them"."""
    if result.is_asked and "can" not in result.marks:
        raise UnclearError(means.span)
    if result.is_asked and result.verb in _PAID_FOR:
        # It asks about a way to pay.
        raise UnclearError(means.span)
    subject = result.take(lambda each: each.before_verb and each.is_person and not each.prep)
    named = next((each for each in result.bare if each.kind == "thing" and not each.before_verb), None)
    pronoun = next((each for each in means.phrases if each.is_("pronoun", "it", "they", "he")), None)
    if named and pronoun:
        means.phrases[means.phrases.index(pronoun)] = replace(named, prep=pronoun.prep)
    means.phrases[:0], means.link, means.form = subject, result.link, result.form
    means.marks, result.marks = result.marks | means.marks, {}
    means.is_asked, result.is_asked, result.link = result.is_asked, False, "purpose" if result.is_asked else "and"
    place = clauses.index(result)
    clauses[place : place + 2] = means, result


def _is_adverbial(clause: Clause) -> bool:
    if clause.verb or clause.wh or "be" in clause.marks or clause.link == "before":
        return False
    if "again" in clause.marks and clause.link in ("and", "then"):
        return False
    is_a_setting = clause.sees(lambda each: each.prep in ("near", "under") or each.kind == "zone")
    if clause.phrases and clause.phrases[0].prep in ("with", "under") and clause.phrases[0].is_thing:
        return all(each.prep or each.is_("state", "out") for each in clause.phrases)
    return not is_a_setting and all(each.prep or each.is_("noun", "x") for each in clause.phrases)


def _host_of(clauses: list[Clause], piece: Clause) -> Clause:
    """In "I attack his Jace, who is at 3, with my Giant", the last words go on with the attack."""
    *earlier, last = clauses
    is_an_aside = bool(earlier) and last.link == "relative" and last.verb in ("", "be", "have")
    is_a_means = piece.link == "comma" and [(each.prep, each.kind) for each in piece.phrases] == [("with", "thing")]
    lacks_one = is_an_aside and not earlier[-1].sees(lambda each: each.prep == "with")
    return earlier[-1] if is_a_means and lacks_one and earlier[-1].verb in ("attack", *_TAKE_AN_OBJECT[1:9]) else last


def _joined(pieces: list[Clause]) -> list[Clause]:
    """ "In response, I cast it, paying 2 life" is one clause."""
    clauses: list[Clause] = []
    for place, piece in enumerate(pieces):
        following = pieces[place + 1] if place + 1 < len(pieces) else None
        if following and following.link == "and" and not (piece.verb or piece.phrases or following.speaker):
            has_a_subject = following.sees(lambda each: each.before_verb and not each.prep)
            following.speaker = "" if has_a_subject else piece.speaker
        is_attached = (
            bool(clauses) and clauses[-1].sentence == piece.sentence and piece.link in ("comma", "chain", "and")
        )
        leads = following is not None and following.sentence == piece.sentence and following.link in ("comma", "chain")
        is_a_share = (
            not piece.verb
            and is_attached
            and clauses[-1].verb == "take"
            and piece.sees(lambda each: each.prep == "from")
        )
        if is_a_share:
            clauses[-1].phrases += piece.phrases
            continue
        is_a_tail = is_attached and piece.sees(
            lambda each: (
                each.prep
                in ("paying", "targeting", "naming", "copying", "sacrificing", "discarding", "delving", "tapping")
            )
        )
        is_a_tail = is_a_tail or (
            is_attached and not piece.phrases and all(each.startswith("method.") for each in piece.marks)
        )
        is_open = piece.is_asked and not (piece.verb or piece.wh) and all(each.is_person for each in piece.bare)
        is_a_heading = (
            not piece.verb
            and len(piece.phrases) == 1
            and piece.phrases[0].kind == "thing"
            and not piece.phrases[0].named
        )
        is_open = is_open or (
            is_a_heading and following is not None and not following.verb and following.sees(lambda each: each.named)
        )
        is_a_tail = is_a_tail or (is_attached and _host_of(clauses, piece) is not clauses[-1])
        if following and leads and not is_a_tail and (_is_adverbial(piece) or (is_open and "be" not in piece.marks)):
            following.phrases[:0], following.link = piece.phrases, piece.link
            following.contrasts, following.delay = (
                [*following.contrasts, *piece.contrasts],
                following.delay or piece.delay,
            )
            following.marks |= piece.marks
            following.is_asked |= piece.is_asked
            following.speaker = following.speaker or piece.speaker
        elif is_attached and _is_adverbial(piece):
            host = _host_of(clauses, piece)
            host.phrases += piece.phrases
            host.marks |= piece.marks
        else:
            clauses.append(piece)
    return clauses
