"""Rooms: who sits where, the game that they play, and its safe keeping."""
