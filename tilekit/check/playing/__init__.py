"""What random and steered games show."""
