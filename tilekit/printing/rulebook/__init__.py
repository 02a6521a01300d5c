"""The pages for reading: the rulebook, the player aid and the sell sheet."""
