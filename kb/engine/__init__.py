"""The rules engine: game state, card text, predicates and rulings."""
