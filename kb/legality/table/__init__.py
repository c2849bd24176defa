"""The rules of the table: set-up, whom to attack, range, and the actions of the variants."""
