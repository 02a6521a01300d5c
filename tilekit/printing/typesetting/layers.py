"""A drawing cut into layers, so that some of its shapes can be set by themselves."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tilekit.art.shapes import IDENTITY, Group, Shape, Transform


class Layer(NamedTuple):
    drawing: Shape
    """Moved and clipped as it was in the whole."""
    alone: Shape | None = None
    """The one shape in it, if that was set apart."""
    transform: Transform = IDENTITY
    """Where that shape stands."""


def layers(shape: Shape, apart: Callable[[Shape], bool], *, through_clips: bool) -> list[Layer]:
    """From the lowest up: each shape that is to be apart, and all that lies between two such."""
    if apart(shape):
        return [Layer(shape, shape)]
    if not isinstance(shape, Group) or (shape.clip is not None and not through_clips):
        return [Layer(shape)]
    inner = [it for part in shape.shapes for it in layers(part, apart, through_clips=through_clips)]
    if not any(layer.alone for layer in inner):
        return [Layer(shape)]
    found = []
    for is_apart, run in groupby(inner, lambda layer: layer.alone is not None):
        if is_apart:
            found += [
                Layer(replace(shape, shapes=(drawing,)), alone, transform.then(shape.transform))
                for drawing, alone, transform in run
            ]
        else:
            found.append(Layer(replace(shape, shapes=tuple(layer.drawing for layer in run))))
    return found
