"""Ruling on every situation that fits a question on one act or one deck. It is decided only where they all agree."""

from collections.abc import Iterator
from itertools import islice

from kb.oracle.programs import UnreadStep
from kb.oracle.steps import Attach
from kb.questions.choices import Choices, Span, UnclearError, likeliest
from kb.questions.engine import MOST_RULINGS, Engine, Json
from kb.questions.leeway import Act
from kb.questions.lexemes import Lexeme
from kb.questions.meaning.decks import DeckQuestion, is_deck_question, read_deck
from kb.questions.meaning.reader import NO_QUESTION, ON_AN_OUTCOME, Reading, read_game
from kb.questions.meaning.scene import Thing
from kb.questions.probes import might_be_allowed, might_be_forbidden
from kb.questions.read_back import is_it_allowed, sentences_of, what_sets_apart
from kb.questions.replies import Reply
from kb.questions.staging.abilities import colors_made
from kb.questions.staging.decks import ROUTE as DECK_ROUTE
from kb.questions.staging.decks import deck_situation
from kb.questions.staging.situations import situations
from kb.questions.staging.stage import Situation
from kb.questions.stories import cards, permanents
from kb.questions.stories.referring import COLORS
from kb.questions.syntax.clauses import read_clauses
from kb.questions.uses import aim_of, futility_of, may_be_hindered, may_fall_off, use_of
from kb.questions.vocabulary import Sense
from kb.rulings.ruling import Ruling
from ontology.messages import Reason, Sayable, listed, say

MOST_READINGS = 64
_BANS_ARE_LEFT_OUT = say("ask-bans-are-left-out")
_TAKEN_MOMENT = "ask-taken-moment"
_TIMING_RULES = ("117.1", "307.", "602.5d")
_MOST_SENTENCES = 7


def rule_on_an_act(engine: Engine, lexemes: list[Lexeme], question: str, case: int | None) -> Reply:
    if demands := [each.span for each in lexemes if "must" in each.senses]:
        raise UnclearError(*demands, need=NO_QUESTION)
    if outcomes := [each.span for each in lexemes if each.senses == {"verb": "outcome"}]:
        raise UnclearError(*outcomes, need=ON_AN_OUTCOME)
    if share := _share_of_the_players(lexemes):
        raise UnclearError(need=say("ask-which-player", words=question[slice(*share)]))
    if sum(each.senses.get("link") == "stop" for each in lexemes) > _MOST_SENTENCES:
        raise UnclearError(need=say("ask-shorter"))
    russian = any(lexeme.russian for lexeme in lexemes)

    def read(choices: Choices) -> list[tuple[Reading | DeckQuestion, Situation]]:
        clauses = read_clauses(lexemes, choices)
        if is_deck_question(clauses):
            deck = read_deck(clauses)
            return [(deck, deck_situation(deck, engine.cards))]
        reading = read_game(clauses, choices, russian=russian, lang=engine.lang)
        return [(reading, each) for each in situations(reading, question, engine.staging)]

    staged = [each for reading in likeliest(read, MOST_READINGS) for each in reading]
    is_reversed = any(each.senses.get("legal") in ("no", "banned") for each in lexemes)
    cases = _cases(_rule_on(engine, *each) for each in staged)
    offered = cases if len(cases) > 1 or (cases[0].doubts and cases[0].holds_as_read) else []
    if case is not None and 0 < case <= len(offered):
        cases, offered = [offered[case - 1]], []
        cases[0].doubts = []
    reply, tellings = cases[0], [sentences_of(each.request, engine.cards) for each in cases]
    asked = (
        reply.question if reply.question and not is_reversed else is_it_allowed(reply.request, is_reversed=is_reversed)
    )
    reply.read_back = listed([*tellings[0], asked], "space")
    labels = what_sets_apart(tellings) if len(cases) > 1 else [say("ask-as-read")]
    reply.cases = [
        say("ask-outcome", choices=label, result=_lead(each, is_reversed=is_reversed))
        for label, each in zip(labels, offered, strict=False)
    ]
    if len(cases) > 1:
        reply.doubts = [say("ask-leaves-open", outcomes=listed(reply.cases, "space"))]
    elif reply.verdict in ("legal", "illegal"):
        reply.answer = (reply.verdict == "legal") != is_reversed
        caveats = [each for each in reply.notes if each == _BANS_ARE_LEFT_OUT or _is_a_moment(each)]
        reason = reply.summary or reply.ruling["summary"]
        reply.summary = listed([_lead(reply, is_reversed=is_reversed), reason, *caveats], "space")
    elif reply.ruling["likely"] and {each["code"] for each in reply.ruling["reasons"]} == {"stale_legalities"}:
        is_yes = (reply.ruling["likely"] == "legal") != is_reversed
        reply.summary = say("ask-by-the-old-list", result=say("ask-yes" if is_yes else "ask-no"))
    return reply


