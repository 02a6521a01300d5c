"""A designer's SVG prints as Chromium shows it."""

from base64 import b64encode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.printing.helpers import write_set
from tests.studio.pages import CHROMIUM, chromium
from tilekit.files.load import load_any
from tilekit.printing.options import PrintOptions
from tilekit.printing.printout import print_game

PIXELS = 200
FADE = '<stop stop-color="#d20" stop-opacity="0"/><stop offset="1" stop-color="#20d"/>'
TINT = '<stop stop-color="#d20"/><stop offset="1" stop-color="#20d"/>'
BODIES = {
    "see-through gradient": f'<radialGradient id="a">{FADE}</radialGradient>'
    '<rect width="20" height="20" fill="url(#a)"/>',
    "gradient stroke": f'<linearGradient id="a">{TINT}</linearGradient>'
    '<rect x="4" y="4" width="12" height="12" fill="none" stroke="url(#a)" stroke-width="4"/>',
    "arrowhead": '<marker id="a" refY="1.5"><path d="M0 0 3 1.5 0 3"/></marker>'
    '<path d="M2 10H9" stroke="navy" stroke-width="3" marker-end="url(#a)"/>',
    "blend": '<rect width="20" height="9" fill="cyan" style="mix-blend-mode: multiply"/>',
    "group opacity": '<g opacity=".4"><path d="M0 0H14V14H0"/><path d="M6 6H20V20H6"/></g>',
    "pattern": '<pattern id="a" width=".5" height=".5"><rect width="5" height="5"/></pattern>'
    '<rect width="20" height="20" fill="url(#a)"/>',
    "mask": '<mask id="a"><circle cx="9" cy="9" r="7" fill="grey"/></mask>'
    '<rect width="20" height="20" mask="url(#a)"/>',
    "blur": '<filter id="a"><feGaussianBlur stdDeviation=".6"/></filter>'
    '<circle cx="10" cy="10" r="7" filter="url(#a)"/>',
    "defaults beside text": '<text/><path d="M3 3H17V17H3ZM7 7H13V13H7Z" fill="teal" '
    'stroke="black" stroke-width="4"/>',
}


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """An SVG as it prints, and as Chromium shows it."""
    if CHROMIUM is None:
        pytest.skip("there is no chromium on the PATH")
    folder = tmp_path_factory.mktemp("art")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": PIXELS, "height": PIXELS})

        def drawn(svg):
            (folder / "mine.svg").write_text(svg)
            tiles = load_any(write_set(folder / "set.yaml", {"A": {"art": "mine.svg"}}))
            options = PrintOptions(pixels=(PIXELS, PIXELS), names=False)
            (ours,) = print_game(tiles, "t.png", options).files.values()
            source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
            page.set_content(f'<body style="margin: 0"><img width="{PIXELS}" src="{source}">')
            images = (Image.open(BytesIO(png)) for png in (ours, page.screenshot()))
            return [np.array(image.convert("RGB"), dtype=int) for image in images]

        yield drawn


def assert_alike(ours, theirs):
    """The two smooth an edge differently, so they are compared in squares of four pixels."""
    squares = (ours - theirs).reshape(PIXELS // 4, 4, PIXELS // 4, 4, 3).mean(axis=(1, 3))
    assert np.abs(squares).max() < 40
    assert np.abs(squares).mean() < 2


@pytest.mark.parametrize("name", BODIES)
def test_an_svg_prints_as_a_browser_shows_it(both, name):
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">'
    assert_alike(*both(f'{head}<rect width="20" height="20" fill="gold"/>{BODIES[name]}</svg>'))


@pytest.mark.parametrize("name", ["blend", "gradop", "gstroke", "marker", "overlap", "vignette"])
def test_the_reference_images_print_as_a_browser_shows_them(both, shared, name):
    assert_alike(*both((shared / "faults" / "svg" / f"{name}.svg").read_text()))


def test_text_keeps_its_halo_and_its_place(both, shared):
    """Which font `serif` is differs from computer to computer, so the letters' shapes do too."""
    for image in both((shared / "faults" / "svg" / "text.svg").read_text()):
        letters, halo = (np.argwhere((image == tone).all(axis=2)) for tone in (0, 255))
        assert (halo.min(axis=0) < letters.min(axis=0)).all()
        assert (halo.max(axis=0) > letters.max(axis=0)).all()
        assert letters[:, 0].max() == pytest.approx(0.6 * PIXELS, abs=2)
        assert np.ptp(letters[:, 1]) / 2 + letters[:, 1].min() == pytest.approx(PIXELS / 2, abs=3)
