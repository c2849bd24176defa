"""What a question states about a named infraction. Unread words that might bear on the penalty unsettle it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from kb.policy.infractions import EXCLUSIVE, Infraction, Rel
from kb.search.lexicon import load_lexicon
from kb.search.words import split_words, stem


def plain(text: str) -> str:
    return " ".join(text.lower().replace("ё", "е").replace("’", "'").split())


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def has_only(text: str, harmless: frozenset[str]) -> bool:
    """Whether a text holds nothing but these words and those of grammar, with no negation."""
    words = (word.text for word in split_words(text))
    is_grammar = load_lexicon().is_stop_word
    return not _NEGATION.search(text) and all(stem(word) in harmless or is_grammar(word) for word in words)


def _either(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(alternatives)})(?!\w)")


_RELS: dict[Rel, re.Pattern[str]] = {
    "regular": _either(
        "regular rel|(?:at|on|in) (?:a )?regular|regular (?=event|tourn)|fnm|friday night(?: magic)?|pre-?release",
        r"регуляр\w*|обычн\w+ (?:уров\w+|rel)|фнм|пререлиз\w*|пятничн\w+ (?:маги|турнир)\w*",
    ),
    "competitive": _either(
        r"comp(?:etitive)?(?: ?rel)?|rcq|p?ptq|qualifier|соревновательн\w+|комп(?:ет\w*|е)?|отборочн\w+|рцк"
    ),
    "professional": _either(r"professional|pro (?:rel|tour)|профессиональн\w+|про-?тур\w*"),
}
_NO = "(?:didn't|did not|doesn't|does not|don't|do not|never|wasn't|weren't|was not|were not)"
_ILLEGAL = r"(?:,? (?:that )?(?:it|this)(?:'s| is| was) (?:illegal|forbidden|not allowed|against the rules))"
_FORBIDDEN = r"(?:,? что (?:так|это) (?:нельзя|запрещено)| о запрете)"
_UNAWARE = rf"{_NO} (?:know|realize|realise|aware){_ILLEGAL}|unaware{_ILLEGAL}?|не знал[аи]?{_FORBIDDEN}"
_AWARE = rf"(?:knew|knows|knowing|aware){_ILLEGAL}|знал[аи]?{_FORBIDDEN}"
# Each fact, with the words for no and then for yes.
_FACTS: dict[str, tuple[str, str]] = {
    "knew_it_was_illegal": (_UNAWARE, _AWARE),
    "deliberate_and_knowing": (_UNAWARE, ""),
    "detrimental_trigger": (
        r"beneficial|(?:not|non)[ -]detrimental|полезн\w+|не ?вредн\w+",
        r"(?:generally |usually )?detrimental|вредн\w+",
    ),
    "face_down_without_morph": ("", rf"(?:{_NO} have|without|has no|no) (?:morph|disguise)|без (?:морфа|оборотня)"),
    "pattern_gives_advantage": (
        r"(?:no|without a) pattern|без (?:паттерна|закономерности|системы)",
        r"(?:with )?(?:an? )?pattern (?:that )?(?:gives|would give|giving) (?:an? )?(?:\w+ )?advantage",
    ),
    "malicious": (r"no malice|not malicious|без (?:злого )?умысла", r"malicious(?:ly| intent)?|со злым умыслом"),
    "no_remorse": (r"apologi[sz]ed|извинил\w+|раскаял\w+", r"no remorse|не раска\w+|без раскаяния"),
}
_ENDING = "(?:ы[йм]|о[емй]|ого|ая|ую)"
_COUNTS = {
    1: rf"first|1st|перв{_ENDING}",
    2: rf"second|2nd|втор{_ENDING}|2-?[йея]",
    3: r"third|3rd|трет(?:ий|ье|ья|ью|ьего|ьем)|3-?[йея]",
    4: rf"fourth|4th|четверт{_ENDING}|4-?[йея]",
}
# An ordinal counts only where it plainly counts this infraction: a "third warning" may follow two of other kinds.
_COUNTED = r"(?: за день| подряд)? (?:(?:warning|time|offen[cs]e|варнинг|предупреждение|раз) (?:for|за) (?:an? )?)?§"
_FIRST_TIME = _either(r"first (?:one|time|offen[cs]e)|первый раз|впервые")
_AMOUNTS = {"a": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "один": 1, "одно": 1, "два": 2, "три": 3}
_HAS_ALREADY = _either(
    r"(?:already (?:has|have|had|got)|(?:has|have|had|got) already|уже (?:есть|был[ои]?|получил))"
    rf" (\d|{'|'.join(_AMOUNTS)}) (?:warnings?|варнинг\w*|предупрежден\w+)"
    r" (?:for (?:it|that|this|the same)|за (?:это|то же))"
)
_LATE = _either(r"(\d{1,3}) ?(?:(min(?:ute)?s?|мин(?:ут\w*)?)|sec(?:ond)?s?|сек(?:унд\w*)?)(?: late)?")
_ASKS_THE_PENALTY = _either(
    r"penalt\w+|penali[sz]ed|punish\w*|upgrade\w*|what now|what (?:happens|do (?:i|we) give|does \w+ get)|dq|gl",
    r"(?:game|match) loss|(?:a|just a|still a) warning|warning or|disqualif\w+",
    r"наказ\w+|накаж\w+|штраф\w*|что (?:за это )?(?:будет|дав?ать|грозит|дают|полагается)|геймлос\w*|матчлос\w*|"
    r"дисквал\w*",
)
# Harmless by themselves, these words join a story into one of a purpose, a doubt or an earlier time.
_MAY_BEAR = _either(r"to|so|one|or|vs|versus|if|also|day|today|чтобы|или|если|еще|тоже|также|раз|день|сегодня")
_TELLS_OF_AN_EARLIER_ONE = _either(
    r"(?:got|had|has|have|received|given|получил\w*|был[аои]?|есть|дали) (?:an? )?"
    r"(?:one|warnings?|penalt\w+|варнинг\w*|предупрежден\w+|наказан\w+)",
    r"§.*\w.*§",
)
_HARMLESS = """penalty penalties penalize penalized punishment upgrade upgraded upgrades downgrade warning game
    match loss dq gl disqualification disqualified fix remedy procedure infraction offense base default standard
    normal usual ordinary give gets get got receive issue assess player players judge rel level event tournament
    today day now just only still far back rewind backup ipg call called committed commit own nothing one time tell
    need late round accidental accidentally наказание наказать накажут штраф будет давать дать дают грозит
    полагается положено получит получил выдать игрок игроку игрока судья уровень уровне турнир турнире день сегодня
    варнинг предупреждение геймлосс матчлосс дисквалификация дисквал исправить исправлять исправление откат
    нарушение раз базовое стандартное поражение партии матче раунд случайно"""
_HARMLESS_STEMS = stems(_HARMLESS)
# A slip in play. No list could hold every word for a repeat or for intent, so any other word may be one.
_STORY_STEMS = _HARMLESS_STEMS | stems(
    """wrong incorrect illegal illegally extra mistake error forgot forget missed miss pay paid cast casting play
    played attack attacked block blocked tap tapped untap untapped target draw drew drawn discard put left saw seen
    flip flipped drop dropped reveal shuffle shuffling cut scry mill pass passed pick mana color colour cost card land
    spell creature permanent ability token counter damage life graveyard battlefield library top bottom pack booster
    direction summoning sick неправильно неверно лишнюю лишняя ошибка ошибке ошибся забыл пропустил заплатил оплатил
    разыграл сыграл атаковал заблокировал повернул развернул повернутым взял сбросил положил увидел перевернул уронил
    перемешал передал мана цвет карта земля заклинание существо перманент способность фишка жетон повреждения кладбище
    библиотека верхнюю бустер"""
)
_NEGATION = _either(r"not?|\w+n't|never|не|нет|ни|any|каждый|every")


@dataclass(slots=True)
class Stated:
    rel: Rel | None = None
    # How many of the same infraction came before.
    earlier: int = 0
    facts: dict[str, bool] = field(default_factory=dict)
    asks_the_penalty: bool = False
    is_settled: bool = False


def stated_rels(question: str) -> list[Rel]:
    text = plain(question)
    return [rel for rel, words in _RELS.items() if words.search(text)]


def read_stated(question: str, names: Iterable[tuple[int, int]], infraction: Infraction) -> Stated:
    """`names` are where the question names the infraction."""
    for start, end in sorted(names, reverse=True):
        question = f"{question[:start]}§{question[end:]}"
    text, rels = plain(question), stated_rels(question)
    stated = Stated(rels[0] if len(rels) == 1 else None, asks_the_penalty=bool(_ASKS_THE_PENALTY.search(text)))
    for words in _RELS.values():
        text = words.sub(" ", text)
    text, counts = _take_counts(text)
    stated.earlier = max(counts, default=1) - 1
    handling = infraction.at(stated.rel or "competitive")
    text = _take_facts(text, [fact.id for fact in handling.facts], stated.facts)
    is_consistent = len(rels) <= 1 and len(counts) <= 1 and not any(all(map(stated.facts.get, p)) for p in EXCLUSIVE)
    is_bare = has_only(text, _HARMLESS_STEMS)
    # Any story may tell of an infraction's own facts, in words that we don't know.
    allows_a_story = not (infraction.ipg.facts or stated.earlier) and stated.asks_the_penalty
    # "When is it upgraded?" asks of a penalty that the question doesn't state the facts for.
    asks_of_an_upgrade = not counts and re.search(
        r"upgrad|downgrad|повыш|пониж|\b(?:when|can|could|когда|может)\b", text
    )
    is_read = is_bare or (allows_a_story and has_only(text, _STORY_STEMS) and not _MAY_BEAR.search(text))
    is_read = is_read and not _TELLS_OF_AN_EARLIER_ONE.search(text)
    stated.is_settled = is_consistent and is_read and not asks_of_an_upgrade
    return stated


def _take_counts(text: str) -> tuple[str, set[int]]:
    counts = {(_AMOUNTS.get(amount) or int(amount)) + 1 for amount in _HAS_ALREADY.findall(text)}
    counts |= {1} if _FIRST_TIME.search(text) else set()
    text = _FIRST_TIME.sub(" ", _HAS_ALREADY.sub(" ", text))
    for count, ordinal in _COUNTS.items():
        text, found = re.subn(rf"(?<!\w)(?:{ordinal})(?={_COUNTED})", " ", text)
        counts |= {count} if found else set()
    return text, counts


def _take_facts(text: str, possible: list[str], facts: dict[str, bool]) -> str:
    for fact in possible:
        for answer, words in zip((False, True), _FACTS.get(fact, ("", "")), strict=True):
            if words and fact not in facts and (found := _either(words).search(text)):
                facts[fact], text = answer, text.replace(found[0], " ")
    if "ten_minutes_late" in possible and len(lateness := _LATE.findall(text)) == 1:
        seconds = int(lateness[0][0]) * (60 if lateness[0][1] else 1)
        # The IPG and the JAR differ on ten minutes exactly, and nobody is late by exactly one.
        if seconds not in (0, 60, 600):
            facts |= {"ten_minutes_late": seconds > 600, "under_one_minute_late": seconds < 60}
            text = _LATE.sub(" ", text)
    return text
