"""Predicates against the rules: pins, links and coverage."""
