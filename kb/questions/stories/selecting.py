"""Which of a card's abilities a deed uses."""

from kb.oracle.casting.activations import Activation
from kb.oracle.programs import Program
from kb.oracle.walking import walk
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.scene import Deed

# They are taken at no speed, and are no abilities of the card's reading.
SPECIAL_ACTIONS = frozenset({"face up", "suspend", "foretell", "plot"})


def concepts_of(ability: Activation) -> set[str]:
    return concepts_in([*walk(ability.cost), *cards.steps_of(ability.program)])


def abilities_meant(deed: Deed) -> list[Activation]:
    assert deed.thing is not None
    if not deed.thing.named or deed.selectors & SPECIAL_ACTIONS:
        return []
    every = cards.activations_of(deed.thing)
    if not every and "land" in deed.thing.kinds and deed.selectors and deed.selectors <= {"tap", "mana"}:
        # Its land type gives it the ability.
        return []
    places = [int(each[1:]) for each in deed.selectors if each.startswith("#")] + [len(every)] * (
        "last" in deed.selectors
    )
    words = {each for each in deed.selectors if not each.startswith("#")} - {"last"} | (
        {"target"} if deed.targets else set()
    )
    found = [
        each
        for place, each in enumerate(every, 1)
        if words <= cards.selectors_of(each) and all(place == one for one in places)
        if deed.aims <= concepts_of(each)
    ]
    if not found:
        raise UnclearError(deed.span)
    return [each for each in found if not each.adds_mana] or found


def program_of(deed: Deed) -> Program | None:
    if deed.thing is None or deed.kind not in ("cast", "activate"):
        return None
    if deed.kind == "cast":
        return cards.spell_program(deed.thing)
    abilities = abilities_meant(deed)
    return abilities[0].program if len(abilities) == 1 else None


def is_slow(deed: Deed) -> bool:
    if deed.kind == "activate" and deed.thing and deed.selectors & {"suspend", "plot"}:
        return "plot" in deed.selectors or cards.is_slow(deed.thing)
    if deed.kind == "activate":
        return bool(abilities := abilities_meant(deed)) and all(
            each.as_a_sorcery or each.kind == "loyalty" for each in abilities
        )
    return deed.kind in ("attack", "play_land") or (
        deed.kind == "cast" and deed.thing is not None and cards.is_slow(deed.thing)
    )
