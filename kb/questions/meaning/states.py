"""Clauses that say how things stand: who has what, what is where, and what there is none of."""

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.amounts import add_amount_of, is_amount
from kb.questions.meaning.context import Context, contradiction, nothing_after, only_mods, settle
from kb.questions.meaning.persons import ANY_TIME, add_relatives, add_seat, describe, owner_of, person, persons
from kb.questions.meaning.roles import Parts, anything, may_be_either, may_be_person, may_be_thing
from kb.questions.meaning.scene import Absence, Moment, Person, Referent, Thing, Tie
from kb.questions.meaning.things import add_amount, add_modifier, attach, place, referents, things
from kb.questions.syntax.trees import THINGS, Phrase
from kb.questions.vocabulary import Sense

_PAST = {"this_turn", "just", "earlier", "last_turn"}


def date(objects: list[Thing], moment: Moment) -> None:
    """When the objects came, by what their clause says."""
    for each in objects:
        if not moment.when.isdisjoint(("this_turn", "just", "same_turn")):
            each.is_new = True
        elif not moment.when.isdisjoint(("earlier", "last_turn")):
            each.is_new, each.came_last_turn = False, "last_turn" in moment.when


def state_of_affairs(context: Context, parts: Parts, moment: Moment, inherited: list[Referent]) -> None:
    """A clause with "be", "have", "control", "hold", "sit", or no verb at all."""
    clause = parts.clause
    none = parts.take(lambda phrase: not phrase.kind and phrase.mods == [("det", "no")])
    holds = "not" not in clause.marks and none is None
    if targets := parts.take(
        lambda phrase: phrase.is_("noun", "target") and not phrase.owner and (not holds or phrase.has("det", "no"))
    ):
        only_mods(targets, "det.no", "det.a")
        parts.take(lambda phrase: phrase.is_("pronoun", "i", "it", "third"), "subj", "for", "near")
        context.scene.absences += [Absence(frozenset(), zone) for zone in ("battlefield", "stack", "graveyard")]
        return
    if clause.verb in ("have", "hold") and (zone := parts.take(lambda phrase: phrase.kind == "zone", "subj")):
        # "My graveyard has no creatures in it"
        parts.take(lambda phrase: phrase.is_("pronoun", "it"), "in")
        zone.prep = "in"
        parts.left.append(("in", zone))
        _predication(context, parts, moment, inherited, holds=holds)
        return
    if clause.verb in ("have", "control", "hold") or parts.sees(may_be_either, "near"):
        _possession(context, parts, moment, inherited, holds=holds)
        return
    if (
        holds
        and parts.sees(may_be_thing, "on")
        and (counters := parts.take(lambda each: each.is_("noun", "counter", "loyalty"), "subj", "obj"))
    ):
        for holder in things(context, parts.need(may_be_thing, "on")):
            add_amount(holder, counters)
        return
    dummy = parts.sees(lambda phrase: phrase.is_("pronoun", "it", "that", "we", "everyone"), "subj", "obj")
    if len(parts.left) == dummy and (not dummy or len(clause.phrases) > 1) and not (dummy and moment.when & _PAST):
        parts.take(anything)
        return
    if subject := parts.take(lambda phrase: phrase.kind == "zone", "subj", "obj"):
        _empty_zone(context, parts, subject, holds=holds)
    elif subject := parts.take(
        lambda phrase: phrase.is_("noun", "life", "range", "loyalty", "power", "toughness") and bool(phrase.owner),
        "subj",
        "obj",
    ):
        _total(context, parts, subject)
    else:
        _predication(context, parts, moment, inherited, holds=holds)


def _empty_zone(context: Context, parts: Parts, zone: Phrase, *, holds: bool) -> None:
    only_mods(zone, "det.the", "det.a", "det.all", "state.empty")
    nothing_after(zone, owner=True)
    if not zone.has("state", "empty"):
        parts.need(lambda phrase: not phrase.kind and phrase.mods == [("state", "empty")])
    owner = owner_of(context, zone) if zone.owner else None
    if not holds and zone.value == "stack":
        context.scene.moment.when.add("response")
    elif not holds:
        raise UnclearError(zone.span)
    else:
        context.scene.absences.append(Absence(frozenset(), zone.value, owner))


