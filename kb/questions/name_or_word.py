"""Whether words are meant as a card's name: "my land tax" is a card, and "one mana short" is none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kb.oracle.reading import read_face
from kb.questions.declension import cases_shown
from kb.questions.lookup import Row, entry_at, is_borrowed, is_translated, kinds_of_entry
from kb.questions.names import TITLE, Named, Naming, is_a_spell, is_form_of, opens_a_sentence, words_of
from kb.questions.neighbours import only_sounds_like
from kb.questions.short_names import (
    LONGEST_COMMON_WORD,
    known_by_a_word,
    named_as_a_verb,
    named_by_its_own_word,
    short_name,
)
from kb.questions.tokens import grammar_of
from kb.questions.vocabulary import KEYWORDS, TOKEN_TYPES, keywords_of
from kb.search.lexicon import load_lexicon
from kb.search.words import in_russian_dictionary, is_russian

if TYPE_CHECKING:
    from collections.abc import Sequence

    from kb.cards import CardIndex
    from kb.questions.lexemes import Lexed
    from kb.questions.tokens import Token
    from kb.questions.vocabulary import Meaning

_NO_NOUN_OPENS = frozenset({"verb", "sign", "aside", "chat", "plain", "rule"})
_BESIDE_THE_GAME = frozenset({"setting", "format", "chat", "term", "policy"})
_HOLDING = ("have", "control", "cast")
# Capitals don't make a card of these: "in Two-Headed Giant", "a Goblin", "with Flash".
_CAPITALISED = frozenset({"setting", "format", "subtype", "keyword", "person", "thing", "name", "method", "policy"})
# "Nine lives", "no more" and "my beast attack" are likelier to be what they say.
_OPEN_A_PHRASE = frozenset({"number", "det", "pronoun", "prep", "not", "none", "owner", "subtype", "ordinal", "person"})
_BEFORE_A_NOUN = frozenset(
    {"my", "his", "her", "their", "your", "'s", "opps", "opponents", "the", "does", "is", "will", "with", "for", "on"}
    | {"off", "from", "under", "against", "through", "via", "by", "at", "into", "flashback"}
)
# «Две фишки Эльфов», "naming Dragon", "how many Elves".
_BEFORE_A_TYPE = frozenset({("thing", "token"), ("prep", "naming"), ("verb", "name"), ("wh", "many")})
_ONWARD = frozenset({"through", "past", "ahead", "forward", "damage", "back", "away", "with"})
_SUBJECTS = ("i", "they", "he", "she", "opp", "opponent", "we")
_OBJECTS = frozenset({"pronoun", "owner", "det", "person"})
_DEFINITE = frozenset({"the", "my", "his", "her", "their", "that", "'s", "opps"})
_AFTER_A_CARD = frozenset({"out", "resolves", "triggers", "trigger", "enters", "'s", "is", "costs", "cost"})


def card_meant_at(
    tokens: Row, place: int, entry: tuple[int, list[Meaning]], lexed: Lexed, cards: CardIndex, *, is_exact: bool
) -> Naming | None:
    """`entry` is what the lexicon has there. A name in [[brackets]] is exact."""
    (length, meanings), token, known = entry, tokens[place], lexed.cards
    naming = _card_at(tokens, place, lexed)
    if naming is None or (naming.length <= length and naming.cards[0] not in known and not is_exact):
        naming = _nicknamed(tokens[place : place + length], meanings, cards) or naming
    elif naming.length == 1 and naming.cards[0] in known:
        other = lexed.names.get(place) or _nicknamed([token], meanings if length == 1 else [], cards)
        naming = _known_or_another(tokens, place, naming, other, lexed) if other and other.length == 1 else naming
    if naming is None and not length and (token.capital or not lexed.uses_capitals or not token.text.isascii()):
        naming = known_by_a_word(tokens, place, known, cards)
        if naming is None and is_russian(token.text) and not in_russian_dictionary(token.text):
            # «Накатля вывел рано. Какого размера моя Wild Nacatl?»
            later = (each.cards[0] for at, each in lexed.names.items() if at > place and tokens[at].capital)
            naming = known_by_a_word(tokens, place, list(dict.fromkeys(later)), cards)
        if naming is None and token.text.isascii() and token.text.isalpha():
            naming = named_as_a_verb(token.text, cards) or named_by_its_own_word(tokens, place, cards)
    if naming and naming.length == 1 and _may_be_a_short_name(naming, token, lexed):
        # «Титан» is the Inferno Titan that was named, and no Titania.
        naming = known_by_a_word(tokens, place, known, cards) or naming
    if naming is None and length == 1 and known:
        kinds = {each[0].kind for each in meanings}
        # «Найт» is the Corpse Knight that was named.
        is_a_name = is_russian(token.text) and (
            kinds <= _BESIDE_THE_GAME or (kinds == {"subtype"} and is_borrowed(tokens, place))
        )
        is_a_noun = kinds == {"verb"} and _word(tokens, place - 1) in ("the", "my")
        if (is_a_name or is_a_noun) and (naming := known_by_a_word(tokens, place, known, cards)):
            length, meanings = 0, []
    if naming and only_sounds_like(naming.cards[0].name, tokens, place, uses_capitals=lexed.uses_capitals):
        naming = naming if naming.length == 1 and naming.cards[0] in known else None
    return naming if naming and _is_card(tokens, place, naming, length, meanings, lexed) else None


def _word(tokens: Sequence[Token], place: int) -> str:
    return tokens[place].text if 0 <= place < len(tokens) else ""


def _card_at(tokens: Row, place: int, lexed: Lexed) -> Naming | None:
    token, before, known, full = tokens[place], _word(tokens, place - 1), lexed.cards, lexed.names.get(place)
    if full and token.text == "the" and full.cards[0] not in known and _is_an_article(tokens, place, lexed):
        return None
    is_definite = before not in ("a", "an", "another") and (
        token.capital or before in ("the", "my") or not lexed.uses_capitals
    )
    short = short_name(tokens, place, known) if is_definite and known else None
    # After a Fog Bank, "the Fog" is that, but "I cast Fog" and "two Fogs" name another card.
    is_counted = any("number" in kinds_of_entry(tokens, place - back) for back in (1, 2)) and before != "the"
    is_brought_in = _is_cast(lexed) or before == "and" or is_counted
    is_another = bool(short and full and is_brought_in and "," not in short.cards[0].name)
    if short and (full is None or short.length >= full.length + is_another):
        return short
    return None if full is None or _is_ordinary(tokens, place, full, lexed) else full


def _known_or_another(tokens: Row, place: int, short: Naming, other: Naming, lexed: Lexed) -> Naming:
    """After a Sudden Shock "the Shock" is that card, but "I shock it" may be a Shock. After a Path of Ancestry,
    "I path it" is a Path to Exile."""
    named, before = other.cards[0], _word(tokens, place - 1)
    if named in short.cards or before in _DEFINITE or len(named.card.faces) > 1:
        return short
    if "Basic" in named.card.faces[0].type_line:
        return other
    is_cast = _is_cast(lexed) or any(each.senses.get("verb") in ("play", "give") for each in lexed.lexemes[-1:])
    is_a_verb = before in (*_SUBJECTS, "and", "then") and not kinds_of_entry(tokens, place + 1).isdisjoint(_OBJECTS)
    is_counted = "number" in kinds_of_entry(tokens, place - 1) and _word(tokens, place - 2) not in _DEFINITE
    is_brought_in = (is_cast or is_counted) and place in lexed.names and "," not in short.cards[0].name
    if not is_brought_in and not (is_a_spell(named.card) and (is_cast or is_a_verb)):
        return short
    return other._replace(cards=[*(each for each in short.cards if is_a_spell(each.card)), named])


def _is_a_player(tokens: Row, place: int) -> bool:
    """ "Gary casts Shock" and "Darcy attacks with a Bear" tell of no creature that is nicknamed so."""
    verbs = {each[0].value for each in entry_at(tokens, place + 1)[1]} if place + 1 < len(tokens) else set()
    has_an_attacker = "attack" in verbs and "with" in (_word(tokens, place + 2), _word(tokens, place + 3))
    return tokens[place].capital and (has_an_attacker or not verbs.isdisjoint(("cast", "play", "control")))


def _is_an_article(tokens: Row, place: int, lexed: Lexed) -> bool:
    """ "The Mind Stone" is a card, but "the Mind Stone" is a Mind Stone, "the Reaper" the one that was named, and
    "the Beast" a token."""
    whole, rest = lexed.names[place], short_name(tokens, place + 1, lexed.cards)
    if rest is None and not (tokens[place].capital and not opens_a_sentence(tokens, place)):
        if whole.length == 2 and kinds_of_entry(tokens, place + 1):
            return True
        rest = lexed.names.get(place + 1)
        rest = rest if rest and f"The {rest.cards[0].name}" == whole.cards[0].name else None
    return rest is not None and rest.length + 1 >= whole.length


def _is_ordinary(tokens: Row, place: int, full: Naming, lexed: Lexed) -> bool:
    """Words in lower case that only happen to be a card's name."""
    words, before, named = tokens[place : place + full.length], _word(tokens, place - 1), full.cards[0]
    first, is_stop_word = words[0].text, load_lexicon().is_stop_word
    if any(each.capital for each in words):
        return False
    if full.length > 1:
        if first == "mana" and "number" in kinds_of_entry(tokens, place - 1) and not full.plural:
            return True
        is_common = before in ("a", "an") or is_stop_word(first) or is_stop_word(words[-1].text)
        return lexed.uses_capitals and first.isascii() and is_common and not _is_cast(lexed)
    # "I explore with it", "a waste of mana".
    is_a_word = first in keywords_of("keywordActions") or first + "s" == named.printed.lower()
    if _word(tokens, place + 1) == "mode" or (is_a_word and not _is_cast(lexed) and named not in lexed.cards):
        return True
    # Nobody who writes "an ornithopter" means anything but the card.
    is_rare = not lexed.uses_capitals and len(first) > LONGEST_COMMON_WORD and not is_a_spell(named.card)
    if is_rare or "Basic" in named.card.faces[0].type_line:
        return False
    if is_russian(first) and lexed.uses_capitals:
        return not _is_used_in_russian(tokens, place, full, lexed)
    return (lexed.uses_capitals and not _is_cast(lexed)) or before in ("a", "an") or is_stop_word(first)


