"""A spell or ability resolves: plain effects on damage, life and the game."""
