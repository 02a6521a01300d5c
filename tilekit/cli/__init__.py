"""The commands, a file each. They parse, call and show, and hold no rules."""