def _is_cast(lexed: Lexed) -> bool:
    return any(each.senses.get("verb") in ("cast", "resolve") for each in lexed.lexemes[-1:])


def _is_used_in_russian(tokens: Row, place: int, full: Naming, lexed: Lexed) -> bool:
    """«Убили шоком», «дал шок»: who copies some names with their capitals still types the short ones without."""
    if kinds_of_entry(tokens, place) or is_translated(tokens, place) or load_lexicon().is_stop_word(tokens[place].text):
        return False
    before = lexed.lexemes[-1].senses if lexed.lexemes else {}
    is_aimed = before.get("verb") == "give" and _word(tokens, place + 1) in ("в", "во", "на")
    is_played = is_aimed or before.get("verb") in ("cast", "play", "resolve")
    is_the_means = "prep" not in before and "ablt" in (full.cases or ()) and is_a_spell(full.cards[0].card)
    return is_played or is_the_means or not in_russian_dictionary(tokens[place].text)


def _may_be_a_short_name(naming: Naming, token: Token, lexed: Lexed) -> bool:
    """A legend's, or a word of a known card's Russian name, as «Сны» is, which is also several of «Сон»."""
    word, named = token.text, naming.cards[0]
    names = (name for each in lexed.cards for name in each.card.faces[0].russian_names)
    is_a_part = word != named.printed.lower() and any(word in each.lower().split() for each in names)
    is_slight = lexed.uses_capitals and not token.capital
    return is_russian(word) and (" " in named.printed or is_a_part or is_slight) and named not in lexed.cards


