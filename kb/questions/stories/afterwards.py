"""What is said only afterwards of a thing that was told of: which card it is, and whose."""

from itertools import pairwise, takewhile

from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.questions.choices import UnclearError
from kb.questions.stories.appositions import rename, take_the_appositions
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.clauses import Clause
from kb.questions.stories.looks import may_describe
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.places import settle_the_places_told
from kb.questions.stories.scene import Scene, Thing
from kb.questions.stories.subtotals import share_out_the_counts
from kb.questions.stories.verbless import names_a_spell_and_its_target
from kb.questions.vocabulary import Sense
from ontology.messages import say
from ontology.values import replace

_Told = tuple[Clause, Phrase]
_THE = Sense("det", "the")
_OF_ANY = ("card", "permanent")
_HAVING = ("have", "control")


def tell_it_at_once(scene: Scene, clauses: list[Clause]) -> None:
    """ "He cast a spell at it. The spell was Shock" is "He cast Shock at it"."""
    take_the_appositions(scene, clauses)
    if scene.russian:
        return
    share_out_the_counts(clauses)
    for clause in list(clauses):
        _part_from_its_size(clauses, clause)
    for before, clause in list(pairwise(clauses)):
        _go_back_to_the_list(clauses, before, clause)
        _take_the_rest_of_its_subject(before, clause)
    for before, clause in pairwise(clauses):
        _say_it_of_both(before, clause)
        _go_on_casting(before, clause)
        _go_on_describing(before, clause)
        _go_on_having(before, clause)
    settle_the_places_told(clauses)
    for place, clause in enumerate(clauses):
        subjects = [each for each in clause.bare if each.before_verb]
        said = [each for each in clause.bare if not each.before_verb]
        if clause.verb != "be" or clause.is_asked or len(subjects) != 1 or not subjects[0].is_thing or not said:
            continue
        if not clause.marks.keys().isdisjoint(("not", "now", "can", "want")):
            continue
        earlier = [(one, part) for one in clauses[:place] for each in one.phrases for part in each.parts]
        earlier = [each for each in earlier if each[1].kind == "thing"]
        if not _tell_whose(clause, subjects[0], said, earlier):
            _tell_which(clause, subjects[0], said, earlier, clauses[:place])
    for clause in clauses:
        _tell_its_land_types(clause)
        _tell_what_it_is(clause)
        _share_what_they_have(clause)


def _share_what_they_have(clause: Clause) -> None:
    """ "A and B, each with a counter"."""
    for first, second in reversed(list(pairwise(clause.phrases))):
        if second.is_shared and second.is_listed:
            first.is_shared, first.extras = (
                True,
                [
                    *first.extras,
                    *(
                        replace(each, mods=[*each.mods, *[Sense("det", "a")] * bool(each.named)])
                        for each in second.extras
                    ),
                ],
            )
            first.mods += [each for each in second.mods if each.kind in ("keyword", "lacks") and each not in first.mods]


def _tell_what_it_is(clause: Clause) -> None:
    """In chat, "its indestructible" is "it is"."""
    if (
        clause.verb == "be"
        and len(clause.bare) == 2
        and clause.bare[0].is_("pronoun", "he")
        and clause.bare[1].has("det", "only")
    ):
        # "He is my only creature" is said of no player.
        clause.bare[0].value = "it"
    said = clause.phrases[0] if len(clause.phrases) == 1 else None
    if said and clause.link == "if" and not clause.verb and said.has("det", "only") and said.owner and not said.named:
        # "If its my only Elf".
        clause.verb, said.before_verb = "be", False
        clause.phrases.insert(0, Phrase(said.span, "pronoun", "it", before_verb=True))
    if said is None or said.kind not in ("keyword", "state", "quality") or clause.verb or clause.is_asked or said.prep:
        return
    if said.owner and said.owner.value == "it":
        clause.verb, said.owner, said.before_verb = "be", None, False
        clause.phrases.insert(0, Phrase(said.span, "pronoun", "it", before_verb=True))


