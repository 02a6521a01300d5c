"""The local web app: the design view, and games in the browser."""
