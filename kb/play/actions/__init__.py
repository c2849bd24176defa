"""The keyword actions of 701 that are more than one basic verb, and the designations that they give."""
