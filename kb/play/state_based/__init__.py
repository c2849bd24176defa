"""State-based actions (704). Each predicate adds to one `Check`, which is then performed as a single event."""