def _nicknamed(tokens: Sequence[Token], meanings: list[Meaning], cards: CardIndex) -> Naming | None:
    name = next((sense.value for (sense, *_) in meanings if sense.kind == "nickname"), None)
    if name is None or (card := cards.find(name, suggest=False).card) is None:
        return None
    word = tokens[-1].text
    is_plural = word.endswith("s") and not name.endswith("s") and word[:-1] in name.lower().split()[-1:]
    return Naming(len(tokens), [Named(card, 0, card.faces[0].name)], cases_shown(word), is_plural)


def _is_card(tokens: Row, place: int, naming: Naming, length: int, meanings: list[Meaning], lexed: Lexed) -> bool:
    """Whether words that are a card's name, and perhaps the lexicon's too, are meant as the name."""
    if not length:
        return True
    kinds = {meaning[0].kind for meaning in meanings}
    if naming.length > length:
        return _is_one_name(tokens, place, naming, kinds, lexed)
    if naming.length < length:
        return False
    span, before = tokens[place : place + length], _word(tokens, place - 1)
    if kinds in ({"nickname"}, {"term"}):
        # "To push damage through" casts no Fatal Push.
        is_a_verb = length == 1 and not span[0].capital and _word(tokens, place + 1) in _ONWARD
        is_a_verb = is_a_verb and before in (*_SUBJECTS, "to", "and", "can", "then", "just")
        is_no_card = is_a_verb or (length == 1 and not is_russian(span[0].text) and _is_a_player(tokens, place))
        return kinds == {"nickname"} and (naming.cards[0] in lexed.cards or not is_no_card)
    if kinds == {"subtype", "nickname"}:
        return _is_the_nicknamed_creature(tokens, place, naming, lexed)
    if naming.cards[0] in lexed.cards and _is_the_known_card(tokens, place, length, kinds):
        return True
    if kinds == {"keyword"} and _names_a_spell_rather(tokens, place, naming, meanings[0][0].value, lexed):
        return True
    if kinds == {"subtype"} and _names_a_creature_rather(tokens, place, naming, meanings[0][0].value, lexed):
        return True
    verb = lexed.lexemes[-1].senses.get("verb") if lexed.lexemes else None
    if kinds == {"setting"} and length > 1 and verb in _HOLDING:
        # Nobody has or casts a variant, such as Grand Melee.
        return True
    is_cast = verb in ("cast", "play", "resolve")
    if naming.cards[0].name.lower() == span[0].text:
        # "He casts reanimate on it", "my damn resolves".
        is_resolved = _word(tokens, place + 1) == "resolves" and (opens_a_sentence(tokens, place) or before == "my")
        is_idle = kinds <= {"chat", "tint", "rule", "aside"}
        if (is_cast and kinds <= {"verb", "chat", "rule", "aside", "filler"}) or (is_resolved and kinds != {"keyword"}):
            return True
        acts = span[0].capital and not kinds_of_entry(tokens, place + 1).isdisjoint(("verb", "be", "possessive"))
        if is_idle and (acts or naming.cards[0] in lexed.cards):
            return True
    is_shouted = all(token.capital for token in tokens if token.text.isalpha())
    if not span[0].capital or opens_a_sentence(tokens, place) or is_shouted:
        return False
    return (kinds.isdisjoint(_CAPITALISED) or (is_cast and kinds == {"keyword"})) and len(span[0].text) > 2


