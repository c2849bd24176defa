"""The table: seats, teams, options, ranges and starting totals, and the rules that bring them into a game."""
