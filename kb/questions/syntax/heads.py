"""A phrase up to its head: possessors, counts, adjectives and compounds."""

from kb.questions.lexemes import Lexeme
from kb.questions.syntax.cursor import Cursor
from kb.questions.syntax.trees import PEOPLE, THINGS, Phrase
from kb.questions.vocabulary import Sense

_MODIFIERS = ("det", "side", "quality", "state", "ordinal", "size", "counter", "sign", "symbols", "kind", "false_color")
_HEADS = ("card", "name", "time", "zone", "person", "thing", "subtype", "noun", "setting", "format", "method")
_TAKES_A_NUMBER = ("range", "x", "power", "toughness", "value", "mode")
_SETTINGS = ("setting", "format")
_CATEGORIES = ("card", "spell", "token", "commander", "creature", "planeswalker", "artifact", "land", "companion")


def read_head(cursor: Cursor, prep: str) -> Phrase | None:
    start = cursor.at
    phrase = Phrase((0, 0), prep=prep)
    while not cursor.done:
        if not phrase.kind:
            if not (_read_modifier(cursor, phrase) or _read_noun(cursor, phrase)):
                break
        elif cursor.skips("possessive"):
            phrase.prep, phrase.span = "", cursor.since(start)
            phrase = Phrase((0, 0), prep=prep, owner=phrase)
        elif not _read_compound(cursor, phrase):
            break
    if cursor.at == start:
        return None
    if phrase.is_("noun", *_TAKES_A_NUMBER) and phrase.count is None:
        _read_trailing_number(cursor, phrase)
    if phrase.kind == "pronoun" and cursor.sees("link", ahead=1):
        cursor.skips("det", "own")
    phrase.span = cursor.since(start)
    return phrase


def read_keyword(cursor: Cursor) -> str:
    keyword = cursor.next().senses["keyword"]
    if keyword != "protection":
        return keyword
    source = cursor.sees("prep", "from")
    quality = cursor.peek(source).senses
    if word := quality.get("quality") or quality.get("thing") or quality.get("subtype"):
        cursor.at += 1 + source
        cursor.skips("noun", "color")
        return f"protection from {word}{'' if 'quality' in quality else 's'}"
    return keyword


def _agree(phrase: Phrase, lexeme: Lexeme) -> None:
    if lexeme.cases:
        phrase.cases = (phrase.cases & lexeme.cases or lexeme.cases) if phrase.cases else lexeme.cases


def _disagrees(phrase: Phrase, lexeme: Lexeme) -> bool:
    """ "Другим второго" is two phrases."""
    if (phrase.count or 0) > 1 and phrase.cases is None and lexeme.cases and not lexeme.plural and not phrase.mods:
        # "4 игроку" is four for the player.
        return "gent" not in lexeme.cases and "datv" in lexeme.cases
    is_clipped = phrase.mods == [("det", "other")] and phrase.count is None
    return (
        is_clipped and phrase.cases is not None and lexeme.cases is not None and phrase.cases.isdisjoint(lexeme.cases)
    )


def _read_modifier(cursor: Cursor, phrase: Phrase) -> bool:
    lexeme, senses = cursor.peek(), cursor.peek().senses
    is_bare = not phrase.mods and phrase.count is None and phrase.owner is None
    if _disagrees(phrase, lexeme):
        return False
    if "owner" in senses and phrase.owner is None and ("pronoun" not in senses or _is_possessive(cursor)):
        phrase.owner = Phrase(lexeme.span, "pronoun", senses["owner"])
        if senses["owner"] not in ("third", "they"):
            _agree(phrase, lexeme)
    elif "number" in senses:
        if phrase.count is not None or (cursor.sees("noun", "seat", ahead=1) and not is_bare):
            return False
        if cursor.sees("number", ahead=2) and _is_versus(cursor, 1):
            return _read_sizes(cursor, phrase)
        phrase.count = int(senses["number"])
        _agree(phrase, lexeme)
    elif "keyword" in senses and not ("verb" in senses and cursor.sees_any(("det", "owner"), 1)):
        phrase.mods.append(Sense("keyword", read_keyword(cursor)))
        return True
    elif (
        "seat" in senses
        and cursor.sees_any(("person", "side", "det"), 1)
        and not cursor.sees("det", "the", "a", ahead=1)
    ):
        if "side" in senses:
            phrase.mods.append(Sense("side", senses["side"]))
        else:
            phrase.extras.append(Phrase(lexeme.span, "seat", senses["seat"]))
    elif kind := next((kind for kind in _MODIFIERS if kind in senses), None):
        follows = cursor.sees_any((*_HEADS, "size", "quality", "keyword"), 1)
        if (
            (
                "thing" in senses
                or "pronoun" in senses
                or (kind == "state" and lexeme.form == "ing" and "verb" in senses)
            )
            and not follows
            and (kind != "det" or not cursor.sees_any((*_MODIFIERS, "number", "owner", "seat"), 1))
        ):
            return False
        # An article opens the next phrase: "give two the..." is rare, "is tapped the turn..." isn't.
        if kind == "det" and senses[kind] in ("a", "the") and not lexeme.russian and phrase.has("state"):
            return False
        phrase.mods.append(Sense(kind, senses[kind]))
        if senses[kind] not in ("only", "no"):
            _agree(phrase, lexeme)
    else:
        return False
    cursor.next()
    return True


