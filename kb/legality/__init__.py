"""May this be done now? Predicates on actions and decks, one module a topic."""
