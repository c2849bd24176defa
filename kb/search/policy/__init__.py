"""Search of tournament policy. It has a small index and a termbase of its own, so the rules' search is untouched."""
