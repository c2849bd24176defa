"""Events: what happens, and the state that follows."""
