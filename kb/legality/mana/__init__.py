"""Whether mana costs can be paid."""

from kb.legality.mana.payment import Means, can_pay, generic_cost

__all__ = ["Means", "can_pay", "generic_cost"]
