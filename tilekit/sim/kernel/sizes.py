"""How much the kernel's tables hold. Room that a game doesn't use costs it nothing."""

MOST_PLAYERS = 16
MOST_TILES = 1000
MOST_DEALT = 2000
"""Tiles and cards together."""
MOST_SETUP_TILES = 250
FEWEST_SIDES, MOST_SIDES = 4, 6
MOST_BANDS = 10
"""Along one side. All the bands of a rim then fit in one word."""
MOST_EDGES = 255
MOST_SEGMENTS = 32
"""On one tile."""
MOST_NODES = 16_000
MOST_TERRAINS = 60
MOST_SYMBOLS = 60
MOST_PIECES = 16
"""Kinds of piece."""
MOST_STACKS = 512
MOST_THINGS = 200_000
"""Tiles, pieces and stacks together."""
MOST_PHASES = 16
MOST_COUNTERS = 512
MOST_OPERATIONS = 2**18
MOST_DECISIONS = 2**14
MOST_OFFERS = 2**15 - 1
MOST_VALUES = 2**22
"""Variables, counters, numbers, and the lists that one step works with."""
MOST_OPTIONS = 2**20
MOST_EVENTS = 2**20
GUESSES = 6
"""Of how chance will go, when a bot weighs a gamble."""
SYMBOLS_NOTED, OTHER_ROWS_NOTED = 8, 256
"""By a bot: of one terrain, and of those that score no held feature."""

WORD = 64
"""Sets of cells and of nodes are bits in words of this size."""
MOST_CELLS = 8192
"""A cell that is filled brings at most seven with it, and at most three if it touches another."""
CELL_WORDS = MOST_CELLS // WORD

GRID_ROW = 1009
GRID_SIZE = 2**20
"""The grid wraps round, but two cells can share a place only if they lie a row's length apart."""

NONE = -1
"""No tile, piece, seat, node or move."""
