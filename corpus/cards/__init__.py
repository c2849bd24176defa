"""Card files in, card records out."""
