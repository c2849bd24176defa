"""Which clauses are the question and which the scene, and what the question's verbs add up to."""

from itertools import pairwise

from kb.questions.choices import Choices, MisfitError, UnclearError
from kb.questions.meaning import card_acts
from kb.questions.meaning.act_verbs import READERS, reader_of
from kb.questions.meaning.asking import Asked, is_bystander
from kb.questions.meaning.circumstances import make_present, reading
from kb.questions.meaning.context import Context, only_mods
from kb.questions.meaning.persons import describe
from kb.questions.meaning.roles import may_be_thing
from kb.questions.meaning.scene import Absence, Act, Scene, Thing
from kb.questions.meaning.statements import state
from kb.questions.meaning.things import things
from kb.questions.syntax.trees import NOMINAL, Clause, Phrase
from kb.questions.vocabulary import Sense
from ontology.messages import Lang, say
from ontology.values import Struct

NO_QUESTION = say("ask-one-question")
ON_AN_OUTCOME = say("ask-not-on-permission")
_ACT_TIMES = {
    "this_turn", "just", "at_once", "same_turn", "one_turn", "next_turn", "start", "response",
    "instant_speed", "any_time",
    "together", "alone", "pair", "doubly", "nominal", "in_total", "late",
}  # fmt: skip


class Reading(Struct):
    scene: Scene
    act: Act
    # Of the answer, which names the objects that the question doesn't.
    lang: Lang = "en"


def asked_clauses(clauses: list[Clause]) -> tuple[list[Clause], list[Clause]]:
    """The clauses of the act, and those that only ask whether it is legal: "...Is that allowed?" """
    asking = [clause for clause in clauses if clause.asks]
    if not asking:
        is_outcome = any(clause.verb == "outcome" for clause in clauses)
        raise UnclearError(need=ON_AN_OUTCOME if is_outcome else NO_QUESTION)
    if len(asking) > 1 or "not" in asking[0].marks:
        raise UnclearError(asking[-1].span, need=NO_QUESTION)
    (first,), spare = asking, []
    is_bare = all(
        each.is_("pronoun", "i", "we", "that", "it", "he", "they", "third") and not each.prep for each in first.phrases
    )
    if (
        not first.verb
        and not is_bare
        and _continues(clauses, place := clauses.index(first) + 1)
        and clauses[place].link == "purpose"
    ):
        # "Хватит ли трёх Островов, чтобы разыграть..."
        clauses[place].phrases += first.phrases
        clauses[place].marks |= first.marks
        first, spare = clauses[place], [first]
    elif first.verb in ("", "be") and is_bare and not _continues(clauses, clauses.index(first) + 1):
        # The act is what somebody wants to do, or else does last.
        wishes = [clause for clause in clauses if "want" in clause.marks]
        deeds = [
            clause for place, clause in enumerate(clauses) if clause.verb in READERS and not _continues(clauses, place)
        ]
        if not wishes and not deeds and all(each.verb in ("", "be") for each in clauses):
            # A table, and "is that legal?"
            first.phrases = []
            return [first], []
        if len(wishes) > 1 or not (wishes or deeds) or (not wishes and deeds[-1].sentence < first.sentence - 1):
            raise UnclearError(first.span, need=NO_QUESTION)
        first, spare = (wishes or deeds)[-1], [first]
        if "not" in first.marks and first.verb in ("attack", "block") and first.link == "clause":
            # "Is it fine if I don't attack with it?"
            first.marks = first.marks - {"not"} | {"decline"}
        if "not" in first.marks or (not wishes and len(deeds) > 1 and first.link != "stop"):
            raise UnclearError(first.span)
    start = end = clauses.index(first)
    while _continues(clauses, end + 1):
        end += 1
    # "...while it is blocking, targeting my opponent"
    later = [each for each in clauses[end + 1 :] if each.sentence == first.sentence]
    is_aimed_late = later and _continues(clauses, clauses.index(later[-1])) and later[-1].verb == "target"
    tail = (
        later[-1:]
        if is_aimed_late and not any(each.verb in ("cast", "play", "activate", "use") for each in later)
        else []
    )
    return clauses[start : end + 1] + tail, spare


