"""The words that deck lists are divided by, in English and Russian."""

import re
from functools import lru_cache

from corpus.decks.records import Section

_SECTION_WORDS = {
    Section.DECK: "deck, main, main deck, maindeck, mainboard, main board, md, decklist, deck list, library, "
    "колода, основная колода, основа, мейн, мэйн, мейндек, мэйндек, мейнборд, деклист",
    Section.SIDEBOARD: "sideboard, side board, side, sb, "
    "сайдборд, сайдбоард, сайд, резерв, запас, дополнительная колода, доп колода, запасная колода",
    Section.COMMANDER: "commander, commanders, commander s, cmdr, general, command zone, "
    "командир, командиры, командующий, командер, коммандер, генерал, генералы",
    Section.COMPANION: "companion, companions, напарник, компаньон, спутник",
    Section.PLANAR: "planar deck, planar, planes, plane, phenomena, planes and phenomena, "
    "колода миров, миры, планарная колода, феномены, явления",
    Section.SCHEME: "scheme deck, schemes, scheme, колода козней, козни, "
    "колода интриг, интриги, колода схем, схемы, замыслы",
    Section.ATTRACTIONS: "attractions, attraction deck, аттракционы, колода аттракционов",
    Section.MAYBEBOARD: "maybeboard, maybe board, maybe, considering, wishlist, acquireboard, "
    "возможно, под вопросом, кандидаты, мейбиборд, мэйбиборд, на рассмотрении",
    Section.EXTRAS: "tokens, token, tokens extras, emblems, display commander, stickers, sticker sheets, avatar, "
    "vanguard, conspiracy, conspiracies, dungeon, dungeons, contraptions, фишки, токены, эмблемы",
}
_SECTIONS = {word: section for section, words in _SECTION_WORDS.items() for word in words.split(", ")}
_KIND = (
    r"(?:creature|land|instant|artifact|enchantment|planeswalker|battle|spell|other|nonland|basic land|basic)s?"
    r"|sorc(?:ery|eries)?|(?:other|noncreature) spells|total"
    r"|существа|земли|заклинания|мгновенные(?: заклинания)?|волшебств[оа]|артефакты|чары|мироходцы|плейнсволкеры"
    r"|planeswalker ы|битвы|прочее|другое|всего|итого"
)
_CATEGORY = re.compile(rf"(?:{_KIND})(?: (?:and |и )?(?:{_KIND}))*|")
_WORD = re.compile(r"[^\W\d_]+")
_COUNTED_WORDS = frozenset({"card", "cards", "карт", "карта", "карты", "шт"})
_HINT = re.compile(r"^\W*([^\W\d]+) ?: *(\S.*)$", re.MULTILINE)
_LONGEST = 60


def section_named(text: str) -> Section | None:
    """The section that a heading opens, however it is decorated: `SIDEBOARD:`, `[Main]`, `// Колода (60)`."""
    return _SECTIONS.get(_words(text)) if len(text) <= _LONGEST else None


def resembles_section(text: str) -> bool:
    """A misspelt heading, which leaves it open where the cards below it belong."""
    from rapidfuzz import fuzz, process

    return process.extractOne(_words(text[:_LONGEST]), list(_SECTIONS), scorer=fuzz.ratio, score_cutoff=80) is not None


def is_category(text: str) -> bool:
    """`Creatures (24)`, `60 cards` or a row of dashes: it sorts or sums cards within a section."""
    # A number alone is a line that has lost its name.
    if len(text) > _LONGEST or (not _WORD.search(text) and any(map(str.isdigit, text))):
        return False
    return _CATEGORY.fullmatch(_words(text)) is not None


def hints_in(comment: str) -> dict[Section, str]:
    named = ((section_named(word), name.strip()) for word, name in _HINT.findall(comment[:2000]))
    return {section: name for section, name in named if section in (Section.COMMANDER, Section.COMPANION)}


# A line is asked about several times running.
@lru_cache(maxsize=64)
def _words(text: str) -> str:
    return " ".join([word for word in _WORD.findall(text.lower().replace("ё", "е")) if word not in _COUNTED_WORDS])