def _is_possessive(cursor: Cursor) -> bool:
    """ "Her" and "его" are both pronouns and possessives."""
    following = cursor.peek(1)
    if cursor.sees("det", "own", ahead=1) and cursor.sees("link", ahead=2):
        return False
    if not cursor.sees_any((*_HEADS, *_MODIFIERS, "number", "keyword"), 1) or cursor.sees("det", "a", "the", ahead=1):
        return False
    if not cursor.peek().russian or not cursor.sees("verb", ahead=-1):
        return not cursor.sees("state", ahead=1) or cursor.sees_any(_HEADS, 2)
    if cursor.sees_any(("noun", "time", "zone"), 1) and not cursor.sees("noun", "target", ahead=1):
        return True
    if following.cases is not None and "accs" not in following.cases:
        return False
    return cursor.choices.either()


def _is_versus(cursor: Cursor, ahead: int) -> bool:
    return (
        cursor.sees("versus", ahead=ahead)
        or cursor.sees("noun", "x", ahead=ahead)
        or cursor.peek(ahead).word in ("on", "на", "против", "against")
    )


def _read_sizes(cursor: Cursor, phrase: Phrase) -> bool:
    """Three on three."""
    sizes = [cursor.next().senses["number"]]
    while _is_versus(cursor, 0) and cursor.sees("number", ahead=1):
        cursor.next()
        sizes.append(cursor.next().senses["number"])
    phrase.kind, phrase.value = "sizes", " ".join(sizes)
    return True


def _read_noun(cursor: Cursor, phrase: Phrase) -> bool:
    lexeme, senses = cursor.peek(), cursor.peek().senses
    kind = next((kind for kind in _HEADS if kind in senses), None)
    if "pronoun" in senses and phrase.owner is None and all(mod.kind == "det" for mod in phrase.mods):
        kind = "pronoun"
    elif kind and "setting" in senses and kind != "setting" and _is_setting(cursor, phrase):
        kind = "setting"
    elif kind == "person" and "thing" in senses and _is_a_card_role(cursor):
        kind = "thing"
    elif (
        kind == "zone"
        and "verb" in senses
        and phrase.count is None
        and not (phrase.prep or phrase.owner or phrase.mods)
    ):
        kind = None
    if (
        kind is None
        or _disagrees(phrase, lexeme)
        or ("verb" in senses and kind == "noun" and phrase.has("det", "both"))
    ):
        return False
    phrase.kind, phrase.value, phrase.named = kind, senses[kind], lexeme.named
    phrase.plural = lexeme.plural
    if phrase.count is not None and phrase.count != 1 and lexeme.cases and "gent" in lexeme.cases:
        # After most numerals the noun is genitive, whatever the phrase is.
        phrase.cases = phrase.cases or frozenset({"nomn", "accs", "gent"})
    elif kind == "card" and lexeme.cases is None and not phrase.mods and not phrase.owner and phrase.count is None:
        phrase.cases = None
    else:
        _agree(phrase, lexeme)
    cursor.next()
    return True


def _is_setting(cursor: Cursor, phrase: Phrase) -> bool:
    """Whether "Emperor" or "Commander" is the game, and not a player or a card."""
    if (
        cursor.sees("noun", "game", "deck", "team", ahead=1)
        or cursor.sees_any(_SETTINGS, 1)
        or cursor.sees("sizes", ahead=1)
    ):
        return True
    if not cursor.russian and cursor.sees("person", "teammate", "player", ahead=1) and not phrase.owner:
        return not phrase.has("det", "the", "a") or cursor.peek(1).plural
    if phrase.owner or phrase.has("side") or phrase.extras or phrase.has("det", "the", "other", "own"):
        return False
    if cursor.peek().russian and cursor.peek().word.startswith(("командирск", "императорск")):
        return True
    before = -1 - len(phrase.mods) - bool(phrase.prep)
    if phrase.prep in ("in", "of", "for") and not phrase.has("det", "a"):
        is_aimed = cursor.russian and "loct" not in (cursor.peek().cases or ("loct",))
        return not is_aimed or not (
            cursor.sees_any(THINGS, before) or cursor.sees("verb", "target", "ping", "put", "attack", ahead=before)
        )
    if phrase.mods and all(
        mod.kind in ("players", "format", "setting", "sizes") or mod == ("det", "plain") for mod in phrase.mods
    ):
        return True
    if phrase.prep or phrase.mods:
        return False
    if cursor.sees("prep", "of", ahead=-1):
        return cursor.sees("noun", "game", ahead=-2)
    is_alone = cursor.sees("link", ahead=before) and (
        cursor.sees_any(("link", "number", "players"), 1) or cursor.sees("prep", "with", "on", ahead=1)
    )
    is_played = cursor.sees("verb", "play", ahead=before) and not cursor.russian
    is_named = cursor.sees("noun", "game", ahead=before) or (
        cursor.sees("be", ahead=before) and cursor.sees("pronoun", "it", "that", ahead=before - 1)
    )
    return is_alone or is_played or is_named or (cursor.sees("be", ahead=1) and cursor.sees("verb", "play", ahead=2))


