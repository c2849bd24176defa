"""Clauses to a scene and the act that is asked about."""
