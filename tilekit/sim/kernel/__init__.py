"""The compiled code that plays games. It knows only tables, so no ruleset recompiles it.

Everything here is a number: seats count from 0, and tiles, pieces, terrains, symbols and rows are
known by their place in the ruleset. Nothing is allocated while a game is played.
"""
