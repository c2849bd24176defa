"""Words about events: trigger conditions, what happened earlier, and what would happen."""
