"""The design view: a game followed from save to save, and the long jobs run on it."""
