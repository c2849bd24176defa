"""Asking about life, hands, deploying, choices, mulligans, the planar die, and how a game may be set up."""

from kb.oracle.mana_costs import COLOR_LETTERS
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.amounts import add_amount_of, is_amount
from kb.questions.meaning.asking import Asked
from kb.questions.meaning.card_acts import as_target, pay_for
from kb.questions.meaning.context import nothing_after, only_mods
from kb.questions.meaning.persons import add_seat, owner_of, persons
from kb.questions.meaning.roles import anything, may_be_either, may_be_person, may_be_thing
from kb.questions.meaning.scene import Person, Tie
from kb.questions.meaning.settings import apply_setting
from kb.questions.meaning.statements import take_die, times_in
from kb.questions.meaning.things import referents, thing
from kb.questions.syntax.trees import Phrase

_FALSE_COLORS = ("colorless", "artifact")


def _actor(asked: Asked) -> Person:
    if asked.subject_things():
        raise MisfitError(asked.clause.span)
    asked.set_actor(asked.act.actor or asked.context.me)
    return asked.context.speaker


def _other_player(asked: Asked, phrase: Phrase | None) -> None:
    """With nobody named, teammates act on each other."""
    actor = _actor(asked)
    if asked.act.targets or (phrase is None and actor.noun != "teammate"):
        raise MisfitError(asked.clause.span)
    # What is asked of two players is asked of each.
    other = (
        asked.context.choices.among(persons(asked.context, phrase))
        if phrase
        else asked.context.new_person(Tie("teammate", actor))
    )
    if other is not actor:
        other.ties.append(Tie("other", actor))
    asked.act.targets.append(other)


def _is_life(phrase: Phrase) -> bool:
    return phrase.is_("noun", "life")


def pay(asked: Asked) -> None:
    for place, (marker, each) in enumerate(asked.parts.left):
        is_figure = each.count is not None and (
            each.is_("pronoun", "it", "they", "third") or (not each.kind and each.mods in ([], [("det", "all")]))
        )
        if is_figure and marker == "obj" and any("life" in person.facts for person in asked.context.scene.persons):
            asked.parts.left[place] = marker, Phrase(each.span, "noun", "life", count=each.count)
    if not asked.parts.sees(_is_life, "obj", "with", "subj"):
        return pay_for(asked)
    asked.intend("pay_life")
    actor, life = _actor(asked), asked.parts.need(_is_life, "obj", "with", "subj")
    only_mods(life, "det.all", "det.the", "det.rest", "det.part")
    if life.owner and not life.owner.is_("pronoun", "i", "self", "we", "you"):
        raise UnclearError(life.span)
    if life.count is None:
        raise UnclearError(life.span)
    asked.act.fields["amount"] = life.count
    if total := asked.parts.take(
        lambda each: _is_life(each) or (not each.kind and not each.mods), "at", "with", "under", "along"
    ):
        total.kind, total.value = "noun", "life"
        add_amount_of(actor, total)
    return None


def exchange(asked: Asked) -> None:
    asked.intend("exchange_life")
    life = asked.parts.need(_is_life, "obj", "with")
    only_mods(life, "det.the")
    if life.count is not None or (life.owner and life.owner.kind != "pronoun"):
        raise UnclearError(life.span)
    _other_player(asked, asked.parts.take(may_be_person, "with", "along", "obj"))


def deploy(asked: Asked) -> None:
    asked.intend("deploy")
    act, parts = asked.act, asked.parts
    _actor(asked)
    creatures = [each for _, each in act.means]
    act.means.clear()
    is_ditransitive = sum(marker == "obj" for marker, _ in parts.left) > 1
    receiver = parts.take(may_be_person, "to", "dative", *(["obj"] if is_ditransitive else []))
    given = asked.things("obj") or creatures
    if len(given) != 1 or creatures not in ([], given) or "creature" not in given[0].kinds:
        raise UnclearError(asked.clause.span)
    asked.add_sources(given)
    if receiver is None:
        act.targets.append(asked.context.new_person(Tie("teammate", asked.context.speaker)))
    else:
        _other_player(asked, receiver)
        other = act.targets[-1]
        if isinstance(other, Person) and other.role and all(tie.kind == "other" for tie in other.ties):
            # "To the emperor" is to one's own.
            other.ties.append(Tie("teammate", asked.context.speaker))


