"""The search for a game in which every tile is laid."""
