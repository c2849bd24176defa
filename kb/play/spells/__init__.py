"""What becomes of a spell by the way it was cast, and the keywords by which one spell leads to another."""
