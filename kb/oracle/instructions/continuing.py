"""Where a sentence belongs: after the one before, or inside an "if", a "when" or a "for each" of that one."""

from kb.oracle.casting.effects import MayCast
from kb.oracle.instructions.grammars import swapped
from kb.oracle.instructions.mentions import SAME_TOPIC, is_a_target
from kb.oracle.instructions.this_way import NOTHING_WAS_CREATED
from kb.oracle.programs import AllOrNothing, By, ForEach, If, Later, May, Pick, Sentence, Step, Steps, TopCards, Unless
from kb.oracle.steps import Affect, Create, Discard, Move, Sacrifice, Search, Shuffle
from kb.oracle.terms import DONE, AllOf, Condition, Fits, Not, Ref, Remembered, That, Who, is_pronoun
from kb.oracle.walking import walk
from ontology.values import replace

POINTERS = (Ref.IT, Ref.PEER, Who.THAT, Who.ITS_CONTROLLER, Who.ITS_OWNER)
Block = If | Later | ForEach


def continued(steps: Steps, sentence: Sentence) -> Steps | None:
    """None where it isn't plain."""
    said = [place for place, step in enumerate(steps) if not isinstance(step, Sentence) or step.steps]
    if not said or not isinstance(last := steps[said[-1]], Sentence):
        return *steps, sentence
    block, first = last.steps[-1], sentence.steps[0] if sentence.steps else None
    if (
        asks_if_done(first)
        and isinstance(block, Affect)
        and any(isinstance(each.effect, MayCast) for each in block.clauses)
    ):
        # It speaks of a spell that may be cast later.
        return None
    is_of_several = isinstance(block, By) and isinstance(block.players, AllOf) and Who.THAT not in walk(sentence)
    if is_of_several and sentence.text.startswith("If they do"):
        # It asks whether they all did.
        return None
    if asks_if_done(first) and takes_several(block):
        return *swapped(steps, block, AllOrNothing((block,))), sentence
    if isinstance(block, May) and not isinstance(first, If) and _says_more_of_what_it_moves(block, sentence):
        return swapped(steps, block, replace(block, steps=(*block.steps, sentence)))
    if asks_if_done(first) and isinstance(block, If) and _offers_only_otherwise(block):
        return swapped(steps, block, replace(block, otherwise=(*block.otherwise, sentence)))
    if not isinstance(block, Block) or (isinstance(block, If) and block.otherwise):
        return *steps, sentence
    if (
        isinstance(block, If)
        and isinstance(first, If)
        and _is_about_it(block.condition)
        and _is_about_it(first.condition)
    ):
        sibling = replace(first, condition=replace(first.condition, subject=SAME_TOPIC))  # type: ignore[type-var]
        return *steps, replace(sentence, steps=(sibling, *sentence.steps[1:]))
    if (inside := _goes_inside(block, sentence)) is not True:
        return None if inside is None else (*steps, sentence)
    if isinstance(reflexive := block.steps[-1], Later) and not reflexive.when:
        inner = continued(reflexive.steps, sentence)
        inner = inner and (*block.steps[:-1], replace(reflexive, steps=inner))
    else:
        inner = continued((Sentence(last.text, block.steps),), sentence)
    return inner and swapped(steps, block, replace(block, steps=inner))


def asks_if_done(step: Step | None) -> bool:
    return isinstance(step, If) and step.condition in (DONE, Not(DONE))


def _offers_only_otherwise(block: If) -> bool:
    is_instead = block.order[0] == "otherwise"
    return not is_instead and May in map(type, block.otherwise[-1:]) and May not in map(type, walk(block.steps))


def takes_several(step: Step) -> bool:
    what = getattr(step, "what", None)
    return isinstance(step, Move | Sacrifice | Discard) and isinstance(what, Pick) and what.least not in (0, 1)


def _is_about_it(condition: Condition) -> bool:
    return isinstance(condition, Fits) and condition.subject in (Ref.IT, SAME_TOPIC)


