"""Cards that can be used from the hand before the game begins."""

import re

from kb.game.requests.table import UseOpeningHand
from kb.game.state import Game
from kb.legality.table.judging import judged
from kb.oracle.text import normalise, own_names, paragraphs
from kb.rulings.findings import Findings, holds, missing_card, unread, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_RULES = {"begin_on_battlefield": "103.6a", "reveal": "103.6b", "act_at_mulligan": "103.5b"}
_PERMISSIONS = {
    "begin_on_battlefield": r"if ~ is in your opening hand( and you're not the starting player)?, you may begin",
    "reveal": r"you may reveal ~ from your opening hand()",
    "act_at_mulligan": r"any time you could mulligan and ~ is in your hand, you may()",
}
_BEFORE_THE_GAME = re.compile(r"opening hand|mulligan|begin the game|before the game|game begins")


@predicate("103.6a", "103.6b", "103.5b", on=UseOpeningHand)
def card_allows_its_early_use(game: Game, use: UseOpeningHand) -> Findings:
    card, rule = game.objects[use.object], _RULES[use.to]
    if card.zone != "hand" or card.controller != use.player:
        because = Words(
            f"{card.label} isn't in the hand of {use.player}.", f"«{card.label}» не в руке игрока {use.player}."
        )
        yield violated(because, rule=rule, firm=True)
        return
    if card.face is None:
        yield missing_card(Words(f"The card {card.label} isn't in the data.", f"Карты «{card.label}» нет в данных."))
        return
    names = own_names(card.face.name, "Legendary" in card.face.type_line)
    lines = {line: normalise(line, names) for line in paragraphs(card.face.text)}
    permission = next(filter(None, (re.match(_PERMISSIONS[use.to], body) for body in lines.values())), None)
    if permission is None:
        for line, body in lines.items():
            if _BEFORE_THE_GAME.search(body) and not any(re.match(form, body) for form in _PERMISSIONS.values()):
                yield unread(
                    Words(
                        f"What this means, on {card.label}: “{line}”", f"Что значит на карте «{card.label}»: «{line}»"
                    )
                )
        because = Words(f"{card.label} doesn't allow this.", f"Текст карты «{card.label}» этого не разрешает.")
        yield violated(because, rule=rule)
    elif permission[1] and use.player in game.table.side(game.stated.active or game.table.starting_player()):
        because = Words(
            f"{card.label} denies this to the starting player.", f"«{card.label}» не даёт этого начинающему игроку."
        )
        yield violated(because, rule=rule)
    elif use.already_used and use.to != "act_at_mulligan":
        yield violated(Words("A card is used this way only once.", "Карту можно использовать так лишь раз."), rule=rule)
    else:
        yield holds(Words(f"{card.label} allows this.", f"Текст карты «{card.label}» это разрешает."), rule=rule)


@predicate("103.6", "103.5b", on=UseOpeningHand)
def early_use_has_its_moment(game: Game, use: UseOpeningHand) -> Findings:
    at_mulligan = use.to == "act_at_mulligan"
    if at_mulligan:
        because = Words(
            "This is done whenever the player would say whether they mulligan.",
            "Это делается тогда, когда игрок объявляет, берёт ли он пересдачу.",
        )
    else:
        because = Words(
            "This is done once all mulligans are over, before the first turn.",
            "Это делается после всех пересдач и до первого хода.",
        )
    yield judged(
        because,
        fits=use.during_mulligans in (None, at_mulligan) and not game.stated.states("step"),
        rule="103.5b" if at_mulligan else "103.6",
        assuming=[Words("It is that moment.", "Сейчас именно этот момент.")] * (use.during_mulligans is None),
    )
