"""All that knows Numba. The kernel imports `compiling`, `structs`, `memory`, `bits` and `chance`.

Those five are plain Python, and say what the other files make into machine code.
"""
