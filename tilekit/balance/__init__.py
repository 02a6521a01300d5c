"""Is it fair: running many games, their statistics, compare, tune and the report."""
