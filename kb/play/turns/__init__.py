"""The steps of a turn, and the turn-based actions in them (500-514, 703)."""
