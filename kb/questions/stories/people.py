"""The other players, as a story calls them: "Marco", "the mono-red player", "a guy in our pod"."""

from itertools import pairwise

from kb.questions.lexemes import Lexeme
from kb.questions.stories.everyday import is_everyday
from kb.questions.stories.known import is_a_term
from kb.questions.stories.pieces import has
from kb.questions.stories.rows import kinds_of
from ontology.values import replace

_ANYBODY = (
    "player",
    "guy",
    "dude",
    "person",
    "fellow",
    "bloke",
    "lady",
    "woman",
    "man",
    "girl",
    "neighbor",
    "neighbour",
)
# "Guy" is a creature too, unless it does what only a player can.
_SURELY_PEOPLE = frozenset(_ANYBODY) - {"guy", "dude"}
_ONLY_OF_PLAYERS = ("cast", "play", "pass", "concede", "control", "hold", "respond", "activate", "sacrifice", "use")
_SEATS = (
    "across the table from me", "across from me", "across the table", "across", "opposite me", "next to me",
    "beside me", "on my left", "to my left", "on my right", "to my right", "before me", "after me",
)  # fmt: skip
_NO_DESCRIPTION = ("next", "active", "attacking", "defending", "previous", "last", "same", "only", "target", "each")
_BEFORE_A_VERB = frozenset({"when", "tint", "habit", "be"})
_LONGEST_DESCRIPTION = 3
_DESCRIBED = {"person": "described"}


def with_people(row: list[Lexeme], text: str) -> list[Lexeme]:
    names = {each.word for at, each in enumerate(row) if _is_a_name(row, at, text)}
    people: list[Lexeme] = []
    place = 0
    while place < len(row):
        word = row[place]
        end, found = _described(row, place, text) or (place + 1, [word])
        people += [Lexeme({"name": word.word.title()}, word.span, word.word)] if word.word in names else found
        place = end
    described = {each.word for each in people if each.senses == _DESCRIBED}
    # Two descriptions are two people. One may be anybody who is spoken of otherwise.
    senses = {each: {"name": each} if len(described) > 1 else {"person": "opponent"} for each in described}
    people = [replace(each, senses=senses[each.word]) if each.senses == _DESCRIBED else each for each in people]
    return _with_a_she_that_fights(people)


def _with_a_she_that_fights(row: list[Lexeme]) -> list[Lexeme]:
    """After "my Angel", "can she attack?" is of her if the opponent is "he". If that isn't shown, it stays unread."""
    at = next((at for at in range(1, len(row) - 1) if row[at].word == "she" and "can" in row[at - 1].senses), 0)
    is_bare = has(row[at + 1 :][:1], "verb", "attack", "block") and all(
        each.senses.keys() & {"link", "when"} for each in row[at + 2 :][:1]
    )
    has_mine = any(has([one], "owner", "i") and "creature" in kinds_of(two) for one, two in pairwise(row))
    players = {
        each.word
        for place, each in enumerate(row[:at])
        if "pronoun" in each.senses and _acts_as_a_player(row[place + 1 :])
    }
    if not (at and is_bare and has_mine and has(row, "person", "opponent")) or "she" in players:
        return row
    is_one = len({each.word for each in row if each.senses.keys() & {"person", "name"}}) == 1
    senses = {"pronoun": "it"} if "he" in players and is_one else {"unsaid": ""}
    return [*row[:at], replace(row[at], senses=senses), *row[at + 1 :]]


def _acts_as_a_player(row: list[Lexeme]) -> bool:
    """Of what follows a subject."""
    words = [each for each in row[:6] if not (each.senses.keys() & _BEFORE_A_VERB or is_everyday(each, "adverb"))]
    if not words:
        return False
    verb, *rest = words
    if "possessive" in verb.senses:
        return has(rest[:1], "time") or has(rest[:2], "thing", "commander", "creature") or has(rest[:1], "card")
    has_a_card = any(each.named for each in rest[:2]) and has([verb], "verb", "have", "exile", "kill", "destroy")
    attacks = has([verb], "verb", "attack", "block") and has(rest[:3], "prep", "with")
    speaks = "aside" in verb.senses or is_everyday(verb, "attitude", "wish") or "want" in verb.senses
    return has([verb], "verb", *_ONLY_OF_PLAYERS) or has_a_card or attacks or speaks


