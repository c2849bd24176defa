"""State-based actions (704). Each adds to one `Check`, which is then performed as a single event."""