def _tell_its_land_types(clause: Clause) -> None:
    """In "it is a Forest Island", these are no cards."""
    subject, said = next(iter(clause.bare), None), clause.bare[1:]
    if clause.verb != "be" or clause.is_asked or not (subject and said) or subject.plural:
        return
    types = [each.named.name.lower() for each in said if each.named and not (each.count or each.owner)]
    is_of_a_card = subject.named is not None or subject.is_("pronoun", "it")
    if is_of_a_card and len(types) == len(said) and set(types) <= set(BASIC_LAND_TYPES):
        said[0].named, said[0].mods = None, [*said[0].mods, *(Sense("subtype", each) for each in types)]
        clause.phrases = [each for each in clause.phrases if each not in said[1:]]


def _go_back_to_the_list(clauses: list[Clause], before: Clause, clause: Clause) -> None:
    """ "I have a Mutavault that is animated and Goblin King": the King is had too."""
    holder = next((each for each in before.bare[:1] if each.is_person or each.is_("pronoun", "they")), None)
    if (
        not (holder and before.verb in _HAVING and clause.link == "relative")
        or before.is_asked
        or "not" in before.marks
    ):
        return
    cards = [
        each.is_listed and each.kind == "thing" and not is_worn(Thing(each.span, each.named, {*each.values("thing")}))
        for each in clause.phrases
    ]
    at = cards.index(True) if True in cards else 0
    is_a_quality = at and (clause.phrases[at].named or clause.phrases[0].kind != "thing" or clause.phrases[0].named)
    if is_a_quality and clause.verb in ("be", "have", "wear"):
        clause.phrases, rest = clause.phrases[:at], clause.phrases[at:]
        for each in takewhile(lambda each: each.is_listed, rest):
            each.prep = ""
        rest[0].is_listed = False
        more = Clause(rest[0].span, "and", clause.sentence, before.verb, before.form, phrases=[holder, *rest])
        clauses.insert(clauses.index(clause) + 1, more)


def _take_the_rest_of_its_subject(before: Clause, clause: Clause) -> None:
    """In "I cast Fumigate, four creatures and a Myr are out", only the first is cast."""
    start, end = clause.marks.get("be", (0, 0))
    is_plural = end - start == len("were" if "past" in clause.marks else "are")
    subjects = [each for each in clause.bare if each.before_verb]
    is_one = len(subjects) == 1 and subjects[0].kind == "thing" and not subjects[0].plural
    if not (is_plural and is_one and clause.link == "and" and before.verb not in ("", "be", *_HAVING)):
        return
    while before.phrases and before.phrases[-1].is_listed and before.phrases[-1].kind == "thing":
        clause.phrases[0].is_listed = True
        clause.phrases.insert(0, replace(before.phrases.pop(), prep="", before_verb=True, is_listed=False))


def _say_it_of_both(before: Clause, clause: Clause) -> None:
    """ "Tom and Anna both control Soul Warden", "my friend and I are at 3"."""
    one, two = (next(iter(each.phrases), None) for each in (before, clause))
    if before.verb or clause.link != "and" or clause.is_asked or len(before.phrases) != 1 or not (one and two):
        return
    if not (one.is_person and two.is_person) or one.prep or two.prep or clause.verb not in ("be", *_HAVING):
        return
    said = [each for each in clause.phrases[1:] if not each.is_("pronoun", "both")]
    is_each = all(each.named or each.prep == "at" or each.kind in ("zone", "state") for each in said)
    if not is_each or (one.players and one.players == two.players):
        raise UnclearError(need=say("ask-open", points=say("ask-open-player")))
    one.mods, clause.phrases = [each for each in one.mods if each != ("det", "both")], [two, *said]
    before.verb, before.form, before.marks = clause.verb, clause.form, before.marks | clause.marks
    before.phrases += [replace(each, mods=list(each.mods)) for each in said]


def _go_on_casting(before: Clause, clause: Clause) -> None:
    """ "I cast it last turn, and another this turn"."""
    is_another = any(each.is_("pronoun", "twin") or each.word == "another" for each in clause.phrases[:1])
    if is_another and not clause.verb and before.verb in ("cast", "play") and before.sentence == clause.sentence:
        clause.verb, clause.form = before.verb, before.form
        for phrase in clause.phrases:
            phrase.before_verb = False


