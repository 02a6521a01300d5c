"""The built-in icons, each drawn within a circle of radius 10."""
