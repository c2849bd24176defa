"""What happens at the same time is one effect, and what happens one after the other is several."""

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.stories.clauses import Clause
from kb.questions.stories.scene import Deed, Scene
from ontology.messages import say
from ontology.values import replace

# It matters whether these befall two cards at once.
_MOVES = ("die", "kill", "destroy", "exile", "bounce", "sacrifice", "enters")


def do_them_in_turn(scene: Scene, clause: Clause) -> None:
    """ "They die one after the other": an effect is one event, so each gets its own."""
    deed = scene.deeds[-1] if scene.deeds else None
    if not (clause.is_in_turn and deed and deed.kind == "effect" and deed.span == clause.span):
        return
    clause.is_in_turn = False
    if len(deed.targets) < 2 and sum(each.span == clause.span for each in scene.deeds) > 1:
        return
    if len(deed.targets) < 2 or deed.unless:
        raise UnclearError(clause.span)
    first, *others = deed.targets
    scene.deeds += [replace(deed, targets=[each], timing="later") for each in others]
    deed.targets = [first]


def do_them_at_once(scene: Scene, clause: Clause) -> None:
    """ "The Artist dies and my Bears die" may be one event, and with "at the same time" it is."""
    is_said, clause.is_at_once = clause.is_at_once, False
    if len(scene.deeds) < 2 or scene.deeds[-1].span != clause.span or clause.is_asked or clause.is_in_turn:
        return
    first, second = scene.deeds[-2:]
    is_with_the_first = is_said and clause.verb == "enter" and len(second.targets) < 2
    if is_with_the_first and "cast" in (first.kind, second.kind):
        raise MisfitError(clause.span)
    if (
        not first.kind == second.kind == "effect"
        or (second.timing and first.span != second.span)
        or (is_said and len(second.targets) > 1)
    ):
        return
    is_alike = first.text == second.text and second.told in _MOVES and set(first.targets).isdisjoint(second.targets)
    is_open = is_alike and clause.link == "and" and first.span != second.span
    if is_said or (is_open and scene.fork(say("ask-open-order"))):
        _merge(first, second, is_alike=is_alike)
        scene.deeds.pop()


def _merge(first: Deed, second: Deed, *, is_alike: bool) -> None:
    if is_alike and (first.player == second.player or first.told != "sacrifice" or "controller" in first.text):
        first.targets += second.targets
    elif not (first.targets or second.targets) and first.player == second.player:
        first.text, first.told = f"{first.text} {second.text}", "several"
    else:
        raise UnclearError(second.span)
