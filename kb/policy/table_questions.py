"""Questions that a table of the MTR answers: how many rounds, and how long. Each word must be accounted for."""

import re

from kb.library import Library
from kb.policy.stated import has_only, plain, stems
from kb.policy.tables import MOST_PLAYERS, rounds, time_limits
from kb.rulings.ruling import Ruling
from ontology.messages import Lang

_ROUNDS = re.compile(r"\b(?:how many|number of) (?:swiss )?rounds|\brounds (?:for|with)\b|\b(?:раунд|тур)ов\b")
_PLAYERS = re.compile(r"(\d+)[ -]?(?:(player|people|person|participant|entrant|игрок|человек|участник)|team|команд)\w*")
_CUT = re.compile(r"(?:top|топ)[ -]?[48]")
_DRAFT_PLAYOFF = re.compile(
    r"(?:top|playoff|топ|плей-?офф\w*) (?:is a |будет )?(?:booster )?(?:draft|драфт)|draft (?:top|playoff)"
)
_LIMITED = re.compile(r"draft|sealed|limited|prerel|драфт|силед|лимитед|пререл")
_HOW_LONG = re.compile(r"how (?:long|much time|many minutes)|time limit|length|времени|минут|длит")
_BUILDING = re.compile(r"build|construct(?:ion)?\b|regist|сборк|собра|собира|регистр")
_STAGES = {
    "quarterfinal_or_semifinal": re.compile(r"quarter|semi|top|четвертьфинал|полуфинал|топ"),
    "final": re.compile(r"(?<![\w-])(?<!semi )(?<!quarter )(?:finals?\b|финал)|top|топ"),
}
_ROUND = re.compile(r"\b(?:rounds?|match(?:es)?|раунд\w*|тура?|матч\w*)\b")
_EVENT_WORDS = """many much need run play have get give recommended required official tournament event rcq ptq
    qualifier fnm prerelease store comp competitive regular rel mtr swiss round match playoff top cut constructed
    modern standard pioneer legacy limited sealed draft booster player people usually normally сколько нужно играть
    проводить положено рекомендуется должен дают дается турнир отборочный фнм пререлиз швейцарка швейцарской системе
    раунд раундов тур туров матч плей офф топ констрактед модерн стандарт лимитед силед драфт обычно"""
_ROUNDS_WORDS = stems(f"{_EVENT_WORDS} number signed registered showed came число количество пришло собралось будет")
_TIME_WORDS = stems(
    f"""{_EVENT_WORDS} long time minutes limit length last allowed minimum final quarterfinal semifinal quarter semi
    build building construction construct deckbuilding register registration deck pool team 2hg two headed giant
    времени минут длится длительность лимит минимум финал четвертьфинал полуфинал сборка собрать собирать регистрация
    колода пул командный двухголовый гигант"""
)


def answer_from_tables(library: Library, question: str, lang: Lang) -> tuple[Ruling, int | None] | None:
    """The ruling, and the number asked for where there is one."""
    text = _CUT.sub("top", plain(question))
    if _ROUNDS.search(text) and has_only(_PLAYERS.sub(" ", text), _ROUNDS_WORDS) and _PLAYERS.search(text):
        return _rounds(library, text, lang)
    events = _timed_events(text) if _HOW_LONG.search(text) and has_only(text, _TIME_WORDS) else []
    if not events:
        return None
    ruling = time_limits(library, events, lang=lang)
    stages = ("match", "construction", "registration_and_construction")
    minutes = [limit["minutes"] for limit in ruling["limits"] if limit["stage"] in stages]
    is_one_figure = len(minutes) == 1 and not re.search("regist|регистр|minim|миним|prerel|пререл", text)
    return ruling, minutes[0] if is_one_figure else None


def _rounds(library: Library, text: str, lang: Lang) -> tuple[Ruling, int | None] | None:
    (count, of_players), *others = _PLAYERS.findall(text)
    if others or not 0 < int(count[:8]) <= MOST_PLAYERS:
        return None
    is_draft = bool(_DRAFT_PLAYOFF.search(text))
    ruling = rounds(library, int(count), draft_playoff=is_draft or None, teams=not of_players, lang=lang)
    # A Limited event's playoff may well be a draft, and then the figure may differ.
    is_open = _LIMITED.search(text) and not is_draft
    with_draft = rounds(library, int(count), draft_playoff=True, teams=not of_players)["rounds"]
    return ruling, None if is_open and with_draft != ruling["rounds"] else ruling["rounds"]


def _timed_events(text: str) -> list[str]:
    if not _BUILDING.search(text):
        stages = [event for event, words in _STAGES.items() if words.search(text)]
        return stages or (["round"] if _ROUND.search(text) else [])
    is_sealed, is_draft = re.search("sealed|prerel|силед|пререл", text), re.search("draft|драфт", text)
    formats = [name for name, found in (("sealed", is_sealed), ("draft", is_draft)) if found] or ["sealed", "draft"]
    if re.search("2hg|giant|гигант|двухгол", text):
        return [f"two_headed_giant_{name}" for name in formats]
    return [f"team_{name}" for name in formats] if re.search("team|команд", text) else formats
