"""What a game is: frozen data and pure functions, with no I/O."""
