"""From a ruleset's nodes to the model, through `extends` and `--set`."""
