"""One game, step by step, on a networkx feature graph. This engine defines the rules."""
