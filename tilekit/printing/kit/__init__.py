"""What a playtest needs besides tiles, all made from the ruleset."""
