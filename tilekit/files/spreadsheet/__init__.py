"""A tile set as one table, a tile to a row, in CSV or XLSX."""
