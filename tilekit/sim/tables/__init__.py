"""A ruleset and its program, written out as the tables that the kernel plays from."""
