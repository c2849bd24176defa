"""What any clause may say besides its own business: the game that is played, and the moment in it."""

from collections.abc import Iterator
from contextlib import contextmanager

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import Context, contradiction, nothing_after, only_mods, settle
from kb.questions.meaning.persons import owner_of
from kb.questions.meaning.roles import Parts
from kb.questions.meaning.scene import Absence, Moment, Tie
from kb.questions.meaning.settings import count_players, size_teams, takes_setting
from kb.questions.syntax.trees import PEOPLE, Clause, Phrase
from kb.questions.vocabulary import Sense

COMBAT = ("declare_attackers", "beginning_of_combat", "declare_blockers", "combat_damage", "end_of_combat")
_STEPS = {"turn": (), "combat": COMBAT, "second_main": ("main",)}


@contextmanager
def reading(context: Context, clause: Clause) -> Iterator[tuple[Parts, Moment]]:
    """A clause's other phrases, all of which must be taken. Its moment is whole once they are."""
    outer = context.subject, context.taken
    context.outer_subject = context.subject if clause.link == "relative" else []
    context.subject, context.taken = [], []
    moment, rest, later = Moment(), [], []
    for place, phrase in enumerate(clause.phrases):
        if phrase.kind == "when":
            moment.when.add(phrase.value)
        elif phrase.is_("zone", "battlefield") and context.russian and _is_the_game(clause.phrases[place + 1 :]):
            continue
        elif (
            place
            and phrase.before_verb
            and not phrase.kind
            and not phrase.count
            and phrase.mods in ([("det", "both")], [("det", "all")], [("det", "own")])
        ):
            # "Can they both block"
            continue
        elif (
            not phrase.kind
            and not phrase.count
            and phrase.mods == [("det", "only")]
            and phrase.before_verb
            and clause.form == "past"
        ):
            moment.when.add("just")
        elif phrase.kind == "zone" and phrase.has("state", "empty") and phrase.prep not in ("", "to", "at"):
            only_mods(phrase, "det.a", "det.the", "state.empty")
            nothing_after(phrase, owner=True)
            is_shared = phrase.value in ("stack", "battlefield") or phrase.plural
            whose = owner_of(context, phrase) if phrase.owner else None if is_shared else context.me
            context.scene.absences.append(Absence(frozenset(), phrase.value, whose))
        elif phrase.kind == "fact":
            _add_fact(context, phrase)
        elif phrase.kind == "time" and not _is_referred_to(phrase, clause.phrases[place + 1 :]):
            # "In his upkeep" and "in an opponent's turn" wait for the players that the clause names.
            later.append(phrase)
        elif phrase.kind == "time":
            _add_time(context, moment, phrase)
        elif not (
            _takes_count(context, phrase, clause.phrases[:place]) or takes_setting(context.scene, phrase, clause)
        ):
            rest.append(phrase)
    parts = Parts(clause, rest, context.choices, russian=context.russian)
    yield parts, moment
    parts.finish()
    context.taken = []
    for phrase in later:
        owners = [each.owner for each in clause.walk() if each.owner and each.owner.is_("pronoun", "he")]
        if clause.verb == "give" and phrase.owner in owners[1:]:
            # "To her emperor in her main phase": both are the giver's.
            phrase.mods.append(Sense("det", "own"))
        _add_time(context, moment, phrase)
    if clause.link == "relative":
        (context.subject, context.taken), context.outer_subject = outer, []


def _is_the_game(following: list[Phrase]) -> bool:
    """ "В игре" before a variant's name isn't "in play"."""
    return any(
        each.kind in ("setting", "players", "sizes")
        or each.is_("noun", "range")
        or (each.is_("person", "player") and each.count)
        for each in following[:1]
    )


def _is_referred_to(time: Phrase, following: list[Phrase]) -> bool:
    """ "В ход оппонента ... в его Ангела" """
    pronouns = (inner for phrase in following for inner in phrase.walk() if inner.is_("pronoun", "he", "they", "third"))
    return any(inner.kind in PEOPLE for inner in time.walk()) and next(pronouns, None) is not None


def _takes_count(context: Context, phrase: Phrase, before: list[Phrase]) -> bool:
    """A number that belongs to the phrase before it: "нас семеро", "команды по три"."""
    if not before or phrase.count is None or phrase.mods or (phrase.kind and not phrase.is_("person", "player")):
        return False
    if before[-1].is_("noun", "team") and phrase.prep in ("at", "from"):
        size_teams(context.scene, (phrase.count,), phrase)
    elif (before[-1].is_("pronoun", "we") and not phrase.prep) or (
        (
            before[-1].kind == "setting"
            or before[-1].is_("noun", "game", "range")
            or before[-1].is_("zone", "battlefield")
        )
        and phrase.prep in ("on", "with", "for")
    ):
        count_players(context.scene, phrase.count, phrase)
    else:
        return False
    return True


def _add_fact(context: Context, phrase: Phrase) -> None:
    scene = context.scene
    if phrase.value == "all_alive":
        scene.all_alive = True
    elif phrase.value == "priority":
        scene.has_priority = True
    elif phrase.value == "enough_mana":
        settle(context.me.facts, "mana", None, phrase)
    elif phrase.value.startswith("land_drop"):
        settle(context.me.facts, "lands_played", int(phrase.value == "land_drop_used"), phrase)
    else:
        raise UnclearError(phrase.span)


def _add_time(context: Context, moment: Moment, phrase: Phrase) -> None:
    only_mods(phrase, "det.a", "det.the", "det.own", "det.other", "det.same", "side", "ordinal.1", "ordinal.2")
    nothing_after(phrase, owner=True)
    is_numbered = phrase.has("ordinal") and phrase.value != "main"
    if phrase.prep not in ("", "in", "on", "at", "during") or phrase.count is not None or is_numbered:
        raise MisfitError(phrase.span)
    value, owner = phrase.value, phrase.owner
    if value == "ending":
        if owner is None or not owner.is_("time", "turn"):
            raise UnclearError(phrase.span)
        value = "end"
    if phrase.has("det", "same"):
        moment.when.add("same_turn" if value == "turn" else "together")
    if steps := _STEPS.get(value, (value,)):
        shared = tuple(step for step in steps if step in (moment.steps or steps))
        if not shared:
            raise contradiction(phrase)
        moment.steps = shared
    if owner and owner.kind == "time":
        return _add_time(context, moment, owner)
    if owner:
        whose = owner_of(context, phrase)
    elif phrase.has("side", "enemy") or phrase.has("det", "other"):
        whose = context.opponent_of(context.speaker)
    elif phrase.has("det", "own"):
        whose = context.speaker
    elif value == "turn" and not phrase.has("det", "same", "the"):
        raise UnclearError(phrase.span)
    else:
        return None
    if moment.turn not in (None, whose):
        raise contradiction(phrase)
    moment.turn = whose
    return None


def make_present(context: Context, moment: Moment, clause: Clause) -> None:
    """The clause's moment is the question's."""
    now = context.scene.moment
    if moment.turn and now.turn and moment.turn is not now.turn:
        moment.turn.ties.append(Tie("same", now.turn))
    now.turn = now.turn or moment.turn
    if moment.steps:
        shared = tuple(step for step in moment.steps if step in (now.steps or moment.steps))
        if not shared:
            raise contradiction(clause)
        now.steps = shared
    now.when |= moment.when & {"start", "late", "response"}
