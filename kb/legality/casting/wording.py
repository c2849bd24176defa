"""Words that several casting rules share."""

from typing import Any

from kb.game.layers import InForce
from kb.rulings.words import Words

IN_ZONE = {
    "battlefield": Words("on the battlefield", "на поле битвы"),
    "hand": Words("in a hand", "в руке"),
    "stack": Words("on the stack", "в стеке"),
    "graveyard": Words("in a graveyard", "на кладбище"),
    "exile": Words("in exile", "в изгнании"),
    "library": Words("in a library", "в библиотеке"),
    "command": Words("in the command zone", "в зоне командования"),
    "ante": Words("in the ante", "в зоне анте"),
}
NOTHING_ELSE = Words(
    "The game holds no objects but those listed.", "В партии нет других объектов, кроме перечисленных."
)
NO_OTHER_PERMISSION = Words(
    "No effect but those listed lets the card be played from there.",
    "Никакой эффект, кроме перечисленных, не позволяет разыграть карту оттуда.",
)
NOT_YET_USED = Words(
    "That permission hasn't been used yet this turn.", "В этом ходу это разрешение ещё не использовано."
)


def citing(force: InForce[Any], en: str, ru: str) -> Words:
    """A conclusion, with the sentence that it comes from."""
    return Words(f"{en}: {force.label} says “{force.text}”", f"{ru}: на карте «{force.label}» сказано «{force.text}»")


def as_printed(normalised: str, label: str) -> str:
    return normalised.replace("~", label)
