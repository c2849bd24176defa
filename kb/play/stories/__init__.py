"""A request to play: its steps, every way that they can go, and the answers to its queries."""