def _is_a_card_role(cursor: Cursor) -> bool:
    """ "General" is also what players call a commander; "partner" is also an ability."""
    lexemes = cursor.lexemes
    names_a_variant = any(each.senses.get("setting") in ("emperor", "two_headed_giant") for each in lexemes)
    has_cards = any(each.named and "Legendary" in each.named.card.faces[0].type_line for each in lexemes)
    return has_cards and not names_a_variant


def _read_compound(cursor: Cursor, phrase: Phrase) -> bool:
    """Makes the head so far a modifier of the next noun, where the two are one phrase."""
    kind, following = phrase.kind, cursor.peek()
    is_setting = cursor.sees_any(_SETTINGS) or cursor.sees("noun", "game")
    is_deck = cursor.sees("noun", "deck", "sideboard")
    agrees = not (phrase.cases and following.cases) or not phrase.cases.isdisjoint(following.cases)
    folded = Sense(kind, phrase.value)
    if (
        phrase.count is not None
        and phrase.is_("person", "player")
        and not cursor.russian
        and (is_setting or cursor.sees("noun", "team"))
    ):
        folded, phrase.count = Sense("players", str(phrase.count)), None
    elif phrase.count is not None and phrase.is_("thing", "card") and not cursor.russian and (is_setting or is_deck):
        folded, phrase.count = Sense("cards", str(phrase.count)), None
    elif kind in (*_SETTINGS, "sizes"):
        is_role = cursor.sees_any(PEOPLE) and not cursor.russian
        if not (is_setting or is_deck or is_role or cursor.sees("noun", "team")):
            return False
    elif kind == "card" and not cursor.russian and (is_deck or (is_setting and cursor.sees("noun", "deck", ahead=1))):
        phrase.extras.append(Phrase(cursor.peek(-1).span, "card", phrase.value, "under", phrase.named))
        phrase.kind, phrase.named = "", None
        return True
    elif kind == "card" and not cursor.russian and cursor.sees("thing", "card", "spell", "token"):
        phrase.mods.append(Sense("thing", cursor.next().senses["thing"]))
        return True
    elif phrase.is_("thing", *_CATEGORIES) and cursor.sees("card") and phrase.count is None:
        if cursor.russian and not (phrase.value in ("card", "commander") or (agrees and following.cases)):
            return False
        phrase.mods.append(folded)
        phrase.kind, phrase.value, phrase.named = "card", following.senses["card"], cursor.next().named
        return True
    elif kind == "person" and cursor.sees("name") and (agrees or not cursor.russian) and phrase.value != "emperor":
        phrase.mods.append(folded)
        phrase.kind, phrase.value = "name", cursor.next().senses["name"]
        return True
    elif kind in ("thing", "subtype") and not cursor.russian and not phrase.plural:
        if not (cursor.sees_any(("thing", "subtype")) or cursor.sees("noun", "ability")) or "verb" in following.senses:
            return False
        if cursor.sees("noun", "ability"):
            phrase.owner = Phrase(cursor.peek(-1).span, kind, phrase.value, mods=[Sense("det", "a")])
            phrase.kind = ""
            return True
    else:
        return False
    phrase.mods.append(folded)
    phrase.kind = ""
    if is_setting and "setting" in following.senses:
        phrase.kind, phrase.value = "setting", cursor.next().senses["setting"]
    return True


def _read_trailing_number(cursor: Cursor, phrase: Phrase) -> None:
    """A range of influence of 2; X = 0."""
    cursor.at += cursor.sees("link", "comma") and cursor.sees("equals", ahead=1)
    joined = cursor.sees("prep", "of", "as", "in") or cursor.sees("equals") or cursor.sees("be", "present")
    if cursor.sees("number", ahead=joined):
        cursor.at += joined
        phrase.count = int(cursor.next().senses["number"])
        cursor.skips("noun", "seat")