def _is_one_name(tokens: Row, place: int, naming: Naming, kinds: set[str], lexed: Lexed) -> bool:
    """The name goes on past the lexicon's entry. In lower case, words that all mean something else are taken so,
    unless they stand where a card does."""
    end = place + naming.length
    if naming.length == 2 and tokens[place].text == "the" and not tokens[place + 1].capital:
        return not kinds_of_entry(tokens, place + 1)
    is_among_russian = tokens[place].text.isascii() and sum(is_russian(each.text) for each in tokens) * 2 > len(tokens)
    if is_among_russian or any(token.capital for token in tokens[place + 1 : end]):
        return True
    at = place
    while at < end and (entry := entry_at(tokens, at))[0]:
        if entry[1][0][0].kind == "nickname":
            return True
        at += entry[0]
    last = kinds_of_entry(tokens, end - 1)
    if at < end or "subtype" in last or (last == {"chat"} and kinds <= {"quality", "subtype", "keyword"}):
        return True
    if is_russian(tokens[place].text):
        # «Дьяволом безумия», «изгоняющего света».
        is_a_noun = "subtype" in kinds or (grammar_of(tokens[place].text).cases is not None and "verb" in kinds)
        return at == end and is_a_noun and "thing" not in last
    return _stands_as_a_name(tokens, place, naming, kinds, lexed) and (
        at == end or kinds <= _NO_NOUN_OPENS or _word(tokens, end) in _AFTER_A_CARD
    )