def _continues(clauses: list[Clause], place: int) -> bool:
    if not 0 < place < len(clauses):
        return False
    clause = clauses[place]
    if clause.link == "parallel":
        return True
    has_subject = any(
        each.before_verb and each.kind in NOMINAL and not each.prep and "nomn" in (each.cases or ("nomn",))
        for each in clause.phrases
    )
    is_linked = (
        clause.link in ("chain", "and", "comma", "purpose", "then", "and_but")
        and clause.sentence == clauses[place - 1].sentence
    )
    return (
        is_linked
        and bool(clause.verb)
        and clause.form in ("base", "ing")
        and not has_subject
        and clause.verb not in ("be", "help", "control", "have", "hold")
        and "be" not in clause.marks
    )


def read_game(clauses: list[Clause], choices: Choices, *, russian: bool, lang: Lang = "en") -> Reading:
    acting, spare = asked_clauses(clauses)
    pronouns = {each.value for clause in clauses for each in clause.walk() if each.kind == "pronoun"}
    if {"i", "you"} <= pronouns:
        raise UnclearError(acting[0].span)
    is_personal = not pronouns.isdisjoint(("i", "we", "you")) or any(clause.speaker for clause in clauses)
    context = Context(choices, russian, is_personal, state)
    context.scene.me.span = acting[0].span if is_personal else None
    act = Act((acting[0].span[0], acting[-1].span[1]))
    if (
        len(acting) > 1
        and acting[0].verb in ("cast", "play")
        and acting[1].link in ("and", "then")
        and acting[1].verb in ("attack", "tap", "activate", "use")
    ):
        # "Cast it and attack with it": only the second can be in doubt, where no other card is about.
        if len({each.value for clause in clauses for each in clause.walk() if each.named}) > 1 or any(
            each.kind == "time" for each in acting[0].phrases
        ):
            raise UnclearError(act.span)
        first = acting.pop(0)
        first.marks, first.link = {"past"}, "same_turn"
    for earlier, clause in pairwise(clauses):
        if (
            clause.link == "after"
            and earlier not in acting
            and {earlier.verb, clause.verb} <= {"cast", "play", "enter"}
        ):
            # Timestamps follow the order of telling, which this reverses.
            raise UnclearError(clause.span)
    for clause in clauses:
        if clause in acting:
            _ask(context, act, clause)
        elif clause not in spare and not _looks_ahead(clause, clauses):
            state(context, clause)
    if clauses[0] not in (*acting, *spare) and _looks_ahead(clauses[0], clauses):
        context.mentions = [(-1, [each for each in context.scene.things if each.named])]
        state(context, clauses[0])
    _settle(context, act)
    if (past := context.past_turn) and context.scene.moment.turn is not past:
        # What happened "in my upkeep" happened this turn only if the question goes on in that turn.
        if context.scene.moment.turn or (past is not act.actor and "this_turn" not in context.scene.moment.when):
            raise UnclearError(act.span)
        context.scene.moment.turn = past
    return Reading(context.scene, act, lang)


def _looks_ahead(clause: Clause, clauses: list[Clause]) -> bool:
    """ "They both have flying, so can..." speaks of the cards still to be named."""
    is_plural = bool(clause.phrases) and clause.phrases[0].is_("pronoun", "they", "third")
    return (
        clause is clauses[0]
        and is_plural
        and clause.verb in ("have", "be", "")
        and any(each.has("det", "both") for each in clause.phrases)
    )


def _ask(context: Context, act: Act, clause: Clause) -> None:
    if clause.verb == "outcome":
        raise UnclearError(clause.span, need=ON_AN_OUTCOME)
    if "not" in clause.marks or "banned" in clause.marks:
        raise UnclearError(clause.span)
    with reading(context, clause) as (parts, moment):
        if not moment.when <= _ACT_TIMES:
            raise UnclearError(clause.span)
        asked = Asked(context, act, parts, moment)
        if role := parts.take(lambda each: each.kind == "person" and not each.extras, "as"):
            describe(context, act.actor or context.me, role)
        if stack := parts.take(
            lambda each: each.is_("zone", "stack") and each.has("state", "empty"), "with", "under", "along", "on"
        ):
            only_mods(stack, "state.empty", "det.a", "det.the")
            context.scene.absences.append(Absence(frozenset(), "stack"))
        card_acts.take_response(asked)
        for phrase in parts.take_all(
            lambda each: is_bystander(each) and may_be_thing(each) and not _is_blocked(each, clause)
        ):
            for each in things(context, phrase):
                context.taken.remove(each)
                each.controller = each.controller or (context.speaker if "let" in clause.marks else None)
                # "With Exploration out": a card that only lets its controller do more is named by whoever controls it.
                if (
                    phrase.has("state", "out")
                    and each.controller is None
                    and each.text.startswith("you may")
                    and "\n" not in each.text
                ):
                    each.controller = context.speaker
        reader_of(asked)(asked)
        if act.actor is None and "impersonal" in clause.marks and any(map(_is_seen_from_the_actor, clause.phrases)):
            act.actor = context.speaker
        if "decline" in clause.marks:
            if act.kind not in ("attack", "block") or len(act.pairs) > 1:
                raise UnclearError(clause.span)
            act.is_declined = True
    make_present(context, moment, clause)
    context.scene.moment.when |= moment.when


