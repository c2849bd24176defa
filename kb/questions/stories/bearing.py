"""Which sorts of fact an answer can't turn on, by what is asked and by what the named cards look at."""

from kb.questions.stories import cards
from kb.questions.stories.glosses import printed_on, said_of
from kb.questions.stories.known import Known, is_a_deed
from kb.questions.stories.pieces import Piece, has
from kb.questions.stories.scene import Thing

_LOOKING_AT = {
    "mana": "land plains island swamp mountain forest pay ward mana sunburst converge spent",
    "life": "life win lose poison",
    "hand": "hand discard reveal madness miracle ninjutsu",
    "size": "power toughness crew saddle station skulk evolve mentor training fight",
}


def is_on_an_act(asked: Piece) -> bool:
    return any(has(asked.words, each) for each in ("can", "legal", "must")) or is_on_a_price(asked)


def is_on_a_price(asked: Piece) -> bool:
    return has(asked.words, "verb", "cost", "pay") or has(asked.words, "noun", "cost", "mana")


def _has_an_x(known: Known) -> bool:
    return any(cards.has_x(Thing((0, 0), each), in_life=False) for each in known.cards)


def looks_at_mana(known: Known) -> bool:
    """A card counts lands, asks for a payment, or has an X."""
    others = [each for each in known.cards if "land" not in printed_on(each)]
    said = {word for each in others for word in said_of(each, with_activations=False)}
    return _has_an_x(known) or not said.isdisjoint(_LOOKING_AT["mana"].split())


def beside_the_point(known: Known, asked: Piece) -> set[str]:
    """Sorts of `particulars`."""
    said = {word for each in known.cards for word in said_of(each, with_activations=True)}
    said |= known.told | {value for each in asked.words for value in each.senses.values()}
    idle = {sort for sort, words in _LOOKING_AT.items() if said.isdisjoint(words.split())}
    is_on_a_trigger = has(asked.words, "verb", "trigger") and not any(map(is_a_deed, asked.words))
    if is_on_an_act(asked) or _has_an_x(known):
        idle -= {"mana", "hand", "life"}
    is_on_a_size = has(asked.words, "wh", "size") or has(asked.words, "noun", "counter", "size", "power", "toughness")
    if not (is_on_a_trigger or is_on_a_size):
        idle -= {"life"}
    is_in_a_fight = not known.told.isdisjoint(("block", "damage")) or "damage" in said
    if not (is_on_an_act(asked) or (is_on_a_trigger and not is_in_a_fight)):
        idle -= {"size"}
    return idle