def _stands_as_a_name(tokens: Row, place: int, naming: Naming, kinds: set[str], lexed: Lexed) -> bool:
    end, printed = place + naming.length, words_of(naming.cards[0].printed)
    typed, before, after = [each.text for each in tokens[place:end]], _word(tokens, place - 1), _word(tokens, end)
    verb = lexed.lexemes[-1].senses.get("verb") if lexed.lexemes else None
    is_cast = verb in ("cast", "hold", "resolve") or before in ("play", "plays", "played") or after == "resolves"
    if typed[0] != printed[0] and typed[0] != printed[0] + "s":
        return False
    if naming.cards[0] in lexed.cards:
        return True
    if lexed.uses_capitals:
        is_a_noun = before in ("my", "the", "does", "with", "for", "on", "flashback")
        return kinds <= _NO_NOUN_OPENS and (is_cast or is_a_noun) and grammar_of(typed[0]).form not in ("ing", "past")
    if is_cast or (kinds <= _NO_NOUN_OPENS and before in ("my", "the", "does", "with", "for", "on", "flashback")):
        return "thing" not in kinds_of_entry(tokens, end) or after == "resolves"
    if not kinds.isdisjoint(_OPEN_A_PHRASE) and "of" not in typed[1:-1] and len(typed) < 4:
        return False
    is_listed = before in ("and", ",") and any(each.named for each in lexed.lexemes[-2:-1])
    is_had = verb in ("have", "control") and (after in ("in", "up") or not is_a_spell(naming.cards[0].card))
    # "I mana drain it".
    is_a_verb = "verb" not in kinds and before in _SUBJECTS
    is_a_subject = (opens_a_sentence(tokens, place) or before == ",") and after in _AFTER_A_CARD
    return before in _BEFORE_A_NOUN or is_listed or is_had or is_a_verb or is_a_subject


def _is_the_nicknamed_creature(tokens: Row, place: int, naming: Naming, lexed: Lexed) -> bool:
    """ "My bears" are Grizzly Bears, where nothing else has to do with Bears."""
    stem = tokens[place].text.removesuffix("s")
    if naming.cards[0] in lexed.cards:
        return _names_a_creature_rather(tokens, place, naming, stem, lexed)
    faces = (face for each in lexed.names.values() for face in each.cards[0].card.faces)
    is_told_of = any(stem.title() in f"{each.type_line} {each.text}" for each in faces)
    is_owned = _word(tokens, place - 1) in ("my", "their", "his", "her", "'s", "opps") and not is_told_of
    is_alone = all(each.text.removesuffix("s") != stem for each in tokens[:place])
    return is_owned and is_alone and _word(tokens, place - 2) not in ("of", "both", "all")


def _is_the_known_card(tokens: Row, place: int, length: int, kinds: set[str]) -> bool:
    is_capital, acts = tokens[place].capital, "verb" in kinds_of_entry(tokens, place + length)
    is_marked = is_capital and (acts or not opens_a_sentence(tokens, place))
    is_definite = _word(tokens, place - 1) in ("the", "my", "their") or (is_capital and place > 0)
    return (
        kinds == {"setting"}
        or (is_marked and kinds <= {"keyword", "person", "zone", "setting"} and (acts or kinds != {"zone"}))
        or (is_definite and kinds <= {"keyword", "verb", "quality"})
    )


