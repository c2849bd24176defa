"""The state of a game: requests, objects, layers, seats and teams."""
