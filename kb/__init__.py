"""Private: what we know and conclude."""
