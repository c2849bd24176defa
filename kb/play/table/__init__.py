"""Play at a table of any size: who takes the next turn, and who wins, loses and leaves."""
