"""A player's life, mana, hand and range, and the abilities that a phrase picks out."""

from kb.oracle.mana_costs import COLOR_LETTERS
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import Context, nothing_after, only_mods, settle
from kb.questions.meaning.scene import Person, Thing
from kb.questions.meaning.things import is_usable, thing
from kb.questions.syntax.trees import PEOPLE, Phrase
from kb.questions.vocabulary import Sense

_FIELDS = {"life": "life", "poison": "poison", "range": "range", "mulligan": "mulligans"}
_LETTERS = COLOR_LETTERS | {"colorless": "C"}
_MOST_MANA = 30
_QUALIFIERS = ("det.only", "det.a", "det.no", "det.the", "state.left", "state.untapped", "state.out")


def is_amount(phrase: Phrase) -> bool:
    if phrase.is_("noun", "mana", "marker") or phrase.has("symbols"):
        return True
    if not phrase.kind and phrase.count is not None and phrase.has("quality", *_LETTERS):
        return True
    is_counted = phrase.count is not None or phrase.has("det", "no")
    is_hand = phrase.is_("thing", "card") and [extra.value for extra in phrase.extras] == ["hand"]
    return is_counted and (
        phrase.is_("noun", *_FIELDS) or (is_hand and not phrase.has("thing") and not phrase.has("quality"))
    )


def add_amount_of(holder: Person, phrase: Phrase, *, holds: bool = True) -> None:
    if phrase.is_("noun", "marker"):
        only_mods(phrase, "det.a", "det.the", "det.no", "det.other", "det.own")
        nothing_after(phrase, owner=True)
        return settle(holder.facts, "turn_marker", holds and not phrase.has("det", "no"), phrase)
    count = 0 if phrase.has("det", "no") or not holds else phrase.count
    if not holds and phrase.count is not None:
        raise UnclearError(phrase.span)
    if phrase.is_("thing", "card"):
        only_mods(phrase, *_QUALIFIERS)
        return settle(holder.facts, "cards_in_hand", count, phrase)
    nothing_after(phrase, owner=True)
    if phrase.kind and phrase.value != "mana":
        only_mods(phrase, *_QUALIFIERS)
        return settle(holder.facts, _FIELDS[phrase.value], count, phrase)
    only_mods(phrase, *_QUALIFIERS, "symbols", *(f"quality.{color}" for color in _LETTERS))
    colors, symbols = phrase.values("quality"), "".join(phrase.values("symbols")).upper()
    if not set(symbols) <= set("{}WUBRGC"):
        # Mana that is to be had is of some one type.
        raise UnclearError(phrase.span)
    count = 1 if count is None and (phrase.has("det", "a") or symbols) else count
    if count is None or count > _MOST_MANA or len(colors) > 1 or (colors and not count) or (symbols and colors):
        raise UnclearError(phrase.span)
    if colors or symbols or not count:
        holder.facts["mana"] = (holder.facts.get("mana") or "") + (
            symbols or f"{{{_LETTERS[colors[0]]}}}" if count else ""
        ) * count
    else:
        holder.mana_amount = (holder.mana_amount or 0) + count
    return None


def ability_of(context: Context, phrase: Phrase, source: Thing | None = None) -> tuple[Thing | None, list[Sense]]:
    """Whose ability a phrase names, if it says, and what tells it from that object's others."""
    only_mods(
        phrase,
        "det.a",
        "det.the",
        "det.own",
        "det.other",
        "ordinal",
        "sign",
        "kind",
        "quality.loyalty",
        "quality.mana",
        "quality.tap",
    )
    if phrase.also or phrase.relatives or phrase.extras or phrase.count not in (None, 1):
        raise MisfitError(phrase.span)
    selectors = [mod for mod in phrase.mods if mod.kind != "det"]
    owner = phrase.owner
    if (
        owner is None
        or owner.kind in PEOPLE
        or owner.is_("pronoun", "i", "self", "you")
        or (source and owner.kind == "pronoun")
    ):
        return None, selectors
    return thing(context, owner, is_usable), selectors
