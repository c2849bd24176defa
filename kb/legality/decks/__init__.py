"""Deck construction. A format is the question, a `Deck` the situation, and each rule a predicate."""
