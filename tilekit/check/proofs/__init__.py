"""What the files alone show, with no game played."""
