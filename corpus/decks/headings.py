"""The words that deck lists are divided by, in English and Russian."""

import re
from functools import lru_cache

from corpus.decks.records import Section

_SECTION_WORDS = {
    Section.DECK: "deck, main, main deck, maindeck, mainboard, main board, md, decklist, library, "
    "starting deck, колода, основная колода, основная, основа, основной состав, "
    "мейн дек, мейн, мэйн, мейндек, мэйндек, мейнборд, деклист",
    Section.SIDEBOARD: "sideboard, sideboards, side board, side, side deck, sb, s b, wishboard, réserve, reserva, "
    "сайдборд, сайдбоард, сайд, сайд борд, сб, резерв, запас, дополнительная, доп, "
    "дополнительная колода, доп колода, запасная колода",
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
    Section.STICKERS: "stickers, sticker sheets, наклейки, листы наклеек",
    Section.TOKENS: "tokens, token, tokens extras, фишки, токены",
    Section.EXTRAS: "emblems, display commander, avatar, vanguard, conspiracy, conspiracies, dungeon, dungeons, "
    "contraptions, эмблемы",
}
_SECTIONS = {word: section for section, words in _SECTION_WORDS.items() for word in words.split(", ")}
_KIND = (
    r"(?:creature|land|instant|artifact|enchantment|planeswalker|battle|spell|other|nonland|basic land|basic)s?"
    r"|sorc(?:ery|eries)?|(?:other|noncreature) spells|totals?|sum|subtotal"
    r"|(?:creature|land) spells|mana ?(?:base|rocks|dorks)?|ramp|removals?|draw|interaction|protection|tutors?|wipes"
    r"|board wipes|counterspells|finishers?|threats|utility|recursion|wincons?|win conditions?|lifegain|misc"
    r"|существа|земли|заклинания|мгновенные(?: заклинания)?|волшебств[оа]|артефакты|чары|мироходцы|плейнсволкеры"
    r"|planeswalker ы|битвы|прочее|другое|остальное|всего|итого?|сумма|спеллы|инстанты|мана|манабаза|ремувалы?|рампа?"
)
_SUM_OF_A_PART = (
    r"(?:total|всего|итого)(?: (?:number|of|in|main|deck|maindeck|sideboard|в|колоде|мейне|сайде|сайдборде))+"
)
_CATEGORY = re.compile(rf"(?:{_KIND})(?: (?:and |и )?(?:{_KIND}))*|{_SUM_OF_A_PART}|")
_THE_REST = re.compile(r"others?|misc|прочее|другое|остальное")
_WORD = re.compile(r"[^\W\d_]+")
_FILLERS = frozenset({
    "card", "cards", "my", "our", "the", "list", "here", "below", "follows", "starts", "begins", "section",
    "карт", "карта", "карты", "шт", "мой", "моя", "мои", "список", "ниже", "далее", "раздел",
})  # fmt: skip
_TOTAL = re.compile(r"\b(?:totals?|sum|subtotal|всего|итого?|сумма)\b|^$")
# "Sideboard against control" opens it, but "Sideboard guide" doesn't.
_ABOUT_THE_SIDEBOARD = re.compile(r"(?:sideboard|side|sb|сайдборд|сайд) (?:vs|versus|against|for|против|для|под)\b")
_SIDEBOARD_WORD = re.compile(r"\b(?:side ?board\w*|side|sb|wishboard|сайд\w*|запас\w*|резерв\w*|доп|дополнительн\w+)\b")
_SPARE_WORD = re.compile(
    r"\b(?:maybe\w*|consider\w*|cuts?|spares?|extras?|wishlist|upgrades?|swaps?|removed|unused|buy"
    r"|замен\w*|купить|докупить|кандидат\w*|лишн\w+|убра\w+)\b"
)
_HINT = re.compile(r"^\W*([^\W\d]+) ?: *(\S.*)$", re.MULTILINE)
_LONGEST = 60


def section_named(text: str) -> Section | None:
    """The section that a heading opens, however it is decorated: `SIDEBOARD:`, `[Main]`, `// Колода (60)`."""
    return _SECTIONS.get(_words(text)) if len(text) <= _LONGEST else None


def section_headed(text: str) -> Section | None:
    """The same for a line of its own, which may say more."""
    is_sideboard = len(text) <= _LONGEST and _ABOUT_THE_SIDEBOARD.match(_words(text)) and not re.search(r"\d \w", text)
    return Section.SIDEBOARD if is_sideboard else section_named(text)


def section_mentioned(text: str) -> Section | None:
    """Where a remark may be putting cards, if not in the deck."""
    words = _words(text[:400])
    if any(_resembles(word, ["sideboard", "сайдборд"]) for word in words.split()[:3] if len(word) > 6):
        return Section.SIDEBOARD
    return (
        Section.SIDEBOARD
        if _SIDEBOARD_WORD.search(words)
        else Section.MAYBEBOARD
        if _SPARE_WORD.search(words)
        else None
    )


def is_total(text: str) -> bool:
    """Of a category: `Total: 60`, `60 cards`."""
    return _TOTAL.search(_words(text)) is not None


def resembles_section(text: str) -> bool:
    """A misspelt heading, which leaves it open where the cards below it belong."""
    return _resembles(_words(text[:_LONGEST]), list(_SECTIONS))


def _resembles(words: str, headings: list[str]) -> bool:
    from rapidfuzz import fuzz, process

    return process.extractOne(words, headings, scorer=fuzz.ratio, score_cutoff=80) is not None


def is_category(text: str) -> bool:
    """`Creatures (24)`, `60 cards` or a row of dashes: it sorts or sums cards within a section."""
    # A number alone is a line that has lost its name.
    if len(text) > _LONGEST or (not _WORD.search(text) and any(map(str.isdigit, text))):
        return False
    return _CATEGORY.fullmatch(_words(text)) is not None


def heads_cards(text: str) -> bool:
    """Whether a line with letters names a section or a category. Every card's line is asked this."""
    return len(text) <= _LONGEST and ((words := _words(text)) in _SECTIONS or _CATEGORY.fullmatch(words) is not None)


def is_the_rest(text: str) -> bool:
    """`Other` is a category only beside others."""
    return _THE_REST.fullmatch(_words(text[:_LONGEST])) is not None


def hints_in(comment: str) -> dict[Section, str]:
    named = ((section_named(word), name.strip()) for word, name in _HINT.findall(comment[:2000]))
    return {section: name for section, name in named if section in (Section.COMMANDER, Section.COMPANION)}


# A line is asked about several times running.
@lru_cache(maxsize=64)
def _words(text: str) -> str:
    return " ".join([word for word in _WORD.findall(text.lower().replace("ё", "е")) if word not in _FILLERS])