def _goes_inside(block: Block, sentence: Sentence) -> bool | None:
    first = sentence.steps[0] if sentence.steps else None
    is_an_offer = any(isinstance(step, May | Unless) for step in walk(block.steps))
    if isinstance(block, ForEach):
        is_about_each = isinstance(first, If) and any(
            _is_a_pointer(part) and not getattr(part, "plural", False) for part in walk(first)
        )
        return (is_about_each and not isinstance(block.each, Remembered)) or (asks_if_done(first) and is_an_offer)
    if isinstance(block.steps[-1], Later) and not block.steps[-1].when:
        return is_an_offer or not asks_if_done(first)
    if asks_if_done(first):
        is_trailing = isinstance(block, If) and block.order[0] == "steps" and Ref.IT in walk(block.condition)
        if is_trailing and any(is_a_target(part) for part in walk(sentence)):
            # The condition's "it" would be bound after that target is named.
            return None
        return is_an_offer or not asks_if_done(block)
    if sentence.steps == (Shuffle(),) or (isinstance(first, If) and first.condition == NOTHING_WAS_CREATED):
        return False
    if _says_more_of_what_it_moves(block, sentence):
        return True
    if isinstance(block, If) and (
        block.order[0] == "steps" or (not asks_if_done(block) and _has_its_own_condition(first))
    ):
        return False
    points_back = _points_back(sentence)
    if any(isinstance(part, That) and part.noun == "rest" for part in walk(sentence)):
        return False
    if points_back:
        nouns = {getattr(part, "noun", "") for part in walk(sentence) if _is_a_pointer(part)}
        if isinstance(block, If) and nouns == {"card"} and all(isinstance(step, Create) for step in block.steps):
            return False
        if isinstance(block, If) and That("card", plural=True) in walk(sentence) and _finds_one_more(block):
            return None
        if isinstance(block, Later) and isinstance(first, Later) and first.when[:1] and not first.when[0].detail:
            return _brings_up(block)
        watches = isinstance(block, Later) and bool(block.when) and not block.when[0].detail
        return watches or _brings_up(block) or _brings_it_back(block)
    # "If you do, X. Y." may or may not make Y hang on it.
    return None if isinstance(block, If) and block.condition == DONE and not isinstance(first, If) else False


def _says_more_of_what_it_moves(block: Block | May, sentence: Sentence) -> bool:
    """After "if ..., return it to the battlefield", "sacrifice it" is only said of a card that returned."""
    move = block.steps[-1]
    if not (isinstance(block, If | May) and isinstance(move, Move) and move.to in ("battlefield", "exile")):
        return False
    parts = list(walk(sentence))
    is_plain = not sentence.text.startswith(("Then", "If")) and not any(
        getattr(part, "noun", "") == "rest" for part in parts
    )
    return is_plain and is_pronoun(move.what) and any(part in (Ref.IT, That("card")) for part in parts)


def _finds_one_more(block: Block) -> bool:
    return any(isinstance(step, Search) and getattr(step.what, "most", 0) == 1 for step in walk(block.steps))


def _has_its_own_condition(step: Step | None) -> bool:
    """One that doesn't ask about anything which the block before may have brought up."""
    return isinstance(step, If) and step.order[0] == "condition" and not any(map(_is_a_pointer, walk(step.condition)))


def _is_a_pointer(part: object) -> bool:
    return (part in POINTERS and part is not Who.THAT) or (isinstance(part, That) and not part.participle)


def _points_back(sentence: Sentence) -> bool:
    """After "if ~ has no counters", "it" needs nothing from an earlier sentence."""
    first = sentence.steps[0] if sentence.steps else None
    if isinstance(first, If) and isinstance(first.condition, Fits) and first.condition.subject is Ref.SELF:
        return any(isinstance(part, That) for part in walk(sentence))
    return any(is_pronoun(part) or part in POINTERS for part in walk(sentence))


def _brings_it_back(block: Step) -> bool:
    delayed = (each for each in walk(block) if isinstance(each, Later))
    return any(getattr(step, "to", "") == "battlefield" for each in delayed for step in walk(each.steps))


def _brings_up(block: Block) -> bool:
    parts = [part for part in walk(block.steps) if part != DONE.left]
    return any(isinstance(part, Pick | TopCards | Remembered) or getattr(part, "makes", None) for part in parts)
