"""Playing many games: matches, batches, workers, and runs that resume."""