def _is_a_moment(note: Sayable) -> bool:
    return isinstance(note, Reason) and note.code == _TAKEN_MOMENT


def _lead(reply: Reply, *, is_reversed: bool) -> Sayable:
    is_yes = ((reply.own_verdict or reply.ruling["verdict"]) == "legal") != is_reversed
    return say("ask-futile" if reply.futile and is_yes else "ask-yes" if is_yes else "ask-no")


def _share_of_the_players(lexemes: list[Lexeme]) -> Span | None:
    """ "My opponents" is read as any one of them, which "only one of them" rules out."""
    for place, (share, of, them) in enumerate(zip(lexemes, lexemes[1:], lexemes[2:], strict=False)):
        is_a_share = not share.senses.keys().isdisjoint(("number", "det")) and of.senses.get("prep") in ("of", "from")
        are_players = any("person" in each.senses and each.plural for each in lexemes[:place])
        if is_a_share and are_players and them.senses.get("pronoun") in ("they", "third"):
            return share.span[0], them.span[1]
    return None


def _cases(replies: Iterator[Reply]) -> list[Reply]:
    """The one reply where all agree or one is in doubt, and else two that differ."""
    cases = [next(replies)]
    seen = [cases[0].request]
    for other in replies if cases[0].verdict != "unknown" else ():
        seen += [other.request] if other.request not in seen else []
        if other.verdict == "unknown":
            cases = [other]
            break
        if other.verdict != cases[0].verdict:
            cases.append(other)
            break
        if cases[0].futile and not other.futile:
            cases = [other]
    for each in cases:
        each.situations = len(seen)
    return cases


def _rule_on(engine: Engine, reading: Reading | DeckQuestion, situation: Situation) -> Reply:
    """By the first legal way; else by one in doubt; else by the plainest."""
    tried: list[Reply] = []
    for request in islice(situation.ways, MOST_RULINGS + 1):
        is_a_deck = situation.route == DECK_ROUTE
        ruling = engine.check_deck(request) if is_a_deck else engine.adjudicate(request)
        notes = list(situation.notes)
        if isinstance(reading, DeckQuestion) and _only_lacks_a_ban_list(reading, request, ruling):
            request = request | {"card_pool": "any"}
            ruling, notes = engine.check_deck(request), [*notes, _BANS_ARE_LEFT_OUT]
        reply = Reply(ruling, request, "/v1/decks/check" if is_a_deck else "/v1/adjudicate", notes)
        if ruling["verdict"] == "legal" and isinstance(reading, Reading):
            _weigh(engine, reading, reply)
        if ruling["verdict"] == "legal" and not reply.own_verdict:
            return reply
        tried.append(reply)
    reply = max(tried, key=lambda each: (each.verdict == "unknown", each.own_verdict is not None))
    if reply.verdict == "illegal" and isinstance(reading, Reading) and not reply.own_verdict:
        doubt = _may_be_no_equipping(engine, reading, reply) or might_be_allowed(
            engine, reply.request, is_whole=_is_whole(reading)
        )
        reply.doubts, reply.holds_as_read = [doubt] if doubt else [], True
    return reply


def _only_lacks_a_ban_list(question: DeckQuestion, request: Json, ruling: Ruling) -> bool:
    """Who may lead a deck, and what goes with them, can be answered without it, unless the old list had a ban."""
    codes = {reason["code"] for reason in ruling["reasons"]}
    is_on_construction = request["format"] == "commander" and not question.is_on_the_pool
    is_on_construction = is_on_construction and (
        bool(question.commanders) or any((count or 1) > 1 for _, count in question.cards)
    )
    return is_on_construction and "stale_legalities" in codes and ruling["likely"] != "illegal"


def _is_whole(reading: Reading) -> bool:
    """Whether the question says that there is no more."""
    scene = reading.scene
    is_listed = any(each.is_only for each in scene.things) or "alone" in scene.moment.when
    return is_listed or bool(scene.absences or reading.act.means)


