"""What spells and abilities tell players to do, read into programs."""