def _names_a_spell_rather(tokens: Row, place: int, naming: Naming, keyword: str, lexed: Lexed) -> bool:
    """ "Opp resolves harmonize", «в ответ на Угасание»: no keyword is cast or answered."""
    face, before = naming.cards[0].card.faces[0], lexed.lexemes[-1].senses if lexed.lexemes else {}
    texts = (each.text or "" for named in lexed.cards for each in named.card.faces)
    if "Aura" in face.type_line and _is_cast(lexed) and _word(tokens, place + 1) == "on":
        return True
    if not face.type_line.startswith(("Instant", "Sorcery")) or any(keyword in each.lower() for each in texts):
        return False
    is_cast = before.get("verb") in ("cast", "play", "resolve", "counter")
    is_rare = keyword.replace(" ", "-") not in KEYWORDS and tokens[place].capital and is_russian(tokens[place].text)
    is_borne = before.get("prep") in ("with", "without") or "thing" in before
    is_the_cause = before.get("prep") in ("response", "thanks")
    return is_cast or is_the_cause or (is_rare and not is_borne and not opens_a_sentence(tokens, place))


def _names_a_creature_rather(tokens: Row, place: int, naming: Naming, subtype: str, lexed: Lexed) -> bool:
    """ "Juggernaut" is a card, and "a juggernaut token" a creature type."""
    span, name, before = tokens[place : place + naming.length], naming.cards[0].name.lower(), tokens[place - 1].text
    is_another_word = span[-1].text.isascii() and span[-1].text not in name and not naming.plural
    if _word(tokens, place + naming.length).startswith("token") or before[-1].isdigit() or is_another_word:
        return False
    if any(not _BEFORE_A_TYPE.isdisjoint(each.senses.items()) for each in lexed.lexemes[-1:]):
        return False
    is_proper = span[0].capital or not any(token.capital for token in tokens[1:] if token.text != "i")
    is_proper = is_proper and before not in ("a", "an", "another") and subtype not in TOKEN_TYPES
    if len(words_of(naming.cards[0].printed)) > naming.length and _may_be_others(tokens, place, naming, subtype, lexed):
        return False
    is_whole = name == " ".join(token.text for token in span) or not span[0].text.isascii()
    return not naming.plural and (naming.cards[0] in lexed.cards or (is_proper and is_whole))


def _makes_a_token_of(subtype: str, maker: Named) -> bool:
    # The stories' modules import this one.
    from kb.questions.stories.made import tokens_of
    from kb.questions.stories.parties import Thing

    return any(subtype in read_face(each.card.faces[0]).type_line.subtypes for each in tokens_of(Thing((0, 0), maker)))


def _may_be_others(tokens: Row, place: int, naming: Naming, subtype: str, lexed: Lexed) -> bool:
    """A word of a name is only a type where it fits more than that card: "the angel" beside an Angel token, "both
    elves" beside an Elvish Mystic. Which is meant is then left to the story."""
    named = naming.cards[0]
    typed = [
        each for each in lexed.cards if subtype in read_face(each.card.faces[max(each.face, 0)]).type_line.subtypes
    ]
    is_its_name = named not in typed and tokens[place].capital
    if any(each.senses.get("subtype") == subtype and not (is_its_name and each.plural) for each in lexed.lexemes):
        return True
    if any(_makes_a_token_of(subtype, each) for each in lexed.cards if each != named):
        return True
    if named not in typed:
        # "The goblin" is no Goblin Bombardment.
        head = words_of(TITLE.split(named.printed)[0])[-1]
        return not is_form_of(tokens[place].text, head) and not is_russian(tokens[place].text)
    if len(naming.cards) > 1:
        return all(each in typed for each in naming.cards)
    before = lexed.lexemes[-1].senses if lexed.lexemes else {}
    is_counted = "number" in before or before.get("det") in ("both", "all", "each") or _word(tokens, place - 2) == "all"
    return len(typed) > 1 and grammar_of(tokens[place].text).plural and (is_counted or not tokens[place].capital)
