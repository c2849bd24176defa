"""The tokens that the rules define by name (111.10), in our own wording."""

from corpus.cards.records import Card, CardMatch, Face
from kb.rulings.registry import procedure

_SPEND = "{T}, Sacrifice this token"
_NOT_FOR_OTHER_SPELLS = "{T}: Add {C}. Spend this mana only on artifact spells and on other costs than spells."
_ARTIFACTS = {
    "treasure": f"{_SPEND}: Add one mana of any color.",
    "food": f"{{2}}, {_SPEND}: You gain 3 life.",
    "gold": "Sacrifice this token: Add one mana of any color.",
    "clue": "{2}, Sacrifice this token: Draw a card.",
    "blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "powerstone": _NOT_FOR_OTHER_SPELLS,
    "vibranium": f"Indestructible\n{_NOT_FOR_OTHER_SPELLS}",
    "map": f"{{1}}, {_SPEND}: Target creature you control explores. Activate only as a sorcery.",
    "junk": f"{_SPEND}: Exile the top card of your library. This turn, you may play it. Activate only as a sorcery.",
    "lander": f"{{2}}, {_SPEND}: Search your library for one basic land card and put that card onto the battlefield "
    "tapped. Then shuffle.",
    "mutagen": f"{{1}}, {_SPEND}: Put one +1/+1 counter on target creature. Activate only as a sorcery.",
}
_ROLES = {
    "cursed": "has base power and toughness 1/1.",
    "monster": "has trample and gets +1/+1.",
    "royal": "has ward {1} and gets +1/+1.",
    "sorcerer": 'gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "virtuous": "gets +1/+1 for each enchantment you control.",
    "wicked": "gets +1/+1.\nWhen this token dies, each opponent loses 1 life.",
    "young hero": 'has "Whenever this creature attacks, if its toughness is 3 or less, put one +1/+1 counter on it."',
}


@procedure("111.10", *(f"111.10{letter}" for letter in "abcdefghijkmnpqrstuvw"))
def predefined(words: str) -> CardMatch | None:
    faces = _faces(words)
    return CardMatch(Card(faces[0].name, faces, layout="transform" if faces[1:] else "token")) if faces else None


def _faces(words: str) -> tuple[Face, ...]:
    title, colorless = words.title(), frozenset[str]()
    if words in _ARTIFACTS:
        return (Face(f"{title} Token", f"Artifact — {title}", text=_ARTIFACTS[words], colors=colorless),)
    if words.endswith(" role") and (role := words.removesuffix(" role")) in _ROLES:
        text = f"Enchant creature\nEnchanted creature {_ROLES[role]}"
        return (Face(role.title(), "Enchantment — Aura Role", text=text, colors=colorless),)
    if words == "shard":
        text = "{2}, Sacrifice this token: Scry 1, then draw a card."
        return (Face("Shard Token", "Enchantment — Shard", text=text, colors=colorless),)
    if words == "walker":
        return (Face("Walker", "Creature — Zombie", power="2", toughness="2", colors=frozenset("B")),)
    if words == "incubator":
        return (
            Face("Incubator Token", "Artifact — Incubator", text="{2}: Transform this token.", colors=colorless),
            Face("Phyrexian Token", "Artifact Creature — Phyrexian", power="0", toughness="0", colors=colorless),
        )
    return ()
