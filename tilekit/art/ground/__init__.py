"""A tile's ground plan: which segment covers what, true to the tile's own structure."""
