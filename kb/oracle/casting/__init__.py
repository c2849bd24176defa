"""What Oracle text says about costs, targets, casting, activating and playing lands."""
