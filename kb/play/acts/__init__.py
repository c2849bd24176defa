"""What a player does with priority: casting, activating, playing a land, and paying for them."""
