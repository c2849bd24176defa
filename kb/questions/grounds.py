"""Which steps of a story's chain are the reason for an answer.

Play marks what weighed most in the game, which may be beside what was asked: a cast, or the order of two triggers.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from kb.oracle.keyword_table import keyword_table
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.questions.stories.scene import Asked
from kb.rulings.registry import all_predicates
from kb.rulings.ruling import Step
from ontology.messages import Sayable, listed

_MOST_REASONS = 2
# That something was cast, resolved, entered, became tapped or was put in order.
_FRAMING = frozenset(
    {"601.2i", "602.2a", "305.1", "508.1k", "509.1g", "608.3a", "608.3c", "110.2a", "701.26a", "603.3b", "704.3"}
    | {"704.5d", "608.2n", "810.9", "103.4", "103.4a", "810.4"}
)
_OF_LIFE = ("life_is_gained", "life_is_lost")
_TELLING = {
    "life": _OF_LIFE,
    "life_gained": _OF_LIFE[:1],
    "life_lost": _OF_LIFE[1:],
    "draws": ("top_card_is_drawn",),
    "tokens": ("tokens_are_created",),
    "counters": ("counters_are_put_on",),
    "counters got": ("counters_are_put_on",),
    "damage": ("damage_has_its_results",),
    "countered": ("it_is_countered",),
}
# What makes an amount as large as it is: a number that is worked out, a copy, a trigger for each event.
_SHAPING = ("608.2h", "707.10", "603.2c", "603.2d", "614.", "615.")
# What only follows from an amount, or aims it.
_BESIDE_AN_AMOUNT = ("704.5a", "704.5f", "704.5g", "704.5i", "115.7", "701.13a", "707.12")
_OF_TAPPING = ("502.3", "701.26")
# Why an act comes to nothing, the likeliest first.
_HINDRANCES = (
    "it_cant_happen",
    "indestructible_is_not_destroyed",
    "recipient_prevents_damage",
    "condition_is_checked_on_resolution",
)


def in_words(steps: Sequence[Step]) -> Sayable:
    return listed(dict.fromkeys(step["because"] for step in steps), "space")


def decisive_of(chain: Sequence[Step]) -> list[Step]:
    return [step for step in chain if step["role"] == "decisive"][-_MOST_REASONS:]


def decided_by(chain: Sequence[Step], steps: Sequence[Step]) -> list[Step]:
    """The chain with the last of these as its decisive steps."""
    if not (deciding := steps[-_MOST_REASONS:]):
        return list(chain)
    return [
        {**step, "role": "decisive" if any(step is each for each in deciding) else "supporting"}
        if step["role"] != "overridden"
        else step
        for step in chain
    ]


def _by(chain: Sequence[Step], *predicates: str) -> list[Step]:
    return [step for step in chain if step["predicate"] in predicates]


def _weighty(chain: Sequence[Step]) -> list[Step]:
    """That a step of the story was allowed is no reason for what came of it."""
    told = (step for step in decisive_of(chain) if step["rule"] not in _FRAMING)
    return [step for step in told if step["predicate"] not in _rules_of_legality()]


@cache
def _rules_of_legality() -> frozenset[str]:
    return frozenset(each.name for each in all_predicates() if each.function.__module__.startswith("kb.legality."))


def why_allowed(chain: Sequence[Step]) -> list[Step]:
    """What was weighed for the last act of a story, and then that act."""
    acts = [at for at, step in enumerate(chain) if step["rule"] in ("601.2i", "602.2a", "305.1", "508.1k", "509.1g")]
    if not acts:
        return []
    since = chain[acts[-2] + 1 if len(acts) > 1 else 0 : acts[-1]]
    # What follows a trigger only says which keyword it is from.
    own = [step for before, step in pairwise([chain[acts[-1]], *since]) if before["predicate"] != "abilities_trigger"]
    return [*_by(own, *_rules_of_legality())[-1:], chain[acts[-1]]]


def why_futile(chain: Sequence[Step]) -> list[Step]:
    hindrances = next(filter(None, (_by(chain, each) for each in _HINDRANCES)), [])
    resolved = _by(chain, "top_of_the_stack_resolves", "permanent_spell_enters")
    return hindrances[:1] or _weighty(chain) or resolved[-2:-1] or resolved


def _layer_of(asked: Asked) -> str:
    if asked.what != "has":
        return "613.4"
    quality = asked.qualities[0]
    return "613.1f" if quality in keyword_table() else "613.1e" if quality in COLOR_LETTERS else "613.1d"


def _why_triggered(chain: Sequence[Step], *, does: bool) -> list[Step]:
    changes = [step for step in _by(chain, "effects_change_how_often") if (step["rule"] == "603.2g") != does]
    if not does:
        return changes[-1:] or [step for step in _weighty(chain) if step["predicate"] != "abilities_trigger"]
    triggers = _by(chain, "abilities_trigger")
    is_the_only = len({step["because"] for step in triggers}) == 1
    return [*(triggers if is_the_only else decisive_of(triggers))[:1], *changes[-1:]]


def why_so(chain: Sequence[Step], asked: Asked, *, is_zero: bool) -> list[Step]:
    """`is_zero`: the first thing that was measured came to nothing."""
    if asked.what == "triggers":
        return _why_triggered(chain, does=not is_zero)
    if asked.what == "cost":
        return _by(chain, "total_cost_is_determined")[-_MOST_REASONS - 1 :]
    weighty = _weighty(chain)
    if asked.what in ("size", "has", "boost"):
        telling = [step for step in chain if step["rule"].startswith(_layer_of(asked))][-_MOST_REASONS:]
        return telling or [step for step in chain if step["rule"] == "707.2"][-1:] or weighty
    if (asked.what, asked.detail) == ("events", "mana"):
        on_mana = [step for step in chain if step["rule"].startswith(("106.", "614.", "605.1b"))]
        return on_mana[-_MOST_REASONS:] or weighty
    if asked.what == "tapped":
        taps = [step for step in chain if step["rule"].startswith(_OF_TAPPING)]
        return taps[-1:] if taps and taps[-1]["rule"] == "502.3" and is_zero else weighty
    kinds = _TELLING.get(asked.detail if asked.what == "events" else asked.what, ())
    return _why_so_much(chain, weighty, kinds) if kinds and not is_zero else weighty


def is_as_printed(chain: Sequence[Step]) -> bool:
    return not any(step["rule"].startswith(("613.", "707.", "708.", "712.", "122.")) for step in chain)


def _why_so_much(chain: Sequence[Step], weighty: list[Step], kinds: tuple[str, ...]) -> list[Step]:
    telling = [step for step in _by(chain, *kinds) if step["rule"] not in _FRAMING]
    shaping = [step for step in chain if step["rule"].startswith(_SHAPING)]
    causes = [step for step in weighty if not step["rule"].startswith(_BESIDE_AN_AMOUNT) and step not in telling]
    if _by(weighty, "lifelink_gains_life"):
        return weighty
    # One of several would pass for the total, unless what repeats it is told too.
    if len(telling) == 1:
        earlier = chain[: chain.index(telling[0])]
        return [*([step for step in (*shaping, *causes) if step in earlier] or causes)[-1:], *telling]
    return causes or shaping[-1:] or (telling if len(telling) == _MOST_REASONS else weighty)
