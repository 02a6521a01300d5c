"""The one way to paper: pictures are written as SVG, and Typst sets them and all text."""
