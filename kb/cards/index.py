"""Finds cards by name in a built database. One index serves all threads."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import orjson

from corpus.cards.records import Card, CardMatch, CardSource, Legalities
from kb.cards.database import Database
from kb.cards.names import name_key, plain_key
from kb.cards.storage import Naming, card_from, legalities_from, source_from
from kb.cards.suggestions import NameKeys

_CACHED_CARDS = 2048
# The longest real name has 141 letters.
_LONGEST_NAME = 300
_PAGE = 500
_MOST_CALLED = 20
_MOST_SUGGESTED = 5
_SLASHES = re.compile(r"\s*[/|]+\s*")
_ORACLE_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_COLUMNS, _TABLES = "names.name, lang, cards.name, face, naming, key", "names JOIN cards ON cards.id = card"
_NAMES = f"SELECT {_COLUMNS} FROM {_TABLES}"
_WITH_CARDS = f"SELECT {_COLUMNS}, body, rulings FROM {_TABLES} WHERE key = ? ORDER BY naming, card"


class IndexedName(NamedTuple):
    name: str
    lang: str
    # The English name of the whole card, and the face named: -1 for one that the data lacks.
    card: str
    face: int
    naming: int
    key: str


class CardIndex:
    def __init__(self, folder: Path | None = None, sound_folder: Callable[[], Path] | None = None) -> None:
        """The index that `build` wrote into `folder`; an empty one where there is none.

        `sound_folder` gives a folder with a whole copy, should the file be damaged while it is open.
        """
        self._database = Database(folder, sound_folder)
        self._rows = self._database.rows
        self.sources: tuple[CardSource, ...] = tuple(
            source_from(body) for (body,) in self._rows("SELECT body FROM sources ORDER BY id")
        )
        self._legalities = lru_cache(maxsize=None)(self._load_legalities)
        self._stored = lru_cache(_CACHED_CARDS)(self._decoded)
        self._card = lru_cache(_CACHED_CARDS)(self._load_card)
        self._match = lru_cache(_CACHED_CARDS)(self._exact_match)
        self._suggestions = lru_cache(256)(self._near)

    def find(self, name: str, *, suggest: bool = True) -> CardMatch:
        """The card with that name or oracle id, or else candidates. A typo is never taken for a card.

        Suggestions cost milliseconds; `suggest=False` does without them.
        """
        if len(name) > _LONGEST_NAME:
            return CardMatch(None)
        match = self._match(name)
        if match.card or match.candidates or not suggest:
            return match
        return CardMatch(None, candidates=self._suggestions(name))

    def card(self, name: str) -> Card:
        """The card whose own English name this is, letter for letter."""
        return self._card(name)

    def complete(self, prefix: str, limit: int = 10) -> list[IndexedName]:
        """One name for each card, in either language: those that begin so, then those that hold it further on."""
        key = name_key(prefix[:_LONGEST_NAME])
        if not key:
            return []
        query = f"{_NAMES} WHERE key >= ? AND key < ? ORDER BY naming >= {Naming.TWIN:d}, length(key), key, naming"
        rows = map(IndexedName._make, self._rows(query, key, key + "\U0010ffff"))
        # The key makes no difference between a Latin "c" and a Cyrillic one, but whoever types does.
        found: dict[str, IndexedName] = {}
        look_alikes: list[IndexedName] = []
        for row in rows:
            if len(found) >= limit:
                break
            if (row.lang == "en") == prefix.isascii():
                found.setdefault(row.card, row)
            else:
                look_alikes.append(row)
        inside = (row for other in self._keys.holding(key) for row in self._with_key(other))
        for row in chain((row for row in inside if (row.lang == "en") == prefix.isascii()), look_alikes):
            if len(found) >= limit:
                break
            found.setdefault(row.card, row)
        return list(found.values())

    def cards_called(self, words: str) -> tuple[str, ...]:
        """The real cards whose names begin with these whole words; where none do, those that have them further on."""
        key = name_key(words[:_LONGEST_NAME])
        return self.cards_beginning_with(words) or self._cards_of(self._keys.holding_words(key))

    def cards_beginning_with(self, words: str) -> tuple[str, ...]:
        key = name_key(words[:_LONGEST_NAME])
        # The database says quickly whether there is any, but not which are the likelier.
        is_any = self._rows("SELECT 1 FROM names WHERE key > ? AND key < ? LIMIT 1", f"{key} ", f"{key}!")
        return self._cards_of(self._keys.beginning_with_words(key)) if is_any else ()

    def _cards_of(self, keys: Iterator[str]) -> tuple[str, ...]:
        rows = (row for key in islice(keys, _MOST_CALLED) for row in self._with_key(key))
        return tuple(dict.fromkeys(row.card for row in rows if row.naming < Naming.TWIN))

    def card_a_slip_from(self, name: str) -> str | None:
        """The one card whose name is a slip or two away, and nearer than any other's."""
        keys = self._keys.a_slip_from(name_key(name[:_LONGEST_NAME]))
        cards = {self._with_key(key)[0].card for key in keys}
        return cards.pop() if len(cards) == 1 else None

    def names(self) -> Iterator[IndexedName]:
        """Every name of every card and face, in both languages, by key."""
        return map(IndexedName._make, self._rows(f"{_NAMES} ORDER BY key"))

    def best_known(self, count: int) -> list[Card]:
        names = (self._with_key(key)[0].card for key in self._keys.likeliest())
        found: dict[str, None] = {}
        while len(found) < count and (name := next(names, None)):
            found[name] = None
        return [card for name in found if (card := self._match(name).card)]

    def __iter__(self) -> Iterator[Card]:
        """Every card, by name. It goes round the cache, so it takes little memory and evicts nothing."""
        return self._every("body, rulings")

    def without_rulings(self) -> Iterator[Card]:
        """The same in less time, since rulings are most of a card."""
        return self._every("body, NULL")

    def __len__(self) -> int:
        return int(self._rows("SELECT coalesce(max(id) + 1, 0) FROM cards")[0][0])

    def close(self) -> None:
        self._database.close()

    def _load_legalities(self, number: int) -> tuple[Legalities, ...]:
        return legalities_from(self._rows("SELECT body FROM legalities WHERE id = ?", number)[0][0], self.sources)

    def _load_card(self, name: str) -> Card:
        return self._stored(*self._rows("SELECT body, rulings FROM cards WHERE name = ?", name)[0])

    def _every(self, columns: str) -> Iterator[Card]:
        for start in range(0, len(self), _PAGE):
            for row in self._rows(f"SELECT {columns} FROM cards WHERE id >= ? AND id < ?", start, start + _PAGE):
                yield self._decoded(*row)

    def _decoded(self, body: bytes, rulings: bytes | None) -> Card:
        stored = orjson.loads(body)
        return card_from(stored, self._legalities(stored["legalities"]), rulings)

    def _named(self, name: str) -> list[IndexedName]:
        return self._with_key(name_key(name))

    def _with_key(self, key: str) -> list[IndexedName]:
        return [IndexedName._make(row) for row in self._rows(f"{_NAMES} WHERE key = ? ORDER BY naming, card", key)]

    def _exact_match(self, name: str) -> CardMatch:
        if _ORACLE_ID.fullmatch(oracle_id := name.strip().lower()):
            cards_of_id = self._rows("SELECT name FROM cards WHERE oracle_id = ?", oracle_id)
            return CardMatch(self._card(cards_of_id[0][0]) if cards_of_id else None)
        found = self._rows(_WITH_CARDS, name_key(name))
        bodies = {row[2]: row[-2:] for row in found}
        rows = [IndexedName(*row[:-2]) for row in found]
        if not rows:
            return self._match_by_parts(name)
        if len(rows) > 1:
            rows = _closest(rows, name)
        cards = tuple(sorted({row.card for row in rows}))
        if len(cards) > 1:
            return CardMatch(None, candidates=cards, ambiguous=True)
        if rows[0].face < 0:
            return CardMatch(None, candidates=cards, missing_face=True)
        return CardMatch(self._stored(*bodies[cards[0]]), rows[0].face)

    def _match_by_parts(self, name: str) -> CardMatch:
        """Faces in any order or language, a name written twice, or a meld card with what it melds into."""
        parts = _SLASHES.split(name.strip())
        if not 2 <= len(parts) <= 5:
            return CardMatch(None)
        named = [{row.card for row in self._named(part)} for part in parts]
        if len({name_key(part) for part in parts}) == 1:
            return self._match(parts[0])
        if len(shared := set.intersection(*named)) == 1:
            return CardMatch(self._card(shared.pop()))
        front, back = self._match(parts[0]).card, self._match(parts[-1]).card
        if front and back and front.layout == back.layout == "meld" and not back.faces[0].mana_cost:
            return CardMatch(front)
        return CardMatch(None)

    @cached_property
    def _keys(self) -> NameKeys:
        return NameKeys("".join(keys for (keys,) in self._rows("SELECT keys FROM name_keys")))

    def _near(self, name: str) -> tuple[str, ...]:
        cards: dict[str, None] = {}
        for key in self._keys.near(name_key(name)):
            cards[self._with_key(key)[0].card] = None
            if len(cards) == _MOST_SUGGESTED:
                break
        return tuple(cards)


def _closest(rows: list[IndexedName], name: str) -> list[IndexedName]:
    """Of names with one key, those spelt most like `name`, and of them those with the best claim."""
    spelling, words = name.strip().casefold(), plain_key(name)
    # Latin letters in a Russian name are slips, which must not settle an ambiguity.
    english = [row for row in rows if row.lang == "en"]
    rows = (
        [row for row in english if row.name.casefold() == spelling]
        or [row for row in english if plain_key(row.name) == words]
        or [row for row in rows if row.lang == "ru"]
        or rows
    )
    best = min(row.naming for row in rows)
    return [row for row in rows if row.naming == best]