def _is_a_size_with_its_cause(phrases: list[Phrase]) -> bool:
    is_bare = [(each.named, [mod.kind for mod in each.mods]) for each in phrases[:1]] == [(None, ["size"])]
    causes = [each for each in phrases[1:2] if each.prep in ("with", "thanks", "from") and each.has("det", "the")]
    return is_bare and bool(causes) and not phrases[0].count


def _part_from_its_size(clauses: list[Clause], clause: Clause) -> None:
    at = next(
        (
            at
            for at, each in enumerate(clause.phrases)
            if each.is_listed and _is_a_size_with_its_cause(clause.phrases[at:])
        ),
        0,
    )
    if at:
        clause.phrases, rest = clause.phrases[:at], clause.phrases[at:]
        rest[0].is_listed, rest[0].prep, rest[0].owner = False, "", None
        clauses.insert(clauses.index(clause) + 1, Clause(rest[0].span, "comma", clause.sentence, phrases=rest))


def _go_on_describing(before: Clause, clause: Clause) -> None:
    """ "A 2/1 with Bonesplitter, so a 4/1" is one creature."""
    first = next(iter(clause.phrases), None)
    if first is None or clause.verb or clause.wh or clause.is_asked or before.sentence != clause.sentence:
        return
    if not first.has("size") or first.named or first.prep or first.owner or first.count or first.plural:
        return
    if clause.is_inferred or "now" in clause.marks or _is_a_size_with_its_cause(clause.phrases):
        clause.verb, clause.is_inferred = "be", True
        for phrase in clause.phrases:
            phrase.before_verb = False
        clause.phrases.insert(0, Phrase(first.span, "pronoun", "it", before_verb=True))


def _go_on_having(before: Clause, clause: Clause) -> None:
    """ "I have Opt in hand and two Islands"."""
    holder = next((each for each in before.bare[:1] if each.is_person or each.is_("pronoun", "they")), None)
    first = next(iter(clause.phrases), None)
    if not (holder and first and before.verb in (*_HAVING, "hold")) or before.is_asked or "not" in before.marks:
        return
    is_bare = not (clause.verb or clause.wh or clause.is_asked or clause.marks or first.prep or first.owner)
    is_bare = is_bare and not clause.sees(lambda each: each.is_person) and not names_a_spell_and_its_target(clause)
    is_held = first.kind == "thing" or first.is_("noun", "mana", "life", "poison")
    is_linked = clause.link == "and" or (clause.link == "comma" and not first.named)
    is_anyones = clause.sees(lambda each: each.is_("zone", "graveyard", "stack") and not each.owner)
    if is_bare and is_held and is_linked and not is_anyones and before.sentence == clause.sentence:
        clause.verb, clause.form = "have", before.form
        for phrase in clause.phrases:
            phrase.before_verb = False
        clause.phrases.insert(0, holder)


def _only_mention(clause: Clause, phrases: list[Phrase]) -> None:
    """So that a later "it" means them."""
    clause.verb = "mention"
    clause.phrases = [
        Phrase(each.span, "thing", named=each.named, owner=each.owner, mods=[_THE], before_verb=True, is_listed=at > 0)
        for at, each in enumerate(phrases)
    ]


def _tell_whose(clause: Clause, subject: Phrase, said: list[Phrase], earlier: list[_Told]) -> bool:
    """ "The Anthem is my wife's", "it is my opponent's Bridge"."""
    what = said[0]
    if len(clause.phrases) != 2:
        return False
    if what.is_("pronoun", "mine", "theirs") and not subject.owner:
        owner = what.owner or replace(what, kind="owner", value="i" if what.value == "mine" else "he")
        named = subject.named
    elif what.named and what.owner and subject.is_("pronoun", "it", "that") and _is_bare(what):
        owner, named = what.owner, what.named
    else:
        return False
    if named:
        found = [each for _, each in earlier if each.named and each.named.card == named.card]
    else:
        found = [each for one, each in earlier if one is earlier[-1][0]] if subject.kind == "pronoun" else []
    is_one = len(found) == 1 or (named and not any(each.has("det", "a", "other") for each in found[1:]))
    if not (found and is_one) or any(each.owner or (each.count or 1) > 1 for each in found):
        return False
    found[0].owner = owner
    if not found[0].named:
        return False
    _only_mention(clause, found[:1])
    return True


