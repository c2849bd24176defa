"""A total cost as the answer to what was asked of it."""

from kb.oracle.mana_costs import read_mana_cost
from kb.questions.stories.scene import Asked


def what_is_left_to_pay(total: str, asked: Asked) -> int | str | None:
    """None where more cards are said to help than there is generic mana to pay."""
    cost = read_mana_cost(total)
    if cost is None or (generic := sum(each.generic or 0 for each in cost.symbols) - asked.helped) < 0:
        return None
    others = [str(each) for each in cost.symbols if each.generic is None]
    if asked.quality == "amount":
        return generic + len(others)
    return f"{{{generic}}}" * bool(generic or not others) + "".join(others)
