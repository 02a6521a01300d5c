"""The simulator: a ruleset flattened to tables, and a compiled kernel that plays from them."""
