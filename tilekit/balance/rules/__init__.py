"""What a ruleset lets the figures mean, worked out before any game is played."""
