"""English clauses that lean on the one before for their subject or their verb: "who has a Wall", "and I don't"."""

from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import EARLIER, Clause
from kb.questions.stories.phrases import Phrase
from ontology.values import replace

_REPEATED = ("have", "control", "hold", "attack", "block", "pay", "cast", "play", "draw", "discard", "die", "survive")
_OF_A_PLAYER = ("have", "control", "hold", "be", "cast", "play", "attack", "block", "respond", "sacrifice", "pay", "")
_DONE_IN_TURN = ("sacrifice", "discard", "exile", "kill", "destroy", "bounce", "activate", "cycle", "blink", "tap")
_OF_A_PLAYERS_CHOICE = (*_DONE_IN_TURN, "cast", "play", "attack", "block", "draw", "pay", "use", "equip", "counter")
_OF_AN_ECHO = frozenset({"do", "be", "past", "not", "sequel", "likewise"})


def with_what_is_understood(pieces: list[Clause]) -> list[Clause]:
    kept: list[Clause] = []
    for piece in pieces:
        before = kept[-1] if kept and not kept[-1].is_asked else None
        if before and _answers_a_possibility(kept, piece):
            continue
        if before and _is_an_echo(before, piece):
            _echo(before, piece)
        elif before and before.sentence == piece.sentence:
            _lend_the_player(before, piece)
            _lend_the_face(before, piece)
            _lend_the_verb(before, piece)
            _lend_the_taking(before, piece)
            _lend_what_is_counted(before, piece)
            _drop_that_it_is_there(before, piece)
            if _adds_nothing(before, piece):
                continue
            if piece.link == "purpose" and "not" in before.marks and not before.is_passive:
                # "I don't pay to regenerate my Boa."
                piece.link, piece.marks["not"] = "and", before.marks["not"]
        kept.append(piece)
    return kept


def settle_who_goes_on(clauses: list[Clause]) -> None:
    """ "I attack while he is tapped out and cast Opt": a verb with no subject needn't have the nearest one."""
    for place, (before, clause) in enumerate(pairwise(clauses)):
        nearest = _doer(before)
        is_bare = clause.link in ("and", "comma", "then") and not any(each.before_verb for each in clause.bare)
        is_open = is_bare and clause.verb in _OF_A_PLAYERS_CHOICE and not (clause.is_passive or clause.is_asked)
        if nearest is None or not is_open or before.sentence != clause.sentence or clause.form not in ("base", "past"):
            continue
        is_now = before.form == "present" or (
            "past" not in before.marks and not before.marks.keys().isdisjoint(("do", "be"))
        )
        disagrees = (
            is_now and clause.form == "base" and not (nearest.is_("pronoun", "i", "they", "we") or nearest.plural)
        )
        disagrees = disagrees and before.marks.keys().isdisjoint(("can", "want", "must")) and not before.is_to_come
        is_within = before.was_relative or (before.link in (*EARLIER, "before") and not before.leads)
        main = _doer(clauses[place - 1]) if place and is_within else None
        # After an auxiliary, a verb agrees with nobody.
        disagrees = disagrees and clause.marks.keys().isdisjoint(("not", "can", "do", "want", "must"))
        if main and main.value == nearest.value:
            continue
        if main and (disagrees or before.was_relative):
            clause.phrases.insert(0, replace(main))
        else:
            clause.may_be_anothers = disagrees or main is not None


def _doer(clause: Clause) -> Phrase | None:
    return next(
        (each for each in clause.bare if each.before_verb and (each.is_person or each.is_("pronoun", "they"))), None
    )


def _answers_a_possibility(kept: list[Clause], piece: Clause) -> bool:
    """ "I could pay but don't", "I could block, and I do", "he pays, and she casts one and doesn't"."""
    is_bare = not (piece.verb or piece.wh or piece.is_asked) and all(each.is_person for each in piece.phrases)
    if not is_bare or piece.marks.keys().isdisjoint(("do", "not")) or piece.marks.keys() - {"do", "past", "not", "on"}:
        return False
    able = kept[-1]
    doers = [each.value for each in able.bare if each.before_verb]
    if able.verb and "not" not in able.marks and not able.marks.keys().isdisjoint(("can", "want")):
        if [each.value for each in piece.phrases] not in ([], doers) or not able.mark("can", "want"):
            return False
        able.marks |= {"not": piece.marks["not"]} if "not" in piece.marks else {}
        return True
    if not piece.phrases:
        if not any(each.verb == "pay" and each.sentence == piece.sentence for each in kept):
            raise UnclearError(piece.span)
        piece.verb = "pay"
    return False


