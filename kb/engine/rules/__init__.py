"""Predicates on actions, one module a topic."""
