"""Tiles or cards as one table, each to a row, in CSV, XLSX or ODS."""
