"""From tallies to figures that know how sure they are."""
