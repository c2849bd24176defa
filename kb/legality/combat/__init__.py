"""Declaring attackers and blockers, and assigning combat damage."""
