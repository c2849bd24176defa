"""What a card's words say about building decks, as typed results."""
