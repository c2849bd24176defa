"""Sentences about what happens: life, damage, winning and losing, and what a spell does as it resolves."""