def _is_an_echo(before: Clause, piece: Clause) -> bool:
    """ "And I don't", "and so does he", "but the Giant isn't"."""
    is_bare = not (piece.verb or piece.wh or piece.is_asked) and len(piece.bare) == len(piece.phrases) == 1
    is_said = not piece.marks.keys().isdisjoint(("not", "sequel", "likewise")) and piece.marks.keys() <= _OF_AN_ECHO
    is_alike = ("be" in piece.marks) == before.is_passive and not piece.marks.keys().isdisjoint(("do", "be"))
    subjects = [each for each in before.bare if each.before_verb]
    if not (is_bare and is_said and is_alike and before.verb in _REPEATED and subjects) or "want" in before.marks:
        return False
    is_another = (subjects[0].value, subjects[0].named) != (piece.phrases[0].value, piece.phrases[0].named)
    return (is_another or piece.phrases[0].is_("number")) and subjects[0].is_person == piece.phrases[0].is_person


def _echo(before: Clause, piece: Clause) -> None:
    """What the other has or casts is a card of their own."""
    rest = [replace(each, mods=list(each.mods)) for each in before.phrases if not each.before_verb]
    is_denied = "not" in piece.marks
    for phrase in (each for each in rest if each.kind == "thing" and before.verb in ("have", "control", "hold")):
        if is_denied and phrase.named and not phrase.plural:
            # That the other has no such card is so anyway.
            rest.remove(phrase)
    is_its_own = before.verb in ("attack", "block", "pay") and piece.phrases[0].is_person
    piece.verb, piece.form, piece.is_passive = before.verb, before.form, before.is_passive
    piece.phrases += [] if is_its_own and is_denied else rest
    piece.mark("likewise")


def _lend_the_player(before: Clause, piece: Clause) -> None:
    """ "On my opponent, who has a Wall"."""
    last = next(reversed(before.phrases), None)
    if not (last and before.verb and piece.link == "relative" and last.kind in ("person", "name")) or last.before_verb:
        return
    if piece.verb in _OF_A_PLAYER and not piece.sees(lambda each: each.before_verb and not each.prep):
        piece.phrases.insert(0, replace(last, prep="", before_verb=True, is_listed=False))
        piece.link, piece.was_relative = "and", True
        piece.marks |= {"past": piece.span} if piece.verb in ("be", "") and "be" in piece.marks else {}


def _lend_the_verb(before: Clause, piece: Clause) -> None:
    """ "I sacrifice the Bears, then the Giant", "I deal 2 to the one and 1 to the other"."""
    first = next(iter(piece.phrases), None)
    if first is None or piece.verb or piece.wh or piece.is_asked or piece.marks or before.is_passive or before.card:
        return
    is_a_share = piece.link in ("and", "comma") and len(piece.phrases) == 2 and _is_a_share(*piece.phrases)
    has_a_share = any(_is_a_share(*pair) for pair in pairwise(before.phrases))
    is_next = piece.link == "then" and first.kind == "thing" and not first.prep and len(piece.bare) == 1
    if is_a_share and (has_a_share or before.verb == "cast") and before.verb in ("deal", "put", "cast"):
        piece.verb = "deal"
    elif is_next and (before.verb in _DONE_IN_TURN or (before.verb in ("cast", "play") and not first.named)):
        piece.verb = before.verb
        piece.marks |= {each: span for each, span in before.marks.items() if each in ("not", "want")}
    else:
        return
    piece.form = before.form
    for phrase in piece.phrases:
        phrase.before_verb = False


