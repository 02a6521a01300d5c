"""Shapes to sheets and image files. Everything here returns bytes, and writes nothing."""