def _is_a_name(row: list[Lexeme], at: int, text: str) -> bool:
    """One capitalised word that we don't know. Two may be a card's name, misspelt."""

    def is_capitalised(word: Lexeme) -> bool:
        return text[word.span[0]].isupper() and word.word != "i"

    word, before, after = row[at], row[max(at - 1, 0) : at], row[at + 1 :]
    is_alone = not any(is_capitalised(each) and (each.named or not each.senses) for each in (*before, *after[:1]))
    is_bare = not any(
        each.senses.keys() & {"det", "owner", "possessive"} and "pronoun" not in each.senses for each in before
    )
    is_strange = not word.senses and word.word.isascii() and word.word.isalpha() and not is_everyday(word)
    return (
        is_strange
        and is_capitalised(word)
        and is_alone
        and is_bare
        and _acts_as_a_player(after)
        and not is_a_term(word.word)
    )


def _described(row: list[Lexeme], start: int, text: str) -> tuple[int, list[Lexeme]] | None:
    """Where the description that starts here ends, and the plain words for that player."""
    opener, first = row[start], start + 1
    if row[first : first + 1] and row[first].span == opener.span:
        # The lexicon takes "the guy" for a creature.
        row = [*row[:first], replace(row[first], word=text[slice(*opener.span)].split()[-1]), *row[first + 1 :]]
    if opener.word not in ("the", "a", "an", "one", "my", "this", "some", "another", "our") or opener.russian:
        return None
    if opener.word == "one" and [each.word for each in row[first : first + 2]] in (["of", "the"], ["of", "my"]):
        first += 2
    is_one_of = first > start + 1
    head = next(
        (
            at
            for at in range(first, min(first + _LONGEST_DESCRIPTION + 1, len(row)))
            if _is_a_person(row[at], is_one_of)
        ),
        None,
    )
    words = [each for each in row[first:head] if not (is_one_of and each.senses.keys() & {"number", "det"})]
    is_an_object = head is not None and row[head].word.startswith("opp") and has(words, "verb")
    if head is None or is_an_object or not all(map(_describes, words)):
        return None
    if has(row[max(start - 1, 0) : start], "be"):
        # "I am the red player" names nobody new.
        return None
    after = text[row[head].span[1] :].lower()
    seat = next(
        (each for each in _SEATS if after.startswith(f" {each}") and not after[len(each) + 1 :][:1].isalpha()), ""
    )
    last = row[head].span[1] + len(seat) + bool(seat)
    end = next((at for at in range(head, len(row)) if row[at].span[0] >= last), len(row))
    is_known = "opponent" in row[head].senses.values()
    is_surely_one = (
        is_known
        or seat
        or (has(row[end : end + 1], "prep", "in") and has(row[end : end + 6], "noun", "game"))
        or row[head].word.removesuffix("s") in _SURELY_PEOPLE
    )
    if opener.word == "my" and not is_surely_one:
        # "My guy has a Bonesplitter" is said of a creature.
        return None
    is_plain = not (words or seat or is_one_of)
    is_left_as_it_is = is_known or (row[head].word == "player" and opener.word != "another")
    if (
        (is_plain and is_left_as_it_is and not _acts_as_a_player(row[end:]))
        or (is_plain and is_known and opener.word == "my")
        or not (is_surely_one or _acts_as_a_player(row[end:]))
    ):
        return None
    if is_known and has(words, "det", "other"):
        return None
    span, called = (opener.span[0], row[end - 1].span[1]), [each.word or each.senses["card"] for each in words]
    opponent = Lexeme({"person": "opponent"}, span, row[head].word if is_known and not is_one_of else "opponent")
    if opener.word == "another" or "third" in called or "fourth" in called or "different" in called:
        return end, [Lexeme({"det": "other"}, span, "another"), opponent]
    if "other" in called:
        return end, [Lexeme({"det": "the"}, span, "the"), Lexeme({"det": "other"}, span, "other"), opponent]
    called = [each for each in (*called, seat) if each]
    if is_known or not called:
        is_any = is_one_of or opener.word in ("a", "an", "one", "some")
        return end, [Lexeme({"det": "a"}, span, "a") if is_any else Lexeme({"owner": "i"}, span, "my"), opponent]
    return end, [Lexeme(_DESCRIBED, span, " ".join([*called, "player"]))]


def _is_a_person(word: Lexeme, is_one_of: bool) -> bool:
    is_one = word.word.removesuffix("s") in _ANYBODY or has([word], "person", "opponent")
    return is_one and word.plural == is_one_of and not word.named


def _describes(word: Lexeme) -> bool:
    if word.word in _NO_DESCRIPTION or word.senses.keys() & {
        "link",
        "prep",
        "pronoun",
        "be",
        "do",
        "owner",
        "possessive",
    }:
        return False
    is_of_a_creature = "keyword" in word.senses or ("thing" in word.senses and word.plural)
    return not is_of_a_creature and "number" not in word.senses and ("verb" not in word.senses or word.form == "base")
