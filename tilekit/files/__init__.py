"""Files to model and back: YAML with source positions, schemas, diagnostics and records."""