def look(asked: Asked) -> None:
    asked.intend("look_at_hand")
    context, parts = asked.context, asked.parts
    actor = _actor(asked)
    hand = parts.need(lambda each: each.is_("zone", "hand") or each.is_("thing", "card"), "obj", "at", "in", "on")
    if hand.kind == "thing":
        only_mods(hand, "det.the", "det.all")
        held = hand.extras[0] if hand.extras else parts.take(lambda each: each.is_("zone", "hand"), "in", "on")
        if (
            hand.count
            or hand.relatives
            or (held and not held.is_("zone", "hand"))
            or (
                not held
                and not context.russian
                and not (hand.owner and hand.owner.is_("person", "teammate") and hand.plural)
            )
        ):
            raise UnclearError(hand.span)
        hand.owner = hand.owner or (held.owner if held else None)
    else:
        only_mods(hand, "det.the", "det.own", "det.a", "side")
        nothing_after(hand, owner=True)
    if asked.clause.verb == "show":
        # A player may show an opponent what they like, and no encoded rule says so: only teammates are ruled on.
        viewer = parts.take(may_be_person, "to", "dative", "with", "obj")
        if hand.owner and owner_of(context, hand) is not actor:
            raise UnclearError(hand.span)
        _other_player(asked, viewer)
        other = asked.act.targets[-1]
        if not isinstance(other, Person) or not any(tie.kind == "teammate" for tie in other.ties):
            raise UnclearError(asked.clause.span)
        asked.act.actor, asked.act.targets = other, [actor]
    elif hand.has("side", "enemy"):
        asked.act.targets.append(context.opponent_of(actor))
    elif hand.owner and hand.owner.is_("pronoun", "i", "self", "he", "third", "they", "you"):
        asked.act.targets.append(owner_of(context, hand))
    else:
        _other_player(asked, hand.owner or parts.take(may_be_person, "near", "to", "dative", "obj"))


def roll(asked: Asked) -> None:
    asked.intend("roll_planar_die")
    actor = _actor(asked)
    take_die(asked.context, asked.parts)
    _repeat(asked, times_in(asked.parts))
    for amount in asked.parts.take_all(is_amount, "with", "along"):
        add_amount_of(actor, amount)
    if asked.parts.take(lambda each: each.is_("noun", "mana") and not each.mods and each.count is None, "without"):
        actor.facts["mana"] = ""


def _repeat(asked: Asked, times: int | None) -> None:
    if times is not None:
        asked.act.fields["times"] = times


def mulligan(asked: Asked) -> None:
    asked.intend("mulligan")
    _actor(asked)
    if asked.clause.verb != "mulligan" and not asked.parts.sees(lambda each: each.is_("noun", "mulligan")):
        raise MisfitError(asked.clause.span)
    noun = times_in(asked.parts, "mulligan")
    _repeat(asked, times_in(asked.parts, "mulligan") or noun)


def begin_turn(asked: Asked) -> None:
    """Only turn markers are read. The turn itself has been taken for the clause's moment."""
    asked.intend("begin_turn")
    _actor(asked)
    apply_setting(asked.context.scene, "grand_melee", asked.clause.phrases[0])


def concede(asked: Asked) -> None:
    asked.intend("concede")
    _actor(asked)


def _is_color(phrase: Phrase) -> bool:
    return (not phrase.kind or phrase.is_("noun", "color")) and (phrase.has("quality") or phrase.has("false_color"))


def choose(asked: Asked) -> None:
    """A colour or a player. Where the card that asks has targets, choosing is targeting."""
    act, parts = asked.act, asked.parts
    asker = parts.take(may_be_thing, "for", "with")
    source = thing(asked.context, asker) if asker else next(iter(act.sources), None)
    if color := parts.take(_is_color, "obj"):
        asked.intend("choose")
        _actor(asked)
        only_mods(color, "false_color", *(f"quality.{each}" for each in (*COLOR_LETTERS, *_FALSE_COLORS)))
        noun = parts.take(lambda each: each.is_("noun", "color") and not each.has("quality"), "as", "with")
        is_color_asked = "choose a color" in source.text if source else bool(noun or color.kind)
        if len(color.mods) != 1 or not is_color_asked:
            raise UnclearError(asked.clause.span)
        act.fields |= {"choice": color.mods[0].value, "of": "color"}
    elif source and "target" in source.text and "choose" not in source.text:
        asked.add_sources([source])
        return as_target(asked, Phrase(asked.clause.span, "noun", "target"))
    elif source is None and parts.sees(may_be_either, "obj") and "range" in asked.context.scene.options:
        asked.intend("choose")
        _actor(asked)
        (chosen, *others) = referents(asked.context, parts.need(may_be_either, "obj"))
        if others:
            raise UnclearError(asked.clause.span)
        act.targets.append(chosen)
        act.fields["of"] = "player" if isinstance(chosen, Person) else "object"
    else:
        raise UnclearError(asked.clause.span)
    asked.add_sources([source] if source else [])
    return None


def set_up(asked: Asked) -> None:
    """The settings have been taken; what is left may say where someone sits."""
    asked.intend("setup")
    actor = asked.act.actor
    if asked.clause.verb == "sit":
        seat = asked.parts.take(lambda each: each.kind == "seat")
        if seat is None and "together" in asked.moment.when:
            seat = Phrase(asked.clause.span, "seat", "next")
        if actor is None or seat is None:
            raise MisfitError(asked.clause.span)
        if actor.noun == "teammate" and (seat.owner is None or seat.owner.is_("pronoun", "each_other")):
            seat.owner = Phrase(seat.span, "pronoun", "i")
        seat.value = "apart" if seat.value == "across" else seat.value
        add_seat(asked.context, actor, seat)
    elif actor is not None and actor is not asked.context.scene.me:
        raise MisfitError(asked.clause.span)
    if asked.parts.sees(anything):
        raise MisfitError(asked.clause.span)
