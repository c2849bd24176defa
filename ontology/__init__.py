"""Private: the vocabulary, shapes and termbase."""
