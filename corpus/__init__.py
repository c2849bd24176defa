"""Private: texts in, plain records out."""
