"""From a tile set's nodes to the model."""
