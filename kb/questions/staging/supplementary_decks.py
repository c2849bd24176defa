"""A question on a planar or a scheme deck as a whole deck, filled up with printed cards of its kind."""

from itertools import islice

from kb.questions.choices import UnclearError
from kb.questions.meaning.decks import DeckQuestion
from kb.questions.staging.stage import Request
from ontology.messages import say

SUPPLEMENTARY = ("planar", "scheme")
FILLED = say("ask-deck-is-filled-alike")
_LEAST = {"planar": 10, "scheme": 20}
_PHENOMENA = ("Chaotic Aether", "Interplanar Tunnel", "Morphic Tide", "Mutual Epiphany", "Planewide Disaster")
_PLANES = (
    *("Agyrem", "Akoum", "Aretopolis", "Astral Arena", "Bant", "Bloodhill Bastion", "Celestine Reef", "Eloren Wilds"),
    *("Feeding Grounds", "Furnace Layer", "Gavony", "Glen Elendra", "Goldmeadow", "Grixis", "Immersturm"),
)
_SCHEMES = (
    *("A Reckoning Approaches", "All in Good Time", "Behold My Grandeur", "Bow to My Command", "Choose Your Champion"),
    *("Choose Your Demise", "Delight in the Hunt", "Every Dream a Nightmare", "Evil Comes to Fruition"),
    *("Feed the Machine", "Because I Have Willed It", "Every Hope Shall Vanish", "Approach My Molten Realm"),
)


def supplementary_deck(question: DeckQuestion) -> Request:
    is_planar = question.format == "planar"
    is_traditional = question.commanders or question.companion or question.colors
    if is_traditional or question.sideboard or question.sideboard_cards or question.phenomena > len(_PHENOMENA):
        raise UnclearError()
    stock = _PLANES if is_planar else _SCHEMES
    counts = {named.card.name if named else stock[0]: count or 1 for named, count in question.cards}
    counts |= dict.fromkeys(_PHENOMENA[: question.phenomena], 1)
    if not (counts or question.size):
        raise UnclearError()
    wanted = (question.size or _LEAST[question.format]) - sum(counts.values())
    others = [name for name in stock if name not in counts] * (1 if is_planar else 2)
    if not 0 <= wanted <= len(others):
        raise UnclearError()
    for name in islice(others, wanted):
        counts[name] = counts.get(name, 0) + 1
    return {"format": question.format, "list": "\n".join(f"{count} {name}" for name, count in counts.items())}
