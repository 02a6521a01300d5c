"""A ruleset in plain English."""
