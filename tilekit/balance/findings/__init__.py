"""From figures to what the designer should be told."""
