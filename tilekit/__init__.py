"""Write a tile-laying game as YAML; check it, balance it, print it and play it."""
