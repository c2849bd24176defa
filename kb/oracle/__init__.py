"""Oracle text read into typed abilities, in a closed world: see docs/card-text.md."""
