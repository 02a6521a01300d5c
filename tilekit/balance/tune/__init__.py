"""The search for numbers that meet a goal."""
