"""One module for each part of tilekit, with a `run` that yields its figures."""
