"""Does the game work: the lints, the play-through and the designer's rule tests."""
