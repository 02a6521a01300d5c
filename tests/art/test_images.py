import io
from dataclasses import replace

import pytest
from PIL import Image as Pillow

from tests.art.helpers import Rendered, leaves
from tests.helpers import shipped
from tilekit.art.icons import draw_symbol
from tilekit.art.images import MOST_PIXELS, read_artwork
from tilekit.art.tiles import draw_tile
from tilekit.model.findings import TilekitError
from tilekit.model.tileset import Symbol

SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'


def saved(path, size=(40, 20), colour="red", mode="RGB", **options):
    Pillow.new(mode, size, colour).save(path, **options)
    return path


def drawn_with(art, bleed=0):
    tileset = shipped("midgard").tileset
    return draw_tile(tileset, replace(tileset.tiles["D"], art=art), bleed=bleed)


@pytest.mark.parametrize("name", ["mine.png", "mine.jpg", "mine.svg"])
def test_a_designers_picture_covers_the_tile_and_its_bleed(tmp_path, name):
    path = tmp_path / name
    if name.endswith("svg"):
        path.write_text(SVG.format('viewBox="0 0 4 2"', '<rect width="4" height="2" fill="red"/>'))
    else:
        saved(path)
    art = drawn_with(path, bleed=6)
    picture = Rendered(shipped("midgard").grid, art.drawing, bleed=6)
    for point in [(0, 0), (-54, -54), (54, 54)]:
        assert picture.colour_at(point) == pytest.approx((255, 0, 0), abs=3)
    assert leaves(art.drawing)[-1].box == (-100, -50, 200, 100)
    assert len(art.spots) == 4


def test_an_icon_keeps_its_proportions(tmp_path):
    symbols = {"flag": Symbol("flag", saved(tmp_path / "flag.png"))}
    (image,) = leaves(draw_symbol(replace(shipped("midgard").tileset, symbols=symbols), "flag"))
    assert image.box.width == 2 * image.box.height


def test_a_picture_that_is_saved_again_is_drawn_again(tmp_path):
    path = saved(tmp_path / "mine.png")
    before = drawn_with(path).drawing
    assert drawn_with(path).drawing is before
    saved(path, (400, 400))
    assert drawn_with(path).drawing is not before


def test_a_photograph_is_turned_upright_and_made_no_larger_than_print_needs(tmp_path):
    exif = Pillow.Exif()
    exif[274] = 6
    artwork = read_artwork(saved(tmp_path / "photo.jpg", (3000, 100), mode="CMYK", exif=exif), None)
    image = Pillow.open(io.BytesIO(artwork.data))
    assert (image.size, image.mode) == ((80, MOST_PIXELS), "RGB")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "can't be read: No such file"),
        (b"", "isn't a PNG, JPEG or SVG"),
        (b"GIF89a", "isn't a PNG, JPEG or SVG"),
        (b"\x89PNG\r\n\x1a\n cut short", "is damaged"),
        (b"<html/>", "isn't an SVG"),
        (SVG.format("", "").encode(), "has no size"),
        (SVG.format('viewBox="0 0 1 1"', '<image href="../a.png"/>').encode(), "links to ../a.png"),
        (
            SVG.format('viewBox="0 0 1 1"', "<style>@import url(a.css)</style>").encode(),
            "links to a.css",
        ),
    ],
)
def test_an_unusable_image_is_refused_at_the_tiles_line(tmp_path, content, fault):
    path = tmp_path / "mine.png"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(TilekitError) as refusal:
        drawn_with(path)
    (finding,) = refusal.value.findings
    assert finding.message.startswith(f"the image mine.png {fault}")
    assert finding.remedy
    assert finding.source == shipped("midgard").tileset.tiles["D"].source
