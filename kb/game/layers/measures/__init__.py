"""How the terms of particular keywords and actions are evaluated. Every module here is imported."""
