"""Filling in a page's template. Every value is text, unless it is wrapped in `Markup`."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tilekit.art.colours import ink_on
from tilekit.art.pieces import seat_colour
from tilekit.model.words import counted, listed, printable


def _spelt_out(value: object) -> object:
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return printable(str(value)) if is_text else value


_TEMPLATES = Environment(
    loader=PackageLoader("tilekit.balance.pages"),
    autoescape=True,
    finalize=_spelt_out,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    counted=counted,
    ink_on=ink_on,
    listed=listed,
    percent="{:.0%}".format,
    seat_colour=seat_colour,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values) + "\n"
