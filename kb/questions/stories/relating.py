"""Neighbouring clauses of which one needs the other: for its object, its time, or to say how it is done."""

from itertools import product

from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import EARLIER, Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Thing
from ontology.values import replace

DONE_BY_CHOICE = (
    *("", "cast", "play", "activate", "use", "tap", "attack", "block", "target", "hit", "ping", "respond", "equip"),
    *("kill", "destroy", "exile", "bounce", "counter", "sacrifice", "hold", "keep", "save", "pump"),
)
_TIMES_OF_A_DEED = ("after_combat", "before_blocks", "after_blocks", "before_combat")
_PAID_FOR = ("cast", "play", "activate", "use", "equip", "attach", "animate", "cycle", "regenerate", "turn_over")
TAKE_AN_OBJECT = (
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


def relate(clauses: list[Clause], first: Clause, second: Clause) -> None:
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
    elif second.link == "same_turn" or _tells_which_turn(first, second) or _is_done_as_it_enters(first, second):
        _put_its_coming_first(clauses, first, second)
    elif first.verb == "attack" and second.was_relative and _ends_in_its_attackers(first, second):
        first.phrases += second.take(lambda each: each.prep == "with")
    elif first.is_asked and second.link in EARLIER:
        _bring_it_in_first(first, second)
    elif _is_had_done(first, second):
        _make_it_passive(clauses, first, second)
    elif second.link in ("relative", "chain") and _lacks_its_object(first, second):
        _go_back_to_the_main_clause(clauses, first, second)
        _give_it_its_object(clauses, first, second)
    elif second.link in ("relative", "chain") and len(second.bare) == 1 and second.bare[0].is_person:
        _go_back_to_the_main_clause(clauses, first, second)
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
    takes_one = second.verb in (*TAKE_AN_OBJECT, "create") or is_wished_for or _strands_its_means(second)
    if second.link == "chain":
        things = [each for each in first.phrases if each.kind != "zone"][-1:]
        takes_one = _strands_its_means(second) or (
            takes_one and second.verb not in ("respond", "block", "untap", "control")
        )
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
    meant.prep = "with" if _strands_its_means(second) else ""
    second.phrases.insert(second.phrases.index(doer) + 1, meant)
    second.link = "and" if second.verb != "control" else second.link


def _strands_its_means(clause: Clause) -> bool:
    """ "The Giant he attacked with"."""
    start, end = clause.marks.get("on", (0, 0))
    return clause.verb in ("attack", "block") and end - start == len("with") and len(clause.phrases) == 1


def _go_back_to_the_main_clause(clauses: list[Clause], main: Clause, relative: Clause) -> None:
    """In "I block the Giant he attacked with and cast Opt", what has an object of its own is done by me."""
    after = next(iter(clauses[clauses.index(relative) + 1 :]), None)
    subjects = [each for each in main.bare if each.before_verb]
    if after is None or after.link not in ("and", "then") or not after.verb or after.is_asked or main.is_asked:
        return
    if after.bare and not any(each.before_verb for each in after.bare) and relative.bare[0].before_verb:
        after.phrases[:0] = [replace(each) for each in subjects]


def _tells_which_turn(deed: Clause, coming: Clause) -> bool:
    """ "On the same turn I play it"."""
    said = deed.marks.get("this_turn")
    is_next = said is not None and coming.link == "chain" and all(each.span < said for each in deed.phrases)
    is_its_coming = coming.verb in ("cast", "play", "enter") and coming.sees(lambda each: each.is_("pronoun", "it"))
    return is_next and is_its_coming and deed.is_asked and not coming.is_asked


def _permanents_in(clause: Clause) -> list[Phrase]:
    cards = [each.of or each for each in clause.phrases]
    return [each for each in cards if each.named and not Thing(each.span, each.named).is_spell]


def _is_done_as_it_enters(deed: Clause, coming: Clause) -> bool:
    """ "He Shocks my Bears when it enters"."""
    is_its_coming = coming.verb == "enter" and [each.is_("pronoun", "it") for each in coming.phrases] == [True]
    victims = [each for each in _permanents_in(deed) if each.prep in ("", "on", "at") and not each.before_verb]
    is_done_to_it = deed.verb in TAKE_AN_OBJECT or (
        deed.verb == "cast" and bool(deed.card or any(e.prep for e in victims))
    )
    is_open = coming.link in ("when", "after") and not (coming.leads or deed.is_asked or "not" in deed.marks)
    return is_its_coming and is_open and is_done_to_it and victims == _permanents_in(deed) and len(victims) == 1


def _put_its_coming_first(clauses: list[Clause], deed: Clause, coming: Clause) -> None:
    """ "Can I tap the Elves the turn I cast them?" is "I cast the Elves this turn. Can I tap them?"."""
    named = _permanents_in(deed)
    pronoun = next((each for each in coming.bare if each.is_("pronoun", "it", "they", "he")), None)
    is_placed = len(named) == 1 if pronoun else coming.sees(lambda each: each.named)
    # How it enters may decide what it can do that turn.
    is_told = coming.verb in ("cast", "play") or (coming.verb == "enter" and not deed.is_asked)
    if not is_told or coming.leads or not is_placed:
        raise UnclearError(coming.span)
    if pronoun:
        coming.phrases[coming.phrases.index(pronoun)] = replace(named[0], prep="", before_verb=pronoun.before_verb)
    link = "clause" if coming.link == "when" else "then"
    coming.link, deed.link, coming.form, coming.is_asked = deed.link, link, "present", False
    coming.marks["this_turn"] = deed.marks["this_turn"] = coming.span
    place = clauses.index(deed)
    clauses[place : place + 2] = coming, deed


def _bring_it_in_first(asked: Clause, condition: Clause) -> None:
    """ "Does a 3/3 die if the 3/3 is blocked?": the condition is read first, so it must be the one to say "a"."""
    for new, old in product(asked.phrases, condition.phrases):
        said, again = ({each for each in one.mods if each.kind != "det"} for one in (new, old))
        is_the_same = new.kind == old.kind == "thing" and not (new.named or old.named) and bool(again) and again <= said
        if is_the_same and new.has("det", "a") and old.has("det", "the") and not old.has("det", "other"):
            new.mods, old.mods, new.extras, old.extras = old.mods, new.mods, old.extras, new.extras


def _ends_in_its_attackers(attack: Clause, relative: Clause) -> bool:
    """ "I attack a player who has Propaganda with three creatures"."""
    last = next(reversed(relative.phrases), None)
    is_theirs = relative.verb in ("have", "control") and attack.phrases[-1:] != [] and attack.phrases[-1].is_person
    is_lacking = not attack.sees(lambda each: each.prep == "with" or each.kind == "thing")
    is_sent = last is not None and last.prep == "with" and last.kind == "thing"
    return is_theirs and is_lacking and is_sent


def _is_had_done(first: Clause, second: Clause) -> bool:
    """ "I got my Bears killed", "it gets two counters put on it"."""
    things = [each for each in first.phrases if not each.before_verb]
    is_a_participle = second.link == "chain" and not second.bare and (second.form == "past" or second.verb == "put")
    if not (is_a_participle and len(things) == 1 and not things[0].prep) or first.is_passive:
        return False
    if second.verb == "put":
        return first.verb == "get" and things[0].is_("noun", "counter") and second.sees(lambda each: each.prep == "on")
    is_undergone = first.verb == "get" or (
        first.verb == "have" and first.form == "past" and things[0].owner is not None
    )
    is_an_end = second.verb in ("kill", "destroy", "exile", "bounce", "counter", "steal", "hit") or bool(second.card)
    return is_undergone and is_an_end and things[0].is_thing and not first.is_asked


def _make_it_passive(clauses: list[Clause], first: Clause, second: Clause) -> None:
    if second.verb == "put":
        second.take_one(lambda each: each.prep == "on" and each.kind == "pronoun")
        first.phrases += second.phrases
    else:
        first.phrases = [replace(first.phrases[-1], before_verb=True), *second.phrases]
        first.verb, first.card, first.form, first.is_passive = second.verb, second.card, second.form, True
    first.marks, first.span = first.marks | second.marks, (first.span[0], second.span[1])
    clauses.remove(second)


def _it(clause: Clause) -> Phrase:
    return Phrase(clause.span, "pronoun", "it")


def _make_a_response(clauses: list[Clause], deed: Clause, resolving: Clause) -> None:
    """What is done before a spell resolves is done in response to it."""
    is_a_deed = deed.verb in (*DONE_BY_CHOICE[1:], "blink", "animate", "turn_over") and not deed.wh
    if is_a_deed and len(resolving.phrases) == 1 and ("can" in deed.marks or not deed.is_asked):
        deed.phrases.append(replace(resolving.phrases[0], prep="response", before_verb=False))
        clauses.remove(resolving)


def _put_the_means_first(clauses: list[Clause], result: Clause, means: Clause) -> None:
    """ "I killed the Bears by casting Shock on them" is "I cast Shock on the Bears, and killed them"."""
    if result.is_asked and "can" not in result.marks:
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
