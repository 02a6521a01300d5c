"""Pictures of tiles, pieces and boards, as shapes that any writer can draw."""