def _total(context: Context, parts: Parts, total: Phrase) -> None:
    """My life total is 5."""
    if "not" in parts.clause.marks:
        raise UnclearError(parts.clause.span)
    if total.count is None:
        figure = parts.need(
            lambda phrase: not phrase.kind and phrase.count is not None and not phrase.mods, "obj", "at"
        )
        total.count = figure.count
    if total.value in ("loyalty", "power", "toughness") and total.owner:
        (holder,), total.owner = things(context, total.owner), None
        add_amount(holder, total)
    else:
        add_amount_of(owner_of(context, total), total)


def _stands_alone(thing: Thing) -> bool:
    return thing.attached_to is None


def _is_absent(phrase: Phrase, *, holds: bool) -> bool:
    return phrase.kind in THINGS and (phrase.has("det", "no") or not holds)


def _absence(context: Context, parts: Parts, phrase: Phrase, holder: Person | None) -> None:
    for each in (phrase, *phrase.also):
        only_mods(each, "det.no", "det.a", "det.other", "thing", "state.out", "state.left", "quality.basic")
        is_basic = each.named is not None and "Basic" in each.named.card.faces[0].type_line
        zone = each.extras[0] if each.extras else parts.take(lambda other: other.kind == "zone", "on", "in")
        if (
            (each.named and not is_basic)
            or each.relatives
            or each.count
            or each.extras[1:]
            or (zone and zone.kind != "zone")
        ):
            raise UnclearError(each.span)
        words = {each.value.lower(), *each.values("thing")} - {"card", "permanent"}
        whose = holder or (
            owner_of(context, zone) if zone and zone.owner else owner_of(context, each) if each.owner else None
        )
        where = zone.value if zone else "stack" if "spell" in words else "battlefield"
        if not words.isdisjoint(("attacker", "blocker", "token", "commander", "companion", "partner")):
            raise UnclearError(each.span)
        context.scene.absences.append(Absence(frozenset(words - {"spell"}), where, whose))


def _possession(context: Context, parts: Parts, moment: Moment, inherited: list[Referent], *, holds: bool) -> None:
    clause = parts.clause
    if everyone := parts.take(lambda phrase: phrase.is_("pronoun", "everyone"), "subj", "near"):
        # All that everyone may have is a range, which is the table's.
        if len(clause.phrases) < 2:
            raise MisfitError(everyone.span)
        return
    is_near = parts.sees(may_be_either, "near")
    whose = parts.take(may_be_either, "near" if is_near else "subj")
    holders = referents(context, whose, _stands_alone) if whose else inherited or [context.me]
    context.subject, context.taken = holders, list(holders)
    (holder, *others) = holders
    if isinstance(holder, Thing):
        for each in holders:
            for _, phrase in parts.left:
                assert isinstance(each, Thing)
                _thing_has(context, each, phrase, parts, holds=holds)
        parts.left.clear()
        return
    if others or (holder is not context.scene.me and any(each.is_("noun", "range") for each in clause.phrases)):
        raise UnclearError(clause.span)
    owned: list[Thing] = []
    for phrase in parts.take_all(lambda each: is_amount(each) or may_be_thing(each), "obj", "subj", "along", "with"):
        if is_amount(phrase):
            add_amount_of(holder, phrase, holds=holds)
        elif _is_absent(phrase, holds=holds):
            _absence(context, parts, phrase, holder)
        elif not holds:
            raise UnclearError(clause.span)
        else:
            owned += things(context, phrase)
    for each in owned:
        if each.controller not in (None, holder):
            raise contradiction(clause)
        each.controller = holder
        each.is_only = each.is_only or "alone" in moment.when
    for phrase in parts.take_all(anything) if owned else ():
        if phrase.is_("pronoun", "host"):
            raise MisfitError(phrase.span)
        _predicate_of_things(context, owned, phrase, holds=True)
    for each in owned:
        each.zone = each.zone or (
            "battlefield" if holder is not context.scene.me and not each.is_spell and clause.verb != "hold" else None
        )
        each.zone = each.zone or {"control": None if each.is_spell else "battlefield", "hold": "hand"}.get(clause.verb)
    date(owned, moment)
    if not clause.phrases or clause.phrases == [whose]:
        raise MisfitError(clause.span)


