"""Questions of several clauses, made into one that asks and others that tell."""

import itertools

from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS
from kb.questions.stories.scene import Thing
from kb.questions.vocabulary import Sense
from ontology.values import replace

_ACTS = ("cast", "play", "attack", "activate", "use", "equip", "crew", "tap", "sacrifice", "animate")
_PREPARING = ("put", "attach", "cast", "play", "equip", "crew", "animate", "activate", "use")
_OUTCOMES = ("trigger", "die", "survive", "work", "resolve", "fizzle")
_RESULTS = ("exile", "destroy", "kill", "bounce", "counter", "target", "rid", "steal")
_ACTIVATED = ("cycling", "equip", "crew", "ping", "channel", "unearth", "ninjutsu", "tap", "mana", "pump")
_COLORS = {"{C}": "colorless"} | {f"{{{letter}}}": color for color, letter in COLORS.items()}
_REWARDS = ("get", "gain", "draw", "create")


def simplify_the_question(clauses: list[Clause]) -> None:
    _ask_what_is_wished_for(clauses)
    for first, second in list(itertools.pairwise(clauses)):
        if first in clauses and first.is_asked:
            _make_it_a_response(clauses, first, second)
            _tell_the_first_act(first, second)
            _drop_the_lesser_question(clauses, first, second)
            _drop_the_reward(clauses, first, second)
            _make_it_a_purpose(first, second)
    for clause in [each for each in clauses if each.is_asked and not each.wh]:
        _name_the_color(clause)
        _ask_if_it_can_be_used(clause)
        _tell_the_activation(clauses, clause)
        _ask_if_it_can_counter(clause)


def _ask_what_is_wished_for(clauses: list[Clause]) -> None:
    """ "I want to exile his Copter. Can I do it?" is "can I exile it?", which finds the card to do it with."""
    asked = next((each for each in clauses if each.is_asked and "can" in each.marks and each.verb in ("", "be")), None)
    wishes = [each for each in clauses if "want" in each.marks]
    if asked is None or len(wishes) != 1 or not asked.sees(lambda each: each.is_("pronoun", "i")):
        return
    (wish,), rest = wishes, [each for each in asked.phrases if not each.is_("pronoun", "it", "that")]
    victims = [each for each in wish.bare if each.named and not each.before_verb]
    is_plain = len(victims) == 1 and all(each in victims or each.is_("pronoun", "i") for each in wish.phrases)
    is_the_last = not any(
        each.verb in _ACTS and each.sees(lambda one: one.is_("pronoun", "i")) for each in clauses[clauses.index(wish) :]
    )
    if (
        wish.verb in _RESULTS
        and is_plain
        and is_the_last
        and wish.marks.keys() <= {"want", "past", "do"}
        and not wish.card
    ):
        asked.verb, asked.phrases = wish.verb, [*rest, replace(victims[0])]
        asked.mark("be")
        wish.verb, wish.phrases, wish.marks = "mention", [replace(victims[0], before_verb=True)], {}


def _make_it_a_response(clauses: list[Clause], act: Clause, time: Clause) -> None:
    """ "Can I cast it while the Wolf is on the stack?" """
    phrases = [part for each in time.phrases for part in each.parts]
    is_then = time.link in ("while", "when", "if") and time.sentence == act.sentence and time.verb in ("be", "")
    if not (is_then and "can" in act.marks and any(each.is_("zone", "stack") for each in phrases)):
        return
    waiting = [each for each in time.phrases if not each.is_("zone", "stack")]
    if len(waiting) != 1 or time.marks.keys() - {"be", "past", "now"} or waiting[0].has("det", "no"):
        raise UnclearError(time.span)
    if waiting[0].named or waiting[0].kind == "noun":
        act.phrases.append(replace(waiting[0], prep="response", before_verb=False, extras=[]))
    else:
        act.marks["response"] = time.span
    clauses.remove(time)


def _tell_the_first_act(first: Clause, second: Clause) -> None:
    """ "Can I crew it and then attack?" supposes the one act, and asks about the other."""
    goes_on = second.sentence == first.sentence and second.form == "base" and not (second.is_asked or first.wh)
    if not goes_on or "can" not in first.marks or second.sees(lambda each: each.before_verb) or first.is_passive:
        return
    if second.link == "then" and second.verb == "put":
        second.link = "purpose"
    is_in_order = (second.link == "then" and first.verb in _ACTS) or (second.link == "and" and first.verb in _PREPARING)
    if is_in_order and second.verb in _ACTS and "response" not in first.marks | second.marks:
        second.marks |= {"can": first.marks.pop("can"), "this_turn": second.span}
        second.phrases[:0] = [each for each in first.bare if each.before_verb]
        first.mark("asks")
        named = [each for each in first.bare if each.named]
        for place, phrase in enumerate(second.phrases):
            if phrase.is_("pronoun", "it") and len(named) == 1 and first.verb in ("crew", "animate"):
                second.phrases[place] = replace(named[0], prep=phrase.prep)
        first.is_asked, second.is_asked, second.link = False, True, "then"


