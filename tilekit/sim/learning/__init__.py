"""Learning a valuation by self-play."""