def _thing_has(context: Context, holder: Thing, phrase: Phrase, parts: Parts, *, holds: bool) -> None:
    if phrase.prep == "on" and phrase.is_("pronoun", "host"):
        return
    if phrase.prep or (phrase.owner and not phrase.named):
        raise MisfitError(phrase.span)
    if (
        not phrase.kind
        and phrase.mods
        and all(mod.kind in ("keyword", "state") or mod == ("det", "no") for mod in phrase.mods)
    ):
        for mod in phrase.mods:
            if mod.kind != "det":
                add_modifier(context, holder, mod, phrase, holds=holds and not phrase.has("det", "no"))
    elif phrase.kind == "noun" and holds:
        add_amount(holder, phrase)
    elif phrase.named and holds:
        for attachment in things(context, phrase):
            attach(attachment, holder, phrase)
    else:
        raise MisfitError(parts.clause.span)


def _predication(context: Context, parts: Parts, moment: Moment, inherited: list[Referent], *, holds: bool) -> None:
    clause = parts.clause
    # "Мой командир — Кренко" says of the card what it is.
    named = parts.take(
        lambda phrase: (
            phrase.kind == "card" and len(parts.left) > 1 and parts.sees(lambda each: each.kind == "thing", "subj")
        ),
        "obj",
    )
    subject = named or parts.take(may_be_either, "subj", "obj")
    if subject is None and not inherited:
        if amount := parts.take(is_amount, "subj", "obj", "with", "along", "at"):
            add_amount_of(context.me, amount, holds=holds)
            return
        subject = parts.need(may_be_either, "with", "along", "under")
    if (
        subject
        and _is_absent(subject, holds=holds)
        and (subject.has("det", "no") or not parts.sees(lambda each: each.kind != "zone"))
        and not (subject.named and parts.left and not subject.plural and "not" in clause.marks)
    ):
        _absence(context, parts, subject, None)
        return
    subjects = referents(context, subject, _stands_alone) if subject else inherited
    context.subject, context.taken = subjects, list(subjects)
    objects = [each for each in subjects if isinstance(each, Thing)]
    predicates = parts.take_all(anything)
    if not predicates and not holds:
        raise UnclearError(clause.span)
    for phrase in predicates:
        if objects:
            _predicate_of_things(context, objects, phrase, holds=holds)
        else:
            _predicate_of_persons(context, [each for each in subjects if isinstance(each, Person)], phrase, holds=holds)
    for each in objects:
        each.is_only = each.is_only or "alone" in moment.when
    date(objects, moment)
    if not objects and moment.when & _PAST:
        for player in subjects:
            if isinstance(player, Person) and player.left:
                player.left = ("this_turn",) if moment.when & {"this_turn", "just"} else ("earlier",)


