"""Casting spells, activating abilities, choosing targets, playing lands and paying life."""
