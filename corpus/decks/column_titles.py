"""What the title of a table's column says that it holds, in English and Russian."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from corpus.decks.headings import section_named
from corpus.decks.records import Section


class Holds(Enum):
    NAMES = auto()
    ORACLE_IDS = auto()
    COUNTS = auto()
    # Counts, or else the numbers of the rows or of the printings.
    NUMBERS = auto()
    # Each card's section, and nothing else.
    SECTIONS = auto()
    # The owner's own words, which may name a section.
    LABELS = auto()
    SETS = auto()
    # Prices, rarities and the like.
    DETAILS = auto()
    UNKNOWN = auto()


class Title(NamedTuple):
    holds: Holds
    # As in "Sideboard", "Main qty" or "Is commander". Only the cells show what the first of these holds.
    section: Section | None = None


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NAMES = _set("name names card cards cardname title название названия наименование карта карты карт имя")
_COUNTS = _set(
    "quantity count qty qt qnt qnty quant amount amt copies quantityx pcs количество кол колво число шт штук копий "
    "cnt ty many сколько к копии экз экземпляров anzahl menge cantidad quantité quantità quantidade ilość"
)
_NUMBERS = _set("# № number num no nr n q x total номер пп всего")
_FILLERS = _set(
    "my мои of in is how the english en eng russian ru rus во в на п англ английское английском рус русское русском по"
)
_SECTIONS = _set("board zone зона борд")
_LABELS = _set(
    "section category categories type types tag tags label labels group location note notes comment comments role "
    "раздел категория тип группа часть где примечание примечания комментарий заметки роль"
)
_SETS = _set("set sets edition expansion printing collector сет выпуск издание")
_DETAILS = _set(
    "id uuid price prices cost value usd eur tix rub currency rarity foil finish premium condition language languange "
    "lang cmc mv mana color colors colour colours identity power toughness pt loyalty text artist image url link date "
    "added modified updated alter altered signed proxy misprint promo textless tradelist trade owned own have need "
    "missing status annotation folder binder format scryfall multiverse mtgo tcgplayer sku pinned rank player "
    "цена стоимость сумма руб редкость фойл состояние язык мана манакост цвет сила выносливость текст ссылка дата "
    "есть наличие наличии нужно формат игрок"
)
_WORD = re.compile(r"[^\W\d_]+|[#№]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_LONGEST = 40


@lru_cache(maxsize=256)
def read_title(cell: str) -> Title:
    words = _WORD.findall(_CAMEL.sub(" ", cell).lower()) if len(cell) <= _LONGEST else []
    words = [{"sideboarded": "sideboard", "сайде": "сайд", "колоде": "колода"}.get(word, word) for word in words]
    words = [word for word in words if word not in _FILLERS]
    if words == ["oracle", "id"] or words == ["scryfall", "oracle", "id"]:
        return Title(Holds.ORACLE_IDS)
    for vocabulary, holds in ((_SETS, Holds.SETS), (_DETAILS, Holds.DETAILS)):
        if not vocabulary.isdisjoint(words):
            return Title(holds)
    rest = [word for word in words if word not in _NAMES and word not in _COUNTS and word not in _NUMBERS]
    section = section_named(" ".join(rest))
    if rest and not section:
        is_either = len(rest) == 2 and all(map(section_named, rest))
        if is_either or _SECTIONS.issuperset(rest):
            return Title(Holds.SECTIONS)
        return Title(Holds.UNKNOWN if _LABELS.isdisjoint(rest) else Holds.LABELS)
    if not _COUNTS.isdisjoint(words):
        return Title(Holds.COUNTS, section)
    if not _NUMBERS.isdisjoint(words):
        return Title(Holds.NUMBERS, section)
    return Title(Holds.UNKNOWN if _NAMES.isdisjoint(words) else Holds.NAMES, section)


def is_row_of_titles(text: str) -> bool:
    """`Qty Name`, above a list whose columns only spaces part."""
    words = text.split()
    return len(words) <= 4 and all(read_title(word).holds in (Holds.NAMES, Holds.COUNTS) for word in words)