def _predicate_of_things(context: Context, objects: list[Thing], phrase: Phrase, *, holds: bool) -> None:
    if not phrase.prep and (not phrase.kind or phrase.kind in ("thing", "subtype")) and (phrase.mods or phrase.kind):
        for zone in [each for each in phrase.extras if each.kind == "zone"]:
            phrase.extras.remove(zone)
            _predicate_of_things(context, objects, zone, holds=holds)
        nothing_after(phrase, owner=True)
        head = [Sense(phrase.kind, phrase.value)] if phrase.kind else []
        for each in objects:
            for mod in [*phrase.mods, *head]:
                add_modifier(context, each, mod, phrase, holds=holds)
            if phrase.owner:
                each.controller = owner_of(context, phrase)
        return
    if not holds:
        raise UnclearError(phrase.span)
    if phrase.is_("seat", "across") and not phrase.owner:
        for each in objects:
            each.controller, each.zone = context.opponent_of(context.me), "battlefield"
    elif phrase.kind == "zone":
        for each in objects:
            place(context, each, phrase)
    elif (not phrase.kind and phrase.owner and not phrase.prep) or (
        phrase.is_("noun", "control") and phrase.prep == "under" and phrase.owner
    ):
        for each in objects:
            each.controller = owner_of(context, phrase)
    elif phrase.prep in ("at", "on", "with") and (
        phrase.is_("noun", "loyalty", "counter") or (not phrase.kind and phrase.count)
    ):
        phrase.kind, phrase.value = "noun", phrase.value or "counter"
        for each in objects:
            add_amount(each, phrase)
    elif phrase.prep in ("on", "to") and may_be_either(phrase):
        (host, *others) = referents(context, phrase)
        if others:
            raise MisfitError(phrase.span)
        for each in objects:
            attach(each, host, phrase)
    elif phrase.prep in ("under", "with") and phrase.named:
        for attachment in things(context, phrase):
            attach(attachment, objects[0], phrase)
    else:
        raise MisfitError(phrase.span)


def _predicate_of_persons(context: Context, players: list[Person], phrase: Phrase, *, holds: bool) -> None:
    first, *others = players
    kinds = {"teammate": "teammate", "opponent": "opponent", "neighbour": "next", "next": "next", "team": "teammate"}
    if others and phrase.mods == [("state", "living")] and holds:
        return
    if others:
        # "Anna and Ben are teammates", "...sit side by side"
        is_mutual = phrase.owner is None or phrase.owner.is_("pronoun", "each_other")
        if (
            phrase.value not in kinds
            or not is_mutual
            or phrase.extras
            or others[1:]
            or phrase.has("det", "other")
            or phrase.has("side")
        ):
            raise UnclearError(phrase.span)
        others[0].ties.append(Tie(kinds[phrase.value], first, holds=holds != phrase.has("not")))
    elif phrase.kind == "seat":
        add_seat(context, first, phrase, holds=holds)
    elif not holds and phrase.is_("person", *kinds) and not phrase.extras and not phrase.relatives:
        only_mods(phrase, "det.a")
        first.ties.append(
            Tie(kinds[phrase.value], owner_of(context, phrase) if phrase.owner else context.me, holds=False)
        )
    elif not holds:
        raise UnclearError(phrase.span)
    elif phrase.kind == "person" and phrase.prep in ("", "as", "for"):
        describe(context, first, phrase)
        add_relatives(context, first, phrase)
    elif phrase.prep == "with" and phrase.kind == "person" and phrase.extras:
        # "...with my own general between us"
        context.subject = [context.me]
        persons(context, phrase)
    elif phrase.prep == "with" and is_amount(phrase):
        add_amount_of(first, phrase)
    elif phrase.prep == "with" and phrase.kind in THINGS:
        for each in things(context, phrase):
            each.controller = each.controller or first
    elif phrase.is_("noun", "team") and phrase.prep in ("on", "in", "from"):
        first.ties.append(Tie("team", person(context, phrase)))
    elif phrase.prep in ("at", "on", "to") and (is_amount(phrase) or (not phrase.kind and phrase.count is not None)):
        phrase.kind, phrase.value = phrase.kind or "noun", phrase.value or "life"
        add_amount_of(first, phrase)
    elif (
        not phrase.kind
        and not phrase.prep
        and len(phrase.mods) == 1
        and phrase.has("state", "gone", "out", "living", "drained")
    ):
        if phrase.has("state", "drained"):
            settle(first.facts, "mana", "", phrase)
        elif not phrase.has("state", "living"):
            first.left = ANY_TIME
    elif may_be_person(phrase) and phrase.kind == "name" and not phrase.prep:
        (named,) = persons(context, phrase)
        named.ties.append(Tie("same", first))
    else:
        raise MisfitError(phrase.span)
