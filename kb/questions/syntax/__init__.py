"""Concepts to phrases and clauses. One grammar serves both languages."""
