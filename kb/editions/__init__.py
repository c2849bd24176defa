"""Rules through time: lineage, diffs and the alignment of translations."""
