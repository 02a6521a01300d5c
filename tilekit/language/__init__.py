"""The rule language: its words, its formulas, and the one program that both engines play."""