def _lend_the_taking(before: Clause, piece: Clause) -> None:
    """ "It takes 2 from Shock and 1 from the Pyromancer". What commanders have dealt is one list."""
    is_taken = before.verb == "take" or (before.verb == "deal" and before.is_passive)
    if piece.verb or not is_taken or len(piece.phrases) != 2 or piece.link not in ("and", "then", "comma"):
        return
    amount, dealer = piece.phrases
    is_of_commanders = before.sees(lambda each: each.has("thing", "commander") or each.is_("noun", "commander_damage"))
    if amount.count and not amount.is_thing and dealer.named and dealer.prep in ("from", "by") and not is_of_commanders:
        amount.before_verb = dealer.before_verb = False
        piece.phrases[:0] = [replace(each) for each in before.bare if each.before_verb]
        piece.verb, piece.form, piece.is_passive = before.verb, before.form, before.is_passive


def _lend_what_is_counted(before: Clause, piece: Clause) -> None:
    """ "I have five cards in hand and he has three"."""
    told, rest = ([each for each in one.phrases if not each.before_verb] for one in (before, piece))
    if not (before.verb == piece.verb in ("have", "control", "hold") and told and len(rest) == 1) or piece.marks:
        return
    counted, number, places = told[0], rest[0], told[1:]
    is_a_number = (number.is_("number") or number.is_("pronoun", "one")) and not (number.prep or number.mods)
    is_of_another = piece.sees(lambda each: each.before_verb and each.is_person) and not piece.is_asked
    is_plain = all(each.kind == "zone" and not each.owner for each in [*places, *counted.extras])
    if is_a_number and is_of_another and is_plain and counted.kind == "thing" and counted.count and number.count:
        more = replace(counted, span=number.span, count=number.count, plural=number.count > 1, meant=[])
        more.mods, more.extras = list(counted.mods), [replace(each) for each in counted.extras]
        piece.phrases[-1:] = [more, *(replace(each, span=number.span) for each in places)]


def _drop_that_it_is_there(before: Clause, piece: Clause) -> None:
    """What is aimed at is on the battlefield anyway: "on my Bears, which have been out for a while"."""
    is_there = [each.is_("state", "out") or each.is_("zone", "battlefield") for each in piece.phrases] == [True]
    is_aimed_at = (
        bool(before.phrases) and before.phrases[-1].prep in ("on", "at", "targeting") and before.verb == "cast"
    )
    if is_there and is_aimed_at and piece.link == "relative" and piece.verb == "be" and "not" not in piece.marks:
        piece.phrases = []


def _lend_the_face(before: Clause, piece: Clause) -> None:
    """ "He Bolts my face, and I cast Shock at his"."""
    if before.sees(lambda each: each.is_("noun", "face")):
        for phrase in (each for each in piece.phrases if each.is_("pronoun", "mine", "theirs") and each.prep == "at"):
            whose = Phrase(phrase.span, "owner", "i" if phrase.value == "mine" else "he", word=phrase.word)
            phrase.kind, phrase.value, phrase.owner = "noun", "face", phrase.owner or whose


def _is_a_share(amount: Phrase, whom: Phrase) -> bool:
    is_an_amount = amount.is_("number") or amount.is_("noun", "damage", "one")
    return is_an_amount and bool(amount.count) and whom.prep in ("to", "on", "at") and (whom.is_thing or whom.is_person)


def _adds_nothing(before: Clause, piece: Clause) -> bool:
    """ "Before the end step", "so I can attack", and what a deed that isn't done would be for."""
    if piece.is_asked or piece.wh or not before.verb or "can" in before.marks or piece.sees(_is_particular):
        return False
    if (
        before.verb == "resolve"
        and not piece.verb
        and [each.is_("noun", "trigger") for each in piece.phrases] == [True]
    ):
        # "He resolves it and its trigger."
        return piece.link == "and" and not piece.marks
    is_in_the_turn = [each.is_("time", "end", "cleanup") and not each.owner for each in piece.phrases] == [True]
    if piece.link == "before" and not (piece.verb or piece.leads):
        return is_in_the_turn and before.verb in ("cast", "activate", "sacrifice", "use", "play", "bounce", "blink")
    is_an_aim = piece.is_inferred and "can" in piece.marks and "not" not in piece.marks and piece.verb == "attack"
    return (is_an_aim and before.verb == "cast") or (piece.link == "purpose" and "not" in before.marks)


def _is_particular(phrase: Phrase) -> bool:
    return (phrase.of or phrase).named is not None
