"""What a judge would show for a question: the signs in its words and cards, and the passages that they point to."""