def _may_be_no_equipping(engine: Engine, reading: Reading, reply: Reply) -> Sayable | None:
    """An Aura or an Equipment can also come to be attached without targeting, and at other times."""
    act = Act(engine, reply.request)
    rules = [step["rule"] for step in reply.ruling["chain"] if step["role"] == "decisive"]
    is_on_timing = any(rule.startswith(_TIMING_RULES) for rule in rules)
    attaching = sum(isinstance(each, Attach) for thing in act.things.values() for each in cards.everything_of(thing))
    is_equipping = Sense("kind", "equip") in reading.act.selectors
    if (reading.act.may_be_a_state and not is_on_timing) or (is_equipping and is_on_timing and attaching > 1):
        return say("ask-how-it-is-attached")
    return None


def _weigh(engine: Engine, reading: Reading, reply: Reply) -> None:
    """Plays a legal act, to see whether it does what was asked."""
    request, act, asked = reply.request, Act(engine, reply.request), reading.act
    step = request["game"].get("step", "main")
    if step != "main" and not reading.scene.moment.steps and act.kind in ("cast", "activate"):
        reply.notes.append(say(_TAKEN_MOMENT, step=say(f"terms-step-{step}")))
    if doubt := might_be_forbidden(engine, request, is_whole=_is_whole(reading)) or _may_not_be_there(act, reading):
        reply.doubts, reply.holds_as_read = [doubt], doubt != say("ask-may-be-gone") and not aim_of(act)
    elif Sense("quality", "mana") in asked.selectors:
        colors = [each.value for each in asked.selectors if each.kind == "color"]
        if colors:
            reply.question = say("ask-back-for-mana", color=say(f"terms-color-{COLORS[colors[0]]}"))
        use = use_of(
            engine,
            request,
            {"ask": "events", "event": "mana", "object": act.source, "quality": next(iter(colors), None)},
        )
        if (
            use.is_of_use is False
            and colors
            and act.source in act.things
            and (named := act.things[act.source or ""].named)
            and colors_made(named) is not None
            and not cards.enters_as_more_than_printed(act.things[act.source or ""])
            and _makes_mana(engine, act)
        ):
            reply.own_verdict, reply.further = "illegal", use.played["chain"]
            reply.summary = say(
                "ask-no-such-mana", card=act.label(act.source or ""), color=say(f"terms-color-{COLORS[colors[0]]}")
            )
        elif use.is_of_use is False or (
            use.is_of_use is None
            and (
                colors
                or act.bystanders
                or any(isinstance(each, UnreadStep) for program in act.programs for each in cards.steps_of(program))
            )
        ):
            reply.doubts.append(say("ask-of-unknown-use"))
    elif any(isinstance(each, Thing) for each in asked.targets) and (aim := aim_of(act)):
        use = use_of(engine, request, aim)
        if use.is_of_use is False:
            reply.futile, (reply.summary, reply.further) = True, futility_of(act, use.played)
        elif use.is_of_use is None and asked.may_mean_the_effect and not asked.says_target:
            reply.doubts.append(say("ask-of-unknown-use"))
    elif (not asked.says_target and may_fall_off(act)) or (
        act.programs and asked.may_mean_the_effect and not asked.says_target and may_be_hindered(act)
    ):
        reply.doubts.append(say("ask-of-unknown-use"))


def _makes_mana(engine: Engine, act: Act) -> bool:
    return bool(use_of(engine, act.request, {"ask": "events", "event": "mana", "object": act.source}).is_of_use)


def _may_not_be_there(act: Act, reading: Reading) -> Sayable | None:
    """The staging puts each object where the act needs it, which the cards or the scene may rule out."""
    scene = reading.scene
    is_later = act.kind == "block" or "next_turn" in scene.moment.when
    own = [act.things[name] for name in act.involved if act.objects[name]["controller"] == act.player]
    is_just_cast = any(isinstance(each, Thing) and each.cast == "now" for each in reading.act.targets)
    is_new = any(each.is_new for each in reading.act.sources)
    stand_ins = [each for each in act.objects.values() if each.get("zone") == "stack" and "card" not in each]
    if (
        (is_later and any(map(permanents.leaves_by_itself, own)))
        or (is_just_cast and any("zone" not in act.objects.get(each, {"zone": ""}) for each in act.targets))
        or (is_new and any(map(permanents.may_not_enter, own)))
        or (
            scene.activations
            and stand_ins
            and act.programs
            and not any(map(cards.may_aim_at_abilities, act.programs))
            and any(map(cards.aims_at_the_stack, act.programs))
        )
    ):
        return say("ask-may-be-gone")
    return None
