"""Tokens that no card of the story makes."""

from kb.oracle.subtypes import card_type_of
from kb.questions.stories import acts, cards
from kb.questions.stories.effects import effect
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked
from ontology.messages import say

_TYPES = ("artifact", "enchantment", "creature")


def create_tokens(roles: Roles, token: Phrase, count: int, player: str, check: Asked | None) -> None:
    text = f"Create {count} {_worded(roles, token)}."
    effect(roles, "tokens", text, player, [], check).detail = str(count)


def _worded(roles: Roles, token: Phrase) -> str:
    """What isn't told of it is tried two ways: small and colourless, and large, of every colour and an artifact."""
    subtypes, types = token.values("subtype"), [each for each in token.values("thing") if each != "token"]
    colors, keywords, size = token.values("quality"), token.values("keyword"), "".join(token.values("size"))
    acts.require(roles, {each.kind for each in token.mods} <= {"det", "thing", "subtype", "size", "quality", "keyword"})
    acts.require(roles, set(types) <= set(_TYPES) and set(colors) <= {*COLORS, "colorless"} and not token.extras)
    name = " ".join(subtypes).title()
    if name.lower() in cards.TOKEN_TYPES:
        acts.require(roles, not (size or colors or keywords or "creature" in types))
        return f"{name} tokens"
    acts.require(roles, all(card_type_of(each) == "creature" for each in subtypes))
    if types and not (size or subtypes or "creature" in types):
        acts.require(roles, types == ["artifact"] and not (colors or keywords))
        return ("Treasure tokens", "Food tokens")[roles.scene.fork(say("ask-open-description"))]
    is_rich = bool(roles.scene.fork(say("ask-open-description"), 1 if size and colors else 2))
    types = [each for each in _TYPES if each in (*types, "creature") or (each == "artifact" and is_rich and not colors)]
    color = " and ".join(colors or (COLORS if is_rich else ["colorless"]))
    words = [size or ("5/5" if is_rich else "1/1"), color, name, *types, "tokens", *["with"] * bool(keywords)]
    return " ".join(filter(None, [*words, " and ".join(keywords)]))
