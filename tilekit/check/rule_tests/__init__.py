"""A designer's rule tests: running them, and making one of a record."""