def _drop_the_lesser_question(clauses: list[Clause], first: Clause, second: Clause) -> None:
    """ "Does it trigger, and how much life do I gain?" is answered by the number."""
    told = {each.named for clause in clauses[: clauses.index(first)] for each in clause.phrases}
    is_plain = len(first.phrases) == 1 and first.phrases[0].named in (None, *told) and first.phrases[0].before_verb
    is_lesser = not first.wh and first.verb in _OUTCOMES and first.marks.keys() <= {"do", "asks", "past"}
    if is_plain and is_lesser and second.is_asked and second.wh in ("many", "size", "happens") and second.phrases:
        first.is_asked, first.verb, first.marks = False, "mention", {}
        if first.phrases[0].kind != "thing":
            clauses.remove(first)


def _drop_the_reward(clauses: list[Clause], asked: Clause, reward: Clause) -> None:
    """ "Does it die, so I get the token?" only says why it is asked."""
    is_a_reason = reward.is_inferred and reward is clauses[-1] and reward.sentence == asked.sentence
    is_plain = not reward.is_asked and not reward.sees(lambda each: each.named or each.count)
    if is_a_reason and is_plain and reward.verb in _REWARDS and not asked.wh and "can" not in asked.marks:
        clauses.remove(reward)


def _make_it_a_purpose(act: Clause, aim: Clause) -> None:
    """ "Can I kill it so he gets no tokens?" tells what the act is for, and not what is so."""
    is_its_aim = aim.is_inferred and aim.sentence == act.sentence and aim.form != "past" and not aim.is_asked
    if "can" not in act.marks or not (is_its_aim or aim.link == "purpose"):
        return
    if none := next((each for each in aim.bare if each.has("det", "no") and not each.before_verb), None):
        none.mods = [each for each in none.mods if each.kind != "det"]
        aim.marks["not"] = none.span
    aim.link = "purpose" if "not" in aim.marks else aim.link


def _ask_if_it_can_be_used(clause: Clause) -> None:
    """ "Does it still tap for blue?" and "does cycling it work?" ask whether its player can do so."""
    doers = [each for each in clause.bare if each.before_verb and each.kind != "state"]
    is_for_mana = clause.verb == "tap" and clause.sees(lambda each: each.is_("noun", "mana") and each.prep == "for")
    is_activated = (
        clause.verb == "work"
        and bool(doers)
        and doers[0].is_("noun", "ability")
        and (doers[0].has("kind", *_ACTIVATED) or doers[0].has("quality", *_ACTIVATED))
    )
    if "do" in clause.marks and (
        (is_for_mana and len(doers) == 1 and doers[0].is_thing and not doers[0].is_person) or is_activated
    ):
        clause.verb, clause.marks["can"] = "tap" if is_for_mana else "activate", clause.marks.pop("do")
        for each in doers:
            each.before_verb = False
        if is_activated and len(doers) == 2 and not doers[0].of:
            doers[0].of = doers[1]
            clause.phrases.remove(doers[1])


def _tell_the_activation(clauses: list[Clause], asked: Clause) -> None:
    """ "Does cycling it trigger the Drake?" is "I cycle it. Does that trigger the Drake?"."""
    doers = [each for each in asked.bare if each.before_verb]
    if asked.verb in ("trigger", "use") and len(doers) == 2 and doers[0].has("kind", *_ACTIVATED) and doers[1].is_thing:
        ability = replace(doers[0], of=replace(doers[1], before_verb=False), before_verb=False)
        clauses.insert(
            clauses.index(asked), Clause(ability.span, asked.link, asked.sentence, "activate", phrases=[ability])
        )
        asked.link, asked.phrases = (
            "stop",
            [
                Phrase(ability.span, "pronoun", "that", before_verb=True),
                *(each for each in asked.phrases if each not in doers),
            ],
        )


def _ask_if_it_can_counter(clause: Clause) -> None:
    """ "Does Stifle work on the Delta?" is "can I counter the Delta's ability with Stifle?"."""
    if clause.verb != "work" or len(clause.phrases) != 2 or "do" not in clause.marks:
        return
    spell, aim = clause.phrases
    program = cards.spell_program(Thing(spell.span, spell.named))
    is_an_ability = aim.is_("noun", "ability", "trigger")
    if (
        aim.prep in ("on", "against")
        and cards.aims_only_at_the_stack(program)
        and (is_an_ability or (cards.aims_at_abilities(program) and aim.named))
    ):
        ability = (
            replace(aim, prep="") if is_an_ability else Phrase(aim.span, "noun", "ability", of=replace(aim, prep=""))
        )
        clause.phrases = [
            Phrase(clause.span, "pronoun", "i", before_verb=True),
            ability,
            replace(spell, prep="with", before_verb=False),
        ]
        clause.verb, clause.marks["can"] = "counter", clause.marks.pop("do")


def _name_the_color(clause: Clause) -> None:
    """ "Can I tap it for {B}?" """
    for phrase in (each for each in clause.phrases if clause.verb == "tap" and each.prep == "for"):
        if phrase.kind == "symbols" and phrase.count is None and (color := _COLORS.get(phrase.value.upper())):
            phrase.kind, phrase.value, phrase.mods = "noun", "mana", [Sense("quality", color)]
