"""Changes that might mend what a report finds, and the games that try them."""
