"""Reports as tables, charts and whole pages."""
