"""Private: the doors. No rules logic lives here."""