def _is_bare(phrase: Phrase) -> bool:
    return not phrase.extras and all(mod == ("det", "own") for mod in phrase.mods)


def _words(phrase: Phrase) -> set[str]:
    words = {*phrase.values("thing"), *phrase.values("subtype"), *phrase.values("size")} - set(_OF_ANY)
    return words | ({"creature"} if phrase.has("size") or words & {"attacker", "blocker"} else set())


def _is_the_same_owner(one: Phrase, two: Phrase) -> bool:
    return not (one.owner and two.owner) or (one.owner.value == "i") == (two.owner.value == "i")


def _how_many(phrase: Phrase) -> int | None:
    return phrase.count or (None if phrase.plural and not phrase.named else 1)


def _tell_which(
    clause: Clause, subject: Phrase, said: list[Phrase], earlier: list[_Told], before: list[Clause]
) -> None:
    """ "The 1/1 is Typhoid Rats", "they are two Plains and an Island"."""
    is_a_pronoun = subject.is_("pronoun", "it", "that", "they")
    is_definite = subject.kind == "thing" and not subject.named and (subject.owner or subject.has("det", "the"))
    if not (is_a_pronoun or is_definite) or not all(each.named for each in said) or subject.has("det", "only"):
        return
    if subject.has("thing", "commander", "token") or subject.extras:
        return
    names = [each.named for each in said if each.named]
    total = sum(each.count or 1 for each in said)
    if not all(may_describe(subject.mods, each) for each in names):
        return
    if (subject.plural or subject.value == "they") != (total > 1) or subject.count not in (None, total):
        return
    fitting = [
        (one, each)
        for one, each in earlier
        if not each.named and not each.has("det", "no") and _is_the_same_owner(subject, each)
        if _words(subject) - {"attacker", "blocker"} <= _words(each)
        if (_how_many(each) == total or (total > 1 and _how_many(each) is None))
        and all(may_describe(each.mods, name) for name in names)
    ]
    rest = [each for each in clause.phrases if each.prep]
    if not fitting:
        fights = [each for each in before if each.verb in ("attack", "block", "connect")]
        if is_definite and total == 1 and fights and not rest and "creature" in _words(subject):
            _name_the_attacker(clause, subject, said[0], fights[0])
        elif is_definite and total == 1 and not _was_named(earlier, said[0]):
            # "His creature is Shivan Dragon" only says that it is there.
            said[0].owner, said[0].before_verb = said[0].owner or subject.owner, True
            said[0].mods += [each for each in subject.mods if each.kind != "det"]
            clause.phrases.remove(subject)
        return
    (where, first), *others = fitting
    is_another = any(each.has("det", "a", "other") or each.count for _, each in others)
    if is_another or (rest and where.verb != "cast") or (is_a_pronoun and _was_named(earlier, said[0])):
        return
    if total > 1 and first not in where.phrases:
        return
    rename(where, first, subject, said)
    where.phrases += rest
    if total > 1:
        # Until the next clause, "it" is still what it was.
        clause.verb, clause.phrases = "", []
    else:
        _only_mention(clause, [first])


def _name_the_attacker(clause: Clause, subject: Phrase, card: Phrase, fight: Clause) -> None:
    """ "I block with a Wall. The attacker is Hill Giant": the combat was told without it."""
    things = [each for each in fight.phrases if each.is_thing and not each.is_("pronoun", "he", "they")]
    is_blocked = fight.verb == "block" and len(things) == 1 and (things[0].prep == "with" or things[0].before_verb)
    if (
        fight.is_passive
        or not subject.has("thing", "attacker")
        or not (is_blocked or (fight.verb == "attack" and not things))
    ):
        return
    card.owner = card.owner or subject.owner
    fight.phrases.append(replace(card, prep="" if is_blocked else "with"))
    _only_mention(clause, [card])


def _was_named(earlier: list[_Told], phrase: Phrase) -> bool:
    return any(each.named and phrase.named and each.named.card == phrase.named.card for _, each in earlier)
