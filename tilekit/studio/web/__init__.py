"""The server: who may come in, the routes, and the WebSocket conversations."""
