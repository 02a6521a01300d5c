"""Bots and other players, seated at a game on the networkx engine."""
