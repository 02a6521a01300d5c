"""YAML text to nodes that know their place, held to a schema, with faults in plain words."""