def _is_seen_from_the_actor(phrase: Phrase) -> bool:
    """«Можно активировать чужого?», «можно атаковать своего?»: whoever is asked about acts."""
    is_sided = phrase.has("side", "enemy") or (phrase.owner is not None and phrase.owner.is_("pronoun", "self"))
    return is_sided and may_be_thing(phrase) and "datv" not in (phrase.cases or ())


def _is_blocked(phrase: Phrase, clause: Clause) -> bool:
    """ "Поставить под Дракона" blocks it, and "под Пацифизмом" is in its presence."""
    return clause.verb in ("block", "put") and phrase.prep == "under" and "accs" in (phrase.cases or ())


def _settle(context: Context, act: Act) -> None:
    """Works out what "use", "tap" and "target" left open."""
    scene = context.scene
    if act.kind == "setup" and act.actor is None and any(each.ties for each in scene.persons):
        raise UnclearError(act.span)
    if act.kind not in ("", "cast", "activate", "play_land"):
        if act.kind in ("attack", "deploy"):
            act.means[:] = [each for each in act.means if each[0] == "sacrifice" or each[1] not in act.sources]
        if act.means or act.selectors or act.method or act.is_aimed:
            raise MisfitError(act.span)
        return
    if not act.sources and act.means:
        verb, source = act.means.pop(0)
        act.sources.append(source)
        if verb != "use":
            act.selectors.append(Sense("cost", verb))
    if not act.sources and act.kind != "cast":
        act.sources += _understood_source(context, act)
    if act.actor is None and any(
        isinstance(each, Thing) and each.zone == "graveyard" and each.controller is scene.me for each in act.targets
    ):
        act.actor = scene.me if not any(each.controller for each in act.sources) else None
    if len(act.sources) != 1:
        raise MisfitError(act.span)
    (source,) = act.sources
    for verb, each in list(act.means):
        if each is source:
            act.means.remove((verb, each))
            act.selectors += [Sense("cost", verb)] if verb != "use" else []
    if not act.kind and source.attacks and not source.named:
        raise UnclearError(act.span)
    if not act.kind:
        is_cast = (
            source.is_spell
            or bool(act.method)
            or ("aura" in source.kinds and source.zone != "battlefield" and not act.selectors)
        )
        act.kind = "cast" if is_cast else "activate"
    if act.kind != "activate" and any(each.kind != "effect" for each in act.selectors):
        raise MisfitError(act.span)
    if "same_turn" in scene.moment.when and act.kind == "activate" and "times" not in act.fields:
        source.has_come = True


def _understood_source(context: Context, act: Act) -> list[Thing]:
    """ "I cast Shock. Can I target the Bears?" """
    scene = context.scene
    pending = [each for each in scene.activations if not each.is_over and act.is_aimed and not act.kind]
    if len(pending) == 1 and not pending[0].targets:
        scene.activations.remove(pending[0])
        act.kind, act.actor = "activate", act.actor or pending[0].player
        act.selectors += pending[0].selectors
        return [pending[0].source]
    cast = [
        each
        for each in scene.things
        if each.cast == "now"
        and each.zone is None
        and each not in act.targets
        and each.controller is (act.actor or scene.me)
    ]
    if len(cast) == 1 and not act.kind:
        return cast
    known = [each for each in scene.things if each not in act.targets and each.named]
    if act.kind == "activate" and len(known) == 1:
        return known
    is_misread = any(isinstance(each, Thing) and each.is_spell and not each.cast for each in act.targets)
    if known or is_misread or not (act.is_aimed or act.kind) or (act.selectors and not act.kind):
        return []
    # Nothing that bears on it is named, so any spell or ability will do.
    words = {"permanent"} if act.kind else {"instant"}
    scene.things.append(source := Thing(act.span, words=words, is_implied=True))
    return [source]
