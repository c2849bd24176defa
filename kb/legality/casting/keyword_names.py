"""The keywords that give ways of casting and paying, as the termbase has them in Russian."""

RUSSIAN_NAMES = {
    "aftermath": "Последствия", "awaken": "Пробуждение", "bestow": "Дар", "blitz": "Блиц", "cleave": "Отсечение",
    "convoke": "Созыв", "dash": "Рывок", "delve": "Выкапывание", "disguise": "Маскировка",
    "disturb": "Разупокоение", "emerge": "Явление", "escape": "Побег", "evoke": "Вызывание",
    "flashback": "Воспоминание", "foretell": "Пророчество", "freerunning": "Паркур", "fuse": "Слияние",
    "harmonize": "Гармонизация", "impending": "Надвигающийся", "improvise": "Импровизация", "jump-start": "Импульс",
    "madness": "Бешенство", "mayhem": "Погром", "megamorph": "Мегаоборотень", "miracle": "Чудо",
    "more than meets the eye": "Больше, чем кажется", "morph": "Оборотень", "mutate": "Мутация",
    "offering": "Подношение", "overload": "Перегрузка", "plot": "Замыслить", "prototype": "Прототип",
    "prowl": "Мародерство", "rebound": "Отскок", "retrace": "Возвращение", "sneak": "Прокрасться",
    "spectacle": "Зрелище", "surge": "Всплеск", "suspend": "Отсрочка", "warp": "Варп", "waterbend": "Магия воды",
    "web-slinging": "Полет на паутине",
}  # fmt: skip


def in_russian(keyword: str) -> str:
    return f"«{RUSSIAN_NAMES.get(keyword, keyword)}»"
