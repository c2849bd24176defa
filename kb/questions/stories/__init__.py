"""Reading a question as a story: facts, steps and one query. Every word is placed, or the question isn't read."""
