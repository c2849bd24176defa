"""What a Russian ruling calls an object that the question leaves unnamed."""

from kb.oracle.type_lines import CARD_TYPES

_NOUNS = {
    "ability": "способность",
    "artifact": "артефакт",
    "attacker": "атакующий",
    "aura": "Аура",
    "battle": "битва",
    "card": "карта",
    "creature": "существо",
    "enchantment": "чары",
    "equipment": "Снаряжение",
    "instant": "мгновенное заклинание",
    "land": "земля",
    "permanent": "перманент",
    "planeswalker": "planeswalker",
    "sorcery": "волшебство",
    "spell": "заклинание",
    "vehicle": "Машина",
}


def russian_id(label: str) -> str:
    """By its head noun alone: objects of one kind are told apart by numbers."""
    words = [word for word in label.split() if word in _NOUNS]
    types = [word for word in words if word in CARD_TYPES]
    return _NOUNS[(types or words)[-1]] if words else "объект"
