"""The loop: events, replacement, triggers, the stack, priority, turns and combat. See docs/architecture.md."""
