"""Tournament policy: look-ups, penalties, the tables of the MTR, and questions on all three."""
