"""How much a file may ask for. The limits on single numbers and lists are in the schemas."""

LARGEST_YAML = 2_000_000
LARGEST_IMAGE = 50_000_000
LARGEST_RECORDS = 200_000_000
"""Sizes in bytes."""

DEEPEST_NESTING = 20
MOST_VALUES = 100_000
"""In one YAML file, with every alias written out."""
LONGEST_CHAIN = 20
"""Of files, through `extends` or `adds_to`."""
MOST_ADDONS = 50

MOST_TILES = 5_000
MOST_CARDS = 1_000
"""In one game, counting copies."""
LONGEST_NAME = 60
FARTHEST_CELL = 1_000
MOST_FINDINGS = 200
