"""Findings, reasons and chains, and the registry of predicates."""
