"""Variants of a game, which advice and `tune` both make, play and write out."""
